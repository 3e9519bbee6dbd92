"""The real client, against a stub of the server."""

import asyncio
import json
import re
import threading
from pathlib import Path

import pytest

from memtrial import InputError, ScoreSettings, Tokens, check_system, score
from memtrial.systems.protocol import CallFailed
from memtrial.systems.registry import resolve_system
from tests.support.hindsight import CONSOLIDATION, EXTRACTION, NOW, Bank, Stub
from tests.support.model_server import ModelServer
from tests.support.replaying import case, run, timeline
from tests.support.scoring import write_dataset
from tests.support.systems import assert_conforms

pytest.importorskip("hindsight_client", reason="needs the hindsight extra")
from memtrial.systems.adapters import hindsight_worker


@pytest.fixture
def stub(monkeypatch):
    monkeypatch.delenv("HINDSIGHT_API_KEY", raising=False)
    monkeypatch.setattr(hindsight_worker, "_SECONDS_BETWEEN_POLLS", 0)
    monkeypatch.setattr(hindsight_worker, "_SECONDS_FOR_THE_LOG", 0)
    with Stub() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def remember(stub, texts, query="budget", k=10, **options):
    """Adds a session a day, and searches. Returns the tokens of each add, and the items."""

    async def use():
        system = hindsight_worker.HindsightBanks({"url": stub.url, **options}, "", {})
        try:
            await system.reset("user")
            added = [await system.add("user", session(*each)) for each in enumerate(texts, 1)]
            return [reply.usage for reply in added], await system.search("user", query, NOW, [], k)
        finally:
            await system.close()

    return asyncio.run(use())


def scored(stub, data, options="observations=false"):
    run = score(data, f"hindsight[{options},url={stub.url}]", ScoreSettings(retrieval_only=True), out="run")
    [summary] = run.summary.systems.values()
    return summary


def session(day, text):
    return {"id": f"s{day}", "time": f"2023-05-0{day}T09:30:00", "turns": [{"role": "user", "text": text}]}


def test_facts_and_observations_name_their_sessions_once_consolidation_is_over(stub):
    stub.course = ["pending", "processing", "processing", "completed"]
    _, items = remember(stub, ["I run.", "The budget is $500."])
    assert [(item.text, item.sessions) for item in items] == [
        ("user: The budget is $500.", ["s2"]),
        ("Noted.", ["s1", "s2"]),
    ]


@pytest.mark.slow
@pytest.mark.parametrize(("budget", "asked"), [(8000, 8000), (None, 4096)])
def test_a_recall_may_fill_the_runs_budget(stub, tmp_path, budget, asked):
    line = timeline(["The budget is $500."], case("budget", 1))
    run(f"hindsight[observations=false,url={stub.url}]", line, max_tokens=budget, storage=tmp_path / "store")
    assert [recall["max_tokens"] for recall in stub.recalls] == [asked]


def test_k_is_honoured_and_a_blank_session_is_not_sent(stub):
    usage, items = remember(stub, ["budget one", " ", "budget two"], k=2)
    assert [item.sessions for item in items] == [["s1"], ["s3"]]
    assert usage[1] == Tokens()


def test_simulated_times_and_options_reach_the_server(stub, capsys):
    remember(stub, ["The budget is $500."], budget="high", max_tokens=99, keep_banks=True)
    (name,), (recall,) = stub.made, stub.recalls
    assert stub.banks[name].retained[0]["timestamp"] == "2023-05-01T09:30:00"
    assert json.loads(stub.banks[name].retained[0]["content"])[0].keys() == {"role", "content"}
    assert recall["prefer_observations"] is True
    assert (recall["query_timestamp"], recall["budget"], recall["max_tokens"]) == (NOW, "high", 99)
    assert name in capsys.readouterr().err


@pytest.mark.parametrize(
    ("observations", "has_log", "logged", "expected"),
    [
        (True, True, EXTRACTION + CONSOLIDATION, EXTRACTION + CONSOLIDATION),
        (True, True, Tokens(), None),
        (True, False, EXTRACTION + CONSOLIDATION, None),
        (False, False, Tokens(), EXTRACTION),
    ],
)
def test_tokens_are_whole_or_unknown(stub, observations, has_log, logged, expected):
    stub.features["llm_trace"], stub.logged = has_log, logged
    assert remember(stub, ["one", "two"], observations=observations)[0] == [expected] * 2


@pytest.mark.parametrize("ending", ["failed", "gave up on a fact"])
def test_a_failed_consolidation_fails_the_add(stub, ending):
    stub.course = ["processing", ending]
    with pytest.raises(CallFailed, match="failed to consolidate"):
        remember(stub, ["one"])
    assert not stub.recalls and list(stub.banks) == ["someone-elses"]


def test_the_servers_reason_is_passed_on(stub):
    stub.refusals["POST", "memories"] = 500, {"detail": "the model is down"}
    with pytest.raises(CallFailed, match=r"^the server answered HTTP 500: .{12}the model is down"):
        remember(stub, ["one"])


def test_observations_are_not_silently_missing(stub):
    stub.features["observations"] = False
    with pytest.raises(CallFailed, match="observations=false"):
        remember(stub, ["one"])


def test_a_bank_that_cannot_be_deleted_is_named_and_loses_no_result(stub, tmp_path):
    stub.refusals["DELETE", ""] = 403, {"detail": "not allowed"}
    summary = scored(stub, write_dataset(tmp_path / "data"))
    assert (summary.errors, summary.metrics["recall@5"]) == (0, 1)
    assert (
        f"not deleted: deleting the bank {stub.made[0]}, the server answered HTTP 403" in summary.warnings[0]
    )


