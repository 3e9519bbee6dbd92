"""Serves a user's class over the `cmd:` protocol, in a process of its own.

A process, unlike a thread, can be stopped whatever it is doing, and all that it prints can be
diverted. The class runs on that process's main thread.
"""

import dataclasses
import inspect
import json
import os
import sys
import traceback
from collections.abc import Mapping
from functools import cache, reduce
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TextIO

from memtrial.systems.protocol import (
    CAN_END_SESSION,
    CHAT,
    DURABLE,
    END_SESSION,
    FILL_BLANKS,
    LIST_STORED,
    OPTIONAL_ARGUMENTS,
    OPTIONAL_OPERATIONS,
    CallFailed,
    Item,
    Message,
    Reply,
    is_assistant,
)

if TYPE_CHECKING:
    import asyncio

_OPERATIONS = ("reset", "add", "search")
_OPTIONS = "MEMTRIAL_OPTIONS"
_BOOTSTRAP = (
    "import sys; sys.path[:] = sys.argv[3:]; from memtrial.systems.transports.class_host import main; main()"
)


def host_command(target: str, mode: Literal["serve", "check", "check chat"] = "serve") -> list[str]:
    """The command that serves `module:Class` or `file.py:Class`, with this process's import path."""
    return [sys.executable, "-c", _BOOTSTRAP, mode, target, *sys.path]


def options_variable(options: Mapping[str, object]) -> dict[str, str]:
    """The environment variable that takes options to a program, or keyword arguments to a class."""
    return {_OPTIONS: json.dumps(options)}


class Dispatcher:
    """Turns requests into calls of a system's methods. `in_process` uses it too."""

    def __init__(self, system: object) -> None:
        self.system = system
        # Reading a signature takes longer than many a search.
        self._signature = cache(lambda op: inspect.signature(getattr(system, op)))

    def invoke(self, request: Message) -> Any:
        """Calls the method by keyword if its parameters have our names, and otherwise by position."""
        arguments = dict(request)
        op = arguments.pop("op")
        if op == "reset" and self._has(CHAT) and not self._has(op):
            return None
        method = getattr(self.system, op)
        try:
            self._signature(op).bind(**arguments)
        except TypeError:
            # Optional arguments are asked for by name, and may stand in any order.
            named = self._signature(op).parameters.keys() & arguments.keys() & OPTIONAL_ARGUMENTS.keys()
        else:
            named = set(arguments)
        by_name = {name: arguments.pop(name) for name in request if name in named}
        return method(*arguments.values(), **by_name)

    def with_offers(self, request: Message, result: object) -> object:
        """Adds the flags that a program would set in its reply, from the class's methods and parameters."""
        if request["op"] == CHAT:
            flags = {CAN_END_SESSION: self._has(END_SESSION), DURABLE: getattr(self.system, DURABLE, False)}
            return flags | (result if isinstance(result, dict) else {"reply": result})
        if request["op"] not in ("reset", "resume"):
            return result
        parameters = self._signature("search").parameters if self._has("search") else ()
        offered = [key for name, key in OPTIONAL_OPERATIONS.items() if self._has(name)]
        offered += [key for name, key in OPTIONAL_ARGUMENTS.items() if name in parameters]
        if not offered:
            return result
        message = vars(result) if isinstance(result, Reply) else result
        return (message if isinstance(message, dict) else {}) | dict.fromkeys(offered, True)

    def _has(self, method: str) -> bool:
        return callable(getattr(self.system, method, None))


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")


def main() -> None:
    mode, target = sys.argv[1:3]
    del sys.argv[1:]
    requests, replies = _take_standard_streams()
    if mode != "serve":
        print(json.dumps(_check(target, wants_chat=mode == "check chat")), file=replies, flush=True)
        os._exit(0)  # Threads that the import started must not keep the check waiting.
    import asyncio  # Imported late, since it would double the time of a check.

    with asyncio.Runner() as runner:
        server = _Server(target, runner)
        for line in requests:
            print(server.reply(json.loads(line)), file=replies, flush=True)
        server.close()


