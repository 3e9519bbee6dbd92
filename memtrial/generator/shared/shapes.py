"""Draws each turn's shape: its length, and the manner in which the user writes. Both casts follow it."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from memtrial.blueprints.planning.difficulty import Style

Manner = Literal["plain", "terse", "rambling", "careless"]

WORDS_A_TURN: dict[Style, dict[str, int]] = {
    "full": {"user": 50, "assistant": 200},
    "short": {"user": 25, "assistant": 45},
}
"""The mean length that the prompts ask for, which estimates of cost assume."""


class _MannerSpec(NamedTuple):
    share: int
    fewest_words: int
    most_words: int
    several_lines: float


_MANNERS: dict[Manner, _MannerSpec] = {
    "plain": _MannerSpec(42, 20, 75, 0.3),
    "terse": _MannerSpec(28, 4, 12, 0.1),
    "careless": _MannerSpec(16, 15, 60, 0.5),
    "rambling": _MannerSpec(14, 85, 160, 0.7),
}
_REPLY_WORDS = (25, 450, 110)
"""The fewest, the most and the likeliest words in a reply."""
# The words that a turn needs for each word of its task. A user's task also says how and why, so it is longer.
_WORDS_A_WORD_OF_TASK = {"user": 0.7, "assistant": 1.5}


@dataclass(frozen=True)
class Shape:
    words: int
    manner: Manner = "plain"
    several_lines: bool = False

    def simplified(self) -> "Shape":
        """The plain shape for a retry, since the manner may be why the turn was refused."""
        return (
            self
            if self.manner == "plain"
            else Shape(WORDS_A_TURN["full"]["user"], "plain", self.several_lines)
        )


def draw_shape(rng: Random, style: Style, *, keeps_layout: bool) -> Shape:
    if style == "short":
        return Shape(WORDS_A_TURN[style]["user"])
    [manner] = rng.choices(list(_MANNERS), [spec.share for spec in _MANNERS.values()])
    if keeps_layout and manner != "rambling":
        manner = "plain"
    spec = _MANNERS[manner]
    words = rng.randint(spec.fewest_words, spec.most_words)
    return Shape(words, manner, rng.random() < spec.several_lines or keeps_layout)


def draw_reply_words(rng: Random, style: Style) -> int:
    return WORDS_A_TURN[style]["assistant"] if style == "short" else round(rng.triangular(*_REPLY_WORDS))


def with_room_for(task: Iterable[str], role: str, words: int) -> int:
    """The drawn length, or more if the turn's task would not fit in it."""
    return max(words, round(_WORDS_A_WORD_OF_TASK[role] * sum(len(line.split()) for line in task)))
