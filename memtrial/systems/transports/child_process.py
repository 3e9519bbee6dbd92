"""Runs a system, such as a user's command or class, as a child process: one JSON line in, one out."""

import asyncio
import json
import os
import re
import shlex
import shutil
import subprocess
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from memtrial.errors import InputError
from memtrial.systems.protocol import (
    CHAT,
    FILL_BLANKS,
    LIST_STORED,
    OPTIONAL_OPERATIONS,
    CallFailed,
    Message,
    SystemLost,
)
from memtrial.systems.replies import MAX_REPLY_BYTES, OVERSIZED, decode, excerpt
from memtrial.systems.spec import Connection, SystemSpec
from memtrial.systems.transports.class_host import host_command, options_variable
from memtrial.systems.transports.log_relay import SECONDS_TO_DRAIN_LOG, LogRelay
from memtrial.systems.transports.process_group import kill_group, watchdog

_SECONDS_TO_EXIT = 5.0
# A line that looks like a reply and cannot be used is a failure once this much silence has followed it.
_SECONDS_OF_SILENCE = 3.0
_STDOUT, _STDERR = 1, 2
_SEARCH_KEYS = {"items", "answer", "blanks", "reply", "error"}
_WANTED_KEY = {"search": "items", FILL_BLANKS: "blanks", CHAT: "reply"}
_OUT_OF_STEP = "a stray JSON line, such as a log line, was read as a reply: write logs to standard error"
# An object or a list of them, however it is spelt or cut off, or what a function that returns nothing prints.
_LIKE_A_REPLY = re.compile(
    rb"""^\s*(\{|\[\s*(\{|\]|$)|\[object |(null|None|undefined|true|"?ok"?)\s*$)"""
    rb"""|\{\s*(\}|["'](items|answer|blanks|reply|error)["'])""",
    re.IGNORECASE,
)
_LIKE_A_REQUEST = re.compile(rb"""[{,]\s*["']?(op|user|query|turns)["']?:""")
_BYTES_LOOKED_AT = 1000
_SECONDS_TO_CHECK_A_CLASS = 30


