"""The schema in which a model drafts a worksheet's rows, and how its reply becomes a planned worksheet."""

from collections.abc import Collection
from decimal import Decimal
from typing import Any, Literal

from pydantic import BaseModel, Field, create_model

from memtrial.blueprints.drafts import list_of
from memtrial.blueprints.plan import PlannedColumn, PlannedRow, PlannedWorksheet
from memtrial.blueprints.planning.draft_checks import phrases_complaint
from memtrial.blueprints.scenarios.attribute import overlaps_any
from memtrial.text.amounts import Amount
from memtrial.text.tokens import statements
from memtrial.text.values import holds_any, measures


def worksheet_schema(sheet: PlannedWorksheet, *, translate: bool) -> type[BaseModel]:
    """The schema of a reply. Columns go by aliases, since users' names need not be identifiers."""
    cells: dict[str, Any] = {}
    units: dict[str, Any] = {}
    for place, column in enumerate(sheet.columns):
        options: Any = float if column.step else Literal[column.options]
        cells[f"c{place}"] = (options, Field(alias=column.name))
        if column.step:
            units[f"c{place}"] = (str, Field(alias=column.name))
    row: Any = create_model(
        "Row", key=str, refer=str, why=str, after=list[str], cells=create_model("Cells", **cells)
    )
    fields: dict[str, Any] = {"rows": list_of(len(sheet.rows), row)}
    if translate and units:
        fields["units"] = create_model("Units", **units)
    return create_model("WorksheetDraft", **fields)


def adopt_worksheet(
    draft: BaseModel, drawn: PlannedWorksheet, reserved: Collection[str]
) -> PlannedWorksheet | str:
    """The worksheet with the drafted rows, or a complaint. It is scaled to its limit only in the session."""
    data = draft.model_dump(by_alias=True)
    given = data["rows"][: len(drawn.rows)]
    if len(given) < min(drawn.size, len(drawn.rows)):
        return f"There must be {len(drawn.rows)} rows."
    keys = [row["key"].strip().rstrip(".") for row in given]
    if complaint := phrases_complaint("keys", keys, ()):
        return complaint
    for key in keys:
        if measures(key) or "|" in key or overlaps_any(key, reserved):
            return f'The key "{key}" must have no number, and must not overlap a reserved word.'
    columns = tuple(
        _translated(_for_any_row(column, drawn), data.get("units", {}).get(column.name, ""))
        for column in drawn.columns
    )
    units = {column.step_amount.unit for column in columns if column.step_amount}
    options = [option for column in columns for option in column.options]

    def harmless(text: str, other_keys: Collection[str]) -> str | None:
        """The text, unless it has a figure or another key, which beside this key would read as a cell."""
        text = " ".join(text.split())
        is_clear = units.isdisjoint(unit for unit, _ in measures(text)) and not holds_any(
            text, (*other_keys, *options)
        )
        return text if is_clear and len(statements(text)) == 1 else None

    rows = []
    for place, (key, row) in enumerate(zip(keys, given, strict=True)):
        cells = {column.name: _cell(column, row["cells"][column.name]) for column in columns}
        if not all(cells.values()):
            return f'Each number of "{key}" must be above 0.'
        rows.append(
            PlannedRow(
                key=key,
                cells=cells,
                refer=harmless(row["refer"].rstrip("."), keys),
                why=harmless(row["why"], [other for other in keys if other != key]),
                after=tuple(earlier for earlier in keys[:place] if earlier in row["after"]),
            )
        )
    return drawn.model_copy(update={"columns": columns, "rows": tuple(rows)})


def _for_any_row(column: PlannedColumn, drawn: PlannedWorksheet) -> PlannedColumn:
    """The column with its range widened to cover every row's own, since the model writes new rows."""
    own = (figure for row in drawn.rows for figure in row.ranges.get(column.name, ()))
    return column.model_copy(update={"range": column.range and column.range.including(*own)})


def _translated(column: PlannedColumn, example: str) -> PlannedColumn:
    amount = Amount.of(example)
    if not (amount and amount.unit and column.step_amount):
        return column
    same_range = column.range if amount.unit == column.step_amount.unit else None
    return column.model_copy(update={"step": str(amount.at(column.step_amount.number)), "range": same_range})


def _cell(column: PlannedColumn, given: Any) -> str:
    if not (step := column.step_amount):
        return str(given)
    if not 0 < given < 1e12:
        return ""
    amount = step.at(max(1, round(Decimal(given) / step.number)) * step.number)
    return str(column.range.clamp(amount) if column.range else amount)
