"""Runs a system as an object in this process, on the event loop."""

import inspect
import warnings
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext

from memtrial.errors import MemtrialError
from memtrial.models.failures import TooLargeError
from memtrial.systems.definition import OptionsT
from memtrial.systems.protocol import CallFailed, Message
from memtrial.systems.replies import excerpt
from memtrial.systems.spec import Connection, SystemEnv, SystemSpec
from memtrial.systems.transports.class_host import Dispatcher, describe


class _Object:
    noise = 0

    def __init__(self, make: Callable[[], object]) -> None:
        self._make = make
        self._methods: Dispatcher | None = None

    async def call(self, request: Message) -> object:
        try:
            methods = self._methods = self._methods or Dispatcher(self._make())
            return methods.with_offers(request, await _awaited(methods.invoke(request)))
        except TooLargeError as error:
            # The system is to blame for the size of its prompts, and the other systems can finish.
            raise CallFailed(excerpt(str(error))) from error
        except MemtrialError:
            # Our own failure, such as a provider's outage, must not lower the system's score.
            raise
        except (Exception, SystemExit) as error:
            raise CallFailed(excerpt(describe(error))) from error

    async def close(self) -> None:
        try:
            if self._methods and (close := getattr(self._methods.system, "close", None)):
                await _awaited(close())
        except Exception as error:  # noqa: BLE001 - its searches are done, and must not be lost to this
            warnings.warn(f"the system's close() failed: {excerpt(describe(error))}", stacklevel=1)


async def _awaited(result: object) -> object:
    return await result if inspect.isawaitable(result) else result


@asynccontextmanager
async def _open_object(make: Callable[[], object]) -> AsyncIterator[Connection]:
    connection = _Object(make)
    try:
        yield connection
    finally:
        await connection.close()


def in_process(name: str, make: Callable[[], object]) -> SystemSpec:
    """A system from a class that another process could not import, such as one in a notebook.

    Its errors are counted as usual. But its prints are not diverted, and a call that blocks
    cannot be timed out.
    """
    return SystemSpec(name, lambda env: _open_object(make))


def instance_system(name: str, system: object) -> SystemSpec:
    """A system from the caller's own object, which serves every timeline in turn and is never closed."""
    return SystemSpec(name, lambda env: nullcontext(_Object(lambda: system)), single=True)


def open_here(
    system_class: Callable[[SystemEnv, OptionsT], object],
) -> Callable[[SystemEnv, OptionsT], AbstractAsyncContextManager[Connection]]:
    """The `open` of a class of ours. It runs on the event loop, with no timeout."""
    return lambda env, options: _open_object(lambda: system_class(env, options))
