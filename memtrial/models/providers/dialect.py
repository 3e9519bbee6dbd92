"""Adapts a chat request to the form that one model on one server accepts.

The form is learnt from what the server rejects. A rejection is free, so the request is resent at once. The
journal's keys stay the same.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, Self

from memtrial.models.model import NAMES_EFFORT, THINKING_TOKENS, fallback_effort, version_of
from memtrial.models.schemas import json_instruction

Body = dict[str, Any]

# Packages set these for older models, and a reply is as good without them.
_OPTIONAL_PARAMETERS = (
    *("temperature", "top_p", "top_k", "frequency_penalty", "presence_penalty", "seed", "store", "metadata"),
    *("logprobs", "service_tier", "verbosity", "parallel_tool_calls", "tool_choice"),
    *("prompt_cache_key", "prompt_cache_retention", "safety_identifier"),
)
_LEAST_LIMIT = 256
_FIRST_WITHOUT_THINKING_TOOLS = (5, 6)

_WANTS_OTHER_LIMIT = re.compile(r"(unsupported|not supported|use).*max_completion_tokens", re.I)
_NAMES_LIMIT = re.compile(r"max_(completion_|new_|output_)?tokens", re.I)
_NAMES_CONTEXT = re.compile(r"context (length|window)|max_new_tokens|input tokens", re.I)
_COUNTS_REPLY = re.compile(r"in the (completion|output)|output tokens|max_(completion_|new_)?tokens", re.I)
_NAMES_FORMAT = re.compile(
    r"response.format|json.(schema|mode|object)|structured.output|grammar|too many states", re.I
)
_NAMES_ROLES = re.compile(
    r"roles must alternate|system (role|message)|support 'system'|developer instruction|successive user", re.I
)


@dataclass(frozen=True)
class Dialect:
    limit_name: str = "max_tokens"
    thinks: bool = False
    """Whether to add an allowance for thinking, which a slow local model could take minutes to use up."""
    most_tokens: int | None = None
    refused: frozenset[str] = frozenset()
    """The parameters, and the types of `response_format`, that the server rejects."""
    ignores_schemas: bool = False
    no_thinking_with_tools: bool = False
    plain_roles: bool = False
    refused_efforts: frozenset[str] = frozenset()

    @classmethod
    def expected_of(cls, model: str, *, official: bool) -> Self:
        dialect = cls(no_thinking_with_tools=version_of("gpt", model) >= _FIRST_WITHOUT_THINKING_TOOLS)
        return dialect._as_openai() if official else dialect

    def fit(self, asked: Body, given: Body) -> Body:
        """The request to send. In `asked`, `max_tokens` is the limit on the visible reply.

        The user's options are in `given`. The run's record says that they were sent, so they always are.
        """
        body = dict(asked)
        if max_tokens := body.pop("max_tokens", None):
            limit = max_tokens + THINKING_TOKENS * self.thinks
            body[self.limit_name] = min(limit, self.most_tokens or limit)
        if self.no_thinking_with_tools and body.get("tools"):
            body["reasoning_effort"] = "none"
        while str(body.get("reasoning_effort")) in self.refused_efforts:
            if effort := fallback_effort(body.pop("reasoning_effort")):
                body["reasoning_effort"] = effort
        if kind := _format_of(body):
            body = self._with_format(body, kind)
        if self.plain_roles:
            body["messages"] = _alternating(body["messages"])
        return {name: value for name, value in body.items() if name not in self.refused} | given

    def adapted_to(self, error_text: str, sent: Body, given: Collection[str]) -> Self:
        """This dialect without the parameter that the error names, or unchanged if that is required."""
        named = set(re.findall(r"\w+", error_text)).difference(given)
        if "max_tokens" in sent and _WANTS_OTHER_LIMIT.search(error_text) and "too large" not in error_text:
            return self._as_openai()
        if "reasoning_effort" in named and sent.get("tools") and not self.no_thinking_with_tools:
            return replace(self, no_thinking_with_tools=True)
        if refused := named.intersection(sent, _OPTIONAL_PARAMETERS):
            return replace(self, refused=self.refused | refused)
        # An effort that is refused beside tools may still suit the model's other calls.
        if (
            NAMES_EFFORT.search(error_text)
            and "reasoning_effort" in sent.keys() - given
            and "tools" not in sent
        ):
            return replace(self, refused_efforts=self.refused_efforts | {str(sent["reasoning_effort"])})
        if _NAMES_FORMAT.search(error_text) and _format_of(sent):
            return self.with_plainer_format(sent)
        if _NAMES_ROLES.search(error_text):
            return replace(self, plain_roles=True)
        if _NAMES_LIMIT.search(error_text) and not _NAMES_CONTEXT.search(error_text):
            numbers = map(int, re.findall(r"(?<!HTTP )\b\d{3,7}\b", error_text))
            allowed = [number for number in numbers if _LEAST_LIMIT <= number < sent.get(self.limit_name, 0)]
            return replace(self, most_tokens=max(allowed, default=self.most_tokens))
        return self

    def without_effort(self, *, refused: bool = True) -> Self:
        others = self.refused - {"reasoning_effort"}
        return replace(self, refused=others | {"reasoning_effort"} if refused else others)

    def with_plainer_format(self, sent: Body) -> Self:
        """Fall back from a schema to JSON mode, and from that to an instruction in the prompt."""
        kind = _format_of(sent)
        return replace(self, refused=self.refused | {kind}) if kind else self

    def with_less_output(self, error_text: str, sent: Body) -> Self:
        """This dialect with half the output limit, if prompt and limit together overflow the context."""
        half = sent.get(self.limit_name, 0) // 2
        overflows = _NAMES_CONTEXT.search(error_text) and _COUNTS_REPLY.search(error_text)
        return replace(self, most_tokens=half) if overflows and half >= _LEAST_LIMIT else self

    def _as_openai(self) -> Self:
        return replace(self, limit_name="max_completion_tokens", thinks=True)

    def _with_format(self, body: Body, kind: str) -> Body:
        if kind not in self.refused and not (kind == "json_schema" and self.ignores_schemas):
            return body
        demand = json_instruction(body["response_format"].get("json_schema", {}).get("schema"))
        body = body | {"messages": _with_instruction(body["messages"], demand)}
        if kind in self.refused:
            body["response_format"] = {"type": "json_object"}
            if "json_object" in self.refused:
                del body["response_format"]
        return body


def _format_of(body: Body) -> str | None:
    match body.get("response_format"):
        case {"type": "json_schema" | "json_object" as kind}:
            return str(kind)
    return None


def _with_instruction(messages: list[Body], instruction: str) -> list[Body]:
    """Add an instruction to the end of the system message, where it is in the prefix that servers cache."""
    added = {"role": "system", "content": instruction}
    if messages[0].get("role") == "system":
        return [_joined([messages[0], added]), *messages[1:]]
    return [added, *messages]


def _alternating(messages: list[Body]) -> list[Body]:
    """Merge messages for a chat template that takes no system role, or no two of one role in a row."""
    spoken = [each | {"role": "user"} if each.get("role") == "system" else each for each in messages]
    merged: list[Body] = []
    for (role, calls), run in groupby(spoken, lambda each: (each.get("role"), bool(each.get("tool_calls")))):
        alike = list(run)
        merged += alike if role == "tool" or calls else [_joined(alike)]
    return merged


def _joined(messages: list[Body]) -> Body:
    contents = [message.get("content") or "" for message in messages]
    if all(isinstance(content, str) for content in contents):
        return messages[0] | {"content": "\n\n".join(contents)}
    parts = ([{"type": "text", "text": each}] if isinstance(each, str) else each for each in contents)
    return messages[0] | {"content": [part for each in parts for part in each]}
