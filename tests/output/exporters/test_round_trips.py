"""Exports to RealMem's and LongMemEval's formats: what their scripts see, and what ours read back."""

import json
import os
from pathlib import Path

import pytest

from memtrial import GenerationSettings, InputError, ScoreSettings, export, generate, open_benchmark, score
from tests.output import samples
from tests.support.tour import write_tour

public = pytest.mark.skipif("MEMTRIAL_PUBLIC_DATA" not in os.environ, reason="needs the public data")
both_formats = pytest.mark.parametrize("format", ["realmem", "longmemeval"])


def public_data(name):
    return Path(os.environ["MEMTRIAL_PUBLIC_DATA"], name)


def load(path):
    return json.loads(Path(path).read_text("ascii"))


def as_asked(data):
    """All that scoring uses of each case. RealMem's ids begin with the persona's name, which is left out."""
    return {
        case.id.rpartition("/")[2]: (
            case.model_dump(exclude={"id"}),
            [(each.id, each.project_id, each.time, each.turns) for each in timeline.sessions[: case.after]],
        )
        for timeline in open_benchmark(data).timelines()
        for case in timeline.cases
    }


def fields(value, path=""):
    """Every field of a JSON value, with each type that it takes."""
    if isinstance(value, dict):
        return {each for key, inner in value.items() for each in fields(inner, f"{path}.{key}")}
    if isinstance(value, list):
        return {each for inner in value for each in fields(inner, f"{path}[]")}
    return {(path, type(value).__name__)}


@pytest.fixture
def restated(tmp_path):
    """Its query needs one fact that sessions 3 and 4 both state, and another from session 2."""
    return samples.write_dataset(tmp_path / "restated", samples.dataset(["ana"]))


@both_formats
@pytest.mark.slow
def test_an_export_asks_the_same_as_its_source(format):
    mix = dict.fromkeys(["static_retrieval", "temporal_reasoning", "proactive_alignment", "abstention"], 1)
    settings = GenerationSettings(model="scripted", personas=2, sessions=16, query_mix=mix)
    source = generate("data", settings).folder
    export(source, format, "out")
    asked = as_asked(source)
    assert {case["type"] for case, _ in asked.values()} >= set(mix)
    assert as_asked("out") == asked


@both_formats
@pytest.mark.slow
def test_scoring_an_export_gives_the_same_results(scripted_dataset, format):
    export(scripted_dataset, format, "out")
    runs = [score(data, "bm25", ScoreSettings(retrieval_only=True)) for data in (scripted_dataset, "out")]
    ours, theirs = ([(r.query, r.type, r.gold, r.metrics) for r in run.records()] for run in runs)
    assert any(len(point.sessions) > 1 for _, _, gold, _ in ours for point in gold)
    assert any(len(point.chain) > 1 for _, _, gold, _ in ours for point in gold)
    assert theirs == ours
    assert open_benchmark("out").defects().ok


def test_realmem_lists_every_session_that_states_the_gold(restated):
    exported = export(restated, "realmem", "out")
    dialogues = load("out/ana_dialogues_256k.json")["dialogues"]
    query, reply = dialogues[4]["dialogue_turns"][2:]
    assert (query["category_name"], query["session_type"]) == ("Dynamic Incremental", "multi_session")
    assert reply["memory_session_uuids"] == ["ana-s3", "ana-s4", "ana-s2"]
    assert [each["session_uuid"] for each in reply["memory_used"]] == reply["memory_session_uuids"]
    assert dialogues[0]["current_time"].endswith("day)")
    assert len({each["session_identifier"] for each in dialogues}) == 6
    assert any("several sessions: 1. Any one is enough" in loss for loss in exported.losses)


def test_every_link_of_a_chain_is_gold_and_none_is_a_restatement():
    losses = export(write_tour(Path("data")), "longmemeval", "out.json").losses
    [instance] = load("out.json")
    assert instance["answer_session_ids"] == ["answer_s1", "answer_s2"]
    marks = [[turn["has_answer"] for turn in turns] for turns in instance["haystack_sessions"][1:3]]
    assert marks == [[False, True], [True, False]]
    assert not any("Any one is enough" in loss for loss in losses)


def test_realmem_counts_source_turns_from_one(scripted_dataset):
    export(scripted_dataset, "realmem", "out")
    [file] = Path("out").iterdir()
    pairs = [
        (dialogue["dialogue_turns"][memory["source_turn"] - 1], memory)
        for dialogue in load(file)["dialogues"]
        for memory in dialogue["extracted_memory"]
    ]
    assert pairs
    assert all(turn["content"] == memory["source_content_snapshot"] for turn, memory in pairs)


