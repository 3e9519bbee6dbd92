"""Results by hurdle, from the dataset to the gates and the exports."""

import csv
import json
from collections import Counter
from pathlib import Path

import pytest

from memtrial import InputError, ScoreSettings, compare, explain, export, score, show
from tests.support.datasets import Files
from tests.support.scoring import Notebook, write_dataset, write_hurdles

RETRIEVAL = ScoreSettings(retrieval_only=True)


class SkipsPasted(Notebook):
    def search(self, user, query, time, context, k):
        is_pasted = query.endswith(("1?", "2?", "3?"))
        return [] if is_pasted else super().search(user, query, time, context, k)


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return write_hurdles(tmp_path_factory.mktemp("hurdles") / "data")


@pytest.fixture(scope="module")
def run(data):
    return score(data, ["oracle", SkipsPasted], RETRIEVAL, out=data.parent / "run")


def rows_of(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_a_query_counts_under_each_of_its_hurdles(run, run_cli):
    groups = run.summary.systems["SkipsPasted"].by_hurdle
    assert [(name, group.queries, group.metrics["delivered"]) for name, group in groups.items()] == [
        ("correction", 2, 0.5),
        ("pasted", 3, 0),
        ("no_hurdle", 1, 1),
    ]
    out = " ".join(run_cli("score", run.folder, "--details").stdout.split())
    assert "Hardest hurdle: pasted 0.00" in out
    assert "delivered by hurdle" in out and "correction 2 1.000 0.500" in out
    assert "Hurdles: pasted, correction" in explain(run, "p0-q1")
    assert "Hurdles" not in explain(run, "p0-q5")


def test_data_without_hurdles_has_no_such_groups(tmp_path):
    plain = write_dataset(tmp_path / "plain")
    run = score(plain, "oracle", RETRIEVAL)
    assert run.summary.systems["oracle"].by_hurdle == compare(run, run).systems[0].by_hurdle == {}
    with pytest.raises(InputError, match=r"and hurdles static_retrieval$"):
        score(plain, "oracle", ScoreSettings(retrieval_only=True, fail_under=["no_hurdle:delivered=1"]))


def test_gates_take_a_hurdle(data):
    gates = ["pasted:delivered=0.1", "SkipsPasted:correction:delivered=0.5", "no_hurdle:delivered=1"]
    run = score(data, [SkipsPasted], ScoreSettings(retrieval_only=True, fail_under=gates))
    assert run.summary.shortfalls == ("SkipsPasted has delivered on pasted 0, which is under 0.1",)
    with pytest.raises(InputError, match="correction, lookup, no_hurdle, pasted"):
        score(data, "oracle", ScoreSettings(retrieval_only=True, fail_under=["implicit:delivered=1"]))


def test_compare_breaks_down_and_gates_by_hurdle(run, run_cli):
    pair = ("--baseline-system", "oracle", "--candidate-system", "SkipsPasted")
    limits = ("--max-drop", "correction:delivered=0.4", "--max-drop", "no_hurdle:delivered=0")
    code, out, _ = run_cli("compare", run.folder, run.folder, *pair, *limits, "--json")
    result = json.loads(out)
    drops = {name: each["delivered"]["drop"] for name, each in result["systems"][0]["by_hurdle"].items()}
    assert drops == {"correction": 0.5, "pasted": 1, "no_hurdle": 0}
    (failure,) = result["failures"]
    assert code == 1 and "correction:delivered is worse by 0.5" in failure
    assert "| delivered by hurdle |" in run_cli("compare", run.folder, run.folder, *pair, "--markdown").stdout


@pytest.mark.parametrize("format", ["realmem", "longmemeval"])
def test_an_export_is_scored_by_hurdle_as_its_source_is(data, run, format):
    export(data, format, "out")
    again = score("out", [SkipsPasted], RETRIEVAL)
    assert again.summary.systems["SkipsPasted"].by_hurdle == run.summary.systems["SkipsPasted"].by_hurdle


def test_sheets_and_tables_hold_hurdles_and_what_was_said(data, run):
    export(data, "csv", "queries.csv")
    export(run, "csv", "run.csv")
    export(data, "huggingface", "hub")
    first, *_, last = rows_of("queries.csv")
    assert (first["hurdles"], first["gold_said_as"]) == ("pasted, correction", "[1] the same as the deposit")
    assert (last["hurdles"], last["gold_said_as"]) == ("", "")
    assert rows_of("run.csv")[0]["hurdles"] == "pasted, correction"
    assert '"hurdles":["pasted","correction"]' in Path("hub/data/queries.jsonl").read_text("utf-8")
    assert '"said_as":"the same as the deposit"' in Path("hub/data/memories.jsonl").read_text("utf-8")
    assert "retracted slips: 1" in " ".join(export(data, "realmem", "realmem").losses)
    (file,) = Path("realmem").glob("*.json")
    assert '"memtrial_said_as": "the same as the deposit"' in file.read_text("utf-8")


def test_a_sheet_from_before_hurdles_can_be_overwritten(data):
    export(data, "csv", "queries.csv")
    header = Path("queries.csv").read_bytes().partition(b",hurdles,")[0]
    Path("queries.csv").write_bytes(header + b"\r\n")
    assert export(data, "csv", "queries.csv", overwrite=True).counts == {"rows": 5}


def test_show_gives_hurdles_slips_and_what_was_said(data):
    assert "Hurdles: pasted, correction" in show(data, "p0-q1")
    for text in (show(data, "p0-q1"), show(data, "p0-m1")):
        assert 'First said as "the same as the deposit"' in text
        assert "locker5 holds $500" in text.partition("It refers to memory p0-m5")[2]
    assert "lookup  pasted, correction" in show(data, "p0")
    assert show(data, "p0-slip").startswith("Memory p0-slip  project  retracted")


def test_a_generated_manifest_counts_queries_by_hurdle(scripted_dataset):
    files = Files(scripted_dataset)
    counted = Counter(each for query in files.queries for each in query.get("hurdles", ()))
    assert counted and Counter(files.manifest["counts"]["queries_by_hurdle"]) == counted
