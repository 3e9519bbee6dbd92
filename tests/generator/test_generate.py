"""The `generate` command with the scripted cast."""

import os
import shlex
import subprocess
import sys
from collections import Counter
from pathlib import Path

import click
import pytest
import yaml

from memtrial import GenerationSettings, generate, list_scenarios, validate
from memtrial.cli import cli
from tests.support.datasets import Files, contents

CLI = Path(__file__).parents[2] / "cli.py"
FOUR_TYPES = {"static_retrieval", "dynamic_updating", "temporal_reasoning", "proactive_alignment"}


def scripted(out, **settings):
    return Files(generate(out, GenerationSettings(model="scripted", **settings)).folder)


def test_the_default_command_says_that_it_is_scripted_and_sums_up(run_cli):
    code, out, err = run_cli("generate")
    assert code == 0
    assert "scripted" in err
    assert "OPENAI_API_KEY" in err
    for expected in ("Sessions  40", *FOUR_TYPES, "Dropped", "Tokens", "Cost", "validate data"):
        assert expected in out
    data = Files(Path("data/travel-fitness"))
    assert min(Counter(query["type"] for query in data.queries).values()) >= 5
    assert set(data.manifest["models"].values()) == {"scripted"}
    assert validate(data.folder).ok


@pytest.mark.slow
def test_the_same_seed_gives_the_same_bytes_in_another_process(scripted_dataset, tmp_path):
    environment = os.environ | {"PYTHONHASHSEED": "12345"}
    subprocess.run(
        [sys.executable, CLI, "generate", "--out", tmp_path / "again"], env=environment, check=True
    )
    assert contents(tmp_path / "again") == contents(scripted_dataset)


@pytest.mark.slow
def test_another_seed_gives_other_people_and_facts(scripted_dataset):
    first, second = Files(scripted_dataset), scripted("other", seed=1)
    assert first.blueprints[0]["persona"]["name"] != second.blueprints[0]["persona"]["name"]
    texts = [{memory["text"] for memory in data.memories} for data in (first, second)]
    assert len(texts[0] & texts[1]) < 5


def test_accepted_suggestions_are_memory_and_asides_are_not(scripted_dataset):
    data = Files(scripted_dataset)
    accepted = [memory for memory in data.memories if memory["status"] == "accepted"]
    assert accepted
    for memory in accepted:
        first = memory["evidence"][0]
        assert data.session(first["session_id"])["turns"][first["turn"]]["role"] == "assistant"
    not_facts = {memory["id"] for memory in data.memories if memory["status"] in ("aside", "rejected")}
    assert not_facts
    assert not not_facts & {id_ for query in data.queries for id_ in query["gold"] + query["stale"]}


def test_a_reference_answer_counts_as_a_restatement(scripted_dataset):
    data = Files(scripted_dataset)
    for query in data.queries:
        # The dates that a duration needs leave out the time, and of a chain only the end is said.
        gold = [point for point in data.gold(query) if not (point["appointment"] or point["row"])]
        for point in gold:
            assert (query["session_id"], query["turn"] + 1) in [
                (e["session_id"], e["turn"]) for e in point["evidence"]
            ]


@pytest.mark.parametrize("sessions", [1, 2, 3])
def test_tiny_runs_are_valid(sessions):
    data = scripted("tiny", sessions=sessions, personas=2)
    assert len(data.sessions) == 2 * sessions
    assert validate(data.folder).ok


@pytest.mark.slow
def test_the_query_mix_steers_the_types():
    data = scripted("mix", sessions=60, query_mix="static=3,abstention=1")
    types = Counter(query["type"] for query in data.queries)
    assert set(types) == {"static_retrieval", "abstention"}
    assert 2 < types["static_retrieval"] / types["abstention"] < 4
    assert validate(data.folder).ok


