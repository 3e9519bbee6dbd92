"""`score`: from a benchmark and some systems to a finished run."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryFile

from memtrial import __version__
from memtrial.errors import InputError, Notify, stay_quiet
from memtrial.files.folders import changed_settings, own_manifest
from memtrial.logs.privacy import sending_notice
from memtrial.models.journal import OtherRun, merge_branches, spent_in, watch_payments
from memtrial.models.servers import changed_servers
from memtrial.models.settings import request_options
from memtrial.output.benchmark import Benchmark, open_benchmark
from memtrial.output.dataset import locate
from memtrial.output.suites import suite_named, suite_with
from memtrial.prompts import prompt_hashes
from memtrial.scoring.applicable import Applicable, possible_metrics
from memtrial.scoring.checkpoints import has_conversations
from memtrial.scoring.contexts import ContextSpool, SavePacked
from memtrial.scoring.engine import Graded, grade_all, grading_models
from memtrial.scoring.estimate import ScoreEstimate, estimate_score
from memtrial.scoring.folder import (
    CHECKPOINTS,
    JOURNAL,
    MANIFEST,
    Run,
    has_earlier_defaults,
    is_run,
    read_run,
)
from memtrial.scoring.groups import gated_groups
from memtrial.scoring.metrics import METRIC_VERSIONS
from memtrial.scoring.outcomes import (
    RUN_FORMAT_VERSION,
    MetricInfo,
    RunManifest,
)
from memtrial.scoring.own_metrics import OwnMetric, declared_scales, load_metrics
from memtrial.scoring.preparation import (
    RunSetup,
    System,
    check_earlier_runs,
    check_sources,
    described_prompts,
    place_run,
    set_up_models,
    set_up_run,
)
from memtrial.scoring.proof_cache import dataset_warnings
from memtrial.scoring.regrade import Regrading
from memtrial.scoring.retrieve import ReplayedSystem, ResultsFile, Retriever
from memtrial.scoring.sample import choose_cases, chosen_timelines, groups_in
from memtrial.scoring.settings import ScoreSettings
from memtrial.scoring.summary import summarise_run
from memtrial.scoring.thresholds import Threshold, read_threshold
from memtrial.scoring.workers import ClusterRun, grade_on_cluster, names_for_cluster
from memtrial.scoring.writer import RunWriter
from memtrial.tasks import run_to_end


@dataclass(frozen=True)
class GridCell:
    """What one run of a `score_grid` must know about the others."""

    given: Collection[str] = ()
    """The settings that the grid varies. These override a finished run's, even at their defaults."""
    other_journals: Sequence[Path] = ()
    """What the other runs have paid counts towards the cost limit."""
    keeps_finished: bool = False
    """Whether to reuse a run that finished with these settings and no failures."""


def score(
    data: str | Path,
    systems: System | Sequence[System] = (),
    settings: ScoreSettings | None = None,
    *,
    results: str | Path | None = None,
    out: str | Path | None = None,
    overwrite: bool = False,
    notify: Notify = stay_quiet,
) -> Run:
    """Score `systems`, or the predictions in a `results` file, on a dataset or a public benchmark.

    A system is anything that `--system` takes, or a class or an object with `reset`, `add` and `search`,
    or with `chat`.
    A system's failures and missing verdicts are counted, not raised: see `run.summary.ok`. The same call
    resumes an interrupted run. `notify` is given lines of progress.

    If `data` is a finished run, `settings.judge` judges it again, or `settings.model` answers it again.
    Another context or token budget, or `settings.metrics`, scores its retrievals again.
    """
    return score_cell(data, systems, settings, results, out, overwrite, notify, GridCell())


