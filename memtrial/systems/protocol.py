"""What a memory system is asked, and what it answers.

A class, a `cmd:` program and an HTTP server all get the same plain JSON values:

    {"op": "reset", "user"}                                               -> {}
    {"op": "add", "user", "session": {"id", "time", "turns"}}             -> {"usage"?}
    {"op": "search", "user", "query", "time", "context": [turns], "k"}    -> {"items", "answer"?, "usage"?}

A system gets nothing else unless its reply to a reset offers it. With "can_fill_blanks": true and
"can_list": true, it is asked these after a search:

    {"op": "fill_blanks", "user", "query", "time", "blanks": [{"ask", "type", "choices"}]}
                                                                          -> {"blanks", "usage"?}
    {"op": "list_stored", "user"}                                         -> {"items"}

With "takes_instructions" and "takes_max_tokens", each search has "instructions", which is what our answering
model is told about the form of its reply, and "max_tokens". A search may also give "blanks". Any request may
be answered with {"error": "why"}, or may add {"warning": "what"} for a fault that the system recovered from.

An assistant, which keeps its own memory, gets this in their place:

    {"op": "chat", "user", "session", "time", "messages": [{"role", "content"}]}  -> {"reply", "usage"?}

With "can_end_session": true in a reply, it gets {"op": "end_session", "user", "session", "time"} after each
session. With "durable": true it says that its memory outlives its process.

Only the standard library is imported here, since every process that hosts a class loads this.
"""

from collections.abc import Awaitable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypedDict

Message = dict[str, Any]
LIST_STORED, CAN_LIST = "list_stored", "can_list"
FILL_BLANKS, CAN_FILL_BLANKS = "fill_blanks", "can_fill_blanks"
CHAT, END_SESSION, CAN_END_SESSION, DURABLE = "chat", "end_session", "can_end_session", "durable"
TAKES_INSTRUCTIONS, TAKES_MAX_TOKENS = "takes_instructions", "takes_max_tokens"
# Each optional operation or argument, and the key by which a system asks for it in its reply to a reset.
OPTIONAL_OPERATIONS = {LIST_STORED: CAN_LIST, FILL_BLANKS: CAN_FILL_BLANKS}
OPTIONAL_ARGUMENTS = {"instructions": TAKES_INSTRUCTIONS, "max_tokens": TAKES_MAX_TOKENS}


class TurnData(TypedDict):
    role: str
    """Either "user" or "assistant"."""
    text: str


class SessionData(TypedDict):
    id: str
    """Opaque: it gives away neither labels nor order."""
    time: str
    """The simulated time, in ISO 8601."""
    turns: list[TurnData]


class BlankData(TypedDict):
    ask: str
    type: str | None
    """One of `records.BlankType`. A dataset of format 2 has none."""
    choices: list[str]


class GoldData(TypedDict):
    """A gold point. Only the oracle is sent these."""

    text: str
    value: str | None
    sessions: list[str]
    quotes: list[tuple[str, str]]
    """The quotes that prove it, as pairs of a session's id and the words."""


@dataclass(frozen=True)
class Tokens:
    """What a system spent on model calls of its own. Where that is unknown there is None instead."""

    input_tokens: int = 0
    output_tokens: int = 0

    def __add__(self, other: "Tokens") -> "Tokens":
        return Tokens(self.input_tokens + other.input_tokens, self.output_tokens + other.output_tokens)


def add_tokens(first: Tokens | None, second: Tokens | None) -> Tokens | None:
    """The sum, which is unknown if either part is."""
    return None if first is None or second is None else first + second


@dataclass(frozen=True)
class Item:
    """One retrieved memory, with the ids of the sessions it came from: none, one or many."""

    text: str
    sessions: Sequence[str] = ()


@dataclass(frozen=True)
class Reply:
    """A system's reply. Items come best first, and a system that answers for itself gives `answer`."""

    items: Sequence[Item] = ()
    answer: str | None = None
    usage: Tokens | None = None
    warning: str | None = None
    """A fault that the system recovered from. Equal warnings are counted, and shown with its scores."""
    blanks: Sequence[str] | None = None
    """The system's own values for the query's blanks, in their order."""


Found = Reply | Message | Sequence[Item | Message]


class MemorySystem(Protocol):
    """A class to be scored. Its options are keyword arguments, and each method may be sync or async.

    If it has a `close()` method, that is called last. If it has `list_stored(user)`, which returns all its
    items, a miss is known to be one of storing or one of searching. If it has
    `fill_blanks(user, query, time, blanks)`, it returns a string for each blank, in place of our answering
    model. Its `search` may have the parameters `instructions`, for the form of answer that the benchmark
    expects, and `max_tokens`, for how much of its items is read, which is None without a budget.
    """

    def reset(self, user: str) -> object:
        """Forget everything about this user."""

    def add(self, user: str, session: SessionData) -> object:
        """Store a session, and return once it can be searched. May return a `usage` and a `warning`."""

    def search(
        self, user: str, query: str, time: str, context: list[TurnData], k: int
    ) -> Found | Awaitable[Found]:
        """Find up to `k` items for `query`, said at `time` after the turns in `context`."""


class Assistant(Protocol):
    """A class that is scored by talking to it. Its methods may be sync or async.

    It may also have `reset(user)`, `end_session(user, session, time)`, `close()`, and `durable = True` if its
    memory outlives its process.
    """

    def chat(self, user: str, session: str, time: str, messages: list[dict[str, str]]) -> object:
        """The reply to the last of this session's `messages`: a string, or a dict with "reply"."""


def is_assistant(system: object) -> bool:
    """Whether a class or an object chats and cannot search. One that does both needs the `chat:` prefix."""
    return hasattr(system, CHAT) and not hasattr(system, "search")


def offers(reset_reply: object) -> frozenset[str]:
    """The optional operations and arguments that a system has asked for, by their names."""
    reply = reset_reply if isinstance(reset_reply, dict) else {}
    optional = OPTIONAL_OPERATIONS | OPTIONAL_ARGUMENTS
    return frozenset(name for name, key in optional.items() if reply.get(key) is True)


def turn_line(turn: TurnData) -> str:
    return f"{turn['role']}: {turn['text']}"


def spoken_turns(session: SessionData) -> list[TurnData]:
    """The turns that are not blank."""
    return [turn for turn in session["turns"] if turn["text"].strip()]


def chat_messages(session: SessionData) -> list[dict[str, str]]:
    """The turns that are not blank, as OpenAI-style messages."""
    return [{"role": turn["role"], "content": turn["text"]} for turn in spoken_turns(session)]


class CallFailed(Exception):
    """The system answered, but with an error or a malformed reply. It is still running."""


class SystemLost(CallFailed):
    """The system crashed, hung or cannot be reached, so what it holds is unknown."""
