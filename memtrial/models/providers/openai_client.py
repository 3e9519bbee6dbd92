"""One attempt at a call to OpenAI, or to a server that speaks its API.

The SDK does not validate replies, and compatible servers omit and add fields, so replies are checked here.
"""

import json
import math
import re
from collections.abc import Awaitable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import replace
from typing import Any, TypeVar
from urllib.parse import urlsplit

import openai
from pydantic import BaseModel, Field, FiniteFloat, NonNegativeInt, ValidationError

from memtrial.models import failures
from memtrial.models.failures import TooLarge
from memtrial.models.keys import Endpoint
from memtrial.models.model import NAMES_EFFORT, version_of
from memtrial.models.providers.clients import (
    Embedded,
    base_address,
    connection_failure,
    gemini_root,
    http_client,
)
from memtrial.models.providers.dialect import Body, Dialect
from memtrial.models.providers.prompt_cache import PromptCache
from memtrial.models.providers.server_errors import classify_error, error_in
from memtrial.models.replies import (
    Completion,
    has_thinking,
    holds_fields,
    is_json_object,
    json_objects,
    without_thinking,
)
from memtrial.models.schemas import JsonSchema, without_long_limits
from memtrial.models.usage import Tokens, estimate_tokens
from memtrial.prompts import Prompt

# Hardly any token spans two of these: a word, the punctuation after one, or three characters of a script
# that has no spaces. The usual estimate by bytes can be twice too high.
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"
_AT_LEAST_A_TOKEN = re.compile(rf"[{_UNSPACED}]{{1,3}}|[^\s{_UNSPACED}]*[^\s{_UNSPACED},.:;?!]|[,.:;?!]+")
# No server's context is smaller, so a lower count is a placeholder.
_SMALLEST_CONTEXT = 1016
_TOKENS_OFF_A_CONTEXT_SIZE = 8
_MARGIN = 0.75

_GEMINI_PATH = "/v1beta/openai"


class _Details(BaseModel):
    cached_tokens: NonNegativeInt | None = None
    cache_write_tokens: NonNegativeInt | None = None
    reasoning_tokens: NonNegativeInt | None = None


class _Usage(BaseModel):
    prompt_tokens: NonNegativeInt | None = None
    completion_tokens: NonNegativeInt | None = None
    total_tokens: NonNegativeInt | None = None
    prompt_cache_hit_tokens: NonNegativeInt | None = None
    prompt_tokens_details: _Details | None = None
    completion_tokens_details: _Details | None = None

    @property
    def unlisted_thinking(self) -> int:
        """The thinking tokens that Gemini and xAI count only in the total."""
        return max(0, (self.total_tokens or 0) - (self.prompt_tokens or 0) - (self.completion_tokens or 0))


class _Part(BaseModel):
    type: str = "text"
    text: str | None = None


class Message(BaseModel, extra="allow"):
    content: str | list[_Part] | None = None
    refusal: str | None = None
    reasoning: Any = None
    reasoning_content: Any = None

    @property
    def thinking(self) -> str:
        apart = [part.type for part in self._parts if part.type != "text"]
        return str(self.reasoning or self.reasoning_content or apart or "").strip()

    def text(self, *, is_json: bool) -> str:
        said = "".join(part.text or "" for part in self._parts if part.type == "text")
        # If a schema keeps a model from ending its thinking, LM Studio reports the whole reply as reasoning.
        return self.thinking if is_json and not said.strip() and is_json_object(self.thinking) else said

    @property
    def _parts(self) -> list[_Part]:
        return self.content if isinstance(self.content, list) else [_Part(text=self.content)]


class Choice(BaseModel):
    # Azure's filter leaves the message out.
    message: Message | None = None
    finish_reason: str | None = None

    @property
    def flaw(self) -> failures.Failure | None:
        if self.message and self.message.refusal:
            return failures.Refused(self.message.refusal)
        return failures.ended_by(self.finish_reason or "stop", unknown_is_fine=True)


