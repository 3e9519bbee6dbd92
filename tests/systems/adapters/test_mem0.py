"""The real mem0ai package, with its model and its embedder at the test server."""

import json
import re
import sys
from datetime import UTC, date, datetime
from importlib.util import find_spec
from pathlib import Path

import pytest

from memtrial import ModelError
from memtrial.systems.adapters.mem0 import Mem0Options
from memtrial.systems.selection import write_selection
from tests.support.confinement import confined  # noqa: F401
from tests.support.model_server import Fault, ModelServer, count_tokens
from tests.support.scoring import write_dataset
from tests.support.systems import assert_conforms, score_system


def with_mem0(test):
    absent = pytest.mark.skipif(not find_spec("mem0"), reason='needs: pip install ".[mem0]"')
    return pytest.mark.slow(absent(pytest.mark.usefixtures("confined")(test)))


def section(call, heading):
    return call.user.partition(f"## {heading}\n")[2].partition("\n\n")[0].strip()


def extract(call):
    """Each thing that the user says is a fact."""
    if call.texts is not None:
        return "OK"
    said = re.findall(r"^user: (.*)", section(call, "New Messages"), re.MULTILINE)
    return json.dumps({"memory": [{"text": text} for text in said]})


def is_about(call, locker):
    return call.texts is None and locker in section(call, "New Messages")


def extractions(server):
    return [call for call in server.calls if call.texts is None]


def only_system(run):
    (system,) = run.summary.systems.values()
    return system


@pytest.fixture
def server():
    with ModelServer(extract) as running:
        yield running


@pytest.fixture
def data(tmp_path):
    """Four sessions from 8 May 2023, and then queries about locker1 and locker2."""
    return write_dataset(tmp_path / "data", sessions=5)


def test_a_missing_extra_gives_its_command(run_cli, data, monkeypatch):
    monkeypatch.setitem(sys.modules, "mem0", None)
    code, _, said = run_cli("score", data, "--system", "mem0", "--system-model", "openai/any")
    assert code == 2
    assert 'needs the mem0 extra. Run: pip install ".[mem0]"' in said


@with_mem0
def test_it_conforms(server):
    checked = assert_conforms("mem0", server)
    assert {check.outcome for check in checked.checks} == {"passed"}
    after_reset = extractions(server)[-1]
    assert section(after_reset, "Existing Memories") == "[]"
    assert "quillmoss" not in after_reset.user


@with_mem0
def test_it_lists_its_store_so_a_fact_that_no_search_finds_is_known_to_be_stored(server, data):
    records = score_system("mem0[threshold=1]", server, data).records()
    assert [(record.items_returned, record.gold[0].stored) for record in records] == [(0, True)] * 2


@with_mem0
def test_a_run_is_dated_linked_counted_and_kept_in_its_folder(server, data, tmp_path, monkeypatch):
    monkeypatch.setenv("MEM0_TELEMETRY", "True")
    monkeypatch.setenv("OPENROUTER_API_KEY", "would-divert-mem0")
    for rankers_that_download in ("spacy", "fastembed"):
        Path(tmp_path, "site", rankers_that_download).mkdir(parents=True)
        Path(tmp_path, "site", rankers_that_download, "__init__.py").write_text("raise SystemExit", "utf-8")
    monkeypatch.syspath_prepend(tmp_path / "site")

    run = score_system("mem0", server, data, out="run")

    calls, system = extractions(server), only_system(run)
    simulated = ["2023-05-08", "2023-05-09", "2023-05-10", "2023-05-11"]
    assert [section(call, "Observation Date") for call in calls] == simulated
    assert [section(call, "Current Date") for call in calls] == simulated
    for today in (date.today(), datetime.now(UTC).date()):
        assert not any(today.isoformat() in json.dumps(call.body) for call in calls)

    assert (system.errors, system.kind, system.metrics["recall@5"]) == (0, "real package", 1)
    best = next(record for record in run.records() if record.query_id == "p0-q2").items[0]
    assert (best.text, best.sessions) == ("As of yesterday locker2 holds $200.", ("p0-s2",))

    ingestion = system.usage["by_stage"]["ingestion"]
    assert ingestion["input_tokens"] == sum(count_tokens(call.system + call.user) for call in calls)
    assert ingestion["output_tokens"] == sum(count_tokens(call.reply) for call in calls)
    assert system.usage["unreported"] == []


