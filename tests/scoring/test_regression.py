import json
from pathlib import Path

import pytest

from memtrial import InputError, ScoreSettings, compare, score
from tests.support.scoring import write_dataset, write_lines

QUERIES = 20
RETRIEVAL = ScoreSettings(retrieval_only=True)


@pytest.fixture
def run_of(tmp_path):
    """Makes a run whose system misses the first `misses` queries. On query 1 it then shows a stale value."""
    data = write_dataset(tmp_path / "data", sessions=QUERIES + 2, types=["static_retrieval"] * QUERIES)

    def make(out, misses=0, name="mine", settings=RETRIEVAL):
        found = [0 if number <= misses else number for number in range(1, QUERIES + 1)]
        lines = [
            {"query_id": f"p0-q{number}", "items": [{"sessions": [f"p0-s{session}"]}]}
            for number, session in enumerate(found, 1)
        ]
        return score(data, [], settings, results=write_lines(Path(f"{name}.jsonl"), lines), out=out).folder

    return make


def edit_records(folder, change):
    path = folder / "records.jsonl"
    write_lines(path, change([json.loads(line) for line in path.read_text("utf-8").splitlines()]))


@pytest.mark.parametrize(("misses", "verdict"), [(0, "same"), (2, "within noise"), (10, "worse")])
def test_the_same_system_in_two_runs(run_of, misses, verdict):
    comparison = compare(run_of("old"), run_of("new", misses))
    change = comparison.systems[0].metrics["recall@10"]
    assert (change.baseline, change.verdict, change.queries_worse) == (1, verdict, misses)
    assert (change.candidate, change.difference) == pytest.approx((1 - misses / QUERIES, -misses / QUERIES))
    assert comparison.ok


def test_an_improvement_passes_any_limit(run_of):
    comparison = compare(run_of("old", 10), run_of("new"), max_drop={"recall@10": 0, "stale_rate": 0})
    assert (comparison.ok, comparison.systems[0].metrics["recall@10"].verdict) == (True, "better")


@pytest.mark.parametrize(
    ("misses", "options", "code", "said"),
    [
        (2, ["recall@10=0.1"], 0, "Passed"),
        (2, ["recall@10=0.05"], 1, "worse by 0.1, though within noise, and the limit is 0.05"),
        (2, ["recall@10=0.05", "--allow-noise"], 0, "Passed"),
        (10, ["recall@5=0.05", "--allow-noise"], 1, "recall@5 is worse by 0.5, and"),
        (1, ["stale_rate=0.5"], 1, "The largest drops are on p0-q1."),
    ],
)
def test_the_gate(run_of, run_cli, misses, options, code, said):
    found, out, _ = run_cli("compare", run_of("old"), run_of("new", misses), "--max-drop", *options)
    assert found == code
    assert said in " ".join(out.split())


@pytest.mark.parametrize(("lacking", "said"), [(3, "on 3 of the baseline's"), (QUERIES, "in the candidate")])
def test_a_missing_score_cannot_pass_the_gate(run_of, lacking, said):
    old, new = run_of("old"), run_of("new")
    edit_records(new, lambda lines: [line | {"metrics": {}} for line in lines[:lacking]] + lines[lacking:])
    comparison = compare(old, new, max_drop={"recall@10": 1}, allow_noise=True)
    assert not comparison.ok
    assert f"recall@10 is missing {said}" in comparison.failures[0]


def test_a_run_that_has_lost_records_is_refused(run_of):
    edit_records(run_of("new"), lambda lines: lines[1:])
    with pytest.raises(InputError, match="19 records, but its summary counts 20"):
        compare(run_of("old"), "new")


def test_other_settings_are_not_comparable_unless_accepted(run_of, run_cli):
    runs = run_of("old"), run_of("new", settings=ScoreSettings(retrieval_only=True, limit=5))
    code, out, error = run_cli("compare", *runs)
    assert (code, "Not comparable: different sample sizes" in out) == (1, True)
    assert "only the 5 queries in both runs" in error
    code, out, _ = run_cli("compare", *runs, "--allow-different")
    assert (code, "Not comparable" in out) == (0, True)


