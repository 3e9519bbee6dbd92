"""Checks on a model's draft of a project or a worksheet. Each check returns its complaint, or None."""

from collections.abc import Collection, Iterable, Sequence, Sized

from memtrial.blueprints.plan import PlannedAttribute, Project
from memtrial.blueprints.scenarios.attribute import is_yes_or_no, overlaps_any
from memtrial.text.amounts import Amount
from memtrial.text.tokens import tokens
from memtrial.text.values import holds, holds_any, measure_of, measures

_LONGEST_VALUE_WORDS = 5
_LONGEST_STEP_WORDS = 7


def count_complaint(name: str, given: Sized, wanted: Sized) -> str | None:
    """Check the length of a list whose entries are matched to the plan by their position."""
    return None if len(given) == len(wanted) else f'"{name}" needs exactly {len(wanted)} entries.'


def usable_values(
    drafted: Iterable[str], example: PlannedAttribute, taken: Collection[str], *, english: bool
) -> list[str]:
    """The drafted values that are of the example's type, and that the matcher can tell from all others."""
    expected = measure_of(example.values[0])
    usable: list[str] = []
    for value in (text.strip().rstrip(".") for text in drafted):
        measure = measure_of(value)
        # In another language the unit is another word.
        same_type = bool(measure) == bool(expected) and not (
            english and measure and expected and measure[0] != expected[0]
        )
        is_plain = len(measures(value)) <= 1 and not holds(example.name, value)
        if (
            same_type
            and is_plain
            and not is_yes_or_no(value)
            and _is_in_range(value, example)
            and _is_short(value, _LONGEST_VALUE_WORDS)
            and not overlaps_any(value, (*usable, *taken))
        ):
            usable.append(value)
    return usable


def _is_in_range(value: str, attribute: PlannedAttribute) -> bool:
    """Whether an amount is in the attribute's range. One in another unit, as after translation, passes."""
    amount, example = Amount.of(value), Amount.of(attribute.values[0])
    return not (
        attribute.range and amount and example and amount.unit == example.unit
    ) or attribute.range.has(amount)


def values_complaint(attribute: PlannedAttribute) -> str:
    within = ", from {:.15g} to {:.15g}".format(*attribute.range) if attribute.range else ""
    return f'"{attribute.name}" needs different values like "{attribute.values[0]}"{within}.'


def title_complaint(title: str, handle: str, earlier: Sequence[Project]) -> str | None:
    if not (_is_short(title, _LONGEST_STEP_WORDS) and holds(title, handle)):
        return "The handle must be part of a short title."
    for other in earlier:
        if holds(title, other.handle) or holds(other.title, handle):
            return f'The title and handle must differ from "{other.title}".'
    return None


def goal_complaint(goal: str, values: Collection[str]) -> str | None:
    if not measures(goal):
        return "The goal needs a number."
    return "The goal must not contain an attribute's value." if holds_any(goal, values) else None


def phrases_complaint(what: str, phrases: Sequence[str], values: Collection[str]) -> str | None:
    """Check steps, appointments or keys, which the proofs must later match word for word."""
    for place, phrase in enumerate(phrases):
        if not _is_short(phrase, _LONGEST_STEP_WORDS) or overlaps_any(phrase, phrases[:place]):
            return f"The {what} must be short, and differ from each other."
        if holds_any(phrase, values):
            return f"The {what} must not contain an attribute's value."
    return None


def summary_complaint(summary: str, values: Collection[str]) -> str | None:
    """Check that a summary has no value. The user agent reads it, and would learn what is still to come."""
    return (
        None if tokens(summary) and not holds_any(summary, values) else "A summary must not give any value."
    )


def _is_short(text: str, most_words: int) -> bool:
    return bool(tokens(text)) and len(text.split()) <= most_words and not set(text) & set('{}<>"\n')
