"""`table`: what it pools, what it refuses, and its three formats."""

import csv
import io
import json
import re
import shutil
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from statistics import fmean

import pytest

from memtrial import InputError, RoleSettings, ScoreSettings, score, score_grid, table
from tests.output import samples
from tests.support.assistants import Keeper
from tests.support.scoring import (
    careful_model,
    fields_of,
    no_keys,
    server,
    write_dataset,
    write_hurdles,
    write_lines,
)
from tests.systems.methods.test_all_methods import filled

__all__ = ["no_keys", "server"]


def seeded(seed, folder=None, personas=3, **settings):
    """Each seed has its own number of queries."""
    types = ("static_retrieval", "temporal_reasoning", *["static_retrieval"] * seed)
    folder = write_dataset(Path(folder or f"data{seed}"), personas=personas, types=types, blanks=True)
    manifest = {"format_version": 2, "settings": {"seed": seed, "sessions": 7} | settings}
    (folder / "manifest.json").write_text(json.dumps(manifest))
    return folder


def run(data, systems="recent[k=4]", **settings):
    return score(data, systems, ScoreSettings(**settings), out=f"run{len(list(Path().glob('run*')))}")


def rows(*runs, **options):
    return {row["system"]: row for row in csv.DictReader(io.StringIO(table(runs, **options).text("csv")))}


def test_one_run_gives_the_figures_of_its_summary():
    scored = run(seeded(1), "recent[k=4],bm25")
    for name, row in rows(scored, by="type").items():
        system = scored.summary.systems[name]
        wanted = {
            "delivered": system.metrics["delivered"],
            "delivered low": system.intervals["delivered"][0],
            "delivered high": system.intervals["delivered"][1],
            "context_tokens": system.context["mean_tokens"],
            **{key: system.latency[key] for key in ("add_mean_ms", "search_median_ms", "search_p95_ms")},
            **{f"delivered {key}": group.metrics["delivered"] for key, group in system.by_type.items()},
        }
        assert {key: float(row[key]) for key in wanted} == pytest.approx(wanted, abs=1e-6)


def test_seeds_are_pooled_by_query_with_their_personas_apart():
    first, second = seeded(0), seeded(2)
    runs = [run(first), run(second), run(first, "none"), run(second, "none")]
    values = [record.metrics["delivered"] for each in runs[:2] for record in each.records()]
    pooled = rows(*runs, runs[0].folder)
    assert list(pooled) == ["recent[k=4]", "none"]
    assert float(pooled["recent[k=4]"]["delivered"]) == pytest.approx(fmean(values), abs=1e-6)
    assert 0 < fmean(values) < 1 and pooled["none"]["delivered queries"] == "18"
    assert "18 queries, pooled over the seeds 0, 2. 95% intervals resample 6 personas." in table(runs).notes


def test_a_run_that_did_not_record_its_seed_is_pooled_by_its_data():
    runs = [run(seeded(seed)).folder for seed in (0, 1)]
    manifest = json.loads((runs[0] / "run.json").read_text())
    del manifest["data_settings"]
    (runs[0] / "run.json").write_text(json.dumps(manifest))
    shutil.rmtree("data1")
    assert rows(*runs)["recent[k=4]"]["delivered queries"] == "15"


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        (lambda: run(seeded(1, sessions=9)), r"more than its seed \(sessions was 7, now 9"),
        (lambda: run(seeded(1, source_hashes={"a": "b"})), r"its seed \(the files that it was made from\)"),
        (lambda: run(seeded(0, "edited", personas=2)), "different data from one seed"),
        (lambda: run(write_dataset(Path("unseeded"))), "only generated datasets"),
        (lambda: run("data0"), "would count twice"),
        (lambda: run(seeded(1), limit=2), "different sample sizes"),
        (lambda: run(seeded(1), k=7), "different values of k"),
        (lambda: run(seeded(1), context="memory"), "over the same queries"),
        (lambda: run(seeded(1), "recent[k=4],bm25"), "bm25 was scored .* over the same queries"),
    ],
)
def test_what_is_not_comparable_is_refused(other, cause):
    first = run(seeded(0))
    with pytest.raises(InputError, match=cause):
        table([first, other()])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"judge": "openai/other"}, "different judge models"),
        ({"judge": "none"}, "a judge in only one"),
        ({"judge_prompt": "judge.txt"}, "different qa_judge prompts"),
        ({"roles": {"answer": RoleSettings(temperature=1)}}, "request options for the answer role"),
    ],
)
def test_other_judges_prompts_and_options_are_refused(server, changes, cause):
    Path("judge.txt").write_text("<answer>{{ answer }}</answer>")
    settings = {"model": "openai/a", "judge": "openai/judge", "base_url": server.url()}
    with pytest.raises(InputError, match=cause):
        table([run(seeded(0), **settings), run(seeded(1), **settings | changes)])