def test_a_temporary_bank_that_cannot_be_deleted_fails_nothing(stub, capsys):
    stub.refusals["DELETE", ""] = 403, {"detail": "not allowed"}
    assert remember(stub, ["budget"])[1]
    assert stub.made[0] in capsys.readouterr().err


def test_each_start_has_a_new_bank_and_deletes_no_other(stub):
    remember(stub, ["budget one"], keep_banks=True)
    assert remember(stub, [])[1] == []
    kept, deleted = stub.made
    assert list(stub.banks) == ["someone-elses", kept] and kept != deleted


@pytest.mark.parametrize(
    ("system", "cause"),
    [
        ("hindsight", r"hindsight\[url=URL\]"),
        ("hindsight[url=127.0.0.1:{port}]", "must start with http"),
        ("hindsight[url=http://me:secret@127.0.0.1:{port}]", "HINDSIGHT_API_KEY"),
        ("hindsight[url=http://127.0.0.1:{port}/other]", "HTTP 404"),
    ],
)
def test_a_missing_or_wrong_url_is_refused(stub, system, cause):
    with pytest.raises(InputError, match=cause) as refused:
        check_system(system.format(port=stub.server_port))
    assert "secret" not in str(refused.value)


def test_a_server_that_has_stopped_is_refused():
    with Stub() as stopped:
        pass
    with pytest.raises(InputError, match=r"no answer.*hindsight-api"):
        check_system(f"hindsight[url={stopped.url}]")


def test_the_key_comes_from_the_environment(stub, monkeypatch):
    stub.key = "letmein"
    with pytest.raises(InputError, match="check HINDSIGHT_API_KEY"):
        check_system(f"hindsight[url={stub.url}]")
    monkeypatch.setenv("HINDSIGHT_API_KEY", "letmein\n")
    resolve_system(f"hindsight[url={stub.url}]")
    assert remember(stub, ["budget"])[1]


@pytest.mark.slow
def test_scores_with_the_tokens_that_the_server_reports(stub, tmp_path):
    summary = scored(stub, write_dataset(tmp_path / "data", personas=2))
    assert (summary.errors, summary.metrics["recall@5"]) == (0, 1)
    assert summary.usage["by_stage"]["ingestion"]["input_tokens"] == 12 * EXTRACTION.input_tokens
    assert summary.usage["unreported"] == ["search"]
    assert len(stub.made) == 2 and list(stub.banks) == ["someone-elses"]


@pytest.mark.slow
@pytest.mark.soak
def test_after_an_outage_the_same_command_pays_only_for_what_is_left(stub, tmp_path):
    data = write_dataset(tmp_path / "data")
    stub.fails_after_storing = "locker4"
    failed = scored(stub, data)
    assert failed.errors and "ingestion" in failed.usage["unreported"]
    assert failed.usage["by_stage"]["ingestion"]["input_tokens"] == 4 * EXTRACTION.input_tokens
    assert len(stub.paid) == 4 + 3

    stub.fails_after_storing, stub.paid = None, []
    summary = scored(stub, data)

    assert (summary.errors, summary.metrics["recall@5"]) == (0, 1)
    assert [re.search(r"locker\d", text)[0] for text in stub.paid] == ["locker4", "locker5"]
    assert summary.usage["by_stage"]["ingestion"]["input_tokens"] == 6 * EXTRACTION.input_tokens
    assert "give another --out" in summary.warnings[0]
    assert len(stub.made) == 1 and list(stub.banks) == ["someone-elses"]
    assert not list(Path("run").rglob("progress/*"))


@pytest.mark.slow
@pytest.mark.soak
def test_a_bank_that_a_smaller_run_did_not_need_is_still_named(stub, tmp_path):
    data = write_dataset(tmp_path / "data", personas=2)
    stub.fails_after_storing = "locker4"
    scored(stub, data)
    stub.fails_after_storing = None
    name = f"hindsight[observations=false,url={stub.url}]"
    assert score(
        data, name, ScoreSettings(retrieval_only=True, limit=1), out="run", overwrite=True
    ).summary.ok
    [progress], [_, bank] = Path("run").rglob("progress/*"), stub.banks
    assert bank.removeprefix("memtrial-") in progress.read_text(encoding="utf-8")


def resumed(stub, held, unfinished=None):
    """Whether it goes on with the bank `memtrial-old`, and if so the tokens of one more add."""

    async def use():
        system = hindsight_worker.HindsightBanks({"url": stub.url}, "", {})
        try:
            if (await system.resume("user", "old", held, unfinished))["resumed"]:
                return (await system.add("user", session(9, "more"))).usage
            return None
        finally:
            await system.close()

    return asyncio.run(use())


def test_only_a_bank_with_the_expected_sessions_is_resumed(stub):
    assert resumed(stub, 1, "s2") is None
    stub.banks["memtrial-old"] = Bank(retained=[{"document_id": "s1", "content": "one"}], retains=1)
    assert resumed(stub, 2) is None
    assert resumed(stub, 1, "s2") == EXTRACTION + CONSOLIDATION
    assert "memtrial-old" in stub.banks


@pytest.mark.parametrize("ending", ["failed", "gave up on a fact"])
def test_a_resumed_bank_retries_its_failed_consolidation(stub, ending):
    stub.banks["memtrial-old"] = Bank(retained=[{"document_id": "s1", "content": "one"}], statuses=[ending])
    assert resumed(stub, 1) == EXTRACTION + CONSOLIDATION


@pytest.mark.slow
def test_conforms(stub):
    with ModelServer() as server:
        assert_conforms(f"hindsight[observations=false,url={stub.url}]", server)
    assert not server.calls
