"""What the built-ins that return whole sessions have in common."""

from collections.abc import Callable, Iterable
from typing import Any

from memtrial.systems.definition import Definition, Options, in_house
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
