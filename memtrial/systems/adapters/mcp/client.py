"""Carries out reset, add and search as calls to the tools that a mapping names, through the official SDK."""

import asyncio
import json
import logging
import math
import os
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from threading import Thread
from typing import Any, TextIO, TypeVar
from uuid import uuid4

import httpx2
import jmespath
from mcp import Client, MCPError, StdioServerParameters, stdio_client
from mcp.client.streamable_http import streamable_http_client
from mcp.types import CONNECTION_CLOSED

from memtrial.files.secrets import Secrets, url_secrets
from memtrial.systems.adapters.mcp.mapping import Listing, ServerMapping, ToolCall
from memtrial.systems.gateway.packages import network_variables
from memtrial.systems.mappings import fill
from memtrial.systems.protocol import (
    CAN_LIST,
    TAKES_MAX_TOKENS,
    CallFailed,
    Item,
    Message,
    SessionData,
    SystemLost,
    TurnData,
    spoken_turns,
    turn_line,
)
from memtrial.systems.replies import MAX_REPLY_BYTES, OVERSIZED, excerpt
from memtrial.systems.spec import empty_folder
from memtrial.systems.transports.class_host import describe
from memtrial.systems.transports.http import LOOPBACK
from memtrial.systems.transports.log_relay import SECONDS_TO_DRAIN_LOG, LogRelay
from memtrial.text.search import terms

_Result = TypeVar("_Result")


# The SDK logs a traceback for each failure that it also raises, with the URL and whatever key is in it.
logging.getLogger("mcp").addHandler(logging.NullHandler())


class _Session:
    """The SDK's client lives in a task of its own, since it cancels the task that opened it if it fails."""

    tools: dict[str, dict[str, Any]]
    """The schema of each tool's arguments."""
    version: dict[str, str]
    """The server's version by its name, or nothing if it gives no name."""

    def __init__(self, mapping: ServerMapping, values: Mapping[str, object], folder: Path) -> None:
        self._mapping, self._values, self._folder = mapping, values, folder
        self._url = str(fill(mapping.url or "", values))
        self._headers = {name: str(value) for name, value in fill(mapping.headers, values).items()}
        # A header is often "Bearer KEY", of which a server quotes only the key.
        sent = frozenset(value.rpartition(" ")[2] for value in self._headers.values())
        self.secrets = url_secrets(self._url) | Secrets(suspects=sent)
        self._opened: asyncio.Future[Any] = asyncio.get_running_loop().create_future()
        self._error_status: int | None = None
        self._owner = asyncio.create_task(self._hold_open())

    async def ready(self) -> None:
        await self._while_open(asyncio.shield(self._opened))

    async def call(self, tool: str, arguments: dict[str, Any]) -> Any:
        """The tool's result. One that is marked as an error is raised."""
        try:
            result = await self._while_open(self._opened.result().call_tool(tool, arguments))
        except (MCPError, RuntimeError, ValueError) as error:  # The last two are for malformed results.
            is_lost = isinstance(error, MCPError) and error.code == CONNECTION_CLOSED
            raise (SystemLost if is_lost else CallFailed)(f"{tool}: {self._explain(error)}") from None
        if result.is_error:
            raise CallFailed(f"{tool}: {excerpt(' '.join(_texts_of(result)) or 'it failed', self.secrets)}")
        return result

    async def close(self) -> None:
        self._owner.cancel()
        await asyncio.gather(self._owner, return_exceptions=True)

    async def _while_open(self, work: Awaitable[_Result]) -> _Result:
        task = asyncio.ensure_future(work)
        either: list[asyncio.Future[Any]] = [task, self._owner]
        try:
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
            if task.done():
                return task.result()
        finally:
            task.cancel()
        raise SystemLost(f"no session with the server: {self._explain(self._owner.exception())}")

    async def _hold_open(self) -> None:
        async with AsyncExitStack() as stack:
            transport = await self._over_http(stack) if self._url else self._over_stdio(stack)
            client = await stack.enter_async_context(Client(transport))
            self.tools = {tool.name: tool.input_schema async for tool in _tools_of(client)}
            server = client.server_info
            self.version = {excerpt(server.name): excerpt(server.version or "unknown")} if server else {}
            self._opened.set_result(client)
            await asyncio.Event().wait()

    def _over_stdio(self, stack: AsyncExitStack) -> Any:
        """Starts the command. The SDK passes on only the likes of PATH and HOME, so proxies are added."""
        program, *arguments = map(str, fill(self._mapping.command, self._values))
        variables = {name: str(value) for name, value in fill(self._mapping.env, self._values).items()}
        server = StdioServerParameters(
            command=program, args=arguments, env=network_variables() | variables, cwd=self._folder
        )
        return stdio_client(server, stack.enter_context(_relayed_log()))

    async def _over_http(self, stack: AsyncExitStack) -> Any:
        async def note_status(response: httpx2.Response) -> None:
            if response.request.method == "POST":  # The SDK's errors leave the status out.
                self._error_status = None if response.is_success else response.status_code

        http = httpx2.AsyncClient(
            headers=self._headers,
            timeout=None,  # The replay times the whole call.
            trust_env=httpx2.URL(self._url).host not in LOOPBACK,
            event_hooks={"response": [note_status]},
        )
        return streamable_http_client(self._url, http_client=await stack.enter_async_context(http))

    def _explain(self, error: BaseException | None) -> str:
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        said = str(error) if isinstance(error, MCPError) else describe(error or ConnectionError())
        return excerpt(f"HTTP {self._error_status}: {said}" if self._error_status else said, self.secrets)


