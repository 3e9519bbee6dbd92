"""Beats that book, move and cancel appointments, always into time that the calendar has free."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import Literal

from memtrial.blueprints.fields import fill
from memtrial.blueprints.plan import Beat, Commitment
from memtrial.blueprints.scenarios.library import people
from memtrial.generator.shared.context import SessionContext
from memtrial.generator.shared.direction import Direction, Fault
from memtrial.generator.shared.points import ScheduleOperation
from memtrial.generator.shared.script import Script, joined, paragraphs
from memtrial.memory.calendar import Booking, next_weekday
from memtrial.memory.claims import Claim
from memtrial.memory.store import Topic
from memtrial.records import Appointment, Memory, Turn
from memtrial.text.relative_dates import from_appointment, from_today
from memtrial.text.spellings import WEEKDAYS
from memtrial.text.values import CANCELLED_SUFFIX, holds
from memtrial.text.wording import Wording

TIED = "tied"
"""The mark, in `context.used`, of an appointment that a rule depends on.

These are moved or cancelled first.
"""
_COUNTED_FROM = "counted from"
"""The mark of an appointment that another's date was counted from. These are never moved or cancelled."""
_DAYS_AHEAD, _FAR_AHEAD = range(5, 43), range(60, 280)
_FAR_AHEAD_RATE, _ANCHOR_RATE = 0.25, 0.35
_TIMES = (
    "{day} at {start}, until {end}",
    "{day} from {start} to {end}",
    "{day}, {start} till {end}",
    "{day}, starting at {start} and over by {end}",
    "{day}, {clock}",
)
_OFFICE_HOURS = range(9, 18)
_EVENING_HOURS = range(17, 20)
_MEAL_HOURS = {"breakfast": range(8, 10), "lunch": range(12, 14), "dinner": range(18, 20)}


