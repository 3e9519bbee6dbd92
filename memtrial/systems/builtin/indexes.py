"""A BM25 index and an exact vector store, both filled one entry at a time."""

import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from memtrial.models.embeddings import Embedder, Vectors
from memtrial.systems.protocol import Item

_K1 = 1.5
_B = 0.75

Scores = NDArray[np.float64]


class KeywordIndex:
    """A BM25 index.

    Adding a document touches only its own terms, since weights are computed at search time.
    """

    def __init__(self) -> None:
        self._lengths = array("i")
        # For each term: document, count, document, count... numpy reads an array without copying it.
        self._postings: defaultdict[str, array[int]] = defaultdict(lambda: array("i"))

    def add(self, terms: list[str]) -> None:
        document = len(self._lengths)
        self._lengths.append(len(terms))
        for term, count in Counter(terms).items():
            postings = self._postings[term]
            postings.append(document)
            postings.append(count)

    def scores(self, terms: Iterable[str]) -> Scores:
        """One score a document, in the order added. It is 0 where no term matches."""
        total = len(self._lengths)
        asked = Counter(term for term in terms if term in self._postings)
        if not asked:
            return np.zeros(total)
        postings = [np.frombuffer(self._postings[term], dtype=np.intc) for term in asked]
        frequencies = [len(pairs) // 2 for pairs in postings]
        weights = [
            repeats * math.log(1 + (total - frequency + 0.5) / (frequency + 0.5))
            for repeats, frequency in zip(asked.values(), frequencies, strict=True)
        ]
        documents, counts = np.concatenate(postings).reshape(-1, 2).T
        lengths = np.array(self._lengths)
        damping = _K1 * (1 - _B + _B * lengths / lengths.mean())
        gains = np.repeat(weights, frequencies) * counts * (_K1 + 1) / (counts + damping[documents])
        return np.bincount(documents, gains, minlength=total).astype(np.float64)


def relative_to_best(scores: Scores) -> Scores:
    """Scores as fractions of the best, since BM25's own scale grows with the length of the text."""
    return scores / (scores.max(initial=0.0) or 1.0)


def best_first(scores: Scores, k: int) -> list[int]:
    """The indexes of the k highest scores. On a tie, the later comes first."""
    least = np.partition(scores, -k)[-k] if 0 < k < len(scores) else -np.inf
    indexes = np.flatnonzero(scores >= least)
    best: list[int] = indexes[np.argsort(scores[indexes], kind="stable")[::-1][:k]].tolist()
    return best


_Entry = TypeVar("_Entry", bound=Hashable)


class Hit(NamedTuple, Generic[_Entry]):
    entry: _Entry
    cosine: float


class VectorStore(Generic[_Entry]):
    """Exact search by cosine. Entries are kept in the order in which they were last put."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._row_of: dict[_Entry, int] = {}
        self._entries: list[_Entry] = []
        """The entry that each row was filled for. It may have been discarded or moved since."""
        self._live = np.zeros(0, dtype=np.bool_)
        self._rows: Vectors = np.empty((0, 0), dtype=np.float32)

    def __len__(self) -> int:
        return len(self._row_of)

    def __iter__(self) -> Iterator[_Entry]:
        return iter(self._row_of)

    async def put(self, entry: _Entry, text: str) -> None:
        """Add an entry, or move it. From now on it is found by `text`."""
        [vector] = await self._embedder.embed([text])
        self.put_vector(entry, vector)

    def put_vector(self, entry: _Entry, vector: Vectors) -> None:
        self.discard(entry)
        if len(self._entries) == len(self._rows):
            self._make_room(len(vector))
        row = self._row_of[entry] = len(self._entries)
        self._rows[row], self._live[row] = vector, True
        self._entries.append(entry)

    def discard(self, entry: _Entry) -> None:
        if entry in self._row_of:
            self._live[self._row_of.pop(entry)] = False

    async def nearest(self, text: str, limit: int, at_least: float = -np.inf) -> list[Hit[_Entry]]:
        """Nearest first. On a tie, the later comes first."""
        if not (self._row_of and limit and text.strip()):
            return []
        [vector] = await self._embedder.embed([text])
        live, cosines = np.flatnonzero(self._live), self.cosines(vector)
        hits = [Hit(self._entries[live[i]], float(cosines[i])) for i in best_first(cosines, limit)]
        return [hit for hit in hits if hit.cosine >= at_least]

    def cosines(self, vector: Vectors) -> Scores:
        """The cosine of the vector with each entry, in the entries' order."""
        if not self._row_of:
            return np.zeros(0)
        return (self._rows[: len(self._entries)] @ vector)[np.flatnonzero(self._live)].astype(np.float64)

    def _make_room(self, width: int) -> None:
        """Drop deleted rows, and leave as many rows free as are in use, so that a put stays cheap."""
        kept = len(self._row_of)
        rows = np.zeros((max(16, 2 * kept), width), dtype=np.float32)
        if kept:
            rows[:kept] = self._rows[self._live]
        self._rows, self._live = rows, np.arange(len(rows)) < kept
        self._entries = list(self._row_of)
        self._row_of = {entry: row for row, entry in enumerate(self._entries)}


def by_cosine(scored: Iterable[tuple[Item, float]]) -> list[Item]:
    """One ranking from the hits of several stores."""
    return [item for item, _ in sorted(scored, key=lambda pair: -pair[1])]
