"""What a skill works with: a `Problem` to solve, its `Solution`, and a finished query to prove.

A skill's solver is a pure function of memory and the problem. Generating and proving both call it.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import TypeVar

from memtrial.blueprints.plan import Project
from memtrial.judges.proofs.history import AuditedHistory
from memtrial.memory.blank_types import type_of
from memtrial.memory.calendar import Calendar
from memtrial.memory.claims import Claim
from memtrial.memory.sheets import last_links
from memtrial.memory.store import MemoryStore, Moment, Topic
from memtrial.records import Blank, Memory, Query, Question, Session
from memtrial.text.wording import Wording

_Field = TypeVar("_Field")


class Unsolvable(Exception):
    """Memory does not settle the question. The message says why."""


@dataclass(frozen=True)
class Problem:
    """What a query asks, and the memory that it is asked of. It has none of the dialogue's text."""

    history: AuditedHistory
    project: Project
    moment: Moment
    today: date
    wording: Wording
    gold: tuple[Memory, ...] = ()
    """The query's gold, for a skill that does not work it out itself. A chain has only its last link here."""
    fields: Mapping[str, object] = field(default_factory=dict)
    """The fields of the query's record. Each skill reads those that it stored."""

    def query_field(self, name: str, kind: type[_Field]) -> _Field | None:
        """A field of the query's record, or None if it is missing or has another type."""
        value = self.fields.get(name)
        return value if isinstance(value, kind) else None

    @property
    def store(self) -> MemoryStore:
        return self.history.store

    def require_question(self, *kinds: str, about: int) -> Question:
        """The query's question. It must be of one of these kinds, and be about `about` things."""
        question = self.query_field("question", Question)
        if not (question and question.kind in kinds and len(question.about) == about):
            raise Unsolvable(f"its question must be of the kind {' or '.join(kinds)}, about {about} thing(s)")
        return question

    def fact(self, attribute: str, project_id: str | None = None) -> Memory:
        """The current fact for an attribute of the project, or else of the persona, or else of the calendar.

        It raises `Unsolvable` if there is none, or if the fact is in doubt.
        """
        owners = (("project", project_id or self.project.id), ("persona", None), ("schedule", None))
        for kind, owner in owners:
            if point := self.store.current(Topic(kind, owner, attribute), self.moment):
                self.require_certain(point)
                return point
        raise Unsolvable(f"memory has no {attribute}")

    def require_certain(self, point: Memory) -> None:
        """Raise `Unsolvable` if the point may have changed without memory recording it."""
        if doubt := self.history.doubt_about(point, self.moment):
            raise Unsolvable(f"the {point.attribute} may have changed: {doubt.sentence!r}")

    def date_of(self, point: Memory) -> date | None:
        return Calendar(self.store, self.moment).date_of(point)

    def name_of(self, point: Memory) -> str:
        """The name by which a blank's question refers to the point."""
        if point.project_id not in self.history.projects:
            return point.attribute
        title = self.history.title_of(point.project_id, self.moment)
        if point.worksheet:
            return f'{point.column} for "{point.row}" in the {point.worksheet} of the {title}'
        return f"{point.attribute} in the {title}"

    def blank_for(self, point: Memory) -> Blank:
        return typed_blank(f"What is now the user's {self.name_of(point)}?", point.value, point.aliases)


def typed_blank(ask: str, value: str, aliases: tuple[str, ...] = ()) -> Blank:
    """A blank of the type that its value has."""
    return Blank(ask=ask, value=value, aliases=aliases, type=type_of(value))


@dataclass(frozen=True)
class Solution:
    """The right answer to a `Problem`, and what the query and its reference must say."""

    blanks: tuple[Blank, ...]
    gold: tuple[Memory, ...] | None = None
    """The gold, if the skill works it out. It may then be superseded, or belong to another project.

    If it is None, the query's stored gold is checked by the general proofs.
    """
    says: tuple[Claim, ...] = ()
    """Everything that the reference must state, if `gold` is given."""
    verdict: str | None = None
    """The yes or no that the reference must open with."""
    forgotten: tuple[Memory, ...] = ()
    scope: tuple[str, ...] | None = None
    """For a query that is not about its session's project, the words that must say what it is about."""


Solver = Callable[[Problem], Solution]


@dataclass(frozen=True)
class AskedQuery:
    """A finished query, with the history that it is proved against. Each proof takes one."""

    query: Query
    history: AuditedHistory
    wording: Wording
    solve: Solver | None = None
    """The solver of the query's skill. A query in a dataset of format 1 has none."""

    @cached_property
    def solution(self) -> Solution | str | None:
        """The skill's solution, or the reason why there is none, or None if the query has no skill."""
        query, history, session = self.query, self.history, self.session
        problem = Problem(
            history,
            history.projects[session.project_id],
            self.moment,
            session.time.date(),
            self.wording,
            tuple(self.gold),
            vars(query),
        )
        try:
            return self.solve(problem) if self.solve else None
        except Unsolvable as reason:
            return str(reason)

    @property
    def skill_supplies_gold(self) -> bool:
        return isinstance(self.solution, Solution) and self.solution.gold is not None

    @cached_property
    def moment(self) -> Moment:
        return self.history.store.moment(self.query.session_id, self.query.turn)

    @property
    def reply(self) -> Moment:
        """The moment of the reference answer."""
        return Moment(self.moment.session, self.moment.turn + 1)

    @property
    def session(self) -> Session:
        return self.history.store.sessions[self.moment.session]

    @property
    def text(self) -> str:
        return self.session.turns[self.query.turn].text

    @property
    def said_so_far(self) -> list[str]:
        """The session's turns up to and including the query."""
        return [turn.text for turn in self.session.turns[: self.query.turn + 1]]

    @cached_property
    def gold(self) -> list[Memory]:
        """The points with the answer's values: the gold without anchors and the earlier links of chains."""
        return last_links([self.history.store.points[point_id] for point_id in self.query.gold])

    @cached_property
    def changes(self) -> list[Memory]:
        """The new values that the query itself brings."""
        store = self.history.store
        return [p for p in store.quoted_at(self.moment) if p.supersedes and store.began(p) == self.moment]

    @cached_property
    def stale(self) -> list[Memory]:
        """The points that the gold replaced. They are worked out again, and not read from the query."""
        return self.history.store.stale_among(self.gold)


def describe(point: Memory) -> str:
    """How a finding refers to a point."""
    return f"{point.id} ({point.attribute}: {point.value})"


Proof = Callable[[AskedQuery], Iterator[str]]
"""A check that yields each reason why the query fails."""
