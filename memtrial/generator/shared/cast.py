"""The `Cast` protocol, with what each of its agents is given and what it returns."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, Protocol, TypeVar

from memtrial.blueprints.plan import Persona, Project
from memtrial.errors import RefusalError
from memtrial.generator.shared.direction import Direction
from memtrial.generator.shared.points import ExtractedPoint, ScheduleOperation
from memtrial.generator.shared.shapes import Shape
from memtrial.memory.calendar import Booking
from memtrial.memory.sheets import Cell
from memtrial.records import Memory, Turn

_Found = TypeVar("_Found")


@dataclass(frozen=True)
class Attempt:
    """One try at one call to an agent."""

    place: str
    """Names the call, as in "p1-s003/2/user". It is part of the journal's key."""
    number: int = 0
    faults: tuple[str, ...] = ()
    """What was wrong with the previous try."""


@dataclass(frozen=True)
class UserInput:
    """What the user agent is given. Its prompt never has a planned value from `persona` or `project`."""

    persona: Persona
    project: Project
    time: datetime
    previous_summary: str | None
    turns: tuple[Turn, ...]
    direction: Direction
    shape: Shape
    is_neutral: Callable[[str, str], bool]
    """Tells whether a passage can be added to a turn without touching on memory or the plan."""


@dataclass(frozen=True)
class AssistantInput:
    """What the assistant is given: memory, but no plan. Of `direction`, its prompt has only `reply_task`."""

    time: datetime
    turns: tuple[Turn, ...]
    recalled: tuple[Memory, ...]
    schedule: tuple[Booking, ...]
    worksheets: Mapping[str, tuple[str, ...]]
    """Each worksheet's row names. The figures are withheld, so a reply cannot reveal a delta's result."""
    direction: Direction
    words: int
    is_neutral: Callable[[str, str], bool]


@dataclass(frozen=True)
class ExtractionInput:
    """What the extraction agent is given. `attributes` maps each name to the kind of value that it takes."""

    project: Project
    turns: tuple[Turn, ...]
    attributes: Mapping[str, str]
    cells: tuple[Cell, ...] = ()
    open_ended: bool = True
    """Whether the agent should also report facts that are not among `attributes`."""


Verdict = Literal["same", "supersedes", "new"]


class Cast(Protocol):
    """The agents of one persona. The loop checks all that they return, whichever cast it is."""

    async def speak_as_user(self, inputs: UserInput, attempt: Attempt) -> str: ...

    async def speak_as_assistant(self, inputs: AssistantInput, attempt: Attempt) -> str: ...

    async def extract(self, inputs: ExtractionInput, attempt: Attempt) -> list[ExtractedPoint]: ...

    async def schedule(
        self, messages: tuple[str, ...], booked: tuple[Booking, ...], attempt: Attempt
    ) -> list[ScheduleOperation]: ...

    async def dedup(self, point: ExtractedPoint, known: Memory, attempt: Attempt) -> Verdict: ...


async def unless_refused(agent: Awaitable[list[_Found]], place: str, refused: set[str]) -> list[_Found]:
    """Await a memory agent. If the model refuses, add `place` to `refused` and return nothing.

    What was said then stays unrecorded, like anything that the agent misses, so no query rests on it.
    """
    try:
        return await agent
    except RefusalError:
        refused.add(place)
        return []
