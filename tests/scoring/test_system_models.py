"""Systems that call a model: what they are given, what is counted, and what a resume pays."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from memtrial import InputError, ModelError, ScoreSettings, read_run, score
from memtrial.models.model import Request
from memtrial.prompts import Prompt
from memtrial.systems import registry
from memtrial.systems.definition import Definition, Missing, Options
from memtrial.systems.gateway.packages import open_worker
from memtrial.systems.transports.in_process import open_here
from tests.support.model_server import Fault, ModelServer
from tests.support.scoring import Notebook, careful_model, write_dataset
from tests.support.systems import assert_conforms, score_system


class Method(Notebook):
    """One call a session."""

    def __init__(self, env, options):
        self.env = env

    async def add(self, user, session):
        prompt = Prompt(session["id"], session["turns"][0]["text"])
        await self.env.model.text(Request(stage="any", place=session["id"], prompt=prompt, max_tokens=9))
        super().add(user, session)


METHOD = Definition(
    description="", kind="re-implementation", options=Options, open=open_here(Method), uses_model=True
)
DEFINITIONS = {
    "method": METHOD,
    "absent": replace(METHOD, preflight=lambda options: Missing("a runtime", "get runtime")),
    "elsewhere": replace(
        METHOD, kind="real package", uses_model=False, metered=False, open=open_here(lambda *_: Notebook())
    ),
    "package": replace(
        METHOD,
        kind="real package",
        open=open_worker("tests.support.package:Package"),
    ),
}


@pytest.fixture(autouse=True)
def catalogue(monkeypatch, server):
    server.respond = lambda call: "Noted." if call.model == "memory" else careful_model(call)
    usual = registry.load_definition
    monkeypatch.setattr(registry, "CATALOGUE", registry.CATALOGUE | DEFINITIONS)
    monkeypatch.setattr(registry, "load_definition", lambda name: DEFINITIONS.get(name) or usual(name))


def test_two_settings_ingest_once_and_both_count_it(server, data):
    run = score_system("method[k=1],method[k=2]", server, data)
    first, second = run.summary.systems.values()
    assert len(server.calls) == 6
    assert first.usage["total_tokens"] == second.usage["total_tokens"] > 0
    assert (first.kind, first.model, first.options) == ("re-implementation", "openai/memory", {"k": 1})
    assert "add_mean_ms" not in second.latency
    assert "time for ingestion is unknown" in " ".join(second.warnings)


@pytest.mark.parametrize("system", ["method", pytest.param("package", marks=pytest.mark.slow)])
def test_an_outage_stops_the_run_and_the_resume_pays_only_for_the_rest(system, server, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "real-key-of-openai")
    monkeypatch.setenv("GEMINI_API_KEY", "real-key-of-gemini")
    monkeypatch.setenv("JUDGE_API_KEY", "real-key-of-the-judge")
    data = write_dataset(tmp_path / "two", personas=2)
    server.respond = lambda call: Fault.quota() if len(server.calls) == 9 else "Noted."
    with pytest.raises(ModelError, match="quota"):
        score_system(system, server, data, out="run", concurrency=1)
    summary = score_system(system, server, data, out="run", concurrency=1).summary
    assert summary.ok
    assert len(server.calls) == 12 + 1
    assert summary.systems[system].usage["by_stage"]["ingestion"]["calls"] == 12
    assert summary.systems[system].metrics["recall@5"] == 1


def test_a_finished_persona_is_not_credited_to_another_server(server, tmp_path):
    data = write_dataset(tmp_path / "two", personas=2)
    server.respond = lambda call: Fault.quota() if len(server.calls) == 9 else "Noted."
    with pytest.raises(ModelError, match="quota"):
        score_system("method", server, data, out="run", concurrency=1)
    with ModelServer() as other:
        assert score_system("method", other, data, out="run", concurrency=1).summary.ok
    assert len(other.calls) == 12


def test_the_conformance_suite_gives_a_system_its_model(server):
    usage = assert_conforms("method", server).usage
    assert usage["calls"] - usage["replayed_calls"] == len(server.calls) == 6


def test_the_answering_model_is_the_default_even_with_retrieval_only(server, data):
    score(data, "method", ScoreSettings(model="openai/memory", base_url=server.url(), retrieval_only=True))
    assert {call.model for call in server.calls} == {"memory"}


def test_a_key_alone_chooses_the_model(server, data, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "any")
    monkeypatch.setenv("OPENAI_BASE_URL", server.url())
    server.respond, said = lambda call: "Noted.", []
    run = score(data, "method", ScoreSettings(retrieval_only=True), notify=said.append)
    assert run.summary.systems["method"].model == f"openai/{server.calls[0].model}"
    assert "is the model of method" in said[0]


def test_what_is_missing_is_said_before_any_call(server, data):
    with pytest.raises(InputError, match="method needs a model: give --system-model"):
        score(data, "method")
    with pytest.raises(InputError, match=r"needs a runtime\. Run: get runtime"):
        score_system("method,absent", server, data)
    assert not server.calls
    assert not Path("runs").exists()


def test_tokens_that_cannot_be_seen_are_shown_as_unknown(run_cli, data):
    _, out, _ = run_cli("score", data, "--system", "elsewhere,bm25", "--details")
    rows = [" ".join(line.split()) for line in out.splitlines()]
    assert {"kind real package reference point", "ingestion tokens unknown 0"} <= set(rows)
    assert "total tokens unknown 0" in rows


def test_a_mistyped_model_does_not_tie_the_folder_or_lose_retrievals(server, judged, data):
    server.respond = lambda call: Fault.unknown_model() if call.model == "typo" else careful_model(call)
    with pytest.raises(ModelError):
        score(data, Notebook, judged(model="openai/typo"), out="run")
    with pytest.raises(InputError, match="k was 1000, now 3"):
        score(data, Notebook, judged(k=3), out="run")
    run = score(data, Notebook, judged(), out="run")
    assert "come from the interrupted run" in " ".join(run.summary.systems["Notebook"].warnings)

    with pytest.raises(ModelError):
        score(data, Notebook, judged(model="openai/typo", k=3), out="run", overwrite=True)
    assert read_run("run") == run
    assert not Path("run/checkpoints").exists()


def test_a_systems_calls_count_against_the_cost_limit_across_resumes(server, data):
    usage = {"prompt_tokens": 100_000, "completion_tokens": 1}
    body = json.dumps({"choices": [{"message": {"content": "Noted."}}], "usage": usage})
    server.respond = lambda call: Fault.raw(body)
    priced = {"system_model": "openai/gpt-4o", "out": "run"}
    for _ in range(2):
        with pytest.raises(ModelError, match="max-cost"):
            score_system("method", server, data, max_cost=0.5, **priced)
        assert len(server.calls) == 2
    assert score_system("method", server, data, max_cost=5, **priced).summary.ok
    assert len(server.calls) == 6


def test_a_systems_own_warnings_are_counted_and_fail_nothing(data):
    class Grumbles(Notebook):
        def add(self, user, session):
            super().add(user, session)
            return {"warning": f"odd session {session['id']}"}

        def search(self, **request):
            return {"items": super().search(**request), "warning": "no index"}

    run = score(data, Grumbles, ScoreSettings(retrieval_only=True))
    [system] = run.summary.systems.values()
    assert run.summary.ok
    assert system.warnings[0] == f"{system.queries} of its replies warned: no index"
    assert system.warnings[3] == "4 more of its replies gave other warnings."


def test_tokens_are_shown_as_unknown_in_a_table_whose_systems_report_none(run_cli, server, data):
    mine = f"{Path(__file__).parents[2] / 'examples' / 'word_memory.py'}:WordMemory"
    models = ("--system-model", "openai/memory", "--base-url", server.url(), "--retrieval-only")
    _, printed, _ = run_cli("score", data, "--system", f"method,bm25,recent,{mine}", *models, "--details")
    assert [line.split() for line in printed.splitlines()].count(["total", "tokens", "unknown"]) == 1


@pytest.mark.parametrize(
    ("model", "prefix"),
    [("gemini-embedding-001", ""), ("gemini-embedding-2", "task: search result | query: ")],
)
def test_gemini_is_told_queries_from_documents(data, server, monkeypatch, model, prefix):
    monkeypatch.setenv("GEMINI_API_KEY", "key")
    monkeypatch.setenv("MEMTRIAL_CACHE", "cache")
    server.respond = lambda call: ""
    score(
        data,
        "dense",
        ScoreSettings(embedder=f"gemini/{model}", base_url=server.url("gemini"), retrieval_only=True),
    )
    tasks = {text: call.body["requests"][0]["taskType"] for call in server.calls for text in call.texts}
    queries = [text for text, task in tasks.items() if task == "RETRIEVAL_QUERY"]
    assert queries == [f"{prefix}What is in locker1?", f"{prefix}What is in locker2?"]
    assert set(tasks.values()) == {"RETRIEVAL_QUERY", "RETRIEVAL_DOCUMENT"}
