"""LoCoMo: two people talk over many sessions, and the questions come after the last.

Both releases are read. `speaker_a` has the user's role, and each turn keeps its speaker's name and its
image's caption. An `adversarial_answer` is never used as a reference.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, RootModel

from memtrial.errors import InputError
from memtrial.output.importers.common import (
    NO_SCENARIO,
    Imported,
    LooseText,
    SourceRecord,
    Time,
    UniqueIds,
    folded,
)
from memtrial.records import Case, Finding, GoldPoint, Session, Timeline, Turn
from memtrial.textfiles import parse_record, quoted, read_json

_CATEGORIES = {1: "multi_hop", 2: "temporal", 3: "open_domain", 4: "single_hop", 5: "adversarial"}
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
    answer: LooseText = ""
    evidence: Annotated[list[str], BeforeValidator(_as_list)] = Field(default_factory=list)


class _Sample(SourceRecord):
    sample_id: str | None = None
    conversation: dict[str, Any]
    qa: list[_Question]


class _Sessions(RootModel[dict[str, list[_Turn]]]):
    pass


class _Times(RootModel[dict[str, Time]]):
    pass


def read(path: Path, timeline_ids: UniqueIds) -> Iterator[Imported]:
    data = read_json(path)
    if not isinstance(data, list):
        yield _read_sample(data, str(path), path.stem, timeline_ids)
        return
    for number, item in enumerate(data, 1):
        yield _read_sample(item, f"{path}, item {number}", f"{path.stem}-{number}", timeline_ids)


def _read_sample(data: object, where: str, default_id: str, timeline_ids: UniqueIds) -> Imported:
    if isinstance(data, dict) and "conversation" not in data:
        data = {**data, "conversation": data}  # The older release has no wrapper.
    sample = parse_record(_Sample, data, where)
    findings: list[Finding] = []
    sample_id = timeline_ids.claim(sample.sample_id or default_id, findings)
    conversation = _Conversation(sample_id, sample.conversation, where, findings)
    cases = tuple(conversation.case(f"{sample_id}/{n}", question) for n, question in enumerate(sample.qa))
    return Imported(
        timeline=Timeline(id=sample_id, source="locomo", sessions=conversation.sessions, cases=cases),
        findings=tuple(findings),
        id_shape=_TURN_ID,
    )


class _Conversation:
    def __init__(self, sample_id: str, fields: dict[str, Any], where: str, findings: list[Finding]) -> None:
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
        self._turns: dict[str, tuple[str, _Turn]] = {}
        for key in keys:
            for turn in turns[key]:
                self._add_turn(f"{sample_id}/{key}", key, turn)

    def _add_turn(self, subject: str, session_id: str, turn: _Turn) -> None:
        if turn.dia_id in self._turns:
            self._report(subject, "duplicate_id", f"{quoted(turn.dia_id)} is used again")
        if not (turn.text or "").strip() and not turn.blip_caption:
            self._report(subject, "empty_turn", f"turn {quoted(turn.dia_id)} has no text")
        self._turns.setdefault(turn.dia_id, (session_id, turn))

    def case(self, case_id: str, question: _Question) -> Case:
        category = _CATEGORIES[question.category]
        adversarial = category == "adversarial"
        if adversarial and question.answer:
            reason = f"it is adversarial, yet has the answer {quoted(question.answer)}"
            self._report(case_id, "answered_adversarial", reason)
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
            reference=question.answer or (_NOT_MENTIONED if adversarial else ""),
            unanswerable=adversarial,
        )

    def _gold(self, case_id: str, evidence: list[str]) -> tuple[GoldPoint, ...]:
        by_session: dict[str, list[str]] = {}
        for turn_id in dict.fromkeys(each for entry in evidence for each in self._turn_ids(case_id, entry)):
            if turn_id in self._turns:
                session_id, turn = self._turns[turn_id]
                by_session.setdefault(session_id, []).append(turn.spoken())
            else:
                self._report(case_id, "dangling_evidence", f"there is no turn {quoted(turn_id)}")
        return tuple(GoldPoint(text="\n".join(texts), sessions=(key,)) for key, texts in by_session.items())

    def _turn_ids(self, case_id: str, entry: str) -> list[str]:
        """The ids in one entry of evidence, which may join several or misspell one ("D:11:26", "D30:05")."""
        if entry in self._turns:
            return [entry]
        ids = [f"D{session}:{turn}" for session, turn in _TURN_ID.findall(entry)]
        if ids != [entry]:
            reading = f"is read as {', '.join(ids)}" if ids else "names no turn"
            self._report(case_id, "malformed_evidence", f"{quoted(entry)} {reading}")
        return ids

    def _report(self, subject: str, check: str, reason: str) -> None:
        self._findings.append(Finding(subject=subject, check=check, reason=reason))


def _session_keys(fields: dict[str, Any], where: str) -> list[str]:
    numbers = {key: int(match[1]) for key in fields if (match := _SESSION_KEY.fullmatch(key))}
    if not numbers:
        raise InputError(f"{where}: field session_1: is missing")
    for key in numbers:
        if f"{key}_date_time" not in fields:
            raise InputError(f"{where}: field {key}_date_time: is missing")
    return sorted(numbers, key=lambda key: numbers[key])
