"""Works out what a report is about: its datasets, and the runs that can share a leaderboard."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from memtrial.errors import InputError, MemtrialError
from memtrial.output.benchmark import Benchmark, open_benchmark
from memtrial.scoring.comparability import why_not_comparable
from memtrial.scoring.folder import MANIFEST, Run, read_run, runs_at


@dataclass
class Dataset:
    number: int
    benchmark: Benchmark

    @cached_property
    def fingerprint(self) -> str:
        return self.benchmark.fingerprint()


@dataclass
class Leaderboard:
    """Runs whose scores can be compared. `apart` says why they cannot join the first board."""

    number: int
    runs: list[Run]
    apart: list[str]
    dataset: Dataset | None = None
    why_no_dataset: str | None = None


@dataclass
class Inputs:
    datasets: list[Dataset] = field(default_factory=list)
    boards: list[Leaderboard] = field(default_factory=list)


def open_inputs(paths: Sequence[Path]) -> Inputs:
    inputs = Inputs()
    for path in {path.resolve(): path for each in paths for path in runs_at(each)}.values():
        if (path / MANIFEST).is_file():
            _add_run(inputs.boards, read_run(path))
        elif (path.parent / MANIFEST).is_file() and path.is_file():
            raise InputError(f"{path}: this is one file of a run; give its folder, {path.parent}")
        else:
            inputs.datasets.append(Dataset(len(inputs.datasets), open_benchmark(path)))
    for board in inputs.boards:
        _find_dataset(board, inputs.datasets)
    return inputs


def _add_run(boards: list[Leaderboard], run: Run) -> None:
    for board in boards:
        if not _differences(board.runs[0], run):
            board.runs.append(run)
            return
    boards.append(Leaderboard(len(boards), [run], _differences(boards[0].runs[0], run) if boards else []))


def _differences(first: Run, second: Run) -> list[str]:
    if first.manifest.settings.get("data") != second.manifest.settings.get("data"):
        return ["different data"]
    differences = why_not_comparable(first, second)
    # A miss means one thing with a judge and another without.
    if bool(first.manifest.models) != bool(second.manifest.models):
        differences.append("only one of them has judged answers")
    return differences


def _find_dataset(board: Leaderboard, datasets: list[Dataset]) -> None:
    """Find the board's data among `datasets`, or at the path where it was scored.

    Its fingerprint must match.
    """
    wanted = board.runs[0].manifest.settings.get("data")
    board.dataset = next((each for each in datasets if each.fingerprint == wanted), None)
    for path in dict.fromkeys(Path(run.manifest.data_path) for run in board.runs):
        if board.dataset:
            return
        try:
            found = Dataset(len(datasets), open_benchmark(path))
            is_same = found.fingerprint == wanted
        except MemtrialError:
            trouble = "can no longer be read" if path.exists() else "is no longer where it was scored"
            board.why_no_dataset = f"the data, {path.name}, {trouble}"
            continue
        if is_same:
            datasets.append(found)
            board.dataset, board.why_no_dataset = found, None
        else:
            board.why_no_dataset = f"the data, {path.name}, has changed since it was scored"
