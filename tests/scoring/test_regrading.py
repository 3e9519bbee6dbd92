"""A finished run, judged or answered again."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from memtrial import InputError, Reply, ScoreSettings, compare, estimate_score, read_run, score
from tests.support.scoring import Notebook, between, careful_model, fields_of, write_dataset

FORMAT_1 = Path(__file__).parents[1] / "formats/1"
SYSTEMS = ["bm25,none,full-context", Notebook]


class Talker(Notebook):
    def search(self, **request):
        return Reply(answer="It holds $100.")


@pytest.fixture
def data(tmp_path):
    types = ("static_retrieval", "static_retrieval", "abstention")
    return write_dataset(tmp_path / "data", personas=2, types=types, blanks=True)


def prompts(server):
    asked = sorted((call.system, call.user) for call in server.calls)
    server.calls.clear()
    return asked


def results(run):
    return [record.model_dump(exclude={"search_seconds", "memory_grade"}) for record in run.records()]


@pytest.mark.parametrize("first", [{"retrieval_only": True}, {"judge": "none"}, {}])
@pytest.mark.slow
def test_answering_again_is_a_fresh_run_without_the_systems_or_the_data(data, server, judged, first):
    fresh = score(data, [*SYSTEMS, Talker], judged(), out="fresh")
    wanted = prompts(server)
    score(data, [*SYSTEMS, Talker], judged(**first), out="first")
    moved = data.rename("moved")
    server.calls.clear()
    without_data = score("first", settings=judged(), out="again")
    assert prompts(server) == wanted
    assert [each.metrics for each in without_data.records()] == [each.metrics for each in fresh.records()]
    moved.rename(data)  # Only the origins of wrong fillings need it.
    again = score("first", settings=judged(), out="traced")
    assert results(again) == results(fresh)
    for name, system in fresh.summary.systems.items():
        assert again.summary.systems[name].model_dump(exclude={"latency", "usage"}) == system.model_dump(
            exclude={"latency", "usage"}
        )
        assert again.summary.systems[name].usage["total_tokens"] == system.usage["total_tokens"]


@pytest.mark.slow
def test_judging_again_calls_only_the_new_judge_and_leaves_the_run_alone(data, server, judged, run_cli):
    first = score(data, SYSTEMS, judged(), out="first")
    before = {path: path.read_bytes() for path in Path("first").iterdir()}
    server.calls.clear()
    command = (
        "score",
        "first",
        "--judge",
        "openai/second",
        "--judge-base-url",
        server.url(),
        "--out",
        "again",
    )
    assert run_cli(*command).code == 0
    again = read_run("again")
    assert {call.model for call in server.calls} == {"second"}
    assert again.manifest.models == {"answer": "openai/answerer", "judge": "openai/second"}
    assert results(again) == results(first)
    assert again.summary.systems["bm25"].usage["earlier_stages"] == ["answer", "blanks"]
    assert {path: path.read_bytes() for path in Path("first").iterdir()} == before
    # The estimate, like each system's usage, counts a request that two systems share for both.
    judging = (each.usage["by_stage"] for each in again.summary.systems.values())
    counted = sum(own[stage]["calls"] for own in judging for stage in own if "judge" in stage)
    assert estimate_score("first", settings=judged(model=None)).calls == counted >= len(prompts(server))
    assert (run_cli(*command).code, server.calls) == (0, [])


def test_answering_again_keeps_the_judge_and_its_rulings_on_the_memories(data, server, judged):
    first = score(data, "bm25", judged(), out="first")
    server.calls.clear()
    again = score("first", settings=judged(model="openai/other", judge=None))
    assert {call.model for call in server.calls} == {"other", "judge"}
    assert not any("support" in fields_of(call) for call in server.calls)
    assert again.summary.systems["bm25"].metrics == first.summary.systems["bm25"].metrics


def test_a_run_with_no_judge_gets_its_replies_written_but_keeps_its_blanks(data, server, judged):
    score(data, "bm25", judged(judge="none"), out="first")
    server.calls.clear()
    again = score("first", settings=judged(model=None))
    assert not any("working" in fields_of(call) for call in server.calls)
    assert {"exact", "qa_score"} <= again.summary.systems["bm25"].metrics.keys()


@pytest.mark.slow
def test_two_judges_side_by_side(data, server, judged, run_cli):
    score(data, "bm25,none", judged(skip_types=["abstention"]), out="first")

    def contrary(call):
        if "score" not in fields_of(call):
            return careful_model(call)
        return json.dumps({"reason": "So.", "score": 3 if "know" in between("answer", call.user) else 0})

    server.respond = contrary
    score("first", settings=judged(model=None, judge="openai/contrary"), out="again")
    judges = compare("first", "again").judges
    assert (judges.compared, judges.swapped, judges.ranking_changes) == (8, (("bm25", "none"),), True)
    assert list(judges.candidate_ranking) == ["none", "bm25"]
    assert judges.exact < 0.5
    shown = run_cli("compare", "first", "again")
    assert shown.code == 0
    assert "The ranking changes: none passes bm25." in " ".join(shown.stdout.split())
    assert not compare("first", "again", max_drop={"recall@10": 0}).ok


def as_format_1(folder):
    manifest = json.loads((folder / "run.json").read_text())
    old = json.loads((FORMAT_1 / "run/run.json").read_text())
    (folder / "run.json").write_text(json.dumps({name: manifest[name] for name in old}))
    (folder / "contexts.jsonl.gz").unlink()


def test_a_run_that_kept_no_contexts_can_have_its_answers_judged_again(tmp_path, server, judged):
    data = write_dataset(tmp_path / "old", types=("static_retrieval", "abstention"))
    first = score(data, "bm25", judged(), out="first")
    wanted = sorted((c.system, c.user) for c in server.calls if {"score", "verdict"} & set(fields_of(c)))
    as_format_1(first.folder)
    server.calls.clear()
    again = score("first", settings=judged(model=None, judge="openai/second"))
    assert prompts(server) == wanted
    metrics = again.summary.systems["bm25"].metrics
    assert metrics["qa_score"] == first.summary.systems["bm25"].metrics["qa_score"]
    assert "mem_recall" not in metrics
    assert "mem_recall and mem_helpful are left out" in again.summary.warnings[0]
    with pytest.raises(InputError, match="cannot be answered again"):
        score("first", settings=judged())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "give --judge to judge it again"),
        (("--judge", "openai/j", "--system", "bm25"), "leave out --system"),
        (("--judge", "openai/j", "--k", "3"), "k cannot be changed"),
        (("--judge", "openai/j", "--out", "first", "--overwrite"), "is not modified by regrading"),
    ],
)
def test_what_cannot_be_done_again_is_refused(data, server, run_cli, arguments, cause):
    score(data, "bm25", ScoreSettings(retrieval_only=True), out="first")
    result = run_cli("score", "first", "--base-url", server.url(), *arguments)
    assert (result.code, server.calls) == (2, [])
    assert cause in result.stderr


def test_damaged_contexts_are_named_and_a_users_file_is_kept(data, judged):
    settings = replace(judged(), retrieval_only=True)
    path = score(data, "bm25", settings, out="first").folder / "contexts.jsonl.gz"
    path.write_bytes(path.read_bytes()[:-30])
    with pytest.raises(InputError, match="is damaged"):
        score("first", settings=judged())
    path.write_text("mine")
    with pytest.raises(InputError, match="never replaced"):
        score(data, "bm25", settings, out="first", overwrite=True)
    assert path.read_text() == "mine"


@pytest.mark.parametrize("listed_apart", [True, False])
@pytest.mark.slow
def test_warnings_of_failed_calls_go_once_the_calls_are_made_again(data, server, judged, listed_apart):
    server.respond = lambda call: "No JSON." if call.model == "judge" else careful_model(call)
    (failed,) = score(data, "bm25", judged(), out="first").summary.systems.values()
    about_calls = {each for each in failed.warnings if "calls failed" in each}
    assert about_calls
    if not listed_apart:
        summary = json.loads(Path("first/summary.json").read_bytes())
        del summary["systems"]["bm25"]["replay"]
        Path("first/summary.json").write_text(json.dumps(summary), encoding="utf-8")
    server.respond = careful_model
    (again,) = score("first", settings=judged(), out="again").summary.systems.values()
    assert set(again.warnings) == set(failed.warnings) - about_calls


def test_a_released_run_that_is_judged_again_gives_each_warning_once_in_the_present_wording(judged):
    released = Path(__file__).parents[1] / "formats/2/run"
    before = [each for system in read_run(released).summary.systems.values() for each in system.warnings]
    assert sum("which holds down the metrics" in each for each in before) == 1
    again = score(released, settings=judged(), out="again").summary.systems.values()
    after = [each for system in again for each in system.warnings]
    assert len(after) == len(before)
    assert sum("which lowers the metrics" in each for each in after) == 1
