"""RecMem (Dai and others, arXiv 2605.16045): exchanges stay raw, at no cost, until their topic recurs."""

from pydantic import BaseModel, Field

from memtrial.systems.builtin.indexes import VectorStore, by_cosine
from memtrial.systems.definition import Options
from memtrial.systems.methods.common import (
    Fact,
    FactStore,
    Method,
    MethodDefinition,
    Passage,
    distinct,
    exchanges_of,
    hit_limit,
    sources_of,
)
from memtrial.systems.protocol import Item, SessionData, TurnData
from memtrial.systems.transports.in_process import open_here

_KNOWN_FACTS_SHOWN = 10


class RecMemOptions(Options):
    recurrence: int = Field(5, ge=2)
    """How many similar exchanges make a topic that is worth consolidating."""
    relevance: float = Field(0.55, ge=-1, le=1)
    """The least cosine at which two exchanges count as similar."""
    merge: float = Field(0.55, ge=-1, le=1)
    """The least cosine at which the model is asked whether an exchange continues an episode."""
    raw_hits: int | None = Field(None, ge=0)
    """How many raw exchanges a search returns. By default 10, or k in a token budget."""
    episode_hits: int | None = Field(None, ge=0)
    """How many episodes a search returns. By default 5, or k in a token budget."""
    fact_hits: int | None = Field(None, ge=0)
    """How many facts a search returns. By default 10, or k in a token budget."""


class _Merge(BaseModel):
    same_topic: bool
    episode: str


class _Episodes(BaseModel):
    episodes: list[str] = Field(min_length=1, max_length=3)


class _Facts(BaseModel):
    facts: list[Fact] = Field(max_length=8)


class RecMem(Method[RecMemOptions]):
    async def reset(self, user: str) -> None:
        self._raw: VectorStore[Passage] = VectorStore(self.embedder)
        self._episodes: VectorStore[Item] = VectorStore(self.embedder)
        self._facts = FactStore(self.embedder)

    async def add(self, user: str, session: SessionData) -> None:
        for exchange in exchanges_of(session):
            if not await self._merge_into_episode(exchange):
                await self._buffer(exchange)

    async def search(
        self, user: str, query: str, time: str, context: list[TurnData], k: int, max_tokens: int | None = None
    ) -> list[Item]:
        raw = await self._raw.nearest(query, hit_limit(self.options.raw_hits, 10, k, max_tokens))
        episodes = await self._episodes.nearest(query, hit_limit(self.options.episode_hits, 5, k, max_tokens))
        facts = await self._facts.nearest(query, hit_limit(self.options.fact_hits, 10, k, max_tokens))
        return by_cosine([*facts, *episodes, *((hit.entry.item, hit.cosine) for hit in raw)])[:k]

    async def list_stored(self, user: str) -> list[Item]:
        return [*self._facts, *self._episodes, *(passage.item for passage in self._raw)]

    async def _merge_into_episode(self, exchange: Passage) -> bool:
        """Merges the exchange into the nearest episode if the model agrees, and returns whether it did."""
        hits = await self._episodes.nearest(exchange.dated, 1, self.options.merge)
        if not hits:
            return False
        old = hits[0].entry
        reply = await self.ask(
            "recmem_merge", _Merge, place=exchange.session, max_tokens=500, episode=old.text, new=exchange
        )
        text = reply.episode.strip()
        if not (reply.same_topic and text):
            return False
        self._episodes.discard(old)
        await self._keep(Item(text, distinct([exchange.session], old.sessions)), [exchange])
        return True

    async def _buffer(self, exchange: Passage) -> None:
        hits = await self._raw.nearest(exchange.dated, 2 * self.options.recurrence, self.options.relevance)
        await self._raw.put(exchange, exchange.dated)
        topic = {exchange, *(hit.entry for hit in hits)}
        if len(topic) >= self.options.recurrence:
            await self._consolidate([each for each in self._raw if each in topic])

    async def _consolidate(self, exchanges: list[Passage]) -> None:
        """`exchanges` are in the order said. They stay raw if the model writes no episode for them."""
        reply = await self.ask(
            "recmem_episodes", _Episodes, place=exchanges[-1].session, max_tokens=700, exchanges=exchanges
        )
        if episodes := distinct(reply.episodes):
            for text in episodes:
                await self._keep(Item(text, sources_of(exchanges)), exchanges)
            for exchange in exchanges:
                self._raw.discard(exchange)

    async def _keep(self, episode: Item, exchanges: list[Passage]) -> None:
        """Store an episode, and the details in its exchanges that a summary tends to lose."""
        await self._episodes.put(episode, episode.text)
        known = await self._facts.nearest(episode.text, _KNOWN_FACTS_SHOWN)
        reply = await self.ask(
            "recmem_facts",
            _Facts,
            place=exchanges[-1].session,
            max_tokens=600,
            exchanges=exchanges,
            episode=episode.text,
            known=[hit.entry.text for hit in known],
        )
        await self._facts.learn(reply.facts, exchanges)


_NOTES = """
After Zijie Dai and others, "RecMem: Recurrence-based Memory Consolidation for Efficient and Effective
Long-Running LLM Agents" (arXiv 2605.16045), and CaiusDai/RecMem.

Each exchange is embedded with its date and kept raw, with no model call. Once enough are similar, the model
turns them into episodes and facts, and the raw ones are removed. A later exchange that is near an episode
is merged into it, if the model agrees.

Where ours differs:
- A topic gives at most 3 episodes, and an episode at most 8 facts at a time.
- The original gives three lists with no sources. Ours gives one ranking by cosine. An episode names all its
  topic's sessions, latest first, and a fact names that of the exchange which the model cites.
- The thresholds are lower. The authors use 0.6 to 0.75, with text-embedding-3-small.

With the default embedder, 0.55 is the lowest relevance, in steps of 0.05, at which 90% of a topic's exchanges
were from one project, on 373 short scripted ones. On RealMem's first persona it gives 89%, and consolidates
47% of the exchanges, against 13% at 0.7. No score was consulted. merge was not measured: it equals relevance,
as in the authors' settings.
"""

SYSTEM = MethodDefinition(
    description="RecMem: raw exchanges, made into episodes and facts when their topic recurs",
    notes=_NOTES,
    options=RecMemOptions,
    open=open_here(RecMem),
    unforeseeable={
        "ingestion": "it calls its model only when a topic recurs, which depends on its model and embedder"
    },
)
