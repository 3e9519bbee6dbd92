"""The shards of a job, and each one's share of the run's limits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path
from typing import Protocol, TypeVar

from memtrial.models.journal.store import spent_in
from memtrial.models.pacing.limits import Limits
from memtrial.notices import Notify

# A limit must be above 0. This one lets a shard replay its journals, and make no call.
_NOTHING = Decimal("1e-12")

Result = TypeVar("Result", covariant=True)


@dataclass(frozen=True)
class Share:
    """What a run, or one shard of it, may ask of its models."""

    concurrency: int
    limits: Limits
    spent_elsewhere: Decimal = Decimal(0)
    """Dollars that count against the cost limit, and are in no shard's journals."""


class Shard(Protocol[Result]):
    """A part of a job. It is pickled, so it must hold no key."""

    @property
    def journals(self) -> Sequence[Path]:
        """Those that it alone writes."""

    async def run(self, share: Share, advance: Callable[[], None], notify: Notify) -> Result: ...


def spent_by(shard: Shard[object]) -> Decimal:
    return spent_in(shard.journals).dollars


def share_out(whole: Share, shards: Sequence[Shard[object]], pending: Sequence[int]) -> dict[int, Share]:
    """A shard's cost limit covers what it has spent, so it holds even if another worker takes over."""
    limits, parts = whole.limits, len(pending)
    paced = Limits(
        requests_per_minute=limits.requests_per_minute and limits.requests_per_minute / parts,
        tokens_per_minute=limits.tokens_per_minute and limits.tokens_per_minute / parts,
    )
    ceilings: dict[int, float] = {}
    if limits.max_cost:
        spent = [spent_by(shard) for shard in shards]
        spare = max(Decimal(str(limits.max_cost)) - sum(spent, whole.spent_elsewhere), _NOTHING)
        ceilings = {number: float(spent[number] + spare / parts) for number in pending}
    return {
        number: Share(
            len(range(place, whole.concurrency, parts)) or 1, replace(paced, max_cost=ceilings.get(number))
        )
        for place, number in enumerate(pending)
    }