class Chat(BaseModel):
    choices: list[Choice] = Field(min_length=1)
    usage: _Usage | None = None
    model: str | None = None
    service_tier: str | None = None

    @property
    def message(self) -> Message:
        return self.choices[0].message or Message()

    @property
    def tokens(self) -> Tokens | None:
        usage = self.usage
        # No prompt has zero tokens: a server that says so is not counting.
        if usage is None or not usage.prompt_tokens or usage.completion_tokens is None:
            return None
        cache = usage.prompt_tokens_details or _Details()
        return Tokens(
            usage.prompt_tokens,
            usage.completion_tokens + usage.unlisted_thinking,
            cache.cached_tokens or usage.prompt_cache_hit_tokens or 0,
            cache.cache_write_tokens or 0,
        )

    @property
    def shows_thinking(self) -> bool:
        usage = self.usage or _Usage()
        counted = usage.unlisted_thinking or (usage.completion_tokens_details or _Details()).reasoning_tokens
        return bool(counted or self.message.thinking or has_thinking(self.message.text(is_json=False)))


class _Vector(BaseModel):
    embedding: list[FiniteFloat]
    index: int | None = None


class Embeddings(BaseModel):
    data: list[_Vector]
    usage: _Usage | None = None

    @property
    def vectors(self) -> list[list[float]]:
        return [vector.embedding for vector in sorted(self.data, key=lambda vector: vector.index or 0)]

    @property
    def tokens(self) -> Tokens | None:
        count = self.usage and (self.usage.prompt_tokens or self.usage.total_tokens)
        return Tokens(count) if count else None


Shape = TypeVar("Shape", Chat, Embeddings)


def read_as(shape: type[Shape], body: str) -> Shape:
    try:
        return shape.model_validate_json(body)
    except ValidationError:
        raise failures.garbled(body or "it is empty") from None


