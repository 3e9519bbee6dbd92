"""A model says which gold points the retrieved memories cover. Code works out the share."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, create_model

from memtrial.models.model import Model, Request
from memtrial.prompts import render
from memtrial.records import Case, Record

_TOKENS_FOR_REASON = 300
_TOKENS_FOR_EACH_POINT = 10


class DatedText(NamedTuple):
    """A memory as a model is shown it. One that names no session has no date."""

    date: str | None
    text: str
    session_indexes: tuple[int, ...] = ()
    """The positions in the history of the sessions that the memory cites."""


class MemoryGrade(Record):
    covered: tuple[bool, ...]
    """One ruling for each gold point."""
    support: int
    reason: str


async def judge_memories(judge: Model, case: Case, memories: Sequence[DatedText], place: str) -> MemoryGrade:
    """Grade what was retrieved for a case that has gold.

    It raises `ModelError` if no verdict is well formed.
    """
    points = len(case.gold)
    if not memories:
        return MemoryGrade(covered=(False,) * points, support=0, reason="Nothing was retrieved.")
    request = Request(
        stage="memory_judge",
        place=place,
        prompt=render("scoring/memory_judge", query=case.text, gold=case.gold, memories=memories),
        max_tokens=_TOKENS_FOR_REASON + _TOKENS_FOR_EACH_POINT * points,
    )
    verdict = (await judge.parsed(request, _verdict_schema(points))).model_dump()
    covered = tuple(verdict[field] for field in _fact_fields(points))
    return MemoryGrade(covered=covered, support=verdict["support"], reason=verdict["reason"])


def _fact_fields(points: int) -> list[str]:
    return [f"fact_{number}" for number in range(1, points + 1)]


@cache
def _verdict_schema(points: int) -> type[BaseModel]:
    """A schema with a field for each point. Unlike a list, it makes a reply that skips a point malformed."""
    fields: dict[str, Any] = {
        "reason": str,
        **dict.fromkeys(_fact_fields(points), bool),
        "support": Literal[0, 1, 2],
    }
    return create_model("MemoryVerdict", **fields)
