"""Names, starts, finishes and reads the folder of a scoring run."""

import hashlib
import json
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from memtrial.errors import InputError, MemtrialError
from memtrial.files.folders import (
    FolderKind,
    changed_settings,
    finish_replacing,
    own_manifest,
    refuse_changed_settings,
    replacing_together,
    write_record,
)
from memtrial.files.reading import parse_record, read_json
from memtrial.files.writing import (
    atomic_write,
    foreign_file_error,
    lies_in,
    require_own,
    unused_path,
)
from memtrial.scoring.checkpoints import drop_checkpoints
from memtrial.scoring.contexts import CONTEXTS
from memtrial.scoring.contexts import SIGNATURE as CONTEXTS_SIGNATURE
from memtrial.scoring.outcomes import RUN_FORMAT_VERSION, QueryRecord, RunManifest, Summary
from memtrial.scoring.record_file import read_records
from memtrial.scoring.upgrade import keeps_earlier_defaults, upgraded_summary
from memtrial.systems.durable import drop_finished_progress

MANIFEST = "run.json"
RECORDS = "records.jsonl"
SUMMARY = "summary.json"
JOURNAL = "journal.sqlite"
CHECKPOINTS = "checkpoints"
STORES = "systems"
PROGRESS = "progress"
EARLIER, FAILED = "earlier", "failed"

_RESULTS = (RECORDS, CONTEXTS, SUMMARY, MANIFEST)
# The manifest of a run that will replace a finished one with other settings. It owns the checkpoints.
_SUCCESSOR = ".memtrial-next-run.json"
_RUN_FOLDER = FolderKind(
    "a scoring run",
    _RESULTS,
    {RECORDS: re.compile(rb'\A\{"system":.*"query_id":'), SUMMARY: re.compile(rb'"comparisons": \[')},
    reserved=("manifest.json", CHECKPOINTS),
)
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
        return read_records(self.folder / RECORDS, self.manifest, self.summary)


def is_run(path: str | Path) -> bool:
    return own_manifest(Path(path) / MANIFEST) is not None


def runs_at(path: str | Path) -> list[Path]:
    """A folder that is not a run stands for the runs in it, if it has any, as one of `score_grid` does."""
    inside = [] if is_run(path) else sorted(each.parent for each in Path(path).glob(f"*/{MANIFEST}"))
    return list(filter(is_run, inside)) or [Path(path)]


def has_earlier_defaults(folder: Path) -> bool:
    """Whether the run there is one that release 0.1.0 left unfinished, and that nothing is replacing."""
    stored = own_manifest(folder / _SUCCESSOR) or own_manifest(folder / MANIFEST)
    return stored is not None and keeps_earlier_defaults(stored)


def read_run(path: str | Path) -> Run:
    """Open the folder that `score` wrote."""
    folder = Path(path)
    finish_replacing(folder, _RESULTS)
    if not (folder / MANIFEST).is_file():
        raise InputError(f"{folder} is not the folder of a scoring run: it has no {MANIFEST}")
    manifest = _read_manifest(folder)
    if not manifest.complete:
        raise InputError(f"{folder} holds an unfinished run: repeat its score command to finish it")
    summary = upgraded_summary(parse_record(Summary, read_json(folder / SUMMARY), str(folder / SUMMARY)))
    return Run(folder, manifest, summary.model_copy(update={"folder": str(folder)}))  # It may have moved.


def name_for(label: str, identity: object) -> str:
    """A file name that a person can recognise, and that differs whenever `identity` does."""
    readable = re.sub(r"[^A-Za-z0-9]+", "-", label)[:_LONGEST_LABEL].strip("-").lower() or "run"
    return f"{readable}-{hashlib.sha256(json.dumps(identity, sort_keys=True).encode()).hexdigest()[:8]}"


def choose_folder(out: str | Path | None, data: Path, label: str, identity: object) -> Path:
    """By default the same command gets the same folder, and a changed one gets another."""
    folder = Path("runs", name_for(label, identity)) if out is None else Path(out)
    if lies_in(folder, data):
        raise InputError(f"the run folder {folder} would lie inside the data, {data}: give another --out")
    return folder


@contextmanager
def starting_run(
    folder: Path, manifest: RunManifest, *, overwrite: bool, has_paid: Callable[[], bool]
) -> Iterator[None]:
    """A mistyped model or key should not tie the folder to these settings, or spoil what it held."""
    stored = _RUN_FOLDER.check(folder)
    # The manifests of older runs do not cover this file.
    require_own(folder / CONTEXTS, "part of a scoring run", CONTEXTS_SIGNATURE)
    had_journal = (folder / JOURNAL).exists()
    if stored is None:
        write_record(folder / MANIFEST, manifest)
    elif stored["complete"]:
        _start_beside_finished(folder, manifest, stored["settings"], overwrite=overwrite)
    else:
        _start_over_unfinished(folder, manifest, overwrite=overwrite)
    try:
        yield
    except MemtrialError:
        if not has_paid():
            if not had_journal:
                (folder / JOURNAL).unlink(missing_ok=True)
            if stored and overwrite:
                _forget_attempt(folder)
                if not stored["complete"]:
                    write_record(folder / MANIFEST, parse_record(RunManifest, stored, MANIFEST))
        raise


