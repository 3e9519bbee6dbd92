"""The user asks what a value was before, or when it changed."""

from collections.abc import Iterator

from memtrial.blueprints.scenarios.format import Scenario
from memtrial.generator.beats.facts import fresh_advice
from memtrial.generator.shared.script import Script, joined, paragraphs
from memtrial.generator.skills.query import Ask, QueryScope, Skill, Streams
from memtrial.judges.proofs.solution import Problem, Solution, Unsolvable, typed_blank
from memtrial.memory.claims import Claim
from memtrial.records import Memory, Question
from memtrial.text.values import same_value
from memtrial.text.wording import Wording


def solve(problem: Problem) -> Solution:
    question = problem.require_question("before", "when", about=1)
    current = problem.fact(question.about[0])
    older = problem.store.predecessors(current)
    if not older or any(same_value(point.value, current.value) for point in older):
        raise Unsolvable(f"the {current.attribute} has not changed, or has changed back")
    problem.require_certain(older[0])
    name = problem.name_of(current)
    if question.kind == "before" and current.hurdle == "correction":
        raise Unsolvable("the slip that it corrected could be taken for its earlier value")
    if question.kind == "when" and current.hurdle == "pasted":
        raise Unsolvable("it may have been settled some time before it was pasted")
    if question.kind == "before":
        ask = f"What was the user's {name} just before they last changed it?"
        gold: tuple[Memory, ...] = (current, older[0])
        past = typed_blank(ask, older[0].value, older[0].aliases)
        said = past.value
    else:
        day = problem.store.sessions[problem.store.began(current).session].time.date()
        gold = (current,)
        past = typed_blank(
            f"On what date did the user settle on the present {name}?", problem.wording.day(day)
        )
        said = problem.wording.day_seen_from(day, problem.today)
    return Solution((problem.blank_for(current), past), gold, (Claim.of(current), Claim(said)))


class AskHistory(Ask):
    type = "temporal_reasoning"
    skill = "history"
    solve = solve

    def user_task(self, wording: Wording) -> Iterator[str]:
        past = (
            "what it was just before its last change"
            if self.question.kind == "before"
            else "on what date they settled on that"
        )
        yield "explains why they need to retrace a decision"
        yield f'asks what "{self.subjects[0]}" is at present, and {past}'

    def reply_task(self, wording: Wording) -> Iterator[str]:
        present, past = (claim.value for claim in self.solution.says)
        yield f'say that the {self.question.about[0]} stands at "{present}"'
        yield (
            f'say that before that it was "{past}"'
            if self.question.kind == "before"
            else f'say, in another sentence, that they settled on that on "{past}"'
        )

    def user_script(self, script: Script) -> str:
        return joined(
            script.say("history.why"), script.say(f"history.{self.question.kind}", subject=self.subjects[0])
        )

    def reply_script(self, script: Script) -> str:
        (name,), (present, past) = self.question.about, (claim.value for claim in self.solution.says)
        answer = script.say(f"reply.history.{self.question.kind}", name=name, value=present, past=past)
        return paragraphs(answer, fresh_advice(script, name))


def histories(scope: QueryScope) -> Streams:
    def of_kind(kind: str) -> Iterator[AskHistory]:
        for point in scope.shuffled_attributes():
            question = Question(kind=kind, about=(point.attribute,))
            yield from AskHistory.if_answerable(scope, question, scope.context.refer_to(point.attribute))

    return scope.balanced(before=of_kind("before"), when=of_kind("when"))


def lacks(scenario: Scenario) -> str | None:
    return "it needs an attribute that is not fixed" if all(a.fixed for a in scenario.attributes) else None


SKILL = Skill(AskHistory, share=1.3, candidates=histories, lacks=lacks)
