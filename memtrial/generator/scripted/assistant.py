"""The scripted assistant's reply. Its direction stands in for understanding the message, and no more:
whatever it says of the past comes from the memory in its scene.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from memtrial.blueprints.scenarios.format import Scenario
from memtrial.blueprints.scenarios.placeholders import fill
from memtrial.generator import directions as d
from memtrial.generator.cast import AssistantScene
from memtrial.generator.scripted.lines import Lines, joined, listed
from memtrial.memory.wording import Wording
from memtrial.records import Memory

_WORDING = Wording()


@dataclass
class AssistantScript:
    """Writes one reply."""

    scene: AssistantScene
    scenario: Scenario
    lines: Lines

    def reply(self, direction: d.Direction) -> str:
        say = self.lines.say
        match direction:
            case d.Begin():
                return say("reply.begin")
            case d.Aside(fact):
                return joined(say("reply.aside"), say("reply.aside.close", name=fact.attribute))
            case d.Tell(fact):
                lead = say("reply.reject") if isinstance(direction, d.Reject) else ""
                noted = say("reply.tell", name=fact.attribute, value=fact.value)
                return joined(lead, noted, self._advice(fact.attribute))
            case d.Revise(changes):
                return joined(*map(self._updated, changes), self._advice(changes[0].attribute))
            case d.AskSuggestion(attribute, value):
                described = self.scenario.attribute(attribute)
                suggestion = say(
                    "reply.suggest", described.suggest if described else (), name=attribute, value=value
                )
                return joined(suggestion, say("reply.suggest.close"))
            case d.Accept(attribute):
                return joined(say("reply.accept", name=attribute), self._advice(attribute))
            case d.NextStep(done, step):
                return joined(say("reply.step.done") if done else "", say("reply.step", value=step))
            case d.Finish():
                return say("reply.finish")
            case d.AskAdvice(attribute):
                return joined(say("reply.ask_advice", name=attribute), self._advice(attribute))
            case d.Talk(question):
                return joined(say("reply.talk", self._answers_to(question)), say("reply.talk.close"))
            case d.Schedule(action, title, appointment):
                return say(f"reply.{action}", name=title, when=_WORDING.span(appointment))
        return self._answer(self.scene.query)

    def _answer(self, query: d.QueryDirection | None) -> str:
        say = self.lines.say
        match query:
            case d.AskTask():
                return self._task(query)
            case d.ProposeTime():
                return self._clash(query) if query.claim.kind == "clash" else self._free(query)
            case d.AskDuration(gold=(first, second), claim=claim):
                gaps = {
                    "one": first.attribute,
                    "other": second.attribute,
                    "first": first.value,
                    "second": second.value,
                }
                return say("reply.duration", days=str(claim.days), **gaps)
            case d.React(gold=(step, *needs)):
                reminder = say("reply.react.needs", facts=_facts(needs)) if needs else ""
                return joined(say("reply.react"), say("reply.react.step", value=step.value), reminder)
            case d.AskUnsaid(attribute=attribute):
                return say("reply.unsaid", name=attribute)
        raise NotImplementedError(query)

    def _advice(self, attribute: str) -> str:
        described = self.scenario.attribute(attribute)
        return self.lines.say("reply.advice", described.advice if described else ())

    def _updated(self, fact: d.Fact) -> str:
        old = next((point.value for point in self.scene.recalled if point.attribute == fact.attribute), "")
        return self.lines.say(
            "reply.replace" if old else "reply.revise", name=fact.attribute, value=fact.value, old=old
        )

    def _answers_to(self, question: str) -> tuple[str, ...]:
        talks = (talk for milestone in self.scenario.milestones for talk in milestone.talk)
        return tuple(talk.answer for talk in talks if fill(talk.ask, self.lines.project_gaps) == question)

    def _task(self, query: d.AskTask) -> str:
        values = {point.attribute: point.value for point in query.gold}
        changed = {fact.attribute: fact.value for fact in query.facts}
        task = query.task
        if task and task.answer and all(name in values for name in task.uses):
            return fill(task.answer, self.lines.project_gaps | values | changed)
        for name, value in changed.items():
            return self.lines.say("reply.rework", name=name, value=value, facts=_facts(query.gold))
        return self.lines.say("reply.recap", facts=_facts(query.gold))

    def _clash(self, query: d.ProposeTime) -> str:
        bookings = [
            f"your {p.attribute} on {_WORDING.span(p.appointment)}" for p in query.gold if p.appointment
        ]
        slots = listed([_WORDING.start(slot) for slot in query.claim.offered], "or")
        return joined(
            self.lines.say("reply.clash", bookings=listed(bookings)),
            self.lines.say("reply.offer", slots=slots),
        )

    def _free(self, query: d.ProposeTime) -> str:
        (point,) = query.gold
        assert point.appointment
        cause = "cancelled" if point.appointment.cancelled else "moved" if query.freed else "neighbour"
        why = self.lines.say(
            f"reply.free.{cause}", name=point.attribute, when=_WORDING.span(point.appointment)
        )
        return joined(self.lines.say("reply.free"), why)


def _facts(points: Sequence[Memory]) -> str:
    return listed([f"{point.value} for your {point.attribute}" for point in points])
