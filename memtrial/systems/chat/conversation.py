"""Holds one timeline's conversation with an assistant, which cannot be rewound.

No message is sent twice, since "move 2 minutes" would then be done twice. Each is journalled before it is
sent and again with its outcome, so a later run goes on from the next one, and counts any that was cut off.
"""

from collections import deque
from collections.abc import Sequence
from contextlib import ExitStack, aclosing
from pathlib import Path
from time import perf_counter
from typing import Self
from uuid import uuid4

from memtrial.errors import InputError, MemtrialError
from memtrial.files.secrets import environment_secrets
from memtrial.files.writing import remove_if_empty
from memtrial.models.journal import Entry, Journal
from memtrial.records import Case, Exchange, GoldPoint, Record
from memtrial.systems.chat.follow_up import read_follow_up
from memtrial.systems.chat.script import Line, Thread
from memtrial.systems.instance import Instance
from memtrial.systems.protocol import (
    CAN_END_SESSION,
    CHAT,
    DURABLE,
    END_SESSION,
    CallFailed,
    Message,
    SystemLost,
    Tokens,
    add_tokens,
)
from memtrial.systems.replay import Retrieval
from memtrial.systems.replies import read_acknowledgement, read_chat_reply
from memtrial.systems.requests import opaque_id, proof_quotes
from memtrial.systems.spec import SystemEnv, SystemSpec

JOURNAL_SUFFIX = ".chat.sqlite"

_MOST_FAILURES_IN_A_ROW = 5
_SECONDS_BETWEEN_NOTICES = 10
_HOW_TO_RESUME = "Once that is fixed, the same command goes on from the next turn."
_RESTARTED = (
    "it does not say that its memory is durable, so the interrupted conversation was begun again, with a new "
    "user"
)
_LINE_MISSING = (
    "a reply to the follow-up lacks a numbered line, which counts as wrong. With --model, a model reads its "
    "natural replies instead"
)
# Many servers refuse a request that has an empty message, so the rest of the session would fail.
_NO_REPLY = "(no reply)"
# The keys are this one, each step's number, and the name of each offer that the assistant has made.
_USER = "user"
_BEGUN, _NOT_SENT = Entry("discarded"), Entry("refused")


class Outcome(Record):
    """What came of one request."""

    reply: str | None = None
    fault: str | None = None
    arrived: bool = True
    """False if the assistant may never have received the request."""
    seconds: float = 0
    usage: Tokens | None = None
    warning: str | None = None
    offers: frozenset[str] = frozenset()
    """`CHAT` if the assistant replied at all, and `DURABLE` or `CAN_END_SESSION` if it declared them."""
    request: str = ""
    """A digest of what the user said."""


