"""Checks and reads what a system sends back. Nothing in a reply is trusted."""

import json
import reprlib
from dataclasses import asdict, dataclass, replace
from typing import Any

from memtrial.files.reading import repair_surrogates
from memtrial.files.secrets import Secrets, environment_secrets
from memtrial.models.replies import without_thinking
from memtrial.systems.protocol import (
    CallFailed,
    Item,
    Reply,
    Tokens,
)

# A system that returns whole sessions may be asked for a thousand.
MAX_REPLY_BYTES = 64 * 2**20
OVERSIZED = f"the reply is larger than {MAX_REPLY_BYTES // 2**20} MB"
_ENDLESS_THINKING = "an answer with an unclosed thinking block counts as empty"
_MAX_ANSWER_CHARACTERS = 100_000
_MAX_MESSAGE_CHARACTERS = 300
# Far more than is shown, so that a secret which begins in the part shown is seen whole.
_MAX_SEARCHED_CHARACTERS = 50_000
_NO_SECRETS = Secrets()


@dataclass(frozen=True)
class TimedReply:
    reply: Reply
    seconds: float


def decode(data: bytes, secrets: Secrets = _NO_SECRETS) -> object:
    """Parse JSON, or raise `CallFailed`."""
    try:
        return json.loads(data)
    except (ValueError, RecursionError):
        raise CallFailed(f"the reply is not JSON: {excerpt(data, secrets)}") from None


def excerpt(said: str | bytes, secrets: Secrets = _NO_SECRETS) -> str:
    """A system's own words as one short line, safe to show, and without `secrets` or the environment's."""
    start = said[:_MAX_SEARCHED_CHARACTERS]
    text = start.decode("utf-8", "replace") if isinstance(start, bytes) else start
    text = (secrets | environment_secrets()).redact(text)[:_MAX_MESSAGE_CHARACTERS]
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())


def _as_json_form(reply: object, list_key: str) -> object:
    """Makes a dict of a `Reply`, or of a bare list that belongs under `list_key`. Classes return both."""
    if isinstance(reply, Reply):
        return vars(reply)
    return {list_key: reply} if isinstance(reply, list | tuple) else reply


def read_acknowledgement(reply: object) -> Reply:
    """The usage and the warning of a reset or an add. Any reply that is not an error will do."""
    reply = _as_json_form(reply, "items")
    if not isinstance(reply, dict):
        return Reply()
    _raise_if_error(reply)
    return Reply(usage=_read_usage(reply.get("usage")), warning=_read_warning(reply))


def read_reply(reply: object) -> Reply:
    """The reply to a search, from a `Reply`, its JSON form or a bare list of items."""
    reply = _as_json_form(reply, "items")
    if not isinstance(reply, dict):
        raise _malformed("the reply", 'an object with "items"', reply)
    _raise_if_error(reply)
    items, answer = reply.get("items"), _read_answer(reply.get("answer"))
    blanks = _read_blanks(reply.get("blanks"))
    if items is None and answer is None and blanks is None:
        raise _malformed("the reply", 'an object with "items"', reply)
    if not isinstance(items, list | tuple | None):
        raise _malformed("items", "a list", items)
    checked = tuple(_read_item(item, index) for index, item in enumerate(items or ()))
    return _without_thinking(
        Reply(checked, answer, _read_usage(reply.get("usage")), _read_warning(reply), blanks)
    )


def read_chat_reply(reply: object) -> Reply:
    """An assistant's reply, whose text is the `answer`."""
    acknowledged = read_acknowledgement(reply)
    if not (isinstance(reply, dict) and isinstance(reply.get("reply"), str)):
        raise _malformed("the reply", 'an object whose "reply" is a string', reply)
    return _without_thinking(replace(acknowledged, answer=_read_answer(reply["reply"])))


def _without_thinking(reply: Reply) -> Reply:
    """Removes a model's thinking blocks from the answer and the blanks."""
    answer, *blanks = said = [without_thinking(each or "") for each in (reply.answer, *(reply.blanks or ()))]
    return replace(
        reply,
        answer=reply.answer and (answer or ""),
        blanks=reply.blanks and tuple(each or "" for each in blanks),
        warning=reply.warning or (_ENDLESS_THINKING if None in said else None),
    )


