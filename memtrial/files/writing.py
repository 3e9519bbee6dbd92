"""Writes files atomically, and replaces only those that memtrial wrote.

Each kind of file is recognised by a signature in its content, not by its name. A file that may have been
edited is backed up before it is replaced.
"""

import hashlib
import mmap
import os
import re
import shutil
import uuid
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TextIO

from pydantic import BaseModel

from memtrial.errors import InputError, MemtrialError, Notify

DESKTOP_FILES = (".DS_Store", "Thumbs.db", "desktop.ini")


@contextmanager
def atomic_write(path: str | Path) -> Iterator[TextIO]:
    """Write UTF-8 text that takes the place of `path` only once it is whole. Missing folders are made."""
    target = Path(path)
    partial = target.parent / f".{uuid.uuid4().hex}.partial"
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with partial.open("w", encoding="utf-8", newline="\n") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except (FileExistsError, IsADirectoryError, NotADirectoryError, PermissionError) as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from error
    except OSError as error:
        raise MemtrialError(f"{path}: cannot be written: {error.strerror or error}") from error


def write_record(path: Path, record: BaseModel) -> None:
    """Write a manifest or a summary as indented JSON."""
    with atomic_write(path) as file:
        file.write(record.model_dump_json(indent=2) + "\n")


def discard_half_written(folder: Path) -> None:
    """Delete what `atomic_write` leaves behind when its process is killed."""
    for leftover in filter(Path.is_file, folder.glob(f".{'[0-9a-f]' * 32}.partial")):
        leftover.unlink()


def has_signature(path: Path, signature: re.Pattern[bytes]) -> bool:
    """Whether `path` is a file in which the signature occurs. The file may be larger than memory."""
    if not (path.is_file() and path.stat().st_size):
        return False
    if not os.access(path, os.R_OK):
        return False
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        return bool(signature.search(content))


def is_absent_or_empty(path: Path) -> bool:
    """Whether writing here would lose nothing. Programs often reserve a name with an empty file."""
    return not os.path.lexists(path) or (path.is_file() and not path.stat().st_size)


def may_replace(path: Path, signature: re.Pattern[bytes]) -> bool:
    return is_absent_or_empty(path) or has_signature(path, signature)


def foreign_file_error(path: Path, kind: str) -> InputError:
    return InputError(
        f"{path} is not {kind} that memtrial wrote, so it is never replaced: move it, or give another --out"
    )


def exists_error(path: Path) -> InputError:
    return InputError(
        f"{path} exists. Use another --out, or --overwrite to replace it and keep a backup of any edits."
    )


def require_own(path: Path, kind: str, *signatures: re.Pattern[bytes]) -> None:
    """Raise `InputError` if `path` holds something with none of the signatures."""
    if not any(may_replace(path, signature) for signature in signatures):
        raise foreign_file_error(path, kind)


def lies_in(path: Path, place: Path) -> bool:
    """Whether `path` is `place` or inside it. Files are compared, since one file can have many names."""
    path = path.resolve()
    return place.exists() and any(each.exists() and each.samefile(place) for each in (path, *path.parents))


def check_editable(path: Path, signature: re.Pattern[bytes], kind: str, *, overwrite: bool) -> None:
    """Refuse to replace a file that people edit, unless it is ours and `overwrite` is set."""
    require_own(path, kind, signature)
    if path.exists() and not overwrite:
        raise exists_error(path)


def write_editable(path: Path, header: str, data: Mapping[str, object], notify: Notify) -> None:
    """Write YAML for a person to edit. Its first line is a checksum of the rest, which shows if they have."""
    import yaml

    body = header + yaml.safe_dump(
        data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110
    )
    if not is_absent_or_empty(path):
        old = path.read_bytes()
        if old not in (body.encode(), _with_checksum(old.partition(b"\n")[2])):
            notify(backup_notice(path, _back_up(path)))
    with atomic_write(path) as file:
        file.buffer.write(_with_checksum(body.encode()))


def _with_checksum(body: bytes) -> bytes:
    return f"# Checksum before any edits: {hashlib.sha256(body).hexdigest()[:12]}\n".encode() + body


def file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _back_up(path: Path) -> Path:
    """Copy a file or a folder to a new name beside it, such as plan.backup-1.yaml."""
    if path.is_dir():
        return shutil.copytree(path, unused_path(path.parent, f"{path.name}.backup-"))
    return Path(shutil.copy2(path, unused_path(path.parent, f"{path.stem}.backup-", path.suffix)))


def unused_path(folder: Path, prefix: str = "", suffix: str = "") -> Path:
    """The first free name with a number between `prefix` and `suffix`."""
    paths = (folder / f"{prefix}{number}{suffix}" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def backup_notice(replaced: object, backup: Path) -> str:
    return f"Kept a copy of {replaced} as {backup}, since it may have your edits."


def remove_if_empty(folders: Iterable[Path]) -> None:
    """Remove these folders of ours, except any in which someone has put files of their own."""
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()


def replace_with_backup(path: Path, write: Callable[[Path], None]) -> Path | None:
    """Have `write` make a hidden file or folder, which then takes the place of `path`. Returns any backup.

    This is for formats with no room for a checksum, so what was there is backed up unless it is unchanged.
    """
    target = path.resolve()
    partial = target.parent / f".{uuid.uuid4().hex}.partial"
    try:
        partial.mkdir(parents=True)
    except (FileExistsError, NotADirectoryError, PermissionError) as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from error
    try:
        new = partial / "new"
        write(new)
        backup = _back_up(target) if _would_lose_content(target, new) else None
        _swap(new, target)
    finally:
        shutil.rmtree(partial, ignore_errors=True)
    return backup


def _would_lose_content(old: Path, new: Path) -> bool:
    files = (file for file in (old, *old.rglob("*")) if file.is_file() and file.name not in DESKTOP_FILES)
    pairs = ((file, new / file.relative_to(old)) for file in files if not is_absent_or_empty(file))
    return not all(twin.is_file() and file_hash(file) == file_hash(twin) for file, twin in pairs)


def _swap(new: Path, target: Path) -> None:
    """Move `new` to `target`. No portable call replaces a folder, so an old one is first moved aside."""
    if not target.is_dir():
        new.replace(target)
        return
    old = target.rename(new.parent.with_suffix(".replaced"))
    try:
        new.rename(target)
    finally:
        if not target.exists():
            old.rename(target)
    shutil.rmtree(old)
