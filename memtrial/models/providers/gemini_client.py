"""One attempt at a call to Gemini."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import httpx2
from google import genai
from google.genai import errors, types
from pydantic import BaseModel
from pydantic.alias_generators import to_snake

from memtrial.errors import InputError
from memtrial.files.reading import parse_record
from memtrial.models import failures
from memtrial.models.keys import Endpoint
from memtrial.models.model import NAMES_EFFORT, THINKING_TOKENS, fallback_effort, version_of
from memtrial.models.providers.clients import Embedded, connection_failure, gemini_root, http_client
from memtrial.models.providers.server_errors import classify_error
from memtrial.models.replies import Completion
from memtrial.models.schemas import JsonSchema, json_instruction, without_long_limits
from memtrial.models.usage import Tokens, estimate_tokens
from memtrial.prompts import Prompt

# From gemini-embedding-2 on, a task type is accepted and ignored.
_TAKES_ITS_TASK_AS_TEXT = re.compile(r"gemini-embedding-[2-9]")
_OURS_TO_SET = {
    *("system_instruction", "max_output_tokens", "response_mime_type", "response_json_schema"),
    *("automatic_function_calling", "automatic_continuation", "http_options"),
}
_OPENAI_NAMES = {"reasoning_effort": "thinking_config", "dimensions": "output_dimensionality"}
# Gemini often gives no more reason than this.
_NO_REASON = re.compile(r"contains an invalid argument", re.I)
_NAMES_SCHEMA = re.compile(r"schema|too many states", re.I)


class GeminiClient:
    texts_per_batch = 100

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._http = http_client(endpoint)
        root, version = gemini_root(endpoint)
        options = types.HttpOptions(
            base_url=root,
            api_version=version,
            retry_options=types.HttpRetryOptions(attempts=1),
            httpx_async_client=self._http,
        )
        self._sdk = genai.Client(vertexai=False, api_key=endpoint.sent_key, http_options=options)
        self._refused_efforts: set[tuple[str, str]] = set()

    async def complete(
        self, model: str, prompt: Prompt, schema: JsonSchema | None, max_tokens: int, effort: str | None
    ) -> Completion:
        """Make one attempt.

        A rejection is free, so the request is resent with another effort or no schema.
        """
        while effort and (model, effort) in self._refused_efforts:
            effort = fallback_effort(effort)
        wanted, enforced, refused = effort, True, []
        while True:
            try:
                response = await self._generate(model, prompt, schema, max_tokens, effort, enforced=enforced)
                break
            except failures.TooLarge:
                raise
            except failures.Rejected as failure:
                error_text, is_vague = str(failure), _NO_REASON.search(str(failure))
                if named := _options_named_in(error_text, self._endpoint.options):
                    raise failures.unwanted_options(named, error_text) from None
                if effort and (is_vague or NAMES_EFFORT.search(error_text)):
                    refused.append((model, effort))
                    effort = fallback_effort(effort)
                elif schema and enforced and (is_vague or _NAMES_SCHEMA.search(error_text)):
                    effort, enforced, refused = wanted, False, []
                else:
                    raise
        self._refused_efforts.update(refused)
        if not (response.candidates or response.prompt_feedback or response.usage_metadata):
            raise failures.garbled("it has no candidates")
        effort = self._endpoint.options.get("reasoning_effort", effort)
        return Completion(_text(response), _tokens(response), response.model_version, _flaw(response), effort)

    async def _generate(
        self,
        model: str,
        prompt: Prompt,
        schema: JsonSchema | None,
        max_tokens: int,
        effort: str | None,
        *,
        enforced: bool,
    ) -> types.GenerateContentResponse:
        """A schema that is not `enforced` is shown in the prompt."""
        system = prompt.system if enforced else f"{prompt.system}\n\n{json_instruction(schema)}".strip()
        config = types.GenerateContentConfig(
            system_instruction=system or None,
            max_output_tokens=max_tokens + THINKING_TOKENS,
            response_mime_type="application/json" if schema else None,
            response_json_schema=without_long_limits(schema) if schema and enforced else None,
            automatic_function_calling=types.AutomaticFunctionCallingConfig(disable=True),
            # Each request is then one try, which is counted and held to the limits.
            automatic_continuation=False,
            **_as_config({"reasoning_effort": effort, **self._endpoint.options}, model),
        )
        with self._as_failures(estimate_tokens(*prompt)):
            return await self._sdk.aio.models.generate_content(
                model=model, contents=prompt.user, config=config
            )

    async def embed(self, model: str, texts: Sequence[str], queries: bool) -> Embedded:
        if _TAKES_ITS_TASK_AS_TEXT.search(model):
            prefix = "task: search result | query: " if queries else "title: none | text: "
            texts = [prefix + text for text in texts]
        # Plain strings would be merged into one input.
        contents: list[types.ContentUnion] = [types.Content(parts=[types.Part(text=text)]) for text in texts]
        task: dict[str, Any] = {"task_type": "RETRIEVAL_QUERY" if queries else "RETRIEVAL_DOCUMENT"}
        config = types.EmbedContentConfig(**task | _as_config(self._endpoint.options))
        with self._as_failures(estimate_tokens(*texts)):
            response = await self._sdk.aio.models.embed_content(model=model, contents=contents, config=config)
        usage = response.usage_metadata
        count = usage and (usage.prompt_token_count or usage.total_token_count)
        vectors = [embedding.values or [] for embedding in response.embeddings or []]
        return Embedded(vectors, Tokens(count) if count else None)

    async def close(self) -> None:
        await self._http.aclose()
        self._sdk.close()

    @contextmanager
    def _as_failures(self, size: int) -> Iterator[None]:
        try:
            yield
        except httpx2.RequestError as error:
            raise connection_failure(error) from None
        except errors.APIError as error:
            headers = getattr(error.response, "headers", {})
            raise classify_error(self._endpoint, error.code, error.details, headers, size) from None
        except (ValueError, TypeError, AttributeError) as error:
            # The SDK has no error of its own for a body that it cannot read.
            raise failures.garbled(type(error).__name__) from None


def check_options(options: Mapping[str, Any], role: str, *, embeds: bool) -> None:
    """Refuse options that the SDK would refuse only at the first call."""
    names = set(map(to_snake, options))
    if ours := sorted(names & _OURS_TO_SET):
        raise InputError(f"the {role} role's option {ours[0]} is set by memtrial, for each call")
    for name, own_name in _OPENAI_NAMES.items():
        if {name, own_name} <= names:
            raise InputError(f"the {role} role's options {name} and {own_name} set the same thing: give one")
    config: type[BaseModel] = types.EmbedContentConfig if embeds else types.GenerateContentConfig
    parse_record(config, _as_config(options), f"the {role} role's options, for Gemini")


def _options_named_in(error_text: str, options: Mapping[str, Any]) -> list[str]:
    said = to_snake(error_text).replace(" ", "_")
    return [
        name
        for name in options
        if to_snake(name) in said or (NAMES_EFFORT.search(name) and NAMES_EFFORT.search(error_text))
    ]


def _as_config(options: Mapping[str, Any], model: str = "") -> dict[str, Any]:
    """The options under Gemini's names.

    Two may have OpenAI's, so that a config file suits either provider.
    """
    config = dict(options)
    if effort := config.pop("reasoning_effort", None):
        # From Gemini 3 thinking cannot be switched off, and the lowest level takes the place of that.
        is_off = effort == "none" and version_of("gemini", model)[0] == 2
        level = "minimal" if effort == "none" else effort
        config["thinking_config"] = {"thinking_budget": 0} if is_off else {"thinking_level": level}
    if dimensions := config.pop("dimensions", None):
        config["output_dimensionality"] = dimensions
    return config


def _text(response: types.GenerateContentResponse) -> str:
    content = response.candidates[0].content if response.candidates else None
    parts = content.parts if content else None
    return "".join(part.text or "" for part in parts or [] if not part.thought)


def _flaw(response: types.GenerateContentResponse) -> failures.Failure | None:
    blocked = response.prompt_feedback.block_reason if response.prompt_feedback else None
    if blocked and blocked is not types.BlockedReason.BLOCKED_REASON_UNSPECIFIED:
        return failures.Refused(blocked.value)
    if not response.candidates:
        return failures.BadReply("the reply was empty")
    reason = response.candidates[0].finish_reason or types.FinishReason.FINISH_REASON_UNSPECIFIED
    return failures.ended_by(reason.value, unknown_is_fine=False)


def _tokens(response: types.GenerateContentResponse) -> Tokens | None:
    usage = response.usage_metadata
    if usage is None or not usage.prompt_token_count:
        return None
    # Gemini leaves out a count of zero, but a reply that has text cannot have had none.
    if usage.candidates_token_count is None and _text(response):
        return None
    output = (usage.candidates_token_count or 0) + (usage.thoughts_token_count or 0)
    read = usage.prompt_token_count + (usage.tool_use_prompt_token_count or 0)
    return Tokens(read, output, usage.cached_content_token_count or 0)
