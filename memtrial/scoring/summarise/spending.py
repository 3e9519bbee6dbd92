"""A system's time, tokens and dollars, stage by stage, with ingestion included."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from decimal import Decimal
from typing import Any

import numpy as np

from memtrial.models.usage import UsageLedger
from memtrial.systems.protocol import Tokens
from memtrial.systems.replay import Retrieval


@dataclass
class Effort:
    """What is kept of a system's retrievals once their items have been graded and let go."""

    sessions_added: int = 0
    ingestion_seconds: float = 0.0
    search_seconds: list[float] = field(default_factory=list)
    tokens: dict[str, Tokens] = field(default_factory=dict)
    unreported: set[str] = field(default_factory=set)
    recoveries: list[str] = field(default_factory=list)
    noise: int = 0
    warnings: list[str] = field(default_factory=list)

    def count(self, retrievals: Iterable[Retrieval]) -> None:
        for retrieval in retrievals:
            self.sessions_added += retrieval.ingestion.sessions
            self.ingestion_seconds += retrieval.ingestion.seconds
            self.recoveries += retrieval.recoveries
            self.noise += retrieval.noise
            self.warnings += retrieval.warnings
            self._spend("ingestion", retrieval.ingestion.usage)
            if retrieval.ingestion.has_unseen_tokens:
                self.unreported.add("ingestion")
            self._spend("search", retrieval.usage)
            if retrieval.seconds is not None:
                self.search_seconds.append(retrieval.seconds)

    def merge(self, other: "Effort") -> None:
        self.sessions_added += other.sessions_added
        self.ingestion_seconds += other.ingestion_seconds
        self.search_seconds += other.search_seconds
        self.unreported |= other.unreported
        self.recoveries += other.recoveries
        self.noise += other.noise
        self.warnings += other.warnings
        for stage, tokens in other.tokens.items():
            self._spend(stage, tokens)

    def latency(self, ledger: UsageLedger) -> dict[str, float]:
        figures, untimed = {}, replayed_stages(ledger)
        if self.sessions_added and "ingestion" not in untimed:
            figures["ingestion_seconds"] = self.ingestion_seconds
            figures["add_mean_ms"] = 1000 * self.ingestion_seconds / self.sessions_added
        if self.search_seconds and "search" not in untimed:
            median, slow = 1000 * np.quantile(self.search_seconds, [0.5, 0.95])
            figures |= {"search_median_ms": float(median), "search_p95_ms": float(slow)}
        return figures

    def usage(self, ledger: UsageLedger) -> dict[str, Any]:
        """The system's own tokens have no price, since it does not say which model it spent them on."""
        ours = ledger.summary()
        own = {
            stage: asdict(tokens) | {"cost": None}
            for stage, tokens in self.tokens.items()
            if tokens != Tokens()
        }
        unmetered = {stage for stage, spent in ours["by_stage"].items() if spent["unmetered_replies"]}
        return with_totals(own | ours["by_stage"], self.unreported | unmetered, ours["model_versions"])

    def _spend(self, stage: str, tokens: Tokens | None) -> None:
        if tokens is None:
            self.unreported.add(stage)
        else:
            self.tokens[stage] = self.tokens.get(stage, Tokens()) + tokens


def with_totals(stages: dict[str, Any], unreported: set[str], versions: dict[str, Any]) -> dict[str, Any]:
    costs = [each["cost"] for each in stages.values()]
    return {
        "total_tokens": sum(each["input_tokens"] + each["output_tokens"] for each in stages.values()),
        "cost": None if unreported or None in costs else float(sum(Decimal(str(cost)) for cost in costs)),
        "by_stage": stages,
        "unreported": sorted(unreported),
        "model_versions": versions,
    }


def replayed_stages(ledger: UsageLedger) -> list[str]:
    """A system's own stages that took replies from the journal, and so ran faster than they would alone."""
    stages = ledger.summary()["by_stage"]
    return [stage for stage in ("ingestion", "search") if stages.get(stage, {}).get("replayed_calls")]