class ChatJournal:
    """Open inside a `with` block. Without a path it saves nothing."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._file: Journal | None = None
        self._stack = ExitStack()
        self.user = uuid4().hex[:16]
        self.offers: set[str] = set()
        """The offers in all outcomes so far. It is empty until the assistant has replied."""
        self.has_resumed = False
        self.has_restarted = False
        """Whether an earlier run's conversation was dropped, as the assistant's memory is not durable."""

    def __enter__(self) -> Self:
        if not self._path:
            return self
        with Journal(self._path) as earlier:
            users = earlier.entries(_USER)
            self.has_resumed = bool(earlier.entries(DURABLE))
            self.has_restarted = bool(earlier.entries(CHAT)) and not self.has_resumed
        if users and not self.has_resumed:
            self._path.unlink()
        self._file = self._stack.enter_context(Journal(self._path))
        if self.has_resumed:
            self.user = users[0].text
        else:
            self._append(_USER, Entry("kept", self.user))
        return self

    def __exit__(self, *exc_info: object) -> None:
        self._stack.close()
        if self._path and not self.offers and not self.has_resumed:
            # There is nothing to resume, and the file would tie the run's folder to a mistyped address.
            self._path.unlink(missing_ok=True)
            remove_if_empty(self._path.parents[:2])

    @property
    def can_resume(self) -> bool:
        """Whether a later run could go on from here."""
        return bool(self._path) and DURABLE in self.offers

    def earlier_outcome(self, step: int, digest: str) -> Outcome | None:
        """What came of this step in an earlier run, or None if it has yet to be sent."""
        entries = self._file.entries(str(step)) if self._file else []
        if not entries or entries[-1] == _NOT_SENT:
            return None
        if entries[-1] == _BEGUN:
            return Outcome(fault="the run was interrupted before the reply came", arrived=False)
        outcome = Outcome.model_validate_json(entries[-1].text)
        if outcome.request != digest:
            raise InputError(f"{self._path} holds another conversation: give --overwrite, or a new --out")
        self.offers |= outcome.offers
        return outcome

    def record_begun(self, step: int) -> None:
        self._append(str(step), _BEGUN)

    def record_not_sent(self, step: int) -> None:
        self._append(str(step), _NOT_SENT)

    def record_outcome(self, step: int, digest: str, outcome: Outcome) -> None:
        self._append(
            str(step), Entry("kept", outcome.model_copy(update={"request": digest}).model_dump_json())
        )
        for offer in outcome.offers - self.offers:
            self._append(offer, Entry("kept"))
        self.offers |= outcome.offers

    def _append(self, key: str, entry: Entry) -> None:
        if self._file:
            self._file.append(key, entry)


class ConversationStopped(MemtrialError):
    """The assistant cannot be talked to, so the run stops and gives it no score."""


class NotSent(ConversationStopped):
    """The assistant is out of reach, and certainly did not take the request. A later run sends it."""


class Conversation:
    def __init__(self, spec: SystemSpec, env: SystemEnv, journal: Path | None = None) -> None:
        self._spec, self._env = spec, env
        self._instance = Instance(spec, env)
        self._journal = ChatJournal(journal)
        self._secrets = environment_secrets()
        self._step = 0
        """The number of the current request, which is its key in the journal."""
        self._failures_in_a_row = 0
        self._is_reset = False
        self._given_up: str | None = None
        """Why no more is sent, once that is so."""
        self._doubtful: list[Exchange] = []
        """The messages that the assistant may not have received, or not have stored."""

    @property
    def has_resumed(self) -> bool:
        """Whether it went on from an earlier run."""
        return self._journal.has_resumed

    async def hold(self, threads: Sequence[Thread]) -> list[Retrieval]:
        """Returns one retrieval for each query, with the exchanges since the query before it."""
        with self._journal:
            self._is_reset = self.has_resumed
            async with aclosing(self._instance):
                retrievals = await self._talk(threads)
        self._require_a_reply(retrievals)
        if retrievals and self._journal.has_restarted and not self._spec.metered:
            retrievals[0].warnings = (_RESTARTED, *retrievals[0].warnings)
        return retrievals

    async def _talk(self, threads: Sequence[Thread]) -> list[Retrieval]:
        cases = [
            line.case for thread in threads for line in thread.lines if line.case and line.kind == "query"
        ]
        retrievals = {case.id: Retrieval(case, answer="", usage=Tokens()) for case in cases}
        # Other messages are counted with the query that comes next, or else with the last.
        upcoming = deque(retrievals.values())
        last_notice = perf_counter()
        for index, thread in enumerate(threads):
            if perf_counter() - last_notice >= _SECONDS_BETWEEN_NOTICES:
                last_notice = perf_counter()
                self._env.notify(f"{self._spec.name}: session {index + 1:,} of {len(threads):,}")
            session = {"session": opaque_id(self._journal.user, index), "time": thread.time.isoformat()}
            said: list[Exchange] = []
            for line in thread.lines:
                retrieval = retrievals[line.case.id] if line.case else upcoming[0]
                if line.kind == "query" and len(upcoming) > 1:
                    upcoming.popleft()
                await self._say(line, thread, session, said, retrieval)
            if CAN_END_SESSION in self._journal.offers and not self._given_up:
                await self._end_session(session, said, upcoming[0])
        return list(retrievals.values())

    async def _say(
        self, line: Line, thread: Thread, session: Message, said: list[Exchange], retrieval: Retrieval
    ) -> None:
        """Sends one message, and adds its exchange to `said` and to `retrieval`."""
        if line.case:
            retrieval.error = retrieval.error or self._given_up
            retrieval.blanks = [""] * len(line.case.blanks) if line.kind == "follow_up" else None
        if self._given_up or (line.case and retrieval.error):
            return
        if line.kind == "query":
            retrieval.evidence_in_doubt = self._is_in_doubt(retrieval.case, thread)
        outcome = await self._send_once({"op": CHAT, **session, "messages": _messages(said, line)}, line)
        exchange = _exchange(thread, line, outcome)
        said.append(exchange)
        if not outcome.arrived:
            self._doubtful.append(exchange)
        retrieval.exchanges += (exchange,)
        retrieval.add_warning(outcome.warning)
        usage = self._spec.own_usage(outcome.usage)
        if line.case:
            retrieval.usage = add_tokens(retrieval.usage, usage)
            _record_answer(retrieval, line, outcome)
        else:
            retrieval.ingestion.count(outcome.seconds, usage)

    async def _end_session(self, session: Message, said: Sequence[Exchange], retrieval: Retrieval) -> None:
        outcome = await self._send_once({"op": END_SESSION, **session}, None)
        retrieval.add_warning(outcome.warning)
        retrieval.ingestion.seconds += outcome.seconds
        # Most assistants report no tokens for this request, which does not make their total unknown.
        if usage := self._spec.own_usage(outcome.usage):
            retrieval.ingestion.usage = add_tokens(retrieval.ingestion.usage, usage)
        if outcome.fault:
            self._doubtful += said
            retrieval.add_warning(f"{END_SESSION} failed: {outcome.fault}")

    def _is_in_doubt(self, case: Case, thread: Thread) -> bool:
        """Whether a message of the query's session, or one with its evidence, may never have arrived."""
        if self._doubtful and self._doubtful[-1].session_id == thread.id:
            return True
        return any(_has_evidence(each, point) for each in self._doubtful for point in case.gold)

    def _require_a_reply(self, retrievals: Sequence[Retrieval]) -> None:
        """Refuses to score an endpoint that took no message, since a 0 would say nothing about its memory."""
        faults = [each.fault for retrieval in retrievals for each in retrieval.exchanges]
        if self._spec.is_endpoint and faults and not (self._journal.offers or self._spec.health.has_replied):
            raise ConversationStopped(
                f"{self._spec.name}: every request failed, so it was not scored. Check its URL, model and "
                f"other settings. The last failure: {faults[-1]}"
            )

    async def _send_once(self, request: Message, line: Line | None) -> Outcome:
        """Sends the request, unless the journal shows that an earlier run did."""
        self._step += 1
        digest = opaque_id(line and line.text)
        if earlier := self._journal.earlier_outcome(self._step, digest):
            return earlier
        outcome = await self._send(request, "search" if line and line.case else "add")
        self._journal.record_outcome(self._step, digest, outcome)
        self._spec.health.has_replied |= outcome.arrived
        if line:
            self._failures_in_a_row = 0 if outcome.arrived else self._failures_in_a_row + 1
        if self._failures_in_a_row >= _MOST_FAILURES_IN_A_ROW:
            self._given_up = f"{self._failures_in_a_row} requests in a row failed. The last: {outcome.fault}"
            if self._journal.can_resume:
                raise ConversationStopped(f"{self._spec.name}: {self._given_up}. {_HOW_TO_RESUME}")
        return outcome

    async def _send(self, request: Message, counted_as: str) -> Outcome:
        started = perf_counter()
        try:
            await self._prepare()
            self._journal.record_begun(self._step)
            started = perf_counter()
            unchecked = await self._call(request, counted_as)
            reply = (read_chat_reply if request["op"] == CHAT else read_acknowledgement)(unchecked)
        except NotSent as error:
            self._journal.record_not_sent(self._step)
            raise NotSent(f"{error}. {_HOW_TO_RESUME}" if self._journal.can_resume else str(error)) from None
        except CallFailed as failure:
            if isinstance(failure, SystemLost) or not self._is_reset:
                await self._instance.aclose()
                if DURABLE not in self._journal.offers:
                    self._given_up = f"the conversation could not go on: {failure}"
            return Outcome(fault=str(failure), arrived=False, seconds=perf_counter() - started)
        text = self._secrets.hide_keys(reply.answer or "").strip()
        is_empty = request["op"] == CHAT and not text
        flags = unchecked if isinstance(unchecked, dict) else {}
        declared = [name for name in (DURABLE, CAN_END_SESSION) if flags.get(name) is True]
        return Outcome(
            reply=text or None,
            fault=(reply.warning or "the reply was empty") if is_empty else None,
            warning=None if is_empty else reply.warning,
            seconds=perf_counter() - started,
            usage=reply.usage,
            offers=frozenset([CHAT, *declared]),
        )

    async def _prepare(self) -> None:
        """Starts the assistant if it is not running, and resets it before its first message."""
        if not self._instance.is_running:
            await self._instance.start()
            self._secrets = environment_secrets()  # Starting it has added the secrets of its mapping.
        if not self._is_reset:
            read_acknowledgement(await self._call({"op": "reset"}, "reset"))
            self._is_reset = True

    async def _call(self, request: Message, counted_as: str) -> object:
        with_user = {"op": request["op"], "user": self._journal.user, **request}
        reply, _ = await self._instance.call(with_user, counted_as)
        return reply


