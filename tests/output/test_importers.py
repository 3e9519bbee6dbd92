import os
from collections import Counter
from datetime import datetime
from pathlib import Path

import pytest

from memtrial import InputError, open_benchmark
from memtrial.records import GoldPoint
from tests.output.samples import locomo, locomo_refined, longmemeval, realmem, write_json, write_lines


@pytest.fixture
def opened(tmp_path):
    return lambda data: open_benchmark(write_json(tmp_path / "data.json", data))


def cases(benchmark):
    return [case for timeline in benchmark.timelines() for case in timeline.cases]


def checks(benchmark):
    return Counter(finding.check for finding in benchmark.defects().findings)


@pytest.mark.parametrize("sample", [realmem, locomo, longmemeval])
def test_clean_files_are_recognised_by_content_and_have_no_defects(opened, sample):
    benchmark = opened(sample())
    assert (benchmark.source, benchmark.name) == (sample.__name__, "data")
    assert benchmark.defects().ok
    assert cases(benchmark) == cases(benchmark) != []


def test_a_realmem_query_sees_earlier_sessions_and_its_own_so_far(opened):
    [case] = cases(opened(realmem()))
    assert (case.id, case.type, case.scenario) == ("Ana_Ruiz/Q-0001", "dynamic_updating", "Garden")
    assert (case.after, case.time, case.reference) == (2, datetime(2024, 3, 3), "The north one.")
    assert [turn.text for turn in case.context] == ["Back again.", "Welcome."]
    assert case.gold == (GoldPoint(text='Beans go north.\n{"rows": 2}', sessions=("uuid1",)),)


def test_realmem_blemishes_are_reported_and_stop_nothing(opened):
    data = realmem()
    first, second, third = data["dialogues"]
    second["current_time"] = "2024-01-01 (Monday)"
    second["dialogue_turns"] = [
        {"speaker": "User", "content": ""},
        {"speaker": "Assistant", "content": "See Garden_3:S1_01-schedule-2."},
        third["dialogue_turns"][2],
    ]
    third["dialogue_turns"][3]["memory_session_uuids"] += ["uuid1", "uuid3", "uuid4", "nowhere"]
    data["dialogues"].append(first | {"session_uuid": "uuid4", "current_time": "2024-04-01"})
    benchmark = opened(data)
    assert [(case.id, case.after, len(case.gold)) for case in cases(benchmark)] == [
        ("Ana_Ruiz/Q-0001", 1, 0),
        ("Ana_Ruiz/Q-0001#2", 2, 1),
    ]
    assert sorted(checks(benchmark).elements()) == [
        "dangling_evidence",
        "date_runs_backwards",
        "duplicate_id",
        "duplicate_session",
        "empty_turn",
        "gold_in_later_session",
        "gold_in_own_session",
        "id_in_text",
        "missing_answer",
        "missing_evidence",
    ]


def test_labels_are_read_whatever_their_case_and_spacing(opened):
    data = realmem()
    data["dialogues"][2]["dialogue_turns"][2] |= {"speaker": " USER", "category_name": "dynamic\xa0updating"}
    assert cases(opened(data))[0].type == "dynamic_updating"


def test_ids_are_unique_across_a_folder(tmp_path):
    for file, name in (("a", "Ana"), ("b", "Bo"), ("c", "Ana")):
        write_json(tmp_path / f"{file}.json", realmem(name))
    assert [case.id for case in cases(open_benchmark(tmp_path))] == [
        "Ana/Q-0001",
        "Bo/Q-0001",
        "Ana#2/Q-0001",
    ]


def test_locomo_keeps_speakers_captions_and_the_order_of_session_numbers(opened):
    [timeline] = opened(locomo()).timelines()
    assert [(session.id, session.time) for session in timeline.sessions] == [
        ("session_2", datetime(2023, 5, 8, 13, 56)),
        ("session_10", datetime(2023, 6, 1, 0, 5)),
    ]
    moved, flies, trap = timeline.cases
    assert (moved.id, moved.type, moved.reference, moved.after) == ("conv-1/0", "temporal", "2021", 2)
    assert [point.text for point in flies.gold] == [
        "Jon: I took up kites.",
        "Jon: Look! [shares an image: a red kite]",
    ]
    assert (trap.type, trap.unanswerable, trap.gold) == ("adversarial", True, ())
    assert "kite" not in trap.reference


