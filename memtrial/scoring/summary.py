"""Adds up a run's records: means with their intervals, breakdowns by group, and the ranking."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from statistics import fmean, median
from typing import get_args

from memtrial.judges.statistics import mean_interval
from memtrial.scoring.applicable import Applicable
from memtrial.scoring.grade import with_omissions_marked
from memtrial.scoring.groups import hurdles_of, reported, skills_of
from memtrial.scoring.metrics import (
    METRICS,
    headline,
    is_estimate,
    metric_values,
)
from memtrial.scoring.outcomes import (
    Comparison,
    Decay,
    DecayPoint,
    Group,
    MetricInfo,
    QueryRecord,
    ReplayInfo,
    RunManifest,
    Stage,
    Summary,
    SystemSummary,
)
from memtrial.scoring.pairing import (
    Clusters,
    Pairing,
    QueryScores,
    Side,
    bound_of,
    find_clusters,
    project_of,
    standings,
)
from memtrial.scoring.retrieve import NO_PREDICTION, Retriever
from memtrial.scoring.run_warnings import run_warnings, system_warnings, ungraded_warnings
from memtrial.scoring.settings import ScoreSettings
from memtrial.scoring.stages import CAUSES, StageFinder

_DISTANCES = {"1-5": 5, "6-20": 20, "21-50": 50, "51-100": 100, "over 100": float("inf")}
_FIRST_BAND_TOKENS = 4000
# A system that quotes still has a few, where it cuts a sentence in two.
_ESTIMATES_ALLOWED = 0.05


def summarise_run(
    retrievers: Sequence[Retriever],
    graded: Mapping[str, Sequence[QueryRecord]],
    possible: Mapping[str, Applicable],
    manifest: RunManifest,
    settings: ScoreSettings,
    own: dict[str, MetricInfo],
) -> tuple[Summary, dict[str, list[QueryRecord]]]:
    """The summary, and the records with their metrics and stages, which depend on all a system's replies."""
    queries = graded[retrievers[0].name]
    clusters = find_clusters([project_of(record) for record in queries])
    records, systems = {}, {}
    for retriever in retrievers:
        name = retriever.name
        applicable = possible[name].narrowed_to(graded[name])
        finder = StageFinder(manifest.source, retriever.traits.is_whole_history)
        records[name] = [_scored(record, applicable, finder, own) for record in graded[name]]
        systems[name] = _summarise_system(retriever, records[name], applicable, clusters, own)
    retrieves = not all(system.live for system in systems.values())
    summary = Summary(
        systems=systems,
        comparisons=(),
        own_metrics=own,
        resampling=clusters.resampling,
        source=manifest.source,
        scripted=manifest.scripted,
        private=manifest.private,
        suite=manifest.suite,
        models=manifest.models,
        sample=dict(sorted(Counter(record.type for record in queries).items())),
        warnings=(
            *run_warnings(records[retrievers[0].name], settings, manifest.source, retrieves=retrieves),
            *ungraded_warnings(systems),
        ),
        folder="",  # `RunWriter.finish` chooses it.
    )
    return _ranked(summary, records, settings.seed), records


def _scored(
    record: QueryRecord, applicable: Applicable, finder: StageFinder, own: Mapping[str, MetricInfo]
) -> QueryRecord:
    """The record with its metrics and its stage."""
    record = with_omissions_marked(record, applicable)
    metrics = metric_values(record, applicable.metrics)
    metrics |= {name: own[name].worst if record.error else each for name, each in record.own_metrics.items()}
    record = record.model_copy(update={"metrics": metrics})
    return record.model_copy(update={"stage": finder.stage(record)})


def _ranked(summary: Summary, records: Mapping[str, Sequence[QueryRecord]], seed: int) -> Summary:
    scored = {name: list(map(QueryScores.of, own)) for name, own in records.items()}
    pairs = tuple(
        Comparison(
            first=a,
            second=b,
            metrics=Pairing(scored[a], scored[b]).differences(Side(summary, a), Side(summary, b), seed),
        )
        for a, b in combinations(records, 2)
    )
    systems, metric = summary.systems, headline(summary.systems.values())
    means = {
        name: system.metrics[metric]
        for name, system in systems.items()
        if metric in system.metrics and metric
    }
    bounds = {name: bound_of(name, system) for name, system in systems.items()}
    estimated = [name for name, system in systems.items() if is_estimate(metric or "", system)]
    ranking = standings(means, bounds, pairs, metric or "", lower_is_better=False, estimated=estimated)
    competing = [name for name in means if not bounds[name]] or list(means)
    gaps = [Pairing(scored[name], scored[name]).detectable_gap(metric or "") or 1 for name in competing]
    gap = median(gaps) if gaps else None
    return summary.model_copy(
        update={"comparisons": pairs, "headline": metric, "ranking": ranking, "detectable_gap": gap}
    )


