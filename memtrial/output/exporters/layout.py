"""Lays out tables and Markdown for a terminal, as plain text."""

import io
import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

_ITEM = re.compile(r"\s*(?:[-*+•]|\d{1,3}[.)])\s+")
_CELL_EDGE = re.compile(r"(?<!\\)\|")
_RULE = re.compile(r":?-+:?")


def wrapped(text: str, width: int) -> Iterator[str]:
    """A list item hangs under its own first word, and a table's columns line up."""
    for is_row, group in groupby(text.splitlines(), lambda line: line.lstrip().startswith("|")):
        lines = list(group)
        if is_row and (rows := _cells(lines)):
            yield from table(rows[0], rows[1:], width)
            continue
        for line in lines:
            hang = " " * min(item.end(), width // 2) if (item := _ITEM.match(line)) else ""
            yield from textwrap.wrap(line, width, subsequent_indent=hang) or [""]


def table(header: Sequence[str], rows: Iterable[Sequence[str]], width: int) -> list[str]:
    # Imported here, since most commands that import the exporters draw no table.
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    shown = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 0, 0, 1))
    for title in header:
        shown.add_column(Text(title), overflow="fold")
    for row in rows:
        shown.add_row(*map(Text, row))
    page = io.StringIO()
    Console(file=page, width=width, color_system=None, force_jupyter=False, legacy_windows=False).print(shown)
    return [line.rstrip() for line in page.getvalue().splitlines()]


def _cells(lines: Sequence[str]) -> list[list[str]]:
    """The header and the rows, or nothing unless the lines are a table."""
    rows = [
        [cell.strip().replace("\\|", "|") for cell in _CELL_EDGE.split(line.strip().removesuffix("|"))[1:]]
        for line in lines
    ]
    is_table = len(rows) > 1 and rows[1] and all(map(_RULE.fullmatch, rows[1]))
    return [rows[0], *rows[2:]] if is_table and len(set(map(len, rows))) == 1 else []
