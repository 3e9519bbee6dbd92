"""Guards the folder that `generate` or `score` writes. `OutputFolder` lists the steps."""

import json
import os
import re
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Generic, Self, TypeVar

from pydantic import BaseModel

from memtrial.errors import InputError, MemtrialError, Notify
from memtrial.files.reading import read_json
from memtrial.files.writing import (
    atomic_write,
    discard_half_written,
    foreign_file_error,
    is_absent_or_empty,
    require_own,
    write_record,
)

CACHE_VARIABLE = "MEMTRIAL_CACHE"

_LOCK = ".lock"
_BEING_WRITTEN = ".memtrial-writing"
_WRITTEN = ".memtrial-written"
_MANIFEST_FIELDS = {"format_version": int, "complete": bool, "memtrial_version": str, "settings": dict}

_Manifest = TypeVar("_Manifest", bound=BaseModel)


@dataclass(frozen=True)
class Layout:
    """The files of a dataset or of a scoring run, and how to tell them from anyone else's."""

    name: str
    """What messages call such a folder, such as "a dataset"."""
    results: Sequence[str]
    """The files that are replaced together. The last is the manifest."""
    signatures: Mapping[str, re.Pattern[bytes]]
    """The signature of each file that is ours only if it has one, or if our manifest says it is finished."""
    reserved: Sequence[str] = ()
    """Other names that must be free in a folder with no manifest of ours."""


class OutputFolder(Generic[_Manifest]):
    """The folder that one `generate` or `score` is writing. Both take these steps:

    1. `claim` locks it, and refuses it if a file that memtrial did not write is in the way.
    2. `refuse_changed_settings` refuses a folder that was begun with other settings.
    3. The work is done inside `unfinished`, which marks the folder, and rolls back if nothing was paid.
    4. `replacing_results` puts all of the new files in place together.
    """

    layout: ClassVar[Layout]

    def __init__(self, path: Path, overwrite: bool, notify: Notify) -> None:
        self.path, self.overwrite, self.notify = path, overwrite, notify
        finish_replacing(path, self.layout.results)
        self._manifest_path = path / self.layout.results[-1]
        self.stored = own_manifest(self._manifest_path)
        """The fields of the manifest that was there when the folder was claimed, if any."""
        self._stored_bytes = self._manifest_path.read_bytes() if self.stored else None
        self.was_finished = bool(self.stored and self.stored["complete"])

    @classmethod
    @contextmanager
    def claim(cls, path: Path, overwrite: bool, notify: Notify) -> Iterator[Self]:
        with locked_folder(path):
            folder = cls(path, overwrite, notify)
            folder._refuse_foreign_files()
            yield folder

    def _refuse_foreign_files(self) -> None:
        layout, kind = self.layout, f"part of {self.layout.name}"
        if self.stored is None:
            for name in (self._manifest_path.name, *layout.signatures, *layout.reserved):
                if os.path.lexists(self.path / name):
                    raise foreign_file_error(self.path / name, kind)
        elif not self.was_finished:
            for name, signature in layout.signatures.items():
                require_own(self.path / name, kind, signature)

    @contextmanager
    def unfinished(self, started: _Manifest, has_paid: Callable[[], bool]) -> Iterator[None]:
        """Mark the folder as holding an unfinished run, whose manifest is `started`.

        An error before anything is paid rolls that back, so that a mistyped model or key does not tie the
        folder to these settings.
        """
        self._start(started)
        try:
            yield
        except MemtrialError:
            if not has_paid():
                self._roll_back()
            raise

    def _start(self, started: _Manifest) -> None:
        if not self.was_finished:  # Finished results stay whole until they are replaced.
            write_record(self._manifest_path, started)

    def _roll_back(self) -> None:
        if self._stored_bytes is None:
            self._manifest_path.unlink()
        elif not self.was_finished:
            with atomic_write(self._manifest_path) as file:
                file.buffer.write(self._stored_bytes)

    @contextmanager
    def replacing_results(self, target: Path) -> Iterator[Path]:
        """Yield a temporary folder to write the results in, and then move them all to `target`.

        `target` is this folder or one inside it. One rename marks the new files as whole. From then on,
        whoever opens `target` moves in any that a killed process left, so they are all old or all new.
        """
        temporary, names = target / _BEING_WRITTEN, self.layout.results
        shutil.rmtree(temporary, ignore_errors=True)
        try:
            yield temporary
            temporary.rename(target / _WRITTEN)
            finish_replacing(target, names)
        except KeyboardInterrupt:
            finish_replacing(target, names)  # Other programs read these files too, and would find a mixture.
            raise
        finally:
            shutil.rmtree(temporary, ignore_errors=True)

    def copy_results(self, target: Path) -> Path:
        """Copy the present results to `target`, which then opens as this folder does."""
        with self.replacing_results(target) as temporary:
            for name in self.layout.results:
                if (original := self.path / name).is_file():
                    with original.open("rb") as source, atomic_write(temporary / name) as copy:
                        shutil.copyfileobj(source, copy.buffer)
                    shutil.copystat(original, temporary / name)
        return target


