"""Finds the JSON files that a path stands for."""

from collections.abc import Iterable
from pathlib import Path

from memtrial.errors import InputError
from memtrial.textfiles.decoding import open_text


def json_files(path: str | Path) -> list[Path]:
    """The file itself, or a folder's JSON and JSON Lines files in order of name.

    A folder that has none stands for the folders directly in it.
    """
    path = Path(path)
    try:
        if not path.exists():
            raise InputError(f"{path}: there is no such file or folder")
        if path.is_file():
            return [path]
        if not path.is_dir():
            raise InputError(f"{path}: a pipe or device cannot be read twice; save it to a file first")
        files = _json_files_among(path.iterdir()) or _json_files_among(path.glob("[!.]*/*"))
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from error
    if not files:
        raise InputError(f"{path}: the folder holds no .json or .jsonl file")
    return files


def _json_files_among(paths: Iterable[Path]) -> list[Path]:
    # By their parts, since Windows would order paths without regard to case.
    return sorted(filter(_looks_like_json, paths), key=lambda file: file.parts)


def _looks_like_json(file: Path) -> bool:
    if file.name.startswith(".") or file.is_dir():
        return False
    if file.suffix or not file.is_file():
        return file.suffix.lower() in (".json", ".jsonl", ".ndjson")
    # LongMemEval was first released with no file endings, and a LICENSE has none either.
    with open_text(file, errors="replace") as text:
        return text.read(256).lstrip().startswith(("[", "{"))
