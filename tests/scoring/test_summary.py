import json

import pytest

from memtrial import ScoreSettings, compare, read_personas, score
from tests.support.scoring import write_dataset, write_lines

ASKED = 20


def right_for(data, personas, name):
    """A run that is right on every query of these personas, and wrong on the rest."""
    lines = [
        {"query_id": query.id, "blanks": [query.blanks[0].value if number in personas else "$1"]}
        for number, persona in enumerate(read_personas(data))
        for query in persona.queries
    ]
    return score(data, results=write_lines(data.parent / f"{name}.jsonl", lines))


def people(folder, personas):
    return write_dataset(folder / "data", personas=personas, types=("static_retrieval",) * ASKED, blanks=True)


@pytest.mark.parametrize(
    ("personas", "unit", "clusters"), [(2, "query", 2 * ASKED), (3, "project", 3), (5, "persona", 5)]
)
def test_the_largest_unit_of_which_there_are_enough_is_resampled(tmp_path, run_cli, personas, unit, clusters):
    run = right_for(people(tmp_path, personas), {0}, "mine")
    assert run.summary.resampling.model_dump() == {"unit": unit, "clusters": clusters}
    assert run.summary.resampling.in_words in " ".join(run_cli("compare", run.folder, run.folder)[1].split())


def test_a_loss_on_one_persona_is_one_piece_of_evidence(tmp_path):
    data = people(tmp_path, 6)
    before, after = right_for(data, range(6), "before"), right_for(data, range(5), "after")
    assert after.summary.systems["after"].intervals["exact"][0] < 0.5
    result = compare(before, after, max_drop={"exact": 0.01}, allow_noise=True)
    (change,) = result.systems
    assert change.metrics["exact"].queries_worse == ASKED
    assert result.ok and change.by_skill["lookup"]["exact"].verdict == "within noise"
    assert not compare(before, right_for(data, {0}, "worst"), max_drop={"exact": 0.01}, allow_noise=True).ok


@pytest.mark.slow
def test_decay_curves_show_where_a_window_ends(scripted_dataset, run_cli):
    _, out, _ = run_cli("score", scripted_dataset, "--system", "recent", "--retrieval-only", "--json")
    system = json.loads(out)["systems"]["recent"]
    near, *_, far = system["decay"]["distance"]
    assert (near["above"], near["up_to"], near["metrics"]["value_recall"]) == (0, 4000, 1)
    assert (
        far["above"] >= 8000 and far["intervals"]["value_recall"][0] <= far["metrics"]["value_recall"] < 0.7
    )
    assert sum(point["queries"] for point in system["decay"]["history"]) == system["queries"]


def test_lengths_count_the_earlier_sessions_only(data):
    (persona,) = read_personas(data)
    lengths = [sum(len(turn.text) for turn in session.turns) for session in persona.sessions[:-1]]
    record = next(score(data, "recent", ScoreSettings(retrieval_only=True)).records())
    assert (record.history_tokens, record.distance_tokens) == (sum(lengths) // 4, sum(lengths[1:]) // 4)
    assert record.project == "move"
