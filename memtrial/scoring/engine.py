"""Takes a stream of timelines through every system, a few at a time: retrieve, measure, then grade."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from functools import partial
from typing import NamedTuple

from memtrial.errors import Notify
from memtrial.judges.origins import Origins
from memtrial.models.journal import spent_in
from memtrial.records import Timeline
from memtrial.scoring.answer import History
from memtrial.scoring.applicable import Applicable, Outputs
from memtrial.scoring.contexts import AnswerInput, SavePacked, pack
from memtrial.scoring.grade import ModelGrader, Models, with_origins
from memtrial.scoring.measure import Measurer
from memtrial.scoring.outcomes import QueryRecord
from memtrial.scoring.own_metrics import load_metrics
from memtrial.scoring.retrieve import Retriever
from memtrial.scoring.settings import ScoreSettings
from memtrial.systems.resources import RunResources
from memtrial.tasks import map_bounded

_SECONDS_BETWEEN_NOTICES = 10


class Batch(NamedTuple):
    """One system's queries on one timeline, ready for the model calls."""

    queries: Sequence[tuple[QueryRecord, AnswerInput]]
    outputs: Outputs
    origins: Origins | None
    """Traces wrong answers to the history. None if the history is not at hand."""


TimelineSource = Callable[[Retriever], Awaitable[Batch]]
"""Gives each system's batch for one timeline, by retrieving it or by reading it from a finished run."""

Graded = dict[str, list[QueryRecord]]
"""Each system's records."""


class Engine:
    def __init__(
        self,
        retrievers: Sequence[Retriever],
        applicable: Mapping[str, Applicable],
        models: Mapping[str, Models],
        settings: ScoreSettings,
        notify: Notify,
        save_contexts: SavePacked | None = None,
    ) -> None:
        self._save_contexts = save_contexts
        self._names = [retriever.name for retriever in retrievers]
        self._retrievers = retrievers
        self._applicable = applicable
        self._models = models
        self._settings = settings
        self._own_metrics = load_metrics(settings.metrics)
        self._notify = notify
        # A prompt can hold a whole history, so few are built ahead of the calls in flight.
        self._grading = asyncio.Semaphore(2 * settings.concurrency)
        self._graded = dict.fromkeys(self._names, 0)
        self._last_notice = time.monotonic()

    async def run(self, timelines: Iterable[Timeline]) -> Graded:
        return await self.grade(
            partial(self._retrieved, each, History(each), Origins(each)) for each in timelines
        )

    async def grade(self, timelines: Iterable[TimelineSource]) -> Graded:
        """The results are in the data's order, however the work was interleaved."""
        at_once = max(self._settings.concurrency, self._settings.system_concurrency)
        if not any(each.answerer or each.judge for each in self._models.values()):
            # With no model to wait for, more timelines would only queue for the systems, and take memory.
            at_once = min(at_once, self._settings.system_concurrency + 1)
        parts = await map_bounded(lambda job: self._score_timeline(*job), enumerate(timelines), at_once)
        return {name: [record for part in parts for record in part[name]] for name in self._names}

    async def _score_timeline(self, index: int, source: TimelineSource) -> Graded:
        async def score_system(retriever: Retriever) -> tuple[list[QueryRecord], list[AnswerInput]]:
            batch = await source(retriever)
            grader = ModelGrader(
                self._applicable[retriever.name], batch.outputs, self._models[retriever.name]
            )
            grade = partial(self._grade, grader, batch.origins)
            records = await map_bounded(grade, batch.queries, self._settings.concurrency)
            return records, [context for _, context in batch.queries]

        graded = await map_bounded(score_system, self._retrievers, self._settings.concurrency)
        records, contexts = (dict(zip(self._names, each, strict=True)) for each in zip(*graded, strict=True))
        if self._save_contexts:
            self._save_contexts(index, pack(contexts))
        return records

    async def _retrieved(
        self, timeline: Timeline, history: History, origins: Origins, retriever: Retriever
    ) -> Batch:
        retrievals = await retriever.retrieve(timeline)
        retriever.stats.count(retrievals)
        measurer = Measurer(retriever, timeline.id, history, self._settings, self._own_metrics)
        queries = []
        for retrieval in retrievals:
            queries.append(measurer.measure(retrieval))
            await asyncio.sleep(0)  # A long timeline would otherwise hold up the calls in flight.
        if exchanges := [exchange for each in retrievals for exchange in each.exchanges]:
            origins = Origins(timeline, exchanges)
        return Batch(queries, Outputs.of([record for record, _ in queries]), origins)

    async def _grade(
        self, grader: ModelGrader, origins: Origins | None, query: tuple[QueryRecord, AnswerInput]
    ) -> QueryRecord:
        record, context = query
        if not self._settings.retrieval_only:
            async with self._grading:
                record = await grader.complete(record, context)
        self._graded[record.system] += 1
        if time.monotonic() - self._last_notice >= _SECONDS_BETWEEN_NOTICES:
            self._last_notice = time.monotonic()
            self._notify("Queries scored: " + ", ".join(f"{name} {n}" for name, n in self._graded.items()))
        return with_origins(record, context.case, origins) if origins else record


@asynccontextmanager
async def grading_models(
    retrievers: Sequence[Retriever], settings: ScoreSettings, resources: RunResources
) -> AsyncIterator[dict[str, Models]]:
    """Each system's answering model and judge. They are kept apart, since each system has its own ledger."""
    pool, journal = resources.pool, resources.journal
    if journal and settings.max_cost:
        pool.count_earlier(spent_in([journal.path]).dollars)
    async with resources.opened():
        yield {
            each.name: Models.of(settings, pool, journal, each.ledger) if journal else Models()
            for each in retrievers
        }


async def grade_all(
    timelines: Iterable[Timeline],
    retrievers: Sequence[Retriever],
    applicable: Mapping[str, Applicable],
    settings: ScoreSettings,
    resources: RunResources,
    notify: Notify,
    save_contexts: SavePacked,
) -> Graded:
    async with grading_models(retrievers, settings, resources) as models:
        return await Engine(retrievers, applicable, models, settings, notify, save_contexts).run(timelines)
