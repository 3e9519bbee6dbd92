"""The contexts that a run saves, so that it can be scored again without its systems.

They hold what each system returned for each query, and the part of it that the answering model was shown.
The file is gzipped JSON Lines. Each line is one timeline, and stores each distinct item and memory once.
"""

import gzip
import io
import re
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import IO, NamedTuple

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from memtrial.errors import InputError
from memtrial.judges.memory import DatedText
from memtrial.records import Case
from memtrial.systems.protocol import Item

CONTEXTS = "contexts.jsonl.gz"
_NAME_IN_HEADER = "memtrial-contexts.jsonl"
SIGNATURE = re.compile(rb"\A\x1f\x8b.{8}" + re.escape(_NAME_IN_HEADER.encode()), re.DOTALL)
_QUICK_COMPRESSION = 4


class AnswerInput(NamedTuple):
    """What a query is answered and judged from."""

    case: Case
    shown: Sequence[DatedText] | None
    """None for a run that did not keep them."""
    own_answer: str | None
    items: Sequence[Item] | None = None
    """All that the system returned, of which `shown` is a part."""


InputsBySystem = Mapping[str, Sequence[AnswerInput]]


class _Line(BaseModel):
    model_config = ConfigDict(defer_build=True)

    cases: dict[str, Case]
    memories: list[tuple[str | None, str]]
    """Each with its date."""
    systems: dict[str, list[tuple[str, list[int], str | None]]]
    """For each query: its id, the indexes in `memories` of those shown, and the system's own answer."""
    items: list[tuple[str, tuple[str, ...]]] = []
    """Each with its sessions."""
    returned: dict[str, list[list[int]]] = {}
    """For each query of `systems`, the indexes in `items` of all that the system returned."""


@cache
def _line_adapter() -> TypeAdapter[_Line]:
    return TypeAdapter(_Line)


def pack(contexts: InputsBySystem) -> bytes:
    """One timeline's line, compressed. Gzip streams can be concatenated, so the file is these in a row."""
    places: dict[tuple[str | None, str], int] = {}
    systems = {
        name: [
            (case.id, [places.setdefault(memory[:2], len(places)) for memory in shown or ()], own_answer)
            for case, shown, own_answer, _ in own
        ]
        for name, own in contexts.items()
    }
    cases = {each.case.id: each.case for own in contexts.values() for each in own}
    items: dict[tuple[str, tuple[str, ...]], int] = {}
    returned = {
        name: [
            [items.setdefault((item.text, tuple(item.sessions)), len(items)) for item in each.items or ()]
            for each in own
        ]
        for name, own in contexts.items()
        if all(each.items is not None for each in own)
    }
    line = _Line.model_construct(
        cases=cases, memories=list(places), systems=systems, items=list(items), returned=returned
    )
    packed = io.BytesIO()
    with gzip.GzipFile(_NAME_IN_HEADER, "wb", _QUICK_COMPRESSION, packed, mtime=0) as file:
        # Straight to bytes, since a long timeline's line has hundreds of megabytes.
        file.write(_line_adapter().dump_json(line, exclude_defaults=True))
        file.write(b"\n")
    return packed.getvalue()


SavePacked = Callable[[int, bytes], None]
"""Is given a timeline's index in the data, and what `pack` made of its contexts."""


class ContextSpool:
    """Holds the packed contexts on disk until the run is written, since they are as large as the data."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._spans: dict[int, tuple[int, int]] = {}

    def save(self, index: int, packed: bytes) -> None:
        self._spans[index] = self._file.seek(0, io.SEEK_END), len(packed)
        self._file.write(packed)

    def __iter__(self) -> Iterator[bytes]:
        """Yields them in the data's order. Timelines finish in any order."""
        for _, (start, length) in sorted(self._spans.items()):
            self._file.seek(start)
            yield self._file.read(length)


def read_contexts(path: Path) -> Iterator[InputsBySystem]:
    """Yields each timeline's contexts."""
    try:
        with gzip.open(path) as file:
            for line in map(_Line.model_validate_json, file):
                yield _unpacked(line)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValidationError, LookupError):
        raise InputError(f"{path} is damaged: repeat the run's score command, which costs nothing") from None


def _unpacked(line: _Line) -> InputsBySystem:
    memories, items = [DatedText(*each) for each in line.memories], [Item(*each) for each in line.items]
    return {
        name: [
            AnswerInput(
                line.cases[case_id],
                [memories[place] for place in places],
                own_answer,
                [items[place] for place in line.returned[name][at]] if name in line.returned else None,
            )
            for at, (case_id, places, own_answer) in enumerate(own)
        ]
        for name, own in line.systems.items()
    }
