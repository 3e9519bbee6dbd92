"""Interleaves a persona's projects into a queue of sessions, and dates them.

The clock only runs forwards, and never depends on today's date.
"""

from bisect import insort
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from itertools import cycle
from random import Random

from memtrial.blueprints.plan import Event
from memtrial.blueprints.planning.events import (
    given_up_after,
)

_USUALLY_UNDER_WAY = 3
_CHANCE_OF_GIVING_UP = 0.12
_LEAST_BEFORE_GIVING_UP = 6
_LONG_HISTORY = 60
_STAGGER = 6
_BURSTS = (1, 1, 2, 2, 3)
# How often each project in turn is put aside. Those with the most pauses last for the rest of the history.
_PAUSES = (1, 1, 4, 1, 0, 1, 1, 2, 1, 1, 0, 4, 1)
_FEWEST_SESSIONS_FOR_PAUSES, _SHORTEST_PAUSE, _FEWEST_EVENTS_FOR_PAUSES = 80, 25, 8
_EARLIEST_START = date(2026, 1, 5)
_FIRST_HOUR, _LAST_HOUR = 7, 22
_WAKING_MINUTES = (_LAST_HOUR - _FIRST_HOUR) * 60
_DAYS_BETWEEN = (1, 1, 1, 1, 1, 1, 2, 2, 3, 5)
# A longer history mostly has more sessions a day, not more days. This many sessions, about 10M scripted
# tokens, take this many days, and a tenth as many take over half as long.
_LONG_LIFE_SESSIONS, _LONG_LIFE_DAYS, _GROWTH = 15_000, 1_640, 0.25
_FEWEST_MINUTES_BETWEEN = 15


