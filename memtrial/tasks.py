"""Runs coroutines for callers who see neither an event loop nor an exception group."""

import asyncio
import threading
from collections.abc import Callable, Coroutine, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from memtrial.signals import cancelling_with, stopping_as_on_ctrl_c

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")


def run_to_end(work: Coroutine[Any, Any, _Result]) -> _Result:
    """Like `asyncio.run`, but it also works where a loop is running already, as in a notebook."""
    if not _in_event_loop():
        with stopping_as_on_ctrl_c(then_die=True):
            return asyncio.run(_with_wrapped_result(work))()
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


async def map_bounded(
    work: Callable[[_Job], Coroutine[Any, Any, _Result]], jobs: Iterable[_Job], at_once: int
) -> list[_Result]:
    """Run `work` on `at_once` jobs at a time, and return the results in order. A failure stops the rest.

    A job is taken from `jobs` only when it can start.
    """
    numbered = enumerate(jobs)
    results: dict[int, _Result] = {}

    async def worker(may_start: int) -> None:
        """A worker that finds a job starts the next one, so a high limit costs nothing when jobs are few."""
        for number, job in numbered:
            if may_start:
                group.create_task(worker(may_start - 1))  # noqa: F821 (deleted only once all have ended)
                may_start = 0
            results[number] = await work(job)

    try:
        async with asyncio.TaskGroup() as group:
            group.create_task(worker(at_once - 1))
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from failures.exceptions[0].__cause__
    del worker  # It refers to itself, and would keep the jobs in memory until the next garbage collection.
    return [results[number] for number in sorted(results)]


async def together(
    first: Coroutine[Any, Any, _Job], second: Coroutine[Any, Any, _Result]
) -> tuple[_Job, _Result]:
    """Run both at once, and return both results. A failure of one stops the other."""

    async def finish(work: Coroutine[Any, Any, Any]) -> Any:
        return await work

    one, other = await map_bounded(finish, (first, second), 2)
    return one, other


async def _with_wrapped_result(work: Coroutine[Any, Any, _Result]) -> Callable[[], _Result]:
    """Wrap the result, since `asyncio.run` takes its `repr` when it restores the handler of Ctrl-C."""
    result = await _cancelled_by_signals(work)
    return lambda: result


async def _cancelled_by_signals(work: Coroutine[Any, Any, _Result]) -> _Result:
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    if task is None or threading.current_thread() is not threading.main_thread():
        return await work
    signalled = False

    def cancel() -> None:
        nonlocal signalled
        signalled = True
        loop.call_soon_threadsafe(task.cancel)

    with cancelling_with(cancel):
        try:
            return await work
        finally:
            if signalled:
                raise KeyboardInterrupt from None


def _in_event_loop() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True
