"""How far a durable system's store has been filled, and what the system replied on the way.

Such a system pays for its model calls where our journal cannot see them. This file stands in for that.
"""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from uuid import uuid4

from pydantic import TypeAdapter, ValidationError

from memtrial.errors import InputError
from memtrial.systems.transports.replies import TimedReply
from memtrial.textfiles import atomic_write


@dataclass
class Store:
    # Random, so that no other run or persona has it, and deleting it can harm nobody else.
    name: str = field(default_factory=lambda: uuid4().hex)
    whole: int = 0
    """How many of the timeline's first sessions it holds whole."""
    begun: int = 0
    """How many it may hold something of."""

    def can_serve(self, after: int) -> bool:
        """For a case after that many sessions. Anything of a later one would show it the future."""
        return self.whole > 0 and self.begun <= after


@dataclass
class Progress:
    history: str
    """A digest of the timeline's sessions."""
    store: Store | None = None
    """None before the first start, and once it has been deleted."""
    adds: dict[int, TimedReply] = field(default_factory=dict)
    """By the session's place in the timeline."""
    searches: dict[str, TimedReply] = field(default_factory=dict)
    """By a digest of the request, and of how many sessions came before it."""


def read_progress(path: Path, history: str) -> Progress:
    """Of progress through other sessions only the store's name is kept, so that it can be deleted."""
    if not path.exists():
        return Progress(history)
    saved = _read(path)
    if saved.history == history:
        return saved
    return Progress(history, Store(saved.store.name) if saved.store else None)


def write_progress(path: Path, progress: Progress) -> None:
    with atomic_write(path) as file:
        file.write(_codec().dump_json(progress).decode())


def drop_finished_progress(folder: Path) -> None:
    """A file whose store is still there stays, since nothing else names that store."""
    for path in folder.glob(f"*-{'[0-9a-f]' * 8}.json"):
        if _read(path).store is None:
            path.unlink()


@cache
def _codec() -> TypeAdapter[Progress]:
    return TypeAdapter(Progress)


def _read(path: Path) -> Progress:
    try:
        return _codec().validate_json(path.read_bytes())
    except ValidationError:
        raise InputError(f"{path} is damaged: delete it, and that timeline is stored again") from None
