"""Finds what would weaken a scenario that loads: dropped exchanges, missing query types, or odd wording."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from memtrial.blueprints.scenarios.attribute import Attribute
from memtrial.blueprints.scenarios.format import Scenario
from memtrial.blueprints.scenarios.library import people, read_scenario
from memtrial.blueprints.scenarios.placeholders import fill, without_gaps
from memtrial.judges.proofs.scaffolding import scaffolding_in
from memtrial.memory.tokens import tokens
from memtrial.memory.values import holds

ENOUGH_ATTRIBUTES = 4

_SENTENCE_BANKS = ("tell", "suggest", "asides", "advice")
_CLAUSE_BANKS = ("refer", "reasons", "reasons_up", "reasons_down")
_SENTENCE_ENDS = tuple(".?!:\"')”’。？！")
# A range with more amounts than this will rarely draw the one that a phrase happens to hold.
_MOST_AMOUNTS = 1000


class Weakness(NamedTuple):
    field: str
    problem: str


class _Bank(NamedTuple):
    field: str
    phrases: tuple[str, ...]
    of_sentences: bool = False


def check_scenario(path: str | Path) -> list[Weakness]:
    """What would weaken the scenario in a file. One that cannot be used at all raises `InputError`."""
    return find_weaknesses(read_scenario(Path(path)))


def find_weaknesses(scenario: Scenario) -> list[Weakness]:
    banks = list(_banks(scenario))
    found = (*_missing_parts(scenario), *_fragments(banks), *_echoes(scenario, banks), *_scaffolding(banks))
    return list(dict.fromkeys(found))


def _attributes(scenario: Scenario) -> Iterator[tuple[str, Attribute]]:
    yield from ((f"attributes[{place}]", found) for place, found in enumerate(scenario.attributes))
    for place, found in enumerate(scenario.constraints):
        is_shared = found in people().constraints
        yield (f"shared constraint {found.name!r}" if is_shared else f"constraints[{place}]"), found


def _banks(scenario: Scenario) -> Iterator[_Bank]:
    """All the text that can be spoken."""
    for place, variant in enumerate(scenario.variants):
        yield _Bank(f"variants[{place}]", (variant.title, variant.goal))
    for field, attribute in _attributes(scenario):
        yield _Bank(f"{field}.name", (attribute.name,))
        yield _Bank(f"{field}.options", tuple(scenario.options_of(attribute)))
        for name in (*_SENTENCE_BANKS, *_CLAUSE_BANKS):
            yield _Bank(f"{field}.{name}", getattr(attribute, name), name in _SENTENCE_BANKS)
    for place, milestone in enumerate(scenario.milestones):
        yield _Bank(f"milestones[{place}].steps", tuple(step.do for step in milestone.steps))
        for talk in milestone.talk:
            yield _Bank(f"milestones[{place}].talk", (talk.ask, talk.answer))
    for place, task in enumerate(scenario.tasks):
        yield _Bank(f"tasks[{place}].ask", task.ask, of_sentences=True)
        yield _Bank(f"tasks[{place}].answer", (task.answer,) if task.answer else ())
    yield _Bank("appointments", scenario.appointments)


def _missing_parts(scenario: Scenario) -> Iterator[Weakness]:
    if not any(milestone.steps for milestone in scenario.milestones):
        yield Weakness("milestones", "there are no steps, so there will be no proactive_alignment queries")
    if not scenario.tasks:
        yield Weakness("tasks", "there are none, so queries will ask for facts outright, like a quiz")
    if len(scenario.attributes) < ENOUGH_ATTRIBUTES:
        yield Weakness("attributes", f"with fewer than {ENOUGH_ATTRIBUTES}, some query types may never occur")
    if all(attribute.fixed for attribute in scenario.attributes):
        yield Weakness("attributes", "all are fixed, so the project's facts will never be revised")
    for field, attribute in _attributes(scenario):
        if len(scenario.options_of(attribute)) == 1 and not attribute.fixed:
            yield Weakness(
                field, f"{attribute.name!r} has one option, so it cannot change and can be guessed"
            )


def _fragments(banks: Iterable[_Bank]) -> Iterator[Weakness]:
    for bank in (bank for bank in banks if bank.of_sentences):
        for first, second in pairwise(bank.phrases):
            if not first.endswith(_SENTENCE_ENDS) and (
                second[0].islower() or second.endswith(_SENTENCE_ENDS)
            ):
                yield Weakness(
                    bank.field, f"{first!r} and {second!r} look like one sentence split at a comma; quote it"
                )


def _echoes(scenario: Scenario, banks: Iterable[_Bank]) -> Iterator[Weakness]:
    """A value said in passing looks like a change to its attribute, or gives a query's answer away."""
    by_token: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
    for bank in banks:
        for phrase in bank.phrases:
            for token in set(tokens(without_gaps(phrase))):
                by_token[token].append((bank.field, phrase))
    for home, value, role in _values(scenario):
        for field, phrase in by_token[tokens(value)[0]]:
            if field != home and holds(without_gaps(phrase), value):
                yield Weakness(field, f"{phrase!r} contains {value!r}, {role}; reword one of them")


def _values(scenario: Scenario) -> Iterator[tuple[str, str, str]]:
    """Each text that the proofs look for, after the field where it belongs and before what it is."""
    for place, variant in enumerate(scenario.variants):
        yield f"variants[{place}]", variant.handle, "a project's handle"
    for field, attribute in _attributes(scenario):
        for value in (*scenario.options_of(attribute), *_amounts(attribute)):
            yield f"{field}.options", value, f"a value of {attribute.name!r}"
    for place, milestone in enumerate(scenario.milestones):
        yield from ((f"milestones[{place}].steps", step.do, "a step") for step in milestone.steps)


def _amounts(attribute: Attribute) -> Iterator[str]:
    if (numbers := attribute.numbers) and numbers.steps <= _MOST_AMOUNTS:
        for steps in range(numbers.steps + 1):
            yield fill(numbers.format, {"n": f"{round(numbers.low + steps * numbers.step, 2):.15g}"})


def _scaffolding(banks: Iterable[_Bank]) -> Iterator[Weakness]:
    for bank in banks:
        for phrase in bank.phrases:
            if found := scaffolding_in(without_gaps(phrase)):
                yield Weakness(
                    bank.field,
                    f"{found!r} in {phrase!r} looks like a leaked prompt, so turns with it are dropped",
                )
