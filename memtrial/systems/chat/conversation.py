"""Holds one timeline's conversation with an assistant, which cannot be rewound.

No message is sent twice, since "move 2 minutes" would then be done twice. Each is journalled before it is
sent and again with its outcome, so a later run goes on from the next one, and counts any that was cut off.
"""

from collections import deque
from collections.abc import Sequence
from contextlib import ExitStack, aclosing
from itertools import chain
from pathlib import Path
from time import perf_counter
from uuid import uuid4

from memtrial.errors import InputError, MemtrialError
from memtrial.files.secrets import environment_secrets
from memtrial.files.writing import remove_if_empty
from memtrial.models.journal import Entry, Journal
from memtrial.records import Case, Exchange, Record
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
)
from memtrial.systems.replay import Retrieval
from memtrial.systems.replies import read_acknowledgement, read_chat_reply
from memtrial.systems.requests import opaque_id, proof
from memtrial.systems.spec import SystemEnv, SystemSpec

JOURNAL_SUFFIX = ".chat.sqlite"

_MOST_FAILURES_IN_A_ROW, _SECONDS_BETWEEN_NOTICES = 5, 10
_INTERRUPTED = "the run was interrupted before the reply came"
_GOES_ON = "Once that is fixed, the same command goes on from the next turn."
# Many servers refuse a request that has an empty message, so the rest of the session would fail.
_NO_REPLY = "(no reply)"
_USER = "user"
_BEGUN, _TAKEN_BACK = Entry("discarded"), Entry("refused")


class ConversationStopped(MemtrialError):
    """The assistant cannot be talked to, so the run stops and gives it no score."""


class NotSent(ConversationStopped):
    """The assistant is out of reach, and certainly did not take the request. A later run sends it."""


class _Outcome(Record):
    reply: str | None = None
    fault: str | None = None
    arrived: bool = True
    seconds: float = 0
    usage: Tokens | None = None
    warning: str | None = None
    offers: frozenset[str] = frozenset()
    """`CHAT` once it has replied at all, with any of `DURABLE` and `CAN_END_SESSION`."""
    request: str = ""
    """A digest of what the user said."""