class OpenAIClient:
    texts_per_batch = 2048

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._sdk = openai.AsyncOpenAI(
            api_key=endpoint.sent_key,
            base_url=base_address(endpoint),
            max_retries=0,
            http_client=http_client(endpoint),
        )
        # Looking these up imports them, which should not count against the first call's timeout.
        self._chat = self._sdk.chat.completions.with_raw_response
        self._embeddings = self._sdk.embeddings.with_raw_response
        self._dialects: dict[str, Dialect] = {}
        self._is_openai = endpoint.official and endpoint.provider == "openai"
        self._accepted: set[tuple[str, str]] = set()
        self._cache = PromptCache()

    async def complete(
        self, model: str, prompt: Prompt, schema: JsonSchema | None, max_tokens: int, effort: str | None
    ) -> Completion:
        system = [{"role": "system", "content": prompt.system}] if prompt.system else []
        body: Body = {
            "messages": [*system, {"role": "user", "content": prompt.user}],
            "max_tokens": max_tokens,
        }
        if schema:
            sent = without_long_limits(schema) if any(version_of("gemini", model)) else schema
            strict = {"name": "reply", "strict": True, "schema": sent}
            body["response_format"] = {"type": "json_schema", "json_schema": strict}
        chat, completion = await self._send_chat(model, body, effort)
        text, flaw = chat.message.text(is_json=bool(schema)), completion.flaw
        # Some servers accept a schema and never show it to the model.
        if schema and not flaw and text.strip() and not holds_fields(text, schema["required"]):
            self._dialects[model] = replace(self._dialect(model), ignores_schemas=True)
        return replace(completion, text=text)

    async def embed(self, model: str, texts: Sequence[str], queries: bool) -> Embedded:
        request = self._embeddings.create(
            model=model, input=list(texts), encoding_format="float", extra_body=self._endpoint.options
        )
        reply = read_as(Embeddings, await self._response_text(request, estimate_tokens(*texts)))
        return Embedded(reply.vectors, reply.tokens)

    async def close(self) -> None:
        await self._sdk.close()

    def _dialect(self, model: str) -> Dialect:
        return self._dialects.get(model) or Dialect.expected_of(model, official=self._is_openai)

    async def _send_chat(self, model: str, asked: Body, effort: str | None) -> tuple[Chat, Completion]:
        """The reply, and its completion with no text yet. An effort in `asked` wins over `effort`."""
        prompt = "\n".join(_texts_in(asked["messages"]))
        asked = {"reasoning_effort": effort} | asked if effort else asked
        # Compatible servers cache unasked, and some reject a parameter that they do not know.
        async with self._cache.marking(model, asked) if self._is_openai else nullcontext(asked) as marked:
            chat, sent = await self._send_adapting(model, marked, estimate_tokens(prompt))
        cut = None if self._endpoint.official else truncation(prompt, chat.tokens)
        flaw, effort = cut or chat.choices[0].flaw, sent.get("reasoning_effort")
        return chat, Completion("", chat.tokens, chat.model, flaw, effort, chat.service_tier)

    async def _send_adapting(self, model: str, asked: Body, size: int) -> tuple[Chat, Body]:
        """Send a request, and adapt it for as long as the server's errors suggest how. A rejection is free.

        A change that an error names is kept at once for the model's other calls. A guess is kept only if it
        works, and a lower output limit for an overlong prompt is not kept.
        """
        dialect, guessed, given = self._dialect(model), False, dict(self._endpoint.options)
        while True:
            sent = dialect.fit(asked, given)
            try:
                request = self._chat.create(model=model, messages=[], extra_body=sent)
                chat = read_as(Chat, await self._response_text(request, size))
                break
            except (failures.RateLimited, failures.BadReply):
                raise
            except failures.Failure as failure:
                error_text = str(failure)
                if isinstance(failure, failures.TooLarge):
                    dialect = dialect.with_less_output(error_text, sent)
                elif (adapted := dialect.adapted_to(error_text, sent, given)) != dialect:
                    dialect = adapted
                    self._dialects[model] = self._dialect(model).adapted_to(error_text, sent, given)
                elif named := self._options_named_in(failure):
                    raise failures.unwanted_options(named, error_text) from None
                elif isinstance(failure, failures.Rejected):
                    dialect, guessed = self._guess(model, dialect, sent), True
                if dialect.fit(asked, given) == sent:
                    raise
        known = self._dialect(model)
        refused = known.refused | dialect.refused if guessed else known.refused
        self._dialects[model] = replace(known, refused=refused, thinks=known.thinks or chat.shows_thinking)
        self._accepted |= {(model, name) for name in sent}
        return chat, sent

    def _guess(self, model: str, dialect: Dialect, sent: Body) -> Dialect:
        """The next dialect to try when a server gives no reason: each format, with the effort and without."""
        untried = {
            name for name in sent if (model, name) not in self._accepted
        } - self._endpoint.options.keys()
        if "reasoning_effort" in untried:
            return dialect.without_effort()
        if "response_format" not in untried:
            return dialect
        is_known = "reasoning_effort" in self._dialect(model).refused
        return dialect.with_plainer_format(sent).without_effort(refused=is_known)

    def _options_named_in(self, failure: failures.Failure) -> set[str]:
        if not isinstance(failure, failures.Rejected):
            return set()
        words = re.findall(r"\w+", str(failure))
        effort = ["reasoning_effort"] if NAMES_EFFORT.search(str(failure)) else []
        return self._endpoint.options.keys() & {*words, *effort}

    async def _response_text(self, request: Awaitable[Any], size: int) -> str:
        try:
            response = await request
        except openai.APIConnectionError as error:
            raise connection_failure(error.__cause__ or error) from None
        except openai.APIStatusError as error:
            headers = error.response.headers
            raise classify_error(self._endpoint, error.status_code, error.body, headers, size) from None
        text: str = response.text
        if '"error"' in text and (hidden := error_in(_parsed(text))):
            raise classify_error(self._endpoint, *hidden, response.headers, size)
        return text


