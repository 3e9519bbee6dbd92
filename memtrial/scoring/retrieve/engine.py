"""Takes a stream of timelines through every entrant, with only a few timelines in memory at once."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from typing import NamedTuple

from memtrial.models.journal.store import spent_in
from memtrial.notices import Notify
from memtrial.records import Timeline
from memtrial.scoring.answer.context import History
from memtrial.scoring.answer.saved_contexts import Context, pack
from memtrial.scoring.grade.applicability import on_timeline
from memtrial.scoring.grade.grader import Examiner, Grader, Models
from memtrial.scoring.grade.own_metrics import load_metrics
from memtrial.scoring.outcomes import QueryRecord
from memtrial.scoring.retrieve.sources import Entrant
from memtrial.scoring.settings import ScoreSettings
from memtrial.scoring.summarise.spending import Effort
from memtrial.systems.replay import Retrieval
from memtrial.systems.resources import Provisions
from memtrial.tasks import map_bounded

_SECONDS_BETWEEN_NOTICES = 10


class Graded(NamedTuple):
    records: dict[str, list[QueryRecord]]
    efforts: dict[str, Effort]
    """Both are by entrant."""
    contexts: list[bytes]
    """Packed, for each timeline."""


class Engine:
    def __init__(
        self,
        entrants: Sequence[Entrant],
        models: Mapping[str, Models],
        settings: ScoreSettings,
        notify: Notify,
    ) -> None:
        self.efforts = {entrant.name: Effort() for entrant in entrants}
        self._entrants = entrants
        self._models = models
        self._settings = settings
        self._own_metrics = load_metrics(settings.metrics)
        self._notify = notify
        # A prompt can hold a whole history, so few are built ahead of the calls in flight.
        self._grading = asyncio.Semaphore(2 * settings.concurrency)
        self._graded = dict.fromkeys(self.efforts, 0)
        self._last_notice = time.monotonic()

    async def run(self, timelines: Iterable[Timeline]) -> Graded:
        """In the data's order, however the work was interleaved."""
        at_once = max(self._settings.concurrency, self._settings.system_concurrency)
        parts = await map_bounded(self._score_timeline, timelines, at_once)
        records = {name: [record for part, _ in parts for record in part[name]] for name in self.efforts}
        return Graded(records, self.efforts, [packed for _, packed in parts])

    async def _score_timeline(self, timeline: Timeline) -> tuple[dict[str, list[QueryRecord]], bytes]:
        history = History(timeline)
        graded = await map_bounded(
            lambda entrant: self._score_entrant(entrant, timeline, history),
            self._entrants,
            self._settings.concurrency,
        )
        by_name = dict(zip(self.efforts, graded, strict=True))
        records = {name: [record for record, _ in own] for name, own in by_name.items()}
        return records, pack({name: [context for _, context in own] for name, own in by_name.items()})

    async def _score_entrant(
        self, entrant: Entrant, timeline: Timeline, history: History
    ) -> list[tuple[QueryRecord, Context]]:
        retrievals = await entrant.retrieve(timeline)
        self.efforts[entrant.name].count(retrievals)
        applicable = on_timeline(entrant, timeline, retrievals, self._settings)
        examiner = Examiner(timeline.source, self._models[entrant.name], applicable)
        grader = Grader(entrant, timeline.id, history, self._settings, examiner, self._own_metrics)
        return await map_bounded(
            lambda each: self._grade(grader, each), retrievals, self._settings.concurrency
        )

    async def _grade(self, grader: Grader, retrieval: Retrieval) -> tuple[QueryRecord, Context]:
        async with self._grading:
            record, context = await grader.grade(retrieval)
        self._graded[record.system] += 1
        if time.monotonic() - self._last_notice >= _SECONDS_BETWEEN_NOTICES:
            self._last_notice = time.monotonic()
            self._notify("Queries scored: " + ", ".join(f"{name} {n}" for name, n in self._graded.items()))
        return record, context


@asynccontextmanager
async def graders_models(
    entrants: Sequence[Entrant], settings: ScoreSettings, provisions: Provisions
) -> AsyncIterator[dict[str, Models]]:
    """By entrant, since each has its own ledger."""
    pool, journal = provisions.pool, provisions.journal
    if journal and settings.max_cost:
        pool.count_earlier(spent_in([journal.path]).dollars)
    async with provisions.opened():
        yield {
            each.name: Models.of(settings, pool, journal, each.ledger) if journal else Models()
            for each in entrants
        }


async def grade_all(
    timelines: Iterable[Timeline],
    entrants: Sequence[Entrant],
    settings: ScoreSettings,
    provisions: Provisions,
    notify: Notify,
) -> Graded:
    async with graders_models(entrants, settings, provisions) as models:
        return await Engine(entrants, models, settings, notify).run(timelines)
