"""Reads and writes a system's name with its options, as in `recmem[recurrence=4,k=5]`."""

import json
import re
from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import Any

from memtrial.errors import InputError

_OPENING = re.compile(r"\[(?=\s*[^\W\d][\w-]*\s*=)")
_OPTION = re.compile(r"\s*([^\W\d][\w-]*)\s*=\s*(\S.*?)\s*", re.DOTALL)
_TOKEN = re.compile(r'"(?:\\.|[^"\\])*"|.', re.DOTALL)
_PLAIN = re.compile(r'[^\s,\[\]{}"]+')
_WORDS = {"true": True, "false": False, "null": None}

HOW_TO_WRITE_OPTIONS = 'options are written as "NAME[option=value,option=value]"'


def read_selection(text: str) -> tuple[str, dict[str, Any]]:
    """The system, and its options. A value is read as JSON if it can be, and is otherwise text."""
    opening = _OPENING.search(text)
    if not opening or not text.endswith("]"):
        return text, {}
    system, options = text[: opening.start()].strip(), {}
    for piece in _pieces(text[opening.end() : -1]):
        if not (option := _OPTION.fullmatch(piece)):
            raise InputError(f"cannot read the option {piece.strip()!r}: {HOW_TO_WRITE_OPTIONS}")
        name = option[1].replace("-", "_")
        if name in options:
            raise InputError(f"the option {name} is given twice for one system")
        options[name] = _read_value(option[2])
    return system, options


def write_selection(system: str, options: Mapping[str, Any]) -> str:
    """The reverse of `read_selection`. Options are sorted, so that equal settings have one name."""
    written = ",".join(f"{name}={_write_value(value)}" for name, value in sorted(options.items()))
    return f"{system}[{written}]" if options else system


def has_open_options(text: str) -> bool:
    """Whether a comma after `text` would lie between its options' brackets."""
    opening = _OPENING.search(text)
    tokens = _TOKEN.findall(text, opening.start()) if opening else []
    # A quotation mark that stands alone is not closed yet, and what follows it is text.
    return sum(map(_depth_change, takewhile(lambda token: token != '"', tokens))) > 0


def _pieces(options: str) -> Iterator[str]:
    piece, depth = "", 0
    for token in _TOKEN.findall(options):
        depth += _depth_change(token)
        if token == "," and not depth:
            yield piece
            piece = ""
        else:
            piece += token
    if piece.strip():
        yield piece


def _depth_change(token: str) -> int:
    return (token in ("[", "{")) - (token in ("]", "}"))


def _read_value(text: str) -> Any:
    try:
        value = json.loads(text)
        json.dumps(value, allow_nan=False)
    except (ValueError, RecursionError):
        return _WORDS.get(text.lower(), text)
    return value


def _write_value(value: object) -> str:
    if isinstance(value, str) and _PLAIN.fullmatch(value) and _read_value(value) == value:
        return value
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False, default=str)
