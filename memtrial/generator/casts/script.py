"""What a beat writes its scripted lines with: phrase banks, dealt so that no line is said twice running."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random

from pydantic import TypeAdapter

from memtrial.blueprints.scenarios.attribute import Attribute
from memtrial.blueprints.scenarios.format import Scenario
from memtrial.blueprints.scenarios.placeholders import fill
from memtrial.generator.keeping.points import ExtractedPoint, Fact, ScheduleOperation
from memtrial.records import Memory
from memtrial.textfiles import read_yaml


@cache
def general_banks() -> dict[str, tuple[str, ...]]:
    return TypeAdapter(dict[str, tuple[str, ...]]).validate_python(
        read_yaml(Path(__file__).parent / "phrases.yaml")
    )


class Lines:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._packs: dict[tuple[str, ...], list[str]] = {}
        self.project_gaps: dict[str, str] = {}

    def say(self, bank: str, own: tuple[str, ...] = (), /, **gaps: str) -> str:
        """A line from `own`, the scenario's bank for this purpose, or else from the general one."""
        phrases = own or general_banks()[bank]
        if phrases not in self._packs:
            self._packs[phrases] = self._rng.sample(phrases, len(phrases))
        # A line goes back into the bottom half of its pack, so that it rests before it is said again.
        pack = self._packs[phrases]
        dealt = pack.pop()
        pack.insert(self._rng.randint(0, len(pack) // 2), dealt)
        return fill(dealt, self.project_gaps | gaps)


@dataclass
class Script:
    """One turn in the writing, with what the memory agents would rightly find in it."""

    scenario: Scenario
    lines: Lines
    recalled: tuple[Memory, ...] = ()
    points: list[ExtractedPoint] = field(default_factory=list)
    operations: list[ScheduleOperation] = field(default_factory=list)

    def say(self, bank: str, own: tuple[str, ...] = (), /, **gaps: str) -> str:
        return self.lines.say(bank, own, **gaps)

    def described(self, name: str) -> Attribute:
        """An edited plan may have attributes that its scenario lacks."""
        return self.scenario.attribute(name) or Attribute.model_construct(name=name)

    def noting(self, fact: Fact, words: str) -> str:
        self.points.append(ExtractedPoint(fact.attribute, fact.value, fact.status, words))
        return words


def joined(*parts: str) -> str:
    return " ".join(part for part in parts if part)


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)
