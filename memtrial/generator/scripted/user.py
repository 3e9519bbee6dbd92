"""The scripted user's message for each direction, and what extraction would rightly find in it."""

from dataclasses import dataclass, field

from memtrial.blueprints.scenarios.attribute import Attribute
from memtrial.blueprints.scenarios.format import Scenario
from memtrial.generator import directions as d
from memtrial.generator.cast import ExtractedPoint, ScheduleOperation, UserScene
from memtrial.generator.scripted.lines import Lines, general_banks, joined, listed
from memtrial.memory.wording import Wording


@dataclass
class UserScript:
    """Writes one message."""

    scene: UserScene
    scenario: Scenario
    lines: Lines
    points: list[ExtractedPoint] = field(default_factory=list)
    operations: list[ScheduleOperation] = field(default_factory=list)

    def message(self) -> str:
        direction, say = self.scene.direction, self.lines.say
        body = self._body(direction)
        if isinstance(direction, d.Begin):
            return body
        if not self.scene.turns:
            voice = f"opener.{self.scene.persona.voice}"
            return joined(say(voice if voice in general_banks() else "opener.careful"), body)
        follows_on = isinstance(
            direction, d.Accept | d.Reject | d.React | d.Aside | d.Schedule | d.Revise | d.AskTask
        )
        just_begun = (
            len(self.scene.turns) == 2 and isinstance(direction, d.Tell) and not self.scene.previous_summary
        )
        return body if follows_on or just_begun else joined(say("link"), body)

    def _body(self, direction: d.Direction) -> str:
        say = self.lines.say
        match direction:
            case d.Begin():
                return self._noting(direction.facts[0], say("begin", value=direction.goal))
            case d.Aside(fact):
                remark = say("aside", self._described(fact).asides, name=fact.attribute, value=fact.value)
                return joined(say("aside.lead"), self._noting(fact, remark), say("aside.close"))
            case d.Reject(fact):
                return joined(say("reject"), self._tell(fact))
            case d.Tell(fact):
                return joined(self._tell(fact), say("tell.close"))
            case d.Revise():
                return joined(self._change(direction), say("change.close"))
            case d.AskSuggestion(attribute):
                return say("ask_suggestion", name=attribute)
            case d.Accept(attribute):
                return joined(say("accept"), say("accept.close", name=attribute))
            case d.NextStep(done, step, needs):
                next_step = self._noting(direction.facts[0], say("step.next", value=step))
                return joined(
                    self._done(done), next_step, say("step.needs", needs=listed(needs)) if needs else ""
                )
            case d.Finish(done):
                return joined(self._done(done), self._noting(direction.facts[0], say("finish")))
            case d.AskAdvice(attribute):
                return say("ask_advice", name=attribute)
            case d.Talk(question):
                return question
            case d.Schedule(former_day=day):
                was = say("schedule.was", day=day) if day else ""
                return joined(say("schedule.lead"), self._schedule(direction), was)
        return self._query(direction)

    def _query(self, direction: d.Direction) -> str:
        say = self.lines.say
        match direction:
            case d.AskTask(request=request, subjects=subjects, change=change):
                lead = self._change(change) if change else say("task.lead")
                if not request:
                    return joined(lead, say("rework" if change else "recap", subjects=listed(subjects)))
                return joined(
                    lead, request, say("task.subjects", subjects=listed(subjects)) if subjects else ""
                )
            case d.ProposeTime(day=day, time=time, length=length):
                on = "on " if day[0].isdigit() or day[0].isupper() else ""
                return say("propose_time", day=on + day, time=time, length=length)
            case d.AskDuration(subjects=(one, other)):
                return say("duration", one=one, other=other)
            case d.AskUnsaid(subject=subject):
                return say("unsaid", subject=subject)
            case d.React():
                return joined(say("react"), say("react.close"))
        raise NotImplementedError(direction.kind)

    def _described(self, fact: d.Fact) -> Attribute:
        return self.scenario.attribute(fact.attribute) or Attribute(name=fact.attribute)

    def _noting(self, fact: d.Fact, words: str) -> str:
        self.points.append(ExtractedPoint(fact.attribute, fact.value, fact.status, words))
        return words

    def _tell(self, fact: d.Fact) -> str:
        return self._noting(
            fact, self.lines.say("tell", self._described(fact).tell, name=fact.attribute, value=fact.value)
        )

    def _change(self, revise: d.Revise) -> str:
        say = self.lines.say
        chosen, *forced = revise.changes
        lead = say("change.reason", reason=revise.reason) if revise.reason else say("change.plain")
        return joined(
            lead, self._tell(chosen), say("change.forced") if forced else "", *map(self._tell, forced)
        )

    def _done(self, step: str | None) -> str:
        return self.lines.say("step.done", done=step) if step else ""

    def _schedule(self, direction: d.Schedule) -> str:
        appointment = direction.appointment
        bank: str = direction.action
        if appointment.recurrence:
            bank = "weekly" if direction.action == "add" else "move_weekly"
        words = self.lines.say(f"schedule.{bank}", name=direction.title, when=Wording().span(appointment))
        self.operations.append(
            ScheduleOperation(
                direction.action,
                direction.title,
                words,
                day=appointment.start.date().isoformat(),
                start=f"{appointment.start:%H:%M}",
                end=f"{appointment.end:%H:%M}",
                recurrence=appointment.recurrence,
            )
        )
        return words
