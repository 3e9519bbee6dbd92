"""Failures that could pass for success, or leave a mess behind."""

import json
import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from memtrial import GenerationSettings, generate, read_manifest, score
from tests.support.actor import Actor
from tests.support.datasets import Files
from tests.support.faults import PATIENCE, wait_until
from tests.support.model_server import ModelServer
from tests.support.scoring import write_dataset

BARREN = """
name: barren
brief: Building a shed.
variants: [{title: garden shed, goal: build it}]
attributes: [{name: colour, options: teal, fixed: true}, {name: wood, options: larch, fixed: true}]
milestones: [{title: Start, settles: [colour, wood]}]
"""

PROGRAM = """
import json, sys, time
sessions = []
for line in sys.stdin:
    request = json.loads(line)
    sessions += [request["session"]] if request["op"] == "add" else []
    items = [{"text": "", "sessions": [each["id"]]} for each in sessions]
    STRAY
    print(json.dumps(REPLY if request["op"] == "search" else {}))
"""

BUSY = """
import os, pathlib, subprocess, sys, time
class Busy:
    def reset(self, user): pass
    def search(self, user, query, time, context, k): pass
    def add(self, user, session):
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
        pathlib.Path("started").write_text(f"{os.getpid()} {child.pid}")
        os.rename("started", "pids")
        time.sleep(600)
"""


@pytest.mark.parametrize(
    ("table", "spoil", "cause"),
    [
        ("sessions", lambda rows: rows[::-1], "is dated before"),
        ("queries", lambda rows: rows[:-5], "queries, and manifest.json counts"),
        ("memories", lambda rows: rows[:-1], "memories, and manifest.json counts"),
    ],
)
def test_a_dataset_that_is_not_whole_gives_no_figures(scripted_dataset, run_cli, table, spoil, cause):
    files = Files(scripted_dataset)
    setattr(files, table, spoil(getattr(files, table)))
    data = files.save_as(Path("data"))
    for command in (
        ("score", data, "--system", "oracle"),
        ("stats", data),
        ("export", data, "--format", "realmem", "--out", "exported"),
    ):
        code, output, error = run_cli(*command)
        assert (code, output) == (2, "") and cause in error


def test_a_failed_proof_is_named_before_scoring_and_with_the_scores(scripted_dataset):
    files, said = Files(scripted_dataset), []
    files.queries[0]["reference"] = "Something else."
    run = score(files.save_as(Path("data")), "none", notify=said.append)
    assert "does not pass `memtrial validate`" in said[0] and files.queries[0]["id"] in said[0]
    assert run.summary.warnings[0] == said[0]


def scored_program(stray, reply='{"items": items}'):
    Path("mine.py").write_text(PROGRAM.replace("STRAY", stray).replace("REPLY", reply), encoding="utf-8")
    data = write_dataset(Path("data"), types=["static_retrieval"] * 3)
    (system,) = score(data, "cmd:" + shlex.join([sys.executable, "mine.py"])).summary.systems.values()
    return system


@pytest.mark.parametrize(
    "stray", ["print([])", "print([1, 2]); time.sleep(0.02)", "print(json.dumps(items[:1]))"]
)
def test_a_stray_list_is_not_a_programs_reply(stray):
    system = scored_program(stray)
    assert (system.metrics["recall@10"], system.errors) == (1, 0)
    assert any("lines that were not replies" in warning for warning in system.warnings)


def test_a_stray_line_that_looks_like_a_reply_is_an_error():
    both = """json.dumps({"items": []}) + "\\n" + json.dumps({"items": items})"""
    system = scored_program(f'if request["op"] == "search": sys.stdout.write({both} + "\\n"); continue')
    assert system.errors == 3 and "read as a reply" in system.warnings[0]


@pytest.mark.slow
def test_a_scenario_that_gives_no_query_is_refused_before_any_call(run_cli):
    Path("barren.yaml").write_text(BARREN, encoding="utf-8")
    with ModelServer() as server:
        paid = ("generate", "--projects", "barren.yaml", "--model", "openai/any", "--base-url", server.url())
        for command in (("scenarios", "check", "barren.yaml"), paid, (*paid, "--plan-only")):
            code, _, error = run_cli(*command)
            assert code == 2 and "no query can be made from the scenario 'barren'" in error
    assert not server.calls and not Path("data").exists()
    code, _, error = run_cli("generate", "--projects", "barren.yaml,travel", "--sessions", 20)
    assert code == 0 and "Warning: no query can be made from the scenario 'barren'" in error


