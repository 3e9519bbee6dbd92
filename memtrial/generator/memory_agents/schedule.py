"""Runs the schedule agent when times came up, and admits only the operations that their quotes bear out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time

from memtrial.generator.beats.calendar import Schedule
from memtrial.generator.memory_agents.quotes import Passage, find_quote
from memtrial.generator.shared.cast import Attempt, Cast, unless_refused
from memtrial.generator.shared.context import SessionContext
from memtrial.generator.shared.direction import Exchange, turns_of
from memtrial.generator.shared.points import ScheduleOperation
from memtrial.memory.calendar import Booking, date_in, next_weekday
from memtrial.records import Appointment, Memory
from memtrial.text.tokens import TIME, sentences, tokens
from memtrial.text.values import (
    CANCELLED_SUFFIX,
    CANCELLING_WORDS,
    WEEKDAY_TOKENS,
    holds,
    holds_any,
    same_value,
    slots,
)


@dataclass(frozen=True)
class CalendarChange:
    """An operation that passed the checks, with its times worked out."""

    passage: Passage
    title: str
    value: str
    appointment: Appointment
    replaces: Memory | None
    said_as: str | None = None
    anchor: str | None = None


async def read_schedule(
    context: SessionContext, cast: Cast, exchanges: Sequence[Exchange], refused: set[str]
) -> list[ScheduleOperation]:
    """Ask about the messages that speak of times, and once more about a planned change that was missed."""
    booked = context.calendar.upcoming(context.today)
    operations: list[ScheduleOperation] = []
    messages = [_about_times(exchange) for exchange in exchanges if _speaks_of_times(exchange)]
    for number in range(2):
        if not messages:
            break
        named = tuple(
            booking for booking in booked if any(holds(m, booking.point.attribute) for m in messages)
        )
        attempt = Attempt(f"{context.planned.id}/schedule", number)
        operations += await unless_refused(
            cast.schedule(tuple(messages), named, attempt), attempt.place, refused
        )
        changes, _ = screen_operations(context, exchanges, operations)
        messages = [_about_times(exchange) for exchange in missed_changes(exchanges, changes)]
    return operations


def screen_operations(
    context: SessionContext, exchanges: Sequence[Exchange], operations: Sequence[ScheduleOperation]
) -> tuple[list[CalendarChange], list[str]]:
    """The admitted changes in the order they were said, and the reason for each refusal."""
    changes: dict[str, CalendarChange] = {}
    refusals: list[str] = []
    for operation in operations:
        passage = next(
            (found for found in find_quote(operation.quote, turns_of(exchanges)) if found.turn % 2 == 0), None
        )
        outcome = (
            _judge(context, exchanges[passage.turn // 2], passage, operation)
            if passage
            else "quote_not_verbatim"
        )
        if isinstance(outcome, str):
            refusals.append(outcome)
        else:
            changes.setdefault(outcome.title, outcome)
    return sorted(changes.values(), key=lambda change: change.passage.turn), refusals


def missed_changes(exchanges: Sequence[Exchange], changes: Sequence[CalendarChange]) -> Iterator[Exchange]:
    """The exchanges whose planned calendar change is not among `changes`."""
    found = {change.passage.turn // 2 for change in changes}
    return (e for at, e in enumerate(exchanges) if isinstance(e.direction, Schedule) and at not in found)


def _about_times(exchange: Exchange) -> str:
    """A message from its first sentence about the appointment to its last, which skips other dates."""
    text, titles = exchange.user, exchange.direction.touches
    parts = [
        part for part in sentences(text) if holds_any(part, (*titles, *CANCELLING_WORDS)) or _clock(part)
    ]
    return text[text.index(parts[0]) : text.rindex(parts[-1]) + len(parts[-1])] if parts else text


def _speaks_of_times(exchange: Exchange) -> bool:
    direction = exchange.direction
    return direction.may_book and (isinstance(direction, Schedule) or bool(slots(exchange.user)))


def _judge(
    context: SessionContext, exchange: Exchange, passage: Passage, operation: ScheduleOperation
) -> CalendarChange | str:
    """The admitted change, or the reason to refuse it."""
    planned = exchange.direction if isinstance(exchange.direction, Schedule) else None
    # Agents like to think up a title. The user's own words for it are what later sessions will use.
    title = planned.title if planned else operation.title.strip()
    if not _speaks_of_times(exchange) or not holds(exchange.user, title):
        return "value_not_in_quote"
    booking = _booking_called(context, title)
    if not booking and operation.action != "add":
        return "no_such_appointment"
    if booking and operation.action == "add" and not planned:
        return "already_booked"
    if booking and operation.action == "cancel":
        appointment: Appointment | None = Appointment(
            start=booking.slot.start, end=booking.slot.end, cancelled=True
        )
    else:
        appointment = _appointment(_with_day_resolved(operation, planned), exchange.user, context.today)
    if not appointment:
        return "unreadable_time"
    if planned and (title, appointment) != (planned.title, planned.appointment):
        return "disagrees_with_plan"
    title = booking.point.attribute if booking else title
    value = title + CANCELLED_SUFFIX if appointment.cancelled else context.wording.start(appointment)
    said_as, anchor = (planned.said_as, planned.anchor) if planned else (None, None)
    start = [said_as, f"{appointment.start:%H:%M}"] if said_as else [value]
    needed = [value] if appointment.cancelled else [*start, f"{appointment.end:%H:%M}", title]
    # People spread a booking over a few sentences, so the quote grows to the whole message if it must.
    candidates = (*sentences(passage.text), exchange.user)
    quote = next((text for text in candidates if all(holds(text, words) for words in needed)), None)
    if not quote:
        return "value_not_in_quote"
    replaces = booking.point if booking else None
    return CalendarChange(
        Passage(passage.turn, quote),
        title,
        value,
        appointment,
        replaces,
        said_as,
        anchor.id if anchor else None,
    )


def _with_day_resolved(operation: ScheduleOperation, planned: Schedule | None) -> ScheduleOperation:
    """Replace a planned relative date, if the agent found it, with the day that code chose it for."""
    if planned and planned.said_as and holds(operation.day, planned.said_as):
        return replace(operation, day=planned.appointment.start.date().isoformat())
    return operation


def _booking_called(context: SessionContext, title: str) -> Booking | None:
    upcoming = context.calendar.upcoming(context.today)
    return next((booking for booking in upcoming if same_value(booking.point.attribute, title)), None)


def _appointment(operation: ScheduleOperation, message: str, today: date) -> Appointment | None:
    """The appointment that the agent's words give.

    Code works out the year, and a weekly slot's first date.
    """
    start, end = _clock(operation.start), _clock(operation.end)
    if operation.recurrence == "weekly":
        weekdays = [token for token, _ in sorted(slots(message)) if token in WEEKDAY_TOKENS]
        day = next_weekday(WEEKDAY_TOKENS.index(weekdays[0]), today) if weekdays else None
    else:
        day = date_in(operation.day, today)
    if not (day and start and end) or day < today or end <= start:
        return None
    return Appointment(
        start=datetime.combine(day, start), end=datetime.combine(day, end), recurrence=operation.recurrence
    )


def _clock(words: str) -> time | None:
    return next((time.fromisoformat(token[1:]) for token in tokens(words) if token[0] == TIME), None)