def read_fillings(reply: object, wanted: int) -> Reply:
    """The reply to `fill_blanks`, from a `Reply`, its JSON form or a bare list of strings."""
    reply = _as_json_form(reply, "blanks")
    acknowledged = read_acknowledgement(reply)
    blanks = _read_blanks(reply.get("blanks")) if isinstance(reply, dict) else None
    if blanks is None:
        raise _malformed("the reply", 'an object with "blanks"', reply)
    if len(blanks) != wanted:
        raise CallFailed(f"wrong number of blanks: it gave {len(blanks)}, and the query has {wanted}")
    return replace(acknowledged, blanks=blanks)


def without_keys(reply: Reply, secrets: Secrets) -> Reply:
    """Hides API keys, since some systems return the text of an error as their answer or as a memory."""
    if not secrets.keys:
        return reply
    hide = secrets.hide_keys
    items = tuple(Item(hide(item.text), tuple(map(hide, item.sessions))) for item in reply.items)
    blanks = reply.blanks and tuple(map(hide, reply.blanks))
    return replace(reply, items=items, answer=reply.answer and hide(reply.answer), blanks=blanks)


def _read_warning(reply: dict[str, object]) -> str | None:
    return (excerpt(str(reply["warning"])) or None) if reply.get("warning") else None


def _raise_if_error(reply: dict[str, object]) -> None:
    if reply.get("error"):
        raise CallFailed(excerpt(str(reply["error"])))


def _read_item(item: object, index: int) -> Item:
    # A store's listing has thousands of items, so a field's name is formatted only for an error.
    text: object
    sessions: object
    if isinstance(item, Item):
        text, sessions = item.text, item.sessions
        if type(item) is Item and type(sessions) is tuple and _are_ascii_texts(text, sessions):
            return item
    elif isinstance(item, dict):
        text, sessions = item.get("text"), item.get("sessions")
    else:
        raise _malformed(f"items[{index}]", 'an object with "text"', item)
    if sessions is not None and not isinstance(sessions, (list, tuple)):
        raise _malformed(f"items[{index}].sessions", "a list of ids", sessions)
    ids = [_read_text(session, "each of items[{}].sessions", index) for session in sessions or ()]
    return Item(_read_text(text, "items[{}].text", index), tuple(ids))


def _are_ascii_texts(text: Any, sessions: Any) -> bool:
    try:
        return str.isascii(text) and "".join(sessions).isascii()
    except TypeError:
        return False


def _read_answer(answer: object) -> str | None:
    if answer is None:
        return None
    text = _read_text(answer, "answer")
    if len(text) > _MAX_ANSWER_CHARACTERS:
        raise CallFailed(f"the answer is longer than {_MAX_ANSWER_CHARACTERS:,} characters")
    return text


def _read_blanks(blanks: object) -> tuple[str, ...] | None:
    if blanks is None:
        return None
    if not isinstance(blanks, list | tuple):
        raise _malformed("blanks", "a list of strings", blanks)
    texts = tuple(_read_text(each, "each of blanks") for each in blanks)
    if sum(map(len, texts)) > _MAX_ANSWER_CHARACTERS:
        raise CallFailed(f"the blanks are longer than {_MAX_ANSWER_CHARACTERS:,} characters")
    return texts


def _read_text(text: object, field: str, index: int = 0) -> str:
    if not isinstance(text, str):
        raise _malformed(field.format(index), "a string", text)
    return repair_surrogates(text)


def _read_usage(usage: object) -> Tokens | None:
    if usage is None or isinstance(usage, Tokens):
        return usage
    if isinstance(usage, dict):
        counts = {name: usage[name] for name in asdict(Tokens()) if name in usage}
        if counts and all(type(count) is int and 0 <= count < 2**53 for count in counts.values()):
            return Tokens(**counts)
    raise _malformed("usage", 'an object with whole "input_tokens" and "output_tokens"', usage)


def _malformed(field: str, wanted: str, found: object) -> CallFailed:
    shortener = reprlib.Repr()
    shortener.maxstring = shortener.maxother = _MAX_SEARCHED_CHARACTERS
    return CallFailed(f"{field} must be {wanted}, not {excerpt(shortener.repr(found))}")
