"""The real langmem package, with its model and its embedder at the test server."""

import inspect
import re
import sys
from importlib.util import find_spec

import pytest

from memtrial import estimate_score, list_systems
from tests.support.confinement import confined  # noqa: F401
from tests.support.model_server import ModelServer, ToolCall
from tests.support.scoring import write_dataset
from tests.support.systems import assert_conforms, score_system, settings_at


def with_langmem(test):
    absent = pytest.mark.skipif(not find_spec("langmem"), reason='needs: pip install ".[langmem]"')
    return pytest.mark.slow(absent(pytest.mark.usefixtures("confined")(test)))


def remember(call):
    """What the user says first is a memory. $100 is patched in over the $55."""
    if call.texts is not None:
        return "OK"
    said = re.search(r"Human Message =+\s+(.*)", call.user)[1]
    if "$100" in said:
        old = re.search(r"<instance id=(\w+)[^>]*>[^<]*\$55", call.system)[1]
        patch = {"op": "replace", "path": "/content", "value": said}
        return ToolCall("PatchDoc", {"json_doc_id": old, "planned_edits": "New sum.", "patches": [patch]})
    return ToolCall("Memory", {"content": said})


@pytest.fixture
def server():
    with ModelServer(remember) as running:
        yield running


def test_a_missing_extra_gives_its_command(run_cli, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "langmem", None)
    code, _, said = run_cli("score", write_dataset(tmp_path / "data"), "--system", "langmem")
    assert (code, 'needs the langmem extra. Run: pip install ".[langmem]"' in said) == (2, True)


@with_langmem
@pytest.mark.soak
def test_it_conforms(server):
    assert {check.outcome for check in assert_conforms("langmem", server).checks} == {"passed"}


@with_langmem
def test_memories_are_dated_patched_and_linked_and_a_repeat_pays_nothing(server, tmp_path, monkeypatch):
    monkeypatch.setenv("LANGSMITH_TRACING", "true")
    data = write_dataset(tmp_path / "data", sessions=5)
    first, _ = score_system("langmem", server, data, out="run").records()
    assert (first.items[0].text, first.items[0].sessions) == (
        "As of yesterday locker1 holds $100.",
        ("p0-s1", "p0-s0"),
    )
    assert (first.items_returned, first.gold[0].stored) == (3, True)
    asked = [call.user for call in server.calls if call.texts is None]
    assert "Monday 08 May 2023 at 09:30" in asked[0]
    estimate = estimate_score(data, "langmem", settings_at(server))
    assert estimate.systems["langmem"].by_stage["ingestion"].calls == len(asked)
    server.calls.clear()
    score_system("langmem", server, data, out="run")
    assert [len(call.texts) for call in server.calls] == [1]  # The sample that shows the embedder.


@pytest.mark.slow
def test_the_options_have_the_packages_defaults():
    theirs = inspect.signature(pytest.importorskip("langmem").create_memory_store_manager).parameters
    [ours] = [system.options for system in list_systems() if system.name == "langmem"]
    assert (ours["query_limit"].default, ours["deletes"].default) == (
        theirs["query_limit"].default,
        theirs["enable_deletes"].default,
    )
