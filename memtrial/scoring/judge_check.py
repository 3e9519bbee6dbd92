"""`check-judge`: has a judge grade answers whose right grade is known."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any

from memtrial.errors import InputError, Notify, stay_quiet
from memtrial.files.folders import locked_folder
from memtrial.files.writing import atomic_write, require_own
from memtrial.judges.calibration import KINDS, Probe, probes_for
from memtrial.judges.qa import Grade, judge_answer, judge_template, top_score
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
from memtrial.scoring.folder import JOURNAL, choose_folder
from memtrial.scoring.grade import noting_failure
from memtrial.scoring.proof_cache import dataset_warnings
from memtrial.scoring.sample import shuffled
from memtrial.scoring.settings import NAMED_ONLY, ScoreSettings
from memtrial.tasks import map_bounded, run_to_end

VERDICTS = "judge-check.jsonl"
_SIGNATURE = re.compile(rb'\A\{"kind":"[^"]+","query_id":.*"right":\[')
_TOKENS_READ, _TOKENS_WRITTEN = 1200, 80  # For one verdict, roughly.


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
