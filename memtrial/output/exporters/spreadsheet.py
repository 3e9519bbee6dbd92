"""CSV that Excel opens correctly: a benchmark's queries, or any other rows.

It is UTF-8 with a byte order mark, and has commas: where Excel expects semicolons, use Data > From Text/CSV.
CSV has no types, so Excel still turns an id such as 00123 into a number.
"""

import codecs
import csv
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path

from memtrial.files.reading import open_text
from memtrial.files.writing import atomic_write
from memtrial.output.benchmark import Benchmark
from memtrial.output.exporters.common import Labels, Tally, asks_within_sessions
from memtrial.output.exporters.text import rework_of
from memtrial.output.importers.common import Imported
from memtrial.records import Case, GoldPoint, Timeline

Cell = str | int | float | datetime | None
Row = Mapping[str, Cell]

GOLD_COLUMNS = ("gold", "gold_values", "stale_values", "gold_sessions")

CHAIN_COLUMNS = ("gold_rows", "gold_chains")

_QUERY_COLUMNS = (
    *("query_id", "persona_id", "session_id", "time", "type", "scenario", "earlier_sessions"),
    *("context", "query", "reference", *GOLD_COLUMNS),
)
# Older exports end before one of the next three groups, and the signature must match them too.
_LATER_COLUMNS = (
    *("gold_worksheets", "gold_columns", *CHAIN_COLUMNS, "rework"),
    *("skill", "blank_questions", "blank_values", "forgotten_values"),
)
_TYPE_COLUMNS = ("blank_types", "blank_choices")
_HURDLE_COLUMNS = ("hurdles", "gold_said_as")
SIGNATURE = re.compile(
    f"\\A\ufeff{','.join(_QUERY_COLUMNS)}"
    f"(,{','.join(_LATER_COLUMNS)}(,{','.join(_TYPE_COLUMNS)}(,{','.join(_HURDLE_COLUMNS)})?)?)?"
    "(,privacy)?\r\n".encode()
)
# `grade` is next to the answer and far from the judge's verdict, so as not to bias whoever grades.
RUN_COLUMNS = (
    *("query_id", "system", "type", "query", "gold", "reference", "answer", "grade"),
    *("persona_id", "scenario", "time", "distance", *GOLD_COLUMNS[1:], "gold_ranks", "ranking", "items"),
    *("context_tokens", "search_seconds", "error", "model_errors", "judge_grade", "judge_reason"),
)
RUN_SIGNATURE = re.compile(rb"\A" + codecs.BOM_UTF8 + ",".join(RUN_COLUMNS).encode())
_EXCEL_ROWS = 1_048_576
_EXCEL_CELL = 32_767  # In UTF-16 units, so an emoji counts twice.
_CUT = " [cut]"
# Some spreadsheets trim a cell first, and some take the full-width signs too.
_FORMULA_START = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")


def write(benchmark: Benchmark, path: Path, tally: Tally) -> None:
    tally.lose("the dialogue, except each query's session so far")
    rows = (row for imported in benchmark.imported() for row in _query_rows(imported))
    columns = (*_QUERY_COLUMNS, *_LATER_COLUMNS, *_TYPE_COLUMNS, *_HURDLE_COLUMNS)
    write_rows(path, columns, rows, tally, private=benchmark.private)


def _query_rows(imported: Imported) -> Iterator[Row]:
    labels = Labels(imported)
    return (_query_row(imported.timeline, case, labels) for case in imported.timeline.cases)


def _query_row(timeline: Timeline, case: Case, labels: Labels) -> Row:
    chains, rework = labels.chains(case), labels.rework(case)
    gold = [chain[-1] for chain in chains]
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
        "gold_worksheets": numbered(memory.worksheet or "" for memory in gold),
        "gold_columns": numbered(memory.column or "" for memory in gold),
        "rework": rework_of(rework) if rework else None,
        "skill": case.skill,
        "blank_questions": numbered(blank.ask for blank in case.blanks),
        "blank_values": numbered(blank.value for blank in case.blanks),
        "forgotten_values": numbered(point.value or "" for point in case.forgotten),
        "blank_types": numbered(blank.type or "" for blank in case.blanks),
        "blank_choices": numbered("; ".join(blank.choices) for blank in case.blanks),
        "hurdles": ", ".join(case.hurdles),
        "gold_said_as": numbered("; ".join(link.said_as for link in each if link.said_as) for each in chains),
    }


def gold_cells(gold: Sequence[GoldPoint]) -> Row:
    """The `GOLD_COLUMNS` and the `CHAIN_COLUMNS`."""
    return {
        "gold": numbered(point.text for point in gold),
        "gold_values": numbered(point.value or "" for point in gold),
        "stale_values": numbered("; ".join(point.stale_values) for point in gold),
        "gold_sessions": numbered(map(_sessions_needed, gold)),
        "gold_rows": numbered(point.row or "" for point in gold),
        "gold_chains": numbered(", then ".join(link.step for link in point.chain) for point in gold),
    }


def _sessions_needed(point: GoldPoint) -> str:
    choices = list(dict.fromkeys(" or ".join(part.sessions) for part in point.parts))
    return " and ".join(f"({each})" if len(choices) > 1 and " or " in each else each for each in choices)


def numbered(texts: Iterable[str]) -> str:
    """A numbered line for each text.

    The numbers tie columns together, and keep "2 November" from being a date.
    """
    return "\n".join(f"[{number}] {' '.join(text.split())}" for number, text in enumerate(texts, 1) if text)


def write_rows(
    path: Path, columns: Sequence[str], rows: Iterable[Row], tally: Tally, *, private: bool = False
) -> None:
    if private:
        columns, rows = (*columns, "privacy"), ({**row, "privacy": "holds private text"} for row in rows)
    with atomic_write(path) as file:
        # Without the mark, Excel reads UTF-8 as the system's legacy encoding.
        file.write(codecs.BOM_UTF8.decode())
        writer = csv.writer(file)
        writer.writerow(safe_cells(columns, tally))
        tally.counts["rows"] = 0
        for row in rows:
            writer.writerow(safe_cells((row.get(name) for name in columns), tally))
            tally.counts["rows"] += 1
    beyond = max(0, tally.counts["rows"] + 1 - _EXCEL_ROWS)
    tally.lose_some("rows that are in the file, but beyond Excel's row limit: {}", beyond)


def safe_cells(values: Iterable[Cell], tally: Tally) -> Iterator[Cell]:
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


def is_graded(sheet: Path) -> bool:
    """Whether the user has filled in any grade in a run's sheet."""
    with open_text(sheet) as file:
        return any(row["grade"] for row in csv.DictReader(file))
