"""Reads the thresholds of `--gate` (or `--fail-under`), and checks a run against them."""

import math
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from statistics import fmean

from memtrial.errors import InputError
from memtrial.scoring.applicable import Applicable
from memtrial.scoring.groups import hurdles_of, skills_of
from memtrial.scoring.metrics import (
    CONTEXT_TOKENS,
    METRICS,
    RESOURCES,
    query_figures,
    run_figures,
)
from memtrial.scoring.outcomes import (
    MetricInfo,
    QueryRecord,
    SystemSummary,
)

_FLAG = "--gate (--fail-under)"


@dataclass(frozen=True)
class Threshold:
    """The worst figure with which a run passes, in its metric's own direction."""

    system: str | None
    """None stands for each system of the run."""
    group: str | None
    """A type, a skill or a hurdle. None stands for every query."""
    metric: str
    limit: float
    lower_is_better: bool

    def among(self, systems: Collection[str]) -> list[str]:
        return [name for name in systems if self.system in (None, name)]

    def shortfalls(
        self, systems: Mapping[str, SystemSummary], records: Mapping[str, Sequence[QueryRecord]]
    ) -> Iterator[str]:
        what = self.metric + (f" on {self.group}" if self.group else "")
        for name in self.among(systems):
            found = self._figure(systems[name], records[name])
            if found is None:
                yield f"{name} has no {what}, so it does not reach {self.limit:g}"
            # A mean that is exactly the limit can miss it in binary.
            elif (gap := round(found - self.limit, 9)) and (gap > 0) == self.lower_is_better:
                side = "over" if self.lower_is_better else "under"
                yield f"{name} has {what} {found:.6g}, which is {side} {self.limit:g}"

    def _figure(self, system: SystemSummary, records: Sequence[QueryRecord]) -> float | None:
        if _is_of_the_run(self.metric):
            return run_figures(system).get(self.metric)
        members = (
            each for each in records if self.group in (None, each.type, *skills_of(each), *hurdles_of(each))
        )
        values = [each[self.metric] for each in map(query_figures, members) if self.metric in each]
        return fmean(values) if values else None


def read_threshold(
    text: str,
    possible: Mapping[str, Applicable],
    own: Mapping[str, MetricInfo],
    groups: Callable[[], Collection[str]],
) -> Threshold:
    """Read "[SYSTEM:][GROUP:]METRIC=VALUE", and refuse what no run could meet."""
    subject, _, value = text.rpartition("=")
    scope, _, metric = (part.strip() for part in subject.rpartition(":"))
    try:
        limit = float(value)
    except ValueError:
        metric = ""
    if not metric:
        raise InputError(f"{_FLAG} takes METRIC=VALUE, such as recall@10=0.7, not {text!r}")
    known = {**{name: each.info for name, each in METRICS.items()}, **RESOURCES, **own}
    if metric not in known:
        nearest = get_close_matches(metric.lower(), known, n=1)
        advice = f"Did you mean {nearest[0]}?" if nearest else f"Choose from {', '.join(known)}."
        raise InputError(f"{_FLAG}: there is no metric {metric!r}. {advice}")
    top = known[metric].top
    if not (0 <= limit <= top and math.isfinite(limit)):
        reach = f"to {top:g}" if math.isfinite(top) else "up"
        raise InputError(f"{_FLAG}: {metric} runs from 0 {reach}, so it cannot be {value.strip()}")
    system, group = _scope(scope, possible, groups)
    if group and _is_of_the_run(metric):
        raise InputError(f"{_FLAG}: {metric} applies to a whole run, not to one type, skill or hurdle")
    threshold = Threshold(system, group, metric, limit, known[metric].lower_is_better)
    for name in threshold.among(possible) if metric in METRICS else ():
        if metric in possible[name].needs_model:
            raise InputError(f"{_FLAG}: {metric} needs a model: give --model")
        if metric not in possible[name].metrics:
            raise InputError(
                f"{_FLAG}: {name} has no {metric} with this data and these settings. To apply the "
                "threshold to one system only, write SYSTEM:METRIC=VALUE."
            )
    return threshold


def _scope(
    scope: str, systems: Collection[str], groups: Callable[[], Collection[str]]
) -> tuple[str | None, str | None]:
    """A system's own name may hold colons."""
    if not scope or scope in systems:
        return scope or None, None
    system, _, group = (part.strip() for part in scope.rpartition(":"))
    known = groups()
    if group not in known or (system and system not in systems):
        raise InputError(
            f"{_FLAG} names {scope!r}, but the run has {', '.join(systems)}, "
            f"and the types, skills and hurdles {', '.join(sorted(known))}"
        )
    return system or None, group


def _is_of_the_run(metric: str) -> bool:
    return metric in RESOURCES and metric != CONTEXT_TOKENS
