import json
import os
from pathlib import Path

import pytest

from memtrial import ScoreSettings, Turn, dataset_stats, open_benchmark, score
from memtrial.records import GoldPoint, Link
from memtrial.stats.queries import (
    measure_queries,
    measure_reach,
    reach_by_skill,
    summarise_queries,
    summarise_reach,
)
from memtrial.stats.repetition import Mask, RepetitionTally
from memtrial.stats.turns import TurnTally
from memtrial.tasks import run_to_end
from tests.support.replaying import case, timeline
from tests.support.scoring import write_dataset, write_hurdles, write_longmemeval
from tests.support.tour import write_tour

PUBLIC_DATA = os.environ.get("MEMTRIAL_PUBLIC_DATA")
IN_CONTEXT = "bm25+context+recency"


def measured(texts, *cases):
    return run_to_end(measure_queries(timeline(texts, *cases)))


def assert_shortcuts_equal_score(data):
    stats = dataset_stats(data)
    run = score(data, ["bm25,recent,oracle"], ScoreSettings(retrieval_only=True), out="run")
    for name, system in run.summary.systems.items():
        assert stats.queries.shortcuts[name] == pytest.approx(system.metrics["recall_all@10"])
        for kind, group in system.by_type.items():
            assert stats.by_type[kind].shortcuts.get(name) == pytest.approx(
                group.metrics.get("recall_all@10")
            )
    return stats


@pytest.mark.slow
def test_shortcuts_equal_what_score_gives(scripted_dataset):
    assert 0 < assert_shortcuts_equal_score(scripted_dataset).queries.shortcuts["recent"] < 1


@pytest.mark.slow
@pytest.mark.skipif(not PUBLIC_DATA, reason="MEMTRIAL_PUBLIC_DATA is not set")
@pytest.mark.soak
def test_the_strong_shortcut_is_strong_on_realmem():
    shortcuts = dataset_stats(Path(PUBLIC_DATA) / "realmem").queries.shortcuts
    assert shortcuts[IN_CONTEXT] == pytest.approx(0.709, abs=0.002)
    assert shortcuts[IN_CONTEXT] > shortcuts["bm25"] + 0.05


@pytest.mark.slow
@pytest.mark.skipif(not PUBLIC_DATA, reason="MEMTRIAL_PUBLIC_DATA is not set")
@pytest.mark.soak
def test_shortcuts_equal_score_on_imported_data():
    assert assert_shortcuts_equal_score(Path(PUBLIC_DATA) / "locomo").queries.stale_share is None


def test_size_balance_and_staleness(tmp_path, run_cli):
    types = ("static_retrieval", "static_retrieval", "dynamic_updating", "abstention")
    stats = json.loads(run_cli("stats", write_dataset(tmp_path / "d", personas=2, types=types), "--json")[1])
    assert [stats[name] for name in ("personas", "sessions", "turns")] == [2, 14, 40]
    assert stats["queries_per_session"] == 8 / 14
    queries, by_type = stats["queries"], stats["by_type"]
    assert (queries["count"], queries["with_gold"], queries["stale_share"]) == (8, 6, 1 / 3)
    assert queries["distance"] == {"median": 4, "mean": 4, "p90": 5, "max": 5}
    assert by_type["static_retrieval"]["share"] == 0.5
    assert (by_type["abstention"]["distance"], by_type["abstention"]["shortcuts"]) == (None, {})


def test_a_chain_needs_each_of_its_sessions(tmp_path):
    stats = dataset_stats(write_tour(tmp_path / "tour"))
    assert (stats.queries.chain_share, stats.queries.spread_share, stats.queries.distance.max) == (1, 1, 4)
    assert dict(stats.worksheets) == {"count": 1, "cells": 3, "edits": 6, "delta_share": 1 / 3}


def test_a_restatement_shortens_the_distance_and_can_cover_the_gold():
    apart, restated, unlinked = measured(
        ["filler"] * 10, case("a", 10, [[1], [6]]), case("b", 10, [[1, 8], [6, 8]]), case("c", 10, [[], [3]])
    )
    assert (apart.distance, apart.spread) == (9, True)
    assert (restated.distance, restated.spread) == (2, False)
    assert not unlinked.spread
    assert summarise_queries([apart, restated], out_of=4).spread_share == 0.5


def test_reach_is_in_tokens_to_the_oldest_of_the_latest_statements():
    links = [Link(said="2", sessions=["answer_0"]), Link(said="+1", sessions=["answer_7"])]
    chain = GoldPoint(text="3", sessions=["answer_0", "answer_7"], chain=links)
    history = timeline(
        ["word" * 32_000] * 10,
        case("early, so not late however far", 4, [[0]], skill="lookup"),
        case("exactly 128,000", 5, [[1]], skill="lookup"),
        case("restated", 9, [[0, 8]], skill="lookup"),
        case("exactly half", 9, [[4], [8]], skill="lookup"),
        case("a chain", 9, [chain], skill="chain"),
        case("no evidence", 9, [[]]),
        case("unanswerable", 9, [[0]], unanswerable=True),
    )
    reached = list(measure_reach(history))
    assert [query.back for query in reached] == [128_000, 128_000, 32_000, 160_000, 288_000]
    reach = summarise_reach(reached)
    assert (reach.median, reach.p90, reach.max) == (128_000, 288_000, 288_000)
    assert (reach.late_queries, reach.late_over_128k, reach.late_over_half) == (4, 0.5, 0.25)
    bands = {band.up_to: band.queries for band in reach.histogram}
    assert bands == {8_000: 0, 32_000: 1, 128_000: 2, 512_000: 2}
    far = {skill: each.late_over_half for skill, each in reach_by_skill(reached).items()}
    assert far == {"chain": 1, "lookup": 0}
    assert summarise_reach(reached[:1]).late_over_128k is None


