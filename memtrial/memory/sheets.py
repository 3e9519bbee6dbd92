"""A worksheet as memory has it: the cells that were said, replayed in order."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from operator import add
from typing import NamedTuple

from memtrial.memory.claims import BEFORE, UNDO
from memtrial.records import ORDER, STATUS, Memory
from memtrial.text.amounts import Amount


class Cell(NamedTuple):
    worksheet: str
    row: str
    column: str

    @property
    def attribute(self) -> str:
        """The attribute of the cell's points. It is unique, since a project's worksheets share no row."""
        return f"{self.column} for {self.row}"


@dataclass
class Sheet:
    name: str
    rows: dict[str, dict[str, Memory]] = field(default_factory=dict)
    """The rows in order, each with its current points by column."""
    dropped: dict[str, dict[str, Memory]] = field(default_factory=dict)
    """The dropped rows, with their last points."""

    def column(self, name: str) -> dict[str, Memory]:
        return {row: cells[name] for row, cells in self.rows.items() if name in cells}

    def amounts(self, column: str) -> dict[str, Amount]:
        return {row: found for row, cell in self.column(column).items() if (found := Amount.of(cell.value))}

    def total(self, column: str) -> Amount | None:
        amounts = self.amounts(column).values()
        return reduce(add, amounts) if amounts else None

    def extreme(self, column: str, which: str, *, without: str | None) -> str | None:
        """The "largest" or "smallest" row.

        None if there is a tie, or if a dropped row could be taken for it.
        """
        gone = {row: cells[column] for row, cells in self.dropped.items() if column in cells}
        cells = {row: cell for row, cell in (self.column(column) | gone).items() if row != without}
        ranked = sorted(
            ((found.number, row) for row, cell in cells.items() if (found := Amount.of(cell.value))),
            reverse=which == "largest",
        )
        is_clear = len(ranked) > 1 and ranked[0][0] != ranked[1][0] and ranked[0][1] in self.rows
        return ranked[0][1] if is_clear else None

    def apply(self, point: Memory) -> None:
        row, column = point.row or "", point.column or ""
        if column == STATUS:
            self.dropped[row] = self.rows.pop(row, {})
        elif column != ORDER:
            self.rows.setdefault(row, {})[column] = point
        elif row in self.rows and (follower := point.value.removeprefix(BEFORE)) in self.rows.keys() - {row}:
            order = [other for other in self.rows if other != row]
            order.insert(order.index(follower), row)
            self.rows = {key: self.rows[key] for key in order}


def replay(points: Iterable[Memory]) -> dict[str, Sheet]:
    """One project's worksheets by name, from its points in the order they were first said."""
    sheets: dict[str, Sheet] = {}
    for point in points:
        if point.worksheet and point.is_fact:
            if point.worksheet not in sheets:
                sheets[point.worksheet] = Sheet(point.worksheet)
            sheets[point.worksheet].apply(point)
    return sheets


def predecessor_of(point: Memory, points: Mapping[str, Memory]) -> Memory | None:
    return points.get(point.supersedes[0]) if point.supersedes else None


def chain_of(point: Memory, points: Mapping[str, Memory]) -> list[Memory]:
    """A cell's last stated value, then each delta since. A point that is not a delta is a chain of one."""
    chain = [point]
    while chain[0].delta and (older := predecessor_of(chain[0], points)) and older not in chain:
        chain.insert(0, older)
    return chain


def last_links(gold: Sequence[Memory]) -> list[Memory]:
    """The gold without its anchors and the earlier links of its chains: the points that hold the values."""
    earlier_links = {older for point in gold if point.delta for older in point.supersedes}
    earlier_links.update(point.anchor for point in gold if point.anchor)
    return [point for point in gold if point.id not in earlier_links]


def result_of(change: str, before: list[Memory]) -> Amount | None:
    """The amount after a delta, given the chain before it. None if the delta cannot be applied."""
    if change == UNDO:
        return Amount.of(before[-2].value) if len(before) > 1 else None
    amount, step = Amount.of(before[-1].value), Amount.of(change)
    return amount + step if amount and step and amount.unit == step.unit else None
