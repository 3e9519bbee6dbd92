"""One persona's memory. It only grows, and can be read as it stood at any moment."""

from collections import ChainMap
from collections.abc import Iterator, MutableMapping, Sequence
from copy import copy
from datetime import date
from typing import NamedTuple, Self, TypeVar

from memtrial.memory.sheets import Sheet, chain_of, replay
from memtrial.records import Evidence, Memory, Session
from memtrial.text.values import same_value

_Key = TypeVar("_Key")
_Entry = TypeVar("_Entry")

Index = MutableMapping[_Key, tuple[_Entry, ...]]
"""Lists by key. They are tuples, so that a draft never changes a list that it shares with its original."""


def append_to(index: Index[_Key, _Entry], key: _Key, entry: _Entry) -> None:
    index[key] = (*index.get(key, ()), entry)


class _Overlay(ChainMap[_Key, _Entry]):
    """A draft's writes, laid over one dict.

    ChainMap's own lookups, for any number of maps, are far slower.
    """

    def __getitem__(self, key: _Key) -> _Entry:
        own, under = self.maps
        return own[key] if key in own else under[key]

    def __contains__(self, key: object) -> bool:
        own, under = self.maps
        return key in under or key in own


class Draftable:
    """An object whose changes can be tried in a draft, and then kept or discarded.

    Its state must be in dicts whose values are replaced and never mutated, so that a draft need copy nothing.
    """

    def draft(self) -> Self:
        """A view that can be written to. The original sees none of the writes until `keep` is called."""
        draft = copy(self)
        for name, table in vars(self).items():
            if isinstance(table, dict):
                setattr(draft, name, _Overlay({}, table))
        return draft

    def keep(self, draft: Self) -> None:
        for name, table in vars(draft).items():
            if isinstance(table, _Overlay):
                getattr(self, name).update(table.maps[0])


class Moment(NamedTuple):
    """The time just before a turn. `session` is the session's index in the persona's history."""

    session: int
    turn: int = 0

    @property
    def is_users_turn(self) -> bool:
        """The user opens each session, and the two then take turns."""
        return self.turn % 2 == 0


class Topic(NamedTuple):
    """What a point is about. A fact supersedes only facts on its own topic."""

    kind: str
    project_id: str | None
    attribute: str

    @classmethod
    def of(cls, point: Memory) -> "Topic":
        return cls(point.kind, point.project_id, point.attribute)


