import asyncio
import math
import os
import random
from pathlib import Path
from statistics import mean

import numpy as np
import pytest

from memtrial import Item, Tokens, Turn, open_benchmark
from memtrial.judges.retrieval import rank_sessions, retrieval_metrics
from memtrial.records import GoldPoint
from memtrial.systems.builtin.indexes import KeywordIndex, VectorStore
from tests.support.replaying import case, ranking, run, timeline

TEXTS = ["We booked hotels in Lisbon", "My knee hurts", "The hotel budget is 900", "", "Nice weather"]


def metrics_of(found):
    return retrieval_metrics(found.case.gold, rank_sessions(item.sessions for item in found.items))


@pytest.mark.parametrize(
    ("name", "expected"),
    [("none", []), ("recent", [4, 3]), ("full-context", [0, 1, 2, 3, 4]), ("bm25", [0, 2])],
)
def test_what_each_returns(name, expected):
    empty, found = run(name, timeline(TEXTS, case("hotel", 0), case("booking a hotel", 5)), k=2)
    assert (ranking(empty), ranking(found)) == ([], expected)
    assert found.ingestion.usage == found.usage == Tokens(0, 0)


def test_bm25_ranks_on_the_query_alone():
    [found] = run("bm25", timeline(TEXTS, case("knee", 5, context=[Turn(role="user", text="Lisbon")])))
    assert found.items == (Item("user: My knee hurts", ("answer_1",)),)


def test_the_index_follows_the_formula_as_it_grows():
    index = KeywordIndex()
    index.add(["a", "a", "b", "c"])
    assert index.scores(["a"]) == pytest.approx([math.log(1 + 0.5 / 1.5) * 2 * 2.5 / (2 + 1.5)])
    index.add(["b", "d"])
    damping = 1.5 * (0.25 + 0.75 * 4 / 3)
    assert index.scores(["a", "z"]) == pytest.approx([math.log(2) * 2 * 2.5 / (2 + damping), 0])


def test_the_oracle_is_not_greedy():
    gold = [[0, 1]] * 2 + [[0, 2]] * 2 + [[1]] * 2 + [[2]] * 2
    [found] = run("oracle", timeline(TEXTS, case("q", 5, gold)))
    assert sorted(ranking(found)) == [1, 2]


def test_the_oracle_scores_full_marks_on_overlapping_gold():
    pick = random.Random(0)
    golds = [
        [pick.sample(range(8), pick.randint(1, 3)) for _ in range(pick.randint(1, 8))] for _ in range(150)
    ]
    for found in run("oracle", timeline("abcdefgh", *(case("q", 8, gold) for gold in golds))):
        assert metrics_of(found)["ndcg@10"] == pytest.approx(1)
        assert metrics_of(found)["recall_all@10"] == 1


def test_the_oracles_text_holds_what_an_answer_needs():
    gold = [
        GoldPoint(text="The budget was raised", value="900", sessions=["answer_2"]),
        GoldPoint(text="", sessions=["answer_1"]),
        GoldPoint(text="Said later", sessions=["answer_4"]),
    ]
    [found] = run("oracle", timeline(TEXTS, case("q", 3, gold)))
    assert set(found.items) == {
        Item("The budget was raised (900)", ("answer_2",)),
        Item("user: My knee hurts", ("answer_1",)),
        Item("Said later"),
    }


@pytest.mark.skipif("MEMTRIAL_PUBLIC_DATA" not in os.environ, reason="MEMTRIAL_PUBLIC_DATA is not set")
@pytest.mark.slow
def test_bm25_reproduces_the_known_figure_on_realmem():
    lines = open_benchmark(Path(os.environ["MEMTRIAL_PUBLIC_DATA"]) / "realmem").timelines()
    scores = [metrics_of(found)["recall_all@10"] for line in lines for found in run("bm25", line)]
    assert len(scores) == 687
    assert mean(scores) == pytest.approx(0.652, abs=0.03)


class OneHot:
    async def embed(self, texts):
        return np.eye(8, dtype=np.float32)[[int(text) for text in texts]]


def test_entries_keep_their_order_and_vectors_through_many_moves():
    async def churn():
        store, expected = VectorStore(OneHot()), {}
        for step in range(200):
            entry = step * 7 % 23
            expected.pop(entry, None)
            if step % 5:
                await store.put(entry, expected.setdefault(entry, str(step % 8)))
            else:
                store.discard(entry)
            assert list(store) == list(expected)
            found = [hit.entry for hit in await store.nearest("3", 50, at_least=1)]
            assert found == [entry for entry, text in reversed(expected.items()) if text == "3"]

    asyncio.run(churn())
