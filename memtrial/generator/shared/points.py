"""The facts that a turn is meant to put into memory, and those that the memory agents report."""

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
    """A delta such as "+$50", which the turn gives in place of `value`."""
    directive: Directive | None = None
    subject: str = "user"
    is_personal: bool = False
    """Whether it belongs to the persona, although it is not one of the plan's constraints."""
    hurdle: Hurdle | None = None
    said_as: str | None = None
    """Words that stand in for the value, such as "the same as last time"."""
    anchor: str | None = None
    """The id of the point that `said_as` refers to."""
    lead: str | None = None
    """Words in an earlier sentence that its own sentence depends on. The quote is extended back to them."""

    @classmethod
    def in_cell(cls, cell: Cell, value: object, change: str | None = None) -> "Fact":
        return cls(cell.attribute, str(value), cell=cell, change=change)

    @property
    def claim(self) -> Claim:
        """What a text must contain to state this fact."""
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
    """A calendar change that the schedule agent reports, with the day and times as the user wrote them."""

    action: Literal["add", "move", "cancel"]
    title: str
    quote: str
    day: str = ""
    start: str = ""
    end: str = ""
    recurrence: Literal["daily", "weekly", "fortnightly", "monthly"] | None = None
