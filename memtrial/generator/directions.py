"""A direction is a beat bound to what memory holds when its session runs: what one exchange has to do."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from memtrial.blueprints.scenarios.attribute import GOAL, NEXT_STEP
from memtrial.blueprints.scenarios.format import Task
from memtrial.records import Appointment, CalendarClaim, Memory, QueryType, Status


@dataclass(frozen=True)
class Fact:
    """Something that the user is directed to say, and that extraction should then find."""

    attribute: str
    value: str
    status: Status = "stated"


@dataclass(frozen=True)
class Direction:
    kind: ClassVar[str]

    @property
    def facts(self) -> tuple[Fact, ...]:
        return ()

    @property
    def must_say(self) -> tuple[str, ...]:
        """The user's turn is refused unless it holds each of these."""
        return tuple(fact.value for fact in self.facts)

    @property
    def may_say(self) -> tuple[str, ...]:
        """Other text given to the user agent, whose amounts are therefore not its own invention."""
        return ()

    @property
    def touches(self) -> tuple[str, ...]:
        """The attributes and appointments that come up, and so cannot be this session's gold."""
        return tuple(fact.attribute for fact in self.facts)


@dataclass(frozen=True)
class Begin(Direction):
    kind = "begin"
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


@dataclass(frozen=True)
class Tell(Direction):
    kind = "tell"
    fact: Fact

    @property
    def facts(self) -> tuple[Fact, ...]:
        return (self.fact,)


@dataclass(frozen=True)
class Aside(Tell):
    kind = "aside"


@dataclass(frozen=True)
class Reject(Tell):
    """The user turns down the assistant's suggestion, and gives their own value."""

    kind = "reject"


@dataclass(frozen=True)
class Revise(Direction):
    """The first change is the user's choice. Any others depend on it, and are forced by it."""

    kind = "revise"
    changes: tuple[Fact, ...]
    reason: str | None

    @property
    def facts(self) -> tuple[Fact, ...]:
        return self.changes

    @property
    def may_say(self) -> tuple[str, ...]:
        return (self.reason or "",)


@dataclass(frozen=True)
class AskSuggestion(Direction):
    """A model makes up its own suggestion. `scripted_value` is for the cast that cannot."""

    kind = "ask_suggestion"
    attribute: str
    scripted_value: str

    @property
    def touches(self) -> tuple[str, ...]:
        return (self.attribute,)


@dataclass(frozen=True)
class Accept(Direction):
    kind = "accept"
    attribute: str


@dataclass(frozen=True)
class NextStep(Direction):
    kind = "step"
    done: str | None
    step: str
    needs: tuple[str, ...]
    """What the step depends on, described without values."""

    @property
    def facts(self) -> tuple[Fact, ...]:
        return (Fact(NEXT_STEP, self.step),)


@dataclass(frozen=True)
class Finish(Direction):
    kind = "finish"
    done: str | None

    @property
    def facts(self) -> tuple[Fact, ...]:
        return (Fact(NEXT_STEP, "nothing left to do"),)

    @property
    def must_say(self) -> tuple[str, ...]:
        return ()  # Nothing is asked about a finished project.


@dataclass(frozen=True)
class Talk(Direction):
    kind = "talk"
    question: str

    @property
    def may_say(self) -> tuple[str, ...]:
        return (self.question,)


@dataclass(frozen=True)
class AskAdvice(Direction):
    """About an attribute, with no value given or wanted."""

    kind = "advice"
    attribute: str


@dataclass(frozen=True)
class Schedule(Direction):
    kind = "schedule"
    action: Literal["add", "move", "cancel"]
    title: str
    appointment: Appointment
    wanted: tuple[str, ...]
    former_day: str | None = None
    """Said with a move or a cancellation, so that this session alone explains why that day came free."""

    @property
    def may_say(self) -> tuple[str, ...]:
        return (self.former_day or "",)

    @property
    def must_say(self) -> tuple[str, ...]:
        return self.wanted

    @property
    def touches(self) -> tuple[str, ...]:
        return (self.title,)


@dataclass(frozen=True)
class QueryDirection(Direction):
    gold: tuple[Memory, ...]

    @property
    def type(self) -> QueryType:
        raise NotImplementedError

    @property
    def essential(self) -> tuple[Memory, ...]:
        """The gold without which this would not be a query of its type."""
        return ()


@dataclass(frozen=True)
class AskTask(QueryDirection):
    """With a `request` of None the user asks for `subjects` outright, as no task of the scenario fits."""

    kind = "task"
    request: str | None
    subjects: tuple[str, ...]
    task: Task | None = None
    change: Revise | None = None

    @property
    def type(self) -> QueryType:
        return "dynamic_updating" if self.change else "static_retrieval"

    @property
    def facts(self) -> tuple[Fact, ...]:
        return self.change.facts if self.change else ()

    @property
    def may_say(self) -> tuple[str, ...]:
        return (self.request or "", *self.subjects, *(self.change.may_say if self.change else ()))


@dataclass(frozen=True)
class AskCalendar(QueryDirection):
    claim: CalendarClaim

    @property
    def type(self) -> QueryType:
        return "temporal_reasoning"

    @property
    def essential(self) -> tuple[Memory, ...]:
        return self.gold


@dataclass(frozen=True)
class ProposeTime(AskCalendar):
    kind = "propose_time"
    day: str
    time: str
    length: str
    freed: Appointment | None = None
    """What stood in the proposed slot before the gold moved or cancelled it."""

    @property
    def must_say(self) -> tuple[str, ...]:
        return (self.day, self.time)

    @property
    def may_say(self) -> tuple[str, ...]:
        return (self.length,)


@dataclass(frozen=True)
class AskDuration(AskCalendar):
    """The gold is in date order. `subjects` names the same two things, in the order they are asked about."""

    kind = "duration"
    subjects: tuple[str, str]

    @property
    def must_say(self) -> tuple[str, ...]:
        return tuple(point.attribute for point in self.gold if point.appointment)


@dataclass(frozen=True)
class React(QueryDirection):
    """The first gold point is the project's next step."""

    kind = "react"

    @property
    def type(self) -> QueryType:
        return "proactive_alignment"

    @property
    def essential(self) -> tuple[Memory, ...]:
        return self.gold[:1]


@dataclass(frozen=True)
class AskUnsaid(QueryDirection):
    kind = "unsaid"
    attribute: str
    subject: str

    @property
    def type(self) -> QueryType:
        return "abstention"
