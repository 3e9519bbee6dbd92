import json
import os
from pathlib import Path

import pytest

from memtrial import ScoreSettings, dataset_stats, score
from tests.support.histories import History, write_histories
from tests.support.scoring import write_dataset, write_hurdles, write_longmemeval
from tests.support.tour import write_tour

PUBLIC_DATA = os.environ.get("MEMTRIAL_PUBLIC_DATA")
IN_CONTEXT = "bm25+context+recency"


def stats_of(*histories):
    return dataset_stats(write_histories(*histories))


def asked(texts, *turns, gold):
    """A history with one query at its end. Each gold fact is given as the sessions that state it."""
    history = History(texts)
    history.ask(*turns, gold=[history.fact(*sessions) for sessions in gold])
    return history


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
    history = History(["filler"] * 10)
    history.ask("apart", gold=[history.fact(1), history.fact(6)], type="static_retrieval")
    history.ask("restated", gold=[history.fact(1, 8), history.fact(6, 8)], type="dynamic_updating")
    history.ask("no gold", type="abstention")
    stats = stats_of(history)
    apart, restated = stats.by_type["static_retrieval"], stats.by_type["dynamic_updating"]
    assert (apart.distance.max, apart.spread_share) == (9, 1)
    assert (restated.distance.max, restated.spread_share) == (2, 0)
    assert stats.queries.spread_share == 0.5


def test_gold_that_no_earlier_session_states_does_not_count_as_spread():
    history = History(["filler"] * 10)
    history.ask("unlinked", gold=[history.fact(9), history.fact(3)], after=8)
    assert stats_of(history).queries.spread_share == 0


def test_reach_is_in_tokens_to_the_oldest_of_the_latest_statements():
    history = History(["word" * 32_000] * 10)
    fact = history.fact
    history.ask("So it is not late, however far it reaches.", after=4, gold=[fact(0)], skill="early")
    early = stats_of(history).reach
    assert (early.max, early.late_over_128k) == (128_000, None)

    first = fact(0, value="2")
    chain = [first, fact(7, value="3", delta=True, change="+1", supersedes=[first])]
    history.ask("Exactly 128,000.", after=5, gold=[fact(1)], skill="window")
    history.ask("Said again.", after=9, gold=[fact(0, 8)], skill="restated")
    history.ask("Exactly half.", after=9, gold=[fact(4), fact(8)], skill="half")
    history.ask("Each link is needed.", after=9, gold=chain, skill="chain")
    history.ask("No evidence before it.", after=9, gold=[fact(9)])
    history.ask("Unanswerable.", after=9, gold=[fact(0)], type="abstention")
    stats = stats_of(history)
    assert {skill: (each.max, each.late_over_half) for skill, each in stats.reach_by_skill.items()} == {
        "early": (128_000, None),
        "window": (128_000, 0),
        "restated": (32_000, 0),
        "half": (160_000, 0),
        "chain": (288_000, 1),
    }
    reach = stats.reach
    assert (reach.median, reach.p90, reach.max) == (128_000, 288_000, 288_000)
    assert (reach.late_queries, reach.late_over_128k, reach.late_over_half) == (4, 0.5, 0.25)
    bands = {band.up_to: band.queries for band in reach.histogram}
    assert bands == {8_000: 0, 32_000: 1, 128_000: 2, 512_000: 2}


def test_turn_lengths_lines_and_figures():
    history = History(["ok\n", "two\r\nlines", "one two three", "a b c d e f g h", " "])
    assert stats_of(history).text.figure_share is None
    reply = "1. Pack.\n**2.** Go.\n### 3) Rest\n4. Walk 2.5 km. Then eat.\n1.5 hours is enough."
    history.add(" ", reply)
    text = stats_of(history).text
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
    text = dataset_stats(Path(PUBLIC_DATA) / "realmem").text
    assert (text.user_words.p5, text.user_words.p95) == (5, 117)
    assert (text.multiline_share, text.figure_share) == pytest.approx((0.43, 0.14), abs=0.006)


def test_the_strong_shortcut_uses_the_session_so_far_and_recency():
    texts = ["canoe hire", *["tax forms"] * 30, *["weather"] * 12]
    by_context = asked(texts, "About the canoe.", "", "Lovely!", gold=[[0]])
    by_recency = asked(texts, "Next?", gold=[[42]])
    by_both = asked([*texts, "tax forms again"], "tax forms?", gold=[[43]])
    for history in (by_context, by_recency, by_both):
        query = stats_of(history).queries
        assert (query.shortcuts["bm25"], query.shortcuts[IN_CONTEXT]) == (0, 1)


BOOKING = "Book Hotel Aurora for $1,200 on Tuesday 3 May at 6 pm."


@pytest.mark.parametrize(
    ("texts", "distinct"),
    [
        ((BOOKING, "book lantern house for 90 dollars on June 4th at 09:30"), 0.5),
        ((BOOKING, BOOKING.replace("Book", "Cancel")), 1),
        (("my Lisbon trip", "my Lisbon tram"), 1),
    ],
)
def test_values_are_masked_in_any_spelling(texts, distinct):
    history = History(texts, are_logs=False)
    for value in ("Hotel Aurora", "Lantern House", "Lisbon trip"):
        history.fact(0, value=value)
    assert stats_of(history).distinct["turns"].masked.mean == distinct


def test_shuffled_filler_does_not_pass_for_variety():
    shuffled = ["Hi. Well. Pay 5.", "Well. Hi. Pay 6.", "Pay 7. Hi. Well.", "Pay 8. Hi. Well.", " "]
    summary = stats_of(History(shuffled, name="dull"), History(["Something new."], name="fresh")).distinct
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
