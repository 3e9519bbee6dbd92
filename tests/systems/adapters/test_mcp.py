"""MCP servers: a small one of ours through the real SDK, and the two real ones whose mappings ship."""

import json
import shutil
import socket
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path

import pytest
import yaml

from memtrial import InputError, check_system
from memtrial.systems.registry import resolve_system
from tests.support.model_server import ModelServer
from tests.support.replaying import case, run, timeline
from tests.support.scoring import write_dataset
from tests.support.systems import assert_conforms, score_system

NOTES = str(Path(__file__).parents[2] / "support" / "mcp_server.py")
ADD = {"tool": "remember", "arguments": {"text": "$text", "source": "$session", "day": "$date"}}
SEARCH = {"tool": "find", "arguments": {"words": "$query", "limit": "$k"}, "items": "hits", "text": "text"}

with_sdk = pytest.mark.skipif(not find_spec("mcp"), reason='needs: pip install ".[mcp]"')


def with_server(program=sys.executable):
    absent = pytest.mark.skipif(not shutil.which(program), reason=f"needs {program}: see `memtrial systems`")
    return lambda test: pytest.mark.slow(with_sdk(absent(test)))


def mapped(path="notes.yaml", **changes):
    mapping = {"command": [sys.executable, NOTES], "reset": {"tool": "forget"}, "add": ADD, "search": SEARCH}
    Path(path).write_text(yaml.safe_dump(mapping | changes), encoding="utf-8")
    return f"mcp:{path}"


def only_system(run):
    (system,) = run.summary.systems.values()
    return system


def best_items(run):
    return {record.query_id: (record.items[0].text, record.items[0].sessions) for record in run.records()}


@pytest.fixture
def server():
    with ModelServer() as running:
        yield running


@pytest.fixture
def data(tmp_path):
    """Four sessions from 8 May 2023, and then queries about locker1 and locker2."""
    return write_dataset(tmp_path / "data", sessions=5)


@pytest.fixture
def port():
    with socket.socket() as spare:
        spare.bind(("127.0.0.1", 0))
        return spare.getsockname()[1]


@pytest.fixture
def url(port):
    with subprocess.Popen([sys.executable, NOTES, str(port)]) as process:
        while process.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}/mcp"
        process.kill()


def test_a_missing_extra_gives_its_command(run_cli, data, monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)
    code, _, said = run_cli("score", data, "--system", "mcp:server-memory")
    assert code == 2
    assert 'needs the mcp extra. Run: pip install ".[mcp]"' in said


@pytest.mark.parametrize(
    ("system", "cause"),
    [
        ("mcp:absent.yaml", "no file 'absent.yaml'.*mcp:basic-memory, mcp:server-memory"),
        ("notes.yaml", "write mcp:notes.yaml"),
        ("mcp:server-memory[depth=2]", "no option but k"),
    ],
)
def test_a_slip_in_the_name_is_explained(system, cause):
    with pytest.raises(InputError, match=cause):
        check_system(system)


@with_sdk
@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"url": "http://127.0.0.1/mcp"}, "either command or url"),
        ({"reset": None}, "nothing keeps personas apart"),
        ({"add": ADD | {"arguments": {"text": "$txt"}}}, r"no \$txt here. There are .*\$text"),
        ({"add": ADD | {"arguments": {"text": "$session"}}}, "the conversation is not sent"),
        ({"search": SEARCH | {"arguments": {"words": "5 $"}}}, r"Write \$\$"),
        ({"search": SEARCH | {"items": "hits["}}, "not a JMESPath expression"),
        ({"env": {"KEY": "$UNSET_NOTES_KEY"}}, "UNSET_NOTES_KEY, which is set neither"),
        ({"command": "absent-notes", "install": "make notes"}, "'absent-notes'.*Run: make notes"),
    ],
)
def test_a_faulty_mapping_is_refused_with_its_cause(changes, cause):
    with pytest.raises(InputError, match=cause):
        check_system(mapped(**changes))


@with_server()
@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"add": ADD | {"tool": "store"}}, "no tool 'store' for add. It offers: find, forget, remember"),
        ({"add": ADD | {"arguments": {"txt": "$text"}}}, "no argument 'txt'. It takes: text, source"),
        ({"add": ADD | {"arguments": {"text": "$text"}}}, "needs the argument 'source'"),
        ({"command": [sys.executable, "-c", "pass"]}, "no session with the server"),
    ],
)
def test_a_server_that_does_not_fit_its_mapping_stops_the_run_before_it_starts(run_cli, data, changes, cause):
    code, _, said = run_cli("score", data, "--system", mapped(**changes), "--out", "run")
    assert code == 2
    assert cause in " ".join(said.split())
    assert not Path("run").exists()


