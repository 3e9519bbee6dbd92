"""The reference points that return whole sessions: `none`, `recent`, `full-context`, `bm25`."""

from collections.abc import Callable, Iterable
from typing import Any

from memtrial.memory.search import terms
from memtrial.systems.builtin.keyword_index import KeywordIndex, best_first
from memtrial.systems.catalogue import Definition, Options, in_house
from memtrial.systems.protocol import Item, SessionData, TurnData
from memtrial.systems.spec import SystemEnv


def words_of(turns: Iterable[TurnData]) -> str:
    return "\n".join(turn["text"] for turn in turns)


def _transcript(turns: Iterable[TurnData]) -> str:
    return "\n".join(f"{turn['role']}: {turn['text']}" for turn in turns)


class SessionStore:
    """Keeps one item a session, oldest first. A replay gives each user an instance of their own."""

    def __init__(self, env: SystemEnv) -> None:
        self.sessions: list[Item] = []
        self._by_id: dict[str, Item] = {}

    async def reset(self, user: str) -> None:
        self.sessions, self._by_id = [], {}

    async def add(self, user: str, session: SessionData) -> None:
        self.sessions.append(Item(_transcript(session["turns"]), (session["id"],)))
        self._by_id[session["id"]] = self.sessions[-1]

    async def list_stored(self, user: str, among: Iterable[str]) -> list[Item]:
        return [self._by_id[each] for each in among if each in self._by_id]


def reference_point(
    system_class: Callable[[SystemEnv], object], description: str, **traits: Any
) -> Definition[Options]:
    """They have no options, so that each name always means the same."""
    start = in_house(lambda env, options: system_class(env))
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
    """The whole history, oldest first. That is an order to read in, and no ranking."""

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
        return [self.sessions[place] for place in best_first(scores, k) if scores[place] > 0]


BM25 = reference_point(Bm25, "Keyword search over whole sessions")
