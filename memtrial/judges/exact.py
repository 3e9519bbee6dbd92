"""What code can tell from text alone: which values it holds, and LoCoMo's token F1."""

import re
import string
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

import Stemmer

from memtrial.judges.memory import DatedText
from memtrial.memory.claims import Claim, holds_chain
from memtrial.memory.layout import Statement, laid_out
from memtrial.memory.values import holds, those_held
from memtrial.records import GoldPoint

_NO_PUNCTUATION = str.maketrans("", "", string.punctuation)
_FILLER = re.compile(r"\b(?:a|an|the|and)\b")
_LOCOMO_DECLINES = ("no information available", "not mentioned")


class ValuesHeld(NamedTuple):
    """What some texts hold of one gold point. None means that the point has no such value."""

    current: bool | None
    stale: bool | None


class Stated(NamedTuple):
    memory: DatedText
    words: str


class PointReader:
    """Finds where some memories speak of one gold point. Each claim is looked for once."""

    def __init__(self, point: GoldPoint, memories: Sequence[DatedText]) -> None:
        self.point = point
        self._memories = memories
        self._first: dict[Claim, Stated | None] = {}

    def values_held(self) -> ValuesHeld:
        """A cell is held by its current value, or by the whole chain that leads to it."""
        point = self.point
        if not point.value:
            return ValuesHeld(None, None)
        links = (Claim(link.said, point.row) for link in point.chain)
        whole = self.first(Claim(point.value, point.row, point.aliases))
        stale = any(self.first(Claim(value, point.row)) for value in point.stale_values)
        return ValuesHeld(
            bool(whole) or holds_chain(links, self._times_stated), stale if point.stale_values else None
        )

    def first(self, claim: Claim) -> Stated | None:
        """The first memory that counts as making the claim about this point."""
        if claim not in self._first:
            self._first[claim] = next(self._stating(claim), None)
        return self._first[claim]

    def _times_stated(self, claim: Claim) -> int:
        """Copies of one statement count once."""
        return len({(found.memory.date, found.words) for found in self._stating(claim)})

    def _stating(self, claim: Claim) -> Iterator[Stated]:
        for memory in self._memories:
            if not claim.is_in(memory.text):
                continue
            if not (self.point.handle or self.point.row):
                yield Stated(memory, memory.text)
                continue
            statements = laid_out(memory.text)
            for place, statement in enumerate(statements):
                if claim.is_made_by(statement) and self._is_of_its_project(memory, statements[: place + 1]):
                    yield Stated(memory, statement.text)

    def _is_of_its_project(self, memory: DatedText, so_far: Sequence[Statement]) -> bool:
        """A project's fact counts only where the text is about that project, since projects share values.

        The last statement is about the project that it names, or else that of the item's sessions, or else
        the one that the text named last. With none of these, it counts unless another project had the value.
        """
        point = self.point
        sessions_tell = len(memory.projects) == 1 or (
            memory.projects and point.project_id not in memory.projects
        )
        for statement in so_far[-1:] if sessions_tell else reversed(so_far):
            around = "\n".join((*statement.titles, statement.text))
            if named := those_held(around, filter(None, (point.handle, *point.rivals))):
                # "Second Lisbon trip" does not also name "Lisbon".
                return named[0] == point.handle and not any(holds(rival, named[0]) for rival in named[1:])
        return point.project_id in memory.projects if sessions_tell else not point.rivals


def values_held(point: GoldPoint, memories: Sequence[DatedText]) -> ValuesHeld:
    return PointReader(point, memories).values_held()


def locomo_f1(category: str, reference: str, answer: str) -> float:
    """LoCoMo's own measure (Maharana et al., 2024), with its rule for each category."""
    if category == "adversarial":
        return float(any(phrase in answer.lower() for phrase in _LOCOMO_DECLINES))
    if category == "multi_hop":
        parts = answer.split(",")
        return fmean(max(_token_f1(part, wanted) for part in parts) for wanted in reference.split(","))
    if category == "open_domain":
        # What follows the semicolon is the reasoning behind the answer.
        return _token_f1(answer, reference.partition(";")[0])
    return _token_f1(answer, reference)


def _token_f1(answer: str, reference: str) -> float:
    given, wanted = _stems(answer), _stems(reference)
    shared = (given & wanted).total()
    return 2 * shared / (given.total() + wanted.total()) if shared else 0.0


def _stems(text: str) -> Counter[str]:
    words = _FILLER.sub(" ", text.lower().translate(_NO_PUNCTUATION)).split()
    return Counter(Stemmer.Stemmer("porter").stemWords(words))
