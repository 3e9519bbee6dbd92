"""A table of results, and its text as Markdown, LaTeX and CSV."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from memtrial.errors import InputError
from memtrial.files.reading import quoted
from memtrial.output.exporters.common import Tally, escaped
from memtrial.output.exporters.spreadsheet import safe_cells
from memtrial.report.pooling import Condition
from memtrial.scoring.metrics import CONTEXT_TOKENS, RESOURCES

_ESTIMATE = "†"
# The CSV has the other resources too.
_RESOURCE_TITLES = {
    CONTEXT_TOKENS: "tokens",
    "cost": "cost",
    "add_mean_ms": "add ms",
    "search_median_ms": "search ms",
}
_LATEX = {
    **{sign: f"\\{sign}" for sign in "&%$#_{}"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "`": r"\textasciigrave{}",
    # At the start of a row, these would be read as part of the line break before it.
    "[": "{[}",
    "]": "{]}",
    "*": "{*}",
    "-": "{-}",
    "–": "--",
    _ESTIMATE: r"\dag{}",
}


class Column(NamedTuple):
    metric: str
    """A score, or a resource such as `cost`."""
    condition: Condition
    group: str | None = None
    """None stands for every query."""


class Figure(NamedTuple):
    value: float
    interval: tuple[float, float] | None = None
    """None for a resource."""
    queries: int = 0
    estimated: bool = False


class Row(NamedTuple):
    system: str
    figures: dict[Column, Figure]
    """A figure that is unknown, or does not apply, is absent."""
    remarks: tuple[str, ...]


@dataclass(frozen=True)
class Table:
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    notes: tuple[str, ...]
    """The caption's sentences. The CSV leaves them out."""

    def text(self, format: str = "markdown") -> str:
        """Writes the table as markdown, latex or csv."""
        if format not in _FORMATS:
            raise InputError(f"there is no format {quoted(format)}. The formats are {', '.join(_FORMATS)}.")
        return _FORMATS[format](self)


class _Shown(NamedTuple):
    """A column for people to read. Its `title` may span its neighbours."""

    title: str
    subtitle: str
    cells: list[str]


def _label(column: Column, table: Table, parts: Sequence[str] = Condition._fields) -> str:
    """Names the `parts` of a column's condition that vary within the table."""
    model, context, cap = column.condition
    words = {"model": model or "no model", "context": context, "cap": f"{cap:,} tokens"}
    varied = (part for part in parts if len({getattr(each.condition, part) for each in table.columns}) > 1)
    return ", ".join(words[part] for part in varied)


def _shown(table: Table) -> Iterator[_Shown]:
    yield _Shown(
        "system",
        "",
        [row.system + (f" ({', '.join(row.remarks)})" if row.remarks else "") for row in table.rows],
    )
    has_groups = any(column.group for column in table.columns)
    for metric, own in groupby(table.columns, lambda column: column.metric):
        cells = {each: [_written(metric, row.figures.get(each)) for row in table.rows] for each in own}
        if metric not in RESOURCES:
            for column, texts in cells.items():
                label = _label(column, table)
                if has_groups:
                    yield _Shown(f"{metric}, {label}" if label else metric, column.group or "all", texts)
                else:
                    yield _Shown(metric, label, texts)
        elif metric in _RESOURCE_TITLES:
            # Columns that agree are shown once: the answering model does not change a context's size.
            for parts in ((), ("context", "cap"), Condition._fields):
                merged = {_label(column, table, parts): texts for column, texts in cells.items()}
                if all(merged[_label(column, table, parts)] == texts for column, texts in cells.items()):
                    yield from (_Shown(_RESOURCE_TITLES[metric], *each) for each in merged.items())
                    break


def _written(metric: str, figure: Figure | None) -> str:
    if figure is None:
        return "unknown" if metric == "cost" else "–"
    if figure.interval:
        low, high = figure.interval
        return f"{figure.value:.3f}{_ESTIMATE * figure.estimated} ({low:.2f}–{high:.2f})"
    if metric == "cost":
        return f"${figure.value:,.{4 if 0 < figure.value < 0.1 else 2}f}"
    return f"{figure.value:,.{0 if metric == CONTEXT_TOKENS else 1}f}"


