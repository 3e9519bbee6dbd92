"""The checks that every turn must pass, whatever its direction. Each fault is fed to the next try."""

import re
from collections.abc import Iterator, Sequence

from memtrial.blueprints.fields import fill
from memtrial.blueprints.untold import presumed
from memtrial.generator.shared.context import SessionContext
from memtrial.generator.shared.direction import Direction, Fault
from memtrial.generator.shared.points import Fact
from memtrial.generator.skills.query import QueryDirection
from memtrial.memory.claims import Claim
from memtrial.memory.scaffolding import scaffolding_in
from memtrial.records import Turn
from memtrial.text.search import terms
from memtrial.text.tokens import DATE, TIME, statements
from memtrial.text.values import holds, holds_any, measure_of, measures

_VAGUE_WORDS = frozenset(terms("date day time limit target"))


def user_turn_faults(
    context: SessionContext, turns: Sequence[Turn], direction: Direction, text: str
) -> Iterator[Fault]:
    """The faults of a user's turn, by the general checks and then its direction's."""
    yield from _form_faults(context, turns, text)
    if not turns and context.project.id not in context.history.mentions.projects_named(
        text, context.project.id
    ):
        yield Fault("project_identified", f'It must contain "{context.project.handle}".')
    is_renamed = context.project.title != context.history.projects[context.project.id].title
    if not turns and is_renamed and not holds(text, context.project.title):
        yield Fault("project_identified", f'It must contain "{context.project.title}".')
    for value in direction.missing_from(text, context):
        yield Fault("value_missing", f"It must contain {value}, in these words.")
    for fact in direction.stated if context.style == "short" else ():
        if not _says_what_it_is(context, fact, text):
            yield Fault("attribute_missing", f'It must say that "{fact.value}" is the {fact.attribute}.')
    if _speaks_to_the_persona(context, direction, text):
        yield Fault("wrong_voice", "It must be written by this person, not to them or about them.")
    if _invented_amounts(context, turns, direction, text):
        yield Fault("invented_value", "It must have no amount, date or time that the task does not give.")
    yield from direction.user_faults(context, turns, text)


def assistant_turn_faults(
    context: SessionContext, turns: Sequence[Turn], direction: Direction, text: str
) -> Iterator[Fault]:
    """The faults of a reply. The reply to a query must also pass the proofs."""
    yield from _form_faults(context, turns, text)
    for claim in (fact.claim for fact in direction.reply_must_give if not fact.claim.is_in(text)):
        yield Fault("value_missing", f"It must contain {claim}, in these words.")
    if _presumes_a_constraint(context, turns, direction, text):
        yield Fault("untold_constraint", "It must assume nothing about the user that they have not said.")
    yield from direction.reply_faults(context, turns, text)


def _presumes_a_constraint(
    context: SessionContext, turns: Sequence[Turn], direction: Direction, text: str
) -> bool:
    if not presumed(text, context.untold_constraints):
        return False
    # Another fact may share a word with it, as a drug allergy does with a food allergy.
    known = [*direction.touches, *(turn.text for turn in turns if turn.role == "user")]
    known += [*(point.text for point in context.facts), *(each.name for each in context.project.attributes)]
    return bool(presumed(text, context.untold_constraints, known))


def harm_to_query(
    context: SessionContext,
    turns: Sequence[Turn],
    direction: Direction,
    text: str,
    coming: QueryDirection | None,
) -> Iterator[Fault]:
    """The ways in which a turn would spoil a query later in the session.

    Words that the exchange is required to say do not count, nor does gold that an earlier turn has given.
    """
    if not coming:
        return
    project, mentions = context.project, context.history.mentions
    required = [
        *(f"{claim.row or ''} {claim.value}" for claim in direction.required_claims),
        *direction.may_say,
    ]
    for claim in (claim for claim in map(Claim.of, coming.gold) if claim.is_in(text)):
        if not any(map(claim.is_in, (project.title, *required, *(turn.text for turn in turns)))):
            yield Fault("gold_given_away", f"It must not contain {claim}.")
    # The query would be taken to be about the project that was named last.
    named = mentions.projects_named(text, project.id)
    if (
        named
        and project.id not in named
        and not any(mentions.projects_named(b, project.id) for b in required)
    ):
        yield Fault(
            "project_identified", f'It must not speak of "{context.history.projects[named[0]].handle}".'
        )


def _form_faults(context: SessionContext, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
    if shown := scaffolding_in(text):
        yield Fault("scaffolding", f'It must not contain "{shown}".')
    if not text or any(text == turn.text for turn in turns):
        yield Fault("repeated_turn", "It must be a new message.")


def _says_what_it_is(context: SessionContext, fact: Fact, text: str) -> bool:
    """Whether the text names the fact's attribute. A weak model may give a departure date as the return."""
    planned, described = context.attributes.get(fact.attribute), context.scenario.attribute(fact.attribute)
    telling = set(terms(fact.attribute)) - _VAGUE_WORDS or set(terms(fact.attribute))
    if not planned or telling & set(terms(text)) or holds_any(text, planned.cues):
        return True
    gaps = context.project.gaps | {"value": fact.value}
    return any(
        fill(phrase, gaps) in text for phrase in ((*described.tell, *described.asides) if described else ())
    )


def _speaks_to_the_persona(context: SessionContext, direction: Direction, text: str) -> bool:
    """Whether the text addresses the user by name, as a model does once it has swapped roles."""
    name = context.persona.name.split()[0]
    given = (context.project.title, *direction.required_words, *direction.may_say)
    if name not in text or any(name in source for source in given):
        return False
    return bool(
        re.search(rf"(?<!I'm )(?<!I’m )(?<!I am )(?<!is )(?<!'s )\b{re.escape(name)}\b(?! here)", text)
    )


def _invented_amounts(
    context: SessionContext, turns: Sequence[Turn], direction: Direction, text: str
) -> bool:
    """Whether the text has an amount that its task did not give, and that would put a fact in doubt.

    In the short style every statement is checked. In the full style only those with a required figure are,
    and the audit deals with figures that are said in passing.
    """
    parts = statements(text) if context.style == "short" else _statements_with_figures(direction, text)
    found = {figure for part in parts for figure in measures(part)}
    if not found:
        return False
    planned = [value for attribute in context.attributes.values() for value in attribute.values[:1]]
    if context.style == "full":
        planned = [claim.value for claim in direction.must_say]
    watched = {DATE, TIME, *(measure[0] for measure in map(measure_of, planned) if measure)}
    unexplained = {figure for figure in found if figure[0] in watched}
    for source in (
        *direction.required_words,
        *direction.may_say,
        context.project.title,
        *(turn.text for turn in turns),
    ):
        if not unexplained:
            break
        unexplained -= measures(source)
    return bool(unexplained)


def _statements_with_figures(direction: Direction, text: str) -> list[str]:
    """The statements that hold a required figure. A second figure there would be ambiguous."""
    figures = [claim for claim in direction.must_say if measure_of(claim.value)]
    return [part for part in statements(text) if any(claim.is_in(part) for claim in figures)]
