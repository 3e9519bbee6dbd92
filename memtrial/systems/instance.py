"""A running system, with a time limit on each call. Replays, conversations and checks all call through it."""

import asyncio
from contextlib import AsyncExitStack
from time import perf_counter

from memtrial.systems.protocol import Message, SystemLost
from memtrial.systems.spec import Connection, SystemEnv, SystemSpec


class TimedOut(SystemLost):
    """The system did not reply within its time limit."""


class Instance:
    """One instance of a system. It can be started again after `aclose`."""

    def __init__(self, spec: SystemSpec, env: SystemEnv) -> None:
        self._spec, self._env = spec, env
        self._running = AsyncExitStack()
        self._connection: Connection | None = None
        self.noise = 0
        """How many lines it has printed that were not replies, over all its starts."""

    @property
    def is_running(self) -> bool:
        return self._connection is not None

    async def start(self) -> None:
        self._connection = await self._running.enter_async_context(self._spec.open(self._env))

    async def aclose(self) -> None:
        self._connection = None
        await self._running.aclose()

    async def call(self, request: Message, counted_as: str | None = None) -> tuple[object, float]:
        """Returns the unchecked reply and the seconds that it took, or raises `CallFailed`.

        `counted_as` names the operation whose time limit and cost stage apply, if not the request's own.
        """
        connection, op = self._connection, counted_as or request["op"]
        assert connection is not None
        await asyncio.sleep(0)  # Most built-ins never wait, and would starve the other systems.
        limit = self._spec.seconds_for(op, self._env.timeout)
        started = perf_counter()
        try:
            async with self._env.stopwatch.running(op, limit):
                return await connection.call(request), perf_counter() - started
        except TimeoutError:
            printed = ", though it printed lines that are not JSON objects" if connection.noise else ""
            raise TimedOut(f"timed out with no reply in {limit:g} s{printed}") from None
        finally:
            self.noise += connection.noise
            connection.noise = 0
