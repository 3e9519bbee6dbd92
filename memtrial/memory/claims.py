"""A `Claim` is a value that a text may state. Its rule is shared by the proofs and by `value_recall`.

A worksheet is full of small numbers, so "3 nights" alone proves nothing. A text states a cell only if the
row's key and the value are together: in one sentence, list item or table row, with its header or title.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from memtrial.records import Memory, Query
from memtrial.text.layout import Statement, parse_layout
from memtrial.text.tokens import statements, tokens
from memtrial.text.values import holds
from memtrial.text.wording import Wording

UNDO = "undo"
FORGET = "forget"
DROPPED = "dropped"
BEFORE = "before "


class Claim(NamedTuple):
    value: str
    row: str | None = None
    """The name that must be beside the value, if any."""
    aliases: tuple[str, ...] = ()

    @classmethod
    def of(cls, point: Memory) -> "Claim":
        """The claim of a point's value. Another person's value needs their name, as a cell needs its row."""
        return cls(point.value, point.subject if point.hurdle == "third_party" else point.row, point.aliases)

    @classmethod
    def quoted_for(cls, point: Memory) -> "Claim":
        """What the point's evidence must say. For a delta that is the change, and not the result."""
        return cls(point.change.lstrip("+-"), point.row) if point.change else cls.of(point)

    @classmethod
    def first_said(cls, point: Memory) -> "Claim":
        """What the point's first evidence must say, which may be indirect words such as "next Thursday"."""
        return cls(point.said_as) if point.said_as else cls.quoted_for(point)

    def is_in(self, text: str) -> bool:
        return bool(_first_statement(self, text)) if self.row else holds(text, self.value, self.aliases)

    def quote_from(self, text: str) -> str | None:
        """The first statement in the text that makes the claim, or None.

        If no single statement does, as when an appointment is spread over several, it is the whole text.
        """
        if not self.row:
            whole = text if self.is_in(text) else None
            return whole and next((part for part in statements(text) if self.is_in(part)), whole)
        if not (found := _first_statement(self, text)):
            return None
        stands_alone = found.text == found.passage or any(map(self.is_made_by, parse_layout(found.text)))
        return found.text if stands_alone else found.passage

    def is_made_by(self, statement: Statement) -> bool:
        return (not self.row or statement.is_about(self.row)) and holds(
            statement.expanded_text, self.value, self.aliases
        )

    def __str__(self) -> str:
        return f'"{self.value}" in one sentence or row with "{self.row}"' if self.row else f'"{self.value}"'


# A turn's checks, its extraction and its proofs all look for the same claims.
@lru_cache(maxsize=1 << 9)
def _first_statement(claim: Claim, text: str) -> Statement | None:
    # Most prose lacks the row, so its layout need not be parsed. A table is quicker to check row by row.
    may_have_it = text.startswith("|") or holds(text, claim.row or "")
    return next(filter(claim.is_made_by, parse_layout(text)), None) if may_have_it else None


def states_whole_chain(links: Iterable[Claim], times_stated: Callable[[Claim], int]) -> bool:
    """Whether every link of a chain is stated. Two links with the same figure need a statement each."""
    alike = [(tokens(link.value), link) for link in links]
    wanted = Counter(figure for figure, _ in alike)
    return bool(alike) and all(times_stated(link) >= wanted[figure] for figure, link in alike)


def required_claim(point: Memory, query: Query) -> Claim:
    """What a right answer must say of a gold point. A query that counts days needs no time of day."""
    question = query.question or query.calendar
    counts_days = question and question.kind in ("date", "duration")
    if point.appointment and not point.appointment.cancelled and counts_days:
        return Claim(Wording().day(point.appointment.start.date()))
    return Claim.of(point)
