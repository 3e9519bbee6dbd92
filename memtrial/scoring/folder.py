"""Names the folder of a scoring run, and reads its manifest, summary and records."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from pydantic import ValidationError

from memtrial.errors import InputError
from memtrial.files.folders import (
    finish_replacing,
    own_manifest,
)
from memtrial.files.reading import open_text, parse_record, quoted, read_json, read_json_lines
from memtrial.files.writing import (
    lies_in,
)
from memtrial.scoring.contexts import CONTEXTS
from memtrial.scoring.outcomes import RUN_FORMAT_VERSION, QueryRecord, RunManifest, Summary
from memtrial.scoring.upgrade import keeps_earlier_defaults, upgraded_record, upgraded_summary

MANIFEST = "run.json"
RECORDS = "records.jsonl"
SUMMARY = "summary.json"
JOURNAL = "journal.sqlite"
CHECKPOINTS = "checkpoints"
STORES = "systems"
PROGRESS = "progress"
RESULTS = (RECORDS, CONTEXTS, SUMMARY, MANIFEST)
SUCCESSOR = ".memtrial-next-run.json"
"""The manifest of a run that will replace a finished one with other settings. The checkpoints are its own."""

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
    """The runs inside `path`, if it is a folder of runs as `score_grid` writes, or else `path` itself."""
    inside = [] if is_run(path) else sorted(each.parent for each in Path(path).glob(f"*/{MANIFEST}"))
    return list(filter(is_run, inside)) or [Path(path)]


def has_earlier_defaults(folder: Path) -> bool:
    """Whether the folder holds a run that release 0.1.0 left unfinished, and that nothing is replacing."""
    stored = own_manifest(folder / SUCCESSOR) or own_manifest(folder / MANIFEST)
    return stored is not None and keeps_earlier_defaults(stored)


def read_run(path: str | Path) -> Run:
    """Open the folder that `score` wrote."""
    folder = Path(path)
    finish_replacing(folder, RESULTS)
    if not (folder / MANIFEST).is_file():
        raise InputError(f"{folder} is not the folder of a scoring run: it has no {MANIFEST}")
    manifest = read_run_manifest(folder)
    if not manifest.complete:
        raise InputError(f"{folder} holds an unfinished run: repeat its score command to finish it")
    summary = upgraded_summary(parse_record(Summary, read_json(folder / SUMMARY), str(folder / SUMMARY)))
    return Run(folder, manifest, summary.model_copy(update={"folder": str(folder)}))  # It may have moved.


def name_for(label: str, identity: object) -> str:
    """A file name that a person can recognise, and that differs whenever `identity` does."""
    readable = re.sub(r"[^A-Za-z0-9]+", "-", label)[:_LONGEST_LABEL].strip("-").lower() or "run"
    return f"{readable}-{hashlib.sha256(json.dumps(identity, sort_keys=True).encode()).hexdigest()[:8]}"


def choose_folder(out: str | Path | None, data: Path, label: str, identity: object) -> Path:
    """`out`, or else a default folder that is the same for the same command and differs for a changed one."""
    folder = Path("runs", name_for(label, identity)) if out is None else Path(out)
    if lies_in(folder, data):
        raise InputError(f"the run folder {folder} would lie inside the data, {data}: give another --out")
    return folder


def read_run_manifest(folder: Path) -> RunManifest:
    path = folder / MANIFEST
    data = read_json(path)
    version = data.get("format_version") if isinstance(data, dict) else None
    if isinstance(version, int) and version > RUN_FORMAT_VERSION:
        raise InputError(
            f"{path}: the run has format {version}, and this memtrial reads format {RUN_FORMAT_VERSION}: "
            "upgrade memtrial"
        )
    return parse_record(RunManifest, data, str(path))


def read_records(path: Path, manifest: RunManifest, summary: Summary) -> Iterator[QueryRecord]:
    """The records as a stream, in the present format whichever release wrote them."""
    for record in _stored_records(path):
        system = summary.systems.get(record.system)
        yield upgraded_record(record, manifest, system) if system else record


def _stored_records(path: Path) -> Iterator[QueryRecord]:
    """Lines as `score` wrote them take a fast path. From the first that differs, the usual reader is used."""
    with open_text(path) as file:
        for read, line in enumerate(file):
            try:
                yield QueryRecord.model_validate_json(line)
            except ValidationError:
                for number, data in islice(read_json_lines(path), read, None):
                    yield parse_record(QueryRecord, data, f"{path}, line {number}")
                return


def counted_records(records: Iterable[QueryRecord], summary: Summary, where: Path) -> Iterator[QueryRecord]:
    """Refuses missing or extra records, which would make results disagree with the summary."""
    counts: Counter[str] = Counter()
    for record in records:
        if record.system not in summary.systems:
            raise InputError(f"{where}: the system {quoted(record.system)} is not in summary.json")
        counts[record.system] += 1
        yield record
    for name, system in summary.systems.items():
        if counts[name] != system.queries:
            raise InputError(
                f"{where}: {quoted(name)} has {counts[name]} records, and {system.queries} in summary.json: "
                "repeat its score command"
            )
