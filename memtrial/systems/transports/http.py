"""Talks to a system that is an HTTP server: requests are POSTed to /reset, /add and /search."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import httpx2

from memtrial.errors import InputError
from memtrial.files.secrets import url_secrets
from memtrial.systems.protocol import CallFailed, Message, SystemLost
from memtrial.systems.replies import MAX_REPLY_BYTES, OVERSIZED, decode, excerpt
from memtrial.systems.spec import Connection, SystemSpec

LOOPBACK = ("localhost", "127.0.0.1", "::1")
# With these a proxy says that the server behind it is down, which may have lost what it stored.
_SERVER_DOWN = (502, 503, 504)


class _Server:
    noise = 0

    def __init__(self, client: httpx2.AsyncClient, url: httpx2.URL) -> None:
        self._client = client
        self._url = url
        self._secrets = url_secrets(str(url))

    async def call(self, request: Message) -> object:
        url = self._url.copy_with(path=f"{self._url.path.rstrip('/')}/{request['op']}")
        try:
            async with self._client.stream("POST", url, content=json.dumps(request)) as response:
                body = await read_body(response)
        except httpx2.HTTPError as error:
            cause = excerpt(str(error) or repr(error), self._secrets)
            raise SystemLost(f"no reply from the server: {cause}") from None
        if not response.is_success:
            fault = SystemLost if response.status_code in _SERVER_DOWN else CallFailed
            said = f"HTTP {response.status_code} {excerpt(body, self._secrets)}".strip()
            if response.status_code == 404 and request["op"] == "reset":
                said += ". For an OpenAI-compatible chat endpoint, write chat:URL"
            raise fault(said)
        return self._read(body) if body.strip() else {}

    def _read(self, body: bytes) -> object:
        """Parses a reply and hides the URL's secrets in it, since later code does not know them."""
        text = self._secrets.hide_keys(body.decode(errors="surrogateescape"))
        reply = decode(text.encode(errors="surrogateescape"), self._secrets)
        if isinstance(reply, dict):
            for field in filter(reply.get, ("error", "warning")):
                reply[field] = self._secrets.redact(str(reply[field]))
        return reply


async def read_body(response: httpx2.Response) -> bytes:
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) > MAX_REPLY_BYTES:
            raise CallFailed(OVERSIZED)
    return bytes(body)


@asynccontextmanager
async def _open_server(url: httpx2.URL) -> AsyncIterator[Connection]:
    async with httpx2.AsyncClient(
        headers={"Content-Type": "application/json"},
        timeout=None,  # The replay times the whole call, which also catches a reply that trickles.
        trust_env=url.host not in LOOPBACK,  # A proxy cannot reach this machine's loopback.
    ) as client:
        yield _Server(client, url)


def read_url(address: str) -> httpx2.URL:
    try:
        url = httpx2.URL(address)
    except httpx2.InvalidURL as error:
        # After its colon, the message quotes a part of the URL, which may be a password with a slash in it.
        raise InputError(f"the system's URL cannot be read: {str(error).partition(':')[0]}") from None
    if not url.host or (url.port or 0) > 65535:
        raise InputError("the system's URL needs a valid host and port, as in http://localhost:8000")
    return url


def public_address(address: str) -> str:
    """The address without its password and query, which may be secret."""
    url = read_url(address)
    return str(url.copy_with(userinfo=b"", query=None)) if url.userinfo or url.query else address


def server_system(address: str) -> SystemSpec:
    return SystemSpec(public_address(address), lambda env: _open_server(read_url(address)))
