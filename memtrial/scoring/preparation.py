"""Chooses a run's systems, models and folder, and checks them before anything is paid for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path
from typing import Any

from memtrial.cluster import LOCAL
from memtrial.errors import InputError, Notify, stay_quiet
from memtrial.files.folders import own_manifest
from memtrial.judges.qa import judge_template
from memtrial.models.embeddings import is_provider_model
from memtrial.models.journal import Journal, OtherRun, name_first_servers
from memtrial.models.pool import ModelPool
from memtrial.models.servers import announce_changed_servers, changed_servers, refuse_changed_servers
from memtrial.output.benchmark import Benchmark, open_benchmark
from memtrial.prompts import answer_template, prompt_hashes
from memtrial.scoring.folder import JOURNAL, MANIFEST, Run, choose_folder, is_run, runs_at
from memtrial.scoring.live import as_assistant
from memtrial.scoring.outcomes import RunManifest
from memtrial.scoring.settings import MODEL_FIELDS, ScoreSettings
from memtrial.systems.protocol import Assistant, MemorySystem, is_assistant
from memtrial.systems.registry import LIVE, resolve_system, split_systems
from memtrial.systems.resources import RunResources
from memtrial.systems.spec import SystemSpec
from memtrial.systems.transports.in_process import in_process, instance_system

System = str | type[MemorySystem] | MemorySystem | type[Assistant] | Assistant
_DEFAULT_FOLDERS = f"*-{'[0-9a-f]' * 8}"
_PROMPTS = ("prompt_hashes", "system_prompt_hashes")


@dataclass(frozen=True)
class RunSetup:
    specs: list[SystemSpec]
    settings: ScoreSettings
    """The run's settings, with its models resolved."""
    pool: ModelPool

    @property
    def models(self) -> dict[str, str]:
        """The models that a provider serves, by role."""
        settings = self.settings
        embeds = any(spec.embeds for spec in self.specs) and is_provider_model(settings.embedder)
        names = {"answer": settings.model, "judge": settings.judge, "system": settings.system_model}
        names["embedder"] = settings.embedder if embeds else None
        return {role: name for role, name in names.items() if name}

    def resources(
        self, folder: Path, other_runs: Sequence[OtherRun] = (), notify: Notify = stay_quiet
    ) -> RunResources:
        return RunResources(
            pool=self.pool,
            journal=Journal(folder / JOURNAL, other_runs=other_runs, notify=notify) if self.models else None,
            model=self.settings.system_model,
            embedder=self.settings.embedder,
            timeout=self.settings.system_timeout,
            notify=notify,
        )


def check_sources(data: str | Path, systems: System | Sequence[System], results: str | Path | None) -> None:
    if not is_run(data):
        if not systems and results is None and (runs := runs_at(data)) != [Path(data)]:
            raise InputError(
                f"{data} is a folder of runs: give it to `table`, or give one, such as {runs[0]}"
            )
        if bool(systems) == (results is not None):
            raise InputError("give either --system or --results. `memtrial systems` lists the systems.")
    elif systems or results is not None:
        raise InputError(
            f"{data} is a finished run, so its systems cannot be changed: leave out --system and --results"
        )


def set_up_run(
    systems: System | Sequence[System],
    settings: ScoreSettings,
    notify: Notify,
    *,
    needs_keys: bool = True,
    earlier_defaults: bool = False,
    private: bool = False,
) -> RunSetup:
    if earlier_defaults and settings.context == "budget":
        settings = replace(settings, context="memory")
    specs = resolve_systems(systems, settings, earlier_defaults=earlier_defaults)
    for spec in specs:
        if spec.most_k and (spec.k or settings.k or 0) > spec.most_k:
            raise InputError(f"system {spec.name!r} takes a k of at most {spec.most_k}: set its option k")
    sharing = [spec for spec in specs if spec.single and spec.options]
    for first, second in combinations(sharing, 2):
        if first.options == second.options:
            raise InputError(f"{first.name!r} and {second.name!r} share one store: score them in two runs")
    users = [spec.name for spec in specs if spec.uses_model]
    settings = settings.with_system_model(users, notify, private=private).with_models(notify, private=private)
    refuse_unused_prompts(settings)
    return set_up_models(specs, settings, notify, needs_keys=needs_keys)


def refuse_unused_prompts(settings: ScoreSettings) -> None:
    """The models in `settings` must be resolved."""
    for role in settings.prompts:
        if not getattr(settings, MODEL_FIELDS[role]):
            raise InputError(f"--{role}-prompt needs a model to read it: give --{MODEL_FIELDS[role]}")


def described_prompts(settings: ScoreSettings, source: str) -> dict[str, Any]:
    """The prompt fields of a run's manifest. A user's prompt is filed under the name of ours."""
    names = {"answer": Path(answer_template(source)).name, "judge": judge_template(source)}
    own = {names[role]: prompt.hash for role, prompt in settings.prompts.items()}
    return {
        "prompt_hashes": prompt_hashes("scoring") | own if settings.model else {},
        "own_prompts": {role: prompt.text for role, prompt in settings.prompts.items()},
    }


