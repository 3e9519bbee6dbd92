"""The worker's side: runs one shard, and stops when its command has gone."""

import asyncio
from dataclasses import dataclass
from typing import Any

from memtrial.cluster.marker import Marker
from memtrial.cluster.shards import Shard, Share
from memtrial.errors import MemtrialError

POLL_SECONDS = 0.25


@dataclass
class Task:
    number: int
    shard: Shard[object]
    share: Share
    marker: Marker
    advances: int = 0

    def run(self) -> tuple[object, int] | MemtrialError:
        """A failure is returned as a fresh error. Raised, it would travel with all that it was chained to."""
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
        """Dask cannot stop a running task, which would go on paying for calls after its command has gone."""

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
            await asyncio.wait([work], timeout=POLL_SECONDS)
        return work.result()
