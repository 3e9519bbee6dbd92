"""Writes a dataset folder. Personas finish in any order, and the files come out the same."""

import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import jsonlines
from pydantic import BaseModel

from memtrial.output.dataset import DATA_FILES, FILES, MANIFEST
from memtrial.records import Manifest
from memtrial.textfiles import atomic_write, replacing_together

_PARTS = ".memtrial-parts"


def write_manifest(folder: Path, manifest: Manifest) -> None:
    with atomic_write(folder / MANIFEST) as file:
        file.write(manifest.model_dump_json(indent=2) + "\n")


def write_persona(folder: Path, persona_id: str, records: Mapping[str, Iterable[BaseModel]]) -> None:
    """Put one persona's lines aside, by file name, so that finished personas need not stay in memory."""
    for name in DATA_FILES:
        with atomic_write(folder / _PARTS / f"{persona_id}.{name}") as file, jsonlines.Writer(file) as writer:
            writer.write_all(record.model_dump(mode="json") for record in records[name])


def assemble(folder: Path, persona_ids: Sequence[str], manifest: Manifest) -> None:
    """Join the personas' lines. What the folder held stays as it was until every new file is whole."""
    with replacing_together(folder, FILES) as aside:
        for name in DATA_FILES:
            with atomic_write(aside / name) as whole:
                for persona_id in persona_ids:
                    path = folder / _PARTS / f"{persona_id}.{name}"
                    with path.open(encoding="utf-8", newline="") as part:
                        shutil.copyfileobj(part, whole)
        write_manifest(aside, manifest)


@contextmanager
def keeping_parts(folder: Path) -> Iterator[None]:
    """The personas' lines go however the run ends, since a resumed run writes them again."""
    try:
        yield
    finally:
        shutil.rmtree(folder / _PARTS, ignore_errors=True)