@dataclass
class ScheduledProject:
    """One project's events, and the place in the queue of each that has been reached."""

    scenario: str
    events: tuple[Event, ...]
    places: list[int] = field(default_factory=list)
    pauses: list[int] = field(default_factory=list)
    """For each pause still to come, the number of events after which it starts."""
    paused_after: list[int] = field(default_factory=list)
    """The place of the last session before each pause."""
    resumes_at: int = 0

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
) -> list[ScheduledProject]:
    """Fill `sessions` places and then `reserve` more, in bursts. Scenarios take turns to start.

    The first `must_start` all get a session, if there are that many sessions. To make room for one, the
    project that has run longest is given up. A dormant project that is due goes before a new one.
    """
    # A short history of two scenarios is better spent on one project of each than on a third beginning.
    at_once = _USUALLY_UNDER_WAY if len(scenarios) > 2 or sessions >= _LONG_HISTORY else 2
    room = sessions // max(1, must_start - 1) if must_start > at_once else sessions
    turns = cycle(scenarios)
    schedule: list[ScheduledProject] = []
    under_way: list[ScheduledProject] = []
    dormant: list[ScheduledProject] = []
    last: ScheduledProject | None = None
    place = 0
    while place < sessions + reserve:
        unstarted = max(0, must_start - len(schedule))
        overdue = unstarted and place >= len(schedule) * sessions // (must_start + 1)
        # Starts are staggered, or all the projects would be young at once, and end at once.
        has_room = len(under_way) < at_once and place >= len(schedule) * min(_STAGGER, sessions // 12)
        longest = max(under_way, key=lambda scheduled: len(scheduled.places), default=None)
        if (
            overdue
            and longest
            and len(under_way) > at_once
            and _may_give_up(longest, sessions - place - unstarted)
        ):
            scheduled = longest
            scheduled.events = given_up_after(scheduled.events[: len(scheduled.places)])
        elif not overdue and len(under_way) < at_once and dormant and dormant[0].resumes_at <= place:
            under_way.append(scheduled := dormant.pop(0))
        elif overdue or has_room or not under_way:
            scheduled = _start(next(turns), events_for, room, rng, may_give_up=len(schedule) >= at_once)
            if sessions >= _FEWEST_SESSIONS_FOR_PAUSES:
                scheduled.pauses = _pauses(len(scheduled.events), _PAUSES[len(schedule) % len(_PAUSES)], rng)
            schedule.append(scheduled)
            under_way.append(scheduled)
            unstarted = max(0, unstarted - 1)
        else:
            scheduled = rng.choice([other for other in under_way if other is not last] or under_way)
        left = sessions - unstarted - place if place < sessions else sessions + reserve - place
        burst = min(rng.choice(_BURSTS), scheduled.events_left, max(1, left))
        scheduled.places.extend(range(place, place + burst))
        place += burst
        last = scheduled
        if not scheduled.events_left:
            under_way.remove(scheduled)
        elif pause := _pause(
            scheduled, sessions - place - scheduled.events_left * at_once // 2, sessions, rng
        ):
            scheduled.paused_after.append(place - 1)
            scheduled.resumes_at = place + pause
            under_way.remove(scheduled)
            insort(dormant, scheduled, key=lambda each: each.resumes_at)
    return schedule


def _pauses(events: int, count: int, rng: Random) -> list[int]:
    """When `count` pauses start. The first waits until there is plenty to remember, and time left to ask."""
    first = round(events * rng.uniform(0.35, 0.55))
    return (
        [first + (events - first) * n // count for n in range(count)]
        if events >= _FEWEST_EVENTS_FOR_PAUSES
        else []
    )


def _pause(scheduled: ScheduledProject, room: int, sessions: int, rng: Random) -> int:
    """The length in sessions of the pause that starts now, or 0. The remaining pauses share the `room`."""
    if not scheduled.pauses or len(scheduled.places) < scheduled.pauses[0]:
        return 0
    share = room / len(scheduled.pauses)
    # Only an early project can stay away for half of the history, so each that can, does.
    length = round(rng.uniform(sessions / 2 if share > sessions / 2 else share * 0.4, share))
    scheduled.pauses.pop(0)
    return length if length >= _SHORTEST_PAUSE else 0


def _start(
    scenario: str,
    events_for: Callable[[str, int], tuple[Event, ...]],
    room: int,
    rng: Random,
    *,
    may_give_up: bool,
) -> ScheduledProject:
    events = events_for(scenario, room)
    if may_give_up and len(events) > _LEAST_BEFORE_GIVING_UP and rng.random() < _CHANCE_OF_GIVING_UP:
        events = given_up_after(events[: len(events) * 3 // 4])
    return ScheduledProject(scenario, events)


def _may_give_up(scheduled: ScheduledProject, spare_sessions: int) -> bool:
    return (
        spare_sessions > 0 and len(scheduled.places) >= _LEAST_BEFORE_GIVING_UP and scheduled.events_left > 1
    )


def date_sessions(projects: Sequence[str], expected: int, rng: Random) -> list[datetime]:
    """A time for each session, given its project. Those past the `expected` number keep the same pace."""
    first_day = datetime.combine(_EARLIEST_START + timedelta(rng.randrange(365)), time(_FIRST_HOUR))
    minutes = _unhurried_minutes(projects, rng)
    days = _LONG_LIFE_DAYS * min(1, expected / _LONG_LIFE_SESSIONS) ** _GROWTH
    pace = min(1, days * _WAKING_MINUTES / max(1, minutes[min(expected, len(minutes)) - 1]))
    times, last = [], -_FEWEST_MINUTES_BETWEEN
    for minute in minutes:
        last = max(round(minute * pace), last + _FEWEST_MINUTES_BETWEEN)
        times.append(first_day + timedelta(days=last // _WAKING_MINUTES, minutes=last % _WAKING_MINUTES))
    return times


def _unhurried_minutes(projects: Sequence[str], rng: Random) -> list[int]:
    """Each session's start in waking minutes, at about 280 sessions a year.

    Consecutive sessions of one project tend to fall on one day.
    """
    minutes = [rng.randrange(_WAKING_MINUTES)]
    for place in range(1, len(projects)):
        day, later_today = minutes[-1] // _WAKING_MINUTES, minutes[-1] + rng.randrange(90, 420)
        stays = rng.random() < (0.55 if projects[place] == projects[place - 1] else 0.3)
        if stays and later_today // _WAKING_MINUTES == day:
            minutes.append(later_today)
        else:
            minutes.append(
                (day + rng.choice(_DAYS_BETWEEN)) * _WAKING_MINUTES + rng.randrange(_WAKING_MINUTES)
            )
    return minutes
