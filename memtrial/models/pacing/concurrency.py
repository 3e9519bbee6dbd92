"""The limit on tries in flight. It halves when the server says 429, and grows back as tries succeed."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from memtrial.models.failures import RateLimited


class Slots:
    def __init__(self, most: int) -> None:
        self._most = most
        self._allowed = float(most)
        self._in_flight = 0
        self._halvings = 0
        self._queue = asyncio.Lock()
        self._freed = asyncio.Event()

    @asynccontextmanager
    async def hold(self) -> AsyncIterator[None]:
        async with self._queue:
            while self._in_flight >= int(self._allowed):
                self._freed.clear()
                await self._freed.wait()
            self._in_flight += 1
        halvings = self._halvings
        try:
            yield
        except RateLimited:
            # Tries that were sent together are turned away together, and count as one sign.
            if halvings == self._halvings:
                self._halvings += 1
                self._allowed = max(1, self._allowed / 2)
            raise
        else:
            # One more slot for each full round of successes.
            self._allowed = min(self._most, self._allowed + 1 / self._allowed)
        finally:
            self._in_flight -= 1
            self._freed.set()
