"""The table of metrics. All code that computes, shows or checks a metric reads it."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import Literal

from memtrial.judges.f1 import locomo_f1
from memtrial.judges.qa import is_yes_no, top_score
from memtrial.judges.retrieval import CUTOFFS, RETRIEVAL_METRICS, retrieval_metrics
from memtrial.scoring.outcomes import MetricInfo, QueryRecord, Summary, SystemSummary

Call = Literal["answer", "blanks", "judge", "memory_judge"]
"""The model calls that grading can make for a query."""

SMALLER_CAPS = (500, 2000)


@dataclass(frozen=True, kw_only=True)
class Conditions:
    """What decides whether a metric applies. It holds for all of a system's queries."""

    source: str
    has_blanks: bool
    retrieval_only: bool
    ranks: bool
    shows_memories: bool
    uncapped: bool
    answers_itself: bool
    fills_blanks: bool
    cap: int

    @property
    def is_answered(self) -> bool:
        return not self.retrieval_only and (self.answers_itself or self.shows_memories)


@dataclass
class _Query:
    """A query's record, with the ranking metrics, which are computed together."""

    record: QueryRecord

    @cached_property
    def ranking(self) -> dict[str, float]:
        return retrieval_metrics(self.record.gold, self.record.ranking)


@dataclass(frozen=True, kw_only=True)
class Metric:
    """A metric, whose values run from 0 to `top`."""

    name: str
    meaning: str
    applies: Callable[[Conditions], bool]
    of: Callable[[_Query], float | None]
    """None where the metric does not apply to the query, or a model call that it needs has failed."""
    calls: tuple[Call, ...] = ()
    top: int = 1
    lower_is_better: bool = False
    reads_context: bool = False
    """Whether code reads it from the retrieved text. If a system rewrites text, it is then an estimate."""
    version: int = 1
    """Raised when the method changes, so that `compare` pairs no old figure with a new one."""

    @cached_property
    def info(self) -> MetricInfo:
        return MetricInfo(meaning=self.meaning, top=self.top, lower_is_better=self.lower_is_better)


def _at_each_cutoff(family: str, meaning: str) -> Iterator[Metric]:
    def at(cutoff: int) -> Metric:
        name = f"{family}@{cutoff}"
        return Metric(
            name=name,
            meaning=f"{meaning} in the first {cutoff} sessions retrieved",
            applies=lambda run: run.ranks,
            of=lambda query: query.ranking.get(name),
        )

    return map(at, CUTOFFS)


def _delivered_within(tokens: int) -> Metric:
    return Metric(
        name=f"delivered@{tokens}",
        meaning=f"The same as delivered, with only the first {tokens:,} tokens shown",
        applies=lambda run: run.shows_memories and not run.uncapped and tokens < run.cap,
        of=lambda query: query.record.delivered_within.get(tokens),
        reads_context=True,
    )


def _value_recall(query: _Query) -> float | None:
    shown = [point.value_shown for point in query.record.gold if point.value_shown is not None]
    return fmean(shown) if shown else None


def _delivered(query: _Query) -> float | None:
    found = _value_recall(query)
    return None if found is None else found == 1 and not _forgotten_rate(query)


def _stale_rate(query: _Query) -> float | None:
    revised = [point for point in query.record.gold if point.stale_value_shown is not None]
    return (
        any(point.stale_value_shown and point.verdict == "absent" for point in revised) if revised else None
    )


def _forgotten_rate(query: _Query) -> float | None:
    forgotten = query.record.forgotten
    return fmean(value.came_back for value in forgotten) if forgotten else None


def _exact(query: _Query) -> float | None:
    marks = [blank.right for blank in query.record.blanks]
    return all(marks) if marks and None not in marks else None


def _f1(query: _Query) -> float | None:
    record = query.record
    if record.answer is None:
        return None
    return max(
        locomo_f1(record.type, each, record.answer) for each in (record.reference, *record.alternatives)
    )


