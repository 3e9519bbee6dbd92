"""One persona's memory. It only grows, and can be read as it stood at any moment."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from memtrial.memory.sheets import Sheet, chain_of, replay
from memtrial.memory.values import same_value
from memtrial.records import Evidence, Memory, Session


class Moment(NamedTuple):
    """Just before a turn. `session` is the session's place in the persona's history."""

    session: int
    turn: int = 0


class Topic(NamedTuple):
    """What a point is about. A fact supersedes only facts on its own topic."""

    kind: str
    project_id: str | None
    attribute: str

    @classmethod
    def of(cls, point: Memory) -> "Topic":
        return cls(point.kind, point.project_id, point.attribute)


class MemoryStore:
    def __init__(self) -> None:
        self.sessions: list[Session] = []
        self.points: dict[str, Memory] = {}
        self._places: dict[str, int] = {}
        self._began: dict[str, Moment] = {}
        self._successors: defaultdict[str, list[str]] = defaultdict(list)
        self._facts: defaultdict[tuple[str, str | None], dict[str, list[str]]] = defaultdict(dict)
        self._cells: defaultdict[str | None, list[str]] = defaultdict(list)
        self._quoted_at: defaultdict[Moment, list[str]] = defaultdict(list)
        # Recurring appointments are filed under None.
        self._appointments: defaultdict[date | None, list[str]] = defaultdict(list)

    @property
    def now(self) -> Moment:
        """After everything stored so far."""
        return Moment(len(self.sessions))

    def add_session(self, session: Session) -> None:
        self._places[session.id] = len(self.sessions)
        self.sessions.append(session)

    def add(self, point: Memory) -> None:
        """Points are added in the order they were first said, after the sessions that they quote."""
        self.points[point.id] = point
        self._began[point.id] = min(map(self.moment_of, point.evidence))
        for index in self._indexes_for(point):
            index.append(point.id)
        for evidence in point.evidence:
            self._quoted_at[self.moment_of(evidence)].append(point.id)

    def restate(self, point_id: str, evidence: Evidence, alias: str | None = None) -> None:
        point = self.points[point_id]
        if point_id not in self._quoted_at[self.moment_of(evidence)]:
            aliases = (*point.aliases, alias) if alias else point.aliases
            ordered = tuple(sorted((*point.evidence, evidence), key=self.moment_of))
            self.points[point_id] = point.model_copy(update={"evidence": ordered, "aliases": aliases})
            self._quoted_at[self.moment_of(evidence)].append(point_id)

    def withdraw_last_session(self) -> None:
        """Undo a session that is still being made, with all that was learnt from it."""
        session = self.sessions[-1]
        moments = [Moment(len(self.sessions) - 1, turn) for turn in range(len(session.turns))]
        for point_id in {found for moment in moments for found in self._quoted_at.pop(moment, ())}:
            point = self.points[point_id]
            if earlier := tuple(evidence for evidence in point.evidence if evidence.session_id != session.id):
                self.points[point_id] = point.model_copy(update={"evidence": earlier})
                continue
            for index in self._indexes_for(point):
                index.remove(point_id)
            del self.points[point_id], self._began[point_id]
        del self._places[self.sessions.pop().id]

    def moment(self, session_id: str, turn: int) -> Moment:
        return Moment(self._places[session_id], turn)

    def moment_of(self, evidence: Evidence) -> Moment:
        return self.moment(evidence.session_id, evidence.turn)

    def began(self, point: Memory) -> Moment:
        return self._began[point.id]

    def mentions(self, point: Memory, before: Moment) -> list[Moment]:
        """Where the point had been stated or restated by then."""
        return [moment for moment in map(self.moment_of, point.evidence) if moment < before]

    def quoted_at(self, moment: Moment) -> list[Memory]:
        return [self.points[point_id] for point_id in self._quoted_at.get(moment, ())]

    def successor(self, point: Memory, moment: Moment) -> Memory | None:
        later = (self.points[point_id] for point_id in self._successors.get(point.id, ()))
        return next((found for found in later if self.began(found) < moment), None)

    def is_current(self, point: Memory, moment: Moment) -> bool:
        return point.is_fact and self.began(point) < moment and not self.successor(point, moment)

    def current(self, topic: Topic, moment: Moment) -> Memory | None:
        """The fact that holds on a topic. None holds once the user has asked for it to be forgotten."""
        point = self.latest(topic, moment)
        return None if point and point.directive == "forget" else point

    def latest(self, topic: Topic, moment: Moment) -> Memory | None:
        for point_id in reversed(self._facts[topic.kind, topic.project_id].get(topic.attribute, ())):
            if self._began[point_id] < moment:
                point = self.points[point_id]
                return point if self.is_current(point, moment) else None
        return None

    def facts_for(self, project_id: str, moment: Moment) -> list[Memory]:
        """The current facts about a project, then those about the persona, without cells or directives."""
        scopes = (("project", project_id), ("persona", None))
        topics = (Topic(kind, owner, name) for kind, owner in scopes for name in self._facts[kind, owner])
        points = filter(None, (self.current(topic, moment) for topic in topics))
        return [point for point in points if not (point.worksheet or point.directive)]

    def cells(self, project_id: str, moment: Moment) -> list[Memory]:
        """Every point of the project's worksheets by then, current or not."""
        return [self.points[id_] for id_ in self._cells.get(project_id, ()) if self._began[id_] < moment]

    def sheets(self, project_id: str, moment: Moment) -> dict[str, Sheet]:
        return replay(self.cells(project_id, moment))

    def chain(self, point: Memory) -> list[Memory]:
        return chain_of(point, self.points)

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
        """After 500, 900 and 500 again, only 900 is stale. A chain's own links never are."""
        needed = {link.id for link in self.chain(point)}
        return [
            older
            for older in self.predecessors(point)
            if older.id not in needed and not same_value(older.value, point.value)
        ]

    def stale_among(self, gold: Sequence[Memory]) -> list[Memory]:
        """A query about the past has superseded points in its gold, and those are not stale."""
        stale = {older.id: older for point in gold for older in self.stale_for(point)}
        return [older for older in stale.values() if older not in gold]

    def single_appointments_on(self, day: date) -> list[Memory]:
        """Whether or not they still stand. The same goes for `recurring_appointments`."""
        return [self.points[point_id] for point_id in self._appointments.get(day, ())]

    def recurring_appointments(self) -> list[Memory]:
        return [self.points[point_id] for point_id in self._appointments.get(None, ())]

    def _indexes_for(self, point: Memory) -> Iterator[list[str]]:
        if not point.is_fact:
            return
        yield self._facts[point.kind, point.project_id].setdefault(point.attribute, [])
        yield from (self._successors[older] for older in point.supersedes)
        if point.worksheet:
            yield self._cells[point.project_id]
        if point.appointment:
            yield self._appointments[None if point.appointment.recurrence else point.appointment.start.date()]
