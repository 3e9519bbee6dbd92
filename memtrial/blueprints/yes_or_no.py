"""Leaves out of a blueprint whatever has a bare yes or no for a value.

Any "Yes, that fits" would count as evidence for such a value, and its labels would be wrong.
"""

from collections.abc import Collection, Iterable, Iterator

from memtrial.blueprints.builder import outline
from memtrial.blueprints.plan import Beat, Blueprint, PlannedSession, PlannedWorksheet, Project
from memtrial.blueprints.planning.personas import GivenPersona
from memtrial.blueprints.scenarios.attribute import has_yes_or_no
from memtrial.blueprints.scenarios.format import Scenario


def names_left_out(
    scenarios: Iterable[Scenario], given: Iterable[GivenPersona], blueprints: Collection[Blueprint]
) -> list[str]:
    """The attributes and columns that will be left out. Any `blueprints` are read instead of the rest."""
    values = _planned_values(blueprints) if blueprints else _written_values(scenarios, given)
    return list(dict.fromkeys(name for name, options in values if has_yes_or_no(options)))


def _planned_values(blueprints: Iterable[Blueprint]) -> Iterator[tuple[str, Collection[str]]]:
    for blueprint in blueprints:
        yield from ((each.name, each.known_values) for each in blueprint.persona.constraints)
        for project in blueprint.projects:
            yield from ((each.name, each.known_values) for each in project.attributes)
            yield from ((each.name, each.options) for sheet in project.worksheets for each in sheet.columns)


def _written_values(
    scenarios: Iterable[Scenario], given: Iterable[GivenPersona]
) -> Iterator[tuple[str, Collection[str]]]:
    for scenario in scenarios:
        for attribute in (*scenario.attributes, *scenario.constraints):
            yield attribute.name, scenario.options_of(attribute)
        yield from ((each.name, each.options) for sheet in scenario.worksheets for each in sheet.columns)
    for persona in given:
        yield from persona.constraints.items()


def without_yes_or_no(blueprint: Blueprint) -> Blueprint:
    if not names_left_out((), (), [blueprint]):
        return blueprint
    constraints = tuple(
        each for each in blueprint.persona.constraints if not has_yes_or_no(each.known_values)
    )
    shared = {each.name for each in blueprint.persona.constraints if each not in constraints}
    projects = {project.id: _project_without(project, shared) for project in blueprint.projects}
    return blueprint.model_copy(
        update={
            "persona": blueprint.persona.model_copy(update={"constraints": constraints}),
            "projects": tuple(project for project, _ in projects.values()),
            "queue": tuple(_session_without(each, *projects[each.project_id]) for each in blueprint.queue),
        }
    )


def _project_without(project: Project, shared: set[str]) -> tuple[Project, set[str]]:
    """The project without its yes-or-no parts and what depends on them, and the names of all that it lost."""
    lost = shared - {attribute.name for attribute in project.attributes}
    for attribute in project.attributes:
        if has_yes_or_no(attribute.known_values) or attribute.depends_on in lost:
            lost.add(attribute.name)
    sheets = [_sheet_without(sheet) for sheet in project.worksheets]
    lost |= {sheet.name for sheet in sheets if not sheet.columns or lost.intersection(sheet.needs)}

    def kept(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(name for name in names if name not in lost)

    milestones = []
    for milestone in project.milestones:
        steps = tuple(step.model_copy(update={"uses": kept(step.uses)}) for step in milestone.steps)
        milestones.append(milestone.model_copy(update={"settles": kept(milestone.settles), "steps": steps}))
    rest = {
        "attributes": tuple(attribute for attribute in project.attributes if attribute.name not in lost),
        "worksheets": tuple(sheet for sheet in sheets if sheet.name not in lost),
        "milestones": tuple(milestones),
    }
    return project.model_copy(update=rest), lost


def _sheet_without(sheet: PlannedWorksheet) -> PlannedWorksheet:
    columns = tuple(column for column in sheet.columns if not has_yes_or_no(column.options))
    rows = tuple(
        row.model_copy(update={"cells": {column.name: row.cells[column.name] for column in columns}})
        for row in sheet.rows
    )
    return sheet.model_copy(update={"columns": columns, "rows": rows})


def _session_without(planned: PlannedSession, project: Project, lost: set[str]) -> PlannedSession:
    """The session without the `lost` names, in its beats or in its summary, which the user agent reads."""
    beats = tuple(beat for beat in planned.beats if beat.about not in lost)
    summary, event = planned.summary, next(each for each in project.events if each.id == planned.event)
    if lost.intersection(event.about):
        about = tuple(name for name in event.about if name not in lost)
        rest = event.model_copy(update={"about": about})
        summary = outline(project, rest) if about else f"Talks over the {project.title}."
    return planned.model_copy(update={"beats": beats or (Beat(kind="talk"),), "summary": summary})
