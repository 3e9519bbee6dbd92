"""Decides whether a text holds a value. The proofs and the metrics share this one matcher.

A value's type follows from its tokens. A quantity, date, time, name or phrase must appear in one piece, and
not as one end of a range. A slot ("14 March at 6 pm", "Tuesdays at 6 pm") needs that time given for that day.
A cancellation ("dentist visit is cancelled") needs the title and a word for calling it off in one sentence.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from memtrial.text.spellings import MONTHS, WEEKDAYS
from memtrial.text.tokens import DATE, NUMBER, RANGE, TIME, YEAR, number_token, sentences, token_set, tokens

CANCELLED_SUFFIX = " is cancelled"
CANCELLING_WORDS = ("cancel", "called off", "is off", "scrapped", "no longer happening", "fell through")

Measure = tuple[str, str]
"""A figure as (unit, token), such as ("night", "#3"). For a date or a time, the unit is `DATE` or `TIME`."""

WEEKDAY_TOKENS = tuple(tokens(name)[0] for name in WEEKDAYS)
_FIGURE_MARKS = NUMBER + DATE + TIME
_RANGE_WORDS = token_set("to until till and")
_CONVERSIONS = (
    ("minut", "hour", 60),
    ("day", "week", 7),
    ("month", "year", 12),
    ("millisecond", "second", 1000),
)
_IDIOMS = {
    tokens(length): tokens(idiom)
    for length, idiom in (
        ("30 minutes", "half an hour"),
        ("90 minutes", "an hour and a half"),
        ("14 days", "a fortnight"),
        ("2 weeks", "a fortnight"),
    )
}
_OCCASIONS = token_set("workouts sessions runs classes lessons visits")
_TITLES = {"dr": "doctor", "prof": "professor", "st": "saint", "mt": "mount"}
_VERSION = re.compile(r"(?<![$€£¥₹\d.,])\d+\.\d+$")
_INNER_CAPITAL = re.compile(r"(?<=[a-z]{3})(?=[A-Z][a-z]{2})")
_GAP = re.compile(r"[- ](?<=[A-Za-z]{2}.)(?=[A-Za-z]{2})")


class _Wanted(NamedTuple):
    """What a text must have to hold a value."""

    forms: tuple[tuple[str, ...], ...]
    slot: tuple[str, str] | None
    version: re.Pattern[str] | None
    cancelled: str | None = None
    """The title, if the value is a cancellation."""
    last_tokens: frozenset[str] = frozenset()
    """The last token of each form, ignoring a year. Most texts have none of them."""


def holds(text: str, value: str, aliases: Sequence[str] = ()) -> bool:
    """Whether the text states the value, or one of its aliases, in any spelling."""
    forms, slot, version, cancelled, last_tokens = _wanted(value)
    if cancelled is not None:
        if any(holds(part, cancelled) and holds_any(part, CANCELLING_WORDS) for part in sentences(text)):
            return True
    elif slot:
        if slot[1] in tokens(text) and slot in slots(text):
            return True
    elif not last_tokens.isdisjoint(present := token_set(text)):
        for form in forms:
            if form[0] in present and _in_one_piece(text, form) and (not version or version.search(text)):
                return True
    return holds_any(text, aliases) if aliases else False


def holds_any(text: str, values: Iterable[str]) -> bool:
    return any(holds(text, value) for value in values)


def values_in(text: str, values: Iterable[str]) -> list[str]:
    """The values that the text holds. Most are ruled out quickly, by a token that the text lacks."""
    has_all = token_set(text).issuperset
    return [value for value in values if any(map(has_all, _needed(value))) and holds(text, value)]


@lru_cache(maxsize=1 << 12)
def same_value(first: str, second: str) -> bool:
    return holds(first, second) and holds(second, first)


def forms_of(value: str) -> tuple[tuple[str, ...], ...]:
    """The token sequences that state the value, its literal one first."""
    return _wanted(value).forms


def version_of(value: str) -> str | None:
    """The version number that ends a value, if any. It is compared digit by digit: 3.10 is not 3.1."""
    return found[0] if (found := _VERSION.search(value)) else None


def measures(text: str) -> set[Measure]:
    """The distinct quantities, dates and times in a text."""
    return set(ordered_measures(text))


@lru_cache(maxsize=1 << 12)
def ordered_measures(text: str) -> tuple[Measure, ...]:
    """The quantities, dates and times in a text, in order and with repeats."""
    if not _has_figure(words := tokens(text)):
        return ()
    return tuple([_measure_at(words, i) for i, token in enumerate(words) if token[0] in _FIGURE_MARKS])


def position_of(phrase: str, text: str) -> int:
    """How many tokens into the text the phrase first ends, or 0 if it is not there."""
    return min(_ends(tokens(text), tokens(phrase)), default=0)


@lru_cache(maxsize=1 << 12)
def measure_of(value: str) -> Measure | None:
    """The measure that a value starts with, or None for a name or a phrase."""
    words = [token for token in tokens(value) if token not in (*WEEKDAY_TOKENS, "at")]
    return _measure_at(words, 0) if words and words[0][0] in _FIGURE_MARKS else None


def slots(text: str) -> set[tuple[str, str]]:
    """Each (day, time) that a text puts together. A day is a date's token or a weekday's."""
    found: set[tuple[str, str]] = set()
    carried: list[str] = []
    said = [tokens(sentence) for sentence in sentences(text)]
    for sentence in said if TIME in "".join(map("".join, said)) else ():
        words = [token for token in sentence if token[0] != YEAR]
        latest: list[str] = []
        for i, token in enumerate(words):
            if _is_day(token):
                latest = [*latest, token] if i and _is_day(words[i - 1]) else [token]
            elif token[0] == TIME:
                rest = words[i + 1 :]
                days = _day_named_after(rest) or latest or _first_day(rest) or carried
                found.update((day, token) for day in days)
        carried = latest or carried
    return found


def another_value(value: str) -> str | None:
    """A different value of the same type, or None for a name or phrase, whose kind code cannot know."""
    if not measures(value):
        return None
    month = next((name for name in MONTHS if name in value), None)
    if month:
        return value.replace(month, MONTHS[(MONTHS.index(month) + 2) % 12])
    if iso := re.search(r"\d{4}-(\d\d)-\d\d", value):
        return f"{value[: iso.start(1)]}{(int(iso[1]) + 1) % 12 + 1:02}{value[iso.end(1) :]}"
    digits = re.search(r"\d[\d,]*(?<!,)", value)
    if not digits:
        return None
    amount = int(digits[0].replace(",", ""))
    is_time = any(unit == TIME for unit, _ in measures(value))
    other = (amount + 2) % 11 + 1 if is_time else amount + max(2, amount // 2)
    return f"{value[: digits.start()]}{other:,}{value[digits.end() :]}"


@lru_cache(maxsize=1 << 14)
def _wanted(value: str) -> _Wanted:
    own, version = tokens(value), version_of(value)
    if not own:
        return _Wanted((), None, None)
    others = _other_amounts(own) if own[0][0] == NUMBER else _other_names(value, own)
    forms = tuple(dict.fromkeys(filter(None, (own, *others))))
    return _Wanted(
        forms,
        # A date is more precise than its weekday, and sorts before it.
        min(slots(value), default=None) if _has_figure(own) else None,
        re.compile(rf"(?<!\d){version.replace('.', '[.,]')}(?!\d)") if version else None,
        value.removesuffix(CANCELLED_SUFFIX) if value.endswith(CANCELLED_SUFFIX) else None,
        frozenset([form[-2] if form[-1][0] == YEAR else form[-1] for form in forms]),
    )


@lru_cache(maxsize=1 << 14)
def _needed(value: str) -> tuple[frozenset[str], ...]:
    """Sets of tokens. Any text that holds the value has all the tokens of at least one set."""
    forms, slot, *_ = _wanted(value.removesuffix(CANCELLED_SUFFIX))
    return tuple(
        frozenset(each for each in form if each[0] != YEAR) for form in ([slot[1:]] if slot else forms)
    )


def _other_amounts(own: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """Other ways to write an amount: in another unit, as an idiom, or as "3 times a week"."""
    number, unit, rest = Decimal(own[0][1:]), "".join(own[1:2]), own[2:]
    for small, large, ratio in _CONVERSIONS:
        if unit == large:
            yield (number_token(number * ratio), small, *rest)
        elif unit == small and (number * 20 % ratio == 0 or unit == "millisecond"):
            yield (number_token(number / ratio), large, *rest)
    if own[:2] in _IDIOMS:
        yield (*_IDIOMS[own[:2]], *rest)
    if unit in _OCCASIONS:
        yield (own[0], "time", *(rest or ("week",)))
    if unit == "workout":
        yield (own[0], "work", "out", *rest)


def _other_names(value: str, own: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """Other spellings: two words joined, one word split in two, or a title written out."""
    yield tokens(_INNER_CAPITAL.sub(" ", value))
    for gap in _GAP.finditer(value):
        yield tokens(value[: gap.start()] + value[gap.end() :])
    if own[0] in _TITLES and own[1:]:
        yield (*tokens(_TITLES[own[0]]), *own[1:])


def _in_one_piece(text: str, wanted: tuple[str, ...]) -> bool:
    words, present = tokens(text), token_set(text)
    if wanted[-1][0] == YEAR:
        # People leave the year out, so only a different year makes it another date.
        year, wanted = wanted[-1], wanted[:-1]
        followers = (words[end : end + 1] for end in _ends(words, wanted))
        return any(not after or after[0] == year or after[0][0] != YEAR for after in followers)
    if wanted[-1] not in present:
        return False
    if RANGE in present:
        return any(
            RANGE not in (*words[: end - len(wanted)][-1:], *words[end : end + 1])
            for end in _ends(words, wanted)
        )
    return len(wanted) == 1 or f" {' '.join(wanted)} " in f" {' '.join(words)} "


def _ends(words: tuple[str, ...], wanted: tuple[str, ...]) -> list[int]:
    """The index just after each occurrence of `wanted` among the words."""
    ends, i, size = [], -1, len(wanted)
    for _ in range(words.count(wanted[0]) if words else 0):
        i = words.index(wanted[0], i + 1)
        if words[i : i + size] == wanted:
            ends.append(i + size)
    return ends


def _has_figure(words: tuple[str, ...]) -> bool:
    """Whether any token may be a figure. This is quicker than a loop, and "c#" is a harmless false match."""
    joined = "".join(words)
    return NUMBER in joined or DATE in joined or TIME in joined


def _measure_at(words: Sequence[str], i: int) -> Measure:
    token = words[i]
    if token[0] != NUMBER:
        return token[0], token
    return (words[i + 1] if i + 1 < len(words) else ""), token


def _is_day(token: str) -> bool:
    return token[0] == DATE or token in WEEKDAY_TOKENS


def _first_day(words: Sequence[str]) -> list[str]:
    start = next((i for i, token in enumerate(words) if _is_day(token)), len(words))
    return [token for token in words[start : start + 2] if _is_day(token)]


def _day_named_after(rest: Sequence[str]) -> list[str]:
    """The day in "(6 pm) to 7 pm on Tuesday", which outranks any day named before the time."""
    ahead = [token for token in rest[:5] if token not in _RANGE_WORDS and token[0] != TIME]
    return _first_day(ahead) if ahead[:1] == ["on"] and ahead[1:] and _is_day(ahead[1]) else []
