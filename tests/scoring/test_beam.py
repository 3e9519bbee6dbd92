"""BEAM's folders, its rubric and its order of events. The chats here are our own, in its format."""

import json
import os
from pathlib import Path

import pytest

from memtrial import InputError, Reply, ScoreSettings, open_benchmark, score
from memtrial.judges.rubric import order_score
from memtrial.prompts import answer_form
from tests.support.scoring import Notebook, fields_of

QUESTIONS = {
    "abstention": [
        {"question": "What is my cat called?", "ideal_response": "Never said.", "rubric": ["declines"]}
    ],
    "event_ordering": [
        {
            "question": "In what order?",
            "answer": "Kiln, glaze.",
            "source_chat_ids": [0, 4],
            "rubric": ["kiln", "glaze"],
        }
    ],
    "knowledge_update": [
        {
            "question": "How hot is the kiln?",
            "answer": 1240,
            "source_chat_ids": {"original_info": [0, 1], "updated_info": [[2], 99]},
            "rubric": ["states 1240", "names the unit"],
        }
    ],
}


def exchange(number, said, **fields):
    return [
        {"role": "user", "id": number, "content": f"{said} ->-> 1,{number}", **fields},
        {"role": "assistant", "id": number + 1, "content": "Go on."},
    ]


def write_chat(folder, in_plans=False):
    first = [
        exchange(0, "The kiln fires at 1200.", time_anchor="March-15-2024"),
        exchange(2, "The kiln is now 1240."),
    ]
    batches = [
        {"batch_number": 1, "time_anchor": None, "turns": first},
        {"batch_number": 2, "time_anchor": "April-05-2024", "turns": [exchange(4, "The glaze ran.")]},
    ]
    chat = [{f"plan-{number}": [batch]} for number, batch in enumerate(batches, 1)] if in_plans else batches
    (folder / "probing_questions").mkdir(parents=True)
    (folder / "chat.json").write_text(json.dumps(chat))
    (folder / "topic.json").write_text("{}")
    (folder / "probing_questions/probing_questions.json").write_text(json.dumps(QUESTIONS))
    return folder


@pytest.mark.parametrize("given", ["beam/100K/2/chat.json", "beam/100K/2", "beam/100K", "beam"])
@pytest.mark.parametrize("in_plans", [False, True])
def test_a_chat_is_read_as_published(given, in_plans):
    write_chat(Path("beam/100K/2"), in_plans)
    benchmark = open_benchmark(given)
    (timeline,) = benchmark.timelines()
    assert [(f"{s.time:%d %b %H:%M}", s.turns[0].text) for s in timeline.sessions] == [
        ("15 Mar 00:00", "The kiln fires at 1200."),
        ("15 Mar 00:01", "The kiln is now 1240."),
        ("05 Apr 00:00", "The glaze ran."),
    ]
    declined, _, update = timeline.cases
    assert (declined.unanswerable, update.id, update.reference) == (True, "2/knowledge_update/0", "1240")
    assert [point.sessions for point in update.gold] == [("session_1",), ("session_2",)]
    assert [finding.check for finding in benchmark.defects().findings] == ["dangling_evidence"]


def test_a_chat_without_its_questions_is_named():
    write_chat(Path("beam/1"))
    (write_chat(Path("beam/2")) / "probing_questions/probing_questions.json").unlink()
    for given in ("beam", "beam/2/chat.json"):
        with pytest.raises(InputError, match=r"2.chat\.json: a BEAM chat must"):
            open_benchmark(given)


def marker(call):
    if not (fields := fields_of(call)):
        return "The glaze, and then the kiln at 1240."
    rulings = (
        {"listed": 2, "point_1": 2, "point_2": 1}
        if "listed" in fields
        else {"point_1": "met", "point_2": "partly"}
    )
    return json.dumps({name: rulings.get(name, "Read.") for name in fields})


def test_half_marks_are_kept_and_scores_come_by_ability(server, judged, run_cli):
    server.respond = marker
    run = score(write_chat(Path("beam/1")), "bm25", judged(), out="run")
    system = run.summary.systems["bm25"]
    assert {ability: group.metrics["rubric_score"] for ability, group in system.by_type.items()} == {
        "abstention": 1,
        "event_ordering": 0,
        "knowledge_update": 0.75,
    }
    assert list(run.records())[2].grade.marks == (1, 0.5)
    assert not {"qa_score", "accuracy", "mem_recall"} & system.metrics.keys()
    again = score("run", settings=judged(model=None, judge="openai/second"))
    assert again.summary.systems["bm25"].metrics == system.metrics
    for command in (
        ("report", "run"),
        ("export", "run", "--format", "csv", "--out", "sheet.csv"),
        ("stats", "beam"),
    ):
        assert run_cli(*command).code == 0


@pytest.mark.parametrize(
    ("places", "listed", "expected"),
    [
        ([1, 2, 3], 3, 1),
        ([3, 2, 1], 3, 0),
        ([2, 1, 3], 3, 2 / 3),
        ([1, 2, 0], 3, 5 / 6),
        ([0, 0], 0, 0),
        ([1], 1, 1),
    ],
)
def test_an_order_is_scored_by_rank_correlation(places, listed, expected):
    assert order_score(places, listed) == pytest.approx(expected)


def test_a_system_that_answers_can_have_the_answering_models_instructions():
    class Asking(Notebook):
        def search(self, user, query, time, context, k, instructions):
            return Reply(answer=instructions)

    run = score(write_chat(Path("beam/1")), Asking, ScoreSettings())
    assert {record.answer for record in run.records()} == {answer_form("beam")}
    assert answer_form("beam").startswith("Reply at the length")
    assert answer_form("locomo").endswith('reply "Not mentioned".')


@pytest.mark.skipif("MEMTRIAL_PUBLIC_DATA" not in os.environ, reason="needs MEMTRIAL_PUBLIC_DATA")
def test_the_published_chats():
    timelines = list(open_benchmark(Path(os.environ["MEMTRIAL_PUBLIC_DATA"], "beam")).timelines())
    assert not any("->->" in turn.text for each in timelines for s in each.sessions for turn in s.turns)
    for timeline in timelines:
        assert (len(timeline.cases), len({case.type for case in timeline.cases})) == (20, 10)
        assert all(case.rubric and case.reference for case in timeline.cases)