def _parsed(body: str) -> object:
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        raise failures.garbled(body) from None


def _texts_in(messages: list[Body]) -> Iterator[str]:
    for message in messages:
        content = message.get("content")
        for part in content if isinstance(content, list) else [{"text": content}]:
            if isinstance(part, dict) and isinstance(text := part.get("text"), str):
                yield text


def truncation(prompt: str, counted: Tokens | None) -> TooLarge | None:
    """The failure, if the server counted fewer tokens than the prompt can have.

    Ollama and LM Studio drop part of a prompt without an error.
    """
    if counted is None:
        return None
    # Some servers leave the cached part out of their count.
    read = counted.input + (counted.cached if counted.cached > counted.input else 0)
    if not _SMALLEST_CONTEXT <= read < (size := estimate_tokens(prompt)):
        return None
    is_context_size = abs(read - 2 ** round(math.log2(read))) <= _TOKENS_OFF_A_CONTEXT_SIZE
    least = sum(1 for _ in _AT_LEAST_A_TOKEN.finditer(prompt))
    if read >= least * (1 if is_context_size else _MARGIN):
        return None
    return TooLarge(
        f"the server truncated the prompt, and read {read:,} of about {size:,} tokens: "
        "raise its context size (OLLAMA_CONTEXT_LENGTH, for Ollama)"
    )


class RelayClient(OpenAIClient):
    """Sends a package's own chat request to the provider, as an ordinary call of the run.

    The request travels as the text of a prompt, and the whole completion as the text of its reply. So it is
    retried, limited, priced and journalled by the same code as any other call.
    """

    def __init__(self, endpoint: Endpoint) -> None:
        if endpoint.provider == "gemini":
            parts = urlsplit(gemini_root(endpoint)[0] + _GEMINI_PATH)
            endpoint = replace(endpoint, url=parts._replace(query=urlsplit(endpoint.url).query).geturl())
        super().__init__(endpoint)
        self._is_gemini = endpoint.provider == "gemini"

    async def complete(
        self, model: str, prompt: Prompt, schema: JsonSchema | None, max_tokens: int, effort: str | None
    ) -> Completion:
        """A reply that is empty, refused or cut off is passed on, as a provider would give it."""
        asked = json.loads(prompt.user)
        if limit := asked.pop("max_completion_tokens", None):
            asked["max_tokens"] = limit
        if self._is_gemini:
            self._dialects[model] = replace(self._dialect(model), thinks=True)
        chat, completion = await self._send_chat(model, asked, effort)
        is_json = "json" in str(asked.get("response_format"))
        read, written = (chat.tokens.input, chat.tokens.output) if chat.tokens else (0, 0)
        reply = {
            "choices": [_as_openai(index, choice, is_json) for index, choice in enumerate(chat.choices)],
            "usage": {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written},
        }
        passed_on = isinstance(completion.flaw, failures.Refused | failures.CutOff | failures.CalledTool)
        return replace(completion, text=json.dumps(reply), flaw=None if passed_on else completion.flaw)


def _as_openai(index: int, choice: Choice, is_json: bool) -> Body:
    """A choice in the form that packages expect of OpenAI: one text, with no thinking or words round JSON."""
    message = choice.message or Message()
    text = without_thinking(message.text(is_json=is_json)) or ""
    if is_json and len(objects := json_objects(text)) == 1 and not text.startswith(("{", "[")):
        text = json.dumps(objects[0], ensure_ascii=False)
    content = text or (None if message.content is None else "")
    fields = {"role": "assistant"} | message.model_dump(exclude_unset=True) | {"content": content}
    return {"index": index, "message": fields, "finish_reason": choice.finish_reason}
