"""Finds out from `list_stored` whether a system's store holds a query's gold, whatever its search found."""

from collections.abc import Sequence

from memtrial.judges.delivery.context import Context, Transcript
from memtrial.judges.delivery.verdict import check_delivery
from memtrial.judges.memory import DatedText
from memtrial.records import Case, Timeline
from memtrial.systems.protocol import (
    Item,
)

_LISTINGS_IN_A_HISTORY = 100

Held = tuple[bool | None, ...]
"""Whether the store holds each gold point, or None where that is unknown."""


class StoreListing:
    """The latest listing of a store.

    A long history is listed less often than it is searched, or the time would grow with its square.
    """

    def __init__(self, timeline: Timeline) -> None:
        self._transcript = Transcript(timeline.sessions)
        self._listed: Context | None = None

    def has_returned(self, case: Case, items: Sequence[Item]) -> bool:
        """Whether the search returned all the gold, in which case it is stored and no listing is needed."""
        return all(_held(self._context(case, items), case))

    def is_out_of_date(self, case: Case) -> bool:
        return not self._listed or case.after - self._listed.after >= case.after // _LISTINGS_IN_A_HISTORY

    def update(self, case: Case, items: Sequence[Item]) -> None:
        self._listed = self._context(case, items)

    def values_held(self, case: Case) -> Held:
        """Looks for the gold in the latest listing. A point from a session added since then is unknown."""
        assert self._listed
        places, listed = self._transcript.session_indexes, self._listed.after
        return tuple(
            held if held or all(places.get(each, 0) < listed for each in point.sessions) else None
            for point, held in zip(case.gold, _held(self._listed, case), strict=True)
        )

    def _context(self, case: Case, items: Sequence[Item]) -> Context:
        places = self._transcript.session_indexes
        texts = [
            DatedText(None, item.text, tuple(places[each] for each in item.sessions if each in places))
            for item in items
        ]
        return Context(self._transcript, texts, case.after)


def _held(context: Context, case: Case) -> Held:
    """A point is held if its evidence is there at all, since a store may keep old values beside new ones."""
    return tuple(
        check_delivery(context, point).verdict != "absent" if point.value else None for point in case.gold
    )


def sessions_held(case: Case, items: Sequence[Item]) -> Held:
    """In a store of whole sessions, a point is held if its sessions are."""
    listed = {session for item in items for session in item.sessions}
    return tuple(
        all(listed.intersection(part.sessions) for part in point.parts) if point.sessions else None
        for point in case.gold
    )
