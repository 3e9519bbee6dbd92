import json
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from memtrial import InputError, ModelError, ScoreSettings, read_run, score
from memtrial.files.folders import locked_folder
from tests.support.model_server import Fault
from tests.support.scoring import Notebook, careful_model, write_dataset


def scores(run):
    return [(r.system, r.query_id, r.metrics, r.answer, r.grade) for r in run.records()]


@pytest.mark.slow
def test_a_killed_run_resumes_to_the_same_scores_and_repeats_no_finished_call(tmp_path, server, judged):
    data = write_dataset(tmp_path / "two", personas=2)
    unbroken = score(data, "bm25", judged(), out="unbroken")
    needed = len(server.calls)
    server.calls.clear()
    stuck = threading.Event()

    def hang_on_the_fifth(call):
        if len(server.calls) < 5:
            return careful_model(call)
        stuck.set()
        return Fault.hang()

    server.respond = hang_on_the_fifth
    models = ["--model", "openai/answerer", "--judge", "openai/judge", "--base-url", server.url()]
    options = ["--system", "bm25", "--out", "killed", "--concurrency", "1", *models]
    with subprocess.Popen([sys.executable, "-m", "memtrial", "score", str(data), *options]) as process:
        try:
            assert stuck.wait(60)
            with pytest.raises(InputError, match="in use by another run"):
                score(data, "bm25", judged(), out="killed")
        finally:
            process.kill()
    with pytest.raises(InputError, match="unfinished"):
        read_run("killed")

    server.respond = careful_model
    resumed = score(data, "bm25", judged(), out="killed")
    assert scores(resumed) == scores(unbroken) == scores(read_run("killed"))
    assert len(server.calls) == needed + 1
    assert len({run.summary.systems["bm25"].usage["total_tokens"] for run in (resumed, unbroken)}) == 1


def test_an_outage_stops_the_run_and_the_users_system_is_not_replayed_for_the_resume(data, server, judged):
    first, second = Notebook(), Notebook()
    server.respond = lambda call: Fault.quota()
    with pytest.raises(ModelError, match="quota"):
        score(data, first, judged())
    server.respond = careful_model
    run = score(data, second, judged())
    system = run.summary.systems["Notebook"]
    assert (len(first.sessions), len(second.sessions)) == (6, 0)
    assert (system.metrics["recall@5"], system.metrics["qa_score"]) == (1, 3)
    assert "interrupted run" in system.warnings[0]
    assert not (run.folder / "checkpoints").exists()


def test_an_edited_system_is_replayed_and_only_changed_prompts_are_paid_for(data, server, judged):
    before = score(data, Notebook(), judged())
    server.calls.clear()
    edited = Notebook()
    edited.search = lambda user, query, **rest: (
        [] if "1" in query else Notebook.search(edited, user, query, **rest)
    )
    after = score(data, edited, judged())
    assert after.folder == before.folder
    assert [run.summary.systems["Notebook"].metrics["recall@5"] for run in (before, after)] == [1, 0.5]
    assert len(server.calls) == 2 and not any("locker2" in call.user for call in server.calls)


def test_only_missing_verdicts_are_asked_for_again(data, server, judged):
    server.respond = lambda call: (
        "no" if "Reference, which scores 3: It holds $200" in call.user else careful_model(call)
    )
    assert not score(data, "oracle", judged()).summary.ok
    server.respond = careful_model
    server.calls.clear()
    assert score(data, "oracle", judged()).summary.ok
    assert len(server.calls) == 1


def test_changed_settings_get_a_new_default_folder_but_are_refused_in_a_named_one(data):
    assert score(data, "bm25").folder != score(data, "bm25", ScoreSettings(k=5)).folder
    score(data, "bm25", out="run")
    score(data, "bm25", ScoreSettings(concurrency=2), out="run")
    with pytest.raises(
        InputError, match=r'systems was \["bm25"\], now \["none"\]; k was 1000, now 5.*--overwrite'
    ):
        score(data, "none", ScoreSettings(k=5), out="run")
    assert list(read_run("run").summary.systems) == ["bm25"]
    assert list(score(data, "none", out="run", overwrite=True).summary.systems) == ["none"]


