"""Writes the runs of one leaderboard into the report, one system and persona at a time."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import combinations, groupby, takewhile

from memtrial.judges.qa import top_score
from memtrial.report.datasets import MOST_BYTES
from memtrial.report.document import Document, Json
from memtrial.report.inputs import Leaderboard
from memtrial.scoring.folder import RECORDS, Run, counted_records
from memtrial.scoring.metrics import headline, info_of, is_estimate
from memtrial.scoring.outcomes import Comparison, GoldOutcome, Passage, QueryRecord
from memtrial.scoring.pairing import Pairing, QueryScores, Side, bound_of, standings
from memtrial.scoring.stages import PointStatus, StageFinder, caption_of

_LONGEST_SHARED_START = 12
_REMARKS = {"brought": "added", "follow_up": "follow-up"}


@dataclass
class _System:
    """One row of the leaderboard. `scores` are its records without their texts, to compare across runs."""

    name: str
    label: str
    run: Run
    block: str
    causes: Counter[str] = field(default_factory=Counter)
    scores: list[QueryScores] = field(default_factory=list)
    conversation_bytes: int = 0
    is_cut_short: bool = False


def write_board(document: Document, board: Leaderboard) -> Json:
    """Write each query once and each system's outcome on it, and return the board's entry in the index."""
    systems = _systems(board)
    questions = f"questions-{board.number}"
    for run in board.runs:
        by_name = {system.name: system for system in systems if system.run is run}
        counted = counted_records(run.records(), run.summary, run.folder / RECORDS)
        for (name, _), group in groupby(counted, lambda each: (each.system, each.timeline_id)):
            system, records = by_name[name], list(group)
            system.is_cut_short = system.conversation_bytes > MOST_BYTES
            if run.summary.systems[name].live and not system.is_cut_short:
                system.conversation_bytes += document.add(
                    f"{system.block}-conversations", _conversation(records)
                )
            asked, outcomes = _questions_and_outcomes(records, system, keep_scores=len(board.runs) > 1)
            document.add(system.block, outcomes)
            if system is systems[0]:
                document.add(questions, asked)
    first, comparisons = board.runs[0], list(_comparisons(systems))
    return {
        "name": ", ".join(map(_run_name, board.runs)),
        "dataset": board.dataset and board.dataset.number,
        "whyNoDataset": board.why_no_dataset,
        "apart": board.apart,
        "source": first.manifest.source,
        "scripted": first.manifest.scripted,
        "private": first.manifest.private,
        "topScore": top_score(first.manifest.source),
        "models": first.manifest.models,
        "settings": first.manifest.settings,
        "sample": first.summary.sample,
        "warnings": list(dict.fromkeys(warning for run in board.runs for warning in run.summary.warnings)),
        "resampling": list(dict.fromkeys(map(_resampling, board.runs))),
        "detectableGaps": [
            {"run": _run_name(run), "metric": run.summary.headline, "gap": run.summary.detectable_gap}
            for run in board.runs
            if run.summary.detectable_gap is not None
        ],
        "metrics": list(_metrics(board, systems, comparisons)),
        "questions": questions,
        "systems": [_system_entry(system) for system in systems],
        "comparisons": [pair.model_dump(mode="json") for pair in comparisons],
    }


def _metrics(board: Leaderboard, systems: list[_System], comparisons: list[Comparison]) -> Iterator[Json]:
    """Each metric with its ranking of the systems. The headline metric comes first."""
    summaries = {each.label: each.run.summary.systems[each.name] for each in systems}
    bounds = {each.label: bound_of(each.name, summaries[each.label]) for each in systems}
    present = (name for each in summaries.values() for name in each.metrics)
    for name in filter(None, dict.fromkeys([headline(summaries.values()), *present])):
        info = info_of(name, *(run.summary for run in board.runs))
        means = {label: each.metrics[name] for label, each in summaries.items() if name in each.metrics}
        estimated = [label for label, each in summaries.items() if is_estimate(name, each)]
        rows = standings(
            means, bounds, comparisons, name, lower_is_better=info.lower_is_better, estimated=estimated
        )
        yield {
            "name": name,
            "means": info.meaning,
            "top": info.top if math.isfinite(info.top) else max(1, *means.values()),
            "lowerIsBetter": info.lower_is_better,
            "standings": [row.model_dump() for row in rows],
        }


def _resampling(run: Run) -> str:
    if run.summary.resampling:
        return run.summary.resampling.in_words
    return f"The intervals of {_run_name(run)}, an older run, treat queries as independent."


def _run_name(run: Run) -> str:
    return run.folder.resolve().name


def _systems(board: Leaderboard) -> list[_System]:
    """The systems of all the board's runs.

    A name that several runs share gets the run's name as a prefix. A menu cuts off long labels, so a long
    start that the runs' names share is left out.
    """
    uses = Counter(name for run in board.runs for name in run.summary.systems)
    folders = [_run_name(run) for run in board.runs]
    shared = len(folders[0][: _shared_length(folders)].rpartition("-")[0])
    systems: list[_System] = []
    for position, (run, folder) in enumerate(zip(board.runs, folders, strict=True), start=1):
        which = f"…{folder[shared:]}" if shared > _LONGEST_SHARED_START else folder
        which = which if folders.count(folder) == 1 else f"run {position}"
        for name in run.summary.systems:
            label = name if uses[name] == 1 else f"{which}: {name}"
            systems.append(_System(name, label, run, f"outcomes-{board.number}-{len(systems)}"))
    return systems


def _shared_length(names: list[str]) -> int:
    return sum(1 for _ in takewhile(lambda letters: len(set(letters)) == 1, zip(*names, strict=False)))


def _question(record: QueryRecord) -> Json:
    return {
        "id": record.query_id,
        "persona": record.timeline_id,
        "type": record.type,
        "skill": record.skill,
        "hurdles": record.hurdles,
        "blanks": [(blank.ask, blank.value) for blank in record.blanks],
        "scenario": record.scenario,
        "distance": record.distance,
        "text": record.query,
        "reference": record.reference,
        "gold": [
            {
                "text": point.text,
                "sessions": point.sessions,
                "staleValues": point.stale_values,
                "staleSessions": point.stale_sessions,
                "chain": [(link.step, link.sessions) for link in point.chain],
            }
            for point in record.gold
        ],
    }


def _questions_and_outcomes(
    records: Iterable[QueryRecord], system: _System, *, keep_scores: bool
) -> tuple[list[Json], Json]:
    """The questions and outcomes of one system on one persona. This also adds to the system's totals."""
    # Systems return the same items again and again, so each is written once and referred to by number.
    items: dict[tuple[str, int, tuple[str, ...]], int] = {}
    questions, outcomes = [], []
    finder = StageFinder.for_run(system.run.manifest, system.run.summary.systems[system.name])
    for record in records:
        assert record.stage
        system.causes[record.stage] += 1
        if keep_scores:
            system.scores.append(QueryScores.of(record))
        numbers = [
            items.setdefault((each.text, each.characters, each.sessions), len(items)) for each in record.items
        ]
        questions.append(_question(record))
        outcomes.append(_outcome(record, finder.points(record), numbers))
    return questions, {"items": list(items), "outcomes": outcomes}


