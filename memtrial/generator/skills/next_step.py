"""The user only reacts, and a right reply moves on to the project's next step."""

from collections.abc import Iterator, Sequence

from memtrial.generator.beats.progress import NextStep, step_called
from memtrial.generator.shared.context import SessionContext
from memtrial.generator.shared.direction import Direction, Fault
from memtrial.generator.shared.script import Script, joined
from memtrial.generator.skills.query import QueryDirection, QueryScope, Skill, Streams
from memtrial.judges.proofs import phrasing
from memtrial.judges.proofs.solution import AskedQuery, Problem, Solution
from memtrial.memory.blank_types import choices_among, possible_steps
from memtrial.records import NEXT_STEP, Blank, Turn
from memtrial.text.wording import Wording


def solve(problem: Problem) -> Solution:
    return Solution(
        tuple(_blank(problem, point.value) for point in problem.gold if point.attribute == NEXT_STEP)
    )


def _blank(problem: Problem, step: str) -> Blank:
    project = problem.project
    options = possible_steps(
        [each.do for each in project.steps],
        (attribute.name for attribute in project.attributes),
        english=problem.wording.english,
    )
    ask = f"did the user say that they would do next in the {project.title}?"
    if choices := choices_among(step, options, problem.today):
        return Blank(ask=f"What {ask}", value=step, type="choice", choices=choices)
    return Blank(ask=f"In their own words, what {ask}", value=step, type="name")


class React(QueryDirection):
    """The user reacts without asking anything. The gold is the project's next step."""

    has_facts = False
    comes_last = True
    type = "proactive_alignment"
    skill = "next_step"
    solve = solve

    def adapted_to(self, earlier: Sequence[Direction]) -> Direction | None:
        return self if earlier else None

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield "only reacts, in two sentences: they are pleased and have time left. No question or plan."

    def reply_task(self, wording: Wording) -> Iterator[str]:
        yield f'propose getting on with what the user said they would do next, "{self.gold[0].value}"'

    def user_script(self, script: Script) -> str:
        return joined(script.say("react"), script.say("react.close"))

    def reply_script(self, script: Script) -> str:
        step = self.gold[0].value
        return joined(script.say("reply.react", value=step), script.say_once(step_called(script, step).start))

    def user_faults(self, context: SessionContext, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
        if phrasing.clearly_asks(text):
            yield Fault("query_type", "It must not ask anything.")
        yield from super().user_faults(context, turns, text)


def reactions(scope: QueryScope) -> Streams:
    """A reaction needs an earlier exchange about the project, so that there is something to react to."""
    point, others = scope.askable.get(NEXT_STEP), scope.others
    if not (point and others) or others[0].is_digression or isinstance(others[0], NextStep):
        return []
    return [[React((point,))]]


def _only_reacts(asked: AskedQuery) -> Iterator[str]:
    if asked.query.type != "proactive_alignment" or asked.changes or asked.skill_supplies_gold:
        return
    if not any(point.attribute == NEXT_STEP for point in asked.gold):
        yield "the gold lacks the project's next step"
    if phrasing.clearly_asks(asked.text):
        yield "the user asks something, where they should only react"


SKILL = Skill(React, share=3, candidates=reactions, proofs={"query_type": _only_reacts})