def set_up_models(
    specs: list[SystemSpec], settings: ScoreSettings, notify: Notify, *, needs_keys: bool = True
) -> RunSetup:
    """Makes the pool and checks its keys. The models in `settings` must be resolved."""
    pool = ModelPool.for_run(settings, settings.servers, notify, by_place=False)
    setup = RunSetup(specs, settings, pool)
    # Other machines have keys of their own, and check them there.
    if needs_keys and settings.cluster in (None, LOCAL):
        pool.check_roles(setup.models)
    return setup


def resolve_systems(
    systems: System | Sequence[System], settings: ScoreSettings, *, earlier_defaults: bool = False
) -> list[SystemSpec]:
    specs: dict[str, SystemSpec] = {}
    # One object cannot be two systems, which would be replayed side by side.
    for system in {id(system): system for system in listed(systems)}.values():
        if isinstance(system, str):
            for name in split_systems(system):
                spec = resolve_system(
                    name.removeprefix(LIVE),
                    embedding_model=settings.embedder,
                    earlier_defaults=earlier_defaults,
                )
                spec = as_assistant(spec, settings) if name.startswith(LIVE) else spec
                specs[spec.name] = spec
        else:
            spec = _object_spec(system, specs)
            specs[spec.name] = spec
    return list(specs.values())


def listed(systems: System | Sequence[System]) -> Sequence[object]:
    return systems if isinstance(systems, list | tuple) else [systems]


def _object_spec(system: object, taken: dict[str, SystemSpec]) -> SystemSpec:
    name = class_name = (system if isinstance(system, type) else type(system)).__name__
    chats = is_assistant(system)
    if not chats and (lacking := [each for each in ("reset", "add", "search") if not hasattr(system, each)]):
        raise InputError(f"{class_name} is not a memory system: it has no method {lacking[0]}")
    if name in taken:
        name = f"{class_name}-{len(taken) + 1}"
    spec = in_process(name, system) if isinstance(system, type) else instance_system(name, system)
    return replace(spec, chats=chats)


def data_of(run: Run) -> Benchmark:
    """Opens the data that a run scored, and refuses it if it has moved or changed."""
    path = run.manifest.data_path
    if not Path(path).exists():
        raise InputError(f"{run.folder} was scored on {path}, which is no longer there")
    benchmark = open_benchmark(path)
    if benchmark.fingerprint() != run.manifest.settings.get("data"):
        raise InputError(f"{run.folder} was scored on {path}, which has changed since")
    return benchmark


def place_run(
    out: str | Path | None, label: str, identity: object, manifest: RunManifest
) -> tuple[Path, list[OtherRun]]:
    """The run's folder, and the journals whose replies it may reuse. A folder given by `out` reuses none."""
    data = Path(manifest.data_path)
    folder = choose_folder(out, data, label, identity)
    if out is not None:
        return folder, []
    addresses = {role: record.address for role, record in manifest.roles.items()}
    beside = choose_folder(None, data, label, [identity, addresses])
    stored = own_manifest(folder / MANIFEST)
    if beside.exists() or (stored and stored["complete"] and changed_servers(stored, manifest.roles)):
        folder = beside
    journals = sorted(folder.parent.glob(f"{_DEFAULT_FOLDERS}/{JOURNAL}"))
    return folder, [_other_run(path) for path in journals if path.parent != folder]


def _other_run(journal: Path) -> OtherRun:
    stored = own_manifest(journal.parent / MANIFEST) or {}
    return OtherRun(journal.absolute(), stored.get("roles", {}))


def check_earlier_runs(
    folder: Path, manifest: RunManifest, other_runs: Sequence[OtherRun], *, overwrite: bool, notify: Notify
) -> None:
    """Call it with the folder locked, before its manifest is replaced."""
    stored = own_manifest(folder / MANIFEST)
    if stored:
        if stored["complete"] and not overwrite:
            refuse_changed_servers(folder, stored, manifest.roles)
        name_first_servers([folder / JOURNAL], stored.get("roles", {}))
    has_replies = stored and (folder / JOURNAL).exists()
    if stored and has_replies:
        announce_changed_servers(stored, manifest.roles, notify)
    earlier = [folder] if has_replies else [other.path.parent for other in other_runs]
    changes = [changed for each in earlier if (changed := _changed_prompts(each, manifest)) is not None]
    if changes and all(changes):
        fewest = min(changes, key=len)
        names = ", ".join(fewest)
        notify(
            f"These prompts have changed since the earlier run, so their calls are paid for again: {names}."
        )


def _changed_prompts(folder: Path, manifest: RunManifest) -> list[str] | None:
    """The prompts that changed since the run in `folder`. None if it shares no data or prompts."""
    stored = own_manifest(folder / MANIFEST)
    if not stored or stored["settings"].get("data") != manifest.settings.get("data"):
        return None
    both = [(stored[kind], now) for kind in _PROMPTS if stored.get(kind) and (now := getattr(manifest, kind))]
    changed = [name for before, now in both for name in now if before.get(name) != now[name]]
    return changed if both else None
