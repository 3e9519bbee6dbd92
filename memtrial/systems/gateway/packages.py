"""Runs a third party's package in a child process, whose model calls go through a gateway of ours."""

import os
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import asdict

from memtrial.models.providers.keys import JUDGE_KEY_VARIABLE
from memtrial.systems.catalogue import Options
from memtrial.systems.gateway.server import open_gateway
from memtrial.systems.spec import Connection, SystemEnv
from memtrial.systems.transports.child_process import open_process
from memtrial.systems.transports.class_host import host_command, options_variable

# Packages choose a provider by the keys that they find. A blank one also keeps `.env` from setting it.
_NO_KEYS = dict.fromkeys(
    (
        "GOOGLE_API_KEY",
        "GEMINI_API_KEY",
        "GOOGLE_GENERATIVE_AI_API_KEY",
        "OPENROUTER_API_KEY",
        JUDGE_KEY_VARIABLE,
    ),
    "",
)


@asynccontextmanager
async def open_program(
    command: Sequence[str], env: SystemEnv, options: Options, variables: Mapping[str, str] | None = None
) -> AsyncIterator[Connection]:
    """Start a program that speaks the `cmd:` protocol, with `variables` added to its environment.

    `MEMTRIAL_OPTIONS` holds a JSON object: `options`, `storage`, and `gateway`, which is a `GatewayAddress`.
    """
    async with open_gateway(env) as gateway:
        address = gateway.address
        arguments = {
            "options": options.model_dump(mode="json"),
            "storage": str(env.storage),
            "gateway": asdict(address),
        }
        ours = {"OPENAI_API_KEY": address.api_key, "OPENAI_BASE_URL": address.base_url}
        variables = {**_NO_KEYS, **_no_proxy(), **ours, **options_variable(arguments), **(variables or {})}
        async with open_process(command, variables) as child:
            yield gateway.attend(child)


def open_class(
    target: str, env: SystemEnv, options: Options, variables: Mapping[str, str] | None = None
) -> AbstractAsyncContextManager[Connection]:
    """Start `module:Class`, made as `Class(options=dict, storage=str, gateway=dict)`."""
    return open_program(host_command(target), env, options, variables)


def _no_proxy() -> dict[str, str]:
    """A proxy cannot reach this machine's loopback, and must not be sent the gateway's key."""
    names = ("no_proxy", "NO_PROXY")
    hosts = next(filter(None, map(os.environ.get, names)), "localhost")
    return dict.fromkeys(names, hosts if hosts == "*" else f"{hosts},127.0.0.1")
