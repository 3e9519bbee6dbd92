"""How hard each query is, and the totals for a group of queries.

Imported data does not label restatements, so its distance and spread are upper bounds.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean, median

import numpy as np

from memtrial.records import Case, Timeline
from memtrial.scoring.answer.context import History
from memtrial.scoring.prepare.sampling import kind_of
from memtrial.stats.figures import Distance, QueryStats
from memtrial.stats.shortcuts import try_shortcuts


@dataclass(frozen=True)
class Measured:
    """One query. Without gold it has only a type."""

    type: str
    distance: int | None = None
    spread: bool | None = None
    stale: bool | None = None
    chain: bool | None = None
    shortcuts: dict[str, float] = field(default_factory=dict)


async def measure_queries(timeline: Timeline) -> list[Measured]:
    history = History(timeline)
    shortcuts = await try_shortcuts(timeline, [case for case in timeline.cases if _has_gold(case)])

    def measure(case: Case) -> Measured:
        if not _has_gold(case):
            return Measured(kind_of(case))
        is_labelled = timeline.source == "memtrial"
        return Measured(
            type=kind_of(case),
            distance=history.distance(case),
            spread=_is_spread(case),
            stale=any(point.stale_values for point in case.gold) if is_labelled else None,
            chain=any(point.chain for point in case.gold) if is_labelled else None,
            shortcuts=shortcuts[case.id],
        )

    return [measure(case) for case in timeline.cases]


def summarise_queries(queries: Sequence[Measured], out_of: int) -> QueryStats:
    with_gold = [query for query in queries if query.shortcuts]
    names = with_gold[0].shortcuts if with_gold else ()
    return QueryStats(
        count=len(queries),
        share=len(queries) / out_of,
        with_gold=len(with_gold),
        distance=_distance([query.distance for query in queries if query.distance is not None]),
        spread_share=_share([query.spread for query in queries]),
        stale_share=_share([query.stale for query in queries]),
        chain_share=_share([query.chain for query in queries]),
        shortcuts={name: fmean(query.shortcuts[name] for query in with_gold) for name in names},
    )


def _has_gold(case: Case) -> bool:
    return bool(case.gold) and not case.unanswerable


def _is_spread(case: Case) -> bool:
    """A point that no earlier session states is a defect in the data, and must not pass for difficulty."""
    stating = [set(part.sessions) for point in case.gold for part in point.parts if part.sessions]
    return bool(stating) and not set.intersection(*stating)


def _share(flags: Sequence[bool | None]) -> float | None:
    known = [flag for flag in flags if flag is not None]
    return fmean(known) if known else None


def _distance(distances: Sequence[int]) -> Distance | None:
    if not distances:
        return None
    p90 = float(np.percentile(distances, 90, method="inverted_cdf"))
    return Distance(median=median(distances), mean=fmean(distances), p90=p90, max=max(distances))
