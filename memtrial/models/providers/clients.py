"""What the provider clients have in common. A client makes one attempt, and raises `Failure` if it fails."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol
from urllib.parse import urlsplit

import httpx2

from memtrial.errors import InputError
from memtrial.models.failures import Failure, Lost, Unreachable
from memtrial.models.keys import API_VERSION, Endpoint, withheld_headers
from memtrial.models.replies import Completion
from memtrial.models.schemas import JsonSchema
from memtrial.models.usage import Tokens
from memtrial.prompts import Prompt

_CONNECT_SECONDS = 5


@dataclass(frozen=True)
class Embedded:
    vectors: list[list[float]]
    tokens: Tokens | None


class Client(Protocol):
    texts_per_batch: int

    async def complete(
        self, model: str, prompt: Prompt, schema: JsonSchema | None, max_tokens: int, effort: str | None
    ) -> Completion: ...

    async def embed(self, model: str, texts: Sequence[str], queries: bool) -> Embedded: ...

    async def close(self) -> None: ...


def http_client(endpoint: Endpoint) -> httpx2.AsyncClient:
    """One transport for both SDKs, so that they fail alike. It follows no redirect: that could leak a key."""
    parts, withheld = urlsplit(endpoint.url), withheld_headers(endpoint)

    async def adjust(request: httpx2.Request) -> None:
        # The SDKs set a timeout on each request. We enforce the deadline for the whole reply.
        request.extensions["timeout"] = httpx2.Timeout(None, connect=_CONNECT_SECONDS).as_dict()
        if parts.query:
            request.url = request.url.copy_merge_params(parts.query)
        # Both SDKs add what they find in the environment, whatever the address.
        for name, value in withheld.items():
            if request.headers.get(name) == value:
                del request.headers[name]
                if name == "authorization":
                    request.headers[name] = f"Bearer {endpoint.sent_key}"
        if "x-goog-api-key" in request.headers and endpoint.provider == "gemini":
            request.headers["x-goog-api-key"] = endpoint.sent_key

    # The pool's semaphore is the only limit on connections.
    limits = httpx2.Limits(max_connections=None, max_keepalive_connections=None)
    try:
        return httpx2.AsyncClient(limits=limits, event_hooks={"request": [adjust]})
    except ImportError:
        raise InputError("a SOCKS proxy is set, which needs one more package: pip install socksio") from None
    except (ValueError, httpx2.InvalidURL):
        # The error's own text can hold the proxy's password.
        raise InputError("HTTP_PROXY, HTTPS_PROXY, ALL_PROXY or NO_PROXY holds an invalid address") from None


def base_address(endpoint: Endpoint) -> str:
    """The address to which an SDK can append a path. `http_client` puts the query back."""
    return urlsplit(endpoint.url)._replace(query="", fragment="").geturl().rstrip("/")


def gemini_root(endpoint: Endpoint) -> tuple[str, str | None]:
    """The address without the API version that the user's may end in, and that version."""
    root, _, last = base_address(endpoint).rpartition("/")
    return (root, last) if API_VERSION.fullmatch(last) else (base_address(endpoint), None)


def connection_failure(error: BaseException) -> Failure:
    detail = str(error) or type(error).__name__
    if isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout):
        return Unreachable(f"cannot connect: is the server running at that address? ({detail})")
    return Lost(f"the connection was lost ({detail})")
