"""An attribute as a scenario describes it: the values it can take, and the words people use for it."""

from collections.abc import Sequence
from itertools import permutations
from typing import Self

from pydantic import Field, model_validator

from memtrial.blueprints.fields import Text, Texts, Written, check_known
from memtrial.blueprints.scenarios.placeholders import check_gaps, fill
from memtrial.ceilings import CEILINGS, excess
from memtrial.memory.tokens import tokens
from memtrial.memory.values import holds, measure_of, version_of

NEXT_STEP = "next step"
NOTHING_LEFT = "nothing left to do"
"""The next step of a project that is closed."""
GOAL = "goal"
OPTIONS_COMPARED = 3
PROJECT_GAPS = ("title", "handle")
RESERVED_NAMES = (NEXT_STEP, GOAL, "other", "value", *PROJECT_GAPS)


class Numbers(Written):
    low: float = Field(allow_inf_nan=False, ge=0)
    high: float = Field(allow_inf_nan=False, le=CEILINGS["figure"])
    step: float = Field(default=1, allow_inf_nan=False, ge=0.01)
    format: Text = "{n}"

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
        """As a token. Empty for a bare number."""
        measure = measure_of(fill(self.format, {"n": "7"}))
        return measure[0] if measure else ""


class FutureDate(Written):
    """A date after the project's last session, so that it is still ahead whenever it comes up."""

    earliest: int = Field(default=7, ge=1, le=CEILINGS["days ahead"])
    latest: int = Field(default=45, le=CEILINGS["days ahead"])
    away_days: int = Field(default=0, ge=0, le=CEILINGS["days ahead"])

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        if self.latest <= self.earliest:
            raise ValueError("latest must be after earliest")
        return self


class Comparison(Written):
    """How the assistant sets options side by side, each with a figure."""

    figure: Text
    numbers: Numbers
    lowest: Text = "lowest"
    notes: Texts = ()
    verdict: Text | None = None

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if not self.numbers.unit or self.numbers.steps < OPTIONS_COMPARED:
            raise ValueError(f"numbers needs a format with a unit, and at least {OPTIONS_COMPARED} steps")
        check_gaps("compare", filter(None, (*self.notes, self.verdict)), may=PROJECT_GAPS)
        return self


class Attribute(Written):
    name: Text
    numbers: Numbers | None = None
    date: FutureDate | None = None
    options: Texts = ()
    depends_on: Text | None = None
    options_for: dict[Text, Texts] = {}
    fixed: bool = False
    permanent: Texts = ()
    compare: Comparison | None = None
    cues: Texts = ()
    context: Texts = ()
    refer: Texts = ()
    tell: Texts = ()
    suggest: Texts = ()
    asides: Texts = ()
    advice: Texts = ()
    reasons: Texts = ()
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


def check_options(field: str, options: Sequence[str]) -> None:
    """The matcher must be able to find each option, and must not find one inside another."""
    check_names(field, options)
    for first, second in permutations(options, 2):
        if holds(first, second):
            raise ValueError(f"{field}: {first!r} contains {second!r}, so they cannot be told apart")


def check_names(field: str, names: Sequence[str]) -> None:
    """The matcher must be able to find each name. One may contain another, but not read the same."""
    if problem := excess("names in a list", len(names)):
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
