"""Measures how far a run's judge agrees with the user's own grades, or with another judge."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from statistics import fmean

from memtrial.errors import InputError
from memtrial.files.reading import quoted
from memtrial.files.tables import read_table, unguarded
from memtrial.judges.qa import top_score
from memtrial.judges.statistics import cohens_kappa
from memtrial.records import Record
from memtrial.scoring.folder import Run, read_run
from memtrial.scoring.outcomes import QueryRecord

_COLUMNS = ("query_id", "system", "grade")
_WHOLE_NUMBER = re.compile(r"([0-9])(?:[.,]0*)?")
_YES_NO = {"yes": 1, "true": 1, "correct": 1, "no": 0, "false": 0, "incorrect": 0}


class Agreement(Record):
    judge: str
    compared: int
    ungraded: int
    """Rows whose grade was left blank."""
    unjudged: int
    """Rows on which the judge gave no verdict."""
    exact: float
    within_one: float
    kappa: float | None
    judge_minus_user: float
    """Above 0, the judge is the more lenient."""
    confusion: tuple[tuple[int, ...], ...]
    """A row for each grade of the user's, and a column for each of the judge's."""


def judge_agreement(run: str | Path, grades: str | Path) -> Agreement:
    """`grades` is a CSV with the columns query_id, grade and, if the run has several, system."""
    finished = read_run(run)
    if "judge" not in finished.manifest.models:
        raise InputError(f"{run} was scored without a judge, so it has no verdicts to compare")
    if finished.manifest.source == "beam":
        raise InputError(
            f"{run} has BEAM's fractional scores, and your grades can be compared only with whole-number "
            "scores"
        )
    top = top_score(finished.manifest.source)
    verdicts = {(record.system, record.query_id): record.grade for record in finished.records()}
    given, ungraded = _read_grades(Path(grades), set(verdicts), top)
    pairs = [(grade, verdict.score) for key, grade in given.items() if (verdict := verdicts[key])]
    if not pairs:
        raise InputError(f"{grades}: no row has both your grade and a verdict from the judge")
    scale = range(top + 1)
    return Agreement(
        judge=finished.manifest.models["judge"],
        compared=len(pairs),
        ungraded=ungraded,
        unjudged=len(given) - len(pairs),
        exact=fmean(user == judge for user, judge in pairs),
        within_one=fmean(abs(user - judge) <= 1 for user, judge in pairs),
        kappa=cohens_kappa(pairs),
        judge_minus_user=fmean(judge - user for user, judge in pairs),
        confusion=tuple(tuple(pairs.count((user, judge)) for judge in scale) for user in scale),
    )


class TwoJudges(Record):
    """Over the answers that are the same in both runs, and that both judges graded."""

    baseline: str
    candidate: str
    compared: int
    exact: float
    kappa: float | None
    candidate_minus_baseline: float
    """Above 0, the candidate is the more lenient."""
    baseline_ranking: dict[str, float]
    candidate_ranking: dict[str, float]
    """Each system's mean grade, best first."""
    swapped: tuple[tuple[str, str], ...]
    """The pairs of systems in which the first leads for the baseline, and trails for the candidate."""
    ranking_changes: bool


def two_judges(baseline: Run, candidate: Run) -> TwoJudges | None:
    """None unless the runs have two judges' verdicts on the same answers."""
    one, other = baseline.manifest, candidate.manifest
    if "judge" not in one.models or "judge" not in other.models:
        return None
    if one.models["judge"] == other.models["judge"] and not (one.earlier_run or other.earlier_run):
        return None
    earlier = {_answer_of(record): record.grade.score for record in baseline.records() if record.grade}
    by_system: defaultdict[str, list[tuple[float, float]]] = defaultdict(list)
    pairs = []
    for record in candidate.records():
        if record.grade and (first := earlier.get(_answer_of(record))) is not None:
            by_system[record.system].append((first, record.grade.score))
            if (record.answer or "").strip():  # Code grades an empty one, so to agree on it shows nothing.
                pairs.append((first, record.grade.score))
    if not pairs or one.models.get("answer") != other.models.get("answer"):
        return None
    before, after = (
        _ranking({name: fmean(p[at] for p in own) for name, own in by_system.items()}) for at in (0, 1)
    )
    swapped = tuple(
        (a, b) for a, b in combinations(before, 2) if before[a] > before[b] and after[a] < after[b]
    )
    return TwoJudges(
        baseline=one.models["judge"],
        candidate=other.models["judge"],
        compared=len(pairs),
        exact=fmean(first == second for first, second in pairs),
        kappa=cohens_kappa(pairs),
        candidate_minus_baseline=fmean(second - first for first, second in pairs),
        baseline_ranking=before,
        candidate_ranking=after,
        swapped=swapped,
        ranking_changes=any(
            _order(before[a], before[b]) != _order(after[a], after[b]) for a, b in combinations(before, 2)
        ),
    )


def _answer_of(record: QueryRecord) -> tuple[object, ...]:
    return record.system, record.query_id, record.query, record.answer


def _ranking(means: dict[str, float]) -> dict[str, float]:
    return dict(sorted(means.items(), key=lambda entry: -entry[1]))


def _order(first: float, second: float) -> int:
    return (first > second) - (first < second)


def _read_grades(path: Path, known: set[tuple[str, str]], top: int) -> tuple[dict[tuple[str, str], int], int]:
    """The grades by system and query, and the number of rows left blank."""
    systems = sorted({system for system, _ in known})
    grades: dict[tuple[str, str], int] = {}
    blank = 0
    for _, line, row, _ in read_table(path, _columns_in, "query_id and grade"):
        where = f"{path}, line {line}"
        if not row.get("grade"):
            blank += 1
            continue
        named, query_id = (unguarded(row.get(name, "")) for name in ("system", "query_id"))
        system = named or (systems[0] if len(systems) == 1 else "")
        if system not in systems:
            raise InputError(f"{where}: the column system must hold one of {', '.join(systems)}")
        key = system, query_id
        if key not in known:
            raise InputError(f"{where}: the run has no query {quoted(key[1])}")
        grade = _read_grade(row["grade"], top, where)
        if grades.setdefault(key, grade) != grade:
            raise InputError(f"{where}: the query {quoted(key[1])} already has another grade")
    return grades, blank


def _read_grade(text: str, top: int, where: str) -> int:
    if top == 1 and text.lower() in _YES_NO:
        return _YES_NO[text.lower()]
    if (number := _WHOLE_NUMBER.fullmatch(text)) and int(number[1]) <= top:
        return int(number[1])
    raise InputError(f"{where}: the grade must be a whole number from 0 to {top}, not {quoted(text)}")


def _columns_in(header: Sequence[str]) -> dict[str, str] | None:
    return {name: name for name in _COLUMNS} if {"query_id", "grade"} <= set(header) else None
