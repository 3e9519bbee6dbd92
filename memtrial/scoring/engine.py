"""Takes a stream of timelines through every system, a few at a time, here or on a cluster's workers."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import asdict, dataclass, replace
from functools import partial
from itertools import chain, groupby, islice, zip_longest
from pathlib import Path

from memtrial.cluster import Share, check_cluster, may_hold_credential, run_on_cluster
from memtrial.errors import InputError, Notify
from memtrial.files.secrets import public_name
from memtrial.judges.origins import Origins
from memtrial.models.journal import Branch, Journal, OtherRun, merge_branches, new_branch_path, spent_in
from memtrial.models.usage import UsageLedger
from memtrial.output.benchmark import Benchmark
from memtrial.records import Timeline
from memtrial.scoring.answer import History
from memtrial.scoring.folder import JOURNAL
from memtrial.scoring.grade import Grader, ModelGrader, Models
from memtrial.scoring.metrics import Applicable, Given
from memtrial.scoring.outcomes import QueryRecord
from memtrial.scoring.own_metrics import load_metrics
from memtrial.scoring.preparation import (
    RunSetup,
    System,
    chosen_timelines,
    listed,
    resolve_systems,
    set_up_models,
)
from memtrial.scoring.retrieve import ReplayedSystem, ResultsFile, RetrievalStats, Retriever
from memtrial.scoring.saved import AnswerInput, pack
from memtrial.scoring.settings import ScoreSettings
from memtrial.systems.registry import split_systems
from memtrial.systems.resources import RunResources
from memtrial.systems.spec import Traits
from memtrial.tasks import map_bounded

_SECONDS_BETWEEN_NOTICES = 10
_URL = re.compile(r"^(?:live:|chat:)?(https?://.*)", re.IGNORECASE)

GradeQuery = Callable[[], Awaitable[tuple[QueryRecord, AnswerInput]]]
TimelineSource = Callable[[Retriever, Models], Awaitable[Sequence[GradeQuery]]]
"""One timeline, from the data or from a finished run. It gives a system's queries, ready to be graded."""


@dataclass(frozen=True)
class Graded:
    records: dict[str, list[QueryRecord]]
    """By system."""
    contexts: list[bytes]
    """Packed, for each timeline."""


class Engine:
    def __init__(
        self,
        retrievers: Sequence[Retriever],
        models: Mapping[str, Models],
        settings: ScoreSettings,
        notify: Notify,
    ) -> None:
        self._names = [retriever.name for retriever in retrievers]
        self._retrievers = retrievers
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
        """In the data's order, however the work was interleaved."""
        at_once = max(self._settings.concurrency, self._settings.system_concurrency)
        if not any(each.answerer or each.judge for each in self._models.values()):
            # With no model to wait for, more timelines would only queue for the systems, and take memory.
            at_once = min(at_once, self._settings.system_concurrency + 1)
        parts = await map_bounded(self._score_timeline, timelines, at_once)
        records = {name: [record for part, _ in parts for record in part[name]] for name in self._names}
        return Graded(records, [packed for _, packed in parts])

    async def _score_timeline(self, source: TimelineSource) -> tuple[dict[str, list[QueryRecord]], bytes]:
        async def score_system(retriever: Retriever) -> list[tuple[QueryRecord, AnswerInput]]:
            queries = await source(retriever, self._models[retriever.name])
            return await map_bounded(self._grade, queries, self._settings.concurrency)

        graded = await map_bounded(score_system, self._retrievers, self._settings.concurrency)
        by_name = dict(zip(self._names, graded, strict=True))
        records = {name: [record for record, _ in own] for name, own in by_name.items()}
        return records, pack({name: [context for _, context in own] for name, own in by_name.items()})

    async def _retrieved(
        self, timeline: Timeline, history: History, origins: Origins, retriever: Retriever, models: Models
    ) -> list[GradeQuery]:
        retrievals = await retriever.retrieve(timeline)
        retriever.stats.count(retrievals)
        # Model calls cannot wait for the last timeline, so the replies on this one decide which are made.
        given, has_blanks = Given.so_far(retrievals), any(case.blanks for case in timeline.cases)
        traits = Traits(uncapped=retriever.traits.uncapped)
        applicable = Applicable.to(traits, given, timeline.source, self._settings, has_blanks=has_blanks)
        model_grader = ModelGrader(timeline.source, models, applicable, self._settings.prompts)
        if exchanges := [exchange for each in retrievals for exchange in each.exchanges]:
            origins = Origins(timeline, exchanges)
        grader = Grader(
            retriever, timeline.id, history, self._settings, model_grader, self._own_metrics, origins
        )
        return [partial(grader.grade, each) for each in retrievals]

    async def _grade(self, query: GradeQuery) -> tuple[QueryRecord, AnswerInput]:
        async with self._grading:
            record, context = await query()
        self._graded[record.system] += 1
        if time.monotonic() - self._last_notice >= _SECONDS_BETWEEN_NOTICES:
            self._last_notice = time.monotonic()
            self._notify("Queries scored: " + ", ".join(f"{name} {n}" for name, n in self._graded.items()))
        return record, context


@asynccontextmanager
async def grading_models(
    retrievers: Sequence[Retriever], settings: ScoreSettings, resources: RunResources
) -> AsyncIterator[dict[str, Models]]:
    """By system, since each has its own ledger."""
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
    settings: ScoreSettings,
    resources: RunResources,
    notify: Notify,
) -> Graded:
    async with grading_models(retrievers, settings, resources) as models:
        return await Engine(retrievers, models, settings, notify).run(timelines)


