"""Checks a turn for changes to worksheet cells that memory does not account for.

A turn raises a `Doubt` about a cell if it has:

- another option or amount beside the cell's row;
- a request to drop, undo or move that was not recorded;
- "by $40" where memory has "to $40", or the reverse;
- two rows' figures the wrong way round.

The audit has limits. In a sentence with two rows and two figures, either figure could belong to either row,
so only an exact swap is caught. A planned and an actual cost have the same unit, and are not told apart. If
no known word marks a figure as a change or a value, as in "Kyoto, 2 nights", memory is trusted.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from memtrial.blueprints.plan import PlannedColumn, Project
from memtrial.judges.proofs import phrasing
from memtrial.judges.proofs.audit import Doubt
from memtrial.judges.proofs.mentions import MentionFinder
from memtrial.memory.claims import UNDO, Claim
from memtrial.memory.sheets import Cell, Sheet
from memtrial.memory.store import MemoryStore, Moment, Topic
from memtrial.records import Memory
from memtrial.text.amounts import Amount
from memtrial.text.layout import Statement, parse_layout
from memtrial.text.tokens import NUMBER, sentences
from memtrial.text.values import (
    Measure,
    holds,
    measure_of,
    measures,
    ordered_measures,
    position_of,
    same_value,
)

_ZERO = f"{NUMBER}0"


def doubts_about_cells(
    store: MemoryStore, mentions: MentionFinder, projects: Mapping[str, Project], moment: Moment
) -> Iterator[Doubt]:
    """The doubts that the turn at `moment` raises about the worksheets of its session's project."""
    session = store.sessions[moment.session]
    project = projects.get(session.project_id)
    if not (project and project.worksheets):
        return
    text = session.turns[moment.turn].text
    # A word after a figure can be tokenised differently in the whole turn and in its sentence or cell.
    parts = sentences(text) if ordered_measures(text) else ()
    if "|" not in text and not any(mentions.rows_in(part, project.id) for part in (text, *parts)):
        return
    audit = _CellAudit(store, project, moment)
    for statement in parse_layout(text):
        if rows := mentions.rows_in("\n".join((*statement.titles, statement.text)), project.id):
            yield from audit.doubts(statement, [found for found in rows if statement.is_about(found[0])])


class _NamedCell(NamedTuple):
    """One cell of a row that a statement names."""

    statement: Statement
    row: str
    column: PlannedColumn
    current: Memory | None
    """The cell's point just after the turn."""
    named_rows_cells: list[Memory]
    """The current points of all the rows that the statement names."""


