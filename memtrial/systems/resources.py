"""What a run gives its systems: a folder, an embedder, and a model whose replies are journalled."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path

from memtrial.errors import Notify, stay_quiet
from memtrial.models.embeddings import is_provider_model
from memtrial.models.journal import Journal
from memtrial.models.model import Model, Parsed, Request
from memtrial.models.pool import EMBEDDER, ModelPool
from memtrial.models.usage import UsageLedger
from memtrial.systems.spec import Stopwatch, SystemEnv, SystemSpec


@dataclass(frozen=True, kw_only=True)
class RunResources:
    pool: ModelPool
    journal: Journal | None
    """None in a run that pays for nothing."""
    model: str | None
    embedder: str
    timeout: float
    notify: Notify = stay_quiet

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        async with self.pool:
            with self.journal or nullcontext():
                self.pool.charge_embeddings_to(self.journal)
                yield

    def servers_of(self, spec: SystemSpec) -> list[str]:
        """The addresses of the models that decide what this system retrieves."""
        models = {"system": self.model} if spec.uses_model and self.model else {}
        if spec.embeds and is_provider_model(self.embedder):
            models[EMBEDDER] = self.embedder
        return [record.address for record in self.pool.describe(models).values()]

    def env_for(self, spec: SystemSpec, timeline_id: str, storage: Path, usage: UsageLedger) -> SystemEnv:
        stopwatch, model = Stopwatch(), None
        if spec.uses_model and self.model and self.journal:
            journalled = self.pool.model(self.model, self.journal, usage, "system")
            model = _TimelineModel(journalled, timeline_id, stopwatch)
        return SystemEnv(
            timeout=self.timeout,
            storage=storage.resolve(),
            embedding_model=self.embedder,
            embeds=spec.embeds,
            pool=self.pool,
            usage=usage,
            system_model=model,
            stopwatch=stopwatch,
            notify=self.notify,
        )


@dataclass(frozen=True)
class _TimelineModel:
    """A model that labels each call with the timeline, and with the system's current operation."""

    model: Model
    timeline_id: str
    stopwatch: Stopwatch

    async def text(self, request: Request) -> str:
        return await self.model.text(self._labelled(request))

    async def parsed(self, request: Request, schema: type[Parsed]) -> Parsed:
        return await self.model.parsed(self._labelled(request), schema)

    def _labelled(self, request: Request) -> Request:
        return replace(
            request, stage=self.stopwatch.stage, place=f"systems/{self.timeline_id}/{request.place}"
        )
