"""Finds what would weaken a scenario that loads: dropped exchanges, missing query types, or odd wording."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from pathlib import Path
from typing import NamedTuple

from memtrial.blueprints.fields import fill, suggestion, without_gaps
from memtrial.blueprints.scenarios.attribute import Attribute, figure, has_yes_or_no, yes_or_no_advice
from memtrial.blueprints.scenarios.format import Scenario
from memtrial.blueprints.scenarios.library import is_built_in, people, read_scenario
from memtrial.blueprints.scenarios.worksheet import LEAST_ROWS, Row, least_total
from memtrial.memory.scaffolding import scaffolding_in
from memtrial.text.tokens import tokens
from memtrial.text.values import holds, measures

ENOUGH_ATTRIBUTES = 4

_SENTENCE_BANKS = ("tell", "suggest", "asides", "advice", "context")
_CLAUSE_BANKS = ("refer", "reasons", "reasons_up", "reasons_down")
_SENTENCE_ENDS = tuple(".?!:\"')”’。？！")
# A range with more amounts than this will rarely draw the one that a phrase happens to hold.
_MOST_AMOUNTS = 1000


class Weakness(NamedTuple):
    field: str
    problem: str


class _Bank(NamedTuple):
    field: str
    phrases: tuple[str, ...]
    of_sentences: bool = False


def check_scenario(path: str | Path) -> list[Weakness]:
    """What would weaken the scenario in a file. One that cannot be used at all raises `InputError`."""
    return find_weaknesses(read_scenario(Path(path)))


def find_weaknesses(scenario: Scenario) -> list[Weakness]:
    banks = list(_banks(scenario))
    found = (
        *_missing_parts(scenario),
        *_yes_or_no(scenario),
        *limits_out_of_reach(scenario),
        *_unknown_not_with(scenario),
        *_split_sentences(banks),
        *_values_in_passing(scenario, banks),
        *_loose_figures(scenario, banks),
        *_scaffolding(banks),
    )
    return list(dict.fromkeys(found))


def _attributes(scenario: Scenario) -> Iterator[tuple[str, Attribute]]:
    yield from ((f"attributes[{place}]", found) for place, found in enumerate(scenario.attributes))
    for place, found in enumerate(scenario.constraints):
        is_shared = found in people().constraints
        yield (f"shared constraint {found.name!r}" if is_shared else f"constraints[{place}]"), found


def _banks(scenario: Scenario) -> Iterator[_Bank]:
    """All the text that can be spoken."""
    for place, variant in enumerate(scenario.variants):
        yield _Bank(f"variants[{place}]", (variant.title, variant.goal))
    for field, attribute in _attributes(scenario):
        yield _Bank(f"{field}.name", (attribute.name,))
        yield _Bank(f"{field}.options", tuple(scenario.options_of(attribute)))
        for name in (*_SENTENCE_BANKS, *_CLAUSE_BANKS):
            yield _Bank(f"{field}.{name}", getattr(attribute, name), name in _SENTENCE_BANKS)
        if compare := attribute.compare:
            yield _bank(f"{field}.compare", compare.figure, compare.verdict, *compare.notes)
    for place, milestone in enumerate(scenario.milestones):
        yield _Bank(f"milestones[{place}].steps", tuple(step.do for step in milestone.steps))
        for at, step in enumerate(milestone.steps):
            yield _bank(f"milestones[{place}].steps[{at}]", *step.say, step.done, step.how, step.start)
        for talk in milestone.talk:
            yield _bank(f"milestones[{place}].talk", talk.ask, talk.answer, talk.context)
    for place, task in enumerate(scenario.tasks):
        yield _Bank(f"tasks[{place}].ask", task.ask, of_sentences=True)
        yield _bank(f"tasks[{place}].answer", task.answer)
        yield _Bank(f"tasks[{place}].context", task.context)
    yield _Bank("appointments", scenario.appointments)
    yield _bank(
        "kickoff, wrap_up or preparation", scenario.kickoff, scenario.wrap_up, *scenario.preparation.values()
    )
    for place, sheet in enumerate(scenario.worksheets):
        field = f"worksheets[{place}]"
        yield _bank(
            field, sheet.ask, sheet.intro, sheet.outro, *sheet.occasions, *sheet.pressures, *sheet.checks
        )
        for report in filter(None, (column.report for column in sheet.columns)):
            yield _bank(f"{field}.columns", *report.say, *report.replies)
        for row in scenario.rows_of(sheet):
            texts = (row.key, row.refer, row.why, *row.up, *row.down, row.more, row.less, row.ask, row.guide)
            yield _bank(_row_field(place, row), *texts)


def _bank(field: str, *phrases: str | None) -> _Bank:
    return _Bank(field, tuple(filter(None, phrases)))


def _row_field(place: int, row: Row) -> str:
    return f"worksheets[{place}], row {row.key!r}"


def _missing_parts(scenario: Scenario) -> Iterator[Weakness]:
    if not any(milestone.steps for milestone in scenario.milestones):
        yield Weakness("milestones", "there are no steps, so there will be no next_step queries")
    if not any(column.is_shared for sheet in scenario.worksheets for column in sheet.columns):
        yield Weakness(
            "worksheets", "no column adds up, so dynamic queries will not require reworking a plan"
        )
    if not scenario.tasks:
        yield Weakness("tasks", "there are none, so queries will ask for facts outright, like a quiz")
    if len(scenario.attributes) < ENOUGH_ATTRIBUTES:
        yield Weakness("attributes", f"with fewer than {ENOUGH_ATTRIBUTES}, some query types may never occur")
    if all(attribute.fixed for attribute in scenario.attributes):
        yield Weakness("attributes", "all are fixed, so the project's facts will never be revised")
    for field, attribute in _attributes(scenario):
        if len(scenario.options_of(attribute)) == 1 and not attribute.fixed:
            yield Weakness(
                field, f"{attribute.name!r} has one option, so it cannot change and can be guessed"
            )


def _yes_or_no(scenario: Scenario) -> Iterator[Weakness]:
    for field, attribute in _attributes(scenario):
        if has_yes_or_no(scenario.options_of(attribute)):
            yield Weakness(field, yes_or_no_advice(attribute.name))
    for place, sheet in enumerate(scenario.worksheets):
        for column in (column for column in sheet.columns if has_yes_or_no(column.options)):
            yield Weakness(f"worksheets[{place}].columns", yes_or_no_advice(column.name))


def limits_out_of_reach(scenario: Scenario) -> Iterator[Weakness]:
    """Limits that a draft may be unable to meet within its rows' ranges, in which case it is not made."""
    if is_built_in(scenario):
        return
    for (place, sheet), variant in product(enumerate(scenario.worksheets), scenario.variants):
        for column in sheet.columns:
            limit = scenario.attribute(column.limit or "")
            if not (limit and limit.numbers):
                continue
            rows = variant.rows.get(sheet.name, sheet.rows)
            ranges = [column.range_of(row.cells.get(column.name, ())) for row in rows]
            if limit.numbers.low < (least := least_total(each.low for each in ranges)):
                cause = f"less than {figure(limit.numbers, least)}, which {LEAST_ROWS} rows may need"
            elif column.equals and limit.numbers.high > (most := sum(each.high for each in ranges)):
                cause = f"more than {figure(limit.numbers, most)}, the most that all rows come to"
            else:
                continue
            yield Weakness(
                f"worksheets[{place}].columns",
                f"{limit.name!r} can be {cause} as their {column.name!r}, "
                "and then the worksheet may never be drafted; widen the range",
            )


