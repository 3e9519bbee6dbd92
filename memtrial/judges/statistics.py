"""95% intervals and paired differences over clusters of queries, and agreement between graders.

Clusters are resampled by the jackknife, and the margin is read from Student's t. A percentile bootstrap is
far too narrow with the handful of personas or projects that most runs have.
"""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from statistics import NormalDist, median

import numpy as np
from numpy.typing import NDArray

from memtrial.records import Record

_ALPHA = 0.05
_Z = NormalDist().inv_cdf(1 - _ALPHA / 2)
_POWER = 0.8
# The share of queries on which two systems are taken to differ. benchmarks/intervals.py checks the result.
_DISAGREEMENT = 0.45
_SIGN_FLIPS = 2000
_ROUNDING = 1e-12


class Difference(Record):
    """The mean of first minus second, over the queries that both were scored on."""

    difference: float
    interval: tuple[float, float]
    queries: int
    distinguishable: bool
    estimated: bool = False
    """True if either figure is an estimate, whose error the interval omits.

    It is then not distinguishable.
    """


def mean_interval(values: Sequence[float], clusters: Sequence[int], top: float = 1) -> tuple[float, float]:
    """The 95% interval of the mean of scores from 0 to `top`. `clusters` has each score's cluster number.

    It is Wilson's interval for as many independent queries as would give the same margin, so it leans away
    from the ends of the range, and a perfect score on a few queries is not taken for certain.
    """
    shares = np.asarray(values, dtype=np.float64) / top
    mean, margin = float(shares.mean()), _margin(shares, clusters)
    if margin == math.inf:
        return 0.0, float(top)
    pull = margin**2 / (mean * (1 - mean)) if margin > _ROUNDING else _Z**2 / len(shares)
    centre, reach = mean + pull / 2, math.sqrt(pull * mean * (1 - mean) + pull**2 / 4)
    low, high = (round(end / (1 + pull), 12) for end in (centre - reach, centre + reach))
    return top * abs(low), top * high


def paired_difference(
    first: Sequence[float], second: Sequence[float], clusters: Sequence[int], top: float = 1, seed: int = 0
) -> Difference:
    """Compare two systems query by query.

    The interval is overconfident when few queries differ (three wins in three give 1 to 1), so a difference
    must also pass a sign-flip test before it is called distinguishable.
    """
    gaps = np.array([a - b for a, b in zip(first, second, strict=True)], dtype=np.float64)
    mean, margin = float(gaps.mean()), _margin(gaps, clusters)
    return Difference(
        difference=mean,
        interval=(max(mean - margin, -top), min(mean + margin, top)),
        queries=len(gaps),
        distinguishable=abs(mean) > margin + _ROUNDING and _sign_flip_p_value(gaps, seed) < _ALPHA,
    )


def detectable_gap(scores: Sequence[Sequence[float]], clusters: Sequence[int]) -> float:
    """The smallest true gap that a paired comparison on such queries finds four times in five.

    `scores` has each system's scores, from 0 to 1. They show how strongly a cluster's queries correlate.
    """
    numbers, sizes = np.asarray(clusters), np.bincount(clusters)
    if np.count_nonzero(sizes) < 2:
        return 1.0
    errors = (
        (_standard_error(values, numbers), _standard_error(values, np.arange(len(values))))
        for values in np.asarray(scores, float)
    )
    widening = median(
        max(clustered / independent, 1) if independent > _ROUNDING else 1 for clustered, independent in errors
    )
    margins = _t_quantile(_degrees_of_freedom(sizes)) + NormalDist().inv_cdf(_POWER)
    return min(margins * math.sqrt(_DISAGREEMENT / len(numbers)) * widening, 1.0)


def cohens_kappa(pairs: Sequence[tuple[float, float]]) -> float | None:
    """Agreement beyond chance. It is undefined when both graders only ever give one and the same grade."""
    firsts, seconds = Counter(a for a, _ in pairs), Counter(b for _, b in pairs)
    by_chance = sum(firsts[grade] * seconds[grade] for grade in firsts) / len(pairs) ** 2
    observed = sum(a == b for a, b in pairs) / len(pairs)
    return None if by_chance == 1 else (observed - by_chance) / (1 - by_chance)


def _margin(values: NDArray[np.float64], clusters: Sequence[int]) -> float:
    """Half of the 95% interval.

    A few clusters can agree by luck, so it is at least that of single queries.
    """
    return max(
        _jackknife_margin(values, np.asarray(clusters)), _jackknife_margin(values, np.arange(len(values)))
    )


def _jackknife_margin(values: NDArray[np.float64], clusters: NDArray[np.int64]) -> float:
    sizes = np.bincount(clusters)
    return (
        _t_quantile(_degrees_of_freedom(sizes)) * _standard_error(values, clusters)
        if np.count_nonzero(sizes) > 1
        else math.inf
    )


def _standard_error(values: NDArray[np.float64], clusters: NDArray[np.int64]) -> float:
    """The standard error of the mean, for two clusters or more."""
    sizes, residuals = np.bincount(clusters), np.bincount(clusters, weights=values - values.mean())
    count = int(np.count_nonzero(sizes))
    shifts = residuals / (len(values) - sizes)  # How far the mean moves when each cluster is left out.
    return math.sqrt((count - 1) / count * float(shifts @ shifts))


def _degrees_of_freedom(sizes: NDArray[np.intp]) -> float:
    """The degrees of freedom, from Kish's effective number of clusters, which is lower for unequal sizes."""
    return max(round(float(sizes.sum()) ** 2 / float(sizes @ sizes) - 1, 1), 1)


@lru_cache(maxsize=1024)
def _t_quantile(freedom: float) -> float:
    """The two-sided 95% quantile of Student's t, by integration, since SciPy is too heavy for one number.

    With t = sqrt(freedom) tan(angle), the density is a power of the angle's cosine.
    """
    edges = np.linspace(0, math.atan(20 / math.sqrt(freedom)) if freedom > 20 else math.pi / 2, 2001)
    mass = np.cumsum(np.cos((edges[:-1] + edges[1:]) / 2) ** (freedom - 1))
    return math.sqrt(freedom) * math.tan(np.interp(1 - _ALPHA, mass / mass[-1], edges[1:]))


def _sign_flip_p_value(gaps: NDArray[np.float64], seed: int) -> float:
    """The p-value of a sign-flip test: how often random signs give a total at least as large."""
    # Unlike @, einsum makes no floating-point copy of the signs.
    totals = np.einsum("ij,j->i", _random_signs(len(gaps), seed), gaps)
    return float(np.mean(np.abs(totals) >= abs(gaps.sum()) - _ROUNDING * len(gaps)))


@lru_cache(maxsize=4)
def _random_signs(size: int, seed: int) -> NDArray[np.int8]:
    bits = np.random.default_rng(abs(seed)).integers(2, size=(_SIGN_FLIPS, size), dtype=np.int8)
    return (bits * 2 - 1).astype(np.int8)
