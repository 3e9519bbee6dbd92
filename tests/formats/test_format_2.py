"""Release 0.1.0 wrote the files in 2/, when blanks had no types. Never write them again."""

import csv
import json
import shutil
from pathlib import Path

import pytest

from memtrial import (
    GenerationSettings,
    ScoreSettings,
    export,
    generate,
    grade,
    open_benchmark,
    read_personas,
    read_run,
    score,
    validate,
)
from memtrial.models.journal import spent_in
from tests.support.actor import Actor
from tests.support.files import contents
from tests.support.model_server import ModelServer
from tests.support.plans import read_yaml
from tests.support.scoring import careful_model, write_lines

OWN_SENTENCE = "So the money doesn't wander off, my plan for later is to open a savings pot."


@pytest.fixture(autouse=True)
def format_2(tmp_path):
    """A copy, in the working folder."""
    shutil.copytree(Path(__file__).with_name("2"), tmp_path, dirs_exist_ok=True)


def is_right(blank, filling):
    return bool(grade({"blanks": [blank.model_dump()]}, filling))


def blanks():
    [persona] = read_personas("dataset")
    return {query.id.removeprefix("p1-"): query.blanks for query in persona.queries}


def test_blanks_are_typed_as_they_are_read_and_the_files_stay():
    before, read = contents("dataset"), blanks()
    assert [
        (blank.value, blank.type) for name in ("q004", "q007", "q012", "q013") for blank in read[name]
    ] == [
        *(("no", "yes_no"), ("phrasebook lesson", "name"), ("10 am", "time")),
        ("unknown", "amount"),
        *(("17 April", "date"), ("unknown", "name")),
        ("open a savings pot", "choice"),
    ]
    assert validate("dataset").ok and contents("dataset") == before


def test_a_step_may_be_given_in_the_users_own_words():
    [step] = blanks()["q013"]
    assert len(step.choices) == 10
    assert [choice for choice in step.choices if is_right(step, choice)] == ["open a savings pot"]
    assert is_right(step, OWN_SENTENCE) and is_right(step, "My plan for later is to open a savings pot")
    assert not any(
        is_right(step, each) for each in ("my plan for later", f"{OWN_SENTENCE} Or reserve the room.")
    )


def test_right_fillings_score_1():
    lines = [{"query_id": f"p1-{name}", "blanks": [b.value for b in own]} for name, own in blanks().items()]
    (system,) = score("dataset", results=write_lines(Path("mine.jsonl"), lines)).summary.systems.values()
    assert (system.metrics["exact"], system.counts["exact"]) == (1, 11)


@pytest.mark.slow
def test_exports_carry_types_and_choices():
    [step] = blanks()["q013"]
    for form, out in (
        ("csv", "sheet.csv"),
        ("huggingface", "hub"),
        ("longmemeval", "lme.json"),
        ("realmem", "rm"),
    ):
        export("dataset", form, out)
    with Path("sheet.csv").open(encoding="utf-8-sig", newline="") as sheet:
        rows = {row["query_id"]: row for row in csv.DictReader(sheet)}
    assert rows["p1-q013"]["blank_types"] == "[1] choice"
    assert rows["p1-q013"]["blank_choices"] == f"[1] {'; '.join(step.choices)}"
    hub = map(json.loads, Path("hub/data/queries.jsonl").read_text(encoding="utf-8").splitlines())
    assert [step.model_dump(mode="json")] in [row["blanks"] for row in hub]
    for out in ("lme.json", "rm"):
        assert (step,) in [case.blanks for each in open_benchmark(out).timelines() for case in each.cases]


@pytest.mark.slow
def test_a_run_opens_and_is_answered_again_from_its_contexts():
    marks = [[(blank.value, blank.filled) for blank in record.blanks] for record in read_run("run").records()]
    assert len(marks) == 11 and all(filled for own in marks for _, filled in own)
    with ModelServer(careful_model) as server:
        settings = ScoreSettings(model="openai/other", judge="none", base_url=server.url())
        again = score("run", settings=settings, out="again")
    assert [[(blank.value, blank.filled) for blank in record.blanks] for record in again.records()] == marks


@pytest.mark.slow
def test_an_unfinished_generation_keeps_its_journal_and_pays_nothing_unasked(run_cli):
    shutil.copy(Path(__file__).with_name("1") / "kitchen.yaml", ".")
    before, journals = contents("unfinished"), [Path("unfinished/journal/p1.sqlite")]
    paid = spent_in(journals).replies
    command = ("generate", "--projects", "kitchen.yaml", "--sessions", 6, "--skill-mix", "next_step,lookup")
    with ModelServer(Actor()) as server:
        command += ("--style", "short", "--model", "openai/any", "--base-url", server.url())
        code, _, error = run_cli(*command, "--out", "unfinished")
        assert (code, server.calls) == (2, [])
        assert all(part in error for part in ("format 2", "cannot be reused", "(0.1.0)", "--overwrite"))
        assert contents("unfinished").items() >= before.items()

        assert run_cli(*command, "--out", "unfinished", "--overwrite").code == 0
        assert spent_in(journals).replies == paid + len(server.calls)
    assert validate("unfinished").ok


@pytest.mark.parametrize(
    ("folder", "flags"),
    [
        (
            "dataset",
            "--projects travel --sessions 14 --seed 1 "
            "--skill-mix chain,forgetting,calendar,next_step,instruction,unsaid",
        ),
        ("from-files", "--projects kitchen.yaml --personas-file personas.yaml --personas 1 --sessions 4"),
        ("from-plan", "--plan plan.yaml"),
    ],
)
def test_a_finished_dataset_is_kept_by_the_command_that_made_it(run_cli, folder, flags):
    before = contents(folder)
    command = ("generate", *flags.split(), "--model", "scripted", "--out", folder)
    for style, expected in (("short", 0), ("full", 2)):
        code, _, error = run_cli(*command, "--style", style)
        assert code == expected and "format 2" in error and "left as it is" in error
        assert contents(folder).items() >= before.items()
    assert validate(folder).ok


def test_a_plan_is_played_as_written():
    made = generate("data", GenerationSettings(plan="plan.yaml", model="scripted"))
    [planned], [persona] = read_yaml(Path("plan.yaml"))["blueprints"], read_personas("data")
    assert [(session.id, session.time.isoformat()) for session in persona.sessions] == [
        (session["id"], session["time"]) for session in planned["queue"]
    ]
    assert validate("data").ok and persona.queries and not made.manifest.counts["dropped_exchanges"]


@pytest.mark.slow
def test_a_config_with_its_scenario_and_personas_generates(run_cli):
    assert run_cli("scenarios", "check", "kitchen.yaml").code == 0
    assert run_cli("generate", "--config", "config.yaml", "--sessions", 12, "--out", "data").code == 0
    plans = [persona.blueprint for persona in read_personas("data")]
    assert [plan["persona"]["name"] for plan in plans] == ["Marisol Vega", "Tomasz Adeyemi"]
    assert {project["scenario"] for plan in plans for project in plan["projects"]} == {"kitchen", "travel"}
    assert validate("data").ok


def test_a_rate_may_be_given_as_the_user_gave_it():
    [persona] = read_personas(Path(__file__).with_name("2") / "model-written")
    [frequency] = [
        blank for query in persona.queries for blank in query.blanks if blank.value == "2 workouts"
    ]
    fillings = ("2 workouts per week", "2 workouts a day", "3 workouts a week")
    assert [is_right(frequency, each) for each in fillings] == [True, False, False]
