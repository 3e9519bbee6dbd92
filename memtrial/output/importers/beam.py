"""BEAM: one long chat in a folder, and questions by ability that come after it."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AliasChoices, BeforeValidator, Field, PlainValidator, RootModel

from memtrial.errors import InputError
from memtrial.output.importers.common import (
    NO_SCENARIO,
    AnyCase,
    Imported,
    LooseText,
    SourceRecord,
    UniqueIds,
)
from memtrial.records import Case, Finding, GoldPoint, Session, Timeline, Turn
from memtrial.textfiles import parse_record, quoted, read_json, read_json_items

CHAT, QUESTIONS = "chat.json", Path("probing_questions/probing_questions.json")

# Left on a user's message by BEAM's generator, as in "->-> 1,1".
_MARKER = re.compile(r"\s*->->[^\n]{0,30}\s*\Z")
_REFERENCES = ("answer", "ideal_answer", "ideal_response", "ideal_summary", "expected_compliance")
# A batch has one date, and no times. Systems tell the later of two facts by their times.
_BETWEEN_SESSIONS = timedelta(minutes=1)


def _parse_day(value: object) -> datetime | None:
    if not value:
        return None
    try:
        return datetime.strptime(" ".join(re.findall(r"\w+", str(value))), "%B %d %Y")
    except ValueError:
        raise ValueError(f"{quoted(value)} is not a date such as March-15-2024") from None


def _flattened(ids: object) -> list[object]:
    if isinstance(ids, dict | list):
        return [
            each for part in (ids.values() if isinstance(ids, dict) else ids) for each in _flattened(part)
        ]
    return [] if ids is None else [ids]


_Day = Annotated[datetime | None, PlainValidator(_parse_day)]


class _Message(SourceRecord):
    role: Annotated[Literal["user", "assistant"], AnyCase]
    id: str
    content: LooseText
    time_anchor: _Day = None

    @property
    def turn(self) -> Turn:
        return Turn(
            role=self.role, text=_MARKER.sub("", self.content) if self.role == "user" else self.content
        )


class _Batch(SourceRecord):
    turns: list[list[_Message]]
    time_anchor: _Day = None

    @property
    def day(self) -> datetime | None:
        anchors = (message.time_anchor for group in self.turns for message in group)
        return self.time_anchor or next(filter(None, anchors), None)


class _Question(SourceRecord):
    question: str
    reference: LooseText = Field("", validation_alias=AliasChoices(*_REFERENCES))
    source_chat_ids: Annotated[list[str], BeforeValidator(_flattened)] = []
    rubric: Annotated[list[str], BeforeValidator(_flattened)] = []


class _Questions(RootModel[dict[str, list[_Question]]]):
    pass


def chats_at(path: Path) -> list[Path]:
    """Given a chat's file, its folder, a folder of those, or a folder with one for each size of chat."""
    if path.is_file():
        return [path] if path.name == CHAT and (path.parent / QUESTIONS).is_file() else []
    for pattern in (CHAT, f"[!.]*/{CHAT}", f"[!.]*/[!.]*/{CHAT}"):
        chats = sorted(path.glob(pattern), key=lambda chat: [(len(part), part) for part in chat.parts])
        if any((chat.parent / QUESTIONS).is_file() for chat in chats):
            if lacking := [chat for chat in chats if not (chat.parent / QUESTIONS).is_file()]:
                raise no_questions(lacking[0])
            return chats
    return []


def no_questions(chat: Path) -> InputError:
    return InputError(f"{chat}: a BEAM chat must be named {CHAT}, and have {QUESTIONS} beside it")


def read(path: Path, timeline_ids: UniqueIds) -> Iterator[Imported]:
    if path.name != CHAT:
        return  # The questions are read with their chat.
    findings: list[Finding] = []
    chat_id = timeline_ids.claim(path.resolve().parent.name, findings)
    chat = _Chat(chat_id, path, findings)
    asked = parse_record(_Questions, read_json(path.parent / QUESTIONS), str(path.parent / QUESTIONS)).root
    cases = tuple(
        chat.case(f"{chat_id}/{ability}/{number}", ability, question)
        for ability, questions in asked.items()
        for number, question in enumerate(questions)
    )
    timeline = Timeline(id=chat_id, source="beam", sessions=tuple(chat.sessions), cases=cases)
    yield Imported(timeline=timeline, findings=tuple(findings))


def _batches(path: Path) -> Iterator[_Batch]:
    """The longest chats wrap their batches in plans: [{"plan-1": [...]}, ...]."""
    item: Any
    for number, item in enumerate(read_json_items(path), 1):
        is_plan = isinstance(item, dict) and item and all(str(key).startswith("plan-") for key in item)
        for batch in [each for plan in item.values() for each in plan or ()] if is_plan else [item]:
            yield parse_record(_Batch, batch, f"{path}, item {number}")


class _Chat:
    """A batch is 30,000 tokens or more, so each group of messages is a session."""

    def __init__(self, chat_id: str, path: Path, findings: list[Finding]) -> None:
        self.sessions: list[Session] = []
        self._findings = findings
        self._said: dict[str, tuple[str, str]] = {}
        day = time = None
        for batch in _batches(path):
            if batch.day and batch.day != day:
                day = time = batch.day
            if time is None:
                raise InputError(
                    f"{path}: the first batch has no time_anchor, and nor has any of its messages"
                )
            for group in batch.turns:
                self._add(chat_id, time, group)
                time += _BETWEEN_SESSIONS
        if not self.sessions:
            raise InputError(f"{path}: the chat has no messages")

    def _add(self, chat_id: str, time: datetime, group: list[_Message]) -> None:
        session_id, turns = f"session_{len(self.sessions) + 1}", tuple(message.turn for message in group)
        self.sessions.append(
            Session(id=session_id, persona_id=chat_id, project_id=NO_SCENARIO, time=time, turns=turns)
        )
        for message, turn in zip(group, turns, strict=True):
            if message.id in self._said:
                self._report(f"{chat_id}/{session_id}", "duplicate_id", f"{quoted(message.id)} is used again")
            self._said.setdefault(message.id, (session_id, turn.text))

    def case(self, case_id: str, ability: str, question: _Question) -> Case:
        by_session: dict[str, list[str]] = {}
        for message_id in dict.fromkeys(question.source_chat_ids):
            if message_id in self._said:
                session_id, text = self._said[message_id]
                by_session.setdefault(session_id, []).append(text)
            else:
                self._report(case_id, "dangling_evidence", f"there is no message {quoted(message_id)}")
        return Case(
            id=case_id,
            type=ability,
            scenario=NO_SCENARIO,
            text=question.question,
            time=self.sessions[-1].time + _BETWEEN_SESSIONS,
            after=len(self.sessions),
            gold=tuple(
                GoldPoint(text="\n".join(texts), sessions=(key,)) for key, texts in by_session.items()
            ),
            reference=question.reference or "\n".join(question.rubric),
            unanswerable=ability == "abstention",
            rubric=tuple(question.rubric),
        )

    def _report(self, subject: str, check: str, reason: str) -> None:
        self._findings.append(Finding(subject=subject, check=check, reason=reason))
