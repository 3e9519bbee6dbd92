"""An OpenAI-compatible server on loopback, through which a third party's package reaches the run's models.

The package's calls are thereby counted and journalled, it can use a local embedder, and it holds no real key.
"""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from memtrial.errors import RefusalError
from memtrial.models.embeddings.embedder import Embedder
from memtrial.models.failures import TooLargeError
from memtrial.systems.gateway.endpoints import (
    EMBEDDER_ALIAS,
    MODEL_ALIAS,
    Chat,
    ChatRequest,
    EmbeddingRequest,
    embed,
)
from memtrial.systems.gateway.loopback import HttpRequest, HttpResponse, serve
from memtrial.systems.protocol import Message
from memtrial.systems.spec import Connection, SystemEnv


@dataclass(frozen=True)
class GatewayAddress:
    base_url: str
    api_key: str
    """Made up for this gateway, and good for nothing else."""
    embedding_dimensions: int | None
    model: str = MODEL_ALIAS
    embedding_model: str = EMBEDDER_ALIAS


class Gateway:
    address: GatewayAddress

    def __init__(self, env: SystemEnv, embedder: Embedder | None) -> None:
        self._stopwatch = env.stopwatch
        self._chat = Chat(env.system_model) if env.system_model else None
        self._embedder = embedder
        self._failure: asyncio.Future[Exception] = asyncio.get_running_loop().create_future()

    def attend(self, system: Connection) -> Connection:
        """The same system, but a failure of ours is raised even if the package swallows it."""
        return _Attended(system, self._failure)

    async def handle(self, request: HttpRequest) -> HttpResponse:
        if not secrets.compare_digest(request.authorization, f"Bearer {self.address.api_key}".encode()):
            return HttpResponse.error(401, "this is not the gateway's key")
        try:
            with self._stopwatch.paused():
                return await self._route(request)
        except ValidationError as error:
            return HttpResponse.error(400, str(error))
        except (RefusalError, TooLargeError) as error:
            return HttpResponse.error(400, str(error))
        except Exception as error:  # noqa: BLE001 - raised by the call that the system is at
            if not self._failure.done():
                self._failure.set_result(error)
            return HttpResponse.error(424, "the model cannot be reached, and the run is stopping")

    async def _route(self, request: HttpRequest) -> HttpResponse:
        if request.path == "/v1/chat/completions" and self._chat:
            return await self._chat.complete(ChatRequest.model_validate_json(request.body))
        if request.path == "/v1/embeddings" and self._embedder:
            return await embed(self._embedder, EmbeddingRequest.model_validate_json(request.body))
        return HttpResponse.error(404, f"the gateway does not serve {request.path} to this system")


class _Attended:
    def __init__(self, system: Connection, failure: asyncio.Future[Exception]) -> None:
        self.noise = 0
        self._system = system
        self._failure = failure

    async def call(self, request: Message) -> object:
        call = asyncio.ensure_future(self._system.call(request))
        try:
            either: list[asyncio.Future[Any]] = [call, self._failure]
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        finally:
            call.cancel()
            await asyncio.gather(call, return_exceptions=True)
            self.noise += self._system.noise
            self._system.noise = 0
        if self._failure.done():
            raise self._failure.result()
        return call.result()


@asynccontextmanager
async def open_gateway(env: SystemEnv) -> AsyncIterator[Gateway]:
    async with AsyncExitStack() as stack:
        embedder = stack.enter_context(closing(env.open_embedder())) if env.embeds else None
        dimensions = len((await embedder.embed(["How many?"]))[0]) if embedder else None
        gateway = Gateway(env, embedder)
        url = await stack.enter_async_context(serve(gateway.handle))
        gateway.address = GatewayAddress(f"{url}/v1", secrets.token_urlsafe(), dimensions)
        yield gateway
