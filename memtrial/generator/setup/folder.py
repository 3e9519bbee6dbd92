"""Decides whether `generate` reuses, resumes, replaces or refuses what its folder holds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from memtrial.errors import InputError, Notify
from memtrial.files.folders import own_manifest, refuse_changed_settings
from memtrial.generator.settings import GenerationSettings
from memtrial.models.journal import name_first_servers, watch_payments
from memtrial.models.servers import announce_changed_servers, refuse_changed_servers
from memtrial.models.usage import UsageLedger
from memtrial.output.dataset import DATA_FILES, MANIFEST, read_manifest
from memtrial.output.writer import DatasetWriter
from memtrial.prompts import prompt_hashes
from memtrial.records import Manifest


@dataclass(frozen=True)
class Generated:
    folder: Path
    manifest: Manifest
    already_complete: bool = False
    """The folder held this very dataset, so nothing was done."""


class DatasetFolder(DatasetWriter):
    def generate(
        self,
        started: Manifest,
        persona_ids: Sequence[str],
        journals: Sequence[Path],
        write_personas: Callable[[], tuple[dict[str, Any], UsageLedger]],
    ) -> Generated:
        """Make the dataset that `started` describes, unless the folder holds it already.

        `write_personas` does the work, and returns the counts and the usage for the manifest.
        """
        refuse_unusable_journals(self.path, started, self.overwrite, self.notify)
        finished = None if self.overwrite else self._same_dataset(started)
        self._announce_other_version(started)
        if finished:
            return Generated(self.path, finished, already_complete=True)
        name_first_servers(journals, (self.stored or {}).get("roles", {}))
        try:
            # Beside a finished dataset there is nothing to roll back, so its journals need not be read.
            with self.unfinished(started, watch_payments(() if self.was_finished else journals)):
                counts, usage = write_personas()
            done = started.model_copy(update={"complete": True, "counts": counts, "usage": usage.summary()})
            self.assemble(persona_ids, done)
        finally:
            self.remove_parts()
        return Generated(self.path, done)

    def _same_dataset(self, wanted: Manifest) -> Manifest | None:
        """The stored manifest, if the folder holds this very dataset. Any other run there is refused."""
        if self.stored is None:
            return None
        is_older = self.stored["format_version"] < wanted.format_version
        if is_older and not self.was_finished:
            return None  # It passed `refuse_unusable_journals`, so it has paid for nothing.
        stored = read_manifest(self.path)
        if not is_older:
            refuse_changed_settings(self.path, _identity(stored), _identity(wanted))
        elif not _asks_the_same(stored, wanted):
            raise InputError(
                f"{self.path} holds a finished dataset made with {_other_version(self.stored, wanted)}. "
                "It is left as it is. For a new one, use another --out, or --overwrite to replace it."
            )
        if not self.was_finished:
            return None
        refuse_changed_servers(self.path, self.stored, wanted.roles)
        if missing := [name for name in DATA_FILES if not (self.path / name).exists()]:
            raise InputError(
                f"{self.path} holds a finished dataset that has lost its {missing[0]}. "
                "Use another --out, or --overwrite to make all of its files again."
            )
        return stored

    def _announce_other_version(self, wanted: Manifest) -> None:
        """Say what happens to a dataset from another version, since its journal cannot make it again."""
        if self.stored and self.was_finished and (version := _other_version(self.stored, wanted)):
            outcome = (
                "It will be replaced, as --overwrite asks"
                if self.overwrite
                else "It is left as it is. For a new one, from your files as they are now, use another --out"
            )
            self.notify(f"{self.path} holds a finished dataset made with {version}. {outcome}.")


def refuse_other_settings(folder: Path, wanted: Manifest) -> None:
    """Compare all settings but the content of the scenarios, which is unknown until they are drafted."""
    if stored := own_manifest(folder / MANIFEST):
        unknown = {"source_hashes": None}
        refuse_changed_settings(folder, stored["settings"] | unknown, wanted.settings | unknown)


def refuse_unusable_journals(folder: Path, wanted: Manifest, overwrite: bool, notify: Notify) -> None:
    """Refuse an unfinished run from other prompts or another format, whose calls would be paid for again."""
    stored = own_manifest(folder / MANIFEST)
    # A scripted run has no prompts, and has paid for nothing.
    if not stored or stored["complete"] or not stored.get("prompt_hashes"):
        return
    announce_changed_servers(stored, wanted.roles, notify)
    if not (version := _other_version(stored, wanted)):
        return
    message = (
        f"{folder} holds an unfinished run begun with {version}. "
        "Its paid calls cannot be reused, and its journal is kept."
    )
    if not overwrite:
        raise InputError(
            f"{message} Finish it with the memtrial version that began it ({stored['memtrial_version']}). "
            "Or start again, and pay again, in another --out or with --overwrite."
        )
    notify(f"{message} Starting again, as --overwrite asks.")


def prompts_for(logs: object) -> dict[str, str]:
    """The hashes of the prompts that a run uses, given its `logs` setting."""
    return prompt_hashes("generation") | (prompt_hashes("logs") if logs else {})


def _other_version(stored: dict[str, Any], wanted: Manifest) -> str | None:
    """How the memtrial that wrote the `stored` manifest differs from this one, as a phrase."""
    if stored["format_version"] != wanted.format_version:
        return f"format {stored['format_version']}, and this memtrial writes format {wanted.format_version}"
    if stored.get("prompt_hashes") and stored["prompt_hashes"] != prompts_for(stored["settings"].get("logs")):
        return "prompts that differ from this version's"
    return None


def _asks_the_same(older: Manifest, wanted: Manifest) -> bool:
    """Whether a dataset in an older format has the wanted settings, with defaults for those added since.

    The sources are left out, because their hashes cannot be compared across formats.
    """
    asked = GenerationSettings().model_dump(mode="json") | older.settings
    return all(asked.get(name) == value for name, value in wanted.settings.items() if name != "source_hashes")


def _identity(manifest: Manifest) -> dict[str, Any]:
    """The settings, with an entry for each source, so that a message can name the one that changed."""
    settings = dict(manifest.settings)
    sources = settings.pop("source_hashes", {})
    return settings | {f"the content of {name}": digest for name, digest in sources.items()}
