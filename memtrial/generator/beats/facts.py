"""Beats about an attribute: those that settle or revise it, and asides that only seem to."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from memtrial.blueprints.plan import Beat, PlannedAttribute
from memtrial.blueprints.scenarios.attribute import OPTIONS_COMPARED, figure
from memtrial.generator.beats.values import (
    allowed_values,
    decoy_for,
    next_value,
    reason_for,
)
from memtrial.generator.shared.context import SessionContext
from memtrial.generator.shared.direction import Direction, Fault, OneFact
from memtrial.generator.shared.points import Fact
from memtrial.generator.shared.script import Script, capitalised, joined, paragraphs, table
from memtrial.judges.proofs import phrasing
from memtrial.judges.proofs.worksheets import options_for
from memtrial.memory.claims import Claim
from memtrial.memory.sheets import Cell
from memtrial.records import Turn
from memtrial.text.tokens import sentences, statements
from memtrial.text.values import holds, holds_any, measure_of
from memtrial.text.wording import Wording

_RANGE = re.compile(r"\d ?(?:-|–|to) ?\W?\d")


class Tell(OneFact):
    """The user states an attribute's value."""

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield f'says that their {self.fact.attribute} is "{self.fact.value}"'

    def user_script(self, script: Script) -> str:
        return joined(statement_of(script, self.fact), background_on(script, self.fact.attribute))

    def reply_script(self, script: Script) -> str:
        return advice_on(script, self.fact.attribute)


@dataclass(frozen=True)
class Revise(Direction):
    """The user changes an attribute. Any changes after the first are to attributes that depend on it."""

    changes: tuple[Fact, ...]
    reason: str | None

    @property
    def facts(self) -> tuple[Fact, ...]:
        return self.changes

    @property
    def may_say(self) -> tuple[str, ...]:
        return (self.reason or "",)

    def user_task(self, wording: Wording) -> Iterator[str]:
        for place, fact in enumerate(self.changes):
            because = f", because: {self.reason}" if self.reason and not place else ""
            yield f'says that their {fact.attribute} is now "{fact.value}"{because}'

    def announced(self, script: Script) -> str:
        """The scripted news. It uses the phrases of a first telling, so no word marks it out as a change."""
        news, *forced = (statement_of(script, fact) for fact in self.changes)
        if self.reason:
            bank = "change.clause" if news.endswith(".") and "," not in news else "change.sentences"
            news = script.say(
                bank,
                news=news,
                clause=news.removesuffix("."),
                reason=self.reason,
                Reason=capitalised(self.reason),
            )
        return joined(news, *forced)

    def user_script(self, script: Script) -> str:
        return joined(self.announced(script), background_on(script, self.changes[0].attribute))

    def reply_script(self, script: Script) -> str:
        return advice_on(script, self.changes[0].attribute)


