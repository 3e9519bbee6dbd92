"""Runs a job on Dask, as one shard for each worker. Shards share only the run's folder.

Dask gives the shard of a lost worker to another, which replays its journals and goes on.
"""

import asyncio
import logging
import signal
import time
import uuid
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from memtrial import __version__
from memtrial.errors import InputError, MemtrialError, Notify
from memtrial.files.secrets import public_name
from memtrial.models.failures import CostLimitError
from memtrial.models.journal import spent_in
from memtrial.models.keys import URL_VARIABLES, Provider, is_moved
from memtrial.models.limits import Limits
from memtrial.models.settings import RoleSettings
from memtrial.prompts import prompt_hashes

if TYPE_CHECKING:
    from distributed import Future

# A limit must be above 0. This one lets a shard replay its journals, and make no call.
_NO_DOLLARS = Decimal("1e-12")

Result = TypeVar("Result", covariant=True)

LOCAL = "local"

_CONNECT_SECONDS = 10

_MARKER = ".memtrial-cluster"

_SECONDS_WITHOUT_WORKERS, _SECONDS_TO_STOP = 60, 5

_POLL_SECONDS = 0.25


@dataclass(frozen=True)
class Share:
    """The concurrency and limits of a run, or the part of them that one shard gets."""

    concurrency: int
    limits: Limits
    spent_elsewhere: Decimal = Decimal(0)
    """Dollars that count against the cost limit, and are in no shard's journals."""


class Shard(Protocol[Result]):
    """A part of a job. It is pickled, so it must hold no key."""

    @property
    def journals(self) -> Sequence[Path]:
        """The journals that only this shard writes."""

    async def run(self, share: Share, advance: Callable[[], None], notify: Notify) -> Result: ...


def spent_by(shard: Shard[object]) -> Decimal:
    return spent_in(shard.journals).dollars


def share_out(whole: Share, shards: Sequence[Shard[object]], pending: Sequence[int]) -> dict[int, Share]:
    """Divide the run's concurrency and limits among the `pending` shards.

    A shard's cost limit includes what it has spent, so it holds even if another worker takes over.
    """
    limits, parts = whole.limits, len(pending)
    paced = Limits(
        requests_per_minute=limits.requests_per_minute and limits.requests_per_minute / parts,
        tokens_per_minute=limits.tokens_per_minute and limits.tokens_per_minute / parts,
    )
    max_costs: dict[int, float] = {}
    if limits.max_cost:
        spent = [spent_by(shard) for shard in shards]
        spare = max(Decimal(str(limits.max_cost)) - sum(spent, whole.spent_elsewhere), _NO_DOLLARS)
        max_costs = {number: float(spent[number] + spare / parts) for number in pending}
    return {
        number: Share(
            len(range(place, whole.concurrency, parts)) or 1, replace(paced, max_cost=max_costs.get(number))
        )
        for place, number in enumerate(pending)
    }


def check_cluster(address: str, base_url: str | None, roles: Mapping[str, RoleSettings]) -> None:
    """Raise `InputError` unless the extra is there, and no credential would pass through a scheduler."""
    if not find_spec("distributed"):
        raise InputError('--cluster needs an extra. In your clone of memtrial, run: pip install ".[cluster]"')
    if address != LOCAL and not address.rpartition(":")[2].isdecimal():
        raise InputError(f"--cluster must be {LOCAL}, or a scheduler's address such as tcp://HOST:8786")
    if base_url and may_hold_credential(base_url):
        raise InputError(
            "--base-url may hold a credential, which --cluster will not send to the scheduler: "
            "set OPENAI_BASE_URL or GOOGLE_GEMINI_BASE_URL for the workers instead"
        )
    for role, own in roles.items():
        if own.base_url and may_hold_credential(own.base_url):
            raise InputError(
                f"the {role} role's address may hold a credential, which --cluster will not send to the "
                "scheduler: name the key in its key_variable, and set that for the workers"
            )


def may_hold_credential(url: str) -> bool:
    return "@" in url or "?" in url or public_name(url) != url


