"""Gives each session its beats: those of its event, and the calendar talk, asides and query around them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from memtrial.blueprints.plan import Beat, BeatKind, Event, Persona, Project
from memtrial.blueprints.planning.difficulty import Difficulty
from memtrial.blueprints.scenarios.format import Scenario

_QUERY_RATE = 0.92
_QUERY_RATE_WHILE_YOUNG = 0.2
_CONSTRAINT_RATE = 0.4
_CONSTRAINT_CHANGE_RATE = 0.015
_CONSTRAINT_STANDS_FOR = 30
_CALENDAR_RATE = 0.5
_CALENDAR_BEATS: dict[BeatKind, int] = {"book": 10, "move": 7, "cancel": 3}
_SETTLING_BEATS: dict[BeatKind, int] = {"tell": 4, "accept": 5, "reject": 1}
_WORKSHEET_RATE = 0.75
_REPORT_RATE = 0.65
_GROUNDWORK_RATE = 0.55
_PLACE_IN_A_SESSION: dict[BeatKind, int] = {
    "resume": -1,
    "aside": 1,
    "book": 2,
    "move": 2,
    "cancel": 2,
    "pause": 3,
    "query": 4,
}
# In exchanges. Advice pads a session to _LEAST, and talk of the work to _USUAL. From _BUSY on, it gets no
# optional beats.
_LEAST, _USUAL, _BUSY = 3, 6, 5
_LONG_HISTORY, _FEW_SESSIONS = 80, 16
# A query needs rows that its session leaves alone, and a worksheet with this few has none to spare.
_FEW_ROWS = 4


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
        sessions_each = sessions // len(scenarios)
        self._young_for = min(difficulty.young_for, sessions_each // 2) if sessions >= _LONG_HISTORY else 0
        # Where each project gets few sessions, a skill that needs groundwork cannot afford to miss one.
        is_crowded = sessions >= _LONG_HISTORY and sessions_each < _FEW_SESSIONS
        self._groundwork_rate = 1 if is_crowded else _GROUNDWORK_RATE
        self._unmentioned_commitments = [commitment.title for commitment in persona.commitments]
        self._told_constraints: dict[str, int] = {}
        """The number of the session in which each constraint is told."""
        self._changed_constraints: set[str] = set()
        self._settled: defaultdict[str, list[str]] = defaultdict(list)
        self._drafted: defaultdict[str, list[str]] = defaultdict(list)
        self._discussed: Counter[tuple[str, Beat]] = Counter()
        self._sessions: Counter[str] = Counter()
        self._dormant: set[str] = set()
        self._ever_paused: set[str] = set()

    def beats_for(self, project: Project, event: Event, *, is_paused: bool) -> tuple[Beat, ...]:
        """The beats of the next session. With `is_paused`, the project lies dormant after it."""
        beats = [Beat(kind="resume")] if project.id in self._dormant else []
        beats += self._event_beats(project, event)
        self._dormant.discard(project.id)
        if event.kind == "finish":
            return tuple(beats)
        young_for = (
            0 if project.id in self._ever_paused else min(self._young_for, len(project.events) * 2 // 5)
        )
        if is_paused:
            beats.append(Beat(kind="pause"))
            self._dormant.add(project.id)
            self._ever_paused.add(project.id)
        rate = _QUERY_RATE_WHILE_YOUNG if self._sessions[project.id] < young_for else _QUERY_RATE
        if event.kind != "begin" and self._rng.random() < rate:
            beats.append(Beat(kind="query"))
        if self._settled[project.id] and self._rng.random() < self._groundwork_rate:
            beats.append(Beat(kind="groundwork"))
        for optional in (self._calendar_beat, self._worksheet_beat, self._constraint_beat, self._aside_beat):
            if _exchanges(beats) < _BUSY and (beat := optional(project, event)):
                beats.append(beat)
        while _exchanges(beats) < _USUAL and (beat := self._discussion(project, event, beats)):
            beats.append(beat)
        if event.kind in ("begin", "settle"):
            self._settled[project.id].extend(event.about)
        self._drafted[project.id].extend(beat.about or "" for beat in beats if beat.kind == "draft")
        self._sessions[project.id] += 1
        return tuple(sorted(beats, key=lambda beat: _PLACE_IN_A_SESSION.get(beat.kind, 0)))

    def _discussion(self, project: Project, event: Event, beats: Sequence[Beat]) -> Beat | None:
        """A beat to fill the session: talk that suits the milestone, help with a row, or advice on a fact."""
        milestones = self._scenarios[project.scenario].milestones[: event.milestone + 1]
        asked = {about for found in project.events if found.kind == "talk" for about in found.about}
        talks = [
            Beat(kind="talk", about=t.ask) for found in milestones for t in found.talk if t.ask not in asked
        ]
        rows = {sheet.name: sheet.size for sheet in project.worksheets}
        has_query = Beat(kind="query") in beats
        choices = [(beat, 1) for beat in talks]
        choices += [
            (Beat(kind="consult", about=name), rows[name])
            for name in self._drafted[project.id]
            if rows[name] > _FEW_ROWS or not has_query
        ]
        advice = [
            (Beat(kind="advice", about=name), 1)
            for name in self._settled[project.id]
            if name not in event.about
        ]
        taken = set(beats)
        # An attribute has few phrases of advice, and other beats need them, so advice is the last resort.
        for group in (choices, advice if _exchanges(beats) < _LEAST else []):
            left = {
                beat: most - self._discussed[project.id, beat] for beat, most in group if beat not in taken
            }
            if any(left.values()):
                (beat,) = self._rng.choices(list(left), list(left.values()))
                self._discussed[project.id, beat] += 1
                return beat
        return None

    def _event_beats(self, project: Project, event: Event) -> Iterator[Beat]:
        if event.kind == "begin":
            yield Beat(kind="begin")
            yield from (Beat(kind="tell", about=name) for name in event.about)
        elif event.kind == "settle":
            yield from (Beat(kind=self._way_of_settling(project, name), about=name) for name in event.about)
        elif event.kind in ("draft", "edit") and not project.worksheet(event.about[0]):
            yield Beat(kind="talk")  # The persona's constraints ruled out too many of its rows.
        else:
            yield Beat(
                kind="revise" if event.kind == "rethink" else event.kind, about=next(iter(event.about), None)
            )

    def _worksheet_beat(self, project: Project, event: Event) -> Beat | None:
        sheets = [
            s for s in project.worksheets if s.name in self._drafted[project.id] and s.name not in event.about
        ]
        is_small = all(sheet.size <= _FEW_ROWS for sheet in sheets)
        if not sheets or self._rng.random() >= _WORKSHEET_RATE / (2 if is_small else 1):
            return None
        # People keep track of one thing properly, once there is something to keep track of.
        tracked = next((s for s in project.worksheets if any(column.report for column in s.columns)), None)
        if tracked in sheets and tracked and event.milestone and self._rng.random() < _REPORT_RATE:
            beat = Beat(kind="report", about=tracked.name)
            if self._discussed[project.id, beat] < tracked.size - 1:
                self._discussed[project.id, beat] += 1
                return beat
        return Beat(kind="edit", about=self._rng.choice(sheets).name)

    def _way_of_settling(self, project: Project, name: str) -> BeatKind:
        attribute = self._scenarios[project.scenario].attribute(name)
        if attribute and attribute.compare:
            return "compare"
        return self._weighted(_SETTLING_BEATS) if attribute and attribute.suggest else "tell"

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
            self._told_constraints[untold[0]] = self._sessions.total()
            return Beat(kind="tell", about=untold[0])
        changeable = [name for name, found in constraints.items() if name not in untold and not found.fixed]
        changeable = [
            name
            for name in changeable
            if name not in self._changed_constraints
            and self._sessions.total() - self._told_constraints[name] > _CONSTRAINT_STANDS_FOR
        ]
        if changeable and self._rng.random() < _CONSTRAINT_CHANGE_RATE:
            self._changed_constraints.add(name := self._rng.choice(changeable))
            return Beat(kind="revise", about=name)
        return None

    def _aside_beat(self, project: Project, event: Event) -> Beat | None:
        scenario = self._scenarios[project.scenario]
        told = [found.name for found in scenario.constraints if found.name in self._told_constraints]
        choices = [name for name in (*self._settled[project.id], *told) if name not in event.about]
        if choices and self._rng.random() < self._difficulty.aside_rate:
            return Beat(kind="aside", about=self._rng.choice(choices))
        return None

    def _weighted(self, weights: Mapping[BeatKind, int]) -> BeatKind:
        return self._rng.choices(list(weights), list(weights.values()))[0]


def _exchanges(beats: Sequence[Beat]) -> int:
    """How many exchanges the beats take. Groundwork is not counted, as there is often none to do."""
    return sum({"accept": 2, "reject": 2, "compare": 2, "groundwork": 0}.get(beat.kind, 1) for beat in beats)
