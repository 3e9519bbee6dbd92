"""Declares the `graphiti` system. Only the child process, in `store`, imports the package."""

from typing import Literal

from pydantic import Field

from memtrial.systems.catalogue import Definition, Options, installed_version, missing_extra
from memtrial.systems.gateway.packages import open_class

# Left alone, it reports to PostHog.
_VARIABLES = {"GRAPHITI_TELEMETRY_ENABLED": "false"}


class GraphitiOptions(Options):
    episode: Literal["session", "turn"] = "session"
    """What one episode holds. With turns it makes several times the calls."""
    entities: int = Field(5, ge=0, le=20)
    """How many of the first 20 items are summaries of entities. The rest are facts."""


SYSTEM = Definition(
    description="Graphiti: a graph of entities and dated facts, in embedded Kuzu",
    kind="real package",
    options=GraphitiOptions,
    open=lambda env, options: open_class(f"{__package__}.store:GraphitiStore", env, options, _VARIABLES),
    needs="the graphiti extra",
    preflight=lambda options: missing_extra("graphiti", "graphiti_core", "kuzu"),
    packages=lambda: installed_version("graphiti-core") | installed_version("kuzu"),
    uses_model=True,
    embeds=True,
    unforeseeable={"ingestion": "it makes a call for most facts that its model extracts"},
)
