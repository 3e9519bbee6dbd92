"""The one retry layer: how often to try, how long to wait, and when to stop every call.

Each attempt costs money, so a prompt or model that always fails is distinguished from a transient failure.
"""

import asyncio
import random
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar

from memtrial.errors import ModelError, Notify, RefusalError
from memtrial.models.failures import (
    BadReply,
    CutOff,
    Failure,
    Fatal,
    FatalModelError,
    Malformed,
    RateLimited,
    Refused,
    Rejected,
    TimedOut,
    TooLarge,
    TooLargeError,
    Transient,
    Unreachable,
)
from memtrial.models.keys import Endpoint, public_url
from memtrial.models.model import ModelName
from memtrial.models.replies import Completion, without_thinking

if TYPE_CHECKING:
    from tenacity import RetryCallState

_LEAST_LIMIT_STEP = 256
_MOST_EXTRA_FOR_TEXT, _MOST_EXTRA_FOR_THINKING = 8192, 32768

FEWEST_TRIES = 4
_NEGLIGIBLE_CHANCE = 1e-7
_BAD_REPLY_KINDS = (CutOff, Refused, Malformed)

# Until a stage has had a usable reply, a call gives up after 3 bad replies if the stage has had 9 in all, or
# after 8 malformed ones in any case.
_BAD_REPLIES_IN_A_CALL, _BAD_REPLIES_IN_A_STAGE, _MALFORMED_IN_A_CALL = 3, 9, 8
# In place of the 3, since each try after a cut-off has a higher limit, and the seventh has the highest.
_BAD_REPLIES_WITH_CUT_OFFS = 7
_FAILED_CALLS_TO_STOP_A_STAGE = 3

FailureCounts = Counter[type[Failure]]

# When 30% of tries fail at random, one call in 20 million fails this many in a row.
MAX_TRIES = 14
_TRIES_AT_AN_UNREACHABLE_ADDRESS = 3
# Tries that each run into a long timeout would otherwise go on for over an hour.
_SLOW_TRIES, _SLOW_SECONDS = 4, 1200
_FAILED_CALLS_IN_AN_OUTAGE = 3
# These count only in a row, and only for prompts no longer than one that the model has accepted.
_REJECTIONS_IN_AN_OUTAGE = 8
# Counted over all calls, so concurrent ones wait out one timeout and not four.
_TIMEOUTS_WITH_NO_ANSWER = 8

_FIRST_WAIT, _LONGEST_RETRY_AFTER = 0.25, 300
# The longer wait outlasts an outage of two minutes. It is not used while the model answers other calls.
_LONGEST_WAIT, _LONGEST_WAIT_IN_AN_OUTAGE = 3.0, 40.0
_NOTICEABLE_WAIT, _SECONDS_BETWEEN_NOTICES = 5, 30
_GRACE_SECONDS = 0.5
_LONGEST_CAUSE = 400

Result = TypeVar("Result")
Admission = Callable[[], AbstractAsyncContextManager[None]]

# Jitter has its own generator, so that it never disturbs a caller's seeded one.
_jitter = random.Random()


class Slots:
    """The limit on concurrent attempts. It halves on HTTP 429, and grows back as attempts succeed."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._allowed = float(most)
        self._in_flight = 0
        self._halvings = 0
        self._queue = asyncio.Lock()
        self._freed = asyncio.Event()

    @asynccontextmanager
    async def hold(self) -> AsyncIterator[None]:
        async with self._queue:
            while self._in_flight >= int(self._allowed):
                self._freed.clear()
                await self._freed.wait()
            self._in_flight += 1
        halvings = self._halvings
        try:
            yield
        except RateLimited:
            # Attempts that were sent together are rejected together, and count as one signal.
            if halvings == self._halvings:
                self._halvings += 1
                self._allowed = max(1, self._allowed / 2)
            raise
        else:
            # One more slot for each full round of successes.
            self._allowed = min(self._most, self._allowed + 1 / self._allowed)
        finally:
            self._in_flight -= 1
            self._freed.set()


@dataclass
class ExtraTokens:
    """The output tokens that one model has needed, beyond what its callers ask for."""

    extra: int = 0


class OutputLimit:
    """One call's output token limit. It grows after a truncated reply, and later calls start from there."""

    def __init__(self, asked: int, need: ExtraTokens) -> None:
        self._asked, self._need = asked, need
        self._extra = 0

    @property
    def tokens(self) -> int:
        return self._asked + max(self._extra, self._need.extra)

    def grow(self, cut_off: Completion, given: int) -> None:
        """Raise the limit to double what a truncated reply used, including any allowance for thinking."""
        step = max(given, _LEAST_LIMIT_STEP, cut_off.tokens.output if cut_off.tokens else 0)
        most = _MOST_EXTRA_FOR_TEXT if without_thinking(cut_off.text) else _MOST_EXTRA_FOR_THINKING
        self._extra = max(self._extra, min(given + step - self._asked, most))

    def remember(self, whole: Completion) -> None:
        """Start later calls at this limit, unless the whole reply turned out not to need it."""
        if whole.tokens is None or whole.tokens.output > self._asked:
            self._need.extra = max(self._need.extra, self._extra)
            if whole.tokens and self._extra:
                # After a resume, a client adds no room for thinking until it has seen the model think.
                self._need.extra = max(
                    self._need.extra, whole.tokens.output - self._asked + _LEAST_LIMIT_STEP
                )


