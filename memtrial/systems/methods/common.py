"""What the methods share: sessions cut into exchanges, calls to the model, and a store of facts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Generic, TypeVar

from pydantic import BaseModel

from memtrial.models.embeddings import Embedder
from memtrial.models.model import Parsed, Request
from memtrial.prompts import render
from memtrial.records import CHARACTERS_PER_TOKEN
from memtrial.systems.builtin.indexes import VectorStore
from memtrial.systems.definition import Definition, OptionsT
from memtrial.systems.protocol import Item, SessionData, spoken_turns, turn_line
from memtrial.systems.spec import Kind, SystemEnv


@dataclass(frozen=True, eq=False)
class Passage:
    """One or more turns in a row, each after its role."""

    text: str
    session: str
    time: datetime

    @property
    def dated(self) -> str:
        """The text after its date. The weekday lets a model work out what "next Friday" meant."""
        return f"[{self.time:%A %d %B %Y, %H:%M}] {self.text}"

    @property
    def item(self) -> Item:
        return Item(self.text, (self.session,))


def turns_of(session: SessionData) -> list[Passage]:
    """The turns that are not blank."""
    time = datetime.fromisoformat(session["time"])
    return [Passage(turn_line(turn), session["id"], time) for turn in spoken_turns(session)]


def exchanges_of(session: SessionData) -> list[Passage]:
    """Each user turn with the replies to it."""
    groups: list[list[Passage]] = []
    for turn in turns_of(session):
        if not groups or turn.text.startswith("user:"):
            groups.append([])
        groups[-1].append(turn)
    return [_joined(group) for group in groups]


def chunks_of(session: SessionData, tokens: int) -> list[Passage]:
    """Runs of whole exchanges. Only a run of one can be longer than `tokens`."""
    groups: list[list[Passage]] = []
    for exchange in exchanges_of(session):
        if not groups or tokens_in(each.text for each in (*groups[-1], exchange)) > tokens:
            groups.append([])
        groups[-1].append(exchange)
    return [_joined(group) for group in groups]


def tokens_in(texts: Iterable[str]) -> int:
    return sum(map(len, texts)) // CHARACTERS_PER_TOKEN


def sources_of(passages: Sequence[Passage]) -> tuple[str, ...]:
    """The sessions of passages that are given oldest first, latest first."""
    return distinct(passage.session for passage in reversed(passages))


def distinct(*groups: Iterable[str]) -> tuple[str, ...]:
    """The texts in order, without blanks or repeats. A set's order would change prompts from run to run."""
    return tuple(dict.fromkeys(text.strip() for group in groups for text in group if text.strip()))


def _joined(passages: Sequence[Passage]) -> Passage:
    return Passage("\n".join(passage.text for passage in passages), passages[0].session, passages[0].time)


@dataclass(frozen=True, kw_only=True)
class MethodDefinition(Definition[OptionsT]):
    """A `Definition` with the defaults that suit most methods."""

    kind: Kind = "re-implementation"
    uses_model: bool = True
    embeds: bool = True


_Listed = TypeVar("_Listed")


class Method(Generic[OptionsT]):
    """The base of a method with a model and an embedder. It serves one user, whose stores `reset` builds."""

    def __init__(self, env: SystemEnv, options: OptionsT) -> None:
        self.options = options
        self.model = env.model
        self.embedder = env.open_embedder()

    def close(self) -> None:
        self.embedder.close()

    async def ask(
        self, prompt: str, schema: type[Parsed], *, place: str, max_tokens: int, **variables: object
    ) -> Parsed:
        """Calls the model. `place` is a session's id or a query's time, so that journal keys never vary."""
        request = Request(prompt, place, render(f"systems/{prompt}", **variables), max_tokens)
        return await self.model.parsed(request, schema)


def hit_limit(option: int | None, published: int, k: int, max_tokens: int | None) -> int:
    """How many hits to return. The `published` number would leave most of a token budget empty."""
    if option is not None:
        return option
    return k if max_tokens else published


def numbered(listed: Sequence[_Listed], numbers: Iterable[int]) -> list[_Listed]:
    """The entries that a model named by these numbers, counting from 1. Made-up numbers are left out."""
    return [listed[number - 1] for number in dict.fromkeys(numbers) if 1 <= number <= len(listed)]


class Fact(BaseModel):
    text: str
    exchange: int


class FactStore(VectorStore[Item]):
    def __init__(self, embedder: Embedder) -> None:
        super().__init__(embedder)
        self._by_text: dict[str, Item] = {}

    async def learn(self, facts: Iterable[Fact], exchanges: Sequence[Passage]) -> None:
        """Stores the facts. One that cites no exchange is linked to all, and a known one gains a source."""
        for fact in facts:
            if text := fact.text.strip():
                sources = sources_of(numbered(exchanges, [fact.exchange]) or exchanges)
                if known := self._by_text.get(text):
                    self.discard(known)
                    sources = distinct(sources, known.sessions)
                self._by_text[text] = Item(text, sources)
                await self.put(self._by_text[text], text)

    def keep_latest(self, count: int) -> None:
        for item in list(self)[:-count]:
            self.discard(self._by_text.pop(item.text))