def _record_answer(retrieval: Retrieval, line: Line, outcome: Outcome) -> None:
    if not outcome.reply:
        retrieval.error = f"the {line.kind.replace('_', '-')} failed: {outcome.fault}"
    elif line.kind == "query":
        retrieval.answer, retrieval.seconds = outcome.reply, outcome.seconds
    else:
        retrieval.blanks = read_follow_up(outcome.reply, retrieval.case.blanks)
        if not all(retrieval.blanks):
            retrieval.add_warning(_LINE_MISSING)


def _has_evidence(exchange: Exchange, point: GoldPoint) -> bool:
    if exchange.kind == "transcript":
        return exchange.session_id in point.sessions
    return any(
        exchange.session_id == session and words in exchange.user for session, words in proof_quotes(point)
    )


def _exchange(thread: Thread, line: Line, outcome: Outcome) -> Exchange:
    return Exchange(
        session_id=thread.id,
        time=thread.time,
        turn=line.turn,
        kind=line.kind,
        user=line.text,
        reply=outcome.reply,
        fault=outcome.fault,
        arrived=outcome.arrived,
    )


def _messages(said: Sequence[Exchange], line: Line) -> list[Message]:
    """The session so far, ending with `line`. A message that failed is left out, lest it be sent twice."""
    messages: list[Message] = []
    for exchange in said:
        if exchange.arrived:
            messages.append({"role": "user", "content": exchange.user})
            messages.append({"role": "assistant", "content": exchange.reply or _NO_REPLY})
    return [*messages, {"role": "user", "content": line.text}]
