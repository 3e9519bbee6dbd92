"""`score`: from a benchmark and some systems to a finished run."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain, combinations
from pathlib import Path

from memtrial import __version__
from memtrial.errors import InputError
from memtrial.generator.validation import doubts_about
from memtrial.models.branches import merge_branches
from memtrial.models.journal import Spent, spent_in
from memtrial.notices import Notify, stay_quiet
from memtrial.output.benchmark import Benchmark, open_benchmark
from memtrial.prompts import prompt_hashes
from memtrial.runfolder import claim_folder
from memtrial.scoring.applicability import after_run, before_run, settle
from memtrial.scoring.cautions import run_warnings
from memtrial.scoring.clusters import find_clusters, origin_of
from memtrial.scoring.comparison import paired_differences
from memtrial.scoring.engine import grade_all
from memtrial.scoring.entrants import Entrant, Replayed, Submitted
from memtrial.scoring.folder import JOURNAL, Run, choose_folder, finish_run, starting_run
from memtrial.scoring.lineup import System, line_up
from memtrial.scoring.outcomes import RUN_FORMAT_VERSION, Comparison, QueryRecord, RunManifest, Summary
from memtrial.scoring.sampling import choose_cases, chosen_timelines
from memtrial.scoring.settings import ScoreSettings
from memtrial.scoring.shards import Assignment, grade_on_cluster, names_for_cluster
from memtrial.scoring.spending import Effort
from memtrial.scoring.stages import Stager
from memtrial.scoring.summary import summarise
from memtrial.scoring.thresholds import Threshold, read_threshold, refuse_impossible, shortfalls
from memtrial.systems.spec import SystemSpec
from memtrial.tasks import run_to_end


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

    A system is anything that `--system` takes, or a class or an object with `reset`, `add` and `search`.
    A system's failures and missing verdicts are counted, not raised: see `run.summary.ok`. The same call
    resumes an interrupted run. `notify` is given lines of progress.
    """
    if bool(systems) == (results is not None):
        raise InputError("give either --system or --results. `memtrial systems` lists the systems.")
    benchmark = open_benchmark(data)
    names = names_for_cluster(systems, settings) if settings and settings.cluster else []
    lineup = line_up(systems, settings or ScoreSettings(), notify)
    settings, specs = lineup.settings, lineup.specs
    entrants: list[Entrant] = []
    if results is not None:
        entrants.append(Submitted.read(results, benchmark, settings.k))
    named = dict.fromkeys(entrant.name for entrant in entrants) | {spec.name: spec for spec in specs}
    thresholds = _checked_thresholds(named, benchmark, settings)
    doubts = doubts_about(benchmark)
    for doubt in doubts:
        notify(doubt)
    chosen = choose_cases(benchmark, settings.limit, settings.skip_types, settings.seed)

    manifest = _manifest(benchmark, list(named), specs, settings)
    # Two results files can share a name, and must not share a default folder.
    identity = [manifest.settings, results and str(Path(results).resolve())]
    folder = choose_folder(out, benchmark.path, " ".join([benchmark.name, *named]), identity)
    provisions = lineup.provisions(folder)
    entrants += (Replayed(spec, settings, folder, provisions) for spec in specs)
    with claim_folder(folder):
        merge_branches(folder / JOURNAL)
        earlier = spent_in([folder / JOURNAL])
        with starting_run(
            folder, manifest, overwrite=overwrite, has_paid=lambda: _has_paid(entrants, folder, earlier)
        ):
            notify(f"Scoring {', '.join(named)} in {folder}")
            if settings.cluster:
                assignment = Assignment(benchmark, chosen, names, results, settings, folder).absolute()
                records, efforts = grade_on_cluster(assignment, entrants, notify)
            else:
                timelines = chosen_timelines(benchmark, chosen)
                records, efforts = run_to_end(grade_all(timelines, entrants, settings, provisions, notify))
            if not any(records.values()):
                raise InputError(f"{benchmark.path} has no queries to score")
        return _conclude(folder, manifest, entrants, records, efforts, settings, thresholds, doubts)


def _checked_thresholds(
    systems: Mapping[str, SystemSpec | None], benchmark: Benchmark, settings: ScoreSettings
) -> list[Threshold]:
    thresholds = [read_threshold(text) for text in settings.fail_under]
    possible = {name: before_run(spec, benchmark, settings) for name, spec in systems.items()}
    for threshold in thresholds:
        refuse_impossible(threshold, possible)
    return thresholds


def _has_paid(entrants: Sequence[Entrant], folder: Path, earlier: Spent) -> bool:
    """The calls of a cluster that failed are only in the journal, and embeddings only in the ledgers."""
    if spent_in([folder / JOURNAL]).replies > earlier.replies:
        return True
    totals = (entrant.ledger.summary() for entrant in entrants)
    return any(total["calls"] > total["replayed_calls"] or total["discarded_replies"] for total in totals)


def _manifest(
    benchmark: Benchmark, names: list[str], specs: Sequence[SystemSpec], settings: ScoreSettings
) -> RunManifest:
    models = {"answer": settings.model, "judge": settings.judge}
    identity = {"data": benchmark.fingerprint(), "systems": names, **settings.affecting_scores()}
    if options := {spec.name: spec.options for spec in specs if spec.options}:
        identity["system_options"] = options
    uses_our_prompts = any(spec.kind in ("re-implementation", "real package") for spec in specs)
    return RunManifest(
        format_version=RUN_FORMAT_VERSION,
        complete=False,
        memtrial_version=__version__,
        data_path=str(benchmark.path.resolve()),
        source=benchmark.source,
        scripted=benchmark.scripted,
        settings=identity | {"skip_types": sorted(set(settings.skip_types))},
        models={role: name for role, name in models.items() if name},
        prompt_hashes=prompt_hashes("scoring") if settings.model else {},
        system_prompt_hashes=prompt_hashes("systems") if uses_our_prompts else {},
    )


def _conclude(
    folder: Path,
    manifest: RunManifest,
    entrants: Sequence[Entrant],
    graded: dict[str, list[QueryRecord]],
    efforts: dict[str, Effort],
    settings: ScoreSettings,
    thresholds: Sequence[Threshold],
    doubts: Sequence[str],
) -> Run:
    records, systems = {}, {}
    for entrant in entrants:
        name = entrant.name
        applicable = after_run(entrant, graded[name], manifest.source, settings)
        stager = Stager(manifest.source, settings.context == "session", entrant.is_whole_history)
        settled = (settle(record, applicable) for record in graded[name])
        records[name] = [record.model_copy(update={"stage": stager.stage(record)}) for record in settled]
        clusters = find_clusters([origin_of(record) for record in records[name]])
        systems[name] = summarise(entrant, records[name], efforts[name], applicable, clusters)
    queries = records[entrants[0].name]
    summary = Summary(
        systems=systems,
        comparisons=tuple(
            Comparison(first=a, second=b, metrics=paired_differences(records[a], records[b], settings.seed))
            for a, b in combinations(records, 2)
        ),
        resampling=clusters.resampling,
        source=manifest.source,
        scripted=manifest.scripted,
        models=manifest.models,
        sample=dict(sorted(Counter(record.type for record in queries).items())),
        warnings=(*doubts, *run_warnings(queries, settings, manifest.source)),
        folder=str(folder),
        shortfalls=tuple(line for threshold in thresholds for line in shortfalls(threshold, systems)),
    )
    return finish_run(folder, manifest, chain.from_iterable(records.values()), summary)
