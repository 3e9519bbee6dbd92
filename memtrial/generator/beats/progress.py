"""Beats that carry a project along: its start, its steps, talk about the work, its pauses and its end."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from memtrial.blueprints.plan import GIVEN_UP, Beat
from memtrial.blueprints.scenarios.attribute import GOAL, NOTHING_LEFT
from memtrial.blueprints.scenarios.format import Step
from memtrial.blueprints.scenarios.format import Talk as WrittenTalk
from memtrial.generator.shared.context import SessionContext
from memtrial.generator.shared.direction import Direction, variant_for
from memtrial.generator.shared.points import Fact
from memtrial.generator.shared.script import Script, joined, paragraphs
from memtrial.memory.claims import Claim
from memtrial.records import NEXT_STEP
from memtrial.text.wording import Wording

_WAYS_TO_MENTION = (
    "as something that they can no longer put off",
    "as something that they have promised someone to get to first",
    "as what their next free hour will go on",
    "as the thing that everything else is waiting for",
    "as something that they are looking forward to",
    "while asking how best to go about it, now that its turn has come",
    "as what has reached the top of their list",
    "while admitting a worry about it",
)


@dataclass(frozen=True)
class Begin(Direction):
    """The user starts a project, and gives its goal."""

    goal: str

    @property
    def facts(self) -> tuple[Fact, ...]:
        return (Fact(GOAL, self.goal),)

    @property
    def must_say(self) -> tuple[Claim, ...]:
        return ()  # No query asks for the goal, so the user may put it in their own words.

    @property
    def may_say(self) -> tuple[str, ...]:
        return (self.goal,)

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield f"asks for help with this new project, whose goal is: {self.goal}"

    def user_script(self, script: Script) -> str:
        return joined(script.say("begin", value=self.goal), script.say("begin.close"))

    def reply_script(self, script: Script) -> str:
        return script.say_once(script.scenario.kickoff) or script.say("reply.begin")


@dataclass(frozen=True)
class NextStep(Direction):
    """The user says how the step `done` went, and which step comes next."""

    done: str | None
    step: str

    @property
    def facts(self) -> tuple[Fact, ...]:
        return (Fact(NEXT_STEP, self.step),)

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield from _done_task(self.done)
        manner = variant_for(self.step, _WAYS_TO_MENTION)
        yield f'lets on that the job ahead of them is to "{self.step}", {manner}, without calling it a step'

    def user_script(self, script: Script) -> str:
        own = step_called(script, self.step).say
        return joined(_done(script, self.done), script.say("step.next", own, value=self.step))

    def reply_script(self, script: Script) -> str:
        return script.say_once(step_called(script, self.step).how) or script.say("reply.step")


@dataclass(frozen=True)
class Close(Direction):
    """The user finishes the project, or gives it up."""

    done: str | None
    is_given_up: bool

    @property
    def facts(self) -> tuple[Fact, ...]:
        return (Fact(NEXT_STEP, NOTHING_LEFT),)

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield from _done_task(self.done)
        ending = "they are giving the project up, and why" if self.is_given_up else "the project is finished"
        yield f'says that {ending}, so there is "nothing left to do"'

    def user_script(self, script: Script) -> str:
        return joined(_done(script, self.done), script.say("give_up" if self.is_given_up else "finish"))

    def reply_script(self, script: Script) -> str:
        parting = script.say("reply.give_up" if self.is_given_up else "reply.finish")
        return paragraphs(parting, script.say_once(script.scenario.wrap_up))


class Pause(Direction):
    has_facts = False
    is_digression = True

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield "says that they must leave the project alone for a long while, and why, though all of it stands"
        yield "asks how to leave it so that it is easy to come back to"

    def reply_task(self, wording: Wording) -> Iterator[str]:
        yield "give no summary of the project, and none of its values"

    def user_script(self, script: Script) -> str:
        return joined(script.say("pause.why"), script.say("pause"), script.say("pause.close"))

    def reply_script(self, script: Script) -> str:
        return paragraphs(script.say("reply.pause"), script.say("reply.pause.tip"))


class Resume(Direction):
    has_facts = False

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield "says that they are taking the project up again after a long break, and what brought them back"
        yield "asks how to get back into the habit, and wants no recap"

    def reply_task(self, wording: Wording) -> Iterator[str]:
        yield "give no summary of the project, none of its values, and not what was to be done next"

    def user_script(self, script: Script) -> str:
        return joined(script.say("resume"), script.say("resume.why"), script.say("resume.close"))

    def reply_script(self, script: Script) -> str:
        return paragraphs(script.say("reply.resume"), script.say("reply.resume.tip"))


@dataclass(frozen=True)
class Talk(Direction):
    """The user asks a question about the work, which settles nothing."""

    question: str

    @property
    def may_say(self) -> tuple[str, ...]:
        return (self.question,)

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield f"asks for advice along these lines: {self.question}"

    def user_script(self, script: Script) -> str:
        return joined(script.say_once(*(talk.context for talk in self._talks(script))), self.question)

    def reply_script(self, script: Script) -> str:
        return script.say("reply.talk", tuple(talk.answer for talk in self._talks(script)))

    def _talks(self, script: Script) -> list[WrittenTalk]:
        talks = (talk for milestone in script.scenario.milestones for talk in milestone.talk)
        return [talk for talk in talks if script.filled(talk.ask).casefold() == self.question.casefold()]


def step_called(script: Script, do: str) -> Step:
    steps = (step for milestone in script.scenario.milestones for step in milestone.steps)
    return next((step for step in steps if step.do == do), Step(do=do))


def _done_task(step: str | None) -> list[str]:
    return [f"says how this went, which they have now done: {step}"] if step else []


def _done(script: Script, step: str | None) -> str:
    return (
        (script.say_once(step_called(script, step).done) or script.say("step.done", done=step))
        if step
        else ""
    )


def begin(context: SessionContext, beat: Beat, earlier: Sequence[Direction]) -> Iterator[Direction]:
    yield Begin(context.project.goal)


def take_step(context: SessionContext, beat: Beat, earlier: Sequence[Direction]) -> Iterator[Direction]:
    yield NextStep(_last_step(context), beat.about or "")


def talk(context: SessionContext, beat: Beat, earlier: Sequence[Direction]) -> Iterator[Direction]:
    question = beat.about or context.planned.summary
    is_from_scenario = any(
        found.ask == question for milestone in context.scenario.milestones for found in milestone.talk
    )
    yield Talk(context.for_project(question) if is_from_scenario else question)


def pause(context: SessionContext, beat: Beat, earlier: Sequence[Direction]) -> Iterator[Direction]:
    yield Pause()


def resume(context: SessionContext, beat: Beat, earlier: Sequence[Direction]) -> Iterator[Direction]:
    yield Resume()


def finish(context: SessionContext, beat: Beat, earlier: Sequence[Direction]) -> Iterator[Direction]:
    is_given_up = beat.about == GIVEN_UP
    yield Close(None if is_given_up else _last_step(context), is_given_up)


def _last_step(context: SessionContext) -> str | None:
    point = context.known(NEXT_STEP)
    return point.value if point else None
