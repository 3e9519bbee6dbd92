"""A run's cost and rate limits, and the gate that enforces them on every attempt at a call."""

import asyncio
import math
from asyncio import sleep
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import asdict, dataclass, replace
from decimal import Decimal

from memtrial.errors import InputError
from memtrial.models.failures import CostLimitError, FatalModelError, Lost
from memtrial.models.model import THINKING_TOKENS, ModelName
from memtrial.models.usage import Charge, Tokens, price

Pricing = Callable[[Tokens], Decimal | None]


@dataclass(frozen=True)
class Limits:
    """The limits on all of a run's models together. None means no limit."""

    max_cost: float | None = None
    """Dollars, counting what the run paid before it was resumed."""
    requests_per_minute: float | None = None
    tokens_per_minute: float | None = None

    def __post_init__(self) -> None:
        for name, limit in asdict(self).items():
            if limit is not None and not 0 < limit < math.inf:
                raise InputError(f"--{name.replace('_', '-')} must be a number above 0, not {limit:g}")

    def check(self, model: ModelName, address: str = "", tier: str | None = None) -> None:
        """Refuse a cost limit for a model whose price is unknown."""
        if self.max_cost is not None and price(model, Tokens(1, 1), address, tier) is None:
            priced = f"{model} on the {tier} tier" if tier else model
            raise InputError(
                f"--max-cost cannot be enforced, because the price of {priced} is unknown: "
                "leave it out, or upgrade the package genai-prices"
            )


class Pacer:
    """Spaces work evenly, since providers enforce a per-minute limit over shorter windows too."""

    def __init__(self, per_minute: float | None) -> None:
        self._seconds_each = 60 / per_minute if per_minute else 0
        self._free_at = 0.0
        self._queue = asyncio.Lock()

    async def acquire(self, amount: int) -> None:
        """Wait until earlier usage fits within the rate."""
        async with self._queue:
            while (wait := self._free_at - _now()) > 0:
                await sleep(wait)
            self.consume(amount)

    def consume(self, amount: int) -> None:
        """Count usage without waiting, so that later work waits for it."""
        self._free_at = max(self._free_at, _now()) + amount * self._seconds_each


class Budget:
    """Enforces the cost limit. An attempt starts only if the budget covers it and those in flight."""

    def __init__(self, limit: float) -> None:
        self.spent = Decimal(0)
        self._limit = Decimal(str(limit))
        self._reserved: list[Decimal] = []
        self._released = asyncio.Event()
        self._unmetered: ModelName | None = None
        self._exhausted = False

    @asynccontextmanager
    async def reserve(self, likely: Callable[[], Decimal], most: Decimal) -> AsyncIterator[None]:
        """Hold `most` dollars for an attempt, waiting for others to end if the budget is short of that.

        An attempt that runs alone needs only its `likely` cost. If the budget is short of that, the run
        stops.
        """
        while self._is_short_of(most if self._reserved else likely()):
            if not self._reserved:
                self._exhausted = True
                raise self._stop()
            self._released.clear()
            await self._released.wait()
        self._reserved.append(most)
        try:
            yield
        finally:
            self._reserved.remove(most)
            self._released.set()

    def count(self, model: ModelName, charge: Charge) -> None:
        if charge.cost is None:
            self._unmetered = model
        else:
            self.spent += charge.cost

    def _is_short_of(self, cost: Decimal) -> bool:
        return bool(
            self._unmetered or self._exhausted or self.spent + sum(self._reserved) + cost > self._limit
        )

    def _stop(self) -> FatalModelError:
        if self._unmetered:
            return FatalModelError(
                f"--max-cost cannot be enforced, because {self._unmetered} sent no usable token counts: "
                "run the same command without it to go on"
            )
        return CostLimitError.at(self.spent, self._limit)


class Limiter:
    """Enforces `Limits` on one pool's attempts."""

    def __init__(self, limits: Limits) -> None:
        self.budget = None if limits.max_cost is None else Budget(limits.max_cost)
        self._requests = Pacer(limits.requests_per_minute)
        self._tokens = Pacer(limits.tokens_per_minute)
        self.thinking: Counter[ModelName] = Counter()
        """For each model, the most tokens by which a reply has exceeded its visible output limit."""

    @asynccontextmanager
    async def admit(
        self, model: ModelName, expected: Tokens, pricing: Pricing, on_lost: Callable[[Charge], None]
    ) -> AsyncIterator[None]:
        """Wait until one try may be sent. `expected` has its prompt's tokens and its output limit.

        If no reply comes, the try is charged at what it was likely to cost, and `on_lost` is told.
        """

        def cost(thinking: int) -> Decimal | None:
            return pricing(replace(expected, output=expected.output + thinking))

        await self._tokens.acquire(expected.input)
        async with AsyncExitStack() as held:
            if self.budget:
                most = cost(THINKING_TOKENS if expected.output else 0) or Decimal(0)
                reservation = self.budget.reserve(lambda: cost(self.thinking[model]) or Decimal(0), most)
                await held.enter_async_context(reservation)
            await self._requests.acquire(1)
            try:
                yield
            except Lost:
                charge = Charge(None, cost(self.thinking[model]))
                self.count(model, expected, charge)
                on_lost(charge)
                raise

    def count(self, model: ModelName, expected: Tokens, charge: Charge) -> None:
        """Record what an admitted attempt really used."""
        used = charge.tokens or expected
        self._tokens.consume(max(0, used.input + used.output - expected.input))
        self.thinking[model] = max(self.thinking[model], min(used.output - expected.output, THINKING_TOKENS))
        if self.budget:
            self.budget.count(model, charge)


def _now() -> float:
    return asyncio.get_running_loop().time()
