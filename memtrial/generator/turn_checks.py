"""What a turn must pass before it enters the transcript. A fault's reason is fed to the next try."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from memtrial.blueprints.scenarios.placeholders import fill
from memtrial.generator.directions import (
    Accept,
    Aside,
    AskCalendar,
    AskSuggestion,
    AskTask,
    AskUnsaid,
    Direction,
    Fact,
    ProposeTime,
    QueryDirection,
    React,
)
from memtrial.generator.stage import Stage
from memtrial.judges.proofs import phrasing
from memtrial.judges.proofs.scaffolding import scaffolding_in
from memtrial.memory.search import terms
from memtrial.memory.tokens import DATE, TIME, sentences
from memtrial.memory.values import holds, holds_any, measure_of, measures
from memtrial.memory.wording import names_day
from memtrial.records import Memory, Turn

_Query = TypeVar("_Query", bound=QueryDirection)
_VAGUE_WORDS = frozenset(terms("date day time limit target"))
_SMALL_WORDS = frozenset(terms("me my you your can how what when where who which do so have ve ll"))
_LEAST_SHARED = 0.4
_RANGE = re.compile(r"\d ?(?:-|–|to) ?\W?\d")


class Fault(NamedTuple):
    check: str
    reason: str


def user_faults(stage: Stage, turns: Sequence[Turn], direction: Direction, text: str) -> Iterator[Fault]:
    yield from _form_faults(stage, turns, text)
    if not turns and stage.project.id not in stage.history.mentions.projects_named(text):
        yield Fault("project_identified", f'It must contain "{stage.project.handle}".')
    for value in _missing(stage, direction, text):
        yield Fault("value_missing", f'It must contain "{value}", in these words.')
    for fact in direction.facts:
        if not _says_what_it_is(stage, fact, text):
            yield Fault("attribute_missing", f'It must say that "{fact.value}" is the {fact.attribute}.')
    if _speaks_to_the_persona(stage, direction, text):
        yield Fault("wrong_voice", "It must be written by this person, not to them or about them.")
    if _invented_amounts(stage, turns, direction, text):
        yield Fault("invented_value", "It must have no amount, date or time that the task does not give.")
    if isinstance(direction, Accept) and stage.wording.english and not phrasing.accepts(text):
        yield Fault("unclear_verdict", "It must clearly say yes to the suggestion.")
    if isinstance(direction, Aside) and _claims_as_own(direction.fact, text):
        yield Fault("unclear_aside", "It must give that value as the friend's, and not as their own.")
    if isinstance(direction, React) and phrasing.clearly_asks(text):
        yield Fault("query_type", "It must not ask anything.")
    if isinstance(direction, AskCalendar) and not phrasing.is_question(text):
        yield Fault("query_type", "It must be a question.")
    if (
        isinstance(direction, AskTask | AskUnsaid)
        and stage.wording.english
        and not _asks_for(direction, text)
    ):
        yield Fault("query_type", "It must ask for all that the task lists.")
    if isinstance(direction, QueryDirection) and direction.gold:
        left = without_given_gold(direction, [*turns, Turn(role="user", text=text)]).gold
        if not left or any(point not in left for point in direction.essential):
            yield Fault("gold_given_away", "It must not guess at the answer.")


def assistant_faults(stage: Stage, turns: Sequence[Turn], direction: Direction, text: str) -> Iterator[Fault]:
    """A reference answer must pass the proofs as well."""
    yield from _form_faults(stage, turns, text)
    if isinstance(direction, AskTask):
        for fact in direction.facts:
            if not holds(text, fact.value):
                yield Fault("reference", f'It must contain "{fact.value}".')
    if isinstance(direction, AskSuggestion) and (measure := measure_of(direction.scripted_value)):
        said = {found for turn in turns for found in measures(turn.text)}
        known = {measure_of(point.value) for point in stage.facts}
        # With two figures on the table, nobody could tell which one the user's "yes" accepts.
        figures = {found for found in measures(text) - said - known if found[0] == measure[0]}
        if len(figures) > 1 or any(
            _RANGE.search(part) and measures(part) & figures for part in sentences(text)
        ):
            yield Fault(
                "unclear_suggestion", "It must suggest one figure only, with no range or alternative."
            )


def without_given_gold(query: _Query, turns: Sequence[Turn]) -> _Query:
    """A point that the session has already said is no longer gold."""

    def is_given(point: Memory) -> bool:
        return any(holds(turn.text, point.value, point.aliases) for turn in turns)

    return replace(query, gold=tuple(point for point in query.gold if not is_given(point)))


def _form_faults(stage: Stage, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
    if shown := scaffolding_in(text):
        yield Fault("scaffolding", f'It must not contain "{shown}".')
    if not text or any(text == turn.text for turn in turns):
        yield Fault("repeated_turn", "It must be a new message.")


def _missing(stage: Stage, direction: Direction, text: str) -> Iterator[str]:
    wanted = direction.must_say
    if isinstance(direction, ProposeTime) and direction.claim.proposed:
        wanted = (direction.time,)
        if not names_day(text, direction.claim.proposed.start.date(), stage.planned.time.date()):
            yield direction.day
        if not stage.wording.gives_length(text, direction.claim.proposed):
            yield direction.length
    yield from (value for value in wanted if not holds(text, value))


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


def _claims_as_own(aside: Fact, text: str) -> bool:
    own = re.compile(rf"\bmy {re.escape(aside.attribute)} (?:is|will be)\b", re.IGNORECASE)
    return any(own.search(sentence) and holds(sentence, aside.value) for sentence in sentences(text))


def _asks_for(query: AskTask | AskUnsaid, text: str) -> bool:
    """A rough test, by shared words, that a model has not drifted into some other message."""
    wanted = [query.subject] if isinstance(query, AskUnsaid) else [query.request or "", *query.subjects]
    if all(part in text for part in wanted):
        return True
    said = set(terms(text))
    parts = (set(terms(part)) - _SMALL_WORDS for part in wanted)
    return phrasing.may_ask(text) and all(len(words & said) >= _LEAST_SHARED * len(words) for words in parts)


def _speaks_to_the_persona(stage: Stage, direction: Direction, text: str) -> bool:
    """A model that has swapped roles greets the user by name. The user would only introduce themselves."""
    name = stage.persona.name.split()[0]
    given = (stage.project.title, *direction.must_say, *direction.may_say)
    if name not in text or any(name in source for source in given):
        return False
    return bool(
        re.search(rf"(?<!I'm )(?<!I’m )(?<!I am )(?<!is )(?<!'s )\b{re.escape(name)}\b(?! here)", text)
    )


def _invented_amounts(stage: Stage, turns: Sequence[Turn], direction: Direction, text: str) -> bool:
    """An amount that could be taken for an attribute's value would put that attribute in doubt."""
    found = measures(text)
    if not found:
        return False
    given = (stage.project.title, *direction.must_say, *direction.may_say, *(turn.text for turn in turns))
    allowed = {measure for source in given for measure in measures(source)}
    if isinstance(direction, ProposeTime) and direction.claim.proposed:
        slot = direction.claim.proposed
        allowed |= measures(f"{slot.start:%Y-%m-%d} {slot.end:%H:%M}")
    planned = (measure_of(value) for attribute in stage.attributes.values() for value in attribute.values[:1])
    watched = {DATE, TIME, *(measure[0] for measure in planned if measure)}
    return any(unit in watched for unit, _ in found - allowed)
