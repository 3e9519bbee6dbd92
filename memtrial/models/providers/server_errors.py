"""Works out which `Failure` a server's error stands for.

An error is classified by its message first, since servers use status codes inconsistently.
"""

import json
import re
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from memtrial.models import failures
from memtrial.models.keys import Endpoint

# Codes are in lower case.
_KEY_CODES = {"api_key_invalid", "invalid_api_key", "invalidapikey", "expired_key", "token_not_found_in_db"}
_QUOTA_CODES = {
    *("insufficient_quota", "billing_not_active", "billing_hard_limit_reached", "budget_exceeded"),
    *("arrearage", "insufficient_balance", "insufficient_user_quota", "exceeded_current_quota_error"),
    *("allocationquota.freetieronly", "billing_error"),
}
_REFUSAL_CODES = {
    *("content_filter", "content_policy_violation", "invalid_prompt"),
    *("data_inspection_failed", "datainspectionfailed"),
}
_TOO_LARGE_CODES = {"context_length_exceeded", "exceed_context_size_error", "request_too_large"}
_MESSAGE_KEYS = ("message", "msg", "error", "detail", "metadata", "raw", "loc", "param")
_DEEPEST = 8

_WRONG_KEY = re.compile(
    r"API[ _-]key (is |has )?(not valid|invalid|expired)|pass a valid API key"
    r"|(incorrect|invalid|expired) (x-)?API[ _-]?key|expired key|authentication ?(error|fail)",
    re.I,
)
_REFUSED = re.compile(
    r"content exists risk|requires moderation|(input|prompt) was flagged|content management"
    r"|content.?policy.?violation|(inappropriate|unsafe or sensitive) content",
    re.I,
)
_UNKNOWN_MODEL = re.compile(
    r"invalid model|not a valid model|unknown model|model not exist|no models loaded|failed to load model"
    r"|unexpected (endpoint|model name format)|model \S+ (does not exist|(was |is )?not found)",
    re.I,
)
_UNUSABLE = re.compile(r"requires more system memory|location is not supported", re.I)
_NO_CREDIT = re.compile(
    r"(balance|credits?) (is |are )?(too low|depleted|exhausted|insufficient|not enough)|余额不足|欠费"
    r"|(insufficient|not enough|out of|no remaining) (account )?(balance|credits?|funds)|more credits"
    r"|(?<!thinking )(?<!token )\bbudget (limit )?(has been |is |was )?(exceeded|exhausted|reached)"
    r"|exceeded ?budget|(over|exceeded (your|its|the)( monthly| daily)?) (budget|credits?|included credits)"
    r"|spend(ing)? (cap|limit)|billing hard limit|API usage limits|key limit exceeded|models-per-day"
    r"|in good standing|in arrears|overdue (payment|balance)|payment required|free tier .* exhausted",
    re.I,
)
# With status 429, these words are also used for limits by the minute.
_NO_QUOTA = re.compile(
    r"quota (\w+ ){0,2}(exceeded|exhausted)|(exceeded|insufficient|out of) (\w+ ){0,3}quota", re.I
)
_RATE_LIMITED = re.compile(r"rate.?limit|too many requests|throttl|per.?min(ute)?\b|\b[RT]PM\b", re.I)
_BUSY = re.compile(
    r"overloaded|(server|service|model) is (too )?busy|temporarily unavailable"
    r"|is (still |currently )?loading",
    re.I,
)
# Gemini's per-minute limits also answer 429 and mention quota and billing. No wait fixes the errors below.
_LASTING_QUOTA = re.compile(r"PerDay|limit: 0\b")
_TOO_LARGE = re.compile(
    r"(request|payload|entity|input|prompt|batch)( is| size is)? too (large|long)|must be reduced"
    r"|reduce your message size|too large (for model|to process)|too many inputs|too many tokens (overall|in)"
    r"|(maximum|exceed\w*( the)?( available| model's)?) (context|model) (length|size|window)"
    r"|context length of only|exceeds the maximum number of tokens|greater than the context length"
    r"|range of input length|context.?window.?exceeded|batch size .*(larger than|maximum|exceed)",
    re.I,
)
_TOKENS_A_MINUTE = re.compile(
    r"(?:input_token_count, limit: |rate limit of (?=[\d,]+ input tokens))(\d[\d,]*)"
)
_RETRY_DELAY = re.compile(r'retryDelay\\*": ?\\*"([\d.]+)s')
_WAIT = re.compile(r"(?:retry|try again) (?:after|in) ((?:\d[\d.]* ?(?:ms|h|m|s)[a-z]* ?)+)", re.I)
_AMOUNT = re.compile(r"([\d.]+) ?(ms|milli|h|m|s)")
_UNIT_SECONDS = {"ms": 0.001, "milli": 0.001, "s": 1, "m": 60, "h": 3600}


