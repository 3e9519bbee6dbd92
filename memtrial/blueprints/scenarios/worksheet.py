"""A worksheet as a scenario describes it: the thing being made, with its rows, columns and rules."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Self

from pydantic import Field, model_validator

from memtrial.blueprints.fields import (
    StrictRecord,
    Text,
    Texts,
    check_distinct,
    check_gaps,
    check_known,
    fill,
)
from memtrial.blueprints.scenarios.attribute import PROJECT_GAPS, Numbers, check_options
from memtrial.limits import out_of_range
from memtrial.memory.scaffolding import scaffolding_in
from memtrial.records import ORDER, STATUS
from memtrial.text.amounts import Amount, days_in
from memtrial.text.values import measures

LEAST_ROWS = 3
_ROW_GAPS = ("row", *PROJECT_GAPS)


class Report(StrictRecord):
    """What was really done or spent, in its column's unit. A name alone will do."""

    name: Text
    say: Texts = ()
    """Scripted: the user gives `{value}` for `{row}`."""
    replies: Texts = ()
    """Scripted: the assistant's remark."""

    @model_validator(mode="before")
    @classmethod
    def _a_name_is_enough(cls, data: object) -> object:
        return {"name": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        check_gaps("say", self.say, needs=["value", "row"], may=PROJECT_GAPS)
        check_gaps("replies", self.replies, may=_ROW_GAPS)
        return self


class Column(StrictRecord):
    """A column has `numbers` or `options`.

    No two share a unit, since the unit tells which one a figure is in.
    """

    name: Text
    numbers: Numbers | None = None
    """Above 0, with a unit after the number or one of `$ € £ ¥ ₹` before it."""
    options: Texts = ()
    adds_up: bool = False
    """If true, the column has a meaningful total, so an amount can be moved between rows."""
    at_most: Text | None = None
    """An attribute that the total stays within. The draft is scaled to fit, within the ranges."""
    equals: Text | None = None
    """An attribute that the total must equal."""
    report: Report | None = None

    @property
    def limit(self) -> str | None:
        """The attribute that the column's total must stay within or meet."""
        return self.equals or self.at_most

    @property
    def is_shared(self) -> bool:
        """Whether the rows share a total, so that what one gives up, another can have."""
        return self.adds_up or bool(self.limit)

    @property
    def unit(self) -> str | None:
        return self.numbers.unit if self.numbers else None

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if self.name.lower() in (ORDER, STATUS):
            raise ValueError(
                f"the column name {self.name!r} is reserved, for rows that are dropped or moved; "
                "use another, such as 'progress' or 'priority'"
            )
        if bool(self.numbers) == bool(self.options):
            raise ValueError(f"{self.name!r} needs either numbers or options")
        if self.numbers:
            _check_sums_can_be_done(self.name, self.numbers)
        if not self.numbers and (self.is_shared or self.report):
            raise ValueError(f"{self.name!r} needs numbers, to be added up or reported on")
        if self.at_most and self.equals:
            raise ValueError(f"{self.name!r} needs just one of at_most and equals")
        check_options(f"options of {self.name!r}", self.options)
        return self

    def range_of(self, given: Sequence[str]) -> Numbers:
        """The column's numbers, with a row's own low and high if it gives them. A single figure is both."""
        assert self.numbers
        if not given:
            return self.numbers
        amounts = [Amount.of(text) for text in given if len(measures(text)) == 1]
        figures = [float(a.number) for a in amounts if a and a.number > 0 and a.unit in ("", self.unit)]
        if not len(figures) == len(given) <= 2 or figures != sorted(figures):
            raise ValueError(
                f"{self.name!r} takes a figure above 0, or [low, high], "
                f"in the unit of {self.numbers.format!r} (found {list(given)})"
            )
        if problem := out_of_range("figure", figures[-1]):
            raise ValueError(f"{self.name!r} {problem}")
        return self.numbers.model_copy(update={"low": figures[0], "high": figures[-1]})


def least_total(lows: Iterable[float]) -> float:
    """The least limit that leaves room for a draft, whichever rows are drawn."""
    return sum(sorted(lows)[-LEAST_ROWS:])


def _check_sums_can_be_done(name: str, numbers: Numbers) -> None:
    amount = Amount.of(fill(numbers.format, {"n": "7"}))
    if not (amount and amount.unit and amount.number == 7):
        raise ValueError(
            f'{name!r} needs a format with a unit after the number, as in "{{n}} hours" or "{{n}} CHF", or '
            f"with one of $ € £ ¥ ₹ before it. Times, dates and scales such as k cannot be added up "
            f"(found {numbers.format!r})"
        )
    if not numbers.low:
        raise ValueError(f"{name!r} needs a low above 0, since a row that has nothing is dropped")
    if any(round(figure, 2) != figure for figure in (numbers.low, numbers.step)):
        raise ValueError(f"{name!r} needs a low and a step with at most two decimals; use a smaller unit")


class Row(StrictRecord):
    """A row can be just its key. Its phrases may have `{row}`, but no figure in a column's unit."""

    key: Text
    """The row's name. No key may contain another, across all of a project's worksheets."""
    refer: Text | None = None
    """Other words for it, by which it is recognised in what a memory system returns."""
    cells: dict[Text, Texts] = {}
    """By column: a figure or `[low, high]` for the draft, in place of the column's range, or some options."""
    after: Texts = ()
    """Earlier rows that it must follow."""
    not_with: Texts = ()
    """Values of a constraint, such as `vegan`, that rule it out."""
    why: Text | None = None
    """The reason that the assistant gives for it in the draft."""
    up: Texts = ()
    """Scripted: why the user gives it more. `down` is why they give it less."""
    down: Texts = ()
    more: Text | None = None
    """Scripted: advice on giving it more. `less` is advice on giving it less."""
    less: Text | None = None
    ask: Text | None = None
    """Scripted: a question about it, which `guide` answers."""
    guide: Text | None = None

    @model_validator(mode="before")
    @classmethod
    def _a_key_is_enough(cls, data: object) -> object:
        return {"key": data} if isinstance(data, str | int | float) else data

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if "|" in self.key or "\n" in self.key:
            raise ValueError(f"the key {self.key!r} must fit in one cell of a table: no | or line break")
        if found := scaffolding_in(self.key):
            raise ValueError(f"{found!r} in the key looks like a leaked prompt, so no draft could be kept")
        if self.key in self.after:
            raise ValueError(f"{self.key!r} cannot come after itself")
        if bool(self.ask) != bool(self.guide):
            raise ValueError(f"{self.key!r} needs ask and guide together")
        texts = (self.why, self.more, self.less, self.ask, self.guide, *self.up, *self.down)
        check_gaps(f"row {self.key!r}", filter(None, texts), may=_ROW_GAPS)
        return self


class Worksheet(StrictRecord):
    """A table that is drafted once the attributes that it names are settled."""

    name: Text
    """Worded to fit after "the"."""
    row: Text = "item"
    """What one row is called."""
    size: int = Field(default=5, ge=LEAST_ROWS, le=12)
    """How many rows are drafted, from 3 to 12. Others may be added later."""
    ordered: bool = False
    """If true, the order of the rows matters."""
    columns: tuple[Column, ...] = Field(min_length=1, max_length=4)
    """One to four."""
    starts: Text | None = None
    """The date attribute on which it starts.

    This needs `ordered`, and a first column in days, nights or weeks.
    """
    rows: tuple[Row, ...] = ()
    """At least three, here or in every variant, the essential ones first."""
    ask: Text | None = None
    """Scripted: the request for the draft, whose table stands between `intro` and `outro`."""
    intro: Text | None = None
    outro: Text | None = None
    occasions: Texts = ()
    """Scripted: why the user wants some of its figures."""
    pressures: Texts = ()
    """Scripted: why the user wants it reworked."""
    checks: Texts = ()
    """Scripted: advice after a change."""

    @property
    def needs(self) -> list[str]:
        """The attributes that must be settled before it can be drafted."""
        return [name for name in (*(column.limit for column in self.columns), self.starts) if name]

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        reports = [column.report.name for column in self.columns if column.report]
        check_distinct("columns, with their reports,", [*(column.name for column in self.columns), *reports])
        for first, second in combinations(self.columns, 2):
            if first.unit and first.unit == second.unit:
                raise ValueError(
                    f"the columns {first.name!r} and {second.name!r} have the same unit, and only its unit "
                    "tells which column a figure is in; make them rows, or make one the other's report"
                )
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
                    try:
                        columns[name].range_of(given)
                    except ValueError as error:
                        raise ValueError(f"{field}: cells of {row.key!r}: {error}") from None
                else:
                    check_known(f"{field}: {name} of {row.key!r}", given, columns[name].options)
            check_known(f"{field}: after of {row.key!r}", row.after, [other.key for other in rows])
            if later := [other.key for other in rows[place:] if other.key in row.after]:
                raise ValueError(f"{field}: list {later[0]!r} before {row.key!r}, which comes after it")
