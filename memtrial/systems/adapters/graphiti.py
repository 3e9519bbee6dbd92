"""Declares the `graphiti` system. Only the child process, in `graphiti_worker`, imports the package."""

from typing import Literal

from pydantic import Field

from memtrial.systems.definition import Definition, Options, installed_versions, missing_extra
from memtrial.systems.gateway.packages import open_worker

# By default Graphiti reports to PostHog.
_VARIABLES = {"GRAPHITI_TELEMETRY_ENABLED": "false"}


class GraphitiOptions(Options):
    episode: Literal["session", "turn"] = "session"
    """What one episode holds. With turns it makes several times the calls."""
    entities: int = Field(5, ge=0, le=20)
    """How many of the first 20 items are summaries of entities. The rest are facts."""


_NOTES = """
Each session is an episode at its simulated time. A search is Graphiti's hybrid search with rank fusion.
Facts come with the dates between which they held, and are linked to the sessions of their episodes.

Graphiti has deprecated its Kuzu driver, so the extra pins both: graphiti-core 0.31 and Kuzu 0.11.3. The
adapter creates the full-text indexes that the driver skips. It also lowers the minimum similarity from 0.6 to
0.2, in searches and among the candidates for a duplicate. That is the same bound on Kuzu's scale as 0.6 is
on Neo4j's.
"""

SYSTEM = Definition(
    description="Graphiti: a graph of entities and dated facts, in embedded Kuzu",
    notes=_NOTES,
    kind="real package",
    options=GraphitiOptions,
    open=open_worker(f"{__name__}_worker:GraphitiStore", _VARIABLES),
    needs="the graphiti extra",
    preflight=lambda options: missing_extra("graphiti", "graphiti_core", "httpx", "kuzu"),
    packages=lambda: installed_versions("graphiti-core", "kuzu"),
    uses_model=True,
    embeds=True,
    unforeseeable={"ingestion": "it makes a call for most facts that its model extracts"},
)
