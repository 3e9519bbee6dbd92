"""Plans a project's events, each of which takes one session, in an order that puts causes first."""

from collections.abc import Iterator, Sequence
from random import Random

from memtrial.blueprints.plan import GIVEN_UP, Event, EventKind
from memtrial.blueprints.planning.difficulty import Difficulty
from memtrial.blueprints.scenarios.format import Milestone, Scenario

_SETTLED_AT_THE_START = 2


def plan_events(scenario: Scenario, difficulty: Difficulty, rng: Random, room: int) -> tuple[Event, ...]:
    """A project's events. To end within `room` sessions, it drops some that nothing depends on."""
    planner = _EventPlanner(scenario, difficulty, rng)
    for place, milestone in enumerate(scenario.milestones):
        planner.add_milestone(place, milestone)
    events = planner.finish()
    optional = [event.id for event in events[:-2] if event.kind in ("rethink", "edit", "talk")]
    spared = rng.sample(optional, max(0, min(len(events) - room, len(optional) * 2 // 3)))
    return tuple(event for event in events if event.id not in spared)


def given_up_after(events: Sequence[Event]) -> tuple[Event, ...]:
    """The events, followed by one in which the project is given up."""
    last = events[-1]
    return (
        *events,
        Event(id="end", milestone=last.milestone, kind="finish", about=(GIVEN_UP,), after=(last.id,)),
    )


class _EventPlanner:
    def __init__(self, scenario: Scenario, difficulty: Difficulty, rng: Random) -> None:
        self._scenario, self._difficulty, self._rng = scenario, difficulty, rng
        self._events: list[Event] = []
        self._settled_by: dict[str, str] = {}
        self._last_step: list[str] = []
        self._drafted_by: dict[str, str] = {}

    def add_milestone(self, place: int, milestone: Milestone) -> None:
        start = len(self._events)
        self._add_settling(place, milestone)
        self._add_worksheets(place)
        for step in milestone.steps:
            causes = [*self._last_step, *self._causes(step.uses)]
            self._last_step = [self._add(place, "step", [step.do], causes)]
        # The first milestone has too little settled to be worth rethinking more than once.
        self._add_rethinks(place, self._difficulty.rethinks if place else 1)
        # With worksheets there is enough to fill the sessions, and talk comes up along the way.
        for talk in () if self._scenario.worksheets else milestone.talk:
            self._add(place, "talk", [talk.ask], [])
        self._events[start:] = _in_causal_order(self._events[start:], self._rng)

    def finish(self) -> tuple[Event, ...]:
        last = len(self._scenario.milestones) - 1
        # No later milestone will bring edits to these.
        for draft in [event for event in self._events if (event.kind, event.milestone) == ("draft", last)]:
            for _ in range(self._difficulty.edits):
                self._add(last, "edit", draft.about, [draft.id])
        self._add(last, "finish", [], [self._events[-1].id, *self._last_step])
        return tuple(self._events)

    def _add_settling(self, place: int, milestone: Milestone) -> None:
        waiting = list(milestone.settles)
        previous: list[str] = []
        while waiting or not self._events:
            size = self._rng.choice((1, 2, 2)) if self._events else _SETTLED_AT_THE_START
            names, waiting = waiting[:size], waiting[size:]
            previous = [self._add(place, "settle" if self._events else "begin", names, previous)]
            self._settled_by.update(dict.fromkeys(names, previous[0]))

    def _add_worksheets(self, place: int) -> None:
        """Add edits, and draft each worksheet as soon as it can be, but only one in the first milestone."""
        for name in (
            self._rng.choices(list(self._drafted_by), k=self._difficulty.edits) if self._drafted_by else []
        ):
            self._add(place, "edit", [name], [self._drafted_by[name]])
        for sheet in self._scenario.worksheets:
            is_due = place or not self._drafted_by or len(self._scenario.milestones) == 1
            if is_due and sheet.name not in self._drafted_by and self._settled_by.keys() >= set(sheet.needs):
                self._drafted_by[sheet.name] = self._add(
                    place, "draft", [sheet.name], self._causes(sheet.needs)
                )

    def _add_rethinks(self, place: int, count: int) -> None:
        changeable = [
            attribute.name
            for attribute in self._scenario.attributes
            if attribute.name in self._settled_by and not attribute.fixed
        ]
        # Drawn with repeats, which gives chains of revisions.
        for name in self._rng.choices(changeable, k=count) if changeable else []:
            self._add(place, "rethink", [name], self._causes([name]))

    def _causes(self, names: Sequence[str]) -> list[str]:
        return [self._settled_by[name] for name in names if name in self._settled_by]

    def _add(self, milestone: int, kind: EventKind, about: Sequence[str], after: Sequence[str]) -> str:
        beginning = [self._events[0].id] if self._events else []
        event = Event(
            id=f"e{len(self._events) + 1}",
            milestone=milestone,
            kind=kind,
            about=tuple(about),
            after=tuple(dict.fromkeys(after or beginning)),
        )
        self._events.append(event)
        return event.id


def _in_causal_order(events: Sequence[Event], rng: Random) -> Iterator[Event]:
    waiting = {event.id: event for event in events}
    while waiting:
        ready = [event for event in waiting.values() if not any(cause in waiting for cause in event.after)]
        # People settle things and get going before they have second thoughts.
        weights = [{"draft": 12, "settle": 4, "step": 4}.get(event.kind, 1) for event in ready]
        yield waiting.pop(rng.choices(ready, weights)[0].id)
