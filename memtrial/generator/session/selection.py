"""Selects a session's query from those that memory allows, keeping types and skills in proportion."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import islice
from math import fsum
from statistics import fmean
from typing import TypeVar, get_args

from memtrial.generator.beats.facts import Accept, Reject
from memtrial.generator.shared.context import SessionContext
from memtrial.generator.shared.direction import Direction
from memtrial.generator.skills.query import QueryDirection, QueryScope
from memtrial.generator.skills.table import SKILLS
from memtrial.judges.proofs.hurdles import hurdles_of, unsettled_anchors
from memtrial.records import Hurdle, Memory, QueryType

_Name = TypeVar("_Name", bound=str)
_Found = tuple[QueryDirection | None, bool]
"""A query, and whether it is good enough: its gold is old, or looking further would unbalance the mix."""
_MOST_CONSIDERED = 24
# How many queries a type or a skill may run ahead of its share, for the sake of gold that lies further back.
_MOST_TYPE_LEAD, _MOST_SKILL_LEAD = 4, 1.5
_MOST_PRIORITY_FAILURES = 3
_PARTS_OF_A_HISTORY = 6
# Below the first share of all queries a hurdle is preferred, and below the second it is sought out.
_SHARE_OF_A_HURDLE, _LEAST_SHARE = 0.08, 0.07
# Below this share of a skill's queries, gold that only the assistant said is preferred.
_SHARE_IN_REPLIES = 0.4
# The sessions in which a skill with no query yet counts as overdue.
_OVERDUE = range(15, 300)
_MOST_GROUNDWORK = 3
# Hardness is counted in sessions of the project, up to _DEEP. Each link of a chain adds _PER_LINK.
_DEEP, _PER_LINK = 16, 5
LONG_AGO = 100
"""The number of sessions beyond which gold counts as old."""


class QuerySelector:
    """Chooses one persona's queries. It remembers them, to keep the mix and to ask nothing twice."""

    def __init__(self, mix: Mapping[str, float]) -> None:
        """`mix` has the weight of each skill."""
        self._skills: dict[QueryType, dict[str, float]] = {}
        for name, weight in mix.items():
            self._skills.setdefault(SKILLS[name].type, {})[name] = weight
        # `sum` rounds differently from Python 3.12 on, which would break ties another way.
        self._types = {query_type: fsum(own.values()) for query_type, own in self._skills.items()}
        self._mix = mix
        self._kept = 0
        self._tried: dict[str, float] = dict.fromkeys((*SKILLS, *self._types), 0)
        self._asked: set[tuple[str, ...]] = set()
        self._asked_sources: Counter[tuple[str, Hashable]] = Counter()
        self._asked_kinds: Counter[str] = Counter()
        self._asked_in_replies: Counter[str] = Counter()
        self._failed_sources: Counter[Hashable] = Counter()
        self.kept_sources: set[Hashable] = set()
        self._asked_hurdles: Counter[str] = Counter()
        self.reserved_days: set[date] = set()

    def with_groundwork(self, context: SessionContext, others: Sequence[Direction]) -> list[Direction]:
        """Add groundwork: exchanges that give a skill something to ask about later.

        Each overdue skill gets one exchange. So does one other, which is likelier the further behind it is.
        """
        names = sorted(
            self._mix, key=lambda name: context.rng.expovariate(self._mix[name] / (self._tried[name] + 1))
        )
        overdue, directions = self._overdue(context), list(others)
        for group in (*([name] for name in overdue), [name for name in names if name not in overdue]):
            scope = self._scope(context, directions)
            found = (direction for name in group for direction in SKILLS[name].groundwork(scope))
            place = _before_digressions(directions) or len(directions)
            if len(directions) - len(others) < _MOST_GROUNDWORK:
                directions = [*directions[:place], *islice(found, 1), *directions[place:]]
        return directions

    def _overdue(self, context: SessionContext) -> list[str]:
        """The skills with no query yet. They stop counting after a while, since memory may allow none."""
        is_due = context.start.session in _OVERDUE
        return [name for name in self._mix if is_due and self._tried[name] < 1]

    def select(self, context: SessionContext, others: Sequence[Direction]) -> QueryDirection | None:
        """Choose the query for a session whose other exchanges are `others`, if memory allows one.

        The order of preference is: a skill's priority query, an overdue skill, a scarce hurdle, and then the
        type and skill that are furthest behind their shares.
        """
        scope = self._scope(context, others)
        if first := self._priority_query(scope):
            return first.finalised(context)

        def of_skill(name: str) -> _Found:
            query = self._choose(context, SKILLS[name].candidates(scope))
            return query, bool(query and is_far_enough(context, query))

        def of_type(query_type: QueryType) -> _Found:
            return self._furthest_behind(context, self._skills[query_type], of_skill, _MOST_SKILL_LEAD)

        overdue = (of_skill(name)[0] for name in self._overdue(context))
        query = (
            next(filter(None, overdue), None)
            or self._with_scarce_hurdle(scope)
            or self._furthest_behind(context, self._types, of_type, _MOST_TYPE_LEAD)[0]
        )
        return query and query.finalised(context)

    def _priority_query(self, scope: QueryScope) -> QueryDirection | None:
        waiting = (
            query
            for name in self._mix
            for query in SKILLS[name].priority(scope)
            if query.type in self._types and self._failed_sources[query.source] < _MOST_PRIORITY_FAILURES
            if not any(unsettled_anchors(query.gold, scope.context.history, scope.context.start))
        )
        return max(waiting, key=lambda query: hardness_of(scope.context, query), default=None)

    def _with_scarce_hurdle(self, scope: QueryScope) -> QueryDirection | None:
        """A query with a hurdle that is short of its share, even if it is not that skill's turn.

        Most facts are restated plainly, and so lose their hurdle, before their skill's turn comes.
        """
        context = scope.context
        scarce = {
            each for each in get_args(Hurdle) if self._asked_hurdles[each] + 1 <= _LEAST_SHARE * self._kept
        }
        booked = (booking.point for booking in context.calendar.upcoming(context.today))
        at_hand = (*context.facts, *context.cells, *booked)
        if not any(point.hurdle in scarce and len(point.evidence) == 1 for point in at_hand):
            return None
        whole = fsum(self._mix.values())
        lead = {name: self._tried[name] - self._kept * weight / whole for name, weight in self._mix.items()}
        for name in sorted((name for name in lead if lead[name] < _MOST_SKILL_LEAD), key=lead.__getitem__):
            for stream in SKILLS[name].candidates(scope):
                for query in self._unasked(context, stream):
                    if scarce.intersection(hurdles_of(query.gold, context.store, context.start)):
                        return query
        return None

    def _unasked(self, context: SessionContext, stream: Iterable[QueryDirection]) -> Iterator[QueryDirection]:
        """The first few queries of a stream that have not been asked, and whose gold is unambiguous."""
        unasked = (
            query
            for query in stream
            if query.skill in self._mix and query.signature(context) not in self._asked
            if not any(unsettled_anchors(query.gold, context.history, context.start))
        )
        return islice(unasked, _MOST_CONSIDERED)

    def _scope(self, context: SessionContext, others: Sequence[Direction]) -> QueryScope:
        return QueryScope(context, others, self._asked_sources, self._asked_kinds, self.kept_sources)

    def _furthest_behind(
        self,
        context: SessionContext,
        weights: Mapping[_Name, float],
        find: Callable[[_Name], _Found],
        most_lead: float,
    ) -> _Found:
        """Try `find` on each type or skill, the furthest behind first, until a query is good enough."""
        progress = {name: (self._tried[name] + 1) / weight for name, weight in weights.items()}
        fallback, its_progress = None, 0.0
        for name in sorted(weights, key=lambda name: (progress[name], context.rng.random())):
            # Balance gives way a little for a query that reaches further back, though not in a short history.
            if fallback and (progress[name] - its_progress) * weights[name] > min(most_lead, self._kept / 16):
                return fallback, True
            query, is_wanted = find(name)
            if is_wanted:
                return query, True
            if query and not fallback:
                fallback, its_progress = query, progress[name]
        return fallback, False

    def _choose(
        self, context: SessionContext, streams: Iterable[Iterable[QueryDirection]]
    ) -> QueryDirection | None:
        """The best query of the first stream that reaches far enough, or else of the first with any."""
        fallback: list[QueryDirection] = []
        for stream in streams:
            seen = list(self._unasked(context, stream))
            far = [query for query in seen if is_far_enough(context, query)]
            if far:
                return max(far[: context.difficulty.choices], key=lambda query: self._rank(context, query))
            fallback = fallback or seen
        return max(fallback, key=lambda query: self._rank(context, query), default=None)

    def _rank(self, context: SessionContext, query: QueryDirection) -> tuple[object, ...]:
        """A sort key. It prefers what is short of its share, and then gold from earlier in the history."""
        lacks_replies = self._asked_in_replies[query.skill] <= _SHARE_IN_REPLIES * self._tried[query.skill]
        in_replies = lacks_replies and needs_a_reply(context, query)
        hurdles = hurdles_of(query.gold, context.store, context.start)
        has_scarce_hurdle = any(
            self._asked_hurdles[each] <= _SHARE_OF_A_HURDLE * self._kept for each in hurdles
        )
        distance = distance_of(context, query)
        age = _PARTS_OF_A_HISTORY * distance // max(context.start.session, 1) if distance > LONG_AGO else 0
        return in_replies, has_scarce_hurdle, age, bool(hurdles), *hardness_of(context, query)

    def record(self, context: SessionContext, query: QueryDirection, *, kept: bool) -> None:
        # A failure counts for a little, or a skill that the model cannot manage would be chosen every time.
        for name in (query.type, query.skill):
            self._tried[name] += 1 if kept else 1 / 3
        if not kept:
            self._failed_sources[query.source] += 1
            return
        self.kept_sources.add(query.source)
        self._kept += 1
        self._asked.add(signature := query.signature(context))
        self._asked_kinds[signature[0]] += 1
        self._asked_in_replies[query.skill] += needs_a_reply(context, query)
        self._asked_sources[context.project.id, query.source] += 1
        self._asked_hurdles.update(hurdles_of(query.gold, context.store, context.start))
        self.reserved_days.update(query.reserved_days)