def test_the_older_flat_locomo_reads_the_same(opened):
    [sample] = locomo()
    flat = list(opened(sample["conversation"] | {"qa": sample["qa"], "sample_id": "conv-1"}).timelines())
    assert flat == list(opened([sample]).timelines())


@pytest.mark.parametrize(
    ("evidence", "sessions", "defects"),
    [
        (["D2:1; D10:1"], ["session_2", "session_10"], {"malformed_evidence"}),
        (["D:10:01", "D"], ["session_10"], {"malformed_evidence"}),
        (["D2:1", "D2:2", "D10:9"], ["session_2"], {"dangling_evidence"}),
        ("D2:1", ["session_2"], set()),
        (None, [], {"missing_evidence"}),
    ],
)
def test_locomo_evidence_is_read_as_far_as_it_can_be(opened, evidence, sessions, defects):
    data = locomo()
    data[0]["qa"][0]["evidence"] = evidence
    benchmark = opened(data)
    assert [point.sessions[0] for point in cases(benchmark)[0].gold] == sessions
    assert set(checks(benchmark)) == defects


@pytest.mark.parametrize(
    ("answer", "expected"),
    [([4, "four", "four", None, " "], ("4", ("four",))), (["four"], ("four", ())), ([], ("", ()))],
)
def test_a_list_of_answers_is_a_choice(opened, answer, expected):
    talk, instances = locomo(), longmemeval()
    talk[0]["qa"][0]["answer"] = instances[0]["answer"] = answer
    for data in (talk, instances):
        case = cases(opened(data))[0]
        assert (case.reference, case.alternatives) == expected


def test_locomo_may_be_json_lines(opened, tmp_path):
    data = [*locomo(), locomo()[0] | {"sample_id": "conv-2"}]
    assert cases(open_benchmark(write_lines(tmp_path / "data.jsonl", data))) == cases(opened(data))


@pytest.mark.parametrize("given", ["", "questions.jsonl", "conversations.jsonl"])
def test_locomo_refineds_two_files_read_as_its_one(opened, tmp_path, given):
    [sample], folder = locomo_refined(), tmp_path / "public"
    talk = sample["conversation"]
    sessions = [
        {"session_index": n, "date_time": talk[f"session_{n}_date_time"], "messages": talk[f"session_{n}"]}
        for n in (10, 2)
    ]
    questions = [
        each | {"qa_id": f"conv-1#q000{n}", "sample_id": "conv-1", "category": str(each["category"])}
        for n, each in enumerate(sample["qa"])
    ]
    write_json(folder / "manifest.json", {})
    write_lines(
        folder / "conversations.jsonl", [{"sample_id": "conv-1", "speaker_a": "Ida", "sessions": sessions}]
    )
    write_lines(folder / "questions.jsonl", questions)
    assert list(open_benchmark(folder / given).imported()) == list(opened([sample]).imported())
    write_lines(folder / "questions.jsonl", [questions[0] | {"sample_id": "conv-9"}])
    with pytest.raises(InputError, match="has no conversation 'conv-9'"):
        cases(open_benchmark(folder / given))


def test_longmemevals_sizes_share_their_ids_and_that_is_no_defect(tmp_path):
    write_json(tmp_path / "longmemeval_oracle.json", longmemeval()[:1])
    assert [case.id for case in cases(open_benchmark(tmp_path))] == ["hens"]
    write_json(tmp_path / "longmemeval_s_cleaned.json", longmemeval()[:1])
    benchmark = open_benchmark(tmp_path)
    assert [case.id for case in cases(benchmark)] == ["longmemeval_oracle/hens", "longmemeval_s_cleaned/hens"]
    assert benchmark.defects().ok


