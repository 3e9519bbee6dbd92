"""Recomputes what a temporal query claims about the calendar, and holds the reference answer to it."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta

from memtrial.judges.proofs import phrasing
from memtrial.judges.proofs.asked import Asked
from memtrial.memory.calendar import Calendar, resolve_date
from memtrial.memory.tokens import DATE, NUMBER, tokens
from memtrial.memory.values import holds, measures, slots
from memtrial.memory.wording import names_day
from memtrial.records import CalendarClaim, Slot


def calendar_agrees(asked: Asked) -> Iterator[str]:
    claim = asked.query.calendar
    calendar = Calendar(asked.history.store, asked.moment)
    if not claim:
        if asked.query.type == "temporal_reasoning" and not asked.skill_settles_gold:
            yield "a temporal query must store its clash, free slot or duration"
    elif asked.query.type != "temporal_reasoning":
        yield "only a temporal query can make a claim about the calendar"
    elif claim.kind == "duration":
        yield from _duration(asked, claim, calendar)
    elif not claim.proposed:
        yield f"a {claim.kind} claim must store the proposed time"
    else:
        yield from _proposal(asked, claim, claim.proposed)
        yield from (_clash if claim.kind == "clash" else _free)(asked, claim, claim.proposed, calendar)
        yield from _no_busy_time_offered(asked, claim.proposed, calendar)


def _proposal(asked: Asked, claim: CalendarClaim, proposed: Slot) -> Iterator[str]:
    today = asked.session.time.date()
    if not (
        names_day(asked.text, proposed.start.date(), today) and holds(asked.text, f"{proposed.start:%H:%M}")
    ):
        yield f"the query does not propose {asked.wording.start(proposed)}"
    if not asked.wording.gives_length(asked.text, proposed):
        yield f"the query does not ask for {asked.wording.length(proposed)}"
    for slot in (proposed, *claim.offered):
        if slot.start <= asked.session.time:
            yield f"{asked.wording.start(slot)} is already past"
        if doubt := asked.history.doubt_about_day(slot.start.date(), today, asked.moment):
            yield f"the calendar may be missing an appointment on that day: {doubt.sentence!r}"


def _clash(asked: Asked, claim: CalendarClaim, proposed: Slot, calendar: Calendar) -> Iterator[str]:
    clashing = sorted({booking.point.id for booking in calendar.clashes(proposed)})
    if not clashing:
        yield f"{asked.wording.start(proposed)} is free, but is stored as a clash"
    elif clashing != sorted(asked.query.gold):
        yield f"the proposed time clashes with {', '.join(clashing)}, which is not the gold"
    if not claim.offered:
        yield "no free slot is offered"
    for slot in claim.offered:
        if calendar.clashes(slot):
            yield f"the offered slot {asked.wording.start(slot)} is not free"
        if not holds(asked.query.reference, asked.wording.start(slot)):
            yield f"the reference does not offer {asked.wording.start(slot)}"
    if asked.wording.english and not phrasing.says_clash(asked.query.reference):
        yield "the reference does not say that the time clashes"


def _free(asked: Asked, claim: CalendarClaim, proposed: Slot, calendar: Calendar) -> Iterator[str]:
    for booking in calendar.clashes(proposed):
        yield f"{asked.wording.start(proposed)} is stored as free, but clashes with {booking.point.id}"
    for point in asked.gold:
        if not calendar.explains_free(point, proposed):
            yield f"the free time does not hinge on {point.id}"
    if asked.wording.english and not phrasing.confirms_time(asked.query.reference):
        yield "the reference does not confirm the time"


def _no_busy_time_offered(asked: Asked, proposed: Slot, calendar: Calendar) -> Iterator[str]:
    """Beyond the stored slots, a model may think up one of its own."""
    described = [proposed, *(point.appointment for point in (*asked.gold, *asked.stale) if point.appointment)]
    expected = {edge.time() for slot in described for edge in (slot.start, slot.end)}
    for day_token, time_token in sorted(slots(asked.query.reference)):
        day = resolve_date(day_token, asked.session.time.date()) if day_token[0] == DATE else None
        clock = time.fromisoformat(time_token[1:])
        if day and clock not in expected:
            start = datetime.combine(day, clock)
            slot = Slot(start=start, end=start + timedelta(minutes=1))
            # Naming the start of another booking is describing it, not offering it.
            if any(booking.slot.start < start for booking in calendar.clashes(slot)):
                yield f"the reference suggests {asked.wording.start(slot)}, which is taken"


def _duration(asked: Asked, claim: CalendarClaim, calendar: Calendar) -> Iterator[str]:
    dates = [day for point in asked.gold if (day := calendar.date_of(point))]
    if len(dates) != 2 or len(asked.gold) != 2:
        yield "a duration needs two gold points, each with one date"
        return
    days = abs((dates[1] - dates[0]).days)
    if claim.days != days:
        yield f"the dates are {days} days apart, not {claim.days}"
    # Once it has answered, a reply may go on to plan those days in smaller stretches.
    stated: set[tuple[str, str]] = set()
    for paragraph in phrasing.paragraphs(asked.query.reference):
        stated |= measures(paragraph)
        if any(amount == f"{NUMBER}{days}" for _, amount in stated):
            break
    day_unit, week_unit = tokens("day week")
    if not any(
        amount == f"{NUMBER}{days}" and (unit == day_unit or not asked.wording.english)
        for unit, amount in stated
    ):
        yield f"the reference does not say {days} days"
    for unit, amount in sorted(stated):
        wrong_days = unit == day_unit and float(amount[1:]) not in (days, days % 7)
        if wrong_days or (unit == week_unit and abs(float(amount[1:]) * 7 - days) >= 7):
            yield f"the reference calls {days} days {amount[1:]} {unit}s"