def score_cell(
    data: str | Path,
    systems: System | Sequence[System],
    settings: ScoreSettings | None,
    results: str | Path | None,
    out: str | Path | None,
    overwrite: bool,
    notify: Notify,
    cell: GridCell,
) -> Run:
    check_sources(data, systems, results)
    if is_run(data):
        return _score_again(read_run(data), settings or ScoreSettings(), out, overwrite, notify, cell)
    benchmark, given = open_benchmark(locate(data, notify)), settings
    names = names_for_cluster(systems, settings) if settings and settings.cluster else []
    earlier_defaults = out is not None and not overwrite and has_earlier_defaults(Path(out))
    if earlier_defaults:
        notify(
            f"Release 0.1.0 began the run in {out}, so it keeps that release's defaults for --context, --k "
            "and the systems' options. To use the current defaults, give --overwrite."
        )
    setup = set_up_run(
        systems,
        settings or ScoreSettings(),
        notify,
        earlier_defaults=earlier_defaults,
        private=benchmark.private,
    )
    settings, specs = setup.settings, setup.specs
    retrievers: list[Retriever] = []
    if results is not None:
        retrievers.append(ResultsFile.read(results, benchmark, settings))
    named = {each.name: each.traits for each in retrievers} | {spec.name: spec for spec in specs}
    possible = possible_metrics(named, benchmark, settings)
    for name in (name for name, traits in named.items() if traits.chats and not possible[name].metrics):
        notify(f"This data has no blanks, so grading {name} needs --model, now or on the finished run.")
    chosen = choose_cases(benchmark, settings.limit, settings.skip_types, settings.seed, settings.only)
    metrics = load_metrics(settings.metrics)
    declared = declared_scales(metrics)
    groups = partial(groups_in, benchmark, chosen)
    thresholds = [read_threshold(text, possible, declared, groups) for text in settings.fail_under]
    # A suite was proved when it was pinned, and its fingerprint has just been checked.
    warnings = [] if suite_named(data) else dataset_warnings(benchmark)
    for warning in warnings:
        notify(warning)

    manifest = _manifest(benchmark, list(named), setup, earlier_defaults)
    if manifest.private and manifest.roles:
        _announce_sending(data, setup, estimate_score(data, systems, given, results=results), notify)
    # Two results files can share a name, and must not share a default folder.
    identity = [manifest.settings, results and str(Path(results).resolve())]
    folder, other_runs = place_run(out, " ".join([benchmark.name, *named]), identity, manifest)
    if cell.keeps_finished and (finished := _reusable_run(folder, manifest, settings)):
        notify(
            f"No system is started: the retrievals are those in {folder}. To replace them, give --overwrite."
        )
        return _gated(finished, thresholds)
    setup.pool.count_earlier(spent_in(cell.other_journals).dollars)
    resources = setup.resources(folder, other_runs, notify)
    retrievers += (ReplayedSystem(spec, settings, folder, resources) for spec in specs)

    def grade(save_contexts: SavePacked) -> Graded:
        if settings.cluster:
            cluster_run = ClusterRun(
                benchmark, chosen, names, results, settings, folder, other_runs, earlier_defaults
            )
            graded = grade_on_cluster(cluster_run.absolute(), setup, retrievers, notify, save_contexts)
        else:
            timelines = chosen_timelines(benchmark, chosen)
            graded = run_to_end(
                grade_all(timelines, retrievers, possible, settings, resources, notify, save_contexts)
            )
        if not any(graded.values()):
            raise InputError(f"{benchmark.path} has no queries to score")
        return graded

    job = _Job(folder, other_runs, manifest, retrievers, possible, settings, thresholds, warnings, metrics)
    return job.run(grade, overwrite, notify)


def _reusable_run(folder: Path, manifest: RunManifest, settings: ScoreSettings) -> Run | None:
    stored = own_manifest(folder / MANIFEST)
    if not (stored and stored["complete"]) or changed_settings(stored["settings"], manifest.settings):
        return None
    run = read_run(folder)
    is_alike = (
        not changed_servers(stored, manifest.roles)
        and run.manifest.prompt_hashes == manifest.prompt_hashes
        and run.manifest.metric_versions == manifest.metric_versions
        and run.summary.own_metrics.keys() == {each.name for each in load_metrics(settings.metrics)}
    )
    is_whole = not any(each.errors or each.unjudged for each in run.summary.systems.values())
    return run if is_alike and is_whole else None


def _gated(run: Run, thresholds: Sequence[Threshold]) -> Run:
    """A finished run, checked against the thresholds as they are now."""
    every = list(run.records())
    records = {name: [each for each in every if each.system == name] for name in run.summary.systems}
    shortfalls = tuple(line for each in thresholds for line in each.shortfalls(run.summary.systems, records))
    return replace(run, summary=run.summary.model_copy(update={"shortfalls": shortfalls}))


def _score_again(
    earlier: Run,
    given: ScoreSettings,
    out: str | Path | None,
    overwrite: bool,
    notify: Notify,
    cell: GridCell,
) -> Run:
    regrading = Regrading(earlier, given, notify, cell.given)
    settings, retrievers = regrading.settings, regrading.retrievers
    setup = set_up_models([], replace(regrading.calling, system_model=None), notify)
    setup.pool.count_earlier(spent_in(cell.other_journals).dollars)
    metrics, (system, *_) = load_metrics(settings.metrics), earlier.summary.systems.values()
    kept = {} if regrading.shows_again else earlier.summary.own_metrics
    thresholds = [
        read_threshold(
            text, regrading.applicable, kept | declared_scales(metrics), lambda: gated_groups(system)
        )
        for text in settings.fail_under
    ]
    manifest = regrading.manifest(setup.pool.describe(setup.models))
    if cell.other_journals:
        # Its source is made again whenever the grid is, and that is no change of settings.
        del manifest.settings["earlier_records"]
    if out is not None and Path(out).resolve().is_relative_to(earlier.folder.resolve()):
        raise InputError(f"{earlier.folder} is not modified by regrading, so give an --out outside it")
    if manifest.private and setup.models:
        grid = {name: [getattr(given, name)] for name in cell.given}
        _announce_sending(earlier.folder, setup, estimate_score(earlier.folder, (), given, grid=grid), notify)
    label = f"{earlier.folder.resolve().name} again"
    folder, other_runs = place_run(out, label, manifest.settings, manifest)

    async def grade(save_contexts: SavePacked) -> Graded:
        async with grading_models(
            retrievers, setup.settings, setup.resources(folder, other_runs, notify)
        ) as models:
            return await regrading.grade(models, notify, save_contexts)

    job = _Job(
        folder,
        other_runs,
        manifest,
        retrievers,
        regrading.applicable,
        settings,
        thresholds,
        regrading.warnings,
        metrics,
        kept,
    )
    return job.run(lambda save: run_to_end(grade(save)), overwrite, notify)


