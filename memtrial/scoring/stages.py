"""The stage at which a system missed a query, as far as its record shows.

The stage can be wrong if another fact has the same value, or if an item paraphrases it and no judge checks.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple, Self, get_args

from memtrial.judges.origins import Origin, OriginKind
from memtrial.judges.qa import top_score
from memtrial.judges.retrieval import RETRIEVAL_METRICS
from memtrial.records import UNKNOWN
from memtrial.scoring.outcomes import GoldOutcome, QueryRecord, RunManifest, Stage, SystemSummary

Loss = Literal[
    "stale",
    "never_stored",
    "not_found",
    "not_retrieved",
    "not_shown",
    "contradicted",
    "beside_stale",
    "undated",
]
Status = Literal["shown", "unknown"] | Loss
Basis = Literal["value", "estimate", "judge", "sessions", "none"]

# Where gold points were lost in different ways, the one that misleads an answer most comes first.
_LOSSES: tuple[Loss, ...] = get_args(Loss)
_STATUSES: dict[str, Status] = {
    "shown": "shown",
    "contradicted": "contradicted",
    "unordered": "beside_stale",
    "undated": "undated",
}
# With no values and no verdicts, systems are ranked by recall at this depth, so misses go by it too.
_RANKED_AT = 10
_MISTAKEN_FOR_IT = ("forgotten", "other_project", "other_person", "rejected_option", "own_reply")
_UNANSWERABLE_TYPES = ("abstention", "adversarial")


class Cause(NamedTuple):
    """A stage as it is explained to users. One with a `fix` is a miss."""

    label: str
    means: str
    fix: str | None = None


CAUSES: dict[Stage, Cause] = {
    "right": Cause("Right", "Every blank is right or, without blanks, the judge gave its top grade."),
    "retrieved": Cause("Gold retrieved", "Every needed fact was retrieved. No answer was judged."),
    "never_stored": Cause(
        "Never stored",
        "A needed fact is not among what the system stores: it was left out, or has since been dropped.",
        "Check what you extract from each session, including the assistant's turns, and what you evict.",
    ),
    "not_found": Cause(
        "Stored, not found",
        "A needed fact is in the system's store, and its search did not return it.",
        "Search with the session so far as well as the query, and return enough to fill the budget.",
    ),
    "not_retrieved": Cause(
        "Not retrieved",
        "A needed fact is in none of the items that the system returned.",
        "Store every value that is said, and search with the session so far as well as the query.",
    ),
    "not_shown": Cause(
        "Ranked too low",
        "The system returned a needed fact, but ranked it too low to count.",
        "Rank better, or return only the part of a session that matters, so that more fits.",
    ),
    "stale": Cause(
        "Stale value",
        "A superseded value was retrieved in place of the current one.",
        "Keep every change, including relative changes, and rank newer values above older ones.",
    ),
    "beside_stale": Cause(
        "Beside a stale value",
        "The gold was retrieved along with a value that it replaced, and it was not clear which is current.",
        "Give each item its session id, so that it has a date. Or drop or mark a value when it is replaced.",
    ),
    "undated": Cause(
        "No date",
        "The query asks when a value was decided, and the value was retrieved without that date.",
        "Name the session in which a value was first said, or put its date in the text.",
    ),
    "contradicted": Cause(
        "Beside an invented value",
        "The gold was retrieved, but the context also gives the same fact a value that it never had.",
        "Return only what was said, with each value beside its own subject.",
    ),
    "forgotten": Cause(
        "Forgotten value came back",
        "The system returned a value that the user had told the assistant to forget.",
        "Delete a fact on request, from summaries and raw transcripts too.",
    ),
    "not_used": Cause(
        "Retrieved, not used",
        "Every needed fact was retrieved, but the answer was wrong or incomplete.",
        "Return less noise and fewer competing values, or try a stronger answering model.",
    ),
    "invented": Cause(
        "Did not abstain",
        "The query has no answer in the history, and the answer did not say so.",
        "Return nothing when nothing matches well.",
    ),
    "superseded": Cause(
        "Superseded value",
        "The answer is a value that had since been changed or corrected.",
        "Apply each change, including relative ones, and keep the date of each value.",
    ),
    "other_project": Cause(
        "Another project's value",
        "The answer is a value from another of the user's projects.",
        "Keep each value with the project that it belongs to.",
    ),
    "other_person": Cause(
        "Someone else's value",
        "The answer is the value of someone other than the person asked about.",
        "Store each fact with the person that it is about.",
    ),
    "rejected_option": Cause(
        "Rejected option",
        "The answer comes from an option or a suggestion that the user did not take.",
        "Keep what the user chose, and not only what was offered.",
    ),
    "own_reply": Cause(
        "Its own words",
        "The answer comes from an earlier reply of the assistant's, and not from the user.",
        "Keep the assistant's drafts and guesses apart from what the user settled on.",
    ),
    "other_fact": Cause(
        "Another thing's value",
        "The answer was said, but it is not the value that was asked for.",
        "Keep each value beside its own subject, and work out what the query asks of it.",
    ),
    "never_said": Cause(
        "Never said",
        "The answer is nowhere in the history: it was made up, or worked out wrongly.",
        "Keep every step that a figure follows from, and do not guess.",
    ),
    "abstained": Cause(
        "Did not know",
        'The answer is "unknown", though the history settles it.',
        "Check that the fact was stored, and that it is looked up before the reply.",
    ),
    "no_value": Cause(
        "No single value",
        "The answer gives no value, or several, or a remark with it.",
        "Give one value for each blank, and nothing else.",
    ),
    "wrong_conclusion": Cause(
        "Wrong conclusion",
        'The answer is a wrong "yes", "no" or "cancelled", which names no value to trace.',
        "Check that every fact behind the conclusion is current.",
    ),
    "unheard": Cause(
        "Evidence may not have arrived",
        "A message that the query needed failed or was interrupted, and was not sent again.",
        "Read its error in the conversation, and score again.",
    ),
    "failed": Cause(
        "System failed",
        "The system raised an error, timed out, or has no prediction.",
        "Read the error on the query.",
    ),
    "unknown": Cause(
        "Cause unknown",
        "The answer was wrong or incomplete, and the run cannot show whether the gold was retrieved.",
        "Return items that name their sessions, along with any answer, or score on data that has blanks.",
    ),
    "unjudged": Cause("Not judged", "There is no verdict, or nothing to check the retrieval against."),
}


def caption_of(origin: Origin) -> str:
    return CAUSES[origin.kind].label + (f", from {origin.session}:" if origin.session else "")


class PointStatus(NamedTuple):
    """Whether a gold point reached the answering model, and the kind of evidence that says so."""

    status: Status
    basis: Basis

    @property
    def label(self) -> str:
        if self.status == "shown" or self.status == "unknown":
            return "In the context" if self.status == "shown" else "Not known"
        return CAUSES[self.status].label

    @property
    def reason(self) -> str:
        is_shown = self.status == "shown"
        return {
            "value": f"Its value is {'' if is_shown else 'not '}in the text that the model was shown.",
            "estimate": f"The rewritten text {'seems' if is_shown else 'does not seem'} to state its value.",
            "judge": f"The judge {'found' if is_shown else 'did not find'} it in the context.",
            "sessions": "This is based on session ids only, not on the text.",
            "none": "The system's items do not show it.",
        }[self.basis]


@dataclass(frozen=True)
class StageFinder:
    """Finds the stages of one system in one run."""

    source: str
    shows_everything: bool
    """True of `full-context` alone. Other uncapped systems summarise, and can lose a point."""
    goes_by_rank: bool = True
    """Whether a miss with no answer goes by recall, as the ranking does. In format 1 it went by the cap."""

    @classmethod
    def for_run(cls, manifest: RunManifest, system: SystemSummary) -> Self:
        """A finder that agrees with the stages stored in a finished run."""
        shows_everything = system.uncapped and system.kind == "reference point"
        return cls(manifest.source, shows_everything, goes_by_rank=manifest.format_version > 1)

    def stage(self, record: QueryRecord) -> Stage:
        """The query's stage. If no answer was graded, a miss can only be blamed on retrieval."""
        if record.error is not None:
            return "failed"
        is_right = self._is_right(record)
        if is_right:
            return "right"
        if is_right is None and record.model_errors.keys() & {"answer", "blanks", "judge"}:
            return "unjudged"
        if is_right is False and record.evidence_in_doubt:
            return "unheard"
        if any(value.came_back for value in record.forgotten):
            return "forgotten"
        statuses = {point.status for point in self.points(record)}
        for loss in _LOSSES:
            if loss in statuses:
                return loss
        if is_right is None:
            return "retrieved" if statuses == {"shown"} else "unjudged"
        if statuses == {"shown"}:
            # A chain starts from a value that it supersedes, and cannot be shown without it.
            is_beside = any(point.stale_value_shown and not point.chain for point in record.gold)
            return "beside_stale" if is_beside else "not_used"
        kinds = {blank.origin.kind for blank in record.blanks if blank.origin and "exact" in record.metrics}
        traced = min(kinds, key=get_args(OriginKind).index, default=None)
        if _should_have_abstained(record) and traced not in _MISTAKEN_FOR_IT:
            return "invented"
        return traced or "unknown"

    def points(self, record: QueryRecord) -> tuple[PointStatus, ...]:
        """The status of each of the record's gold points."""
        return tuple(self._status(record, number) for number in range(len(record.gold)))

    def _is_right(self, record: QueryRecord) -> bool | None:
        """Decided by the blanks if there are any, and else by the judge. None if neither can say."""
        if "exact" in record.metrics:
            return bool(record.metrics["exact"])
        if record.grade:
            return record.grade.score == top_score(self.source)
        # Some shared words may be a right answer or a wrong one.
        return {0.0: False, 1.0: True}.get(record.metrics.get("f1", -1))

    def _status(self, record: QueryRecord, number: int) -> PointStatus:
        """The strongest evidence decides. A record has only the metrics that apply to its system."""
        point = record.gold[number]
        missing = _loss(point)
        has_value = point.value_shown is not None and "value_recall" in record.metrics
        basis: Basis = "estimate" if point.estimated else "value"
        status = _STATUSES.get(point.verdict or "")
        if has_value and not status and point.stale_value_shown and not point.past_cap:
            return PointStatus("stale", basis)
        # The judge can read a value in other words, which code can only estimate.
        if record.memory_grade and "mem_recall" in record.metrics:
            if record.memory_grade.covered[number] and not status:
                return PointStatus("shown", "judge")
            if not record.memory_grade.covered[number] and (
                not status or (point.estimated and status == "shown")
            ):
                return PointStatus(missing, "judge")
        if has_value:
            return PointStatus(status or missing, basis)
        if self.shows_everything and record.items_returned:
            return PointStatus("shown", "sessions")
        if RETRIEVAL_METRICS[0] in record.metrics:
            shown = point.session_shown
            if self.goes_by_rank and record.answer is None:
                shown = point.rank is not None and point.rank <= _RANKED_AT
            return PointStatus("shown" if shown else missing, "sessions")
        return (
            PointStatus("never_stored", "value") if point.stored is False else PointStatus("unknown", "none")
        )


def _loss(point: GoldOutcome) -> Loss:
    if point.stored is False:
        return "never_stored"
    # A point with no value is known only by its sessions, so any rank shows that it was returned.
    was_returned = point.rank is not None if point.past_cap is None else point.past_cap
    if was_returned:
        return "not_shown"
    return "not_found" if point.stored else "not_retrieved"


def _should_have_abstained(record: QueryRecord) -> bool:
    if "exact" in record.metrics:
        return any(blank.value == UNKNOWN and blank.filled and not blank.right for blank in record.blanks)
    return record.type in _UNANSWERABLE_TYPES and bool(record.answer)
