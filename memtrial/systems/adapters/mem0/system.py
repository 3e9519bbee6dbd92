"""Declares the `mem0` system. Only the child process, in `store`, imports the package."""

import logging
import os
import sys
from importlib.util import find_spec
from typing import Any

from pydantic import Field

from memtrial.models.embeddings.cache import cache_folder
from memtrial.systems.catalogue import Definition, Missing, Options, installed_version, missing_extra
from memtrial.systems.gateway.packages import open_class
from memtrial.systems.spec import Appetite

_ENGLISH = "en_core_web_sm"


class Mem0Options(Options):
    threshold: float = Field(0.1, ge=0, le=1)
    """The least similarity of a memory that a search returns."""
    max_tokens: int = Field(2000, ge=1)
    """The longest reply to an extraction."""
    skip_unreadable: bool = False
    """Go on without a session whose extraction cannot be read, as Mem0 does, instead of failing."""
    hybrid: bool = False
    """Add its keyword and entity scores to the vectors'. It needs the mem0-hybrid extra."""


def _preflight(options: Mem0Options) -> Missing | None:
    if not options.hybrid:
        return missing_extra("mem0", "mem0")
    if missing := missing_extra("mem0-hybrid", "mem0", "spacy", "fastembed"):
        return missing
    # Mem0 would install it unasked, or else rank without it and say nothing.
    return (
        None
        if find_spec(_ENGLISH)
        else Missing("spaCy's English model", f"python -m spacy download {_ENGLISH}")
    )


def start_store(options: dict[str, Any], storage: str, gateway: dict[str, Any]) -> object:
    """Runs in the child process. What it sets is read when Mem0 is imported."""
    # Left alone, Mem0 reports to PostHog and writes to ~/.mem0.
    os.environ.update(MEM0_TELEMETRY="False", MEM0_DIR=storage)
    if options["hybrid"]:
        os.environ.setdefault("FASTEMBED_CACHE_PATH", str(cache_folder() / "fastembed"))
    else:
        # If it finds these, it downloads models and ranks differently. If not, it advises installing them.
        hidden: dict[str, Any] = {"spacy": None, "fastembed": None}
        sys.modules.update(hidden)
        for adviser in ("mem0.utils.spacy_models", "mem0.vector_stores.qdrant"):
            logging.getLogger(adviser).setLevel(logging.ERROR)

    from memtrial.systems.adapters.mem0.store import Mem0Store

    return Mem0Store(storage, gateway, **options)


SYSTEM = Definition(
    description="Mem0: extracted facts, by vector or hybrid search, with its clock set to the simulated date",
    kind="real package",
    options=Mem0Options,
    open=lambda env, options: open_class(f"{__name__}:start_store", env, options),
    needs="the mem0 extra",
    preflight=_preflight,
    packages=lambda: installed_version("mem0ai"),
    uses_model=True,
    embeds=True,
    appetite=lambda options: Appetite(prompt_tokens=9000, reply_tokens=400),
)
