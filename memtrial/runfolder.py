"""Guards for a folder that a resumable run writes: one process at a time, and one set of settings."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from memtrial.errors import InputError
from memtrial.ownership import is_vacant, not_ours
from memtrial.textfiles import discard_half_written

LOCK_FILE = ".lock"


@contextmanager
def claim_folder(path: Path) -> Iterator[Path]:
    """Create the folder and hold it. The operating system frees the lock if the process is killed."""
    lock = FileLock(path / LOCK_FILE, blocking=False)
    try:
        path.mkdir(parents=True, exist_ok=True)
        if not is_vacant(path / LOCK_FILE):  # Locking a file empties it.
            raise not_ours(path / LOCK_FILE, "a lock")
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


def refuse_changed_settings(folder: Path, stored: Mapping[str, object], wanted: Mapping[str, object]) -> None:
    """Raise `InputError`, naming each difference, unless the folder was started with the wanted settings."""
    if changes := changed_settings(stored, wanted):
        raise InputError(
            f"{folder} holds a run with other settings ({'; '.join(changes)}). "
            "Use another --out, or --overwrite to replace it."
        )


def changed_settings(stored: Mapping[str, object], wanted: Mapping[str, object]) -> list[str]:
    return [
        f"{name} was {old}, now {new}"
        for name in {**stored, **wanted}
        if (old := _shown(stored.get(name))) != (new := _shown(wanted.get(name)))
    ]


def _shown(value: object) -> str:
    """As JSON, so that a tuple equals the list that it was stored as."""
    return "not set" if value is None else json.dumps(value, sort_keys=True, ensure_ascii=False, default=str)
