"""Starts a third party's package in a child process, with a gateway and few of our environment variables."""

import os
import re
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import asdict

from memtrial.systems.definition import Options
from memtrial.systems.gateway.models import open_gateway
from memtrial.systems.spec import Connection, SystemEnv
from memtrial.systems.transports.child_process import open_process
from memtrial.systems.transports.class_host import host_command, options_variable

_NETWORK = re.compile(
    r"""
    (HTTPS?|ALL)_PROXY | NODE_USE_(ENV_PROXY|SYSTEM_CA)
    | (NIX_)?SSL_CERT_(FILE|DIR) | (REQUESTS|CURL)_CA_BUNDLE | NODE_EXTRA_CA_CERTS | DENO_(CERT|TLS_CA_STORE)
    | GRPC_DEFAULT_SSL_ROOTS_FILE_PATH | OPENSSL_(CONF|MODULES)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_RUNTIME = re.compile(
    r"""
    # The operating system
    PATH | HOME | USER | LOGNAME | SHELL | TERM | NO_COLOR | TZ | TZDIR | LANG | LANGUAGE | LC_[A-Z]+
    | TMPDIR | TEMP | TMP | XDG_[A-Z]+_(HOME|DIRS?) | LD_PRELOAD | (LD|DYLD|DYLD_FALLBACK)_LIBRARY_PATH
    | SYSTEMROOT | SYSTEMDRIVE | WINDIR | COMSPEC | PATHEXT | USERNAME | USERPROFILE | HOMEDRIVE | HOMEPATH
    | (LOCAL)?APPDATA | PROGRAMDATA | PROGRAMFILES | PROCESSOR_ARCHITECTURE | NUMBER_OF_PROCESSORS
    # Interpreters
    | PYTHON(PATH|HOME|USERBASE|NOUSERSITE|SAFEPATH|UTF8|IOENCODING|HASHSEED|WARNINGS|PYCACHEPREFIX)
    | PYTHONDONTWRITEBYTECODE | VIRTUAL_ENV | CONDA_PREFIX | PYENV_(ROOT|VERSION)
    | NODE_(PATH|OPTIONS) | NVM_DIR | VOLTA_HOME | (ASDF|MISE)_(DATA_DIR|NODEJS_VERSION|NODE_VERSION)
    # Processors
    | [A-Z]+_NUM_THREADS | OPENBLAS_(CORETYPE|L2_SIZE) | CUDA_VISIBLE_DEVICES | TOKENIZERS_PARALLELISM
    # Caches and mirrors
    | MEMTRIAL_CACHE | (TIKTOKEN|DATA_GYM)_CACHE_DIR | FASTEMBED_CACHE_PATH | DSPY_CACHEDIR | DENO_DIR
    | HF_(HOME|ENDPOINT) | HF_HUB_(CACHE|OFFLINE|DISABLE_[A-Z]+|[A-Z]+_TIMEOUT)
    | NPM_CONFIG_REGISTRY | JSR_URL
    """,
    re.VERBOSE | re.IGNORECASE,
)


def package_variables() -> dict[str, str]:
    """The few of our environment variables that a package needs in order to run. None is an API key."""
    # Some packages load the nearest `.env` when they are imported.
    return _matching(_RUNTIME) | network_variables() | {"PYTHON_DOTENV_DISABLED": "1"}


def network_variables() -> dict[str, str]:
    """Proxies and certificates. A proxy cannot reach our loopback, and must not be sent the gateway's key."""
    names = ("no_proxy", "NO_PROXY")
    hosts = next(filter(None, map(os.environ.get, names)), "localhost")
    return _matching(_NETWORK) | dict.fromkeys(names, hosts if hosts == "*" else f"{hosts},127.0.0.1")


def _matching(names: re.Pattern[str]) -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if names.fullmatch(name)}


@asynccontextmanager
async def open_program(
    command: Sequence[str], env: SystemEnv, options: Options, variables: Mapping[str, str] | None = None
) -> AsyncIterator[Connection]:
    """Start a program that speaks the `cmd:` protocol, with `package_variables` and `variables`.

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
        variables = {**package_variables(), **ours, **options_variable(arguments), **(variables or {})}
        async with open_process(command, variables, inherits=False) as child:
            yield gateway.guard(child)


def open_worker(
    target: str, variables: Mapping[str, str] | None = None
) -> Callable[[SystemEnv, Options], AbstractAsyncContextManager[Connection]]:
    """The `open` of `module:Class`, which a child process makes as `Class(options, storage, gateway)`."""
    return lambda env, options: open_program(host_command(target), env, options, variables)