def _of_grade(measure: Callable[[float], float]) -> Callable[[_Query], float | None]:
    return lambda query: measure(query.record.grade.score) if query.record.grade else None


def _has_rubric(run: Conditions) -> bool:
    return run.is_answered and top_score(run.source) == 3


def _memory_is_judged(run: Conditions) -> bool:
    """The whole history holds every point, so it is not judged. Nor is a benchmark with its own rules."""
    return _has_rubric(run) and run.shows_memories and not run.uncapped


_TABLE = (
    *_at_each_cutoff("recall", "The share of gold points stated"),
    *_at_each_cutoff("recall_all", "The share of queries with all their gold"),
    *_at_each_cutoff("recall_any", "The share of queries with some gold"),
    *_at_each_cutoff("ndcg", "How early the gold comes"),
    *_at_each_cutoff("ndcg_realmem", "How early the gold comes, using RealMem's rank discount,"),
    Metric(
        name="delivered",
        meaning=(
            "The share of queries whose context establishes every gold value, and has no value that the "
            "user asked to forget"
        ),
        applies=lambda run: run.shows_memories,
        of=_delivered,
        reads_context=True,
        version=2,
    ),
    *map(_delivered_within, SMALLER_CAPS),
    Metric(
        name="value_recall",
        meaning="The share of gold values that the context establishes",
        applies=lambda run: run.shows_memories,
        of=_value_recall,
        reads_context=True,
        version=2,
    ),
    Metric(
        name="stale_rate",
        meaning="How often a superseded value is retrieved without the current one",
        applies=lambda run: run.shows_memories,
        of=_stale_rate,
        reads_context=True,
        version=2,
        lower_is_better=True,
    ),
    Metric(
        name="forgotten_rate",
        meaning="How often a value comes back after the user asked for it to be forgotten",
        applies=lambda run: run.has_blanks and (run.shows_memories or run.answers_itself or run.fills_blanks),
        of=_forgotten_rate,
        reads_context=True,
        version=2,
        lower_is_better=True,
    ),
    Metric(
        name="exact",
        meaning="The share of queries with every blank right",
        applies=lambda run: run.has_blanks and (run.is_answered or run.fills_blanks),
        of=_exact,
        version=2,
        calls=("blanks",),
    ),
    Metric(
        name="f1",
        meaning="The overlap of words between the answer and the reference",
        applies=lambda run: run.is_answered and run.source == "locomo",
        of=_f1,
        calls=("answer",),
    ),
    Metric(
        name="qa_score",
        meaning="The judge's grade of the answer, from 0 to 3",
        applies=_has_rubric,
        of=_of_grade(lambda grade: grade),
        calls=("answer", "judge"),
        top=3,
    ),
    Metric(
        name="qa_score_normalized",
        meaning="The judge's grade of the answer, divided by 3",
        applies=_has_rubric,
        of=_of_grade(lambda grade: grade / 3),
        calls=("answer", "judge"),
    ),
    Metric(
        name="qa_share_0",
        meaning="The share of answers that conflict with memory",
        applies=_has_rubric,
        of=_of_grade(lambda grade: grade == 0),
        calls=("answer", "judge"),
        lower_is_better=True,
    ),
    Metric(
        name="qa_share_3",
        meaning="The share of answers that use all the gold",
        applies=_has_rubric,
        of=_of_grade(lambda grade: grade == 3),
        calls=("answer", "judge"),
    ),
    Metric(
        name="accuracy",
        meaning="The share of answers that the judge calls right",
        applies=lambda run: run.is_answered and is_yes_no(run.source),
        of=_of_grade(lambda grade: grade),
        calls=("answer", "judge"),
    ),
    Metric(
        name="rubric_score",
        meaning="The mean score on BEAM's rubric, or the rank correlation for event-ordering queries",
        applies=lambda run: run.is_answered and run.source == "beam",
        of=_of_grade(lambda grade: grade),
        calls=("answer", "judge"),
    ),
    Metric(
        name="mem_recall",
        meaning="The share of gold points that the judge finds in the retrieved text",
        applies=_memory_is_judged,
        of=lambda query: fmean(grade.covered) if (grade := query.record.memory_grade) else None,
        calls=("memory_judge",),
    ),
    Metric(
        name="mem_helpful",
        meaning="How well the retrieved text supports an answer, from 0 to 2",
        applies=_memory_is_judged,
        of=lambda query: grade.support if (grade := query.record.memory_grade) else None,
        calls=("memory_judge",),
        top=2,
    ),
)
METRICS = {metric.name: metric for metric in _TABLE}
"""In the order in which they are reported."""

