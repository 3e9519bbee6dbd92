"""Lets workers add to one journal. SQLite cannot be written from two machines, so each has a branch."""

import uuid
from pathlib import Path
from typing import Self

from memtrial.models.journal import Entry, Journal


class Branch(Journal):
    """Replays from the trunk too, which must exist, and must not be written meanwhile."""

    def __init__(self, path: Path, trunk: Path) -> None:
        super().__init__(path)
        self._trunk = Journal(trunk, frozen=True)

    def __enter__(self) -> Self:
        self._trunk.__enter__()
        return super().__enter__()

    def __exit__(self, *exc_info: object) -> None:
        super().__exit__()
        self._trunk.__exit__()

    def entries(self, key: str) -> list[Entry]:
        return self._trunk.entries(key) + super().entries(key)


def new_branch_path(trunk: Path) -> Path:
    return trunk.with_suffix(f".{uuid.uuid4().hex}.branch")


def merge_branches(trunk: Path) -> None:
    """Move every branch into the trunk. This can be interrupted, and done again."""
    for path in sorted(trunk.parent.glob(f"{trunk.stem}.{'[0-9a-f]' * 32}.branch")):
        with Journal(trunk) as journal, Journal(path) as branch:
            journal.absorb(branch)
        path.unlink()
