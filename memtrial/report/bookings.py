"""Every appointment that a persona ever had, from which the page draws the calendar as of any query."""

from collections.abc import Iterator
from datetime import date, timedelta

from memtrial.memory.calendar import occurrence_on
from memtrial.output.dataset import PersonaData
from memtrial.records import Appointment, Memory, Slot
from memtrial.report.document import Json

_DAYS_AHEAD = 35


def bookings(persona: PersonaData) -> list[Json]:
    """Each occurrence of each appointment, soonest first. `memory` is a place in the persona's memories."""
    days = {session.id: session.time.date() for session in persona.sessions}
    last_day = max(days.values(), default=date.min)
    facts = {
        place: memory for place, memory in enumerate(persona.memories) if memory.is_fact and memory.evidence
    }
    successors = {older: memory for memory in facts.values() for older in memory.supersedes}
    found = []
    for place, memory in facts.items():
        if not memory.appointment or memory.appointment.cancelled:
            continue
        successor = successors.get(memory.id)
        if memory.appointment.recurrence:
            # A repeating appointment simply ends when it is changed: the earlier ones took place.
            first = days[memory.evidence[0].session_id]
            last = days[successor.evidence[0].session_id] if successor else last_day
            slots = _repeats(memory.appointment, first, (last - first).days + _DAYS_AHEAD)
            found += [
                _booking(place, slot)
                | {"repeats": True, "change": _change(successor) if slot.start.date() >= last else None}
                for slot in slots
            ]
        else:
            found.append(_booking(place, memory.appointment) | {"change": _change(successor)})
    return sorted(found, key=lambda booking: booking["start"])


def _repeats(appointment: Appointment, first: date, days: int) -> Iterator[Slot]:
    for offset in range(days):
        if slot := occurrence_on(appointment, first + timedelta(offset)):
            yield slot


def _change(successor: Memory | None) -> str | None:
    if successor is None:
        return None
    if not successor.appointment or successor.appointment.cancelled:
        return "cancelled"
    start = successor.appointment.start
    return f"moved to {start:%a} {start.day} {start:%b, %H:%M}"


def _booking(memory: int, slot: Slot) -> Json:
    start, end = (time.isoformat(timespec="minutes") for time in (slot.start, slot.end))
    return {"memory": memory, "start": start, "end": end}
