"""Caches the outcome of validating a dataset, which takes longer than scoring a quick system on it."""

import hashlib
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from pydantic import ValidationError

from memtrial.files.folders import cache_folder
from memtrial.files.writing import file_hash
from memtrial.output.benchmark import Benchmark
from memtrial.output.dataset import FILES
from memtrial.records import Record

_LIBRARIES_OF_PROOFS = ("jsonlines", "pydantic", "pystemmer", "python-dateutil", "pyyaml")
_PACKAGE = Path(__file__).parents[1]


class _Proof(Record):
    """One entry of the cache."""

    code: str
    path: str
    """The dataset's path as it was given, since a warning may name it."""
    warnings: tuple[str, ...]


def dataset_warnings(benchmark: Benchmark) -> list[str]:
    """`validation_warnings`, cached until the dataset, memtrial or a library that the proofs use changes."""
    entry, path = _entry(benchmark), str(benchmark.path)
    if entry:
        with suppress(OSError, ValidationError):
            proof = _Proof.model_validate_json(entry.read_bytes())
            if proof.code == _running_code() and (proof.path == path or not proof.warnings):
                return list(proof.warnings)
    from memtrial.generator.validation import validation_warnings  # It imports most of the generator.

    warnings = validation_warnings(benchmark)
    with suppress(OSError):
        # After an edit made meanwhile, it is not known which version was proved.
        if entry and entry == _entry(benchmark) and _running_code() == _code():
            entry.parent.mkdir(parents=True, exist_ok=True)
            proof = _Proof(code=_running_code(), path=path if warnings else "", warnings=tuple(warnings))
            entry.write_text(proof.model_dump_json(), encoding="utf-8")
    return warnings


def _entry(benchmark: Benchmark) -> Path | None:
    """The cache file. None for data that has no proofs or cannot be read, or with no cache folder."""
    if benchmark.source != "memtrial":
        return None
    try:
        _running_code()
        return cache_folder() / "proofs" / f"{_digest(benchmark.path / name for name in FILES)}.json"
    except (OSError, RuntimeError):  # The latter is pathlib's, for an unknown home folder.
        return None


def _code() -> str:
    """A hash of the whole package, so that no list of the modules behind a proof can fall out of date."""
    paths = (path for path in _PACKAGE.rglob("*") if path.suffix != ".pyc" and path.is_file())
    return " ".join([_digest(sorted(paths)), sys.version, *map(version, _LIBRARIES_OF_PROOFS)])


_running_code = cache(_code)


def _digest(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in paths:
        digest.update((path.name + file_hash(path)).encode())
    return digest.hexdigest()
