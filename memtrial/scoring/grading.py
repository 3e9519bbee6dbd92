"""Turns one retrieval into one record: first what code can see, then the answer and the verdicts."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from memtrial.errors import ModelError
from memtrial.judges.blanks import is_right
from memtrial.judges.exact import values_held
from memtrial.judges.memory import DatedText, judge_memories
from memtrial.judges.qa import judge_answer
from memtrial.judges.retrieval import CUTOFFS, first_ranks, rank_sessions
from memtrial.memory.values import holds
from memtrial.models.calls import Model
from memtrial.models.failures import FatalModelError
from memtrial.records import CHARACTERS_PER_TOKEN, Case
from memtrial.scoring.answering import fill_blanks, write_answer
from memtrial.scoring.applicability import Applicable
from memtrial.scoring.context import MEMORIES_SHOWN, History
from memtrial.scoring.entrants import Entrant
from memtrial.scoring.outcomes import BlankOutcome, ForgottenOutcome, GoldOutcome, QueryRecord, StoredItem
from memtrial.scoring.sampling import kind_of
from memtrial.scoring.settings import ScoreSettings
from memtrial.systems.protocol import Item
from memtrial.systems.replay import Retrieval

# Enough for a fact. A whole session can be looked up in the data by its id.
_STORED_CHARACTERS = 300
_DEEPEST_RANK = max(CUTOFFS)


@dataclass(frozen=True)
class Models:
    answerer: Model
    judge: Model | None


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
    applicable: Applicable

    async def grade(self, retrieval: Retrieval) -> QueryRecord:
        """The record has no metrics yet, since which apply is known only when all are in."""
        retrieval = _with_blanks_counted(retrieval)
        case = retrieval.case
        shown = self.history.shown(case, retrieval.items, self.settings, uncapped=self.entrant.uncapped)
        record = self._measured(retrieval, shown)
        if self.settings.retrieval_only:
            return record
        errors: dict[str, str] = {}
        found: dict[str, Any] = {"model_errors": errors}
        calls, place = self.applicable.calls, f"{self.entrant.name}/{case.id}"
        judge = self.models and self.models.judge
        answer = None
        with noting_failure(errors, "answer"):
            answer = found["answer"] = await self._answer(retrieval, shown, place)
        if "blanks" in calls and case.blanks:
            with noting_failure(errors, "blanks"):
                found["blanks"] = await self._fill(retrieval, shown, place)
        if judge and answer is not None and (case.reference or case.gold or case.unanswerable):
            with noting_failure(errors, "judge"):
                found["grade"] = await judge_answer(judge, self.history.source, case, answer, place)
        if judge and "memory_judge" in calls and _has_facts(case):
            with noting_failure(errors, "memory_judge"):
                found["memory_grade"] = await judge_memories(judge, case, shown, place)
        return record.model_copy(update=found)

    async def _answer(self, retrieval: Retrieval, shown: Sequence[DatedText], place: str) -> str | None:
        if retrieval.error or self.applicable.situation.answers_itself:
            return retrieval.answer or ""
        if self.models is None or "answer" not in self.applicable.calls:
            return None
        return await write_answer(self.models.answerer, self.history.source, retrieval.case, shown, place)

    async def _fill(
        self, retrieval: Retrieval, shown: Sequence[DatedText], place: str
    ) -> tuple[BlankOutcome, ...]:
        assert self.models
        case, own_answer = retrieval.case, retrieval.answer
        if retrieval.error or (self.applicable.situation.answers_itself and not (own_answer or "").strip()):
            return tuple(blank.left_empty() for blank in _marked(case, None))
        return _marked(case, await fill_blanks(self.models.answerer, case, shown, own_answer, place))

    def _measured(self, retrieval: Retrieval, shown: Sequence[DatedText]) -> QueryRecord:
        case = retrieval.case
        gold = () if case.unanswerable else case.gold
        ranking = rank_sessions(item.sessions for item in retrieval.items)
        held = [values_held(point, shown) for point in gold]
        unknown = [each for each in ranking if not self.history.is_earlier(each, case)]
        stored = retrieval.stored or [None] * len(gold)
        distance = self.history.distance(case)
        return QueryRecord(
            system=self.entrant.name,
            query_id=case.id,
            timeline_id=self.timeline_id,
            type=kind_of(case),
            skill=case.skill,
            scenario=case.scenario,
            project=self.history.project(case),
            time=case.time,
            earlier_sessions=case.after,
            distance=distance,
            history_tokens=self.history.tokens_back(case, case.after),
            distance_tokens=None if distance is None else self.history.tokens_back(case, distance),
            query=case.text,
            reference=case.reference,
            gold=tuple(
                GoldOutcome(
                    **dict(point),
                    rank=rank,
                    value_shown=has.current,
                    stale_value_shown=has.stale,
                    stored=kept,
                )
                for point, rank, has, kept in zip(gold, first_ranks(gold, ranking), held, stored, strict=True)
            ),
            items=()
            if self.entrant.is_whole_history
            else tuple(map(_stored, retrieval.items[:MEMORIES_SHOWN])),
            items_returned=len(retrieval.items),
            ranking=() if self.entrant.ranks_sessions is False else tuple(ranking[:_DEEPEST_RANK]),
            unknown_ids=len(unknown),
            first_unknown_id=unknown[0][:_STORED_CHARACTERS] if unknown else None,
            memories_shown=len(shown),
            context_tokens=sum(len(memory.text) for memory in shown) // CHARACTERS_PER_TOKEN,
            search_seconds=retrieval.seconds,
            error=retrieval.error,
            metrics={},
            own_answer=retrieval.answer is not None,
            blanks=_marked(case, retrieval.blanks),
            own_blanks=bool(case.blanks) and retrieval.blanks is not None,
            forgotten=tuple(_forgotten(retrieval, shown)),
        )


def _with_blanks_counted(retrieval: Retrieval) -> Retrieval:
    """Blanks are known by their order alone, so a reply with too many or too few cannot be read."""
    given, wanted = retrieval.blanks, retrieval.case.blanks
    if given is None or not wanted or len(given) == len(wanted):
        return retrieval
    error = f"wrong number of blanks: it gave {len(given)}, and the query has {len(wanted)}"
    return replace(retrieval, items=(), answer=None, blanks=("",) * len(wanted), error=error)


def _marked(case: Case, fillings: Sequence[str] | None) -> tuple[BlankOutcome, ...]:
    if fillings is None or not case.blanks:
        return tuple(BlankOutcome(**dict(blank)) for blank in case.blanks)
    return tuple(
        BlankOutcome(**dict(blank), filled=filled[:_STORED_CHARACTERS], right=is_right(blank, filled))
        for blank, filled in zip(case.blanks, fillings, strict=True)
    )


def _forgotten(retrieval: Retrieval, shown: Sequence[DatedText]) -> Iterator[ForgottenOutcome]:
    """A value comes back in the memories shown, or in the system's own words."""
    own_words = [retrieval.answer or "", *(retrieval.blanks or ())]
    for point in retrieval.case.forgotten:
        if point.value:
            said = any(holds(words, point.value, point.aliases) for words in own_words)
            yield ForgottenOutcome(
                value=point.value, came_back=said or bool(values_held(point, shown).current)
            )


def _has_facts(case: Case) -> bool:
    return bool(case.gold) and all(point.text for point in case.gold) and not case.unanswerable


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
