"""Keywords and embeddings together, favouring sessions that are recent and that said something new.

    score = (session keywords + 0.5 * exchange keywords + context keywords + 2 * cosine) * recency * novelty

A session is matched by its best exchange and its nearest turn as well as whole, so that one remark in a
long chat can be found.
"""

from collections.abc import Iterable

import numpy as np

from memtrial.memory.search import terms
from memtrial.models.embeddings import unit_length
from memtrial.systems.builtin.embedding_store import EmbeddingStore, VectorIndex
from memtrial.systems.builtin.keyword_index import KeywordIndex, Scores, best_first
from memtrial.systems.builtin.store import reference_point, words_of
from memtrial.systems.protocol import Item, SessionData, TurnData

_EXCHANGE_WEIGHT = 0.5
_COSINE_WEIGHT = 2.0
_RECENCY_BONUS = 0.5
_HALF_LIFE_IN_SESSIONS = 20
# A session that goes over old ground is less likely to be where a fact was settled.
_REPETITION_PENALTY = 0.5
# An assistant's long replies would more than triple the time to embed, for almost no gain.
_LONGEST_REPLY_EMBEDDED = 500


class Hybrid(EmbeddingStore):
    async def reset(self, user: str) -> None:
        await super().reset(user)
        self._whole, self._exchanges = KeywordIndex(), KeywordIndex()
        self._session_of_exchange: list[int] = []
        self._turns, self._topics = VectorIndex(), VectorIndex()
        self._novelty: list[float] = []

    async def add(self, user: str, session: SessionData) -> None:
        place, turns = len(self.sessions), session["turns"]
        repetition = 0.0
        if texts := _worth_embedding(turns):
            vectors = await self.embedder.embed(texts)
            for vector in vectors:
                self._turns.add(place, vector)
            topic = unit_length(vectors.mean(axis=0))
            repetition = self._topics.similarities(topic, place).max(initial=0.0)
            self._topics.add(place, topic)
        self._novelty.append(1 - _REPETITION_PENALTY * repetition)
        self._whole.add(terms(words_of(turns)))
        for start in range(0, len(turns), 2):
            self._exchanges.add(terms(words_of(turns[start : start + 2])))
            self._session_of_exchange.append(place)
        await super().add(user, session)

    async def search(self, user: str, query: str, time: str, context: list[TurnData], k: int) -> list[Item]:
        count, asked = len(self.sessions), terms(query)
        topic = unit_length((await self.embedder.embed([*_worth_embedding(context), query])).mean(axis=0))
        best_exchange = np.zeros(count)
        np.maximum.at(best_exchange, self._session_of_exchange, self._exchanges.scores(asked))
        relevance = (
            _shares(self._whole.scores(asked))
            + _EXCHANGE_WEIGHT * _shares(best_exchange)
            + _shares(self._whole.scores(terms(words_of(context))))
            + _COSINE_WEIGHT * self._turns.similarities(topic, count)
        )
        recency = 1 + _RECENCY_BONUS * 0.5 ** (np.arange(count, 0, -1) / _HALF_LIFE_IN_SESSIONS)
        return [self.sessions[place] for place in best_first(relevance * recency * self._novelty, k)]


def _shares(scores: Scores) -> Scores:
    """Of the best score, since BM25's own scale grows with the length of the text."""
    return scores / (scores.max(initial=0.0) or 1.0)


def _worth_embedding(turns: Iterable[TurnData]) -> list[str]:
    return [
        turn["text"]
        for turn in turns
        if turn["text"].strip() and (turn["role"] == "user" or len(turn["text"]) <= _LONGEST_REPLY_EMBEDDED)
    ]


SYSTEM = reference_point(Hybrid, "Keywords, embeddings, the session so far and recency", embeds=True)