class Conversation:
    def __init__(self, spec: SystemSpec, env: SystemEnv, journal: Path | None = None) -> None:
        self._spec, self._env, self._path = spec, env, journal
        self._secrets = environment_secrets()
        self._instance = Instance(spec, env)
        self._journal: Journal | None = None
        self._user = uuid4().hex[:16]
        self._offers: set[str] = set()
        self._steps = self._failures_in_a_row = 0
        self._is_reset = False
        self._given_up: str | None = None
        self._doubtful: list[Exchange] = []
        self._warnings: list[str] = []
        self.went_on = False
        """Whether it goes on from an earlier run."""

    async def hold(self, threads: Sequence[Thread]) -> list[Retrieval]:
        """One retrieval for each query, with the exchanges since the one before."""
        try:
            with ExitStack() as stack:
                if self._path:
                    self._open_journal(self._path, stack)
                async with aclosing(self._instance):
                    retrievals = await self._talk(threads)
            self._require_a_reply(retrievals)
            return retrievals
        finally:
            if self._path and self._journal and not self._offers and not self.went_on:
                # No later run could go on from it, and it would tie the folder to a mistyped address.
                self._path.unlink(missing_ok=True)
                remove_if_empty(self._path.parents[:2])

    def _require_a_reply(self, retrievals: Sequence[Retrieval]) -> None:
        """A score of 0 for an endpoint that took no message would say nothing about its memory."""
        faults = [each.fault for retrieval in retrievals for each in retrieval.exchanges]
        if self._spec.is_endpoint and faults and not (self._offers or self._spec.health.has_replied):
            raise ConversationStopped(
                f"{self._spec.name}: every request failed, so it was not scored. Check its URL, model and "
                f"other settings. The last failure: {faults[-1]}"
            )

    def _open_journal(self, path: Path, stack: ExitStack) -> None:
        with Journal(path) as earlier:
            users, has_replied = earlier.entries(_USER), earlier.entries(CHAT)
            self.went_on = bool(earlier.entries(DURABLE))
        if self.went_on:
            self._user, self._is_reset = users[0].text, True
        elif users:
            path.unlink()
        self._journal = stack.enter_context(Journal(path))
        if not self.went_on:
            self._journal.append(_USER, Entry("kept", self._user))
            if has_replied and not self._spec.metered:
                self._warnings.append(
                    "it does not say that its memory is durable, so the interrupted conversation was begun "
                    "again, with a new user"
                )

    async def _talk(self, threads: Sequence[Thread]) -> list[Retrieval]:
        cases = [
            line.case for thread in threads for line in thread.lines if line.case and line.kind == "query"
        ]
        retrievals = {case.id: Retrieval(case, answer="", usage=Tokens()) for case in cases}
        # Other messages are counted with the query that comes next, or else with the last.
        coming = deque(retrievals.values())
        last_notice = perf_counter()
        for place, thread in enumerate(threads):
            if perf_counter() - last_notice >= _SECONDS_BETWEEN_NOTICES:
                last_notice = perf_counter()
                self._env.notify(f"{self._spec.name}: session {place + 1:,} of {len(threads):,}")
            moment = {"session": opaque_id(self._user, place), "time": thread.time.isoformat()}
            said: list[Exchange] = []
            for line in thread.lines:
                owner = retrievals[line.case.id] if line.case else coming[0]
                if line.kind == "query" and len(coming) > 1:
                    coming.popleft()
                if line.case:
                    owner.error = owner.error or self._given_up
                    owner.blanks = [""] * len(line.case.blanks) if line.kind == "follow_up" else None
                if self._given_up or (line.case and owner.error):
                    continue
                if line.kind == "query":
                    owner.evidence_in_doubt = self._is_in_doubt(owner.case, thread)
                outcome = await self._step({"op": CHAT, **moment, "messages": _messages(said, line)}, line)
                said.append(_exchange(thread, line, outcome))
                self._doubtful += [] if outcome.arrived else said[-1:]
                owner.exchanges += (said[-1],)
                self._count(owner, line, outcome)
            if CAN_END_SESSION in self._offers and not self._given_up:
                ended = await self._step({"op": END_SESSION, **moment}, None)
                self._count(coming[0], None, ended)
                if ended.fault:
                    self._doubtful += said
                    coming[0].warnings += (f"{END_SESSION} failed: {ended.fault}",)
        return list(retrievals.values())

    def _count(self, retrieval: Retrieval, line: Line | None, outcome: _Outcome) -> None:
        usage = Tokens() if self._spec.metered else outcome.usage
        retrieval.warnings += tuple(filter(None, (*self._warnings, outcome.warning)))
        self._warnings.clear()
        if not line:
            retrieval.ingestion.seconds += outcome.seconds
            if usage and retrieval.ingestion.usage:
                retrieval.ingestion.usage += usage
        elif not line.case:
            retrieval.ingestion.count(outcome.seconds, usage)
        else:
            retrieval.usage = usage and retrieval.usage and retrieval.usage + usage
            self._read_answer(retrieval, line, outcome)

    def _read_answer(self, retrieval: Retrieval, line: Line, outcome: _Outcome) -> None:
        if not outcome.reply:
            retrieval.error = f"the {line.kind.replace('_', '-')} failed: {outcome.fault}"
        elif line.kind == "query":
            retrieval.answer, retrieval.seconds = outcome.reply, outcome.seconds
        else:
            retrieval.blanks = read_follow_up(outcome.reply, retrieval.case.blanks)
            if not all(retrieval.blanks):
                retrieval.warnings += (
                    "a reply to the follow-up lacks a numbered line, which counts as wrong. With --model, a "
                    "model reads its natural replies instead",
                )

    def _is_in_doubt(self, case: Case, thread: Thread) -> bool:
        """Whether a message of its own session, or one with some of its evidence, may never have arrived."""
        return any(each.session_id == thread.id for each in self._doubtful[-1:]) or any(
            each.session_id in point.sessions
            if each.kind == "transcript"
            else any(each.session_id == session and words in each.user for session, words in proof(point))
            for each in self._doubtful
            for point in case.gold
        )

    async def _step(self, request: Message, line: Line | None) -> _Outcome:
        """From the journal, if an earlier run got this far."""
        self._steps += 1
        key, digest = str(self._steps), opaque_id(line and line.text)
        saved = self._journal.entries(key)[-1:] if self._journal else []
        if saved == [_BEGUN]:
            return _Outcome(fault=_INTERRUPTED, arrived=False)
        if saved and saved != [_TAKEN_BACK]:
            outcome = _Outcome.model_validate_json(saved[0].text)
            if outcome.request != digest:
                raise InputError(f"{self._path} holds another conversation: give --overwrite, or a new --out")
            self._offers |= outcome.offers
            return outcome
        outcome = await self._send(key, request, "search" if line and line.case else "add")
        self._note(key, Entry("kept", outcome.model_copy(update={"request": digest}).model_dump_json()))
        for offer in outcome.offers - self._offers:
            self._note(offer, Entry("kept"))
        self._offers |= outcome.offers
        self._spec.health.has_replied |= outcome.arrived
        if line:
            self._failures_in_a_row = 0 if outcome.arrived else self._failures_in_a_row + 1
        if self._failures_in_a_row >= _MOST_FAILURES_IN_A_ROW:
            self._given_up = f"{self._failures_in_a_row} requests in a row failed. The last: {outcome.fault}"
            if self._can_go_on:
                raise ConversationStopped(f"{self._spec.name}: {self._given_up}. {_GOES_ON}")
        return outcome

    async def _send(self, key: str, request: Message, counted_as: str) -> _Outcome:
        started = perf_counter()
        try:
            await self._connect()
            self._note(key, _BEGUN)
            started = perf_counter()
            unchecked = await self._call(request, counted_as)
            reply = (read_chat_reply if request["op"] == CHAT else read_acknowledgement)(unchecked)
        except NotSent as error:
            self._note(key, _TAKEN_BACK)
            raise NotSent(f"{error}. {_GOES_ON}" if self._can_go_on else str(error)) from None
        except CallFailed as failure:
            if isinstance(failure, SystemLost) or not self._is_reset:
                await self._instance.aclose()
                if DURABLE not in self._offers:
                    self._given_up = f"the conversation could not go on: {failure}"
            return _Outcome(fault=str(failure), arrived=False, seconds=perf_counter() - started)
        text = self._secrets.hide_keys(reply.answer or "").strip()
        is_empty = request["op"] == CHAT and not text
        flags = unchecked if isinstance(unchecked, dict) else {}
        return _Outcome(
            reply=text or None,
            fault=(reply.warning or "the reply was empty") if is_empty else None,
            warning=None if is_empty else reply.warning,
            seconds=perf_counter() - started,
            usage=reply.usage,
            offers=frozenset(
                [CHAT, *(name for name in (DURABLE, CAN_END_SESSION) if flags.get(name) is True)]
            ),
        )

    async def _connect(self) -> None:
        if not self._instance.is_running:
            await self._instance.start()
            self._secrets = environment_secrets()  # Now with those of its mapping.
        if not self._is_reset:
            read_acknowledgement(await self._call({"op": "reset"}, "reset"))
            self._is_reset = True

    async def _call(self, request: Message, counted_as: str) -> object:
        reply, _ = await self._instance.call({"op": request["op"], "user": self._user, **request}, counted_as)
        return reply

    @property
    def _can_go_on(self) -> bool:
        return bool(self._journal) and DURABLE in self._offers

    def _note(self, key: str, entry: Entry) -> None:
        if self._journal:
            self._journal.append(key, entry)


def _exchange(thread: Thread, line: Line, outcome: _Outcome) -> Exchange:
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
    """A message that failed is left out, or it would be sent twice after all."""
    pairs = ((("user", each.user), ("assistant", each.reply or _NO_REPLY)) for each in said if each.arrived)
    return [{"role": role, "content": text} for role, text in (*chain(*pairs), ("user", line.text))]
