"""Works out a blank's type and choices, for the skills and for older datasets that store neither."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import product

from memtrial.records import NO, YES, BlankType
from memtrial.text.tokens import DATE, NUMBER, TIME, YEAR, tokens
from memtrial.text.values import holds, same_value, version_of

LEAST_CHOICES = 8

# A figure that runs into a word is part of a name: "1st person", "7-Eleven".
_OPENS_WITH_A_FIGURE = re.compile(r"[^\w\s]? ?\d[\d,.]*+(?!-?[A-Za-z])")
_CHORES = ("settle the {}", "read up on the {}", "get advice on the {}", "double-check the {}")


def type_of(value: str) -> BlankType:
    """The type of a blank with this value. Anything but a yes or no, amount, date or time is a name."""
    if value in (YES, NO):
        return "yes_no"
    kinds = [token[0] for token in tokens(value)]
    if kinds in ([DATE], [DATE, YEAR]):
        return "date"
    if kinds == [TIME]:
        return "time"
    is_one_number = kinds[:1] == [NUMBER] and {NUMBER, DATE, TIME}.isdisjoint(kinds[1:])
    return (
        "amount" if is_one_number and _OPENS_WITH_A_FIGURE.match(value) and not version_of(value) else "name"
    )


def choices_among(value: str, options: Iterable[str], day: date) -> tuple[str, ...]:
    """The value and all other options, shuffled by the day alone. It is empty if there are too few.

    Picking only some options would give the value away, as the one option that is never left out.
    """
    choices = {value, *(option for option in options if not same_value(option, value))}
    return tuple(_shuffled(choices, day.isoformat())) if len(choices) >= LEAST_CHOICES else ()


def possible_steps(steps: Sequence[str], attributes: Iterable[str], *, english: bool) -> list[str]:
    """A project's own steps. Where it has too few to choose from, chores about its attributes are added."""
    untouched = [name for name in attributes if english and not any(holds(step, name) for step in steps)]
    chores = _shuffled((chore.format(name) for chore, name in product(_CHORES, untouched)), "")
    return [*steps, *chores[: max(LEAST_CHOICES - len(steps), 0)]]


def _shuffled(texts: Iterable[str], seed: str) -> list[str]:
    """Shuffle by hash, which is the same in every version of Python and uses none of a run's random draws."""
    return sorted(texts, key=lambda text: hashlib.sha256(f"{seed}/{text}".encode()).digest())
