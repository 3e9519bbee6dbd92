"""Replays one timeline to one system, and asks its queries along the way."""

from collections.abc import AsyncGenerator, Iterable, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field
from time import perf_counter

from memtrial.files.secrets import environment_secrets
from memtrial.judges.delivery.context import Context, Transcript
from memtrial.judges.delivery.verdict import check_delivery
from memtrial.judges.memory import DatedText
from memtrial.prompts import answer_form
from memtrial.records import Case, Exchange, Timeline
from memtrial.systems.instance import Instance, TimedOut
from memtrial.systems.protocol import (
    FILL_BLANKS,
    LIST_STORED,
    CallFailed,
    Item,
    Message,
    Reply,
    SystemLost,
    Tokens,
    add_tokens,
    offers,
)
from memtrial.systems.replies import TimedReply, read_acknowledgement, read_fillings, read_reply, without_keys
from memtrial.systems.requests import (
    UNKNOWN_PREFIX,
    RequestBuilder,
    blanks_request,
    opaque_id,
    optional_arguments,
)
from memtrial.systems.spec import SystemEnv, SystemSpec

# After some failures the system must be started and filled again.
_MAX_RESTARTS_IN_A_ROW = 3
_MAX_RESTARTS = 20
_GIVEN_UP = "given up after repeated failures. The last: "
_MAX_ABANDONED_TIMELINES_IN_A_ROW = 3
_LISTINGS_IN_A_HISTORY = 100

Held = tuple[bool | None, ...]
"""Whether the store holds each gold point, or None where that is unknown."""


@dataclass
class Ingestion:
    """The adds made since the previous case, with any that were repeated after a failure."""

    sessions: int = 0
    seconds: float = 0.0
    usage: Tokens | None = field(default_factory=Tokens)
    """None if any of these adds did not report its tokens."""
    has_unseen_tokens: bool = False
    """Whether any add failed, and so did not say what it had spent."""

    def count(self, seconds: float, usage: Tokens | None) -> None:
        self.sessions += 1
        self.seconds += seconds
        self.usage = add_tokens(self.usage, usage)


@dataclass
class Retrieval:
    """What a system gave for one case. With an `error` there are no items and no answer."""

    case: Case
    items: tuple[Item, ...] = ()
    """Best first, cut to k unless the system is uncapped, under the timeline's own session ids."""
    answer: str | None = None
    seconds: float | None = None
    """How long the search took, if it succeeded."""
    usage: Tokens | None = None
    """The tokens reported by `search` and `fill_blanks`. A metered system's are in the ledger, not here."""
    error: str | None = None
    ingestion: Ingestion = field(default_factory=Ingestion)
    recoveries: tuple[str, ...] = ()
    """The resets and adds that failed on the way to this case. Each led to a new start."""
    noise: int = 0
    """How many lines the system printed on the way that were not replies."""
    warnings: tuple[str, ...] = ()
    """The system's warnings, from this search and from the adds since the previous one."""
    blanks: Sequence[str] | None = None
    """The system's own values for the blanks, from `fill_blanks` or else from its search."""
    stored: tuple[bool | None, ...] = ()
    """For each gold point, whether the store held it. Empty unless the system lists its store."""
    exchanges: tuple[Exchange, ...] = ()
    """What was said with a live assistant, from the previous case up to this one's follow-up."""
    evidence_in_doubt: bool = False
    """A message with some of the case's evidence may not have reached the assistant."""

    def add_warning(self, warning: str | None) -> None:
        if warning:
            self.warnings += (warning,)

    @property
    def unknown_ids(self) -> tuple[str, ...]:
        """Ids that the system was never given. They stay in `items`, as "unknown:" and the id."""
        ids = (session for item in self.items for session in item.sessions)
        return tuple(dict.fromkeys(session for session in ids if session.startswith(UNKNOWN_PREFIX)))


async def replay(
    spec: SystemSpec, timeline: Timeline, cases: Iterable[Case], *, k: int, env: SystemEnv
) -> AsyncGenerator[Retrieval, None]:
    """Yield exactly one `Retrieval` for each of `cases`, in order of `after`.

    Every replay starts its own instance of the system and resets it, so replays can run side by
    side, and a resumed run passes just the cases that are left. Sum `Retrieval.ingestion` for the
    cost of ingestion. Use `contextlib.aclosing` if you may stop early: that stops the system.

    A system's failure is never raised. After a failed add, a crash or a timeout, the system is
    started, reset and filled again. One that keeps failing is given up, and its remaining cases get
    errors at once. Our own failures, such as a `ModelError` from the embedding provider, are raised.

    A `module:Class` system runs in a child process. `in_process` makes a spec from an object.
    """
    async with aclosing(Replay(spec, timeline, env)) as run:
        for case in sorted(cases, key=lambda case: case.after):
            yield await run.ask(case, k)