@dataclass(frozen=True)
class Schedule(Direction):
    """The user books, moves or cancels an appointment."""

    has_facts = False
    is_digression = True
    action: Literal["add", "move", "cancel"]
    title: str
    appointment: Appointment
    wanted: tuple[str, ...]
    """The words that the user's turn must contain."""
    when: str = ""
    """The day and the times, as the user puts them."""
    former_day: str | None = None
    """The day that is given up. The user says it, so that this session alone explains why it is free."""
    said_as: str | None = None
    """The day in relative words, if it is counted from today or from the `anchor` appointment."""
    anchor: Memory | None = None

    @property
    def may_say(self) -> tuple[str, ...]:
        return (self.when, self.former_day or "")

    @property
    def must_say(self) -> tuple[Claim, ...]:
        return tuple(map(Claim, self.wanted))

    @property
    def touches(self) -> tuple[str, ...]:
        return (self.title, *([self.anchor.attribute] if self.anchor else []))

    def user_task(self, wording: Wording) -> Iterator[str]:
        weekly, when = "every week " if self.appointment.recurrence else "", self.when
        news = {
            "add": f'is booked {weekly}for "{when}"',
            "move": f'has moved to {weekly}"{when}"',
            "cancel": "is cancelled",
        }
        yield f'says that their "{self.title}" {news[self.action]}'
        if self.former_day:
            yield f"adds that it had been on {self.former_day}"

    def reply_task(self, wording: Wording) -> Iterator[str]:
        if self.said_as:
            yield "not work out the date"

    def user_faults(self, context: SessionContext, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
        if self.said_as and holds(text, self.appointment.start.date().isoformat()):
            yield Fault("hurdle", "It must not give the date itself.")

    reply_faults = user_faults

    def user_script(self, script: Script) -> str:
        was = script.say("schedule.was", day=self.former_day) if self.former_day else ""
        appointment = self.appointment
        bank: str = self.action
        if appointment.recurrence:
            bank = "weekly" if self.action == "add" else "move_weekly"
        words = script.say(
            f"schedule.{bank}", name=self.title, when=self.when, on="" if self.said_as else "on "
        )
        script.operations.append(
            ScheduleOperation(
                self.action,
                self.title,
                words,
                day=self.said_as or appointment.start.date().isoformat(),
                start=f"{appointment.start:%H:%M}",
                end=f"{appointment.end:%H:%M}",
                recurrence=appointment.recurrence,
            )
        )
        return joined(words, was, script.say(f"schedule.{self.action}.close"))

    def reply_script(self, script: Script) -> str:
        preparation = (
            script.say_once((people().preparation | script.scenario.preparation).get(self.title))
            if self.action != "cancel"
            else ""
        )
        return paragraphs(
            script.say(f"reply.{self.action}"), preparation or script.say(f"reply.{self.action}.tip")
        )


def arrange(context: SessionContext, beat: Beat, earlier: Sequence[Direction]) -> Iterator[Schedule]:
    """Do what the beat asks if the calendar allows it.

    A cancellation falls back on a move, then a booking.
    """
    today = context.today
    upcoming = context.calendar.upcoming(today)
    touched = {name for direction in earlier for name in direction.touches}
    changeable = [
        booking
        for booking in upcoming
        if booking.slot.start.date() > today + timedelta(2) and booking.point.attribute not in touched
        if (_COUNTED_FROM, booking.point.id) not in context.used
    ]
    changeable = [booking for booking in changeable if (TIED, booking.point.id) in context.used] or changeable
    weekly = next((found for found in context.persona.commitments if found.title == beat.about), None)
    # The proofs know the words for cancelling in English only.
    single = [booking for booking in changeable if not _recurs(booking)] if context.wording.english else []
    if weekly:
        yield _schedule(context, "add", weekly.title, _first_occurrence(weekly, today))
    elif beat.kind == "cancel" and single:
        booking = context.rng.choice(single)
        cancelled = Appointment(start=booking.slot.start, end=booking.slot.end, cancelled=True)
        title = booking.point.attribute
        yield Schedule(
            "cancel", title, cancelled, (title + CANCELLED_SUFFIX,), former_day=_day_of(context, booking)
        )
    elif beat.kind != "book" and changeable:
        weights = [1 if _recurs(booking) else 3 for booking in changeable]
        yield from _move(context, context.rng.choices(changeable, weights)[0])
    else:
        yield from _book(context, touched)


def _recurs(booking: Booking) -> bool:
    return bool(booking.point.appointment and booking.point.appointment.recurrence)


def _day_of(context: SessionContext, booking: Booking) -> str:
    return (
        f"{WEEKDAYS[booking.slot.start.weekday()]}s"
        if _recurs(booking)
        else context.wording.day(booking.slot.start.date())
    )


def _book(context: SessionContext, touched: Collection[str]) -> Iterator[Schedule]:
    own = [title for title in context.project.appointments if _may_book(context, title, touched)]
    titles = (
        own
        if own and (not context.has_personal_life or context.rng.random() < 0.5)
        else [t for t in context.errands if _may_book(context, t, touched)] or own
    )
    if titles:
        title = context.rng.choice(titles)
        length = timedelta(minutes=context.rng.choice((60, 60, 90)))
        days = _FAR_AHEAD if context.rng.random() < _FAR_AHEAD_RATE else _DAYS_AHEAD
        if appointment := _free_time(context, title, length, context.reserved_days, days):
            yield _schedule(context, "add", title, appointment, touched)


def _may_book(context: SessionContext, title: str, touched: Collection[str]) -> bool:
    """Whether a title is free. It is reused only after a long time, so that "my haircut" means just one."""
    last = context.store.current(Topic("schedule", None, title), context.start)
    recent = last and last.appointment and last.appointment.start > context.planned.time - timedelta(days=40)
    return title not in touched and not recent


def _move(context: SessionContext, booking: Booking) -> Iterator[Schedule]:
    title, length = booking.point.attribute, booking.slot.end - booking.slot.start
    if _recurs(booking):
        appointment = _free_weekly_time(context, booking)
    else:
        appointment = _free_time(context, title, length, {*context.reserved_days, booking.slot.start.date()})
    if appointment:
        yield replace(_schedule(context, "move", title, appointment), former_day=_day_of(context, booking))


def _free_time(
    context: SessionContext,
    title: str,
    length: timedelta,
    avoided: Collection[date],
    days: range = _DAYS_AHEAD,
) -> Appointment | None:
    hours = next((hours for meal, hours in _MEAL_HOURS.items() if holds(title, meal)), _OFFICE_HOURS)
    for offset in context.rng.sample(days, len(_DAYS_AHEAD)):
        day = context.today + timedelta(offset)
        if day in avoided or day in context.days_away or day.weekday() == 6:
            continue
        if free := [slot for slot in context.calendar.free_slots(day, length) if slot.start.hour in hours]:
            slot = context.rng.choice(free)
            return Appointment(start=slot.start, end=slot.end)
    return None


def _free_weekly_time(context: SessionContext, booking: Booking) -> Appointment | None:
    length = booking.slot.end - booking.slot.start
    for offset in context.rng.sample(range(1, 8), 7):
        day = context.today + timedelta(offset)
        weeks = [day + timedelta(weeks=week) for week in range(7)]
        if day.weekday() == booking.slot.start.weekday() or any(
            later in context.reserved_days for later in weeks
        ):
            continue
        free_each_week = set.intersection(
            *({slot.start.time() for slot in context.calendar.free_slots(later, length)} for later in weeks)
        )
        if evenings := sorted(clock for clock in free_each_week if clock.hour in _EVENING_HOURS):
            start = datetime.combine(day, context.rng.choice(evenings))
            return Appointment(start=start, end=start + length, recurrence="weekly")
    return None


def _first_occurrence(weekly: Commitment, today: date) -> Appointment:
    day = next_weekday(WEEKDAYS.index(weekly.weekday), today)
    start = datetime.combine(day, weekly.start)
    return Appointment(start=start, end=start + timedelta(minutes=weekly.minutes), recurrence="weekly")


def _schedule(
    context: SessionContext,
    action: Literal["add", "move"],
    title: str,
    appointment: Appointment,
    touched: Collection[str] | None = None,
) -> Schedule:
    """The direction for a booking or a move. Only with `touched` may its day be counted from another's."""
    wording = context.wording
    start, end = (wording.time(at.time()) for at in (appointment.start, appointment.end))
    plain = Schedule(
        action, title, appointment, (title, wording.start(appointment), end), wording.span(appointment)
    )
    if not wording.english or appointment.recurrence:
        return plain
    day = appointment.start.date()
    said_as, anchor = _relative_day(context, day, touched) if context.draws_hurdle() else (None, None)
    gaps = {"start": start, "end": end, "clock": f"{appointment.start:%H:%M}-{appointment.end:%H:%M}"}
    when = fill(context.rng.choice(_TIMES), gaps | {"day": said_as or context.rng.choice(wording.days(day))})
    wanted = (title, said_as, start, end) if said_as else plain.wanted
    return replace(plain, wanted=wanted, when=when, said_as=said_as, anchor=anchor)


def _relative_day(
    context: SessionContext, day: date, touched: Collection[str] | None
) -> tuple[str | None, Memory | None]:
    """Relative words for the day, if it has any, and the appointment that they count from, if any."""
    if touched is not None and context.rng.random() < _ANCHOR_RATE:
        for booking in context.calendar.upcoming(context.today + timedelta(1)):
            anchor = booking.point
            is_firm = not (
                _recurs(booking) or anchor.anchor or anchor.attribute in touched
            ) and context.is_certain(anchor)
            if is_firm and (words := from_appointment(day, anchor.attribute, booking.slot.start.date())):
                context.used.add((_COUNTED_FROM, anchor.id))
                return words, anchor
    phrases = from_today(day, context.today)
    return context.rng.choice(phrases) if phrases else None, None