def test_nothing_is_written_inside_the_data_or_another_dataset(data, tmp_path, monkeypatch):
    before = sorted(data.iterdir())
    with pytest.raises(InputError, match="is not part of a scoring run"):
        score(data, "bm25", out=write_dataset(tmp_path / "other"), overwrite=True)
    with pytest.raises(InputError, match="inside the data"):
        score(data, "bm25", out=data / "run")
    monkeypatch.chdir(data)
    with pytest.raises(InputError, match="inside the data"):
        score(".", "bm25")
    assert sorted(data.iterdir()) == before


@pytest.mark.parametrize("path", ["file", "file/below"])
def test_a_folder_that_cannot_be_made_is_named(path):
    Path("file").touch()
    with pytest.raises(InputError, match="cannot write to file"), locked_folder(Path(path)):
        pytest.fail("the folder was claimed")


def test_a_run_from_a_newer_release_is_refused(data):
    manifest = score(data, "none", out="run").folder / "run.json"
    manifest.write_text(json.dumps({"format_version": 3}), "utf-8")
    with pytest.raises(InputError, match="upgrade memtrial"):
        read_run("run")


def test_a_rerun_that_fails_leaves_the_earlier_results(data, server, judged):
    finished = scores(score(data, Notebook(), judged(), out="run"))
    edited = Notebook()
    edited.search = lambda **request: []
    server.respond = lambda call: Fault.wrong_key()
    with pytest.raises(ModelError):
        score(data, edited, judged(), out="run")
    assert scores(read_run("run")) == finished


def test_a_run_that_saved_nothing_does_not_block_its_folder(data):
    queries = data / "queries.jsonl"
    sound = queries.read_text("utf-8")
    queries.write_text(sound + "{", "utf-8")
    with pytest.raises(InputError, match=r"queries\.jsonl"):
        score(data, "bm25", out="run")
    queries.write_text(sound, "utf-8")
    assert score(data, "bm25", out="run").summary.ok


def broken():
    system = Notebook()
    system.search = lambda **request: {"error": "the server is down"}
    return system


def test_a_rerun_with_more_failures_goes_beside_the_finished_run(data):
    good = scores(score(data, Notebook(), out="run"))
    for number in (1, 2):
        failed = score(data, broken(), out="run")
        assert failed.folder == Path("run", "failed", str(number)) and not failed.summary.ok
        assert scores(read_run(failed.folder)) == scores(failed) != good
    assert scores(read_run("run")) == good
    assert not score(data, broken(), out="run", overwrite=True).summary.ok
    assert scores(read_run("run")) != good


def test_a_rerun_with_other_results_keeps_the_earlier_ones(data):
    good = scores(score(data, Notebook(), out="run"))
    score(data, Notebook(), out="run")
    assert not Path("run", "earlier").exists()
    emptied = Notebook()
    emptied.search = lambda **request: []
    run = score(data, emptied, out="run")
    assert scores(read_run("run")) == scores(run) != good
    assert scores(read_run("run/earlier/1")) == good
    assert str(Path("run", "earlier", "1")) in run.summary.warnings[-1]


@pytest.mark.parametrize("flags", [[], ["--details"], ["--json"]])
def test_a_finished_run_is_printed_and_left_as_it_is(data, flags, monkeypatch, run_cli):
    score(data, "bm25", out="run")
    before = {path: path.stat().st_mtime_ns for path in Path().rglob("*")}
    monkeypatch.setenv("OPENAI_API_KEY", "sk-not-to-be-used")
    code, printed, _ = run_cli("score", "run", *flags)
    assert code == 0 and "bm25" in printed
    assert {path: path.stat().st_mtime_ns for path in Path().rglob("*")} == before


def test_a_run_given_as_a_dataset_is_named_as_a_run(data, run_cli):
    score(data, "none", out="run")
    code, _, error = run_cli("validate", "run")
    assert code == 2 and "run is a scoring run, not a dataset" in error
