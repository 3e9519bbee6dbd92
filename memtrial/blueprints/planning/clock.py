"""Dates a persona's sessions. The clock only runs forwards, and never depends on today's date."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from random import Random

_EARLIEST_START = date(2026, 1, 5)
_FIRST_HOUR, _LAST_HOUR = 7, 22
_WAKING_MINUTES = (_LAST_HOUR - _FIRST_HOUR) * 60
_DAYS_BETWEEN = (1, 1, 1, 1, 1, 1, 2, 2, 3, 5)
# A longer history mostly has more sessions a day, not more days. This many sessions, about 10M scripted
# tokens, take this many days, and a tenth as many take over half as long.
_LONG_LIFE_SESSIONS, _LONG_LIFE_DAYS, _GROWTH = 15_000, 1_640, 0.25
_FEWEST_MINUTES_BETWEEN = 15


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
