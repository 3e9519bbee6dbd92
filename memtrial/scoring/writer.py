"""Starts and finishes a scoring run in its folder, without losing the run that was there."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from memtrial.files.folders import (
    Layout,
    OutputFolder,
    changed_settings,
    own_manifest,
    refuse_changed_settings,
)
from memtrial.files.writing import atomic_write, foreign_file_error, require_own, unused_path, write_record
from memtrial.scoring.checkpoints import drop_checkpoints
from memtrial.scoring.contexts import CONTEXTS
from memtrial.scoring.contexts import SIGNATURE as CONTEXTS_SIGNATURE
from memtrial.scoring.folder import (
    CHECKPOINTS,
    JOURNAL,
    MANIFEST,
    PROGRESS,
    RECORDS,
    RESULTS,
    STORES,
    SUCCESSOR,
    SUMMARY,
    Run,
    name_for,
    read_run,
    read_run_manifest,
)
from memtrial.scoring.outcomes import QueryRecord, RunManifest, Summary
from memtrial.systems.durable import drop_finished_progress

_EARLIER, _FAILED = "earlier", "failed"
_MODELS = ("model", "judge", "system_model")


class RunWriter(OutputFolder[RunManifest]):
    """Unlike a dataset, a run has checkpoints, which are valid only for the settings that made them.

    The journal is keyed by prompt, so it is valid for any settings, and always stays.
    """

    layout = Layout(
        "a scoring run",
        RESULTS,
        {RECORDS: re.compile(rb'\A\{"system":.*"query_id":'), SUMMARY: re.compile(rb'"comparisons": \[')},
        reserved=("manifest.json", CHECKPOINTS),
    )

    def _refuse_foreign_files(self) -> None:
        super()._refuse_foreign_files()
        # Older runs had no such file, so even a finished manifest does not show that it is ours.
        require_own(self.path / CONTEXTS, "part of a scoring run", CONTEXTS_SIGNATURE)

    def _start(self, started: RunManifest) -> None:
        self._had_journal = (self.path / JOURNAL).exists()
        if self.stored and self.was_finished:
            self._start_beside_finished(self.stored["settings"], started)
            return
        if self.stored and self.overwrite:
            self._discard_attempt()
        elif self.stored and (self._had_journal or (self.path / RECORDS).exists()):
            refuse_changed_settings(self.path, read_run_manifest(self.path).settings, started.settings)
            return  # A resumed run keeps its manifest.
        elif self.stored and (self.path / CHECKPOINTS).exists():
            # No model has replied, so these retrievals do not depend on which models are set.
            stored = read_run_manifest(self.path).settings | {
                name: started.settings[name] for name in _MODELS
            }
            refuse_changed_settings(self.path, stored, started.settings)
        super()._start(started)

    def _start_beside_finished(self, finished_settings: dict[str, object], started: RunManifest) -> None:
        successor = own_manifest(self.path / SUCCESSOR)
        if not self.overwrite:
            if successor and not changed_settings(successor["settings"], started.settings):
                return  # This resumes the run that --overwrite began.
            refuse_changed_settings(self.path, read_run_manifest(self.path).settings, started.settings)
        if self.overwrite or successor:
            self._discard_attempt()
        if changed_settings(finished_settings, started.settings):
            write_record(self.path / SUCCESSOR, started)

    def _roll_back(self) -> None:
        if not self._had_journal:
            (self.path / JOURNAL).unlink(missing_ok=True)
        # Otherwise the new manifest stays, so that the next try can use this one's checkpoints.
        if self.stored and self.overwrite:
            self._discard_attempt()
            super()._roll_back()

    def _discard_attempt(self) -> None:
        # In this order, so that a successor's checkpoints are never taken for the finished run's.
        drop_checkpoints(self.path / CHECKPOINTS)
        (self.path / SUCCESSOR).unlink(missing_ok=True)

    def finish(
        self,
        manifest: RunManifest,
        records: Iterable[QueryRecord],
        contexts: Iterable[bytes],
        summary: Summary,
    ) -> Run:
        """Write the results, and delete the checkpoints so that the same command replays an edited system."""
        target, notes = self._make_room_for(summary)
        summary = summary.model_copy(update={"folder": str(target), "warnings": (*summary.warnings, *notes)})
        finished = manifest.model_copy(update={"complete": True})
        with self.replacing_results(target) as new:
            with atomic_write(new / RECORDS) as file:
                file.writelines(f"{record.model_dump_json()}\n" for record in records)
            with atomic_write(new / CONTEXTS) as file:
                file.buffer.writelines(contexts)
            write_record(new / SUMMARY, summary)
            write_record(new / MANIFEST, finished)
        self._discard_attempt()
        for name, system in summary.systems.items():
            if not system.errors:  # After an error, the same command goes on from there.
                drop_finished_progress(self.path / STORES / name_for(name, name) / PROGRESS)
        return Run(target, finished, summary)

    def _make_room_for(self, summary: Summary) -> tuple[Path, list[str]]:
        """The folder for the new results, and what the user must be told about the earlier ones.

        Only `overwrite` destroys a finished run. Otherwise it is kept under `earlier/` if the new results
        differ, and stays where it is if they have more failures, as when a server is down.
        """
        # A run that lacks its summary or records is not worth keeping, and repeating its command repairs it.
        is_whole = self.was_finished and all((self.path / name).is_file() for name in (RECORDS, SUMMARY))
        if not is_whole or self.overwrite or (self.path / SUCCESSOR).exists():
            return self.path, []
        earlier = read_run(self.path).summary
        if _has_more_failures(summary, earlier):
            target = _next_in(self.path / _FAILED)
            return target, [
                f"This run has more failures than the one in {self.path}, so that one is kept. This run is "
                f"saved in {target}."
            ]
        if _figures(summary) != _figures(earlier):
            copy = self.copy_results(_next_in(self.path / _EARLIER))
            return self.path, [f"The run that was in {self.path} had different results. It is now in {copy}."]
        return self.path, []


def _has_more_failures(new: Summary, old: Summary) -> bool:
    return any(
        system.errors + system.unjudged > old.systems[name].errors + old.systems[name].unjudged
        for name, system in new.systems.items()
        if name in old.systems
    )


def _figures(summary: Summary) -> dict[str, object]:
    """The results without the times and the costs, which differ from one run to the next."""
    return {name: (system.metrics, system.misses, system.context) for name, system in summary.systems.items()}


def _next_in(parent: Path) -> Path:
    if os.path.lexists(parent) and not parent.is_dir():
        raise foreign_file_error(parent, "a folder of runs")
    return unused_path(parent)
