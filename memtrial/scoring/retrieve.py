"""Gets retrievals, by replaying a system or reading a results file, and tracks what they cost."""

import asyncio
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import aclosing
from dataclasses import asdict, dataclass, field, replace
from decimal import Decimal
from pathlib import Path
from typing import Any, Self

import numpy as np

from memtrial.models.usage import UsageLedger
from memtrial.output.benchmark import Benchmark
from memtrial.output.results import Results, read_results
from memtrial.records import Case, Timeline
from memtrial.scoring.checkpoints import read_checkpoint, write_checkpoint
from memtrial.scoring.folder import CHECKPOINTS, PROGRESS, STORES, name_for
from memtrial.scoring.outcomes import Setup
from memtrial.scoring.settings import ScoreSettings
from memtrial.systems.chat.conversation import JOURNAL_SUFFIX, Conversation
from memtrial.systems.chat.script import Thread, script
from memtrial.systems.durable import DurableReplay
from memtrial.systems.protocol import Item, Tokens
from memtrial.systems.replay import Ingestion, Retrieval, replay
from memtrial.systems.resources import RunResources
from memtrial.systems.spec import SystemEnv, SystemSpec, Traits

NO_PREDICTION = "the results have no prediction for this query"
CAUSES_NAMED = 3
"""How many distinct errors or warnings of a system are quoted. The rest are counted."""


@dataclass
class RetrievalStats:
    """What is kept of a system's retrievals once their items have been graded and discarded."""

    sessions_added: int = 0
    ingestion_seconds: float = 0.0
    search_seconds: list[float] = field(default_factory=list)
    tokens: dict[str, Tokens] = field(default_factory=dict)
    unreported: set[str] = field(default_factory=set)
    recoveries: list[str] = field(default_factory=list)
    noise: int = 0
    resumed_timelines: int = 0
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

    def merge(self, other: "RetrievalStats") -> None:
        self.sessions_added += other.sessions_added
        self.ingestion_seconds += other.ingestion_seconds
        self.search_seconds += other.search_seconds
        self.unreported |= other.unreported
        self.recoveries += other.recoveries
        self.noise += other.noise
        self.resumed_timelines += other.resumed_timelines
        self.warnings += other.warnings
        for stage, tokens in other.tokens.items():
            self._spend(stage, tokens)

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


def _replayed_stages(ledger: UsageLedger) -> list[str]:
    """A system's own stages that took replies from the journal, and so ran faster than they would alone."""
    stages = ledger.summary()["by_stage"]
    return [stage for stage in ("ingestion", "search") if stages.get(stage, {}).get("replayed_calls")]


@dataclass(kw_only=True)
class Retriever:
    """One system of a run: its retrievals, and what was spent on it."""

    name: str
    k: int
    setup: Setup
    traits: Traits = field(default_factory=Traits)
    ledger: UsageLedger = field(default_factory=UsageLedger)
    stats: RetrievalStats = field(default_factory=RetrievalStats)

    async def retrieve(self, timeline: Timeline) -> list[Retrieval]:
        """One retrieval for each of the timeline's cases."""
        raise NotImplementedError

    def warnings(self) -> Iterator[str]:
        """What went wrong in the replay that the records do not show."""
        stats = self.stats
        if stats.recoveries:
            yield f"It was reset and replayed {len(stats.recoveries)} times. The first: {stats.recoveries[0]}"
        if stats.noise:
            yield f"It printed {stats.noise} lines that were not replies. They were ignored."
        # Ties are broken by the text, since timelines finish in any order.
        counted = Counter(sorted(stats.warnings)).most_common()
        for warning, count in counted[:CAUSES_NAMED]:
            yield f"{count} of its replies warned: {warning}"
        if others := sum(count for _, count in counted[CAUSES_NAMED:]):
            yield f"{others} more of its replies gave other warnings."
        if stats.resumed_timelines:
            yield self._resumed_warning(stats.resumed_timelines)
        if replayed := _replayed_stages(self.ledger):
            yield (
                f"Its time for {' and '.join(replayed)} is unknown, since replies were reused from an "
                "earlier run or an identical request. Their tokens count here, and were paid for once."
            )

    def _resumed_warning(self, timelines: int) -> str:
        if self.traits.chats:
            return (
                f"{timelines} of its conversations began in an interrupted run. "
                "If it has changed or lost its memory since, run the command again, which starts afresh."
            )
        if self.traits.durable:
            return (
                f"For {timelines} timelines it reused the store or the replies of an earlier run. "
                "If its server has changed since, give another --out."
            )
        return (
            f"Its retrievals for {timelines} timelines come from the interrupted run. "
            "If the system has changed since, run the command again."
        )

    def latency(self) -> dict[str, float]:
        figures, untimed = {}, _replayed_stages(self.ledger)
        if self.stats.sessions_added and "ingestion" not in untimed:
            figures["ingestion_seconds"] = self.stats.ingestion_seconds
            figures["add_mean_ms"] = 1000 * self.stats.ingestion_seconds / self.stats.sessions_added
        if self.stats.search_seconds and "search" not in untimed:
            # `np.quantile` gives the same, but imports masked arrays to do so.
            seconds = sorted(self.stats.search_seconds)
            median, slow = 1000 * np.interp([0.5, 0.95], np.linspace(0, 1, len(seconds)), seconds)
            figures |= {"search_median_ms": float(median), "search_p95_ms": float(slow)}
        return figures

    def usage(self) -> dict[str, Any]:
        """The system's own tokens have no price, since it does not say which model it spent them on."""
        ours = self.ledger.summary()
        own = {
            stage: asdict(tokens) | {"cost": None}
            for stage, tokens in self.stats.tokens.items()
            if tokens != Tokens()
        }
        unmetered = {stage for stage, spent in ours["by_stage"].items() if spent["unmetered_replies"]}
        return with_totals(own | ours["by_stage"], self.stats.unreported | unmetered, ours["model_versions"])


