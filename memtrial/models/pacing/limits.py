"""The limits that a user sets on a run's cost and pace, and the gate that holds every try to them."""

import asyncio
import math
from asyncio import sleep
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict, dataclass
from decimal import Decimal

from memtrial.errors import InputError
from memtrial.models.failures import CostLimitError, FatalModelError
from memtrial.models.names import ModelName
from memtrial.models.usage import Charge, Tokens, price


@dataclass(frozen=True)
class Limits:
    """Each is for all of a run's models together. None means no limit."""

    max_cost: float | None = None
    """Dollars, counting what the run paid before it was resumed."""
    requests_per_minute: float | None = None
    tokens_per_minute: float | None = None

    def __post_init__(self) -> None:
        for name, limit in asdict(self).items():
            if limit is not None and not 0 < limit < math.inf:
                raise InputError(f"--{name.replace('_', '-')} must be a number above 0, not {limit:g}")

    def check(self, model: ModelName) -> None:
        if self.max_cost is not None and price(model, Tokens(1, 1)) is None:
            raise InputError(
                f"--max-cost cannot be kept, because the price of {model} is unknown: "
                "leave it out, or upgrade the package genai-prices"
            )


class Pacer:
    """Spaces work evenly, since providers enforce a limit by the minute over shorter stretches too."""

    def __init__(self, per_minute: float | None) -> None:
        self._seconds_each = 60 / per_minute if per_minute else 0
        self._free_at = 0.0
        self._queue = asyncio.Lock()

    async def take(self, amount: int) -> None:
        """Wait until all that was taken before has been paid off."""
        async with self._queue:
            while (wait := self._free_at - _now()) > 0:
                await sleep(wait)
            self.owe(amount)

    def owe(self, amount: int) -> None:
        self._free_at = max(self._free_at, _now()) + amount * self._seconds_each


class Budget:
    """Starts a try only if it fits beside those in flight, and stops the run only once they have arrived."""

    def __init__(self, limit: float) -> None:
        self.spent = Decimal(0)
        self._limit = Decimal(str(limit))
        self._reserved: list[Decimal] = []
        self._released = asyncio.Event()
        self._unmetered: ModelName | None = None
        self._exhausted = False

    @asynccontextmanager
    async def reserve(self, cost: Decimal) -> AsyncIterator[None]:
        while self._unmetered or self._exhausted or self.spent + sum(self._reserved) + cost > self._limit:
            if not self._reserved:
                self._exhausted = True
                raise self._stop()
            self._released.clear()
            await self._released.wait()
        self._reserved.append(cost)
        try:
            yield
        finally:
            self._reserved.remove(cost)
            self._released.set()

    def count(self, model: ModelName, charge: Charge) -> None:
        if charge.cost is None:
            self._unmetered = model
        else:
            self.spent += charge.cost

    def _stop(self) -> FatalModelError:
        if self._unmetered:
            return FatalModelError(
                f"--max-cost cannot be kept, because {self._unmetered} sent no usable token counts: "
                "run the same command without it to go on"
            )
        return CostLimitError.at(self.spent, self._limit)


class Limiter:
    """Holds one pool's tries to its `Limits`."""

    def __init__(self, limits: Limits) -> None:
        self.budget = None if limits.max_cost is None else Budget(limits.max_cost)
        self._requests = Pacer(limits.requests_per_minute)
        self._tokens = Pacer(limits.tokens_per_minute)

    @asynccontextmanager
    async def admit(self, model: ModelName, expected: Tokens) -> AsyncIterator[None]:
        """Wait until one try may be sent. `expected` has its prompt's tokens, and the room for its reply."""
        await self._tokens.take(expected.input)
        if self.budget is None:
            await self._requests.take(1)
            yield
            return
        async with self.budget.reserve(price(model, expected) or Decimal(0)):
            await self._requests.take(1)
            yield

    def count(self, model: ModelName, expected: Tokens, charge: Charge) -> None:
        """Take note of what an admitted try really used."""
        used = charge.tokens or expected
        self._tokens.owe(max(0, used.input + used.output - expected.input))
        if self.budget:
            self.budget.count(model, charge)


def _now() -> float:
    return asyncio.get_running_loop().time()
