"""Opens any benchmark that can be scored, which it recognises by its content.

Each importer is loaded only when it is needed, since together they would slow the start of every command.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from itertools import islice
from pathlib import Path
from typing import Any

from memtrial.errors import InputError
from memtrial.files.folders import own_manifest
from memtrial.files.json_stream import first_json_keys
from memtrial.files.reading import fingerprint_of, json_files
from memtrial.options import SCRIPTED
from memtrial.output import dataset
from memtrial.output.importers import huggingface
from memtrial.output.importers.common import PARQUET, Imported
from memtrial.output.importers.defects import find_defects
from memtrial.records import Finding, Source, Timeline, Validation

PRIVATE = "memtrial_private"
"""The key that marks an export as private. It is a record's first or second, so that it is found at once."""
_RUN_MANIFEST = "run.json"
PATH_SETTINGS = ("projects", "personas_file", "plan", "background", "logs", "questions")
"""The settings of `generate` that may name the user's files."""
IDENTIFYING_KEYS: dict[str, Source] = {
    "dialogues": "realmem",
    "qa": "locomo",
    "speaker_a": "locomo",
    "conversation": "locomo",
    "haystack_sessions": "longmemeval",
    "haystack_session_ids": "longmemeval",
    "haystack_dates": "longmemeval",
    "conversation_seed": "beam",
    "probing_questions": "beam",
}


@dataclass(frozen=True)
class Benchmark:
    """Data to score on. It holds only paths: every method reads the files afresh, as a stream."""

    source: Source
    path: Path
    files: tuple[Path, ...]
    export: huggingface.Export | None = None
    """Set if the files are the tables of an export for Hugging Face."""

    @property
    def name(self) -> str:
        """The name of the folder, or of the file without its ending."""
        if self.export:
            return self.export.name
        return self.path.resolve().name if self.path.is_dir() else self.path.stem

    @property
    def models(self) -> dict[str, str]:
        """The models that generated a memtrial dataset, by role."""
        return dataset.read_manifest(self.path).models if self.source == "memtrial" else {}

    @property
    def settings(self) -> dict[str, Any]:
        """All that a memtrial dataset was generated from. Empty if that is not known."""
        manifest = dataset.read_manifest(self.path) if self.source == "memtrial" else None
        # No seed changes someone's own logs.
        if not manifest or "seed" not in manifest.settings or manifest.settings.get("logs"):
            return {}
        how = manifest.model_dump(include={"format_version", "memtrial_version", "models", "prompt_hashes"})
        options = {role: each.options for role, each in manifest.roles.items() if each.options}
        # A file is known by its hash in `source_hashes`, wherever it was kept.
        chosen = {name: each for name, each in manifest.settings.items() if name not in PATH_SETTINGS}
        return chosen | how | {"request_options": options}

    @property
    def scripted(self) -> bool:
        return SCRIPTED in self.models.values()

    @property
    def private(self) -> bool:
        """Whether it holds text from the user's own chats.

        An export of such a dataset is marked as private.
        """
        if self.source == "memtrial":
            return dataset.read_manifest(self.path).private
        if self.export:
            return self.export.private
        is_ours = self.source in ("realmem", "longmemeval")
        return is_ours and any(PRIVATE in islice(first_json_keys(file), 2) for file in self.files)

    @property
    def has_own_queries(self) -> bool:
        """Whether its queries are about the user's own chats, and so are asked outside them."""
        return self.source == "memtrial" and bool(dataset.read_manifest(self.path).settings.get("logs"))

    @property
    def may_have_blanks(self) -> bool:
        return self.source == "memtrial" and dataset.read_manifest(self.path).format_version > 1

    def require_whole(self) -> None:
        """Check a memtrial dataset before it is scored, summarised or exported. This reads all of it."""
        if self.source == "memtrial":
            dataset.require_whole(self.path)

    def timelines(self) -> Iterator[Timeline]:
        """A timeline for each persona, conversation or instance. Timeline ids and case ids are unique."""
        return (each.timeline for each in self.imported())

    def imported(self) -> Iterator[Imported]:
        """The timelines, each with its defects and with the names that its source's results files use."""
        if self.source == "memtrial":
            from memtrial.output.importers import native

            yield from native.read(self.path)
        elif self.export:
            yield from huggingface.read(self.path, self.source)
        else:
            from memtrial.output.importers.extras import with_subjects

            importer = import_module(f"memtrial.output.importers.{self.source}")
            yield from map(with_subjects, importer.read(self.files))

    def fingerprint(self) -> str:
        """A hash of the files, which an unedited export shares with its source."""
        found, export = fingerprint_of(self.files, binary=PARQUET), self.export
        return export.source_fingerprint if export and found == export.tables_fingerprint else found

    def defects(self) -> Validation:
        """What is wrong with imported data. Our own datasets have the stronger label proofs instead."""
        sessions, queries = 0, 0
        findings: list[Finding] = []
        for each in self.imported():
            sessions += len(each.timeline.sessions)
            queries += len(each.timeline.cases)
            findings += find_defects(each)
        if self.export and self.fingerprint() == self.export.source_fingerprint:
            findings = list(self.export.defects)
        return Validation(sessions=sessions, queries=queries, findings=tuple(findings))


