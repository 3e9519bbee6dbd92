"""What a turn is meant to put into memory, and what the memory agents say that they found."""

from dataclasses import dataclass
from typing import Literal

from memtrial.records import Status


@dataclass(frozen=True)
class Fact:
    """Something that the user is directed to say, and that extraction should then find."""

    attribute: str
    value: str
    status: Status = "stated"


@dataclass(frozen=True)
class ExtractedPoint:
    attribute: str
    value: str
    status: Status
    quote: str


@dataclass(frozen=True)
class ScheduleOperation:
    """Day and times are as the user wrote them. Code reads them, and checks the quote."""

    action: Literal["add", "move", "cancel"]
    title: str
    quote: str
    day: str = ""
    start: str = ""
    end: str = ""
    recurrence: Literal["daily", "weekly", "fortnightly", "monthly"] | None = None