def _conversation(records: list[QueryRecord]) -> Json:
    """A live assistant's conversation with one persona.

    Its `queries` gives each query's session, its first turn there, and how many turns it took.
    """
    sessions: list[Json] = []
    queries: dict[str, list[int]] = {}
    for record in records:
        for each in record.exchanges:
            if not sessions or sessions[-1]["id"] != each.session_id:
                sessions.append(
                    {"id": each.session_id, "time": each.time.isoformat(timespec="minutes"), "turns": []}
                )
            turns = sessions[-1]["turns"]
            if each.kind in ("query", "follow_up"):
                queries.setdefault(record.query_id, [len(sessions) - 1, len(turns), 0])[2] += 2
            remark = record.query_id if each.kind == "query" else _REMARKS.get(each.kind)
            turns.append(("user", each.user, remark))
            turns.append(("assistant", each.reply or each.fault, each.fault and "no reply"))
    return {"id": records[0].timeline_id, "sessions": sessions, "queries": queries}


def _outcome(record: QueryRecord, points: Iterable[PointStatus], items: list[int]) -> Json:
    return {
        "id": record.query_id,
        "cause": record.stage,
        "points": [
            (
                found.status,
                found.label,
                found.reason if found.basis != "value" or not gold.passages else None,
                _passages(_with_stale_start(gold) if found.status == "stale" else gold.passages),
            )
            for found, gold in zip(points, record.gold, strict=True)
        ],
        "forgotten": _passages(each.passage for each in record.forgotten if each.passage),
        "items": items,
        "returned": record.items_returned,
        "shown": record.memories_shown,
        "answer": record.answer,
        "blanks": [(blank.filled, blank.right) for blank in record.blanks if blank.filled is not None],
        "origins": [each.origin and (caption_of(each.origin), each.origin.quote) for each in record.blanks],
        "grade": record.grade and record.grade.model_dump(),
        "error": record.error,
        "modelErrors": record.model_errors,
    }


def _with_stale_start(gold: GoldOutcome) -> list[Passage]:
    """The point's passages, with the start of its chain marked as stale.

    A chain's first value is gold if all the later steps are there too, and stale without them.
    """
    passages = list(gold.passages)
    # A step may be of the same amount, and comes later.
    start = next(
        (i for i, each in enumerate(passages) if gold.chain and each.value == gold.chain[0].said), None
    )
    if start is not None and passages[start].kind == "gold":
        passages[start] = passages[start].model_copy(update={"kind": "stale"})
    return passages


def _passages(passages: Iterable[Passage]) -> list[tuple[object, ...]]:
    return [(each.kind, each.caption, each.text, each.item) for each in passages]


def _system_entry(system: _System) -> Json:
    summary = system.run.summary.systems[system.name].model_dump(mode="json", exclude={"options", "misses"})
    if summary["live"]:
        summary |= {"follow_up": summary["self_filled"], "self_filled": False}
        summary["conversationsCutShort"] = system.is_cut_short
    return summary | {"name": system.label, "block": system.block, "causes": system.causes}


def _comparisons(systems: Iterable[_System]) -> Iterator[Comparison]:
    """Each pair of systems.

    A pair within a run comes from its summary, so the page and the terminal agree.
    """
    for first, second in combinations(systems, 2):
        if first.run is second.run:
            known = {(pair.first, pair.second): pair.metrics for pair in first.run.summary.comparisons}
            metrics = known.get((first.name, second.name), {})
        else:
            metrics = Pairing(first.scores, second.scores).differences(
                Side(first.run.summary, first.name), Side(second.run.summary, second.name)
            )
        yield Comparison(first=first.label, second=second.label, metrics=metrics)
