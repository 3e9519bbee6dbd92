"""Replays a timeline to a system whose store outlives our process, and resumes where an earlier run stopped.

Besides the protocol's operations, such a system has these, in which `store` is a name that we choose:

    {"op": "reset", "user", "store"}                        -> {}, with a new store that `close` leaves alone
    {"op": "resume", "user", "store", "held", "unfinished"} -> {"resumed": whether it can go on with it}
    {"op": "discard", "user", "store"}                      -> {}, also if there is no such store

`held` is the number of sessions that the store should hold, without blank ones. `unfinished` is the id of the
next session, if its add was begun: the system removes what it has of that one. A reply to `resume` makes the
same offers as one to `reset`.
"""

from contextlib import aclosing
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from uuid import uuid4

from pydantic import TypeAdapter, ValidationError

from memtrial.errors import InputError
from memtrial.files.writing import atomic_write
from memtrial.records import Case, Timeline
from memtrial.systems.protocol import CallFailed, offers, spoken_turns
from memtrial.systems.replay import Replay, Retrieval
from memtrial.systems.replies import TimedReply, read_acknowledgement
from memtrial.systems.requests import opaque_id
from memtrial.systems.spec import SystemEnv, SystemSpec


@dataclass
class Store:
    """One of the system's stores, and how far it has been filled."""

    # Random, so that no other run or persona has it, and deleting it can harm nobody else.
    name: str = field(default_factory=lambda: uuid4().hex)
    whole: int = 0
    """How many of the timeline's first sessions it holds whole."""
    begun: int = 0
    """How many sessions it may hold at least a part of."""

    def can_serve(self, after: int) -> bool:
        """Whether it suits a case after that many sessions. Part of a later one would leak the future."""
        return self.whole > 0 and self.begun <= after


@dataclass
class Progress:
    """How far the store has been filled, and what the system replied on the way.

    Such a system pays for its model calls where our journal cannot see them, so this stands in for it.
    """

    history: str
    """A digest of the timeline's sessions."""
    store: Store | None = None
    """None before the first start, and once it has been deleted."""
    adds: dict[int, TimedReply] = field(default_factory=dict)
    """The replies to adds, by the session's index in the timeline."""
    searches: dict[str, TimedReply] = field(default_factory=dict)
    """The replies to searches, by a digest of the request and of how many sessions came before it."""


def _read_progress(path: Path, history: str) -> Progress:
    """If the saved progress is for other sessions, only the store's name is kept, to delete the store."""
    if not path.exists():
        return Progress(history)
    saved = _read(path)
    if saved.history == history:
        return saved
    return Progress(history, Store(saved.store.name) if saved.store else None)


def drop_finished_progress(folder: Path) -> None:
    """Deletes the progress files whose stores are gone. Any other is the only record of its store's name."""
    for path in folder.glob(f"*-{'[0-9a-f]' * 8}.json"):
        if _read(path).store is None:
            path.unlink()


@cache
def _codec() -> TypeAdapter[Progress]:
    return TypeAdapter(Progress)


def _read(path: Path) -> Progress:
    try:
        return _codec().validate_json(path.read_bytes())
    except ValidationError:
        raise InputError(
            f"{path} is damaged: delete it, and the next run will store that timeline again"
        ) from None


