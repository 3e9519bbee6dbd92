"""Finds the log files in a folder or a zip file."""

import re
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from memtrial.errors import InputError
from memtrial.logs.formats import File

_ENDINGS = (".json", ".jsonl", ".ndjson", ".csv", ".tsv", ".zip")
# An export has other files too, and a large one comes in parts.
_EXPORTED = re.compile(r"conversations([-_ ].*)?\.(json|zip)", re.IGNORECASE)
_MOST_NESTED_ZIPS = 2


def log_files(place: File) -> list[File]:
    """The file itself, or the logs in a folder: an export's conversations, or else all that could be logs."""
    try:
        if not place.exists() and isinstance(place, Path):
            raise InputError(f"{place}: there is no such file or folder")
        if not (place.is_dir() or place.is_file()):
            raise InputError(f"{place}: a pipe or device cannot be read twice; save it to a file first")
        if not place.is_dir():
            return [place]
        files = [file for file in _walk(place) if file.name.lower().endswith(_ENDINGS)]
    except OSError as error:
        raise InputError(f"{place}: cannot be read: {error.strerror}") from error
    if not files:
        raise InputError(f"{place}: it holds no {', '.join(_ENDINGS)} file")
    return [file for file in files if _EXPORTED.fullmatch(file.name)] or files


def _walk(folder: File) -> Iterator[File]:
    inside: list[File] = [each for each in folder.iterdir() if not each.name.startswith((".", "__MACOSX"))]
    for each in sorted(inside, key=lambda each: each.name):
        yield from _walk(each) if each.is_dir() else [each]


def unzipped(files: Iterable[File], depth: int = 0) -> Iterator[File]:
    for file in files:
        if not file.name.lower().endswith(".zip"):
            yield file
            continue
        if depth == _MOST_NESTED_ZIPS:
            raise InputError(f"{file}: it lies too deep within other zip files; unzip it first")
        with file.open("rb") as raw, zipfile.ZipFile(raw) as archive:
            if any(member.flag_bits & 1 for member in archive.infolist()):
                raise InputError(f"{file}: it has a password; unzip it first")
            archive.filename = str(file)
            yield from unzipped(log_files(zipfile.Path(archive)), depth + 1)
