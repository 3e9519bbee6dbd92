"""The named suites: datasets that are generated on first use, and are the same for everyone."""

import json
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from memtrial.errors import InputError, MemtrialError, Notify
from memtrial.files.folders import CACHE_VARIABLE, cache_folder, own_manifest
from memtrial.files.reading import fingerprint_of, quoted
from memtrial.options import SCRIPTED, SUITE_PREFIX
from memtrial.records import Suite

PINS = Path(__file__).with_name("suites.json")
"""Each suite's settings, and the fingerprint of each of its versions. benchmarks/suites.py writes them."""


def _pins() -> dict[str, Any]:
    return {SUITE_PREFIX + name: pin for name, pin in json.loads(PINS.read_bytes()).items()}


def _versions() -> list[Suite]:
    return [
        Suite(name=name, version=version, fingerprint=fingerprint)
        for name, pin in _pins().items()
        for version, fingerprint in enumerate(pin["fingerprints"], 1)
    ]


def suite_named(data: str | Path) -> Suite | None:
    """The suite named as "suite:quick", which is its newest version, or "suite:quick@1". None for a path."""
    if not str(data).startswith(SUITE_PREFIX):
        return None
    known = {name: each for each in _versions() for name in (each.name, str(each))}
    if str(data) not in known:
        raise InputError(f"there is no {quoted(str(data))}. This memtrial has {', '.join(known)}.")
    return known[str(data)]


def suite_with(fingerprint: str) -> Suite | None:
    """The suite that has this fingerprint, if any. A copy of a suite is that suite, wherever it is kept."""
    return next((each for each in _versions() if each.fingerprint == fingerprint), None)


def suite_settings(suite: Suite) -> dict[str, Any]:
    """The settings of `generate` that make the suite, except for the model."""
    if suite != (newest := suite_named(suite.name)):
        raise InputError(
            f"this memtrial generates {newest}, and not {suite}. Give the folder of a copy of {suite}, or "
            "use the release that made it."
        )
    return dict(_pins()[suite.name]["settings"])


def cached_suite(suite: Suite, files: Sequence[str], notify: Notify) -> Path:
    """The suite's folder in the cache, generated if it is missing or damaged.

    `files` ends with the manifest.
    """
    label = f"{suite.name.removeprefix(SUITE_PREFIX)}-v{suite.version}-{suite.fingerprint[:8]}"
    folder = cache_folder() / "suites" / label
    if _holds(folder, suite, files):
        return folder
    from filelock import FileLock

    settings = suite_settings(suite)
    notify(f"Generating {suite} in {folder}, where it is kept for later commands.")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        # A second command waits here. The operating system frees the lock of a killed one.
        with FileLock(folder.with_suffix(".lock")):
            if not _holds(folder, suite, files):
                # The folder appears by one rename, so no command ever reads half of it.
                partial = folder.with_suffix(".partial")
                shutil.rmtree(partial, ignore_errors=True)
                _generate(partial, settings, notify)
                if not _holds(partial, suite, files):
                    raise MemtrialError(
                        f"what was generated in {partial} lacks the fingerprint of {suite}, so its scores "
                        "would compare with nobody's. Reinstall memtrial, or give the folder of a copy."
                    )
                shutil.rmtree(folder, ignore_errors=True)
                partial.rename(folder)
    except OSError as error:
        raise MemtrialError(
            f"cannot write to {folder.parent}: {error.strerror or error}. "
            f"Set {CACHE_VARIABLE} to another folder."
        ) from error
    return folder


def _holds(folder: Path, suite: Suite, files: Sequence[str]) -> bool:
    *data, manifest = (folder / name for name in files)
    with suppress(InputError):  # A file is missing, or is not text.
        return own_manifest(manifest) is not None and fingerprint_of(data) == suite.fingerprint
    return False


def _generate(folder: Path, settings: dict[str, Any], notify: Notify) -> None:
    # The one import that points up the map. With it, whatever opens a dataset opens a suite too.
    from memtrial.generator.run import generate
    from memtrial.generator.settings import settings_from

    def on_progress(done: int, total: int) -> None:
        if done and not done % 1000:
            notify(f"{done:,} of about {total:,} sessions")

    generate(folder, settings_from(settings | {"model": SCRIPTED}), on_progress=on_progress)
