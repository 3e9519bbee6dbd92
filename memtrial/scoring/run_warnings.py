"""The warnings of a scoring run: about its data and settings, and about each system."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import get_args

from memtrial.files.reading import quoted
from memtrial.judges.retrieval import CUTOFFS
from memtrial.scoring.applicable import Applicable
from memtrial.scoring.metrics import (
    Call,
)
from memtrial.scoring.outcomes import (
    QueryRecord,
    SystemSummary,
)
from memtrial.scoring.retrieve import CAUSES_NAMED, Retriever
from memtrial.scoring.settings import ScoreSettings

_SHARE_WORTH_A_WARNING = 0.25
_RAISE_K = "Raise --k, or the system's option k."
_NOTES_ON_COMPARABILITY = {
    "realmem": "RealMem's NDCG is ndcg_realmem here, and its judge prompt differs from ours.",
    "locomo": "Only f1 is comparable with LoCoMo's paper. It has no model judge, so accuracy is our own.",
    "beam": "BEAM's score by ability is rubric_score by type here, and its judge prompt differs from ours.",
    "longmemeval": (
        "LongMemEval's Recall is recall_all here, and its NDCG is ndcg_realmem, but its script leaves out "
        "gold that only the assistant said. Our judge's rules are stricter than its own."
    ),
}


def run_warnings(
    records: Sequence[QueryRecord], settings: ScoreSettings, source: str, *, retrieves: bool
) -> Iterator[str]:
    """Warnings about the data and the settings. `records` are those of any one system."""
    with_gold = [record for record in records if record.gold]
    for cutoff in CUTOFFS if retrieves else ():
        short = sum(record.earlier_sessions <= cutoff for record in with_gold)
        if short > _SHARE_WORTH_A_WARNING * len(with_gold):
            yield (
                f"{short} of {len(with_gold)} queries have at most {cutoff} earlier sessions. For those, "
                f"recall@{cutoff} and higher cutoffs are uninformative: returning the whole history gets a "
                "perfect score."
            )
            break
    if retrieves and (no_gold := len(records) - len(with_gold)):
        yield (
            f"{no_gold} of {len(records)} queries are unanswerable or have no gold in an earlier session. "
            "They are left out of the retrieval metrics of every system."
        )
    if settings.model and not settings.judge and not any(each.blanks or each.answer for each in records):
        yield "This data has no blanks, so without a judge no answer was asked for: see --judge."
    if settings.judge and settings.judge == settings.model:
        yield f"{settings.judge} both answers and judges, and may favour its own answers: see --judge."
    if source in _NOTES_ON_COMPARABILITY:
        yield f"{_NOTES_ON_COMPARABILITY[source]} See docs/formats.md."


def ungraded_warnings(systems: Mapping[str, SystemSummary]) -> Iterator[str]:
    for name, system in systems.items():
        if system.unjudged and not system.metrics:
            yield f"Nothing graded the answers of {name}. Give --model, and leave out --retrieval-only."


def system_warnings(
    retriever: Retriever, records: Sequence[QueryRecord], applicable: Applicable
) -> Iterator[str]:
    yield from _failures(records)
    yield from retriever.warnings()
    if unknown := [record.first_unknown_id for record in records if record.unknown_ids]:
        yield (
            f"In {len(unknown)} queries it named unknown or later sessions, such as {quoted(unknown[0])}. "
            "Those sessions keep their place in the ranking, but earn no credit."
        )
    conditions = applicable.conditions
    if conditions.answers_itself and (silent := sum(map(_is_unanswered, records))):
        yield (
            f"It writes its own answers, but gave no answer to {silent} queries. They count as wrong. "
            'To have the answering model answer instead, leave "answer" out of every reply.'
        )
    if conditions.fills_blanks and (unfilled := sum(map(_is_unfilled, records))):
        yield (
            f"It fills the blanks itself, but gave none for {unfilled} queries. They count as wrong. "
            'To have the answering model fill them instead, leave "blanks" out of every reply.'
        )
    if applicable.settings.budget and not retriever.traits.chats:
        yield from _budget_unused(records, retriever.k, conditions.cap)
    if conditions.ranks:
        yield from _cut_short(records, retriever.k)
    elif not (conditions.shows_memories or conditions.answers_itself or conditions.fills_blanks):
        yield "Its items name no sessions, so --context session has nothing to show. Use --context budget."


def _is_unanswered(record: QueryRecord) -> bool:
    """An answer of None was not asked for, as with --retrieval-only."""
    return not record.error and record.answer is not None and not record.answer.strip()


def _is_unfilled(record: QueryRecord) -> bool:
    return bool(record.blanks) and not record.own_blanks and not record.error


def _failures(records: Sequence[QueryRecord]) -> Iterator[str]:
    causes = Counter(record.error for record in records if record.error)
    for cause, count in causes.most_common(CAUSES_NAMED):
        yield f"{count} of {len(records)} queries get the worst scores: {cause}"
    if others := sum(count for _, count in causes.most_common()[CAUSES_NAMED:]):
        yield f"{others} more queries get the worst scores, for reasons given in the records."
    sent = [exchange for record in records for exchange in record.exchanges]
    for arrived, what in ((False, "may not have arrived, and were not sent again"), (True, "got no reply")):
        if faults := [each.fault for each in sent if each.fault and each.arrived == arrived]:
            yield f"{len(faults)} of {len(sent)} messages {what}. The first: {faults[0]}"
    for stage in get_args(Call):
        if failed := [record.model_errors[stage] for record in records if stage in record.model_errors]:
            yield f"{len(failed)} {stage} calls failed, and their scores are absent. The first: {failed[0]}"


def _budget_unused(records: Sequence[QueryRecord], k: int, cap: int) -> Iterator[str]:
    short = sum(record.items_returned == k and 2 * record.context_tokens < cap for record in records)
    if short > _SHARE_WORTH_A_WARNING * len(records):
        yield f"In {short} queries its {k} items fill less than half of the token budget. {_RAISE_K}"


def _cut_short(records: Sequence[QueryRecord], k: int) -> Iterator[str]:
    for cutoff in CUTOFFS:
        short = sum(
            record.items_returned >= k and len(record.ranking) < min(cutoff, record.earlier_sessions)
            for record in records
        )
        if short > _SHARE_WORTH_A_WARNING * len(records):
            yield (
                f"In {short} queries its {k} items name fewer than {cutoff} sessions, which lowers the "
                f"metrics at cutoffs of {cutoff} and above. {_RAISE_K}"
            )
            return
