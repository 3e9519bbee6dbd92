"""Draws a project from its scenario: a variant, each attribute's values, and its worksheets."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta
from random import Random

from memtrial.blueprints.fields import fill
from memtrial.blueprints.plan import (
    Event,
    Persona,
    PlannedAttribute,
    PlannedColumn,
    PlannedMilestone,
    PlannedRow,
    PlannedStep,
    PlannedWorksheet,
    Project,
    Range,
)
from memtrial.blueprints.scenarios.attribute import Attribute, figure
from memtrial.blueprints.scenarios.format import Scenario, Variant
from memtrial.blueprints.scenarios.library import is_built_in
from memtrial.blueprints.scenarios.worksheet import LEAST_ROWS, Column, Row, Worksheet
from memtrial.text.wording import Wording

_MOST_VALUES = 5
_CHANCE_OF_GOING_BACK = 0.2


def draw_project(
    scenario: Scenario,
    events: tuple[Event, ...],
    *,
    persona_id: str,
    persona: Persona,
    earlier: Sequence[Project],
    first_day: date,
    last_day: date,
    wording: Wording,
    seed: int,
) -> Project:
    number = sum(project.scenario == scenario.name for project in earlier)
    project_id = f"{persona_id}-{scenario.name}-{number + 1}"
    variant = _variant(scenario, number, Random(f"{seed}/{persona_id}/{scenario.name}"))
    rng = Random(f"{seed}/{project_id}")
    taken = {value for constraint in persona.constraints for value in constraint.known_values}
    # A user's ranges are hard bounds. Those of built-in scenarios are starting points, which edits may leave.
    bounded = not is_built_in(scenario)
    attributes: list[PlannedAttribute] = []
    in_order_of_settling = [name for milestone in scenario.milestones for name in milestone.settles]
    for attribute in sorted(scenario.attributes, key=lambda found: in_order_of_settling.index(found.name)):
        options = variant.options.get(attribute.name, ())
        planned = sample_attribute(
            attribute, rng, options=options, taken=taken, days=(first_day, last_day), wording=wording
        )
        if bounded and (numbers := attribute.numbers) and not options:
            planned = planned.model_copy(update={"range": Range(numbers.low, numbers.high)})
        attributes.append(planned)
        taken.update(planned.known_values)
    standing = [value for constraint in persona.constraints for value in constraint.values]
    sheets = [draw_worksheet(sheet, variant, standing, rng, bounded=bounded) for sheet in scenario.worksheets]
    return Project(
        id=project_id,
        scenario=scenario.name,
        variant=variant.title,
        title=variant.title,
        handle=variant.handle,
        nouns=scenario.nouns,
        goal=variant.goal,
        attributes=tuple(attributes),
        milestones=tuple(
            PlannedMilestone(
                title=milestone.title,
                settles=milestone.settles,
                steps=tuple(PlannedStep(do=step.do, uses=step.uses) for step in milestone.steps),
            )
            for milestone in scenario.milestones
        ),
        events=events,
        appointments=scenario.appointments,
        worksheets=tuple(filter(None, sheets)),
    )


def _variant(scenario: Scenario, number: int, rng: Random) -> Variant:
    """The variant for a scenario's project. When all are used they repeat, as "second Lisbon trip"."""
    round_, place = divmod(number, len(scenario.variants))
    variant = rng.sample(scenario.variants, len(scenario.variants))[place]
    if not round_:
        return variant
    title = f"{_ordinal(round_ + 1)} {variant.title}"
    return variant.model_copy(update={"title": title, "handle": title})


def _ordinal(number: int) -> str:
    words = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
    if number - 2 < len(words):
        return words[number - 2]
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def sample_attribute(
    attribute: Attribute,
    rng: Random,
    *,
    options: Sequence[str] = (),
    taken: Collection[str] = (),
    days: tuple[date, date] = (date.min, date.min),
    wording: Wording,
) -> PlannedAttribute:
    """Draw an attribute's values. It avoids those in `taken`, so that a value points at one attribute.

    A date needs the `days` of its project's first and last sessions.
    """
    if attribute.depends_on:
        return PlannedAttribute(
            name=attribute.name,
            cues=attribute.cues,
            depends_on=attribute.depends_on,
            values_for={key: tuple(rng.sample(own, len(own))) for key, own in attribute.options_for.items()},
        )
    if options or attribute.options:
        pool = options or attribute.options
        drawn = rng.sample(pool, len(pool))
    elif attribute.date:
        offsets = _random_walk(attribute.date.latest - attribute.date.earliest, rng)
        earliest = days[1] + timedelta(attribute.date.earliest)
        drawn = [wording.day_seen_from(earliest + timedelta(offset), days[0]) for offset in offsets]
    else:
        assert attribute.numbers, "a scenario is refused unless each attribute has a source of values"
        numbers = attribute.numbers
        drawn = [
            figure(numbers, numbers.low + steps * numbers.step) for steps in _random_walk(numbers.steps, rng)
        ]
    unused = [value for value in drawn if value not in taken]
    values, decoys = split_off_decoy(unused if len(unused) > 1 else drawn)
    values = values[:1] + tuple(value for value in values[1:] if value not in attribute.permanent)
    if attribute.fixed or values[0] in attribute.permanent:
        values = values[:1]
    elif len(values) > 2 and rng.random() < _CHANCE_OF_GOING_BACK:
        values = (*values[:2], values[0], *values[2:])
    return PlannedAttribute(name=attribute.name, cues=attribute.cues, values=values, decoys=decoys)


