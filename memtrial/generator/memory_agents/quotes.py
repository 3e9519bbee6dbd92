"""Finds a memory agent's quote in the turns of a session."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from memtrial.records import Turn
from memtrial.text.tokens import statements

_QUOTATION_MARKS = str.maketrans("‘’“”", "''\"\"")


class Passage(NamedTuple):
    """Whole statements from one turn, exactly as they were written."""

    turn: int
    text: str


def find_quote(quote: str, turns: Sequence[Turn]) -> Iterator[Passage]:
    """The passage in each turn that has the quote, the user's turns first.

    Only case, spacing and quotation marks may differ.
    """
    words = quote.translate(_QUOTATION_MARKS).strip(" \n\"'.,!…").split()
    if not words:
        return
    # Most quotes are exact, and compiling a pattern for each would take much of a scripted run's time.
    exact = any(quote in turn.text for turn in turns)
    pattern = None if exact else re.compile(r"\s+".join(map(re.escape, words)), re.IGNORECASE)
    for place in sorted(range(len(turns)), key=lambda at: turns[at].role != "user"):
        text = turns[place].text
        if pattern and (match := pattern.search(text.translate(_QUOTATION_MARKS))):
            yield Passage(place, _whole_sentences(text, *match.span()))
        elif exact and (start := text.find(quote)) >= 0:
            yield Passage(place, _whole_sentences(text, start, start + len(quote)))


def _whole_sentences(text: str, start: int, end: int) -> str:
    spans: list[tuple[int, int]] = []
    for sentence in statements(text):
        begins = text.index(sentence, spans[-1][1] if spans else 0)
        spans.append((begins, begins + len(sentence)))
    touched = [span for span in spans if span[0] < end and start < span[1]]
    return text[touched[0][0] : touched[-1][1]]
