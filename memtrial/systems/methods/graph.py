"""Graph memory (Hu and others, arXiv 2601.01280): entities and relations that rank their source sessions."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel, Field

from memtrial.systems.builtin.indexes import VectorStore
from memtrial.systems.definition import Options
from memtrial.systems.methods.common import (
    Method,
    MethodDefinition,
    Passage,
    chunks_of,
    distinct,
    hit_limit,
    tokens_in,
)
from memtrial.systems.protocol import Item, SessionData, TurnData
from memtrial.systems.transports.in_process import open_here

_WEAKEST, _STRONGEST = 1, 10


class GraphOptions(Options):
    chunk_tokens: int = Field(1200, ge=1)
    """A longer session is read in parts, cut between exchanges."""
    description_tokens: int = Field(500, ge=40)
    """An entity's descriptions are summarised once they are longer than this."""
    hits: int | None = Field(None, ge=1)
    """How many entities a search finds. By default 20, or k in a token budget."""
    min_similarity: float = Field(0.2, ge=-1, le=1)
    """The least cosine between a query and an entity that it finds."""
    expand: bool = False
    """Also return the neighbours of the entities found, most strongly related first."""


class _Mention(BaseModel):
    name: str
    type: Literal["person", "place", "organisation", "project", "event", "thing", "preference", "other"]
    description: str


class _Relation(BaseModel):
    source: str
    target: str
    strength: int


class _Extraction(BaseModel):
    entities: list[_Mention] = Field(max_length=10)
    relations: list[_Relation] = Field(max_length=8)


class _Condensed(BaseModel):
    description: str


@dataclass(eq=False)
class _Entity:
    name: str
    types: Counter[str] = field(default_factory=Counter)
    descriptions: list[str] = field(default_factory=list)
    """Oldest first."""
    sessions: tuple[str, ...] = ()
    """Latest first."""
    edges: Counter["_Entity"] = field(default_factory=Counter)

    def absorb(self, mention: _Mention, session: str) -> None:
        self.types[mention.type] += 1
        self.sessions = distinct([session], self.sessions)
        if description := mention.description.strip():
            self.descriptions = [*(each for each in self.descriptions if each != description), description]

    @property
    def searchable(self) -> str:
        # Latest first, since an embedder reads only the start of a long text.
        return " ".join([f"{self.name}:", *reversed(self.descriptions)])

    @property
    def item(self) -> Item:
        """The entity as an item, with its sessions ordered by how many of its neighbours cite them too."""
        support = Counter(session for neighbour in self.edges for session in neighbour.sessions)
        [(usual_type, _)] = self.types.most_common(1)
        text = f"{self.name} ({usual_type}): " + "\nLater: ".join(self.descriptions)
        return Item(text, tuple(sorted(self.sessions, key=lambda session: -support[session])))


class Graph(Method[GraphOptions]):
    async def reset(self, user: str) -> None:
        self._by_name: dict[str, _Entity] = {}
        self._entities: VectorStore[_Entity] = VectorStore(self.embedder)

    async def add(self, user: str, session: SessionData) -> None:
        for chunk in chunks_of(session, self.options.chunk_tokens):
            found = await self.ask(
                "graph_extract", _Extraction, place=chunk.session, max_tokens=1000, chunk=chunk
            )
            for mention in found.entities:
                if mention.name.strip():
                    await self._merge(mention, chunk)
            for relation in found.relations:
                self._relate(relation)

    async def search(
        self, user: str, query: str, time: str, context: list[TurnData], k: int, max_tokens: int | None = None
    ) -> list[Item]:
        limit = hit_limit(self.options.hits, 20, k, max_tokens)
        hits = await self._entities.nearest(query, limit, self.options.min_similarity)
        found = [hit.entry for hit in hits]
        if self.options.expand:
            weights = sum((entity.edges for entity in found), Counter[_Entity]())
            found += [neighbour for neighbour, _ in weights.most_common() if neighbour not in found]
        return [entity.item for entity in found[:k]]

    async def list_stored(self, user: str) -> list[Item]:
        return [entity.item for entity in self._entities]

    async def _merge(self, mention: _Mention, chunk: Passage) -> None:
        entity = self._by_name.setdefault(_key(mention.name), _Entity(mention.name.strip()))
        entity.absorb(mention, chunk.session)
        if tokens_in(entity.descriptions) > self.options.description_tokens:
            await self._condense(entity, chunk.session)
        await self._entities.put(entity, entity.searchable)

    async def _condense(self, entity: _Entity, place: str) -> None:
        room = self.options.description_tokens
        reply = await self.ask(
            "graph_condense", _Condensed, place=place, max_tokens=room, entity=entity, words=room // 4
        )
        if description := reply.description.strip():
            entity.descriptions = [description]

    def _relate(self, relation: _Relation) -> None:
        """A relation to something that was never extracted is dropped."""
        source, target = (self._by_name.get(_key(name)) for name in (relation.source, relation.target))
        if source and target and source is not target:
            strength = min(max(relation.strength, _WEAKEST), _STRONGEST)
            source.edges[target] += strength
            target.edges[source] += strength


def _key(name: str) -> str:
    return " ".join(name.casefold().replace("_", " ").split())


_NOTES = """
After Sen Hu and others, "Does Memory Need Graphs?" (arXiv 2601.01280), and the graph pipeline of
AvatarMemory/UnifiedMem. That this is the "Graph Memory" of RealMem's paper is our inference, and that
paper's settings are not known to us.

The model reads each dated session for typed entities and weighted relations, and those of one name are
merged. A search returns the nearest entities. Sessions rank by the first entity that cites them, then by
how many of its neighbours cite them too, then latest first.

Where ours differs:
- A call gives at most 10 entities and 8 relations, so long sessions are read in parts. Both roles are read.
- A relation has a strength and no text.
- Items hold the entities' descriptions. --context session shows the dialogues in their place.
"""

SYSTEM = MethodDefinition(
    description="Graph memory: entities and relations that rank their source sessions",
    notes=_NOTES,
    options=GraphOptions,
    open=open_here(Graph),
)
