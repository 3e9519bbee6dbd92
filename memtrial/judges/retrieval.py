"""Recall and NDCG of a ranking of sessions, given the gold points and the sessions that state them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache, lru_cache
from itertools import chain, count
from math import log2

from memtrial.records import GoldPoint

CUTOFFS = (5, 10, 20)

_Discount = Callable[[int], float]
_Points = frozenset[int]

_DISCOUNTS: dict[str, _Discount] = {
    "ndcg": lambda rank: 1 / log2(1 + rank),
    # RealMem's and LongMemEval's scripts leave ranks 1 and 2 both undiscounted.
    "ndcg_realmem": lambda rank: 1 / log2(max(rank, 2)),
}

RETRIEVAL_METRICS = tuple(
    f"{name}@{cutoff}" for name in ("recall", "recall_all", "recall_any", *_DISCOUNTS) for cutoff in CUTOFFS
)


def rank_sessions(cited: Iterable[Iterable[str]]) -> list[str]:
    """The sessions that the items name, in the order listed, without repeats. Unknown ids keep their rank."""
    return list(dict.fromkeys(chain.from_iterable(cited)))


def first_ranks(gold: Sequence[GoldPoint], ranking: Sequence[str]) -> list[int | None]:
    """For each gold point, the rank (from 1) of the first distinct session that states it.

    A chain has the rank at which its last link is found.
    """
    ranks = dict(zip(dict.fromkeys(ranking), count(1)))
    found = (
        [min((ranks[s] for s in part.sessions if s in ranks), default=0) for part in point.parts]
        for point in gold
    )
    return [max(parts) if all(parts) else None for parts in found]


def retrieval_metrics(gold: Sequence[GoldPoint], ranking: Sequence[str]) -> dict[str, float]:
    """Every metric in `RETRIEVAL_METRICS` for one query. With no gold there is nothing to measure.

    Each point must list the earlier sessions that state it, and no others, since they set the ideal.
    """
    if not gold:
        return {}
    gold = [part for point in gold for part in point.parts]
    ranks = first_ranks(gold, ranking)
    stated = _points_by_session(gold)
    metrics = {}
    for cutoff in CUTOFFS:
        found = [rank for rank in ranks if rank is not None and rank <= cutoff]
        metrics[f"recall@{cutoff}"] = len(found) / len(gold)
        metrics[f"recall_all@{cutoff}"] = float(len(found) == len(gold))
        metrics[f"recall_any@{cutoff}"] = float(bool(found))
        for name, discount in _DISCOUNTS.items():
            earned = sum(map(discount, found))
            # The two totals are summed in different orders, so rounding can put the ratio just above 1.
            ratio = min(1.0, earned / _best_total(stated, cutoff, discount)) if found else 0.0
            metrics[f"{name}@{cutoff}"] = ratio
    return {name: metrics[name] for name in RETRIEVAL_METRICS}


def _points_by_session(gold: Sequence[GoldPoint]) -> frozenset[_Points]:
    stated: defaultdict[str, set[int]] = defaultdict(set)
    for index, point in enumerate(gold):
        for session in point.sessions:
            stated[session].add(index)
    return frozenset(map(frozenset, stated.values()))


@lru_cache(maxsize=1024)
def _best_total(stated: frozenset[_Points], cutoff: int, discount: _Discount) -> float:
    """The highest DCG of any ranking. Putting the session with the most gold first is not always best."""

    @cache
    def best_from(rank: int, left: frozenset[_Points]) -> float:
        if rank > cutoff or not left:
            return 0.0
        return max(
            len(taken) * discount(rank) + best_from(rank + 1, _without(left, taken))
            for taken in worth_ranking_next(left)
        )

    return best_from(1, stated)


def _without(sessions: frozenset[_Points], taken: _Points) -> frozenset[_Points]:
    return frozenset(points - taken for points in sessions if not points <= taken)


def worth_ranking_next(sessions: Collection[_Points]) -> list[_Points]:
    """The sessions that may come next in an ideal ranking. Each is given as the new gold points that it has.

    A session is left out if another has all of its points. Of those that share no point with any other, only
    the one with the most points is kept.
    """
    maximal = [points for points in sessions if points and not any(points < other for other in sessions)]
    times_stated = Counter(point for points in maximal for point in points)
    overlapping = [points for points in maximal if any(times_stated[point] > 1 for point in points)]
    disjoint = sorted((points for points in maximal if points not in overlapping), key=len)
    return overlapping + disjoint[-1:]
