"""Drives the mem0ai package, in a process that holds nothing else. `mem0.start_store` prepares it."""

import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

import mem0.memory.main
from mem0 import Memory
from mem0.configs.prompts import generate_additive_extraction_prompt
from mem0.memory.utils import extract_json, remove_code_blocks
from mem0.utils.spacy_models import get_nlp_full

from memtrial.systems.protocol import Item, Reply, SessionData, TurnData
from memtrial.systems.replies import excerpt

_EVERYTHING = 10**9
_SKIPPED = "a session was left out, since the model's replies held no list of facts that Mem0 can read"


class Mem0Error(Exception):
    """A failure that Mem0 logged and did not raise."""


class Mem0Store:
    def __init__(
        self,
        storage: str,
        gateway: dict[str, Any],
        *,
        threshold: float,
        max_tokens: int,
        skip_unreadable: bool,
        hybrid: bool,
    ) -> None:
        self._hybrid = hybrid
        self._storage = storage
        self._gateway = gateway
        self._threshold = threshold
        self._max_tokens = max_tokens
        self._skip_unreadable = skip_unreadable
        self._memories: dict[str, Memory] = {}

    def reset(self, user: str) -> None:
        # Mem0's `delete_all` keeps the latest messages, which it shows to the next extraction.
        if user in self._memories:
            _close(self._memories.pop(user))
        self._memories[user] = self._new_memory(Path(mkdtemp(dir=self._storage)))

    def add(self, user: str, session: SessionData) -> Reply:
        if not session["turns"]:
            return Reply()
        memory = self._memories[user]
        skipped_before = memory.llm.skipped
        messages = [{"role": turn["role"], "content": turn["text"]} for turn in session["turns"]]
        metadata = {"session_id": session["id"], "created_at": session["time"]}
        _set_extraction_date(session["time"])
        with _raising_logged_failures():
            memory.add(messages, user_id=user, metadata=metadata)
        return Reply(warning=_SKIPPED if memory.llm.skipped > skipped_before else None)

    def search(self, user: str, query: str, time: str, context: list[TurnData], k: int) -> list[Item]:
        found = self._memories[user].search(
            query, filters={"user_id": user}, top_k=k, threshold=self._threshold
        )
        return _items(found)

    def list_stored(self, user: str) -> list[Item]:
        return _items(self._memories[user].get_all(filters={"user_id": user}, top_k=_EVERYTHING))

    def close(self) -> None:
        for memory in self._memories.values():
            _close(memory)

    def _new_memory(self, folder: Path) -> Memory:
        gateway = self._gateway
        server = {"openai_base_url": gateway["base_url"], "api_key": gateway["api_key"]}
        model = {"model": gateway["model"], "max_tokens": self._max_tokens}
        vectors = {"path": str(folder / "qdrant"), "embedding_model_dims": gateway["embedding_dimensions"]}
        memory = Memory.from_config(
            {
                "llm": {"provider": "openai", "config": server | model},
                "embedder": {"provider": "openai", "config": server | {"model": gateway["embedding_model"]}},
                "vector_store": {"provider": "qdrant", "config": vectors},
                "history_db_path": str(folder / "history.db"),
            }
        )
        for caller in (memory.llm, memory.embedding_model):  # The gateway does the retrying and the timing.
            caller.client = caller.client.with_options(max_retries=0, timeout=None)
        # Mem0 only logs these failures, and then ranks by vectors alone.
        if self._hybrid and not (get_nlp_full() and memory.vector_store._get_bm25_encoder()):
            _close(memory)
            raise Mem0Error("hybrid search could not load spaCy's model, or fastembed's Qdrant/bm25")
        memory.llm = CheckedModel(memory.llm, skip_unreadable=self._skip_unreadable)
        return memory


def _items(found: dict[str, Any]) -> list[Item]:
    return [Item(hit["memory"], [hit["metadata"]["session_id"]]) for hit in found["results"]]


def _close(memory: Memory) -> None:
    memory.vector_store.client.close()
    memory.close()


def _set_extraction_date(time: str) -> None:
    """Patches the date into Mem0's prompt. It reads the real clock, and its `add` refuses a timestamp."""
    date = datetime.fromisoformat(time).date().isoformat()
    mem0.memory.main.generate_additive_extraction_prompt = partial(
        generate_additive_extraction_prompt, current_date=date, timestamp=date
    )


@contextmanager
def _raising_logged_failures() -> Iterator[None]:
    """Raises the first warning that Mem0 logs. It would otherwise drop a fact that it cannot store."""
    failures: list[str] = []

    def intercept(record: logging.LogRecord) -> bool:
        if record.levelno >= logging.WARNING:
            failures.append(record.getMessage())
        return False

    mem0.memory.main.logger.addFilter(intercept)
    try:
        yield
    finally:
        mem0.memory.main.logger.removeFilter(intercept)
    if failures:
        raise Mem0Error(failures[0])


_TRIES = 3
_NO_FACTS = '{"memory": []}'


class UnreadableExtraction(Exception):
    """The model's replies held no list of facts. Mem0 itself would take that for "no facts"."""


class CheckedModel:
    """Wraps Mem0's model, to ask again for a reply that Mem0 could not read."""

    def __init__(self, model: Any, *, skip_unreadable: bool) -> None:
        self.skipped = 0
        """Extractions that were given up, and passed to Mem0 as "no facts"."""
        self._model = model
        self._skip_unreadable = skip_unreadable

    def generate_response(self, **request: Any) -> str:
        for _ in range(_TRIES):
            reply: str = self._model.generate_response(**request) or ""
            if _is_readable(reply):
                return reply
        if not self._skip_unreadable:
            raise UnreadableExtraction(
                f"no list of facts in {_TRIES} replies. Raise the option max_tokens if they are cut off, "
                f"or set skip_unreadable=true. The last ends {excerpt(reply[-60:])!r}"
            )
        self.skipped += 1
        return _NO_FACTS


def _is_readable(reply: str) -> bool:
    """Whether Mem0 would keep all that the reply holds."""
    match _parsed(remove_code_blocks(reply)):
        case {"memory": list(facts)}:
            return all(isinstance(fact, dict) and isinstance(fact.get("text"), str) for fact in facts)
    return False


def _parsed(text: str) -> object:
    """Parses JSON as leniently as Mem0 does."""
    for candidate in (text, extract_json(text)):
        try:
            return json.loads(candidate, strict=False)
        except json.JSONDecodeError:
            continue
    return None
