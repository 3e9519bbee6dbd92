"""A system that is ready to start (`SystemSpec`), and what it is given when it starts (`SystemEnv`)."""

import asyncio
import shutil
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Protocol

from memtrial.errors import Notify, stay_quiet
from memtrial.models.embeddings import DEFAULT_EMBEDDING_MODEL, Embedder, open_embedder
from memtrial.models.model import Model
from memtrial.options import ScoreOptions
from memtrial.systems.protocol import FILL_BLANKS, Message, Tokens

if TYPE_CHECKING:
    from memtrial.models.pool import ModelPool
    from memtrial.models.usage import UsageLedger

Kind = Literal["reference point", "real package", "re-implementation", "external"]

_MIN_SECONDS_TO_START: dict[Kind, float] = {"external": 5, "real package": 120}


class Stopwatch:
    """Times a system's current operation, leaving out its waits for our models."""

    def __init__(self) -> None:
        self.stage = "ingestion"
        """The stage under which the system's model calls are now counted: ingestion or search."""
        self._timeout: asyncio.Timeout | None = None
        self._seconds_left = 0.0
        self._waits = 0

    @asynccontextmanager
    async def running(self, op: str, seconds: float | None) -> AsyncIterator[None]:
        """Raises `TimeoutError` once the system itself has taken `seconds`."""
        self.stage = "search" if op in ("search", FILL_BLANKS) else "ingestion"
        async with asyncio.timeout(None) as timeout:
            if seconds is not None:
                self._timeout, self._seconds_left = timeout, seconds
                self._reschedule()
            try:
                yield
            finally:
                self._timeout = None

    @contextmanager
    def paused(self) -> Iterator[None]:
        self._waits += 1
        self._reschedule()
        try:
            yield
        finally:
            self._waits -= 1
            self._reschedule()

    def _reschedule(self) -> None:
        if self._timeout is None or self._timeout.expired():
            return
        now = asyncio.get_running_loop().time()
        if (deadline := self._timeout.when()) is not None:
            self._seconds_left = deadline - now
        self._timeout.reschedule(None if self._waits else now + self._seconds_left)


@dataclass(frozen=True, kw_only=True)
class SystemEnv:
    """What a running system is given. Only one that calls a model through us needs `pool` and `usage`."""

    timeout: float = ScoreOptions.system_timeout
    """Seconds allowed for one call."""
    max_tokens: int | None = None
    """How many tokens of a search's items are read. None unless the context is a budget."""
    storage: Path | None = None
    """A folder in the run that is this instance's own."""
    embedding_model: str = DEFAULT_EMBEDDING_MODEL
    pool: "ModelPool | None" = None
    usage: "UsageLedger | None" = None
    embeds: bool = False
    system_model: Model | None = None
    stopwatch: Stopwatch = field(default_factory=Stopwatch)
    notify: Notify = stay_quiet

    @property
    def model(self) -> Model:
        """The model of a system that declares `uses_model`. Its replies are journalled and counted."""
        assert self.system_model is not None
        return self.system_model

    def open_embedder(self) -> Embedder:
        """Opens the embedder of a system that declares `embeds`. Close it after use."""
        return open_embedder(
            self.embedding_model, self.pool, self.usage, lambda: self.stopwatch.stage == "search"
        )


def empty_folder(storage: Path) -> None:
    """Deletes what an earlier start left, which may be half filled. The journal makes refilling it free."""
    if storage.exists():
        shutil.rmtree(storage)
    storage.mkdir(parents=True)


class Connection(Protocol):
    """The way to one running system, whatever the transport."""

    noise: int
    """How many lines it has printed that were not replies, since `Instance` last set this to 0."""

    async def call(self, request: Message) -> object:
        """Return the unchecked reply, or raise `CallFailed`."""


@dataclass
class Health:
    """How a system has fared over all timelines, so that a dead one is not waited for on each of them."""

    abandoned_in_a_row: int = 0
    last_failure: str = ""
    has_replied: bool = False
    """Whether an assistant has replied to any message of any timeline."""


@dataclass(frozen=True, kw_only=True)
class IngestionEstimate:
    """A dry run's estimate of each call that a package makes as it ingests, less the sessions' text."""

    prompt_tokens: int
    reply_tokens: int
    tokens_a_call: int | None = None
    """The package makes a call whenever this many tokens have gathered. None means one for each session."""

    def calls_for(self, session_tokens: Iterable[int]) -> int:
        calls = gathered = 0
        for tokens in session_tokens:
            gathered += tokens
            if gathered >= (self.tokens_a_call or 1):
                calls, gathered = calls + 1, 0
        return calls


@dataclass(frozen=True, kw_only=True)
class Traits:
    """What is true of a system whatever its options. Little is known of a user's system until it replies."""

    kind: Kind = "external"
    uses_model: bool = False
    embeds: bool = False
    most_k: int | None = None
    """The largest k that it can search with, if it has a limit."""
    uncapped: bool = False
    """Its items are cut neither to k nor to the token cap."""
    ranks_sessions: bool | None = None
    """Whether its items come best first and name their sessions. None if only its replies can tell."""
    answers: bool | None = None
    """Whether it answers queries itself. None if only its replies can tell."""
    chats: bool = False
    """It is an assistant, which is talked to: see `chat/`."""
    metered: bool = False
    """All of its model calls go through ours. Otherwise its tokens are unknown unless it reports them."""
    sees_gold: bool = False
    """Its searches also carry `gold`. This is true only of the oracle."""
    durable: bool = False
    """Its store outlives its process, and it has the operations that `durable.py` describes."""
    unforeseeable: Mapping[str, str] = field(default_factory=dict)
    """The stages whose calls a dry run cannot know, and why."""

    def own_usage(self, reported: Tokens | None) -> Tokens | None:
        """The tokens to count from a system's own report. A metered system's are in our ledger already."""
        return Tokens() if self.metered else reported

    @property
    def is_whole_history(self) -> bool:
        return self.uncapped and self.kind == "reference point"


@dataclass(frozen=True)
class SystemSpec(Traits):
    name: str
    open: Callable[[SystemEnv], AbstractAsyncContextManager[Connection]]
    """Starts a new instance, and stops it on leaving."""
    options: dict[str, Any] = field(default_factory=dict)
    """Its options as JSON values, with their defaults where we know them, and without `k`."""
    packages: dict[str, str] = field(default_factory=dict)
    """The versions of the third party's packages, by name."""
    k: int | None = None
    """Its own k, in place of the run's."""
    single: bool = False
    """Every `open` reaches the same store, so it can serve only one timeline at a time."""
    is_endpoint: bool = False
    """It is an assistant at a URL. If it accepts no message at all, the run stops."""
    ingestion_estimate: IngestionEstimate | None = None
    seconds_to_start: float = 0
    """The shortest time limit for its reset, if it needs longer than others of its kind."""
    health: Health = field(default_factory=Health, compare=False, repr=False)

    def seconds_for(self, op: str, timeout: float) -> float | None:
        """The time limit of an operation. Our own code has none, and a reset includes starting up."""
        if self.kind not in _MIN_SECONDS_TO_START:
            return None
        if op in ("add", "search", FILL_BLANKS):
            return timeout
        return max(timeout, self.seconds_to_start, _MIN_SECONDS_TO_START[self.kind])