@asynccontextmanager
async def _open_session(
    mapping: ServerMapping, values: Mapping[str, object], folder: Path
) -> AsyncIterator[_Session]:
    """Connects to the server. If it is a command, it runs in `folder` and is stopped on leaving."""
    session = _Session(mapping, values, folder)
    try:
        await session.ready()
        yield session
    finally:
        await session.close()


def _texts_of(result: Any) -> list[str]:
    blocks = (getattr(block, "resource", block) for block in result.content)
    return [block.text for block in blocks if hasattr(block, "text")]


async def _tools_of(client: Any) -> AsyncIterator[Any]:
    cursor = None
    while True:
        page = await client.list_tools(cursor=cursor)
        for tool in page.tools:
            yield tool
        if not (cursor := page.next_cursor):
            return


@contextmanager
def _relayed_log() -> Iterator[TextIO]:
    """A real file, which the SDK needs for a server's standard error."""
    reading, writing = os.pipe()

    def relay() -> None:
        log = LogRelay()
        with os.fdopen(reading, "rb", buffering=0) as pipe:
            while data := pipe.read(2**16):
                log.feed(data)
        log.flush()

    thread = Thread(target=relay, daemon=True)
    thread.start()
    try:
        with os.fdopen(writing, "w", encoding="utf-8") as file:
            yield file
    finally:
        thread.join(SECONDS_TO_DRAIN_LOG)


