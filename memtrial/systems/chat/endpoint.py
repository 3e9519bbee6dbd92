"""Talks to an OpenAI-compatible endpoint. A request is repeated only if it was certainly not taken."""

import asyncio
import json
import math
import re
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, aclosing, asynccontextmanager, nullcontext
from dataclasses import asdict
from datetime import datetime
from functools import partial
from typing import Any

import httpx2
from pydantic import ValidationError

from memtrial.errors import InputError, ModelError
from memtrial.files.secrets import Secrets, keep_secret, public_value
from memtrial.models.failures import (
    CalledTool,
    CutOff,
    Failure,
    Fatal,
    RateLimited,
    Refused,
    Transient,
    Unreachable,
)
from memtrial.models.keys import Endpoint
from memtrial.models.model import ModelName
from memtrial.models.providers.clients import connection_failure
from memtrial.models.providers.openai_client import Chat
from memtrial.models.providers.server_errors import error_in, retry_after
from memtrial.models.retries import Retrier
from memtrial.systems.chat.conversation import NotSent
from memtrial.systems.chat.mapping import ChatMapping, HttpCall
from memtrial.systems.chat.server import running_server
from memtrial.systems.gateway.models import open_gateway
from memtrial.systems.mappings import fill, read_variables
from memtrial.systems.protocol import CAN_END_SESSION, CHAT, DURABLE, END_SESSION, CallFailed, Message
from memtrial.systems.replies import decode, excerpt
from memtrial.systems.spec import Connection, SystemEnv
from memtrial.systems.transports.http import LOOPBACK, read_body, read_url

_PATH = "/chat/completions"
_FIELDS_SENT = {"url", "headers", "body", "reset", "end_session"}
_SECONDS_TO_CONNECT = 10
# The retrier keeps its counts by model, and names the model in its errors.
_ASSISTANT = ModelName("openai", "assistant")
_WRONG_KEY = (
    "the key was not accepted: put it in an environment variable, and give its name as in "
    "chat:URL[key_variable=MY_KEY]"
)
_NOT_FOUND = "there is nothing at that address, or no such model: check the url, which often ends in /v1"


@asynccontextmanager
async def open_endpoint(name: str, mapping: ChatMapping, env: SystemEnv) -> AsyncIterator[Connection]:
    values: dict[str, Any] = read_variables(mapping.names, name)
    key = values.get(mapping.key_variable or "", "")
    # A server may quote what it is sent, so register the key and any other secret there for redaction.
    fixed = fill(mapping.model_dump(include=_FIELDS_SENT), dict.fromkeys(mapping.names, "") | values)
    keep_secret(Secrets(frozenset([key])))
    public_value(fixed)
    for header, value in {"Authorization": key, **fixed["headers"]}.items():
        if not re.fullmatch("[ -~]*", header + value):
            raise InputError(
                f"{name}: the header {header} has a character that cannot be sent, such as a curly quote"
            )
    async with AsyncExitStack() as running:
        if not mapping.command:
            yield _Assistant(name, mapping, values, env, running)
            return
        gateway = await running.enter_async_context(open_gateway(env))
        keep_secret(Secrets(frozenset([gateway.address.api_key])))
        yield gateway.guard(_Assistant(name, mapping, values | asdict(gateway.address), env, running))


