"""BEAM's folders, its rubric and its order of events. The chats here are our own, in its format."""

import json
import os
from pathlib import Path

import pytest

from memtrial import InputError, Reply, ScoreSettings, open_benchmark, score
from tests.output.samples import locomo, write_json, write_lines
from tests.support.scoring import Notebook, careful_model, fields_of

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
        {
            "role": "user",
            "id": number,
            "content": f"{said} ->-> 1,{number}",
            "question_type": "main_question",
            **fields,
        },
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


def ids(path):
    return [timeline.id for timeline in open_benchmark(path).timelines()]


@pytest.mark.parametrize("given", ["beam", "beam/1", "beam/1/chat.json", "beam/1/chat_trunecated.json"])
def test_the_shortened_chat_is_the_one_replayed(given):
    folder = write_chat(Path("beam/1"))
    whole = open_benchmark(folder).fingerprint()
    write_json(folder / "chat_trunecated.json", json.loads((folder / "chat.json").read_text())[:1])
    benchmark = open_benchmark(given)
    (timeline,) = benchmark.timelines()
    assert (timeline.id, len(timeline.sessions), timeline.cases[0].time.month) == ("1", 2, 3)
    assert benchmark.fingerprint() != whole


def test_ids_name_the_size_where_there_are_several(run_cli):
    for size in ("100K", "1M"):
        write_chat(Path("beam", size, "1"))
    assert (sorted(ids("beam")), ids("beam/1M")) == (["100K/1", "1M/1"], ["1"])
    assert "duplicate_id" not in {finding.check for finding in open_benchmark("beam").defects().findings}
    for item in ("1M/1", "1M/1/session_1", "1M/1/abstention/0"):
        assert run_cli("show", "beam", item).code == 0
    assert run_cli("score", "beam", "--system", "bm25", "--retrieval-only").code == 0


def hub_row(in_plans=False):
    """The chat of `write_chat` as Hugging Face holds it, where an absent field is null."""
    batches = json.loads((write_chat(Path("beam/7")) / "chat.json").read_text())
    batches[0]["turns"][1].append({"role": "user", "id": 9, "content": "Yes.", "question_type": "followup"})
    batches[1]["turns"][0][0]["time_anchor"] = batches[1]["time_anchor"]
    write_json(Path("beam/7/chat.json"), batches)
    if in_plans:
        chat = [{"plan-1": batches[:1], "plan-2": None}, {"plan-1": None, "plan-2": batches[1:]}]
    else:
        chat = [[message for group in batch["turns"] for message in group] for batch in batches]
    return {"conversation_id": "7", "narratives": "", "chat": chat, "probing_questions": repr(QUESTIONS)}


@pytest.mark.parametrize("in_plans", [False, True])
@pytest.mark.parametrize("write", [write_lines, write_json])
def test_the_hubs_rows_read_as_the_folders(write, in_plans):
    rows = open_benchmark(write(Path("100K.json"), [hub_row(in_plans)]))
    assert list(rows.timelines()) == list(open_benchmark("beam").timelines())


@pytest.mark.parametrize("text", ["{'a': [", "dict(a=[])", "{'a': {1}}"])
def test_a_rows_questions_are_data_and_never_code(text):
    write_lines(Path("rows.jsonl"), [hub_row() | {"probing_questions": text}])
    with pytest.raises(InputError, match=r"row 1: field probing_questions: .* Python dict"):
        ids("rows.jsonl")


@pytest.mark.slow
@pytest.mark.parametrize("in_plans", [False, True])
def test_the_hubs_parquet_files_read_as_the_folders(in_plans):
    arrow, parquet = pytest.importorskip("pyarrow"), pytest.importorskip("pyarrow.parquet")
    table = arrow.Table.from_pylist([hub_row(in_plans)])
    Path("hub/data").mkdir(parents=True)
    for size in ("100K", "500K"):
        parquet.write_table(table, file := Path(f"hub/data/{size}-00000-of-00001.parquet"))
    assert list(open_benchmark(file).timelines()) == list(open_benchmark("beam").timelines())
    assert ids("hub") == ["100K/7", "500K/7"]
    assert score(file, "bm25", ScoreSettings(retrieval_only=True)).summary.ok
    parquet.write_table(table.drop_columns("chat"), file)
    with pytest.raises(InputError, match="row 1: field chat: is missing"):
        ids(file)
    file.write_bytes(b"PAR1")
    with pytest.raises(InputError, match="cannot be read as Parquet"):
        ids(file)


