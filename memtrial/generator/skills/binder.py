"""Binds a session's query to what memory holds, keeping the types and skills in the wanted proportions."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from itertools import islice
from statistics import fmean
from typing import TypeVar

from memtrial.blueprints.scenarios.format import Task
from memtrial.generator.beats.direction import Direction
from memtrial.generator.beats.facts import Accept, Reject
from memtrial.generator.session.stage import Stage
from memtrial.generator.skills.calendar import AskCalendar
from memtrial.generator.skills.lookup import AskTask
from memtrial.generator.skills.next_step import React
from memtrial.generator.skills.query import Openings, QueryDirection
from memtrial.generator.skills.table import SKILLS
from memtrial.records import Memory, QueryType

_Name = TypeVar("_Name", bound=str)
_Found = tuple[QueryDirection | None, bool]
"""A query, and whether to look no further: it reaches far enough back, or its kind is overdue."""
_MOST_CONSIDERED = 24
_MOST_TYPE_LEAD, _MOST_SKILL_LEAD = 4, 1.5
# In sessions of the project. A link of a chain counts as several, as does lying in a reply.
_DEEP, _A_HURDLE = 16, 5
_LONG_AGO = 100


class QueryBinder:
    """Remembers what one persona has been asked, so that nothing is asked twice."""

    def __init__(self, mix: Mapping[str, float]) -> None:
        """`mix` has the weight of each skill."""
        self._skills: dict[QueryType, dict[str, float]] = {}
        for name, weight in mix.items():
            self._skills.setdefault(SKILLS[name].type, {})[name] = weight
        self._types = {query_type: sum(own.values()) for query_type, own in self._skills.items()}
        self._mix = mix
        self._kept = 0
        self._tried: dict[str, float] = dict.fromkeys((*SKILLS, *self._types), 0)
        self._asked: set[tuple[str, ...]] = set()
        self._asked_tasks: Counter[tuple[str, Task]] = Counter()
        self._asked_kinds: Counter[str] = Counter()
        self.reserved_days: set[date] = set()

    def with_groundwork(self, stage: Stage, others: Sequence[Direction]) -> list[Direction]:
        """Adds an exchange for the skill that is furthest behind, among those that have one to make."""
        openings = self._openings(stage, others)
        names = sorted(
            self._mix, key=lambda name: stage.rng.expovariate(self._mix[name] / (self._tried[name] + 1))
        )
        found = (direction for name in names for direction in SKILLS[name].groundwork(openings))
        place = _before_digressions(others) or len(others)
        return [*others[:place], *islice(found, 1), *others[place:]]

    def bind(self, stage: Stage, others: Sequence[Direction]) -> QueryDirection | None:
        """A query of the type, and then the skill, that is furthest behind and that memory allows."""
        openings = self._openings(stage, others)

        def of_skill(name: str) -> _Found:
            streams = SKILLS[name].candidates(openings)
            query = self._choose(stage, ((q for q in stream if q.skill in self._mix) for stream in streams))
            return query, bool(query and _is_far(stage, query))

        def of_type(query_type: QueryType) -> _Found:
            return self._furthest_behind(stage, self._skills[query_type], of_skill, _MOST_SKILL_LEAD)

        query, _ = self._furthest_behind(stage, self._types, of_type, _MOST_TYPE_LEAD)
        return query and query.chosen(stage)

    def _openings(self, stage: Stage, others: Sequence[Direction]) -> Openings:
        return Openings(stage, others, self._asked_tasks, self._asked_kinds)

    def _furthest_behind(
        self,
        stage: Stage,
        weights: Mapping[_Name, float],
        find: Callable[[_Name], _Found],
        most_lead: float,
    ) -> _Found:
        progress = {name: (self._tried[name] + 1) / weight for name, weight in weights.items()}
        nearer, behind = None, 0.0
        for name in sorted(weights, key=lambda name: (progress[name], stage.rng.random())):
            # Balance gives way a little for a query that reaches further back, though not in a short history.
            if nearer and (progress[name] - behind) * weights[name] > min(most_lead, self._kept / 16):
                return nearer, True
            query, is_wanted = find(name)
            if is_wanted:
                return query, True
            if query and not nearer:
                nearer, behind = query, progress[name]
        return nearer, False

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
        # A failure counts for a little, or what the model cannot manage would take every turn.
        for name in (query.type, query.skill):
            self._tried[name] += 1 if kept else 1 / 3
        if not kept:
            return
        self._kept += 1
        self._asked.add(signature := query.signature(stage))
        self._asked_kinds[signature[0]] += 1
        if isinstance(query, AskTask) and query.task:
            self._asked_tasks[stage.project.id, query.task] += 1
        if isinstance(query, AskCalendar) and query.claim.proposed:
            self.reserved_days.add(query.claim.proposed.start.date())


def with_query(stage: Stage, others: Sequence[Direction], query: QueryDirection) -> list[Direction]:
    """Put the query where a person would bring it up."""
    last = _before_digressions(others)
    if isinstance(query, React):
        place = last or len(others)
    else:
        # Before any change to the calendar, and never between a suggestion and its verdict.
        place = stage.rng.choice(
            [at for at in range(last + 1) if at == len(others) or not isinstance(others[at], Accept | Reject)]
        )
    return [*others[:place], query, *others[place:]]


def _before_digressions(directions: Sequence[Direction]) -> int:
    return next((at for at, d in enumerate(directions) if d.is_digression), len(directions))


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
    """How well its gold is buried, whether it has stale values, and its distance."""
    burials = [_burial(stage, point) for point in query.gold]
    return fmean(burials or [0]), any(point.supersedes for point in query.gold), _distance(stage, query)


def _burial(stage: Stage, point: Memory) -> int:
    chain = stage.history.store.chain(point)
    only_the_assistant_said = all(found.turn % 2 for found in chain[0].evidence)
    return min(_DEEP, _depth(stage, point)) + _A_HURDLE * (len(chain) + only_the_assistant_said)


def _depth(stage: Stage, point: Memory) -> int:
    """How many of the project's sessions have passed since all that the point needs was last mentioned."""
    store = stage.history.store
    last = min(max(store.mentions(link, stage.start)).session for link in store.chain(point))
    return sum(session.project_id == stage.project.id for session in store.sessions[last + 1 :][:_LONG_AGO])
