"""How large and how deeply nested a user's file may be."""

from memtrial.ceilings import CEILINGS

MAX_DEPTH = CEILINGS["levels of nesting"]
# A file that is read whole, or one line or list item of a streamed file.
MAX_RECORD_CHARS = CEILINGS["characters of JSON"]
MAX_YAML_CHARS = CEILINGS["characters of YAML"]  # With aliases written out.

TOO_DEEP = f"nested more than {MAX_DEPTH} levels deep"


def too_long(limit: int) -> str:
    return f"longer than the limit of {limit:,} characters"
