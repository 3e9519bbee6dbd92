"""What the rest of memtrial knows about a model: its name, its reasoning effort, and how it is called.

A request goes in, and checked text or data comes out.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, Protocol, TypeVar

from pydantic import BaseModel

from memtrial.errors import InputError
from memtrial.models.keys import PROVIDERS, Provider, find_key
from memtrial.options import SCRIPTED
from memtrial.prompts import Prompt

Parsed = TypeVar("Parsed", bound=BaseModel)

_DEFAULTS = {
    "bulk": {"openai": "gpt-6-luna", "gemini": "gemini-3.5-flash-lite"},
    "judge": {"openai": "gpt-6.1-terra", "gemini": "gemini-4-hydrogen"},
}

THINKING_TOKENS = 4096
"""Thinking is billed as output and shares its limit, so models that think get this much more."""

# Code checks every turn and every extracted point, and asks again. Nothing checks an answer or a verdict.
_EFFORT_BY_ROLE = {
    **dict.fromkeys(("user", "assistant", "memory", "system"), "none"),
    **dict.fromkeys(("planner", "answer", "judge"), "low"),
}
# No provider publishes such figures.
_ASSUMED_TOKENS = {"none": 0, "minimal": 0, "low": 300, "medium": 1500, "high": 6000}
THINKING_ASSUMED = (
    "thinking of {low} tokens a call at low effort, {medium:,} at medium and {high:,} at high".format(
        **_ASSUMED_TOKENS
    )
)
_O_SERIES = re.compile(r"(?!o1-(mini|preview))o\d(-|$)")
NAMES_EFFORT = re.compile(r"reasoning|thinking", re.I)
# OpenAI takes these only from a model that is not thinking.
_SAMPLING = frozenset({"temperature", "top_p", "logprobs", "top_logprobs"})


@dataclass(frozen=True)
class Request:
    """One call. The journal keys it by model, server, prompt, schema, `max_tokens`, `place` and `attempt`."""

    stage: str
    """What the call is for, such as "extraction" or "judge". Usage is itemised by it."""
    place: str
    """Where in the run it is made. Except in `score`, equal prompts in two places get a reply each."""
    prompt: Prompt
    max_tokens: int
    """The limit on visible output tokens. Clients add an allowance for thinking."""
    attempt: int = 0
    """Incremented by the caller to get a fresh reply after rejecting a well-formed one."""
    skippable: bool = False
    """The caller goes on without this reply if it is refused, so a resumed run must see the same refusal."""


class Model(Protocol):
    """Both methods return a whole, well-formed reply, or raise `ModelError`."""

    async def text(self, request: Request) -> str: ...

    async def parsed(self, request: Request, schema: type[Parsed]) -> Parsed: ...


@dataclass(frozen=True)
class ModelName:
    provider: Provider
    name: str

    def __str__(self) -> str:
        return f"{self.provider}/{self.name}"


def parse_model(text: str) -> ModelName:
    """Read "openai/NAME" or "gemini/NAME". `SCRIPTED` names no model, so callers test for it first."""
    prefix, _, name = (part.strip() for part in text.partition("/"))
    for provider in PROVIDERS:
        if prefix.lower() == provider and _can_be_sent(provider, name):
            return ModelName(provider, name)
    if text.strip() == SCRIPTED:
        raise InputError(f"{SCRIPTED!r} cannot be used here: name a model as openai/NAME or gemini/NAME")
    raise InputError(
        f"{text!r} is not a model name: use openai/NAME (with --base-url for a compatible server), "
        f"gemini/NAME or, to generate without a model, {SCRIPTED}"
    )


def _can_be_sent(provider: Provider, name: str) -> bool:
    # Gemini takes the name as part of the URL's path.
    forbidden = ("..", "?", "&", "#", "{", "}") if provider == "gemini" else ()
    return bool(name) and name.isprintable() and not any(mark in name for mark in forbidden)


def default_model(purpose: Literal["bulk", "judge"]) -> tuple[str, str] | None:
    """The default model of the first provider whose key is set, and the variable that holds the key."""
    for provider in PROVIDERS:
        if key := find_key(provider):
            return str(ModelName(provider, _DEFAULTS[purpose][provider])), key.variable
    return None


def version_of(family: str, model: str) -> tuple[int, int]:
    """A model's version, such as (6, 1) for "gpt" and "openai/gpt-6.1-terra". Another family's is (0, 0)."""
    version = re.match(rf"{family}-(\d)(?:\.(\d+))?(?:-|$)", model.rpartition("/")[2])
    return (int(version[1]), int(version[2] or 0)) if version else (0, 0)


def default_effort(model: ModelName, role: str, options: Mapping[str, object]) -> str | None:
    """A role's reasoning effort, or None if its options set one or the model is not known to take one."""
    if any(map(NAMES_EFFORT.search, options)) or role not in _EFFORT_BY_ROLE:
        return None
    if version_of("gpt", model.name) >= (5, 0):
        return "none" if _SAMPLING & options.keys() else _EFFORT_BY_ROLE[role]
    if _O_SERIES.match(model.name.rpartition("/")[2]):
        return "low"  # They take nothing lower.
    if version_of("gemini", model.name) >= (3, 0):
        return "minimal" if _EFFORT_BY_ROLE[role] == "none" else _EFFORT_BY_ROLE[role]
    return None


def fallback_effort(refused: str) -> str | None:
    """The effort to try after one was refused.

    Larger models cannot stop thinking, and some servers take none.
    """
    return None if refused == "low" else "low"


def assumed_thinking(model: ModelName, role: str, options: Mapping[str, object]) -> int:
    """The tokens of thinking that an estimate adds to each call."""
    match options:
        case {"thinking_config": {"thinking_budget": int(budget)}} if budget >= 0:
            return budget
        case (
            {"reasoning_effort": str(effort)}
            | {"reasoning": {"effort": str(effort)}}
            | {"thinking_config": {"thinking_level": str(effort)}}
        ):
            return _ASSUMED_TOKENS.get(effort.lower(), 2 * _ASSUMED_TOKENS["high"])
    return _ASSUMED_TOKENS[default_effort(model, role, options) or "none"]
