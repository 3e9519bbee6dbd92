"""Writes a dataset folder. Personas finish in any order, and the files come out the same."""

import re
import shutil
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import jsonlines
from pydantic import BaseModel

from memtrial.files.folders import Layout, OutputFolder
from memtrial.files.writing import (
    atomic_write,
    backup_notice,
    file_hash,
    is_absent_or_empty,
    unused_path,
    write_record,
)
from memtrial.output.dataset import DATA_FILES, FILES, MANIFEST
from memtrial.records import Manifest

_PARTS = ".memtrial-parts"


class _FinishedManifest(Manifest):
    file_hashes: dict[str, str]
    """The SHA-256 of each data file as it was written, which shows if it has been edited."""


def write_persona(folder: Path, persona_id: str, records: Mapping[str, Iterable[BaseModel]]) -> None:
    """Write one persona's lines to temporary files, so that finished personas need not stay in memory."""
    for name in DATA_FILES:
        with atomic_write(folder / _PARTS / f"{persona_id}.{name}") as file, jsonlines.Writer(file) as writer:
            writer.write_all(record.model_dump(mode="json") for record in records[name])


class DatasetWriter(OutputFolder[Manifest]):
    layout = Layout("a dataset", FILES, dict.fromkeys(DATA_FILES, re.compile(rb'\A\{.*"persona_id": ')))

    def assemble(self, persona_ids: Sequence[str], manifest: Manifest) -> None:
        """Join the personas' temporary files into the dataset, after backing up one that has been edited."""
        with self.replacing_results(self.path) as new:
            for name in DATA_FILES:
                with atomic_write(new / name) as whole:
                    for persona_id in persona_ids:
                        with (self.path / _PARTS / f"{persona_id}.{name}").open("rb") as part:
                            shutil.copyfileobj(part, whole.buffer)
            hashes = {name: file_hash(new / name) for name in DATA_FILES}
            write_record(new / MANIFEST, _FinishedManifest(**dict(manifest), file_hashes=hashes))
            if self._may_lose_edits(hashes):
                backup = self.copy_results(unused_path(self.path, "backup-"))
                self.notify(backup_notice("the earlier dataset", backup))

    def _may_lose_edits(self, new_hashes: Mapping[str, str]) -> bool:
        written = (self.stored or {}).get("file_hashes")
        old_hashes = written if isinstance(written, dict) else {}
        return any(
            file_hash(self.path / name) not in (old_hashes.get(name), new_hashes[name])
            for name in DATA_FILES
            if not is_absent_or_empty(self.path / name)
        )

    def remove_parts(self) -> None:
        """Delete the personas' temporary files. A resumed run writes them again."""
        shutil.rmtree(self.path / _PARTS, ignore_errors=True)
