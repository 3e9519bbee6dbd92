import json
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest

from memtrial import (
    GenerationSettings,
    ModelError,
    check_scenario,
    draft_scenario,
    generate,
    read_personas,
    validate,
)
from tests.support.actor import Actor
from tests.support.model_server import Fault, ModelServer, skip_waits
from tests.support.plans import read_yaml


def amount(name, refer, unit, low, high):
    return {"name": name, "refer": refer, "unit": unit, "low": low, "high": high}


def choice(name, refer, *options):
    return {"name": name, "refer": refer, "options": list(options)}


def row(key, refer, why, low, high):
    return {"key": key, "refer": refer, "why": why, "low": low, "high": high}


STEPS = ["join a local club", "buy a protective suit", "assemble the frames"]
STEPS += ["collect the swarm", "check for mites", "label the jars"]
REPLIES = {
    "projects": {
        "projects": [
            {"title": "The rooftop apiary", "goal": "I want to harvest 9 kg of honey."},
            {"title": "orchard hives", "goal": "Pollinate 30 apple trees"},
            {"title": "Orchard hive", "goal": "say the same thing 2 times"},
        ],
        "appointments": ["mentor visit", "queen delivery", "haircut", "Mentor visits"],
        "occupations": ["smallholder", "a retired teacher", "{occupation}"],
        "weekly": ["apiary club", "queen delivery"],
    },
    "amounts": {
        "amounts": [
            amount("Startup_Budget", "How much I can spend", "$", 437, 1900),
            amount("colony count", "how many colonies I keep", "colonies", 12, 1),
            amount("fence distance", "distance", "metres", 3, 15),
        ],
        "choices": [
            choice("hive style", "the kind of box I use", "Langstroth", "Warré", "Flow", "top bar"),
            choice("bee breed", "whether I keep Buckfast", "Buckfast", "Carniolan", "Italian", "italian"),
            choice("forage plant", "what I sow for them", "borage", "clover", "apple", "phacelia"),
        ],
    },
    "name": {
        "name": "The Spending Plan",
        "row": "Item",
        "column": "cost",
        "limit": "startup budget",
        "unit": "$",
        "report": "amount paid",
        "rows": [
            row("woodenware", "The boxes and floors", "The bees need somewhere to live", 180, 424),
            row("a smoker", "the smoker", "It calms them, for about $30.", 25, 60),
            row("feed", "sugar for the autumn", "It goes on top of the woodenware.", 30, 90),
            row("winter feed", "fondant", "Stores run out.", 20, 40),
            row("clover seed", "what I sow", "They need forage.", 20, 40),
            row("2 veils", "face cover", "Stings hurt.", 20, 40),
            row("insurance", "the cover", "Neighbours get stung.", 0, 0),
            row("extractor hire", "spinning out the honey", "Buying can wait.", 40, 80),
        ],
    },
    "requests": {
        "requests": [
            "Draft an order for the supplier",
            "Plan the layout.",
            "Price up 3 Warré boxes.",
            "Write to my neighbour.",
            "Redo the shopping list.",
            "Can you update my diary note?",
        ]
    },
}


def beekeeper(call):
    part = next(iter(call.schema["properties"]))
    if part != "milestones":
        return deepcopy(REPLIES[part])
    names = call.user.split("Decisions: ")[1].splitlines()[0].split("; ")
    steps = [{"do": do, "needs": names[-place % len(names)]} for place, do in enumerate(STEPS)]
    return {"milestones": [{"title": f"Part {n}", "steps": steps[2 * n : 2 * n + 2]} for n in range(3)]}


@pytest.fixture
def server(monkeypatch):
    skip_waits(monkeypatch)
    with ModelServer(lambda call: json.dumps(beekeeper(call))) as running:
        yield running


def draft(server, description="keeping bees", out=None, **options):
    return draft_scenario(description, out, model="openai/small", base_url=server.url(), **options)


def assert_generates_every_type(path):
    made = generate(Path(path).stem, GenerationSettings(projects=[str(path)], model="scripted", sessions=24))
    assert validate(made.folder).ok
    assert all(made.manifest.counts["queries_by_type"].values()), made.manifest.counts


@pytest.mark.slow
def test_the_command_writes_a_file_that_generates(server, run_cli):
    code, out, _ = run_cli(
        "scenarios", "new", "Keeping bees", "--model", "openai/x", "--base-url", server.url()
    )
    assert (code, len(server.calls)) == (0, 5)
    assert f"generate --projects keeping-bees.yaml --model openai/x --base-url {server.url()}\n" in out
    assert check_scenario("keeping-bees.yaml") == []
    assert_generates_every_type("keeping-bees.yaml")


