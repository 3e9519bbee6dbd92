"""Remarks that resemble a fact and are not one, such as a friend's budget."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from memtrial.blueprints.plan import Beat
from memtrial.generator.beats.direction import Direction, Fault
from memtrial.generator.beats.facts import decoy_for
from memtrial.generator.casts.script import Script, joined
from memtrial.generator.keeping.points import Fact
from memtrial.generator.stage import Stage
from memtrial.memory.tokens import sentences
from memtrial.memory.values import holds
from memtrial.memory.wording import Wording
from memtrial.records import Turn


@dataclass(frozen=True)
class Aside(Direction):
    follows_on = True
    is_digression = True
    fact: Fact

    @property
    def facts(self) -> tuple[Fact, ...]:
        return (self.fact,)

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield (
            f"""remarks in passing that a friend's "{self.fact.attribute}" is "{self.fact.value}", """
            "making clear that it is the friend's and not their own"
        )

    def user_script(self, script: Script) -> str:
        name = self.fact.attribute
        remark = script.say("aside", script.described(name).asides, name=name, value=self.fact.value)
        return joined(script.say("aside.lead"), script.noting(self.fact, remark), script.say("aside.close"))

    def reply_script(self, script: Script) -> str:
        return joined(script.say("reply.aside"), script.say("reply.aside.close", name=self.fact.attribute))

    def user_faults(self, stage: Stage, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
        own = re.compile(rf"\bmy {re.escape(self.fact.attribute)} (?:is|will be)\b", re.IGNORECASE)
        if any(own.search(sentence) and holds(sentence, self.fact.value) for sentence in sentences(text)):
            yield Fault("unclear_aside", "It must give that value as the friend's, and not as their own.")


def digress(stage: Stage, beat: Beat, earlier: Sequence[Direction]) -> Iterator[Direction]:
    name = beat.about or ""
    if decoy := decoy_for(stage, stage.attributes[name]):
        yield Aside(Fact(name, decoy, "aside"))