def test_a_dataset_with_no_queries_is_a_failure(run_cli):
    with_options = BARREN.replace("teal, fixed: true", "[teal, ochre, maroon]")
    Path("stepless.yaml").write_text(with_options, encoding="utf-8")
    code, _, error = run_cli("generate", "--projects", "stepless.yaml", "--skill-mix", "rework")
    assert code == 1 and "has no queries" in error


def test_what_another_language_loses_is_said_before_any_call_and_recorded():
    said = []
    with ModelServer(Actor()) as server:
        settings = GenerationSettings(
            sessions=1, language="German", model="openai/any", base_url=server.url()
        )
        generate("out", settings, notify=lambda line: said.append(line) if not server.calls else None)
    lost = read_manifest("out").limitations
    assert [f"- {each}" for each in lost] == said[1:]
    assert all(word in " ".join(lost) for word in ("weekly", "cancelled", "Wording", "undone", "compares"))
    assert json.loads(Path("out/manifest.json").read_bytes())["limitations"]


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True, check=False)
    return state.stdout.strip()[:1] not in ("", "Z")


FROM_PYTHON = ("-c", "import memtrial; memtrial.score('data', 'busy.py:Busy', out='out')")
COMMAND = ("-m", "memtrial", "score", "data", "--system", "busy.py:Busy", "--out", "out")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has none of these signals")
@pytest.mark.parametrize(
    ("arguments", "name", "code"),
    [
        (COMMAND, "SIGTERM", 1),
        (COMMAND, "SIGHUP", 1),
        (FROM_PYTHON, "SIGTERM", -15),
        (COMMAND, "SIGKILL", -9),
    ],
)
@pytest.mark.parametrize("ctrl_c", [signal.SIG_DFL, signal.SIG_IGN], ids=["foreground", "background"])
@pytest.mark.slow
def test_a_signal_stops_a_busy_system_and_its_children(arguments, name, code, ctrl_c):
    def as_a_shell_would():
        signal.signal(signal.SIGHUP, signal.SIG_DFL)  # The tests may be run under nohup.
        signal.signal(signal.SIGINT, ctrl_c)

    write_dataset(Path("data"))
    Path("busy.py").write_text(BUSY, encoding="utf-8")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen(
        [sys.executable, *arguments], stderr=subprocess.PIPE, env=environment, preexec_fn=as_a_shell_would
    ) as command:
        wait_until(Path("pids").exists)
        command.send_signal(getattr(signal, name))
        error = command.communicate(timeout=PATIENCE)[1].decode()
    assert command.returncode == code and "Traceback" not in error
    assert ("run the same command" in error) == (code == 1)
    for pid in Path("pids").read_text(encoding="utf-8").split():
        wait_until(lambda pid=pid: not is_running(pid))


# It reads nothing, ignores SIGTERM and has a child, so only a SIGKILL to its whole group ends both.
STUBBORN = """
import os, pathlib, signal, subprocess, sys, time
signal.signal(signal.SIGTERM, signal.SIG_IGN)
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(300)"])
pathlib.Path("written").write_text(f"{os.getpid()} {child.pid}")
os.rename("written", "pids")
time.sleep(300)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no process groups")
@pytest.mark.parametrize("system", ["chat:server.yaml", f"cmd:{shlex.quote(sys.executable)} stubborn.py"])
@pytest.mark.slow
def test_a_server_or_a_program_does_not_outlive_a_killed_command(system):
    write_dataset(Path("data"), blanks=True)
    Path("stubborn.py").write_text(STUBBORN, encoding="utf-8")
    mapping = {"command": [sys.executable, "stubborn.py"], "url": "http://127.0.0.1:$port/v1"}
    Path("server.yaml").write_text(json.dumps(mapping), encoding="utf-8")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    arguments = [sys.executable, "-m", "memtrial", "score", "data", "--system", system]
    with subprocess.Popen(arguments, env=environment) as command:
        wait_until(Path("pids").exists)
        command.kill()
    for pid in Path("pids").read_text(encoding="utf-8").split():
        wait_until(lambda pid=pid: not is_running(pid))
