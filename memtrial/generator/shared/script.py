"""Writes scripted turns from phrase banks, repeating as little as it can.

A bank is a list of phrases that serve one purpose. A gap is a placeholder in a phrase, such as `{title}`.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random

from pydantic import TypeAdapter

from memtrial.blueprints.fields import fill
from memtrial.blueprints.plan import PlannedRow, Project
from memtrial.blueprints.scenarios.attribute import Attribute
from memtrial.blueprints.scenarios.format import Scenario
from memtrial.blueprints.scenarios.worksheet import Row, Worksheet
from memtrial.files.yaml_reading import read_yaml
from memtrial.generator.shared.points import ScheduleOperation

# The innermost choice or range. A gap such as {title} may stand inside a choice.
_CHOICE = re.compile(r"\{(?:(\d+)\.\.(\d+)|((?:[^{}|]|\{\w+\})*\|(?:[^{}]|\{\w+\})*))\}")


def expand(text: str, rng: Random) -> str:
    """Resolve each `{a|b|c}` to one choice, and each `{10..40}` to a number. Choices may nest or be empty.

    Use it only on our own phrases: in a user's scenario, such braces are the writer's text.
    """

    def drawn(found: re.Match[str]) -> str:
        low, high, options = found.groups()
        return rng.choice(options.split("|")) if options else str(rng.randint(int(low), int(high)))

    changed = 1
    while changed and ("|" in text or ".." in text):
        text, changed = _CHOICE.subn(drawn, text)
    return text


@cache
def general_banks() -> dict[str, tuple[str, ...]]:
    """The banks that suit any scenario, by name."""
    banks = read_yaml(Path(__file__).parent / "phrases.yaml")
    return TypeAdapter(dict[str, tuple[str, ...]]).validate_python(banks)


@dataclass
class PhrasePicker:
    """Picks phrases for one persona, and remembers which have been said."""

    rng: Random
    is_short: bool = False
    _queues: dict[tuple[str, ...], list[str]] = field(default_factory=dict)
    _said: set[tuple[int, str]] = field(default_factory=set)

    def pick(self, phrases: tuple[str, ...]) -> str:
        """The next phrase of a bank, which is gone through in a shuffled order."""
        if phrases not in self._queues:
            self._queues[phrases] = self.rng.sample(phrases, len(phrases))
        # The phrase goes back into the far half of the queue, so that it is not repeated soon.
        queue = self._queues[phrases]
        picked = queue.pop()
        queue.insert(self.rng.randint(0, len(queue) // 2), picked)
        return picked

    def pick_unused(self, texts: Iterable[str | None], earlier_projects: int) -> str:
        """A text that the current project has not said, or "" if none is left or the style is short."""
        left = [text for text in texts if text and (earlier_projects, text) not in self._said]
        if self.is_short or not left:
            return ""
        self._said.add((earlier_projects, picked := self.rng.choice(left)))
        return picked


@dataclass
class Script:
    """Writes one scripted turn."""

    scenario: Scenario
    project: Project
    picker: PhrasePicker
    earlier_projects: int
    """How many of the persona's earlier projects had this scenario. Each project may say a text once."""
    operations: list[ScheduleOperation] = field(default_factory=list)
    """The calendar changes that the turn states, for the scripted schedule agent to report."""
    terse_banks: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Banks that replace the general ones. They are set only for a terse turn."""
    gap_values: list[str] = field(default_factory=list)
    """Every value that has been put into a gap. Careless typing must leave these intact."""

    def say(self, bank: str, own: tuple[str, ...] = (), /, **gaps: str) -> str:
        """A phrase from `own`, the scenario's bank for this purpose, or else from the general `bank`."""
        phrase = self.picker.pick(own or self.terse_banks.get(bank) or general_banks()[bank])
        return self.filled(phrase if own else expand(phrase, self.picker.rng), **gaps)

    def say_once(self, *texts: str | None, **gaps: str) -> str:
        """Optional text that has not been said yet, or else "": a turn is better short than padded."""
        if self.terse_banks:
            return ""
        return self.filled(self.picker.pick_unused(texts, self.earlier_projects), **gaps)

    def filled(self, text: str, /, **gaps: str) -> str:
        self.gap_values += gaps.values()
        whole = fill(text, self.project.gaps | gaps)
        return capitalised(whole) if text.startswith("{") else whole

    # An edited or drafted plan may name what its scenario lacks. These then return a part with no phrases.

    def attribute(self, name: str) -> Attribute:
        return self.scenario.attribute(name) or Attribute.model_construct(name=name)

    def worksheet(self, name: str) -> Worksheet:
        return self.scenario.worksheet(name) or Worksheet.model_construct(name=name, columns=())

    def row(self, sheet: str, planned: PlannedRow) -> Row:
        rows = self.scenario.rows_of(self.worksheet(sheet))
        return next((row for row in rows if row.key == planned.key), Row(key=planned.key))


def joined(*parts: str) -> str:
    return " ".join(filter(None, parts))


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def capitalised(text: str) -> str:
    """The text with a capital first letter, unless it opens with a name such as "iOS"."""
    return text[:1].upper() + text[1:] if text[1:2] == text[1:2].lower() else text


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = (
        [*map(capitalised, header)],
        ["---"] * len(header),
        *([capitalised(key), *rest] for key, *rest in rows),
    )
    return "\n".join(
        f"| {' | '.join(' '.join(cell.replace('|', '/').split()) for cell in line)} |" for line in lines
    )
