"""Replaces several files of a folder as one, so that they are all old or all new.

The new files are written aside, and one rename marks them as whole. From then on, whoever opens the folder
moves in any that a killed process left.
"""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

_BEING_WRITTEN = ".memtrial-writing"
_WHOLE = ".memtrial-written"


@contextmanager
def replacing_together(folder: Path, names: Sequence[str]) -> Iterator[Path]:
    """Yields a folder in which to write each of `names`. The caller must hold `folder`'s lock."""
    aside = folder / _BEING_WRITTEN
    shutil.rmtree(aside, ignore_errors=True)
    try:
        yield aside
        aside.rename(folder / _WHOLE)
        finish_replacing(folder, names)
    except KeyboardInterrupt:
        finish_replacing(folder, names)  # Other programs read these files too, and would find a mixture.
        raise
    finally:
        shutil.rmtree(aside, ignore_errors=True)


def finish_replacing(folder: Path, names: Sequence[str]) -> None:
    """Call this before reading any of `names`."""
    whole = folder / _WHOLE
    if not whole.is_dir():
        return
    for name in names:
        with suppress(FileNotFoundError):  # It has been moved, perhaps by another reader just now.
            (whole / name).replace(folder / name)
    with suppress(FileNotFoundError):
        whole.rmdir()