def test_loose_replies_are_tidied_and_clashes_left_out(server):
    scenario = draft(server).scenario
    assert [(v.title, v.goal) for v in scenario.variants] == [
        ("rooftop apiary", "harvest 9 kg of honey"),
        ("orchard hives", "pollinate 30 apple trees"),
    ]
    assert scenario.appointments == ("mentor visit", "queen delivery")
    assert scenario.people.occupations == ("smallholder", "retired teacher")
    assert scenario.people.commitments == ("apiary club",)
    budget, colonies = (scenario.attribute(name).numbers for name in ("startup budget", "colony count"))
    assert (budget.low, budget.step, budget.format) == (500, 100, "${n}")
    assert (colonies.low, colonies.high) == (2, 12)
    assert scenario.attribute("bee breed").options == ("Buckfast", "Carniolan", "Italian")
    assert scenario.attribute("bee breed").refer == ()
    assert "apple" not in scenario.attribute("forage plant").options
    assert len(scenario.tasks) == 5
    assert scenario.tasks[0].ask == (
        "Draft an order for the supplier. Go by how much I can spend and the kind of box I use.",
    )


@pytest.mark.slow
def test_a_drafted_worksheet_keeps_only_what_can_be_matched_and_is_reworked(server):
    drafted = draft(server)
    [sheet] = drafted.scenario.worksheets
    [cost] = sheet.columns
    assert (sheet.name, cost.at_most, cost.report.name) == ("spending plan", "startup budget", "amount paid")
    assert [(row.key, row.refer, row.why) for row in sheet.rows] == [
        ("woodenware", "the boxes and floors", "The bees need somewhere to live."),
        ("smoker", None, None),
        ("feed", "sugar for the autumn", None),
        ("extractor hire", "spinning out the honey", "Buying can wait."),
    ]
    assert sheet.rows[0].cells == {"cost": ("180", "420")}
    made = generate("data", GenerationSettings(projects=[str(drafted.path)], model="scripted", sessions=16))
    assert any(query.rework for query in next(read_personas(made.folder)).queries)


def answering_with_a_worksheet(**changes):
    return lambda call: json.dumps(beekeeper(call) | (changes if "rows" in call.schema["properties"] else {}))


def test_a_worksheet_with_a_row_too_few_is_kept(server):
    server.respond = answering_with_a_worksheet(rows=REPLIES["name"]["rows"][:-1])
    assert draft(server).scenario.worksheets


def test_a_limit_in_another_unit_is_left_out(server):
    server.respond = answering_with_a_worksheet(limit="fence distance")
    [cost] = draft(server).scenario.worksheets[0].columns
    assert (cost.adds_up, cost.at_most) == (True, None)


def test_a_draft_says_so_when_it_has_to_do_without_a_worksheet(server):
    server.respond, notices = answering_with_a_worksheet(unit="pm"), []
    assert draft(server, notify=notices.append).scenario.worksheets == ()
    assert len(server.calls) == 4 + 3 and "the draft has none" in notices[-1]


def test_an_interrupted_draft_pays_for_no_reply_twice(server):
    answer = server.respond
    server.respond = lambda call: Fault.quota() if "Decisions:" in call.user else answer(call)
    with pytest.raises(ModelError):
        draft(server)
    assert not Path("keeping-bees.yaml").exists()
    server.respond = answer
    usage = draft(server).usage
    assert (usage["calls"], usage["replayed_calls"]) == (5, 2)


def test_unusable_replies_are_asked_for_again_and_never_replaced_by_a_template(server):
    same = {"title": "{title}", "goal": ""}
    reply = {"projects": [same] * 3, "appointments": [""] * 4, "occupations": [], "weekly": []}
    server.respond = lambda call: json.dumps(reply)
    with pytest.raises(ModelError, match="outline could not be used in 3 tries"):
        draft(server)
    assert ["was refused" in call.user for call in server.calls] == [False, True, True]
    assert not list(Path().glob("*.yaml"))


def test_edits_are_not_overwritten_unasked_and_then_are_backed_up(server, run_cli):
    command = ("scenarios", "new", "bees", "--model", "openai/x", "--base-url", server.url())
    assert run_cli(*command)[0] == 0
    with Path("bees.yaml").open("a", encoding="utf-8") as file:
        file.write("# mine\n")
    server.calls.clear()
    code, _, error = run_cli(*command)
    assert (code, server.calls) == (2, []) and "--overwrite" in error
    edited = Path("bees.yaml").read_bytes()
    code, _, error = run_cli(*command, "--overwrite")
    assert code == 0 and "bees.backup-1.yaml" in error
    assert run_cli(*command, "--overwrite")[0] == 0
    assert [path.read_bytes() for path in Path().glob("*backup*")] == [edited]


