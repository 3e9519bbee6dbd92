"""No memory: what the answering model scores from the session so far alone."""

from memtrial.systems.builtin.store import SessionStore, reference_point
from memtrial.systems.protocol import Item, SessionData, TurnData


class NoMemory(SessionStore):
    async def add(self, user: str, session: SessionData) -> None:
        """It keeps nothing."""

    async def search(self, user: str, query: str, time: str, context: list[TurnData], k: int) -> list[Item]:
        return []


SYSTEM = reference_point(NoMemory, "Remembers nothing: the floor")
