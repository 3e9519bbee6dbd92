"""Grades the answer to a blank, which must be one value of the blank's type and nothing else."""

import re
import unicodedata

from memtrial.memory.blank_types import type_of
from memtrial.records import CANCELLED, NO, UNKNOWN, YES, Blank
from memtrial.text.spellings import WEEKDAYS
from memtrial.text.tokens import CURRENCIES, YEAR, stem, token_set, tokens
from memtrial.text.values import forms_of, holds, version_of

# How many characters longer than the longest right answer an answer may be.
_MOST_EXTRA = 100
_SPELLINGS = {
    YES: re.compile("yes|true"),
    NO: re.compile("no|false"),
    CANCELLED: re.compile("cancell?ed|(?:called )?off"),
    UNKNOWN: re.compile(
        r"unknown|unspecified|n/?a|none|null|(?:i )?(?:don't|do not) know|no (?:information|record|idea|data)"
        r"|(?:not|never) (?:known|mentioned|stated|specified|provided|recorded)"
    ),
}
# Tokens ignore punctuation. Any mark not listed here may change the meaning: "<$400", "400+", "Kyoto?".
_PUNCTUATION = frozenset(" .,'\"-–/:&%×")
# A minus sign, and a rate with no unit before it: "3 per night" is not "3 nights".
_MARKS = (re.compile(r"^\W*[-–]"), re.compile(r"(?i)^[\d.,]+ ?(?:/ ?|(?:per|an?|each|every) )[a-z]"))
_NUMERIC_DATE = re.compile(r"(\d\d?)([/.-])(\d\d?)(?:\2(\d{4}))?")
_PERIODS = tokens("second minute hour day night week month year")
# Words for the kind of thing, which can be added or left out where another word says which one.
_KIND_WORDS = (
    "appointment session visit call meeting checkup consultation class hotel guesthouse inn lodge "
    "row stop task item line seat diet database app crew style dr doctor mr mrs ms"
)
_KINDS = token_set(_KIND_WORDS)
_RESPELT = ((r"^US ?(?=\$)", ""), (r"(?<=\d)k\b", " thousand"), (r"(?<![\w.])\.(?=\d)", "0."))


def is_right(blank: Blank, filled: str) -> bool:
    """Whether `filled` is the value or an alias, in any spelling, with no hedge, remark or second value."""
    wanted = [_plain(value) for value in (blank.value, *blank.aliases)]
    filled = _plain(filled)
    if len(filled) > max(map(len, wanted)) + _MOST_EXTRA:
        return False
    if any(filled.casefold() == value.casefold() for value in wanted):
        return True
    if spellings := _SPELLINGS.get(blank.value):
        return bool(spellings.fullmatch(filled.casefold()))
    if not tokens(filled) or _has_other_signs(filled, " ".join(wanted)):
        return False
    match blank.type or type_of(blank.value):
        case "amount":
            return any(_is_amount(filled, value, blank.ask) for value in wanted)
        case "date":
            return any(_is_date(filled, value) for value in wanted)
        case "time":
            return any(tokens(re.sub("(?i)^at ", "", filled)) == tokens(value) for value in wanted)
        case "name" if any(_is_name(filled, value) for value in wanted):
            return True
    # An alias may be the user's whole sentence. Any part of it that includes the value is accepted.
    return holds(filled, blank.value) and any(_is_part_of(filled, value) for value in wanted)


def _plain(text: str) -> str:
    """The text without the emphasis, quotation marks and full stop around it."""
    text = " ".join(text.translate(str.maketrans("‘’“”_", "''\"\" ")).split())
    # After a digit, a lone quotation mark is a unit.
    is_unit = text[-2:-1].isdigit() and text[-1] in "'\"" and text.count(text[-1]) == 1
    return text if is_unit else text.lstrip("*`'\" ").rstrip("*`'\".,!。 ")


def _has_other_signs(filled: str, wanted: str) -> bool:
    """Whether the answer has a symbol that no right answer has, such as "<" or another currency's sign."""
    signs = {sign for sign in filled if unicodedata.category(sign)[0] not in "LMN"} - _PUNCTUATION
    return any(stem(CURRENCIES.get(sign, "")) not in tokens(wanted) for sign in signs - set(wanted))