def with_query(
    context: SessionContext, others: Sequence[Direction], query: QueryDirection
) -> list[Direction]:
    """The directions, with the query put where a person would bring it up."""
    last = _before_digressions(others)
    if query.comes_last:
        place = last or len(others)
    else:
        # Before any change to the calendar, and never between a suggestion and its verdict.
        place = context.rng.choice(
            [at for at in range(last + 1) if at == len(others) or not isinstance(others[at], Accept | Reject)]
        )
    return [*others[:place], query, *others[place:]]


def _before_digressions(directions: Sequence[Direction]) -> int:
    return next((at for at, d in enumerate(directions) if d.is_digression), len(directions))


def _needed_links(context: SessionContext, query: QueryDirection) -> list[Memory]:
    """The gold points, with the earlier links of their chains and their anchors."""
    return [link for point in query.gold for link in context.store.needed_for(point, context.start)]


def _only_the_assistant_said(context: SessionContext, point: Memory) -> bool:
    return not any(moment.is_users_turn for moment in context.store.mentions(point, context.start))


def _mentioning_sessions(context: SessionContext, query: QueryDirection) -> list[set[int]]:
    """For each needed link, the sessions that state it."""
    mentions = (context.store.mentions(link, context.start) for link in _needed_links(context, query))
    return [{moment.session for moment in moments} for moments in mentions]


