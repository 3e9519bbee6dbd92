"""Turns what a user writes after `--system` into a `SystemSpec`."""

import re
from contextlib import AbstractAsyncContextManager
from dataclasses import fields, replace
from difflib import get_close_matches
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from memtrial.errors import InputError
from memtrial.files.reading import parse_record, quoted
from memtrial.files.secrets import keep_secret, marked, public_name, public_value, redact, secrets_in
from memtrial.limits import out_of_range
from memtrial.models.embeddings import DEFAULT_EMBEDDING_MODEL, check_embedding_model
from memtrial.systems.adapters.mcp.system import PREFIX as MCP_PREFIX
from memtrial.systems.adapters.mcp.system import SHIPPED, mcp_system
from memtrial.systems.chat import system as chat
from memtrial.systems.definition import Definition
from memtrial.systems.selection import HOW_TO_WRITE_OPTIONS, has_open_options, read_selection, write_selection
from memtrial.systems.spec import Connection, SystemEnv, SystemSpec, Traits, empty_folder
from memtrial.systems.transports.child_process import class_system, command_system, split_command

# Each built-in system and its `Definition`, whose module is imported only when it is needed.
CATALOGUE = {
    "oracle": "builtin.baselines:ORACLE",
    "none": "builtin.baselines:NONE",
    "recent": "builtin.baselines:RECENT",
    "full-context": "builtin.baselines:FULL_CONTEXT",
    "bm25": "builtin.baselines:BM25",
    "passages": "builtin.passages:SYSTEM",
    "dense": "builtin.baselines:DENSE",
    "hybrid": "builtin.baselines:HYBRID",
    "summary": "methods.summary:SYSTEM",
    "a-mem": "methods.amem:SYSTEM",
    "memoryos": "methods.memoryos:SYSTEM",
    "graph": "methods.graph:SYSTEM",
    "recmem": "methods.recmem:SYSTEM",
    "files": "methods.files:SYSTEM",
    "mem0": "adapters.mem0:SYSTEM",
    "mastra-recall": "adapters.mastra:RECALL",
    "mastra-working": "adapters.mastra:WORKING",
    "mastra-observational": "adapters.mastra:OBSERVATIONAL",
    "rlm": "adapters.rlm:SYSTEM",
    "hindsight": "adapters.hindsight:SYSTEM",
    "graphiti": "adapters.graphiti:SYSTEM",
    "langmem": "adapters.langmem:SYSTEM",
}
LIVE = "live:"
"""The prefix that puts our answering model in front of a memory system: see `scoring/live.py`."""
_ENTRY_POINT_GROUP = "memtrial.systems"
_CLASS = re.compile(r"(.+\.py|[\w.]+):[^\W\d][\w.]*")
_URL = re.compile(r"https?://", re.IGNORECASE)
# The defaults that release 0.1.0 had, where they differ from today's. Its unfinished runs resume with them.
_EARLIER_DEFAULTS: dict[str, dict[str, Any]] = {
    "a-mem": {"hits": 10},
    "graph": {"hits": 20},
    "memoryos": {"page_hits": 7, "fact_hits": 20},
    "recmem": {"raw_hits": 10, "episode_hits": 5, "fact_hits": 10},
    "hindsight": {"max_tokens": 4096},
    "langmem": {"query_limit": 20, "deletes": True},
}


def split_systems(text: str) -> list[str]:
    """Split "A,B" at its commas, except those among a system's options.

    Within a `cmd:`, a comma splits only if it is outside quotes and what follows it is plainly a
    system: a known name, a URL, a `module:Class` or another `cmd:`.
    """
    specs: list[str] = []
    for piece in text.split(","):
        if specs and _continues(specs[-1], piece):
            specs[-1] += f",{piece}"
        else:
            specs.append(piece)
    named = list(dict.fromkeys(spec.strip() for spec in specs if spec.strip()))
    if not named:
        raise InputError("no system was named. `memtrial systems` lists them.")
    return named


def resolve_system(
    text: str, *, embedding_model: str = DEFAULT_EMBEDDING_MODEL, earlier_defaults: bool = False
) -> SystemSpec:
    """Find a system and check that it can start, or raise `InputError`.

    `text` is a built-in's name, an entry point's, `package.module:Class`, `path/file.py:Class`, an http(s)
    URL, `cmd:COMMAND`, `mcp:FILE.yaml` or `chat:` and an assistant, and then any `[option=value,...]`. Pass
    the run's `embedding_model`, since a provider's needs no extra. `earlier_defaults` is for a run that 0.1.0
    began.
    """
    try:
        return _resolve(text, embedding_model, earlier_defaults)
    except InputError as error:
        raise InputError(secrets_in(text).redact(redact(str(error)))) from None


