"""`export`: a benchmark, or a run's results, in another tool's format."""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from memtrial.errors import InputError
from memtrial.files.reading import quoted
from memtrial.files.writing import (
    DESKTOP_FILES,
    exists_error,
    has_signature,
    lies_in,
    replace_with_backup,
    require_own,
)
from memtrial.output.benchmark import Benchmark, open_benchmark
from memtrial.output.exporters import huggingface, longmemeval, messages, question_sheet, realmem, spreadsheet
from memtrial.output.exporters.common import Tally
from memtrial.records import Record
from memtrial.scoring.baseline import write_baseline
from memtrial.scoring.explain import write_run_sheet
from memtrial.scoring.folder import Run, read_run


class Exported(Record):
    format: str
    path: Path
    counts: dict[str, int]
    losses: tuple[str, ...]
    """What the format could not hold, or had to change."""
    backup: Path | None = None
    """A copy of the export that this one replaced, if they differ."""
    private: bool = False
    """Whether it holds text from the user's own chats."""


class _Format(NamedTuple):
    write: Callable[[Benchmark, Path, Tally], None]
    files: tuple[str, ...] = ()
    """Patterns for the files of a format that is a folder."""
    wrote: Callable[[Path, Path], bool] | None = None
    """Given such a folder and one of those files, whether an export made it."""


_FORMATS = {
    "realmem": _Format(realmem.write, realmem.FILES, realmem.wrote),
    "longmemeval": _Format(longmemeval.write),
    "huggingface": _Format(huggingface.write, huggingface.FILES, huggingface.wrote),
    "messages": _Format(messages.write),
    "csv": _Format(spreadsheet.write),
}
_RUN_FORMATS = {"csv": write_run_sheet, "baseline": write_baseline}
_SIGNATURES = (
    longmemeval.SIGNATURE,
    messages.SIGNATURE,
    spreadsheet.SIGNATURE,
    spreadsheet.RUN_SIGNATURE,
    question_sheet.SIGNATURE,
    re.compile(rb'\A\{"memtrial_baseline":'),
)


def export(data: str | Path | Run, format: str, out: str | Path, *, overwrite: bool = False) -> Exported:
    """Write a benchmark as realmem, longmemeval, huggingface, messages or csv, or a run as csv or baseline.

    `out` is a folder for realmem and huggingface, and a file for the rest. It appears only once it is whole.
    """
    if format not in (formats := _FORMATS | _RUN_FORMATS):
        raise InputError(f"there is no format {quoted(format)}. The formats are {', '.join(formats)}.")
    tally = Tally()
    if isinstance(data, str | Path) and format not in _FORMATS:
        data = read_run(data)
    if isinstance(data, str | Path):
        benchmark = open_benchmark(data)
        benchmark.require_whole()
        is_sheet = format == "csv" and benchmark.has_own_queries
        chosen, private = _Format(question_sheet.write) if is_sheet else _FORMATS[format], benchmark.private
        backup = _export_benchmark(benchmark, chosen, Path(out), overwrite, tally)
    elif format in _RUN_FORMATS:
        backup = _export_run(data, _RUN_FORMATS[format], Path(out), overwrite, tally)
        private = data.manifest.private and format != "baseline"
    else:
        raise InputError(
            f"{data.folder} is a scoring run, which can be exported only with --format csv or baseline"
        )
    return Exported(
        format=format,
        path=Path(out),
        counts=tally.counts,
        losses=tally.losses(),
        backup=backup,
        private=private,
    )


def _export_benchmark(
    benchmark: Benchmark, format: _Format, out: Path, overwrite: bool, tally: Tally
) -> Path | None:
    _refuse_sources(out, (benchmark.path, *benchmark.files))
    if format.wrote:
        _check_folder(out, format.files, format.wrote, overwrite=overwrite)
    else:
        _check_file(out, overwrite=overwrite)
    return replace_with_backup(out, lambda path: format.write(benchmark, path, tally))


def _export_run(
    run: Run, write: Callable[[Run, Path, Tally], None], out: Path, overwrite: bool, tally: Tally
) -> Path | None:
    _refuse_sources(out, (run.folder, Path(run.manifest.data_path)))
    _check_file(out, overwrite=overwrite)
    return replace_with_backup(out, lambda path: write(run, path, tally))


def _refuse_sources(out: Path, sources: Iterable[Path]) -> None:
    for source in sources:
        if lies_in(out, source):
            raise InputError(f"{out} would be written into its source, {source}: give another --out")
        if lies_in(source, out):
            raise InputError(f"{out} holds the source, {source}: give another --out")


def _check_file(out: Path, *, overwrite: bool) -> None:
    if not out.exists():
        return
    if not out.is_file():
        kind = "a folder" if out.is_dir() else "a pipe or device"
        raise InputError(f"{out} is {kind}, and this format is one file: give --out a file's name")
    require_own(out, "an export", *_SIGNATURES)
    if has_signature(out, spreadsheet.RUN_SIGNATURE) and spreadsheet.is_graded(out):
        raise InputError(f"{out} holds your grades, so it is never replaced: move it, or give another --out")
    if not overwrite:
        raise exists_error(out)


def _check_folder(
    out: Path, own_files: Sequence[str], wrote: Callable[[Path, Path], bool], *, overwrite: bool
) -> None:
    """Refuse a folder with any file that does not match `own_files` and pass `wrote`.

    It is replaced whole.
    """
    if not out.exists():
        return
    if not out.is_dir():
        raise InputError(f"{out} is a file, and this format is a folder: give another --out")
    if out.samefile(Path.cwd()):
        raise InputError("the export would replace the current folder: give --out a new folder")
    own = {file for pattern in own_files for file in out.glob(pattern) if wrote(out, file)}
    places = {(out / pattern).parent for pattern in own_files}
    for file in out.rglob("*"):
        expected = file in places if file.is_dir() else file in own or file.name in DESKTOP_FILES
        if file.is_symlink() or not expected:
            raise InputError(
                f"{out} holds {file.relative_to(out)}, which does not belong to an export in this format: "
                "give another --out"
            )
    if own and not overwrite:
        raise exists_error(out)
