"""Scores on a cluster: splits the timelines among workers, and joins what they return."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import chain, groupby, islice, zip_longest
from pathlib import Path

from memtrial.cluster import Share, check_cluster, may_hold_credential, run_on_cluster
from memtrial.errors import InputError, Notify
from memtrial.files.secrets import public_name
from memtrial.models.journal import Branch, Journal, OtherRun, merge_branches, new_branch_path, spent_in
from memtrial.models.usage import UsageLedger
from memtrial.output.benchmark import Benchmark
from memtrial.scoring.applicable import possible_metrics
from memtrial.scoring.contexts import SavePacked
from memtrial.scoring.engine import Graded, grade_all
from memtrial.scoring.folder import JOURNAL
from memtrial.scoring.outcomes import QueryRecord
from memtrial.scoring.preparation import (
    RunSetup,
    System,
    listed,
    resolve_systems,
    set_up_models,
)
from memtrial.scoring.retrieve import ReplayedSystem, ResultsFile, RetrievalStats, Retriever
from memtrial.scoring.sample import chosen_timelines
from memtrial.scoring.settings import ScoreSettings
from memtrial.systems.registry import split_systems

_URL = re.compile(r"^(?:live:|chat:)?(https?://.*)", re.IGNORECASE)


@dataclass(frozen=True)
class ClusterRun:
    """A run as it is sent to workers. They read the data and start the systems themselves."""

    benchmark: Benchmark
    chosen: set[str] | None
    systems: Sequence[str]
    results: str | Path | None
    settings: ScoreSettings
    """The run's settings, with its models resolved."""
    folder: Path
    other_runs: Sequence[OtherRun]
    earlier_defaults: bool

    def absolute(self) -> "ClusterRun":
        """The same run with absolute paths, since a worker has its own working folder."""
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
    contexts: dict[int, bytes]
    """Packed, by the index of each timeline among the shard's own."""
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
        possible = possible_metrics(
            {each.name: each.traits for each in retrievers}, given.benchmark, settings
        )
        contexts: dict[int, bytes] = {}
        return _Outcome(
            await grade_all(timelines, retrievers, possible, settings, resources, tell, contexts.__setitem__),
            contexts,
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
    cluster_run: ClusterRun,
    setup: RunSetup,
    retrievers: Sequence[Retriever],
    notify: Notify,
    save_contexts: SavePacked,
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
        records[name] = _in_order(shard.graded[name] for shard in shards)
        for shard in shards:
            retriever.stats.merge(shard.stats[name])
            retriever.ledger.merge(shard.ledgers[name])
    for part, shard in enumerate(shards):
        for index, packed in shard.contexts.items():
            save_contexts(index * len(shards) + part, packed)
    return records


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
