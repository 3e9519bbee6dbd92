"""CSV that Excel opens as it is meant: a benchmark's queries, or any other rows."""

import codecs
import csv
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path

from memtrial.output.benchmark import Benchmark
from memtrial.output.exporters.common import Tally, asks_within_sessions
from memtrial.records import Case, GoldPoint, Timeline
from memtrial.textfiles import atomic_write

Cell = str | int | float | datetime | None
Row = Mapping[str, Cell]

GOLD_COLUMNS = ("gold", "gold_values", "stale_values", "gold_sessions")

_QUERY_COLUMNS = (
    *("query_id", "persona_id", "session_id", "time", "type", "scenario", "earlier_sessions"),
    *("context", "query", "reference", *GOLD_COLUMNS),
)
SIGNATURE = re.compile(rb"\A" + codecs.BOM_UTF8 + ",".join(_QUERY_COLUMNS).encode() + rb"\r\n")
_EXCEL_ROWS = 1_048_576
_EXCEL_CELL = 32_767  # In UTF-16 units, so an emoji counts twice.
_CUT = " [cut]"
# Some spreadsheets trim a cell first, and some take the full-width signs too.
_FORMULA_START = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")


def write(benchmark: Benchmark, path: Path, tally: Tally) -> None:
    tally.lose("the dialogue, but for each query's session so far")
    rows = (_query_row(timeline, case) for timeline in benchmark.timelines() for case in timeline.cases)
    write_rows(path, _QUERY_COLUMNS, rows, tally)


def _query_row(timeline: Timeline, case: Case) -> Row:
    return {
        "query_id": case.id,
        "persona_id": timeline.id,
        "session_id": timeline.sessions[case.after].id if asks_within_sessions(timeline.source) else None,
        "time": case.time,
        "type": case.type,
        "scenario": case.scenario,
        "earlier_sessions": case.after,
        "context": "\n".join(f"{turn.role}: {turn.text}" for turn in case.context),
        "query": case.text,
        "reference": case.reference,
        **gold_cells(case.gold),
    }


def gold_cells(gold: Sequence[GoldPoint]) -> Row:
    """The `GOLD_COLUMNS`."""
    return {
        "gold": numbered(point.text for point in gold),
        "gold_values": numbered(point.value or "" for point in gold),
        "stale_values": numbered("; ".join(point.stale_values) for point in gold),
        "gold_sessions": numbered(" or ".join(point.sessions) for point in gold),
    }


def numbered(texts: Iterable[str]) -> str:
    """One line for each. The numbers tie columns together, and keep "2 November" from becoming a date."""
    return "\n".join(f"[{number}] {' '.join(text.split())}" for number, text in enumerate(texts, 1) if text)


def write_rows(path: Path, columns: Sequence[str], rows: Iterable[Row], tally: Tally) -> None:
    with atomic_write(path) as file:
        # Without the mark, Excel reads UTF-8 as the system's legacy encoding.
        file.write(codecs.BOM_UTF8.decode())
        writer = csv.writer(file)
        writer.writerow(_cells(columns, tally))
        tally.counts["rows"] = 0
        for row in rows:
            writer.writerow(_cells((row.get(name) for name in columns), tally))
            tally.counts["rows"] += 1
    beyond = max(0, tally.counts["rows"] + 1 - _EXCEL_ROWS)
    tally.lose_some("rows that are in the file, but past the last that Excel shows: {}", beyond)


def _cells(values: Iterable[Cell], tally: Tally) -> Iterator[Cell]:
    for value in values:
        if isinstance(value, str):
            yield _within_limit(_as_text(value, tally), tally)
        else:
            yield f"{value:%Y-%m-%d %H:%M}" if isinstance(value, datetime) else value


def _as_text(text: str, tally: Tally) -> str:
    if _FORMULA_START.match(text):
        tally.lose_some("cells that now begin with ' so that they are not taken for formulas: {}")
        text = f"'{text}"
    # Excel breaks a cell's lines at LF alone, and ends a cell at NUL.
    return re.sub(r"\r\n?", "\n", text).replace("\0", " ")


def _within_limit(text: str, tally: Tally) -> str:
    units = text.encode("utf-16-le")
    if len(units) <= 2 * _EXCEL_CELL:
        return text
    tally.lose_some(f"the ends of cells longer than Excel's {_EXCEL_CELL:,} characters: {{}}")
    return units[: 2 * (_EXCEL_CELL - len(_CUT))].decode("utf-16-le", "ignore") + _CUT