class MemoryStore(Draftable):
    def __init__(self) -> None:
        self.sessions: list[Session] = []
        self.points: dict[str, Memory] = {}
        self.size = 0
        """The number of points, which a draft could not count without reading them all."""
        self._session_indexes: dict[str, int] = {}
        self._began: dict[str, Moment] = {}
        self._successors: dict[str, tuple[Moment, str]] = {}
        self._facts: Index[Topic, str] = {}
        self._topics: Index[tuple[str, str | None], Topic] = {}
        self._cells: Index[str | None, str] = {}
        self._quoted_at: Index[Moment, str] = {}
        # Recurring appointments are filed under None.
        self._appointments: Index[date | None, str] = {}

    def draft(self) -> Self:
        draft = super().draft()
        draft.sessions = self.sessions.copy()
        return draft

    def keep(self, draft: Self) -> None:
        super().keep(draft)
        self.sessions, self.size = draft.sessions, draft.size

    @property
    def now(self) -> Moment:
        """The moment after everything that has been stored."""
        return Moment(len(self.sessions))

    def add_session(self, session: Session) -> None:
        self._session_indexes[session.id] = len(self.sessions)
        self.sessions.append(session)

    def add(self, point: Memory) -> None:
        """Add a point. Add them in the order they were first said, and after the sessions that they quote."""
        self.points[point.id] = point
        self._began[point.id] = min(map(self.moment_of, point.evidence))
        self.size += 1
        if point.is_fact:
            self._index(point)
        for evidence in point.evidence:
            append_to(self._quoted_at, self.moment_of(evidence), point.id)

    def restate(self, point_id: str, evidence: Evidence, alias: str | None = None) -> None:
        """Add a later quote to a point's evidence, with any new spelling of its value."""
        point = self.points[point_id]
        if point_id not in self._quoted_at.get(self.moment_of(evidence), ()):
            aliases = (*point.aliases, alias) if alias else point.aliases
            ordered = tuple(sorted((*point.evidence, evidence), key=self.moment_of))
            self.points[point_id] = point.model_copy(update={"evidence": ordered, "aliases": aliases})
            append_to(self._quoted_at, self.moment_of(evidence), point_id)

    def moment(self, session_id: str, turn: int) -> Moment:
        return Moment(self._session_indexes[session_id], turn)

    def moment_of(self, evidence: Evidence) -> Moment:
        return self.moment(evidence.session_id, evidence.turn)

    def began(self, point: Memory) -> Moment:
        """When the point was first said."""
        return self._began[point.id]

    def mentions(self, point: Memory, before: Moment) -> list[Moment]:
        """Where the point had been stated or restated by then."""
        return [moment for moment in map(self.moment_of, point.evidence) if moment < before]

    def quoted_at(self, moment: Moment) -> list[Memory]:
        return [self.points[point_id] for point_id in self._quoted_at.get(moment, ())]

    def successor(self, point: Memory, moment: Moment) -> Memory | None:
        """The point that had superseded this one by then, if any."""
        first = self._successors.get(point.id)
        return self.points[first[1]] if first and first[0] < moment else None

    def is_current(self, point: Memory, moment: Moment) -> bool:
        return point.is_fact and self.began(point) < moment and not self.successor(point, moment)

    def current(self, topic: Topic, moment: Moment) -> Memory | None:
        """The fact that holds on a topic. None holds once the user has asked for it to be forgotten."""
        point = self.latest(topic, moment)
        return None if point and point.directive == "forget" else point

    def latest(self, topic: Topic, moment: Moment) -> Memory | None:
        """The latest fact on a topic. Unlike `current`, it may be a request to forget."""
        for point_id in reversed(self._facts.get(topic, ())):
            if self._began[point_id] < moment:
                point = self.points[point_id]
                return None if self.successor(point, moment) else point
        return None

    def facts_for(self, project_id: str, moment: Moment) -> list[Memory]:
        """The current facts about a project, then those about the persona, without cells or directives."""
        points = (*self._latest_of("project", project_id, moment), *self._latest_of("persona", None, moment))
        return [point for point in points if point.subject == "user" and not point.directive]

    def facts_about_others(self, project_id: str, moment: Moment) -> list[Memory]:
        return [point for point in self._latest_of("project", project_id, moment) if point.subject != "user"]

    def _latest_of(self, kind: str, project_id: str | None, moment: Moment) -> Iterator[Memory]:
        return filter(
            None, (self.latest(topic, moment) for topic in self._topics.get((kind, project_id), ()))
        )

    def cells(self, project_id: str, moment: Moment) -> list[Memory]:
        """Every point of the project's worksheets by then, current or not."""
        return [self.points[id_] for id_ in self._cells.get(project_id, ()) if self._began[id_] < moment]

    def sheets(self, project_id: str, moment: Moment) -> dict[str, Sheet]:
        return replay(self.cells(project_id, moment))

    def chain(self, point: Memory) -> list[Memory]:
        return chain_of(point, self.points)

    def needed_for(self, point: Memory, moment: Moment) -> list[Memory]:
        """The points from which a point's value follows: its chain, or its anchor and itself.

        The anchor is not needed once the value has been restated plainly.
        """
        if point.anchor and len(self.mentions(point, moment)) == 1:
            return [self.points[point.anchor], point]
        return self.chain(point) if point.delta else [point]

    def predecessors(self, point: Memory) -> list[Memory]:
        """Everything that the point superseded, directly or not, latest first."""
        found = dict.fromkeys(point.supersedes)
        waiting = list(found)
        for point_id in waiting:
            older = [older for older in self.points[point_id].supersedes if older not in found]
            found.update(dict.fromkeys(older))
            waiting.extend(older)
        return [self.points[point_id] for point_id in found]

    def stale_for(self, point: Memory) -> list[Memory]:
        """The other values that the point replaced, but not the links of its own chain.

        After 500, 900 and 500 again, only 900 is stale.
        """
        needed = {link.id for link in self.chain(point)}
        return [
            older
            for older in self.predecessors(point)
            if older.id not in needed and not same_value(older.value, point.value)
        ]

    def stale_among(self, gold: Sequence[Memory]) -> list[Memory]:
        """The stale points of all the gold. A superseded point that is itself gold is not stale."""
        stale = {older.id: older for point in gold for older in self.stale_for(point)}
        return [older for older in stale.values() if older not in gold]

    def single_appointments_on(self, day: date) -> list[Memory]:
        """The one-off appointments on a day, including those that were later moved or cancelled."""
        return [self.points[point_id] for point_id in self._appointments.get(day, ())]

    def recurring_appointments(self, since: Moment) -> list[Memory]:
        """The recurring appointments not yet replaced at `since`. A long history has thousands that were."""
        replaced, standing = self._successors.get, (since, "")
        ids = self._appointments.get(None, ())
        return [self.points[each] for each in ids if replaced(each, standing)[0] >= since]

    def _index(self, fact: Memory) -> None:
        topic = Topic.of(fact)
        # `_topics` feeds `facts_for`. It leaves out cells, which are most of the topics, and implicit
        # constraints, which an assistant would name if it were shown them.
        if not fact.worksheet and fact.hurdle != "implicit" and topic not in self._topics.get(topic[:2], ()):
            append_to(self._topics, topic[:2], topic)
        append_to(self._facts, topic, fact.id)
        began = self.began(fact)
        for older in fact.supersedes:
            if older not in self._successors or began < self._successors[older][0]:
                self._successors[older] = began, fact.id
        if fact.worksheet:
            append_to(self._cells, fact.project_id, fact.id)
        if slot := fact.appointment:
            append_to(self._appointments, None if slot.recurrence else slot.start.date(), fact.id)
