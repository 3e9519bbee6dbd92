"""`score_grid`: one ingestion, answered by several models under several contexts and token budgets."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from memtrial.errors import InputError, Notify, stay_quiet
from memtrial.files.writing import file_hash
from memtrial.output.benchmark import open_benchmark
from memtrial.scoring.folder import JOURNAL, RECORDS, Run, choose_folder, is_run, name_for, read_run
from memtrial.scoring.preparation import System, check_sources, set_up_models, set_up_run
from memtrial.scoring.regrade import Regrading, refuse_live, without_fixed
from memtrial.scoring.run import GridCell, score_cell
from memtrial.scoring.settings import Grid, ScoreSettings


def score_grid(
    data: str | Path,
    systems: System | Sequence[System] = (),
    settings: ScoreSettings | None = None,
    *,
    grid: Grid,
    results: str | Path | None = None,
    out: str | Path | None = None,
    overwrite: bool = False,
    notify: Notify = stay_quiet,
) -> list[Run]:
    """As `score`, for each combination in a `grid` such as {"model": [A, B], "context": ["memory"]}.

    Its keys may be `model`, `context` and `max_context_tokens`. Each system is replayed once. If there are
    several combinations, each is a run in a folder under `out`, and all have one judge.
    """
    first, *others = (settings or ScoreSettings()).combinations(grid)
    if not others:
        return [score_cell(data, systems, first, results, out, overwrite, notify, GridCell(given=grid))]
    check_sources(data, systems, results)
    cells = [first, *others]
    parent, resolved = _checked(data, systems, cells, grid, out)
    folders = [parent / _name(each, resolved.model) for each in cells]

    def cell(folder: Path) -> GridCell:
        return GridCell(given=grid, other_journals=[each / JOURNAL for each in folders if each != folder])

    is_resumed = not overwrite and not all(map(_is_done, folders[1:]))
    start = replace(cell(folders[0]), keeps_finished=is_resumed)
    runs = [score_cell(data, systems, first, results, folders[0], overwrite, notify, start)]
    by_context = {first.shows: runs[0]}
    for each, folder in zip(others, folders[1:], strict=True):
        # With no judge named, the earlier run's is kept, and so are its verdicts on the same contexts.
        again = replace(without_fixed(each), judge=None, roles=resolved.roles, cluster=None)
        again = replace(again, model=each.model or resolved.model)
        if source := by_context.get(each.shows):
            again = replace(again, metrics=())
        elif is_run(data):
            source, again = read_run(data), each
        run = score_cell((source or runs[0]).folder, (), again, None, folder, overwrite, notify, cell(folder))
        by_context.setdefault(each.shows, run)
        runs.append(run)
    return runs


def _checked(
    data: str | Path,
    systems: System | Sequence[System],
    cells: Sequence[ScoreSettings],
    grid: Grid,
    out: str | Path | None,
) -> tuple[Path, ScoreSettings]:
    """The grid's folder, and the first cell with its models resolved. Every cell is checked here."""
    if is_run(data):
        run = read_run(data)
        resolved, *_ = [Regrading(run, each, stay_quiet, grid).settings for each in cells]
        path, label, identity = (
            run.folder,
            f"{run.folder.resolve().name} again",
            file_hash(run.folder / RECORDS),
        )
    else:
        benchmark = open_benchmark(data)
        setup = set_up_run(systems, cells[0], stay_quiet, private=benchmark.private)
        resolved, names = setup.settings, [spec.name for spec in setup.specs]
        if len({each.shows for each in cells}) > 1:
            refuse_live(names)
        path, label, identity = benchmark.path, " ".join([benchmark.name, *names]), benchmark.fingerprint()
    for model in dict.fromkeys(each.model for each in cells if each.model and resolved.model):
        set_up_models([], replace(resolved, model=model, judge=None, system_model=None), stay_quiet)
    folder = choose_folder(out, path, label, ["grid", label, identity, resolved.affecting_scores()])
    if is_run(folder):
        raise InputError(f"{folder} holds one run, and these settings make several: give another --out")
    return folder, resolved


def _name(cell: ScoreSettings, default_model: str | None) -> str:
    parts = [*cell.shows, (cell.model or default_model) if default_model else ""]
    return name_for(" ".join(str(part).rpartition("/")[2] for part in parts), parts)


def _is_done(folder: Path) -> bool:
    """Whether the run there has every verdict, and was made from its source as that now is."""
    try:
        run = read_run(folder)
    except InputError:
        return False
    source = run.manifest.earlier_run
    if not source or any(each.unjudged for each in run.summary.systems.values()):
        return False
    records = folder.parent / Path(source.path).name / RECORDS
    return records.is_file() and file_hash(records) == source.records
