"""The ways that one attempt at a call can fail, common to both providers."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Self

from memtrial.errors import ModelError
from memtrial.models.keys import Endpoint

# Finish reasons in lower case, from OpenAI, Gemini and compatible servers.
_FINISHED = {"stop"}
_CUT_OFF = {"length", "model_length", "max_tokens", "continuation", "model_context_window_exceeded"}
_REFUSED = {
    *("content_filter", "refusal", "sensitive", "safety", "recitation", "language", "blocklist", "spii"),
    *("prohibited_content", "model_armor", "escalation"),
    *("image_safety", "image_prohibited_content", "image_recitation"),
}
_BROKEN = {
    *("error", "abort", "insufficient_system_resource", "network_error", "function_call_filter"),
    *("malformed_function_call", "malformed_response"),
}


class TooLargeError(ModelError):
    """This request is more than the model or the account takes. Smaller ones may succeed."""


class FatalModelError(ModelError):
    """No further call can succeed: a wrong key, an unknown model, an exhausted quota or an outage."""


class CostLimitError(FatalModelError):
    """The next call could take the run beyond its cost limit."""

    @classmethod
    def at(cls, spent: Decimal, limit: Decimal | float) -> Self:
        return cls(
            f"stopped at the cost limit: the run's calls have cost ${spent:,.4f}, and the next could pass "
            f"${limit:,.4f}. They are saved: run the same command with a higher --max-cost to go on."
        )


class Failure(Exception):
    """One failed try. Its text may quote the server, so it is redacted before anyone sees it."""


class Fatal(Failure):
    """Every call would fail in the same way."""


class Rejected(Failure):
    """This request would fail again, though others may not. Its prompt is too long, for instance."""


class TooLarge(Rejected):
    """The request is beyond the model's context, or beyond what the account may send in a minute."""


class Transient(Failure):
    """The server or the network failed, and may recover after a wait."""

    def __init__(self, cause: str, retry_after: float = 0) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class RateLimited(Transient):
    """The server asks us to slow down, usually with HTTP 429."""


class Lost(Transient):
    """The request was sent and no reply came, so the provider may well have billed it."""


class TimedOut(Lost):
    """No whole reply came within the timeout."""


class Unreachable(Transient):
    """No connection could be made."""


class BadReply(Failure):
    """The model answered, but the reply cannot be used."""


class Malformed(BadReply):
    """The reply is not the JSON that was asked for."""


class CalledTool(BadReply):
    """The reply is a tool call, which only a third party's relayed request can use."""


class CutOff(BadReply):
    def __init__(self) -> None:
        super().__init__("the reply was cut off at the token limit")


class Refused(BadReply):
    def __init__(self, reason: str) -> None:
        super().__init__(f"the prompt was refused ({reason})")


def wrong_key(endpoint: Endpoint, message: str) -> Fatal:
    return Fatal(f"the key was not accepted: {endpoint.key_advice} ({message})")


def unknown_model(message: str) -> Fatal:
    return Fatal(f"unknown model, or wrong server address ({message})")


def unwanted_options(names: Iterable[str], message: str) -> Fatal:
    names = sorted(names)
    flag = ", or leave out --flex" if "service_tier" in names else ""
    return Fatal(f"the server rejected {', '.join(names)}: change the role's options{flag} ({message})")


def no_quota(message: str) -> Fatal:
    return Fatal(f"the quota is exhausted ({message})")


def garbled(detail: str) -> Transient:
    return Transient(f"the server's answer is not in the API's format ({detail})")


def unusable(message: str) -> Fatal:
    return Fatal(f"this account or machine cannot use the model ({message})")


def ended_by(finish_reason: str, *, unknown_is_fine: bool) -> Failure | None:
    """The failure that a finish reason stands for. Compatible servers have many reasons for success."""
    words = set(re.findall(r"\w+", finish_reason.lower()))
    if "pup_limited_disabled" in words:
        return unusable(f"{finish_reason}: the account is limited or disabled under Google's use policy")
    if words & _CUT_OFF:
        return CutOff()
    if words & _REFUSED:
        return Refused(finish_reason)
    if words & {"tool_calls", "function_call"}:
        return CalledTool("the reply called a tool, though none was offered")
    if words & _BROKEN or not (unknown_is_fine or words == _FINISHED):
        return BadReply(f"the reply ended early ({finish_reason})")
    return None
