"""The one place that decodes users' files. Whatever is malformed becomes a one-line InputError."""

from memtrial.textfiles.decoding import first_character, open_text, read_text
from memtrial.textfiles.finding import json_files
from memtrial.textfiles.json_lines import Bookmark, bookmark_json_lines, read_json_lines, reread_records
from memtrial.textfiles.json_stream import first_json_keys, read_json_items
from memtrial.textfiles.json_values import read_json
from memtrial.textfiles.limits import MAX_DEPTH, MAX_RECORD_CHARS, MAX_YAML_CHARS
from memtrial.textfiles.validation import parse_record, quoted
from memtrial.textfiles.writing import (
    atomic_write,
    discard_half_written,
    finish_replacing,
    replacing_together,
)
from memtrial.textfiles.yaml_values import read_yaml

__all__ = [
    "MAX_DEPTH",
    "MAX_RECORD_CHARS",
    "MAX_YAML_CHARS",
    "Bookmark",
    "atomic_write",
    "bookmark_json_lines",
    "discard_half_written",
    "finish_replacing",
    "first_character",
    "first_json_keys",
    "json_files",
    "open_text",
    "parse_record",
    "quoted",
    "read_json",
    "read_json_items",
    "read_json_lines",
    "read_text",
    "read_yaml",
    "replacing_together",
    "reread_records",
]
