"""Users' own metrics: Python functions of a query and of all that a system retrieved for it."""

import inspect
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any, TypeVar

import numpy as np

from memtrial.errors import InputError, MemtrialError
from memtrial.records import Case
from memtrial.scoring.metrics import METRICS, RESOURCES
from memtrial.scoring.outcomes import MetricInfo, QueryRecord
from memtrial.systems.protocol import Item
from memtrial.systems.transports.class_host import describe, load_object

_Function = TypeVar("_Function", bound=Callable[..., object])
_DECLARED = "_memtrial_metric"


@dataclass(frozen=True)
class Retrieved:
    """The second argument of a user's metric."""

    items: tuple[Item, ...]
    """Whole and best first, under the data's own session ids."""
    shown: tuple[str, ...]
    """The texts that fit in the token budget, as the answering model gets them."""
    answer: str | None
    """The system's own, if it gave one."""
    seconds: float | None


def metric(
    *, name: str | None = None, lower_is_better: bool = False, top: float | None = None
) -> Callable[[_Function], _Function]:
    """Says which way a metric runs, and its highest value. A plain function is a metric too."""

    def declare(function: _Function) -> _Function:
        setattr(function, _DECLARED, {"name": name, "lower_is_better": lower_is_better, "top": top})
        return function

    return declare


@dataclass(frozen=True)
class OwnMetric:
    function: Callable[..., object]
    name: str
    lower_is_better: bool = False
    top: float | None = None

    def of(self, case: Case, retrieved: Retrieved) -> float | None:
        where = f"the metric {self.name}, on query {case.id},"
        try:
            value = self.function(case, retrieved)
        except Exception as error:
            raise MemtrialError(f"{where} raised {describe(error)}. No paid call is lost.") from error
        if value is None:
            return None
        if not isinstance(value, Real | np.bool_) or not math.isfinite(number := float(value)):
            raise MemtrialError(f"{where} returned {value!r:.60}, and should return a number or None")
        if not 0 <= number <= (self.top or math.inf):
            reach = f"to {self.top:g}" if self.top else "up"
            raise MemtrialError(f"{where} returned {number:g}, and must run from 0 {reach}")
        return number

    def info(self, records: Iterable[QueryRecord]) -> MetricInfo:
        """With no declared top, the scale ends at 1, or at the highest value in the run."""
        top = self.top or max([1, *(record.own_metrics.get(self.name, 0) for record in records)])
        meaning = (inspect.getdoc(self.function) or "Your own metric").splitlines()[0].rstrip(".")
        return MetricInfo(meaning=meaning, top=top, lower_is_better=self.lower_is_better)


def declared_scales(metrics: Iterable[OwnMetric]) -> dict[str, MetricInfo]:
    """Each metric's scale before any value is known. With no declared top, it is unbounded."""
    return {each.name: each.info(()).model_copy(update={"top": each.top or math.inf}) for each in metrics}


def load_metrics(given: Sequence[str | Callable[..., object]]) -> list[OwnMetric]:
    metrics: dict[str, OwnMetric] = {}
    for each in given:
        own = _declared(_imported(each) if isinstance(each, str) else each)
        if own.name in metrics.keys() | METRICS.keys() | RESOURCES.keys():
            raise InputError(f"--metric: there is already a metric named {own.name}")
        metrics[own.name] = own
    return list(metrics.values())


def measure_own(metrics: Iterable[OwnMetric], case: Case, retrieved: Retrieved) -> dict[str, float]:
    return {each.name: value for each in metrics if (value := each.of(case, retrieved)) is not None}


def _imported(target: str) -> Any:
    if not all(target.rpartition(":")):
        raise InputError(f"--metric takes file.py:function or module:function, not {target!r}")
    try:
        return load_object(target)
    except (Exception, SystemExit) as error:
        raise InputError(f"--metric {target} cannot be loaded: {describe(error)}") from error


def _declared(function: Any) -> OwnMetric:
    declared: Mapping[str, Any] = getattr(function, _DECLARED, {})
    name = declared.get("name") or getattr(function, "__name__", "")
    try:
        inspect.signature(function).bind("query", "retrieved")
    except TypeError:
        raise InputError(f"--metric: {name or function!r} must be a function of (query, retrieved)") from None
    if not name.isidentifier():
        raise InputError(
            f"--metric: {name!r} is not a valid metric name. Define the function with def, or use "
            "memtrial.metric(name=...)"
        )
    if not 0 < (1 if declared.get("top") is None else declared["top"]) < math.inf:
        raise InputError(f"--metric: the maximum (top) of {name} must be above 0")
    return OwnMetric(function, **{**declared, "name": name})