@contextmanager
def _connected(address: str, most_workers: int) -> Iterator[Any]:
    from dask.system import CPU_COUNT
    from distributed import Client, LocalCluster
    from distributed.utils import silence_logging_cmgr

    with ExitStack() as stack:
        # Dask logs tracebacks for failures that are reported here in one line.
        stack.enter_context(silence_logging_cmgr(logging.CRITICAL))
        target: Any = address
        if address == LOCAL:
            target = stack.enter_context(
                LocalCluster(
                    n_workers=min(CPU_COUNT, most_workers),
                    threads_per_worker=1,
                    memory_limit=0,
                    host="127.0.0.1",
                    dashboard_address=None,
                    # Even with no dashboard, the scheduler would serve HTTP on every interface.
                    scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
                    silence_logs=logging.CRITICAL,
                )
            )
        try:
            client = Client(target, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, RuntimeError) as error:
            raise MemtrialError(f"cannot reach a Dask scheduler at {address} ({error})") from None
        stack.enter_context(client)
        if address == LOCAL:
            client.run(_leave_ctrl_c_to_the_command)
        yield client


def _leave_ctrl_c_to_the_command() -> None:
    """Ignore the terminal's signals on a local worker, which would otherwise die with its journals open."""
    for name in ("SIGINT", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: None)


@dataclass(frozen=True)
class Marker:
    """A file that a command keeps in the run's folder for as long as its workers should go on.

    A worker uses it to check that it sees the same folder, and has the same prompts, as the command.
    """

    path: Path
    run_id: str
    versions: object
    moved: Collection[Provider]
    """The providers that the command calls at another server. A worker must do the same."""

    def check(self) -> None:
        if self.versions != _versions():
            raise InputError(
                "memtrial or its prompts differ from the client's: "
                f"install the same build of {__version__} on both"
            )
        for provider in self.moved:
            if not is_moved(provider):
                raise InputError(
                    f"{URL_VARIABLES[provider]} is set for the command: set it for the workers too"
                )
        with suppress(OSError):
            if self.path.read_text(encoding="utf-8") == self.run_id:
                return
        raise InputError(
            f"{self.path.parent} is not shared with the client: mount it at the same path on both"
        )


def _versions() -> object:
    return __version__, prompt_hashes("generation"), prompt_hashes("scoring")


@contextmanager
def run_marker(folder: Path, moved: Collection[Provider] = ()) -> Iterator[Marker]:
    marker = Marker(folder.resolve() / _MARKER, uuid.uuid4().hex, _versions(), moved)
    marker.path.write_text(marker.run_id, encoding="utf-8")
    try:
        yield marker
    finally:
        marker.path.unlink(missing_ok=True)


def run_on_cluster(
    address: str,
    folder: Path,
    split: Callable[[int], Sequence[Shard[Result]]],
    whole: Share,
    *,
    most_shards: int,
    moved: Collection[Provider],
    notify: Notify,
    on_progress: Callable[[int], None] = lambda advances: None,
) -> list[Result]:
    """The results of `split(number of shards)`, in order. `on_progress` gets the sum of their advances."""
    with _connected(address, most_shards) as client, run_marker(folder, moved) as marker:
        run: _Run[Result] = _Run(client, marker, on_progress, notify)
        workers = run.workers()[:most_shards]
        notify(f"Running on {len(workers)} worker{'s' * (len(workers) > 1)} of the cluster.")
        return run.finish(split(len(workers)), whole)