def _unknown_not_with(scenario: Scenario) -> Iterator[Weakness]:
    constraints = (*scenario.constraints, *people().constraints)
    values = list(dict.fromkeys(option for constraint in constraints for option in constraint.options))
    for place, sheet in enumerate(scenario.worksheets):
        for row in scenario.rows_of(sheet):
            for value in (value for value in row.not_with if value not in values):
                problem = f"not_with has {value!r}, which no constraint lists; {suggestion(value, values)}"
                yield Weakness(_row_field(place, row), problem)


def _split_sentences(banks: Iterable[_Bank]) -> Iterator[Weakness]:
    for bank in (bank for bank in banks if bank.of_sentences):
        for first, second in pairwise(bank.phrases):
            if not first.endswith(_SENTENCE_ENDS) and (
                second[0].islower() or second.endswith(_SENTENCE_ENDS)
            ):
                yield Weakness(
                    bank.field, f"{first!r} and {second!r} look like one sentence split at a comma; quote it"
                )


def _values_in_passing(scenario: Scenario, banks: Iterable[_Bank]) -> Iterator[Weakness]:
    """Phrases that contain a value, which would look like a change or give a query's answer away."""
    by_token: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
    for bank in banks:
        for phrase in bank.phrases:
            for token in set(tokens(without_gaps(phrase))):
                by_token[token].append((bank.field, phrase))
    for home, value, role in _values(scenario):
        for field, phrase in by_token[tokens(value)[0]]:
            if field != home and holds(without_gaps(phrase), value):
                yield Weakness(field, f"{phrase!r} contains {value!r}, {role}; reword one of them")


def _values(scenario: Scenario) -> Iterator[tuple[str, str, str]]:
    """Each text that the proofs look for, as its own field, the text, and a description of it."""
    for place, variant in enumerate(scenario.variants):
        yield f"variants[{place}]", variant.handle, "a project's handle"
    for field, attribute in _attributes(scenario):
        for value in (*scenario.options_of(attribute), *_amounts(attribute)):
            yield f"{field}.options", value, f"a value of {attribute.name!r}"
    for place, milestone in enumerate(scenario.milestones):
        yield from ((f"milestones[{place}].steps", step.do, "a step") for step in milestone.steps)


def _loose_figures(scenario: Scenario, banks: Iterable[_Bank]) -> Iterator[Weakness]:
    """A row's phrases that have a figure in a column's unit, which beside its key would read as a cell."""
    for place, sheet in enumerate(scenario.worksheets):
        units = {column.unit: column.name for column in sheet.columns if column.unit}
        options = {option: column.name for column in sheet.columns for option in column.options}
        homes = {_row_field(place, row) for row in scenario.rows_of(sheet)}
        for bank in (bank for bank in banks if bank.field in homes):
            for phrase in bank.phrases:
                columns = [units[unit] for unit, _ in measures(phrase) if unit in units]
                for column in (
                    *columns,
                    *(name for option, name in options.items() if holds(phrase, option)),
                ):
                    yield Weakness(
                        bank.field, f"{phrase!r} reads as if it gave the row's {column}; reword it"
                    )


def _amounts(attribute: Attribute) -> Iterator[str]:
    if (numbers := attribute.numbers) and numbers.steps <= _MOST_AMOUNTS:
        for steps in range(numbers.steps + 1):
            yield fill(numbers.format, {"n": f"{round(numbers.low + steps * numbers.step, 2):.15g}"})


def _scaffolding(banks: Iterable[_Bank]) -> Iterator[Weakness]:
    for bank in banks:
        for phrase in bank.phrases:
            if found := scaffolding_in(without_gaps(phrase)):
                yield Weakness(
                    bank.field,
                    f"{found!r} in {phrase!r} looks like a leaked prompt, so turns with it are dropped",
                )