@dataclass(frozen=True)
class ClusterRun:
    """A run as it is sent to workers. They read the data and start the systems themselves."""

    benchmark: Benchmark
    chosen: set[str] | None
    systems: Sequence[str]
    results: str | Path | None
    settings: ScoreSettings
    """With its models resolved."""
    folder: Path
    other_runs: Sequence[OtherRun]
    earlier_defaults: bool

    def absolute(self) -> "ClusterRun":
        """A worker has a working folder of its own."""
        data = self.benchmark
        return replace(
            self,
            benchmark=replace(data, path=data.path.absolute(), files=tuple(map(Path.absolute, data.files))),
            results=self.results and Path(self.results).absolute(),
            folder=self.folder.absolute(),
        )


@dataclass(frozen=True)
class _Outcome:
    """What one shard made. Ledgers and stats are by system."""

    graded: Graded
    ledgers: dict[str, UsageLedger]
    stats: dict[str, RetrievalStats]


@dataclass(frozen=True)
class _Shard:
    cluster_run: ClusterRun
    part: int
    parts: int
    branch: Path

    @property
    def journals(self) -> list[Path]:
        return [self.branch]

    async def run(self, share: Share, advance: Callable[[], None], notify: Notify) -> _Outcome:
        given, settings = self.cluster_run, self._settings(share)

        def tell(line: str) -> None:
            notify(f"Worker {self.part + 1}: {line}")

        specs = resolve_systems(given.systems, settings, earlier_defaults=given.earlier_defaults)
        setup = set_up_models(specs, settings, tell)
        resources = setup.resources(given.folder)
        if resources.journal:
            resources = replace(
                resources, journal=Branch(self.branch, given.folder / JOURNAL, given.other_runs, tell)
            )
        retrievers: list[Retriever] = [
            ReplayedSystem(spec, settings, given.folder, resources) for spec in setup.specs
        ]
        if given.results:
            retrievers.append(ResultsFile.read(given.results, given.benchmark, settings))
        timelines = islice(chosen_timelines(given.benchmark, given.chosen), self.part, None, self.parts)
        return _Outcome(
            await grade_all(timelines, retrievers, settings, resources, tell),
            {each.name: each.ledger for each in retrievers},
            {each.name: each.stats for each in retrievers},
        )

    def _settings(self, share: Share) -> ScoreSettings:
        whole = self.cluster_run.settings
        settings = replace(whole, cluster=None, concurrency=share.concurrency, **asdict(share.limits))
        if any(map(_is_server, self.cluster_run.systems)):
            return replace(settings, system_concurrency=whole.system_concurrency // self.parts)
        return settings


def names_for_cluster(systems: System | Sequence[System], settings: ScoreSettings) -> list[str]:
    """Raises `InputError` unless the run can be sent to workers."""
    assert settings.cluster
    check_cluster(settings.cluster, settings.base_url, settings.servers)
    names = []
    for system in listed(systems):
        if not isinstance(system, str):
            raise InputError(
                "a cluster's workers start systems by name: give yours as 'package.module:Class'"
            )
        names += split_systems(system)
    if any(map(may_hold_credential, (url for name in names for url in _URL.findall(name)))):
        raise InputError(
            "a system's URL may hold a credential, which --cluster will not send to the scheduler"
        )
    if any(public_name(name) != name for name in names):
        raise InputError(
            "a system's command or options hold a credential, which --cluster will not send to the "
            "scheduler: put it in the workers' environment"
        )
    return names


def grade_on_cluster(
    cluster_run: ClusterRun, setup: RunSetup, retrievers: Sequence[Retriever], notify: Notify
) -> Graded:
    """Adds to each of `retrievers` what the workers spent on it."""
    settings, trunk = cluster_run.settings, cluster_run.folder / JOURNAL
    assert settings.cluster
    if setup.models:
        with Journal(trunk):
            pass  # Workers only read it, so it has to be there.
    try:
        shards = run_on_cluster(
            settings.cluster,
            cluster_run.folder,
            lambda parts: [_Shard(cluster_run, part, parts, new_branch_path(trunk)) for part in range(parts)],
            Share(settings.concurrency, settings.limits, spent_in([trunk]).dollars),
            most_shards=_most_shards(cluster_run),
            moved=setup.pool.moved_by_variables(setup.models),
            notify=notify,
        )
    finally:
        merge_branches(trunk)
    records = {}
    for retriever in retrievers:
        name = retriever.name
        records[name] = _in_order(shard.graded.records[name] for shard in shards)
        for shard in shards:
            retriever.stats.merge(shard.stats[name])
            retriever.ledger.merge(shard.ledgers[name])
    contexts = chain(*zip_longest(*(shard.graded.contexts for shard in shards)))
    return Graded(records, list(filter(None, contexts)))


def _most_shards(cluster_run: ClusterRun) -> int:
    """Each shard needs a timeline, a concurrent model call, and a concurrent call to any shared server."""
    settings = cluster_run.settings
    caps = [settings.concurrency] if settings.asks_a_model else []
    if any(map(_is_server, cluster_run.systems)):
        caps.append(settings.system_concurrency)
    timelines = chosen_timelines(cluster_run.benchmark, cluster_run.chosen)
    return sum(1 for _ in islice(timelines, min(caps, default=None))) or 1


def _in_order(shards: Iterable[list[QueryRecord]]) -> list[QueryRecord]:
    """Timelines were given to the shards round robin."""
    grouped = ([list(own) for _, own in groupby(each, lambda record: record.timeline_id)] for each in shards)
    return [record for timeline in chain(*zip_longest(*grouped)) for record in timeline or ()]


def _is_server(system: str) -> bool:
    return bool(re.match(r"(live:)?https?://|chat:(https?://|.*\.ya?ml)", system, re.IGNORECASE))