class Replay:
    """One system on one timeline. `DurableReplay` overrides how it starts, adds and searches."""

    def __init__(self, spec: SystemSpec, timeline: Timeline, env: SystemEnv) -> None:
        self._spec = spec
        self._env = env
        self._secrets = environment_secrets() if spec.kind in ("external", "real package") else None
        self._requests = RequestBuilder(timeline)
        self._user = opaque_id(spec.name, timeline.id, env.storage)
        self._instance = Instance(spec, env)
        self._listing = StoreListing(timeline)
        self._source = timeline.source
        self._offered: frozenset[str] = frozenset()
        self._listing_failed = False
        self._stored = 0
        """How many of the timeline's sessions the system holds."""
        self._warned_at: set[int] = set()
        self._restarts = 0
        self._restarts_in_a_row = 0
        self._given_up: str | None = None
        if spec.health.abandoned_in_a_row >= _MAX_ABANDONED_TIMELINES_IN_A_ROW:
            self._given_up = _GIVEN_UP + spec.health.last_failure

    async def aclose(self) -> None:
        await self._instance.aclose()

    async def ask(self, case: Case, k: int) -> Retrieval:
        retrieval = Retrieval(case)
        noise_before = self._instance.noise
        await self._retrieve(retrieval, k)
        retrieval.noise = self._instance.noise - noise_before
        return retrieval

    async def _retrieve(self, retrieval: Retrieval, k: int) -> None:
        if not await self._catch_up(retrieval):
            retrieval.error, retrieval.usage = self._given_up, Tokens()
            return
        operation, filled = "search", None
        try:
            found = await self._search(retrieval.case, k)
            if FILL_BLANKS in self._offered and retrieval.case.blanks:
                operation = FILL_BLANKS
                filled = await self._fill_blanks(retrieval.case)
        except CallFailed as failure:
            retrieval.error, retrieval.usage = f"{operation} failed: {failure}", self._spec.own_usage(None)
            if isinstance(failure, SystemLost):
                await self._restart_or_give_up(retrieval.error)
        else:
            self._restarts_in_a_row = self._spec.health.abandoned_in_a_row = 0
            self._record_search(retrieval, found, k)
            if filled:
                self._record_fillings(retrieval, filled)
            if LIST_STORED in self._offered and not self._listing_failed:
                await self._check_store(retrieval)

    async def _check_store(self, retrieval: Retrieval) -> None:
        """Sets `retrieval.stored`. No score depends on it, so a failure only warns, and ends the listings."""
        case, listing = retrieval.case, self._listing
        if case.unanswerable or not case.gold:
            return
        try:
            if self._spec.kind == "reference point":
                # A reference point keeps sessions whole, so it is enough to ask for those of the gold.
                listed = await self._list(case, among=self._requests.gold_sessions(case))
                retrieval.stored = _sessions_held(case, listed)
            elif listing.has_returned(case, retrieval.items):
                retrieval.stored = (True,) * len(case.gold)
            elif any(point.value for point in case.gold):
                if listing.is_out_of_date(case):
                    listing.update(case, await self._list(case))
                retrieval.stored = listing.values_held(case)
        except CallFailed as failure:
            self._listing_failed = True
            retrieval.add_warning(
                f"{LIST_STORED} failed, so the cause of some misses is less precise: {failure}"
            )
            if isinstance(failure, SystemLost):
                await self.aclose()

    async def _list(self, case: Case, **arguments: object) -> tuple[Item, ...]:
        unchecked, _ = await self._call({"op": LIST_STORED, "user": self._user, **arguments})
        return self._requests.with_real_ids(read_reply(unchecked).items, case.after)

    async def _catch_up(self, retrieval: Retrieval) -> bool:
        """Adds the sessions before the case, restarting after a failure. Returns False if it has given up."""
        while not self._given_up:
            operation = "reset"
            try:
                if not self._instance.is_running:
                    await self._start(retrieval)
                while self._stored < retrieval.case.after:
                    operation = f"add of session {self._stored + 1}"
                    await self._add_next(retrieval)
            except CallFailed as failure:
                retrieval.recoveries += (f"{operation} failed: {failure}",)
                await self._restart_or_give_up(retrieval.recoveries[-1])
            else:
                return True
        return False

    async def _add_next(self, retrieval: Retrieval) -> None:
        started = perf_counter()
        try:
            added = await self._add(self._stored)
        except CallFailed:
            retrieval.ingestion.seconds += perf_counter() - started
            retrieval.ingestion.has_unseen_tokens = not self._spec.metered
            raise
        self._record_add(retrieval, self._stored, added)
        self._stored += 1

    async def _start(self, retrieval: Retrieval) -> None:
        await self._instance.start()
        await self._reset(retrieval)

    async def _reset(self, retrieval: Retrieval, **arguments: str) -> None:
        self._stored = 0
        unchecked, _ = await self._call({"op": "reset", "user": self._user, **arguments})
        self._record_warning(retrieval, 0, read_acknowledgement(unchecked))
        self._offered = offers(unchecked)

    async def _add(self, index: int) -> TimedReply:
        unchecked, seconds = await self._call(self._requests.add_request(self._user, index))
        return TimedReply(read_acknowledgement(unchecked), seconds)

    async def _search(self, case: Case, k: int) -> TimedReply:
        request = self._requests.search_request(self._user, case, k)
        form = answer_form(self._source) if "instructions" in self._offered else ""  # It imports Jinja.
        request |= optional_arguments(self._offered, form, self._env.max_tokens)
        if self._spec.sees_gold:
            request["gold"] = self._requests.gold(case)
        unchecked, seconds = await self._call(request)
        return TimedReply(self._without_keys(read_reply(unchecked)), seconds)

    async def _fill_blanks(self, case: Case) -> Reply:
        unchecked, _ = await self._call(
            blanks_request(self._user, case.text, case.time.isoformat(), case.blanks)
        )
        return self._without_keys(read_fillings(unchecked, len(case.blanks)))

    def _without_keys(self, reply: Reply) -> Reply:
        return without_keys(reply, self._secrets) if self._secrets else reply

    def _record_add(self, retrieval: Retrieval, index: int, added: TimedReply) -> None:
        retrieval.ingestion.count(added.seconds, self._spec.own_usage(added.reply.usage))
        self._record_warning(retrieval, index + 1, added.reply)

    def _record_warning(self, retrieval: Retrieval, stored: int, reply: Reply) -> None:
        """Keeps one warning for each number of sessions stored, so that a refill counts none twice."""
        if reply.warning and stored not in self._warned_at:
            self._warned_at.add(stored)
            retrieval.add_warning(reply.warning)

    def _record_search(self, retrieval: Retrieval, found: TimedReply, k: int) -> None:
        reply = found.reply
        kept = reply.items if self._spec.uncapped else reply.items[:k]
        retrieval.items = self._requests.with_real_ids(kept, retrieval.case.after)
        retrieval.answer, retrieval.usage = reply.answer, self._spec.own_usage(reply.usage)
        retrieval.blanks, retrieval.seconds = reply.blanks, found.seconds
        retrieval.add_warning(reply.warning)

    def _record_fillings(self, retrieval: Retrieval, filled: Reply) -> None:
        retrieval.usage = add_tokens(retrieval.usage, self._spec.own_usage(filled.usage))
        retrieval.blanks = filled.blanks
        retrieval.add_warning(filled.warning)

    async def _call(self, request: Message) -> tuple[object, float]:
        try:
            return await self._instance.call(request)
        except TimedOut:
            # A server may yet finish this call, and must not add it to the store that replaces this one.
            self._user = opaque_id(self._user)
            raise

    async def _restart_or_give_up(self, failure: str) -> None:
        await self.aclose()
        self._restarts += 1
        self._restarts_in_a_row += 1
        if self._restarts_in_a_row >= _MAX_RESTARTS_IN_A_ROW or self._restarts >= _MAX_RESTARTS:
            self._given_up = _GIVEN_UP + failure
            self._spec.health.abandoned_in_a_row += 1
            self._spec.health.last_failure = failure


