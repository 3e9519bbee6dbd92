"""For tests of what a command leaves on disk."""

from pathlib import Path

PACKAGE = Path(__file__).parents[2] / "memtrial"
RELEASED = Path(__file__).parents[1] / "formats" / "1"


def put(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def contents(folder):
    """The bytes of each file, by its path in the folder. Empty ones, such as our lock, are left out."""
    files = (path for path in Path(folder).rglob("*") if path.is_file() and path.stat().st_size)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
