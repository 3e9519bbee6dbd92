"""Declares the `rlm` system. Only the child process, in `rlm_worker`, imports dspy."""

import shutil
from contextlib import AbstractAsyncContextManager
from importlib.util import find_spec

from pydantic import Field

from memtrial.systems.definition import Definition, Missing, Options, installed_versions, missing_extra
from memtrial.systems.gateway.packages import open_worker
from memtrial.systems.spec import Connection, SystemEnv

_DENO = '"deno>=2,<3"'


class RlmOptions(Options):
    delegate: bool = False
    """Tell the model to have sub-calls read the sessions, instead of reading them itself."""
    observations: bool = False
    """Make the model submit typed, dated observations with its answer."""
    max_steps: int = Field(20, ge=1)
    """The most pieces of code that the model may run for one query."""
    max_subcalls: int = Field(50, ge=1)
    """The most model calls that its code may make for one query."""
    unsandboxed: bool = False
    """Run the model's code without Deno, with full access to your files, environment and network."""


def _preflight(options: RlmOptions) -> Missing | None:
    extra = missing_extra("rlm", "dspy")
    if options.unsandboxed or find_spec("deno") or shutil.which("deno"):  # Where dspy looks for it.
        return extra
    if extra:
        return Missing(f"{extra.what} and Deno 2", f"{extra.fix} {_DENO}")
    return Missing("Deno 2 for its sandbox", f"pip install {_DENO}")


def _open(env: SystemEnv, options: RlmOptions) -> AbstractAsyncContextManager[Connection]:
    # Otherwise dspy fetches a table of prices from GitHub, and Deno looks for a newer version.
    variables = {"LITELLM_LOCAL_MODEL_COST_MAP": "True", "DENO_NO_UPDATE_CHECK": "1"}
    if options.unsandboxed:  # The sandbox keeps its runtime there, which is too slow to build each time.
        variables["DSPY_CACHEDIR"] = str(env.storage)
    return open_worker(f"{__name__}_worker:RlmReader", variables)(env, options)


_NOTES = """
Nothing is ingested. At each query the model gets the earlier sessions as a Python variable, and runs code
over them until it submits an answer. So it is uncapped, and --retrieval-only saves only the judge's calls.
Its items are the sessions that it cites, or its observations. They are unranked evidence, so recall and NDCG
do not apply. A resumed run replays its steps for as long as the code prints what it printed before.

delegate and observations follow Raymond Weitekamp's "Recursive Language Models as Memory Systems"
(raw.works). The prompt and the type are ours, with no extra session tools, so scores are not comparable.

The code runs in dspy's sandbox, Pyodide under Deno, without your files, environment or network. Its first
start downloads from npm, deno.land and jsDelivr: raise --system-timeout if that is slow. Without jsDelivr it
has no sub-agents. If the sandbox cannot start, the queries are errors and no model is called. Tested with
dspy 3.5.1, Deno 2.9 and Pyodide 0.29.4. Sub-agents, and downloads other than Pyodide, are untested.

With unsandboxed=true the code runs as you. It can read and change your files, including .env and the
benchmark's answers, and text in a dataset can steer it, so use that only in a disposable container. On
Windows, code that is still running at a timeout is not stopped.
"""

SYSTEM = Definition(
    description="dspy.RLM: the model explores the raw history by writing code, and answers",
    notes=_NOTES,
    kind="real package",
    options=RlmOptions,
    open=_open,
    needs="the rlm extra and Deno 2",
    preflight=_preflight,
    packages=lambda: installed_versions("dspy"),
    uses_model=True,
    ranks_sessions=False,
    answers=True,
    unforeseeable={"search": "its model decides how many steps and sub-calls to take"},
)