def needs_a_reply(context: SessionContext, query: QueryDirection) -> bool:
    """Whether a memory that keeps only the user's turns would lack any link that the query needs."""
    return any(_only_the_assistant_said(context, link) for link in _needed_links(context, query))


def distance_of(context: SessionContext, query: QueryDirection) -> int:
    """How many sessions back one must read to have met every link that the query needs."""
    return max(
        (context.start.session - max(found) for found in _mentioning_sessions(context, query)), default=0
    )


def is_far_enough(context: SessionContext, query: QueryDirection) -> bool:
    """Whether the query's gold lies as far back as the difficulty asks."""
    if not query.gold:
        return True  # To know that something was never said takes the whole history.
    is_young = len(context.history.session_indexes_of(context.project.id)) < context.difficulty.young_for
    if distance_of(context, query) < context.reach or (is_young and query.needs_long_history):
        return False
    is_hinted = query.change_hints_at_gold and query.facts and context.difficulty.reach
    return not is_hinted or _reaches_beyond_its_change(context, query)


def _reaches_beyond_its_change(context: SessionContext, query: QueryDirection) -> bool:
    """Whether enough gold lies outside the sessions that a search for the changed attribute would find."""
    store = context.store
    changed = [point for fact in query.facts if (point := context.known(fact.attribute))]
    chain = [*changed, *(older for point in changed for older in store.predecessors(point))]
    pointed_at = {moment.session for point in chain for moment in store.mentions(point, context.start)}
    apart = [found for found in _mentioning_sessions(context, query) if not found & pointed_at]
    elsewhere = (all(store.sessions[at].project_id != context.project.id for at in found) for found in apart)
    return len({max(found) for found in apart}) > 1 or any(elsewhere)


def hardness_of(context: SessionContext, query: QueryDirection) -> tuple[float, bool, int]:
    """A sort key: how hard the gold is to find, whether it has stale values, and its distance."""
    difficulties = [_hardness_of_point(context, point) for point in query.gold]
    return (
        fmean(difficulties or [0]),
        any(point.supersedes for point in query.gold),
        distance_of(context, query),
    )


def _hardness_of_point(context: SessionContext, point: Memory) -> int:
    """A point is harder the longer ago it was said, and the longer its chain is.

    A chain that starts from a figure that only the assistant gave, as in a draft, counts as one link longer.
    Unlike `needs_a_reply`, this looks at the first link alone, and not at later links or at an anchor.
    """
    chain = context.store.chain(point)
    links = len(chain) + _only_the_assistant_said(context, chain[0])
    return min(_DEEP, _depth(context, point)) + _PER_LINK * links


def _depth(context: SessionContext, point: Memory) -> int:
    """The project's sessions since the least recently mentioned link of the point's chain was mentioned."""
    store = context.store
    last = min(max(store.mentions(link, context.start)).session for link in store.chain(point))
    return sum(session.project_id == context.project.id for session in store.sessions[last + 1 :][:LONG_AGO])
