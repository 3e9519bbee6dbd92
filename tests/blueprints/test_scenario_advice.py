import json
from pathlib import Path

import pytest

from memtrial import check_scenario, list_scenarios, scenario_text
from memtrial.blueprints.scenarios.library import read_scenario

BUILT_INS = [scenario.name for scenario in list_scenarios()]
KITCHEN = (Path(__file__).parents[2] / "examples" / "kitchen.yaml").read_text(encoding="utf-8")


def saved(text):
    Path("mine.yaml").write_text(text, encoding="utf-8")
    return "mine.yaml"


@pytest.mark.parametrize("name", BUILT_INS)
def test_no_built_in_has_a_weakness(name):
    assert check_scenario(saved(scenario_text(name))) == []


@pytest.mark.parametrize("name", BUILT_INS)
def test_a_built_in_is_what_its_file_gives_when_checked_as_a_users(name):
    assert read_scenario(Path(saved(scenario_text(name)))) in list_scenarios()


def test_the_example_has_no_weakness(run_cli):
    assert run_cli("scenarios", "check", saved(KITCHEN))[:2] == (
        0,
        "mine.yaml can be used. Warnings: none.\n",
    )


@pytest.mark.parametrize(
    ("old", "new", "field", "problem"),
    [
        ("the surface", "the Granites", "tasks[1].ask", "contains 'granite', a value of 'worktop'"),
        ("cook for 6 friends", "spend 9000 dollars", "variants[0]", "a value of 'budget'"),
        ("Describe the", "Order samples and describe the", "tasks[1].ask", "'order the samples', a step"),
        ("sage green", "quartz white", "attributes[3].options", "contains 'quartz'"),
        ("the tile shop", "my galley kitchen refit", "tasks[1].ask", "a project's handle"),
        ("the tile shop", "{{ shop.name }}", "tasks[1].ask", "leaked prompt"),
        ("sage green, navy blue, chalk white, ", "", "attributes[3]", "has one option"),
        ("Chased walls", "$400 of walls", "worksheets[0], row 'plastering'", "gave the row's allowance"),
        ("key: tiling,", "key: tiling, not_with: vegn,", "worksheets[0], row 'tiling'", "mean 'vegan'?"),
        ("low: 8000", "low: 100", "worksheets[0].columns", "may never be drafted"),
        ("ask: Describe", "ask: [Be brief, and describe it.]  #", "tasks[1].ask", "split at a comma"),
        ("ask: Describe", "ask: [Be brief, I am busy.]  #", "tasks[1].ask", "split at a comma"),
    ],
)
def test_each_weakness_is_found_where_it_is(old, new, field, problem):
    [weakness] = check_scenario(saved(KITCHEN.replace(old, new)))
    assert weakness.field == field and problem in weakness.problem


def test_missing_parts_are_warnings_and_no_failure(run_cli):
    text = """
    name: shed
    brief: A shed.
    variants: [{title: shed job, goal: paint 4 walls}]
    attributes:
      - {name: colour, options: [teal, ochre, maroon], fixed: true}
      - {name: wood, options: [larch, oak, cedar], fixed: true}
    milestones:
      - {title: Choose, settles: [colour, wood]}
      - {title: Paint, talk: [{ask: How to start, answer: Sand it.}, {ask: What next, answer: Prime it.}]}
    """
    code, out, _ = run_cli("scenarios", "check", saved(text))
    assert code == 0
    assert all(words in out for words in ("no steps", "like a quiz", "fewer than 4", "all are fixed"))
    assert "no next_step queries" in out
    assert "no column adds up" in out


def test_a_file_that_cannot_be_used_is_bad_input(run_cli):
    code, _, error = run_cli("scenarios", "check", saved(KITCHEN.replace("brief:", "breif:")))
    assert (code, error) == (2, "Error: mine.yaml: field breif: unknown key; did you mean 'brief'?\n")


def test_the_list_names_all_eleven(run_cli):
    entries = json.loads(run_cli("scenarios", "--json")[1])["scenarios"]
    names = [entry["name"] for entry in entries]
    assert len(names) == 11 and all(entry["worksheets"] for entry in entries)
    shown = run_cli("scenarios")[1]
    assert all(name in shown for name in names)


def test_a_shown_scenario_can_be_saved_and_loaded(run_cli):
    copy = read_scenario(Path(saved(run_cli("scenarios", "show", "Travel")[1])))
    assert copy in list_scenarios() and copy.name == "travel"


@pytest.mark.parametrize("name", ["travle", "../people", "all"])
def test_only_built_ins_are_shown(run_cli, name):
    code, out, error = run_cli("scenarios", "show", name)
    assert (code, out) == (2, "") and "unknown scenario" in error
