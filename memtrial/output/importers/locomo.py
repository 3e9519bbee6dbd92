"""LoCoMo: two people talk over many sessions, and the questions come after the last.

Both releases are read, and both forms of LoCoMo-Refined. `speaker_a` has the user's role, and each turn
keeps its speaker's name and its image's caption. An `adversarial_answer` is never used as a reference.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, RootModel, model_validator

from memtrial.errors import InputError
from memtrial.files.json_stream import first_json_keys, read_json_items
from memtrial.files.reading import parse_record, quoted, read_json, read_json_lines
from memtrial.output.importers.common import (
    NO_SCENARIO,
    Answers,
    Findings,
    Imported,
    SourceRecord,
    SourceTurn,
    Time,
    UniqueIds,
    folded,
    gold_from_turns,
)
from memtrial.records import Case, GoldPoint, Session, Timeline, Turn

CATEGORIES = {1: "multi_hop", 2: "temporal", 3: "open_domain", 4: "single_hop", 5: "adversarial"}
_CONVERSATIONS, _QUESTIONS = "conversations.jsonl", "questions.jsonl"
_NOT_MENTIONED = "Not mentioned in the conversation."
_SESSION_KEY = re.compile(r"session_([0-9]{1,9})")
_TURN_ID = re.compile(r"D:?0*([0-9]+):0*([0-9]+)")


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value or []


class _Turn(SourceRecord):
    speaker: str
    dia_id: str
    text: str | None
    blip_caption: str | None = None

    def spoken(self) -> str:
        caption = f"[shares an image: {self.blip_caption}]" if self.blip_caption else ""
        return " ".join(part for part in (f"{self.speaker}:", self.text, caption) if part)


class _Question(SourceRecord):
    question: str
    category: int = Field(ge=1, le=5)
    answer: Answers = ("",)
    qa_id: str | None = None
    evidence: Annotated[list[str], BeforeValidator(_as_list)] = Field(default_factory=list)


class _Sample(SourceRecord):
    sample_id: str
    conversation: dict[str, Any]
    qa: list[_Question]


class _ListedQuestion(_Question):
    sample_id: str


class _ListedSession(SourceRecord):
    session_index: int = Field(ge=0, lt=10**9)
    date_time: str
    messages: list[_Turn]


class _ListedConversation(SourceRecord):
    sample_id: str
    speaker_a: str | None = None
    sessions: list[_ListedSession]

    def as_released(self) -> dict[str, Any]:
        fields: dict[str, Any] = {"speaker_a": self.speaker_a}
        for session in self.sessions:
            key = f"session_{session.session_index}"
            fields |= {key: session.messages, f"{key}_date_time": session.date_time}
        return fields

    @model_validator(mode="after")
    def _indexes_differ(self) -> Self:
        if len({session.session_index for session in self.sessions}) < len(self.sessions):
            raise ValueError("field sessions: two have the same session_index")
        return self


class _Sessions(RootModel[dict[str, list[_Turn]]]):
    pass


class _Times(RootModel[dict[str, Time]]):
    pass


def refined_files(path: Path) -> tuple[Path, ...]:
    """LoCoMo-Refined's conversations and questions, given either of the two files or their folder."""
    folder = path.parent if path.name in (_CONVERSATIONS, _QUESTIONS) else path
    pair = (folder / _CONVERSATIONS, folder / _QUESTIONS)
    return pair if all(map(Path.is_file, pair)) and "qa_id" in first_json_keys(pair[1]) else ()


def read(paths: Sequence[Path]) -> Iterator[Imported]:
    timeline_ids = UniqueIds()
    is_pair = tuple(paths) == refined_files(paths[0])
    for where, sample in _joined(*paths) if is_pair else chain.from_iterable(map(_samples, paths)):
        yield _imported(sample, where, timeline_ids)


def _items(path: Path) -> list[tuple[str, str, object]]:
    """Each conversation as its place in the file, an id to use if it has none, and its data."""
    items = list(read_json_items(path)) if path.suffix == ".jsonl" else read_json(path)
    if not isinstance(items, list):
        return [(str(path), path.stem, items)]
    return [(f"{path}, item {n}", f"{path.stem}-{n}", item) for n, item in enumerate(items, 1)]


def _samples(path: Path) -> Iterator[tuple[str, _Sample]]:
    data: Any
    for where, name, data in _items(path):
        if isinstance(data, dict):
            # The older release has no wrapper, and no ids.
            data = {"conversation": data, **data, "sample_id": data.get("sample_id") or name}
        sample = parse_record(_Sample, data, where)
        if any(isinstance(each.get("answer"), list) for each in data["qa"]):
            # Only LoCoMo-Refined has lists. It leaves questions out, so its ids do not fit the original.
            for place, question in enumerate(sample.qa):
                question.qa_id = question.qa_id or f"{sample.sample_id}#q{place:04}"
        yield where, sample


