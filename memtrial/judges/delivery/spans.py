"""x"""

from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from memtrial.judges.delivery.cues import (
    STOP_WORDS,
    prefix_of,
    prefixes_of,
)
from memtrial.judges.delivery.statements import Clause, Tokens
from memtrial.records import CANCELLED, Need, Subject
from memtrial.text.tokens import DATE, NUMBER, RANGE, TIME, number_token, tokens
from memtrial.text.values import WEEKDAY_TOKENS, figures_in, forms_of

WEEKDAY = "weekday"
_MOST_WORDS_BETWEEN = 2


class Span(NamedTuple):
    """A value's position in a clause."""

    start: int
    end: int
    value: str
    is_name: bool = False
    is_foreign: bool = False
    """It has the right type, but the subject has never had this value."""
    lacks_unit: bool = False


class _Name(NamedTuple):
    value: str
    forms: list[Tokens]
    distinctive: frozenset[str]


class SpanFinder:
    def __init__(self, subject: Subject, need: Need, subject_prefixes: frozenset[str]) -> None:
        # Later versions come last, and so win where two share a figure.
        versions = (*filter(None, [need.replaced_by]), *need.versions)
        spellings = {each.value: (each.value, *each.aliases) for each in versions if each.value != CANCELLED}
        self._subject_prefixes = subject_prefixes
        self.kind = next(filter(None, map(kind_of, reversed(spellings))), None)
        self._figures = {
            form[:2] if form[0][0] == NUMBER else form[:1]: value
            for value in filter(kind_of, spellings)
            for spelling in spellings[value]
            for form in forms_of(spelling)
            if kind_of(spelling) and not (form[0].isalpha() and form[0] not in WEEKDAY_TOKENS)
        }
        names = {value: each for value, each in spellings.items() if not kind_of(value)}
        others = {value: (value,) for value in (*subject.rejected, *subject.foils) if names}
        self._names, self._foils = _names(others | names, subject_prefixes), set(subject.foils) - set(names)
        self.name_prefixes = frozenset(key for name in self._names for key in name.distinctive)
        self.unit_prefixes = frozenset(prefix_of(form[-1]) for form in self._figures)

    def spans(self, clause: Clause) -> list[Span]:
        return sorted([*self._figures_in(clause), *self._names_in(clause.read)])

    def _figures_in(self, clause: Clause) -> Iterator[Span]:
        read = (*clause.read, "")
        for at, token in enumerate(clause.read):
            if token[0] == NUMBER:
                if RANGE not in (read[at - 1], read[at + 1]) and (
                    span := self._amount(read, at, sum(clause.around, clause.label))
                ):
                    yield span
            elif (token,) in self._figures:
                yield Span(at, at + 1, self._figures[token,])
            elif self.kind == (WEEKDAY if token in WEEKDAY_TOKENS else token[0]):
                yield Span(at, at + 1, token, is_foreign=True)

    def _amount(self, read: Tokens, at: int, label: Tokens) -> Span | None:
        """A bare number takes its unit from its label, or else is taken to have the right one."""
        number, following = read[at], read[at + 1]
        if following == "k":
            number, following = number_token(Decimal(number[1:]) * 1000), ""
        # In "40 multiple-choice items" the subject stands for the unit.
        is_bare = not following or following in STOP_WORDS or prefix_of(following) in self._subject_prefixes
        for unit in (following, *label) if is_bare else [following]:
            if (number, unit) in self._figures:
                return Span(at, at + 1 + (unit == following), self._figures[number, unit])
        unit = (self.kind or "")[1:]
        if not (self.kind and self.kind[0] == NUMBER and (is_bare or unit in read[at + 1 : at + 3])):
            return None
        known = self._figures.get((number, unit) if unit else (number,))
        value = known or f"{number[1:]} {unit}".strip()
        return Span(
            at, at + 2 - is_bare, value, is_foreign=not known, lacks_unit=is_bare and unit not in label
        )

    def _names_in(self, read: Tokens) -> Iterator[Span]:
        taken: set[int] = set()
        for find, name in product((_in_one_piece, _by_distinctive_words), self._names):
            places = find(name, read)
            if places and taken.isdisjoint(places):
                taken.update(places)
                yield Span(places[0], places[-1] + 1, name.value, True, name.value in self._foils)


@lru_cache(maxsize=1 << 12)
def kind_of(value: str) -> str | None:
    """A date, a time, a weekday, or a number and its unit. None for a name or a phrase."""
    read, figures = tokens(value), figures_in(value)
    if len(read) == 1 and read[0] in WEEKDAY_TOKENS:
        return WEEKDAY
    if len(figures) != 1 or read[0][0] not in (NUMBER, DATE, TIME):
        return None
    return NUMBER + figures[0][0] if read[0][0] == NUMBER else read[0][0]


def _names(spellings: dict[str, tuple[str, ...]], subject_prefixes: frozenset[str]) -> list[_Name]:
    """Longest first. A proper name is recognised by the words that the other names lack."""
    keys = {value: prefixes_of(value, STOP_WORDS) for value in spellings}
    names = []
    for value, each in spellings.items():
        shared = subject_prefixes.union(*(words for other, words in keys.items() if other != value))
        distinctive = keys[value] if value[:1].islower() else keys[value] - shared
        names.append(
            _Name(value, [form for one in each for form in forms_of(one)], distinctive or keys[value])
        )
    return sorted(names, key=lambda name: -len(name.value))


def _in_one_piece(name: _Name, read: Tokens) -> range | None:
    starts = ((at, form) for form in name.forms for at, token in enumerate(read) if token == form[0])
    return next((range(at, at + len(form)) for at, form in starts if read[at : at + len(form)] == form), None)


def _by_distinctive_words(name: _Name, read: Tokens) -> range | None:
    """A paraphrase may drop a word of a phrase, but not of a name."""
    met = [at for at, token in enumerate(read) if prefix_of(token) in name.distinctive]
    is_proper = name.value[:1].isupper()
    least = len(name.distinctive) - (not is_proper and len(name.distinctive) > 2)
    is_enough = met and len({prefix_of(read[at]) for at in met}) >= least and (least > 1 or is_proper)
    is_together = is_enough and met[-1] - met[0] <= len(name.distinctive) + _MOST_WORDS_BETWEEN
    return range(met[0], met[-1] + 1) if is_together else None