@with_mem0
def test_a_resumed_run_pays_for_nothing_twice_and_searches_a_whole_store(server, data):
    server.respond = lambda call: Fault.quota() if is_about(call, "locker2") else extract(call)
    with pytest.raises(ModelError, match="quota"):
        score_system("mem0[threshold=0]", server, data, out="run")
    assert len(extractions(server)) == 3
    assert list(Path("run").rglob("history.db")), "the half-filled store should be in the run's folder"

    server.respond = extract
    server.calls.clear()
    run = score_system("mem0[threshold=0]", server, data, out="run")

    assert [section(call, "Observation Date") for call in extractions(server)] == ["2023-05-10", "2023-05-11"]
    for record in run.records():
        assert sorted(item.sessions for item in record.items) == [(f"p0-s{number}",) for number in range(4)]


@with_mem0
def test_replies_that_mem0_would_take_for_no_facts_are_asked_for_again(server, data):
    bad = {
        "2023-05-08": [Fault.cut_off('{"memory": [{"text": "As of'), Fault.empty()],
        "2023-05-09": ['{"facts": ["locker1 holds $100"]}', "Sure! Here are the facts."],
        "2023-05-10": ['{"memory": [{"fact": "locker2 holds $200"}]}', '{"memory": ["locker2 holds $200"]}'],
    }

    def respond(call):
        left = bad.get(section(call, "Observation Date"))
        return left.pop() if left else f"Here you are:\n```json\n{extract(call)}\n```"

    server.respond = respond
    run = score_system("mem0[threshold=0]", server, data)

    assert len(extractions(server)) == 4 + 6
    assert [record.items_returned for record in run.records()] == [4, 4]


@with_mem0
@pytest.mark.soak
def test_a_session_that_stays_unreadable_fails_unless_the_user_lets_it_be_skipped(server, data):
    server.respond = lambda call: "I would rather not." if is_about(call, "locker2") else extract(call)

    failed = score_system("mem0[threshold=0]", server, data, out="run")
    assert not failed.summary.ok
    assert only_system(failed).errors == 2
    assert re.search("add of session 3 failed.*skip_unreadable=true", only_system(failed).warnings[0])
    assert len(extractions(server)) == 2 + 3

    skipped = score_system("mem0[threshold=0,skip_unreadable=true]", server, data, out="lenient")
    assert only_system(skipped).errors == 0
    assert [record.items_returned for record in skipped.records()] == [3, 3]
    assert only_system(skipped).warnings[0].startswith("1 of its replies warned: a session was left out")


@with_mem0
@pytest.mark.soak
def test_a_fact_that_mem0_cannot_store_fails_the_add(server, data, tmp_path):
    """Mem0 only logs that its store refused a vector. The gateway would catch this one, so it is left out."""
    facts = json.dumps({"memory": [{"text": "A good fact."}, {"text": "A mismatch."}]})
    server.respond = lambda call: facts if is_about(call, "locker2") else extract(call)
    server.embed = lambda text: [1.0] * (2 if text == "A mismatch." else 3)
    names = {"model": "memory", "embedding_model": "embedder"}
    direct = {"base_url": server.url(), "api_key": "any", "embedding_dimensions": 3, **names}
    arguments = {"options": Mem0Options().model_dump(), "storage": str(tmp_path), "gateway": direct}
    failed = score_system(
        write_selection("memtrial.systems.adapters.mem0:start_store", arguments), server, data
    )
    assert only_system(failed).errors == 2
    assert re.search("add of session 3 failed: Mem0Error", only_system(failed).warnings[0])


@with_mem0
def test_all_of_a_long_session_is_embedded(server, data):
    path = data / "sessions.jsonl"
    path.write_text(path.read_text().replace("Noted.", "Let me think. " * 400 + "Zanzibar."))
    score_system("mem0", server, data)
    assert any("Zanzibar" in text for call in server.calls for text in call.texts or ())


@with_mem0
@pytest.mark.skipif(not find_spec("en_core_web_sm"), reason="needs the mem0-hybrid extra and spaCy's model")
def test_hybrid_search_finds_by_keyword_what_vectors_cannot_tell_apart(server, data, tmp_path):
    from fastembed.sparse.bm25 import supported_languages

    # All that fastembed downloads for BM25 is a list of stop words for each language.
    model = tmp_path / "vector-cache/fastembed/models--Qdrant--bm25"
    files = {f"snapshots/0/{language}.txt": "is\n" for language in supported_languages}
    for name, text in {"refs/main": "0", "snapshots/0/config.json": "{}", **files}.items():
        (model / name).parent.mkdir(parents=True, exist_ok=True)
        (model / name).write_text(text)
    server.embed = lambda text: [1.0, 0.0]
    plain, hybrid = (
        list(score_system(name, server, data).records())[1] for name in ("mem0", "mem0[hybrid=true]")
    )
    assert (hybrid.error, hybrid.items[0].sessions) == (None, ("p0-s2",))
    assert plain.items[0].sessions != ("p0-s2",)
