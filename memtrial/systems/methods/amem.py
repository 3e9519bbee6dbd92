"""A-mem (Xu and others, arXiv 2502.12110): each turn is a note, which links to others and changes them."""

from dataclasses import dataclass, field

from pydantic import BaseModel, Field

from memtrial.systems.builtin.indexes import VectorStore
from memtrial.systems.definition import Options
from memtrial.systems.methods.common import (
    Method,
    MethodDefinition,
    Passage,
    distinct,
    hit_limit,
    numbered,
    turns_of,
)
from memtrial.systems.protocol import Item, SessionData, TurnData
from memtrial.systems.transports.in_process import open_here


class AMemOptions(Options):
    neighbours: int = Field(5, ge=0)
    """How many of the nearest notes a new one may link to and change. With 0, none evolves."""
    refresh_after: int = Field(100, ge=1)
    """Changed notes are embedded again once this many new notes have changed any."""
    hits: int | None = Field(None, ge=1)
    """How many notes a search finds, before following links. By default 10, or k in a token budget."""


class _Description(BaseModel):
    context: str
    keywords: list[str] = Field(max_length=5)
    tags: list[str] = Field(max_length=3)


class _Revision(BaseModel):
    note: int
    context: str
    tags: list[str] = Field(max_length=3)


class _Evolution(BaseModel):
    links: list[int] = Field(max_length=5)
    tags: list[str] = Field(max_length=3)
    revisions: list[_Revision] = Field(max_length=2)


class _Keywords(BaseModel):
    keywords: list[str] = Field(max_length=6)


@dataclass(eq=False)
class _Note:
    turn: Passage
    context: str
    keywords: tuple[str, ...]
    tags: tuple[str, ...]
    links: list["_Note"] = field(default_factory=list)
    revised_in: tuple[str, ...] = ()
    """The sessions whose notes rewrote its context, latest first."""

    def revise(self, revision: _Revision, session: str) -> None:
        self.tags = distinct(revision.tags) or self.tags
        if revision.context.strip() not in ("", self.context):
            self.context = revision.context.strip()
            self.revised_in = distinct([session], self.revised_in)

    @property
    def searchable(self) -> str:
        # The turn comes last, since an embedder reads only the start of a long text.
        return "\n".join([self.context, ", ".join(distinct(self.keywords, self.tags)), self.turn.text])

    @property
    def item(self) -> Item:
        context = f"\nContext: {self.context}" if self.context else ""
        return Item(self.turn.text + context, distinct([self.turn.session], self.revised_in))


class AMem(Method[AMemOptions]):
    async def reset(self, user: str) -> None:
        self._notes: VectorStore[_Note] = VectorStore(self.embedder)
        self._changes: list[list[_Note]] = []
        """The notes changed since the last refresh, in one list for each new note that changed any."""

    async def add(self, user: str, session: SessionData) -> None:
        for turn in turns_of(session):
            note = await self._describe(turn)
            if hits := await self._notes.nearest(note.searchable, self.options.neighbours):
                await self._evolve(note, [hit.entry for hit in hits])
            await self._notes.put(note, note.searchable)
            if len(self._changes) >= self.options.refresh_after:
                await self._refresh()

    async def search(
        self, user: str, query: str, time: str, context: list[TurnData], k: int, max_tokens: int | None = None
    ) -> list[Item]:
        if not self._notes:
            return []
        reply = await self.ask("amem_query", _Keywords, place=time, max_tokens=100, query=query)
        limit = hit_limit(self.options.hits, 10, k, max_tokens)
        hits = await self._notes.nearest(", ".join(distinct(reply.keywords)) or query, limit)
        notes = dict.fromkeys(note for hit in hits for note in (hit.entry, *hit.entry.links))
        return [note.item for note in notes][:k]

    async def list_stored(self, user: str) -> list[Item]:
        return [note.item for note in self._notes]

    async def _describe(self, turn: Passage) -> _Note:
        reply = await self.ask("amem_note", _Description, place=turn.session, max_tokens=200, turn=turn)
        return _Note(turn, reply.context.strip(), distinct(reply.keywords), distinct(reply.tags))

    async def _evolve(self, note: _Note, neighbours: list[_Note]) -> None:
        reply = await self.ask(
            "amem_evolve", _Evolution, place=note.turn.session, max_tokens=350, note=note, others=neighbours
        )
        note.links = numbered(neighbours, reply.links)
        note.tags = distinct(reply.tags) or note.tags
        changed = []
        for revision in reply.revisions:
            for neighbour in numbered(neighbours, [revision.note]):
                neighbour.revise(revision, note.turn.session)
                changed.append(neighbour)
        if changed:
            self._changes.append(changed)

    async def _refresh(self) -> None:
        for note in dict.fromkeys(note for changed in self._changes for note in changed):
            await self._notes.put(note, note.searchable)
        self._changes = []


_NOTES = """
After Wujiang Xu and others, "A-MEM: Agentic Memory for LLM Agents" (arXiv 2502.12110), in the form of
WujiangXu/A-mem.

Each turn becomes a note, to which the model gives a context, keywords and tags. A second call sees the
nearest notes, and may link the new one to them, retag it, and rewrite their contexts and tags. At a search
the model turns the query into keywords. Each note found is followed by those that it links to.

Where ours differs:
- A new note makes at most 5 links and rewrites at most 2 neighbours. It sees 240 characters of each.
- A note is returned once, however many hits link to it, with its context but no keywords or tags.
"""

SYSTEM = MethodDefinition(
    description="A-mem: linked notes that evolve",
    notes=_NOTES,
    options=AMemOptions,
    open=open_here(AMem),
)
