"""Describes the systems that can be scored by name, for `memtrial systems`."""

import shutil
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from memtrial.errors import InputError
from memtrial.files.reading import quoted
from memtrial.files.yaml_reading import read_yaml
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
    """Its options besides `k`, which every system has."""
    notes: str = ""


def list_systems() -> list[SystemInfo]:
    """The systems that ship with memtrial, and then those of installed packages."""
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
        _present(*needs),
        _present(*fixes),
        {
            option: OptionInfo(about.default, " ".join((about.description or "").split()))
            for option, about in definition.options.model_fields.items()
        },
        definition.notes.strip(),
    )


def _describe_assistant(name: str) -> SystemInfo:
    mapping, program, install = _read_mapping(chat.SHIPPED[name])
    notes = f"It is started in a new home for each persona, as this file says:\n{chat.SHIPPED[name]}"
    needs, fixes = ("a model", program), _present(install)
    return SystemInfo(name, "built-in", mapping["description"], "real package", needs, fixes, notes=notes)


def _describe_server(name: str) -> SystemInfo:
    mapping, program, install = _read_mapping(SHIPPED[name])
    embeds, sdk = "$embedding_model" in mapping["env"].values(), missing_sdk()
    needs = _present(embeds and "an embedder", f"the mcp extra and {program}")
    fixes = _present(embeds and missing_extra(), sdk and sdk.fix, install)
    return SystemInfo(name, "built-in", mapping["description"], "real package", needs, fixes)


def _read_mapping(path: Path) -> tuple[Any, str, str | None]:
    """A shipped mapping as plain YAML, its program, and the command that installs that if it is missing."""
    mapping: Any = read_yaml(path)
    program = mapping["command"].split()[0]
    return mapping, program, None if shutil.which(program) else mapping["install"]


def _present(*texts: object) -> tuple[str, ...]:
    return tuple(text for text in texts if isinstance(text, str))
