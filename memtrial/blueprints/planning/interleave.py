"""Decides which project each session belongs to: they start, overlap a few at a time, and end."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import cycle
from random import Random

from memtrial.blueprints.plan import Event
from memtrial.blueprints.planning.events import given_up_after

_USUALLY_UNDER_WAY = 3
_CHANCE_OF_GIVING_UP = 0.12
_LEAST_BEFORE_GIVING_UP = 6
_LONG_HISTORY = 60
_STAGGER = 6
_BURSTS = (1, 1, 2, 2, 3)


@dataclass
class Thread:
    """One project's events, and the place in the queue of each that has been reached."""

    scenario: str
    events: tuple[Event, ...]
    places: list[int] = field(default_factory=list)

    @property
    def events_left(self) -> int:
        return len(self.events) - len(self.places)


def interleave(
    scenarios: Sequence[str],
    events_for: Callable[[str, int], tuple[Event, ...]],
    *,
    sessions: int,
    reserve: int = 0,
    must_start: int,
    rng: Random,
) -> list[Thread]:
    """Fill `sessions` places and then `reserve` more, in bursts. Scenarios take turns to start.

    The first `must_start` all get a session, if there are that many sessions. To make room for one, the
    project that has run longest is given up.
    """
    # A short history of two scenarios is better spent on one project of each than on a third beginning.
    lanes = _USUALLY_UNDER_WAY if len(scenarios) > 2 or sessions >= _LONG_HISTORY else 2
    room = sessions // max(1, must_start - 1) if must_start > lanes else sessions
    turns = cycle(scenarios)
    threads: list[Thread] = []
    under_way: list[Thread] = []
    last: Thread | None = None
    place = 0
    while place < sessions + reserve:
        unstarted = max(0, must_start - len(threads))
        overdue = unstarted and place >= len(threads) * sessions // (must_start + 1)
        # Starts are staggered, or all the projects would be young at once, and end at once.
        has_room = len(under_way) < lanes and place >= len(threads) * min(_STAGGER, sessions // 12)
        longest = max(under_way, key=lambda thread: len(thread.places), default=None)
        if (
            overdue
            and longest
            and len(under_way) > lanes
            and _may_give_up(longest, sessions - place - unstarted)
        ):
            thread = longest
            thread.events = given_up_after(thread.events[: len(thread.places)])
        elif overdue or has_room or not under_way:
            thread = _start(next(turns), events_for, room, rng, may_give_up=len(threads) >= lanes)
            threads.append(thread)
            under_way.append(thread)
            unstarted = max(0, unstarted - 1)
        else:
            thread = rng.choice([other for other in under_way if other is not last] or under_way)
        left = sessions - unstarted - place if place < sessions else sessions + reserve - place
        burst = min(rng.choice(_BURSTS), thread.events_left, max(1, left))
        thread.places.extend(range(place, place + burst))
        place += burst
        last = thread
        if not thread.events_left:
            under_way.remove(thread)
    return threads


def _start(
    scenario: str,
    events_for: Callable[[str, int], tuple[Event, ...]],
    room: int,
    rng: Random,
    *,
    may_give_up: bool,
) -> Thread:
    events = events_for(scenario, room)
    if may_give_up and len(events) > _LEAST_BEFORE_GIVING_UP and rng.random() < _CHANCE_OF_GIVING_UP:
        events = given_up_after(events[: len(events) * 3 // 4])
    return Thread(scenario, events)


def _may_give_up(thread: Thread, spare_sessions: int) -> bool:
    return spare_sessions > 0 and len(thread.places) >= _LEAST_BEFORE_GIVING_UP and thread.events_left > 1
