"""What every kind of query has in common, and what a session leaves open to be asked."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Any, ClassVar, Self

from memtrial.blueprints.scenarios.attribute import GOAL
from memtrial.blueprints.scenarios.format import Scenario, Task
from memtrial.blueprints.scenarios.library import is_built_in
from memtrial.generator.beats.facts import Aside
from memtrial.generator.beats.worksheets import untouched_rows
from memtrial.generator.shared.context import SessionContext
from memtrial.generator.shared.direction import Direction, Fault
from memtrial.generator.shared.script import listed
from memtrial.judges.proofs import phrasing
from memtrial.judges.proofs.solution import Problem, Proof, Solution, Solver, Unsolvable
from memtrial.memory.claims import Claim
from memtrial.memory.sheets import Sheet
from memtrial.records import NEXT_STEP, Memory, QueryType, Question, Turn
from memtrial.text.amounts import is_money
from memtrial.text.search import terms
from memtrial.text.values import holds

_SMALL_WORDS = frozenset(terms("me my you your can how what when where who which do so have ve ll"))
_LEAST_SHARED = 0.4
_MOST_LEAD = 2


def blanks_for_gold(problem: Problem) -> Solution:
    """The default solver, which asks for the value of each gold point."""
    return Solution(tuple(map(problem.blank_for, problem.gold)))


@dataclass(frozen=True)
class QueryDirection(Direction):
    """An exchange that is a query. The session knows a skill only by what is declared here."""

    type: ClassVar[QueryType]
    skill: ClassVar[str]
    solve: ClassVar[Solver] = blanks_for_gold
    needs_long_history: ClassVar[bool] = False
    """While the project is young, reading all of its sessions would answer it."""
    needs_all_gold: ClassVar[bool] = True
    """If not, it is still a query while one point of its gold has not been given away."""
    comes_last: ClassVar[bool] = False
    """It follows the session's work, where other queries may come before or amid it."""
    change_hints_at_gold: ClassVar[bool] = False
    """Any change that it brings would lead a search to the sessions that dealt with that attribute."""
    checks_after_extraction: ClassVar[tuple[str, ...]] = ()
    """They look for a change that the query brings, which memory has only once extraction has run."""
    gold: tuple[Memory, ...]
    """Of a chain, only the last link."""

    @property
    def must_ask(self) -> tuple[str, ...]:
        """What the user's turn has to ask for, in roughly these words."""
        return ()

    @property
    def source(self) -> Hashable:
        """What it was made from, such as a scenario's task. The uses of each are counted."""
        return None

    @property
    def reserves(self) -> tuple[date, ...]:
        """Days that must stay as its answer describes them."""
        return ()

    @property
    def record_fields(self) -> dict[str, Any]:
        """Fields of its record, from which the proofs work the answer out again."""
        return {}

    def signature(self, context: SessionContext) -> tuple[str, ...]:
        """No two queries of a persona have the same."""
        return (self.type, *sorted(point.id for point in self.gold))

    def solved(self, context: SessionContext) -> Solution:
        return type(self).solve(context.problem(self.record_fields, self.gold))

    def chosen(self, context: SessionContext) -> Self:
        """Completed with what can be used only once, which the candidates passed over must not use up."""
        return self

    def without_given_gold(self, turns: Sequence[Turn]) -> Self:
        """A point that the session has already said is no longer gold."""

        def is_given(point: Memory) -> bool:
            return any(Claim.of(point).is_in(turn.text) for turn in turns)

        return replace(self, gold=tuple(point for point in self.gold if not is_given(point)))

    def user_faults(self, context: SessionContext, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
        if not _asks_for(self.must_ask, context, text):
            yield Fault("query_type", "It must ask for all that the task lists.")
        left = self.without_given_gold([*turns, Turn(role="user", text=text)]).gold
        if len(left) < len(self.gold) and (self.needs_all_gold or not left):
            yield Fault("gold_given_away", "It must not guess at the answer.")


@dataclass(frozen=True)
class Ask(QueryDirection):
    """A query whose gold its skill works out from a question."""

    holds_facts = False
    question: Question
    solution: Solution
    subjects: tuple[str, ...]
    """What is asked about, in the user's words."""

    @classmethod
    def of(cls, scope: "QueryScope", question: Question, *subjects: str) -> Iterator[Self]:
        """Nothing, if memory does not settle the question or the session would give its answer away."""
        try:
            solution = cls.solve(scope.context.problem({"question": question}))
        except Unsolvable:
            return
        gold = solution.gold or ()
        said = [*scope.said, *subjects, question.given or ""]
        if scope.touched.isdisjoint(point.attribute for point in gold) and not any(
            Claim.of(point).is_in(text) for point in (*gold, *solution.forgotten) for text in said
        ):
            yield cls(gold, question, solution, subjects)

    @property
    def record_fields(self) -> dict[str, Any]:
        return {"question": self.question}

    def solved(self, context: SessionContext) -> Solution:
        return self.solution

    @property
    def must_say(self) -> tuple[Claim, ...]:
        return (Claim(self.question.given),) if self.question.given else ()

    @property
    def may_say(self) -> tuple[str, ...]:
        return self.subjects

    @property
    def answers(self) -> list[str]:
        return [blank.value for blank in self.solution.blanks]

    def signature(self, context: SessionContext) -> tuple[str, ...]:
        return (f"{self.skill}/{self.question.kind}", context.project.id, *sorted(p.id for p in self.gold))

    @property
    def must_ask(self) -> tuple[str, ...]:
        return self.subjects


Streams = Sequence[Iterable[QueryDirection]]
"""A skill's possible queries, the preferred stream first."""


@dataclass(frozen=True)
class QueryScope:
    """What a session leaves open to be asked: memory, less all that its other exchanges bring up."""

    context: SessionContext
    others: Sequence[Direction]
    """The session's other exchanges."""
    asked_sources: Counter[tuple[str, Hashable]]
    """By the project, and the source of the query."""
    asked_kinds: Counter[str]
    """By the first word of the signature."""
    kept_sources: Collection[Hashable]
    """The sources of the persona's queries, in any project."""

    @cached_property
    def unasked_tasks(self) -> list[Task]:
        """Of a user's own scenario, since whoever wrote a task wants to see it asked."""
        scenario = self.context.scenario
        return [] if is_built_in(scenario) else [t for t in scenario.tasks if t not in self.kept_sources]

    @cached_property
    def touched(self) -> set[str]:
        # An aside gives no value of the user's own away.
        return {name for d in self.others if not isinstance(d, Aside) for name in d.touches}

    @cached_property
    def said(self) -> list[str]:
        """What the session is bound to say."""
        claims = (claim for d in self.others for claim in (*d.must_say, *(fact.claim for fact in d.offers)))
        return [
            self.context.project.title,
            *(f"{claim.row}: {claim.value}" if claim.row else claim.value for claim in claims),
            *(text for d in self.others for text in d.may_say),
        ]

    @cached_property
    def askable(self) -> dict[str, Memory]:
        context, said = self.context, self.said
        return {
            point.attribute: point
            for point in context.facts
            if point.attribute not in (GOAL, *self.touched) and point is context.known(point.attribute)
            if context.is_certain(point) and not any(holds(text, point.value) for text in said)
        }

    @cached_property
    def cells(self) -> dict[str, dict[str, dict[str, Memory]]]:
        """By worksheet, row and column, those that the session leaves alone and that are beyond doubt."""
        return {name: self._cells_of(sheet) for name, sheet in self.context.sheets.items()}

    def _cells_of(self, sheet: Sheet) -> dict[str, dict[str, Memory]]:
        rows = untouched_rows(sheet, self.others)
        return {
            row: {name: c for name, c in sheet.rows[row].items() if self.context.is_certain(c)}
            for row in rows
        }

    @cached_property
    def edited(self) -> set[str]:
        """The worksheets that the session changes, which memory does not have yet."""
        return {fact.cell.worksheet for d in self.others for fact in (*d.facts, *d.offers) if fact.cell}

    def settled(self) -> list[Memory]:
        points = [point for name, point in self.askable.items() if name != NEXT_STEP]
        return self.context.rng.sample(points, len(points))

    def planned(self) -> list[Memory]:
        """The settled attributes that the project's plan has, in a random order."""
        return [p for p in self.settled() if p.kind == "project" and p.attribute in self.context.attributes]

    def balanced(self, **kinds: Iterable[QueryDirection]) -> Streams:
        """Of two kinds, the one asked less goes first, so that no system scores by always objecting."""
        counts = {
            kind: sum(n for name, n in self.asked_kinds.items() if name.endswith(f"/{kind}"))
            for kind in kinds
        }
        fewest = min(counts.values())
        return [
            kinds[kind]
            for kind in sorted(kinds, key=counts.__getitem__)
            if counts[kind] - fewest < _MOST_LEAD
        ]


@dataclass(frozen=True)
class Skill:
    query_class: type[QueryDirection]
    share: float
    """Of its type's queries, against the type's other skills."""
    candidates: Callable[[QueryScope], Streams]
    groundwork: Callable[[QueryScope], Iterable[Direction]] = lambda _: ()
    """Exchanges that give it something to ask about later."""
    lacks: Callable[[Scenario], str | None] = lambda _: None
    """Why a scenario cannot support it."""
    english_only: bool = False
    proofs: Mapping[str, Proof] = field(default_factory=dict)
    """Beyond its solution, by the name of the check. They see every query, since old ones name no skill."""
    first_call: Callable[[QueryScope], Iterable[QueryDirection]] = lambda _: ()
    """Queries that go before all others. One whose source keeps failing its checks loses that place."""

    @property
    def name(self) -> str:
        return self.query_class.skill

    @property
    def type(self) -> QueryType:
        return self.query_class.type

    @property
    def solve(self) -> Solver:
        return self.query_class.solve


def _asks_for(wanted: Sequence[str], context: SessionContext, text: str) -> bool:
    """A rough test, by shared words, that a model has not drifted into some other message."""
    if not context.wording.english or all(part in text for part in wanted):
        return True
    said = set(terms(text))
    parts = (set(terms(part)) - _SMALL_WORDS for part in wanted)
    return phrasing.may_ask(text) and all(len(words & said) >= _LEAST_SHARED * len(words) for words in parts)


def facts_in_words(points: Sequence[Memory]) -> str:
    return listed([f"{point.value} for your {point.attribute}" for point in points])


def has_date_or_money(scenario: Scenario) -> bool:
    """Among the attributes that can change."""
    changeable = (a for a in scenario.attributes if not a.fixed)
    return any(a.date or (a.numbers and is_money(a.numbers.format.replace("{n}", "7"))) for a in changeable)
