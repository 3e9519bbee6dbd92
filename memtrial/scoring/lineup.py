"""Finds a run's systems and models, and checks them all before anything is paid for."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from memtrial.cluster import LOCAL
from memtrial.errors import InputError
from memtrial.models.embeddings import is_provider_model
from memtrial.models.journal import Journal
from memtrial.models.pool import ModelPool
from memtrial.notices import Notify
from memtrial.scoring.folder import JOURNAL
from memtrial.scoring.settings import ScoreSettings
from memtrial.systems.inprocess import in_process, lent_object
from memtrial.systems.protocol import MemorySystem
from memtrial.systems.provisions import Provisions
from memtrial.systems.registry import resolve_system, split_systems
from memtrial.systems.spec import SystemSpec

System = str | type[MemorySystem] | MemorySystem


@dataclass(frozen=True)
class Lineup:
    specs: list[SystemSpec]
    settings: ScoreSettings
    """With its models settled."""
    pool: ModelPool

    def provisions(self, folder: Path) -> Provisions:
        return Provisions(
            pool=self.pool,
            journal=Journal(folder / JOURNAL) if self.settings.asks_a_model else None,
            model=self.settings.system_model,
            embedder=self.settings.embedder,
            timeout=self.settings.system_timeout,
        )


def line_up(systems: System | Sequence[System], settings: ScoreSettings, notify: Notify) -> Lineup:
    specs = resolve_systems(systems, settings.embedder)
    for spec in specs:
        if spec.most_k and (spec.k or settings.k) > spec.most_k:
            raise InputError(f"system {spec.name!r} takes a k of at most {spec.most_k}: set its option k")
    users = [spec.name for spec in specs if spec.uses_model]
    return equip(specs, settings.with_system_model(users, notify).with_models(notify), notify)


def equip(specs: list[SystemSpec], settings: ScoreSettings, notify: Notify) -> Lineup:
    """For settings whose models are settled."""
    pool = ModelPool(
        base_url=settings.base_url,
        concurrency=settings.concurrency,
        timeout=settings.timeout,
        notify=notify,
        limits=settings.limits,
    )
    # Other machines have keys of their own, and check them there.
    if settings.cluster not in (None, LOCAL):
        return Lineup(specs, settings, pool)
    models = [settings.model, settings.judge, settings.system_model]
    if any(spec.embeds for spec in specs) and is_provider_model(settings.embedder):
        models.append(settings.embedder)
    # openai/ models come first, because they have first claim on the base URL.
    for model in sorted(filter(None, models), reverse=True):
        pool.check(model)
    return Lineup(specs, settings, pool)


def resolve_systems(systems: System | Sequence[System], embedder: str) -> list[SystemSpec]:
    specs: dict[str, SystemSpec] = {}
    # One object cannot be two systems, which would be replayed side by side.
    for system in {id(system): system for system in listed(systems)}.values():
        if isinstance(system, str):
            named = (resolve_system(name, embedding_model=embedder) for name in split_systems(system))
            specs |= {spec.name: spec for spec in named}
        else:
            spec = _object_spec(system, specs)
            specs[spec.name] = spec
    return list(specs.values())


def listed(systems: System | Sequence[System]) -> Sequence[object]:
    return systems if isinstance(systems, list | tuple) else [systems]


def _object_spec(system: object, taken: dict[str, SystemSpec]) -> SystemSpec:
    name = class_name = (system if isinstance(system, type) else type(system)).__name__
    if lacking := [each for each in ("reset", "add", "search") if not hasattr(system, each)]:
        raise InputError(f"{class_name} is not a memory system: it has no method {lacking[0]}")
    if name in taken:
        name = f"{class_name}-{len(taken) + 1}"
    return in_process(name, system) if isinstance(system, type) else lent_object(name, system)