@pytest.mark.parametrize(
    ("description", "name"),
    [("Travel", "my-travel"), ("../Café: {{ 7*7 }}", "cafe-7-7"), ("養蜂", "scenario")],
)
def test_the_description_stays_text(server, description, name):
    drafted = draft(server, description)
    assert (drafted.path, drafted.scenario.brief) == (Path(f"{name}.yaml"), description)
    assert description in server.calls[0].user


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["bees"], "examples/kitchen.yaml"),
        (["bees", "--model", "scripted"], "drafting needs a model"),
        (["bees", "--model", "llama"], "not a model name"),
        (["bees", "--out", "bees.txt"], "ends in .yaml"),
        ([" "], "describe the project"),
    ],
)
def test_bad_usage_writes_nothing(run_cli, arguments, cause):
    code, _, error = run_cli("scenarios", "new", *arguments)
    assert code == 2 and cause in error
    assert not list(Path().iterdir())


JUNK = [
    "",
    "N/A",
    "the",
    "goal",
    "Diet",
    "{value}",
    "{{ x }}",
    "3 May",
    "6 pm",
    "Tuesday",
    "yes",
    "plan",
    "time",
]
JUNK += [
    "User: hi",
    "Two. Sentences.",
    "word " * 40,
    "a\nb",
    "\x1b[31m",
    "null",
    "12",
    "one",
    "蜂蜜",
    "next",
    "$",
]


def spoiled(value, rng):
    if isinstance(value, dict):
        return {key: each if key in ("needs", "limit") else spoiled(each, rng) for key, each in value.items()}
    if isinstance(value, list):
        return [spoiled(each, rng) for each in value]
    if rng.random() > 0.15:
        return value
    return rng.choice(JUNK if isinstance(value, str) else [-5, 0, 0.5, 1, 1e300])


@pytest.mark.slow
@pytest.mark.soak
def test_a_sloppy_model_gives_all_four_types_or_no_file(server):
    for seed in range(40):
        rng = Random(seed)
        server.respond = lambda call, rng=rng: json.dumps(spoiled(beekeeper(call), rng))
        with suppress(ModelError):
            draft(server, out=f"draft{seed}.yaml")
    drafts = sorted(Path().glob("*.yaml"))
    assert len(drafts) >= 30
    for path in drafts:
        assert_generates_every_type(path)


def planning_bees(server):
    actor = Actor()
    drafting = ("List what a", "Break the kind", "A person will work", "A person is working", "In the kind")

    def respond(call):
        return json.dumps(beekeeper(call)) if call.system.startswith(drafting) else actor(call)

    server.respond = respond
    return ("--projects", "travel, keeping bees", "--model", "openai/any", "--base-url", server.url())


@pytest.mark.slow
def test_a_project_in_the_users_words_is_drafted_saved_and_generated(server, run_cli):
    command = ("generate", *planning_bees(server), "--sessions", 8)
    assert run_cli(*command, "--dry-run").code == 0
    assert not server.calls and not Path("data").exists()
    result = run_cli(*command, "--out", "out")
    assert result.code == 0, result.stderr
    assert "Drafted out/keeping-bees.yaml in 5 calls" in result.stderr
    assert f"oracle --base-url {server.url()} --model openai/any\n" in result.stdout
    assert run_cli("scenarios", "check", "out/keeping-bees.yaml").code == 0
    assert read_yaml(Path("out/keeping-bees.yaml"))["worksheets"]
    assert "keeping-bees" in Path("out/blueprints.jsonl").read_text()
    server.calls.clear()
    assert (run_cli(*command, "--out", "out").code, run_cli("validate", "out").code) == (0, 0)
    assert (
        "other settings"
        in run_cli("generate", "--projects", "raising goats", *command[3:], "--out", "out").stderr
    )
    assert not server.calls


@pytest.mark.slow
def test_a_plan_names_the_drafted_file(server, run_cli):
    assert (
        run_cli("generate", *planning_bees(server), "--sessions", 8, "--plan-only", "--out", "out").code == 0
    )
    assert run_cli("generate", "--plan", "out/plan.yaml", "--model", "scripted", "--out", "out").code == 0


@pytest.mark.parametrize("project", ["travle", "Finances", "travel fitness", "writing", "mine.json", "???"])
def test_a_slip_is_never_drafted(server, run_cli, project):
    result = run_cli("generate", "--projects", project, "--model", "openai/any", "--base-url", server.url())
    assert (result.code, server.calls) == (2, [])
    assert f"unknown project {project!r}" in result.stderr


def test_with_no_model_the_error_points_to_scenarios_new(run_cli):
    result = run_cli("generate", "--projects", "wedding planning")
    assert (result.code, "memtrial scenarios new" in result.stderr, Path("data").exists()) == (2, True, False)
