"""The baseline systems that return whole sessions, from `none` to `oracle`."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from inspect import getdoc
from math import log2
from typing import Any, NamedTuple

import numpy as np

from memtrial.judges.retrieval import worth_ranking_next
from memtrial.models.embeddings import Vectors, unit_length
from memtrial.systems.builtin.indexes import KeywordIndex, Scores, VectorStore, best_first, relative_to_best
from memtrial.systems.definition import Definition, Options
from memtrial.systems.protocol import GoldData, Item, SessionData, TurnData, spoken_turns, turn_line
from memtrial.systems.spec import SystemEnv
from memtrial.systems.transports.in_process import open_here
from memtrial.text.search import terms


def words_of(turns: Iterable[TurnData]) -> str:
    return "\n".join(turn["text"] for turn in turns)


class SessionStore:
    """The base of a system that keeps one item for each session, oldest first. Each user gets an instance."""

    def __init__(self, env: SystemEnv) -> None:
        self.sessions: list[Item] = []
        self._by_id: dict[str, Item] = {}

    async def reset(self, user: str) -> None:
        self.sessions, self._by_id = [], {}

    async def add(self, user: str, session: SessionData) -> None:
        self.sessions.append(Item("\n".join(map(turn_line, session["turns"])), (session["id"],)))
        self._by_id[session["id"]] = self.sessions[-1]

    async def list_stored(self, user: str, among: Iterable[str]) -> list[Item]:
        return [self._by_id[each] for each in among if each in self._by_id]


def reference_point(
    system_class: Callable[[SystemEnv], object], description: str, **traits: Any
) -> Definition[Options]:
    """The definition of a baseline. It has no options, so that its name always means the same system."""
    start = open_here(lambda env, options: system_class(env))
    return Definition(description=description, kind="reference point", options=Options, open=start, **traits)


class NoMemory(SessionStore):
    """No memory: what the answering model scores from the session so far alone."""

    async def add(self, user: str, session: SessionData) -> None:
        """It keeps nothing."""

    async def search(self, user: str, query: str, time: str, context: list[TurnData], k: int) -> list[Item]:
        return []


NONE = reference_point(NoMemory, "Remembers nothing: the floor")


class Recent(SessionStore):
    """The latest sessions, newest first, whatever the query."""

    async def search(self, user: str, query: str, time: str, context: list[TurnData], k: int) -> list[Item]:
        return self.sessions[::-1][:k]


RECENT = reference_point(Recent, "The latest sessions, whatever the query")


class FullContext(SessionStore):
    """The whole history, oldest first. That is an order for reading, and not a ranking."""

    async def search(self, user: str, query: str, time: str, context: list[TurnData], k: int) -> list[Item]:
        return self.sessions


FULL_CONTEXT = reference_point(
    FullContext, "The whole history, uncapped", ranks_sessions=False, uncapped=True
)


class Bm25(SessionStore):
    """Plain keyword search: one document a session, ranked on the query's text alone."""

    async def reset(self, user: str) -> None:
        await super().reset(user)
        self._index = KeywordIndex()

    async def add(self, user: str, session: SessionData) -> None:
        await super().add(user, session)
        self._index.add(terms(words_of(session["turns"])))

    async def search(self, user: str, query: str, time: str, context: list[TurnData], k: int) -> list[Item]:
        scores = self._index.scores(terms(query))
        return [self.sessions[index] for index in best_first(scores, min(k, int(np.count_nonzero(scores))))]


BM25 = reference_point(Bm25, "Keyword search over whole sessions")


class _TurnStore(SessionStore):
    """The base of a system that keeps a vector for each turn, and scores sessions by their turns."""

    def __init__(self, env: SystemEnv) -> None:
        super().__init__(env)
        self.embedder = env.open_embedder()

    async def reset(self, user: str) -> None:
        await super().reset(user)
        self._turns = VectorStore[int](self.embedder)
        self._session_of_turn: list[int] = []

    def close(self) -> None:
        self.embedder.close()

    def _add_turns(self, vectors: Vectors) -> None:
        """Store the turn vectors of the session that is being added."""
        for vector in vectors:
            self._turns.put_vector(len(self._turns), vector)
            self._session_of_turn.append(len(self.sessions))

    def _nearest_turns(self, vector: Vectors) -> Scores:
        return self._best_by_session(self._session_of_turn, self._turns.cosines(vector))

    def _best_by_session(self, owners: Sequence[int], scores: Scores) -> Scores:
        """The highest score in each session. `owners` has the session index of each score."""
        best = np.zeros(len(self.sessions))
        np.maximum.at(best, np.asarray(owners, dtype=np.intp), scores)
        return best


class Dense(_TurnStore):
    """One vector a turn, and each session ranked by its turn nearest the query."""

    async def add(self, user: str, session: SessionData) -> None:
        texts = [turn["text"] for turn in spoken_turns(session)]
        self._add_turns(await self.embedder.embed(texts))
        await super().add(user, session)

    async def search(self, user: str, query: str, time: str, context: list[TurnData], k: int) -> list[Item]:
        [vector] = await self.embedder.embed([query])
        scores = self._nearest_turns(vector)
        return [self.sessions[index] for index in best_first(scores, k)]


DENSE = reference_point(Dense, "Embedding search over turns, ranking their sessions", embeds=True)


_EXCHANGE_WEIGHT = 0.5
_COSINE_WEIGHT = 2.0
_RECENCY_BONUS = 0.5
_HALF_LIFE_IN_SESSIONS = 20
# A session that repeats earlier ones is less likely to be where a fact was decided.
_REPETITION_PENALTY = 0.5
# An assistant's long replies would more than triple the time to embed, for almost no gain.
_LONGEST_REPLY_EMBEDDED = 500