def open_benchmark(path: str | Path) -> Benchmark:
    """Open a suite, a dataset folder, a RealMem, LoCoMo, LongMemEval or BEAM file, or a folder of such."""
    path = dataset.locate(path)
    if exported := huggingface.export_at(path):
        return open_tables(*exported)
    if (path / dataset.BLUEPRINTS).exists():
        return _open_dataset(path)
    from memtrial.output.importers import beam, locomo

    if refined := locomo.refined_files(path):
        return Benchmark("locomo", path, refined)
    if any((path / name).exists() for name in dataset.FILES):
        return _open_dataset(path)  # Reading it will name the file that it lacks.
    if chats := beam.files_at(path):
        return Benchmark("beam", path, tuple(chats))
    if own_manifest(path / _RUN_MANIFEST):
        raise InputError(f"{path} is a scoring run, not a dataset: give the dataset that it was scored on")
    files = json_files(path)
    source = _recognise(files[0])
    for file in files[1:]:
        if (other := _recognise(file)) != source:
            raise InputError(
                f"{path}: {files[0].name} is {source} data and {file.name} is {other} data; "
                "give one benchmark at a time"
            )
    return Benchmark(source, path, tuple(files))


def open_tables(folder: Path, export: huggingface.Export) -> Benchmark:
    if export.source == "memtrial":
        return _open_dataset(folder, export)
    return Benchmark(export.source, folder, (folder / dataset.SESSIONS, folder / dataset.QUERIES), export)


def _open_dataset(folder: Path, export: huggingface.Export | None = None) -> Benchmark:
    dataset.require_finished(folder)
    return Benchmark("memtrial", folder, tuple(folder / name for name in dataset.DATA_FILES), export)


def _recognise(file: Path) -> Source:
    from memtrial.output.importers import beam

    if file.name in dataset.FILES and (file.parent / dataset.MANIFEST).exists():
        raise InputError(f"{file}: this is one file of a dataset; give its folder, {file.parent}")
    for key in () if file.suffix.lower() in (".csv", ".zip") else first_json_keys(file):
        if key in IDENTIFYING_KEYS:
            return IDENTIFYING_KEYS[key]
        if key in ("batch_number", "plan-1"):
            raise beam.no_questions(file)
    raise InputError(
        f"{file}: not a known benchmark: it has no field dialogues (RealMem), qa (LoCoMo), "
        f"haystack_sessions (LongMemEval) or probing_questions (BEAM), and is not a BEAM {beam.CHAT}. "
        "To make one from chat logs, use generate --logs"
    )
