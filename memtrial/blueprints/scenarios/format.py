"""A scenario: one kind of project, as its YAML file describes it."""

import re
from itertools import chain, product
from typing import Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from memtrial.blueprints.fields import StrictRecord, Text, Texts, check_distinct, check_gaps, check_known
from memtrial.blueprints.scenarios.attribute import (
    PROJECT_GAPS,
    Attribute,
    check_names,
    check_options,
    overlaps_any,
)
from memtrial.blueprints.scenarios.worksheet import Row, Worksheet
from memtrial.memory.scaffolding import scaffolding_in
from memtrial.text.amounts import Amount
from memtrial.text.values import holds

# A validation context that skips the checks of a scenario's parts against each other.
ALREADY_CHECKED = object()


class Variant(StrictRecord):
    """One project of this kind."""

    title: Text
    """Worded to fit after "my" and "the"."""
    handle: Text
    """The words of the title that tell it from all others. By default, all of them."""
    goal: Text
    """Worded to fit after "I want to". Make it measurable."""
    options: dict[Text, Texts] = {}
    """Options for this variant only, by attribute name."""
    rows: dict[Text, tuple[Row, ...]] = {}
    """Rows for this variant only, by worksheet name."""

    @model_validator(mode="before")
    @classmethod
    def _title_is_the_usual_handle(cls, data: object) -> object:
        if isinstance(data, dict) and data.get("handle") is None:
            return data | {"handle": data.get("title")}
        return data

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if found := scaffolding_in(self.title):
            raise ValueError(
                f"{found!r} in the title looks like a leaked prompt, so no session could be kept"
            )
        if not holds(self.title, self.handle):
            raise ValueError(f"the title {self.title!r} must contain the handle {self.handle!r}")
        for attribute, options in self.options.items():
            check_options(f"options of {attribute!r}", options)
        return self


class Step(StrictRecord):
    """Something to do next. Proactive queries need steps."""

    do: Text
    """Worded to fit after "Next I need to"."""
    uses: Texts = ()
    """The facts that it needs."""
    say: Texts = ()
    """Scripted: the user says that they will do `{value}` next."""
    done: Text | None = None
    """Scripted: the user says how it went."""
    how: Text | None = None
    """Scripted: the assistant's advice on doing it."""
    start: Text | None = None
    """Scripted: the assistant's advice when it brings the step up itself."""

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        check_gaps("say", self.say, needs=["value"], may=PROJECT_GAPS)
        check_gaps("steps", filter(None, (self.done, self.how, self.start)), may=PROJECT_GAPS)
        return self


class Talk(StrictRecord):
    """An exchange about the work that settles nothing."""

    ask: Text
    answer: Text
    context: Text | None = None

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        check_gaps("talk", filter(None, (self.ask, self.answer, self.context)), may=PROJECT_GAPS)
        return self


class Milestone(StrictRecord):
    title: Text
    settles: Texts = ()
    """The attributes decided here. Each is settled once, after any that it depends on."""
    steps: tuple[Step, ...] = ()
    talk: tuple[Talk, ...] = ()


class Task(StrictRecord):
    """A request that needs remembered facts."""

    ask: Texts = Field(min_length=1)
    """Wordings of the request. Each should call for just the facts in `uses`."""
    uses: Texts = Field(min_length=1)
    """The gold: attributes, constraints, or any of the shared constraints."""
    after_change_to: Text | None = None
    """A fact that the user revises just before asking. It must not be fixed, or have dependants."""
    answer: Text | None = None
    """Scripted: the reply, with a gap such as `{budget}` for each fact."""
    context: Texts = ()
    """Scripted: what the user says first."""

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        changed = [self.after_change_to] if self.after_change_to else []
        check_distinct("uses, with after_change_to,", [*self.uses, *changed])
        check_gaps("ask", (*self.ask, *self.context), may=PROJECT_GAPS)
        if self.answer:
            check_gaps("answer", [self.answer], needs=[*self.uses, *changed], may=PROJECT_GAPS)
        return self


class ScenarioPeople(StrictRecord):
    """Who has such projects. A bare list is taken as `occupations`."""

    occupations: Texts = Field(min_length=1)
    backgrounds: Texts = ()
    """One sentence each, to suit any of the occupations."""
    commitments: Texts = ()
    """Titles of weekly appointments, worded to fit after "my". A persona gets up to three."""

    @model_validator(mode="before")
    @classmethod
    def _take_bare_occupations(cls, data: object) -> object:
        return {"occupations": data} if isinstance(data, str | list) else data


