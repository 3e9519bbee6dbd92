"""How far back, in tokens, each query's oldest evidence lies. The decay curves use the same distance."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from memtrial.records import Timeline
from memtrial.scoring.answer import History
from memtrial.stats.figures import Band, Reach, percentile

CONTEXT_WINDOW = 128_000
_BAND_ENDS = (8_000, 32_000, CONTEXT_WINDOW, 512_000, 2_048_000)


class Reached(NamedTuple):
    """A query's distances in tokens: to its oldest evidence, to the start, and over the whole history."""

    skill: str | None
    back: int
    before: int
    whole: int


def measure_reach(timeline: Timeline) -> Iterator[Reached]:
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