def _take_standard_streams() -> tuple[TextIO, TextIO]:
    """Keep the pipes for the protocol. What the class prints, even from C, goes to standard error."""
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return requests, replies


def _check(target: str, *, wants_chat: bool) -> Message:
    try:
        system_class = load_object(target)
    except (Exception, SystemExit) as error:  # noqa: BLE001 - importing runs the user's code
        return {"error": describe(error)}
    if not callable(system_class):
        return {"error": "it is not a class"}
    chats = wants_chat or is_assistant(system_class)
    missing = [name for name in ((CHAT,) if chats else _OPERATIONS) if not hasattr(system_class, name)]
    if missing and inspect.isclass(system_class):
        return {"error": f"the class has no method {' or '.join(missing)}"}
    try:
        inspect.signature(system_class).bind(**_options())
    except TypeError as error:
        return {"error": f"its options do not fit its constructor: {error}"}
    except ValueError:
        pass  # A compiled class may have no signature.
    return {"chats": chats}


def _options() -> Message:
    options: Message = json.loads(os.environ.get(_OPTIONS, "{}"))
    return options


def load_object(target: str) -> Any:
    """Imports `module:name` or `file.py:name`."""
    source, _, name = target.rpartition(":")
    sys.path.insert(0, str(Path.cwd()))
    module = _import_file(Path(source).resolve()) if source.endswith(".py") else import_module(source)
    return reduce(getattr, name.split("."), module)


def _import_file(path: Path) -> object:
    """Imports a file so that it can import its neighbours, as it could if it were run."""
    sys.path.insert(0, str(path.parent))
    name = f"_{path.stem}" if path.stem in sys.modules else path.stem
    spec = spec_from_file_location(name, path)
    assert spec is not None and spec.loader is not None
    module = sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


class _Server:
    def __init__(self, target: str, runner: "asyncio.Runner") -> None:
        self._target = target
        self._runner = runner
        self._methods: Dispatcher | None = None
        self._has_failed = False

    def reply(self, request: Message) -> str:
        try:
            methods = self._methods = self._methods or Dispatcher(self._make())
            result = methods.with_offers(request, self._awaited(methods.invoke(request)))
            return json.dumps(_as_message(request["op"], result), default=_as_json)
        except CallFailed as failure:  # An adapter of ours has explained it.
            return json.dumps({"error": str(failure)})
        except Exception as error:  # noqa: BLE001 - sent to the replay, which counts it
            if not self._has_failed:  # One traceback helps its author. Hundreds would not.
                traceback.print_exc()
            self._has_failed = True
            return json.dumps({"error": describe(error)})

    def close(self) -> None:
        if self._methods and (close := getattr(self._methods.system, "close", None)):
            self._awaited(close())

    def _make(self) -> object:
        system_class = load_object(self._target)

        async def make_on_the_loop() -> object:
            return system_class(**_options())

        # Async clients often need a running loop to be made, and sync code may start its own.
        operations = (CHAT,) if is_assistant(system_class) else _OPERATIONS
        is_async = all(inspect.iscoroutinefunction(getattr(system_class, op, None)) for op in operations)
        return self._runner.run(make_on_the_loop()) if is_async else system_class(**_options())

    def _awaited(self, result: Any) -> object:
        return self._runner.get_loop().run_until_complete(result) if inspect.isawaitable(result) else result


def _as_message(op: str, result: object) -> Message:
    message = vars(result) if isinstance(result, Reply) else result
    if op in ("search", LIST_STORED, FILL_BLANKS, CHAT):
        return message if isinstance(message, dict) else {"blanks" if op == FILL_BLANKS else "items": message}
    if not isinstance(message, dict):
        return {}
    known = (
        "usage",
        "warning",
        "error",
        "resumed",
        *OPTIONAL_OPERATIONS.values(),
        *OPTIONAL_ARGUMENTS.values(),
    )
    return {key: message[key] for key in known if key in message}


def _as_json(value: object) -> object:
    if type(value) is Item:  # A search returns up to a thousand.
        return vars(value)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    raise TypeError(f"the reply holds a {type(value).__name__}, which is not a JSON value")