METRIC_VERSIONS = {name: metric.version for name, metric in METRICS.items() if metric.version > 1}

CONTEXT_TOKENS = "context_tokens"
RESOURCES = {
    name: MetricInfo(meaning=meaning, top=math.inf, lower_is_better=True)
    for name, meaning in {
        CONTEXT_TOKENS: "The mean tokens of memories shown to the answering model",
        "total_tokens": "The tokens of all model calls, with answering and judging",
        "cost": "Their price in dollars",
        "add_mean_ms": "The mean time of an add",
        "search_median_ms": "The median time of a search",
        "search_p95_ms": "The 95th percentile of the time of a search",
    }.items()
}
"""What a score cost. Thresholds can be set on these too."""

# Each list starts with the metric that decides whether a query is a miss.
_HEADLINES = (
    ("exact", "qa_share_3", "accuracy", "rubric_score", "f1"),
    ("delivered", "value_recall", "recall@10"),
)


def headlines(present: Collection[str]) -> list[str]:
    """The best measure of answers among these, and the best of retrieval."""
    return [name for family in _HEADLINES for name in [each for each in family if each in present][:1]]


def headline(systems: Iterable[SystemSummary]) -> str | None:
    """The one measure that ranks these systems: the best that most of them have."""
    each_has = [system.metrics for system in systems]
    counts = Counter(name for metrics in each_has for name in metrics)
    shared = headlines([name for name, count in counts.items() if 2 * count > len(each_has)])
    return next(iter(shared or headlines(counts)), None)


def info_of(name: str, *summaries: Summary) -> MetricInfo:
    """A metric's meaning and scale. A stored run may have one that this version does not know."""
    if own := [summary.own_metrics[name] for summary in summaries if name in summary.own_metrics]:
        return max(own, key=lambda info: info.top)
    return (
        METRICS[name].info if name in METRICS else RESOURCES.get(name, MetricInfo(meaning=name, top=math.inf))
    )


def is_listed(name: str) -> bool:
    """Whether tables show this metric. The other cutoffs of recall and NDCG are only in the JSON."""
    return name not in RETRIEVAL_METRICS or name.endswith("@10")


def is_estimate(name: str, *systems: SystemSummary) -> bool:
    return name in METRICS and METRICS[name].reads_context and any(each.estimated for each in systems)


def query_figures(record: QueryRecord) -> dict[str, float]:
    return record.metrics | {CONTEXT_TOKENS: record.context_tokens}


def run_figures(system: SystemSummary) -> dict[str, float]:
    """The tokens, cost and latency of a whole run, without any that is unknown."""
    usage = system.usage
    figures = {**system.latency, "cost": usage["cost"]}
    figures["total_tokens"] = None if usage["unreported"] else usage["total_tokens"]
    return {name: value for name, value in figures.items() if name in RESOURCES and value is not None}


def metric_values(record: QueryRecord, names: Collection[str]) -> dict[str, float]:
    """The value of each named metric that the query has. A system's failure earns the worst value."""
    query = _Query(record)
    values = ((METRICS[name], METRICS[name].of(query)) for name in names)
    return {
        metric.name: float(metric.info.worst if record.error else value)
        for metric, value in values
        if value is not None
    }
