"""`compare`: one run against another, query by query, with limits on how far a metric may fall."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Literal

from memtrial.errors import InputError
from memtrial.files.reading import quoted
from memtrial.judges.statistics import Difference
from memtrial.records import Record
from memtrial.scoring.agreement import TwoJudges, two_judges
from memtrial.scoring.baseline import read_run_or_baseline, scores_of
from memtrial.scoring.comparability import (
    changed_metrics,
    server_differences,
    setup_differences,
    why_not_comparable,
    with_short_hashes,
)
from memtrial.scoring.folder import Run
from memtrial.scoring.groups import gated_groups, reported
from memtrial.scoring.metrics import CONTEXT_TOKENS, headlines, info_of, run_figures
from memtrial.scoring.outcomes import Resampling, SystemSummary
from memtrial.scoring.pairing import Column, Pairing, QueryScores, Side, difference

_Verdict = Literal["better", "worse", "within noise", "estimated", "same"]

_EXAMPLES = 5
# Means are rounded, and a drop of exactly the limit must not fail by the last bit.
_ROUNDING = 1e-9


class MetricChange(Difference):
    """Candidate minus baseline. Every figure is over the queries that have the metric in both runs."""

    baseline: float
    candidate: float
    verdict: _Verdict
    drop: float
    """How much worse the candidate is, whichever way the metric runs. Below 0, it is better."""
    queries_better: int
    queries_worse: int
    worst_queries: tuple[str, ...]
    unscored: int
    """Queries that have the metric in the baseline and lack it in the candidate."""


class SystemChange(Record):
    baseline: str
    candidate: str
    queries: int
    resampling: Resampling | None = None
    detectable_gap: float | None = None
    """The smallest change in the headline metric that these queries would show four times in five."""
    baseline_errors: int
    candidate_errors: int
    metrics: dict[str, MetricChange]
    by_skill: dict[str, dict[str, MetricChange]] = {}
    """By skill, then by metric: the headline measure of answers, and that of retrieval."""
    by_hurdle: dict[str, dict[str, MetricChange]] = {}


class RunComparison(Record):
    """What `compare --json` prints."""

    baseline: str
    candidate: str
    ok: bool
    """Whether the runs are comparable, or were accepted as they are, and nothing is in `failures`."""
    not_comparable: tuple[str, ...]
    systems: tuple[SystemChange, ...]
    judges: TwoJudges | None = None
    max_drop: dict[str, float]
    failures: tuple[str, ...]
    warnings: tuple[str, ...]


def compare(
    baseline: str | Path | Run,
    candidate: str | Path | Run,
    *,
    baseline_system: str | None = None,
    candidate_system: str | None = None,
    max_drop: Mapping[str, float] | None = None,
    allow_noise: bool = False,
    allow_different: bool = False,
) -> RunComparison:
    """How the systems of the run `candidate` differ from those of the run `baseline`.

    Either may be a file that `export` wrote in the format `baseline`.
    `max_drop` says how much worse each metric may get. With `allow_noise`, a larger drop passes if it is
    within noise. With `allow_different`, runs whose settings differ can still be `ok`.
    """
    old, new = (run if isinstance(run, Run) else read_run_or_baseline(run) for run in (baseline, candidate))
    limits = dict(max_drop or {})
    pairs = _pair_systems(old, new, baseline_system, candidate_system, gated=bool(limits))
    before, after = _scores(old), _scores(new)
    systems = [_system_change(old, new, a, b, Pairing(before[a], after[b]), limits) for a, b in pairs]
    _check_limits(limits, old, pairs)
    failures = [failure for system in systems for failure in _failures(system, old, new, limits, allow_noise)]
    judges = two_judges(old, new)
    # A run that was judged again is meant to differ in its judge. A gate still needs one judge on both sides.
    compares_judges = judges and not limits and (old.manifest.earlier_run or new.manifest.earlier_run)
    reasons = list(map(with_short_hashes, why_not_comparable(old, new, ["judge"] if compares_judges else [])))
    warnings = [warning for system in systems for warning in _warnings(system, old, new)]
    warnings += (f"the runs have {each}" for each in server_differences(old.manifest, new.manifest))
    if baseline_system is None and candidate_system is None:
        warnings += _unpaired(old, new, pairs)
    return RunComparison(
        baseline=str(old.folder),
        candidate=str(new.folder),
        ok=not failures and (allow_different or not reasons),
        not_comparable=tuple(reasons),
        systems=tuple(systems),
        judges=judges,
        max_drop=limits,
        failures=tuple(failures),
        warnings=tuple(warnings),
    )


def _pair_systems(
    old: Run, new: Run, old_name: str | None, new_name: str | None, *, gated: bool
) -> list[tuple[str, str]]:
    """Pair systems by name. If the baseline then has one system left, it is paired with each new one."""
    olds, news = _chosen(old, old_name), _chosen(new, new_name)
    pairs = [(name, name) for name in olds if name in news]
    if pairs and (old_name or new_name):
        return pairs
    old_rest, new_rest = (
        [name for name in olds if name not in news],
        [name for name in news if name not in olds],
    )
    if len(old_rest) == 1:
        return pairs + [(old_rest[0], name) for name in new_rest]
    # A gate must not pass because the system that it guards was renamed.
    if not pairs or (gated and old_rest and new_rest):
        raise InputError(
            f"cannot tell which of {', '.join(old_rest)} to compare with {', '.join(new_rest)}: "
            "give --baseline-system and --candidate-system"
        )
    return pairs


def _chosen(run: Run, name: str | None) -> list[str]:
    names = list(run.summary.systems)
    if name is not None and name not in names:
        raise InputError(f"{run.folder} has no system {quoted(name)}. It has {', '.join(names)}.")
    return names if name is None else [name]


def _scores(run: Run) -> dict[str, list[QueryScores]]:
    scores: dict[str, list[QueryScores]] = {name: [] for name in run.summary.systems}
    for name, scored in scores_of(run):
        scores.setdefault(name, []).append(scored)
    for name, system in run.summary.systems.items():
        if len(scores[name]) != system.queries:
            raise InputError(
                f"{run.folder}: {name} has {len(scores[name])} records, but its summary counts "
                f"{system.queries} queries: repeat its score command"
            )
    return scores


def _system_change(
    old: Run, new: Run, old_name: str, new_name: str, pairing: Pairing, gated: Iterable[str]
) -> SystemChange:
    first, second, shared = old.summary.systems[old_name], new.summary.systems[new_name], pairing.pairs
    unlike = changed_metrics(old, new)

    def changes_in(names: Iterable[str], group: str = "") -> dict[str, MetricChange]:
        return {
            name: _metric_change(column, name, (Side(old.summary, old_name), Side(new.summary, new_name)))
            for name in names
            if name not in unlike and (column := pairing.column(name, group)).ids
        }

    changes, spent_before, spent_after = changes_in(first.metrics), run_figures(first), run_figures(second)
    for target in gated:
        group, name = _group_and_metric(target)
        if target in spent_before and target in spent_after:
            changes[target] = _resource_change(spent_before[target], spent_after[target], len(shared))
        elif change := changes_in([name], group).get(name):
            changes[target] = change

    def changes_by(labels: Iterable[str]) -> dict[str, dict[str, MetricChange]]:
        return {label: changes_in(headlines(changes), label) for label in reported(labels)}

    return SystemChange(
        baseline=old_name,
        candidate=new_name,
        queries=len(shared),
        resampling=pairing.resampling,
        baseline_errors=first.errors,
        candidate_errors=second.errors,
        detectable_gap=next((pairing.detectable_gap(name) for name in headlines(changes)), None),
        metrics=changes,
        by_skill=changes_by(skill for _, other in shared for skill in other.skills),
        by_hurdle=changes_by(hurdle for _, other in shared for hurdle in other.hurdles),
    )


def _group_and_metric(target: str) -> tuple[str, str]:
    group, _, name = target.rpartition(":")
    return group.strip(), name.strip()


def _resource_change(old: float, new: float, queries: int) -> MetricChange:
    """A run has only one such figure, so its variance is unknown."""
    return MetricChange(
        difference=new - old,
        interval=(new - old, new - old),
        queries=queries,
        distinguishable=new != old,
        baseline=old,
        candidate=new,
        verdict="same" if new == old else "worse" if new > old else "better",
        drop=new - old,
        queries_better=0,
        queries_worse=0,
        worst_queries=(),
        unscored=0,
    )


def _metric_change(column: Column, name: str, sides: Sequence[Side]) -> MetricChange:
    ids, olds, news, clusters, unscored = column
    gap = difference(news, olds, clusters, name, sides)
    sign = -1 if info_of(name, *(side.run for side in sides)).lower_is_better else 1
    drops = [sign * (old - new) for old, new in zip(olds, news, strict=True)]
    worse = sorted((-drop, query) for drop, query in zip(drops, ids, strict=True) if drop > _ROUNDING)
    better = sum(drop < -_ROUNDING for drop in drops)
    return MetricChange(
        **dict(gap),
        baseline=fmean(olds),
        candidate=fmean(news),
        verdict=_verdict(gap, fmean(drops)) if worse or better else "same",
        drop=fmean(drops),
        queries_better=better,
        queries_worse=len(worse),
        worst_queries=tuple(query_id for _, query_id in worse[:_EXAMPLES]),
        unscored=unscored,
    )


def _verdict(gap: Difference, drop: float) -> _Verdict:
    if gap.estimated:
        return "estimated"
    if not gap.distinguishable:
        return "within noise"
    return "worse" if drop > 0 else "better"


def _check_limits(limits: Mapping[str, float], old: Run, pairs: Sequence[tuple[str, str]]) -> None:
    known = dict.fromkeys(each for name, _ in pairs for each in _targets(old.summary.systems[name]))
    for metric, limit in limits.items():
        if not 0 <= limit < math.inf:
            raise InputError(f"--max-drop for {metric} must be a number that is 0 or more, not {limit}")
        if metric not in known:
            groups, names = (
                ", ".join(filter(None, dict.fromkeys(part)))
                for part in zip(*map(_group_and_metric, known), strict=True)
            )
            raise InputError(
                f"--max-drop: the baseline has no metric {quoted(metric)}. It has {names}, "
                f"and the types, skills and hurdles {groups}."
            )


def _targets(system: SystemSummary) -> list[str]:
    """Every metric that `--max-drop` can name for this system."""
    groups = gated_groups(system).items()
    by_group = [f"{group}:{name}" for group, each in groups for name in (*each.metrics, CONTEXT_TOKENS)]
    return [*system.metrics, CONTEXT_TOKENS, *run_figures(system), *by_group]


def _failures(
    system: SystemChange, old: Run, new: Run, limits: Mapping[str, float], allow_noise: bool
) -> Iterator[str]:
    """A score that the candidate lacks is a failure, since it could hide any drop."""
    if not system.queries:
        yield f"{system.candidate}: the runs have no query in common"
        return
    for metric, limit in limits.items():
        if metric not in _targets(old.summary.systems[system.baseline]):
            continue
        if _group_and_metric(metric)[1] in changed_metrics(old, new):
            yield f"{system.candidate}: {metric} was computed in different ways in the two runs"
            continue
        change = system.metrics.get(metric)
        if change is None or change.unscored:
            where = f"on {change.unscored} of the baseline's queries" if change else "in the candidate"
            yield f"{system.candidate}: {metric} is missing {where}"
        # A difference in estimates is never significant, but that must not let any drop pass as noise.
        is_noise = change and (
            change.interval[0] <= 0 <= change.interval[1] if change.estimated else not change.distinguishable
        )
        if change and change.drop > limit + _ROUNDING and not (is_noise and allow_noise):
            noise = ", though within noise" if is_noise else ""
            where = (
                f". The largest drops are on {', '.join(change.worst_queries)}"
                if change.worst_queries
                else ""
            )
            yield (
                f"{system.candidate}: {metric} is worse by {change.drop:.4g}{noise}, "
                f"and the limit is {limit:g}{where}"
            )


def _warnings(system: SystemChange, old: Run, new: Run) -> Iterator[str]:
    first, second = old.summary.systems[system.baseline], new.summary.systems[system.candidate]
    name = system.candidate
    if differences := setup_differences(old, system.baseline, new, name):
        yield f"{name}: the baseline and the candidate have {with_short_hashes('; '.join(differences))}"
    if 0 < system.queries < max(first.queries, second.queries):
        yield (
            f"{name}: only the {system.queries} queries in both runs are compared, "
            f"of {first.queries} and {second.queries}"
        )
    for side, own, other in (("baseline", first, second), ("candidate", second, first)):
        if own.errors:
            yield (
                f"{name}: the {side} failed on {own.errors} of {own.queries} queries, which get the worst "
                "scores"
            )
        if own.unjudged:
            yield f"{name}: the {side} lacks a verdict on {own.unjudged} of {own.queries} queries"
        if own.self_filled and not other.self_filled:
            yield f"{name}: only the {side} filled its own blanks"
        if own.uncapped and not other.uncapped:
            yield f"{name}: only the {side} ran without the token budget"
        # Cutoffs are named only where the other side has the metric without one.
        if alone := dict.fromkeys(
            each if (metric := each.partition("@")[0]) in other.metrics else metric
            for each in own.metrics
            if each not in other.metrics
        ):
            yield f"{name}: only the {side} has {', '.join(alone)}"


def _unpaired(old: Run, new: Run, pairs: Sequence[tuple[str, str]]) -> Iterator[str]:
    olds, news = zip(*pairs, strict=True)
    for side, run, paired in (("baseline", old, olds), ("candidate", new, news)):
        if rest := [name for name in run.summary.systems if name not in paired]:
            yield f"not compared, since only the {side} has it: {', '.join(rest)}"