@dataclass
class _CellAudit:
    store: MemoryStore
    project: Project
    moment: Moment

    def __post_init__(self) -> None:
        turn = self.store.sessions[self.moment.session].turns[self.moment.turn]
        self.text, self._by_user = turn.text, turn.role == "user"
        self._after = self._turn(1)

    def doubts(self, statement: Statement, named: Sequence[tuple[str, str]]) -> Iterator[Doubt]:
        """The doubts from one statement. `named` has the (row, worksheet) of each row that it names."""
        cells = [cell for row, sheet in named for cell in self._cells(sheet, row)]
        may_change = self._request_may_change if self._by_user else self._reply_may_change
        for row, name in named:
            planned = self.project.worksheet(name)
            for column in planned.columns if planned else ():
                topic = Topic("project", self.project.id, Cell(name, row, column.name).attribute)
                current = self.store.current(topic, self._after)
                cell = _NamedCell(statement, row, column, current, cells)
                if may_change(cell) or _is_swapped(statement, current, cells):
                    yield Doubt(topic, self.moment, statement.text)

    def _turn(self, offset: int) -> Moment:
        return Moment(self.moment.session, self.moment.turn + offset)

    def _new_points(self, offset: int = 0) -> list[Memory]:
        """The points that were first said `offset` turns after this one."""
        moment = self._turn(offset)
        return [point for point in self.store.quoted_at(moment) if self.store.began(point) == moment]

    @cached_property
    def _sheets(self) -> dict[str, Sheet]:
        return self.store.sheets(self.project.id, self._after)

    def _cells(self, sheet: str, row: str) -> list[Memory]:
        return list(self._sheets.get(sheet, Sheet(sheet)).rows.get(row, {}).values())

    def _request_may_change(self, cell: _NamedCell) -> bool:
        """Whether a user's statement may change the cell in a way that was not recorded."""
        statement, row, column, current, _ = cell
        new = self._new_points()
        if current in new and current and _is_misread(statement, current):
            return True
        # In a rework it is the reply that gives the row its new value.
        reworked = self._new_points(1) if any(point.supersedes and not point.delta for point in new) else []
        if not any(point.row == row for point in (*new, *reworked)):
            if phrasing.edits_a_row(statement.text):
                return True
            amounts = _amounts(statement, column)
            if any(phrasing.amount_role(statement.text, amount) == "change" for amount in amounts):
                return True
            # The other half of a move may have been missed.
            if any(
                point.delta and amounts and Claim.quoted_for(point).is_in(statement.text) for point in new
            ):
                return True
        return self._has_another_value(cell)

    def _reply_may_change(self, cell: _NamedCell) -> bool:
        """Whether an assistant's statement may give the cell another value than memory has."""
        statement, _, column, current, cells = cell
        if not (current and Claim.of(current).is_in(self.text)):
            return self._has_another_value(cell)
        # A reply that gives the right value may break it down or compare it, but may not replace it.
        if phrasing.says_is_now(statement.text):
            now = [
                m for m in ordered_measures(phrasing.after_is_now(statement.text)) if _has_unit_of(m, column)
            ]
            if now[:1] != [measure_of(current.value)]:
                return self._has_another_value(cell)
        if not (statement.text.startswith("|") and any(point.supersedes for point in self._new_points(-1))):
            return False
        # The statement is a table row in reply to a change, so it may show the values before and after.
        was = [self.store.points[older].value for older in current.supersedes]
        if current in self._new_points(-1):
            return self._has_another_value(cell)
        if current not in self._new_points() or any(same_value(old, current.value) for old in was):
            others = _amounts(statement, column) - {measure_of(point.value) for point in cells}
            return any(amount != _ZERO for _, amount in others)
        shown = [found for found in ordered_measures(statement.text) if _has_unit_of(found, column)]
        is_backwards = shown == [measure_of(value) for value in (current.value, *was)]
        return bool(was) and is_backwards and phrasing.puts_before_first(statement.passage)

    def _has_another_value(self, cell: _NamedCell) -> bool:
        """Whether the statement has an option or an amount for the column that memory does not explain."""
        statement, _, column, current, cells = cell
        points = [*self.store.quoted_at(self.moment)]
        accounted = []
        if not self._by_user:
            # The reply to an edit may repeat its amount, and show what a row was and by how much it changed.
            asked = [point for point in self.store.quoted_at(self._turn(-1)) if point.row]
            changes = [(self.store.points[older], point) for point in asked for older in point.supersedes]
            points += [*asked, *(old for old, _ in changes)]
            amounts = ((Amount.of(old.value), Amount.of(new.value)) for old, new in changes)
            accounted += [str(new - old) for old, new in amounts if old and new]
        if current and Claim.of(current).is_in(self.text):
            points += self.store.predecessors(current)
        accounted += [v for point in (*points, *cells) for v in (point.value, Claim.quoted_for(point).value)]
        if not column.step_amount:
            return any(holds(statement.text, option) for option in column.options if option not in accounted)
        known = {measure for value in accounted for measure in measures(value)}
        # A 0 in a reply is harmless: it is the value of a dropped row, or the change to an untouched one.
        return any(
            found not in known and (self._by_user or found[1] != _ZERO)
            for found in _amounts(statement, column)
        )


def _has_unit_of(measure: Measure, column: PlannedColumn) -> bool:
    """Whether a measure has the column's unit."""
    return bool(column.step_amount and measure[0] == column.step_amount.unit)


def _amounts(statement: Statement, column: PlannedColumn) -> set[Measure]:
    return {found for found in measures(statement.expanded_text) if _has_unit_of(found, column)}


def _is_misread(statement: Statement, point: Memory) -> bool:
    """Whether "by $40" was recorded as "to $40", or the other way round."""
    claim = Claim.quoted_for(point)
    measure = measure_of(claim.value)
    if not (measure and point.supersedes and point.change != UNDO and claim.is_made_by(statement)):
        return False
    return phrasing.amount_role(statement.text, measure) == ("value" if point.delta else "change")


def _is_swapped(statement: Statement, current: Memory | None, cells: Sequence[Memory]) -> bool:
    """Whether a text such as "Kyoto 2 nights, Osaka 3 nights" has the right figures on the wrong rows."""
    measure = current and measure_of(current.value)
    if not (current and measure):
        return False
    column = [
        cell for cell in cells if cell.column == current.column and holds(statement.text, cell.row or "")
    ]
    if len(column) < 2 or current not in column:
        return False
    column.sort(key=lambda cell: position_of(cell.row or "", statement.text))
    given = [found for found in ordered_measures(statement.text) if found[0] == measure[0]]
    own = [measure_of(cell.value) or measure for cell in column]
    return sorted(given) == sorted(own) and given[column.index(current)] != measure
