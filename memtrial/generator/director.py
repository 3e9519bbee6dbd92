"""Turns a session's beats into directions. Values are chosen here, from what memory holds by now."""

from collections.abc import Iterator, Mapping
from datetime import date

from memtrial.blueprints.plan import Beat, PlannedAttribute
from memtrial.blueprints.scenarios.attribute import NEXT_STEP
from memtrial.generator.appointments import direct_calendar_beat
from memtrial.generator.directions import (
    Accept,
    Aside,
    AskAdvice,
    AskSuggestion,
    Begin,
    Direction,
    Fact,
    Finish,
    NextStep,
    Reject,
    Revise,
    Talk,
    Tell,
)
from memtrial.generator.stage import Stage
from memtrial.memory.calendar import date_in
from memtrial.memory.tokens import DATE, NUMBER
from memtrial.memory.values import holds_any, measure_of, same_value


def direct(stage: Stage, reserved_days: set[date]) -> list[Direction]:
    """The directions for every beat but the query. A beat that memory leaves no room for has none."""
    directions: list[Direction] = []
    for beat in stage.planned.beats:
        if beat.kind in ("book", "move", "cancel"):
            directions.extend(direct_calendar_beat(stage, beat, reserved_days, directions))
        elif beat.kind != "query":
            told = {
                fact.attribute: fact.value for d in directions for fact in d.facts if fact.status == "stated"
            }
            directions.extend(_direct_beat(stage, beat, told))
    return directions or [Talk(stage.planned.summary)]


def revision(stage: Stage, name: str, told: Mapping[str, str]) -> Revise | None:
    """A change to a known attribute, with the changes that it forces on those that depend on it."""
    current = stage.known(name)
    value = _next_value(stage, stage.attributes[name], told)
    if not current or not value:
        return None
    changes = {name: value}
    for attribute in stage.project.attributes:
        known = stage.known(attribute.name)
        if known and attribute.depends_on in changes:
            allowed = _values(stage, attribute, {**told, **changes})
            if allowed and not holds_any(known.value, allowed):
                changes[attribute.name] = allowed[0]
    facts = tuple(Fact(attribute, new) for attribute, new in changes.items())
    return Revise(facts, _reason(stage, name, current.value, value))


def _direct_beat(stage: Stage, beat: Beat, told: Mapping[str, str]) -> Iterator[Direction]:
    about = beat.about or ""
    last_step = stage.known(NEXT_STEP)
    match beat.kind:
        case "begin":
            yield Begin(stage.project.goal)
        case "talk":
            yield Talk(
                stage.for_project(about)
                if _is_scenario_talk(stage, about)
                else about or stage.planned.summary
            )
        case "advice":
            yield AskAdvice(about)
        case "finish":
            yield Finish(last_step.value if last_step else None)
        case "step":
            step = next(step for step in stage.project.steps if step.do == about)
            needs = tuple(stage.refer_to(name) for name in step.uses if stage.known(name))
            yield NextStep(last_step.value if last_step else None, step.do, needs)
        case "aside":
            if decoy := _decoy(stage, stage.attributes[about]):
                yield Aside(Fact(about, decoy, "aside"))
        case _:
            yield from _settle(stage, beat, stage.attributes[about], told)


def _is_scenario_talk(stage: Stage, question: str) -> bool:
    return any(talk.ask == question for milestone in stage.scenario.milestones for talk in milestone.talk)


def _settle(
    stage: Stage, beat: Beat, attribute: PlannedAttribute, told: Mapping[str, str]
) -> Iterator[Direction]:
    """Memory decides between telling and revising, as a query or a missed extraction can outrun the plan."""
    name = attribute.name
    if stage.known(name):
        if revise := revision(stage, name, told):
            yield revise
    elif value := _next_value(stage, attribute, told):
        decoy = _decoy(stage, attribute)
        if beat.kind == "accept":
            yield from (AskSuggestion(name, value), Accept(name))
        elif beat.kind == "reject" and decoy:
            yield from (AskSuggestion(name, decoy), Reject(Fact(name, value)))
        else:
            yield Tell(Fact(name, value))


def _values(stage: Stage, attribute: PlannedAttribute, told: Mapping[str, str]) -> tuple[str, ...]:
    if not attribute.depends_on:
        return attribute.values
    parent = stage.known(attribute.depends_on)
    return attribute.values_for.get(told.get(attribute.depends_on) or (parent.value if parent else ""), ())


def _next_value(stage: Stage, attribute: PlannedAttribute, told: Mapping[str, str]) -> str | None:
    values = _values(stage, attribute, told)
    current = stage.known(attribute.name)
    if not current or not values:
        return next(iter(values), None)
    place = (len(stage.history.store.predecessors(current)) + 1) % len(values)
    return next((value for value in (*values[place:], *values) if not same_value(value, current.value)), None)


def _decoy(stage: Stage, attribute: PlannedAttribute) -> str | None:
    current = stage.known(attribute.name)
    return next(
        (decoy for decoy in attribute.decoys if not (current and same_value(decoy, current.value))), None
    )


def _reason(stage: Stage, name: str, old: str, new: str) -> str | None:
    described = stage.scenario.attribute(name)
    if not described:
        return None
    before, after = _size(stage, old), _size(stage, new)
    fitting = described.reasons
    if before is not None and after is not None:
        fitting += described.reasons_up if after > before else described.reasons_down
    return stage.for_project(stage.rng.choice(fitting)) if fitting else None


def _size(stage: Stage, value: str) -> float | None:
    measure = measure_of(value)
    if measure and measure[0] == DATE:
        day = date_in(value, stage.planned.time.date())
        return day.toordinal() if day else None
    return float(measure[1][1:]) if measure and measure[1][0] == NUMBER else None