def split_off_decoy(drawn: Sequence[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The values, and the last one as a decoy if enough were drawn."""
    if len(drawn) < 3:
        return tuple(drawn), ()
    return tuple(drawn[:-1][:_MOST_VALUES]), (drawn[-1],)


def _random_walk(last: int, rng: Random) -> list[int]:
    """Distinct numbers from 0 to `last`, each near the one before, as revisions of a figure are."""
    walk = [rng.randint(0, last)]
    reach = max(3, last // 5)
    while len(walk) <= _MOST_VALUES:
        lowest, highest = max(0, walk[-1] - reach), min(last, walk[-1] + reach)
        drawn = rng.sample(range(lowest, highest + 1), min(highest + 1 - lowest, len(walk) + 1))
        fresh = [number for number in drawn if number not in walk]
        if not fresh:
            break
        walk.append(fresh[0])
    return walk


def draw_worksheet(
    sheet: Worksheet, variant: Variant, constraints: Collection[str], rng: Random, *, bounded: bool
) -> PlannedWorksheet | None:
    """Draw a worksheet's rows, or return None if the persona's constraints rule out too many.

    `constraints` has every value that the persona's constraints will take.
    """
    allowed = [
        row for row in variant.rows.get(sheet.name, sheet.rows) if set(row.not_with).isdisjoint(constraints)
    ]
    if len(allowed) < LEAST_ROWS:
        return None
    size = min(sheet.size, len(allowed))
    # Writers list the essential rows first, so those are the likeliest to be drafted.
    ranked = sorted(allowed, key=lambda row: allowed.index(row) + rng.uniform(0, len(allowed)))
    rows: list[PlannedRow] = []
    gaps = {"title": variant.title, "handle": variant.handle}
    for row in (*sorted(ranked[:size], key=allowed.index), *sorted(ranked[size:], key=allowed.index)):
        rows.append(
            PlannedRow(
                key=row.key,
                cells={column.name: _cell(column, row, rng) for column in sheet.columns},
                refer=row.refer,
                why=row.why and fill(row.why, gaps | {"row": row.key}),
                after=tuple(earlier.key for earlier in rows if earlier.key in row.after),
                ranges=_own_ranges(sheet, row) if bounded else {},
            )
        )
    # A row is added at the end, so one that a drafted row must follow cannot be added at all.
    needed_earlier = {key for row in ranked[:size] for key in row.after} if sheet.ordered else set()
    return PlannedWorksheet(
        name=sheet.name,
        row=sheet.row,
        size=size,
        ordered=sheet.ordered,
        starts=sheet.starts,
        columns=tuple(_column(column, bounded) for column in sheet.columns),
        rows=(
            *rows[:size],
            *(
                row.model_copy(update={"after": tuple(key for key in row.after if key not in needed_earlier)})
                for row in rows[size:]
                if row.key not in needed_earlier
            ),
        ),
    )


def _own_ranges(sheet: Worksheet, row: Row) -> dict[str, Range]:
    own = {
        c.name: c.range_of(row.cells[c.name]) for c in sheet.columns if c.numbers and row.cells.get(c.name)
    }
    return {name: Range(numbers.low, numbers.high) for name, numbers in own.items()}


def _column(column: Column, bounded: bool) -> PlannedColumn:
    return PlannedColumn(
        name=column.name,
        step=column.numbers and figure(column.numbers, column.numbers.step),
        options=column.options,
        adds_up=column.is_shared,
        limit=column.limit,
        exact=bool(column.equals),
        report=column.report and column.report.name,
        range=Range(column.numbers.low, column.numbers.high) if bounded and column.numbers else None,
    )


def _cell(column: Column, row: Row, rng: Random) -> str:
    given = row.cells.get(column.name, ())
    if not column.numbers:
        return rng.choice(given or column.options)
    numbers = column.range_of(given)
    return figure(numbers, numbers.low + rng.randint(0, numbers.steps) * numbers.step)
