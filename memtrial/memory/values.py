"""The one matcher that proofs and metrics share: does this text hold that value?

A value's type follows from its tokens. A quantity, date, time, name or phrase must appear in one piece.
A slot ("14 March at 6 pm", "Tuesdays at 6 pm") needs that time given for that day. A cancellation
("dentist visit is cancelled") needs the title and a word for calling it off in one sentence.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from memtrial.memory.tokens import DATE, MONTHS, NUMBER, TIME, WEEKDAYS, YEAR, sentences, tokens

CANCELLED = " is cancelled"
CANCELLING_WORDS = ("cancel", "called off", "is off", "scrapped", "no longer happening", "fell through")

WEEKDAY_TOKENS = tuple(tokens(name)[0] for name in WEEKDAYS)
_RANGE_WORDS = frozenset(tokens("to until till and"))


def holds(text: str, value: str, aliases: Sequence[str] = ()) -> bool:
    """Whether the text states the value, or one of its aliases, in any spelling."""
    return _holds(text, value) or (bool(aliases) and holds_any(text, aliases))


def holds_any(text: str, values: Iterable[str]) -> bool:
    return any(_holds(text, value) for value in values)


def same_value(first: str, second: str) -> bool:
    return _holds(first, second) and _holds(second, first)


def measures(text: str) -> set[tuple[str, str]]:
    """Each quantity, date and time in a text, as (unit, amount). Dates and times are units of their own."""
    return set(figures_in(text))


def figures_in(text: str) -> list[tuple[str, str]]:
    """Its measures, in order."""
    read = tokens(text)
    return [_measure_at(read, place) for place, token in enumerate(read) if token[0] in (NUMBER, DATE, TIME)]


def place_of(phrase: str, text: str) -> int:
    """How many tokens into the text the phrase first ends, or 0 if it is not there."""
    return min(_ends(tokens(text), tokens(phrase)), default=0)


@lru_cache(maxsize=1 << 12)
def measure_of(value: str) -> tuple[str, str] | None:
    """The (unit, amount) that a value opens with, or None for a name or a phrase."""
    read = [token for token in tokens(value) if token not in (*WEEKDAY_TOKENS, "at")]
    return _measure_at(read, 0) if read and read[0][0] in (NUMBER, DATE, TIME) else None


def slots(text: str) -> set[tuple[str, str]]:
    """Each (day, time) that a text puts together. A day is a date's token or a weekday's."""
    found: set[tuple[str, str]] = set()
    carried: list[str] = []
    for sentence in sentences(text):
        read = [token for token in tokens(sentence) if token[0] != YEAR]
        latest: list[str] = []
        for place, token in enumerate(read):
            if _is_day(token):
                latest = [*latest, token] if place and _is_day(read[place - 1]) else [token]
            elif token[0] == TIME:
                rest = read[place + 1 :]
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


def _holds(text: str, value: str) -> bool:
    if value.endswith(CANCELLED):
        title = value.removesuffix(CANCELLED)
        return any(_holds(part, title) and holds_any(part, CANCELLING_WORDS) for part in sentences(text))
    wanted = tokens(value)
    if not wanted:
        return False
    if slot := _slot_of(value):
        return slot[1] in tokens(text) and slot in slots(text)
    return _in_one_piece(tokens(text), wanted)


def _in_one_piece(read: tuple[str, ...], wanted: tuple[str, ...]) -> bool:
    if wanted[-1][0] == YEAR:
        # People leave the year out, so only a different year makes it another date.
        year, wanted = wanted[-1], wanted[:-1]
        followers = (read[end : end + 1] for end in _ends(read, wanted))
        return any(not after or after[0] == year or after[0][0] != YEAR for after in followers)
    return wanted[0] in read and wanted[-1] in read and (len(wanted) == 1 or bool(_ends(read, wanted)))


def _ends(read: tuple[str, ...], wanted: tuple[str, ...]) -> list[int]:
    size = len(wanted)
    return [
        at + size for at, token in enumerate(read) if token == wanted[0] and read[at : at + size] == wanted
    ]


@lru_cache(maxsize=1 << 12)
def _slot_of(value: str) -> tuple[str, str] | None:
    # A date says more than its weekday, and sorts before it.
    return min(slots(value), default=None)


def _measure_at(read: Sequence[str], place: int) -> tuple[str, str]:
    token = read[place]
    if token[0] != NUMBER:
        return token[0], token
    return (read[place + 1] if place + 1 < len(read) else ""), token


def _is_day(token: str) -> bool:
    return token[0] == DATE or token in WEEKDAY_TOKENS


def _first_day(read: Sequence[str]) -> list[str]:
    start = next((place for place, token in enumerate(read) if _is_day(token)), len(read))
    return [token for token in read[start : start + 2] if _is_day(token)]


def _day_named_after(rest: Sequence[str]) -> list[str]:
    """The day in "(6 pm) to 7 pm on Tuesday", which outranks any day named before the time."""
    ahead = [token for token in rest[:5] if token not in _RANGE_WORDS and token[0] != TIME]
    return _first_day(ahead) if ahead[:1] == ["on"] and ahead[1:] and _is_day(ahead[1]) else []
