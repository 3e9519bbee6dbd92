"""Mastra's three kinds of memory. Its npm packages are kept in the user's cache folder, and run in Node,
behind the program in `mastra_bridge`.
"""

import hashlib
import json
import os
import re
import shutil
import subprocess
from contextlib import AbstractAsyncContextManager
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock
from pydantic import Field

from memtrial.errors import InputError, MemtrialError, Notify, stay_quiet
from memtrial.files.folders import cache_folder
from memtrial.prompts import render
from memtrial.systems.definition import Definition, Missing, Options
from memtrial.systems.gateway.packages import open_program, package_variables
from memtrial.systems.replies import excerpt
from memtrial.systems.spec import Connection, IngestionEstimate, SystemEnv

BRIDGE = Path(__file__).with_name("mastra_bridge")
NODE_VARIABLE = "MEMTRIAL_NODE"

_OLDEST_NODE = (22, 13)
_GET_NODE = "conda install -c conda-forge nodejs=22"
_SECONDS_FOR_A_VERSION = 30
_NPM_INSTALL = ("install", "--ignore-scripts", "--no-audit", "--no-fund", "--no-package-lock")
# Written last, so that an interrupted installation is never used.
_FINISHED = "installed"


def install_mastra(notify: Notify = stay_quiet) -> Path:
    """Install the npm packages that the mastra-* systems need, and return their folder.

    A working installation is left alone, and a damaged one is replaced. No install script is run.
    """
    if missing := _missing_node():
        raise InputError(f"Mastra needs {missing.what}. To get it, run: {missing.fix}")
    folder = packages_folder()
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock"):
        if (folder / _FINISHED).exists() and _load_packages().returncode == 0:
            return folder
        (folder / _FINISHED).unlink(missing_ok=True)
        notify(f"Installing Mastra's npm packages (about 210 MB) in {folder}")
        _run_npm(folder)
        if (loaded := _load_packages()).returncode:
            raise MemtrialError(f"Mastra's packages were installed, but do not load: {_cause(loaded)}")
        (folder / _FINISHED).touch()
    return folder


def missing_runtime() -> Missing | None:
    if missing := _missing_node():
        return missing
    if not (packages_folder() / _FINISHED).exists():
        return Missing("Mastra's npm packages", "memtrial install mastra")
    return None


def node_program() -> str:
    chosen = str(Path(os.environ.get(NODE_VARIABLE) or "node").expanduser())
    return shutil.which(chosen) or chosen


def packages_folder() -> Path:
    """The packages' folder, named after their pinned versions so that two releases can share a cache."""
    manifest = (BRIDGE / "package.json").read_text(encoding="utf-8")
    return (cache_folder() / "mastra" / hashlib.sha256(manifest.encode()).hexdigest()[:12]).absolute()


def pinned_versions() -> dict[str, str]:
    return dict(json.loads((BRIDGE / "package.json").read_text(encoding="utf-8"))["dependencies"])


def bridge_variables() -> dict[str, str]:
    return {
        "MEMTRIAL_MASTRA_PACKAGES": str(packages_folder()),
        "MASTRA_TELEMETRY_DISABLED": "1",
        "MASTRA_OFFLINE": "1",
        "TZ": "UTC",
    }


def _missing_node() -> Missing | None:
    node = node_program()
    version = _version_of(node)
    if version and version >= _OLDEST_NODE:
        return None
    found = f"{node} is {_dotted(version)}" if version else f"{node} was not found, or is not Node"
    return Missing(
        f"Node {_dotted(_OLDEST_NODE)} or later, on PATH or in {NODE_VARIABLE} ({found})", _GET_NODE
    )


def _version_of(node: str) -> tuple[int, int] | None:
    try:
        printed = subprocess.run(
            [node, "--version"], stdin=subprocess.DEVNULL, capture_output=True, timeout=_SECONDS_FOR_A_VERSION
        ).stdout
    except (OSError, subprocess.TimeoutExpired):
        return None
    match = re.match(rb"v(\d+)\.(\d+)\.", printed)
    return (int(match[1]), int(match[2])) if match else None


def _dotted(version: tuple[int, int]) -> str:
    return f"{version[0]}.{version[1]}"


