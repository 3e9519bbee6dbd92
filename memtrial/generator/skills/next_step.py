"""The user only reacts, and a right reply moves on to the project's next step."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from memtrial.blueprints.scenarios.attribute import NEXT_STEP
from memtrial.generator.beats.direction import Direction, Fault
from memtrial.generator.beats.progress import NextStep
from memtrial.generator.casts.script import Script, joined
from memtrial.generator.skills.query import Openings, QueryDirection, Streams, facts_in_words
from memtrial.generator.stage import Stage
from memtrial.judges.proofs import phrasing
from memtrial.memory.store import Moment
from memtrial.memory.values import holds_any, same_value
from memtrial.memory.wording import Wording
from memtrial.records import Memory, Turn


@dataclass(frozen=True)
class React(QueryDirection):
    """The first gold point is the project's next step."""

    follows_on = True
    holds_facts = False
    type = "proactive_alignment"

    @property
    def essential(self) -> tuple[Memory, ...]:
        return self.gold[:1]

    def signature(self, stage: Stage) -> tuple[str, ...]:
        return (self.type, self.gold[0].id)

    def after(self, previous: Direction | None) -> Direction | None:
        return self if previous else None

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield "only says, in one short sentence, that they are pleased. No question, no request, no plan."

    def reply_task(self, wording: Wording) -> Iterator[str]:
        yield f'propose moving on to their next step, "{self.gold[0].value}"'
        yield from (f'remind them of their {point.attribute}, "{point.value}"' for point in self.gold[1:])

    def user_script(self, script: Script) -> str:
        return joined(script.say("react"), script.say("react.close"))

    def reply_script(self, script: Script) -> str:
        step, *needs = self.gold
        reminder = script.say("reply.react.needs", facts=facts_in_words(needs)) if needs else ""
        return joined(script.say("reply.react"), script.say("reply.react.step", value=step.value), reminder)

    def user_faults(self, stage: Stage, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
        if phrasing.clearly_asks(text):
            yield Fault("query_type", "It must not ask anything.")
        yield from super().user_faults(stage, turns, text)


def reactions(openings: Openings) -> Streams:
    """Only after an exchange about the project, since there must be something to react to."""
    point, others = openings.askable.get(NEXT_STEP), openings.others
    if not (point and others) or others[0].is_digression or isinstance(others[0], NextStep):
        return []
    return [[React((point, *(_needs_of(openings, point) if openings.stage.difficulty.indirect else ())))]]


def _needs_of(openings: Openings, next_step: Memory) -> Iterator[Memory]:
    """The facts that the user, in naming the step, really said it depends on."""
    stage, store = openings.stage, openings.stage.history.store
    began: Moment = store.began(next_step)
    said = store.sessions[began.session].turns[began.turn].text
    for step in stage.project.steps:
        for name in step.uses if same_value(step.do, next_step.value) else ():
            described = stage.scenario.attribute(name)
            ways = [name, *map(stage.for_project, described.refer if described else ())]
            if name in openings.askable and holds_any(said, ways):
                yield openings.askable[name]
