"""`systems check`: one system through the conformance suite, set up just as `score` would."""

from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from memtrial.errors import InputError
from memtrial.models.usage import UsageLedger
from memtrial.notices import Notify, stay_quiet
from memtrial.records import Record
from memtrial.runfolder import claim_folder
from memtrial.scoring.folder import STORES, name_for
from memtrial.scoring.prepare.participants import Lineup, System, line_up
from memtrial.scoring.settings import ScoreSettings
from memtrial.systems.conformance.checks import Check, run_checks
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
    lineup = line_up(system, replace(settings or ScoreSettings(), retrieval_only=True), notify)
    if len(lineup.specs) != 1:
        raise InputError("check one system at a time")
    [spec], ledger = lineup.specs, UsageLedger()
    with ExitStack() as stack:
        if out is None and spec.uses_model:
            out = Path("runs", name_for(f"check {spec.name}", spec.name))
            notify(
                f"Checking {spec.name} with {lineup.settings.system_model}, whose replies are kept in {out}"
            )
        folder = Path(out or stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        stack.enter_context(claim_folder(folder))
        checks = run_to_end(_check(lineup, folder, ledger))
    return SystemCheck(system=spec.name, checks=tuple(checks), usage=ledger.summary())


async def _check(lineup: Lineup, folder: Path, ledger: UsageLedger) -> list[Check]:
    [spec], provisions = lineup.specs, lineup.provisions(folder)
    stores = folder / STORES / name_for(spec.name, spec.name)
    async with provisions.opened():
        return await run_checks(
            spec, lambda persona: provisions.env_for(spec, persona, stores / persona, ledger)
        )