class ResultsFile(Retriever):
    def __init__(self, name: str, results: Results, settings: ScoreSettings) -> None:
        k = settings.items_asked()
        super().__init__(name=name, k=k, setup=Setup(options={"k": k}))
        # Under a budget, only a k that the user chose limits the number of items.
        self._most = settings.k if settings.budget else k
        self._results = results

    @classmethod
    def read(cls, path: str | Path, benchmark: Benchmark, settings: ScoreSettings) -> Self:
        return cls(Path(path).resolve().stem, read_results(path, benchmark), settings)

    async def retrieve(self, timeline: Timeline) -> list[Retrieval]:
        return [self._retrieval(case) for case in timeline.cases]

    def warnings(self) -> Iterator[str]:
        yield from self._results.warnings
        yield from super().warnings()

    def _retrieval(self, case: Case) -> Retrieval:
        unknown_cost = Ingestion(usage=None)
        if (prediction := self._results.predictions.get(case.id)) is None:
            return Retrieval(case, usage=Tokens(), error=NO_PREDICTION, ingestion=unknown_cost)
        items = tuple(Item(item.text, item.sessions) for item in prediction.items[: self._most])
        return Retrieval(case, items, prediction.answer, blanks=prediction.blanks, ingestion=unknown_cost)


def script_for(timeline: Timeline, settings: ScoreSettings) -> list[Thread]:
    is_sample = bool(settings.limit or settings.skip_types or settings.only)
    return script(timeline, follow_ups=settings.grading == "follow-up", to_the_end=not is_sample)


class ReplayedSystem(Retriever):
    """A system may be slow, paid for or random, so each timeline without errors is checkpointed."""

    def __init__(
        self, spec: SystemSpec, settings: ScoreSettings, folder: Path, resources: RunResources
    ) -> None:
        k = spec.k or settings.items_asked(spec.most_k)
        setup = Setup(
            kind=spec.kind,
            options={"k": k, **spec.options},
            model=settings.system_model if spec.uses_model else None,
            embedder=settings.embedder if spec.embeds else None,
            packages=spec.packages,
            live=settings.grading if spec.chats else None,
        )
        super().__init__(name=spec.name, k=k, setup=setup, traits=spec)
        self._spec = spec
        self._folder = folder
        self._settings = settings
        self._resources = resources
        self._turns = asyncio.Semaphore(1 if spec.single else settings.system_concurrency)

    async def retrieve(self, timeline: Timeline) -> list[Retrieval]:
        place = Path(name_for(self.name, self.name), name_for(timeline.id, timeline.id))
        servers = self._resources.servers_of(self._spec)
        saved_as = name_for(timeline.id, [timeline.id, *servers]) if servers else place.name
        checkpoint = self._folder / CHECKPOINTS / place.parent / f"{saved_as}.json"
        if checkpoint.exists():
            self.stats.resumed_timelines += 1
            retrievals, spent = read_checkpoint(checkpoint)
            self.ledger.merge(spent)
            # An earlier release saved its cases with fewer labels.
            cases = {case.id: case for case in timeline.cases}
            return [replace(each, case=cases[each.case.id]) for each in retrievals]
        spent = UsageLedger()
        env = self._resources.env_for(self._spec, timeline.id, self._folder / STORES / place, spent)
        env = replace(env, max_tokens=self._settings.budget)
        try:
            async with self._turns:
                retrievals = await self._replay(timeline, env, place)
        finally:
            self.ledger.merge(spent)
        if self.traits.kind != "reference point" and not any(retrieval.error for retrieval in retrievals):
            write_checkpoint(checkpoint, retrievals, spent)
        return retrievals

    async def _replay(self, timeline: Timeline, env: SystemEnv, place: Path) -> list[Retrieval]:
        if self.traits.chats:
            journal = self._folder / CHECKPOINTS / place.parent / f"{place.name}{JOURNAL_SUFFIX}"
            conversation = Conversation(self._spec, env, journal)
            retrievals = await conversation.hold(script_for(timeline, self._settings))
            self.stats.resumed_timelines += conversation.went_on
            return retrievals
        if self.traits.durable:
            progress = self._folder / STORES / place.parent / PROGRESS / f"{place.name}.json"
            durable = DurableReplay(self._spec, timeline, env, progress)
            retrievals = await durable.retrieve_all(self.k)
            self.stats.resumed_timelines += durable.has_resumed
            return retrievals
        async with aclosing(replay(self._spec, timeline, timeline.cases, k=self.k, env=env)) as replayed:
            return [retrieval async for retrieval in replayed]
