"""Hindsight, on a server that the user runs. That server calls its own model and embedder."""

import os
from typing import Literal
from urllib.parse import urlsplit

from pydantic import Field, field_validator

from memtrial.systems.catalogue import Definition, Missing, Options, installed_version, missing_extra
from memtrial.systems.gateway.packages import open_class

KEY_VARIABLE = "HINDSIGHT_API_KEY"

_SECONDS_TO_ANSWER = 10


class HindsightOptions(Options):
    url: str | None = None
    """The server's address. There is no default."""
    observations: bool = True
    """Whether the server consolidates facts into observations."""
    prefer_observations: bool = True
    """Whether an observation takes the place of the facts that it was made from, in what is recalled."""
    budget: Literal["low", "mid", "high"] = "mid"
    """How widely a recall searches."""
    max_tokens: int = Field(4096, ge=1)
    """Tokens of facts that a recall may return."""
    keep_banks: bool = False
    """Leave this run's banks on the server, to look at afterwards."""

    @field_validator("url")
    @classmethod
    def _check_url(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError("must start with http:// or https://, and name a host")
        if "@" in parts.netloc or parts.query or parts.fragment:
            raise ValueError(f"is recorded, so it may hold no password or query. Put a key in {KEY_VARIABLE}")
        return url.rstrip("/")


def _preflight(options: HindsightOptions) -> Missing | None:
    if missing := missing_extra("hindsight", "hindsight_client"):
        return missing
    if options.url is None:
        return Missing("the URL of a Hindsight server", 'memtrial score DATA --system "hindsight[url=URL]"')
    if problem := _server_problem(options.url):
        server = f"a Hindsight server at {options.url}, set up as in docs/hindsight.md ({problem})"
        return Missing(server, "hindsight-api --host 127.0.0.1")
    return None


def _server_problem(url: str) -> str | None:
    import httpx2

    key = os.environ.get(KEY_VARIABLE, "").strip()
    if not (key.isascii() and key.isprintable()):
        return f"{KEY_VARIABLE} holds a character that no key has"
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    try:
        reply = httpx2.get(f"{url}/version", headers=headers, timeout=_SECONDS_TO_ANSWER)
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        return f"no answer: {error}"
    if reply.status_code in (401, 403):
        return f"it refused the request: check {KEY_VARIABLE}"
    if not reply.is_success or '"api_version"' not in reply.text:
        return f"/version gave HTTP {reply.status_code}, and no version of Hindsight"
    return None


SYSTEM = Definition(
    description="Hindsight's facts and observations, on a server of yours",
    kind="real package",
    options=HindsightOptions,
    open=lambda env, options: open_class(f"{__package__}.banks:HindsightBanks", env, options),
    needs="the hindsight extra and a Hindsight server",
    preflight=_preflight,
    packages=lambda: installed_version("hindsight-client"),
    metered=False,
    durable=True,
    unforeseeable={"ingestion": "its server calls a model of its own"},
)
