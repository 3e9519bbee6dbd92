"""The beat that edits a worksheet. Every edit keeps the worksheet's rules, and about half are deltas."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from memtrial.blueprints.fields import fill
from memtrial.blueprints.plan import Beat, PlannedColumn, PlannedRow, PlannedWorksheet
from memtrial.blueprints.scenarios.worksheet import LEAST_ROWS, Row
from memtrial.generator.beats.worksheets import cells_of, draft, is_new_to, limit_of, rounded, untouched_rows
from memtrial.generator.shared.context import SessionContext
from memtrial.generator.shared.direction import Direction, Fault
from memtrial.generator.shared.points import Fact
from memtrial.generator.shared.script import Script, joined, listed, paragraphs
from memtrial.judges.proofs import phrasing
from memtrial.memory.claims import BEFORE, DROPPED, UNDO
from memtrial.memory.sheets import Cell, Sheet
from memtrial.records import ORDER, STATUS, Turn
from memtrial.text.amounts import Amount, amount_of
from memtrial.text.wording import Wording

_TASKS = {
    "move": 'asks, in one sentence, to move "{value}" from "{other}" to "{row}", giving no other figure',
    "raise": 'asks, in one sentence, to add "{value}" to "{row}", giving no other figure',
    "lower": 'asks, in one sentence, to take "{value}" off "{other}", giving no other figure',
    "undo": 'asks, in one sentence, to "undo" the last move between "{row}" and "{other}", giving no figure',
    "set": 'says, in one sentence, that the {column} for "{row}" should now be "{value}"',
    "add": 'asks, in one sentence, to put in "{row}" as a new {noun}, with {cells}',
    "drop": 'asks, in one sentence, to "drop" "{other}"',
    "swap": 'asks to "drop" "{other}", and in another sentence to put in "{row}" for it, with {cells}',
    "reorder": 'asks, in one sentence, to put "{row}" just "before {other}"',
}
_TRIES = 12


@dataclass(frozen=True)
class Edit(Direction):
    """The user edits a worksheet. `kind` is a key of `_TASKS`."""

    kind: str
    sheet: PlannedWorksheet
    changes: tuple[Fact, ...]
    gains: PlannedRow | None = None
    """The row that is added, set, moved up or given more."""
    loses: PlannedRow | None = None
    """The row that is dropped, overtaken or given less."""

    @property
    def facts(self) -> tuple[Fact, ...]:
        return self.changes

    @property
    def _gaps(self) -> dict[str, str]:
        rows, last = [row.key for row in (self.gains, self.loses) if row], self.changes[-1]
        new = [
            (fact.cell.column, fact.value)
            for fact in self.changes
            if fact.cell and fact.cell.column != STATUS
        ]
        return {
            "row": rows[0],
            "other": rows[-1],
            "value": last.claim.value,
            "column": last.cell.column if last.cell else "",
            "sheet": self.sheet.name,
            "noun": self.sheet.row,
            "cells": listed([f'"{value}" as its {column}' for column, value in new]),
        }

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield f"gives a reason of their own for a change to the {self.sheet.name}"
        yield fill(_TASKS[self.kind], self._gaps)

    def user_script(self, script: Script) -> str:
        gaps = self._gaps | {"cells": self._gaps["cells"].replace('"', "")}
        return joined(*self.reasons(script), script.say(f"edit.{self.kind}", **gaps))

    def reasons(self, script: Script) -> list[str]:
        sides = self._sides(script)
        return [script.say_once(*side.up if gains else side.down, row=side.key) for side, gains in sides]

    def reply_script(self, script: Script) -> str:
        help_ = [
            script.say_once(side.more if gains else side.less, row=side.key)
            for side, gains in self._sides(script)
        ]
        if self.kind in ("add", "swap") and self.gains:
            help_ += [
                script.say_once(self.gains.why),
                script.say_once(script.row(self.sheet.name, self.gains).guide),
            ]
        checks = script.worksheet(self.sheet.name).checks
        lead = script.say(f"reply.edit.{self.kind}", sheet=self.sheet.name, noun=self.sheet.row)
        return paragraphs(
            lead, *help_, "" if any(help_) else script.say_once(*checks) or script.say("reply.edit")
        )

    def _sides(self, script: Script) -> list[tuple[Row, bool]]:
        """Each row whose amount changes, and whether it grows. Scenarios have phrases only for such edits."""
        is_amount = self.kind in ("move", "raise", "lower") or (
            self.kind == "set" and Amount.of(self.changes[0].value)
        )
        sides = ((self.gains, True), (self.loses, False)) if is_amount else ()
        return [(script.row(self.sheet.name, row), gains) for row, gains in sides if row]

    def user_faults(self, context: SessionContext, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
        for fact in self.changes:
            quote, row = fact.claim.quote_from(text), fact.claim.row or ""
            if quote and fact.change and phrasing.contradicts(quote, row, fact.change):
                yield Fault(
                    "wrong_direction", f'It must give "{row}" {"more" if fact.change[0] == "+" else "less"}.'
                )


def edit(context: SessionContext, beat: Beat, earlier: Sequence[Direction]) -> Iterator[Direction]:
    planned, sheet = context.project.worksheet(beat.about), context.sheets.get(beat.about or "")
    if not (planned and sheet):
        yield from draft(context, beat, earlier)  # The draft was left out, or not extracted.
        return
    # Memory does not yet have what this session has done, so the rules could not be checked against it.
    changed = {fact.cell.worksheet if fact.cell else fact.attribute for d in earlier for fact in d.facts}
    if not changed.isdisjoint((planned.name, *planned.needs)):
        return
    editor = _EditDrawer(context, planned, sheet, untouched_rows(sheet, earlier))
    if found := next(filter(None, (editor.attempt() for _ in range(_TRIES))), None):
        yield found


@dataclass(frozen=True)
class _EditDrawer:
    """Draws an edit at random.

    Each kind has a method, which returns None if the drawn rows do not allow it.
    """

    context: SessionContext
    planned: PlannedWorksheet
    sheet: Sheet
    rows: Sequence[str]

    def attempt(self) -> Edit | None:
        rng = self.context.rng
        if len(self.rows) < 2:
            return None
        kinds: dict[Callable[[PlannedColumn, PlannedRow, PlannedRow], Edit | None], int]
        kinds = {self._move: 14, self._raise_or_lower: 4, self._set: 10, self._add: 3}
        if self.context.wording.english:  # The proofs know these by their English words.
            kinds |= {self._undo: 5, self._drop: 1, self._swap: 1, self._reorder: 3}
        (kind,) = rng.choices(list(kinds), list(kinds.values()))
        (column,) = rng.choices(
            self.planned.columns, [4 if c.step_amount else 1 for c in self.planned.columns]
        )
        found = kind(column, *map(self.planned.row_called, rng.sample(self.rows, 2)))
        return found if found and self._keeps_the_rules(found) else None

    def _move(self, column: PlannedColumn, row: PlannedRow, other: PlannedRow) -> Edit | None:
        if not (column.adds_up and (amount := self._portion(column, row, other))):
            return None
        less, more = self._delta(column, other, -amount), self._delta(column, row, amount)
        return Edit("move", self.planned, (less, more), row, other) if less and more else None

    def _raise_or_lower(self, column: PlannedColumn, row: PlannedRow, _: PlannedRow) -> Edit | None:
        grows, amount = self.context.rng.random() < 0.5, self._portion(column, row)
        if not (amount and (fact := self._delta(column, row, amount if grows else -amount))):
            return None
        return Edit(
            "raise" if grows else "lower", self.planned, (fact,), *((row, None) if grows else (None, row))
        )

    def _undo(self, column: PlannedColumn, *_: PlannedRow) -> Edit | None:
        """Undo a move only if it was the latest edit, so that "the last move" has one reading."""
        store, cells = self.context.store, self.sheet.column(column.name)
        latest = [p for p in self.context.cells if p.worksheet == self.sheet.name][-2:]
        is_move = len({store.began(point) for point in latest}) == 1
        if not is_move or not all(
            p.change not in (None, UNDO)
            and p.row in self.rows
            and cells.get(p.row or "") == p
            and self.context.is_certain(p)
            for p in latest
        ):
            return None
        rows = [self.planned.row_called(point.row or "") for point in latest]
        facts = (
            self._fact(row, column.name, store.chain(p)[-2].value, UNDO)
            for row, p in zip(rows, latest, strict=True)
        )
        return Edit("undo", self.planned, tuple(facts), *rows)

    def _set(self, column: PlannedColumn, row: PlannedRow, _: PlannedRow) -> Edit | None:
        current = self.sheet.rows[row.name][column.name].value
        if not column.step_amount:
            option = self.context.rng.choice(column.options)
            return (
                Edit("set", self.planned, (self._fact(row, column.name, option),), row)
                if option != current
                else None
            )
        amount = rounded(amount_of(current), self.context.rng.uniform(0.6, 1.4), column.step_amount)
        if not (is_new_to(self.context, row.name, amount) and row.may_have(column, amount)):
            return None
        sides = (row, None) if amount > amount_of(current) else (None, row)
        return Edit("set", self.planned, (self._fact(row, column.name, amount),), *sides)

    def _add(self, *_: object) -> Edit | None:
        used = {*self.sheet.rows, *self.sheet.dropped}
        spare = next((row for row in self.planned.rows if row.name not in used), None)
        return Edit("add", self.planned, tuple(cells_of(self.planned, spare)), spare) if spare else None

    def _drop(self, _: PlannedColumn, row: PlannedRow, other: PlannedRow) -> Edit | None:
        if not may_drop(self.planned, self.sheet, row):
            return None
        return Edit("drop", self.planned, (self._fact(row, STATUS, DROPPED),), loses=row)

    def _swap(self, column: PlannedColumn, row: PlannedRow, other: PlannedRow) -> Edit | None:
        dropped, added = self._drop(column, row, other), self._add()
        if not (dropped and added and added.gains) or row.key in added.gains.after:
            return None
        return Edit("swap", self.planned, dropped.changes + added.changes, added.gains, row)

    def _reorder(self, _: PlannedColumn, row: PlannedRow, other: PlannedRow) -> Edit | None:
        order = list(self.sheet.rows)
        overtaken = order[order.index(other.name) : order.index(row.name)]
        if not (self.planned.ordered and overtaken) or any(
            self.planned.row_called(n).key in row.after for n in overtaken
        ):
            return None
        return Edit("reorder", self.planned, (self._fact(row, ORDER, BEFORE + other.name),), row, other)

    def _fact(self, row: PlannedRow, column: str, value: object, change: str | None = None) -> Fact:
        return Fact.in_cell(Cell(self.planned.name, row.name, column), value, change)

    def _portion(self, column: PlannedColumn, *rows: PlannedRow) -> Amount | None:
        if not column.step_amount:
            return None
        least = min(self.sheet.amounts(column.name)[row.name] for row in rows)
        return rounded(least, self.context.rng.uniform(0.15, 0.45), column.step_amount)

    def _delta(self, column: PlannedColumn, row: PlannedRow, amount: Amount) -> Fact | None:
        cell = self.sheet.rows[row.name][column.name]
        result = amount_of(cell.value) + amount
        is_plain = result.number > 0 and result != -amount and is_new_to(self.context, row.name, result)
        return (
            self._fact(row, column.name, result, amount.signed)
            if is_plain and row.may_have(column, result) and self.context.is_certain(cell)
            else None
        )

    def _keeps_the_rules(self, found: Edit) -> bool:
        for column in self.planned.columns:
            if not (limit := limit_of(self.context, column)):
                continue
            amounts = {row: amount.number for row, amount in self.sheet.amounts(column.name).items()}
            for fact in found.changes:
                if fact.cell and fact.cell.column in (column.name, STATUS):
                    amounts[fact.cell.row] = (
                        amount.number if (amount := Amount.of(fact.value)) else Decimal(0)
                    )
            total = sum(amounts.values())
            if total > limit.number or (column.exact and total < limit.number):
                return False
        return True


def may_drop(planned: PlannedWorksheet, sheet: Sheet, row: PlannedRow) -> bool:
    """Whether a row can be dropped.

    The first two cannot, since a scenario lists its essential rows first. Nor can one that another row
    depends on, or one that has been reported on and so has already happened.
    """
    if any(column.report in sheet.rows[row.name] for column in planned.columns):
        return False
    is_needed = any(row.key in other.after for other in planned.rows if other.name in sheet.rows)
    return len(sheet.rows) > LEAST_ROWS + 1 and row not in planned.rows[:2] and not is_needed
