"""Reads `.env` in the current folder."""

import io
import json
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from dotenv import dotenv_values

from memtrial.errors import InputError


def read_dotenv() -> Mapping[str, str | None]:
    path = Path(".env")
    # A folder of this name is usually a virtual environment.
    if not path.is_file():
        return {}
    try:
        return _parse(path.read_bytes())
    except OSError as error:
        raise InputError(f"cannot read .env: {error.strerror}") from None


@lru_cache(maxsize=1)  # The parser logs each line that it cannot read, and once is enough.
def _parse(content: bytes) -> Mapping[str, str | None]:
    # JSON's detector tells UTF-8 from UTF-16, with or without a byte order mark. Keys are ASCII, so a
    # comment in some other encoding does no harm.
    text = content.decode(json.detect_encoding(content), errors="replace")
    return dotenv_values(stream=io.StringIO(text, newline=None))