def _run_npm(folder: Path) -> None:
    # npm runs on the first Node in PATH, which decides the native code that it picks.
    path = os.pathsep.join([str(Path(node_program()).absolute().parent), os.environ.get("PATH", "")])
    npm = shutil.which("npm", path=path)
    if npm is None:
        raise InputError(f"npm is neither beside {node_program()} nor on PATH. To get both, run: {_GET_NODE}")
    if (folder / "node_modules").exists():
        shutil.rmtree(folder / "node_modules")
    shutil.copyfile(BRIDGE / "package.json", folder / "package.json")
    installed = _run([npm, *_NPM_INSTALL], {**os.environ, "PATH": path}, folder)
    if installed.returncode:
        raise MemtrialError(f"npm could not install Mastra's packages: {_cause(installed)}")


def _load_packages() -> subprocess.CompletedProcess[str]:
    return _run([node_program(), str(BRIDGE / "packages.js")], package_variables() | bridge_variables())


def _run(
    command: list[str], variables: dict[str, str], folder: Path | None = None
) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        cwd=folder,
        env=variables,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )


def _cause(failed: subprocess.CompletedProcess[str]) -> str:
    errors = re.findall(r"^(?:npm error|\w*Error\b[^:]*:) (.+)", failed.stderr, re.MULTILINE)
    return excerpt("; ".join(errors) or failed.stderr) or f"exit code {failed.returncode}"


class RecallOptions(Options):
    message_range: int = Field(1, ge=0)
    """Messages returned on either side of each match."""


class WorkingOptions(Options):
    template: str = ""
    """The Markdown form that the agent fills in. Empty means Mastra's own."""


class ObservationalOptions(Options):
    message_tokens: int = Field(30_000, ge=1)
    """Tokens of unobserved messages at which the observer turns them into notes."""
    observation_tokens: int = Field(40_000, ge=1)
    """Tokens of notes at which the reflector condenses them."""


def _open_bridge(kind: str, env: SystemEnv, options: Options) -> AbstractAsyncContextManager[Connection]:
    prompt = {"MEMTRIAL_MASTRA_PROMPT": json.dumps(render("systems/mastra_working")._asdict())}
    command = [node_program(), str(BRIDGE / "main.js"), kind]
    return open_program(command, env, options, bridge_variables() | prompt)


_NOTES = """
It runs @mastra/memory in Node 22.13 or later, which MEMTRIAL_NODE can name. `memtrial install mastra` fetches
about 210 MB into memtrial's cache, with install scripts off, and repairs a damaged installation. The
packages' own dependencies are not pinned. Telemetry is off.

Unlike a live agent, each kind of memory runs alone, with no window of recent messages. Mastra needs
timestamps in order, so a session dated before the previous one is given the previous one's time.

"""

_in_node = partial(
    Definition[Any],
    kind="real package",
    needs="Node 22 and Mastra's npm packages",
    preflight=lambda options: missing_runtime(),
    packages=pinned_versions,
)

RECALL = _in_node(
    description="Mastra's semantic recall: the nearest messages, with their neighbours",
    notes=_NOTES
    + "It takes the run's k, up to 250, in place of Mastra's 4. Mastra returns messages in date order, so\n"
    "they are reordered by the scores of its vector search.",
    options=RecallOptions,
    open=partial(_open_bridge, "recall"),
    embeds=True,
    most_k=250,  # Its store fetches the matches in one compound SELECT, of which SQLite limits the size.
)

WORKING = _in_node(
    description="Mastra's working memory: one profile that an agent rewrites",
    notes=_NOTES
    + (
        "The profile is updated once a session, by a tool call. If there is no valid one, it stays as it\n"
        "was and the results warn. A local server must return tool calls as such, which depends on its\n"
        "chat template. If a model supports tools only with thinking off, thinking is turned off."
    ),
    options=WorkingOptions,
    open=partial(_open_bridge, "working"),
    uses_model=True,
    ranks_sessions=False,
    ingestion_estimate=lambda options: IngestionEstimate(prompt_tokens=1000, reply_tokens=400),
)

OBSERVATIONAL = _in_node(
    description="Mastra's observational memory: dated notes and the latest messages, uncapped",
    notes=_NOTES
    + "The observer runs at the end of a session, on one thread for each persona, with a prompt of over\n"
    "4,000 tokens. Mastra's instructions around the notes are left out. Until a history reaches\n"
    "message_tokens it is returned whole, with no call, so lower that for a small dataset.",
    options=ObservationalOptions,
    open=partial(_open_bridge, "observational"),
    uses_model=True,
    ranks_sessions=False,
    uncapped=True,
    ingestion_estimate=lambda options: IngestionEstimate(
        prompt_tokens=4500, reply_tokens=options.message_tokens // 10, tokens_a_call=options.message_tokens
    ),
)