def _start_beside_finished(
    folder: Path, manifest: RunManifest, finished_settings: dict[str, Any], *, overwrite: bool
) -> None:
    """The finished run stays whole until `finish_run`. The journal always stays: it is keyed by prompt."""
    successor = own_manifest(folder / _SUCCESSOR)
    if not overwrite:
        if successor and not changed_settings(successor["settings"], manifest.settings):
            return  # It goes on with the run that --overwrite began.
        refuse_changed_settings(folder, _read_manifest(folder).settings, manifest.settings)
    if overwrite or successor:
        _forget_attempt(folder)
    if changed_settings(finished_settings, manifest.settings):
        write_record(folder / _SUCCESSOR, manifest)


def _start_over_unfinished(folder: Path, manifest: RunManifest, *, overwrite: bool) -> None:
    if overwrite:
        _forget_attempt(folder)
    elif any((folder / name).exists() for name in (RECORDS, JOURNAL)):
        refuse_changed_settings(folder, _read_manifest(folder).settings, manifest.settings)
        return
    elif (folder / CHECKPOINTS).exists():
        # No model has replied, so these retrievals do not depend on which models are set.
        models = {name: manifest.settings[name] for name in _MODELS}
        refuse_changed_settings(folder, _read_manifest(folder).settings | models, manifest.settings)
    write_record(folder / MANIFEST, manifest)


def finish_run(
    folder: Path,
    manifest: RunManifest,
    records: Iterable[QueryRecord],
    contexts: Iterable[bytes],
    summary: Summary,
    *,
    overwrite: bool,
) -> Run:
    """Checkpoints go, so that the same command replays a system that has been edited since.

    Only `overwrite` destroys a finished run. It is kept under `earlier/` if the new results differ, and
    stays where it is if they have more failures, as when a server is down.
    """
    earlier = None if overwrite or (folder / _SUCCESSOR).exists() else _finished_run(folder)
    target, notes = folder, []
    if earlier and _has_more_failures(summary, earlier.summary):
        target = _next_in(folder / FAILED)
        notes.append(
            f"This run has more failures than the one in {folder}, so that one is kept. This run is saved "
            f"in {target}."
        )
    elif earlier and _figures(summary) != _figures(earlier.summary):
        copy = _RUN_FOLDER.copy(folder, _next_in(folder / EARLIER))
        notes.append(f"The run that was in {folder} had different results. It is now in {copy}.")
    summary = summary.model_copy(update={"folder": str(target), "warnings": (*summary.warnings, *notes)})
    finished = manifest.model_copy(update={"complete": True})
    with replacing_together(target, _RESULTS) as aside:
        with atomic_write(aside / RECORDS) as file:
            file.writelines(f"{record.model_dump_json()}\n" for record in records)
        with atomic_write(aside / CONTEXTS) as file:
            file.buffer.writelines(contexts)
        write_record(aside / SUMMARY, summary)
        write_record(aside / MANIFEST, finished)
    _forget_attempt(folder)
    for name, system in summary.systems.items():
        if not system.errors:  # After an error, the same command goes on from there.
            drop_finished_progress(folder / STORES / name_for(name, name) / PROGRESS)
    return Run(target, finished, summary)


def _finished_run(folder: Path) -> Run | None:
    """One that lacks its summary or records is no result to keep, and repeating its command repairs it."""
    is_whole = all((folder / name).is_file() for name in (RECORDS, SUMMARY))
    return read_run(folder) if is_whole and _read_manifest(folder).complete else None


def _has_more_failures(new: Summary, old: Summary) -> bool:
    return any(
        system.errors + system.unjudged > old.systems[name].errors + old.systems[name].unjudged
        for name, system in new.systems.items()
        if name in old.systems
    )


def _figures(summary: Summary) -> dict[str, object]:
    """All but the times and the costs, which differ from one run to the next."""
    return {name: (system.metrics, system.misses, system.context) for name, system in summary.systems.items()}


def _next_in(parent: Path) -> Path:
    if os.path.lexists(parent) and not parent.is_dir():
        raise foreign_file_error(parent, "a folder of runs")
    return unused_path(parent)


def _forget_attempt(folder: Path) -> None:
    """In this order, so that a successor's checkpoints are never taken for the finished run's."""
    drop_checkpoints(folder / CHECKPOINTS)
    (folder / _SUCCESSOR).unlink(missing_ok=True)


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