def classify_error(
    endpoint: Endpoint, status: int, body: object, headers: Mapping[str, str], size: int = 0
) -> failures.Failure:
    """The failure for an error response. `body` is parsed JSON or text, and `size` the prompt's tokens."""
    whole = json.dumps(body)
    text = " ".join(dict.fromkeys(_values(body, _MESSAGE_KEYS))) or whole
    codes = set(map(str.lower, _values(body, ("error", "code", "type", "status", "details", "reason"))))
    message = f"HTTP {status}: {text}"
    if codes & _KEY_CODES or _WRONG_KEY.search(text):
        return failures.wrong_key(endpoint, message)
    if codes & _QUOTA_CODES or _NO_CREDIT.search(text) or (status == 429 and _LASTING_QUOTA.search(whole)):
        return failures.no_quota(message)
    if codes & _REFUSAL_CODES or _REFUSED.search(text):
        return failures.Refused(text)
    if "model_not_found" in codes or (status < 500 and _UNKNOWN_MODEL.search(text)):
        return failures.unknown_model(message)
    if "failed_precondition" in codes or _UNUSABLE.search(text):
        return failures.unusable(message)
    if status == 413 or codes & _TOO_LARGE_CODES or _TOO_LARGE.search(text) or _never_fits(text, size):
        return failures.TooLarge(f"the request was rejected as too large ({message})")
    if "json_validate_failed" in codes:
        return failures.Malformed(f"the reply was not valid JSON ({message})")
    wait = max(retry_after(headers), _wait_in(whole))
    if status == 429 or _RATE_LIMITED.search(" ".join((text, *codes))):
        return failures.RateLimited(f"rate limited ({message})", wait)
    if _NO_QUOTA.search(text) and not wait:
        return failures.no_quota(message)
    return _by_status(endpoint, 503 if _BUSY.search(text) else status, message, wait)


def error_in(body: object) -> tuple[int, object] | None:
    """The status and the error that a response holds although its own status is 200."""
    match body:
        case {"choices": [{"error": dict(error)}, *_]} | {"error": dict(error)} if error:
            code = str(error.get("code"))
            return int(code) if re.fullmatch(r"[45]\d\d", code) else 200, error
        case {"error": str(error)} if error:
            return 200, error
    return None


def retry_after(headers: Mapping[str, str]) -> float:
    """The seconds that a response's headers ask us to wait, or 0."""
    asked = headers.get("retry-after", "")
    return _seconds(headers.get("retry-after-ms", "")) / 1000 or _seconds(asked) or _seconds_until(asked)


def _values(node: object, keys: tuple[str, ...], depth: int = 0) -> Iterator[str]:
    """The texts under these keys, at any depth, since routers and Gemini wrap one error in another."""
    if isinstance(node, str) and node:
        yield node
    elif isinstance(node, list | dict) and depth < _DEEPEST:
        for child in node if isinstance(node, list) else map(node.get, keys):
            yield from _values(child, keys, depth + 1)


def _never_fits(text: str, size: int) -> bool:
    """Whether the prompt exceeds a whole minute's allowance, and so gets a 429 however long we wait."""
    allowance = _TOKENS_A_MINUTE.search(text)
    return allowance is not None and size > float(allowance[1].replace(",", ""))


def _by_status(endpoint: Endpoint, status: int, message: str, wait: float) -> failures.Failure:
    if status in (401, 403):
        return failures.wrong_key(endpoint, message)
    if status == 402:
        return failures.no_quota(message)
    if status in (404, 405, 410, 501) or 300 <= status < 400:
        return failures.unknown_model(message)
    if status in (200, 408, 409) or status >= 500:
        return failures.Transient(f"the server failed ({message})", wait)
    return failures.Rejected(f"the request was rejected ({message})")


def _wait_in(text: str) -> float:
    if delay := _RETRY_DELAY.search(text):
        return _seconds(delay[1])
    asked = _WAIT.search(text)
    amounts = _AMOUNT.findall(asked[1].lower()) if asked else []
    return sum(_seconds(number) * _UNIT_SECONDS[unit] for number, unit in amounts)


def _seconds(text: str) -> float:
    try:
        return max(0, float(text))
    except ValueError:
        return 0


def _seconds_until(http_date: str) -> float:
    try:
        return max(0, parsedate_to_datetime(http_date).timestamp() - datetime.now(UTC).timestamp())
    except ValueError:
        return 0