def test_columns_are_by_model_and_context(server, run_cli):
    server.respond = lambda call: careful_model(call).replace("$", "$9" if call.model == "bad" else "$")
    grid = {"model": ["openai/gpt-4o", "openai/bad"], "context": ["memory", "session"]}
    score_grid(
        seeded(0, personas=1),
        "oracle",
        ScoreSettings(judge="none", base_url=server.url()),
        grid=grid,
        out="g",
    )
    header, _, row, *_ = (
        re.split(r" *\| *", line)[1:-1] for line in run_cli("table", "g").stdout.splitlines()
    )
    cells = dict(zip(header, row, strict=True))
    for context in grid["context"]:
        assert cells[f"exact: openai/gpt-4o, {context}"].startswith("1.000 (")
        assert cells[f"exact: openai/bad, {context}"].startswith("0.000 (")
        assert cells[f"cost: openai/gpt-4o, {context}"].startswith("\\$0.00")
        assert cells[f"cost: openai/bad, {context}"] == "unknown"
    assert [title for title in header if not title.startswith(("exact", "cost"))] == [
        *("system", "tokens: memory", "tokens: session", "add ms", "search ms")
    ]


def test_an_assistant_and_a_system_with_no_answers_each_have_a_score():
    talked, searched = run(seeded(0), Keeper), run("data0", "oracle")
    found = rows(talked, searched)
    assert (found["Keeper"]["exact"], found["oracle"]["delivered"]) == ("1.0", "1.0")
    assert "The token budget is 8,000" in table([talked, searched]).text()
    assert "token budget" not in table(talked).text()


def test_the_model_is_not_said_to_answer_for_an_assistant(server):
    notes = table(
        run(seeded(0, personas=1), Keeper, model="openai/a", judge="none", base_url=server.url())
    ).notes
    assert "The model that reads the blanks is openai/a." in notes
    assert "The answering model is openai/a." not in notes


def test_hurdles_and_several_metrics(run_cli):
    scored = run(write_hurdles(Path("data")))
    outcome = run_cli(
        "table", scored.folder, "--by", "hurdle", "--metric", "delivered,recall@10", "--format", "csv"
    )
    [row] = csv.DictReader(io.StringIO(outcome.stdout))
    counts = [row[f"recall@10 {hurdle} queries"] for hurdle in ("correction", "pasted", "no_hurdle")]
    assert counts == ["2", "3", "1"]
    assert "95% intervals" in outcome.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--by", "hurdle"), "no query in these runs has a hurdle"),
        (("--metric", "exact"), "no run has"),
        (("data0",), "not the folder"),
    ],
)
def test_mistakes_are_named(run_cli, arguments, cause):
    outcome = run_cli("table", run(seeded(0)).folder, *arguments)
    assert (outcome.code, outcome.stdout) == (2, "")
    assert cause in outcome.stderr


def test_names_stay_text_and_failures_show_in_every_format():
    results = write_lines(
        Path("=a|b_&%{x}--[1].jsonl"), [{"query_id": "p0-q1", "items": [{"text": "It is $100."}]}]
    )
    made = table(score(seeded(0), results=results))
    assert "| =a\\|b\\_\\&%{x}--\\[1\\] (5 failed) |" in made.text("markdown")
    assert "\n=a\\textbar{}b\\_\\&\\%\\{x\\}{-}-{[}1{]} (5 failed) & " in made.text("latex")
    [row] = csv.DictReader(io.StringIO(made.text("csv")))
    assert (row["system"], row["cost"]) == ("'=a|b_&%{x}--[1]", "")
    assert row["remarks"] == "5 failed; delivered estimated"
    assert r"!\textasciigrave{}" in replace(made, notes=("!`",)).text("latex")
    assert "†" in made.text("markdown") and made.text("latex").isascii()


@pytest.mark.slow
@pytest.mark.skipif(not find_spec("mem0"), reason='needs: pip install ".[mem0]"')
def test_the_config_makes_realmems_main_table(server, run_cli, monkeypatch):
    def any_role(call):
        if call.texts is not None:
            return "OK"
        if "## New Messages" in call.user:
            return json.dumps({"memory": [{"text": "The beans go in the north bed."}]})
        if call.schema and "score" not in fields_of(call):
            return json.dumps(filled(call.schema, "beans"))
        return careful_model(call)

    server.respond = any_role
    monkeypatch.setenv("OPENAI_BASE_URL", server.url())
    monkeypatch.setenv("OPENAI_API_KEY", "for-the-test-server")
    config = Path(__file__).parents[2] / "examples/realmem.yaml"
    data = samples.write_json(Path("ana.json"), samples.realmem())
    command = ("score", data, "--config", config, "--embedder", "openai/text-embedding-3-small")
    assert json.loads(run_cli(*command, "--dry-run", "--json").stdout)["at_least"]["cost"] > 0
    assert not server.calls
    outcome = run_cli(*command, "--out", "main")
    assert outcome.code == 0, outcome.stderr
    made = rows("main", metrics="qa_score_normalized")
    assert list(made) == ["mem0", "a-mem", "memoryos", "graph", "oracle"]
    columns = [
        f"qa_score_normalized openai/{model}, {context}"
        for model in ("gpt-4o-mini", "gpt-4o")
        for context in ("memory", "session")
    ]
    assert all(0 <= float(row[column]) <= 1 for row in made.values() for column in columns)
    extractions = [call.user for call in server.calls if "## New Messages" in call.user]
    assert extractions and len(extractions) == len(set(extractions))
