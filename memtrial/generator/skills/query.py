"""What every kind of query has in common, and what a session leaves open to be asked."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Self

from memtrial.blueprints.scenarios.attribute import GOAL, NEXT_STEP
from memtrial.blueprints.scenarios.format import Scenario, Task
from memtrial.generator.beats.asides import Aside
from memtrial.generator.beats.direction import Direction, Fault
from memtrial.generator.beats.worksheets import untouched_rows
from memtrial.generator.casts.script import listed
from memtrial.generator.session.stage import Stage
from memtrial.judges.proofs import phrasing
from memtrial.judges.proofs.solution import Solution, Solver, Unsolvable
from memtrial.memory.claims import Claim
from memtrial.memory.search import terms
from memtrial.memory.sheets import Sheet
from memtrial.memory.values import holds
from memtrial.records import Memory, QueryType, Question, Turn

_SMALL_WORDS = frozenset(terms("me my you your can how what when where who which do so have ve ll"))
_LEAST_SHARED = 0.4
_MOST_LEAD = 2


@dataclass(frozen=True)
class QueryDirection(Direction):
    type: ClassVar[QueryType]
    skill: ClassVar[str]
    waits_for_a_past: ClassVar[bool] = False
    """While the project is young, reading all of its sessions would answer it."""
    gold: tuple[Memory, ...]
    """Of a chain, only the last link."""

    @property
    def essential(self) -> tuple[Memory, ...]:
        """The gold without which this would not be a query of its type."""
        return ()

    @property
    def claims(self) -> dict[str, Any]:
        """Fields of its record, from which the proofs work the answer out again."""
        return {}

    def signature(self, stage: Stage) -> tuple[str, ...]:
        """No two queries of a persona have the same."""
        return (self.type, *sorted(point.id for point in self.gold))

    def chosen(self, stage: Stage) -> Self:
        """Completed with what can be used only once, which the candidates passed over must not use up."""
        return self

    def without_given_gold(self, turns: Sequence[Turn]) -> Self:
        """A point that the session has already said is no longer gold."""

        def is_given(point: Memory) -> bool:
            return any(Claim.of(point).is_in(turn.text) for turn in turns)

        return replace(self, gold=tuple(point for point in self.gold if not is_given(point)))

    def user_faults(self, stage: Stage, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
        left = self.without_given_gold([*turns, Turn(role="user", text=text)]).gold
        if self.gold and (not left or any(point not in left for point in self.essential)):
            yield Fault("gold_given_away", "It must not guess at the answer.")


@dataclass(frozen=True)
class Ask(QueryDirection):
    """A query whose gold its skill works out from a question."""

    holds_facts = False
    solve: ClassVar[Solver]
    question: Question
    solution: Solution
    subjects: tuple[str, ...]
    """What is asked about, in the user's words."""

    @classmethod
    def of(cls, openings: "Openings", question: Question, *subjects: str) -> Iterator[Self]:
        """Nothing, if memory does not settle the question or the session would give its answer away."""
        try:
            solution = cls.solve(replace(openings.stage.posed, question=question))
        except Unsolvable:
            return
        gold = solution.gold or ()
        said = [*openings.said, *subjects, question.given or ""]
        if openings.touched.isdisjoint(point.attribute for point in gold) and not any(
            Claim.of(point).is_in(text) for point in (*gold, *solution.forgotten) for text in said
        ):
            yield cls(gold, question, solution, subjects)

    @property
    def essential(self) -> tuple[Memory, ...]:
        return self.gold

    @property
    def claims(self) -> dict[str, Any]:
        return {"question": self.question}

    @property
    def must_say(self) -> tuple[Claim, ...]:
        return (Claim(self.question.given),) if self.question.given else ()

    @property
    def may_say(self) -> tuple[str, ...]:
        return self.subjects

    @property
    def answers(self) -> list[str]:
        return [blank.value for blank in self.solution.blanks]

    def signature(self, stage: Stage) -> tuple[str, ...]:
        return (f"{self.skill}/{self.question.kind}", stage.project.id, *sorted(p.id for p in self.gold))

    def user_faults(self, stage: Stage, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
        yield from asks_for(self.subjects, stage, text)
        yield from super().user_faults(stage, turns, text)


Streams = Sequence[Iterable[QueryDirection]]
"""A skill's possible queries, the preferred stream first."""


@dataclass(frozen=True)
class Openings:
    stage: Stage
    others: Sequence[Direction]
    """The session's other exchanges."""
    asked_tasks: Mapping[tuple[str, Task], int]
    asked_kinds: Counter[str]
    """By the first word of the signature."""

    @cached_property
    def touched(self) -> set[str]:
        # An aside gives no value of the user's own away.
        return {name for d in self.others if not isinstance(d, Aside) for name in d.touches}

    @cached_property
    def said(self) -> list[str]:
        """What the session is bound to say."""
        claims = (claim for d in self.others for claim in (*d.must_say, *(fact.claim for fact in d.offers)))
        return [
            self.stage.project.title,
            *(claim.value for claim in claims),
            *(text for d in self.others for text in d.may_say),
        ]

    @cached_property
    def askable(self) -> dict[str, Memory]:
        stage, said = self.stage, self.said
        return {
            point.attribute: point
            for point in stage.facts
            if point.attribute not in (GOAL, *self.touched) and point == stage.known(point.attribute)
            if stage.is_certain(point) and not any(holds(text, point.value) for text in said)
        }

    def cells(self, sheet: Sheet) -> dict[str, dict[str, Memory]]:
        """By row, those that the session leaves alone and that are beyond doubt."""
        rows = untouched_rows(sheet, self.others)
        return {
            row: {name: c for name, c in sheet.rows[row].items() if self.stage.is_certain(c)} for row in rows
        }

    def edits(self, worksheet: str) -> bool:
        """Whether the session changes it, which memory does not have yet."""
        facts = (fact for d in self.others for fact in (*d.facts, *d.offers))
        return any(fact.cell and fact.cell.worksheet == worksheet for fact in facts)

    def settled(self) -> list[Memory]:
        points = [point for name, point in self.askable.items() if name != NEXT_STEP]
        return self.stage.rng.sample(points, len(points))

    def planned(self) -> list[Memory]:
        """The settled attributes that the project's plan has, in a random order."""
        return [p for p in self.settled() if p.kind == "project" and p.attribute in self.stage.attributes]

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
    name: str
    type: QueryType
    share: float
    """Of its type's queries, against the type's other skills."""
    candidates: Callable[[Openings], Streams]
    solve: Solver
    groundwork: Callable[[Openings], Iterable[Direction]] = lambda _: ()
    """Exchanges that give it something to ask about later."""
    lacks: Callable[[Scenario], str | None] = lambda _: None
    """Why a scenario cannot support it."""
    english_only: bool = False


def asks_for(wanted: Sequence[str], stage: Stage, text: str) -> Iterator[Fault]:
    """A rough test, by shared words, that a model has not drifted into some other message."""
    if not stage.wording.english or all(part in text for part in wanted):
        return
    said = set(terms(text))
    parts = (set(terms(part)) - _SMALL_WORDS for part in wanted)
    if not (
        phrasing.may_ask(text) and all(len(words & said) >= _LEAST_SHARED * len(words) for words in parts)
    ):
        yield Fault("query_type", "It must ask for all that the task lists.")


def facts_in_words(points: Sequence[Memory]) -> str:
    return listed([f"{point.value} for your {point.attribute}" for point in points])