def test_longmemeval_abstention_keeps_its_type_and_has_no_gold(opened):
    plain, abstention = cases(opened(longmemeval()))
    assert (plain.id, plain.reference, plain.after, plain.unanswerable) == ("hens", "4", 2, False)
    assert plain.gold == (GoldPoint(text="I have four hens now.", sessions=("answer_1",)),)
    assert (abstention.type, abstention.unanswerable, abstention.gold) == ("knowledge-update", True, ())


def test_a_longmemeval_haystack_is_replayed_by_date_with_its_repeats(opened):
    instance = longmemeval()[0]
    instance["haystack_session_ids"].append("filler_1")
    instance["haystack_dates"].append("2023/04/11 (Tue) 10:00")
    instance["haystack_sessions"].append(instance["haystack_sessions"][0])
    instance["answer_session_ids"].append("answer_2")
    benchmark = opened([instance])
    [timeline] = benchmark.timelines()
    assert [session.id for session in timeline.sessions] == ["filler_1", "filler_1", "answer_1"]
    assert checks(benchmark) == {"date_runs_backwards": 1, "duplicate_id": 1, "dangling_evidence": 1}


def test_longmemeval_may_be_json_lines(opened, tmp_path):
    as_lines = open_benchmark(write_lines(tmp_path / "data.jsonl", longmemeval()))
    assert cases(as_lines) == cases(opened(longmemeval()))


@pytest.mark.parametrize(
    ("sample", "place", "value", "message"),
    [
        (realmem, ["dialogues", 1, "current_time"], "soon", r"field dialogues\[1\].current_time: 'soon'"),
        (realmem, ["dialogues", 1, "current_time"], "03/04/2024", "is not a date"),
        (realmem, ["dialogues"], [], "field dialogues"),
        (
            locomo,
            [0, "conversation", "session_2_date_time"],
            "May",
            "item 1: field session_2_date_time: 'May'",
        ),
        (locomo, [0, "qa", 1, "category"], 9, r"field qa\[1\].category"),
        (longmemeval, [1, "question_date"], "soon", "item 2: field question_date: 'soon' is not a date"),
        (longmemeval, [0, "haystack_dates"], [], "haystack_dates has 0 entries, but haystack_sessions has 2"),
    ],
)
def test_a_bad_field_is_named_with_its_file(opened, sample, place, value, message):
    data = parent = sample()
    for step in place[:-1]:
        parent = parent[step]
    parent[place[-1]] = value
    with pytest.raises(InputError, match=rf"data\.json.*{message}"):
        cases(opened(data))


def test_what_is_not_one_benchmark_is_refused(tmp_path):
    with pytest.raises(InputError, match="no such file or folder"):
        open_benchmark(tmp_path / "absent")
    with pytest.raises(InputError, match=r"holds no \.json"):
        open_benchmark(tmp_path)
    write_json(tmp_path / "a.json", realmem())
    write_json(tmp_path / "b.json", locomo())
    with pytest.raises(InputError, match="one benchmark at a time"):
        open_benchmark(tmp_path)
    write_json(tmp_path / "b.json", {"dialogs": []})
    with pytest.raises(InputError, match=r"b\.json: not a known benchmark"):
        open_benchmark(tmp_path)


@pytest.mark.skipif("MEMTRIAL_PUBLIC_DATA" not in os.environ, reason="MEMTRIAL_PUBLIC_DATA is not set")
@pytest.mark.parametrize(
    ("source", "sessions", "queries", "with_gold", "defects"),
    [
        ("realmem", 956, 687, 687, {"gold_in_own_session": 1, "date_runs_backwards": 46, "empty_turn": 1}),
        ("locomo", 92, 760, 586, {"malformed_evidence": 5, "missing_evidence": 2, "dangling_evidence": 1}),
        ("longmemeval", 4, 2, 1, {"session_after_question": 1}),
    ],
)
@pytest.mark.slow
def test_the_public_files(source, sessions, queries, with_gold, defects):
    benchmark = open_benchmark(Path(os.environ["MEMTRIAL_PUBLIC_DATA"]) / source)
    validation = benchmark.defects()
    assert (benchmark.source, validation.sessions, validation.queries) == (source, sessions, queries)
    assert Counter(finding.check for finding in validation.findings).items() >= defects.items()
    assert len({case.id for case in cases(benchmark) if case.gold}) == with_gold