def _resolve(text: str, embedding_model: str, earlier_defaults: bool) -> SystemSpec:
    system, given = read_selection(text)
    keep_secret(secrets_in(system))
    public_options = public_value(given)
    options = {name: value for name, value in given.items() if name != "k"}
    defaults = _EARLIER_DEFAULTS.get(system, {}) if earlier_defaults else {}
    spec = _find(system, defaults | options, embedding_model)
    if "k" in given and (type(given["k"]) is not int or given["k"] < 1):
        raise InputError(
            f"system {spec.name!r}: k must be a whole number of 1 or more, not {quoted(given['k'])}"
        )
    if problem := out_of_range("k", given.get("k")):
        raise InputError(f"system {spec.name!r}: k {problem}")
    whole, name = write_selection(system, given), write_selection(public_name(spec.name), public_options)
    name = name if name == whole else marked(name, whole)
    return replace(spec, name=name, options=public_value(spec.options), k=given.get("k"))


def load_definition(name: str) -> Definition[Any]:
    module, _, attribute = CATALOGUE[name].partition(":")
    definition: Definition[Any] = getattr(import_module(f"memtrial.systems.{module}"), attribute)
    return definition


def installed_systems() -> dict[str, EntryPoint]:
    points = sorted(entry_points(group=_ENTRY_POINT_GROUP), key=lambda point: point.name)
    return {point.name: point for point in points if point.name not in CATALOGUE}


def _find(system: str, options: dict[str, Any], embedding_model: str) -> SystemSpec:
    if system in CATALOGUE:
        return _catalogued_system(system, options, embedding_model)
    if system.startswith(chat.PREFIX):
        return _assistant(system, options)
    if _is_command(system):
        return command_system(system, options)
    if system.startswith(MCP_PREFIX):
        if options:
            raise InputError("an MCP server takes no option but k: put others in its mapping")
        return mcp_system(system, embedding_model)
    if _URL.match(system):
        from memtrial.systems.transports.http import server_system

        if options:
            raise InputError("a server takes no option but k: put others in its URL's query")
        return server_system(system)
    if point := installed_systems().get(system):
        return class_system(system, f"{point.module}:{point.attr}", options)
    if _CLASS.fullmatch(system):
        return class_system(system, system, options)
    raise InputError(_why_unknown(system))


def _assistant(name: str, options: dict[str, Any]) -> SystemSpec:
    target = name.removeprefix(chat.PREFIX).strip()
    if _is_command(target):
        return chat.program_assistant(command_system(target, options))
    if _CLASS.fullmatch(target):
        return class_system(name, target, options, chats=True)
    return chat.endpoint_system(name, options)


def _catalogued_system(name: str, given: dict[str, Any], embedding_model: str) -> SystemSpec:
    definition = load_definition(name)
    known = [*definition.options.model_fields, "k"]
    if unknown := [option for option in given if option not in known]:
        raise InputError(f"system {name!r} has no option {unknown[0]!r}. It takes {', '.join(known)}.")
    options = parse_record(definition.options, given, f"system {name!r}")
    if missing := definition.preflight(options):
        raise missing.error(name)
    if definition.embeds:
        check_embedding_model(embedding_model)

    def start(env: SystemEnv) -> AbstractAsyncContextManager[Connection]:
        if env.storage and definition.kind != "reference point":
            empty_folder(env.storage)
        return definition.open(env, options)

    return SystemSpec(
        name,
        start,
        options=options.model_dump(mode="json"),
        packages=definition.packages(),
        ingestion_estimate=definition.ingestion_estimate(options),
        **{trait.name: getattr(definition, trait.name) for trait in fields(Traits)},
    )


def _why_unknown(spec: str) -> str:
    if spec.endswith(".py"):
        return f"system {spec!r} needs the name of its class, as in {spec}:MyMemory"
    if spec.endswith((".yaml", ".yml")):
        return (
            f"unknown system {spec!r}. For an MCP server write mcp:{spec}, and for an assistant chat:{spec}"
        )
    if "[" in spec or "=" in spec:
        return f"cannot read the system {spec!r}: {HOW_TO_WRITE_OPTIONS}"
    names = [*CATALOGUE, *SHIPPED, *chat.SHIPPED, *installed_systems()]
    if nearest := get_close_matches(spec.lower(), names, n=1):
        return f"unknown system {spec!r}. Did you mean {nearest[0]!r}?"
    forms = "module:Class, a URL, cmd:COMMAND, mcp:FILE or chat:URL"
    return f"unknown system {spec!r}. Give one of {', '.join(names)}, or {forms}."


def _continues(spec: str, piece: str) -> bool:
    """Whether the comma between `spec` and `piece` is part of `spec`."""
    if has_open_options(spec):
        return True
    return _is_command(spec) and (_ends_in_quotes(spec) or not _is_system(piece))


def _is_command(spec: str) -> bool:
    return spec.lstrip().startswith(("cmd:", f"{chat.PREFIX}cmd:", f"{LIVE}cmd:"))


def _is_system(piece: str) -> bool:
    spec = piece.partition("[")[0].strip()
    has_the_form = (
        spec.startswith(("cmd:", MCP_PREFIX, chat.PREFIX, LIVE)) or _URL.match(spec) or _CLASS.fullmatch(spec)
    )
    return bool(has_the_form) or spec in CATALOGUE or spec in installed_systems()


def _ends_in_quotes(command: str) -> bool:
    try:
        split_command(command)
    except ValueError:
        return True
    return False
