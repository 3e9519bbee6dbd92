"""Why a system missed a query, as far as its record shows."""

from typing import Literal, NamedTuple

from memtrial.judges.qa import top_score
from memtrial.judges.retrieval import RETRIEVAL_METRICS
from memtrial.scoring.folder import Run
from memtrial.scoring.outcomes import QueryRecord

Cause = Literal[
    "right",
    "retrieved",
    "unjudged",
    "failed",
    "stale",
    "not_retrieved",
    "not_shown",
    "ignored",
    "invented",
    "unknown",
]
Fate = Literal["shown", "stale", "not_retrieved", "not_shown", "unknown"]
Basis = Literal["value", "judge", "sessions", "none"]

# Where gold points met different fates, the one that misleads an answer most comes first.
_LOSSES: tuple[Literal["stale", "not_retrieved", "not_shown"], ...] = ("stale", "not_retrieved", "not_shown")
_UNANSWERABLE_TYPES = ("abstention", "adversarial")


class PointFate(NamedTuple):
    """Whether a gold point reached the answering model, and the kind of evidence that says so."""

    fate: Fate
    basis: Basis


class Diagnosis(NamedTuple):
    """`right`, `retrieved` and `unjudged` are no misses. `points` follows the order of the record's gold."""

    cause: Cause
    points: tuple[PointFate, ...]


def diagnose(record: QueryRecord, run: Run) -> Diagnosis:
    """The cause of one of a run's records. Without a verdict on the answer, only retrieval is blamed."""
    by_session = run.manifest.settings.get("context") == "session"
    is_whole = _was_shown_everything(record, run)
    points = tuple(_fate(record, number, by_session, is_whole) for number in range(len(record.gold)))
    return Diagnosis(_cause(record, {point.fate for point in points}, run.manifest.source), points)


def _cause(record: QueryRecord, fates: set[Fate], source: str) -> Cause:
    if record.error is not None:
        return "failed"
    if record.grade and record.grade.score == top_score(source):
        return "right"
    if not record.grade and record.model_errors.keys() & {"answer", "judge"}:
        return "unjudged"
    for loss in _LOSSES:
        if loss in fates:
            return loss
    if not record.grade:
        return "retrieved" if fates == {"shown"} else "unjudged"
    if fates == {"shown"}:
        return "ignored"
    return "invented" if record.type in _UNANSWERABLE_TYPES and record.answer else "unknown"


def _fate(record: QueryRecord, number: int, by_session: bool, is_whole: bool) -> PointFate:
    """The firmest evidence decides. A record has only the metrics that apply to its system."""
    point = record.gold[number]
    missing: Fate = "not_retrieved" if point.rank is None else "not_shown"
    has_value = point.value_shown is not None and "value_recall" in record.metrics
    if has_value and point.value_shown:
        return PointFate("shown", "value")
    if has_value and point.stale_value_shown:
        return PointFate("stale", "value")
    # The judge can see a value in other words, which the matcher cannot.
    if record.memory_grade and "mem_recall" in record.metrics:
        return PointFate("shown" if record.memory_grade.covered[number] else missing, "judge")
    if has_value:
        return PointFate(missing, "value")
    if is_whole:
        return PointFate("shown", "sessions")
    if RETRIEVAL_METRICS[0] in record.metrics:
        sessions = _sessions_shown(record, by_session)
        shown = all(sessions.intersection(part.sessions) for part in point.parts)
        return PointFate("shown" if shown else missing, "sessions")
    return PointFate("unknown", "none")


def _was_shown_everything(record: QueryRecord, run: Run) -> bool:
    """True of `full-context` alone. Other uncapped systems summarise, and can lose a point."""
    system = run.summary.systems[record.system]
    return system.uncapped and system.kind == "reference point" and record.items_returned > 0


def _sessions_shown(record: QueryRecord, by_session: bool) -> set[str]:
    """The sessions named by what fitted under the cap. An item with no text is shown as its sessions."""
    if by_session:
        return set(record.ranking[: record.memories_shown])
    memories: list[tuple[str, ...]] = []
    for item in record.items:
        memories += [item.sessions] if item.text.strip() else [(each,) for each in item.sessions]
    return {session for memory in memories[: record.memories_shown] for session in memory}
