"""Mastra's three kinds of memory. The real packages run in Node, behind the program in `bridge`."""

import json
from contextlib import AbstractAsyncContextManager
from functools import partial
from typing import Any

from pydantic import Field

from memtrial.prompts import render
from memtrial.systems.adapters.mastra.runtime import (
    BRIDGE,
    bridge_variables,
    missing_runtime,
    node_program,
    pinned_versions,
)
from memtrial.systems.catalogue import Definition, Options
from memtrial.systems.gateway.packages import open_program
from memtrial.systems.spec import Appetite, Connection, SystemEnv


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

Unlike a live agent, each kind of memory runs alone, with no window of recent messages. Mastra needs rising
times, so a session dated before its predecessor gets that one's time.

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
    + "The profile is updated once a session, by a tool call. If there is no valid one, it stays as it was\n"
    "and the results warn. A local server must return tool calls as such, which depends on its chat\n"
    "template. Models that take tools only without thinking are run without it.",
    options=WorkingOptions,
    open=partial(_open_bridge, "working"),
    uses_model=True,
    ranks_sessions=False,
    appetite=lambda options: Appetite(prompt_tokens=1000, reply_tokens=400),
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
    appetite=lambda options: Appetite(
        prompt_tokens=4500, reply_tokens=options.message_tokens // 10, tokens_a_call=options.message_tokens
    ),
)
