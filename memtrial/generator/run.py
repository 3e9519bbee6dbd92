"""Generates a dataset into a folder, or resumes the run that the folder holds."""

from collections.abc import Callable
from contextlib import nullcontext
from itertools import count
from pathlib import Path
from typing import Any, get_args

from memtrial.blueprints.plan_file import PLAN_FILE, PLAN_SETTINGS, PLAN_SIGNATURE, Plan, write_plan
from memtrial.cluster import LOCAL, check_cluster, run_on_cluster
from memtrial.errors import InputError, Notify, stay_quiet
from memtrial.files.folders import locked_folder
from memtrial.files.writing import check_editable
from memtrial.generator.logs_run import generate_from_logs
from memtrial.generator.persona_run import HEADINGS, Personas, Totals
from memtrial.generator.session.loop import Tally
from memtrial.generator.settings import QUERY_TYPES, GenerationSettings
from memtrial.generator.setup.folder import (
    DatasetFolder,
    Generated,
    refuse_other_settings,
    refuse_unusable_journals,
)
from memtrial.generator.setup.job import Job, drafted_scenarios, prepare
from memtrial.generator.setup.trial import require_queries
from memtrial.generator.setup.unused import unused_parts
from memtrial.generator.skills.table import SKILLS
from memtrial.logs.reading import Logs, open_logs
from memtrial.models.usage import UsageLedger
from memtrial.records import Hurdle, Manifest
from memtrial.tasks import run_to_end

OnProgress = Callable[[int, int], None]


def _ignore(*_: object) -> None:
    pass


def generate(
    out: str | Path | None = None,
    settings: GenerationSettings | None = None,
    *,
    overwrite: bool = False,
    on_progress: OnProgress = _ignore,
    notify: Notify = stay_quiet,
) -> Generated:
    """Generate a dataset in `out`. Called again after an interruption, it pays for no finished call twice.

    A folder made with other settings is refused unless `overwrite` is set, and files that memtrial did not
    write are never replaced. An edited dataset is backed up first. `on_progress` gets the sessions done and
    their total, and `notify` gets lines such as which model was picked, or where the backup is.
    """
    settings = settings or GenerationSettings()
    settings.check_use_of_logs()
    if settings.logs:
        folder = Path(out or settings.default_folder())
        return generate_from_logs(folder, settings, overwrite, on_progress, notify)
    job = prepare(settings)
    _check_models(job, job.settings.cluster)
    if not (job.blueprints or job.has_described_projects):
        require_queries(job.brief.scenarios, notify)
    with (
        open_logs(settings.background, settings.columns) if settings.background else nullcontext() as logs,
        DatasetFolder.claim(Path(out or job.settings.default_folder()), overwrite, notify) as dataset,
    ):
        if job.has_described_projects:
            job, _ = _with_drafts(job, settings, dataset.path, overwrite, notify)
        started = _with_logs(job.manifest(), logs, notify) if logs else job.manifest()
        personas = Personas(job, dataset.path, range(job.settings.personas), logs)

        def write_personas() -> tuple[dict[str, Any], UsageLedger]:
            job.announce(notify)
            on_progress(0, job.total_sessions)
            totals = _run(personas, lambda done: on_progress(done, max(done, job.total_sessions)), notify)
            left_out = {"left_out_of_logs": dict(logs.left_out)} if logs else {}
            return _counts(totals.tally, job) | left_out, totals.usage

        ids = [job.persona_id(index) for index in personas.indices]
        return dataset.generate(started, ids, personas.journals, write_personas)