@contextmanager
def locked_folder(path: Path) -> Iterator[Path]:
    """Create the folder and lock it. The operating system frees the lock if the process is killed."""
    from filelock import FileLock, Timeout  # Commands that only read have no need of it.

    lock = FileLock(path / _LOCK, blocking=False)
    try:
        path.mkdir(parents=True, exist_ok=True)
        if not is_absent_or_empty(path / _LOCK):  # Locking a file empties it.
            raise foreign_file_error(path / _LOCK, "a lock")
        lock.acquire()
    except Timeout:
        raise InputError(f"{path} is in use by another run. Wait for it, or use another --out.") from None
    except FileExistsError:
        raise InputError(f"cannot write to {path}: it is a file, not a folder") from None
    except OSError as error:
        raise InputError(f"cannot write to {path}: {error.strerror or error}") from None
    try:
        discard_half_written(path)
        yield path
    finally:
        lock.release()


def finish_replacing(folder: Path, names: Sequence[str]) -> None:
    """Move in any new results that a killed process left. Call this before reading any of `names`."""
    written = folder / _WRITTEN
    if not written.is_dir():
        return
    for name in names:
        with suppress(FileNotFoundError):  # It has been moved, perhaps by another reader just now.
            (written / name).replace(folder / name)
    with suppress(FileNotFoundError):
        written.rmdir()


def own_manifest(path: Path) -> dict[str, Any] | None:
    """The fields of a dataset's or a run's manifest, if any release of memtrial wrote it."""
    with suppress(InputError):  # An unreadable file is treated as someone else's.
        fields = read_json(path) if path.is_file() else None
        if isinstance(fields, dict) and all(
            isinstance(fields.get(k), t) for k, t in _MANIFEST_FIELDS.items()
        ):
            return fields if fields["memtrial_version"] else None
    return None


def refuse_changed_settings(folder: Path, stored: Mapping[str, object], wanted: Mapping[str, object]) -> None:
    if changes := changed_settings(stored, wanted):
        raise InputError(
            f"{folder} holds a run with other settings ({'; '.join(changes)}). "
            "Use another --out, or --overwrite to replace it."
        )


def changed_settings(stored: Mapping[str, object], wanted: Mapping[str, object]) -> list[str]:
    """A phrase for each setting that differs, such as "k was 10, now 5"."""
    return [
        f"{name} was {old}, now {new}"
        for name in {**stored, **wanted}
        if (old := _shown(stored.get(name))) != (new := _shown(wanted.get(name)))
    ]


def _shown(value: object) -> str:
    """The value as JSON, so that a tuple equals the list that it was stored as."""
    return "not set" if value is None else json.dumps(value, sort_keys=True, ensure_ascii=False, default=str)


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    chosen = os.environ.get(CACHE_VARIABLE)
    return Path(chosen).expanduser() if chosen else user_cache_path("memtrial", appauthor=False)
