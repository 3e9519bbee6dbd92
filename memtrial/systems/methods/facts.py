"""Short facts that a model draws from numbered exchanges, each linked to the session that it came from."""

from collections.abc import Iterable, Sequence

from pydantic import BaseModel

from memtrial.models.embeddings import Embedder
from memtrial.systems.methods.method import numbered
from memtrial.systems.methods.passages import Passage, pooled, sources_of
from memtrial.systems.methods.vectors import VectorStore
from memtrial.systems.protocol import Item


class Fact(BaseModel):
    text: str
    exchange: int


class FactStore(VectorStore[Item]):
    def __init__(self, embedder: Embedder) -> None:
        super().__init__(embedder)
        self._by_text: dict[str, Item] = {}

    async def learn(self, facts: Iterable[Fact], exchanges: Sequence[Passage]) -> None:
        """A fact that cites none of the exchanges is linked to all. One already known gains a source."""
        for fact in facts:
            if text := fact.text.strip():
                sources = sources_of(numbered(exchanges, [fact.exchange]) or exchanges)
                if known := self._by_text.get(text):
                    self.discard(known)
                    sources = pooled(sources, known.sessions)
                self._by_text[text] = Item(text, sources)
                await self.put(self._by_text[text], text)

    def keep_latest(self, count: int) -> None:
        for item in list(self)[:-count]:
            self.discard(self._by_text.pop(item.text))
