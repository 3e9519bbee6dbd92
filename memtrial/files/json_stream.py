"""Streams the items of a JSON list that may not fit in memory."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import Any, TextIO

import ijson

from memtrial.errors import InputError
from memtrial.files.reading import (
    MAX_DEPTH,
    MAX_RECORD_CHARS,
    TOO_DEEP,
    Readable,
    encoding_error,
    open_text,
    read_json,
    read_json_lines,
    too_long,
    without_repeats,
)

_Event = tuple[int, str, Any]
_SURROGATES = re.compile(r"(\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w)|\\ud[89a-f]\w\w", re.IGNORECASE)


class _JsonStream:
    """A text file as ijson's events, with the limits that hold for the other readers."""

    def __init__(self, file: TextIO, path: Readable) -> None:
        self._file = file
        self._path = path
        self._chars_in_item = 0

    def read(self, size: int) -> bytes:
        try:
            text = self._file.read(size)
            while "\\" in text[-6:] and len(text) <= MAX_RECORD_CHARS and (more := self._file.read(256)):
                text += more  # So that no escape, nor pair of them, is cut in two.
        except UnicodeDecodeError as error:
            raise encoding_error(self._path, self._file.encoding) from error
        self._chars_in_item += len(text)
        if self._chars_in_item > MAX_RECORD_CHARS:
            raise InputError(f"{self._path}: one item is {too_long(MAX_RECORD_CHARS)}")
        # Half an emoji, left where a program cut a string short, would stop the parser.
        return _SURROGATES.sub(lambda found: found[1] or "\ufffd", text).encode("utf-8")

    def events(self) -> Iterator[_Event]:
        """Events with the number of containers open after each, not counting a list around the whole file."""
        depth, items = 0, 0
        events = ijson.basic_parse(self, use_float=True, multiple_values=True, buf_size=1 << 20)
        try:
            for event, value in events:
                if depth == 0 and event in ("start_array", "end_array"):
                    continue
                if event in ("start_map", "start_array"):
                    depth += 1
                elif event in ("end_map", "end_array"):
                    depth -= 1
                if depth > MAX_DEPTH:
                    raise InputError(f"{self._path}, item {items + 1}: {TOO_DEEP}")
                if depth == 0:
                    items += 1
                    self._chars_in_item = 0
                yield depth, event, value
        except ijson.JSONError as error:
            self._raise_with_line()
            cause = str(error).partition("\n")[0]
            raise InputError(f"{self._path}, item {items + 1}: not valid JSON: {cause}") from error

    def _raise_with_line(self) -> None:
        """Raise the error again with its line, which ijson does not know, if the file fits in memory."""
        if isinstance(self._path, str | Path) and Path(self._path).stat().st_size <= MAX_RECORD_CHARS:
            if is_json_lines(self._path):
                deque(read_json_lines(self._path), maxlen=0)
            else:
                read_json(self._path)


def is_json_lines(path: Readable) -> bool:
    with open_text(path) as file:
        # A list of any size may be all on one line, so its first sign settles it.
        opening = next((sign for sign in iter(lambda: file.read(1), "") if not sign.isspace()), "")
        return opening == "{" and file.readline(MAX_RECORD_CHARS).rstrip().endswith("}")


def read_json_items(path: Readable) -> Iterator[object]:
    """The items of a JSON list of any size, as a stream. Objects with no list around them are items too."""
    with open_text(path) as file:
        events = _JsonStream(file, path).events()
        for number, first in enumerate(events, 1):
            try:
                item = _build(first, events)
            except ValueError as error:
                raise InputError(f"{path}, item {number}: {error}") from error
            yield item


def _build(first: _Event, events: Iterator[_Event]) -> object:
    """The value that begins with `first`. ijson's own builder would let a repeated key pass."""
    _, kind, value = first
    if kind == "start_map":
        keys = takewhile(lambda event: event[1] != "end_map", events)
        return without_repeats([(key, _build(next(events), events)) for _, _, key in keys])
    if kind == "start_array":
        return [_build(event, events) for event in takewhile(lambda event: event[1] != "end_array", events)]
    return value


def first_json_keys(path: Readable) -> Iterator[str]:
    """The keys of the first item of `read_json_items`, read only as far as they are asked for."""
    with open_text(path) as file:
        for depth, event, value in _JsonStream(file, path).events():
            if depth == 0:
                return
            if depth == 1 and event == "map_key":
                yield value
