"""MemoryOS (Kang and others, arXiv 2506.06326): short, mid and long-term tiers, with promotion by heat."""

import math
from dataclasses import dataclass, field
from datetime import datetime, timedelta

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
)
from memtrial.systems.protocol import Item, SessionData, TurnData
from memtrial.systems.transports.in_process import open_here

_COOLING_TIME = timedelta(hours=24)


class MemoryOSOptions(Options):
    short_term: int = Field(10, ge=0)
    """How many of the latest exchanges are kept as they are."""
    join: float = Field(0.6, ge=-1, le=2)
    """The least cosine plus keyword overlap at which a page joins a segment."""
    heat: float = Field(5, gt=0)
    """The heat at which a segment's new pages are promoted to long-term memory."""
    max_segments: int = Field(2000, ge=1)
    """Beyond this many segments, the least visited is dropped."""
    max_facts: int = Field(100, ge=1)
    """How many facts are kept about the user, and how many about the assistant."""
    segment_hits: int = Field(5, ge=1)
    """How many segments a search visits."""
    page_hits: int | None = Field(None, ge=0)
    """How many of their pages it returns. By default 7, or k in a token budget."""
    fact_hits: int | None = Field(None, ge=0)
    """How many facts of each kind it returns. By default 20, or k in a token budget."""
    min_similarity: float = Field(0.1, ge=-1, le=1)
    """The least cosine between a query and a segment or page that it finds."""


class _Chain(BaseModel):
    continues: bool
    summary: str


class _Topic(BaseModel):
    summary: str
    keywords: list[str] = Field(max_length=5)


class _Profile(BaseModel):
    profile: str


class _Knowledge(BaseModel):
    user_facts: list[Fact] = Field(max_length=8)
    assistant_facts: list[Fact] = Field(max_length=4)


@dataclass(frozen=True, eq=False)
class _Page:
    exchange: Passage
    chain: str
    """A summary of the run of pages that this one continues. Empty if it starts a run."""

    @property
    def item(self) -> Item:
        chain = f"\nThread: {self.chain}" if self.chain else ""
        return Item(self.exchange.text + chain, (self.exchange.session,))


@dataclass(eq=False)
class _Segment:
    keywords: set[str]
    pages: VectorStore[_Page]
    last_used: datetime
    unpromoted: list[Passage] = field(default_factory=list)
    visits_since_promotion: int = 0
    visits: int = 0

    def heat(self, now: datetime) -> float:
        # In some public benchmarks the clock runs backwards.
        idle = max(now - self.last_used, timedelta(0))
        return self.visits_since_promotion + len(self.unpromoted) + math.exp(-idle / _COOLING_TIME)

    def overlap(self, keywords: set[str]) -> float:
        return len(self.keywords & keywords) / max(len(self.keywords | keywords), 1)

    def visit(self, now: datetime) -> None:
        self.visits += 1
        self.visits_since_promotion += 1
        self.last_used = now


