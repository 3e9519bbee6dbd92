"""Prints what `score --details` adds: every metric, breakdown and pair of systems."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import get_args

from memtrial.cli.printing import (
    Row,
    dollars,
    print_table,
    say,
)
from memtrial.scoring.metrics import headlines, is_listed
from memtrial.scoring.outcomes import Group, Stage, Summary, SystemSummary

_SYSTEMS_SIDE_BY_SIDE = 3
_LONGEST_NAME = 18
_MOST_GROUPS = 20
_LATENCIES = {
    "add_mean_ms": "add, mean ms",
    "search_median_ms": "search, median ms",
    "search_p95_ms": "search, p95 ms",
}


def print_details(summary: Summary) -> None:
    say(", ".join(f"{count} {name}" for name, count in summary.sample.items()))
    summary = _with_short_names(summary)
    names = list(summary.systems)
    with_tokens = any(s.usage["by_stage"] or s.kind == "real package" for s in summary.systems.values())
    for start in range(0, len(names), _SYSTEMS_SIDE_BY_SIDE):
        systems = {name: summary.systems[name] for name in names[start : start + _SYSTEMS_SIDE_BY_SIDE]}
        columns = list(systems.values())
        rows = [
            *_metric_rows(columns),
            *_account_rows(columns),
            *(_token_rows(columns) if with_tokens else ()),
        ]
        print_table(["mean (95% interval)", *systems], rows)
    leading = headlines({name for system in summary.systems.values() for name in system.metrics})
    leading += summary.own_metrics
    for metric in leading:
        _print_breakdowns(summary, metric)
    print_table(["queries by stage", *names], _stage_rows(list(summary.systems.values())))
    print_table(
        ["paired difference", "metric", "mean (95% interval)", ""], _difference_rows(summary, leading)
    )


def _with_short_names(summary: Summary) -> Summary:
    """Shortens each long name, such as a path or a command, to its last part, unless that is ambiguous."""
    ends = {name: re.split(r"[:/ ](?![^\[]*\])(?=[^:/ ])", name)[-1] for name in summary.systems}
    uses = Counter([*ends.values(), *(name for name in ends if name != ends[name])])
    labels = {
        name: end if len(name) > _LONGEST_NAME and uses[end] == 1 else name for name, end in ends.items()
    }
    systems = {labels[name]: system for name, system in summary.systems.items()}
    comparisons = tuple(
        pair.model_copy(update={"first": labels[pair.first], "second": labels[pair.second]})
        for pair in summary.comparisons
    )
    return summary.model_copy(update={"systems": systems, "comparisons": comparisons})


def _metric_rows(systems: Sequence[SystemSummary]) -> Iterator[Row]:
    names = dict.fromkeys(name for system in systems for name in system.metrics)
    for name in sorted(names, key=lambda name: "@" not in name or name.startswith("delivered")):
        if is_listed(name) or name.startswith("recall@"):
            yield [name, *(with_interval(system, name) for system in systems)]


def with_interval(system: SystemSummary, name: str) -> str:
    if name not in system.metrics:
        return "-"
    low, high = system.intervals[name]
    return f"{system.metrics[name]:.3f} ({low:.2f}-{high:.2f})"


def _account_rows(systems: Sequence[SystemSummary]) -> Iterator[Row]:
    yield []
    yield ["kind", *(system.kind for system in systems)]
    yield ["errors", *(str(system.errors) for system in systems)]
    if any(system.unjudged for system in systems):
        yield ["unjudged", *(str(system.unjudged) for system in systems)]
    yield ["context tokens", *(f"{s.context['mean_tokens']:,.0f}{' uncapped' * s.uncapped}" for s in systems)]
    for key, label in _LATENCIES.items():
        if any(key in system.latency or system.model for system in systems):
            yield [label, *(f"{s.latency[key]:,.1f}" if key in s.latency else "unknown" for s in systems)]


def _token_rows(systems: Sequence[SystemSummary]) -> Iterator[Row]:
    stages = (stage for s in systems for stage in (*s.usage["unreported"], *s.usage["by_stage"]))
    for stage in dict.fromkeys(stages):
        yield [f"{stage} tokens", *(_stage_tokens(system, stage) for system in systems)]
    yield ["total tokens", *map(_total_tokens, systems)]
    yield ["cost", *(dollars(system.usage["cost"]) for system in systems)]


def _total_tokens(system: SystemSummary) -> str:
    counted = system.usage["total_tokens"]
    return _at_least(counted) if system.usage["unreported"] else f"{counted:,}"


def _at_least(counted: int) -> str:
    return f"at least {counted:,}" if counted else "unknown"


def _stage_tokens(system: SystemSummary, stage: str) -> str:
    spent = system.usage["by_stage"].get(stage)
    counted = spent["input_tokens"] + spent["output_tokens"] if spent else 0
    if stage in system.usage["unreported"]:
        return _at_least(counted)
    price = f" {dollars(spent['cost'])}" if spent and spent["cost"] is not None else ""
    return f"{counted:,}{price}"


def _print_breakdowns(summary: Summary, metric: str) -> None:
    systems = {name: system for name, system in summary.systems.items() if metric in system.metrics}
    breakdowns = {
        "type": [system.by_type for system in systems.values()],
        "skill": [system.by_skill for system in systems.values()],
        "hurdle": [system.by_hurdle for system in systems.values()],
        "scenario": [system.by_scenario for system in systems.values()],
        "sessions back": [system.by_distance for system in systems.values()],
    }
    for title, groups in breakdowns.items():
        if 1 < len(groups[0]) <= _MOST_GROUPS:
            print_table([f"{metric} by {title}", "queries", *systems], _group_rows(groups, metric))


def _group_rows(systems: Sequence[Mapping[str, Group]], metric: str) -> Iterator[Row]:
    for label, group in systems[0].items():
        means = (groups[label].metrics.get(metric) for groups in systems)
        yield [label, str(group.queries), *("-" if mean is None else f"{mean:.3f}" for mean in means)]


def _stage_rows(systems: Sequence[SystemSummary]) -> Iterator[Row]:
    for stage in get_args(Stage):
        if any(stage in system.stages for system in systems):
            yield [stage, *(str(system.stages.get(stage, 0)) for system in systems)]


def _difference_rows(summary: Summary, metrics: Sequence[str]) -> Iterator[Row]:
    for metric in metrics:
        for pair in summary.comparisons:
            if gap := pair.metrics.get(metric):
                yield [
                    f"{pair.first} - {pair.second}",
                    metric,
                    f"{gap.difference:+z.3f} ({gap.interval[0]:+z.2f}, {gap.interval[1]:+z.2f})",
                    "estimated" if gap.estimated else "" if gap.distinguishable else "not distinguishable",
                ]
