"""Declares the `mem0` system. Only the child process, in `mem0_worker`, imports the package."""

import logging
import os
import sys
from importlib.util import find_spec
from typing import Any

from pydantic import Field

from memtrial.files.folders import cache_folder
from memtrial.systems.definition import Definition, Missing, Options, installed_versions, missing_extra
from memtrial.systems.gateway.packages import open_worker
from memtrial.systems.spec import IngestionEstimate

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
    # Mem0 would install spaCy's model unasked, or else rank without it and say nothing.
    if not find_spec(_ENGLISH):
        return Missing("spaCy's English model", f"python -m spacy download {_ENGLISH}")
    return None


def start_store(options: dict[str, Any], storage: str, gateway: dict[str, Any]) -> object:
    """Configures Mem0 in the child process, which must be done before importing it, and makes the store."""
    # By default Mem0 reports to PostHog and writes to ~/.mem0.
    os.environ.update(MEM0_TELEMETRY="False", MEM0_DIR=storage)
    if options["hybrid"]:
        os.environ.setdefault("FASTEMBED_CACHE_PATH", str(cache_folder() / "fastembed"))
    else:
        # If it finds these, it downloads models and ranks differently. If not, it advises installing them.
        hidden: dict[str, Any] = {"spacy": None, "fastembed": None}
        sys.modules.update(hidden)
        for adviser in ("mem0.utils.spacy_models", "mem0.vector_stores.qdrant"):
            logging.getLogger(adviser).setLevel(logging.ERROR)

    from memtrial.systems.adapters.mem0_worker import Mem0Store

    return Mem0Store(storage, gateway, **options)


_NOTES = """
Each session is one Memory.add, which is one model call. A search returns facts, each linked to its session.
The store is embedded Qdrant and SQLite, and telemetry is off. Mem0's prompt is about 8,000 tokens, so a
local server needs a context of more than that plus max_tokens. Tested with mem0ai 2.2.1.

State these with a published score:
- Its clock is patched. Open-source Mem0 tells its model that every conversation happened today, and refuses
  a timestamp. The adapter wraps the function that builds that prompt, and gives it the session's date.
- It ranks by vectors alone, as a plain install does. hybrid=true downloads Qdrant/bm25, and fails rather
  than go on without it. That has been tested only with a stand-in for the download.
- It embeds with --embedder, whose default is smaller than Mem0's text-embedding-3-small.
- Mem0 2 only adds facts. The version in Mem0's paper also updated and deleted them.
- A fact that is repeated word for word usually keeps only its first session.

Mem0 takes a reply that is empty, cut off or in the wrong shape for "no facts". The adapter asks up to three
times instead, and then fails the add, as it does for a fact that Mem0 could not store. Those replies are
journalled, so the same command fails in the same way. Raise max_tokens if they were cut off.
"""

SYSTEM = Definition(
    description="Mem0: extracted facts, by vector or hybrid search, with its clock set to the simulated date",
    notes=_NOTES,
    kind="real package",
    options=Mem0Options,
    open=open_worker(f"{__name__}:start_store"),
    needs="the mem0 extra",
    preflight=_preflight,
    packages=lambda: installed_versions("mem0ai"),
    uses_model=True,
    embeds=True,
    ingestion_estimate=lambda options: IngestionEstimate(prompt_tokens=9000, reply_tokens=400),
)
