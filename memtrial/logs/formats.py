"""The formats that chat logs come in. Each gives the messages that a user saw, and counts all the others."""

import re
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, cast
from unicodedata import normalize

from memtrial.errors import InputError
from memtrial.files.json_stream import is_json_lines, read_json_items
from memtrial.files.reading import open_text, quoted, read_json, read_json_lines
from memtrial.files.tables import column_name, columns_among, read_table
from memtrial.logs.times import TimeReader
from memtrial.records import Role

File = Path | zipfile.Path

USER_COLUMNS = (
    *("user_id", "userid", "end_user_id", "customer_id", "account_id", "client_id", "persona_id"),
    *("user", "username", "user_name", "customer", "user_email"),
)
_COLUMNS = {
    "role": ("role", "speaker", "sender", "author", "author_role", "sender_type", "from", "message_type"),
    "text": ("content", "text", "message", "body", "message_text", "message_content", "utterance"),
    "time": (
        *("timestamp", "created_at", "create_time", "sent_at", "started_at", "start_time", "created"),
        *("datetime", "date_time", "ts", "time", "date"),
    ),
    "user": USER_COLUMNS,
    "conversation": (
        *("conversation_id", "session_id", "thread_id", "chat_id", "ticket_id"),
        *("conversation", "session", "thread", "chat", "trace_id"),
    ),
}
_SETTINGS = (*_COLUMNS, "user_role", "assistant_role", "dates")
_ROLES: dict[str, Role] = {
    **dict.fromkeys(("user", "human", "customer", "client", "visitor", "end_user", "you", "me"), "user"),
    **dict.fromkeys(("assistant", "ai", "bot", "chatbot", "agent", "model", "support"), "assistant"),
    **dict.fromkeys(("gpt", "chatgpt", "chat_gpt", "claude"), "assistant"),
}
_SYSTEM, _TOOL, _THINKING = "system messages", "tool calls and results", "passages of thinking"
_MEDIA, _HIDDEN, _UNSEEN = "images, audio and files", "hidden messages", "messages on abandoned branches"
_NOT_SPEAKERS = {"system": _SYSTEM, "developer": _SYSTEM, "tool": _TOOL, "function": _TOOL}
_NOT_SPEECH = {
    _THINKING: re.compile("thinking|thought|reasoning"),
    _TOOL: re.compile("tool|function|code|execution|tether|browsing|search"),
    _HIDDEN: re.compile("editable_context|token_budget"),
}
# ChatGPT's page draws these as links and widgets. An entity is shown as its name.
_ENTITY = re.compile('\ue200entity\ue202\\["[^"]*", ?"([^"]*)"[^\ue201]*\ue201')
_MARKER = re.compile(" ?\ue200[^\ue201]*\ue201|[\ue203-\ue206]| ?【\\d+(?::\\d+)?†[^】]*】")
_MOST_ROLES_NAMED = 5


class Message(NamedTuple):
    role: Role
    text: str
    time: datetime | None


class Conversation(NamedTuple):
    """A whole conversation, or one message of it if the file has a row for each message."""

    user: str
    id: str
    messages: list[Message]
    record_id: str | None = None
    """None for a single row. A record with a list of messages may repeat those of an earlier record."""


def read_columns(text: str | None) -> dict[str, str]:
    """Parse the setting `columns`, such as "role=who,text=body"."""
    pairs = (entry.partition("=") for entry in (text or "").split(",") if entry.strip())
    named = {column_name(field): column_name(name) for field, _, name in pairs}
    for field, name in named.items():
        if field not in _SETTINGS or not name:
            raise InputError(f"--columns: give FIELD=NAME for {', '.join(_SETTINGS)}, not {quoted(field)}")
    if named.get("dates", "dmy") not in ("dmy", "mdy"):
        raise InputError("--columns: dates is dmy or mdy")
    return named


def is_json(file: File) -> bool:
    if file.name.lower().endswith((".json", ".jsonl", ".ndjson")):
        return True
    with open_text(file, errors="replace") as text:
        return text.read(4096).lstrip().startswith(("[", "{"))