def plan(
    out: str | Path | None = None,
    settings: GenerationSettings | None = None,
    *,
    overwrite: bool = False,
    notify: Notify = stay_quiet,
) -> Path:
    """Write only the blueprints, as `plan.yaml` in `out`. The setting `plan` generates from it."""
    if settings and (settings.logs or settings.background or settings.questions):
        raise InputError("a plan holds no logs: give --background when you generate from it")
    if settings and settings.tokens:
        raise InputError(
            "a plan needs a fixed number of sessions: with --plan-only, give --sessions instead of --tokens"
        )
    settings = settings or GenerationSettings()
    job = prepare(settings)
    _check_models(job, cluster=None)
    require_queries(job.brief.scenarios, notify)
    with locked_folder(Path(out or job.settings.default_folder())) as folder:
        path = folder / PLAN_FILE
        check_editable(path, PLAN_SIGNATURE, "a plan", overwrite=overwrite)
        refuse_unusable_journals(folder, job.manifest(), overwrite, notify)
        drafts: dict[str, Path] = {}
        if job.has_described_projects:
            job, drafts = _with_drafts(job, settings, folder, overwrite, notify)
        job.announce(notify)
        blueprints, totals = run_to_end(Personas(job, folder, range(job.settings.personas)).plan(notify))
        shared = job.settings.model_dump(include=set(PLAN_SETTINGS))
        del shared["query_mix" if job.settings.skill_mix else "skill_mix"]
        shared["projects"] = [str(drafts.get(entry, entry)) for entry in job.settings.projects]
        write_plan(path, Plan(blueprints=tuple(blueprints), **shared), notify)
        for part, times in sorted(totals.tally["blueprint_fallbacks"].items()):
            notify(f"Kept the scenario's own {part} {times} time(s), as the model's draft failed its checks.")
    return path


def _with_logs(started: Manifest, logs: Logs, notify: Notify) -> Manifest:
    logs.announce(notify)
    if (others := len(logs.people) - started.settings["personas"]) > 0:
        notify(f"Each persona gets one user's chats. Users left out because of --personas: {others:,}.")
    hashes = started.settings["source_hashes"] | {"the logs": logs.fingerprint}
    return started.model_copy(
        update={"settings": started.settings | {"source_hashes": hashes}, "private": True}
    )


def _with_drafts(
    job: Job, settings: GenerationSettings, folder: Path, overwrite: bool, notify: Notify
) -> tuple[Job, dict[str, Path]]:
    if not overwrite:
        refuse_other_settings(folder, job.manifest())
    drafts = drafted_scenarios(job, folder, notify)
    job = prepare(settings, drafts)
    require_queries(job.brief.scenarios, notify)
    return job, drafts


def _check_models(job: Job, cluster: str | None) -> None:
    """Check addresses and keys before the folder is touched. Other machines check their own keys."""
    if cluster:
        check_cluster(cluster, job.settings.base_url, job.settings.servers)
    if cluster in (None, LOCAL):
        job.checked_pool(job.share, stay_quiet)


def _run(personas: Personas, on_progress: Callable[[int], None], notify: Notify) -> Totals:
    job, everyone = personas.job, len(personas.indices)
    if not job.settings.cluster:
        done = count(1)
        return run_to_end(personas.run(job.share, lambda: on_progress(next(done)), notify))
    totals = Totals()
    for part in run_on_cluster(
        job.settings.cluster,
        personas.folder,
        personas.split,
        job.share,
        most_shards=min(everyone, job.settings.concurrency) if job.paid_models else everyone,
        moved=job.moved_providers,
        on_progress=on_progress,
        notify=notify,
    ):
        totals.merge(part)
    return totals


def _counts(tally: Tally, job: Job) -> dict[str, Any]:
    settings = job.settings
    counts: dict[str, Any] = dict(tally["totals"])
    types = {SKILLS[name].type for name in settings.skill_weights}
    counts["queries_by_type"] = {
        name: tally["queries_by_type"][name] for name in QUERY_TYPES if name in types
    }
    counts["queries_by_skill"] = {name: tally["queries_by_skill"][name] for name in settings.skill_weights}
    hurdles = tally["queries_by_hurdle"]
    counts["queries_by_hurdle"] = {name: hurdles[name] for name in get_args(Hurdle) if hurdles}
    counts["attempted_queries"] = counts["queries"] + tally["dropped_queries"].total()
    counts |= {heading: dict(sorted(tally[heading].items())) for heading in HEADINGS}
    if unused := unused_parts(job, tally["parts_used"]):
        counts["unused"] = unused
    if settings.tokens:
        counts["short_histories"] = dict(sorted(tally["short_histories"].items()))
    if settings.second_opinion:
        reviewed, kept = tally["second_opinion"].total(), tally["second_opinion"]["kept"]
        counts["second_opinion"] = {
            "reviewed": reviewed,
            "kept": kept,
            "kept_share": kept / reviewed if reviewed else None,
        }
    return counts
