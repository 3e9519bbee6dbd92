"""Logs as short lines, which a model can be shown and point to, and in which a subject can be looked up."""

import math
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from memtrial.records import Role, Session
from memtrial.text.search import terms
from memtrial.text.tokens import statements

_LONGEST_LINE = 600
_WRAPPER = textwrap.TextWrapper(_LONGEST_LINE, expand_tabs=False, replace_whitespace=False)
_PRONOUNS = frozenset(terms("my me our we us"))


class Line(NamedTuple):
    """A sentence, list item or table row. It is a verbatim part of its turn, with no line break."""

    session: Session
    turn: int
    role: Role
    text: str


def lines_of(session: Session) -> Iterator[Line]:
    for number, turn in enumerate(session.turns):
        for statement in (part for whole in statements(turn.text) for part in whole.splitlines()):
            is_long = len(statement) > _LONGEST_LINE
            for text in _WRAPPER.wrap(statement) if is_long else [statement]:
                if any(map(str.isalnum, text)):
                    yield Line(session, number, turn.role, text)


class WordIndex:
    """Finds the texts that have a phrase's words. Texts are known by the order in which they were added."""

    def __init__(self, texts: Iterable[str] = ()) -> None:
        self._places: defaultdict[str, list[int]] = defaultdict(list)
        self._size = 0
        for text in texts:
            self.add(text)

    def add(self, text: str) -> None:
        for term in set(terms(text)) - _PRONOUNS:
            self._places[term].append(self._size)
        self._size += 1

    def shares(self, phrase: str) -> dict[int, float]:
        """The share of the phrase's words that each text has.

        Rare words weigh more, and unknown ones nothing.
        """
        known = sorted(self._places.keys() & set(terms(phrase)))
        weights = {term: math.log(1 + self._size / len(self._places[term])) for term in known}
        total = sum(weights.values())
        found: defaultdict[int, float] = defaultdict(float)
        for term, weight in weights.items():
            for place in self._places[term]:
                found[place] += weight / total
        return found

    def having(self, phrase: str) -> list[int]:
        """The texts that have every word of the phrase."""
        wanted = set(terms(phrase)) - _PRONOUNS
        times = Counter(place for term in wanted for place in self._places.get(term, ()))
        return [place for place, number in times.items() if number == len(wanted)]
