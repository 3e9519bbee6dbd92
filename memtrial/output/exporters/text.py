"""Worksheets and their changes in words, and plain text laid out for a terminal."""

import io
import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from memtrial.memory.claims import UNDO
from memtrial.output.worksheets import Change, Row, Worksheet
from memtrial.records import Memory, ReworkClaim

_CHANGED = "*"
_ITEM = re.compile(r"\s*(?:[-*+•]|\d{1,3}[.)])\s+")
_CELL_EDGE = re.compile(r"(?<!\\)\|")
_RULE = re.compile(r":?-+:?")


def worksheet_lines(sheet: Worksheet, width: int) -> Iterator[str]:
    changed = {change.memory.id for change in sheet.changes if change.kind != "confirmed"}
    has_dates = any(row.starts for row in sheet.rows)

    def shown(point: Memory | None) -> str:
        return f"{point.value} {_CHANGED * (point.id in changed)}".strip() if point else ""

    def cells(row: Row) -> list[str]:
        starts = [f"{row.starts:%a %Y-%m-%d}" if row.starts else ""] * has_dates
        return [row.key, *(shown(row.cells.get(name)) for name in sheet.columns), *starts]

    yield from table([sheet.row_name, *sheet.columns, *["starts"] * has_dates], map(cells, sheet.rows), width)
    notes = list(_totals(sheet))
    if sheet.dropped:
        notes.append(f"Dropped: {', '.join(row.key for row in sheet.dropped)}")
    yield from wrapped("\n".join(["", *notes]), width)


def change_lines(sheet: Worksheet, width: int) -> Iterator[str]:
    """A line for each change to the worksheet. Its first draft gets one line, and not one for each cell."""
    added = [change for change in sheet.changes if change.kind == "added"]
    is_draft = len(added) == sum(len(row.cells) for row in (*sheet.rows, *sheet.dropped))
    if is_draft:
        keys = dict.fromkeys(change.memory.row or "" for change in added)
        yield from wrapped(f"- Drafted, with {', '.join(keys)}", width)
    for change in sheet.changes:
        if not (is_draft and change.kind == "added"):
            yield from wrapped(f"- {change_of(change)}", width)


def totals_lines(sheet: Worksheet, width: int) -> Iterator[str]:
    return wrapped("\n".join(_totals(sheet)), width)


def step_of(link: Memory) -> str:
    """What one link of a chain does."""
    if not link.change:
        return f"Starts at {link.value}"
    return f"Undone, back to {link.value}" if link.change == UNDO else f"{link.change} makes {link.value}"


def ending_of(point: Memory) -> str | None:
    """A description of a point that ends a fact, and so has no value to show."""
    if point.directive == "forget":
        return "forgotten on request"
    return "cancelled" if point.appointment and point.appointment.cancelled else None


def rework_of(claim: ReworkClaim) -> str:
    cause = f"the change to {claim.source}" if claim.source else "the new limit"
    chosen = "" if claim.chosen_as == "named" else f", as the {claim.chosen_as},"
    return (
        f"In the {claim.worksheet}, {claim.target}{chosen} takes up {cause}. "
        f"Its {claim.column} becomes {claim.result}."
    )


def _totals(sheet: Worksheet) -> Iterator[str]:
    for name, each in sheet.totals.items():
        left = each.limit and f", which leaves {each.left} of the {each.limit.attribute} ({each.limit.value})"
        yield f"Total {name}: {each.total}{left or ''}"


def change_of(change: Change) -> str:
    point = change.memory
    if change.kind in ("dropped", "moved"):
        return f"{point.row}: {'now ' * (change.kind == 'moved')}{point.value}"
    subject = f"{point.row}, {point.column}" if point.row else point.attribute
    if ending := ending_of(point):
        return f"{subject}: {ending}"
    if change.kind == "confirmed":
        return f"{subject}: {point.value}, now said outright"
    if change.before is None:
        return f"{subject}: {point.value}, new"
    how = f" (the user stated only the change, {point.change})" if point.change else ""
    return f"{subject}: {change.before} to {point.value}{how}"


def wrapped(text: str, width: int) -> Iterator[str]:
    """The text wrapped to `width`, with hanging indents for list items and aligned columns for tables."""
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
