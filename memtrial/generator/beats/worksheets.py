"""Beats that draft a worksheet, ask about one of its rows, and report what really happened."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import reduce
from operator import add

from memtrial.blueprints.plan import Beat, PlannedColumn, PlannedRow, PlannedWorksheet, Range
from memtrial.blueprints.scenarios.worksheet import LEAST_ROWS
from memtrial.blueprints.scenarios.worksheet import Report as WrittenReport
from memtrial.generator.shared.context import SessionContext
from memtrial.generator.shared.direction import Direction, OneFact
from memtrial.generator.shared.points import Fact
from memtrial.generator.shared.script import Script, joined, listed, paragraphs, table
from memtrial.memory.sheets import Cell, Sheet
from memtrial.text.amounts import Amount, amount_of
from memtrial.text.values import holds
from memtrial.text.wording import Wording

# A draft leaves a little of its limit spare, so that rows can be added.
_FULLNESS, _EMPTIEST = Decimal("0.9"), Decimal("0.7")


@dataclass(frozen=True)
class Draft(Direction):
    """The assistant drafts a worksheet with these rows."""

    sheet: PlannedWorksheet
    rows: tuple[PlannedRow, ...]

    @property
    def reply_must_give(self) -> tuple[Fact, ...]:
        return tuple(fact for row in self.rows for fact in cells_of(self.sheet, row))

    @property
    def _totals(self) -> dict[str, Amount]:
        summed = (column.name for column in self.sheet.columns if column.adds_up)
        return {name: reduce(add, (amount_of(row.cells[name]) for row in self.rows)) for name in summed}

    def user_task(self, wording: Wording) -> Iterator[str]:
        columns = listed([column.name for column in self.sheet.columns])
        yield f'asks for a draft of the "{self.sheet.name}", with the {columns} for each {self.sheet.row}'

    def reply_task(self, wording: Wording) -> Iterator[str]:
        yield f"lay out the {self.sheet.name} as a table of just these rows, in order, each with its reason"
        for row in self.rows:
            cells = ", ".join(f'{name} "{value}"' for name, value in row.cells.items())
            yield f'have the row "{row.name}": {cells}' + (f" (why: {row.why})" if row.why else "")
        yield from (f"give the total {name}, which is {total}" for name, total in self._totals.items())

    def user_script(self, script: Script) -> str:
        return script.say_once(script.worksheet(self.sheet.name).ask) or script.say(
            "draft", sheet=self.sheet.name
        )

    def reply_script(self, script: Script) -> str:
        described, columns = script.worksheet(self.sheet.name), [column.name for column in self.sheet.columns]
        why = ["why"] if any(row.why for row in self.rows) and not script.picker.is_short else []
        rows = (
            [row.name, *(row.cells[name] for name in columns), *(row.why or "" for _ in why)]
            for row in self.rows
        )
        totals = (script.say("reply.total", total=str(total)) for total in self._totals.values())
        return paragraphs(
            script.say_once(described.intro) or script.say("reply.draft", sheet=self.sheet.name),
            table([self.sheet.row, *columns, *why], rows),
            joined(*totals, script.say_once(described.outro)),
        )


@dataclass(frozen=True)
class Consult(Direction):
    """The user asks for help with one row. Neither turn gives a figure."""

    sheet: PlannedWorksheet
    row: PlannedRow

    @property
    def touches(self) -> tuple[str, ...]:
        return tuple(fact.attribute for fact in cells_of(self.sheet, self.row))

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield f"asks for practical help with {self.row.key} (in their {self.sheet.name}), not about figures"

    def user_script(self, script: Script) -> str:
        ask = script.row(self.sheet.name, self.row).ask
        return script.say("consult", (ask,) if ask else (), row=self.row.key)

    def reply_script(self, script: Script) -> str:
        guide = script.row(self.sheet.name, self.row).guide
        return script.say("reply.talk", (guide,) if guide else (), row=self.row.key)


@dataclass(frozen=True)
class Report(OneFact):
    """The user reports what a row really came to. It is kept under `name`, beside what was planned."""

    sheet: PlannedWorksheet
    row: PlannedRow
    name: str

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield f'reports, in one sentence, that the {self.name} for "{self.row.key}" was "{self.fact.value}"'
        yield "goes on to what they make of it, and neither changes the plan nor says that it stays"

    def user_script(self, script: Script) -> str:
        own = tuple(line for report in self._described(script) for line in report.say)
        news = script.say("report", own, row=self.row.key, value=self.fact.value, name=self.name)
        return joined(news, script.say("report.close", sheet=self.sheet.name))

    def reply_script(self, script: Script) -> str:
        own = (line for report in self._described(script) for line in report.replies)
        return script.say_once(*own, row=self.row.key) or script.say("reply.report")

    def _described(self, script: Script) -> list[WrittenReport]:
        reports = (column.report for column in script.worksheet(self.sheet.name).columns)
        return [report for report in reports if report and report.name == self.name]


def cells_of(sheet: PlannedWorksheet, row: PlannedRow) -> list[Fact]:
    return [Fact.in_cell(Cell(sheet.name, row.name, c.name), row.cells[c.name]) for c in sheet.columns]


def limit_of(context: SessionContext, column: PlannedColumn) -> Amount | None:
    point = context.known(column.limit) if column.limit else None
    limit = Amount.of(point.value) if point else None
    return limit if limit and column.step_amount and limit.unit == column.step_amount.unit else None


def rounded(amount: Amount, factor: Decimal | float, step: Amount) -> Amount:
    """The amount times the factor, rounded to a whole number of steps, and at least one step."""
    return step.at(max(1, round(amount.number * Decimal(factor) / step.number)) * step.number)


def draft(context: SessionContext, beat: Beat, earlier: Sequence[Direction]) -> Iterator[Direction]:
    planned = context.project.worksheet(beat.about)
    assert planned
    told = {name for direction in earlier for name in direction.touches}
    if planned.name in context.sheets or any(
        name in told or not context.known(name) for name in planned.needs
    ):
        return
    for size in (*range(planned.size, LEAST_ROWS - 1, -1), *range(planned.size + 1, len(planned.rows) + 1)):
        rows: Sequence[PlannedRow] = planned.rows[:size]
        for column in planned.columns:
            rows = rows and _within_limit(rows, column, limit_of(context, column))
        if rows:
            yield Draft(planned, tuple(rows))
            return


def _within_limit(
    rows: Sequence[PlannedRow], column: PlannedColumn, limit: Amount | None
) -> Sequence[PlannedRow]:
    """The rows, scaled to the current limit with each kept in its range. Empty if that is not possible."""
    if not (limit and column.step_amount):
        return rows
    amounts = [amount_of(row.cells[column.name]) for row in rows]
    total = reduce(add, amounts)
    if column.exact or not _EMPTIEST * limit.number <= total.number <= limit.number:
        factor = (1 if column.exact else _FULLNESS) * limit.number / total.number
        amounts = [rounded(amount, factor, column.step_amount) for amount in amounts]
    ranges = [row.draft_range(column) for row in rows]
    amounts = list(map(_clamped, amounts, ranges))
    excess = reduce(add, amounts) - limit
    if column.exact or excess.number > 0:
        for place in sorted(range(len(rows)), key=amounts.__getitem__, reverse=True):
            fitted = _clamped(amounts[place] - excess, ranges[place])
            excess -= amounts[place] - fitted
            amounts[place] = fitted
        if excess.number:
            return ()
    if min(amounts).number <= 0:
        return ()
    return [
        row.model_copy(update={"cells": row.cells | {column.name: str(amount)}})
        for row, amount in zip(rows, amounts, strict=True)
    ]


def _clamped(amount: Amount, within: Range | None) -> Amount:
    return within.clamp(amount) if within else amount


def consult(context: SessionContext, beat: Beat, earlier: Sequence[Direction]) -> Iterator[Direction]:
    planned, sheet = context.project.worksheet(beat.about), context.sheets.get(beat.about or "")
    if not (planned and sheet):
        return
    # A row that was added later was gone into at the time.
    drafted = [row.name for row in planned.rows[: planned.size] if row.name in untouched_rows(sheet, earlier)]
    if name := context.pick_unused(drafted, context.project.id):
        yield Consult(planned, planned.row_called(name))


def report(context: SessionContext, beat: Beat, earlier: Sequence[Direction]) -> Iterator[Direction]:
    planned, sheet = context.project.worksheet(beat.about), context.sheets.get(beat.about or "")
    if not (planned and sheet):
        return
    rows = untouched_rows(sheet, earlier)
    for column, name in (
        (column, name) for column in planned.columns for name in context.rng.sample(rows, len(rows))
    ):
        if column.report and column.step_amount and column.report not in sheet.rows[name]:
            actual = rounded(
                sheet.amounts(column.name)[name], context.rng.uniform(0.6, 1.3), column.step_amount
            )
            if is_new_to(context, name, actual) and planned.row_called(name).may_have(column, actual):
                fact = Fact.in_cell(Cell(planned.name, name, column.report), actual)
                yield Report(fact, planned, planned.row_called(name), column.report)
                return


def untouched_rows(sheet: Sheet, others: Sequence[Direction]) -> list[str]:
    """The rows that none of the `others` mentions or changes."""
    touched = {name for direction in others for name in direction.touches}
    moved = {fact.cell.row for direction in others for fact in direction.facts if fact.cell}
    return [
        row
        for row, cells in sheet.rows.items()
        if row not in moved and touched.isdisjoint(c.attribute for c in cells.values())
    ]


def is_new_to(context: SessionContext, row: str, amount: Amount) -> bool:
    """Whether the amount was never said of the row.

    One that was could be credited to a system by accident.
    """
    return not any(holds(text, str(amount)) for text in context.said_of_row(row))