class Scenario(StrictRecord):
    """One kind of project. Fields marked "Scripted" hold phrases that only `--model scripted` uses."""

    name: Text
    """Lower-case letters, digits and hyphens."""
    brief: Text
    """One sentence on this kind of project, for the planner."""
    people: ScenarioPeople | None = None
    """Personas are drawn from it, except for what `--personas-file` gives."""
    nouns: Texts = ()
    """General words for such a project, such as "trip"."""
    variants: tuple[Variant, ...] = Field(min_length=1)
    """The projects of this kind. When all are used they repeat, as "second Lisbon trip"."""
    attributes: tuple[Attribute, ...] = Field(min_length=2)
    """The project's facts. Four or more give every query type."""
    constraints: tuple[Attribute, ...] = ()
    """Facts about the person, written like attributes. They outlast the project."""
    milestones: tuple[Milestone, ...] = Field(min_length=1)
    """The project's stages, in order."""
    tasks: tuple[Task, ...] = ()
    """Without any, queries ask for facts outright."""
    appointments: Texts = ()
    """Titles of appointments, worded to fit after "my"."""
    worksheets: tuple[Worksheet, ...] = ()
    kickoff: Text | None = None
    """Scripted: the reply when a project begins."""
    wrap_up: Text | None = None
    """Scripted: the reply when it is finished."""
    preparation: dict[Text, Text] = {}
    """Scripted: the assistant's advice before an appointment, by its title."""
    aliases: dict[Text, Texts] = {}
    """Other names for each option, as in `{PostgreSQL: Postgres}`."""

    def worksheet(self, name: str) -> Worksheet | None:
        return next((found for found in self.worksheets if found.name == name), None)

    def attribute(self, name: str) -> Attribute | None:
        return next((found for found in (*self.attributes, *self.constraints) if found.name == name), None)

    def rows_of(self, sheet: Worksheet) -> list[Row]:
        """Every row that the worksheet can have, in any variant."""
        return [*sheet.rows, *(row for variant in self.variants for row in variant.rows.get(sheet.name, ()))]

    def options_of(self, attribute: Attribute) -> list[str]:
        """Every option that the attribute can take, in any variant and whatever it depends on."""
        by_variant = [variant.options.get(attribute.name, ()) for variant in self.variants]
        return list(dict.fromkeys(chain(attribute.options, *attribute.options_for.values(), *by_variant)))

    def constrains(self, option: str) -> bool:
        return any(option in constraint.options for constraint in self.constraints)

    @property
    def used_names(self) -> list[str]:
        """The attributes and constraints that tasks and steps lean on, in order of first use."""
        steps = [name for milestone in self.milestones for step in milestone.steps for name in step.uses]
        tasks = [name for task in self.tasks for name in (*task.uses, task.after_change_to) if name]
        return list(dict.fromkeys([*steps, *tasks]))

    @field_validator("name")
    @classmethod
    def _can_be_part_of_an_id(cls, name: str) -> str:
        if not re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", name):
            raise ValueError(f"use only a to z, digits and hyphens, as in 'kitchen-refit' (found {name!r})")
        return name

    @model_validator(mode="after")
    def _names_agree(self, info: ValidationInfo) -> Self:
        if info.context is ALREADY_CHECKED:
            return self
        own = [attribute.name for attribute in self.attributes]
        check_names("field attributes", [found.name for found in (*self.attributes, *self.constraints)])
        check_names("field variants", [variant.handle for variant in self.variants])
        check_options("field milestones", [step.do for each in self.milestones for step in each.steps])
        check_options("field appointments", self.appointments)
        if self.people:
            titles = (*self.people.commitments, *self.appointments)
            check_options("field people.commitments, with the appointments,", titles)
        for place, variant in enumerate(self.variants):
            check_known(f"field variants[{place}].options", variant.options, own)
        for place, constraint in enumerate(self.constraints):
            if not (constraint.numbers or constraint.options):
                raise ValueError(f"field constraints[{place}]: {constraint.name!r} needs numbers or options")
        self._check_order(own)
        for place, attribute in enumerate(self.attributes):
            if problem := self._problem_with_values(attribute):
                raise ValueError(f"field attributes[{place}]: {attribute.name!r} {problem}")
        self._check_changes()
        self._check_aliases()
        self._check_worksheets(own)
        check_known("field preparation", self.preparation, self.appointments)
        texts = filter(None, (self.kickoff, self.wrap_up, *self.preparation.values()))
        check_gaps("field kickoff, wrap_up or preparation", texts, may=PROJECT_GAPS)
        return self

    def _check_aliases(self) -> None:
        groups = [self.options_of(attribute) for attribute in (*self.attributes, *self.constraints)]
        groups += [list(column.options) for sheet in self.worksheets for column in sheet.columns]
        check_known("field aliases", self.aliases, dict.fromkeys(chain(*groups)))
        for option, aliases in self.aliases.items():
            check_names(f"field aliases: those of {option!r}", aliases)
            others = [other for group in groups if option in group for other in group if other != option]
            for alias, other in product(aliases, others):
                if overlaps_any(alias, (other, *self.aliases.get(other, ()))):
                    raise ValueError(
                        f"field aliases: {alias!r}, for {option!r}, cannot be told from {other!r}"
                    )

    def _check_worksheets(self, own: list[str]) -> None:
        names = [sheet.name for sheet in self.worksheets]
        check_names("field worksheets, with the attributes,", [*names, *own])
        for place, variant in enumerate(self.variants):
            check_known(f"field variants[{place}].rows", variant.rows, names)
            keys = []
            for at, sheet in enumerate(self.worksheets):
                home = f"variants[{place}]" if sheet.name in variant.rows else f"worksheets[{at}]"
                rows = variant.rows.get(sheet.name, sheet.rows)
                sheet.check_rows(f"field {home}.rows", rows)
                keys += [row.key for row in rows]
            check_options("field worksheets: the keys of rows", keys)
        limits = [column.limit for sheet in self.worksheets for column in sheet.columns if column.limit]
        check_distinct("field worksheets: at_most, with equals,", limits)
        for at, sheet in enumerate(self.worksheets):
            check_known(f"field worksheets[{at}].starts", filter(None, [sheet.starts]), own)
            start = self.attribute(sheet.starts or "")
            if start and not start.date:
                raise ValueError(f"field worksheets[{at}].starts: {start.name!r} is not a date")
            for place, column in enumerate(sheet.columns):
                field = f"field worksheets[{at}].columns[{place}].{'equals' if column.equals else 'at_most'}"
                if column.limit and column.limit not in own and Amount.of(column.limit):
                    raise ValueError(f"{field} takes the name of an attribute that holds the figure")
                check_known(field, filter(None, [column.limit]), own)
                limit = self.attribute(column.limit or "")
                if limit and not (limit.numbers and limit.numbers.unit == column.unit):
                    raise ValueError(
                        f"{field}: {column.name!r} and {limit.name!r} need numbers in the same unit"
                    )

    def _check_order(self, own: list[str]) -> None:
        settled: list[str] = []
        for place, milestone in enumerate(self.milestones):
            check_known(f"field milestones[{place}].settles", milestone.settles, own)
            settled.extend(milestone.settles)
            check_distinct(f"field milestones[{place}].settles, with the earlier ones,", settled)
            for step in milestone.steps:
                if early := [name for name in step.uses if name in own and name not in settled]:
                    raise ValueError(
                        f"field milestones[{place}].steps: {step.do!r} uses {early[0]!r} "
                        "before a milestone settles it"
                    )
        for place, attribute in enumerate(self.attributes):
            name, parent = attribute.name, attribute.depends_on
            if name not in settled:
                raise ValueError(f"field milestones: none has the attribute {name!r} in its settles")
            if parent:
                check_known(f"field attributes[{place}].depends_on", [parent], own)
                if parent not in settled[: settled.index(name)]:
                    raise ValueError(
                        f"field milestones: settle {parent!r} before {name!r}, which depends on it"
                    )

    def _problem_with_values(self, attribute: Attribute) -> str | None:
        if parent := self.attribute(attribute.depends_on or ""):
            if parent.numbers or parent.date:
                return f"depends on {parent.name!r}, which must have options"
            if any(attribute.name in variant.options for variant in self.variants):
                return "takes its values from options_for, so a variant cannot give it options"
            missing = [option for option in self.options_of(parent) if not attribute.options_for.get(option)]
            return f"has nothing in options_for for {missing[0]!r}" if missing else None
        if attribute.numbers or attribute.date or attribute.options:
            return None
        bare = [variant.title for variant in self.variants if not variant.options.get(attribute.name)]
        return f"needs numbers, date or options, here or in the variant {bare[0]!r}" if bare else None

    def _check_changes(self) -> None:
        parents = {attribute.depends_on for attribute in self.attributes}
        for place, task in enumerate(self.tasks):
            changed = self.attribute(task.after_change_to or "")
            if changed and (changed.fixed or changed.name in parents):
                raise ValueError(
                    f"field tasks[{place}].after_change_to: {changed.name!r} is fixed or has dependants"
                )
