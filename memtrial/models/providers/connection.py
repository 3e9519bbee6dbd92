"""One model, as a pool reaches it: through its provider's shared client and the pool's retry layer."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from memtrial.models.names import ModelName
from memtrial.models.pacing.limits import Limiter
from memtrial.models.pacing.retries import Result, Retrier
from memtrial.models.providers.keys import Endpoint
from memtrial.models.usage import Tokens

if TYPE_CHECKING:
    from memtrial.models.providers.clients import Client


@dataclass(frozen=True)
class Connection:
    model: ModelName
    endpoint: Endpoint
    client: "Client"
    retrier: Retrier
    limiter: Limiter

    async def retry(
        self, stage: str, one_try: Callable[[], Awaitable[Result]], expected: Callable[[], Tokens]
    ) -> Result:
        """`expected` gives the size of the next try. `one_try` tells `limiter` what it really used."""
        return await self.retrier.run(
            self.model, self.endpoint, stage, one_try, lambda: self.limiter.admit(self.model, expected())
        )


def open_client(endpoint: Endpoint) -> "Client":
    """Each SDK takes most of a second to import, so a run that only replays its journal imports neither."""
    if endpoint.provider == "openai":
        from memtrial.models.providers.openai_client import OpenAIClient

        return OpenAIClient(endpoint)
    from memtrial.models.providers.gemini_client import GeminiClient

    return GeminiClient(endpoint)
