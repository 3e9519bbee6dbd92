"""Turns one retrieval into one record: first what code can measure, then the answer and the verdicts."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from memtrial.errors import ModelError
from memtrial.judges.exact import locomo_f1, value_metrics, values_held
from memtrial.judges.memory import DatedText, judge_memories
from memtrial.judges.qa import is_yes_no, judge_answer, qa_metrics
from memtrial.judges.retrieval import CUTOFFS, first_ranks, rank_sessions, retrieval_metrics
from memtrial.models.calls import Model, Request
from memtrial.models.failures import FatalModelError
from memtrial.prompts import render
from memtrial.records import CHARACTERS_PER_TOKEN, Case
from memtrial.scoring.context import MEMORIES_SHOWN, History, spoken_time
from memtrial.scoring.entrants import Entrant
from memtrial.scoring.outcomes import GoldOutcome, QueryRecord, StoredItem
from memtrial.scoring.sampling import kind_of
from memtrial.scoring.settings import ScoreSettings
from memtrial.systems.protocol import Item
from memtrial.systems.replay import Retrieval

_ANSWER_TOKENS = 600
# Enough for a fact. A whole session can be looked up in the data by its id.
_STORED_CHARACTERS = 300
_DEEPEST_RANK = max(CUTOFFS)


@dataclass(frozen=True)
class Models:
    answerer: Model
    judge: Model


@dataclass(frozen=True)
class Grader:
    """Grades one entrant on one timeline.

    A failed retrieval is graded as no items and an empty answer, which earn the worst values without a call.
    """

    entrant: Entrant
    timeline_id: str
    history: History
    settings: ScoreSettings
    models: Models | None
    answers_itself: bool

    async def grade(self, retrieval: Retrieval) -> QueryRecord:
        case = retrieval.case
        shown = self.history.shown(case, retrieval.items, self.settings, uncapped=self.entrant.uncapped)
        record = self._measured(retrieval, shown)
        if self.settings.retrieval_only:
            return record
        metrics = dict(record.metrics)
        errors: dict[str, str] = {}
        found: dict[str, Any] = {"metrics": metrics, "model_errors": errors}
        source, place = self.history.source, f"{self.entrant.name}/{case.id}"
        answer = None
        with noting_failure(errors, "answer"):
            answer = found["answer"] = await self._answer(retrieval, shown, place)
        if answer is not None and source == "locomo":
            metrics["f1"] = locomo_f1(case, answer)
        if self.models and answer is not None and (case.reference or case.gold or case.unanswerable):
            with noting_failure(errors, "judge"):
                grade = found["grade"] = await judge_answer(self.models.judge, source, case, answer, place)
                metrics |= qa_metrics(source, grade.score)
        if self.models and self._memory_is_judged(case):
            with noting_failure(errors, "memory_judge"):
                rulings = found["memory_grade"] = await judge_memories(self.models.judge, case, shown, place)
                metrics |= rulings.metrics
        return record.model_copy(update=found)

    async def _answer(self, retrieval: Retrieval, shown: Sequence[DatedText], place: str) -> str | None:
        if retrieval.error or self.answers_itself:
            return retrieval.answer or ""
        if self.models is None:
            return None
        case = retrieval.case
        prompt = render(
            "scoring/answer",
            source=self.history.source,
            memories=shown,
            now=spoken_time(case.time),
            context=case.context,
            query=case.text,
        )
        request = Request(stage="answer", place=place, prompt=prompt, max_tokens=_ANSWER_TOKENS)
        return await self.models.answerer.text(request)

    def _memory_is_judged(self, case: Case) -> bool:
        """Not for the whole history, which holds every point, nor where a benchmark has rules of its own."""
        has_facts = bool(case.gold) and all(point.text for point in case.gold) and not case.unanswerable
        return has_facts and not self.entrant.uncapped and not is_yes_no(self.history.source)

    def _measured(self, retrieval: Retrieval, shown: Sequence[DatedText]) -> QueryRecord:
        case = retrieval.case
        gold = () if case.unanswerable else case.gold
        ranking = rank_sessions(item.sessions for item in retrieval.items)
        held = [values_held(point, shown) for point in gold]
        metrics = retrieval_metrics(gold, ranking) | value_metrics(held)
        unknown = [each for each in ranking if not self.history.is_earlier(each, case)]
        is_whole_history = self.entrant.uncapped and self.entrant.kind == "reference point"
        if retrieval.error and "stale_rate" in metrics:
            metrics["stale_rate"] = 1.0
        return QueryRecord(
            system=self.entrant.name,
            query_id=case.id,
            timeline_id=self.timeline_id,
            type=kind_of(case),
            scenario=case.scenario,
            time=case.time,
            earlier_sessions=case.after,
            distance=self.history.distance(case),
            query=case.text,
            reference=case.reference,
            gold=tuple(
                GoldOutcome(**dict(point), rank=rank, value_shown=has.current, stale_value_shown=has.stale)
                for point, rank, has in zip(gold, first_ranks(gold, ranking), held, strict=True)
            ),
            items=() if is_whole_history else tuple(map(_stored, retrieval.items[:MEMORIES_SHOWN])),
            items_returned=len(retrieval.items),
            ranking=() if self.entrant.ranks_sessions is False else tuple(ranking[:_DEEPEST_RANK]),
            unknown_ids=len(unknown),
            first_unknown_id=unknown[0][:_STORED_CHARACTERS] if unknown else None,
            memories_shown=len(shown),
            context_tokens=sum(len(memory.text) for memory in shown) // CHARACTERS_PER_TOKEN,
            search_seconds=retrieval.seconds,
            error=retrieval.error,
            metrics=metrics,
            own_answer=retrieval.answer is not None,
        )


@contextmanager
def noting_failure(errors: dict[str, str], stage: str) -> Iterator[None]:
    """A call that fails alone is noted, and the run goes on. An outage or a bad key stops it."""
    try:
        yield
    except FatalModelError:
        raise
    except ModelError as error:
        errors[stage] = str(error)


def _stored(item: Item) -> StoredItem:
    return StoredItem(
        text=item.text[:_STORED_CHARACTERS],
        characters=len(item.text),
        sessions=tuple(item.sessions[:_DEEPEST_RANK]),
    )
