"""What each difficulty changes. None of them makes a query vaguer."""

from dataclasses import dataclass
from typing import Literal

DifficultyName = Literal["easy", "normal", "hard"]
Style = Literal["full", "short"]
"""How long the turns are. Short ones suit small models."""


@dataclass(frozen=True)
class Difficulty:
    rethinks: int
    """The planned revisions in each milestone, besides the changes that dynamic queries bring."""
    edits: int
    """The sessions in each milestone that are about editing a worksheet. Others may edit one in passing."""
    aside_rate: float
    """The chance that a session has a near-miss aside."""
    hurdle_rate: float
    """The chance that a fact which could arrive by a hurdle does."""
    indirect: bool
    """Whether queries may describe attributes and days without naming them."""
    reach: int
    """Where it can, a query needs something that was last mentioned at least this many sessions ago."""
    young_for: int
    """A project with fewer sessions than this gets fewer queries, since a system could just read them all."""
    choices: int
    """How many candidates that reach far enough are compared, to take the hardest."""


DIFFICULTIES: dict[DifficultyName, Difficulty] = {
    "easy": Difficulty(
        rethinks=1, edits=0, aside_rate=0.1, hurdle_rate=0, indirect=False, reach=0, young_for=0, choices=1
    ),
    "normal": Difficulty(
        rethinks=2,
        edits=2,
        aside_rate=0.3,
        hurdle_rate=0.5,
        indirect=True,
        reach=20,
        young_for=13,
        choices=12,
    ),
    "hard": Difficulty(
        rethinks=4,
        edits=4,
        aside_rate=0.55,
        hurdle_rate=0.75,
        indirect=True,
        reach=32,
        young_for=16,
        choices=24,
    ),
}
