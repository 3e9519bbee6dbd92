"""The optional fourth operation: whether a system's store holds a query's gold, whatever its search found."""

from collections.abc import Sequence

from memtrial.judges.exact import values_held
from memtrial.judges.memory import DatedText
from memtrial.records import GoldPoint, Timeline
from memtrial.systems.protocol import Item


class Inventory:
    def __init__(self, timeline: Timeline) -> None:
        self._projects = {session.id: session.project_id for session in timeline.sessions}

    def holds_value(self, point: GoldPoint, items: Sequence[Item]) -> bool | None:
        """By the rule of `value_recall`. Items from the point's own sessions are read first, to end early."""
        likely_first = sorted(items, key=lambda item: set(point.sessions).isdisjoint(item.sessions))
        texts = [
            DatedText(None, item.text, frozenset(filter(None, map(self._projects.get, item.sessions))))
            for item in likely_first
        ]
        return values_held(point.model_copy(update={"stale_values": ()}), texts).current


def holds_sessions(point: GoldPoint, items: Sequence[Item]) -> bool | None:
    """For a store of whole sessions, which holds all that was said in them."""
    listed = {session for item in items for session in item.sessions}
    return all(listed.intersection(part.sessions) for part in point.parts) if point.sessions else None
