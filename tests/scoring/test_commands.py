import json
from pathlib import Path

import pytest

from memtrial.cli import main
from tests.support.scoring import write_dataset, write_lines


@pytest.fixture
def memtrial(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")

    def run(*args):
        with pytest.raises(SystemExit) as ending:
            main([str(arg) for arg in args])
        return ending.value.code, *capsys.readouterr()

    return run


def test_json_is_all_that_goes_to_stdout(memtrial, data):
    code, out, err = memtrial("score", data, "--system", "bm25,none", "--system", "oracle", "--json")
    systems = json.loads(out)["systems"]
    assert (code, list(systems)) == (0, ["bm25", "none", "oracle"])
    assert (systems["bm25"]["queries"], systems["bm25"]["errors"]) == (2, 0)
    assert systems["oracle"]["metrics"]["recall@10"] == 1
    assert "Scoring bm25, none, oracle" in err


def test_tables_fit_and_noise_is_shown_as_such(memtrial, data, server):
    models = ("--model", "openai/local", "--base-url", server.url())
    code, out, err = memtrial(
        "score", data, "--system", "bm25,oracle,none,full-context", *models, "--out", "run", "--details"
    )
    assert code == 0 and max(map(len, out.splitlines())) <= 80
    assert all(each in out for each in ("3.000 (1.03-3.00)", "qa_share_3", "not distinguishable", "uncapped"))
    assert "both answers and judges" in err


def test_a_missing_prediction_exits_with_1_after_the_results(memtrial, data):
    results = write_lines(Path("[bold]mine, with a long name.jsonl"), [{"query_id": "p0-q1", "items": []}])
    code, out, err = memtrial("score", data, "--results", results)
    assert code == 1 and "[bold]mine, with a long name (1 failed)" in out and "needs a model" in out
    assert "1 of 2 queries get the worst scores" in err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([], "either --system or --results"),
        (["--system", "bm25", "--results", "x"], "either --system or --results"),
        (["--system", "bm52"], "Did you mean 'bm25'"),
        (["--system", "bm25", "--limit", "0"], "--limit should be greater than or equal to 1"),
        (["--system", "bm25", "--system-timeout", "nan"], "--system-timeout should be"),
        (["--system", "bm25", "--skip-type", "hard"], "The types are static_retrieval"),
        (["--system", "bm25", "--skip-type", "static_retrieval"], "leaves no query"),
        (["--system", "bm25", "--model", "openai/x"], "OPENAI_API_KEY"),
    ],
)
def test_bad_usage_is_one_line_and_writes_nothing(memtrial, data, options, message):
    code, out, err = memtrial("score", data, *options)
    assert (code, out, len(err.splitlines())) == (2, "", 1) and message in err
    assert not Path("runs").exists()


def test_data_without_queries_is_refused(memtrial, tmp_path):
    code, _, err = memtrial("score", write_dataset(tmp_path / "bare", types=[]), "--system", "bm25")
    assert code == 2 and "no queries" in err


def test_check_judge(memtrial, data, server):
    judge = ("--judge", "openai/judge", "--base-url", server.url())
    code, out, _ = memtrial("check-judge", data, *judge)
    assert code == 0 and ["vague", "0", "or", "1", "2", "of", "2", "100%", "1.00", "0"] in map(
        str.split, out.splitlines()
    )
    memtrial("score", data, "--system", "oracle", *judge, "--out", "run")
    Path("grades.csv").write_text("query_id,grade\np0-q1,3\np0-q2,0\n", "utf-8")
    code, out, _ = memtrial("check-judge", "run", "--grades", "grades.csv")
    assert code == 0 and ["same", "grade", "50%"] in map(str.split, out.splitlines())
    assert memtrial("check-judge", data)[0] == 2
