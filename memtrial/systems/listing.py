"""Describes the systems that can be scored by name, for `memtrial systems`."""

import shutil
from dataclasses import dataclass, field
from typing import Any

from memtrial.errors import InputError
from memtrial.files.reading import quoted
from memtrial.models.embeddings import missing_extra
from memtrial.systems.adapters.mcp.system import SHIPPED, missing_sdk
from memtrial.systems.chat import system as chat
from memtrial.systems.registry import CATALOGUE, installed_systems, load_definition
from memtrial.systems.spec import Kind


@dataclass(frozen=True)
class OptionInfo:
    default: Any
    description: str


@dataclass(frozen=True)
class SystemInfo:
    name: str
    source: str
    """Either "built-in" or the package that provides it."""
    description: str
    kind: Kind = "external"
    needs: tuple[str, ...] = ()
    fixes: tuple[str, ...] = ()
    """The commands that provide whatever is missing, with its default options and the default embedder."""
    options: dict[str, OptionInfo] = field(default_factory=dict)
    """Besides `k`, which every system has."""
    notes: str = ""


def list_systems() -> list[SystemInfo]:
    """Those that ship with memtrial, then those of installed packages."""
    installed = [
        SystemInfo(name, point.dist.name if point.dist else "entry point", f"The class {point.value}")
        for name, point in installed_systems().items()
    ]
    return [
        *map(_describe, CATALOGUE),
        *map(_describe_server, SHIPPED),
        *map(_describe_assistant, chat.SHIPPED),
        *installed,
    ]


def describe_system(name: str) -> SystemInfo:
    systems = {system.name: system for system in list_systems()}
    if name not in systems:
        raise InputError(f"no system is named {quoted(name)}. Choose from {', '.join(systems)}")
    return systems[name]


def _describe(name: str) -> SystemInfo:
    definition = load_definition(name)
    missing = definition.preflight(definition.options())
    needs = (definition.uses_model and "a model", definition.embeds and "an embedder", definition.needs)
    fixes = (definition.embeds and missing_extra(), missing and missing.fix)
    return SystemInfo(
        name,
        "built-in",
        definition.description,
        definition.kind,
        tuple(need for need in needs if need),
        tuple(fix for fix in fixes if fix),
        {
            option: OptionInfo(about.default, " ".join((about.description or "").split()))
            for option, about in definition.options.model_fields.items()
        },
        definition.notes.strip(),
    )


def _describe_assistant(name: str) -> SystemInfo:
    from memtrial.files.yaml_reading import read_yaml

    mapping: Any = read_yaml(chat.SHIPPED[name])
    program = mapping["command"].split()[0]
    fixes = () if shutil.which(program) else (mapping["install"],)
    notes = f"It is started in a new home for each persona, as this file says:\n{chat.SHIPPED[name]}"
    needs = ("a model", program)
    return SystemInfo(name, "built-in", mapping["description"], "real package", needs, fixes, notes=notes)


def _describe_server(name: str) -> SystemInfo:
    """The mapping is read as plain YAML, since checking it needs the extra."""
    from memtrial.files.yaml_reading import read_yaml

    mapping: Any = read_yaml(SHIPPED[name])
    program, embeds = mapping["command"].split()[0], "$embedding_model" in mapping["env"].values()
    needs = (embeds and "an embedder", f"the mcp extra and {program}")
    sdk = missing_sdk()
    fixes = (embeds and missing_extra(), sdk and sdk.fix, not shutil.which(program) and mapping["install"])
    needed, to_run = (tuple(each for each in texts if isinstance(each, str)) for texts in (needs, fixes))
    return SystemInfo(name, "built-in", mapping["description"], "real package", needed, to_run)
