"""What each query's answer was written from, kept so that a run can be answered or judged again.

The file is gzipped JSON Lines, with a line for each timeline. A line has each memory once, however many
queries and systems were shown it.
"""

import gzip
import io
import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, ValidationError

from memtrial.errors import InputError
from memtrial.judges.memory import DatedText
from memtrial.records import Case

CONTEXTS = "contexts.jsonl.gz"
_NAME_IN_HEADER = "memtrial-contexts.jsonl"
SIGNATURE = re.compile(rb"\A\x1f\x8b.{8}" + re.escape(_NAME_IN_HEADER.encode()), re.DOTALL)
_QUICK_COMPRESSION = 4


class Context(NamedTuple):
    case: Case
    shown: Sequence[DatedText] | None
    """None for a run that did not keep them."""
    own_answer: str | None


ContextsBySystem = Mapping[str, Sequence[Context]]


class _Line(BaseModel):
    model_config = ConfigDict(defer_build=True)

    cases: dict[str, Case]
    memories: list[tuple[str | None, str]]
    """Each with its date."""
    systems: dict[str, list[tuple[str, list[int], str | None]]]
    """For each query: its id, the places in `memories` of those shown, and the system's own answer."""


def pack(contexts: ContextsBySystem) -> bytes:
    """One timeline's. Gzip streams can be joined end to end, so the file is these in a row."""
    places: dict[tuple[str | None, str], int] = {}
    systems = {
        name: [
            (case.id, [places.setdefault(memory[:2], len(places)) for memory in shown or ()], own_answer)
            for case, shown, own_answer in own
        ]
        for name, own in contexts.items()
    }
    cases = {each.case.id: each.case for own in contexts.values() for each in own}
    line = _Line(cases=cases, memories=list(places), systems=systems)
    packed = io.BytesIO()
    with gzip.GzipFile(_NAME_IN_HEADER, "wb", _QUICK_COMPRESSION, packed, mtime=0) as file:
        file.write(line.model_dump_json(exclude_defaults=True).encode() + b"\n")
    return packed.getvalue()


def read_contexts(path: Path) -> Iterator[ContextsBySystem]:
    """A timeline at a time."""
    try:
        with gzip.open(path) as file:
            for line in map(_Line.model_validate_json, file):
                memories = [DatedText(*memory) for memory in line.memories]
                yield {
                    name: [
                        Context(line.cases[case_id], [memories[place] for place in places], own_answer)
                        for case_id, places, own_answer in own
                    ]
                    for name, own in line.systems.items()
                }
    except (gzip.BadGzipFile, EOFError, zlib.error, ValidationError, LookupError):
        raise InputError(f"{path} is damaged: repeat the run's score command, which pays nothing") from None
