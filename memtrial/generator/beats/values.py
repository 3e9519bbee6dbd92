"""Chooses the values that beats and skills give to an attribute, and the user's reason for a change."""

from collections.abc import Iterable, Mapping
from datetime import timedelta
from itertools import chain

from memtrial.blueprints.plan import PlannedAttribute
from memtrial.blueprints.scenarios.attribute import overlaps_any
from memtrial.generator.shared.context import ProjectDate, SessionContext
from memtrial.memory.calendar import date_in
from memtrial.text.amounts import Amount
from memtrial.text.tokens import DATE, NUMBER
from memtrial.text.values import measure_of, same_value


def allowed_values(
    context: SessionContext, attribute: PlannedAttribute, so_far: Mapping[str, str]
) -> tuple[str, ...]:
    """The attribute's planned values or, if it depends on another, those that go with the other's value."""
    if not attribute.depends_on:
        return attribute.values
    parent = context.known(attribute.depends_on)
    return attribute.values_for.get(so_far.get(attribute.depends_on) or (parent.value if parent else ""), ())


def next_value(context: SessionContext, attribute: PlannedAttribute, so_far: Mapping[str, str]) -> str | None:
    """The next planned value that differs from the current one, and fits the calendar and the worksheets."""
    values, current = allowed_values(context, attribute, so_far), context.known(attribute.name)
    candidates: Iterable[str]
    if not values:
        return None
    if current:
        place = (len(context.store.predecessors(current)) + 1) % len(values)
        candidates = (value for value in (*values[place:], *values) if not same_value(value, current.value))
    else:
        day = date_in(values[0], context.today)
        candidates = chain(
            values, (context.day_in_words(day + timedelta(weeks=n)) for n in range(1, 13)) if day else ()
        )
    fitting = (
        v
        for v in candidates
        if _fits_the_calendar(context, attribute.name, v) and _fits_the_sheets(context, attribute.name, v)
    )
    return next(fitting, None if current else values[0])


def _fits_the_calendar(context: SessionContext, name: str, value: str) -> bool:
    """Whether a date keeps each project's days away clear of other projects' dates and of appointments."""
    described = context.scenario.attribute(name)
    if not (described and described.date and (day := date_in(value, context.today))):
        return True
    away = ProjectDate(context.project.id, day, described.date.away_days).away
    others = [dated for dated in context.dates if dated.project_id != context.project.id]
    return not (
        any(day in other.away or other.day in away for other in others)
        or any(
            context.calendar.date_of(booking.point) for each in away for booking in context.calendar.on(each)
        )
    )


def _fits_the_sheets(context: SessionContext, name: str, value: str) -> bool:
    """Whether a limit keeps its worksheet's rule. A change that breaks it is left to a query."""
    for planned in context.project.worksheets:
        for column in (column for column in planned.columns if column.limit == name):
            total = (
                context.sheets[planned.name].total(column.name) if planned.name in context.sheets else None
            )
            limit = Amount.of(value)
            if total and limit and (column.exact or limit < total):
                return False
    return True


def decoy_for(context: SessionContext, attribute: PlannedAttribute) -> str | None:
    current = context.known(attribute.name)
    return next(
        (decoy for decoy in attribute.decoys if not (current and same_value(decoy, current.value))), None
    )


def spare_value(context: SessionContext, name: str, *taken: str) -> str | None:
    """A value of the attribute's kind that it has never had, and that overlaps none of `taken`."""
    current = context.known(name)
    had = [*taken, *(p.value for p in ([current, *context.store.predecessors(current)] if current else ()))]
    attribute = context.attributes[name]
    spare = (*attribute.decoys, *reversed(attribute.values))
    return next((value for value in spare if not overlaps_any(value, had)), None)


def reason_for(context: SessionContext, name: str, old: str, new: str) -> str | None:
    """One of the scenario's reasons for this change that has not been given before, if any is left."""
    described = context.scenario.attribute(name)
    if not described:
        return None
    before, after = _size(context, old), _size(context, new)
    fitting = described.reasons
    if before is not None and after is not None:
        fitting += described.reasons_up if after > before else described.reasons_down
    reason = context.pick_unused(fitting, "reason")
    return reason and context.for_project(reason)


def _size(context: SessionContext, value: str) -> float | None:
    """A number by which two dates or two amounts can be compared."""
    measure = measure_of(value)
    if measure and measure[0] == DATE:
        day = date_in(value, context.today)
        return day.toordinal() if day else None
    return float(measure[1][1:]) if measure and measure[1][0] == NUMBER else None
