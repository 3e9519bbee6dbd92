"""Sorts runs into the cells of a table, and refuses those whose scores cannot stand side by side."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

from memtrial.errors import InputError
from memtrial.files.folders import changed_settings
from memtrial.scoring.comparability import setup_differences, why_not_comparable, with_short_hashes
from memtrial.scoring.folder import Run, read_run, runs_at
from memtrial.scoring.outcomes import SystemSummary
from memtrial.scoring.preparation import data_of

# The settings in which the runs of different columns may differ.
_COLUMN_SETTINGS = ("answer", "context", "max_context_tokens", "k")


class Condition(NamedTuple):
    """The answering model, context and token budget that a column stands for."""

    model: str | None
    context: str
    cap: int


@dataclass(frozen=True)
class PlacedRun:
    """A run, with the condition and the data that decide where it goes in the table."""

    run: Run
    condition: Condition
    data: str
    """Its data's fingerprint."""

    @classmethod
    def of(cls, run: Run) -> "PlacedRun":
        settings = run.manifest.settings
        condition = Condition(
            run.manifest.models.get("answer"), settings["context"], settings["max_context_tokens"]
        )
        return cls(run, condition, settings["data"])


@dataclass(frozen=True)
class Cell:
    """One system under one condition, with a run for each dataset."""

    system: str
    condition: Condition
    sources: Sequence[PlacedRun]

    @property
    def summaries(self) -> list[SystemSummary]:
        return [each.run.summary.systems[self.system] for each in self.sources]


class Pools(NamedTuple):
    sources: list[PlacedRun]
    cells: list[Cell]
    seeds: list[int]
    """The datasets' seeds, if there are several datasets."""


def pool_runs(given: Iterable[str | Path | Run]) -> Pools:
    runs = [
        run for each in given for run in ([each] if isinstance(each, Run) else map(read_run, runs_at(each)))
    ]
    sources = [PlacedRun.of(run) for run in {run.folder.resolve(): run for run in runs}.values()]
    if not sources:
        raise InputError("give one run or more")
    datasets = {each.data: each.run for each in reversed(sources)}
    seeds = _seeds(list(datasets.values())[::-1]) if len(datasets) > 1 else []
    for one, other in combinations(sources, 2):
        _refuse(one.run, other.run, "cannot share a table", _differences(one, other))
    members: defaultdict[tuple[str, Condition], list[PlacedRun]] = defaultdict(list)
    for source in sources:
        for name in source.run.summary.systems:
            members[name, source.condition].append(source)
    cells = [Cell(*key, own) for key, own in members.items()]
    for cell in cells:
        _check_cell(cell, datasets)
    return Pools(sources, cells, seeds)


def _seeds(runs: Sequence[Run]) -> list[int]:
    """The seeds of runs on different data. It refuses data that differs in anything but its seed."""
    made = [_data_settings(run) for run in runs]
    for (one, first), (other, second) in combinations(zip(runs, made, strict=True), 2):
        if not (first and second):
            reasons = ["different data, and only generated datasets that differ in their seed are pooled"]
        elif changes := changed_settings(first | {"seed": 0}, second | {"seed": 0}):
            # The source files' hashes would fill a screen, and tell the user nothing.
            named = (
                "the files that it was made from" if it.startswith("source_hashes ") else it for it in changes
            )
            reasons = [f"data that differs in more than its seed ({'; '.join(named)})"]
        elif first["seed"] == second["seed"]:
            reasons = [f"different data from one seed, {first['seed']}"]
        else:
            continue
        _refuse(one, other, "cannot be pooled", reasons)
    return sorted(each["seed"] for each in made)


def _data_settings(run: Run) -> dict[str, Any]:
    """The settings that generated a run's data. An older run did not record them, so its data is read."""
    if run.manifest.data_settings is None and run.manifest.source == "memtrial":
        return data_of(run).settings
    return run.manifest.data_settings or {}


def _differences(one: PlacedRun, other: PlacedRun) -> Iterator[str]:
    free = {"data", "seed"} if one.data != other.data else set()
    if one.condition != other.condition:
        free.update(_COLUMN_SETTINGS)
    yield from why_not_comparable(one.run, other.run, ignoring=free)
    first, second = one.run.manifest.roles, other.run.manifest.roles
    for role in sorted({"answer", "judge"}.intersection(first, second) - free):
        if changes := changed_settings(first[role].options, second[role].options):
            yield f"different request options for the {role} role ({'; '.join(changes)})"


def _check_cell(cell: Cell, datasets: dict[str, Run]) -> None:
    name = cell.system
    for one, other in combinations(cell.sources, 2):
        if one.data == other.data:
            reasons = [f"{name} on the same data, so its queries would count twice: give one of them"]
        else:
            reasons = [f"{each}, for {name}" for each in setup_differences(one.run, name, other.run, name)]
            if one.run.manifest.models.get("judge") != other.run.manifest.models.get("judge"):
                reasons.append("a judge in only one of them")
        _refuse(one.run, other.run, "cannot be pooled", reasons)
    for data in datasets.keys() - {each.data for each in cell.sources}:
        raise InputError(
            f"{name} was scored as in {cell.sources[0].run.folder}, but not so on the data of "
            f"{datasets[data].folder}. Every figure in a table must be over the same queries"
        )


def _refuse(one: Run, other: Run, verdict: str, reasons: Iterable[str]) -> None:
    if listed := "; ".join(reasons):
        raise InputError(f"{one.folder} and {other.folder} {verdict}: they have {with_short_hashes(listed)}")
