"""The budget, and verdicts that agree with the figures."""

import json
import os
from pathlib import Path

import pytest

from memtrial import Item, ScoreSettings, compare, open_benchmark, score
from memtrial.text.tokens import sentences
from tests.support.renovation import write_renovation
from tests.support.scoring import Notebook, write_dataset, write_lines

CURVE = ("delivered@500", "delivered@2000", "delivered")


class Buried(Notebook):
    """Returns 300 short items first: 900 tokens."""

    def search(self, user, query, time, context, k, max_tokens):
        self.asked = k, max_tokens
        return [Item("Noted, yes.")] * 300 + super().search(user, query, time, context, k)


class Rewriter(Notebook):
    def search(self, user, query, time, context, k):
        found = super().search(user, query, time, context, k)
        return [each | {"text": f"The locker has {each['text'].split()[-1]}"} for each in found]


class Nothing(Notebook):
    def search(self, user, query, time, context, k):
        return []


class NoIdea(Notebook):
    def search(self, user, query, time, context, k):
        return {"answer": "No idea."}


@pytest.fixture
def data(tmp_path):
    return write_dataset(
        tmp_path / "data", personas=3, sessions=9, types=("static_retrieval",) * 6, blanks=True
    )


def only(run):
    [system] = run.summary.systems.values()
    return system


def test_items_are_taken_until_the_budget_is_full(data):
    system = Buried()
    metrics = only(score(data, system)).metrics
    assert ([metrics[name] for name in CURVE], system.asked) == ([0, 1, 1], (1000, 8000))
    assert only(score(data, system, ScoreSettings(context="memory"))).metrics["delivered"] == 0
    assert system.asked == (50, None)


def test_too_few_items_for_the_budget_are_pointed_out(data):
    assert (
        "fill less than half of the token budget"
        in only(score(data, Buried, ScoreSettings(k=20))).warnings[0]
    )


@pytest.mark.slow
def test_a_point_on_the_curve_is_what_that_cap_gives(scripted_dataset):
    whole = only(score(scripted_dataset, "bm25")).metrics
    for cap in (500, 2000):
        capped = only(score(scripted_dataset, "bm25", ScoreSettings(max_context_tokens=cap))).metrics
        assert capped["delivered"] == whole[f"delivered@{cap}"] and f"delivered@{cap}" not in capped


@pytest.mark.slow
@pytest.mark.parametrize("glue", [" ", "\n"])
def test_the_same_words_score_the_same_however_they_are_packed(scripted_dataset, glue):
    [timeline] = open_benchmark(scripted_dataset).timelines()
    said = [
        [f"[{session.time:%Y-%m-%d}] {each}" for turn in session.turns for each in sentences(turn.text)]
        for session in timeline.sessions
    ]

    def marks(size):
        lines = []
        for case in timeline.cases:
            words = [
                each for session in said[: case.after] for each in session if any(map(str.isdigit, each[13:]))
            ]
            packed = [glue.join(words[-200:][at : at + size]) for at in range(0, min(len(words), 200), size)]
            lines.append({"query_id": case.id, "items": [{"text": text} for text in packed]})
        run = score(scripted_dataset, results=write_lines(Path(f"{size}.jsonl"), lines))
        assert not only(run).estimated
        return [[record.metrics.get(name) for name in CURVE] for record in run.records()]

    assert marks(1) == marks(10) and sum(each[-1] or 0 for each in marks(1)) > 0


def test_an_estimate_has_no_real_lead_until_a_model_has_read_it(data, judged, run_cli):
    summary = score(data, [Rewriter, Nothing, Notebook], out="run").summary
    assert [(each.estimated, each.metrics["delivered"]) for each in summary.systems.values()] == [
        *((True, 1), (False, 0), (False, 1))
    ]
    verdicts = {(pair.first, pair.second): pair.metrics["delivered"] for pair in summary.comparisons}
    assert verdicts["Nothing", "Notebook"].distinguishable
    assert not verdicts["Rewriter", "Nothing"].distinguishable and verdicts["Rewriter", "Nothing"].estimated
    assert {each.system: each.place for each in summary.ranking} == {
        "Rewriter": None,
        "Notebook": 1,
        "Nothing": 2,
    }
    assert "Rewriter (estimated)" in run_cli("score", "run").stdout

    worse = compare(
        "run",
        "run",
        baseline_system="Rewriter",
        candidate_system="Nothing",
        max_drop={"delivered": 0.1},
        allow_noise=True,
    )
    assert worse.systems[0].metrics["delivered"].verdict == "estimated" and not worse.ok

    read = score(data, [Rewriter, Nothing], judged(judge="none")).summary
    assert (read.headline, read.ranking[0].lead_is_real, read.systems["Rewriter"].misses) == (
        "exact",
        True,
        {},
    )


