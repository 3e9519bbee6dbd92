"""Names, starts, finishes and reads the folder of a scoring run."""

import hashlib
import json
import re
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from memtrial.errors import InputError, MemtrialError
from memtrial.runfolder import refuse_changed_settings
from memtrial.scoring.outcomes import RUN_FORMAT_VERSION, QueryRecord, RunManifest, Summary
from memtrial.systems.progress import drop_finished_progress
from memtrial.textfiles import atomic_write, parse_record, read_json, read_json_lines

MANIFEST = "run.json"
RECORDS = "records.jsonl"
SUMMARY = "summary.json"
JOURNAL = "journal.sqlite"
CHECKPOINTS = "checkpoints"
STORES = "systems"
PROGRESS = "progress"

_SOMEONE_ELSES = ("manifest.json", RECORDS, SUMMARY, CHECKPOINTS)
_MODELS = ("model", "judge", "system_model")
_LONGEST_LABEL = 40


@dataclass(frozen=True)
class Run:
    """A finished run."""

    folder: Path
    manifest: RunManifest
    summary: Summary

    def records(self) -> Iterator[QueryRecord]:
        """One record for each system and query, as a stream."""
        path = self.folder / RECORDS
        return (parse_record(QueryRecord, data, f"{path}, line {n}") for n, data in read_json_lines(path))


def read_run(path: str | Path) -> Run:
    """Open the folder that `score` wrote."""
    folder = Path(path)
    if not (folder / MANIFEST).is_file():
        raise InputError(f"{folder} is not the folder of a scoring run: it has no {MANIFEST}")
    manifest = _read_manifest(folder)
    if not manifest.complete:
        raise InputError(f"{folder} holds an unfinished run: repeat its score command to finish it")
    return Run(folder, manifest, parse_record(Summary, read_json(folder / SUMMARY), str(folder / SUMMARY)))


def name_for(label: str, identity: object) -> str:
    """A file name that a person can recognise, and that differs whenever `identity` does."""
    readable = re.sub(r"[^A-Za-z0-9]+", "-", label)[:_LONGEST_LABEL].strip("-").lower() or "run"
    return f"{readable}-{hashlib.sha256(json.dumps(identity, sort_keys=True).encode()).hexdigest()[:8]}"


def choose_folder(out: str | Path | None, data: Path, label: str, identity: object) -> Path:
    """By default the same command gets the same folder, and a changed one gets another."""
    folder = Path("runs", name_for(label, identity)) if out is None else Path(out)
    if folder.resolve().is_relative_to(data.resolve()):
        raise InputError(f"the run folder {folder} would lie inside the data, {data}: give another --out")
    return folder


@contextmanager
def starting_run(
    folder: Path, manifest: RunManifest, *, overwrite: bool, has_paid: Callable[[], bool]
) -> Iterator[None]:
    """A mistyped model or key should not tie the folder to these settings, or spoil what it held."""
    replaced = (folder / MANIFEST).read_bytes() if overwrite and (folder / MANIFEST).exists() else None
    had_journal = (folder / JOURNAL).exists()
    _start_run(folder, manifest, overwrite=overwrite)
    try:
        yield
    except MemtrialError:
        if not has_paid():
            if not had_journal:
                (folder / JOURNAL).unlink(missing_ok=True)
            if replaced is not None:
                _drop_checkpoints(folder)
                (folder / MANIFEST).write_bytes(replaced)
        raise


def _start_run(folder: Path, manifest: RunManifest, *, overwrite: bool) -> None:
    """Earlier results stay until new ones are ready. The journal always stays: it is keyed by prompt."""
    if not (folder / MANIFEST).exists():
        if taken := [name for name in _SOMEONE_ELSES if (folder / name).exists()]:
            raise InputError(f"{folder} has a {taken[0]} but is no scoring run: give another --out")
    elif overwrite:
        _drop_checkpoints(folder)
    elif any((folder / name).exists() for name in (RECORDS, JOURNAL)):
        refuse_changed_settings(folder, _read_manifest(folder).settings, manifest.settings)
        return
    elif (folder / CHECKPOINTS).exists():
        # No model has replied, so these retrievals owe nothing to any.
        models = {name: manifest.settings[name] for name in _MODELS}
        refuse_changed_settings(folder, _read_manifest(folder).settings | models, manifest.settings)
    _write_manifest(folder, manifest)


def finish_run(folder: Path, manifest: RunManifest, records: Iterable[QueryRecord], summary: Summary) -> Run:
    """Checkpoints go, so that the same command replays a system that has been edited since."""
    _write_manifest(folder, manifest)
    with atomic_write(folder / RECORDS) as file:
        file.writelines(f"{record.model_dump_json()}\n" for record in records)
    with atomic_write(folder / SUMMARY) as file:
        file.write(summary.model_dump_json(indent=2) + "\n")
    _drop_checkpoints(folder)
    finished = manifest.model_copy(update={"complete": True})
    _write_manifest(folder, finished)
    for name, system in summary.systems.items():
        if not system.errors:  # After an error, the same command goes on from there.
            drop_finished_progress(folder / STORES / name_for(name, name) / PROGRESS)
    return Run(folder, finished, summary)


def _drop_checkpoints(folder: Path) -> None:
    if (folder / CHECKPOINTS).exists():
        shutil.rmtree(folder / CHECKPOINTS)


def _write_manifest(folder: Path, manifest: RunManifest) -> None:
    with atomic_write(folder / MANIFEST) as file:
        file.write(manifest.model_dump_json(indent=2) + "\n")


def _read_manifest(folder: Path) -> RunManifest:
    path = folder / MANIFEST
    data = read_json(path)
    version = data.get("format_version") if isinstance(data, dict) else None
    if isinstance(version, int) and version > RUN_FORMAT_VERSION:
        raise InputError(
            f"{path}: the run has format {version}, and this memtrial reads format {RUN_FORMAT_VERSION}: "
            "upgrade memtrial"
        )
    return parse_record(RunManifest, data, str(path))
