"""How users name a model, and which one they get when they name none."""

from dataclasses import dataclass
from typing import Literal

from memtrial.errors import InputError
from memtrial.models.providers.keys import PROVIDERS, Provider, find_key

SCRIPTED = "scripted"

_DEFAULTS = {
    "bulk": {"openai": "gpt-6-luna", "gemini": "gemini-3.5-flash-lite"},
    "judge": {"openai": "gpt-6.1-terra", "gemini": "gemini-4-hydrogen"},
}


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
