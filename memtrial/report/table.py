"""`table`: a row for each system, from runs that are pooled over their data's seeds."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations
from pathlib import Path
from statistics import fmean, median, quantiles
from typing import NamedTuple

from memtrial.errors import InputError
from memtrial.files.reading import quoted
from memtrial.judges.statistics import mean_interval
from memtrial.report.pooling import Cell, Condition, PlacedRun, Pools, pool_runs
from memtrial.report.table_text import Column, Figure, Row, Table
from memtrial.scoring.comparability import setup_differences
from memtrial.scoring.folder import RECORDS, Run, counted_records
from memtrial.scoring.groups import hurdles_of, reported, skills_of
from memtrial.scoring.metrics import CONTEXT_TOKENS, RESOURCES, headline, info_of, is_estimate, run_figures
from memtrial.scoring.outcomes import QueryRecord, Resampling
from memtrial.scoring.pairing import ProjectKey, find_clusters, project_of
from memtrial.systems.registry import LIVE

_BREAKDOWNS: dict[str | None, Callable[[QueryRecord], Sequence[str]]] = {
    None: lambda record: (),
    "type": lambda record: (record.type,),
    "skill": skills_of,
    "hurdle": hurdles_of,
    "scenario": lambda record: (record.scenario,),
}


class _Query(NamedTuple):
    """A record, without its texts."""

    origin: ProjectKey
    groups: Sequence[str]
    metrics: dict[str, float]
    tokens: int
    seconds: float | None


def table(
    runs: str | Path | Run | Iterable[str | Path | Run],
    *,
    by: str | None = None,
    metrics: str | Sequence[str] = (),
    scores_only: bool = False,
) -> Table:
    """A row for each system, and columns by answering model and context. Its `text` writes it out.

    `runs` may hold folders of runs. Those that differ only in their data's seed are pooled, and any that are
    not comparable are refused. `by` adds columns by type, skill, hurdle or scenario. The default metric is
    the one that ranks the systems.
    """
    if by not in _BREAKDOWNS:
        raise InputError(f"--by takes {', '.join(filter(None, _BREAKDOWNS))}, not {quoted(by)}")
    pools = pool_runs([runs] if isinstance(runs, str | Path | Run) else runs)
    names = _metrics(pools, [metrics] if isinstance(metrics, str) else metrics)
    queries = {id(source): _queries(source, by) for source in pools.sources}
    groups = reported(
        group for run in queries.values() for own in run.values() for each in own for group in each.groups
    )
    if by and not groups:
        raise InputError(f"no query in these runs has a {by}: try --by type")
    figures: defaultdict[str, dict[Column, Figure]] = defaultdict(dict)
    for cell in pools.cells:
        pooled = [query for source in cell.sources for query in queries[id(source)][cell.system]]
        resampling, clusters = find_clusters([each.origin for each in pooled])
        for name in names:
            figures[cell.system] |= _scores(cell, name, list(zip(pooled, clusters, strict=True)), groups)
        if not scores_only:
            figures[cell.system] |= _resources(cell, pooled)
    conditions = _in_order(source.condition for source in pools.sources)
    columns = [
        Column(name, each, group) for name in names for each in conditions for group in (None, *groups)
    ]
    columns = [each for each in columns if any(each in own for own in figures.values())]
    if not scores_only:
        columns += [Column(name, each) for name in RESOURCES for each in conditions]
    return Table(
        columns=tuple(columns),
        rows=tuple(_row(name, own, pools) for name, own in figures.items()),
        notes=tuple(_notes(pools, names, len(pooled), resampling, scores_only)),
    )


def _metrics(pools: Pools, asked: Sequence[str]) -> list[str]:
    systems = [system for cell in pools.cells for system in cell.summaries]
    known = dict.fromkeys(name for system in systems for name in system.metrics)
    for name in asked:
        if name not in known:
            raise InputError(f"no run has the metric {quoted(name)}. They have {', '.join(known) or 'none'}.")
    # A run with no answers still gets a column beside those that have them.
    leading = (
        headline(system for cell in pools.cells if cell.condition == condition for system in cell.summaries)
        for condition in dict.fromkeys(cell.condition for cell in pools.cells)
    )
    names = list(dict.fromkeys(asked or filter(None, leading)))
    for system in () if asked else systems:
        if system.metrics.keys().isdisjoint(names):
            names += filter(None, [headline([system])])
    if not names:
        raise InputError("these runs have no score: give them a model with `score RUN --model M`")
    return names


def _queries(source: PlacedRun, by: str | None) -> dict[str, list[_Query]]:
    """Each system's queries. Every dataset has a persona p1, so personas are prefixed with their data."""
    run, found = source.run, defaultdict(list)
    for record in counted_records(run.records(), run.summary, run.folder / RECORDS):
        persona, project = project_of(record)
        origin, groups = ProjectKey(f"{source.data}/{persona}", project), _BREAKDOWNS[by](record)
        found[record.system].append(
            _Query(origin, groups, record.metrics, record.context_tokens, record.search_seconds)
        )
    return found


def _scores(
    cell: Cell, name: str, clustered: Sequence[tuple[_Query, int]], groups: Sequence[str]
) -> Iterator[tuple[Column, Figure]]:
    top = info_of(name, *(source.run.summary for source in cell.sources)).top
    for group in (None, *groups):
        if members := [
            (query.metrics[name], cluster)
            for query, cluster in clustered
            if name in query.metrics and group in (None, *query.groups)
        ]:
            values, clusters = zip(*members, strict=True)
            interval, estimated = mean_interval(values, clusters, top), is_estimate(name, *cell.summaries)
            yield Column(name, cell.condition, group), Figure(fmean(values), interval, len(values), estimated)


