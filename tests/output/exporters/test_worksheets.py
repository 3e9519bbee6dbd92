"""A worksheet as of a session or a query, from Python and from `show`."""

from dataclasses import replace
from pathlib import Path

import pytest

from memtrial import InputError, read_personas, show, worksheets_as_of
from tests.output import samples
from tests.support.datasets import Files
from tests.support.tour import write_tour

MODEL_WRITTEN = Path(__file__).parents[2] / "formats/2/model-written"


@pytest.fixture
def tour(tmp_path):
    return write_tour(tmp_path / "tour")


def as_of(data, session_id):
    (persona,) = read_personas(data)
    return worksheets_as_of(persona, session_id)


def rows(sheet):
    return [(row.key, row.cells["stay"].value, str(row.starts)) for row in sheet.rows]


def test_cells_dates_and_totals_follow_the_edits(tour):
    assert as_of(tour, "s0") == []
    (moved,), (cut,) = as_of(tour, "s2"), as_of(tour, "s4")
    assert rows(moved) == [
        ("Wanaka", "3 nights", "2025-12-30"),
        ("Haast", "1 night", "2026-01-02"),
        ("Picton", "3 nights", "2026-01-03"),
    ]
    assert rows(cut) == [("Picton", "3 nights", "2025-12-30"), ("Wanaka", "3 nights", "2026-01-02")]
    assert [row.key for row in cut.dropped] == ["Haast"]
    totals = [sheet.totals["stay"] for sheet in (moved, cut)]
    assert [(each.total, each.limit.value, each.left) for each in totals] == [
        ("7 nights", "9 nights", "2 nights"),
        ("6 nights", "7 nights", "1 night"),
    ]


@pytest.mark.parametrize(
    ("said", "starts"),
    [("3 October", "2026-10-03"), ("3 October 2025", "2025-10-03"), ("30 February", "None")],
)
def test_a_start_is_read_as_the_calendar_reads_it(tour, tmp_path, said, starts):
    files = Files(tour)
    files.memory("leave")["value"] = said  # On 3 November 2025.
    assert rows(as_of(files.save_as(tmp_path / "other"), "s2")[0])[0][2] == starts


def test_changes_are_those_of_the_session_asked_for(tour):
    def changes(session_id):
        return [(each.kind, each.before) for each in as_of(tour, session_id)[0].changes]

    assert changes("s2") == [("delta", "4 nights"), ("delta", "2 nights")]
    assert changes("s3") == []
    assert changes("s4") == [("dropped", None), ("moved", None), ("rule", "9 nights")]
    assert changes(None) == [("set", "3 nights")] * 2


def test_a_query_finds_what_was_said_before_its_turn_and_not_its_own_rework(tour):
    assert rows(as_of(tour, "q")[0]) == rows(as_of(tour, "s4")[0]) != rows(as_of(tour, "s5")[0])
    text = show(MODEL_WRITTEN, "p1-q010", worksheet="spending plan")
    assert "As of query p1-q010, in p1-s010" in text and "budget: $6,200 to $6,800" in text


def test_at_each_query_a_worksheet_is_that_of_a_history_that_ends_there(scripted_dataset):
    (persona,) = read_personas(scripted_dataset)
    places = {session.id: place for place, session in enumerate(persona.sessions)}
    midway = 0
    for query in persona.queries:
        said = [
            memory
            for memory in persona.memories
            if (places[memory.evidence[0].session_id], memory.evidence[0].turn)
            < (places[query.session_id], query.turn)
        ]
        found = worksheets_as_of(persona, query.id)
        assert found == worksheets_as_of(replace(persona, memories=said), query.session_id)
        midway += any(sheet.changes for sheet in found)
    assert midway


def test_a_limit_that_was_to_be_forgotten_is_not_given_as_a_value(tour, tmp_path):
    files = Files(tour)
    files.memory("shorter").update(value="forget", directive="forget")
    assert "- trip length: forgotten on request" in show(files.save_as(tmp_path / "forgot"), "s4")


def test_the_order_of_the_files_lines_does_not_matter(tour, tmp_path):
    files = Files(tour)
    files.memories.sort(key=lambda memory: memory["evidence"][0]["session_id"], reverse=True)
    assert as_of(files.save_as(tmp_path / "shuffled"), None) == as_of(tour, None)


def test_a_total_over_its_limit_leaves_less_than_nothing(tour, tmp_path):
    files = Files(tour)
    files.memory("shorter")["value"] = "4 nights"
    assert as_of(files.save_as(tmp_path / "over"), "s4")[0].totals["stay"].left == "-2 nights"


def test_each_generated_rework_leaves_its_result_in_the_worksheet(scripted_dataset):
    (persona,) = read_personas(scripted_dataset)
    reworks = [query for query in persona.queries if query.rework]
    assert reworks
    for query in reworks:
        changes = [each for sheet in worksheets_as_of(persona, query.session_id) for each in sheet.changes]
        assert (query.rework.target, query.rework.result) in [(c.memory.row, c.memory.value) for c in changes]


def test_a_session_shows_its_tables_and_what_it_changed(tour):
    assert "    Wanaka  2 nights\n    Haast   1 night\n" in show(tour, "s1")
    assert "Drafted, with Wanaka, Haast, Picton" in show(tour, "s1")
    assert "- Wanaka, stay: 2 nights to 3 nights (the user stated only the change, +1 night)" in show(
        tour, "s2"
    )
    assert "Worksheet" not in show(tour, "s3")


def test_a_worksheet_is_shown_as_of_a_session_or_a_persona(tour, run_cli):
    code, out, _ = run_cli("show", tour, "s2", "--worksheet", "Route")
    assert code == 0
    assert "Wanaka  3 nights *  Tue 2025-12-30\n    Haast   1 night     Fri 2026-01-02" in out
    assert "Total stay: 7 nights, which leaves 2 nights of the trip length (9 nights)" in out
    assert "nz/route  South Island tour" in show(tour, "ana")
    assert show(tour, "ana", worksheet="nz/route") == show(tour, "s5", worksheet="nz")


def test_a_query_shows_its_rework_and_each_step_of_its_chains(tour):
    text = show(tour, "q")
    assert "Wanaka takes up the change to Picton. Its stay becomes 4 nights." in text
    _, picton, wanaka = text.split("\nGold ")
    assert "1. Starts at 4 nights" in picton and "2. -1 night makes 3 nights" in picton
    assert '"| Wanaka | 2 nights |"' in wanaka and "Said in s2" in wanaka


def test_a_worksheet_that_is_not_there_is_bad_input(tour):
    public = samples.write_json(Path("in.json"), samples.realmem())
    for data, item, name, cause in [
        (tour, "s0", "route", "None had been drafted by then"),
        (tour, "s2", "budget", "By then there are: route"),
        (tour, "w0", "route", "no session, query or persona 'w0'"),
        (tour, None, "route", "give the id of a session"),
        (public, "uuid2", "route", "has no worksheets"),
    ]:
        with pytest.raises(InputError, match=cause):
            show(data, item, worksheet=name)
    with pytest.raises(InputError, match="has no session 's9'"):
        as_of(tour, "s9")
