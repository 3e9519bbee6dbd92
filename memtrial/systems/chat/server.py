"""Starts an assistant's server for one user, in a home folder of its own."""

import asyncio
import json
import socket
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from time import monotonic

from memtrial.systems.chat.conversation import NotSent
from memtrial.systems.chat.mapping import ChatMapping
from memtrial.systems.gateway.packages import package_variables
from memtrial.systems.mappings import fill
from memtrial.systems.replies import excerpt
from memtrial.systems.transports.http import read_url
from memtrial.systems.transports.process_group import kill_group, watchdog

_SECONDS_TO_START = 180
_SECONDS_TO_STOP = 10
_SECONDS_BETWEEN_POLLS = 0.1


@asynccontextmanager
async def running_server(
    name: str, mapping: ChatMapping, values: Mapping[str, object], home: Path
) -> AsyncIterator[dict[str, object]]:
    """Yields `$storage` and `$port` once the server listens. Its home is kept, for resuming and reading."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        placeholders: dict[str, object] = {"storage": str(home), "port": spare.getsockname()[1]}
    values = {**values, **placeholders}
    home.mkdir(parents=True, exist_ok=True)
    for file, content in fill(mapping.files, values).items():
        (home / file).parent.mkdir(parents=True, exist_ok=True)
        (home / file).write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
    variables = {key: str(value) for key, value in fill(mapping.env, values).items()}
    with (home / "server.log").open("ab") as log:
        process = await asyncio.create_subprocess_exec(
            *map(str, fill(mapping.command, values)),
            env=package_variables() | variables,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    with watchdog(process.pid):
        try:
            url = read_url(str(fill(mapping.url, values)))
            if not await _wait_until_listening(process, url.host, url.port or 80):
                ending = excerpt(Path(log.name).read_bytes().strip().rpartition(b"\n")[2])
                raise NotSent(f"{name}: its server did not start. The last line of {log.name}: {ending}")
            yield placeholders
        finally:
            await _stop(process)


async def _wait_until_listening(process: asyncio.subprocess.Process, host: str, port: int) -> bool:
    deadline = monotonic() + _SECONDS_TO_START
    while process.returncode is None and monotonic() < deadline:
        with suppress(OSError):
            _, writer = await asyncio.open_connection(host, port)
            writer.close()
            return True
        await asyncio.sleep(_SECONDS_BETWEEN_POLLS)
    return False


async def _stop(process: asyncio.subprocess.Process) -> None:
    """Gives the server time to finish writing its memory, and then kills whatever it started."""
    try:
        with suppress(ProcessLookupError, TimeoutError):
            process.terminate()
            await asyncio.wait_for(process.wait(), _SECONDS_TO_STOP)
    finally:
        kill_group(process.pid, process.kill)
    await process.wait()
