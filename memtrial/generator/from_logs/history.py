"""One person's logs with questions about them, as the records of a dataset."""

import heapq
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from pydantic import BaseModel

from memtrial.logs.reading import PROJECT, Logs, Person
from memtrial.output.dataset import BLUEPRINTS, MEMORIES, QUERIES, SESSIONS
from memtrial.records import (
    UNKNOWN,
    Blank,
    Evidence,
    Memory,
    Query,
    QueryType,
    Question,
    Record,
    Session,
    Turn,
)

KINDS: dict[str, tuple[QueryType, str]] = {
    "now": ("static_retrieval", "lookup"),
    "before": ("temporal_reasoning", "history"),
    "when": ("temporal_reasoning", "history"),
    "mistaken": ("proactive_alignment", "false_premise"),
    "unsaid": ("abstention", "unsaid"),
}
"""The type and the skill of each kind of question."""
_AFTER_THE_LAST_MESSAGE = timedelta(hours=1)
_NEVER_SAID = "You have not mentioned that."


class LogQuery(NamedTuple):
    text: str
    blank: Blank
    question: Question
    """Its kind is empty if the user wrote the query and gave no kind."""
    gold: Sequence[Memory] = ()
    stale: Sequence[Memory] = ()
    time: datetime | None = None
    """When it is asked. None means after the last message."""


class _NoPlan(Record):
    """The record that stands in for a blueprint. The persona's name is the user's id in the logs."""

    persona_id: str
    persona: dict[str, str]
    projects: tuple[dict[str, str], ...] = ({"id": PROJECT, "title": "own chats"},)


@dataclass
class LogHistory:
    person: Person
    persona_id: str
    memories: dict[str, Memory] = field(default_factory=dict)
    queries: list[LogQuery] = field(default_factory=list)
    cuts: Sequence[datetime] = ()
    """The times of the queries. Sessions are split there, so that no query sees what was said after it."""
    begins: datetime = datetime.max

    def sessions(self, logs: Logs, latest: int | None) -> Iterator[Session]:
        return logs.sessions(self.person, self.persona_id, latest=latest, cuts=self.cuts)

    def memory(self, subject: str, value: str, evidence: Sequence[Evidence]) -> Memory:
        """A new point, with the id that it would have if it were added next. It is not added."""
        return Memory(
            id=f"{self.persona_id}-m{len(self.memories) + 1:04}",
            persona_id=self.persona_id,
            kind="persona",
            attribute=subject,
            text=f"{subject}: {value}",
            value=value,
            evidence=tuple(evidence),
        )

    def records(self, sessions: Iterable[Session]) -> tuple[dict[str, Iterable[BaseModel]], list[Query]]:
        """The records for each file, and the queries alone.

        Each query has a session of its own, so that none can answer another.
        """
        last = (self.person.last + _AFTER_THE_LAST_MESSAGE).replace(microsecond=0)
        in_order = sorted(self.queries, key=lambda own: own.time or last)
        made = [self._records_of(own, number, own.time or last) for number, own in enumerate(in_order, 1)]
        queries = [query for query, _ in made]
        return {
            BLUEPRINTS: [_NoPlan(persona_id=self.persona_id, persona={"name": self.person.id})],
            SESSIONS: heapq.merge(sessions, (session for _, session in made), key=lambda each: each.time),
            MEMORIES: self.memories.values(),
            QUERIES: queries,
        }, queries

    def _records_of(self, own: LogQuery, number: int, time: datetime) -> tuple[Query, Session]:
        type_, skill = KINDS.get(own.question.kind, ("static_retrieval", None))
        reference = _NEVER_SAID if own.blank.value == UNKNOWN else own.blank.value
        session = Session(
            id=f"{self.persona_id}-s{number:03}",
            persona_id=self.persona_id,
            project_id=PROJECT,
            time=time,
            turns=(Turn(role="user", text=own.text), Turn(role="assistant", text=reference)),
            origin="question",
        )
        query = Query(
            id=f"{self.persona_id}-q{number:03}",
            persona_id=self.persona_id,
            session_id=session.id,
            turn=0,
            type=type_,
            gold=tuple(dict.fromkeys(point.id for point in own.gold)),
            stale=tuple(point.id for point in own.stale),
            reference=reference,
            skill=skill,
            question=own.question,
            blanks=(own.blank,),
        )
        return query, session
