"""Drives the langmem package, in a process that holds nothing else."""

import uuid
from dataclasses import dataclass, field
from datetime import datetime
from random import Random
from types import SimpleNamespace
from typing import Any

from langchain_openai import ChatOpenAI, OpenAIEmbeddings
from langgraph.store.memory import InMemoryStore
from langmem import create_memory_store_manager
from langmem.knowledge import extraction

from memtrial.systems.adapters.langmem import LangMemOptions
from memtrial.systems.protocol import Item, SessionData, TurnData, chat_messages

# Each user has a store to itself, so one namespace serves for all, and no prompt varies with the user's id.
_NAMESPACE = ("memories",)
_EVERYTHING = 10**9


@dataclass
class _Memories:
    manager: Any
    sessions: dict[str, list[str]] = field(default_factory=dict)
    """The sessions in which each memory was written or patched, latest first."""

    async def search(self, query: str | None, limit: int) -> list[Item]:
        found = await self.manager.store.asearch(_NAMESPACE, query=query, limit=limit)
        return [Item(each.value["content"]["content"], tuple(self.sessions[each.key])) for each in found]


class LangMemStore:
    def __init__(self, options: dict[str, Any], storage: str, gateway: dict[str, Any]) -> None:
        self._options = LangMemOptions(**options)
        self._dimensions = gateway["embedding_dimensions"]
        # The gateway does the retrying and the timing.
        server = {"base_url": gateway["base_url"], "api_key": gateway["api_key"], "max_retries": 0}
        self._model = ChatOpenAI(model=gateway["model"], use_responses_api=False, **server)
        # The check would download a tokenizer, and send token ids in place of text.
        self._embedder = OpenAIEmbeddings(
            model=gateway["embedding_model"], check_embedding_ctx_length=False, **server
        )
        self._users: dict[str, _Memories] = {}

    def reset(self, user: str) -> None:
        index = {"dims": self._dimensions, "embed": self._embedder, "fields": ["content.content"]}
        manager = create_memory_store_manager(
            self._model,
            store=InMemoryStore(index=index),
            namespace=_NAMESPACE,
            query_limit=self._options.query_limit,
            enable_deletes=self._options.deletes,
        )
        self._users[user] = _Memories(manager)

    async def add(self, user: str, session: SessionData) -> None:
        spoken = chat_messages(session)
        if not spoken:
            return
        # LangMem has no argument for the time.
        now = (
            f"This conversation took place on {datetime.fromisoformat(session['time']):%A %d %B %Y at %H:%M}."
        )
        memories = self._users[user]
        _seed_ids(session["id"])
        messages = [{"role": "system", "content": now}, *spoken]
        for put in await memories.manager.ainvoke({"messages": messages}):
            memories.sessions.setdefault(put["key"], []).insert(0, session["id"])

    async def search(self, user: str, query: str, time: str, context: list[TurnData], k: int) -> list[Item]:
        return await self._users[user].search(query, k)

    async def list_stored(self, user: str) -> list[Item]:
        return await self._users[user].search(None, _EVERYTHING)


def _seed_ids(seed: str) -> None:
    """Seeds the random ids in LangMem's prompts, so that a resumed run finds its replies in the journal."""
    random = Random(seed)
    seeded = {"uuid4": lambda: uuid.UUID(int=random.getrandbits(128), version=4)}
    extraction.uuid = SimpleNamespace(**vars(uuid) | seeded)