class McpMemory:
    """A `Connection` for one persona. Each reset opens a new session, on an empty `$storage`."""

    noise = 0
    session: _Session

    def __init__(
        self, mapping: ServerMapping, values: Mapping[str, object], storage: Path, folder: Path | None
    ) -> None:
        self._mapping = mapping
        self._values = {**values, "storage": str(storage)}
        self._storage = storage
        self._folder = folder or storage
        self._running = AsyncExitStack()
        self._added: list[str] = []

    async def call(self, request: Message) -> object:
        arguments = dict(request)
        return await getattr(self, arguments.pop("op"))(**arguments)

    async def connect(self, user: str) -> None:
        await self.aclose()
        empty_folder(self._storage)
        # A server that cannot be told to forget a user is given one that it has never seen.
        self._values["user"] = user if self._mapping.reset else uuid4().hex[:16]
        self._added = []
        opening = _open_session(self._mapping, self._values, self._folder)
        self.session = await self._running.enter_async_context(opening)

    async def aclose(self) -> None:
        await self._running.aclose()

    def mismatch(self) -> str | None:
        """The first way in which the mapping does not fit the server's tools."""
        for operation, call in self._mapping.calls.items():
            if (schema := self.session.tools.get(call.tool)) is None:
                offered = ", ".join(map(excerpt, sorted(self.session.tools))) or "none"
                return f"the server has no tool {call.tool!r} for {operation}. It offers: {offered}"
            known = schema.get("properties") or {}
            takes = f"It takes: {', '.join(map(excerpt, known)) or 'none'}"
            # Most servers ignore a misspelt argument, and the score would suffer with no sign of why.
            is_closed = "properties" in schema and schema.get("additionalProperties", False) is False
            if is_closed and (unknown := [name for name in call.arguments if name not in known]):
                return f"the tool {call.tool!r} has no argument {unknown[0]!r}. {takes}"
            if lacking := [name for name in schema.get("required") or () if name not in call.arguments]:
                return f"the tool {call.tool!r} needs the argument {excerpt(lacking[0])!r}. {takes}"
        return None

    def most_k(self) -> int | None:
        """The least of the mapping's limit, and those in the schemas of the arguments that are given $k."""
        search = self._mapping.search
        known = self.session.tools[search.tool].get("properties") or {}
        schemas = [known.get(name) for name, value in search.arguments.items() if value in ("$k", "${k}")]
        limits = [search.most_k, *jmespath.search("[].[maximum, anyOf[].maximum][][]", schemas)]
        return min((int(limit) for limit in limits if isinstance(limit, int | float)), default=None)

    async def reset(self, user: str) -> Message:
        await self.connect(user)
        if problem := self.mismatch():
            raise CallFailed(problem)
        if self._mapping.reset:
            await self._use(self._mapping.reset)
        return {CAN_LIST: self._mapping.list_stored is not None, TAKES_MAX_TOKENS: True}

    async def add(self, user: str, session: SessionData) -> None:
        self._added.append(session["id"])
        about = {"session": session["id"], **_time_placeholders(session["time"])}
        spoken = spoken_turns(session)
        if self._mapping.add.each == "turn":
            for number, turn in enumerate(spoken):
                alone = {"text": turn["text"], "role": turn["role"], "turn": number}
                await self._use(self._mapping.add, **about, **_turn_placeholders([turn]) | alone)
        elif spoken:
            await self._use(self._mapping.add, **about, **_turn_placeholders(spoken))

    async def search(
        self, user: str, query: str, time: str, context: list[TurnData], k: int, max_tokens: int | None
    ) -> list[Item]:
        search = self._mapping.search
        about = {
            "k": k,
            "max_tokens": max_tokens,
            "context": _turn_placeholders(context)["text"],
            **_time_placeholders(time),
        }
        if search.each == "query":
            return (await self._items(search, query=query, **about))[:k]
        return _merge_rankings([await self._items(search, query=word, **about) for word in _keywords(query)])[
            :k
        ]

    async def list_stored(self, user: str) -> list[Item]:
        assert self._mapping.list_stored
        return await self._items(self._mapping.list_stored)

    async def _use(self, call: ToolCall, **values: object) -> Any:
        result = await self.session.call(call.tool, fill(call.arguments, self._values | values))
        if sum(map(len, _texts_of(result))) > MAX_REPLY_BYTES:
            raise CallFailed(OVERSIZED)
        if call.error and (complaint := self._find(call.error, _data_of(result))):
            raise CallFailed(f"{call.tool}: {self._shown(complaint)}")
        return result

    async def _items(self, call: Listing, **values: object) -> list[Item]:
        result = await self._use(call, **values)
        if call.items is None:
            return [self._item(call, _parsed(text)) for text in _texts_of(result) if text.strip()]
        data = _data_of(result)
        if not isinstance(entries := self._find(call.items, data), list):
            raise CallFailed(f"{call.tool}: items ({call.items}) finds no list in {self._shown(data)}")
        return [self._item(call, entry) for entry in entries]

    def _item(self, call: Listing, entry: object) -> Item:
        if (found := self._find(call.text, entry)) is None:
            raise CallFailed(f"{call.tool}: text ({call.text}) finds nothing in {self._shown(entry)}")
        text = self.session.secrets.hide_keys("\n".join(map(_as_text, _listed(found))))
        if call.sessions is None:
            return Item(text, self._ids_in(_as_text(entry)))
        named = map(_as_text, _listed(self._find(call.sessions, entry)))
        # A name that holds no id of ours is passed on, to be reported as an unknown session.
        return Item(text, tuple(each for name in named for each in self._ids_in(name) or [name]))

    def _ids_in(self, text: str) -> tuple[str, ...]:
        return tuple(sorted((each for each in self._added if each in text), key=text.index))

    def _find(self, path: str, data: object) -> object:
        try:
            return jmespath.search(path, data)
        except jmespath.exceptions.JMESPathError as error:
            raise CallFailed(f"{path} does not fit the result: {self._shown(str(error))}") from None

    def _shown(self, value: object) -> str:
        return excerpt(_as_text(value), self.session.secrets)


def _time_placeholders(time: str) -> dict[str, object]:
    return {"time": time, "date": time.partition("T")[0]}


def _turn_placeholders(turns: Sequence[TurnData]) -> dict[str, object]:
    lines = list(map(turn_line, turns))
    messages = [{"role": turn["role"], "content": turn["text"]} for turn in turns]
    return {"text": "\n\n".join(lines), "lines": lines, "turns": turns, "messages": messages}


def _keywords(query: str) -> list[str]:
    """Each word's stem, cut back to what the word contains: "city" has the stem "citi", but gives "cit"."""
    return list(
        dict.fromkeys(_prefix_in_word(stem, word) for word in query.lower().split() for stem in terms(word))
    )


def _prefix_in_word(stem: str, word: str) -> str:
    return next((stem[:end] for end in range(len(stem), 0, -1) if stem[:end] in word), stem)


def _merge_rankings(hits: Sequence[Sequence[Item]]) -> list[Item]:
    """Ranks the hits of all keywords. Each adds to an item's score, and one with fewer hits adds more."""
    found = len({item for items in hits for item in items})
    scores: defaultdict[Item, float] = defaultdict(float)
    for items in hits:
        for item in dict.fromkeys(items):
            scores[item] += math.log(1 + found / len(items))
    return sorted(scores, key=scores.__getitem__, reverse=True)


def _data_of(result: Any) -> object:
    if result.structured_content is not None:
        return result.structured_content
    blocks = [_parsed(text) for text in _texts_of(result)]
    return blocks[0] if len(blocks) == 1 else blocks


def _parsed(text: str) -> object:
    """Parses a tool's text if it is a JSON object or list, and otherwise returns it as it is."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return text
    return value if isinstance(value, dict | list) else text


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
