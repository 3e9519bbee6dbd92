"""The user gives a standing instruction. Later they ask for something that it shapes."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from random import Random

from pydantic import TypeAdapter

from memtrial.blueprints.fields import StrictRecord, Text, Texts, fill
from memtrial.files.yaml_reading import read_yaml
from memtrial.generator.shared.context import SessionContext
from memtrial.generator.shared.direction import Direction, variant_for
from memtrial.generator.shared.points import Fact
from memtrial.generator.shared.script import Script, joined
from memtrial.generator.skills.query import Ask, QueryScope, Skill, Streams
from memtrial.judges.proofs.solution import Problem, Solution, Unsolvable, typed_blank
from memtrial.memory.blank_types import choices_among
from memtrial.memory.claims import Claim
from memtrial.records import Blank, Question
from memtrial.text.values import same_value
from memtrial.text.wording import Wording

# In sessions. An answer states the instruction again, so it is then left alone for a long while.
_STANDS_FOR = range(200, 900)
_LONG_UNMENTIONED = 250
_WAYS_TO_INSTRUCT = (
    "as a lasting favour, with the reason first",
    "as a habit of their own that it should pick up for good",
    "as a house rule, half in apology",
    "as the lesson of something that went wrong",
    "as something that they would rather not have to ask for each time",
)


class _Instruction(StrictRecord):
    name: Text
    rule: Text
    form: Text
    parts: tuple[Texts, Texts]
    options: Texts = ()
    tell: Texts
    agree: Text
    ask: Texts
    answer: Text
    blank: Text
    is_choice: bool = False
    """Whether the blank is a choice among the value's group, since the value could be put in other words."""

    @cached_property
    def groups(self) -> list[tuple[str, ...]]:
        """The values, in groups within which no two share a part. Each pair of parts is in just one group."""
        firsts, seconds = self.parts
        paired = (
            tuple(map(self.form.format, firsts, seconds[shift:] + seconds[:shift]))
            for shift in range(len(seconds))
        )
        return list(filter(None, (self.options, *paired)))

    def group_of(self, value: str) -> tuple[str, ...]:
        return next((group for group in self.groups if any(same_value(value, each) for each in group)), ())


@cache
def _instructions() -> dict[str, _Instruction]:
    listed_ = TypeAdapter(list[_Instruction]).validate_python(read_yaml(Path(__file__).with_suffix(".yaml")))
    return {instruction.name: instruction for instruction in listed_}


def solve(problem: Problem) -> Solution:
    point = problem.fact(problem.require_question("follow", about=1).about[0])
    if point.directive != "always" or point.attribute not in _instructions():
        raise Unsolvable(f"the {point.attribute} is no standing instruction")
    instruction = _instructions()[point.attribute]
    blank = typed_blank(instruction.blank, point.value)
    if instruction.is_choice:
        if not (choices := choices_among(point.value, instruction.group_of(point.value), problem.today)):
            raise Unsolvable(f"{point.value!r} is no option for the {point.attribute}")
        blank = Blank(ask=instruction.blank, value=point.value, type="choice", choices=choices)
    return Solution((blank,), (point,), (Claim.of(point),))


@dataclass(frozen=True)
class Instruct(Direction):
    instruction: _Instruction
    value: str
    is_change: bool = False
    """Whether it replaces an earlier instruction. The user must say so, or both could be followed."""

    @property
    def must_say(self) -> tuple[Claim, ...]:
        return (*super().must_say, *([Claim("replaces")] if self.is_change else []))

    @property
    def facts(self) -> tuple[Fact, ...]:
        return (Fact(self.instruction.name, self.value, directive="always", is_personal=True),)

    def user_task(self, wording: Wording) -> Iterator[str]:
        rule = fill(self.instruction.rule, {"value": f'"{self.value}"'})
        manner = variant_for(self.value, _WAYS_TO_INSTRUCT)
        yield f"wishes the assistant always to {rule}, whatever the subject, and puts this {manner}"
        if self.is_change:
            yield 'says that this "replaces" what they asked for before, without repeating that'

    def reply_task(self, wording: Wording) -> Iterator[str]:
        yield "agree without repeating the instruction, and not make such a thing yet"

    def user_script(self, script: Script) -> str:
        told = script.filled(script.picker.pick(self.instruction.tell), value=self.value)
        return joined(told, script.say("instruct.change") if self.is_change else "")

    def reply_script(self, script: Script) -> str:
        return script.say_once(self.instruction.agree) or script.say("reply.instruct")


class AskUnderInstruction(Ask):
    type = "proactive_alignment"
    skill = "instruction"
    solve = solve

    @property
    def _instruction(self) -> _Instruction:
        return _instructions()[self.gold[0].attribute]

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield f"asks this of the assistant, in nearly these words, and sets no conditions: {self.subjects[0]}"

    def reply_task(self, wording: Wording) -> Iterator[str]:
        yield "do what the user asks, with no figure from their project"
        yield fill(self._instruction.rule, {"value": f'"{self.gold[0].value}"'}) + ", without remarking on it"

    def user_script(self, script: Script) -> str:
        return self.subjects[0]

    def reply_script(self, script: Script) -> str:
        return script.filled(self._instruction.answer, value=self.gold[0].value)


def instructions(scope: QueryScope) -> Iterator[Instruct]:
    """Give each instruction once, and change it only after it has stood for a long time."""
    context, store = scope.context, scope.context.store
    for instruction in context.rng.sample(list(_instructions().values()), len(_instructions())):
        given = context.known_of_persona(instruction.name)
        if not given:
            yield Instruct(instruction, context.rng.choice(context.rng.choice(instruction.groups)))
            continue
        earlier = [given, *store.predecessors(given)]
        stands_for = Random(given.value).choice(_STANDS_FOR) * len(earlier)
        if context.start.session - store.began(given).session > stands_for:
            # From the same group, or the choices would tell the new value from the old.
            group = instruction.group_of(given.value)
            if unused := [v for v in group if not any(same_value(v, point.value) for point in earlier)]:
                yield Instruct(instruction, context.rng.choice(unused), is_change=True)


def _is_long_unmentioned(context: SessionContext, name: str) -> bool:
    """Whether the instruction was last stated half the history ago, or `_LONG_UNMENTIONED` sessions ago."""
    given, now = context.known_of_persona(name), context.start
    if not given:
        return False
    since = now.session - max(context.store.mentions(given, now)).session
    return since >= min(_LONG_UNMENTIONED, now.session // 2)


def requests(scope: QueryScope) -> Streams:
    context = scope.context
    return [
        (
            query
            for name, instruction in _instructions().items()
            if _is_long_unmentioned(context, name)
            for query in AskUnderInstruction.if_answerable(
                scope,
                Question(kind="follow", about=(name,)),
                context.for_project(context.rng.choice(instruction.ask)),
            )
        )
    ]


SKILL = Skill(AskUnderInstruction, share=2, candidates=requests, groundwork=instructions, english_only=True)
