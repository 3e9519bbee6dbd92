"""What a run gives its systems: a folder, an embedder, and a model whose replies are journalled."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path
from weakref import WeakValueDictionary

from memtrial.models.journal.store import Journal
from memtrial.models.model import Model, Parsed, Request
from memtrial.models.pool import ModelPool
from memtrial.models.usage import UsageLedger
from memtrial.systems.spec import SystemEnv, SystemSpec
from memtrial.systems.stopwatch import Stopwatch

_Locks = WeakValueDictionary[Request, asyncio.Lock]


@dataclass(frozen=True, kw_only=True)
class Provisions:
    pool: ModelPool
    journal: Journal | None
    """None in a run that asks no model."""
    model: str | None
    embedder: str
    timeout: float
    _locks: _Locks = field(default_factory=WeakValueDictionary)

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        async with self.pool:
            with self.journal or nullcontext():
                yield

    def env_for(self, spec: SystemSpec, timeline_id: str, storage: Path, usage: UsageLedger) -> SystemEnv:
        stopwatch, model = Stopwatch(), None
        if spec.uses_model and self.model and self.journal:
            journalled = self.pool.model(self.model, self.journal, usage, "system")
            model = _TimelineModel(journalled, timeline_id, stopwatch, self._locks)
        return SystemEnv(
            timeout=self.timeout,
            storage=storage.resolve(),
            embedding_model=self.embedder,
            embeds=spec.embeds,
            pool=self.pool,
            usage=usage,
            system_model=model,
            stopwatch=stopwatch,
        )


@dataclass(frozen=True)
class _TimelineModel:
    """A call's place names the timeline and not the system, so one system at two settings pays once."""

    model: Model
    timeline_id: str
    stopwatch: Stopwatch
    locks: _Locks

    async def text(self, request: Request) -> str:
        async with self._placed(request) as placed:
            return await self.model.text(placed)

    async def parsed(self, request: Request, schema: type[Parsed]) -> Parsed:
        async with self._placed(request) as placed:
            return await self.model.parsed(placed, schema)

    @asynccontextmanager
    async def _placed(self, request: Request) -> AsyncIterator[Request]:
        placed = replace(
            request, stage=self.stopwatch.stage, place=f"systems/{self.timeline_id}/{request.place}"
        )
        # Whichever setting comes second waits, and then finds the reply in the journal.
        async with self.locks.setdefault(placed, asyncio.Lock()):
            yield placed