@with_server()
def test_a_config_file_finds_its_mapping_and_turns_are_dated_and_linked(run_cli, data):
    Path("setup").mkdir()
    search = SEARCH | {"text": "[day, text]", "sessions": "source"}
    mapped("setup/notes.yaml", add=ADD | {"each": "turn"}, search=search)
    Path("setup/score.yaml").write_text("systems: [mcp:notes.yaml]", encoding="utf-8")
    code, _, said = run_cli("score", data, "--config", "setup/score.yaml", "--out", "run")
    assert code == 0, said
    best = json.loads(Path("run/records.jsonl").read_text(encoding="utf-8").splitlines()[1])["items"][0]
    assert (best["text"], best["sessions"]) == ("2023-05-10\nAs of yesterday locker2 holds $200.", ["p0-s2"])


@with_server()
def test_a_server_at_a_url_conforms_whether_it_has_users_or_one_store(server, url):
    owned = {
        name: call | {"arguments": call["arguments"] | {"owner": "$user"}}
        for name, call in (("add", ADD), ("search", SEARCH))
    }
    for changes in ({}, {"reset": None, **owned}):
        checked = assert_conforms(mapped(command=None, url=url, **changes), server)
        assert {check.outcome for check in checked.checks} == {"passed"}


@with_server()
def test_personas_take_turns_at_one_store(server, url, tmp_path):
    data = write_dataset(tmp_path / "data", personas=3, sessions=5)
    run = score_system(mapped(command=None, url=url), server, data)
    assert [record.items_returned for record in run.records()] == [2, 1] * 3
    assert only_system(run).metrics["recall@5"] == 1


@with_server()
def test_a_url_with_no_server_is_named_without_its_key(port):
    with pytest.raises(InputError, match="no session with the server") as refusal:
        check_system(mapped(command=None, url=f"http://127.0.0.1:{port}/mcp?key=hush-1234567890"))
    assert "hush" not in str(refusal.value)


@with_server()
def test_a_tools_error_fails_one_query_and_its_key_is_written_nowhere(server, data, monkeypatch):
    monkeypatch.setenv("NOTES_KEY", "hush-1234567890abcdef")
    system = mapped(env={"NOTES_KEY": "$NOTES_KEY", "REFUSES": "locker1"})
    refused, answered = score_system(system, server, data, out="run").records()
    assert "is spent" in refused.error
    assert answered.items[0].sessions == ("p0-s2",)
    assert not [path for path in Path("run").rglob("*.*") if b"hush-" in path.read_bytes()]


@with_server()
def test_a_server_that_keeps_dying_is_given_up(server, data):
    system = only_system(score_system(mapped(env={"DIES_AT": "locker2"}), server, data))
    assert system.errors == 2
    assert "add of session 3 failed" in system.warnings[0]


@with_server("mcp-server-memory")
def test_the_reference_server_conforms_and_finds_sessions(server, data):
    assert {check.outcome for check in assert_conforms("mcp:server-memory", server).checks} == {"passed"}
    run = score_system("mcp:server-memory", server, data)
    said = "user: As of yesterday locker2 holds $200.\nassistant: Noted."
    assert best_items(run)["p0-q2"] == (said, ("p0-s2",))
    assert (only_system(run).errors, only_system(run).metrics["recall@5"]) == (0, 1)


@with_server("basic-memory")
def test_basic_memory_conforms(server):
    assert {check.outcome for check in assert_conforms("mcp:basic-memory", server).checks} == {"passed"}


@with_server("basic-memory")
def test_basic_memory_embeds_through_us_and_keeps_out_of_the_home_folder(server, data, tmp_path, monkeypatch):
    (home := tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(home))
    run = score_system("mcp:basic-memory", server, data)
    text, sessions = best_items(run)["p0-q2"]
    assert "locker2 holds $200" in text
    assert sessions == ("p0-s2",)
    assert (only_system(run).errors, only_system(run).metrics["recall@5"]) == (0, 1)
    assert ["What is in locker2?"] in [call.texts for call in server.calls]
    assert list(home.iterdir()) == []


LIMITED = """
from typing import Annotated
from mcp.server import MCPServer
from pydantic import Field

server = MCPServer("limited", log_level="CRITICAL")

@server.tool()
def remember(text: str, source: str, day: str) -> str:
    return "Stored."

@server.tool(structured_output=False)
def find(words: str, owner: str, limit: Annotated[int, Field(le=100)] | None = None, tokens: int = 7) -> str:
    return str(tokens)

server.run()
"""


@with_server()
def test_a_tool_is_told_the_budget_and_its_largest_k_is_known():
    Path("limited.py").write_text(LIMITED, encoding="utf-8")
    arguments = {"words": "$query", "owner": "$user", "limit": "$k", "tokens": "$max_tokens"}
    search = {"tool": "find", "arguments": arguments}
    server = {"command": [sys.executable, "limited.py"], "reset": None}
    spec = resolve_system(mapped(**server, search=search))
    line = timeline(["Hello"], case("Any?", 1))
    assert [run(spec, line, max_tokens=budget)[0].items[0].text for budget in (500, None)] == ["500", "7"]
    assert spec.most_k == 100
    assert resolve_system(mapped(**server, search=search | {"most_k": 30})).most_k == 30
