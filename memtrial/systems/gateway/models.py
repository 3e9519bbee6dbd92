"""Answers OpenAI's chat and embedding requests with the run's own model and embedder."""

import asyncio
import base64
import hashlib
import json
import secrets
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, PositiveInt, ValidationError

from memtrial.errors import RefusalError
from memtrial.models.calls import RelayedRequest
from memtrial.models.embeddings import Embedder, Vectors
from memtrial.models.failures import TooLargeError
from memtrial.models.model import Model, Request
from memtrial.systems.gateway.http_server import HttpRequest, HttpResponse, serve
from memtrial.systems.protocol import Message
from memtrial.systems.spec import Connection, SystemEnv

MODEL_ALIAS = "memtrial-model"
EMBEDDER_ALIAS = "memtrial-embedder"

# These do not decide the reply, so they stay out of the journal's key.
_NOT_RELAYED = ("model", "stream", "stream_options", "user")
_USUAL_MAX_TOKENS = 4096


class ChatRequest(BaseModel):
    model_config = ConfigDict(extra="allow")

    messages: list[dict[str, Any]] = Field(min_length=1)
    stream: bool | None = None
    max_tokens: PositiveInt | None = None
    max_completion_tokens: PositiveInt | None = None


class EmbeddingRequest(BaseModel):
    input: str | list[str]
    encoding_format: Literal["float", "base64"] | None = None


class Chat:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._asked: Counter[bytes] = Counter()

    async def complete(self, chat: ChatRequest) -> HttpResponse:
        """Relays a request. The provider is never asked to stream, since only a whole reply is journalled."""
        prompt = RelayedRequest.of(chat.model_dump(exclude=set(_NOT_RELAYED), exclude_none=True))
        # A package that repeats a request wants a new reply, so each repeat has its own journal key.
        digest = hashlib.sha256(prompt.user.encode()).digest()
        self._asked[digest] += 1
        request = Request(
            stage="gateway",
            place="gateway",
            prompt=prompt,
            max_tokens=chat.max_completion_tokens or chat.max_tokens or _USUAL_MAX_TOKENS,
            attempt=self._asked[digest] - 1,
            skippable=True,
        )
        reply = json.loads(await self._model.text(request))
        completion = {"id": f"chatcmpl-{digest.hex()[:24]}", "created": 0, "model": MODEL_ALIAS, **reply}
        if chat.stream:
            return HttpResponse(_as_events(completion), content_type="text/event-stream")
        return HttpResponse(json.dumps({"object": "chat.completion", **completion}))


def _as_events(completion: Message) -> str:
    choices = completion["choices"]
    said = [{"index": c["index"], "delta": _as_delta(c["message"]), "finish_reason": None} for c in choices]
    ended = [{"index": c["index"], "delta": {}, "finish_reason": c["finish_reason"]} for c in choices]
    chunk = completion | {"object": "chat.completion.chunk"}
    events = [chunk | {"choices": said, "usage": None}, chunk | {"choices": ended}]
    return "".join(f"data: {data}\n\n" for data in (*map(json.dumps, events), "[DONE]"))


def _as_delta(message: Message) -> Message:
    calls = [call | {"index": index} for index, call in enumerate(message.get("tool_calls") or ())]
    return message | {"tool_calls": calls} if calls else message


async def embed(embedder: Embedder, request: EmbeddingRequest) -> HttpResponse:
    texts = [request.input] if isinstance(request.input, str) else request.input
    # Providers refuse an empty text, which would stop the run.
    vectors = await embedder.embed_whole([text or " " for text in texts])
    data = [
        {"object": "embedding", "index": index, "embedding": _encoded(vector, request.encoding_format)}
        for index, vector in enumerate(vectors)
    ]
    usage = {"prompt_tokens": 0, "total_tokens": 0}
    return HttpResponse(json.dumps({"object": "list", "model": EMBEDDER_ALIAS, "data": data, "usage": usage}))


def _encoded(vector: Vectors, encoding: str | None) -> object:
    return (
        base64.b64encode(vector.astype("<f4").tobytes()).decode() if encoding == "base64" else vector.tolist()
    )


@dataclass(frozen=True)
class GatewayAddress:
    base_url: str
    api_key: str
    """Random, and valid only for this gateway."""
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

    def guard(self, system: Connection) -> Connection:
        """Wraps a system so that a failure of our model is raised, even if the package swallows it."""
        return _GuardedConnection(system, self._failure)

    async def handle(self, request: HttpRequest) -> HttpResponse:
        if not secrets.compare_digest(request.authorization, f"Bearer {self.address.api_key}".encode()):
            return HttpResponse.error(401, "this is not the gateway's key")
        try:
            with self._stopwatch.paused():
                return await self._route(request)
        except (ValidationError, RefusalError, TooLargeError) as error:
            return HttpResponse.error(400, str(error))
        except Exception as error:  # noqa: BLE001 - `guard` raises it from the current call
            if not self._failure.done():
                self._failure.set_result(error)
            return HttpResponse.error(424, "the model cannot be reached, and the run is stopping")

    async def _route(self, request: HttpRequest) -> HttpResponse:
        if request.path == "/v1/chat/completions" and self._chat:
            return await self._chat.complete(ChatRequest.model_validate_json(request.body))
        if request.path == "/v1/embeddings" and self._embedder:
            return await embed(self._embedder, EmbeddingRequest.model_validate_json(request.body))
        return HttpResponse.error(404, f"the gateway does not serve {request.path} to this system")


class _GuardedConnection:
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
