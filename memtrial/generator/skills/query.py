"""What every kind of query has in common, and what a session leaves open to be asked."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Self

from memtrial.blueprints.scenarios.attribute import GOAL, NEXT_STEP
from memtrial.blueprints.scenarios.format import Task
from memtrial.generator.beats.asides import Aside
from memtrial.generator.beats.direction import Direction, Fault
from memtrial.generator.beats.worksheets import untouched_rows
from memtrial.generator.casts.script import listed
from memtrial.generator.stage import Stage
from memtrial.judges.proofs import phrasing
from memtrial.memory.claims import Claim
from memtrial.memory.search import terms
from memtrial.memory.sheets import Sheet
from memtrial.memory.values import holds
from memtrial.records import Memory, QueryType, Turn

_SMALL_WORDS = frozenset(terms("me my you your can how what when where who which do so have ve ll"))
_LEAST_SHARED = 0.4


@dataclass(frozen=True)
class QueryDirection(Direction):
    type: ClassVar[QueryType]
    waits_for_a_past: ClassVar[bool] = False
    """While the project is young, reading all of its sessions would answer it."""
    gold: tuple[Memory, ...]
    """Of a chain, only the last link."""

    @property
    def essential(self) -> tuple[Memory, ...]:
        """The gold without which this would not be a query of its type."""
        return ()

    @property
    def claims(self) -> dict[str, object]:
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
    def askable(self) -> dict[str, Memory]:
        stage = self.stage
        said = [
            stage.project.title,
            *(text for d in self.others for text in (*(claim.value for claim in d.must_say), *d.may_say)),
        ]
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

    def settled(self) -> list[Memory]:
        points = [point for name, point in self.askable.items() if name != NEXT_STEP]
        return self.stage.rng.sample(points, len(points))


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