class BadReplyRates:
    """How often one model's replies were unusable by chance, that is, in calls that then succeeded."""

    def __init__(self) -> None:
        self._replies = 0
        self._bad_replies: FailureCounts = Counter()

    def count_success(self, failures: FailureCounts) -> None:
        bad_replies = {kind: failures[kind] for kind in _BAD_REPLY_KINDS}
        self._replies += 1 + sum(bad_replies.values())
        self._bad_replies.update(bad_replies)

    def rules_out_chance(self, failures: FailureCounts) -> bool:
        """Whether one call has had too many bad replies of one kind for that to be bad luck."""
        return any(
            failures[kind] >= FEWEST_TRIES and self._rate(kind) ** failures[kind] < _NEGLIGIBLE_CHANCE
            for kind in _BAD_REPLY_KINDS
        )

    def _rate(self, kind: type[Failure]) -> float:
        """The chance of such a reply, by Laplace's rule, so that a few good replies prove little."""
        return (self._bad_replies[kind] + 1) / (self._replies + 2)


class StageHealth:
    """Whether one model can do one kind of work at all, such as judging. One good reply settles it."""

    def __init__(self) -> None:
        self.has_succeeded = False
        self.bad_replies = 0
        self._failed_calls: list[str] = []

    def count(self, failure: Failure) -> None:
        self.bad_replies += _is_unusable(type(failure))

    def count_failed_call(self, cause: str) -> None:
        self._failed_calls.append(cause)

    def rules_out(self, failures: FailureCounts) -> bool:
        """Whether a call with these failures shows that the model cannot do this work."""
        if self.has_succeeded:
            return False
        own = sum(count for kind, count in failures.items() if _is_unusable(kind))
        enough = _BAD_REPLIES_WITH_CUT_OFFS if failures[CutOff] else _BAD_REPLIES_IN_A_CALL
        others_fail_too = self.bad_replies >= max(_BAD_REPLIES_IN_A_STAGE, own + 1)
        return failures[Malformed] >= _MALFORMED_IN_A_CALL or (own >= enough and others_fail_too)

    @property
    def reason_to_stop(self) -> str | None:
        """The reason to make no more of its calls, if there is one."""
        return (
            self._failed_calls[0]
            if not self.has_succeeded and len(self._failed_calls) >= _FAILED_CALLS_TO_STOP_A_STAGE
            else None
        )


def _is_unusable(kind: type[Failure]) -> bool:
    """Whether such a failure counts against the model. A refusal says more about the prompt."""
    return issubclass(kind, BadReply) and kind is not Refused


async def pause(seconds: float, interrupt: asyncio.Event) -> None:
    """Wait between tries, unless the run is halted first. Tests replace this function."""
    with suppress(TimeoutError):
        await asyncio.wait_for(interrupt.wait(), seconds)


@dataclass
class _Call:
    model: ModelName
    endpoint: Endpoint
    stage: str
    health: StageHealth
    admission: Admission
    size: int
    successes_seen: int
    """How many of the model's calls had succeeded when this one last waited."""
    failure: Failure | None = None
    failures: FailureCounts = field(default_factory=Counter)
    tries: int = 0
    waits: int = 0
    seconds_trying: float = 0

    def describe(self) -> str:
        """One printable line with no credential in it."""
        words = self.endpoint.redact(str(self.failure)).split()
        cause = "".join(filter(str.isprintable, " ".join(words)))
        if len(cause) > _LONGEST_CAUSE:
            cause = cause[:_LONGEST_CAUSE] + "...)"
        server = "" if self.endpoint.official else f" at {public_url(self.endpoint.url)}"
        return f"{self.model}{server}: {cause}"


