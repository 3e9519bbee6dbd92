import json
from pathlib import Path

import pytest
import yaml
from pydantic_core import to_jsonable_python

from memtrial import export
from tests.output import samples
from tests.support.tour import write_tour


def card_of(data):
    export(data, "huggingface", "out")
    _, metadata, text = Path("out/README.md").read_text("utf-8").split("---\n", 2)
    return yaml.safe_load(metadata), text


def test_a_scripted_datasets_card_says_so(scripted_dataset):
    metadata, text = card_of(scripted_dataset)
    counts = json.loads((scripted_dataset / "manifest.json").read_bytes())["counts"]
    tables = [config["config_name"] for config in metadata["configs"]]
    assert tables == ["queries", "sessions", "memories", "blueprints"]
    assert "labels are scripted, and the labels are checked by code" in text
    assert "| seed | 0 |" in text
    assert all(f"| `{table}` | {counts[table]} |" in text for table in tables[:3])
    assert all(f"| {name} | {count} |" in text for name, count in counts["queries_by_type"].items())


def test_a_models_card_names_it_and_keeps_paths_and_markup_out():
    files = samples.dataset()
    files["manifest"] |= {
        "models": {"user": "openai/a|b", "memory": "gemini/c"},
        "settings": {"seed": 7, "language": "<b>French</b>\n# Hi", "plan": "private/plan.yaml"},
    }
    _, text = card_of(samples.write_dataset(Path("data"), files))
    assert "labels are model-written" in text
    assert "| user model | openai/a\\|b |" in text
    assert "| language | \\<b\\>French\\</b\\> \\# Hi |" in text
    assert "private" not in text


def test_imported_data_keeps_its_credit_and_claims_no_proof():
    metadata, text = card_of(samples.write_json(Path("in.json"), samples.locomo()))
    assert metadata["license"] == "cc-by-nc-4.0"
    assert "Maharana" in text
    assert "checked by code" not in text


def test_cells_chains_and_reworks_are_written_and_declared():
    metadata, _ = card_of(write_tour(Path("data")))
    declared = {
        each["config_name"]: [f["name"] for f in each["features"]] for each in metadata["dataset_info"]
    }
    [query], memories = (
        [json.loads(line) for line in Path(f"out/data/{table}.jsonl").read_bytes().splitlines()]
        for table in ("queries", "memories")
    )
    delta = next(memory for memory in memories if memory["delta"])
    assert (list(query), list(delta)) == (declared["queries"], declared["memories"])
    assert [delta[name] for name in ("worksheet", "row", "column", "change")] == [
        "route",
        "Picton",
        "stay",
        "-1 night",
    ]
    assert [link["sessions"] for link in query["gold_points"][0]["chain"]] == [["s1"], ["s2"]]
    assert query["rework"]["result"] == "4 nights"


def test_text_that_datasets_may_take_for_a_time_is_counted():
    files = samples.dataset()
    files["memories"][0]["aliases"] = ["2026-05-03", "by 2026-05-03"]
    losses = export(samples.write_dataset(Path("data"), files), "huggingface", "out").losses
    assert any(loss.endswith("may add 00:00:00: 1") for loss in losses)


@pytest.fixture
def load_dataset(monkeypatch, tmp_path):
    datasets = pytest.importorskip("datasets", reason="needs the extra test-slow")
    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(datasets.config, "HF_UPDATE_DOWNLOAD_COUNTS", False)
    return lambda *config: datasets.load_dataset(
        "out", *config, split="test", cache_dir=str(tmp_path / "cache")
    )


def assert_opens_unchanged(load_dataset, data):
    for table, count in export(data, "huggingface", "out").counts.items():
        written = [json.loads(line) for line in Path(f"out/data/{table}.jsonl").read_bytes().splitlines()]
        assert len(written) == count
        assert to_jsonable_python(load_dataset(table).to_list()) == written
    assert "gold_points" in load_dataset().column_names


@pytest.mark.slow
def test_the_datasets_library_opens_every_table(load_dataset, scripted_dataset):
    assert_opens_unchanged(load_dataset, scripted_dataset)


@pytest.mark.slow
def test_the_datasets_library_opens_imported_data(load_dataset):
    assert_opens_unchanged(load_dataset, samples.write_json(Path("in.json"), samples.locomo()))


@pytest.mark.slow
def test_the_datasets_library_keeps_the_types_of_empty_columns(load_dataset):
    assert_opens_unchanged(load_dataset, samples.write_dataset(Path("data"), samples.dataset()))
    assert load_dataset("memories").features["aliases"].feature.dtype == "string"
