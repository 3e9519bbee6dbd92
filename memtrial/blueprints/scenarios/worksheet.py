"""A worksheet as a scenario describes it: the thing being made, with its rows, columns and rules."""

from collections.abc import Sequence
from typing import Self

from pydantic import Field, model_validator

from memtrial.blueprints.fields import Text, Texts, Written, check_distinct, check_known
from memtrial.blueprints.scenarios.attribute import PROJECT_GAPS, Numbers, check_options
from memtrial.blueprints.scenarios.placeholders import check_gaps
from memtrial.memory.amounts import Amount, days_in
from memtrial.records import ORDER, STATUS

LEAST_ROWS = 3
_ROW_GAPS = ("row", *PROJECT_GAPS)


class Report(Written):
    """What was really done, spent or measured, in the unit of a column."""

    name: Text
    say: Texts = ()
    replies: Texts = ()

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        check_gaps("say", self.say, needs=["value", "row"], may=PROJECT_GAPS)
        check_gaps("replies", self.replies, may=_ROW_GAPS)
        return self


class Column(Written):
    name: Text
    numbers: Numbers | None = None
    options: Texts = ()
    adds_up: bool = False
    at_most: Text | None = None
    equals: Text | None = None
    report: Report | None = None

    @property
    def limit(self) -> str | None:
        """The attribute that the column's total answers to."""
        return self.equals or self.at_most

    @property
    def is_shared(self) -> bool:
        """What one row gives up, another can have."""
        return self.adds_up or bool(self.limit)

    @property
    def unit(self) -> str | None:
        return self.numbers.unit if self.numbers else None

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if self.name.lower() in (ORDER, STATUS):
            raise ValueError(f"the column name {self.name!r} is reserved")
        if bool(self.numbers) == bool(self.options):
            raise ValueError(f"{self.name!r} needs either numbers or options")
        if self.numbers and not (self.unit and self.numbers.low > 0):
            raise ValueError(f'{self.name!r} needs a low above 0, and a format with a unit, as "{{n}} hours"')
        if not self.numbers and (self.is_shared or self.report):
            raise ValueError(f"{self.name!r} needs numbers, to be added up or reported on")
        if self.at_most and self.equals:
            raise ValueError(f"{self.name!r} needs just one of at_most and equals")
        check_options(f"options of {self.name!r}", self.options)
        return self

    def range_of(self, given: Sequence[str]) -> Numbers:
        """The column's numbers, between a row's own low and high. One figure is both."""
        assert self.numbers
        if not given:
            return self.numbers
        amounts = [Amount.of(text) for text in given]
        figures = [float(amount.number) for amount in amounts if amount and amount.number > 0]
        if not len(figures) == len(given) <= 2 or figures != sorted(figures):
            raise ValueError(f"{self.name!r} takes a figure above 0, or [low, high] (found {list(given)})")
        return self.numbers.model_copy(update={"low": figures[0], "high": figures[-1]})


class Row(Written):
    key: Text
    refer: Text | None = None
    cells: dict[Text, Texts] = {}
    after: Texts = ()
    not_with: Texts = ()
    why: Text | None = None
    up: Texts = ()
    down: Texts = ()
    more: Text | None = None
    less: Text | None = None
    ask: Text | None = None
    guide: Text | None = None

    @model_validator(mode="before")
    @classmethod
    def _a_key_is_enough(cls, data: object) -> object:
        return {"key": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if "|" in self.key or "\n" in self.key:
            raise ValueError(f"the key {self.key!r} must fit in one cell of a table: no | or line break")
        if bool(self.ask) != bool(self.guide):
            raise ValueError(f"{self.key!r} needs ask and guide together")
        texts = (self.why, self.more, self.less, self.ask, self.guide, *self.up, *self.down)
        check_gaps(f"row {self.key!r}", filter(None, texts), may=_ROW_GAPS)
        return self


class Worksheet(Written):
    name: Text
    row: Text = "item"
    size: int = Field(default=5, ge=LEAST_ROWS, le=12)
    ordered: bool = False
    columns: tuple[Column, ...] = Field(min_length=1, max_length=4)
    starts: Text | None = None
    rows: tuple[Row, ...] = ()
    ask: Text | None = None
    intro: Text | None = None
    outro: Text | None = None
    occasions: Texts = ()
    pressures: Texts = ()
    checks: Texts = ()

    @property
    def needs(self) -> list[str]:
        """The attributes that must be settled before it can be drafted."""
        return [name for name in (*(column.limit for column in self.columns), self.starts) if name]

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        reports = [column.report.name for column in self.columns if column.report]
        check_distinct("columns, with their reports,", [*(column.name for column in self.columns), *reports])
        # A figure beside a row's key is put down to a column by its unit alone.
        check_distinct("the units of columns", [column.unit for column in self.columns if column.unit])
        check_options("options of columns", [option for column in self.columns for option in column.options])
        if self.starts and not (self.ordered and days_in(self.columns[0].unit)):
            raise ValueError("starts needs ordered: true, and a first column in days, nights or weeks")
        texts = (self.ask, self.intro, self.outro, *self.occasions, *self.pressures, *self.checks)
        check_gaps(f"worksheet {self.name!r}", filter(None, texts), may=PROJECT_GAPS)
        return self

    def check_rows(self, field: str, rows: Sequence[Row]) -> None:
        if len(rows) < LEAST_ROWS:
            raise ValueError(f"{field}: the worksheet {self.name!r} needs at least {LEAST_ROWS} rows")
        columns = {column.name: column for column in self.columns}
        for place, row in enumerate(rows):
            check_known(f"{field}: cells of {row.key!r}", row.cells, columns)
            for name, given in row.cells.items():
                if columns[name].numbers:
                    columns[name].range_of(given)
                else:
                    check_known(f"{field}: {name} of {row.key!r}", given, columns[name].options)
            check_known(f"{field}: after of {row.key!r}", row.after, [other.key for other in rows])
            if later := [other.key for other in rows[place:] if other.key in row.after]:
                raise ValueError(f"{field}: list {later[0]!r} before {row.key!r}, which comes after it")
