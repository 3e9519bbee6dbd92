"""Binds a session's query to what memory holds, keeping the types in the wanted proportions."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from itertools import islice
from statistics import fmean

from memtrial.blueprints.scenarios.format import Task
from memtrial.generator.beats.direction import Direction
from memtrial.generator.beats.facts import Accept, Reject
from memtrial.generator.skills.calendar import AskCalendar, calendar_queries
from memtrial.generator.skills.chain import cell_lookups
from memtrial.generator.skills.lookup import AskTask, lookups, lookups_after_a_change
from memtrial.generator.skills.next_step import React, reactions
from memtrial.generator.skills.query import Openings, QueryDirection, Streams
from memtrial.generator.skills.rework import reworks
from memtrial.generator.skills.unsaid import unsaid
from memtrial.generator.stage import Stage
from memtrial.records import Memory, QueryType

# A type's skills, each with how often it is tried first.
_SKILLS: dict[QueryType, dict[Callable[[Openings], Streams], float]] = {
    "static_retrieval": {cell_lookups: 1, lookups: 1},
    "dynamic_updating": {reworks: 1, lookups_after_a_change: 1},
    "temporal_reasoning": {calendar_queries: 1},
    "proactive_alignment": {reactions: 1},
    "abstention": {unsaid: 1},
}
_MOST_CONSIDERED = 24
_MOST_LEAD = 4
_DEEP, _LONG_AGO = 16, 100


class QueryBinder:
    """Remembers what one persona has been asked, so that nothing is asked twice."""

    def __init__(self, mix: Mapping[QueryType, float]) -> None:
        self._mix = {query_type: weight for query_type, weight in mix.items() if weight}
        self._kept: Counter[QueryType] = Counter()
        self._failed: Counter[QueryType] = Counter()
        self._asked: set[tuple[str, ...]] = set()
        self._asked_tasks: Counter[tuple[str, Task]] = Counter()
        self._asked_kinds: Counter[str] = Counter()
        self.reserved_days: set[date] = set()

    def bind(self, stage: Stage, others: Sequence[Direction]) -> QueryDirection | None:
        """A query of the type that is furthest behind, among those that memory allows."""
        openings = Openings(stage, others, self._asked_tasks, self._asked_kinds)
        # A failure counts for a little, or a type that the model cannot manage would take every turn.
        progress = {t: (self._kept[t] + self._failed[t] / 3 + 1) / weight for t, weight in self._mix.items()}
        nearer: QueryDirection | None = None
        for query_type in sorted(self._mix, key=lambda t: (progress[t], stage.rng.random())):
            # Balance gives way a little for a query that reaches further back, though not in a short history.
            lead = progress[query_type] - progress[nearer.type] if nearer else 0
            if nearer and lead * self._mix[query_type] > min(_MOST_LEAD, self._kept.total() / 16):
                break
            skills = sorted(_SKILLS[query_type].items(), key=lambda entry: stage.rng.expovariate(entry[1]))
            query = self._choose(stage, (stream for skill, _ in skills for stream in skill(openings)))
            if query and _is_far(stage, query):
                return query.chosen(stage)
            nearer = nearer or query
        return nearer and nearer.chosen(stage)

    def _choose(self, stage: Stage, streams: Iterable[Iterable[QueryDirection]]) -> QueryDirection | None:
        """From the first stream that reaches far enough back, or else from the first that has anything."""
        nearer: list[QueryDirection] = []
        for stream in streams:
            fresh = (query for query in stream if query.signature(stage) not in self._asked)
            seen = list(islice(fresh, _MOST_CONSIDERED))
            far = [query for query in seen if _is_far(stage, query)]
            if far:
                return max(far[: stage.difficulty.choices], key=lambda query: _hardness(stage, query))
            nearer = nearer or seen
        return max(nearer, key=lambda query: _hardness(stage, query), default=None)

    def record(self, stage: Stage, query: QueryDirection, *, kept: bool) -> None:
        (self._kept if kept else self._failed)[query.type] += 1
        if not kept:
            return
        self._asked.add(signature := query.signature(stage))
        self._asked_kinds[signature[0]] += 1
        if isinstance(query, AskTask) and query.task:
            self._asked_tasks[stage.project.id, query.task] += 1
        if isinstance(query, AskCalendar) and query.claim.proposed:
            self.reserved_days.add(query.claim.proposed.start.date())


def with_query(stage: Stage, others: Sequence[Direction], query: QueryDirection) -> list[Direction]:
    """Put the query where a person would bring it up."""
    last = next((at for at, d in enumerate(others) if d.is_digression), len(others))
    if isinstance(query, React):
        place = last or len(others)
    else:
        # Before any change to the calendar, and never between a suggestion and its verdict.
        place = stage.rng.choice(
            [at for at in range(last + 1) if at == len(others) or not isinstance(others[at], Accept | Reject)]
        )
    return [*others[:place], query, *others[place:]]


def _mentioning_sessions(stage: Stage, query: QueryDirection) -> list[set[int]]:
    store = stage.history.store
    return [
        {moment.session for moment in store.mentions(link, stage.start)}
        for point in query.gold
        for link in store.chain(point)
    ]


def _distance(stage: Stage, query: QueryDirection) -> int:
    """How many sessions back one must go to have met every gold point."""
    return max((stage.start.session - max(found) for found in _mentioning_sessions(stage, query)), default=0)


def _is_far(stage: Stage, query: QueryDirection) -> bool:
    if not query.gold:
        return True  # To know that something was never said takes the whole history.
    is_young = stage.history.sessions_on(stage.project.id) < stage.difficulty.young_for
    if _distance(stage, query) < stage.difficulty.reach or (is_young and query.waits_for_a_past):
        return False
    return not (
        isinstance(query, AskTask) and query.facts and stage.difficulty.reach
    ) or _reaches_beyond_its_change(stage, query)


def _reaches_beyond_its_change(stage: Stage, query: QueryDirection) -> bool:
    """A change points back at the sessions that dealt with that attribute. Gold that sits there is a gift."""
    store = stage.history.store
    changed = [point for fact in query.facts if (point := stage.known(fact.attribute))]
    chain = [*changed, *(older for point in changed for older in store.predecessors(point))]
    pointed_at = {moment.session for point in chain for moment in store.mentions(point, stage.start)}
    apart = [found for found in _mentioning_sessions(stage, query) if not found & pointed_at]
    elsewhere = (all(store.sessions[at].project_id != stage.project.id for at in found) for found in apart)
    return len({max(found) for found in apart}) > 1 or any(elsewhere)


def _hardness(stage: Stage, query: QueryDirection) -> tuple[float, bool, int]:
    """How deep its gold lies in the project's own sessions, whether it has stale values, and its distance."""
    depths = [min(_DEEP, _depth(stage, point)) for point in query.gold]
    return fmean(depths or [0]), any(point.supersedes for point in query.gold), _distance(stage, query)


def _depth(stage: Stage, point: Memory) -> int:
    """How many of the project's sessions have passed since all that the point needs was last mentioned."""
    store = stage.history.store
    last = min(max(store.mentions(link, stage.start)).session for link in store.chain(point))
    return sum(session.project_id == stage.project.id for session in store.sessions[last + 1 :][:_LONG_AGO])
