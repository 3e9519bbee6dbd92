"""Tokens and dollars, in total and by stage and model."""

import math
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, fields
from decimal import Decimal
from typing import Any, Self

from memtrial.models.model import ModelName

_PRICE_LISTS = {"openai": "openai", "gemini": "google"}
_DEARER_TIERS = ("priority", "fast")
_BYTES_PER_TOKEN = 4


@dataclass(frozen=True)
class Tokens:
    input: int
    output: int = 0
    """This includes thinking."""
    cached: int = 0
    """The part of `input` that was read from the provider's cache."""
    cache_writes: int = 0
    """The part of `input` that was written to it, which can cost extra."""


@dataclass(frozen=True)
class Charge:
    """What one reply cost. It is priced on arrival, so that a later change of prices leaves it alone."""

    tokens: Tokens | None
    cost: Decimal | None
    """With no `tokens`, it is the estimate for a try whose reply never came."""
    version: str | None = None
    effort: str | None = None
    """The reasoning effort that was sent."""


def estimate_tokens(*texts: str) -> int:
    """A count for use before a provider has given one.

    Bytes suit non-Latin scripts better than characters.
    """
    return math.ceil(sum(len(text.encode(errors="replace")) for text in texts) / _BYTES_PER_TOKEN)


def tier_of(options: Mapping[str, object]) -> str | None:
    """The service tier that a role's request options ask for."""
    tier = options.get("service_tier") or options.get("serviceTier")
    return str(tier).lower() if tier else None


def price(model: ModelName, tokens: Tokens, address: str = "", tier: str | None = None) -> Decimal | None:
    """Dollars at the list price. None if the model has no price, or the counts contradict each other.

    The list is that of the provider at `address`, or else that of the model's maker.
    """
    from genai_prices import Usage, calc_price

    # Under "litellm", the package tells the maker from the model's name.
    lists: list[dict[str, Any]] = [{"provider_api_url": address}] if address else []
    lists += [{"provider_id": _PRICE_LISTS[model.provider]}, {"provider_id": "litellm"}]
    for where in lists:
        with suppress(LookupError, ValueError):
            usage = Usage(
                input_tokens=tokens.input,
                output_tokens=tokens.output,
                cache_read_tokens=tokens.cached,
                cache_write_tokens=tokens.cache_writes,
            )
            context = {"service_tier": tier} if tier else None
            found = calc_price(usage, model.name.removeprefix("models/"), price_context=context, **where)
            listed = [variant.when.get("service_tier") for variant in found.model.price_variants or ()]
            # The package would give the standard price, which is too low.
            return None if tier in _DEARER_TIERS and tier not in listed else round(found.total_price, 10)
    return None


@dataclass
class _Tally:
    calls: int = 0
    replayed_calls: int = 0
    discarded_replies: int = 0
    unmetered_replies: int = 0
    input_tokens: int = 0
    cached_tokens: int = 0
    output_tokens: int = 0
    # A decimal, so that the sum does not depend on the order in which replies arrive.
    cost: Decimal | None = Decimal(0)

    def add(self, other: "_Tally") -> None:
        for name in _COUNTS:
            setattr(self, name, getattr(self, name) + getattr(other, name))
        self.cost = None if self.cost is None or other.cost is None else self.cost + other.cost

    def summary(self) -> dict[str, Any]:
        return asdict(self) | {"cost": None if self.cost is None else float(self.cost)}

    @classmethod
    def from_summary(cls, summary: Mapping[str, Any]) -> Self:
        cost = None if summary["cost"] is None else Decimal(str(summary["cost"]))
        return cls(cost=cost, **{name: summary[name] for name in _COUNTS})


_COUNTS = [field.name for field in fields(_Tally) if field.name != "cost"]


class UsageLedger:
    """Everything a run paid for, including discarded replies and what it paid before it was resumed."""

    def __init__(self) -> None:
        self._by_stage: defaultdict[str, _Tally] = defaultdict(_Tally)
        self._by_model: defaultdict[str, _Tally] = defaultdict(_Tally)
        self._versions: defaultdict[str, set[str]] = defaultdict(set)
        self._efforts: defaultdict[str, set[str]] = defaultdict(set)

    def record(
        self, stage: str, model: str, charge: Charge, *, replayed: bool = False, discarded: bool = False
    ) -> None:
        """Count one reply."""
        tokens = charge.tokens or Tokens(0)
        tally = _Tally(
            calls=int(not discarded),
            replayed_calls=int(replayed and not discarded),
            discarded_replies=int(discarded),
            unmetered_replies=int(charge.tokens is None),
            input_tokens=tokens.input,
            cached_tokens=tokens.cached,
            output_tokens=tokens.output,
            cost=charge.cost,
        )
        self._by_stage[stage].add(tally)
        self._by_model[model].add(tally)
        if charge.version:
            self._versions[model].add(charge.version)
        if charge.effort:
            self._efforts[stage].add(charge.effort)

    def merge(self, other: "UsageLedger") -> None:
        """Add another ledger's figures to this one."""
        for stage, tally in other._by_stage.items():
            self._by_stage[stage].add(tally)
        for model, tally in other._by_model.items():
            self._by_model[model].add(tally)
        for model, versions in other._versions.items():
            self._versions[model] |= versions
        for stage, efforts in other._efforts.items():
            self._efforts[stage] |= efforts

    def summary(self) -> dict[str, Any]:
        """The figures as JSON-ready data. `cost` is None if any part of it is unknown."""
        total = _Tally()
        for tally in self._by_stage.values():
            total.add(tally)
        efforts = {stage: sorted(efforts) for stage, efforts in sorted(self._efforts.items())}
        return total.summary() | {
            "by_stage": {stage: tally.summary() for stage, tally in sorted(self._by_stage.items())},
            "by_model": {model: tally.summary() for model, tally in sorted(self._by_model.items())},
            "model_versions": {model: sorted(versions) for model, versions in sorted(self._versions.items())},
            **({"reasoning_efforts": efforts} if efforts else {}),
        }

    @classmethod
    def from_summary(cls, summary: Mapping[str, Any]) -> Self:
        """The ledger whose `summary()` this is."""
        ledger = cls()
        for stage, figures in summary["by_stage"].items():
            ledger._by_stage[stage] = _Tally.from_summary(figures)
        for model, figures in summary["by_model"].items():
            ledger._by_model[model] = _Tally.from_summary(figures)
        for model, versions in summary["model_versions"].items():
            ledger._versions[model] = set(versions)
        for stage, efforts in summary.get("reasoning_efforts", {}).items():
            ledger._efforts[stage] = set(efforts)
        return ledger