def format_of(keys: Iterable[str], named: Mapping[str, str]) -> str | None:
    """The name of the format that a JSON record with these keys is in, if it is a chat."""
    names = set(map(column_name, keys))
    for key, name in (("mapping", "ChatGPT"), ("chat_messages", "Claude"), ("messages", "messages")):
        if key in names:
            return name
    return "rows" if _message_columns(list(names), named) else None


def _message_columns(header: Sequence[str], named: Mapping[str, str]) -> dict[str, str] | None:
    unnamed = (name for name in header if name not in named.values())
    columns = columns_among(unnamed, _COLUMNS) | {field: named[field] for field in _COLUMNS if field in named}
    return columns if columns.get("role") in header and columns.get("text") in header else None


class FileReader:
    """Reads one file. It adds the file's format to `formats`, and counts what it skips in `left_out`."""

    def __init__(
        self, file: File, named: Mapping[str, str], formats: set[str], left_out: Counter[str]
    ) -> None:
        self._file, self._named, self._formats, self._left_out = file, named, formats, left_out
        self._where = str(file)
        self._roles = _ROLES | {
            named[key]: _ROLES[key.removesuffix("_role")] for key in named if key.endswith("_role")
        }
        self._other_roles: set[str] = set()
        self._is_json = is_json(file)
        self._times = TimeReader(self._all_times, named.get("dates"), "give --columns dates=dmy or dates=mdy")
        self._keys = lru_cache(maxsize=1 << 8)(self._keys_by_field)
        # ChatGPT's conversations do not say whose they are.
        account = cast(File, file.parent) / "user.json"
        owner = read_json(account) if file.name.startswith("conversations") and account.is_file() else None
        self._owner = _id(owner.get("id")) if isinstance(owner, dict) else ""

    def conversations(self) -> Iterator[Conversation]:
        readers = {"ChatGPT": self._chatgpt, "Claude": self._claude, "messages": self._messages}
        for where, record in self._records():
            self._where = where
            if not self._is_json:
                self._formats.add("CSV")
                yield self._row(record)
                continue
            if not (name := format_of(self._object(record, "it"), self._named)):
                raise InputError(
                    f"{self._where}: not a chat: it has no field mapping (ChatGPT), chat_messages (Claude) "
                    "or messages, nor a role and a text. --columns role=NAME,text=NAME names those two"
                )
            self._formats.add(name)
            yield readers[name](record) if name in readers else self._row(self._fields(record))

    def _records(self) -> Iterator[tuple[str, Any]]:
        file = self._file
        if not self._is_json:
            needed = "role and text; name them with --columns role=NAME,text=NAME"
            return ((row.checked_place(file), row.cells) for row in read_table(file, self._header, needed))
        if is_json_lines(file):
            return ((f"{file}, line {number}", record) for number, record in read_json_lines(file))
        return ((f"{file}, item {number}", record) for number, record in enumerate(read_json_items(file), 1))

    def _header(self, header: Sequence[str]) -> dict[str, str] | None:
        columns = _message_columns(header, self._named)
        if lacking := [name for name in (columns or {}).values() if name not in header]:
            raise InputError(f"{self._file}: --columns names {lacking[0]}, and it has {', '.join(header)}")
        if columns and columns.get("time") == "time" and "date" in header:
            columns["date"] = "date"
        return columns

    def _all_times(self) -> Iterator[object]:
        for _, record in self._records():
            listed = record.get("messages") if isinstance(record, dict) else None
            for each in (record, *(listed if isinstance(listed, list) else ())):
                if isinstance(each, dict):
                    yield _time_in(self._fields(each) if self._is_json else each)

    def _keys_by_field(self, keys: tuple[str, ...]) -> dict[str, str]:
        by_name = {column_name(key): key for key in keys}
        usual = {field: [self._named[field]] for field in _COLUMNS if field in self._named}
        if "role" in by_name or "messages" in by_name:
            usual = {field: [*names, *_COLUMNS[field]] for field, names in usual.items()}
        return {field: by_name[name] for field, name in columns_among(by_name, _COLUMNS | usual).items()}

    def _fields(self, record: Mapping[str, Any]) -> dict[str, Any]:
        """The record's values by field, from its own keys or else from its metadata's."""
        metadata = record.get("metadata")
        return {
            field: part[key]
            for part in (metadata if isinstance(metadata, dict) else {}, record)
            for field, key in self._keys(tuple(part)).items()
            if part[key] is not None
        }

    def _row(self, fields: Mapping[str, Any]) -> Conversation:
        message = self._message(fields.get("role"), fields.get("text"), _time_in(fields))
        return Conversation(_id(fields.get("user")), _id(fields.get("conversation")), message)

    def _messages(self, record: Mapping[str, Any]) -> Conversation:
        about, messages = self._fields(record), []
        user = about.get("user")
        listed = next(value for key, value in record.items() if column_name(key) == "messages")
        for each in self._objects(listed, "messages"):
            fields = self._fields(each)
            user = fields.get("user") if user is None else user
            calls = each.get("tool_calls") or each.get("function_call")
            self._left_out[_TOOL] += bool(calls)
            if fields.get("text") or not calls:
                messages += self._message(fields.get("role"), fields.get("text"), fields.get("time"))
        dated = self._dated(messages, about.get("time"))
        return Conversation(_id(user), _id(about.get("conversation")), dated, _id(record.get("id")))

    def _chatgpt(self, record: Mapping[str, Any]) -> Conversation:
        mapping = self._object(record.get("mapping"), "mapping")
        nodes = {id_: self._object(node, "a node of mapping") for id_, node in mapping.items()}
        said = {id_: self._object(n["message"], "message") for id_, n in nodes.items() if n.get("message")}
        parents = {id_: _id(node.get("parent")) for id_, node in nodes.items()}
        times = {id_: message.get("create_time") for id_, message in said.items()}
        messages = []
        for id_ in self._branch(parents, times, record.get("current_node")):
            message = said[id_]
            role = self._object(message.get("author"), "author").get("role")
            content = self._object(message.get("content"), "content")
            metadata = self._object(message.get("metadata"), "metadata")
            is_hidden = metadata.get("is_visually_hidden_from_conversation") or message.get("weight") == 0
            if is_hidden and role != "system":
                self._left_out[_HIDDEN] += 1
            elif message.get("recipient") not in (None, "all"):
                self._left_out[_TOOL] += 1
            else:
                is_speech = content.get("content_type") in (None, "text", "multimodal_text")
                parts = content.get("parts") if is_speech else [content]
                messages += self._message(role, parts, times[id_])
        cleaned = [each._replace(text=_MARKER.sub("", _ENTITY.sub(r"\1", each.text))) for each in messages]
        id_ = _id(record.get("conversation_id") or record.get("id"))
        dated = self._dated([each for each in cleaned if each.text], record.get("create_time"))
        return Conversation(
            _id(self._fields(record).get("user")) or self._owner, id_ or self._where, dated, id_
        )

    def _claude(self, record: Mapping[str, Any]) -> Conversation:
        listed = self._objects(record.get("chat_messages"), "chat_messages")
        by_id = {_id(each.get("uuid")): each for each in listed}
        parents = {id_: _id(each.get("parent_message_uuid")) for id_, each in by_id.items()}
        if any(parent and parent in by_id for parent in parents.values()):  # Older exports have no branches.
            times = {id_: each.get("created_at") for id_, each in by_id.items()}
            listed = [
                by_id[id_] for id_ in self._branch(parents, times, record.get("current_leaf_message_uuid"))
            ]
        messages = []
        for each in listed:
            files = max(len(self._objects(each.get(key), key)) for key in ("attachments", "files"))
            self._left_out[_MEDIA] += files
            # `content` is preferred, since `text` also has the thinking and a notice for each tool call.
            if (content := each.get("content") or each.get("text")) or not files:
                messages += self._message(each.get("sender"), content, each.get("created_at"))
        user, id_ = _id(self._object(record.get("account"), "account").get("uuid")), _id(record.get("uuid"))
        return Conversation(user, id_ or self._where, self._dated(messages, record.get("created_at")), id_)

    def _branch(self, parents: Mapping[str, str], times: Mapping[str, object], end: object) -> list[str]:
        """The messages from the root to `end`, or else to the newest leaf. Only messages are in `times`."""
        id_ = _id(end)
        if id_ not in parents:
            inner = set(parents.values())
            leaves = (each for each in reversed(list(parents)) if each not in inner)
            id_ = max(leaves, key=lambda each: self._time(times.get(each)) or datetime.min, default="")
        seen: list[str] = []
        while id_ in parents:
            seen.append(id_)
            id_ = parents[id_]
            if len(seen) > len(parents):
                raise InputError(f"{self._where}: a message is its own ancestor")
        branch = [each for each in reversed(seen) if each in times]
        self._left_out[_UNSEEN] += len(times) - len(branch)
        return branch

    def _message(self, speaker: object, content: object, time: object) -> list[Message]:
        """A list with the message, or an empty one if neither the user nor the assistant said anything."""
        name = _role_name(_id(speaker)[:40])
        if not (role := self._roles.get(name)):
            self._left_out[_NOT_SPEAKERS.get(name) or self._other_role(name)] += 1
            return []
        parts = content if isinstance(content, list) else [content]
        texts = list(map(self._text_of, parts))
        if text := "\n\n".join(filter(None, texts)):
            return [Message(role, text, self._time(time))]
        self._left_out["empty messages"] += None not in texts
        return []

    def _text_of(self, part: object) -> str | None:
        if not isinstance(part, dict):
            return _id(part)
        kind = _id(part.get("type") or part.get("content_type"))
        reason = next((reason for reason, kinds in _NOT_SPEECH.items() if kinds.search(kind)), None)
        if not reason and isinstance(text := part.get("text", part.get("refusal")), str):
            return text.strip()
        self._left_out[reason or _MEDIA] += 1
        return None

    def _other_role(self, name: str) -> str:
        """The reason for skipping an unknown role. Few are named, in case the column holds people's names."""
        self._other_roles.update(islice([name], _MOST_ROLES_NAMED - len(self._other_roles)))
        return (
            f"messages with the unknown role {name!r}" if name in self._other_roles else "other unknown roles"
        )

    def _dated(self, messages: list[Message], begun: object) -> list[Message]:
        """Give each message a time, if the conversation has any, and none before the previous message's."""
        start, own = self._time(begun), next((each.time for each in messages if each.time), None)
        latest = min(filter(None, (start, own)), default=None)
        for place, each in enumerate(messages if latest else ()):
            latest = max(filter(None, (latest, each.time)))
            messages[place] = each._replace(time=latest)
        return messages

    def _time(self, value: object) -> datetime | None:
        return self._times.read(value, self._where)

    def _object(self, value: object, name: str) -> dict[str, Any]:
        if not isinstance(value, dict | None):
            raise InputError(f"{self._where}: {name} should be an object of keys and values")
        return value or {}

    def _objects(self, value: object, name: str) -> list[dict[str, Any]]:
        if not isinstance(value, list | None):
            raise InputError(f"{self._where}: {name} should be a list")
        return [self._object(each, f"each of {name}") for each in value or ()]


@lru_cache(maxsize=1 << 8)
def _role_name(text: str) -> str:
    return column_name(normalize("NFKC", text).rstrip(".:"))


def _time_in(fields: Mapping[str, Any]) -> object:
    """A record's time. A table may have the date and the time of day in separate columns."""
    return f"{fields['date']} {fields.get('time', '')}".strip() if "date" in fields else fields.get("time")


def _id(value: object) -> str:
    if isinstance(value, dict):
        return _id(value.get("id") or value.get("role"))
    return "" if value is None else str(value).strip()
