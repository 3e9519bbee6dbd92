"""Streams a CSV file as people and spreadsheets save it, with any delimiter or lines above its header."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple

from memtrial.errors import InputError
from memtrial.files.reading import MAX_RECORD_CHARS, Readable, open_text, quoted

_DELIMITERS = ",;\t|"
_MOST_LINES_ABOVE = 1000
# This is fed in after the last line. It ends up inside a cell only if a quotation mark was left open.
_END = "\uffff"

Columns = Callable[[Sequence[str]], Mapping[str, str] | None]
"""Given the names in a line, the column that holds each field, or None if the line is not the header."""


class Row(NamedTuple):
    number: int
    """The row's number, as a spreadsheet shows it."""
    line: int
    """The row's last line in the file. A cell may span several."""
    cells: dict[str, str]
    """The text of each field."""
    overflows: bool
    """Whether it has text beyond the header's last column."""

    def checked_place(self, path: Readable) -> str:
        """The file and row, to begin a message with.

        A row that overflows is refused, as its cells are split.
        """
        where = f"{path}, row {self.number}"
        if self.overflows:
            raise InputError(
                f"{where}: it has more cells than the header; put a text that has a comma in double quotes"
            )
        return where


def column_name(text: str) -> str:
    """The name in lower case with underscores: "Created At" and "createdAt" are both created_at."""
    return re.sub(r"[\s.-]+|(?<=[a-z])(?=[A-Z])", "_", text.strip()).lower()


def columns_among(header: Iterable[str], names: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """For each field, the first of its usual names that the header has."""
    present = set(header)
    found = {field: [name for name in usual if name in present] for field, usual in names.items()}
    return {field: columns[0] for field, columns in found.items() if columns}


def unguarded(cell: str) -> str:
    """The cell without the apostrophe that our exports put before what looks like a formula."""
    return re.sub(r"^'(?=\s*[=+\-@＝＋－＠])", "", cell)


def read_table(path: Readable, columns_in: Columns, needed: str) -> Iterator[Row]:
    """The rows below the header that are not empty.

    `needed` names the columns, for the error if there is none.
    """
    csv.field_size_limit(MAX_RECORD_CHARS)
    with open_text(path) as file:
        start, delimiter, header, places = _find_header(path, file, columns_in, needed)
        reader = csv.reader(chain(file, [_END]), delimiter=delimiter, skipinitialspace=True)
        try:
            for number, cells in enumerate(reader, start + 1):
                if cells == [_END]:
                    return
                if cells and cells[-1].endswith(_END):
                    raise InputError(f"{path}, row {number}: a quotation mark is never closed")
                row = {field: cells[at].strip() for field, at in places.items() if at < len(cells)}
                # Files that were joined have their header again. `all` seldom gets past the first cell.
                if any(row.values()) and not all(map(_is_named, cells, header)):
                    overflows = any(map(str.strip, cells[len(header) :]))
                    yield Row(number, start + reader.line_num, row, overflows)
        except csv.Error as error:
            raise InputError(f"{path}, line {start + reader.line_num}: {error}") from None


def _is_named(cell: str, name: str) -> bool:
    return len(cell) < 2 * len(name) + 80 and column_name(cell.lstrip("\ufeff")) == name


def _find_header(
    path: Readable, lines: Iterable[str], columns_in: Columns, needed: str
) -> tuple[int, str, list[str], dict[str, int]]:
    """The header's line number, the delimiter, the columns' names, and the index of each field's column."""
    first = ""
    for number, line in enumerate(islice(lines, _MOST_LINES_ABOVE), 1):
        first = first or line.strip()
        for delimiter in _DELIMITERS:
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            header = list(map(column_name, cells))
            if columns := columns_in(header):
                if repeated := [name for name in columns.values() if header.count(name) > 1]:
                    raise InputError(f"{path}, line {number}: there are two columns named {repeated[0]}")
                places = {field: header.index(name) for field, name in columns.items() if name in header}
                return number, delimiter, header, places
    found = f". It begins {quoted(first)}" if first else ". The file is empty"
    raise InputError(f"{path}: no header row has the columns {needed}{found}")