def _announce_sending(data: str | Path, setup: RunSetup, estimate: ScoreEstimate, notify: Notify) -> None:
    notify(sending_notice(data, setup.pool.describe(setup.models), estimate.input_tokens, estimate.cost))


def _manifest(benchmark: Benchmark, names: list[str], setup: RunSetup, earlier_defaults: bool) -> RunManifest:
    specs, settings, roles = setup.specs, setup.settings, setup.pool.describe(setup.models)
    models = {"answer": settings.model, "judge": settings.judge}
    identity = {"data": benchmark.fingerprint(), "systems": names, **settings.affecting_scores()}
    identity |= request_options(roles, roles)
    if options := {spec.name: spec.options for spec in specs if spec.options}:
        identity["system_options"] = options
    system_prompts: dict[str, str] = {}
    if any(spec.kind in ("re-implementation", "real package") for spec in specs):
        system_prompts |= prompt_hashes("systems")
    if any(spec.chats for spec in specs):
        identity["live_grading"] = settings.grading
        system_prompts |= prompt_hashes("chat")
    return RunManifest(
        format_version=RUN_FORMAT_VERSION,
        complete=False,
        memtrial_version=__version__,
        data_path=str(benchmark.path.resolve()),
        source=benchmark.source,
        scripted=benchmark.scripted,
        data_settings=benchmark.settings,
        private=benchmark.private,
        suite=suite_with(identity["data"]),
        settings=identity | {"skip_types": sorted(set(settings.skip_types))},
        models={role: name for role, name in models.items() if name},
        roles=roles,
        metric_versions=METRIC_VERSIONS,
        keeps_contexts=True,
        earlier_defaults=earlier_defaults,
        system_prompt_hashes=system_prompts,
        **described_prompts(settings, benchmark.source),
    )


@dataclass(frozen=True)
class _Job:
    """A run that has passed every check. It locks its folder, grades, and writes its results."""

    folder: Path
    other_runs: Sequence[OtherRun]
    manifest: RunManifest
    retrievers: Sequence[Retriever]
    applicable: Mapping[str, Applicable]
    settings: ScoreSettings
    thresholds: Sequence[Threshold]
    warnings: Sequence[str]
    own_metrics: Sequence[OwnMetric]
    kept_metrics: Mapping[str, MetricInfo] = field(default_factory=dict)
    """The user's own metrics of a finished run, whose values are carried over."""

    def run(self, grade: Callable[[SavePacked], Graded], overwrite: bool, notify: Notify) -> Run:
        folder = self.folder
        with RunWriter.claim(folder, overwrite, notify) as writer, TemporaryFile(dir=folder) as file:
            contexts = ContextSpool(file)
            merge_branches(folder / JOURNAL)
            journal_has_paid = watch_payments([folder / JOURNAL])
            check_earlier_runs(folder, self.manifest, self.other_runs, overwrite=overwrite, notify=notify)
            with writer.unfinished(self.manifest, lambda: journal_has_paid() or self._has_paid_otherwise()):
                notify(f"Scoring {', '.join(each.name for each in self.retrievers)} in {folder}")
                graded = grade(contexts.save)
            return self._conclude(graded, contexts, writer)

    def _has_paid_otherwise(self) -> bool:
        """Whether the run has talked to an assistant, or its ledgers show calls that the journal does not."""
        if has_conversations(self.folder / CHECKPOINTS):
            return True
        totals = (retriever.ledger.summary() for retriever in self.retrievers)
        return any(total["calls"] > total["replayed_calls"] or total["discarded_replies"] for total in totals)

    def _conclude(self, graded: Graded, contexts: ContextSpool, writer: RunWriter) -> Run:
        unscored = list(chain.from_iterable(graded.values()))
        own = {**self.kept_metrics, **{each.name: each.info(unscored) for each in self.own_metrics}}
        summary, records = summarise_run(
            self.retrievers, graded, self.applicable, self.manifest, self.settings, own
        )
        shortfalls = (line for each in self.thresholds for line in each.shortfalls(summary.systems, records))
        summary = summary.model_copy(
            update={"warnings": (*self.warnings, *summary.warnings), "shortfalls": tuple(shortfalls)}
        )
        every = chain.from_iterable(records.values())
        return writer.finish(self.manifest, every, contexts, summary)
