"""What a turn is meant to put into memory, and what the memory agents say that they found."""

from dataclasses import dataclass
from typing import Literal

from memtrial.memory.claims import Claim
from memtrial.memory.sheets import Cell
from memtrial.records import Directive, Status


@dataclass(frozen=True)
class Fact:
    """Something that a turn is directed to say, and that extraction should then find."""

    attribute: str
    value: str
    status: Status = "stated"
    cell: Cell | None = None
    change: str | None = None
    """For a delta, which is said in place of `value`."""
    directive: Directive | None = None

    @classmethod
    def in_cell(cls, cell: Cell, value: object, change: str | None = None) -> "Fact":
        return cls(cell.attribute, str(value), cell=cell, change=change)

    @property
    def claim(self) -> Claim:
        return Claim(self.change.lstrip("+-") if self.change else self.value, self.cell and self.cell.row)


@dataclass(frozen=True)
class ExtractedPoint:
    fact: Fact
    quote: str


@dataclass(frozen=True)
class ScheduleOperation:
    """Day and times are as the user wrote them. Code reads them, and checks the quote."""

    action: Literal["add", "move", "cancel"]
    title: str
    quote: str
    day: str = ""
    start: str = ""
    end: str = ""
    recurrence: Literal["daily", "weekly", "fortnightly", "monthly"] | None = None
