"""The real dspy.RLM. The code that it runs is this file's."""

import json
import os
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
from filelock import FileLock

from memtrial import ModelError
from tests.support.confinement import confined  # noqa: F401
from tests.support.model_server import Fault, ModelServer, count_tokens
from tests.support.sandbox import needs_sandbox, sandbox  # noqa: F401
from tests.support.scoring import careful_model, write_dataset
from tests.support.systems import assert_conforms, score_system

FIND = """
word = request.split()[-1].strip("?") + " "
hits = [session for session in reversed(sessions) if word in session["turns"][0]["text"]]
print("Found", len(hits))
"""
CITE = (
    'SUBMIT(sources=[hit["number"] for hit in hits], answer=hits[0]["turns"][0]["text"] if hits else "No.")'
)

on_posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX")


def with_dspy(test):
    absent = pytest.mark.skipif(not find_spec("dspy"), reason='needs: pip install ".[rlm]"')
    return pytest.mark.slow(absent(pytest.mark.usefixtures("confined")(test)))


def is_step(call):
    return "Python REPL" in call.system


def writing(*steps, otherwise=careful_model):
    """A model that writes these pieces of code, one a step, for every query."""

    def respond(call):
        if not is_step(call):
            return otherwise(call)
        done = sum(message["role"] == "assistant" for message in call.body["messages"])
        return f"<plan>Go on.</plan>\n<code>\n```python\n{steps[done].strip()}\n```\n</code>"

    return respond


def only_system(run):
    (system,) = run.summary.systems.values()
    return system


@pytest.fixture
def server():
    with ModelServer(writing(FIND, CITE)) as running:
        yield running


@pytest.fixture
def data(tmp_path):
    """Four sessions from 8 May 2023, and then a query about locker1, whose $55 became $100."""
    return write_dataset(tmp_path / "data", sessions=5, types=["static_retrieval"])


@pytest.mark.parametrize(
    ("system", "absent", "command"),
    [
        ("rlm", ["dspy", "deno"], 'pip install ".[rlm]" "deno>=2,<3"'),
        ("rlm", ["deno"], 'pip install "deno>=2,<3"'),
        ("rlm", ["dspy"], 'pip install ".[rlm]"'),
        ("rlm[unsandboxed=true]", ["dspy", "deno"], 'pip install ".[rlm]"'),
    ],
)
def test_what_is_missing_gets_its_command(run_cli, data, tmp_path, monkeypatch, system, absent, command):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.syspath_prepend(tmp_path)
    for module in ("dspy", "deno"):
        (tmp_path / f"{module}.py").touch()
    for module in absent:
        monkeypatch.setitem(sys.modules, module, None)
    code, _, said = run_cli("score", data, "--system", system, "--system-model", "openai/any")
    assert code == 2
    assert said.rstrip().endswith(f"Run: {command}")


@with_dspy
def test_it_conforms(server):
    server.respond = writing(
        'SUBMIT(sources=[session["number"] for session in sessions], answer=request[:30])'
    )
    checked = assert_conforms("rlm[unsandboxed=true]", server)
    assert {check.outcome for check in checked.checks} == {"passed"}


@with_dspy
def test_it_explores_the_history_and_its_own_answer_is_judged(server, data):
    server.respond = writing(FIND + "open('stray.txt', 'w').close()", CITE)
    run = score_system("rlm[unsandboxed=true]", server, data, retrieval_only=False, judge="openai/judge")

    (record,), system = run.records(), only_system(run)
    assert (record.answer, record.own_answer) == ("As of yesterday locker1 holds $100.", True)
    assert [item.sessions for item in record.items] == [("p0-s1",), ("p0-s0",)]
    assert system.metrics["qa_score"] == 3
    assert system.uncapped
    assert "recall@5" not in system.metrics

    first, second = steps = list(filter(is_step, server.calls))
    assert "It is now Friday 2023-05-12 09:30" in first.user
    assert "Do not print whole sessions" not in first.system
    assert "Found 2" in second.user
    paid = sum(count_tokens(call.system + call.user) for call in steps)
    assert system.usage["by_stage"]["search"]["input_tokens"] == paid
    assert "ingestion" not in system.usage["by_stage"]
    assert not Path("stray.txt").exists()


