"""Plain compaction: the conversation is kept word for word, and its start is summarised when it is full."""

from pydantic import Field

from memtrial.models.model import Request
from memtrial.prompts import render
from memtrial.records import CHARACTERS_PER_TOKEN
from memtrial.systems.definition import Options
from memtrial.systems.methods.common import (
    MethodDefinition,
    Passage,
    distinct,
    exchanges_of,
    sources_of,
    tokens_in,
)
from memtrial.systems.protocol import Item, SessionData, TurnData
from memtrial.systems.spec import SystemEnv
from memtrial.systems.transports.in_process import open_here

_WORDS_PER_TOKEN = 0.75


class SummaryOptions(Options):
    context_tokens: int = Field(4000, ge=100)
    """How many tokens the summary and the exchanges since then may fill."""


class Summary:
    def __init__(self, env: SystemEnv, options: SummaryOptions) -> None:
        self._model = env.model
        self._room = options.context_tokens

    async def reset(self, user: str) -> None:
        self._summary = Item("")
        self._recent: list[Passage] = []

    async def add(self, user: str, session: SessionData) -> None:
        for exchange in exchanges_of(session):
            self._recent.append(exchange)
            if tokens_in(item.text for item in self._context()) > self._room:
                await self._compact(session["id"])

    async def search(self, user: str, query: str, time: str, context: list[TurnData], k: int) -> list[Item]:
        return self._context()

    async def list_stored(self, user: str) -> list[Item]:
        return self._context()

    def _context(self) -> list[Item]:
        summary = [self._summary] if self._summary.text else []
        return summary + [exchange.item for exchange in self._recent]

    async def _compact(self, place: str) -> None:
        """Summarises all but the latest quarter of the room. The summary is asked to fill another quarter."""
        quarter = self._room // 4
        older = []
        while tokens_in(exchange.text for exchange in self._recent) > quarter:
            older.append(self._recent.pop(0))
        words = int(quarter * _WORDS_PER_TOKEN)
        prompt = render("systems/summary", summary=self._summary.text, exchanges=older, words=words)
        text = await self._model.text(Request("summary", place, prompt, max_tokens=2 * quarter))
        self._summary = Item(_cut(text, 2 * quarter), distinct(sources_of(older), self._summary.sessions))


def _cut(summary: str, tokens: int) -> str:
    """Shortens a summary to `tokens`. One that filled the context would be compacted at every exchange."""
    room = tokens * CHARACTERS_PER_TOKEN
    if len(summary) <= room:
        return summary
    # Between words where there are any, or "5000" could be read as "500".
    return summary[: room + 1].rpartition(" ")[0] or summary[:room]


_NOTES = """
The conversation is kept word for word until it no longer fits. Then all but the latest quarter of the
context is folded into a running summary, which is asked to fill a quarter and is cut at a half. A search
returns the summary and the exchanges since, whatever the query.

context_tokens is its only cap: neither k nor the run's token cap applies. It has no ranking metrics.
"""

SYSTEM = MethodDefinition(
    description="The latest exchanges, and a summary of what no longer fits",
    notes=_NOTES,
    options=SummaryOptions,
    open=open_here(Summary),
    embeds=False,
    ranks_sessions=False,
    uncapped=True,
)