def test_other_data_with_the_same_ids_is_not_paired(run_of, tmp_path):
    other = score(write_dataset(tmp_path / "other"), "bm25", RETRIEVAL)
    comparison = compare(run_of("old"), other, allow_different=True)
    assert (comparison.ok, comparison.systems[0].metrics) == (False, {})
    assert comparison.not_comparable[0].startswith("different data")


@pytest.mark.parametrize(
    ("old", "new", "options", "pairs"),
    [
        ("bm25", "recent", {}, ["bm25 recent"]),
        ("bm25", "recent,none", {}, ["bm25 recent", "bm25 none"]),
        ("oracle,bm25", "recent,oracle", {}, ["oracle oracle", "bm25 recent"]),
        ("oracle,bm25", "bm25", {}, ["bm25 bm25"]),
        ("oracle,bm25", "none,bm25", {"candidate_system": "bm25"}, ["bm25 bm25"]),
        ("none,bm25", "none,bm25", {"baseline_system": "none", "candidate_system": "bm25"}, ["none bm25"]),
        ("oracle,bm25", "none", {}, None),
        ("oracle,bm25,none", "oracle,recent", {"max_drop": {"recall@10": 0}}, None),
    ],
)
def test_which_systems_are_paired(data, old, new, options, pairs):
    runs = score(data, old, RETRIEVAL), score(data, new, RETRIEVAL)
    if pairs is None:
        with pytest.raises(InputError, match="give --baseline-system and --candidate-system"):
            compare(*runs, **options)
    else:
        assert [f"{each.baseline} {each.candidate}" for each in compare(*runs, **options).systems] == pairs


def test_markdown_and_json_leave_the_reason_in_the_log(run_of, run_cli):
    command = ["compare", run_of("old"), run_of("new", 10, name="[v2]"), "--max-drop", "recall@10=0"]
    code, out, error = run_cli(*command, "--markdown")
    assert (code, "Failed" in error) == (1, True)
    assert "### \\[v2\\] against mine, on 20 queries" in out
    assert "| recall@10 | 1.000 | 0.500 | -0.500 (" in out
    code, out, error = run_cli(*command, "--json")
    assert (code, "Failed" in error, json.loads(out)["ok"]) == (1, True, False)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--max-drop", "0.1"], "is not METRIC=AMOUNT"),
        (["--max-drop", "recall@10=nan"], "must be a number that is 0 or more"),
        (["--max-drop", "recall@10=-1"], "must be a number that is 0 or more"),
        (["--max-drop", "qa_score=0"], "the baseline has no metric 'qa_score'"),
        (["--max-drop", "f1=0", "--max-drop", "f1=1"], "given twice"),
        (["--baseline-system", "yours"], "has no system 'yours'. It has mine."),
        (["--json", "--markdown"], "either"),
    ],
)
def test_bad_usage(run_of, run_cli, options, message):
    code, out, error = run_cli("compare", run_of("old"), "old", *options)
    assert (code, out, error.count("\n"), message in error) == (2, "", 1, True)


def test_a_different_setup_is_mentioned_and_is_no_failure(run_of):
    def set_up(folder, version, **fields):
        summary, manifest = (json.loads((folder / name).read_text("utf-8")) for name in names)
        summary["systems"]["mine"] |= {"model": f"openai/v{version}", "packages": {"kit": version}, **fields}
        manifest["system_prompt_hashes"] = {"notes": version * 64}
        for name, content in zip(names, (summary, manifest), strict=True):
            write_lines(folder / name, [content])
        return folder

    names = ("summary.json", "run.json")
    old = set_up(run_of("old"), "1")
    assert compare(old, old).warnings == ()
    comparison = compare(old, set_up(run_of("new"), "2", options={"k": 1000, "depth": 3}))
    assert comparison.ok
    assert comparison.warnings == (
        "mine: the baseline and the candidate have different system models: openai/v1 and openai/v2; "
        f"different notes prompts: {'1' * 12} and {'2' * 12}; different versions of kit: 1 and 2; "
        "different values of the option depth: not set and 3",
    )
