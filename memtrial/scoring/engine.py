"""Takes a stream of timelines through every entrant, with only a few timelines in memory at once."""

import asyncio
import time
from collections.abc import Iterable, Mapping, Sequence

from memtrial.models.journal import spent_in
from memtrial.notices import Notify
from memtrial.records import Timeline
from memtrial.scoring.applicability import on_timeline
from memtrial.scoring.context import History
from memtrial.scoring.entrants import Entrant
from memtrial.scoring.grading import Grader, Models
from memtrial.scoring.outcomes import QueryRecord
from memtrial.scoring.settings import ScoreSettings
from memtrial.scoring.spending import Effort
from memtrial.systems.provisions import Provisions
from memtrial.systems.replay import Retrieval
from memtrial.tasks import map_bounded

_SECONDS_BETWEEN_NOTICES = 10

Graded = tuple[dict[str, list[QueryRecord]], dict[str, Effort]]
"""Both are by entrant."""


class Engine:
    def __init__(
        self,
        entrants: Sequence[Entrant],
        models: Mapping[str, Models],
        settings: ScoreSettings,
        notify: Notify,
    ) -> None:
        """`models` are by entrant, since each has its own ledger."""
        self.efforts = {entrant.name: Effort() for entrant in entrants}
        self._entrants = entrants
        self._models = models
        self._settings = settings
        self._notify = notify
        # A prompt can hold a whole history, so few are built ahead of the calls in flight.
        self._grading = asyncio.Semaphore(2 * settings.concurrency)
        self._graded = dict.fromkeys(self.efforts, 0)
        self._last_notice = time.monotonic()

    async def run(self, timelines: Iterable[Timeline]) -> dict[str, list[QueryRecord]]:
        """Each entrant's records, in the data's order however the work was interleaved."""
        at_once = max(self._settings.concurrency, self._settings.system_concurrency)
        parts = await map_bounded(self._score_timeline, timelines, at_once)
        return {name: [record for part in parts for record in part[name]] for name in self.efforts}

    async def _score_timeline(self, timeline: Timeline) -> dict[str, list[QueryRecord]]:
        history = History(timeline)
        records = await map_bounded(
            lambda entrant: self._score_entrant(entrant, timeline, history),
            self._entrants,
            self._settings.concurrency,
        )
        return dict(zip(self.efforts, records, strict=True))

    async def _score_entrant(
        self, entrant: Entrant, timeline: Timeline, history: History
    ) -> list[QueryRecord]:
        retrievals = await entrant.retrieve(timeline)
        self.efforts[entrant.name].count(retrievals)
        applicable = on_timeline(entrant, timeline, retrievals, self._settings)
        models = self._models.get(entrant.name)
        grader = Grader(entrant, timeline.id, history, self._settings, models, applicable)
        return await map_bounded(
            lambda each: self._grade(grader, each), retrievals, self._settings.concurrency
        )

    async def _grade(self, grader: Grader, retrieval: Retrieval) -> QueryRecord:
        async with self._grading:
            record = await grader.grade(retrieval)
        self._graded[record.system] += 1
        if time.monotonic() - self._last_notice >= _SECONDS_BETWEEN_NOTICES:
            self._last_notice = time.monotonic()
            self._notify("Queries scored: " + ", ".join(f"{name} {n}" for name, n in self._graded.items()))
        return record


async def grade_all(
    timelines: Iterable[Timeline],
    entrants: Sequence[Entrant],
    settings: ScoreSettings,
    provisions: Provisions,
    notify: Notify,
) -> Graded:
    models, pool, journal = {}, provisions.pool, provisions.journal
    if journal and settings.max_cost:
        pool.count_earlier(spent_in([journal.path]).dollars)
    async with provisions.opened():
        if settings.model and journal:
            for entrant in entrants:
                models[entrant.name] = Models(
                    answerer=pool.model(settings.model, journal, entrant.ledger),
                    judge=pool.model(settings.judge, journal, entrant.ledger) if settings.judge else None,
                )
        engine = Engine(entrants, models, settings, notify)
        return await engine.run(timelines), engine.efforts
