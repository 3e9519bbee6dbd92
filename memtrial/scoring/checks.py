"""Checks a judge against known grades, the user's grades or another judge's. Also checks a system."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from itertools import combinations
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

from memtrial.errors import InputError, Notify, stay_quiet
from memtrial.files.folders import locked_folder
from memtrial.files.reading import quoted
from memtrial.files.tables import read_table, unguarded
from memtrial.files.writing import atomic_write, require_own
from memtrial.judges.calibration import KINDS, Probe, probes_for
from memtrial.judges.qa import Grade, judge_answer, judge_template, top_score
from memtrial.judges.statistics import cohens_kappa
from memtrial.limits import check_flags
from memtrial.logs.privacy import sending_notice
from memtrial.models.dry_run import Bill, rates
from memtrial.models.journal import Journal
from memtrial.models.model import Model, default_model
from memtrial.models.pool import ModelPool
from memtrial.models.usage import UsageLedger
from memtrial.options import CallOptions
from memtrial.output.benchmark import Benchmark, open_benchmark
from memtrial.prompts import prompt_hashes
from memtrial.prompts.own import OwnPrompt
from memtrial.records import Case, Record
from memtrial.scoring.folder import JOURNAL, STORES, Run, choose_folder, name_for, read_run
from memtrial.scoring.grade import noting_failure
from memtrial.scoring.outcomes import QueryRecord
from memtrial.scoring.preparation import RunSetup, System, set_up_run
from memtrial.scoring.proof_cache import dataset_warnings
from memtrial.scoring.sample import shuffled
from memtrial.scoring.settings import NAMED_ONLY, ScoreSettings
from memtrial.systems.conformance import Check, run_checks
from memtrial.tasks import map_bounded, run_to_end

VERDICTS = "judge-check.jsonl"
_SIGNATURE = re.compile(rb'\A\{"kind":"[^"]+","query_id":.*"right":\[')
_TOKENS_READ, _TOKENS_WRITTEN = 1200, 80  # For one verdict, roughly.
_COLUMNS = ("query_id", "system", "grade")
_WHOLE_NUMBER = re.compile(r"([0-9])(?:[.,]0*)?")
_YES_NO = {"yes": 1, "true": 1, "correct": 1, "no": 0, "false": 0, "incorrect": 0}


class ProbeRecord(Record):
    kind: str
    query_id: str
    answer: str
    right: tuple[int, ...]
    grade: Grade | None
    error: str | None


class KindResult(Record):
    """`share_right` and `mean_grade` are over the answers that got a verdict."""

    answers: int
    right: int
    unjudged: int
    right_grades: tuple[int, ...]
    share_right: float | None
    mean_grade: float | None


class JudgeCheck(Record):
    judge: str
    top_grade: int
    kinds: dict[str, KindResult]
    not_built: tuple[str, ...]
    """Kinds that need labels which this data lacks."""
    prompt_hashes: dict[str, str]
    usage: dict[str, Any]
    folder: str

    @property
    def ok(self) -> bool:
        """Whether every verdict came in, right or not."""
        return not any(kind.unjudged for kind in self.kinds.values())


def check_judge(
    data: str | Path,
    judge: str | None = None,
    *,
    base_url: str | None = None,
    key_variable: str | None = None,
    judge_prompt: str | Path | None = None,
    limit: int = 20,
    seed: int = 0,
    concurrency: int = CallOptions.concurrency,
    timeout: float = CallOptions.timeout,
    out: str | Path | None = None,
    notify: Notify = stay_quiet,
) -> JudgeCheck:
    """Have `judge` grade up to `limit` answers of each kind, with the prompts that `score` uses.

    Each answer and verdict is written to judge-check.jsonl in the folder. No finished call is made twice.
    """
    if limit < 1:
        raise InputError(f"--limit must be at least 1, not {limit}")
    check_flags(limit=limit, seed=seed, concurrency=concurrency, timeout=timeout)
    own = OwnPrompt.read("judge", Path(judge_prompt)) if judge_prompt else None
    benchmark = open_benchmark(data)
    for doubt in dataset_warnings(benchmark):
        notify(doubt)
    if benchmark.private and not judge:
        raise InputError(f"{NAMED_ONLY}: give --judge")
    judge = judge or _default_judge(notify)
    pool = ModelPool(
        base_url=base_url, key_variable=key_variable, concurrency=concurrency, timeout=timeout, notify=notify
    )
    pool.check(judge)
    probes = _choose_probes(benchmark, limit, seed)
    folder = choose_folder(out, benchmark.path, f"check {benchmark.name} {judge}", [benchmark.name, judge])
    ledger = UsageLedger()
    if benchmark.private:
        models = {"judge": judge}
        bill = Bill(rates(models, ScoreSettings(base_url=base_url), {}))
        bill.add("judge", "judge", _TOKENS_READ * len(probes), _TOKENS_WRITTEN * len(probes), len(probes))
        notify(sending_notice(data, pool.describe(models), bill.input_tokens, bill.cost))

    async def grade_all() -> list[ProbeRecord]:
        with Journal(folder / JOURNAL) as journal:
            async with pool:
                grade = partial(_grade, pool.model(judge, journal, ledger, "judge"), benchmark.source, own)
                return await map_bounded(lambda job: grade(*job), probes, concurrency)

    with locked_folder(folder):
        require_own(folder / VERDICTS, "a list of verdicts", _SIGNATURE)
        notify(f"{judge} is grading {len(probes)} answers in {folder}")
        records = run_to_end(grade_all())
        with atomic_write(folder / VERDICTS) as file:
            file.writelines(f"{record.model_dump_json()}\n" for record in records)
    by_kind = {kind: [record for record in records if record.kind == kind] for kind in KINDS}
    return JudgeCheck(
        judge=judge,
        top_grade=top_score(benchmark.source),
        kinds={kind: _tally(members) for kind, members in by_kind.items() if members},
        not_built=tuple(kind for kind, members in by_kind.items() if not members),
        prompt_hashes=prompt_hashes("scoring")
        | ({judge_template(benchmark.source): own.hash} if own else {}),
        usage=ledger.summary(),
        folder=str(folder),
    )


def _default_judge(notify: Notify) -> str:
    if (default := default_model("judge")) is None:
        raise InputError("there is no judge to check: give --judge, or set OPENAI_API_KEY or GEMINI_API_KEY")
    name, variable = default
    notify(f"{variable} is set, so the judge is {name}.")
    return name


def _choose_probes(benchmark: Benchmark, limit: int, seed: int) -> list[tuple[Case, Probe]]:
    by_kind: defaultdict[str, dict[str, tuple[Case, Probe]]] = defaultdict(dict)
    for imported in benchmark.imported():
        reworks = {query.id: query.rework for query in imported.persona.queries} if imported.persona else {}
        for case in imported.timeline.cases:
            for probe in probes_for(benchmark.source, case, reworks.get(case.id)):
                by_kind[probe.kind][case.id] = case, probe
    if not by_kind:
        raise InputError(f"{benchmark.path} has no query with gold and a reference to build answers from")
    return [probes[case_id] for probes in by_kind.values() for case_id in shuffled(probes, seed)[:limit]]


async def _grade(judge: Model, source: str, own: OwnPrompt | None, case: Case, probe: Probe) -> ProbeRecord:
    errors: dict[str, str] = {}
    grade = None
    with noting_failure(errors, "judge"):
        grade = await judge_answer(judge, source, case, probe.answer, f"check/{probe.kind}/{case.id}", own)
    return ProbeRecord(**probe._asdict(), query_id=case.id, grade=grade, error=errors.get("judge"))


def _tally(records: Sequence[ProbeRecord]) -> KindResult:
    grades = [record.grade.score for record in records if record.grade]
    right = sum(grade in records[0].right for grade in grades)
    return KindResult(
        answers=len(records),
        right=right,
        unjudged=len(records) - len(grades),
        right_grades=records[0].right,
        share_right=right / len(grades) if grades else None,
        mean_grade=fmean(grades) if grades else None,
    )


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


class SystemCheck(Record):
    system: str
    checks: tuple[Check, ...]
    usage: dict[str, Any]
    """The model calls that the system made through us."""

    @property
    def ok(self) -> bool:
        return not any(check.outcome == "failed" for check in self.checks)


def check_system(
    system: System,
    settings: ScoreSettings | None = None,
    *,
    out: str | Path | None = None,
    notify: Notify = stay_quiet,
) -> SystemCheck:
    """Give two personas three short sessions each, and check that the system keeps to the protocol.

    `system` is anything that `score` takes. If it calls our model, the replies are kept in `out`, which is
    under runs/ by default. A failed check is reported, not raised: see `ok`.
    """
    setup = set_up_run(system, replace(settings or ScoreSettings(), retrieval_only=True), notify)
    if len(setup.specs) != 1:
        raise InputError("check one system at a time")
    [spec], ledger = setup.specs, UsageLedger()
    with ExitStack() as stack:
        if out is None and spec.uses_model:
            out = Path("runs", name_for(f"check {spec.name}", spec.name))
            notify(
                f"Checking {spec.name} with {setup.settings.system_model}, whose replies are kept in {out}"
            )
        folder = Path(out or stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        stack.enter_context(locked_folder(folder))
        checks = run_to_end(_check(setup, folder, ledger))
    return SystemCheck(system=spec.name, checks=tuple(checks), usage=ledger.summary())


async def _check(setup: RunSetup, folder: Path, ledger: UsageLedger) -> list[Check]:
    [spec], resources = setup.specs, setup.resources(folder)
    stores = folder / STORES / name_for(spec.name, spec.name)
    async with resources.opened():
        return await run_checks(
            spec, lambda persona: resources.env_for(spec, persona, stores / persona, ledger)
        )
