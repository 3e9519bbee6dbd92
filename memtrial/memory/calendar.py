"""The calendar as it stood at a moment. It has only the appointments that were mentioned in the dialogue."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime, time, timedelta
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from dateutil.rrule import DAILY, MONTHLY, WEEKLY, rrule

from memtrial.memory.store import MemoryStore, Moment
from memtrial.records import Appointment, Memory, Slot
from memtrial.text.tokens import DATE, YEAR, tokens

_RULES: dict[str, tuple[Literal[1, 2, 3], int]] = {
    "daily": (DAILY, 1),
    "weekly": (WEEKLY, 1),
    "fortnightly": (WEEKLY, 2),
    "monthly": (MONTHLY, 1),
}
OPENS, CLOSES = time(8), time(21, 30)
NEIGHBOURING = timedelta(minutes=30)
_LOOKS_AHEAD_DAYS = 49


class Booking(NamedTuple):
    """One occurrence of an appointment."""

    point: Memory
    slot: Slot


class Calendar:
    def __init__(self, store: MemoryStore, moment: Moment) -> None:
        self.store, self.moment = store, moment
        # What came before a moment never changes, so each answer is worked out once.
        self._days: dict[date, list[Booking]] = {}
        self._upcoming: dict[date, list[Booking]] = {}

    @cached_property
    def _recurring(self) -> list[tuple[Memory, Appointment]]:
        return self._standing(self.store.recurring_appointments(self.moment))

    def on(self, day: date) -> list[Booking]:
        if day not in self._days:
            standing = (*self._standing(self.store.single_appointments_on(day)), *self._recurring)
            found = (Booking(point, slot) for point, entry in standing if (slot := occurrence_on(entry, day)))
            self._days[day] = sorted(found, key=lambda booking: booking.slot.start)
        return self._days[day]

    def clashes(self, slot: Slot) -> list[Booking]:
        # The day before is included for appointments that run past midnight.
        days = _days(slot.start.date() - timedelta(1), (slot.end.date() - slot.start.date()).days + 2)
        return [booking for day in days for booking in self.on(day) if booking.slot.overlaps(slot)]

    def upcoming(self, today: date) -> list[Booking]:
        """The next occurrence of each appointment in the coming seven weeks, soonest first."""
        if today not in self._upcoming:
            first: dict[str, Booking] = {}
            for day in _days(today, _LOOKS_AHEAD_DAYS):
                for booking in self.on(day):
                    first.setdefault(booking.point.id, booking)
            self._upcoming[today] = list(first.values())
        return self._upcoming[today]

    def free_slots(self, day: date, length: timedelta) -> list[Slot]:
        """The free slots in waking hours that start on the hour or half hour."""
        busy = [booking.slot for offset in (-1, 0) for booking in self.on(day + timedelta(offset))]
        start, last = datetime.combine(day, OPENS), datetime.combine(day, CLOSES) - length
        starts = (
            start + timedelta(minutes=30 * n) for n in range((last - start) // timedelta(minutes=30) + 1)
        )
        return [
            Slot(start=begin, end=begin + length)
            for begin in starts
            if not any(begin < taken.end and taken.start < begin + length for taken in busy)
        ]

    def explains_free(self, point: Memory, slot: Slot) -> bool:
        """Whether a point moved or cancelled a booking in a free slot, or is booked next to the slot."""
        for older in self.store.predecessors(point):
            was = occurrence_on(older.appointment, slot.start.date()) if older.appointment else None
            if was and was.overlaps(slot):
                return True
        margin = NEIGHBOURING + timedelta(minutes=1)
        widened = Slot(start=slot.start - margin, end=slot.end + margin)
        return any(booking.point.id == point.id for booking in self.clashes(widened))

    def date_of(self, point: Memory) -> date | None:
        """The one day that a point names: that of a single appointment, or a value that is a date."""
        if point.appointment:
            single = not (point.appointment.recurrence or point.appointment.cancelled)
            return point.appointment.start.date() if single else None
        return date_in(point.value, self.store.sessions[self.store.began(point).session].time.date())

    def _standing(self, points: Iterable[Memory]) -> list[tuple[Memory, Appointment]]:
        """The points that are current and not cancelled, each with its appointment."""
        return [
            (point, point.appointment)
            for point in points
            if point.appointment
            and not point.appointment.cancelled
            and self.store.is_current(point, self.moment)
        ]


def occurrence_on(appointment: Appointment, day: date) -> Slot | None:
    if not appointment.recurrence:
        return appointment if appointment.start.date() == day else None
    if day not in _days_in_year(appointment.recurrence, appointment.start, day.year):
        return None
    start = datetime.combine(day, appointment.start.time())
    return Slot(start=start, end=start + (appointment.end - appointment.start))


def next_weekday(weekday: int, today: date) -> date:
    """The first day after today that falls on this weekday. Monday is 0."""
    return today + timedelta((weekday - today.weekday() - 1) % 7 + 1)


def date_in(text: str, said_on: date) -> date | None:
    """The first date in a text. One without a year is the next such day from `said_on`."""
    words = tokens(text)
    for i, token in enumerate(words):
        if token[0] == DATE:
            year = [int(after[1:]) for after in words[i + 1 : i + 2] if after[0] == YEAR]
            return resolve_date(token, said_on, *year)
    return None


def resolve_date(token: str, said_on: date, year: int | None = None) -> date | None:
    month, day = map(int, token[1:].split("-"))
    try:
        return date(year or said_on.year + ((month, day) < (said_on.month, said_on.day)), month, day)
    except ValueError:  # Such as 30 February.
        return None


@lru_cache(maxsize=1 << 10)
def _days_in_year(recurrence: str, first: datetime, year: int) -> frozenset[date]:
    frequency, interval = _RULES[recurrence]
    rule = rrule(
        frequency, dtstart=first, interval=interval, until=datetime.combine(date(year, 12, 31), time.max)
    )
    return frozenset(start.date() for start in rule if start.year == year)


def _days(first: date, count: int) -> Iterator[date]:
    return (first + timedelta(offset) for offset in range(count))