def write_answers(path, answer):
    asked = QUESTIONS["knowledge_update"][0]
    return write_json(Path(path), {"knowledge_update": [asked | {"llm_response": answer}]})


def answers(results, data):
    records = score(data, results=results, overwrite=True).records()
    return {each.query_id.partition("/know")[0]: each.answer for each in records if not each.error}


def test_beams_own_answers_go_to_the_chat_of_their_folder():
    for chat in ("100K/1", "100K/2", "500K/1"):
        write_chat(Path("beam", chat))
        write_answers(f"results/{chat}/mine.json", chat)
        write_json(Path(f"results/{chat}/evaluation-mine.json"), {"abstention": [{"llm_judge_score": 1}]})
    assert answers("results", "beam") == {chat: chat for chat in ("100K/1", "100K/2", "500K/1")}
    assert answers("results", "beam/500K") == {"1": "500K/1"}
    assert answers("results/100K", "beam/100K") == {"1": "100K/1", "2": "100K/2"}
    assert answers("results/500K/1/mine.json", "beam/100K") == {}


def test_a_pattern_picks_one_system_from_beams_results():
    write_chat(Path("beam/1"))
    write_answers("results/1/mine.json", "1240")
    write_answers("results/1/failed.json", "Error in knowledge_update question type and How hot")
    assert answers("results/*/mine.json", "beam") == {"1": "1240"}
    assert answers("results/*/failed.json", "beam") == {}
    with pytest.raises(InputError, match="a second result"):
        answers("results", "beam")


def test_with_no_rubric_a_list_of_answers_is_a_choice_unless_it_is_an_order(server, judged):
    server.respond = marker
    asked = [{"question": "What?", "answer": ["kiln", "glaze"]}]
    folder = write_chat(Path("beam/1"))
    write_json(folder / "probing_questions/probing_questions.json", {"event_ordering": asked, "other": asked})
    score(folder, "none", judged())
    prompts = "".join(call.user for call in server.calls)
    assert "Events:\n1. kiln\n2. glaze\n" in prompts
    assert 'Rubric:\n1. Gives any one of these answers: "kiln" or "glaze"\n' in prompts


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
def test_an_order_is_scored_by_rank_correlation(server, judged, places, listed, expected):
    verdict = {"reason": "Read.", "listed": listed} | {f"point_{n}": at for n, at in enumerate(places, 1)}
    server.respond = lambda call: json.dumps(verdict) if call.schema else "Some events."
    asked = QUESTIONS["event_ordering"][0] | {"rubric": ["kiln", "glaze", "shelf"][: len(places)]}
    folder = write_chat(Path("beam/1"))
    write_json(folder / "probing_questions/probing_questions.json", {"event_ordering": [asked]})
    [record] = score(folder, "none", judged()).records()
    assert record.grade.score == pytest.approx(expected)


def test_a_system_that_answers_can_have_the_answering_models_instructions(server, judged):
    class Asking(Notebook):
        def search(self, user, query, time, context, k, instructions):
            return Reply(answer=instructions)

    server.respond = lambda call: (careful_model if "verdict" in fields_of(call) else marker)(call)

    def given_for(data):
        [instructions] = {record.answer for record in score(data, Asking).records()}
        server.calls.clear()
        score(data, "none", judged())
        prompts = [call.system + call.user for call in server.calls if call.model == "answerer"]
        assert prompts and all(instructions in prompt for prompt in prompts)
        return instructions

    assert given_for(write_chat(Path("beam/1"))).startswith("Reply at the length")
    assert given_for(write_json(Path("locomo.json"), locomo())).endswith('reply "Not mentioned".')


@pytest.mark.skipif("MEMTRIAL_PUBLIC_DATA" not in os.environ, reason="needs MEMTRIAL_PUBLIC_DATA")
def test_the_published_chats():
    timelines = list(open_benchmark(Path(os.environ["MEMTRIAL_PUBLIC_DATA"], "beam")).timelines())
    assert not any("->->" in turn.text for each in timelines for s in each.sessions for turn in s.turns)
    for timeline in timelines:
        assert (len(timeline.cases), len({case.type for case in timeline.cases})) == (20, 10)
        assert all(case.rubric and case.reference for case in timeline.cases)
