"""What a turn is meant to put into memory, and what the memory agents say that they found."""

from dataclasses import dataclass
from typing import Literal

from memtrial.memory.claims import Claim
from memtrial.memory.sheets import Cell
from memtrial.records import Directive, Hurdle, Status
from memtrial.text.tokens import statements
from memtrial.text.values import holds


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
    subject: str = "user"
    is_personal: bool = False
    """It is about the persona, though the plan has no such constraint."""
    hurdle: Hurdle | None = None
    said_as: str | None = None
    anchor: str | None = None
    lead: str | None = None
    """Words of an earlier sentence without which its own means nothing, so that its quote must reach them."""

    @classmethod
    def in_cell(cls, cell: Cell, value: object, change: str | None = None) -> "Fact":
        return cls(cell.attribute, str(value), cell=cell, change=change)

    @property
    def claim(self) -> Claim:
        if self.said_as:
            return Claim(self.said_as)
        beside = self.cell.row if self.cell else None if self.subject == "user" else self.subject
        return Claim(self.change.lstrip("+-") if self.change else self.value, beside)

    def quote_from(self, text: str) -> str | None:
        quote = self.claim.quote_from(text)
        if not (quote and self.lead) or holds(quote, self.lead):
            return quote
        before = text[: text.index(quote)]
        first = next((part for part in reversed(statements(before)) if holds(part, self.lead)), None)
        return first and before[before.rindex(first) :] + quote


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
