"""Replays a timeline to a system whose store outlives our process, and goes on where an earlier start ended.

Besides the protocol's operations, such a system has these, in which `store` is a name that we choose:

    {"op": "reset", "user", "store"}                        -> {}, with a new store that `close` leaves alone
    {"op": "resume", "user", "store", "held", "unfinished"} -> {"resumed": whether it can go on with it}
    {"op": "discard", "user", "store"}                      -> {}, also if there is no such store

`held` is the number of sessions that the store should hold. `unfinished` is the id of the next session,
if its add was begun: the system removes what it has of that one.
"""

from contextlib import aclosing
from pathlib import Path

from memtrial.records import Case, Timeline
from memtrial.systems.disguise import opaque_id
from memtrial.systems.faults import CallFailed
from memtrial.systems.progress import Store, read_progress, write_progress
from memtrial.systems.replay import Replay, Retrieval, TimedReply
from memtrial.systems.replies import read_acknowledgement
from memtrial.systems.spec import SystemEnv, SystemSpec


class DurableReplay(Replay):
    def __init__(self, spec: SystemSpec, timeline: Timeline, env: SystemEnv, progress_file: Path) -> None:
        super().__init__(spec, timeline, env)
        sessions = [
            self._disguise.add_request("", place)["session"] for place in range(len(timeline.sessions))
        ]
        self._session_ids = [session["id"] for session in sessions]
        self._cases = sorted(timeline.cases, key=lambda case: case.after)
        self._file = progress_file
        self._progress = read_progress(progress_file, opaque_id(sessions))
        self._reached = 0
        """How many sessions come before the latest case."""
        self.goes_on = bool(self._progress.adds)
        """Whether it has the replies of an earlier run."""

    async def retrieve_all(self, k: int) -> list[Retrieval]:
        """The store is deleted at the end, unless the system was given up: a later run can go on with it."""
        async with aclosing(self):
            retrievals = [await self.ask(case, k) for case in self._cases]
            if retrievals and not self._given_up:
                retrievals[-1].warnings += await self._tidy_up()
        return retrievals

    async def _retrieve(self, retrieval: Retrieval, k: int) -> None:
        case, progress = retrieval.case, self._progress
        for place in range(self._reached, case.after):
            if place in progress.adds:
                self._record_add(retrieval, place, progress.adds[place])
        self._reached = case.after
        if found := progress.searches.get(self._key(case, k)):
            self._record_search(retrieval, found, k)
        else:
            await super()._retrieve(retrieval, k)

    async def _start(self) -> None:
        await self._connect()
        store = self._progress.store
        # A store that holds something of a later session would show this case the future.
        if store and store.whole and store.begun <= self._reached and await self._resume(store):
            self._stored = store.whole
            return
        await self._discard()
        # Its name is saved before it exists, so that no store is ever left that nothing names.
        store = self._progress.store = Store()
        self._save()
        await self._reset(store=store.name)

    async def _resume(self, store: Store) -> bool:
        unfinished = self._session_ids[store.whole] if store.begun > store.whole else None
        arguments = {"store": store.name, "held": store.whole, "unfinished": unfinished}
        reply, _ = await self._call({"op": "resume", "user": self._user, **arguments})
        read_acknowledgement(reply)
        return isinstance(reply, dict) and reply.get("resumed") is True

    async def _discard(self) -> None:
        if store := self._progress.store:
            reply, _ = await self._call({"op": "discard", "user": self._user, "store": store.name})
            read_acknowledgement(reply)
            self._progress.store = None
            self._save()

    async def _add(self, place: int) -> TimedReply:
        store = self._progress.store
        assert store is not None
        store.begun = place + 1
        self._save()
        self._progress.adds[place] = await super()._add(place)
        store.whole = place + 1
        self._save()
        return self._progress.adds[place]

    async def _search(self, case: Case, k: int) -> TimedReply:
        found = self._progress.searches[self._key(case, k)] = await super()._search(case, k)
        self._save()
        return found

    async def _tidy_up(self) -> tuple[str, ...]:
        """A warning if the store is left behind. Nothing will read it again, so no result is at stake."""
        try:
            if self._progress.store and self._connection is None:
                await self._connect()
            await self._discard()
        except CallFailed as failure:
            return (f"its store was not deleted: {failure}",)
        return ()

    def _key(self, case: Case, k: int) -> str:
        return opaque_id(case.id, case.after, self._disguise.search_request("", case, k))

    def _save(self) -> None:
        write_progress(self._file, self._progress)