class MemoryOS(Method[MemoryOSOptions]):
    async def reset(self, user: str) -> None:
        self._recent: VectorStore[Passage] = VectorStore(self.embedder)
        self._segments: VectorStore[_Segment] = VectorStore(self.embedder)
        self._chain = ""
        self._profile = ""
        self._user_facts = FactStore(self.embedder)
        self._assistant_facts = FactStore(self.embedder)

    async def add(self, user: str, session: SessionData) -> None:
        for exchange in exchanges_of(session):
            await self._recent.put(exchange, exchange.text)
            if len(self._recent) > self.options.short_term:
                oldest = next(iter(self._recent))
                self._recent.discard(oldest)
                await self._move_to_segment(oldest, exchange.time)
            await self._promote_hottest(exchange.time)

    async def search(
        self, user: str, query: str, time: str, context: list[TurnData], k: int, max_tokens: int | None = None
    ) -> list[Item]:
        limit = hit_limit(self.options.page_hits, 7, k, max_tokens)
        pages = await self._find_pages(query, datetime.fromisoformat(time), limit)
        recent = await self._recent.nearest(query, self.options.short_term)
        scored = [*pages, *((hit.entry.item, hit.cosine) for hit in recent)]
        for facts in (self._user_facts, self._assistant_facts):
            scored += await facts.nearest(query, hit_limit(self.options.fact_hits, 20, k, max_tokens))
        # The profile is given whatever the query, so it has no say in the ranking of sessions.
        profile = [Item(f"Profile of the user: {self._profile}")] if self._profile else []
        return [*profile, *by_cosine(scored)][:k]

    async def list_stored(self, user: str) -> list[Item]:
        pages = (page.item for segment in self._segments for page in segment.pages)
        recent = (exchange.item for exchange in self._recent)
        return [Item(self._profile), *pages, *recent, *self._user_facts, *self._assistant_facts]

    async def _find_pages(self, query: str, now: datetime, limit: int) -> list[tuple[Item, float]]:
        floor = self.options.min_similarity
        found = []
        for segment, _ in await self._segments.nearest(query, self.options.segment_hits, floor):
            if pages := await segment.pages.nearest(query, limit, floor):
                segment.visit(now)
                found += pages
        return [(page.item, cosine) for page, cosine in sorted(found, key=lambda hit: -hit.cosine)[:limit]]

    async def _move_to_segment(self, exchange: Passage, now: datetime) -> None:
        """Move an exchange from short-term memory to a page in the segment for its topic."""
        topic = await self.ask(
            "memoryos_topic", _Topic, place=exchange.session, max_tokens=200, exchange=exchange
        )
        summary = topic.summary.strip() or exchange.text
        page = _Page(exchange, await self._continue_chain(exchange))
        self._chain = page.chain or summary
        segment = await self._segment_for(
            summary, {word.casefold() for word in distinct(topic.keywords)}, now
        )
        await segment.pages.put(page, exchange.text)
        segment.unpromoted.append(exchange)
        segment.last_used = now

    async def _continue_chain(self, exchange: Passage) -> str:
        """The chain's new summary, or nothing if the exchange starts another."""
        if not self._chain:
            return ""
        reply = await self.ask(
            "memoryos_chain", _Chain, place=exchange.session, max_tokens=200, chain=self._chain, new=exchange
        )
        return reply.summary.strip() if reply.continues else ""

    async def _segment_for(self, summary: str, keywords: set[str], now: datetime) -> _Segment:
        hits = await self._segments.nearest(summary, len(self._segments))
        fits = {segment: cosine + segment.overlap(keywords) for segment, cosine in hits}
        if fits and max(fits.values()) >= self.options.join:
            return max(fits, key=lambda segment: fits[segment])
        if len(self._segments) >= self.options.max_segments:
            self._segments.discard(min(self._segments, key=lambda segment: segment.visits))
        segment = _Segment(keywords, VectorStore(self.embedder), now)
        await self._segments.put(segment, summary)
        return segment

    async def _promote_hottest(self, now: datetime) -> None:
        waiting = (segment for segment in self._segments if segment.unpromoted)
        hottest = max(waiting, key=lambda segment: segment.heat(now), default=None)
        if hottest and hottest.heat(now) >= self.options.heat:
            await self._promote(hottest.unpromoted)
            hottest.unpromoted, hottest.visits_since_promotion = [], 0

    async def _promote(self, exchanges: list[Passage]) -> None:
        place = exchanges[-1].session
        rewritten = await self.ask(
            "memoryos_profile", _Profile, place=place, max_tokens=400, old=self._profile, exchanges=exchanges
        )
        self._profile = rewritten.profile.strip() or self._profile
        new = await self.ask("memoryos_facts", _Knowledge, place=place, max_tokens=800, exchanges=exchanges)
        for store, facts in (self._user_facts, new.user_facts), (self._assistant_facts, new.assistant_facts):
            await store.learn(facts, exchanges)
            store.keep_latest(self.options.max_facts)


_NOTES = """
After Jiazheng Kang, Mingming Ji, Zhe Zhao and Ting Bai, "Memory OS of AI Agent" (arXiv 2506.06326), with
the defaults of BAI-LAB/MemoryOS.

An exchange that overflows short-term memory becomes a page, and joins the segment that fits best, by cosine
plus the Jaccard overlap of keywords. A segment's heat is visits + pages added + exp(-hours unused / 24).
When the hottest is hot enough, its new pages rewrite the user's profile and add facts. A search heats the
segments that it visits, so what is promoted depends on which queries were asked.

Where ours differs:
- Heat cools by simulated time. The original reads the real clock.
- A page has one topic, and costs 2 calls against about 3: one both judges the chain and updates its summary.
- A promotion adds at most 8 facts about the user and 4 about the assistant. Facts have no least cosine.
- The original gives separate lists. Ours gives the profile, which names no session, and then pages, facts
  and recent exchanges in one ranking by cosine.

The authors' LoCoMo script uses short_term=1,page_hits=10, and weights for heat that are not options here.
"""

SYSTEM = MethodDefinition(
    description="MemoryOS: short, mid and long-term tiers, with promotion by heat",
    notes=_NOTES,
    options=MemoryOSOptions,
    open=open_here(MemoryOS),
)
