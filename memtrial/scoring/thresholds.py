"""`--fail-under`: the least scores with which a run passes."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from memtrial.errors import InputError
from memtrial.scoring.applicability import Applicable
from memtrial.scoring.metrics import METRICS
from memtrial.scoring.outcomes import SystemSummary


@dataclass(frozen=True)
class Threshold:
    system: str | None
    """None stands for each system of the run."""
    metric: str
    least: float

    def among(self, systems: Collection[str]) -> list[str]:
        return [name for name in systems if self.system in (None, name)]


def read_threshold(text: str) -> Threshold:
    """Read "METRIC=VALUE" or "SYSTEM:METRIC=VALUE"."""
    subject, _, value = text.rpartition("=")
    system, _, metric = (part.strip() for part in subject.rpartition(":"))
    try:
        least = float(value)
    except ValueError:
        metric = ""
    if not metric:
        raise InputError(f"--fail-under takes METRIC=VALUE, such as recall@10=0.7, not {text!r}")
    if metric not in METRICS:
        nearest = get_close_matches(metric.lower(), METRICS, n=1)
        advice = f"Did you mean {nearest[0]}?" if nearest else f"Choose from {', '.join(METRICS)}."
        raise InputError(f"--fail-under: there is no metric {metric!r}. {advice}")
    if METRICS[metric].lower_is_better:
        raise InputError(f"--fail-under cannot take {metric}, where lower is better")
    top = METRICS[metric].top
    if not 0 <= least <= top:
        raise InputError(f"--fail-under: {metric} runs from 0 to {top}, so it cannot be {value.strip()}")
    return Threshold(system or None, metric, least)


def refuse_impossible(threshold: Threshold, possible: Mapping[str, Applicable]) -> None:
    """Raise `InputError` if it is plain before the run that a system will lack the metric."""
    if not (names := threshold.among(possible)):
        raise InputError(f"--fail-under names {threshold.system!r}, but the run has {', '.join(possible)}")
    for name in names:
        if threshold.metric in possible[name].needs_model:
            raise InputError(f"--fail-under: {threshold.metric} needs a model: give --model")
        if threshold.metric not in possible[name].metrics:
            raise InputError(
                f"--fail-under: {name} has no {threshold.metric} with this data and these settings. "
                "To hold one system alone to it, write SYSTEM:METRIC=VALUE."
            )


def shortfalls(threshold: Threshold, systems: Mapping[str, SystemSummary]) -> Iterator[str]:
    for name in threshold.among(systems):
        found = systems[name].metrics.get(threshold.metric)
        if found is None:
            yield f"{name} has no {threshold.metric}, so it does not reach {threshold.least:g}"
        elif (
            round(found, 9) < threshold.least
        ):  # A mean that is exactly the threshold can fall short in binary.
            yield f"{name} has {threshold.metric} {found:.6g}, which is under {threshold.least:g}"
