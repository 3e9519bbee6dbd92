"""Writes a file, or several together, whole or not at all."""

import os
import shutil
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from memtrial.errors import InputError, MemtrialError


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


def discard_half_written(folder: Path) -> None:
    """Delete what `atomic_write` leaves behind when its process is killed."""
    for leftover in filter(Path.is_file, folder.glob(f".{'[0-9a-f]' * 32}.partial")):
        leftover.unlink()


_BEING_WRITTEN = ".memtrial-writing"
_WHOLE = ".memtrial-written"


@contextmanager
def replacing_together(folder: Path, names: Sequence[str]) -> Iterator[Path]:
    """Yields a folder in which to write each of `names`. The caller must hold `folder`'s lock.

    One rename marks the new files as whole. From then on, whoever opens the folder moves in any that a killed
    process left, so they are all old or all new.
    """
    aside = folder / _BEING_WRITTEN
    shutil.rmtree(aside, ignore_errors=True)
    try:
        yield aside
        aside.rename(folder / _WHOLE)
        finish_replacing(folder, names)
    except KeyboardInterrupt:
        finish_replacing(folder, names)  # Other programs read these files too, and would find a mixture.
        raise
    finally:
        shutil.rmtree(aside, ignore_errors=True)


def finish_replacing(folder: Path, names: Sequence[str]) -> None:
    """Call this before reading any of `names`."""
    whole = folder / _WHOLE
    if not whole.is_dir():
        return
    for name in names:
        with suppress(FileNotFoundError):  # It has been moved, perhaps by another reader just now.
            (whole / name).replace(folder / name)
    with suppress(FileNotFoundError):
        whole.rmdir()
