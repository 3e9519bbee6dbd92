"""Finds where a clause has a value of the right type for a subject: a figure, a date, a time or a name."""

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
from memtrial.records import CANCELLED, RequiredValue, Subject
from memtrial.text.tokens import DATE, NUMBER, RANGE, TIME, number_token, tokens
from memtrial.text.values import WEEKDAY_TOKENS, forms_of, ordered_measures

WEEKDAY = "weekday"
_MOST_WORDS_BETWEEN = 2


class Span(NamedTuple):
    """A value's position in a clause."""

    start: int
    end: int
    value: str
    is_name: bool = False
    is_false_value: bool = False
    """True if it has the right type, but the subject has never had this value."""
    lacks_unit: bool = False


class _Name(NamedTuple):
    value: str
    forms: list[Tokens]
    distinctive: frozenset[str]
    """The word prefixes by which a paraphrase of the name is recognised."""


class SpanFinder:
    def __init__(self, subject: Subject, required: RequiredValue, subject_prefixes: frozenset[str]) -> None:
        # Later versions come last, and so win where two share a figure.
        versions = (*filter(None, [required.replaced_by]), *required.versions)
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
        self._names = _names(others | names, subject_prefixes)
        self._distractors = set(subject.foils) - set(names)
        self.name_prefixes = frozenset(key for name in self._names for key in name.distinctive)
        self.unit_prefixes = frozenset(prefix_of(form[-1]) for form in self._figures)

    def spans(self, clause: Clause) -> list[Span]:
        return sorted([*self._figures_in(clause), *self._names_in(clause.words)])

    def _figures_in(self, clause: Clause) -> Iterator[Span]:
        words = (*clause.words, "")
        for i, token in enumerate(clause.words):
            if token[0] == NUMBER:
                if RANGE not in (words[i - 1], words[i + 1]) and (
                    span := self._amount(words, i, sum(clause.around, clause.label))
                ):
                    yield span
            elif (token,) in self._figures:
                yield Span(i, i + 1, self._figures[token,])
            elif self.kind == (WEEKDAY if token in WEEKDAY_TOKENS else token[0]):
                yield Span(i, i + 1, token, is_false_value=True)

    def _amount(self, words: Tokens, i: int, label: Tokens) -> Span | None:
        """The span of the number at index `i`, if it could be a value of the subject.

        A bare number takes its unit from its label, or else is assumed to have the right one.
        """
        number, following = words[i], words[i + 1]
        if following == "k":
            number, following = number_token(Decimal(number[1:]) * 1000), ""
        # In "40 multiple-choice items" the subject stands for the unit.
        is_bare = not following or following in STOP_WORDS or prefix_of(following) in self._subject_prefixes
        for unit in (following, *label) if is_bare else [following]:
            if (number, unit) in self._figures:
                return Span(i, i + 1 + (unit == following), self._figures[number, unit])
        unit = (self.kind or "")[1:]
        if not (self.kind and self.kind[0] == NUMBER and (is_bare or unit in words[i + 1 : i + 3])):
            return None
        known = self._figures.get((number, unit) if unit else (number,))
        value = known or f"{number[1:]} {unit}".strip()
        return Span(
            i, i + 2 - is_bare, value, is_false_value=not known, lacks_unit=is_bare and unit not in label
        )

    def _names_in(self, words: Tokens) -> Iterator[Span]:
        taken: set[int] = set()
        for find, name in product((_in_one_piece, _by_distinctive_words), self._names):
            indexes = find(name, words)
            if indexes and taken.isdisjoint(indexes):
                taken.update(indexes)
                yield Span(indexes[0], indexes[-1] + 1, name.value, True, name.value in self._distractors)


@lru_cache(maxsize=1 << 12)
def kind_of(value: str) -> str | None:
    """The type of a value: a date, a time, a weekday, or a number with its unit.

    None for a name or phrase.
    """
    words, figures = tokens(value), ordered_measures(value)
    if len(words) == 1 and words[0] in WEEKDAY_TOKENS:
        return WEEKDAY
    if len(figures) != 1 or words[0][0] not in (NUMBER, DATE, TIME):
        return None
    return NUMBER + figures[0][0] if words[0][0] == NUMBER else words[0][0]


def _names(spellings: dict[str, tuple[str, ...]], subject_prefixes: frozenset[str]) -> list[_Name]:
    """The names to look for, longest first. A proper name is recognised by the words that the others lack."""
    keys = {value: prefixes_of(value, STOP_WORDS) for value in spellings}
    names = []
    for value, each in spellings.items():
        shared = subject_prefixes.union(*(words for other, words in keys.items() if other != value))
        distinctive = keys[value] if value[:1].islower() else keys[value] - shared
        names.append(
            _Name(value, [form for one in each for form in forms_of(one)], distinctive or keys[value])
        )
    return sorted(names, key=lambda name: -len(name.value))


def _in_one_piece(name: _Name, words: Tokens) -> range | None:
    starts = ((i, form) for form in name.forms for i, token in enumerate(words) if token == form[0])
    return next((range(i, i + len(form)) for i, form in starts if words[i : i + len(form)] == form), None)


def _by_distinctive_words(name: _Name, words: Tokens) -> range | None:
    """Where a name's distinctive words stand close together. Only a phrase may lack one of them."""
    met = [i for i, token in enumerate(words) if prefix_of(token) in name.distinctive]
    is_proper = name.value[:1].isupper()
    least = len(name.distinctive) - (not is_proper and len(name.distinctive) > 2)
    is_enough = met and len({prefix_of(words[i]) for i in met}) >= least and (least > 1 or is_proper)
    is_together = is_enough and met[-1] - met[0] <= len(name.distinctive) + _MOST_WORDS_BETWEEN
    return range(met[0], met[-1] + 1) if is_together else None
