"""English phrases that give a day by counting from another, and that can mean only that day."""

from datetime import date, timedelta

from memtrial.text.spellings import WEEKDAYS
from memtrial.text.wording import relative_days

_COUNTS = ("one", "two", "three", "four", "five", "six")
_ORDINALS = ("first", "second", "third", "fourth")
_FRIDAY, _SUNDAY = 4, 6
_MOST_DAYS_COUNTED = 20


def from_today(day: date, today: date) -> list[str]:
    """The unambiguous phrases for a day as seen from today, such as "three weeks from today"."""
    weekday, ahead = WEEKDAYS[day.weekday()], (day - today).days
    phrases = relative_days(day, today)
    # Late in the week, the next Thursday is also that of next week, so both readings agree.
    if 2 < ahead < 7 and day.weekday() < _FRIDAY <= today.weekday() < _SUNDAY:
        phrases.append(f"next {weekday}")
    for start, offset in (("today", 0), ("tomorrow", 1)):
        weeks, days_over = divmod(ahead - offset, 7)
        if not days_over and 1 < weeks <= len(_COUNTS):
            phrases.append(f"{_COUNTS[weeks - 1]} weeks from {start}")
    if (day.year - today.year) * 12 + day.month - today.month == 1:
        is_last = (day + timedelta(7)).month != day.month
        phrases.append(f"the {'last' if is_last else _ORDINALS[(day.day - 1) // 7]} {weekday} of next month")
    if not phrases and 2 < ahead <= _MOST_DAYS_COUNTED:
        phrases.append(f"{ahead} days from today")
    return list(dict.fromkeys(phrases))


def from_appointment(day: date, title: str, booked_on: date) -> str | None:
    """A phrase such as "a week after my scan", where `booked_on` is the scan's day. None if there is none."""
    apart = abs((day - booked_on).days)
    gap = {1: "the day", 7: "a week", 14: "two weeks", 21: "three weeks"}.get(apart)
    gap = gap or (f"{_COUNTS[apart - 1]} days" if 1 < apart < 5 else None)
    return gap and f"{gap} {'after' if day > booked_on else 'before'} my {title}"
