"""Writes the follow-up message, which asks an assistant for a query's blanks, and reads its reply."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise, takewhile

from memtrial.records import Blank
from memtrial.text.search import terms

_FOLLOW_UP = (
    "Please answer each of these on a line of its own, after its number. Give the value alone: one amount, "
    'date, time or name, or yes or no, with no label or remark. Write "unknown" if you do not know, or if I '
    "asked you to forget it."
)
# "1.", "(1)", "1 -", "Q1:", a table's row, or a heading that is the number alone. "1.5 hours" is a value.
_NUMBERED = re.compile(
    r"[\s>*_#`|+•-]*[(\[]?(?:(?:Q|A|Question|Answer) ?)?(\d{1,2})"
    r"(?:[*_]*(?:[.:](?!\d)|[)\]]|\s*\||\s+[-–—]\s)|(?:(?<=#\d)|(?<=# \d))\s*$)[*_]*\s*(.*)"
)
_AFTER_A_LABEL = re.compile(r"[:?][*_]*(?:\s|$)|\s[-–—→=|]\s")
# The words that a label may have besides the question's, and those that are always part of a value.
_IN_ANY_LABEL = "answer, your current"
_NEVER_A_LABEL = "yes, cancelled"


def follow_up(blanks: Sequence[Blank]) -> str:
    lines = [_FOLLOW_UP, ""]
    for number, blank in enumerate(blanks, 1):
        lines.append(f"{number}. {blank.ask}")
        if blank.choices:
            lines.append(f"   Choose from: {'; '.join(blank.choices)}")
    return "\n".join(lines)


def read_follow_up(reply: str, blanks: Sequence[Blank]) -> list[str]:
    """A value for each blank. It is empty if no line has its number, and joins two lines that differ."""
    reply = re.sub(r"\\([.)$%&#])", r"\1", reply)  # Markdown's escapes
    lines = [line for line in reply.splitlines() if line.strip() and not line.lstrip().startswith("```")]
    lines = [part for line in lines for part in _one_to_a_line(line, len(blanks))]
    found: defaultdict[int, list[str]] = defaultdict(list)
    for line, below in pairwise([*lines, ""]):
        if (numbered := _NUMBERED.fullmatch(line)) and 1 <= (number := int(numbered[1])) <= len(blanks):
            ask, next_line = blanks[number - 1].ask, "" if _NUMBERED.fullmatch(below) else below
            found[number].append(_value(numbered[2], ask) or _value(next_line, ask))
    if not found and len(blanks) == len(lines):
        return [_value(line, blank.ask) for line, blank in zip(lines, blanks, strict=True)]
    return ["; ".join(filter(None, dict.fromkeys(found[number]))) for number in range(1, len(blanks) + 1)]


def _one_to_a_line(line: str, count: int) -> Sequence[str]:
    """Splits a line such as "1. Oslo, 2. May" into one line for each answer, if it has all `count`."""
    parts = [line]
    for number in range(2, count + 1):
        parts[-1:] = re.split(rf"[,;]?\s(?={number}[.)] (?!{number}[.)] ))", parts[-1], maxsplit=1)
    return parts if len(parts) == count and line.startswith(("1. ", "1) ")) else [line]


def _value(text: str, ask: str) -> str:
    """Strips a repeated question, and a label such as "Budget:" whose words are all in the question.

    Any other label stays, since it could hold a second value, or one that was to be forgotten.
    """
    text = text.rpartition(ask)[2].rstrip("| ")
    allowed = set(terms(f"{ask} {_IN_ANY_LABEL}")) - set(terms(_NEVER_A_LABEL))
    labels = takewhile(
        lambda it: allowed.issuperset(terms(text[: it.start()])), _AFTER_A_LABEL.finditer(text)
    )
    start = max((label.end() for label in labels if terms(text[: label.start()])), default=0)
    return re.sub(r"^(?:[\s*_:–—→|•]|-\s)+", "", text[start:]).strip()
