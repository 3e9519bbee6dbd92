"""A checkpoint holds one system's retrievals for one timeline, so that an interrupted run can resume."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from memtrial.errors import InputError
from memtrial.files.writing import atomic_write, discard_half_written, has_signature, remove_if_empty
from memtrial.models.usage import UsageLedger
from memtrial.systems.chat.conversation import JOURNAL_SUFFIX
from memtrial.systems.protocol import Item
from memtrial.systems.replay import Retrieval

_NAME_ENDING = f"-{'[0-9a-f]' * 8}"
_SIGNATURE = re.compile(rb'\A\{"items":\[.*\],"retrievals":\[')


class _Checkpoint(BaseModel):
    """Each distinct item is stored once, since a system may return a whole session for a hundred queries."""

    model_config = ConfigDict(defer_build=True)

    items: list[Item]
    retrievals: list[tuple[Retrieval, list[int]]]
    """Each without its items, and with their indexes in `items`."""
    usage: dict[str, Any]


def write_checkpoint(path: Path, retrievals: Sequence[Retrieval], spent: UsageLedger) -> None:
    places: dict[Item, int] = {}
    stored = [
        (replace(retrieval, items=()), [places.setdefault(item, len(places)) for item in retrieval.items])
        for retrieval in retrievals
    ]
    with atomic_write(path) as file:
        file.write(
            _Checkpoint(items=list(places), retrievals=stored, usage=spent.summary()).model_dump_json()
        )


def read_checkpoint(path: Path) -> tuple[list[Retrieval], UsageLedger]:
    try:
        saved = _Checkpoint.model_validate_json(path.read_bytes())
    except ValidationError:
        raise InputError(
            f"{path} is damaged: delete it, and the next run will replay that timeline"
        ) from None
    retrievals = [
        replace(retrieval, items=tuple(saved.items[place] for place in places))
        for retrieval, places in saved.retrievals
    ]
    return retrievals, UsageLedger.from_summary(saved.usage)


def has_conversations(folder: Path) -> bool:
    return any(folder.glob(f"*{_NAME_ENDING}/*{_NAME_ENDING}{JOURNAL_SUFFIX}"))


def drop_checkpoints(folder: Path) -> None:
    """Deletes only our own files, since people keep model weights in folders of the same name."""
    systems = list(folder.glob(f"*{_NAME_ENDING}/"))
    for system in systems:
        for path in system.glob(f"*{_NAME_ENDING}.json"):
            if has_signature(path, _SIGNATURE):
                path.unlink()
        for path in system.glob(f"*{_NAME_ENDING}{JOURNAL_SUFFIX}*"):
            path.unlink()
        discard_half_written(system)
    remove_if_empty([*systems, folder])
