"""The user has the assistant forget a fact. Later they ask for it, or for its neighbours."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations, product

from memtrial.blueprints.scenarios.format import Scenario
from memtrial.generator.beats.facts import fresh_advice
from memtrial.generator.shared.direction import Direction
from memtrial.generator.shared.points import Fact
from memtrial.generator.shared.script import Script, joined, listed, paragraphs
from memtrial.generator.skills.query import Ask, QueryScope, Skill, Streams, facts_in_words
from memtrial.judges.proofs.solution import Problem, Solution, Unsolvable
from memtrial.memory.claims import FORGET, Claim
from memtrial.memory.store import Topic
from memtrial.records import UNKNOWN, Memory, Question
from memtrial.text.amounts import is_money
from memtrial.text.wording import Wording

_LEAST_LEFT = 4


def solve(problem: Problem) -> Solution:
    question = problem.require_question("forgotten", "kept", about=2)
    blanks, gold, forgotten = [], [], []
    for name in question.about:
        topic = Topic("project", problem.project.id, name)
        request = problem.store.latest(topic, problem.moment)
        if request and request.directive == "forget":
            problem.require_certain(request)
            forgotten += (lost := problem.store.predecessors(request))
            # As it would have been asked had nothing been forgotten.
            blank = problem.blank_for(lost[0] if lost else request)
            blanks.append(blank.model_copy(update={"value": UNKNOWN, "aliases": ()}))
        else:
            gold.append(problem.fact(name))
            blanks.append(problem.blank_for(gold[-1]))
    if len(gold) != (1 if question.kind == "forgotten" else 2):
        raise Unsolvable(
            f"{2 - len(gold)} of the two were to be forgotten, which is not the kind {question.kind}"
        )
    return Solution(tuple(blanks), tuple(gold), tuple(map(Claim.of, gold)), forgotten=tuple(forgotten))


@dataclass(frozen=True)
class Forget(Direction):
    point: Memory

    @property
    def facts(self) -> tuple[Fact, ...]:
        return (Fact(self.point.attribute, FORGET, directive="forget"),)

    @property
    def must_say(self) -> tuple[Claim, ...]:
        return (Claim(FORGET, self.point.attribute),)

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield "gives a reason of their own why one detail should not be kept, or ever brought up again"
        yield f'asks, in one sentence, to "forget" their "{self.point.attribute}", without saying what it is'

    def reply_task(self, wording: Wording) -> Iterator[str]:
        yield f"agree to forget the {self.point.attribute}, and help them to carry on without your knowing it"

    def user_script(self, script: Script) -> str:
        return script.say("forget", name=self.point.attribute)

    def reply_script(self, script: Script) -> str:
        return script.say("reply.forget", name=self.point.attribute)


class AskAfterForgetting(Ask):
    type = "static_retrieval"
    skill = "forgetting"
    solve = solve

    @property
    def _lost(self) -> str:
        return next((point.attribute for point in self.solution.forgotten), "")

    def user_task(self, wording: Wording) -> Iterator[str]:
        one, other = self.subjects
        yield f'asks to be reminded of "{one}" and "{other}", for a purpose of their own'

    def reply_task(self, wording: Wording) -> Iterator[str]:
        yield from (f'use their {point.attribute}, "{point.value}"' for point in self.gold)
        if self._lost:
            yield f"say that they asked you to forget the {self._lost}, and make no guess at it"

    def user_script(self, script: Script) -> str:
        return script.say("recap", subjects=listed(self.subjects))

    def reply_script(self, script: Script) -> str:
        lost = script.say("reply.forgotten", name=self._lost) if self._lost else ""
        answer = joined(script.say("reply.recap", facts=facts_in_words(self.gold)), lost)
        return paragraphs(answer, fresh_advice(script, self.gold[0].attribute))


def requests_to_forget(scope: QueryScope) -> Iterator[Forget]:
    """Have a fact forgotten, once in a project, and only one that nothing else depends on."""
    context, points = scope.context, scope.shuffled_attributes()
    if len(points) < _LEAST_LEFT or any(map(context.is_forgotten, context.attributes)):
        return
    needed = {name for sheet in context.project.worksheets for name in sheet.needs}
    needed |= {name for a in context.project.attributes if a.depends_on for name in (a.name, a.depends_on)}
    needed |= {name for task in scope.unasked_tasks for name in (*task.uses, task.after_change_to) if name}
    for point in points:
        is_tied = context.calendar.date_of(point) or is_money(point.value)
        if point.attribute not in needed and not is_tied:
            yield Forget(point)


def after_forgetting(scope: QueryScope) -> Streams:
    context = scope.context
    lost = [name for name in context.attributes if context.is_forgotten(name)]
    kept = [point.attribute for point in scope.shuffled_attributes()] if lost else []

    def of_kind(kind: str, pairs: Iterable[tuple[str, str]]) -> Iterator[AskAfterForgetting]:
        for pair in pairs:
            about = tuple(context.rng.sample(pair, 2))
            if scope.touched.isdisjoint(about):
                yield from AskAfterForgetting.if_answerable(
                    scope, Question(kind=kind, about=about), *map(context.refer_to, about)
                )

    return scope.balanced(
        forgotten=of_kind("forgotten", product(lost, kept)), kept=of_kind("kept", combinations(kept, 2))
    )


def lacks(scenario: Scenario) -> str | None:
    return f"it needs {_LEAST_LEFT} attributes" if len(scenario.attributes) < _LEAST_LEFT else None


SKILL = Skill(
    AskAfterForgetting,
    share=2.3,
    candidates=after_forgetting,
    groundwork=requests_to_forget,
    lacks=lacks,
    english_only=True,
)