def test_realmem_file_names_are_safe_and_apart():
    names = ["Liam O'Connor", "liam o connor", "Liam_O_Connor_2", "../up/C:\\x", "???", "林婉瑜", "𠮷" * 300]
    files = samples.dataset([f"p{number}" for number in range(len(names))])
    for blueprint, name in zip(files["blueprints"], names, strict=True):
        blueprint["persona"] = {"name": name}
    export(samples.write_dataset(Path("data"), files), "realmem", "out")
    wanted = [
        "Liam_O_Connor",
        "liam_o_connor_2",
        "Liam_O_Connor_2_2",
        "up_C_x",
        "Persona",
        "林婉瑜",
        "𠮷" * 50,
    ]
    found = {file.name: load(file)["_metadata"]["person_name"] for file in Path("out").iterdir()}
    assert found == {f"{name}_dialogues_256k.json": name for name in wanted}


def test_realmem_refuses_questions_from_outside_the_dialogue(tmp_path):
    with pytest.raises(InputError, match="try --format longmemeval"):
        export(samples.write_json(tmp_path / "locomo.json", samples.locomo()), "realmem", "out")
    assert [file.name for file in tmp_path.iterdir()] == ["locomo.json"]


def test_a_longmemeval_instance_has_the_context_and_no_label_in_its_question(restated):
    export(restated, "longmemeval", "out.json")
    [instance] = load("out.json")
    assert instance["question"] == (
        "Our conversation so far:\nUser: Hello.\nAssistant: Hi.\n\nMy next message:\nWhat can I book?"
    )
    assert (instance["question_type"], instance["answer"]) == ("multi-session", "By train, within 900.")
    assert instance["haystack_session_ids"] == ["ana-s1", "answer_ana-s2", "answer_ana-s3", "answer_ana-s4"]
    assert sorted(instance["answer_session_ids"]) == instance["haystack_session_ids"][1:]
    marks = [sum(turn.get("has_answer", 0) for turn in turns) for turns in instance["haystack_sessions"]]
    assert marks == [0, 1, 1, 1]


def test_ids_cannot_pass_for_longmemevals_marks():
    export(samples.write_dataset(Path("data"), samples.dataset(["answer_abs"])), "longmemeval", "out.json")
    [instance] = load("out.json")
    assert "_abs" not in instance["question_id"]
    marked = {name for name in instance["haystack_session_ids"] if "answer" in name}
    assert marked == set(instance["answer_session_ids"])
    assert as_asked("out.json") == as_asked("data")


def test_results_made_on_an_export_name_its_ids(restated):
    export(restated, "longmemeval", "out.json")
    line = {"query_id": "ana-q", "items": [{"text": "", "sessions": ["answer_ana-s4"]}]}
    [record] = score("out.json", results=samples.write_lines(Path("results.jsonl"), [line])).records()
    assert (record.query_id, record.items[0].sessions) == ("ana-q", ("ana-s4",))


def test_edits_to_the_standard_fields_win(restated):
    export(restated, "longmemeval", "out.json")
    [instance] = load("out.json")
    instance |= {"question": "And now?", "answer_session_ids": ["ana-s1"]}
    edited = open_benchmark(samples.write_json(Path("edited.json"), [instance]))
    [case] = next(edited.timelines()).cases
    assert (case.text, case.context, [point.sessions for point in case.gold]) == (
        "And now?",
        (),
        [("ana-s1",)],
    )
    assert "edited_gold" in [finding.check for finding in edited.defects().findings]


@pytest.mark.parametrize(
    ("source", "format"),
    [("realmem", "realmem"), *((source, "longmemeval") for source in ("realmem", "locomo", "longmemeval"))],
)
def test_imported_benchmarks_survive_too(source, format):
    data = samples.write_json(Path("in.json"), getattr(samples, source)())
    export(data, format, "out")
    assert as_asked("out") == as_asked(data)


@public
def test_every_field_of_the_released_realmem_files_is_there(scripted_dataset):
    export(scripted_dataset, "realmem", "out")
    ours = fields([load(file) for file in Path("out").iterdir()])
    theirs = fields([json.loads(file.read_bytes()) for file in public_data("realmem").glob("*.json")])
    # One released memory has an object for its content.
    assert {each for each in ours if ".memtrial" not in each[0]} == {
        each for each in theirs if ".content." not in each[0]
    }


@public
def test_every_field_of_the_released_longmemeval_file_is_there(scripted_dataset):
    export(scripted_dataset, "longmemeval", "out.json")
    theirs = fields(json.loads(public_data("longmemeval/sample.json").read_bytes()))
    assert {each for each in fields(load("out.json")) if ".memtrial" not in each[0]} == theirs


@public
@pytest.mark.slow
@both_formats
def test_a_released_realmem_persona_survives(format):
    source = public_data("realmem/Kenta_Tanaka_dialogues_256k.json")
    export(source, format, "out")
    assert as_asked("out") == as_asked(source)
