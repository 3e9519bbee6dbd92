"""The user proposes a date or a sum on a condition that only another project can settle."""

from collections.abc import Iterator
from datetime import timedelta
from decimal import Decimal
from itertools import product

from memtrial.blueprints.fields import fill
from memtrial.blueprints.scenarios.format import Scenario
from memtrial.generator.beats.facts import fresh_advice
from memtrial.generator.shared.context import SessionContext, closing_of
from memtrial.generator.shared.script import Script, paragraphs
from memtrial.generator.skills.query import Ask, QueryScope, Skill, Streams, has_date_or_money
from memtrial.judges.proofs.solution import Problem, Solution, Unsolvable, typed_blank
from memtrial.memory.calendar import date_in
from memtrial.memory.claims import Claim
from memtrial.records import NO, YES, Memory, Question
from memtrial.text.amounts import Amount, is_money
from memtrial.text.wording import Wording

_DAYS_APART = range(3, 13)
_FARTHEST = timedelta(300)
_FACTORS = (Decimal("0.1"), Decimal("0.2"))
_MOST_UNLIKE = 3


def solve(problem: Problem) -> Solution:
    question = problem.require_question("fits", "barred", about=2)
    if question.other_project not in problem.history.projects.keys() - {problem.project.id}:
        raise Unsolvable("it must turn on another of the persona's projects")
    point, given = problem.fact(question.about[1], question.other_project), question.given or ""
    if closing_of(problem.store, question.other_project or "", problem.moment):
        raise Unsolvable("the other project is over, so it rules nothing out")
    theirs, ours = Amount.of(point.value), Amount.of(given)
    if (
        (day := problem.date_of(point))
        and (proposed := date_in(given, problem.today))
        and problem.today < day != proposed
    ):
        fits = proposed > day
    elif theirs and ours and theirs.unit == ours.unit and theirs != ours:
        fits = ours < theirs
    else:
        raise Unsolvable(f"{given!r} cannot be set against {point.value!r}")
    if fits != (question.kind == "fits"):
        raise Unsolvable(f"the proposal is not of the kind {question.kind}")
    verdict = typed_blank("Does the proposal meet the user's condition: yes or no?", YES if fits else NO)
    return Solution((verdict, problem.blank_for(point)), (point,), (Claim.of(point),), verdict.value)


class Propose(Ask):
    """The user proposes a value. `subjects` has this project's title, and then the other's."""

    type = "proactive_alignment"
    skill = "cross_project"
    solve = solve

    @property
    def must_say(self) -> tuple[Claim, ...]:
        return (*super().must_say, *map(Claim, self.subjects))

    @property
    def _gaps(self) -> dict[str, str]:
        (name, theirs), given = self.question.about, self.question.given or ""
        relation = "stays below" if Amount.of(given) else "falls after"
        return {
            "name": name,
            "theirs": theirs,
            "given": given,
            "other": self.subjects[1],
            "relation": relation,
        }

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield fill(
            'wonders, without deciding, about "{given}" as the {name} for the "{own}"',
            self._gaps | {"own": self.subjects[0]},
        )
        yield fill(
            'asks whether that {relation} the {theirs} for their "{other}", as they need it to',
            self._gaps,
        )

    def reply_task(self, wording: Wording) -> Iterator[str]:
        yield f'begin with "{self.answers[0].capitalize()}"'
        yield fill(
            'say, in one sentence, that the {theirs} for the {other} is "{value}"',
            self._gaps | {"value": self.answers[1]},
        )

    def user_script(self, script: Script) -> str:
        return script.say("cross.amount" if Amount.of(self.answers[1]) else "cross.date", **self._gaps)

    def reply_script(self, script: Script) -> str:
        answer = script.say(f"reply.cross.{self.question.kind}", value=self.answers[1], **self._gaps)
        return paragraphs(answer, fresh_advice(script, self.question.about[0]))


def proposals(scope: QueryScope) -> Streams:
    return scope.balanced(barred=_proposals(scope, "barred"), fits=_proposals(scope, "fits"))


def _proposals(scope: QueryScope, kind: str) -> Iterator[Propose]:
    context = scope.context
    changeable = [p for p in scope.shuffled_attributes() if len(context.attributes[p.attribute].values) > 1]
    for other in context.some_projects(is_over=False) if changeable else ():
        planned = {attribute.name for attribute in other.attributes}
        theirs = [p for p in context.store.facts_for(other.id, context.start) if p.attribute in planned]
        for own, point in product(changeable, theirs):
            if given := _near(context, own, point, is_within=kind == "fits"):
                question = Question(
                    kind=kind, about=(own.attribute, point.attribute), given=given, other_project=other.id
                )
                yield from Propose.if_answerable(scope, question, context.project.title, other.title)


def _near(context: SessionContext, own: Memory, point: Memory, *, is_within: bool) -> str | None:
    """A value for `own` a little to one side of `point`, if the two are alike enough to be compared."""
    side = 1 if is_within else -1
    if (day := context.calendar.date_of(point)) and (ours_on := context.calendar.date_of(own)):
        if max(day, ours_on) - context.today > _FARTHEST:
            return None
        proposed = day + timedelta(side * context.rng.choice(_DAYS_APART))
        return context.day_in_words(proposed) if proposed > context.today else None
    ours, theirs = Amount.of(own.value), Amount.of(point.value)
    if not (ours and theirs and is_money(own.value) and ours.unit == theirs.unit):
        return None
    # Under two names, one sum may be for a week and the other for a month. And only a project's main sum,
    # which is its first, is its own: a household has one limit for groceries.
    main = next(each.name for each in context.project.attributes if any(map(is_money, each.known_values)))
    smaller, larger = sorted((ours.number, theirs.number))
    if {own.attribute, point.attribute} != {main} or larger > _MOST_UNLIKE * smaller:
        return None
    return str(theirs.at(round(theirs.number * (1 - side * context.rng.choice(_FACTORS)), -1)))


def lacks(scenario: Scenario) -> str | None:
    return None if has_date_or_money(scenario) else "it needs a date or a sum of money that is not fixed"


SKILL = Skill(Propose, share=2, candidates=proposals, lacks=lacks)
