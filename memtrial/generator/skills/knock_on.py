"""The user ties one value to another. Later the other changes, and they need what that has done to it."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta

from memtrial.blueprints.scenarios.format import Scenario
from memtrial.generator.beats.calendar import TIED
from memtrial.generator.beats.facts import fresh_advice, revision
from memtrial.generator.shared.direction import Direction, OneFact
from memtrial.generator.shared.points import Fact
from memtrial.generator.shared.script import Script, paragraphs
from memtrial.generator.skills.query import Ask, QueryScope, Skill, Streams, has_date_or_money
from memtrial.judges.proofs.solution import Problem, Solution, Unsolvable, typed_blank
from memtrial.memory.claims import Claim
from memtrial.memory.store import Moment
from memtrial.records import UNKNOWN, Blank, Memory, Question
from memtrial.text.amounts import Amount, is_money
from memtrial.text.tokens import tokens
from memtrial.text.values import same_value
from memtrial.text.wording import Wording

_DAYS_BEFORE = (2, 3, 4, 5, 6)
_SESSIONS_BEFORE_A_CHANGE = 6
_SHARES = (5, 10, 20, 30)
_RULE_NAMES = {"amount": "reserve on the", "date": "ready-by day for the"}
_DAY, _PER_CENT = tokens("2 days")[1], tokens("5%")[1]


def solve(problem: Problem) -> Solution:
    question = problem.require_question("date", "amount", about=2)
    rule, parent = map(problem.fact, question.about)
    size, store = Amount.of(rule.value), problem.store
    if not (size and rule.directive == "derive" and rule.attribute.endswith(parent.attribute)):
        raise Unsolvable(f"no rule ties anything to the {parent.attribute}")
    before = [p for p in store.predecessors(parent) if store.began(p) < store.began(rule)]
    if not before or store.began(parent) < store.began(rule) or same_value(before[0].value, parent.value):
        raise Unsolvable(f"the {parent.attribute} has not changed since the rule was made")
    result = _date(problem, size, parent) if question.kind == "date" else _share(size, parent)
    if question.kind == "date":
        asks = (
            f"How many days ahead of their {parent.attribute} did the user plan to be ready?",
            'On what date does that now fall? If it no longer has one, say "unknown".',
        )
    else:
        asks = (f"What percentage is the user's {rule.attribute}?", "What amount does that now come to?")
    blanks = (
        typed_blank(asks[0], rule.value.removesuffix(" before")),
        Blank(ask=asks[1], value=result, type="date" if question.kind == "date" else "amount"),
    )
    says = [Claim(blanks[0].value), Claim.of(parent), *([] if result == UNKNOWN else [Claim(result)])]
    return Solution(blanks, (rule, parent), tuple(says))


def _date(problem: Problem, size: Amount, parent: Memory) -> str:
    if (
        parent.appointment
        and parent.appointment.cancelled
        and parent.appointment.start.date() > problem.today
    ):
        return UNKNOWN
    day = problem.date_of(parent)
    if not day or size.unit != _DAY or (ready := day - timedelta(int(size.number))) <= problem.today:
        raise Unsolvable("the rule gives no date that is still ahead")
    return problem.wording.day(ready)


def _share(size: Amount, parent: Memory) -> str:
    whole = Amount.of(parent.value)
    if not whole or size.unit != _PER_CENT or (share := whole.number * size.number / 100) % 1:
        raise Unsolvable("the rule gives no whole amount")
    return str(whole.at(share))


def _rule_about(parent: Memory) -> tuple[str, str]:
    """The kind and the name of the rule that can be set on this point."""
    kind = "amount" if Amount.of(parent.value) else "date"
    return kind, f"{_RULE_NAMES[kind]} {parent.attribute}"


@dataclass(frozen=True)
class SetRule(OneFact):
    kind: str
    parent: Memory

    @property
    def touches(self) -> tuple[str, ...]:
        return (self.fact.attribute, self.parent.attribute)

    def user_task(self, wording: Wording) -> Iterator[str]:
        name, value = self.parent.attribute, self.fact.value
        if self.kind == "date":
            yield f'makes it a rule that their "ready-by day" is "{value}" their "{name}", whenever that is'
        else:
            yield f'makes it a rule to keep a "reserve" of "{value}" of their "{name}", whatever that is'
        yield "asks how to make good use of that, and works nothing out"

    def reply_task(self, wording: Wording) -> Iterator[str]:
        yield f"not work out what the rule comes to, or say what their {self.parent.attribute} is"

    def user_script(self, script: Script) -> str:
        return script.say(f"tie.{self.kind}", name=self.parent.attribute, value=self.fact.value)

    def reply_script(self, script: Script) -> str:
        return script.say(f"reply.tie.{self.kind}")


class AskKnockOn(Ask):
    type = "static_retrieval"
    skill = "knock_on"
    solve = solve

    def user_task(self, wording: Wording) -> Iterator[str]:
        rule = "being ready ahead of" if self.question.kind == "date" else "keeping in reserve a share of"
        yield f'asks what rule they set about {rule} "{self.subjects[0]}", and what it now comes to'
        yield "gives no sign of knowing that anything has changed"

    def reply_task(self, wording: Wording) -> Iterator[str]:
        (rule, parent), result = self.gold, self.answers[1]
        yield f'say that the rule is "{rule.value}" ({rule.attribute})'
        if result == UNKNOWN:
            yield f'say that their "{parent.value}", so that there is no such day at present'
        else:
            yield f'say that their {parent.attribute} stands at "{parent.value}", which makes it "{result}"'

    def user_script(self, script: Script) -> str:
        return script.say(f"knock_on.{self.question.kind}", subject=self.subjects[0])

    def reply_script(self, script: Script) -> str:
        (rule, parent), result = self.gold, self.answers[1]
        bank = "reply.knock_on." + ("unknown" if result == UNKNOWN else self.question.kind)
        answer = script.say(bank, rule=rule.value, name=parent.attribute, value=parent.value, result=result)
        return paragraphs(answer, "" if parent.appointment else fresh_advice(script, parent.attribute))


def rules_and_changes(scope: QueryScope) -> Iterator[Direction]:
    """Set a rule on a sum of money, a date or a distant appointment. In a later session, change its base."""
    context, store = scope.context, scope.context.store
    edited = {name for s in context.project.worksheets if s.name in scope.edited for name in s.needs}
    # A project that has a percentage of its own, such as a contingency, would have two reserves.
    has_share = any(value.endswith("%") for each in context.project.attributes for value in each.values[:1])
    parents = [
        point
        for point in scope.shuffled_attributes()
        if len(context.attributes[point.attribute].values) > 1 and point.attribute not in edited
        if context.calendar.date_of(point) or (is_money(point.value) and not has_share)
    ]
    for parent in parents:
        rule = context.known(_rule_about(parent)[1])
        is_due = rule and store.began(parent) < store.began(rule) < Moment(
            context.start.session - _SESSIONS_BEFORE_A_CHANGE
        )
        if is_due and (change := revision(context, parent.attribute, {})):
            yield change
    soon = context.today + timedelta(14)
    parents += [
        booking.point
        for booking in context.calendar.upcoming(soon)
        if booking.point.attribute in context.project.appointments and context.calendar.date_of(booking.point)
    ]
    for parent in parents:
        kind, name = _rule_about(parent)
        if parent.attribute not in scope.touched and not context.known(name):
            choice = context.rng.choice
            value = f"{choice(_DAYS_BEFORE)} days before" if kind == "date" else f"{choice(_SHARES)}%"
            context.used.add((TIED, parent.id))
            yield SetRule(Fact(name, value, directive="derive"), kind, parent)


def knock_ons(scope: QueryScope) -> Streams:
    context = scope.context
    names = (*context.attributes, *context.project.appointments)
    return [
        (
            query
            for name in names
            for kind, form in _RULE_NAMES.items()
            if context.known(f"{form} {name}")
            for query in AskKnockOn.if_answerable(
                scope, Question(kind=kind, about=(f"{form} {name}", name)), f"my {name}"
            )
        )
    ]


def lacks(scenario: Scenario) -> str | None:
    if scenario.appointments or has_date_or_money(scenario):
        return None
    return "it needs appointments, or a date or a sum of money that is not fixed"


SKILL = Skill(
    AskKnockOn, share=2.8, candidates=knock_ons, groundwork=rules_and_changes, lacks=lacks, english_only=True
)
