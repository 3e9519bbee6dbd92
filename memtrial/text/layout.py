"""Splits text into statements, each with what its layout adds: a table's header, or a list's title."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from memtrial.text.tokens import CURRENCIES, NUMBER, statements, token_set, tokens
from memtrial.text.values import holds

_FIGURE = r"\d(?:[\d,.]*\d)?"
_BARE_FIGURE = re.compile(rf"[\s*_~]*({_FIGURE})[\s*_]*")
_LABELLED_FIGURE = re.compile(rf"([^\d:,;.|]{{1,40}}):[\s*_\"]*({_FIGURE})(?=[\s*_\"]*(?:[,;.)}}|]|$))")
_BEFORE_AND_AFTER = re.compile(rf"({_FIGURE})[\s*~]*(?:→|->)[\s*]*{_FIGURE}( \w+)")
_FROM_AND_TO = re.compile(rf"\bfrom ({_FIGURE}) (?:up |down )?to {_FIGURE}( \w+)")
_QUALIFIED = re.compile(r"(\w+) (?:more|extra|fewer|full|whole)( \w+)")
_RULE = re.compile(r"[\s|:]*-[\s|:-]*")
_ITEM = re.compile(r"(\s*)(?:[-*+•]|\d{1,2}[.)])\s")
_TITLE = re.compile(r"#{1,6} .*|\*\*[^*]+\*\*:?(?: ?\(.*\))?|(?:\S+ ){0,3}\S+:")
# Headers that number their rows. Under "Week" a 2 is the second week, but under "Weeks" it is a length.
_NUMBERING_HEADERS = frozenset({"day", "night", "week", "month", "year", "session", "chapter", "step"})
_JOINING = token_set("and or to from vs versus with")


class Statement(NamedTuple):
    """A sentence, list item or table row."""

    text: str
    titles: tuple[str, ...]
    """The titles of the lists or the column that it is in."""
    passage: str
    """The text together with its header or titles, verbatim."""
    figures: tuple[str, ...] = ()
    """A table row's numbers, each with the unit from its header."""
    cells: tuple[tuple[str, str], ...] = ()
    """A table row's cells, as (header, text)."""
    is_one_cell: bool = False
    """True if it only repeats one cell of the preceding row, with its column's header as the title."""

    @property
    def expanded_text(self) -> str:
        """The text, followed by each figure that it gives without a unit, now written with that unit."""
        return "; ".join([_in_full(self.text), *self.figures])

    def is_about(self, row: str) -> bool:
        return holds(self.text, row) or any(_is_only_about(title, row) for title in self.titles)


@lru_cache(maxsize=1 << 8)
def parse_layout(text: str) -> tuple[Statement, ...]:
    return tuple(_parse_lines(text.split("\n")))


def _parse_lines(lines: list[str]) -> Iterator[Statement]:
    header: int | None = None
    above: list[tuple[int, int]] = []  # The indent and index of each line that the next may be nested under.
    for index, line in enumerate(lines):
        if not (stripped := line.strip()):
            continue
        if "|" not in stripped:
            header = None
        elif _RULE.fullmatch(stripped):
            header = index - 1 if index else None
            continue
        if header is not None:
            yield from _table_row(stripped, lines[header], "\n".join(lines[header : index + 1]).strip())
            continue
        item = _ITEM.match(line)
        above = [entry for entry in above if entry[0] < len(item[1])] if item else []
        titles = tuple([lines[i].strip() for _, i in above])
        passage = "\n".join(lines[above[0][1] : index + 1]).strip() if above else ""
        for part in statements(stripped):
            yield Statement(part, titles, passage or part)
        if item or _TITLE.fullmatch(stripped):
            above.append((len(item[1]) if item else -1, index))


def _table_row(row: str, header: str, passage: str) -> Iterator[Statement]:
    names, values = (line.strip().removeprefix("|").removesuffix("|").split("|") for line in (header, row))
    cells = list(zip(names, values, strict=False))
    figures = (words for name, cell in cells for words in _with_units(cell, name))
    yield Statement(row, (), passage, tuple(figures), tuple(cells))
    # Options are often compared side by side, with a column for each.
    for name, cell in cells[1:] if len(cells) > 2 else ():
        if re.search(r"\d", cell):
            in_full = tuple(_with_units(cell, cells[0][1]))
            yield Statement(cell.strip(), (name.strip(),), passage, in_full, is_one_cell=True)


@lru_cache(maxsize=1 << 10)
def _in_full(text: str) -> str:
    """The text, followed by the figures that it implies, as "from 2 to 3 nights" implies "2 nights"."""
    labelled = _LABELLED_FIGURE.findall(text) if ":" in text else ()
    found = [words for label, cell in labelled for words in _with_units(cell, label)]
    for pattern in (_BEFORE_AND_AFTER, _FROM_AND_TO, _QUALIFIED):
        found += [figure + unit for figure, unit in pattern.findall(text)]
    return "; ".join([text, *found])


def _with_units(cell: str, label: str) -> list[str]:
    """A bare figure with each unit that its label could give it, or nothing if the cell is not one.

    Any of the label's words may begin the unit, as in "Cost ($)" and "Planned hours a week".
    """
    if not (figure := _BARE_FIGURE.fullmatch(cell)):
        return []
    words = [CURRENCIES.get(word, word) for word in re.findall(r"[^\W\d_]+|[$€£¥₹%]", label)]
    starts = (i for i, word in enumerate(words) if word.lower() not in _NUMBERING_HEADERS and tokens(word))
    return [" ".join([figure[1], *words[i:]]) for i in starts]


def _is_only_about(title: str, row: str) -> bool:
    """Whether a title names this row and no other. Under "Kyoto and Osaka", a figure could be either's."""
    if not holds(title, row):
        return False
    words, key = tokens(re.sub(r"\(.*?\)", "", title)), tokens(row)
    return not any(
        token in _JOINING and token not in key and following[0] != NUMBER
        for token, following in pairwise(words)
    )
