"""The blueprint: a persona, their projects and a dated queue of sessions.

It guides generation, but is not evidence for any label.
"""

import re
from datetime import datetime, time
from decimal import Decimal
from itertools import pairwise
from typing import Literal, NamedTuple, Self

from pydantic import Field, FiniteFloat, NaiveDatetime, model_validator

from memtrial.blueprints.fields import StrictRecord, Text, Texts, check_distinct, check_known
from memtrial.blueprints.scenarios.attribute import GOAL, check_options
from memtrial.blueprints.scenarios.worksheet import LEAST_ROWS
from memtrial.limits import MAXIMUMS
from memtrial.records import NEXT_STEP
from memtrial.text.amounts import Amount
from memtrial.text.values import holds

_ARTICLE = re.compile(r"^(?:the|an?|my) ")
BeatKind = Literal[
    "begin", "tell", "accept", "reject", "revise", "aside", "step", "talk", "advice", "finish",
    "book", "move", "cancel", "query", "compare", "draft", "edit", "report", "consult", "groundwork",
    "pause", "resume",
]  # fmt: skip
_ATTRIBUTE_BEATS = ("tell", "accept", "reject", "revise", "aside", "advice", "compare")
_WORKSHEET_BEATS = ("draft", "edit", "report", "consult")
GIVEN_UP = "given up"
EventKind = Literal["begin", "settle", "step", "rethink", "talk", "draft", "edit", "finish"]
Weekday = Literal["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]


class Range(NamedTuple):
    """The least and the most that a figure may be."""

    low: FiniteFloat
    high: FiniteFloat

    def clamp(self, amount: Amount) -> Amount:
        return amount.at(min(max(amount.number, Decimal(str(self.low))), Decimal(str(self.high))))

    def has(self, amount: Amount) -> bool:
        return self.clamp(amount) == amount

    def including(self, *figures: float | Decimal) -> "Range":
        return Range(float(min(*self, *figures)), float(max(*self, *figures)))


class PlannedAttribute(StrictRecord):
    """An attribute with its drawn values. Each telling or revision takes the next of `values`.

    `decoys` are never the user's own: they are for asides and rejected suggestions.
    """

    name: Text
    values: Texts = ()
    decoys: Texts = ()
    cues: Texts = ()
    depends_on: Text | None = None
    values_for: dict[Text, Texts] = {}
    range: Range | None = None

    @property
    def known_values(self) -> tuple[str, ...]:
        inherited = (value for values in self.values_for.values() for value in values)
        return (*self.values, *self.decoys, *inherited)

    @model_validator(mode="after")
    def _has_values(self) -> Self:
        if not (self.values_for if self.depends_on else self.values):
            raise ValueError(f"{self.name!r} needs values, or depends_on with values_for")
        return self


class Commitment(StrictRecord):
    title: Text
    weekday: Weekday
    start: time
    minutes: int = Field(default=60, gt=0, le=720)

    @model_validator(mode="after")
    def _ends_the_same_day(self) -> Self:
        if self.start.tzinfo:
            raise ValueError(f"the start of {self.title!r} must have no time zone")
        if self.start.hour * 60 + self.start.minute + self.minutes >= 24 * 60:
            raise ValueError(f"{self.title!r} must end before midnight")
        return self


class Persona(StrictRecord):
    name: Text
    age: int = Field(gt=0, lt=130)
    occupation: str = ""
    voice: Text
    background: str = ""
    constraints: tuple[PlannedAttribute, ...] = ()
    commitments: tuple[Commitment, ...] = ()


class PlannedColumn(StrictRecord):
    name: Text
    step: Text | None = None
    """The smallest amount that is moved, such as "$50". A column without one has `options`."""
    options: Texts = ()
    adds_up: bool = False
    limit: Text | None = None
    """The attribute that the total stays within, or meets if `exact`."""
    exact: bool = False
    report: Text | None = None
    range: Range | None = None

    @property
    def step_amount(self) -> Amount | None:
        """`step`, parsed."""
        return Amount.of(self.step) if self.step else None

    def takes(self, value: str) -> bool:
        if not self.step_amount:
            return value in self.options
        amount = Amount.of(value)
        return bool(
            amount and amount.unit == self.step_amount.unit and 0 < amount.number <= MAXIMUMS["figure"]
        )

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if not (self.takes(self.step) if self.step else self.options):
            raise ValueError(f'{self.name!r} needs options, or a step above 0 such as "2 hours"')
        return self


class PlannedRow(StrictRecord):
    key: Text
    cells: dict[Text, Text]
    refer: Text | None = None
    why: Text | None = None
    after: Texts = ()
    ranges: dict[Text, Range] = {}
    """The row's own ranges, by column, in place of the columns'."""

    def draft_range(self, column: PlannedColumn) -> Range | None:
        """The range of this cell in the draft.

        It includes the planned figure, which a user may have edited.
        """
        given = self.ranges.get(column.name, column.range)
        planned = Amount.of(self.cells[column.name])
        return given.including(planned.number) if given and planned else None

    def may_have(self, column: PlannedColumn, amount: Amount) -> bool:
        """Whether an edit may give the cell this amount, which must be in its own range or its column's."""
        drafted = self.draft_range(column)
        return not drafted or drafted.including(*column.range or ()).has(amount)

    @property
    def name(self) -> str:
        """The key as a table shows it, and as memory has it."""
        return _ARTICLE.sub("", self.key)


class PlannedWorksheet(StrictRecord):
    """The first `size` rows are drafted, scaled to keep the rules. The others may be added later."""

    name: Text
    row: Text = "item"
    size: int = Field(ge=LEAST_ROWS, le=MAXIMUMS["names in a list"])
    ordered: bool = False
    starts: Text | None = None
    columns: tuple[PlannedColumn, ...] = Field(min_length=1)
    rows: tuple[PlannedRow, ...] = Field(min_length=LEAST_ROWS)

    @property
    def needs(self) -> list[str]:
        """The attributes that must be settled before the worksheet can be drafted."""
        return [name for name in (*(column.limit for column in self.columns), self.starts) if name]

    def row_called(self, name: str) -> PlannedRow:
        return next(row for row in self.rows if row.name == name)

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        check_distinct(f"columns of {self.name!r}", [column.name for column in self.columns])
        for place, row in enumerate(self.rows):
            check_known(f"after of {row.key!r}", row.after, [other.key for other in self.rows[:place]])
            for column in self.columns:
                if not column.takes(row.cells.get(column.name, "")):
                    example = column.step or column.options[0]
                    raise ValueError(f"{row.key!r} needs a {column.name!r} such as {example!r}")
        return self


class PlannedStep(StrictRecord):
    do: Text
    uses: Texts = ()


class PlannedMilestone(StrictRecord):
    title: Text
    settles: Texts = ()
    steps: tuple[PlannedStep, ...] = ()


class Event(StrictRecord):
    """Something that happens in a project, and takes one session. It comes after the events in `after`."""

    id: Text
    milestone: int = Field(ge=0)
    kind: EventKind
    about: Texts = ()
    after: Texts = ()


class Project(StrictRecord):
    id: Text
    scenario: Text
    variant: Text | None = None
    """The title that the scenario gives it, which a model rewrites."""
    title: Text
    handle: Text
    nouns: Texts = ()
    goal: Text
    attributes: tuple[PlannedAttribute, ...]
    milestones: tuple[PlannedMilestone, ...]
    events: tuple[Event, ...]
    appointments: Texts = ()
    worksheets: tuple[PlannedWorksheet, ...] = ()

    def worksheet(self, name: str | None) -> PlannedWorksheet | None:
        return next((sheet for sheet in self.worksheets if sheet.name == name), None)

    @property
    def gaps(self) -> dict[str, str]:
        """The values of the gaps that any phrase about the project may have."""
        return {"title": self.title, "handle": self.handle}

    @property
    def steps(self) -> list[PlannedStep]:
        return [step for milestone in self.milestones for step in milestone.steps]

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if not holds(self.title, self.handle):
            raise ValueError(f"the title {self.title!r} must contain the handle {self.handle!r}")
        names = [attribute.name for attribute in self.attributes]
        check_distinct("attributes", [*names, GOAL, NEXT_STEP])
        check_distinct("worksheets", [sheet.name for sheet in self.worksheets])
        check_options("the keys of rows", [row.key for sheet in self.worksheets for row in sheet.rows])
        for sheet in self.worksheets:
            check_known(f"the worksheet {sheet.name!r}", sheet.needs, names)
        for place, attribute in enumerate(self.attributes):
            if attribute.depends_on:
                check_known(f"depends_on of {attribute.name!r}", [attribute.depends_on], names)
                if attribute.depends_on not in names[:place]:
                    raise ValueError(f"{attribute.name!r} must come after {attribute.depends_on!r}")
        return self


class Beat(StrictRecord):
    """The purpose of one exchange. `about` is an attribute, worksheet, step, commitment or question."""

    kind: BeatKind
    about: Text | None = None


class PlannedSession(StrictRecord):
    id: Text
    project_id: Text
    time: NaiveDatetime = Field(lt=datetime(MAXIMUMS["year"] + 1, 1, 1))
    event: Text
    summary: Text
    beats: tuple[Beat, ...] = Field(min_length=1)


class Blueprint(StrictRecord):
    persona_id: str = Field(pattern=r"^[A-Za-z0-9_-]+$")
    persona: Persona
    projects: tuple[Project, ...] = Field(min_length=1)
    queue: tuple[PlannedSession, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _queue_can_be_played(self) -> Self:
        check_distinct("projects", [project.id for project in self.projects])
        check_distinct("queue", [planned.id for planned in self.queue])
        for earlier, later in pairwise(self.queue):
            if later.time <= earlier.time:
                raise ValueError(f"session {later.id} must be dated after session {earlier.id}")
        projects = {project.id: project for project in self.projects}
        events = {project.id: {event.id: event for event in project.events} for project in self.projects}
        happened: set[tuple[str, str]] = set()
        for planned in self.queue:
            check_known(f"project_id of session {planned.id}", [planned.project_id], projects)
            check_known(f"event of session {planned.id}", [planned.event], events[planned.project_id])
            for cause in events[planned.project_id][planned.event].after:
                if (planned.project_id, cause) not in happened:
                    raise ValueError(f"session {planned.id} comes before its cause, the event {cause!r}")
            happened.add((planned.project_id, planned.event))
            self._check_beats(planned, projects[planned.project_id])
        return self

    def cut_after(self, sessions: int) -> Self:
        """The blueprint with only its first `sessions`, and the projects that begin in them."""
        begun = {planned.project_id for planned in self.queue[:sessions]}
        projects = tuple(project for project in self.projects if project.id in begun)
        return self.model_copy(update={"queue": self.queue[:sessions], "projects": projects})

    def _check_beats(self, planned: PlannedSession, project: Project) -> None:
        where = f"a beat of session {planned.id}"
        attributes = [attribute.name for attribute in (*project.attributes, *self.persona.constraints)]
        for beat in planned.beats:
            if beat.kind in _ATTRIBUTE_BEATS:
                check_known(where, [beat.about or ""], attributes)
            elif beat.kind in _WORKSHEET_BEATS:
                check_known(where, [beat.about or ""], [sheet.name for sheet in project.worksheets])
            elif beat.kind == "step":
                check_known(where, [beat.about or ""], [step.do for step in project.steps])
            elif beat.kind == "book" and beat.about:
                check_known(where, [beat.about], [weekly.title for weekly in self.persona.commitments])
        if sum(beat.kind == "query" for beat in planned.beats) > 1:
            raise ValueError(f"session {planned.id} has more than one query beat")
