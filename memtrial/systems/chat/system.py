"""Turns `chat:URL` and `chat:FILE.yaml` into a system, and makes an assistant of a class or a program."""

import shutil
from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from string import Template
from typing import Any

from memtrial.errors import InputError
from memtrial.files.reading import parse_record
from memtrial.files.yaml_reading import read_yaml
from memtrial.systems.protocol import Message
from memtrial.systems.spec import Connection, SystemEnv, SystemSpec

PREFIX = "chat:"
SHIPPED = {f"{PREFIX}{path.stem}": path for path in sorted(Path(__file__).parent.glob("*.yaml"))}


def endpoint_system(name: str, options: Mapping[str, Any]) -> SystemSpec:
    """The system for `chat:URL` or `chat:FILE.yaml`. Each option overrides a field of the mapping."""
    from memtrial.systems.chat.mapping import ChatMapping
    from memtrial.systems.mappings import program_not_found
    from memtrial.systems.transports.http import public_address, read_url

    target, where = name.removeprefix(PREFIX).strip(), f"system {name!r}"
    fields: object
    if "://" in target:
        name, fields = PREFIX + public_address(target), {"url": target.replace("$", "$$")}
    elif (path := SHIPPED.get(name) or Path(target).expanduser()).is_file():
        where, fields = str(path), read_yaml(path)
    else:
        raise InputError(
            f"{where}: there is no file {target!r}. Give chat:http://HOST/v1, chat:FILE.yaml, "
            f"chat:FILE.py:Class, chat:cmd:COMMAND, or one of {', '.join(SHIPPED)}. To put our answering "
            "model in front of a memory system, give live:SYSTEM."
        )
    mapping = parse_record(ChatMapping, {**fields, **options} if isinstance(fields, dict) else fields, where)
    if not Template(mapping.url).get_identifiers() and read_url(mapping.url).scheme not in ("http", "https"):
        raise InputError(f"{where}: the URL must start with http:// or https://")
    if mapping.command and not shutil.which(mapping.command[0], path=mapping.env.get("PATH")):
        raise program_not_found(name, mapping.command[0], mapping.install)

    def start(env: SystemEnv) -> AbstractAsyncContextManager[Connection]:
        from memtrial.systems.chat.endpoint import open_endpoint  # It imports OpenAI's SDK.

        return open_endpoint(name, mapping, env)

    uses_model = "base_url" in mapping.names
    return SystemSpec(
        name,
        start,
        kind="real package" if name in SHIPPED else "external",
        options={"mapping": mapping.digest},
        chats=True,
        uses_model=uses_model,
        metered=uses_model,
        single=mapping.has_one_store,
        is_endpoint=True,
    )


def program_assistant(spec: SystemSpec) -> SystemSpec:
    @asynccontextmanager
    async def start(env: SystemEnv) -> AsyncIterator[Connection]:
        async with spec.open(env) as program:
            yield _WithoutReset(program)

    return replace(spec, name=PREFIX + spec.name, open=start, chats=True)


@dataclass
class _WithoutReset:
    """Hides resets from a program, which may know only `chat`. Each conversation has a new user anyway."""

    program: Connection
    noise: int = 0

    async def call(self, request: Message) -> object:
        return {} if request["op"] == "reset" else await self.program.call(request)
