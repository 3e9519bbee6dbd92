"""Completes a query's record with the model calls that it needs: the answer, the blanks and the verdicts."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Self

from memtrial.errors import ModelError
from memtrial.judges.memory import judge_memories
from memtrial.judges.origins import Origins
from memtrial.judges.qa import EMPTY_ANSWER, judge_answer
from memtrial.models.failures import FatalModelError
from memtrial.models.journal import Journal
from memtrial.models.model import Model
from memtrial.models.pool import ModelPool
from memtrial.models.usage import UsageLedger
from memtrial.records import Case
from memtrial.scoring.answer import fill_blanks, write_answer
from memtrial.scoring.applicable import Applicable, Outputs
from memtrial.scoring.contexts import AnswerInput
from memtrial.scoring.measure import marked_blanks
from memtrial.scoring.outcomes import (
    BlankOutcome,
    QueryRecord,
)
from memtrial.scoring.settings import ScoreSettings


@dataclass(frozen=True)
class Models:
    answerer: Model | None = None
    judge: Model | None = None

    @classmethod
    def of(cls, settings: ScoreSettings, pool: ModelPool, journal: Journal, ledger: UsageLedger) -> Self:
        names = {"answer": settings.model, "judge": settings.judge}
        return cls(
            *(pool.model(name, journal, ledger, role) if name else None for role, name in names.items())
        )


@dataclass(frozen=True)
class ModelGrader:
    """Makes the model calls for whatever a record still lacks: its answer, its blanks and its verdicts.

    A failed retrieval is graded as no items and an empty answer, which earn the worst values without a call.
    """

    applicable: Applicable
    outputs: Outputs
    """What the system is known to give itself, so that our model need not."""
    models: Models = Models()

    def needs_answerer(self, record: QueryRecord) -> bool:
        return self._writes_answer(record) or self._fills_blanks(record)

    async def complete(self, record: QueryRecord, context: AnswerInput) -> QueryRecord:
        errors = dict(record.model_errors)
        found: dict[str, Any] = {"model_errors": errors}
        source, prompts = self.applicable.source, self.applicable.settings.prompts
        case, shown, answer = context.case, context.shown, record.answer
        place, judge = f"{record.system}/{case.id}", self.models.judge
        if self._writes_answer(record):
            assert self.models.answerer
            with noting_failure(errors, "answer"):
                answer = found["answer"] = await write_answer(
                    self.models.answerer, source, case, shown or (), place, prompts.get("answer")
                )
        elif _lacks_answer(record) and (record.error or self._answers_itself):
            answer = found["answer"] = context.own_answer or ""
        reads_reply = "answer" in prompts
        if self._fills_blanks(record) and not (reads_reply and answer is None):
            with noting_failure(errors, "blanks"):
                read_from = context._replace(own_answer=answer) if reads_reply else context
                found["blanks"] = await self._fill(record, read_from, place)
        if judge and answer is not None and (case.reference or case.gold or case.unanswerable):
            with noting_failure(errors, "judge"):
                found["grade"] = await judge_answer(judge, source, case, answer, place, prompts.get("judge"))
        if judge and shown is not None and self._judges_memories(record, case):
            with noting_failure(errors, "memory_judge"):
                found["memory_grade"] = await judge_memories(judge, case, shown, place)
        return record.model_copy(update=found)

    @property
    def _answers_itself(self) -> bool:
        """A system that gives only blanks leaves our model nothing to answer from."""
        return self.outputs.answer or (self.outputs.blanks and not self.outputs.items)

    def _writes_answer(self, record: QueryRecord) -> bool:
        settings = self.applicable.settings
        # With the user's own prompt, the blanks are read from the reply. Otherwise it could not move `exact`.
        is_needed = "answer" in self.applicable.calls or (
            bool(settings.answer_prompt) and self._fills_blanks(record)
        )
        is_ours = bool(settings.model) and not (record.error or self._answers_itself)
        return is_ours and is_needed and _lacks_answer(record)

    def _fills_blanks(self, record: QueryRecord) -> bool:
        is_ours = bool(self.applicable.settings.model) and not self.outputs.blanks
        return is_ours and "blanks" in self.applicable.calls and _lacks_blanks(record)

    def _judges_memories(self, record: QueryRecord, case: Case) -> bool:
        is_lacking = not record.memory_grade and "memory_judge" not in record.model_errors
        has_facts = bool(case.gold) and all(point.text for point in case.gold) and not case.unanswerable
        return "memory_judge" in self.applicable.calls and is_lacking and has_facts

    async def _fill(self, record: QueryRecord, context: AnswerInput, place: str) -> tuple[BlankOutcome, ...]:
        assert self.models.answerer
        case, shown, own_answer, _ = context
        if record.error or (self._answers_itself and not (own_answer or "").strip()):
            return tuple(blank.left_empty() for blank in marked_blanks(case, None))
        filled = await fill_blanks(self.models.answerer, case, shown or (), own_answer, place)
        return marked_blanks(case, filled)


def _lacks_answer(record: QueryRecord) -> bool:
    return record.answer is None and "answer" not in record.model_errors


def _lacks_blanks(record: QueryRecord) -> bool:
    return any(blank.filled is None for blank in record.blanks) and "blanks" not in record.model_errors


def with_origins(record: QueryRecord, case: Case, origins: Origins) -> QueryRecord:
    """The record, with where each wrong answer to a blank came from."""
    if record.error or all(blank.right is not False for blank in record.blanks):
        return record
    blanks = (
        blank
        if blank.right
        else blank.model_copy(update={"origin": origins.of(case, blank, blank.filled or "")})
        for blank in record.blanks
    )
    return record.model_copy(update={"blanks": tuple(blanks)})


def with_omissions_marked(record: QueryRecord, applicable: Applicable) -> QueryRecord:
    """A system that answers or fills blanks for any query is marked wrong on those where it did not.

    This waits for the end of the run, since a system may give its first answer on its last timeline.
    """
    outputs = applicable.outputs
    changes: dict[str, Any] = {}
    unused_calls: set[str] = set()
    is_unanswered = outputs.answer and not record.own_answer
    if is_unanswered:
        changes |= {"answer": "", "grade": EMPTY_ANSWER if "judge" in applicable.calls else None}
        unused_calls |= {"answer", "judge"}
    if "exact" in applicable.metrics and not record.own_blanks and (is_unanswered or outputs.blanks):
        changes["blanks"] = tuple(blank.left_empty() for blank in record.blanks)
        unused_calls.add("blanks")
    if not changes:
        return record
    # No score depends on these calls any more, so their failures do not count.
    errors = {call: cause for call, cause in record.model_errors.items() if call not in unused_calls}
    return record.model_copy(update=changes | {"model_errors": errors})


@contextmanager
def noting_failure(errors: dict[str, str], stage: str) -> Iterator[None]:
    """A call that fails alone is noted, and the run goes on. An outage or a bad key stops it."""
    try:
        yield
    except FatalModelError:
        raise
    except ModelError as error:
        errors[stage] = str(error)
