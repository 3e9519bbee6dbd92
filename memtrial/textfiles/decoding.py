"""Opens text as people save it: UTF-8 or UTF-16, with or without a BOM, with any line ending."""

import io
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from memtrial.errors import InputError
from memtrial.textfiles.limits import MAX_RECORD_CHARS, too_long


@contextmanager
def open_text(path: str | Path, errors: str = "strict") -> Iterator[TextIO]:
    """Open a UTF-8 or UTF-16 file for reading, past its BOM, with every line ending read as "\\n"."""
    try:
        raw = Path(path).open("rb")  # noqa: SIM115 (closed below, outside this handler)
    except OSError as error:
        cause = "it is a folder, not a file" if Path(path).is_dir() else error.strerror
        raise InputError(f"{path}: cannot be read: {cause}") from error
    with raw:
        encoding = json.detect_encoding(raw.peek(4)[:4])
        try:
            with io.TextIOWrapper(raw, encoding=encoding, errors=errors) as file:
                yield file
        except UnicodeDecodeError as error:
            raise bad_bytes(path, encoding) from error


def bad_bytes(path: str | Path, encoding: str) -> InputError:
    """The decoder works in blocks and knows no lines, so the file is read again to find the place."""
    cause = f"not {encoding.upper().removesuffix('-SIG')} text; save it as UTF-8"
    if Path(path).is_file():
        with Path(path).open(encoding=encoding, errors="replace") as file:
            number = 1
            while block := file.read(1 << 16):
                before, found, _ = block.partition("\ufffd")
                number += before.count("\n")
                if found:
                    return InputError(f"{path}, line {number}: {cause}")
    return InputError(f"{path}: {cause}")


def read_text(path: str | Path, *, max_chars: int = MAX_RECORD_CHARS) -> str:
    """The whole file, decoded as `open_text` does."""
    with open_text(path) as file:
        text = file.read(max_chars + 1)
    if len(text) > max_chars:
        raise InputError(f"{path}: {too_long(max_chars)}")
    return text


def first_character(path: str | Path) -> str:
    """The first character of a file that is not white space, or "" if there is none."""
    with open_text(path) as file:
        while block := file.read(256):
            if text := block.lstrip():
                return text[0]
    return ""
