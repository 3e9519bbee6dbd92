"""The base classes of queries and skills, and `QueryScope`, from which a skill makes its candidates."""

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
# A kind of query is not offered once it has been asked this many times more than another.
_MOST_LEAD = 2


def blanks_for_gold(problem: Problem) -> Solution:
    """The default solver, which asks for the value of each gold point."""
    return Solution(tuple(map(problem.blank_for, problem.gold)))


@dataclass(frozen=True)
class QueryDirection(Direction):
    """An exchange that is a query. The rest of the generator knows a query only by what is declared here."""

    type: ClassVar[QueryType]
    skill: ClassVar[str]
    solve: ClassVar[Solver] = blanks_for_gold
    """Works out the blanks, and for an `Ask` the gold too. Generating and proving both call it."""
    needs_long_history: ClassVar[bool] = False
    """Whether it is too easy in a young project, where reading every session would answer it."""
    needs_all_gold: ClassVar[bool] = True
    """If false, it is still a query as long as one gold point has not been given away."""
    comes_last: ClassVar[bool] = False
    """Whether it must follow the session's work. Other queries may come before it or amid it."""
    change_hints_at_gold: ClassVar[bool] = False
    """Whether a search for the attribute that the query changes is likely to find the gold too."""
    checks_after_extraction: ClassVar[tuple[str, ...]] = ()
    """The proofs that look for the query's own change, and so must wait until extraction has recorded it."""
    gold: tuple[Memory, ...]
    """The points that a right answer needs. Of a chain, it has only the last link."""

    @property
    def must_ask(self) -> tuple[str, ...]:
        """What the user's turn has to ask for, in roughly these words."""
        return ()

    @property
    def source(self) -> Hashable:
        """What the query was made from, such as a scenario's task. The selector counts the uses of each."""
        return None

    @property
    def reserved_days(self) -> tuple[date, ...]:
        """The days that must stay as the answer describes them."""
        return ()

    @property
    def record_fields(self) -> dict[str, Any]:
        """Extra fields for the query's record, from which the proofs work the answer out again."""
        return {}

    def signature(self, context: SessionContext) -> tuple[str, ...]:
        """A key that no two queries of a persona may share. Its first part is the kind that is counted."""
        return (self.type, *sorted(point.id for point in self.gold))

    def solved(self, context: SessionContext) -> Solution:
        return type(self).solve(context.problem(self.record_fields, self.gold))

    def finalised(self, context: SessionContext) -> Self:
        """The query once it is selected. Only then may it use up something, such as a reason for a change."""
        return self

    def without_given_gold(self, turns: Sequence[Turn]) -> Self:
        """The query without the gold points that these turns have already stated."""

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
    """A query whose gold is worked out by `solve` from a `Question`."""

    has_facts = False
    question: Question
    solution: Solution
    subjects: tuple[str, ...]
    """What is asked about, in the user's words."""

    @classmethod
    def if_answerable(cls, scope: "QueryScope", question: Question, *subjects: str) -> Iterator[Self]:
        """Yield the query, unless memory does not settle it or the session would give its answer away."""
        try:
            solution = cls.solve(scope.context.problem({"question": question}))
        except Unsolvable:
            return
        gold = solution.gold or ()
        said = [*scope.bound_to_say, *subjects, question.given or ""]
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
"""A skill's candidates, as lazy groups in order of preference."""


@dataclass(frozen=True)
class QueryScope:
    """What a session may ask about: the facts in memory that its other exchanges do not mention."""

    context: SessionContext
    others: Sequence[Direction]
    """The session's other exchanges."""
    asked_sources: Counter[tuple[str, Hashable]]
    """How often each source has been asked, by project."""
    asked_kinds: Counter[str]
    """How often each kind has been asked. A kind is the first part of a signature."""
    kept_sources: Collection[Hashable]
    """The sources of the persona's queries, in any project."""

    @cached_property
    def unasked_tasks(self) -> list[Task]:
        """The tasks of a user's own scenario that have had no query. Their writer wants to see them asked."""
        scenario = self.context.scenario
        return [] if is_built_in(scenario) else [t for t in scenario.tasks if t not in self.kept_sources]

    @cached_property
    def touched(self) -> set[str]:
        """The attributes, cells and appointments that the other exchanges bring up."""
        # An aside gives no value of the user's own away.
        return {name for d in self.others if not isinstance(d, Aside) for name in d.touches}

    @cached_property
    def bound_to_say(self) -> list[str]:
        """The texts that the other exchanges are required or allowed to say."""
        claims = (claim for d in self.others for claim in d.required_claims)
        return [
            self.context.project.title,
            *(f"{claim.row}: {claim.value}" if claim.row else claim.value for claim in claims),
            *(text for d in self.others for text in d.may_say),
        ]

    @cached_property
    def askable(self) -> dict[str, Memory]:
        """The facts, by attribute, that the session leaves alone and that are beyond doubt."""
        context, said = self.context, self.bound_to_say
        return {
            point.attribute: point
            for point in context.facts
            if point.attribute not in (GOAL, *self.touched) and point is context.known(point.attribute)
            if context.is_certain(point) and not any(holds(text, point.value) for text in said)
        }

    @cached_property
    def askable_cells(self) -> dict[str, dict[str, dict[str, Memory]]]:
        """The cells that the session leaves alone and that are certain, by worksheet, row and column."""
        return {name: self._cells_of(sheet) for name, sheet in self.context.sheets.items()}

    def _cells_of(self, sheet: Sheet) -> dict[str, dict[str, Memory]]:
        rows = untouched_rows(sheet, self.others)
        return {
            row: {name: c for name, c in sheet.rows[row].items() if self.context.is_certain(c)}
            for row in rows
        }

    @cached_property
    def edited(self) -> set[str]:
        """The worksheets that the session changes. Memory does not have those changes yet."""
        facts = (fact for d in self.others for fact in (*d.facts, *d.reply_must_give))
        return {fact.cell.worksheet for fact in facts if fact.cell}

    def shuffled_facts(self) -> list[Memory]:
        """The askable facts, except the next step, in a random order."""
        points = [point for name, point in self.askable.items() if name != NEXT_STEP]
        return self.context.rng.sample(points, len(points))

    def shuffled_attributes(self) -> list[Memory]:
        """The askable facts that are planned attributes of the project, in a random order."""
        planned = self.context.attributes
        return [p for p in self.shuffled_facts() if p.kind == "project" and p.attribute in planned]

    def balanced(self, **kinds: Iterable[QueryDirection]) -> Streams:
        """Put the kind that has been asked less first, so that no system scores by always objecting."""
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
    """The class of its queries, which declares its name, type and solver."""
    share: float
    """Its weight among the skills of its type."""
    candidates: Callable[[QueryScope], Streams]
    groundwork: Callable[[QueryScope], Iterable[Direction]] = lambda _: ()
    """Yields exchanges that give it something to ask about later."""
    lacks: Callable[[Scenario], str | None] = lambda _: None
    """Returns the reason why a scenario cannot support it, if there is one."""
    english_only: bool = False
    proofs: Mapping[str, Proof] = field(default_factory=dict)
    """Extra proofs, by the name of their check. Each sees every query, since old queries name no skill."""
    priority: Callable[[QueryScope], Iterable[QueryDirection]] = lambda _: ()
    """Yields queries that go before all others. One whose source keeps failing its checks loses priority."""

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
    """Whether an attribute that can change is a date or a sum of money."""
    changeable = (a for a in scenario.attributes if not a.fixed)
    return any(a.date or (a.numbers and is_money(a.numbers.format.replace("{n}", "7"))) for a in changeable)
