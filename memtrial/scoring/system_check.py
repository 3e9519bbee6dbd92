"""`systems check`: sets a system up as `score` would, and runs the protocol's checks on it."""

from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from memtrial.errors import InputError, Notify, stay_quiet
from memtrial.files.folders import locked_folder
from memtrial.models.usage import UsageLedger
from memtrial.records import Record
from memtrial.scoring.folder import STORES, name_for
from memtrial.scoring.preparation import RunSetup, System, set_up_run
from memtrial.scoring.settings import ScoreSettings
from memtrial.systems.conformance import Check, run_checks
from memtrial.tasks import run_to_end


class SystemCheck(Record):
    system: str
    checks: tuple[Check, ...]
    usage: dict[str, Any]
    """The model calls that the system made through us."""

    @property
    def ok(self) -> bool:
        return not any(check.outcome == "failed" for check in self.checks)


def check_system(
    system: System,
    settings: ScoreSettings | None = None,
    *,
    out: str | Path | None = None,
    notify: Notify = stay_quiet,
) -> SystemCheck:
    """Give two personas three short sessions each, and check that the system keeps to the protocol.

    `system` is anything that `score` takes. If it calls our model, the replies are kept in `out`, which is
    under runs/ by default. A failed check is reported, not raised: see `ok`.
    """
    setup = set_up_run(system, replace(settings or ScoreSettings(), retrieval_only=True), notify)
    if len(setup.specs) != 1:
        raise InputError("check one system at a time")
    [spec], ledger = setup.specs, UsageLedger()
    with ExitStack() as stack:
        if out is None and spec.uses_model:
            out = Path("runs", name_for(f"check {spec.name}", spec.name))
            notify(
                f"Checking {spec.name} with {setup.settings.system_model}, whose replies are kept in {out}"
            )
        folder = Path(out or stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        stack.enter_context(locked_folder(folder))
        checks = run_to_end(_check(setup, folder, ledger))
    return SystemCheck(system=spec.name, checks=tuple(checks), usage=ledger.summary())


async def _check(setup: RunSetup, folder: Path, ledger: UsageLedger) -> list[Check]:
    [spec], resources = setup.specs, setup.resources(folder)
    stores = folder / STORES / name_for(spec.name, spec.name)
    async with resources.opened():
        return await run_checks(
            spec, lambda persona: resources.env_for(spec, persona, stores / persona, ledger)
        )
