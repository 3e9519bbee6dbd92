"""Decides which metrics a system gets, and which model calls they need.

Before a run, each system gets every metric that its traits and the settings allow. That decides the model
calls, and which gates can be met. A user's own system does not declare whether it ranks sessions or writes
answers, so the metrics that its replies turn out not to support are left out when the run is summarised.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from memtrial.output.benchmark import Benchmark
from memtrial.scoring.metrics import METRICS, Call, Conditions
from memtrial.scoring.outcomes import QueryRecord
from memtrial.scoring.settings import ScoreSettings
from memtrial.systems.spec import Traits


class Outputs(NamedTuple):
    """The kinds of output that a system gave for any query. It is then expected to give them for all."""

    items: bool
    sessions: bool
    answer: bool
    blanks: bool

    @classmethod
    def of(cls, records: Sequence[QueryRecord]) -> Self:
        return cls(
            items=any(record.items_returned for record in records),
            sessions=any(record.ranking for record in records),
            answer=any(record.own_answer for record in records),
            blanks=any(record.own_blanks for record in records),
        )

    @classmethod
    def possible(cls, traits: Traits) -> Self:
        may_answer = traits.answers is not False
        return cls(items=not traits.chats, sessions=True, answer=may_answer, blanks=may_answer)


@dataclass(frozen=True)
class Applicable:
    """The metrics that one system gets, on this data and with these settings."""

    traits: Traits
    outputs: Outputs
    source: str
    has_blanks: bool
    settings: ScoreSettings

    @classmethod
    def to_records(
        cls, traits: Traits, records: Sequence[QueryRecord], source: str, settings: ScoreSettings
    ) -> Self:
        """The metrics that all of a system's replies support."""
        return cls(traits, Outputs.of(records), source, any(each.blanks for each in records), settings)

    def narrowed_to(self, records: Sequence[QueryRecord]) -> Self:
        return self.to_records(self.traits, records, self.source, self.settings)

    @cached_property
    def conditions(self) -> Conditions:
        """A system that returns nothing at all counts as a retriever, and gets the worst of every score."""
        traits, outputs, settings = self.traits, self.outputs, self.settings
        retrieves = outputs.items or not (outputs.answer or outputs.blanks)
        ranks = traits.ranks_sessions
        if ranks is None:
            ranks = outputs.sessions if outputs.items else retrieves
        return Conditions(
            source=self.source,
            has_blanks=self.has_blanks,
            retrieval_only=settings.retrieval_only,
            ranks=ranks,
            shows_memories=retrieves and (ranks or traits.uncapped or settings.context != "session"),
            uncapped=traits.uncapped,
            answers_itself=outputs.answer,
            fills_blanks=outputs.blanks,
            cap=settings.max_context_tokens,
        )

    @cached_property
    def metrics(self) -> tuple[str, ...]:
        """Those that apply, and for whose calls there is a model, or the system's own output."""
        settings = self.settings
        is_available = {
            "answer": settings.model or self.outputs.answer,
            "blanks": settings.model or self.outputs.blanks,
            "judge": settings.judge,
            "memory_judge": settings.judge,
        }
        return tuple(name for name in self._wanted if all(map(is_available.get, METRICS[name].calls)))

    @property
    def needs_model(self) -> tuple[str, ...]:
        """The metrics that the system would also get if the run had a model."""
        lacking = (name for name in self._wanted if name not in self.metrics)
        return () if self.settings.model else tuple(lacking)

    @cached_property
    def calls(self) -> frozenset[Call]:
        """The calls that the metrics need. Our model makes those that the system does not make itself."""
        return frozenset(call for name in self.metrics for call in METRICS[name].calls)

    @cached_property
    def _wanted(self) -> list[str]:
        return [
            name
            for name, metric in METRICS.items()
            if metric.applies(self.conditions)
            and (self.settings.memory_judge or "memory_judge" not in metric.calls)
        ]


def possible_metrics(
    systems: Mapping[str, Traits], benchmark: Benchmark, settings: ScoreSettings
) -> dict[str, Applicable]:
    """For each system, all the metrics that it could get, as far as is known before it runs."""
    source, has_blanks = benchmark.source, benchmark.may_have_blanks
    return {
        name: Applicable(traits, Outputs.possible(traits), source, has_blanks, settings)
        for name, traits in systems.items()
    }