def _notes(table: Table) -> str:
    notes = list(table.notes)
    if any(figure.estimated for row in table.rows for figure in row.figures.values()):
        notes.append(f"{_ESTIMATE} marks an estimate, since the system rewrites what was said.")
    return " ".join(notes)


def _markdown(table: Table) -> str:
    columns = [
        [escaped(text) for text in (": ".join(filter(None, (each.title, each.subtitle))), *each.cells)]
        for each in _shown(table)
    ]
    for place, column in enumerate(columns):
        width = max(3, *map(len, column))
        column[:] = (text.rjust(width) if place else text.ljust(width) for text in column)
        column.insert(1, ":".rjust(width, "-") if place else ":".ljust(width, "-"))
    lines = [f"| {' | '.join(line)} |" for line in zip(*columns, strict=True)]
    return "\n".join([*lines, "", escaped(_notes(table)), ""])


def _tex(text: str) -> str:
    """Escapes text for LaTeX. A hyphen is escaped only before another, with which it would make a dash."""
    signs = "".join(map(re.escape, _LATEX.keys() - {"-"}))
    return re.sub(f"[{signs}]|-(?=-)", lambda sign: _LATEX[sign[0]], " ".join(text.split()))


def _latex(table: Table) -> str:
    columns = list(_shown(table))
    titles, rules, start = [], [], 1
    for title, own in groupby(columns, lambda column: column.title):
        span = len(list(own))
        titles.append(rf"\multicolumn{{{span}}}{{c}}{{{_tex(title)}}}" if span > 1 else _tex(title))
        rules += [rf"\cmidrule(lr){{{start}-{start + span - 1}}}"] * (span > 1)
        start += span

    def line(cells: Sequence[str]) -> str:
        return " & ".join(cells) + r" \\"

    # A model's name is long, so each part of a subtitle has its own line.
    subtitles = [r" \\ ".join(map(_tex, each.subtitle.split(", "))) for each in columns]
    stacked = [rf"\shortstack{{{each}}}" if r" \\ " in each else each for each in subtitles]
    return "\n".join(
        [
            r"% Needs \usepackage{booktabs} and \usepackage{graphicx}.",
            r"\begin{table*}",
            r"\centering",
            rf"\caption{{{_tex(_notes(table))}}}",
            r"\resizebox{\ifdim\width>\textwidth\textwidth\else\width\fi}{!}{%",
            rf"\begin{{tabular}}{{l{'r' * (len(columns) - 1)}}}",
            r"\toprule",
            line(titles),
            *([*filter(None, [" ".join(rules)]), line(stacked)] if any(subtitles) else []),
            r"\midrule",
            *(line(list(map(_tex, row))) for row in zip(*(each.cells for each in columns), strict=True)),
            r"\bottomrule",
            r"\end{tabular}}",
            r"\end{table*}",
            "",
        ]
    )


def _csv(table: Table) -> str:
    """Numbers alone: each score has its mean, the ends of its interval and its count of queries."""
    header = ["system"]
    for column in table.columns:
        name = " ".join(filter(None, (column.metric, _label(column, table), column.group)))
        ends = () if column.metric in RESOURCES else ("low", "high", "queries")
        header += (name, *(f"{name} {end}" for end in ends))
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(safe_cells([*header, "remarks"], Tally()))
    for row in table.rows:
        numbers = [number for each in table.columns for number in _numbers(each, row.figures.get(each))]
        estimated = dict.fromkeys(
            f"{it.metric} estimated" for it, each in row.figures.items() if each.estimated
        )
        writer.writerow(safe_cells([row.system, *numbers, "; ".join([*row.remarks, *estimated])], Tally()))
    return text.getvalue()


def _numbers(column: Column, figure: Figure | None) -> list[float | None]:
    if figure is None:
        return [None] * (1 if column.metric in RESOURCES else 4)
    rest = (*figure.interval, figure.queries) if figure.interval else ()
    return [round(number, 6) for number in (figure.value, *rest)]


_FORMATS: dict[str, Callable[[Table], str]] = {"markdown": _markdown, "latex": _latex, "csv": _csv}