class _Assistant:
    noise = 0

    def __init__(
        self, name: str, mapping: ChatMapping, values: dict[str, Any], env: SystemEnv, running: AsyncExitStack
    ) -> None:
        self._name, self._mapping, self._values = name, mapping, values
        self._env, self._running = env, running
        self._client: httpx2.AsyncClient | None = None
        self._retrier = Retrier(1, math.inf, env.notify)

    async def call(self, request: Message) -> object:
        # Each try has the timeout to itself, since waiting out a rate limit is no fault of the assistant's.
        with self._env.stopwatch.paused():
            if self._client is None:
                await self._start(request["user"])
            mapping, op = self._mapping, request["op"]
            values = self._values | {"session": "", "time": ""} | request
            if op == CHAT:
                reply = _read_completion(await self._send(HttpCall(url=""), self._chat_body(values), values))
                return reply | {DURABLE: True, CAN_END_SESSION: bool(mapping.end_session or mapping.wait)}
            if call := getattr(mapping, op):
                await self._send(call, fill(call.body, values), values)
            if op == END_SESSION:
                await asyncio.sleep(mapping.wait)
            return {}

    async def _start(self, user: str) -> None:
        values = self._values | {"user": user, "session": "", "time": ""}
        if self._mapping.command:
            assert self._env.storage
            server = running_server(self._name, self._mapping, values, self._env.storage / user)
            self._values |= await self._running.enter_async_context(server)
        client = httpx2.AsyncClient(
            timeout=httpx2.Timeout(None, connect=_SECONDS_TO_CONNECT),
            trust_env=self._base_url(values | self._values).host not in LOOPBACK,
            # A request on a connection that the server has just closed would have an unknown fate.
            limits=httpx2.Limits(max_keepalive_connections=0),
        )
        self._client = await self._running.enter_async_context(client)

    def _base_url(self, values: Mapping[str, Any]) -> httpx2.URL:
        return read_url(str(fill(self._mapping.url, values)))

    def _chat_body(self, values: Mapping[str, Any]) -> Message:
        mapping, time = self._mapping, datetime.fromisoformat(values["time"])
        messages = [dict(each) for each in values["messages"]]
        now = f"It is now {time:%A} {time.day} {time:%B %Y, %H:%M} ({values['time']})."
        if mapping.time_in == "user":
            messages[0]["content"] = f"[{now}]\n\n{messages[0]['content']}"
        messages = messages[-1:] if mapping.keeps_thread else messages
        if mapping.time_in == "system":
            messages.insert(0, {"role": "system", "content": now})
        fields = fill({"model": mapping.model, "user": "$user", **mapping.body}, values)
        return {name: value for name, value in fields.items() if value is not None} | {"messages": messages}

    async def _send(self, call: HttpCall, body: object, values: Mapping[str, Any]) -> bytes:
        mapping, base = self._mapping, self._base_url(values)
        url = base.copy_with(path=base.path.rstrip("/").removesuffix(_PATH) + _PATH)
        url = base.join(str(fill(call.url, values))) if call.url else url
        headers = httpx2.Headers()
        if (url.scheme, url.netloc) == (base.scheme, base.netloc):  # Its key is for its own server alone.
            if mapping.key_variable:
                headers["Authorization"] = f"Bearer {values[mapping.key_variable]}"
            headers.update(_filled_headers(mapping.headers, values))
        headers.update(_filled_headers(call.headers, values))
        assert self._client
        try_once = partial(
            self._try_once, self._client.build_request(call.method, url, json=body, headers=headers)
        )
        server = Endpoint("openai", str(url.copy_with(path="")), None, "")
        try:
            return await self._retrier.run(_ASSISTANT, server, CHAT, try_once, nullcontext, 0)
        except ModelError as error:
            which = f"{values['op']}: " if call.url else ""
            raise NotSent(f"{self._name}: {which}{str(error).partition(': ')[2]}") from None

    async def _try_once(self, request: httpx2.Request) -> bytes:
        """Raises a `Failure`, which the retrier may repeat, only if the request was certainly not taken."""
        assert self._client
        seconds = self._env.timeout
        try:
            async with (
                asyncio.timeout(seconds),
                aclosing(await self._client.send(request, stream=True)) as response,
            ):
                body = await read_body(response)
        except TimeoutError:
            raise CallFailed(f"timed out with no reply in {seconds:g} s: see --system-timeout") from None
        except httpx2.HTTPError as error:
            if isinstance(failure := connection_failure(error), Unreachable):
                raise failure from None
            raise CallFailed(excerpt(str(failure))) from None
        status = response.status_code
        # A reset may try to delete a user whom the server has never seen.
        if response.is_success or (status == 404 and request.method == "DELETE"):
            return body
        raise _failure_for(status, f"HTTP {status} {excerpt(body)}".strip(), response.headers)


def _filled_headers(headers: Mapping[str, str], values: Mapping[str, Any]) -> dict[str, str]:
    return {name: str(value).strip() for name, value in fill(headers, values).items()}


def _failure_for(status: int, said: str, headers: Mapping[str, str]) -> Failure | CallFailed:
    if status in (401, 403):
        return Fatal(f"{_WRONG_KEY} ({said})")
    if status == 402:
        return Fatal(f"it asks for payment ({said})")
    if status in (404, 405) or 300 <= status < 400:
        return Fatal(f"{_NOT_FOUND} ({said})")
    if status in (429, 503):
        return (RateLimited if status == 429 else Transient)(f"it is busy ({said})", retry_after(headers))
    return CallFailed(said)


def _read_completion(body: bytes) -> Message:
    """Returns the protocol's reply to `chat`. If there is no text, its warning says why."""
    data = _joined(body) if re.match(rb"\s*(data|event|id|retry)?:", body) else decode(body)
    if error := error_in(data):
        raise CallFailed(f"the reply is an error: {excerpt(json.dumps(error[1]))}")
    try:
        chat = Chat.model_validate(data)
    except ValidationError:
        raise CallFailed(f"the reply is not a chat completion: {excerpt(body)}") from None
    message, flaw, warning = chat.message, chat.choices[0].flaw, None
    text = message.refusal or message.text(is_json=False)
    extra = message.model_extra or {}
    if isinstance(flaw, CalledTool) or extra.get("tool_calls") or extra.get("function_call"):
        # Any words beside the call only announce it.
        text, warning = "", "it asked memtrial to run a tool: an assistant must run its own tools"
    elif isinstance(flaw, CutOff | Refused):
        warning = "the reply was cut off at its token limit" if isinstance(flaw, CutOff) else "it refused"
    elif flaw:
        raise CallFailed(f"{flaw}: {excerpt(text)}")
    usage = chat.tokens and {"input_tokens": chat.tokens.input, "output_tokens": chat.tokens.output}
    return {"reply": text, "warning": warning, "usage": usage}


def _joined(stream: bytes) -> object:
    """Joins a stream of events into one completion."""
    events = [line[5:].strip() for line in stream.splitlines() if line.startswith(b"data:")]
    text, calls, ending, usage = "", [], None, None
    for chunk in (decode(event) for event in events if event not in (b"", b"[DONE]")):
        if error_in(chunk):
            return chunk
        match chunk:
            case {"choices": [dict(choice), *_]}:
                ending = choice.get("finish_reason") or ending
                match choice.get("delta"):
                    case {"tool_calls": [call, *_]}:
                        calls.append(call)
                    case {"content": str(words)}:
                        text += words
        usage = (isinstance(chunk, dict) and chunk.get("usage")) or usage
    if not ending and b"[DONE]" not in events:
        raise CallFailed("the stream ended before the reply did")
    message = {"content": text, "tool_calls": calls}
    return {"choices": [{"message": message, "finish_reason": ending}], "usage": usage}
