"""A run's scores without its texts, in one file that is small enough to commit, for `compare`.

It is JSON Lines. The first line describes the run, and each other is one system on one query.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pydantic import RootModel

from memtrial.errors import InputError
from memtrial.files.reading import open_text, parse_record, read_json_lines
from memtrial.files.writing import atomic_write
from memtrial.output.exporters.common import Tally
from memtrial.records import Record
from memtrial.scoring.folder import Run, read_run
from memtrial.scoring.metrics import CONTEXT_TOKENS
from memtrial.scoring.outcomes import Decay, QueryRecord, RunManifest, Summary
from memtrial.scoring.pairing import ProjectKey, QueryScores

_FORMAT_VERSION = 1


class _Header(Record):
    memtrial_baseline: int
    manifest: RunManifest
    summary: Summary


class _Row(NamedTuple):
    system: int
    """Its place among the sorted names."""
    key: tuple[str, str]
    type: str
    skills: tuple[str, ...]
    hurdles: tuple[str, ...]
    project: ProjectKey
    figures: tuple[int | float | None, ...]
    """In the order of `_names`."""


class _Line(RootModel[_Row]):
    pass


@dataclass(frozen=True)
class Baseline(Run):
    """A run as read from a baseline file, which has scores and no records. `folder` is that file."""

    scores: tuple[tuple[str, QueryScores], ...]

    def records(self) -> Iterator[QueryRecord]:
        return iter(())


def scores_of(run: Run) -> Iterable[tuple[str, QueryScores]]:
    """Each query's scores, with its system's name."""
    if isinstance(run, Baseline):
        return run.scores
    return ((record.system, QueryScores.of(record)) for record in run.records())


def write_baseline(run: Run, path: Path, tally: Tally) -> None:
    """Warnings and the paths of the run and its data are left out, since the file is made to be shared."""
    if failed := [name for name, each in run.summary.systems.items() if each.errors or each.unjudged]:
        raise InputError(
            f"{failed[0]} has failures or missing verdicts in {run.folder}, which as a baseline would hide "
            "later drops: score it again"
        )
    unused = {
        "misses": {},
        "by_scenario": {},
        "by_distance": {},
        "decay": Decay(),
        "warnings": (),
        "replay": None,
    }
    systems = {name: each.model_copy(update=unused) for name, each in run.summary.systems.items()}
    header = _Header(
        memtrial_baseline=_FORMAT_VERSION,
        manifest=run.manifest.model_copy(update={"data_path": "", "earlier_run": None}),
        summary=run.summary.model_copy(
            update={"systems": systems, "folder": "", "comparisons": (), "warnings": ()}
        ),
    )
    with atomic_write(path) as file:
        file.write(header.model_dump_json(exclude_defaults=True) + "\n")
        for system, scored in scores_of(run):
            figures = (scored.figures.get(name) for name in _names(run.summary, system))
            short = tuple(int(each) if each is not None and each % 1 == 0 else each for each in figures)
            file.write(
                _Line(_Row(sorted(systems).index(system), *scored[:-1], short)).model_dump_json() + "\n"
            )
            tally.counts["records"] += 1


def read_run_or_baseline(path: str | Path) -> Run:
    if not Path(path).is_file():
        return read_run(path)
    with open_text(path, errors="replace") as file:
        if '"memtrial_baseline"' not in file.readline():
            raise InputError(
                f"{path} is not a baseline: give a run's folder, or what `export --format baseline` wrote"
            )
    (_, first), *lines = read_json_lines(path)
    if isinstance(first, dict) and first.get("memtrial_baseline") != _FORMAT_VERSION:
        raise InputError(f"{path}: this memtrial reads baselines of format {_FORMAT_VERSION}: upgrade it")
    header = parse_record(_Header, first, f"{path}, line 1")
    scores = tuple(_scored(line, header.summary, f"{path}, line {number}") for number, line in lines)
    return Baseline(Path(path), header.manifest, header.summary, scores)


def _scored(line: object, summary: Summary, where: str) -> tuple[str, QueryScores]:
    row = parse_record(_Line, line, where).root
    system = dict(enumerate(sorted(summary.systems))).get(row.system)
    if system is None or len(names := _names(summary, system)) != len(row.figures):
        raise InputError(f"{where}: it does not match the first line: export the baseline again")
    figures = {name: float(each) for name, each in zip(names, row.figures, strict=True) if each is not None}
    return system, QueryScores(*row[1:-1], figures)


def _names(summary: Summary, system: str) -> list[str]:
    return sorted([*summary.systems[system].metrics, CONTEXT_TOKENS])