@pytest.mark.slow
def test_a_revised_decision_drags_its_dependants_along():
    [scenario] = [each for each in list_scenarios() if each.name == "code-architecture"]
    data = scripted("code", projects="code-architecture", sessions=150, difficulty="hard")
    current, forced = {}, 0
    for session in data.sessions:
        said = [
            m
            for m in data.memories
            if m["evidence"][0]["session_id"] == session["id"] and m["status"] != "aside"
        ]
        current |= {(m["project_id"], m["attribute"]): m["value"] for m in said if m["status"] != "rejected"}
        forced += any(m["attribute"] == "programming language" and m["supersedes"] for m in said)
        for attribute in scenario.attributes:
            if attribute.depends_on and (value := current.get((session["project_id"], attribute.name))):
                assert value in attribute.options_for[current[session["project_id"], attribute.depends_on]]
    assert forced


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--projects", "travle"], "unknown project 'travle'; did you mean 'travel'?"),
        (["--projects", " , "], "no project was named"),
        (["--projects", "missing.yaml"], "missing.yaml"),
        (["--sessions", "0"], "--sessions should be greater than 0"),
        (["--personas", "-2"], "--personas should be greater than 0"),
        (["--concurrency", "0"], "--concurrency should be greater than or equal to 1"),
        (["--sessions", "many"], "'many' is not a valid integer"),
        (["--difficulty", "brutal"], "'easy', 'normal' or 'hard'"),
        (["--query-mix", "statik=1"], "did you mean 'static'?"),
        (["--query-mix", "static=0"], "at least one above 0"),
        (["--model", "gpt-6-luna"], "openai/"),
        (["--model", "openai/gpt-6-luna"], "OPENAI_API_KEY"),
        (["--model", "scripted", "--language", "German"], "--language needs a model"),
        (["--model", "scripted", "--second-opinion"], "--second-opinion needs a model"),
        (["--model", "scripted", "--user-model", "openai/x"], "must all be models"),
    ],
)
def test_bad_input_gets_one_line_and_exit_2(run_cli, tmp_path, arguments, message):
    code, out, err = run_cli("generate", *arguments)
    assert (code, out) == (2, "")
    assert len(err.splitlines()) == 1
    assert message in err
    assert not list(tmp_path.iterdir())


def test_a_folder_that_cannot_be_written(run_cli, tmp_path):
    (tmp_path / "file").write_text("", encoding="utf-8")
    code, _, err = run_cli("generate", "--out", tmp_path / "file" / "data")
    assert code == 2
    assert len(err.splitlines()) == 1
    assert "cannot write to" in err


@pytest.mark.slow
def test_project_names_are_read_loosely(run_cli, scripted_dataset):
    assert run_cli("generate", "--projects", "Travel, FITNESS,travel", "--out", "loose")[0] == 0
    assert contents(Path("loose")) == contents(scripted_dataset)


def test_nothing_is_overwritten_unasked(run_cli):
    command = ("generate", "--sessions", "5", "--out", "mine")
    run_cli(*command)
    before = contents(Path("mine"))
    assert "Already complete" in run_cli(*command)[1]
    code, _, err = run_cli(*command, "--seed", "7")
    assert code == 2
    assert "seed was 0, now 7" in err
    assert contents(Path("mine")) == before
    assert run_cli(*command, "--seed", "7", "--overwrite")[0] == 0
    assert contents(Path("mine")) != before


def single_valued_options(command=cli, words=()):
    for option in command.params:
        if isinstance(option, click.Option) and not (option.multiple or option.is_flag):
            yield words, option
    if isinstance(command, click.Group):
        for name in command.list_commands(None):
            yield from single_valued_options(command.get_command(None, name), (*words, name))


def test_no_option_of_any_command_takes_two_values(run_cli):
    options = list(single_valued_options())
    assert {("score",), ("scenarios", "new")} <= {words for words, _ in options}
    for words, option in options:
        code, _, err = run_cli(*words, f"{option.opts[0]}=first", option.opts[-1], "second")
        assert code == 2 and option.opts[0] in err and "more than once" in err
        assert "first" not in err and "second" not in err  # A value may be a secret.


def test_saying_the_same_twice_is_no_mistake(run_cli):
    assert run_cli("generate", *("--dry-run", "--model", "scripted") * 2)[0] == 0


def printed_command(out):
    return shlex.split(out.splitlines()[-1].partition(": memtrial ")[2])