def test_answers_that_nothing_grades_are_no_pass(data, run_cli):
    run = score(data, NoIdea, out="run")
    assert not run.summary.ok and only(run).unjudged == only(run).queries
    printed = run_cli("score", "run")
    assert printed.code == 1 and "Nothing graded the answers of NoIdea" in printed.stderr


def test_a_system_that_fills_its_own_blanks_is_marked(data, judged):
    class Filler(Notebook):
        def fill_blanks(self, user, query, time, blanks):
            return ["$100"]

    systems = score(data, [Filler, Notebook], judged(judge="none")).summary.systems
    assert [(each.self_filled, round(each.metrics["exact"], 2)) for each in systems.values()] == [
        (True, 0.17),
        (False, 1),
    ]


@pytest.mark.slow
def test_the_smallest_detectable_gap_is_stated(scripted_dataset, run_cli):
    assert score(scripted_dataset, "passages", out="run").summary.detectable_gap == pytest.approx(
        0.3, abs=0.05
    )
    assert "could detect is about 0.3" in " ".join(run_cli("score", "run").stdout.split())
    assert json.loads(run_cli("compare", "run", "run", "--json").stdout)["systems"][0]["detectable_gap"] > 0.2
    few = score(scripted_dataset, "passages", ScoreSettings(limit=3)).summary
    assert few.detectable_gap == 1


@pytest.mark.slow
@pytest.mark.skipif("MEMTRIAL_PUBLIC_DATA" not in os.environ, reason="needs MEMTRIAL_PUBLIC_DATA")
def test_with_no_answers_misses_follow_recall():
    path = min(Path(os.environ["MEMTRIAL_PUBLIC_DATA"], "realmem").glob("*.json"))
    for system in score(path, "bm25,recent,passages").summary.systems.values():
        found = 1 - sum(map(len, system.misses.values())) / system.counts["recall_all@10"]
        assert found == pytest.approx(system.metrics["recall_all@10"])


def test_the_judges_are_told_of_sums_and_of_past_values(tmp_path, server, judged):
    score(write_renovation(tmp_path / "renovation"), "oracle", judged())
    prompts = [call.user for call in server.calls]
    assert any("nobody stated this result: it follows from $900, then -$100" in each for each in prompts)
    [past] = [each for each in prompts if "Facts that held earlier" in each]
    now, _, earlier = past.partition("Facts that held earlier")
    assert "$4,600" in now and "$4,000" not in now and "$4,000" in earlier


def test_the_answer_judges_heading_goes_by_skill(tmp_path, server, judged):
    data = write_dataset(tmp_path / "history", types=("temporal_reasoning",), blanks=True)
    queries = data / "queries.jsonl"
    queries.write_text(queries.read_text("utf-8").replace('"lookup"', '"history"'), "utf-8")
    score(data, "oracle", judged())
    [prompt] = [call.user for call in server.calls if "Reference" in call.user]
    assert "the past of a fact" in prompt and "clash" not in prompt


def test_the_memory_judge_has_a_switch(data, server, judged):
    metrics = only(score(data, "bm25", judged(memory_judge=False))).metrics
    assert "qa_score" in metrics and "mem_recall" not in metrics
    assert not any("support" in (call.schema or {}).get("properties", ()) for call in server.calls)


@pytest.mark.slow
def test_a_long_history_is_not_listed_at_every_miss(tmp_path):
    class Lister(Nothing):
        listings = 0

        def list_stored(self, user):
            self.listings += 1
            return [
                {"text": each["turns"][0]["text"], "sessions": [each["id"]]} for each in self.sessions[:4]
            ]

    system = Lister()
    run = score(write_dataset(tmp_path / "long", sessions=300, types=("static_retrieval",) * 6), system)
    assert (system.listings, only(run).stages) == (1, {"never_stored": 3, "not_found": 3})
