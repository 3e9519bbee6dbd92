"""Marks the cache breakpoints in requests to OpenAI.

From GPT-5.6 a prompt is cached only up to a breakpoint, and a cache write costs 25% more than plain input.
So a history gets one only when a second prompt begins with it: most contexts are never sent twice.
"""

import asyncio
import hashlib
import json
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import pairwise

from memtrial.models.model import version_of
from memtrial.models.providers.dialect import Body
from memtrial.prompts import END_OF_HISTORY

_FIRST_WITH_MARKS = (5, 6)
_MARK = {"prompt_cache_breakpoint": {"mode": "explicit"}}
# About 1,024 tokens, below which nothing is cached.
_LEAST_CHARACTERS = 4096
# OpenAI looks at the last 80, and writes the last four.
_MOST_MARKS = 40


@dataclass
class _History:
    digest: bytes
    written: asyncio.Event | None = None
    """None until a request has marked it, and set once that request has ended."""


class PromptCache:
    def __init__(self) -> None:
        # By a hash of how they begin, and then by their length.
        self._histories: defaultdict[str, dict[int, _History]] = defaultdict(dict)

    @asynccontextmanager
    async def marking(self, model: str, body: Body) -> AsyncIterator[Body]:
        """The request with its marks, to be sent inside the block. A package's own marks are left alone."""
        messages = list(body["messages"])
        if "prompt_cache_options" in body or any(map(_is_marked, messages)):
            yield body
            return
        instructions = [each for each in messages[:1] if each.get("role") in ("system", "developer")]
        key = _hashed(model, body.get("response_format"), body.get("tools"), instructions)
        hints: Body = {"prompt_cache_key": key}
        if version_of("gpt", model) < _FIRST_WITH_MARKS:
            yield hints | body
            return
        # A conversation is sent again as it grows, which the automatic mark after its last message suits.
        if all(each.get("role") != "assistant" for each in messages):
            hints["prompt_cache_options"] = {"mode": "explicit"}
        messages[: len(instructions)] = map(_marked_at_end, instructions)
        text, written = messages[-1].get("content"), asyncio.Event()
        try:
            if isinstance(text, str) and (ends := await self._shared_ends(key, text, written)):
                messages[-1] = messages[-1] | {"content": _marked_at(text, ends)}
            yield hints | body | {"messages": messages}
        finally:
            written.set()

    async def _shared_ends(self, key: str, text: str, written: asyncio.Event) -> list[int]:
        """Where the earlier histories that this one begins with end, and where it ends itself.

        A read needs a mark at the very place of the write, so a history that has grown keeps its old marks.
        """
        end = text.find(END_OF_HISTORY)
        if end < _LEAST_CHARACTERS:
            return []
        known = self._histories[_hashed(key, text[:_LEAST_CHARACTERS])]
        running, shared = hashlib.sha256(), {}
        for start, stop in pairwise([0, *sorted(length for length in {*known, end} if length <= end)]):
            running.update(text[start:stop].encode(errors="replace"))
            if stop in known and known[stop].digest == running.digest():
                shared[stop] = known[stop]
        if not shared:
            known[end] = _History(running.digest())
            return []
        writes = {length: each.written for length, each in shared.items() if each.written}
        known[end] = _History(running.digest(), writes.get(end, written))
        # Requests that are sent together would each pay for the write. One that has most of it is waited for.
        if first := next((write for length, write in writes.items() if 2 * length > end), None):
            await first.wait()
        return sorted({*writes, end})


def _hashed(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]


def _is_marked(message: Body) -> bool:
    content = message.get("content")
    return isinstance(content, list) and any(isinstance(p, dict) and _MARK.keys() & p for p in content)


def _marked_at_end(message: Body) -> Body:
    match message.get("content"):
        case str(text) if text:
            return message | {"content": [{"type": "text", "text": text} | _MARK]}
        case [*earlier, dict(last)]:
            return message | {"content": [*earlier, last | _MARK]}
    return message


def _marked_at(text: str, ends: list[int]) -> list[Body]:
    marked = ends[-_MOST_MARKS:]
    return [
        {"type": "text", "text": text[start:stop], **(_MARK if stop in marked else {})}
        for start, stop in pairwise([0, *ends, len(text)])
    ]
