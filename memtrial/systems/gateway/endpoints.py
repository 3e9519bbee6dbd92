"""The two endpoints of OpenAI's API that the gateway serves, from the run's model and embedder."""

import base64
import hashlib
import json
from collections import Counter
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, PositiveInt

from memtrial.models.embeddings.embedder import Embedder, Vectors
from memtrial.models.model import Model, Request
from memtrial.models.providers.relay import RelayedRequest
from memtrial.systems.gateway.loopback import HttpResponse
from memtrial.systems.protocol import Message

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
        """The provider is never asked to stream, since only a whole reply can be journalled."""
        prompt = RelayedRequest.of(chat.model_dump(exclude=set(_NOT_RELAYED), exclude_none=True))
        # A package that asks again wants another reply.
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