class DurableReplay(Replay):
    def __init__(self, spec: SystemSpec, timeline: Timeline, env: SystemEnv, progress_file: Path) -> None:
        super().__init__(spec, timeline, env)
        indexes = range(len(timeline.sessions))
        self._sessions = [self._requests.add_request("", index)["session"] for index in indexes]
        self._cases = sorted(timeline.cases, key=lambda case: case.after)
        self._file = progress_file
        self._progress = _read_progress(progress_file, opaque_id(self._sessions))
        self._inherited = self._progress.store
        self._reached = 0
        """How many sessions come before the case that is being asked."""
        self._deletion_warnings: list[str] = []
        self.has_resumed = False
        """Whether it used the store or a reply of an earlier run."""

    async def retrieve_all(self, k: int) -> list[Retrieval]:
        async with aclosing(self):
            retrievals = [await self.ask(case, k) for case in self._cases]
            await self._tidy_up([each.case for each in retrievals if each.error])
        self._count_adds(retrievals)
        if retrievals:
            retrievals[-1].warnings += tuple(self._deletion_warnings)
        return retrievals

    async def _retrieve(self, retrieval: Retrieval, k: int) -> None:
        self._reached = retrieval.case.after
        if found := self._progress.searches.get(self._key(retrieval.case, k)):
            self.has_resumed = True
            self._record_search(retrieval, found, k)
        else:
            await super()._retrieve(retrieval, k)

    async def _start(self, retrieval: Retrieval) -> None:
        await self._instance.start()
        store = self._progress.store
        if store and store.can_serve(self._reached) and await self._resume(store):
            self.has_resumed |= store is self._inherited
            self._stored = store.whole
            return
        await self._discard()
        # Its name is saved before it exists, so that no store is ever left that nothing names.
        store = self._progress.store = Store()
        self._save()
        await self._reset(retrieval, store=store.name)

    async def _resume(self, store: Store) -> bool:
        held = sum(bool(spoken_turns(each)) for each in self._sessions[: store.whole])
        unfinished = self._sessions[store.whole]["id"] if store.begun > store.whole else None
        arguments = {"store": store.name, "held": held, "unfinished": unfinished}
        reply, _ = await self._call({"op": "resume", "user": self._user, **arguments})
        read_acknowledgement(reply)
        self._offered = offers(reply)
        return isinstance(reply, dict) and reply.get("resumed") is True

    async def _discard(self) -> None:
        """Deletes the store. A refusal is only a warning, since nothing will read the store again."""
        if store := self._progress.store:
            reply, _ = await self._call({"op": "discard", "user": self._user, "store": store.name})
            try:
                read_acknowledgement(reply)
            except CallFailed as failure:
                self._deletion_warnings.append(f"its store was not deleted: {failure}")
            self._progress.store = None
            self._save()

    async def _add(self, index: int) -> TimedReply:
        store = self._progress.store
        assert store is not None
        store.begun = index + 1
        self._save()
        added = await super()._add(index)
        if index not in self._progress.adds:  # It has made progress, so it is not stuck.
            self._restarts_in_a_row = 0
        self._progress.adds[index], store.whole = added, index + 1
        self._save()
        return added

    async def _search(self, case: Case, k: int) -> TimedReply:
        found = self._progress.searches[self._key(case, k)] = await super()._search(case, k)
        self._save()
        return found

    async def _tidy_up(self, failed: list[Case]) -> None:
        """Deletes the store, unless a later run can use it for the cases that failed."""
        store = self._progress.store
        if store is None or (failed and (self._given_up or store.can_serve(failed[0].after))):
            return
        try:
            if not self._instance.is_running:
                await self._instance.start()
            await self._discard()
        except CallFailed as failure:
            self._deletion_warnings.append(f"its store {store.name} was not deleted: {failure}")

    def _record_add(self, retrieval: Retrieval, index: int, added: TimedReply) -> None:
        """Does nothing, since `_count_adds` counts them at the end, with those of earlier runs."""

    def _count_adds(self, retrievals: list[Retrieval]) -> None:
        """Each session counts once, by its latest add, whichever run made that."""
        counted = 0
        for retrieval in retrievals:
            for index in range(counted, retrieval.case.after):
                if added := self._progress.adds.get(index):
                    super()._record_add(retrieval, index, added)
            counted = retrieval.case.after

    def _key(self, case: Case, k: int) -> str:
        request = self._requests.search_request("", case, k)
        if self._env.max_tokens:
            request["max_tokens"] = self._env.max_tokens
        return opaque_id(case.id, case.after, request)

    def _save(self) -> None:
        with atomic_write(self._file) as file:
            file.write(_codec().dump_json(self._progress).decode())