class Hybrid(_TurnStore):
    """Keywords and embeddings together, favouring sessions that are recent and that said something new.

    (session keywords + 0.5 * exchange keywords + context keywords + 2 * cosine) * recency * novelty

    A session is matched by its best exchange and its nearest turn as well as whole, so that one remark in a
    long chat can be found. The weights were chosen on two RealMem personas, LoCoMo's conv-26 and conv-30,
    and BEAM's chat 1.
    """

    async def reset(self, user: str) -> None:
        await super().reset(user)
        self._whole, self._exchanges = KeywordIndex(), KeywordIndex()
        self._session_of_exchange: list[int] = []
        self._topics = VectorStore[int](self.embedder)
        self._novelty: list[float] = []

    async def add(self, user: str, session: SessionData) -> None:
        index, turns = len(self.sessions), session["turns"]
        repetition = 0.0
        if texts := _worth_embedding(turns):
            vectors = await self.embedder.embed(texts)
            self._add_turns(vectors)
            topic = unit_length(vectors.mean(axis=0))
            repetition = self._topics.cosines(topic).max(initial=0.0)
            self._topics.put_vector(index, topic)
        self._novelty.append(1 - _REPETITION_PENALTY * repetition)
        self._whole.add(terms(words_of(turns)))
        for start in range(0, len(turns), 2):
            self._exchanges.add(terms(words_of(turns[start : start + 2])))
            self._session_of_exchange.append(index)
        await super().add(user, session)

    async def search(self, user: str, query: str, time: str, context: list[TurnData], k: int) -> list[Item]:
        count, asked = len(self.sessions), terms(query)
        topic = unit_length((await self.embedder.embed([*_worth_embedding(context), query])).mean(axis=0))
        best_exchange = self._best_by_session(self._session_of_exchange, self._exchanges.scores(asked))
        relevance = (
            relative_to_best(self._whole.scores(asked))
            + _EXCHANGE_WEIGHT * relative_to_best(best_exchange)
            + relative_to_best(self._whole.scores(terms(words_of(context))))
            + _COSINE_WEIGHT * self._nearest_turns(topic)
        )
        recency = 1 + _RECENCY_BONUS * 0.5 ** (np.arange(count, 0, -1) / _HALF_LIFE_IN_SESSIONS)
        return [self.sessions[index] for index in best_first(relevance * recency * self._novelty, k)]


def _worth_embedding(turns: Iterable[TurnData]) -> list[str]:
    return [
        turn["text"]
        for turn in turns
        if turn["text"].strip() and (turn["role"] == "user" or len(turn["text"]) <= _LONGEST_REPLY_EMBEDDED)
    ]


HYBRID = reference_point(
    Hybrid, "Keywords, embeddings, the session so far and recency", notes=getdoc(Hybrid), embeds=True
)


_Points = frozenset[int]


class Oracle(SessionStore):
    """Given the gold, it returns the sessions that state it, as their quotes and the gold's own text."""

    async def search(
        self, user: str, query: str, time: str, context: list[TurnData], k: int, gold: list[GoldData]
    ) -> list[Item]:
        items = []
        left = gold
        quotes: dict[str, dict[str, None]] = {}
        for session, words in (quote for point in gold for quote in point["quotes"]):
            quotes.setdefault(session, {})[words] = None
        for session in _best_order(self._newest_session_by_points(gold)):
            stated = [point for point in left if session in point["sessions"]]
            left = [point for point in left if session not in point["sessions"]]
            text = "\n".join(filter(None, (*quotes.pop(session, ()), _wording(stated))))
            items.append(Item(text or self._by_id[session].text, (session,)))
        items += (Item("\n".join(words), (session,)) for session, words in quotes.items())
        # Imported gold can lie in no earlier session. The answering model still needs it.
        unlinked = _wording(left)
        return [*items, Item(unlinked)] if unlinked else items

    def _newest_session_by_points(self, gold: list[GoldData]) -> dict[_Points, str]:
        """For each set of gold points that some session states, the newest such session."""
        stating = {session for point in gold for session in point["sessions"]}
        return {
            frozenset(index for index, point in enumerate(gold) if session in point["sessions"]): session
            for session in (item.sessions[0] for item in self.sessions)
            if session in stating
        }


def _wording(points: Sequence[GoldData]) -> str:
    lines = []
    for point in points:
        text, value = point["text"], point["value"]
        lines.append(f"{text} ({value})" if value and value.casefold() not in text.casefold() else text)
    return "\n".join(dict.fromkeys(line for line in lines if line.strip()))


class _Ranking(NamedTuple):
    earned: float
    sessions: tuple[str, ...]


def _best_order(sessions: dict[_Points, str]) -> tuple[str, ...]:
    """The order with the highest DCG. Taking the session with the most gold first is not always best."""

    @cache
    def best_from(rank: int, covered: _Points) -> _Ranking:
        rankings = []
        uncovered = {stated - covered: name for stated, name in sessions.items()}
        for points in worth_ranking_next(uncovered):
            rest = best_from(rank + 1, covered | points)
            rankings.append(
                _Ranking(len(points) / log2(1 + rank) + rest.earned, (uncovered[points], *rest.sessions))
            )
        return max(
            rankings, key=lambda ranking: (ranking.earned, -len(ranking.sessions)), default=_Ranking(0.0, ())
        )

    return best_from(1, frozenset()).sessions


ORACLE = reference_point(Oracle, "Given the gold labels: the upper bound", sees_gold=True)
