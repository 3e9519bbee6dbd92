"""A minimal HTTP server on loopback, which runs on our event loop."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass
from typing import Self

import h11

_CHUNK_BYTES = 2**16
_MAX_REQUEST_BYTES = 64 * 2**20


@dataclass(frozen=True)
class HttpRequest:
    path: str
    authorization: bytes
    body: bytes


@dataclass(frozen=True)
class HttpResponse:
    body: str
    status: int = 200
    content_type: str = "application/json"

    @classmethod
    def error(cls, status: int, message: str) -> Self:
        return cls(json.dumps({"error": {"message": message, "type": "invalid_request_error"}}), status)


Handler = Callable[[HttpRequest], Awaitable[HttpResponse]]


@asynccontextmanager
async def serve(handle: Handler) -> AsyncIterator[str]:
    """Yields the server's address. On leaving, requests under way are cancelled and waited for."""
    exchanges: set[asyncio.Task[None]] = set()

    def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        exchange = asyncio.create_task(_exchange(reader, writer, handle))
        exchanges.add(exchange)
        exchange.add_done_callback(exchanges.discard)

    server = await asyncio.start_server(accept, "127.0.0.1", 0)
    try:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    finally:
        server.close()
        for exchange in exchanges:
            exchange.cancel()
        await asyncio.gather(*exchanges, return_exceptions=True)


async def _exchange(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, handle: Handler) -> None:
    """Serves one request and closes the connection. Next to a model call, reconnecting costs nothing."""
    connection = h11.Connection(h11.SERVER)
    with closing(writer), suppress(ConnectionError, h11.ProtocolError):
        response = await handle(await _read_request(reader, connection))
        content = response.body.encode()
        headers = {
            "Content-Type": response.content_type,
            "Content-Length": str(len(content)),
            "Connection": "close",
        }
        writer.write(connection.send(h11.Response(status_code=response.status, headers=[*headers.items()])))
        writer.write(connection.send(h11.Data(content)))
        await writer.drain()


async def _read_request(reader: asyncio.StreamReader, connection: h11.Connection) -> HttpRequest:
    path, authorization, body = "", b"", bytearray()
    while not isinstance(event := connection.next_event(), h11.EndOfMessage):
        if isinstance(event, h11.Request):
            path = event.target.decode().partition("?")[0]
            authorization = dict(event.headers).get(b"authorization", b"")
        elif isinstance(event, h11.Data) and len(body) < _MAX_REQUEST_BYTES:
            body += event.data
        elif event is h11.NEED_DATA:
            connection.receive_data(await reader.read(_CHUNK_BYTES))
        else:
            raise ConnectionError
    return HttpRequest(path, authorization, bytes(body))
