"""A run's results as CSV, with an empty column for the user's own grades."""

from pathlib import Path

from memtrial.output.exporters.common import Tally
from memtrial.output.exporters.spreadsheet import (
    CHAIN_COLUMNS,
    RUN_COLUMNS,
    Row,
    gold_cells,
    numbered,
    write_rows,
)
from memtrial.scoring.folder import Run
from memtrial.scoring.grade.stages import CAUSES, staged_records
from memtrial.scoring.outcomes import QueryRecord

# These are no part of the signature, since older sheets lack them.
_ADDED_COLUMNS = (*CHAIN_COLUMNS, "skill", "blanks", "filled", "stage", "cause", "passages")


def write_run_sheet(run: Run, path: Path, tally: Tally) -> None:
    tally.lose("the summary with its intervals and costs, and the memory judge's reasons")
    metrics = dict.fromkeys(name for system in run.summary.systems.values() for name in system.metrics)
    rows = ({**_row(each), "cause": each.stage and CAUSES[each.stage].label} for each in staged_records(run))
    write_rows(path, (*RUN_COLUMNS, *_ADDED_COLUMNS, *metrics), rows, tally)


def _row(record: QueryRecord) -> Row:
    return {
        **record.metrics,
        **gold_cells(record.gold),
        "query_id": record.query_id,
        "system": record.system,
        "type": record.type,
        "stage": record.stage,
        "passages": numbered(
            " ".join(f"{p.caption} {p.text}" for p in point.passages) for point in record.gold
        ),
        "skill": record.skill,
        "blanks": numbered(f"{blank.ask} {blank.value}" for blank in record.blanks),
        "filled": numbered(blank.filled for blank in record.blanks if blank.filled is not None),
        "query": record.query,
        "reference": record.reference,
        "answer": record.answer,
        "persona_id": record.timeline_id,
        "scenario": record.scenario,
        "time": record.time,
        "distance": record.distance,
        "gold_ranks": numbered(str(point.rank or "not ranked") for point in record.gold),
        "ranking": ", ".join(record.ranking),
        "items": numbered(item.text for item in record.items),
        "context_tokens": record.context_tokens,
        "search_seconds": record.search_seconds,
        "error": record.error,
        "model_errors": "\n".join(f"{stage}: {error}" for stage, error in record.model_errors.items()),
        "judge_grade": record.grade.score if record.grade else None,
        "judge_reason": record.grade.reason if record.grade else None,
    }
