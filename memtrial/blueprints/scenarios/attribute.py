"""An attribute as a scenario describes it: the values it can take, and the words people use for it."""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import permutations
from typing import Self

from pydantic import Field, field_validator, model_validator

from memtrial.blueprints.fields import StrictRecord, Text, Texts, check_gaps, check_known, fill
from memtrial.limits import MAXIMUMS, out_of_range
from memtrial.records import NEXT_STEP
from memtrial.text.amounts import Amount
from memtrial.text.tokens import tokens
from memtrial.text.values import holds, measure_of, version_of

NOTHING_LEFT = "nothing left to do"
"""The next step of a project that is closed."""
GOAL = "goal"
OPTIONS_COMPARED = 3
PROJECT_GAPS = ("title", "handle")
RESERVED_NAMES = (NEXT_STEP, GOAL, "other", "value", *PROJECT_GAPS)


class Numbers(StrictRecord):
    """A range. `format` is text such as `${n}` or `{n} hours`."""

    low: float = Field(allow_inf_nan=False, ge=0)
    high: float = Field(allow_inf_nan=False, le=MAXIMUMS["figure"])
    step: float = Field(default=1, allow_inf_nan=False, ge=0.01)
    format: Text = "{n}"

    @field_validator("low", "high", "step", mode="before")
    @classmethod
    def _with_thousands(cls, figure: object) -> object:
        is_grouped = isinstance(figure, str) and re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?", figure)
        return str(figure).replace(",", "") if is_grouped else figure

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        check_gaps("format", [self.format], needs=["n"])
        if self.steps < 1:
            raise ValueError("high must be at least one step above low")
        return self

    @property
    def steps(self) -> int:
        return int((self.high - self.low) / self.step + 1e-9)

    @property
    def unit(self) -> str:
        """The unit as a token, or "" for a bare number."""
        measure = measure_of(fill(self.format, {"n": "7"}))
        return measure[0] if measure else ""


def figure(numbers: Numbers, number: float) -> str:
    """The number in the range's format, such as "$1,200" or "1 hour"."""
    written = fill(numbers.format, {"n": f"{number:,.2f}".rstrip("0").rstrip(".")})
    return (
        str(Amount.of(written) or written) if number == 1 and numbers.format.startswith("{n} ") else written
    )


class FutureDate(StrictRecord):
    """A date, as a range of days after the project's last session, so that it is always in the future."""

    earliest: int = Field(default=7, ge=1, le=MAXIMUMS["days ahead"])
    latest: int = Field(default=45, le=MAXIMUMS["days ahead"])
    away_days: int = Field(default=0, ge=0, le=MAXIMUMS["days ahead"])
    """How many days the persona is away from that date. Nothing is booked on them."""

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        if self.latest <= self.earliest:
            raise ValueError("latest must be after earliest")
        return self


class Comparison(StrictRecord):
    """The assistant sets three options side by side, each with a `figure` such as "day rate".

    A project's first two facts are never compared: the user just states them.
    """

    figure: Text
    numbers: Numbers
    lowest: Text = "lowest"
    """The word for the option with the lowest figure, such as "cheapest"."""
    notes: Texts = ()
    """Scripted: remarks on any option."""
    verdict: Text | None = None

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if not self.numbers.unit or self.numbers.steps < OPTIONS_COMPARED:
            raise ValueError(f"numbers needs a format with a unit, and at least {OPTIONS_COMPARED} steps")
        check_gaps("compare", filter(None, (*self.notes, self.verdict)), may=PROJECT_GAPS)
        return self