def _resources(cell: Cell, queries: Sequence[_Query]) -> Iterator[tuple[Column, Figure]]:
    """A cell's tokens, cost and latency. A figure that one of its runs lacks is left out."""
    each_has = [run_figures(system) for system in cell.summaries]
    known = {name for name in RESOURCES if all(name in each for each in each_has)}
    found = {name: sum(each[name] for each in each_has) for name in known & {"total_tokens", "cost"}}
    if not any(system.live for system in cell.summaries):
        found[CONTEXT_TOKENS] = fmean(each.tokens for each in queries)
    if "add_mean_ms" in known:
        adds = [system.latency for system in cell.summaries]
        sessions = [each["ingestion_seconds"] / (each["add_mean_ms"] or 1) or 1 for each in adds]
        found["add_mean_ms"] = fmean([each["add_mean_ms"] for each in adds], sessions)
    if "search_median_ms" in known:
        times = [1000 * each.seconds for each in queries if each.seconds is not None]
        found["search_median_ms"] = median(times)
        found["search_p95_ms"] = quantiles(times, n=20, method="inclusive")[-1] if times[1:] else times[0]
    return ((Column(name, cell.condition), Figure(value)) for name, value in found.items())


def _in_order(conditions: Iterable[Condition]) -> list[Condition]:
    """Groups the conditions by model and then by context, in the order in which the runs have those."""
    distinct = list(dict.fromkeys(conditions))
    models, contexts = [each.model for each in distinct], [each.context for each in distinct]
    return sorted(distinct, key=lambda it: (models.index(it.model), contexts.index(it.context), it.cap))


def _row(name: str, figures: dict[Column, Figure], pools: Pools) -> Row:
    cells = [cell.summaries for cell in pools.cells if cell.system == name]
    systems = [system for cell in cells for system in cell]
    # Cells may share their retrievals, so a failure is counted once, in the cell that has most.
    failed, unjudged = (
        max(sum(getattr(system, count) for system in cell) for cell in cells)
        for count in ("errors", "unjudged")
    )
    marks = {
        "re-implementation": any(each.kind == "re-implementation" for each in systems),
        "live": any(each.live for each in systems),
        "follow-up": any(each.live == "follow-up" for each in systems),
        "uncapped": any(each.uncapped and not each.live for each in systems),
        "self-filled": any(each.self_filled and not each.live for each in systems),
        f"{failed:,} failed": failed,
        f"{unjudged:,} unjudged": unjudged,
    }
    return Row(name, figures, tuple(mark for mark, applies in marks.items() if applies))


def _notes(
    pools: Pools, metrics: Sequence[str], queries: int, resampling: Resampling, scores_only: bool
) -> Iterator[str]:
    runs = [source.run for source in pools.sources]
    for name in metrics:
        info = info_of(name, *(run.summary for run in runs))
        meaning = info.meaning.replace("The", "the", 1).removesuffix(".")
        yield f"{name}: {meaning}.{' Lower is better.' * info.lower_is_better}"
    seeds = f", pooled over the seeds {', '.join(map(str, pools.seeds))}" if pools.seeds else ""
    first = runs[0].manifest
    suite = f" of {first.suite}" if first.suite and not seeds else ""
    only = f" (only {', '.join(first.settings['only'])})" if "only" in first.settings else ""
    intervals = resampling.in_words.replace("Intervals", "95% intervals")
    yield f"{queries:,} queries{suite}{only}{seeds}. {intervals}"
    if first.scripted:
        yield "The data is scripted, not written by a model."
    if judge := next((run.manifest.models["judge"] for run in runs if "judge" in run.manifest.models), None):
        yield f"The judge is {judge}."
    if own := sorted({role for run in runs for role in run.manifest.own_prompts}):
        yield f"The {' and the '.join(f'{role} prompt' for role in own)} replaced memtrial's."
    if any(system.errors for cell in pools.cells for system in cell.summaries):
        yield "A query on which a system failed has the worst score."
    if not scores_only:
        yield "Tokens are the mean size of a context. A cost covers one run, with its ingestion and judging."
    yield from dict.fromkeys(_unlike_setups(pools.cells))
    yield from _shared_conditions(pools.cells)


def _shared_conditions(cells: Sequence[Cell]) -> Iterator[str]:
    """Notes on the model, context and budget that all columns share. An assistant uses none of ours."""
    # `live:SYSTEM` is the exception: it is our model and context in front of a memory system.
    models, contexts, caps = (set(each) for each in zip(*(cell.condition for cell in cells), strict=True))
    own = [cell.summaries[0].live and not cell.system.startswith(LIVE) for cell in cells]
    if any(own) and any(models):
        yield "An assistant writes its own answers, and the model reads the blanks from them."
    if len(models) == 1:
        role = "model that reads the blanks" if all(own) else "answering model"
        yield from (f"The {role} is {model}." for model in models if model)
    if not all(own):
        yield from (
            f"Contexts were built with --context {context}." for context in contexts if len(contexts) == 1
        )
        yield from (f"The token budget is {cap:,}." for cap in caps if len(caps) == 1)


def _unlike_setups(cells: Sequence[Cell]) -> Iterator[str]:
    """Notes a system that is set up differently in two columns. That may be intended, so it is allowed."""
    for one, other in combinations(cells, 2):
        if (name := one.system) == other.system:
            first, second = one.sources[0].run, other.sources[0].run
            for difference in setup_differences(first, name, second, name, of_the_search=False):
                yield f"The columns of {name} have {difference}."
