"""Dates the sessions. The clock only runs forwards, and never depends on today's date."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from random import Random

_EARLIEST_START = date(2026, 1, 5)
_FIRST_HOUR, _LAST_HOUR = 7, 22
_DAYS_BETWEEN = (1, 1, 1, 1, 1, 1, 2, 2, 3, 5)


def date_sessions(projects: Sequence[str], rng: Random) -> list[datetime]:
    """A time for each session, given its project. A burst on one project tends to stay within a day."""
    times = [_some_time_on(_EARLIEST_START + timedelta(days=rng.randrange(365)), rng)]
    for place in range(1, len(projects)):
        later_today = times[-1] + timedelta(minutes=rng.randrange(90, 420))
        stays = rng.random() < (0.55 if projects[place] == projects[place - 1] else 0.3)
        if stays and later_today.date() == times[-1].date() and later_today.hour < _LAST_HOUR:
            times.append(later_today)
        else:
            times.append(_some_time_on(times[-1].date() + timedelta(days=rng.choice(_DAYS_BETWEEN)), rng))
    return times


def _some_time_on(day: date, rng: Random) -> datetime:
    return datetime.combine(day, time(rng.randrange(_FIRST_HOUR, _LAST_HOUR), rng.randrange(60)))
