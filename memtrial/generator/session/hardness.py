"""Measures how hard a query is: how far back its gold lies, and how hard that gold is to find."""

from statistics import fmean

from memtrial.generator.shared.context import SessionContext
from memtrial.generator.skills.query import QueryDirection
from memtrial.records import Memory

# Hardness is counted in sessions of the project, up to _DEEP. Each link of a chain adds _PER_LINK.
_DEEP, _PER_LINK = 16, 5
LONG_AGO = 100
"""The number of sessions beyond which gold counts as old."""


def _needed_links(context: SessionContext, query: QueryDirection) -> list[Memory]:
    """The gold points, with the earlier links of their chains and any point that they were given by."""
    return [link for point in query.gold for link in context.store.needed_for(point, context.start)]


def _only_the_assistant_said(context: SessionContext, point: Memory) -> bool:
    return all(moment.turn % 2 for moment in context.store.mentions(point, context.start))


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
    is_young = len(context.history.places_of(context.project.id)) < context.difficulty.young_for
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