@with_dspy
@pytest.mark.parametrize(
    "unsandboxed", ["true", pytest.param("false", marks=[pytest.mark.soak, needs_sandbox])]
)
def test_delegation_and_typed_observations(server, data, request, unsandboxed):
    if unsandboxed == "false":
        request.getfixturevalue("sandbox")
    delegate = 'reports = llm_query_batched(["Read: " + hit["turns"][0]["text"] for hit in hits])'
    submit = """
SUBMIT(answer="$100", observations=[
    dict(session=number, fact=fact, date=DATE, status=status)
    for number, fact, status in zip([1, 0, 77], [*reports, "Made up."], ["current", "superseded", "current"])
])"""
    steps = FIND, delegate, submit.replace("DATE", '"yesterday"'), submit.replace("DATE", '"2023-05-08"')
    server.respond = writing(*steps, otherwise=lambda call: call.user.partition("yesterday ")[2])

    run = score_system(f"rlm[unsandboxed={unsandboxed},delegate=true,observations=true]", server, data)

    (record,) = run.records()
    assert [(item.text, item.sessions) for item in record.items] == [
        ("locker1 holds $100. (2023-05-08, current)", ("p0-s1",)),
        ("locker1 holds $55. (2023-05-08, superseded)", ("p0-s0",)),
        ("Made up. (2023-05-08, current)", ("unknown:77",)),
    ]
    assert "Do not print whole sessions" in server.calls[0].system
    assert "[Type Error] observations" in server.calls[-1].user
    assert only_system(run).usage["by_stage"]["search"]["calls"] == len(server.calls) == 4 + 2


@with_dspy
def test_the_limits_on_steps_and_subcalls_hold(server, data):
    concluded = "<sources>[1]</sources><answer>Out of steps.</answer>"
    server.respond = writing('llm_query_batched(["a", "b"])', otherwise=lambda call: concluded)
    run = score_system("rlm[unsandboxed=true,max_steps=1,max_subcalls=1]", server, data)
    (record,) = run.records()
    assert any(
        line.startswith("1 of its replies warned: it ran out of steps") for line in only_system(run).warnings
    )
    assert (record.own_answer, record.items[0].sessions) == (True, ("p0-s1",))
    assert len(server.calls) == 2
    assert "LLM call limit exceeded" in server.calls[-1].user


@with_dspy
def test_a_failed_subcall_stops_the_run_and_a_resume_repeats_no_step(server, data):
    steps = FIND, 'print(llm_query_batched(["Read this."]))', CITE
    server.respond = writing(*steps, otherwise=lambda call: Fault.quota())
    with pytest.raises(ModelError, match="quota"):
        score_system("rlm[unsandboxed=true]", server, data, out="run")

    server.respond = writing(*steps, otherwise=lambda call: "Done.")
    server.calls.clear()
    assert score_system("rlm[unsandboxed=true]", server, data, out="run").summary.ok
    assert [is_step(call) for call in server.calls] == [False, True]


@on_posix
@with_dspy
def test_code_is_not_left_running_when_the_adapter_is_killed(server, data, tmp_path):
    """As a timeout kills it. Here the code does that itself, so that the test depends on no timing."""
    lock = tmp_path / "held"
    server.respond = writing(f"""
import fcntl, os, signal, time
held = open({str(lock)!r}, "w")
fcntl.flock(held, fcntl.LOCK_EX)
os.kill(os.getppid(), signal.SIGKILL)
time.sleep(60)
""")
    (record,) = score_system("rlm[unsandboxed=true]", server, data).records()
    assert "the process exited" in record.error
    assert lock.exists()
    with FileLock(lock, timeout=20):
        pass


@with_dspy
@needs_sandbox
@pytest.mark.usefixtures("sandbox")
def test_by_default_the_code_sees_the_history_and_not_the_answers_or_the_environment(
    server, data, monkeypatch
):
    monkeypatch.setenv("LOCKER_KEY", "hunter2")
    look = 'import os, sys; print(sys.platform, os.environ.get("LOCKER_KEY"))'
    server.respond = writing(look, f"print(open({str(data / 'queries.jsonl')!r}).read())", FIND, CITE)

    (record,) = score_system("rlm", server, data).records()

    assert [item.sessions for item in record.items] == [("p0-s1",), ("p0-s0",)]
    assert (data / "queries.jsonl").exists()
    assert "emscripten None" in server.calls[1].user
    assert "FileNotFoundError" in server.calls[2].user


@on_posix
@with_dspy
def test_the_default_is_the_sandbox_and_nothing_runs_if_it_cannot_start(server, data, tmp_path, monkeypatch):
    """dspy asks the `deno` package for the program first, so a real Deno on the path stays unused."""
    program, log = tmp_path / "broken-deno", tmp_path / "deno.log"
    program.write_text(
        f'#!/bin/sh\necho "$@" >> "{log}"\n[ "$1" = --version ] && echo deno 2.0.0 && exit\n'
        "echo no Pyodide here >&2\nexit 1\n",
        encoding="utf-8",
    )
    program.chmod(0o755)
    (tmp_path / "deno.py").write_text(f"def find_deno_bin(): return {json.dumps(str(program))}", "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("DSPY_CACHEDIR", str(tmp_path / "dspy-cache"))

    (record,) = score_system("rlm", server, data).records()

    assert "Deno's sandbox did not start" in record.error
    assert server.calls == []
    starts = [line for line in log.read_text(encoding="utf-8").splitlines() if line.startswith("run ")]
    assert starts
    assert not any("--allow-net" in line or "--allow-env" in line for line in starts)