def test_turn_lengths_lines_and_figures():
    history = timeline(["ok\n", "two\r\nlines", "one two three", "a b c d e f g h", " "])
    tally = TurnTally()
    tally.add(history.sessions)
    assert tally.summary().figure_share is None
    reply = "1. Pack.\n**2.** Go.\n### 3) Rest\n4. Walk 2.5 km. Then eat.\n1.5 hours is enough."
    said = history.sessions[0].model_copy(update={"turns": (Turn(role="assistant", text=reply),)})
    tally.add([said])
    text = tally.summary()
    assert (dict(text.user_words), text.multiline_share) == ({"p5": 1, "median": 2, "p95": 8}, 0.25)
    assert text.figure_share == len("Walk 2.5 km.1.5 hours is enough.") / len(reply)


def test_hurdles_and_the_span_of_a_history_are_printed(tmp_path, run_cli):
    folder = write_hurdles(tmp_path / "d")
    stats = dataset_stats(folder)
    assert (stats.hurdles.any, stats.hurdles.each["pasted"], stats.hurdles.each["implicit"]) == (0.8, 0.6, 0)
    lines = [line.split() for line in run_cli("stats", folder)[1].splitlines()]
    assert ["correction", "40.0%"] in lines
    assert ["History", f"{stats.history_tokens.max}", "tokens", "over", "6", "days"] in lines
    assert (
        dataset_stats(write_longmemeval(tmp_path / "l.json", [("q", "multi-session", "x")])).hurdles is None
    )


@pytest.mark.slow
@pytest.mark.skipif(not PUBLIC_DATA, reason="MEMTRIAL_PUBLIC_DATA is not set")
def test_the_turns_of_realmem():
    tally = TurnTally()
    for each in open_benchmark(Path(PUBLIC_DATA) / "realmem").timelines():
        tally.add(each.sessions)
    text = tally.summary()
    assert (text.user_words.p5, text.user_words.p95) == (5, 117)
    assert (text.multiline_share, text.figure_share) == pytest.approx((0.43, 0.14), abs=0.006)


def test_the_strong_shortcut_uses_the_session_so_far_and_recency():
    texts = ["canoe hire", *["tax forms"] * 30, *["weather"] * 12]
    context = [{"role": "user", "text": "About the canoe."}]
    by_context, by_recency = measured(
        texts, case("Lovely!", 43, [[0]], context=context), case("Next?", 43, [[42]])
    )
    for query in (by_context, by_recency):
        assert (query.shortcuts["bm25"], query.shortcuts[IN_CONTEXT]) == (0, 1)


def test_values_are_masked_in_any_spelling():
    mask = Mask(["Hotel Aurora", "Lantern House", "Lisbon trip"])
    frame = mask.frame("Book Hotel Aurora for $1,200 on Tuesday 3 May at 6 pm.")
    assert frame == mask.frame("book lantern house for 90 dollars on June 4th at 09:30")
    assert frame != mask.frame("Cancel Hotel Aurora for $1,200 on Tuesday 3 May at 6 pm.")
    assert mask.frame("my Lisbon trip") != mask.frame("my Lisbon tram")


def test_shuffled_filler_does_not_pass_for_variety():
    tally = RepetitionTally()
    shuffled = ["Hi. Well. Pay 5.", "Well. Hi. Pay 6.", "Pay 7. Hi. Well.", "Pay 8. Hi. Well.", " "]
    tally.add(timeline(shuffled, name="dull"), Mask())
    tally.add(timeline(["Something new."], name="fresh"), Mask())
    summary = tally.summary()
    assert "queries" not in summary
    assert (summary["turns"].verbatim.worst, summary["turns"].masked.worst) == (1, 3 / 4)
    assert dict(summary["sentences"].masked) == {"mean": 5 / 8, "worst": 1 / 4, "worst_persona": "dull"}


def test_a_datasets_own_values_are_masked(tmp_path):
    folder = write_dataset(tmp_path / "d", sessions=3, types=("static_retrieval",))
    for path in folder.glob("*.jsonl"):
        text = path.read_text(encoding="utf-8")
        path.write_text(text.replace("$55", "old boots").replace("$100", "a tent"), encoding="utf-8")
    turns = dataset_stats(folder).distinct["turns"]
    assert (turns.verbatim.mean, turns.masked.mean) == (5 / 6, 4 / 6)


def test_tables_show_absent_figures_as_absent(tmp_path, run_cli):
    questions = [("q1", "multi-session", "7 May"), ("q2_abs", "multi-session", "never said")]
    code, out, _ = run_cli("stats", write_longmemeval(tmp_path / "l.json", questions))
    assert code == 0
    assert ["abstention", "1", "50.0%", *"------"] in [line.split() for line in out.splitlines()]


def test_a_dataset_without_queries_is_described(tmp_path, run_cli):
    code, out, _ = run_cli("stats", write_dataset(tmp_path / "d", types=()))
    assert code == 0 and "Queries   0" in out


def test_a_missing_path_is_bad_input(run_cli):
    assert run_cli("stats", "nowhere") == (2, "", "Error: nowhere: there is no such file or folder\n")