def _is_amount(filled: str, value: str, ask: str) -> bool:
    """Whether two amounts are equal. The unit may be left out or converted, but not changed."""
    if _has_ignored_word(filled) or any(
        bool(mark.search(filled)) != bool(mark.search(value)) for mark in _MARKS
    ):
        return False
    for spelling, usual in _RESPELT:
        filled = re.sub(spelling, usual, filled, flags=re.IGNORECASE)
    given, right = tokens(filled), tokens(value)
    if given[1:] == right[1:2] * 2:  # "$400 USD"
        given = given[:2]
    if given[1:] and given[-1] not in right and _repeats_the_period(given[-1], filled, ask):
        given = given[:-1]
    if given in forms_of(value):
        return True
    number, unit = given[:1], given[1:]
    if number != right[:1]:
        return False
    if not right[1:] and len(unit) == 1:
        # A count may say what it counts.
        return unit[0] in tokens(" ".join(re.findall(r"\b\w{3,}s\b", ask))) or unit[0] in _KINDS
    # "6 exams" for "6 mock exams", but not "340 seconds" for "340 requests a second".
    return unit == right[1 : len(given)] or (unit == right[-1:] and unit[0] not in _PERIODS)


def _has_ignored_word(filled: str) -> bool:
    """Whether it starts or ends with a word that tokens ignore but that matters: "every 3 days", "30s"."""
    opening, ending = re.match(r"(?i)(?!an? )[a-z]+ ", filled), re.search(r"(?i)(?<![a-z])[a-z]+$", filled)
    shorter = (opening and filled[opening.end() :], ending and filled[: ending.start()])
    return any(text and tokens(text) == tokens(filled) for text in shorter)


def _repeats_the_period(period: str, filled: str, ask: str) -> bool:
    """Whether the answer repeats the question's period, as "$38 a month" does for a monthly cost."""
    is_asked = period in _PERIODS and re.search(rf"(?i)\b{period.replace('day', 'dai')}ly\b", ask)
    return bool(is_asked and re.search(r"(?i)(?:/ ?| (?:per|an?|each) )\w+$", filled))


def _is_date(filled: str, value: str) -> bool:
    """Whether two dates are the same. A weekday or a year may be added, and a year may be left out."""
    if (found := _NUMERIC_DATE.fullmatch(filled)) and (found[2] == "/" or found[4]):
        # "12/05" does not say which is the month, so both count.
        first, second, year = int(found[1]), int(found[3]), found[4]
        iso = [f"{year or 2000}-{a:02}-{b:02}" for a, b in ((first, second), (second, first))]
        return any(_same_day(tokens(each)[: 2 if year else 1], tokens(value)) for each in iso)
    weekdays = "|".join(f"{day}|{day[:4]}|{day[:3]}" for day in WEEKDAYS)
    return _same_day(tokens(re.sub(rf"(?i)^(?:on )?(?:(?:{weekdays})\b)?", "", filled)), tokens(value))


def _same_day(given: tuple[str, ...], right: tuple[str, ...]) -> bool:
    has_only_a_year_more = len(given) == 2 and given[1][0] == YEAR and given[:1] == right
    return given in (right, right[:1]) or has_only_a_year_more


def _is_name(filled: str, value: str) -> bool:
    """Whether two names have the same words, give or take one for the kind of thing, such as "hotel"."""
    if version_of(filled) != version_of(value):
        return False
    if _run_together(filled) == _run_together(value):
        return True
    given = [token for token in tokens(filled) if token != "with"]
    # This compares words and not stems, since "stopped yoga" is not a kind of yoga.
    names_a_kind = not {*filled.casefold().replace(".", " ").split()}.isdisjoint(_KIND_WORDS.split())
    for form in forms_of(value):
        right = [token for token in form if token != "with"]
        # "Aurora Hotel" is "Hotel Aurora", but "Paris to Rome" is not "Rome to Paris".
        if given == right or (sorted(given) == sorted(right) and "to" not in right):
            return True
        # Swapping the word makes it another thing: "Lantern Inn" is not "Lantern Lodge".
        distinctive = [token for token in right if token not in _KINDS]
        if distinctive and distinctive == [token for token in given if token not in _KINDS]:
            shorter, longer = sorted((given, right), key=len)
            is_one_apart = len(longer) == len(shorter) + 1 and set(shorter) <= set(longer)
            if is_one_apart and (longer is right or names_a_kind):
                return True
    return False


def _run_together(text: str) -> str:
    return re.sub(r"^(?:the|an?) |(?<!\d)[ -]|[ -](?!\d)", "", text.casefold())


def _is_part_of(filled: str, sentence: str) -> bool:
    return f" {' '.join(tokens(filled))} " in f" {' '.join(tokens(sentence))} "
