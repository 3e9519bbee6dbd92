"""What a memory system is asked, and what it answers.

A class, a `cmd:` program and an HTTP server all get the same plain JSON values:

    {"op": "reset", "user"}                                               -> {}
    {"op": "add", "user", "session": {"id", "time", "turns"}}             -> {"usage"?}
    {"op": "search", "user", "query", "time", "context": [turns], "k"}    -> {"items", "answer"?, "usage"?}

One that answers a reset with {"can_list": true} is also asked, after a search, for all that it stores:

    {"op": "list_stored", "user"}                                         -> {"items"}

One that answers a reset with {"takes_instructions": true} gets "instructions" with each search: what our
answering model is told about the form of its reply. A search may also give its own "blanks". Any request may
be answered with {"error": "why"}, or may add {"warning": "what"} for a fault that the system went on from.
Only the standard library is imported here, since every process that hosts a class loads this.
"""

from collections.abc import Awaitable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypedDict

Message = dict[str, Any]
LIST_STORED, CAN_LIST, TAKES_INSTRUCTIONS = "list_stored", "can_list", "takes_instructions"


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


@dataclass(frozen=True)
class Tokens:
    """What a system spent on model calls of its own. Where that is unknown there is None instead."""

    input_tokens: int = 0
    output_tokens: int = 0

    def __add__(self, other: "Tokens") -> "Tokens":
        return Tokens(self.input_tokens + other.input_tokens, self.output_tokens + other.output_tokens)


@dataclass(frozen=True)
class Item:
    """One retrieved memory, with the ids of the sessions it came from: none, one or many."""

    text: str
    sessions: Sequence[str] = ()


@dataclass(frozen=True)
class Reply:
    """Items come best first. A system that answers for itself gives `answer`."""

    items: Sequence[Item] = ()
    answer: str | None = None
    usage: Tokens | None = None
    warning: str | None = None
    """A fault that it went on from. Equal warnings are counted together, and shown with its scores."""
    blanks: Sequence[str] | None = None
    """Its own fillings, in the order of the query's blanks."""


Found = Reply | Message | Sequence[Item | Message]


class MemorySystem(Protocol):
    """A class to be scored. Its options are keyword arguments, and each method may be sync or async.

    If it has a `close()` method, that is called last. If it has `list_stored(user)`, which returns all its
    items, a miss is known to be one of storing or one of searching. If its `search` has a last parameter
    `instructions`, that says what form of answer the benchmark expects.
    """

    def reset(self, user: str) -> object:
        """Forget everything about this user."""

    def add(self, user: str, session: SessionData) -> object:
        """Store a session, and return once it can be searched. May return a `usage` and a `warning`."""

    def search(
        self, user: str, query: str, time: str, context: list[TurnData], k: int
    ) -> Found | Awaitable[Found]:
        """Find up to `k` items for `query`, said at `time` after the turns in `context`."""


def offers(reset_reply: object, what: str) -> bool:
    """`what` is `CAN_LIST` or `TAKES_INSTRUCTIONS`."""
    return isinstance(reset_reply, dict) and reset_reply.get(what) is True


def chat_messages(session: SessionData) -> list[dict[str, str]]:
    """The turns that say something, in the form that packages take."""
    return [
        {"role": turn["role"], "content": turn["text"]} for turn in session["turns"] if turn["text"].strip()
    ]


class CallFailed(Exception):
    """The system answered, but with an error or with nonsense. It is still running."""


class SystemLost(CallFailed):
    """The system crashed, hung or cannot be reached, so what it holds is unknown."""