@dataclass(frozen=True)
class AskSuggestion(Direction):
    """The user asks for a suggestion, and the assistant proposes `value`."""

    attribute: str
    value: str

    @property
    def reply_must_give(self) -> tuple[Fact, ...]:
        return (Fact(self.attribute, self.value, "accepted"),)

    def facts_from_reply(self, following: Direction | None) -> tuple[Fact, ...]:
        """What the assistant suggests is a fact only once the user has accepted it."""
        if isinstance(following, Reject):
            return (Fact(self.attribute, self.value, "rejected"),)
        return self.reply_must_give if isinstance(following, Accept) else ()

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield f"asks the assistant to suggest one {self.attribute}, without offering any idea of their own"

    def reply_task(self, wording: Wording) -> Iterator[str]:
        yield f'recommend "{self.value}" as the {self.attribute}, and no alternative'

    def user_script(self, script: Script) -> str:
        return script.say("ask_suggestion", name=self.attribute)

    def reply_script(self, script: Script) -> str:
        described = script.attribute(self.attribute)
        suggestion = script.say("reply.suggest", described.suggest, name=self.attribute, value=self.value)
        return paragraphs(suggestion, script.say_once(*described.advice))

    def reply_faults(self, context: SessionContext, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
        """Refuse a range or an alternative, since nobody could tell which the user's "yes" accepts."""
        either = re.compile(rf"\bor {re.escape(self.value)}|{re.escape(self.value)},? or\b", re.IGNORECASE)
        mentions = [part for part in statements(text) if holds(part, self.value)]
        if mentions and all(
            either.search(part) or (measure_of(self.value) and _RANGE.search(part)) for part in mentions
        ):
            yield Fault("unclear_suggestion", "It must suggest that alone, with no range or alternative.")


@dataclass(frozen=True)
class Accept(Direction):
    """The user accepts the assistant's suggestion without repeating it."""

    attribute: str

    def adapted_to(self, earlier: Sequence[Direction]) -> Direction | None:
        return self if earlier and isinstance(earlier[-1], AskSuggestion) else None

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield f"begins by clearly agreeing to the suggested {self.attribute}, without repeating it"

    def user_script(self, script: Script) -> str:
        return joined(script.say("accept", name=self.attribute), background_on(script, self.attribute))

    def reply_script(self, script: Script) -> str:
        return advice_on(script, self.attribute)

    def user_faults(self, context: SessionContext, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
        if context.wording.english and not phrasing.accepts(text):
            yield Fault("unclear_verdict", "It must begin with a clear yes to the suggestion.")


class Reject(Tell):
    """The user turns down the assistant's suggestion, and gives their own value."""

    def adapted_to(self, earlier: Sequence[Direction]) -> Direction:
        return self if earlier and isinstance(earlier[-1], AskSuggestion) else Tell(self.fact)

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield "turns down the suggestion, without repeating it"
        yield from super().user_task(wording)

    def user_script(self, script: Script) -> str:
        return joined(script.say("reject"), super().user_script(script))


@dataclass(frozen=True)
class Compare(Direction):
    """The assistant sets out options, each with a figure. The user's next turn picks `chosen`."""

    attribute: str
    figure: str
    options: tuple[tuple[str, str], ...]
    chosen: str

    @property
    def reply_must_give(self) -> tuple[Fact, ...]:
        sheet = options_for(self.attribute)
        return (
            *(
                Fact(self.attribute, name, "accepted" if name == self.chosen else "rejected")
                for name, _ in self.options
            ),
            *(Fact.in_cell(Cell(sheet, name, self.figure), value) for name, value in self.options),
        )

    def facts_from_reply(self, following: Direction | None) -> tuple[Fact, ...]:
        return self.reply_must_give if isinstance(following, Pick) else ()

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield f"asks for a few options for the {self.attribute}, side by side with the {self.figure} of each"

    def reply_task(self, wording: Wording) -> Iterator[str]:
        yield "compare just these options in a table, in this order, leaving the choice to the user"
        yield from (f'give "{name}" a {self.figure} of "{value}"' for name, value in self.options)

    def user_script(self, script: Script) -> str:
        return script.say("compare", name=self.attribute, figure=self.figure)

    def reply_script(self, script: Script) -> str:
        described = script.attribute(self.attribute).compare
        notes = described.notes if described else ()
        rows = [(name, value, script.say_once(*notes)) for name, value in self.options]
        width = 3 if all(note for *_, note in rows) else 2
        return paragraphs(
            script.say("reply.compare", name=self.attribute),
            table((self.attribute, self.figure, "worth knowing")[:width], (row[:width] for row in rows)),
            script.say_once(described.verdict if described else None),
        )

    def reply_faults(self, context: SessionContext, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
        quotes = (Claim(value, name).quote_from(text) or "" for name, value in self.options)
        places = [text.find(quote) + len(quote) for quote in quotes]
        if places != sorted(set(places)):
            yield Fault("unclear_suggestion", "It must give each option its own line, in the order listed.")


@dataclass(frozen=True)
class Pick(Accept):
    """The user picks one of the compared options without naming it."""

    phrase: str
    """The user's words for it, such as "the second one" or "the cheapest one"."""

    @property
    def must_say(self) -> tuple[Claim, ...]:
        return (Claim(self.phrase),)

    def adapted_to(self, earlier: Sequence[Direction]) -> Direction | None:
        return self if earlier and isinstance(earlier[-1], Compare) else None

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield f'begins by saying that they will go with "{self.phrase}", naming none of the options'

    def user_script(self, script: Script) -> str:
        return joined(script.say("pick", which=self.phrase), background_on(script, self.attribute))

    def user_faults(self, context: SessionContext, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
        yield from super().user_faults(context, turns, text)
        if phrasing.option_picked(text) != phrasing.option_picked(self.phrase):
            yield Fault("unclear_verdict", f'It must speak of no option but "{self.phrase}".')


@dataclass(frozen=True)
class AskAdvice(Direction):
    """The user asks for advice about an attribute. Neither turn gives its value."""

    has_facts = False
    attribute: str

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield f"asks for advice about their {self.attribute}, without saying what it is"

    def user_script(self, script: Script) -> str:
        return joined(background_on(script, self.attribute), script.say("ask_advice", name=self.attribute))

    def reply_script(self, script: Script) -> str:
        return advice_on(script, self.attribute)


class Aside(OneFact):
    """The user mentions an acquaintance's value for one of their own attributes."""

    is_digression = True

    def user_task(self, wording: Wording) -> Iterator[str]:
        name = self.fact.attribute
        yield f'mentions in passing that the {name} of someone they know is "{self.fact.value}"'
        yield f"goes on to ask something general about their own {name}, without saying what it is"

    def user_script(self, script: Script) -> str:
        name = self.fact.attribute
        remark = script.say("aside", script.attribute(name).asides, name=name, value=self.fact.value)
        return joined(remark, script.say("aside.close"), script.say("ask_advice", name=name))

    def reply_script(self, script: Script) -> str:
        return advice_on(script, self.fact.attribute)

    def user_faults(self, context: SessionContext, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
        own = re.compile(rf"\bmy {re.escape(self.fact.attribute)} (?:is|will be)\b", re.IGNORECASE)
        if any(own.search(sentence) and holds(sentence, self.fact.value) for sentence in sentences(text)):
            yield Fault("unclear_aside", "It must give that value as someone else's, and not as their own.")


def statement_of(script: Script, fact: Fact) -> str:
    return script.say("tell", script.attribute(fact.attribute).tell, name=fact.attribute, value=fact.value)


def background_on(script: Script, name: str) -> str:
    return script.say_once(*script.attribute(name).context)


def fresh_advice(script: Script, name: str) -> str:
    return script.say_once(*script.attribute(name).advice)


def advice_on(script: Script, name: str) -> str:
    """Unused advice on an attribute, or else a general remark, so that the reply is never empty."""
    return fresh_advice(script, name) or script.say("reply.advice", name=name)


def advise(context: SessionContext, beat: Beat, earlier: Sequence[Direction]) -> Iterator[Direction]:
    yield AskAdvice(beat.about or "")


def revision(context: SessionContext, name: str, so_far: Mapping[str, str]) -> Revise | None:
    """A change to a known attribute, with the changes that it forces on those that depend on it.

    `so_far` has the values that this session has already given, which memory does not have yet.
    """
    current = context.known(name)
    value = next_value(context, context.attributes[name], so_far)
    if not current or not value:
        return None
    changes = {name: value}
    for attribute in context.project.attributes:
        known = context.known(attribute.name)
        if known and attribute.depends_on in changes:
            allowed = allowed_values(context, attribute, {**so_far, **changes})
            if allowed and not holds_any(known.value, allowed):
                changes[attribute.name] = allowed[0]
    facts = tuple(Fact(attribute, new) for attribute, new in changes.items())
    return Revise(facts, reason_for(context, name, current.value, value))


def settle(context: SessionContext, beat: Beat, earlier: Sequence[Direction]) -> Iterator[Direction]:
    """Revise the attribute if memory has it, and otherwise settle it in the way that the beat asks.

    Memory decides and the plan does not, since a query or a missed extraction can put the two out of step.
    """
    name = beat.about or ""
    attribute = context.attributes[name]
    so_far = {fact.attribute: fact.value for d in earlier for fact in d.facts if fact.status == "stated"}
    if context.is_forgotten(name):
        return
    if context.known(name):
        if revise := revision(context, name, so_far):
            yield revise
    elif value := next_value(context, attribute, so_far):
        decoy = decoy_for(context, attribute)
        if beat.kind == "compare" and (comparison := _comparison(context, attribute, value)):
            yield from comparison
        elif beat.kind == "accept":
            yield from (AskSuggestion(name, value), Accept(name))
        elif beat.kind == "reject" and decoy:
            yield from (AskSuggestion(name, decoy), Reject(Fact(name, value)))
        else:
            yield Tell(Fact(name, value))


def _comparison(context: SessionContext, attribute: PlannedAttribute, chosen: str) -> Sequence[Direction]:
    described = context.scenario.attribute(attribute.name)
    others = [value for value in dict.fromkeys(reversed(attribute.known_values)) if value != chosen]
    # The proofs know the words for picking in English only.
    if (
        not (described and described.compare and context.wording.english)
        or len(others) < OPTIONS_COMPARED - 1
    ):
        return ()
    compare, names = described.compare, [chosen, *others[: OPTIONS_COMPARED - 1]]
    context.rng.shuffle(names)
    steps = dict(zip(names, context.rng.sample(range(compare.numbers.steps + 1), len(names)), strict=True))
    options = tuple(
        (name, figure(compare.numbers, compare.numbers.low + n * compare.numbers.step))
        for name, n in steps.items()
    )
    which = compare.lowest if steps[chosen] == min(steps.values()) else phrasing.ORDINALS[names.index(chosen)]
    return Compare(attribute.name, compare.figure, options, chosen), Pick(attribute.name, f"the {which} one")


def digress(context: SessionContext, beat: Beat, earlier: Sequence[Direction]) -> Iterator[Direction]:
    name = beat.about or ""
    if (decoy := decoy_for(context, context.attributes[name])) and context.pick_unused(
        [decoy], "aside", name
    ):
        yield Aside(Fact(name, decoy, "aside"))
