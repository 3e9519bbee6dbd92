"""How hard each query is, and the totals for a group of queries.

Imported data does not label restatements, so its distance and spread are upper bounds.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field
from statistics import fmean, median
from typing import NamedTuple

import numpy as np

from memtrial.errors import MemtrialError
from memtrial.judges.retrieval import rank_sessions, retrieval_metrics
from memtrial.records import Case, Timeline
from memtrial.scoring.answer import History
from memtrial.scoring.groups import kind_of
from memtrial.stats.figures import Band, Distance, QueryStats, Reach, percentile
from memtrial.systems.builtin.baselines import Bm25, words_of
from memtrial.systems.builtin.indexes import Scores, best_first
from memtrial.systems.protocol import Item, TurnData
from memtrial.systems.registry import resolve_system
from memtrial.systems.replay import replay
from memtrial.systems.spec import SystemEnv
from memtrial.systems.transports.in_process import in_process
from memtrial.text.search import terms

_CUTOFF = 10
METRIC = f"recall_all@{_CUTOFF}"

# The formula is the best of 160 settings of context, its weight, the recency bonus and this half-life, on
# five RealMem personas (687 queries). There it has 0.709, the next ten 0.699 to 0.706, and bm25 0.643.
# Tuning it on generated data would defeat its purpose.
_HALF_LIFE_IN_SESSIONS = 20
CONTEXT_WINDOW = 128_000
_BAND_ENDS = (8_000, 32_000, CONTEXT_WINDOW, 512_000, 2_048_000)


@dataclass(frozen=True)
class Measured:
    """The measures of one query. One without gold has only a type."""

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
    """Whether no one session states all the gold. A point that none states is a defect, and is ignored."""
    stating = [set(part.sessions) for point in case.gold for part in point.parts if part.sessions]
    return bool(stating) and not set.intersection(*stating)


def _share(flags: Sequence[bool | None]) -> float | None:
    known = [flag for flag in flags if flag is not None]
    return fmean(known) if known else None


def _distance(distances: Sequence[int]) -> Distance | None:
    if not distances:
        return None
    p90 = percentile(distances, 90)
    return Distance(median=median(distances), mean=fmean(distances), p90=p90, max=max(distances))


class Bm25InContext(Bm25):
    """BM25 of the query and of the session so far, in equal parts, with up to double for a recent session."""

    async def search(self, user: str, query: str, time: str, context: list[TurnData], k: int) -> list[Item]:
        relevance = self._shares_of_best(query) + self._shares_of_best(words_of(context))
        ages = np.arange(len(self.sessions), 0, -1)
        recency = 1 + 0.5 ** (ages / _HALF_LIFE_IN_SESSIONS)
        return [self.sessions[place] for place in best_first(relevance * recency, k)]

    def _shares_of_best(self, text: str) -> Scores:
        scores = self._index.scores(terms(text))
        return scores / (scores.max(initial=0.0) or 1.0)


async def try_shortcuts(timeline: Timeline, cases: list[Case]) -> dict[str, dict[str, float]]:
    """Each cheap system's `METRIC`, by case id and then by system. Every case must have gold."""
    env = SystemEnv()
    shortcuts = (
        resolve_system("bm25"),
        in_process("bm25+context+recency", lambda: Bm25InContext(env)),
        resolve_system("recent"),
        resolve_system("oracle"),
    )
    found: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for shortcut in shortcuts:
        async with aclosing(replay(shortcut, timeline, cases, k=_CUTOFF, env=env)) as retrievals:
            async for retrieval in retrievals:
                case = retrieval.case
                if retrieval.error:
                    raise MemtrialError(f"{shortcut.name} failed on query {case.id}: {retrieval.error}")
                ranking = rank_sessions(item.sessions for item in retrieval.items)
                found[case.id][shortcut.name] = retrieval_metrics(case.gold, ranking)[METRIC]
    return found


class Reached(NamedTuple):
    """A query's distances in tokens: to its oldest evidence, to the start, and over the whole history."""

    skill: str | None
    back: int
    before: int
    whole: int


def measure_reach(timeline: Timeline) -> Iterator[Reached]:
    """How far back each query's oldest evidence lies. The decay curves use the same distance."""
    history = History(timeline)
    for case in timeline.cases:
        if not case.unanswerable and (sessions := history.distance(case)) is not None:
            back, before = (history.tokens_back(case, each) for each in (sessions, case.after))
            yield Reached(case.skill, back, before, history.tokens)


def summarise_reach(queries: Sequence[Reached]) -> Reach:
    distances = [query.back for query in queries]
    late = [query for query in queries if 2 * query.before >= query.whole]
    bands = Counter(bisect_left(_BAND_ENDS, distance) for distance in distances)
    ends = zip((0, *_BAND_ENDS), (*_BAND_ENDS, None), strict=True)
    return Reach(
        queries=len(queries),
        median=percentile(distances, 50),
        p90=percentile(distances, 90),
        max=max(distances),
        histogram=tuple(
            Band(above=above, up_to=up_to, queries=bands[place])
            for place, (above, up_to) in enumerate(ends)
            if place <= max(bands)
        ),
        late_queries=len(late),
        late_over_128k=fmean(query.back > CONTEXT_WINDOW for query in late) if late else None,
        late_over_half=fmean(2 * query.back > query.whole for query in late) if late else None,
    )


def reach_by_skill(queries: Sequence[Reached]) -> dict[str, Reach]:
    skills: defaultdict[str, list[Reached]] = defaultdict(list)
    for query in queries:
        if query.skill:
            skills[query.skill].append(query)
    return {skill: summarise_reach(skills[skill]) for skill in sorted(skills)}
