"""Hindsight, on a server that the user runs. That server calls its own model and embedder."""

import os
from contextlib import AbstractAsyncContextManager
from typing import Literal
from urllib.parse import urlsplit

from pydantic import Field, field_validator

from memtrial.systems.definition import Definition, Missing, Options, installed_versions, missing_extra
from memtrial.systems.gateway.packages import open_worker
from memtrial.systems.spec import Connection, SystemEnv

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
    max_tokens: int | None = Field(None, ge=1)
    """Tokens of facts that a recall may return. By default the run's budget, or without one 4096."""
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
            raise ValueError(
                "is saved with the run, so it must not contain a password or query string. Put the API key "
                f"in {KEY_VARIABLE}"
            )
        return url.rstrip("/")


def _preflight(options: HindsightOptions) -> Missing | None:
    if missing := missing_extra("hindsight", "hindsight_client"):
        return missing
    if options.url is None:
        return Missing("the URL of a Hindsight server", 'memtrial score DATA --system "hindsight[url=URL]"')
    if problem := _server_problem(options.url):
        server = f"a Hindsight server at {options.url}: see `memtrial systems show hindsight` ({problem})"
        return Missing(server, "hindsight-api --host 127.0.0.1")
    return None


def _open(env: SystemEnv, options: HindsightOptions) -> AbstractAsyncContextManager[Connection]:
    key = {KEY_VARIABLE: os.environ.get(KEY_VARIABLE, "")}
    return open_worker(f"{__name__}_worker:HindsightBanks", key)(env, options)


def _server_problem(url: str) -> str | None:
    import httpx2

    key = os.environ.get(KEY_VARIABLE, "").strip()
    if not (key.isascii() and key.isprintable()):
        return f"{KEY_VARIABLE} contains a character that is not valid in an API key"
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


_NOTES = """
It scores a server that you run (github.com/vectorize-io/hindsight), which calls its own model and embedder.
Put its key, if any, in HINDSIGHT_API_KEY. An add waits for extraction and consolidation, so give
--system-timeout 900. Tested with client 1.1.0, server 1.2.0, PostgreSQL 18.6 and pgvector 0.8.1. The test
suite runs the real client against a stub with that server's reply shapes.

Each persona, and each setting of k, fills a new bank named memtrial-ID, which is deleted when it is done. No
other bank is touched. A session is one document at its simulated time. Results are cut to k afterwards.

The bank of a persona that was interrupted or failed stays on the server, and the same command goes on with
it, paying again only for the session that was under way. A bank that is gone, or does not match the saved
replies in the run's systems/ folder, is filled anew. After changing the server's model, which memtrial
cannot see, give another --out. The banks of a run that you abandon are yours to delete.

Ingestion tokens are the server's own figures, without embeddings or earlier runs' failed adds. Search tokens
and cost are unknown. With observations they come from its log of model calls, for which each add waits a
second. Keep that log on (HINDSIGHT_API_LLM_TRACE_ENABLED), and its scopes unfiltered.

To start a server without torch, as an ordinary user, in its own environment (it conflicts with Mem0):

  pip install hindsight-api-slim==1.2.0 "openai<3"    # with openai 3.76.1 it stops at start
  conda create -y -p ./postgres -c conda-forge postgresql pgvector
  postgres/bin/initdb -D hindsight-data -U hindsight -A trust -E UTF8    # no password: your machine only
  postgres/bin/postgres -D hindsight-data -h 127.0.0.1 -p 5544 -k "" &
  export HINDSIGHT_API_DATABASE_URL=postgresql://hindsight@127.0.0.1:5544/postgres
  export HINDSIGHT_API_LLM_PROVIDER=openai HINDSIGHT_API_LLM_BASE_URL=URL
  export HINDSIGHT_API_LLM_MODEL=NAME HINDSIGHT_API_LLM_API_KEY=KEY
  export HINDSIGHT_API_EMBEDDINGS_PROVIDER=openai HINDSIGHT_API_EMBEDDINGS_OPENAI_BASE_URL=URL
  export HINDSIGHT_API_EMBEDDINGS_OPENAI_MODEL=NAME HINDSIGHT_API_EMBEDDINGS_OPENAI_API_KEY=KEY
  export HINDSIGHT_API_RERANKER_PROVIDER=rrf    # not its default reranker: say so with your scores
  export HINDSIGHT_API_FAIL_ON_EXTRACTION_ERRORS=true    # or a part of a session counts as stored
  export LITELLM_LOCAL_MODEL_COST_MAP=True    # no download of prices
  hindsight-api --host 127.0.0.1 --port 8888    # by default it listens everywhere, with no key

For a small local model, also set HINDSIGHT_API_LLM_TIMEOUT=3600, HINDSIGHT_API_LLM_MAX_CONCURRENT=1,
HINDSIGHT_API_LLM_STRICT_SCHEMA=true and HINDSIGHT_API_RETAIN_MAX_COMPLETION_TOKENS=4096. A model that runs on
to that limit fails the add, which a penalty on repeats can prevent.
"""

SYSTEM = Definition(
    description="Hindsight's facts and observations, on a server of yours",
    notes=_NOTES,
    kind="real package",
    options=HindsightOptions,
    open=_open,
    needs="the hindsight extra and a Hindsight server",
    preflight=_preflight,
    packages=lambda: installed_versions("hindsight-client"),
    metered=False,
    durable=True,
    unforeseeable={"ingestion": "its server calls a model of its own"},
)
