"""What any turn must pass before it enters the transcript. Each beat adds checks of its own."""

import re
from collections.abc import Iterator, Sequence

from memtrial.blueprints.scenarios.placeholders import fill
from memtrial.generator.beats.direction import Direction, Fault
from memtrial.generator.keeping.points import Fact
from memtrial.generator.session.stage import Stage
from memtrial.generator.skills.calendar import ProposeTime
from memtrial.memory.scaffolding import scaffolding_in
from memtrial.memory.search import terms
from memtrial.memory.tokens import DATE, TIME, statements
from memtrial.memory.values import holds_any, measure_of, measures
from memtrial.records import Turn

_VAGUE_WORDS = frozenset(terms("date day time limit target"))


def user_faults(stage: Stage, turns: Sequence[Turn], direction: Direction, text: str) -> Iterator[Fault]:
    yield from _form_faults(stage, turns, text)
    if not turns and stage.project.id not in stage.history.mentions.projects_named(text, stage.project.id):
        yield Fault("project_identified", f'It must contain "{stage.project.handle}".')
    for value in direction.missing_from(text, stage):
        yield Fault("value_missing", f"It must contain {value}, in these words.")
    for fact in direction.facts if stage.style == "short" else ():
        if not _says_what_it_is(stage, fact, text):
            yield Fault("attribute_missing", f'It must say that "{fact.value}" is the {fact.attribute}.')
    if _speaks_to_the_persona(stage, direction, text):
        yield Fault("wrong_voice", "It must be written by this person, not to them or about them.")
    if _invented_amounts(stage, turns, direction, text):
        yield Fault("invented_value", "It must have no amount, date or time that the task does not give.")
    yield from direction.user_faults(stage, turns, text)


def assistant_faults(stage: Stage, turns: Sequence[Turn], direction: Direction, text: str) -> Iterator[Fault]:
    """A reference answer must pass the proofs as well."""
    yield from _form_faults(stage, turns, text)
    for claim in (fact.claim for fact in direction.offers if not fact.claim.is_in(text)):
        yield Fault("value_missing", f"It must contain {claim}, in these words.")
    yield from direction.reply_faults(stage, turns, text)


def _form_faults(stage: Stage, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
    if shown := scaffolding_in(text):
        yield Fault("scaffolding", f'It must not contain "{shown}".')
    if not text or any(text == turn.text for turn in turns):
        yield Fault("repeated_turn", "It must be a new message.")


def _says_what_it_is(stage: Stage, fact: Fact, text: str) -> bool:
    """Told to give a departure date, a weak model may give the same date as the day the trip ends."""
    planned, described = stage.attributes.get(fact.attribute), stage.scenario.attribute(fact.attribute)
    telling = set(terms(fact.attribute)) - _VAGUE_WORDS or set(terms(fact.attribute))
    if not planned or telling & set(terms(text)) or holds_any(text, planned.cues):
        return True
    gaps = {"value": fact.value, "title": stage.project.title, "handle": stage.project.handle}
    return any(
        fill(phrase, gaps) in text for phrase in ((*described.tell, *described.asides) if described else ())
    )


def _speaks_to_the_persona(stage: Stage, direction: Direction, text: str) -> bool:
    """A model that has swapped roles greets the user by name. The user would only introduce themselves."""
    name = stage.persona.name.split()[0]
    given = (stage.project.title, *_words(direction))
    if name not in text or any(name in source for source in given):
        return False
    return bool(
        re.search(rf"(?<!I'm )(?<!I’m )(?<!I am )(?<!is )(?<!'s )\b{re.escape(name)}\b(?! here)", text)
    )


def _invented_amounts(stage: Stage, turns: Sequence[Turn], direction: Direction, text: str) -> bool:
    """An amount that could be taken for an attribute's value would put that attribute in doubt.

    A small model is held to its task. In a full turn, the audit deals with figures that are said in passing.
    """
    found = measures(text if stage.style == "short" else "\n".join(_crucial(direction, text)))
    if not found:
        return False
    given = (stage.project.title, *_words(direction), *(turn.text for turn in turns))
    allowed = {measure for source in given for measure in measures(source)}
    if isinstance(direction, ProposeTime) and direction.claim.proposed:
        slot = direction.claim.proposed
        allowed |= measures(f"{slot.start:%Y-%m-%d} {slot.end:%H:%M}")
    planned = (measure_of(value) for attribute in stage.attributes.values() for value in attribute.values[:1])
    if stage.style == "full":
        planned = (measure_of(claim.value) for claim in direction.must_say)
    watched = {DATE, TIME, *(measure[0] for measure in planned if measure)}
    return any(unit in watched for unit, _ in found - allowed)


def _crucial(direction: Direction, text: str) -> list[str]:
    """The statements in which a second figure would leave it unclear which one is meant."""
    figures = [claim for claim in direction.must_say if measure_of(claim.value)]
    return [part for part in statements(text) if any(claim.is_in(part) for claim in figures)]


def _words(direction: Direction) -> list[str]:
    return [
        *(words for claim in direction.must_say for words in (claim.value, claim.row or "")),
        *direction.may_say,
    ]