class TestPrintedCommands:
    PLAN = ("generate", "--plan-only", "--sessions", 3, "--out", "my plan")
    NEXT = ["generate", "--plan", str(Path("my plan/plan.yaml")), "--out", "my plan"]
    SERVER = ["--model", "openai/gpt-6-luna", "--base-url", "http://localhost:9/v1"]

    def test_flags_that_the_plan_lacks_are_carried_over(self, run_cli):
        flags = [*self.SERVER, "--planner-model", "scripted", "--max-cost", "2.5", "--timeout", "20"]
        flags += ["--judge", "openai/gpt-4o", "--concurrency", "2", "--cluster", "local"]
        out = run_cli(*self.PLAN, *flags, "--second-opinion", "--seed", 4, "--overwrite")[1]
        assert printed_command(out) == [*self.NEXT, *flags]
        assert "openai/gpt-6-luna, openai/gpt-4o" in run_cli(*printed_command(out), "--dry-run")[1]

    def test_a_secret_in_an_address_is_hidden(self, run_cli):
        address = "http://ann:hunter22@localhost:9/v1?code=swordfish"
        _, out, err = run_cli(*self.PLAN, "--model", "scripted", "--base-url", address)
        assert "localhost:9/v1" in out and "replace [hidden]" in err
        assert not any(
            secret in out + err + Path(self.NEXT[2]).read_text("utf-8") for secret in ("hunter", "sword")
        )

    def test_a_config_comes_along_and_flags_still_override_it(self, run_cli):
        config = {"model": "scripted", "sessions": 9, "seed": 5, "query_mix": "static", "max_cost": 1}
        Path("c.yaml").write_text(yaml.safe_dump(config), encoding="utf-8")
        out = run_cli(*self.PLAN, "--config", "c.yaml", "--seed", 6, "--skill-mix", "lookup")[1]
        code, out, _ = run_cli(*printed_command(out))
        made = Files(Path("my plan")).manifest["settings"]
        assert (code, made["sessions"], made["seed"], made["skill_mix"]) == (0, 3, 6, {"lookup": 1})
        assert printed_command(out)[-2:] == ["--max-cost", "1"]


class TestPlans:
    @pytest.mark.parametrize("mix", [("--skill-mix", "lookup=2,history"), ("--query-mix", "temporal")])
    def test_a_plan_keeps_its_settings(self, run_cli, mix):
        command = (
            "generate",
            "--sessions",
            10,
            "--seed",
            3,
            "--difficulty",
            "easy",
            "--style",
            "short",
            *mix,
        )
        assert (
            run_cli(*command, "--out", "direct")[0] == run_cli(*command, "--plan-only", "--out", "p")[0] == 0
        )
        assert run_cli("generate", "--plan", "p/plan.yaml", "--out", "planned")[0] == 0
        assert contents(Path("planned")) == contents(Path("direct"))

    def test_either_mix_overrides_the_plans(self, run_cli):
        assert (
            run_cli("generate", "--plan-only", "--sessions", 3, "--skill-mix", "chain", "--out", "p")[0] == 0
        )
        assert run_cli("generate", "--plan", "p/plan.yaml", "--query-mix", "static", "--out", "p")[0] == 0
        made = Files(Path("p")).manifest["settings"]
        assert (made["query_mix"], made["skill_mix"]) == ({"static_retrieval": 1}, {})

    def planned(self, run_cli):
        assert run_cli("generate", "--plan-only", "--out", "draft")[0] == 0
        return Path("draft/plan.yaml")

    @pytest.mark.slow
    def test_an_unedited_plan_gives_the_usual_dataset(self, run_cli, scripted_dataset):
        assert run_cli("generate", "--plan", self.planned(run_cli), "--out", "draft")[0] == 0
        assert contents(Path("draft")) == contents(scripted_dataset)

    @pytest.mark.slow
    def test_edits_reach_the_dialogue_and_are_not_overwritten(self, run_cli):
        path = self.planned(run_cli)
        plan = yaml.safe_load(path.read_text(encoding="utf-8"))
        trip = next(
            project for project in plan["blueprints"][0]["projects"] if project["scenario"] == "travel"
        )
        trip["attributes"][0]["values"] = ["€12,345", "€11,111"]
        path.write_text(yaml.safe_dump(plan), encoding="utf-8")
        assert run_cli("generate", "--plan-only", "--out", "draft")[0] == 2
        assert run_cli("generate", "--plan", path, "--out", "edited")[0] == 0
        assert "€12,345" in [memory["value"] for memory in Files(Path("edited")).memories]
        assert validate("edited").ok

    @pytest.mark.parametrize(
        ("old", "new", "message"),
        [
            ("about: budget}", "about: budgit}", "did you mean 'budget'?"),
            ("kind: tell", "kind: shout", "beats[1].kind"),
            ("id: p1-s002", "id: p1-s001", "'p1-s001' more than once"),
            ("time: '2026", "time: '2030", "must be dated after"),
            ("static_retrieval:", "statik:", "did you mean 'static'?"),
        ],
    )
    def test_a_mistake_names_the_file_and_the_cause(self, run_cli, old, new, message):
        path = self.planned(run_cli)
        path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
        code, _, err = run_cli("generate", "--plan", path)
        assert code == 2
        assert "plan.yaml" in err
        assert message in err