class Retrier:
    """Runs the tries of all of a pool's calls, a limited number at a time."""

    def __init__(self, concurrency: int, timeout: float, notify: Notify) -> None:
        self.needs: defaultdict[tuple[ModelName, str | None], ExtraTokens] = defaultdict(ExtraTokens)
        """The extra output tokens that each model has needed at each reasoning effort."""
        self._fatal_cause: str | None = None
        self._slots = Slots(concurrency)
        self._timeout = timeout
        self._notify = notify
        self._halted = asyncio.Event()
        self._reached: set[Endpoint] = set()
        self._answered: set[Endpoint] = set()
        self._timeouts: Counter[Endpoint] = Counter()
        self._bad_reply_rates: defaultdict[ModelName, BadReplyRates] = defaultdict(BadReplyRates)
        self._stages: defaultdict[tuple[ModelName, str], StageHealth] = defaultdict(StageHealth)
        self._failed_in_a_row: Counter[ModelName] = Counter()
        self._rejected_in_a_row: Counter[ModelName] = Counter()
        self._successes: Counter[ModelName] = Counter()
        self._longest_accepted: Counter[ModelName] = Counter()
        self._next_notice = 0.0

    async def run(
        self,
        model: ModelName,
        endpoint: Endpoint,
        stage: str,
        one_try: Callable[[], Awaitable[Result]],
        admission: Admission,
        size: int,
    ) -> Result:
        """Repeat `one_try` until it raises no `Failure`, or raise `ModelError` with the cause.

        Each try runs inside `admission()`, which may hold it back or stop it. `size` is the prompt's tokens.
        """
        call = _Call(
            model, endpoint, stage, self._stages[model, stage], admission, size, self._successes[model]
        )
        from tenacity import AsyncRetrying, retry_if_exception_type

        retrying = AsyncRetrying(
            retry=retry_if_exception_type((Transient, BadReply)),
            stop=lambda _: self._is_hopeless(call),
            wait=lambda _: self._next_wait(call),
            before_sleep=lambda state: self._announce(call, state),
            sleep=self._sleep,
            reraise=True,
        )
        with suppress(Failure):
            result: Result = await retrying(self._try, call, one_try)
            self._failed_in_a_row[model] = self._rejected_in_a_row[model] = 0
            self._successes[model] += 1
            self._longest_accepted[model] = max(self._longest_accepted[model], size)
            call.health.has_succeeded = True
            self._bad_reply_rates[model].count_success(call.failures)
            return result
        # Raised outside the handler, so that no traceback chains to the server's unredacted message.
        raise self._give_up(call)

    async def _try(self, call: _Call, one_try: Callable[[], Awaitable[Result]]) -> Result:
        async with self._slots.hold(), call.admission():
            if self._fatal_cause:
                raise FatalModelError(self._fatal_cause)
            if cause := call.health.reason_to_stop:
                raise ModelError(f"{cause}{_stage_advice(call)}")
            call.tries += 1
            call.failure = None
            started = time.monotonic()
            try:
                return await _with_grace(self._within_timeout(one_try))
            except Failure as failure:
                call.failure = failure
                call.failures[type(failure)] += 1
                call.health.count(failure)
                raise
            finally:
                call.seconds_trying += time.monotonic() - started
                self._note_server(call)

    def _note_server(self, call: _Call) -> None:
        if isinstance(call.failure, Unreachable):
            return
        self._reached.add(call.endpoint)
        if isinstance(call.failure, TimedOut):
            self._timeouts[call.endpoint] += 1
        else:
            self._answered.add(call.endpoint)

    def _never_answers(self, endpoint: Endpoint) -> bool:
        return endpoint not in self._answered and self._timeouts[endpoint] >= _TIMEOUTS_WITH_NO_ANSWER

    async def _within_timeout(self, one_try: Callable[[], Awaitable[Result]]) -> Result:
        try:
            async with asyncio.timeout(self._timeout):
                return await one_try()
        except TimeoutError:
            raise TimedOut(
                f"timed out after {self._timeout:g} s: a slow model needs a longer timeout"
            ) from None

    def _next_wait(self, call: _Call) -> float:
        if not isinstance(call.failure, Transient):
            return 0
        is_up = self._successes[call.model] > call.successes_seen
        backoff = min(_FIRST_WAIT * 2.0**call.waits, _LONGEST_WAIT if is_up else _LONGEST_WAIT_IN_AN_OUTAGE)
        call.waits, call.successes_seen = call.waits + 1, self._successes[call.model]
        return max(backoff / 2, call.failure.retry_after) + _jitter.uniform(0, backoff / 2)

    async def _sleep(self, seconds: float) -> None:
        if seconds:
            await pause(seconds, self._halted)

    def _is_hopeless(self, call: _Call) -> bool:
        if call.endpoint not in self._reached:
            return call.tries >= _TRIES_AT_AN_UNREACHABLE_ADDRESS
        if self._never_answers(call.endpoint) or self._bad_reply_rates[call.model].rules_out_chance(
            call.failures
        ):
            return True
        if call.health.rules_out(call.failures):
            return True
        too_slow = call.tries >= _SLOW_TRIES and call.seconds_trying >= _SLOW_SECONDS
        return call.tries >= MAX_TRIES or too_slow or _retry_after(call) > _LONGEST_RETRY_AFTER

    def _announce(self, call: _Call, state: "RetryCallState") -> None:
        held_up = call.waits and call.tries >= MAX_TRIES // 2
        noticeable = held_up or max(state.upcoming_sleep, call.seconds_trying / 10) >= _NOTICEABLE_WAIT
        if noticeable and time.monotonic() >= self._next_notice:
            self._next_notice = time.monotonic() + _SECONDS_BETWEEN_NOTICES
            self._notify(f"{call.describe()}; trying again in {state.upcoming_sleep:.0f} s")

    def _give_up(self, call: _Call) -> ModelError:
        """The error for a call that is not tried again. If no other call can succeed, all are halted."""
        message = call.describe()
        if _retry_after(call) > _LONGEST_RETRY_AFTER:
            return self._halt(f"{message}; the server asks for a wait of {_retry_after(call):.0f} s")
        if isinstance(call.failure, Fatal):
            return self._halt(message)
        if isinstance(call.failure, Rejected):
            return self._rejection(call, message)
        if self._never_answers(call.endpoint):
            return self._halt(
                f"{message}; the server has answered none of {self._timeouts[call.endpoint]} tries"
            )
        if isinstance(call.failure, BadReply) and call.health.rules_out(call.failures):
            call.health.count_failed_call(message)
            return ModelError(message + _stage_advice(call))
        message += f"; gave up after {call.tries} tries"
        if isinstance(call.failure, BadReply):
            return RefusalError(message) if isinstance(call.failure, Refused) else ModelError(message)
        # One prompt that always breaks the server is not an outage.
        self._failed_in_a_row[call.model] += 1
        if (
            isinstance(call.failure, Unreachable)
            or self._failed_in_a_row[call.model] >= _FAILED_CALLS_IN_AN_OUTAGE
        ):
            return self._halt(message)
        return ModelError(message)

    def _rejection(self, call: _Call, message: str) -> ModelError:
        if isinstance(call.failure, TooLarge):
            return TooLargeError(message)
        # Servers have more ways to say that an account is spent or closed than can be listed.
        self._rejected_in_a_row[call.model] += call.size <= self._longest_accepted[call.model]
        if self._rejected_in_a_row[call.model] >= _REJECTIONS_IN_AN_OUTAGE:
            return self._halt(f"{message}; the server has begun to reject every request")
        return ModelError(message)

    def _halt(self, message: str) -> FatalModelError:
        self._fatal_cause = self._fatal_cause or message
        self._halted.set()
        return FatalModelError(self._fatal_cause)


def _stage_advice(call: _Call) -> str:
    return f"; no reply to any {call.stage} call has been usable, so memtrial gave up: try another model"


def _retry_after(call: _Call) -> float:
    return call.failure.retry_after if isinstance(call.failure, Transient) else 0


async def _with_grace(work: Awaitable[Result]) -> Result:
    """When cancelled, give `work` a moment to end, so that a reply already on its way in is journalled."""
    task = asyncio.ensure_future(work)
    try:
        await asyncio.wait([task])
    except asyncio.CancelledError:
        deadline = asyncio.get_running_loop().call_later(_GRACE_SECONDS, task.cancel)
        await asyncio.gather(task, return_exceptions=True)
        deadline.cancel()
        raise
    return task.result()
