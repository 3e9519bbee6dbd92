"""Asks a model for a draft, and asks again with the complaints until one can be used."""

from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import BaseModel, Field

from memtrial.models.model import Model, Request

Drafted = TypeVar("Drafted")
Complaints = dict[str, str]
"""What the model should do better, by the part of the draft that each complaint is about."""


async def ask_for_draft(
    model: Model,
    schema: type[BaseModel],
    request: Callable[[int, Complaints], Request],
    adopt: Callable[[Any, Complaints], Drafted],
    *,
    tries: int,
) -> list[tuple[Drafted, Complaints]]:
    """Ask until a draft has no complaints or the tries run out, and return each draft with its complaints.

    `request` is given the number of the try and the complaints about the one before. `adopt` keeps what can
    be used of a reply, and adds a complaint about each part that cannot.
    """
    drafts: list[tuple[Drafted, Complaints]] = []
    complaints: Complaints = {}
    for attempt in range(tries):
        reply = await model.parsed(request(attempt, complaints), schema)
        complaints = {}
        drafts.append((adopt(reply, complaints), complaints))
        if not complaints:
            break
    return drafts


def asking_for(count: int, alias: str | None = None) -> Any:
    """A field that asks for `count` entries but accepts any number, since even good models miscount."""
    return Field(alias=alias, json_schema_extra={"minItems": count, "maxItems": count})


def list_of(count: int, kind: Any = str, alias: str | None = None) -> Any:
    """A list field as `create_model` takes it, which asks for `count` entries."""
    return list[kind], asking_for(count, alias)
