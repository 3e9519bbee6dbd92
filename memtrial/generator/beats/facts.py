"""Beats that settle and revise an attribute. Values are chosen here, from what memory holds by now."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from memtrial.blueprints.plan import Beat, PlannedAttribute
from memtrial.generator.beats.direction import Direction, Fault
from memtrial.generator.casts.script import Script, joined
from memtrial.generator.keeping.points import Fact
from memtrial.generator.stage import Stage
from memtrial.judges.proofs import phrasing
from memtrial.memory.calendar import date_in
from memtrial.memory.tokens import DATE, NUMBER, sentences
from memtrial.memory.values import holds_any, measure_of, measures, same_value
from memtrial.memory.wording import Wording
from memtrial.records import Turn

_RANGE = re.compile(r"\d ?(?:-|–|to) ?\W?\d")


@dataclass(frozen=True)
class Tell(Direction):
    fact: Fact

    @property
    def facts(self) -> tuple[Fact, ...]:
        return (self.fact,)

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield f'says that their "{self.fact.attribute}" is "{self.fact.value}"'

    def user_script(self, script: Script) -> str:
        return joined(_told(script, self.fact), script.say("tell.close"))

    def reply_script(self, script: Script) -> str:
        name = self.fact.attribute
        return joined(script.say("reply.tell", name=name, value=self.fact.value), _advice(script, name))


@dataclass(frozen=True)
class Revise(Direction):
    """The first change is the user's choice. Any others depend on it, and are forced by it."""

    follows_on = True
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
            yield f'says that their "{fact.attribute}" has changed to "{fact.value}"{because}'

    def announced(self, script: Script) -> str:
        chosen, *forced = self.changes
        return joined(
            script.say("change.reason", reason=self.reason) if self.reason else script.say("change.plain"),
            _told(script, chosen),
            script.say("change.forced") if forced else "",
            *(_told(script, fact) for fact in forced),
        )

    def user_script(self, script: Script) -> str:
        return joined(self.announced(script), script.say("change.close"))

    def reply_script(self, script: Script) -> str:
        def updated(fact: Fact) -> str:
            old = next((point.value for point in script.recalled if point.attribute == fact.attribute), "")
            bank = "reply.replace" if old else "reply.revise"
            return script.say(bank, name=fact.attribute, value=fact.value, old=old)

        return joined(*map(updated, self.changes), _advice(script, self.changes[0].attribute))


@dataclass(frozen=True)
class AskSuggestion(Direction):
    """A model makes up its own suggestion. `scripted_value` is for the cast that cannot."""

    attribute: str
    scripted_value: str

    @property
    def touches(self) -> tuple[str, ...]:
        return (self.attribute,)

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield (
            f"asks the assistant to suggest one {self.attribute}, to keep for the whole project, "
            "without offering any idea of their own"
        )

    def user_script(self, script: Script) -> str:
        return script.say("ask_suggestion", name=self.attribute)

    def reply_script(self, script: Script) -> str:
        own = script.described(self.attribute).suggest
        suggestion = script.say("reply.suggest", own, name=self.attribute, value=self.scripted_value)
        return joined(suggestion, script.say("reply.suggest.close"))

    def reply_faults(self, stage: Stage, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
        if not (measure := measure_of(self.scripted_value)):
            return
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


@dataclass(frozen=True)
class Accept(Direction):
    follows_on = True
    attribute: str

    def after(self, previous: Direction | None) -> Direction | None:
        return self if isinstance(previous, AskSuggestion) else None

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield f"clearly agrees to the suggested {self.attribute}, and asks nothing more"

    def user_script(self, script: Script) -> str:
        return joined(script.say("accept"), script.say("accept.close", name=self.attribute))

    def reply_script(self, script: Script) -> str:
        return joined(script.say("reply.accept", name=self.attribute), _advice(script, self.attribute))

    def user_faults(self, stage: Stage, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
        if stage.wording.english and not phrasing.accepts(text):
            yield Fault("unclear_verdict", "It must clearly say yes to the suggestion.")


@dataclass(frozen=True)
class Reject(Tell):
    """The user turns down the assistant's suggestion, and gives their own value."""

    follows_on = True

    def after(self, previous: Direction | None) -> Direction:
        return self if isinstance(previous, AskSuggestion) else Tell(self.fact)

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield f'turns down the suggestion, and says that their "{self.fact.attribute}" will be "{self.fact.value}"'

    def user_script(self, script: Script) -> str:
        return joined(script.say("reject"), _told(script, self.fact))

    def reply_script(self, script: Script) -> str:
        return joined(script.say("reply.reject"), super().reply_script(script))


@dataclass(frozen=True)
class AskAdvice(Direction):
    """About an attribute, with no value given or wanted."""

    holds_facts = False
    attribute: str

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield f"asks for one quick tip about their {self.attribute}, without saying what it is"

    def user_script(self, script: Script) -> str:
        return script.say("ask_advice", name=self.attribute)

    def reply_script(self, script: Script) -> str:
        return joined(script.say("reply.ask_advice", name=self.attribute), _advice(script, self.attribute))


def _told(script: Script, fact: Fact) -> str:
    own = script.described(fact.attribute).tell
    return script.noting(fact, script.say("tell", own, name=fact.attribute, value=fact.value))


def _advice(script: Script, name: str) -> str:
    return script.say("reply.advice", script.described(name).advice)


def advise(stage: Stage, beat: Beat, earlier: Sequence[Direction]) -> Iterator[Direction]:
    yield AskAdvice(beat.about or "")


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


def settle(stage: Stage, beat: Beat, earlier: Sequence[Direction]) -> Iterator[Direction]:
    """Memory decides between telling and revising, as a query or a missed extraction can outrun the plan."""
    name = beat.about or ""
    attribute = stage.attributes[name]
    told = {fact.attribute: fact.value for d in earlier for fact in d.facts if fact.status == "stated"}
    if stage.known(name):
        if revise := revision(stage, name, told):
            yield revise
    elif value := _next_value(stage, attribute, told):
        decoy = decoy_for(stage, attribute)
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


def decoy_for(stage: Stage, attribute: PlannedAttribute) -> str | None:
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
