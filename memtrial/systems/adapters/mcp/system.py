"""Turns `mcp:FILE.yaml` into a system, once its server has been seen to offer the tools that it names."""

import asyncio
import os
import shutil
from collections.abc import AsyncIterator, Mapping
from contextlib import aclosing, asynccontextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from memtrial.errors import InputError
from memtrial.models.embeddings import check_embedding_model
from memtrial.systems.definition import Missing, missing_extra
from memtrial.systems.protocol import CallFailed
from memtrial.systems.spec import Connection, SystemEnv, SystemSpec
from memtrial.tasks import run_to_end

if TYPE_CHECKING:
    from memtrial.systems.adapters.mcp.client import McpMemory
    from memtrial.systems.adapters.mcp.mapping import ServerMapping
    from memtrial.systems.gateway.models import Gateway

PREFIX = "mcp:"
SHIPPED = {f"{PREFIX}{path.stem}": path for path in sorted(Path(__file__).parent.glob("*.yaml"))}

_SECONDS_TO_START = 120


@dataclass(frozen=True)
class _Server:
    mapping: "ServerMapping"
    variables: Mapping[str, str]
    folder: Path | None
    """Where its command runs. None means in its storage."""

    @asynccontextmanager
    async def open(self, env: SystemEnv) -> AsyncIterator[Connection]:
        async with self._behind_a_gateway(env) as (gateway, memory):
            yield gateway.guard(memory)

    async def inspect(self) -> tuple[dict[str, str], int | None]:
        """Starts the server to learn its version and its largest k. No tool or model is called."""
        async with (
            self._behind_a_gateway(SystemEnv(), embedding_dimensions=1) as (_, memory),
            asyncio.timeout(_SECONDS_TO_START),
        ):
            await memory.connect("memtrial")
        if problem := memory.mismatch():
            raise CallFailed(problem)
        return memory.session.version, memory.most_k()

    @asynccontextmanager
    async def _behind_a_gateway(
        self, env: SystemEnv, **overrides: object
    ) -> AsyncIterator[tuple["Gateway", "McpMemory"]]:
        from memtrial.systems.adapters.mcp.client import McpMemory
        from memtrial.systems.gateway.models import open_gateway

        with TemporaryDirectory(ignore_cleanup_errors=True) as spare:
            async with open_gateway(env) as gateway:
                values = {**self.variables, **asdict(gateway.address), **overrides}
                storage = (env.storage or Path(spare)) / "store"
                async with aclosing(McpMemory(self.mapping, values, storage, self.folder)) as memory:
                    yield gateway, memory


def mcp_system(name: str, embedding_model: str) -> SystemSpec:
    path = _find_file(name)
    if missing := missing_sdk():
        raise missing.error(name)
    from memtrial.systems.adapters.mcp.mapping import EMBEDDER_NAMES, MODEL_NAMES, read_mapping
    from memtrial.systems.mappings import read_variables

    mapping = read_mapping(path)
    server = _Server(
        mapping, read_variables(mapping.names, path), None if name in SHIPPED else path.parent.resolve()
    )
    _check_address(name, server)
    uses_model, embeds = bool(mapping.names & MODEL_NAMES), bool(mapping.names & EMBEDDER_NAMES)
    if embeds:
        check_embedding_model(embedding_model)
    try:
        version, most_k = run_to_end(server.inspect())
    except TimeoutError:
        raise InputError(f"system {name!r}: the server did not answer in {_SECONDS_TO_START} s") from None
    except CallFailed as failure:
        raise InputError(f"system {name!r}: {failure}") from None
    return SystemSpec(
        name,
        server.open,
        kind="real package" if name in SHIPPED else "external",
        options={"mapping": mapping.digest},
        packages=version,
        uses_model=uses_model,
        embeds=embeds,
        most_k=most_k,
        answers=False,
        metered=uses_model or name in SHIPPED,
        single=mapping.has_one_store,
        seconds_to_start=_SECONDS_TO_START,
    )


def missing_sdk() -> Missing | None:
    return missing_extra("mcp", "mcp", "jmespath")


def _find_file(name: str) -> Path:
    written = name.removeprefix(PREFIX).strip()
    path = SHIPPED.get(name) or Path(written).expanduser()
    if not path.is_file():
        raise InputError(
            f"system {name!r}: there is no file {written!r}. "
            f"Give mcp:FILE.yaml, or one of {', '.join(SHIPPED)}."
        )
    return path


def _check_address(name: str, server: _Server) -> None:
    from memtrial.systems.mappings import program_not_found
    from memtrial.systems.transports.http import read_url

    mapping = server.mapping
    if mapping.command is None:
        read_url(Template(mapping.url or "").safe_substitute(server.variables))
        return
    program = Template(mapping.command[0]).safe_substitute(server.variables)
    is_path = Path(program).name != program
    search_path = Template(mapping.env.get("PATH", os.environ.get("PATH", ""))).safe_substitute(
        server.variables
    )
    if not shutil.which(Path(server.folder or "", program) if is_path else program, path=search_path):
        raise program_not_found(name, program, mapping.install)
