"""Declares the `langmem` system. Only the child process, in `langmem_worker`, imports the package."""

from pydantic import Field

from memtrial.systems.definition import Definition, Options, installed_versions, missing_extra
from memtrial.systems.gateway.packages import open_worker
from memtrial.systems.spec import IngestionEstimate

# With any of these on, every dialogue would be sent to LangSmith.
_VARIABLES = dict.fromkeys(
    ("LANGSMITH_TRACING", "LANGSMITH_TRACING_V2", "LANGCHAIN_TRACING", "LANGCHAIN_TRACING_V2"), "false"
)


class LangMemOptions(Options):
    query_limit: int = Field(5, ge=4)
    """How many stored memories its model is shown, and so can update, with each session."""
    deletes: bool = False
    """Whether its model may delete a memory."""


_NOTES = """
Each session goes to LangMem's store manager, whose model inserts and patches memories in LangGraph's
in-memory store. The options have LangMem's own defaults. A memory is linked to the sessions in which it was
written or patched.

LangMem accepts no timestamp, so the date is given as a system message. The random ids in its prompts are
seeded, so that a resumed run finds its replies in the journal. Tested with langmem 0.0.30.
"""

SYSTEM = Definition(
    description="LangMem: memories that a model inserts and patches, by vector search",
    notes=_NOTES,
    kind="real package",
    options=LangMemOptions,
    open=open_worker(f"{__name__}_worker:LangMemStore", _VARIABLES),
    needs="the langmem extra",
    preflight=lambda options: missing_extra("langmem", "langmem"),
    packages=lambda: installed_versions("langmem"),
    uses_model=True,
    embeds=True,
    ingestion_estimate=lambda options: IngestionEstimate(
        prompt_tokens=1500 + 70 * options.query_limit, reply_tokens=400
    ),
)
