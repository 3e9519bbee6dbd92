"""Every release must open these files, which an earlier one wrote or took. Never write them again."""

import asyncio
import shutil
from importlib import import_module
from pathlib import Path

import pytest

import memtrial
from memtrial import (
    GenerationSettings,
    ScoreSettings,
    compare,
    generate,
    read_personas,
    read_run,
    score,
    validate,
    write_report,
)
from memtrial.files.yaml_reading import read_yaml
from memtrial.models.journal import Journal, name_first_servers, spent_in
from memtrial.models.model import Request
from memtrial.models.pool import ModelPool
from memtrial.models.usage import UsageLedger
from memtrial.prompts import Prompt
from tests.support.actor import Actor
from tests.support.files import contents
from tests.support.model_server import ModelServer

FORMATS = [Path(__file__).with_name("1")]
# What release 0.1.0 exported, or showed in its docs and examples.
PUBLIC = {
    "memtrial": """
        Estimate Generated GenerationSettings InputError Item Memory MemorySystem MemtrialError ModelError
        Query Reply Run ScoreSettings Session Tokens Turn Validation check_judge check_scenario check_system
        compare dataset_stats draft_scenario estimate export generate install_mastra judge_agreement
        list_scenarios list_systems open_benchmark plan read_manifest read_personas read_run
        read_score_config scenario_text score show validate write_report
    """,
    "memtrial.output.benchmark": "open_benchmark",
    "memtrial.output.results": "read_results",
    "memtrial.systems.protocol": "Item Reply Tokens",
}


@pytest.fixture
def format_1(tmp_path):
    """A copy, in the working folder."""
    shutil.copytree(FORMATS[0], tmp_path, dirs_exist_ok=True)


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_an_earlier_dataset_and_run_still_open(folder, tmp_path):
    earlier = read_run(folder / "run")
    queries = earlier.summary.systems["bm25"].queries
    assert sum(record.grade is not None for record in earlier.records()) == 2 * queries

    now = score(folder / "dataset", "bm25,none", ScoreSettings(context="memory"), out=tmp_path / "run")
    comparison = compare(earlier, now)
    assert comparison.not_comparable == (
        "different methods for value_recall, stale_rate: score the older run again",
    )
    assert (
        "recall@10" in comparison.systems[0].metrics and "value_recall" not in comparison.systems[0].metrics
    )
    assert compare(earlier, now, allow_different=True, max_drop={"recall@10": 0}).ok
    assert not compare(earlier, now, allow_different=True, max_drop={"value_recall": 1}).ok
    assert [system.queries for system in comparison.systems] == [queries, queries]

    notices = []
    write_report([folder / "dataset", folder / "run"], tmp_path / "report.html", notify=notices.append)
    assert notices == []


def test_every_earlier_import_still_works():
    for module, names in PUBLIC.items():
        assert all(callable(getattr(import_module(module), name)) for name in names.split())
    assert set(PUBLIC["memtrial"].split()) <= set(memtrial.__all__)


def test_an_earlier_dataset_passes_the_proofs_and_every_reader(format_1, run_cli):
    assert validate("dataset").ok
    [persona] = read_personas("dataset")
    assert (len(persona.sessions), len(persona.memories), len(persona.queries)) == (6, 17, 4)
    assert run_cli("stats", "dataset")[0] == run_cli("show", "dataset", persona.queries[0].id)[0] == 0
    for form in ("csv", "messages", "longmemeval", "huggingface", "realmem"):
        assert run_cli("export", "dataset", "--format", form, "--out", form)[0] == 0


def test_an_earlier_plan_is_played_as_written(format_1):
    made = generate("data", GenerationSettings(plan="plan.yaml", model="scripted"))
    [planned], [persona] = read_yaml(Path("plan.yaml"))["blueprints"], read_personas("data")
    assert [(session.id, session.time.isoformat()) for session in persona.sessions] == [
        (session["id"], session["time"]) for session in planned["queue"]
    ]
    assert validate("data").ok and persona.queries and not made.manifest.counts["dropped_exchanges"]


def test_an_earlier_config_scenario_and_personas_file_generate(format_1, run_cli):
    assert run_cli("scenarios", "check", "kitchen.yaml")[0] == 0
    assert run_cli("generate", "--config", "config.yaml", "--sessions", 12, "--out", "data")[0] == 0
    plans = [persona.blueprint for persona in read_personas("data")]
    assert [plan["persona"]["name"] for plan in plans] == ["Marisol Vega", "Tomasz Adeyemi"]
    assert {project["scenario"] for plan in plans for project in plan["projects"]} == {"kitchen", "travel"}
    assert validate("data").ok


def test_a_scenario_without_worksheets_still_gives_all_four_types(format_1):
    made = generate("data", GenerationSettings(projects="kitchen.yaml", model="scripted", sessions=24))
    assert validate("data").ok and all(made.manifest.counts["queries_by_type"].values())


def test_an_earlier_score_config_works(format_1, run_cli):
    assert run_cli("score", "dataset", "--config", "score.yaml", "--out", "now")[0] == 0
    assert list(read_run("now").summary.systems) == ["bm25[k=5]", "recent[k=20]"]


def test_an_earlier_dataset_is_kept_by_the_command_that_made_it(format_1, run_cli):
    before = contents("dataset")
    command = ("generate", "--projects", "travel", "--sessions", 6, "--out", "dataset")
    for changed, expected in (((), 0), (("--seed", 1), 2), (("--style", "short"), 2)):
        code, _, error = run_cli(*command, *changed)
        assert code == expected and "format 1" in error and "left as it is" in error
        assert contents("dataset").items() >= before.items()
    code, _, error = run_cli(*command, "--overwrite")
    assert code == 0 and "will be replaced" in error
    assert memtrial.read_manifest("dataset").format_version > 1


def test_an_earlier_unfinished_run_keeps_its_journal_and_pays_nothing_unasked(format_1, run_cli):
    before, journals = contents("unfinished"), [Path("unfinished/journal/p1.sqlite")]
    with ModelServer(Actor()) as server:
        command = ("generate", "--projects", "travel", "--sessions", 2, "--out", "unfinished")
        command += ("--model", "openai/any", "--base-url", server.url())
        code, _, error = run_cli(*command)
        assert (code, server.calls) == (2, []) and "cannot be reused" in error
        assert contents("unfinished").items() >= before.items()

        code, _, error = run_cli(*command, "--overwrite")
        assert code == 0 and "cannot be reused" in error
        assert spent_in(journals).replies == 4 + len(server.calls)


@pytest.mark.parametrize("has_address", [False, True])
def test_a_journal_that_names_no_server_resumes_at_its_own_and_at_no_other(has_address):
    path = Path(shutil.copy(Path(__file__).with_name("2") / "journal.sqlite", "."))

    async def replies(server):
        async with ModelPool(base_url=server.url(), by_place=False) as pool:
            with Journal(path) as journal:
                model = pool.model("openai/gpt-6-luna", journal, UsageLedger(), "answer")
                prompt = Prompt("Be brief", "Where to?")
                return [
                    await model.text(Request("answer", at, prompt, 50)) for at in ("bm25/q1", "recent/q1")
                ]

    with ModelServer() as own, ModelServer(lambda call: "Faro") as other:
        if has_address:
            name_first_servers([path], {"answer": {"model": "openai/gpt-6-luna", "address": own.url()}})
        for server in (other, own, other) if has_address else (own, other, own):
            assert asyncio.run(replies(server)) == (["Lisbon", "Porto"] if server is own else ["Faro"] * 2)
    assert (len(own.calls), len(other.calls)) == (0, 1)
