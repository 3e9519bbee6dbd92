"""Tells the files that memtrial wrote from anyone else's. Only the former are ever replaced or deleted.

A name proves nothing, so each kind of file is known by its content.
"""

import mmap
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from memtrial.errors import InputError
from memtrial.textfiles import read_json

_MANIFEST_FIELDS = {"format_version": int, "complete": bool, "memtrial_version": str, "settings": dict}


def bears(path: Path, signature: re.Pattern[bytes]) -> bool:
    """Whether `path` is a file in which the signature occurs. The file may be larger than memory."""
    if not (path.is_file() and path.stat().st_size):
        return False
    if not os.access(path, os.R_OK):
        return False
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        return bool(signature.search(content))


def is_vacant(path: Path) -> bool:
    """Nothing is lost by writing here. Programs often reserve a name with an empty file."""
    return not os.path.lexists(path) or (path.is_file() and not path.stat().st_size)


def may_replace(path: Path, signature: re.Pattern[bytes]) -> bool:
    return is_vacant(path) or bears(path, signature)


def not_ours(path: Path, kind: str) -> InputError:
    return InputError(
        f"{path} is not {kind} that memtrial wrote, so it is never replaced: move it, or give another --out"
    )


def check_editable(path: Path, signature: re.Pattern[bytes], kind: str, *, overwrite: bool) -> None:
    """Before writing a file that is made to be edited, and so is replaced only on request."""
    if not may_replace(path, signature):
        raise not_ours(path, kind)
    if path.exists() and not overwrite:
        raise InputError(
            f"{path} exists, and may have edits. Use another --out, or --overwrite to replace it."
        )


def own_manifest(path: Path) -> dict[str, Any] | None:
    """The fields of a dataset's or a run's manifest, if any release of memtrial wrote it."""
    with suppress(InputError):  # What cannot be read cannot be shown to be ours.
        fields = read_json(path) if path.is_file() else None
        if isinstance(fields, dict) and all(
            isinstance(fields.get(k), t) for k, t in _MANIFEST_FIELDS.items()
        ):
            return fields if fields["memtrial_version"] else None
    return None


def remove_if_empty(folders: Iterable[Path]) -> None:
    """For folders of ours, in which someone may have put files of their own."""
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()
