"""Beats that carry a project along: its start, its steps, talk about the work, and its end."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from memtrial.blueprints.plan import Beat
from memtrial.blueprints.scenarios.attribute import GOAL, NEXT_STEP
from memtrial.blueprints.scenarios.placeholders import fill
from memtrial.generator.beats.direction import Direction
from memtrial.generator.casts.script import Script, joined, listed
from memtrial.generator.keeping.points import Fact
from memtrial.generator.stage import Stage
from memtrial.memory.wording import Wording


@dataclass(frozen=True)
class Begin(Direction):
    goal: str

    @property
    def facts(self) -> tuple[Fact, ...]:
        return (Fact(GOAL, self.goal),)

    @property
    def must_say(self) -> tuple[str, ...]:
        return ()  # No query asks for the goal, so the user may put it in their own words.

    @property
    def may_say(self) -> tuple[str, ...]:
        return (self.goal,)

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield f"asks for help with this new project, whose goal is: {self.goal}"

    def user_script(self, script: Script) -> str:
        return script.noting(self.facts[0], script.say("begin", value=self.goal))

    def reply_script(self, script: Script) -> str:
        return script.say("reply.begin")


@dataclass(frozen=True)
class NextStep(Direction):
    done: str | None
    step: str
    needs: tuple[str, ...]
    """What the step depends on, described without values."""

    @property
    def facts(self) -> tuple[Fact, ...]:
        return (Fact(NEXT_STEP, self.step),)

    def user_task(self, wording: Wording) -> Iterator[str]:
        if self.done:
            yield f"says that they have finished this: {self.done}"
        yield f'says that their next step is to "{self.step}"'
        if needs := '" and "'.join(self.needs):
            yield f'says that it depends on "{needs}", without giving details'

    def user_script(self, script: Script) -> str:
        next_step = script.noting(self.facts[0], script.say("step.next", value=self.step))
        done = _done(script, self.done)
        return joined(
            done, next_step, script.say("step.needs", needs=listed(self.needs)) if self.needs else ""
        )

    def reply_script(self, script: Script) -> str:
        return joined(
            script.say("reply.step.done") if self.done else "", script.say("reply.step", value=self.step)
        )


@dataclass(frozen=True)
class Finish(Direction):
    done: str | None

    @property
    def facts(self) -> tuple[Fact, ...]:
        return (Fact(NEXT_STEP, "nothing left to do"),)

    @property
    def must_say(self) -> tuple[str, ...]:
        return ()  # Nothing is asked about a finished project.

    def user_task(self, wording: Wording) -> Iterator[str]:
        if self.done:
            yield f"says that they have finished this: {self.done}"
        yield 'says that the project is over, with "nothing left to do"'

    def user_script(self, script: Script) -> str:
        return joined(_done(script, self.done), script.noting(self.facts[0], script.say("finish")))

    def reply_script(self, script: Script) -> str:
        return script.say("reply.finish")


@dataclass(frozen=True)
class Talk(Direction):
    question: str

    @property
    def may_say(self) -> tuple[str, ...]:
        return (self.question,)

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield f"asks for advice along these lines: {self.question}"

    def user_script(self, script: Script) -> str:
        return self.question

    def reply_script(self, script: Script) -> str:
        talks = (talk for milestone in script.scenario.milestones for talk in milestone.talk)
        answers = tuple(t.answer for t in talks if fill(t.ask, script.lines.project_gaps) == self.question)
        return joined(script.say("reply.talk", answers), script.say("reply.talk.close"))


def _done(script: Script, step: str | None) -> str:
    return script.say("step.done", done=step) if step else ""


def begin(stage: Stage, beat: Beat, earlier: Sequence[Direction]) -> Iterator[Direction]:
    yield Begin(stage.project.goal)


def take_step(stage: Stage, beat: Beat, earlier: Sequence[Direction]) -> Iterator[Direction]:
    step = next(step for step in stage.project.steps if step.do == beat.about)
    needs = tuple(stage.refer_to(name) for name in step.uses if stage.known(name))
    yield NextStep(_last_step(stage), step.do, needs)


def talk(stage: Stage, beat: Beat, earlier: Sequence[Direction]) -> Iterator[Direction]:
    question = beat.about or stage.planned.summary
    is_scenarios = any(
        found.ask == question for milestone in stage.scenario.milestones for found in milestone.talk
    )
    yield Talk(stage.for_project(question) if is_scenarios else question)


def finish(stage: Stage, beat: Beat, earlier: Sequence[Direction]) -> Iterator[Direction]:
    yield Finish(_last_step(stage))


def _last_step(stage: Stage) -> str | None:
    point = stage.known(NEXT_STEP)
    return point.value if point else None