def _summarise_system(
    retriever: Retriever,
    records: Sequence[QueryRecord],
    applicable: Applicable,
    clusters: Clusters,
    own: Mapping[str, MetricInfo],
) -> SystemSummary:
    tops = {name: METRICS[name].info.top for name in applicable.metrics} | {
        name: own[name].top for name in own
    }
    columns = _columns(records, tops)
    by_distance = _grouped(records, _distance_band, tops)
    clustered = list(zip(records, clusters.numbers, strict=True))
    stages = Counter(record.stage for record in records)
    # Answers that nothing can grade must not count as a pass.
    is_ungraded = not columns and applicable.conditions.answers_itself
    return SystemSummary(
        **dict(retriever.setup),
        queries=len(records),
        metrics={name: fmean(values) for name, values in columns.items()},
        errors=sum(record.error is not None for record in records),
        missing=sum(record.error == NO_PREDICTION for record in records),
        unjudged=sum(bool(record.model_errors) or (is_ungraded and not record.error) for record in records),
        estimated=_rests_on_estimates(records) and "delivered" in columns,
        self_filled=applicable.conditions.fills_blanks,
        uncapped=retriever.traits.uncapped or applicable.conditions.answers_itself,
        messages=_messages(records) if retriever.setup.live else {},
        intervals=_intervals(clustered, columns, tops),
        counts={name: len(values) for name, values in columns.items()},
        needs_model=applicable.needs_model,
        stages={stage: stages[stage] for stage in get_args(Stage) if stages[stage]},
        misses={
            stage: tuple(record.query_id for record in records if record.stage == stage)
            for stage, _ in stages.most_common()
            if stage and CAUSES[stage].fix
        },
        by_type=_grouped(records, lambda record: [record.type], tops),
        by_skill=_grouped(records, skills_of, tops),
        by_hurdle=_grouped(records, hurdles_of, tops),
        by_scenario=_grouped(records, lambda record: [record.scenario], tops),
        by_distance={band: by_distance[band] for band in _DISTANCES if band in by_distance},
        decay=Decay(
            distance=_curve(clustered, lambda record: record.distance_tokens, tops),
            history=_curve(clustered, lambda record: record.history_tokens, tops),
        ),
        context={
            "mean_memories": fmean(record.memories_shown for record in records),
            "mean_tokens": fmean(record.context_tokens for record in records),
        },
        latency=retriever.latency(),
        usage=retriever.usage(),
        warnings=tuple(system_warnings(retriever, records, applicable)),
        replay=ReplayInfo(
            uncapped=retriever.traits.uncapped,
            ranks_sessions=retriever.traits.ranks_sessions,
            warnings=tuple(retriever.warnings()),
        ),
    )


def _messages(records: Sequence[QueryRecord]) -> dict[str, int]:
    sent = [exchange for record in records for exchange in record.exchanges]
    return {
        "sent": len(sent),
        "no_reply": sum(each.reply is None for each in sent),
        "unknown_fate": sum(not each.arrived for each in sent),
    }


def _rests_on_estimates(records: Sequence[QueryRecord]) -> bool:
    read = [record for record in records if "delivered" in record.metrics and not record.error]
    estimates = sum(any(point.estimated for point in record.gold) for record in read)
    return estimates > _ESTIMATES_ALLOWED * len(read)


def _columns(records: Sequence[QueryRecord], tops: Mapping[str, float]) -> dict[str, list[float]]:
    columns = {name: [record.metrics[name] for record in records if name in record.metrics] for name in tops}
    return {name: values for name, values in columns.items() if values}


def _intervals(
    clustered: Sequence[tuple[QueryRecord, int]], columns: dict[str, list[float]], tops: Mapping[str, float]
) -> dict[str, tuple[float, float]]:
    return {
        name: mean_interval(
            values, [cluster for record, cluster in clustered if name in record.metrics], tops[name]
        )
        for name, values in columns.items()
    }


def _curve(
    clustered: Sequence[tuple[QueryRecord, int]],
    tokens_of: Callable[[QueryRecord], int | None],
    tops: Mapping[str, float],
) -> tuple[DecayPoint, ...]:
    """Each band is twice as long as the last, and the same in every run."""
    bands: defaultdict[int, list[tuple[QueryRecord, int]]] = defaultdict(list)
    for record, cluster in clustered:
        if (tokens := tokens_of(record)) is not None:
            bands[(max(tokens - 1, 0) // _FIRST_BAND_TOKENS).bit_length()].append((record, cluster))
    points = []
    for doublings, members in sorted(bands.items()):
        columns, up_to = _columns([record for record, _ in members], tops), _FIRST_BAND_TOKENS << doublings
        points.append(
            DecayPoint(
                above=up_to // 2 if doublings else 0,
                up_to=up_to,
                queries=len(members),
                metrics={name: fmean(values) for name, values in columns.items()},
                intervals=_intervals(members, columns, tops),
            )
        )
    return tuple(points)


def _grouped(
    records: Sequence[QueryRecord], labels: Callable[[QueryRecord], Sequence[str]], tops: Mapping[str, float]
) -> dict[str, Group]:
    groups: defaultdict[str, list[QueryRecord]] = defaultdict(list)
    for record in records:
        for label in labels(record):
            groups[label].append(record)
    return {
        label: Group(
            queries=len(groups[label]),
            metrics={name: fmean(values) for name, values in _columns(groups[label], tops).items()},
        )
        for label in reported(groups)
    }


def _distance_band(record: QueryRecord) -> list[str]:
    if record.distance is None:
        return []
    return [next(band for band, farthest in _DISTANCES.items() if record.distance <= farthest)]
