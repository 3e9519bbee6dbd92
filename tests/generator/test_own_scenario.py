"""A user's scenario stays theirs: its people, its calendar and its tasks, and a report of what is left."""

from pathlib import Path

import pytest
import yaml

from memtrial import (
    GenerationSettings,
    InputError,
    check_scenario,
    generate,
    read_manifest,
    read_personas,
    validate,
)
from tests.support.actor import Actor, stage_of
from tests.support.files import PACKAGE
from tests.support.model_server import ModelServer
from tests.support.plans import planned, read_yaml

TURNOVER = yaml.safe_load("""
name: turnover
brief: A property manager gets a vacant flat repaired and let again.
variants:
  - {title: Alder Court turnover, goal: have it let within 30 days}
  - {title: Quay Street turnover, goal: lose no more than 3 weeks of rent}
attributes:
  - {name: asking rent, numbers: {low: 1200, high: 2400, step: 25, format: "${n}"}}
  - {name: repair budget, numbers: {low: 3000, high: 8000, step: 250, format: "${n}"}}
  - {name: contractor, options: [Hartley Maintenance, Brandt Repairs, Fennel Works, Oakline Services]}
  - {name: listing site, options: [Zillow, Craigslist, Zumper, HotPads]}
milestones:
  - {title: Make it ready, settles: [repair budget, contractor], steps: [{do: inspect the flat}]}
  - {title: Let it, settles: [asking rent, listing site], steps: [{do: publish the advert}]}
worksheets:
  - name: repair list
    columns: [{name: cost, numbers: {low: 200, high: 1500, step: 50, format: "${n}"}, at_most: repair budget}]
    rows: [painting, carpets, locks, blinds, smoke alarms, grouting]
tasks:
  - {ask: Write the owner a note on what we charge and who does the repairs., uses: [asking rent, contractor]}
  - {ask: Tell the firm the most that they may spend., uses: [repair budget], after_change_to: contractor}
""")
SHARED = read_yaml(PACKAGE / "blueprints/people.yaml")
PEOPLE = {
    "occupations": ["property manager", "letting agent"],
    "backgrounds": ["Looks after a few small blocks."],
    "commitments": ["arrears meeting"],
}


def written(**fields):
    Path("mine.yaml").write_text(yaml.safe_dump(TURNOVER | fields), encoding="utf-8")
    return "mine.yaml"


def played(projects, **settings):
    made = generate("data", GenerationSettings(projects=projects, **{"model": "scripted"} | settings))
    assert validate("data").ok
    [persona] = read_personas("data")
    return persona, made.manifest.counts


def booked(persona):
    return [point.attribute for point in persona.memories if point.kind == "schedule"]


@pytest.mark.parametrize("others", ["", ",travel"])
def test_personas_are_drawn_from_its_people(others):
    personas = [each["persona"] for each in planned(written(people=PEOPLE) + others, personas=2)]
    assert {persona["occupation"] for persona in personas} == set(PEOPLE["occupations"])
    for persona in personas:
        assert persona["background"] == "Looks after a few small blocks."
        assert [weekly["title"] for weekly in persona["commitments"]] == ["arrears meeting"]


def test_a_personas_file_comes_first():
    Path("us.yaml").write_text("[{name: Ann Lee, occupation: landlord}, {name: Bo Ek}]", encoding="utf-8")
    ann, bo = (each["persona"] for each in planned(written(people=PEOPLE), personas_file="us.yaml"))
    assert (ann["occupation"], ann.get("background", "")) == ("landlord", "")
    assert bo["name"] == "Bo Ek" and bo["occupation"] in PEOPLE["occupations"]


def test_people_may_be_bare_occupations_and_mistakes_are_named():
    for bare in ("landlord", ["landlord"]):
        blueprints = planned(written(people=bare), personas=2)
        assert {each["persona"]["occupation"] for each in blueprints} == {"landlord"}
    with pytest.raises(InputError, match=r"people.*occupations"):
        check_scenario(written(people={"commitments": ["viewing"]}))
    with pytest.raises(InputError, match=r"people\.commitments.*viewing"):
        check_scenario(written(people=PEOPLE | {"commitments": ["viewing"]}, appointments=["viewing"]))


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 6))])
def test_a_short_run_asks_every_task_and_has_nothing_from_the_shared_pool(seed):
    persona, counts = played(written(), sessions=24, seed=seed)
    sessions = {session.id: session for session in persona.sessions}
    asked = " ".join(sessions[query.session_id].turns[query.turn].text for query in persona.queries)
    assert all(task["ask"] in asked for task in TURNOVER["tasks"])
    assert not persona.blueprint["persona"]["occupation"]
    assert set(booked(persona)) <= set(SHARED["project_appointments"])
    assert counts["queries_by_skill"]["calendar"]
    assert "tasks" not in [entry["field"] for entry in counts.get("unused", ())]


def test_its_own_appointments_are_booked_first():
    persona, _ = played(written(appointments=["key handover", "gas inspection"]), sessions=3)
    assert set(booked(persona)[:2]) == {"key handover", "gas inspection"}


@pytest.mark.slow
def test_a_model_is_told_the_brief_and_its_rewording_counts_as_use():
    with ModelServer(Actor()) as server:
        scenario = written(appointments=["key handover"])
        persona, counts = played(scenario, sessions=30, model="openai/m", base_url=server.url())
    [prompt] = [call.user for call in server.calls if stage_of(call) == "persona"]
    assert TURNOVER["brief"] in prompt and not any(job in prompt for job in SHARED["occupations"])
    assert persona.blueprint["persona"]["occupation"] == "lock keeper"
    assert "key handover" in booked(persona) and "unused" not in counts


def test_what_went_unused_is_reported_with_its_cause(run_cli):
    scenario = written(
        constraints=[{"name": "licence", "options": ["provisional", "chartered"]}],
        appointments=["key handover", "gas inspection"],
    )
    out = run_cli("generate", "--projects", scenario, "--sessions", 1, "--out", "data").stdout
    unused = read_manifest("data").counts["unused"]
    names = {}
    for entry in unused:
        names.setdefault(entry["field"], []).extend(entry["names"])
        assert f"turnover, {entry['field']}: " in out and entry["cause"] in out
    assert names["attributes"] == ["asking rent", "listing site"]
    assert (names["constraints"], names["worksheets"]) == (["licence"], ["repair list"])
    assert names["tasks"] == [task["ask"] for task in TURNOVER["tasks"]]
    assert (len(names["variants"]), len(names["appointments"]), len(names["steps"])) == (1, 1, 2)
    assert "the asking rent was never settled" in out


def test_a_mix_that_leaves_out_its_tasks_is_named_and_built_in_scenarios_are_not_reported():
    _, counts = played(written() + ",travel", sessions=2, skill_mix="calendar")
    assert {entry["scenario"] for entry in counts["unused"]} == {"turnover"}
    [tasks] = [entry for entry in counts["unused"] if entry["field"] == "tasks"]
    assert "--skill-mix" in tasks["cause"]
