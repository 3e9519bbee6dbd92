"""Drives the graphiti-core package, in a process that holds nothing else."""

import warnings
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from graphiti_core import Graphiti
from graphiti_core.cross_encoder import OpenAIRerankerClient
from graphiti_core.driver.kuzu_driver import KuzuDriver
from graphiti_core.edges import EntityEdge
from graphiti_core.embedder import OpenAIEmbedder, OpenAIEmbedderConfig
from graphiti_core.graph_queries import get_fulltext_indices
from graphiti_core.llm_client import LLMConfig
from graphiti_core.llm_client.openai_generic_client import OpenAIGenericClient
from graphiti_core.search.search_config import SearchConfig
from graphiti_core.search.search_config_recipes import EDGE_HYBRID_SEARCH_RRF, NODE_HYBRID_SEARCH_RRF
from graphiti_core.utils.maintenance import node_operations
from openai import AsyncOpenAI

from memtrial.systems.adapters.graphiti import GraphitiOptions
from memtrial.systems.protocol import Item, SessionData, TurnData, spoken_turns, turn_line

_ITEMS_SHOWN = 20
# Graphiti's least similarity of 0.6 is meant for Neo4j's scale, (1 + cosine) / 2. Kuzu gives plain cosines.
_LEAST_COSINE = 0.2
EDGE_HYBRID_SEARCH_RRF.edge_config.sim_min_score = _LEAST_COSINE
NODE_HYBRID_SEARCH_RRF.node_config.sim_min_score = _LEAST_COSINE
node_operations.NODE_DEDUP_COSINE_MIN_SCORE = _LEAST_COSINE


@dataclass
class _Graph:
    graphiti: Any
    sessions: dict[str, list[str]] = field(default_factory=dict)
    """The sessions of each episode and entity, by its id, latest first."""
    facts: dict[str, Any] = field(default_factory=dict)
    entities: dict[str, Any] = field(default_factory=dict)

    def fact(self, edge: EntityEdge) -> Item:
        """A fact with its dates, by which Graphiti tells one that still holds from one that has ended."""
        dates = {"from": edge.valid_at, "until": edge.invalid_at}
        span = " ".join(f"{word} {date:%Y-%m-%d}" for word, date in dates.items() if date)
        sessions = dict.fromkeys(
            each for episode in reversed(edge.episodes) for each in self.sessions[episode]
        )
        return Item(f"{edge.fact} (true {span})" if span else edge.fact, tuple(sessions))

    def entity(self, node: Any) -> Item:
        return Item(f"{node.name}: {node.summary}", tuple(dict.fromkeys(self.sessions[node.uuid])))


class GraphitiStore:
    def __init__(self, options: dict[str, Any], storage: str, gateway: dict[str, Any]) -> None:
        self._options = GraphitiOptions(**options)
        self._gateway = gateway
        self._graphs: dict[str, _Graph] = {}

    async def reset(self, user: str) -> None:
        gateway = self._gateway
        # The gateway does the retrying and the timing.
        client = AsyncOpenAI(
            base_url=gateway["base_url"], api_key=gateway["api_key"], max_retries=0, timeout=None
        )
        model = LLMConfig(model=gateway["model"], small_model=gateway["model"])
        vectors = OpenAIEmbedderConfig(
            embedding_model=gateway["embedding_model"], embedding_dim=gateway["embedding_dimensions"]
        )
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            driver = KuzuDriver()
        for statement in get_fulltext_indices(driver.provider):  # Its own set-up skips them for Kuzu.
            await driver.execute_query(statement)
        graphiti = Graphiti(
            graph_driver=driver,
            llm_client=OpenAIGenericClient(model, client=client),
            embedder=OpenAIEmbedder(vectors, client),
            cross_encoder=OpenAIRerankerClient(model, client),
        )
        self._graphs[user] = _Graph(graphiti)

    async def add(self, user: str, session: SessionData) -> None:
        graph = self._graphs[user]
        lines = list(map(turn_line, spoken_turns(session)))
        for body in filter(None, lines if self._options.episode == "turn" else ["\n".join(lines)]):
            added = await graph.graphiti.add_episode(
                name=session["id"],
                episode_body=body,
                source_description="a chat between a user and their assistant",
                reference_time=datetime.fromisoformat(session["time"]).replace(tzinfo=UTC),
            )
            for each in (added.episode, *added.nodes):
                graph.sessions.setdefault(each.uuid, []).insert(0, session["id"])
            graph.facts |= {edge.uuid: edge for edge in added.edges}
            graph.entities |= {node.uuid: node for node in added.nodes}

    async def search(self, user: str, query: str, time: str, context: list[TurnData], k: int) -> list[Item]:
        graph = self._graphs[user]
        config = SearchConfig(
            edge_config=EDGE_HYBRID_SEARCH_RRF.edge_config,
            node_config=NODE_HYBRID_SEARCH_RRF.node_config,
            limit=k,
        )
        found = await graph.graphiti.search_(query, config)
        facts = list(map(graph.fact, found.edges))
        entities = [graph.entity(node) for node in found.nodes if node.summary][: self._options.entities]
        first = max(min(k, _ITEMS_SHOWN) - len(entities), 1)
        return [*facts[:first], *entities, *facts[first:]][:k]

    def list_stored(self, user: str) -> list[Item]:
        graph = self._graphs[user]
        return [*map(graph.fact, graph.facts.values()), *map(graph.entity, graph.entities.values())]
