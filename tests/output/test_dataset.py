import random

import pytest

from memtrial import InputError, MemtrialError, open_benchmark, read_manifest, read_personas
from memtrial.records import FORMAT_VERSION, GoldPoint
from tests.output.samples import dataset, write_dataset


def test_a_personas_lines_need_not_be_together(tmp_path):
    files = dataset()
    for name in ("sessions", "memories", "queries"):
        random.Random(1).shuffle(files[name])
    personas = list(read_personas(write_dataset(tmp_path, files)))
    assert [persona.blueprint for persona in personas] == files["blueprints"]
    for persona in personas:
        for name in ("sessions", "memories", "queries"):
            expected = [line["id"] for line in files[name] if line["persona_id"] == persona.persona_id]
            assert [record.id for record in getattr(persona, name)] == expected


@pytest.mark.parametrize("plan", [{}, {"persona": "Ana, a vet", "projects": [{"id": "trip", "title": None}]}])
def test_a_blueprint_needs_only_its_personas_id(tmp_path, plan):
    files = dataset(["ana"]) | {"blueprints": [{"persona_id": "ana", **plan}]}
    (timeline,) = open_benchmark(write_dataset(tmp_path, files)).timelines()
    assert {case.scenario for case in timeline.cases} == {"trip"}


def test_a_fault_in_a_blueprint_is_named(tmp_path):
    files = dataset(["ana"]) | {"blueprints": [{"persona_id": "ana", "projects": [{"title": "Lisbon trip"}]}]}
    with pytest.raises(
        InputError, match=r"blueprints.jsonl, persona 'ana': field projects\[0\].id: is missing"
    ):
        list(open_benchmark(write_dataset(tmp_path, files)).timelines())


def test_a_dataset_saved_on_windows_is_the_same_benchmark(tmp_path):
    benchmark = open_benchmark(write_dataset(tmp_path, dataset()))
    timelines, fingerprint = list(benchmark.timelines()), benchmark.fingerprint()
    for path in tmp_path.iterdir():
        path.write_text(path.read_text(encoding="utf-8"), encoding="utf-16", newline="\r\n")
    assert (list(benchmark.timelines()), benchmark.fingerprint()) == (timelines, fingerprint)


def test_the_fingerprint_follows_the_data_and_not_the_manifest(tmp_path):
    files = dataset()
    first = open_benchmark(write_dataset(tmp_path / "a", files)).fingerprint()
    files["manifest"]["usage"] = {"calls": 3}
    assert open_benchmark(write_dataset(tmp_path / "b", files)).fingerprint() == first
    files["queries"][0]["reference"] = "By bus."
    assert open_benchmark(write_dataset(tmp_path / "c", files)).fingerprint() != first


def test_a_newer_format_is_refused_before_its_fields_are_read(tmp_path):
    write_dataset(tmp_path, dataset() | {"manifest": {"format_version": FORMAT_VERSION + 1, "models": []}})
    with pytest.raises(InputError, match=rf"has format {FORMAT_VERSION + 1}.*upgrade memtrial"):
        read_manifest(tmp_path)


def test_an_unfinished_dataset_is_refused(tmp_path):
    write_dataset(tmp_path, dataset() | {"manifest": {"format_version": 1, "complete": False}})
    assert not read_manifest(tmp_path).complete
    for read in (open_benchmark, lambda folder: list(read_personas(folder))):
        with pytest.raises(MemtrialError, match="run the same generate command again") as caught:
            read(tmp_path)
        assert not isinstance(caught.value, InputError)


def test_gold_counts_restatements_and_nothing_from_later_sessions(tmp_path):
    timeline, _ = open_benchmark(write_dataset(tmp_path, dataset())).timelines()
    [case] = timeline.cases
    assert (case.id, case.scenario, case.after, case.text) == ("ana-q", "travel", 4, "What can I book?")
    assert [turn.text for turn in case.context] == ["Hello.", "Hi."]
    budget, transport = case.gold
    assert [each.value for each in budget.subject.needs[0].versions] == ["500", "700", "900"]
    assert budget.model_copy(update={"subject": None}) == GoldPoint(
        text="It is 900.",
        sessions=("ana-s3", "ana-s4"),
        value="900",
        stale_values=("500", "700"),
        stale_sessions=("ana-s1", "ana-s2"),
    )
    assert (transport.aliases, transport.stale_values) == (("rail",), ("bus",))


def test_cases_come_in_replay_order(tmp_path):
    files = dataset(["ana"])
    early = {"id": "early", "session_id": "ana-s2", "type": "abstention", "gold": [], "stale": []}
    files["queries"].append(files["queries"][0] | early)
    [timeline] = open_benchmark(write_dataset(tmp_path, files)).timelines()
    assert [(case.id, case.unanswerable) for case in timeline.cases] == [("early", True), ("ana-q", False)]


@pytest.mark.parametrize(
    ("name", "line", "change", "message"),
    [
        ("sessions", 7, {"persona_id": "cy"}, "sessions.jsonl, line 8: field persona_id: 'cy' has no line"),
        ("sessions", 7, {"time": "soon"}, "sessions.jsonl, line 8: field time: .*'soon'"),
        ("sessions", 1, {"id": "ana-s1"}, "'ana-s1' is used twice"),
        ("blueprints", 1, {"persona_id": "ana"}, "line 2: a second blueprint"),
        ("queries", 1, {"id": "ana-q"}, "'ana-q' is used twice"),
        ("queries", 0, {"gold": ["gone"]}, "query 'ana-q': field gold: .* no memory 'gone'"),
        ("queries", 0, {"session_id": "bo-s5"}, "field session_id: .* no session 'bo-s5'"),
        ("queries", 0, {"turn": -2}, "no user turn -2"),
        ("sessions", 2, {"id": "renamed"}, "memory 'ana-900': field evidence: .* no session 'ana-s3'"),
    ],
)
def test_a_broken_dataset_is_an_error_that_says_where(tmp_path, name, line, change, message):
    files = dataset()
    files[name][line] |= change
    with pytest.raises(InputError, match=message):
        list(open_benchmark(write_dataset(tmp_path, files)).timelines())


def test_a_part_of_a_dataset_is_not_taken_for_a_benchmark(tmp_path):
    write_dataset(tmp_path, dataset())
    with pytest.raises(InputError, match="give its folder"):
        open_benchmark(tmp_path / "sessions.jsonl")
    (tmp_path / "manifest.json").unlink()
    with pytest.raises(InputError, match=r"it has no manifest\.json"):
        open_benchmark(tmp_path)


def test_a_repeated_key_is_refused_before_any_persona_is_read(tmp_path):
    path = write_dataset(tmp_path, dataset()) / "queries.jsonl"
    path.write_text(path.read_text("utf-8").rstrip()[:-1] + ', "turn": 0}\n', encoding="utf-8")
    with pytest.raises(InputError, match="line 2: the key 'turn' appears twice"):
        next(read_personas(tmp_path))


def test_half_an_emoji_in_a_dataset_is_mended(tmp_path):
    path = write_dataset(tmp_path, dataset()) / "sessions.jsonl"
    path.write_text(path.read_text("utf-8").replace("Hello.", r"cut \ud83d"), encoding="utf-8")
    assert next(read_personas(tmp_path)).sessions[4].turns[0].text == "cut \ufffd"
