"""Gives each session its beats: those of its event, and the calendar talk, asides and query around them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from random import Random

from memtrial.blueprints.plan import Beat, BeatKind, Event, Persona, Project
from memtrial.blueprints.planning.difficulty import Difficulty
from memtrial.blueprints.scenarios.format import Scenario

_QUERY_RATE = 0.92
_QUERY_RATE_WHILE_YOUNG = 0.45
_CONSTRAINT_RATE = 0.4
_CONSTRAINT_CHANGE_RATE = 0.03
_CALENDAR_RATE = 0.55
_CALENDAR_BEATS: dict[BeatKind, int] = {"book": 11, "move": 6, "cancel": 3}
_SETTLING_BEATS: dict[BeatKind, int] = {"tell": 4, "accept": 5, "reject": 2}
# Beyond this, a session gets no beat that it can do without.
_BUSY = 3
_LONG_HISTORY = 80


class BeatPlanner:
    """Walks one persona's queue in order, remembering what has been planned so far."""

    def __init__(
        self,
        persona: Persona,
        scenarios: Mapping[str, Scenario],
        difficulty: Difficulty,
        rng: Random,
        sessions: int,
    ) -> None:
        self._scenarios, self._difficulty, self._rng = scenarios, difficulty, rng
        # A long history can wait with most queries until a project has some past. A short one cannot.
        self._young_for = difficulty.young_for if sessions >= _LONG_HISTORY else 0
        self._unmentioned_commitments = [commitment.title for commitment in persona.commitments]
        self._told_constraints: set[str] = set()
        self._settled: dict[str, list[str]] = {}
        self._sessions: Counter[str] = Counter()

    def beats_for(self, project: Project, event: Event) -> tuple[Beat, ...]:
        beats = list(self._event_beats(project, event))
        if event.kind != "finish":
            for optional in (self._calendar_beat, self._constraint_beat, self._aside_beat):
                if len(beats) < _BUSY + (event.kind == "begin") and (beat := optional(project, event)):
                    beats.append(beat)
        young_for = min(self._young_for, len(project.events) // 3)
        rate = _QUERY_RATE_WHILE_YOUNG if self._sessions[project.id] < young_for else _QUERY_RATE
        if event.kind not in ("begin", "finish") and self._rng.random() < rate:
            beats.append(Beat(kind="query"))
        if event.kind != "finish":
            self._fill_out(beats, project, event)
        if event.kind in ("begin", "settle"):
            self._settled.setdefault(project.id, []).extend(event.about)
        self._sessions[project.id] += 1
        return tuple(beats)

    def _fill_out(self, beats: list[Beat], project: Project, event: Event) -> None:
        """A session that would be over too soon also asks for advice on something settled earlier."""
        exchanges = len(beats) + sum(beat.kind in ("accept", "reject") for beat in beats)
        taken = {beat.about for beat in beats}
        settled = [name for name in self._settled.get(project.id, ()) if name not in taken]
        if exchanges < _BUSY and settled:
            beats.insert(len(event.about), Beat(kind="advice", about=self._rng.choice(settled)))

    def _event_beats(self, project: Project, event: Event) -> Iterator[Beat]:
        if event.kind == "begin":
            yield Beat(kind="begin")
            yield from (Beat(kind="tell", about=name) for name in event.about)
        elif event.kind == "settle":
            first, *others = event.about
            yield Beat(kind=self._way_of_settling(project, first), about=first)
            yield from (Beat(kind="tell", about=name) for name in others)
        elif event.kind == "step":
            yield Beat(kind="step", about=event.about[0])
        elif event.kind == "rethink":
            yield Beat(kind="revise", about=event.about[0])
        elif event.kind == "talk":
            yield Beat(kind="talk", about=event.about[0])
        else:
            yield Beat(kind="finish")

    def _way_of_settling(self, project: Project, name: str) -> BeatKind:
        attribute = self._scenarios[project.scenario].attribute(name)
        # A model's own suggestion could break a dependency that the plan has to keep.
        linked = any(
            other.depends_on and name in (other.name, other.depends_on) for other in project.attributes
        )
        return self._weighted(_SETTLING_BEATS) if attribute and attribute.suggest and not linked else "tell"

    def _calendar_beat(self, project: Project, event: Event) -> Beat | None:
        # The first sessions always fill the calendar, so that even a short run has temporal queries.
        if self._sessions.total() < 2:
            return Beat(kind="book")
        if self._rng.random() >= _CALENDAR_RATE:
            return None
        if self._unmentioned_commitments and self._rng.random() < 0.4:
            return Beat(kind="book", about=self._unmentioned_commitments.pop())
        return Beat(kind=self._weighted(_CALENDAR_BEATS))

    def _constraint_beat(self, project: Project, event: Event) -> Beat | None:
        scenario = self._scenarios[project.scenario]
        constraints = {constraint.name: constraint for constraint in scenario.constraints}
        in_order_of_need = dict.fromkeys(
            [*(n for n in scenario.used_names if n in constraints), *constraints]
        )
        untold = [name for name in in_order_of_need if name not in self._told_constraints]
        if untold and event.kind != "begin" and self._rng.random() < _CONSTRAINT_RATE:
            self._told_constraints.add(untold[0])
            return Beat(kind="tell", about=untold[0])
        changeable = [name for name, found in constraints.items() if name not in untold and not found.fixed]
        if changeable and self._rng.random() < _CONSTRAINT_CHANGE_RATE:
            return Beat(kind="revise", about=self._rng.choice(changeable))
        return None

    def _aside_beat(self, project: Project, event: Event) -> Beat | None:
        scenario = self._scenarios[project.scenario]
        told = [found.name for found in scenario.constraints if found.name in self._told_constraints]
        choices = [name for name in (*self._settled.get(project.id, ()), *told) if name not in event.about]
        if choices and self._rng.random() < self._difficulty.aside_rate:
            return Beat(kind="aside", about=self._rng.choice(choices))
        return None

    def _weighted(self, weights: Mapping[BeatKind, int]) -> BeatKind:
        return self._rng.choices(list(weights), list(weights.values()))[0]
