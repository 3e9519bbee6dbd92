"""Makes a system of a user's command or class. Either runs as a child process."""

import json
import os
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path
from typing import Any

from memtrial.errors import InputError
from memtrial.systems.replies import excerpt
from memtrial.systems.spec import SystemSpec
from memtrial.systems.transports.child_process import open_process, split_command
from memtrial.systems.transports.class_host import host_command, options_variable

_SECONDS_TO_CHECK_A_CLASS = 30


def command_system(name: str, options: dict[str, Any]) -> SystemSpec:
    try:
        words = split_command(name.strip().removeprefix("cmd:"))
    except ValueError as error:
        raise InputError(f"system {name!r}: {str(error).lower()}") from error
    if not words:
        raise InputError('"cmd:" needs a command after it, as in "cmd:python my_memory.py"')
    program = shutil.which(os.path.expanduser(words[0]))  # noqa: PTH111 - Path would drop a leading ./
    if program is None:
        raise InputError(f"system {name!r}: {words[0]!r} is not a program that can be run (no shell is used)")
    return _process_system(name, [program, *words[1:]], options)


def class_system(name: str, target: str, options: dict[str, Any], *, chats: bool = False) -> SystemSpec:
    source, _, class_name = target.rpartition(":")
    if source.endswith(".py"):
        path = Path(source).expanduser()
        if not path.is_file():
            raise InputError(f"system {name!r}: there is no file {source}")
        target = f"{path}:{class_name}"
    found = _inspect_class(host_command(target, "check chat" if chats else "check"), options)
    if problem := found.get("error"):
        raise InputError(f"system {name!r} cannot be loaded: {excerpt(problem)}")
    return replace(_process_system(name, host_command(target), options), chats=found.get("chats", chats))


def _process_system(name: str, command: list[str], options: dict[str, Any]) -> SystemSpec:
    variables, logs_like_replies = options_variable(options), set[str]()
    return SystemSpec(name, lambda env: open_process(command, variables, logs_like_replies), options=options)


def _inspect_class(command: list[str], options: dict[str, Any]) -> dict[str, Any]:
    """Checks the class in a child process, since importing it can print, exit or hang."""
    try:
        check = subprocess.run(
            command,
            env=os.environ | options_variable(options),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            timeout=_SECONDS_TO_CHECK_A_CLASS,
        )
    except subprocess.TimeoutExpired:
        return {}  # It may only be slow. The replay's timeout decides.
    if check.returncode or not check.stdout:
        return {"error": f"importing it ended the process, with code {check.returncode}"}
    return dict(json.loads(check.stdout.splitlines()[-1]))
