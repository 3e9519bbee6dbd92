"""The protocol that a cast follows, what each of its agents may see, and what they return."""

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
    """One try at one call. `faults` says what was wrong with the try before."""

    place: str
    number: int = 0
    faults: tuple[str, ...] = ()


@dataclass(frozen=True)
class UserInput:
    """Prompts take the persona's manner and the project's title from it, and never a planned value."""

    persona: Persona
    project: Project
    time: datetime
    previous_summary: str | None
    turns: tuple[Turn, ...]
    direction: Direction
    shape: Shape
    is_neutral: Callable[[str, str], bool]
    """Whether a passage keeps clear of memory and the plan, and so is safe to add to a turn's text."""


@dataclass(frozen=True)
class AssistantInput:
    """The assistant has memory and no plan. A prompt takes only `reply_task` from the direction."""

    time: datetime
    turns: tuple[Turn, ...]
    recalled: tuple[Memory, ...]
    schedule: tuple[Booking, ...]
    worksheets: Mapping[str, tuple[str, ...]]
    """Each one's rows. Without the figures, it cannot give away what a delta leaves."""
    direction: Direction
    words: int
    is_neutral: Callable[[str, str], bool]


@dataclass(frozen=True)
class ExtractionInput:
    """Turns to extract from. `attributes` maps each name to the kind of value it takes."""

    project: Project
    turns: tuple[Turn, ...]
    attributes: Mapping[str, str]
    cells: tuple[Cell, ...] = ()
    open_ended: bool = True
    """Facts under other names are wanted too."""


Verdict = Literal["same", "supersedes", "new"]


class Cast(Protocol):
    """One persona's agents. The loop checks all that they return, whichever cast it is."""

    async def speak_as_user(self, scene: UserInput, attempt: Attempt) -> str: ...

    async def speak_as_assistant(self, scene: AssistantInput, attempt: Attempt) -> str: ...

    async def extract(self, reading: ExtractionInput, attempt: Attempt) -> list[ExtractedPoint]: ...

    async def schedule(
        self, messages: tuple[str, ...], booked: tuple[Booking, ...], attempt: Attempt
    ) -> list[ScheduleOperation]: ...

    async def dedup(self, point: ExtractedPoint, known: Memory, attempt: Attempt) -> Verdict: ...


async def unless_refused(agent: Awaitable[list[_Found]], place: str, refused: set[str]) -> list[_Found]:
    """An agent that is refused finds nothing, and its `place` is added to `refused`.

    What was said then stays unaccounted for, like anything that it misses, and no query rests on it.
    """
    try:
        return await agent
    except RefusalError:
        refused.add(place)
        return []
