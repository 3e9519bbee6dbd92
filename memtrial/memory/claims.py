"""The binding rule, which giveaways, conflicts and `value_recall` share.

A worksheet is full of small numbers, so "3 nights" alone proves nothing. A text states a cell only where the
row's key and the value stand together: in one sentence, list item or table row.
"""

from typing import NamedTuple

from memtrial.memory.tokens import statements
from memtrial.memory.values import holds
from memtrial.memory.wording import Wording
from memtrial.records import Memory, Query

UNDO = "undo"
DROPPED = "dropped"
BEFORE = "before "


class Claim(NamedTuple):
    value: str
    row: str | None = None
    aliases: tuple[str, ...] = ()

    @classmethod
    def of(cls, point: Memory) -> "Claim":
        return cls(point.value, point.row, point.aliases)

    @classmethod
    def quoted_for(cls, point: Memory) -> "Claim":
        """What its evidence must say. For a delta that is the change, and not the result."""
        return cls(point.change.lstrip("+-"), point.row) if point.change else cls.of(point)

    def is_in(self, text: str) -> bool:
        return bool(self.quote_from(text)) if self.row else holds(text, self.value, self.aliases)

    def quote_from(self, text: str) -> str | None:
        """The first statement that makes it. An appointment may be spread over several, so take the lot."""
        for part in statements(text):
            if holds(part, self.value, self.aliases) and (not self.row or holds(part, self.row)):
                return part
        return text if not self.row and self.is_in(text) else None

    def __str__(self) -> str:
        return f'"{self.value}" in one sentence or row with "{self.row}"' if self.row else f'"{self.value}"'


def needed_of(point: Memory, query: Query) -> Claim:
    """What a right answer needs of a gold point. To count days, it needs no time of day."""
    if point.appointment and query.calendar and query.calendar.kind == "duration":
        return Claim(Wording().day(point.appointment.start.date()))
    return Claim.of(point)