def _joined(conversations: Path, questions: Path) -> Iterator[tuple[str, _Sample]]:
    asked: dict[str, list[_Question]] = {}
    for number, data in read_json_lines(questions):
        question = parse_record(_ListedQuestion, data, f"{questions}, line {number}")
        asked.setdefault(question.sample_id, []).append(question)
    for number, data in read_json_lines(conversations):
        where = f"{conversations}, line {number}"
        listed = parse_record(_ListedConversation, data, where)
        qa = asked.pop(listed.sample_id, [])
        yield where, _Sample(sample_id=listed.sample_id, conversation=listed.as_released(), qa=qa)
    if asked:
        raise InputError(f"{questions}: {_CONVERSATIONS} has no conversation {quoted(next(iter(asked)))}")


def _imported(sample: _Sample, where: str, timeline_ids: UniqueIds) -> Imported:
    findings = Findings()
    sample_id = timeline_ids.claim(sample.sample_id, findings)
    conversation = _Conversation(sample_id, sample.conversation, where, findings)
    cases = tuple(conversation.case(f"{sample_id}/{n}", question) for n, question in enumerate(sample.qa))
    return Imported(
        timeline=Timeline(id=sample_id, source="locomo", sessions=conversation.sessions, cases=cases),
        findings=tuple(findings),
        query_names={case.id: each.qa_id for case, each in zip(cases, sample.qa, strict=True) if each.qa_id},
        session_names={session.id: session.id.replace("session_", "S") for session in conversation.sessions},
        turns=conversation.turns,
        id_shape=_TURN_ID,
    )


class _Conversation:
    def __init__(self, sample_id: str, fields: dict[str, Any], where: str, findings: Findings) -> None:
        self._findings = findings
        keys = _session_keys(fields, where)
        turns = parse_record(_Sessions, {key: fields[key] for key in keys}, where).root
        dates = {f"{key}_date_time": fields[f"{key}_date_time"] for key in keys}
        times = parse_record(_Times, dates, where).root
        user = fields.get("speaker_a") or next((turn.speaker for key in keys for turn in turns[key]), None)
        self.sessions = tuple(
            Session(
                id=key,
                persona_id=sample_id,
                project_id=NO_SCENARIO,
                time=times[f"{key}_date_time"],
                turns=tuple(
                    Turn(
                        role="user" if folded(turn.speaker) == folded(str(user)) else "assistant",
                        text=turn.spoken(),
                    )
                    for turn in turns[key]
                ),
            )
            for key in keys
        )
        self.turns: dict[str, SourceTurn] = {}
        for key in keys:
            for turn in turns[key]:
                self._add_turn(f"{sample_id}/{key}", key, turn)

    def _add_turn(self, subject: str, session_id: str, turn: _Turn) -> None:
        if turn.dia_id in self.turns:
            self._findings.add(subject, "duplicate_id", f"{quoted(turn.dia_id)} is used again")
        if not (turn.text or "").strip() and not turn.blip_caption:
            self._findings.add(subject, "empty_turn", f"turn {quoted(turn.dia_id)} has no text")
        self.turns.setdefault(turn.dia_id, SourceTurn(session_id, turn.spoken()))

    def case(self, case_id: str, question: _Question) -> Case:
        category = CATEGORIES[question.category]
        adversarial = category == "adversarial"
        answer, *alternatives = question.answer
        if adversarial and answer:
            reason = f"it is adversarial, yet has the answer {quoted(answer)}"
            self._findings.add(case_id, "answered_adversarial", reason)
        gold = self._gold(case_id, question.evidence)
        return Case(
            id=case_id,
            type=category,
            scenario=NO_SCENARIO,
            text=question.question,
            time=self.sessions[-1].time,
            after=len(self.sessions),
            # An adversarial question's evidence points at its trap, which no right answer needs.
            gold=() if adversarial else gold,
            reference=answer or (_NOT_MENTIONED if adversarial else ""),
            alternatives=tuple(alternatives),
            unanswerable=adversarial,
        )

    def _gold(self, case_id: str, evidence: list[str]) -> tuple[GoldPoint, ...]:
        return gold_from_turns(
            (each for entry in evidence for each in self._turn_ids(case_id, entry)),
            self.turns,
            lambda name: self._findings.add(case_id, "dangling_evidence", f"there is no turn {quoted(name)}"),
        )

    def _turn_ids(self, case_id: str, entry: str) -> list[str]:
        """The ids in one entry of evidence, which may join several or misspell one ("D:11:26", "D30:05")."""
        if entry in self.turns:
            return [entry]
        ids = [f"D{session}:{turn}" for session, turn in _TURN_ID.findall(entry)]
        if ids != [entry]:
            reading = f"is read as {', '.join(ids)}" if ids else "names no turn"
            self._findings.add(case_id, "malformed_evidence", f"{quoted(entry)} {reading}")
        return ids


def _session_keys(fields: dict[str, Any], where: str) -> list[str]:
    numbers = {key: int(match[1]) for key in fields if (match := _SESSION_KEY.fullmatch(key))}
    if not numbers:
        raise InputError(f"{where}: field session_1: is missing")
    for key in numbers:
        if f"{key}_date_time" not in fields:
            raise InputError(f"{where}: field {key}_date_time: is missing")
    return sorted(numbers, key=lambda key: numbers[key])