class Attribute(StrictRecord):
    """A fact, with one source of values.

    Attributes are drawn independently, so any combination of their values should be plausible.
    """

    name: Text
    """Worded to fit after "my"."""
    numbers: Numbers | None = None
    date: FutureDate | None = None
    options: Texts = ()
    """The possible values, given here or in every variant. Of three or more, one is kept for asides."""
    depends_on: Text | None = None
    """Another attribute. When that one is revised, so is this one."""
    options_for: dict[Text, Texts] = {}
    """This attribute's options for each option of `depends_on`."""
    fixed: bool = False
    """If true, it is never revised."""
    permanent: Texts = ()
    """Options that no revision changes to or from, such as a religious diet."""
    compare: Comparison | None = None
    cues: Texts = ()
    """Words that mark a sentence as being about it, so that the proofs notice a change."""
    context: Texts = ()
    """Scripted: what else the user says, true of any value."""
    refer: Texts = ()
    """Descriptions of it that avoid its name, worded to fit after "Remind me of"."""
    tell: Texts = ()
    """Scripted: the user states `{value}`."""
    suggest: Texts = ()
    """Scripted: the assistant proposes `{value}`."""
    asides: Texts = ()
    """Scripted: `{value}` is someone else's, or a what-if."""
    advice: Texts = ()
    """Scripted: the assistant's remark, true of any value."""
    reasons: Texts = ()
    """Why it changed, to fit after "because". `reasons_up` and `reasons_down` are for a rise and a fall."""
    reasons_up: Texts = ()
    reasons_down: Texts = ()

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if self.name.lower() in RESERVED_NAMES:
            raise ValueError(f"the name {self.name!r} is reserved")
        if sum(map(bool, (self.numbers, self.date, self.options, self.options_for))) > 1:
            raise ValueError(f"{self.name!r} needs just one of numbers, date, options and options_for")
        if bool(self.depends_on) != bool(self.options_for):
            raise ValueError(f"{self.name!r} needs depends_on and options_for together")
        for options in (self.options, *self.options_for.values()):
            check_options(f"options of {self.name!r}", options)
        check_known(f"permanent of {self.name!r}", self.permanent, self.options)
        if self.compare and (self.numbers or self.date or self.depends_on):
            raise ValueError(f"{self.name!r} needs options of its own, to be compared")
        for field in ("tell", "suggest", "asides"):
            check_gaps(field, getattr(self, field), needs=["value"], may=PROJECT_GAPS)
        for field in ("context", "refer", "advice", "reasons", "reasons_up", "reasons_down"):
            check_gaps(field, getattr(self, field), may=PROJECT_GAPS)
        return self


def is_yes_or_no(value: str) -> bool:
    return value.strip(" .!").casefold() in ("yes", "no", "true", "false")


def has_yes_or_no(values: Collection[str]) -> bool:
    folded = {value.casefold() for value in values}
    return folded >= {"y", "n"} or folded >= {"on", "off"} or any(map(is_yes_or_no, values))


def yes_or_no_advice(name: str) -> str:
    return (
        f"{name!r} is left out wherever it has a bare yes or no for a value, which any reply may contain. "
        "Use descriptive values, as in a pet policy with the options [pets welcome, pets banned]"
    )


def overlaps_any(text: str, others: Iterable[str]) -> bool:
    """Whether the text contains one of the others, or one contains it, so that the matcher could mix them."""
    return any(holds(text, other) or holds(other, text) for other in others)


def check_options(field: str, options: Sequence[str]) -> None:
    """Raise ValueError unless the matcher can find each option, and finds none inside another."""
    check_names(field, options)
    for first, second in permutations(options, 2):
        if holds(first, second):
            raise ValueError(f"{field}: {first!r} contains {second!r}, so they cannot be told apart")


def check_names(field: str, names: Sequence[str]) -> None:
    """Raise ValueError unless the matcher can find each name, and no two read the same."""
    if problem := out_of_range("names in a list", len(names)):
        raise ValueError(f"{field}: their number {problem}")
    read: dict[tuple[str | None, ...], str] = {}
    for name in names:
        if not tokens(name):
            raise ValueError(f"{field}: {name!r} has no word or number to match")
        reading = (*tokens(name), version_of(name))
        if (same := read.get(reading)) is not None:
            cause = "is there twice" if same == name else f"and {same!r} cannot be told apart"
            raise ValueError(f"{field}: {name!r} {cause}")
        read[reading] = name
