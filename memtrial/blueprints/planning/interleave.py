"""Decides which project each session belongs to: several under way at once, worked on in bursts."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from memtrial.blueprints.plan import Event

_USUALLY_UNDER_WAY = 4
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
    events_for: Callable[[str], tuple[Event, ...]],
    *,
    sessions: int,
    must_start: int,
    rng: Random,
) -> list[Thread]:
    """Fill `sessions` places. Scenarios take turns to start, and never run twice at once.

    The first `must_start` scenarios all get a session, if there are that many sessions, even when that
    means more projects under way than usual.
    """
    waiting = deque(scenarios)
    threads: list[Thread] = []
    under_way: list[Thread] = []
    last: Thread | None = None
    place = 0
    while place < sessions:
        unstarted = max(0, must_start - len(threads))
        overdue = unstarted and place >= len(threads) * sessions // (2 * must_start)
        if waiting and (overdue or len(under_way) < _USUALLY_UNDER_WAY):
            scenario = waiting.popleft()
            thread = Thread(scenario, events_for(scenario))
            threads.append(thread)
            under_way.append(thread)
            unstarted = max(0, unstarted - 1)
        else:
            thread = rng.choice([other for other in under_way if other is not last] or under_way)
        burst = min(rng.choice(_BURSTS), thread.events_left, max(1, sessions - place - unstarted))
        thread.places.extend(range(place, place + burst))
        place += burst
        last = thread
        if not thread.events_left:
            under_way.remove(thread)
            waiting.append(thread.scenario)
    return threads