class StoreListing:
    """The latest listing of a store.

    A long history is listed less often than it is searched, or the time would grow with its square.
    """

    def __init__(self, timeline: Timeline) -> None:
        self._transcript = Transcript(timeline.sessions)
        self._listed: Context | None = None

    def has_returned(self, case: Case, items: Sequence[Item]) -> bool:
        """Whether the search returned all the gold, in which case it is stored and no listing is needed."""
        return all(_held(self._context(case, items), case))

    def is_out_of_date(self, case: Case) -> bool:
        return not self._listed or case.after - self._listed.after >= case.after // _LISTINGS_IN_A_HISTORY

    def update(self, case: Case, items: Sequence[Item]) -> None:
        self._listed = self._context(case, items)

    def values_held(self, case: Case) -> Held:
        """Looks for the gold in the latest listing. A point from a session added since then is unknown."""
        assert self._listed
        places, listed = self._transcript.session_indexes, self._listed.after
        return tuple(
            held if held or all(places.get(each, 0) < listed for each in point.sessions) else None
            for point, held in zip(case.gold, _held(self._listed, case), strict=True)
        )

    def _context(self, case: Case, items: Sequence[Item]) -> Context:
        places = self._transcript.session_indexes
        texts = [
            DatedText(None, item.text, tuple(places[each] for each in item.sessions if each in places))
            for item in items
        ]
        return Context(self._transcript, texts, case.after)


def _held(context: Context, case: Case) -> Held:
    """A point is held if its evidence is there at all, since a store may keep old values beside new ones."""
    return tuple(
        check_delivery(context, point).verdict != "absent" if point.value else None for point in case.gold
    )


def _sessions_held(case: Case, items: Sequence[Item]) -> Held:
    """In a store of whole sessions, a point is held if its sessions are."""
    listed = {session for item in items for session in item.sessions}
    return tuple(
        all(listed.intersection(part.sessions) for part in point.parts) if point.sessions else None
        for point in case.gold
    )
