"""Lets a model carry a third party's own chat request, as well as our prompts."""

import json
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from memtrial.models.keys import Endpoint
from memtrial.models.replies import Completion
from memtrial.models.schemas import JsonSchema
from memtrial.prompts import Prompt

if TYPE_CHECKING:
    from memtrial.models.clients import Client, Embedded

_RELAYED = "(a chat request to be relayed)"


def relayed_prompt(body: Mapping[str, object]) -> Prompt:
    """Asked of a pool's model, it gets the JSON of the completion's `choices` and `usage`."""
    return Prompt(_RELAYED, json.dumps(body))


class RelaySwitch:
    """A client that gives relayed prompts to a `RelayClient`, and all else to the usual one."""

    def __init__(self, usual: "Client", endpoint: Endpoint) -> None:
        self.texts_per_batch = usual.texts_per_batch
        self._usual = usual
        self._endpoint = endpoint
        self._relay: Client | None = None

    async def complete(self, model: str, prompt: Prompt, schema: JsonSchema | None, room: int) -> Completion:
        client = self._opened_relay() if prompt.system == _RELAYED else self._usual
        return await client.complete(model, prompt, schema, room)

    async def embed(self, model: str, texts: Sequence[str], queries: bool) -> "Embedded":
        return await self._usual.embed(model, texts, queries)

    async def close(self) -> None:
        if self._relay:
            await self._relay.close()
        await self._usual.close()

    def _opened_relay(self) -> "Client":
        from memtrial.models.relay_client import RelayClient  # It imports OpenAI's SDK, which is slow.

        if self._relay is None:
            self._relay = RelayClient(self._endpoint)
        return self._relay
