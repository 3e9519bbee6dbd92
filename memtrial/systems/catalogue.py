"""Where each system that ships with memtrial is declared. A module is imported when it is needed."""

from importlib import import_module
from typing import Any

from memtrial.systems.definition import Definition

CATALOGUE = {
    "oracle": "builtin.oracle:SYSTEM",
    "none": "builtin.none:SYSTEM",
    "recent": "builtin.recent:SYSTEM",
    "full-context": "builtin.full_context:SYSTEM",
    "bm25": "builtin.bm25:SYSTEM",
    "dense": "builtin.dense:SYSTEM",
    "hybrid": "builtin.hybrid:SYSTEM",
    "summary": "methods.summary:SYSTEM",
    "a-mem": "methods.amem:SYSTEM",
    "memoryos": "methods.memoryos:SYSTEM",
    "graph": "methods.graph:SYSTEM",
    "recmem": "methods.recmem:SYSTEM",
    "mem0": "adapters.mem0:SYSTEM",
    "mastra-recall": "adapters.mastra:RECALL",
    "mastra-working": "adapters.mastra:WORKING",
    "mastra-observational": "adapters.mastra:OBSERVATIONAL",
    "rlm": "adapters.rlm:SYSTEM",
    "hindsight": "adapters.hindsight:SYSTEM",
    "graphiti": "adapters.graphiti:SYSTEM",
    "langmem": "adapters.langmem:SYSTEM",
}


def load_definition(name: str) -> Definition[Any]:
    module, _, attribute = CATALOGUE[name].partition(":")
    definition: Definition[Any] = getattr(import_module(f"memtrial.systems.{module}"), attribute)
    return definition