class _Child(asyncio.SubprocessProtocol):
    """Reads lines as they arrive, so that an unrequested line is never mistaken for the next reply."""

    def __init__(self, logs_like_replies: set[str]) -> None:
        self.noise = 0
        self._logs_like_replies = logs_like_replies
        self._op = ""
        self._bad_reply: str | None = None
        """What is wrong with the first line since the request that looked like a reply."""
        self._silence: asyncio.TimerHandle | None = None
        self._last_found: Message | None = None
        self._transport: asyncio.SubprocessTransport
        self._unread = bytearray()
        self._reply: asyncio.Future[Message] | None = None
        self._exited = asyncio.Event()
        self._log = LogRelay()
        self._log_ended = asyncio.Event()
        self._replies_ended = False
        self._lost: str | None = None
        self._busy = False

    async def start(self, command: Sequence[str], variables: Mapping[str, str]) -> None:
        try:
            await asyncio.get_running_loop().subprocess_exec(
                lambda: self,
                *command,
                # A Python program that forgets to flush would otherwise seem to hang.
                env={"PYTHONUNBUFFERED": "1", **variables},
                start_new_session=True,
            )
        except OSError as error:
            raise SystemLost(f"cannot start {command[0]}: {error.strerror}") from error

    @property
    def pid(self) -> int:
        return self._transport.get_pid()

    async def call(self, request: Message) -> object:
        if self._lost:
            raise SystemLost(self._lost)
        self._reply = asyncio.get_running_loop().create_future()
        self._busy, self._op, self._bad_reply = True, request["op"], None
        self._input().write(json.dumps(request).encode("ascii") + b"\n")
        reply = await self._reply
        self._busy = False
        if self._lost == _OUT_OF_STEP:
            raise SystemLost(self._lost)
        # A reply meant for another request means that every later one would be a step behind.
        if self._op not in ("search", *OPTIONAL_OPERATIONS) and reply.get("items"):
            raise SystemLost("it sent the reply to a search: replies are out of step with requests")
        if (wanted := _WANTED_KEY.get(self._op)) and not reply.keys() & _SEARCH_KEYS:
            raise SystemLost(
                f'the reply has no "{wanted}" (is it a log line? those belong on standard error)'
            )
        return reply

    async def stop(self) -> None:
        """Closes an idle process's input and gives it time to tidy up. A busy one is killed at once."""
        try:
            if not self._busy:
                self._input().close()
                await _wait(self._exited, _SECONDS_TO_EXIT)
        finally:
            if not self._exited.is_set():
                self._kill()
                await _wait(self._exited, _SECONDS_TO_EXIT)
            try:
                await _wait(self._log_ended, SECONDS_TO_DRAIN_LOG)
            finally:
                self._log.flush()
                self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.SubprocessTransport, transport)

    def pipe_data_received(self, fd: int, data: bytes | str) -> None:
        assert isinstance(data, bytes)
        if fd == _STDERR:
            self._log.feed(data)
            return
        if self._lost:
            return
        *line_ends, rest = data.split(b"\n")
        for line_end in line_ends:
            self._read_line(bytes(self._unread) + line_end)
            self._unread.clear()
        self._unread += rest
        if len(self._unread) > MAX_REPLY_BYTES:
            self._fail(OVERSIZED)
        self._watch_for_silence()

    def pipe_connection_lost(self, fd: int, exc: Exception | None) -> None:
        if fd == _STDERR:
            self._log_ended.set()
        elif fd == _STDOUT:
            self._replies_ended = True
            self._fail_if_gone()

    def process_exited(self) -> None:
        self._exited.set()
        # The child's own children may hold its pipes open.
        self._kill()
        self._fail_if_gone()

    def _fail_if_gone(self) -> None:
        # `connection_lost` would also wait for standard error, which a daemon of the child's may hold open.
        if self._replies_ended and self._exited.is_set():
            self._fail(f"the process exited with code {self._transport.get_returncode()}")

    def _read_line(self, line: bytes) -> None:
        if not line.strip():
            return
        try:
            message = decode(line)
        except CallFailed:
            message = None
        awaited = self._reply if self._reply and not self._reply.done() else None
        if awaited and isinstance(message, dict):
            if self._bad_reply:
                self._logs_like_replies.add(self._op)
            if self._op == "search":
                self._last_found = message
            awaited.set_result(message)
        elif isinstance(message, dict) and self._is_late_reply(message):
            self._fail(_OUT_OF_STEP)
        else:
            self.noise += 1
            if awaited and not self._bad_reply:
                self._bad_reply = _fault_as_a_reply(line, message, self._op)

    def _is_late_reply(self, message: Message) -> bool:
        """Whether this is the real reply to a search, for which an earlier line was mistaken."""
        return bool(message.keys() & (_SEARCH_KEYS - {"error"})) and self._last_found not in (None, message)

    def _watch_for_silence(self) -> None:
        """Fails the call early if the program goes quiet after a malformed reply, as no more will come."""
        if self._silence:
            self._silence.cancel()
        if not self._reply or self._reply.done():
            return
        if self._bad_reply and self._op not in self._logs_like_replies:
            reason = self._bad_reply
        elif self._unread.endswith((b"}", b"]")) and _is_like_a_reply(bytes(self._unread[:_BYTES_LOOKED_AT])):
            reason = "the reply does not end with a newline"
        else:
            return
        self._silence = asyncio.get_running_loop().call_later(_SECONDS_OF_SILENCE, self._fail, reason)

    def _fail(self, reason: str) -> None:
        self._lost = self._lost or reason
        if self._reply and not self._reply.done():
            self._reply.set_exception(SystemLost(self._lost))

    def _input(self) -> asyncio.WriteTransport:
        return cast(asyncio.WriteTransport, self._transport.get_pipe_transport(0))

    def _kill(self) -> None:
        kill_group(self.pid, self._transport.kill)


def _fault_as_a_reply(line: bytes, decoded: object, op: str) -> str | None:
    """The error for a line that is not a JSON object, if the program may have meant it as its reply."""
    if isinstance(decoded, list) and (op == FILL_BLANKS or _is_like_a_reply(line)):
        key = "items" if op == LIST_STORED else _WANTED_KEY.get(op)
        wanted = f'{{"{key}": [...]}}' if key else "{}"
        return f"the reply is a bare list, and must be a JSON object: send {wanted}"
    if _is_like_a_reply(line):
        return f"the reply is not a JSON object on one line, in UTF-8: {excerpt(line)}"
    return None


def _is_like_a_reply(line: bytes) -> bool:
    start = line[:_BYTES_LOOKED_AT]
    return bool(_LIKE_A_REPLY.search(start)) and not _LIKE_A_REQUEST.search(start.partition(b"[")[0])


async def _wait(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(event.wait(), seconds)


@asynccontextmanager
async def open_process(
    command: Sequence[str],
    variables: Mapping[str, str],
    logs_like_replies: set[str] | None = None,
    *,
    inherits: bool = True,
) -> AsyncIterator[Connection]:
    """Starts a program. Its environment is `variables`, added to ours if it `inherits`.

    `logs_like_replies` is shared by all of one program's processes. It collects the operations during which
    the program has logged a line that looked like a malformed reply, and then replied properly. In those,
    such a line no longer fails the call early.
    """
    child = _Child(set() if logs_like_replies is None else logs_like_replies)
    await child.start(command, {**os.environ, **variables} if inherits else variables)
    with watchdog(child.pid):
        try:
            yield child
        finally:
            await child.stop()


def split_command(command: str) -> list[str]:
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if os.name == "nt":  # There a backslash separates folders, and escapes nothing.
        lexer.escape = ""
    return list(lexer)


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