class _Run(Generic[Result]):
    """The command's side: hands out the shards, and gathers their progress and results."""

    def __init__(
        self, client: Any, marker: Marker, on_progress: Callable[[int], None], notify: Notify
    ) -> None:
        self._client = client
        self._marker = marker
        self._on_progress = on_progress
        self._notify = notify
        self._advances: dict[int, int] = {}
        client.subscribe_topic(marker.run_id, self._on_event)

    def workers(self) -> list[str]:
        """The workers' addresses. If there are none it waits for one, which may be starting."""
        deadline = time.monotonic() + _SECONDS_WITHOUT_WORKERS
        if not self._present():
            self._notify("The cluster has no workers. Waiting for one.")
        while not (workers := self._present()):
            if time.monotonic() > deadline:
                raise MemtrialError(
                    f"the cluster had no workers for {_SECONDS_WITHOUT_WORKERS} s: start one and try again"
                )
            time.sleep(_POLL_SECONDS)
        return workers

    def _present(self) -> list[str]:
        with suppress(OSError, CancelledError):
            if self._client.status == "running":
                return sorted(self._client.nthreads())
        raise MemtrialError("the cluster's scheduler was lost: start it again, and run the same command")

    def finish(self, shards: Sequence[Shard[Result]], whole: Share) -> list[Result]:
        """Run every shard.

        One that uses up its part of the cost limit runs again with what the others left.
        """
        results: dict[int, Result] = {}
        while pending := [number for number in range(len(shards)) if number not in results]:
            finished = self._round(shards, share_out(whole, shards, pending))
            if not finished:
                assert whole.limits.max_cost
                raise CostLimitError.at(
                    sum(map(spent_by, shards), whole.spent_elsewhere), whole.limits.max_cost
                )
            results |= finished
        self._on_progress(sum(self._advances.values()))
        return [results[number] for number in sorted(results)]

    def _round(self, shards: Sequence[Shard[Result]], shares: dict[int, Share]) -> dict[int, Result]:
        workers = self.workers()
        running = {
            number: self._client.submit(
                _Task(number, shards[number], share, self._marker).run,
                key=f"memtrial-{uuid.uuid4().hex}",
                workers=[workers[number % len(workers)]],
                allow_other_workers=True,
            )
            for number, share in shares.items()
        }
        finished = {}
        try:
            while running:
                self.workers()
                time.sleep(_POLL_SECONDS)
                self._on_progress(sum(self._advances.values()))
                for number in [number for number, future in running.items() if future.done()]:
                    with suppress(CostLimitError):
                        finished[number], self._advances[number] = _result_of(running.pop(number))
        finally:
            if running:
                self._cancel(list(running.values()))
        return finished

    def _cancel(self, futures: Sequence["Future[Any]"]) -> None:
        """Stop the workers by deleting the marker, and give them a moment to close their journals."""
        self._marker.path.unlink(missing_ok=True)
        deadline = time.monotonic() + _SECONDS_TO_STOP
        while time.monotonic() < deadline and not all(future.done() for future in futures):
            time.sleep(_POLL_SECONDS)

    def _on_event(self, event: tuple[float, dict[str, Any]]) -> None:
        _, news = event
        if "notice" in news:
            self._notify(news["notice"])
        else:
            self._advances[news["shard"]] = max(news["advances"], self._advances.get(news["shard"], 0))


def _result_of(future: "Future[Any]") -> Any:
    from distributed import KilledWorker

    try:
        outcome = future.result()
    except (CancelledError, KilledWorker, ImportError) as error:
        raise MemtrialError(f"the cluster failed ({' '.join(str(error).split())})") from None
    if isinstance(outcome, MemtrialError):
        raise outcome
    return outcome


@dataclass
class _Task:
    """The worker's side: runs one shard, and stops when its command has gone."""

    number: int
    shard: Shard[object]
    share: Share
    marker: Marker
    advances: int = 0

    def run(self) -> tuple[object, int] | MemtrialError:
        """Return a failure as a new error, since a raised one would carry all that it is chained to."""
        from distributed import get_worker, secede

        worker = get_worker()
        # Frees the worker's thread, so that it can take over a lost worker's shard at once.
        secede()
        try:
            self.marker.check()
            return asyncio.run(self._watched(worker, worker.get_current_task())), self.advances
        except (MemtrialError, OSError) as error:
            kind = type(error) if isinstance(error, MemtrialError) else MemtrialError
            return kind(f"on the worker {worker.address}: {error}")

    async def _watched(self, worker: Any, key: object) -> object:
        """Run the shard, and cancel it if its command goes.

        Dask cannot stop a task, which would go on paying.
        """

        def tell(**news: object) -> None:
            worker.log_event(self.marker.run_id, news)

        def advance() -> None:
            self.advances += 1

        work = asyncio.ensure_future(self.shard.run(self.share, advance, lambda line: tell(notice=line)))
        while not work.done():
            task = worker.state.tasks.get(key)
            is_wanted = task and task.state in ("executing", "long-running")
            if not (is_wanted and self.marker.path.exists()):
                work.cancel()
                await asyncio.wait([work])
                raise MemtrialError("the command has gone")
            tell(shard=self.number, advances=self.advances)
            await asyncio.wait([work], timeout=_POLL_SECONDS)
        return work.result()
