"""Remarks that resemble a fact and are not one, such as a friend's budget."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from memtrial.blueprints.plan import Beat
from memtrial.generator.beats.direction import Direction, Fault
from memtrial.generator.beats.facts import advice_on, decoy_for
from memtrial.generator.casts.script import Script, joined
from memtrial.generator.keeping.points import Fact
from memtrial.generator.session.stage import Stage
from memtrial.memory.tokens import sentences
from memtrial.memory.values import holds
from memtrial.memory.wording import Wording
from memtrial.records import Turn


@dataclass(frozen=True)
class Aside(Direction):
    is_digression = True
    fact: Fact

    @property
    def facts(self) -> tuple[Fact, ...]:
        return (self.fact,)

    def user_task(self, wording: Wording) -> Iterator[str]:
        name = self.fact.attribute
        yield f'mentions in passing that the {name} of someone they know is "{self.fact.value}"'
        yield f"goes on to ask something general about their own {name}, without saying what it is"

    def user_script(self, script: Script) -> str:
        name = self.fact.attribute
        remark = script.say("aside", script.attribute(name).asides, name=name, value=self.fact.value)
        return joined(remark, script.say("aside.close"), script.say("ask_advice", name=name))

    def reply_script(self, script: Script) -> str:
        return advice_on(script, self.fact.attribute)

    def user_faults(self, stage: Stage, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
        own = re.compile(rf"\bmy {re.escape(self.fact.attribute)} (?:is|will be)\b", re.IGNORECASE)
        if any(own.search(sentence) and holds(sentence, self.fact.value) for sentence in sentences(text)):
            yield Fault("unclear_aside", "It must give that value as someone else's, and not as their own.")


def digress(stage: Stage, beat: Beat, earlier: Sequence[Direction]) -> Iterator[Direction]:
    name = beat.about or ""
    if (decoy := decoy_for(stage, stage.attributes[name])) and stage.unused([decoy], "aside", name):
        yield Aside(Fact(name, decoy, "aside"))
