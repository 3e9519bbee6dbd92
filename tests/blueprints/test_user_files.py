"""Scenario, personas and config files as users write them: the examples, odd ones and damaged ones."""

import re
from copy import deepcopy
from datetime import time
from pathlib import Path
from random import Random

import pytest
import yaml

from memtrial import GenerationSettings, InputError, generate, read_personas, validate
from memtrial.blueprints.plan_file import read_plan
from memtrial.blueprints.planning.draft_checks import usable_values
from memtrial.blueprints.planning.personas import read_personas_file
from memtrial.blueprints.planning.worksheet_draft import adopt_worksheet, worksheet_schema
from memtrial.blueprints.scenarios.library import read_scenario
from memtrial.files.yaml_reading import read_yaml
from memtrial.generator.settings import read_config
from memtrial.text.amounts import amount_of

EXAMPLES = Path(__file__).parents[2] / "examples"
KITCHEN, PERSONAS, CONFIG = (
    read_yaml(EXAMPLES / f"{name}.yaml") for name in ("kitchen", "personas", "config")
)
TINY = {
    "name": "tiny",
    "brief": "Painting a shed.",
    "variants": [{"title": "shed job", "goal": "paint 4 walls"}],
    "attributes": [
        {"name": "colour", "options": ["ochre", "teal", "maroon"]},
        {"name": "coats", "numbers": {"low": 2, "high": 3, "format": "{n} coats"}},
    ],
    "milestones": [{"title": "All of it", "settles": ["colour", "coats"]}],
}
SHEET = {
    "name": "job list",
    "columns": [
        {"name": "effort", "numbers": {"low": 4, "high": 30, "format": "{n} hours"}, "adds_up": True}
    ],
    "rows": ["sanding", "priming", "glazing"],
}


def write(name, data):
    Path(name).write_text(yaml.safe_dump(data, allow_unicode=True), encoding="utf-8")
    return name


def edited(data, path, value):
    data = inner = deepcopy(data)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    return data


def valid_dataset(**settings):
    made = generate(
        "data", GenerationSettings(**{"model": "scripted", "sessions": 12} | settings), overwrite=True
    )
    assert validate(made.folder).findings == ()
    return made


def dialogue(made):
    sessions = (session for persona in read_personas(made.folder) for session in persona.sessions)
    return "\n".join(turn.text for session in sessions for turn in session.turns)


@pytest.mark.slow
def test_the_example_scenario_gives_all_four_types():
    counts = valid_dataset(projects=[str(EXAMPLES / "kitchen.yaml")], sessions=24).manifest.counts
    assert all(counts["queries_by_type"].values())
    assert counts["dropped_queries"] == counts["dropped_exchanges"] == {}


@pytest.mark.slow
def test_the_scenario_in_the_docs_has_its_plan_reworked():
    page = (EXAMPLES.parent / "docs" / "scenarios.md").read_text(encoding="utf-8")
    scenario, people = map(yaml.safe_load, re.findall(r"```yaml\n(.*?)```", page, re.DOTALL))
    [persona] = read_personas(
        valid_dataset(projects=[write("shed.yaml", scenario | people)], sessions=24).folder
    )
    assert any(query.rework for query in persona.queries) and any(m.delta for m in persona.memories)
    assert any(memory.column == "day rate" for memory in persona.memories)


@pytest.mark.slow
def test_the_example_personas_are_the_ones_who_speak():
    made = valid_dataset(personas_file=EXAMPLES / "personas.yaml", projects=["travel"], sessions=30)
    first, second = read_personas(made.folder)
    assert [each.blueprint["persona"]["name"] for each in (first, second)] == [
        "Marisol Vega",
        "Tomasz Adeyemi",
    ]
    assert {"Halifax"} == {m.value for m in first.memories if m.attribute == "home city" and m.is_fact}


@pytest.mark.slow
def test_the_example_config_works_from_any_folder(run_cli):
    assert (
        run_cli("generate", "--config", EXAMPLES / "config.yaml", "--sessions", 12, "--out", "data")[0] == 0
    )
    assert validate("data").ok
    projects = [project for persona in read_personas("data") for project in persona.blueprint["projects"]]
    assert {project["scenario"] for project in projects} == {"kitchen", "travel"}


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (["tasks"], None),
        (["attributes", 0, "options"], "ochre"),
        (["attributes", 0, "options"], ["朱色", "бирюзовый", "أخضر", "crème 🎨"]),
        (["attributes", 0, "options"], [11, 22, 33]),
        (["attributes", 1], {"name": "coats", "options": "double", "fixed": True}),
        (["attributes", 1], {"name": "coats", "date": {"earliest": 3, "latest": 4}}),
        (["variants", 0, "title"], "小屋の塗装"),
        (["milestones"], [{"title": "Think"}, {"title": "Do", "settles": ["colour", "coats"]}]),
    ],
)
@pytest.mark.slow
def test_tiny_and_odd_scenarios_generate(path, value):
    made = valid_dataset(projects=[write("tiny.yaml", edited(TINY, path, value))])
    assert made.manifest.counts["sessions"] == 12
    assert made.manifest.counts["queries"]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (["columns", 0, "adds_up"], False),
        (["columns", 0], {"name": "owner", "options": ["Ann", "Bo"]}),
        (["columns", 0, "numbers", "format"], "{n} m²"),
        (["columns", 0, "numbers"], {"low": 0.25, "high": 3, "step": 0.25, "format": "{n}kg"}),
        (["columns", 0, "numbers"], {"low": 1, "high": 3, "format": "{n} batches"}),
        (["rows"], ["Week 1", "研磨", "Q&A (live)"]),
    ],
)
@pytest.mark.slow
def test_a_minimal_worksheet_is_drafted_and_asked_about(path, value):
    sheet = edited(SHEET, path, value)
    scenario = write("tiny.yaml", TINY | {"worksheets": [sheet]})
    made = valid_dataset(projects=[scenario], sessions=18, skill_mix="lookup,chain,rework")
    [persona] = read_personas(made.folder)
    cells = {memory.id: memory for memory in persona.memories if memory.worksheet == "job list"}
    assert {cell.row for cell in cells.values()} == set(sheet["rows"])
    assert any(cells.keys() & query.gold for query in persona.queries)
    assert not made.manifest.counts["dropped_exchanges"]
    assert not re.search(r"\bbatch[es]\b", dialogue(made))


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["rows"], ["sanding", "priming"], "needs at least 3 rows"),
        (["rows", 1], "final cabinetry", "'final cabinetry' contains 'cabinetry'"),
        (["rows", 1], "{{ x }}", "leaked prompt"),
        (["rows", 1, "after"], "tiling", "list 'tiling' before 'plumbing'"),
        (["rows", 1, "after"], "plumbing", "cannot come after itself"),
        (["rows", 1, "cells"], {"alowance": 900}, "did you mean 'allowance'?"),
        (["rows", 1, "cells", "allowance"], "3 days", "cells of 'plumbing': 'allowance' takes a figure"),
        (["rows", 1, "cells", "allowance"], "900-1200", "or [low, high]"),
        (["rows", 1, "ask"], "How?", "needs ask and guide together"),
        (["columns", 0, "name"], "Status", "is reserved, for rows that are dropped"),
        (["columns", 0, "at_most"], "budgit", "columns[0].at_most names 'budgit'"),
        (["columns", 0, "at_most"], 9000, "takes the name of an attribute"),
        (["columns", 0, "equals"], "budget", "just one of at_most and equals"),
        (["columns", 0, "numbers", "format"], "£{n}", "need numbers in the same unit"),
        *(
            (["columns", 0, "numbers", "format"], form, "needs a format with a unit")
            for form in ("{n}", "CHF {n}", "${n}k", "{n} pm")
        ),
        (["columns", 0, "numbers", "low"], 0, "needs a low above 0"),
        (["columns", 0, "numbers", "step"], 0.125, "at most two decimals"),
        (["columns"], [SHEET["columns"][0] | {"name": name} for name in "xy"], "have the same unit"),
        (["starts"], "budget", "starts needs ordered: true"),
    ],
)
def test_a_mistake_in_a_worksheet_gets_file_field_and_cause(run_cli, path, value, message):
    code, _, error = run_cli(
        "scenarios", "check", write("k.yaml", edited(KITCHEN, ["worksheets", 0, *path], value))
    )
    assert code == 2 and error.startswith("Error: k.yaml: field worksheets") and message in error


@pytest.mark.parametrize("text", ["{0.__class__}", '{"size": 7*7}', "$(echo 7) %s }{"])
def test_braces_stay_text_in_titles_values_and_phrases(text):
    colour = {
        "name": "colour",
        "options": [f"ochre {text}", "{teal}"],
        "tell": f"I like {text} in {{value}}.",
    }
    scenario = edited(edited(TINY, ["attributes", 0], colour), ["variants", 0, "title"], f"shed {text} job")
    said = dialogue(valid_dataset(projects=[write("tiny.yaml", scenario)]))
    assert f"shed {text} job" in said and f"I like {text} in " in said
    assert f"ochre {text}" in said and "{teal}" in said


def test_template_syntax_is_never_evaluated():
    scenario = edited(TINY, ["attributes", 0, "advice"], "Buy {{ 700*7 }} tins.")
    personas = write("people.yaml", [{"name": "{{ 700*7 }}"}])
    made = valid_dataset(projects=[write("tiny.yaml", scenario)], personas_file=personas)
    assert next(read_personas(made.folder)).blueprint["persona"]["name"] == "{{ 700*7 }}"
    assert "4900" not in dialogue(made)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["name"], "My Kitchen", "field name: use only a to z"),
        (
            ["attributes", 0, "tell"],
            "It is {valeu}.",
            "field attributes[0]: tell has the unknown gap {valeu}",
        ),
        (["attributes", 2, "options"], ["oak", "smoked oak"], "'smoked oak' contains 'oak'"),
        (["attributes", 2, "options"], [], "field attributes[2]: 'worktop' needs numbers, date or options"),
        (["attributes", 2, "name"], "Builders", "field attributes: 'Builders' and 'builder' cannot be told"),
        (["milestones", 0, "settles"], ["budgit"], "milestones[0].settles names 'budgit'"),
        (
            ["tasks", 2, "after_change_to"],
            "food allergy",
            "tasks[2].after_change_to: 'food allergy' is fixed",
        ),
        (["variants", 0, "title"], "{{ 7*7 }} kitchen", "field variants[0]: '{{' in the title"),
        (["tasks", 0, "uses"], ["bilder"], "did you mean 'builder'?"),
    ],
)
def test_a_mistake_in_a_scenario_gets_file_field_and_cause(run_cli, path, value, message):
    code, _, error = run_cli("generate", "--projects", write("k.yaml", edited(KITCHEN, path, value)))
    assert code == 2 and error.startswith("Error: k.yaml: field ") and message in error


def with_commitments(*starts):
    commitments = [{"title": f"class {n}", "weekday": "monday", "start": at} for n, at in enumerate(starts)]
    return Path(write("p.yaml", [{"name": "Ann", "commitments": commitments}]))


@pytest.mark.parametrize("start", ["18:30", "18:30:00", "6:30 pm", "6.30PM"])
def test_a_commitment_starts_when_it_says(start):
    [persona] = read_personas_file(with_commitments(start), [])
    assert (persona.commitments[0].weekday, persona.commitments[0].start) == ("Monday", time(18, 30))


@pytest.mark.parametrize("starts", [[18], [18.3], ["18:30Z"], ["evening"], ["18:00", "18:30"]])
def test_a_doubtful_start_is_refused(starts):
    with pytest.raises(InputError, match=r"p\.yaml: field personas\[0\].*(should be a time|overlap)"):
        read_personas_file(with_commitments(*starts), [])


def test_a_built_in_voice_is_known_in_any_case():
    given = read_personas_file(
        Path(write("p.yaml", [{"name": "A", "voice": v} for v in ("Dry", "Like Yoda")])), []
    )
    assert [persona.voice for persona in given] == ["dry", "Like Yoda"]


ODD_VALUES = [
    None,
    "",
    " ",
    True,
    0,
    -1,
    3,
    2.5,
    [],
    {},
    [[]],
    {"a": None},
    "the",
    "?",
    "yes",
    "a\nb",
    "One. Two.",
]
ODD_VALUES += [
    "{{ 7*7 }}",
    "{0.__class__}",
    "{",
    "{title}",
    "{value}",
    "漢字 🙂",
    "\x1b[31m",
    "3 May",
    "6 pm",
]
ODD_VALUES += ["Tuesday", "diet", "next step", "$9,000", "User: hello", "x is cancelled", "word " * 50]


def places(data, path=()):
    """The path of each value within the data, with that value."""
    children = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for key, child in children:
        yield (*path, key), child
        yield from places(child, (*path, key))


def mutated(data, rng):
    everything = list(places(data))
    path, value = rng.choice(everything)
    if isinstance(value, str) and rng.random() < 0.3:
        # A rename, which keeps the references to a name intact.
        odd = rng.choice([each for each in ODD_VALUES if isinstance(each, str)])
        for path in [path for path, each in everything if each == value]:
            data = edited(data, path, odd)
        return data
    return edited(data, path, rng.choice([rng.choice(ODD_VALUES), deepcopy(rng.choice(everything)[1])]))


def try_a_mutation(kind, seed):
    files = {"kitchen": KITCHEN, "personas": PERSONAS, "config": CONFIG | {"projects": ["kitchen.yaml"]}}
    files[kind] = mutated(files[kind], Random(f"{kind}/{seed}"))
    for name, data in files.items():
        write(f"{name}.yaml", data)
    try:
        valid_dataset(**read_config("config.yaml")[0] | {"sessions": 10, "personas": 1, "model": "scripted"})
    except InputError as error:
        # A config may describe a project in words, so an unknown one is refused only for want of a model.
        clear = r"\w+\.yaml: field \S+.*|.*: cannot be read: .*|unknown project .*With --model.*"
        assert re.fullmatch(clear, str(error), re.DOTALL), str(error)


@pytest.mark.parametrize("kind", ["kitchen", "personas", "config"])
@pytest.mark.parametrize(
    "seeds", [range(15), pytest.param(range(15, 100), marks=pytest.mark.soak)], ids=["few", "many"]
)
@pytest.mark.slow
def test_a_damaged_file_gives_a_valid_dataset_or_a_clear_error(kind, seeds):
    for seed in seeds:
        try_a_mutation(kind, seed)


def test_names_and_keys_may_be_in_any_case():
    text = (EXAMPLES / "kitchen.yaml").read_text(encoding="utf-8")
    text += "  - {ask: Which top did I pick, uses: worktop, answer: 'You picked {worktop}.'}\n"
    naming = r"\b(uses|settles|after_change_to|at_most|after): (\[.*?\]|[\w-]+)|(?<=cells: \{)\w+|\{worktop\}"
    shouted = re.sub(naming, lambda found: found[0].upper(), text).replace("CABINET COLOUR", "Cabinet_Colour")
    assert "USES: [WORKTOP, Cabinet_Colour]" in shouted and "AFTER: STRIP-OUT" in shouted
    for name, content in (("usual.yaml", text), ("shouted.yaml", shouted)):
        Path(name).write_text(content, encoding="utf-8")
    assert read_scenario(Path("shouted.yaml")) == read_scenario(Path("usual.yaml"))
    people = write("people.yaml", [{"Name": "Ann", "constraints": {"Home City": "Halifax"}}])
    assert read_personas_file(Path(people), ())[0].constraints == {"home city": ("Halifax",)}


def test_sizes_in_fractions_feet_and_inches_are_told_apart():
    sizes = ['1 1/2"', '2"', '1/2"', '1"', "2'", "2 mm", '2¾"']
    valid_dataset(projects=write("pipes.yaml", edited(TINY, ["attributes", 0, "options"], sizes)))


def typed(name, data, **values):
    """The data as a file, in which each placeholder is replaced by YAML as a person would type it."""
    text = yaml.safe_dump(data)
    for placeholder, value in values.items():
        text = text.replace(placeholder, value)
    Path(name).write_text(text, encoding="utf-8")
    return Path(name)


@pytest.mark.parametrize("options", [["3.1", "3.10", "3.20"], ["$1,200", "$2,500", "$12,000.50"]])
def test_values_are_said_as_they_are_typed(options):
    listed = f"[{', '.join(options)}]"
    path = typed("tiny.yaml", edited(TINY, ["attributes", 0, "options"], "OPTIONS"), OPTIONS=listed)
    assert list(read_scenario(path).attributes[0].options) == options
    [persona] = read_personas(valid_dataset(projects=[str(path)]).folder)
    said = {memory.value for memory in persona.memories if memory.attribute == "colour"}
    assert len(said) > 1 and said <= set(options)
    people = typed("people.yaml", [{"name": "Ann", "constraints": {"notes app": "OPTIONS"}}], OPTIONS=listed)
    assert list(read_personas_file(people, ())[0].constraints["notes app"]) == options


def test_a_number_is_still_a_number_where_one_is_wanted():
    scenario = edited(TINY, ["attributes", 1, "numbers"], "NUMBERS")
    path = typed("tiny.yaml", scenario, NUMBERS="{low: 1,000, high: 2,000.50, step: 0.50}")
    numbers = read_scenario(path).attributes[1].numbers
    assert (numbers.low, numbers.high, numbers.step) == (1000, 2000.5, 0.5)
    config = typed("c.yaml", {"max_cost": "COST", "roles": {"user": {"temperature": "COST"}}}, COST="0.50")
    settings = GenerationSettings(**read_config(config)[0])
    assert settings.max_cost == settings.roles["user"].options["temperature"] == 0.5


@pytest.mark.parametrize(
    "options",
    [
        "[yes, no]",
        *(
            pytest.param(each, marks=pytest.mark.slow)
            for each in ("[True, False]", "[Y, N]", "[on, off]", "[ochre, 'No']")
        ),
    ],
)
def test_a_bare_yes_or_no_is_left_out_wherever_values_are_given(run_cli, options):
    column = {"name": "paid", "options": "OPTIONS"}
    for flag, name, data in (
        ("--projects", "colour", edited(TINY, ["attributes", 0, "options"], "OPTIONS")),
        ("--projects", "colour", edited(TINY, ["variants", 0, "options"], {"colour": "OPTIONS"})),
        ("--projects", "paid", TINY | {"worksheets": [SHEET | {"columns": [column]}]}),
        ("--projects", "paid", TINY | {"worksheets": [SHEET | {"columns": [column, *SHEET["columns"]]}]}),
        ("--personas-file", "injury", [{"name": "Ann", "constraints": {"injury": "OPTIONS"}}]),
    ):
        path = typed("mine.yaml", data, OPTIONS=options)
        if flag == "--projects":
            assert f"{name!r} is left out" in run_cli("scenarios", "check", path).stdout
        more = () if flag == "--projects" else ("--projects", "fitness")
        code, _, error = run_cli(
            "generate", flag, path, *more, "--sessions", 8, "--out", "data", "--overwrite"
        )
        assert code == 0 and f"{name!r} is left out" in error
        [persona] = read_personas("data")
        assert validate("data").ok and persona.memories
        assert not any(name in (memory.attribute, memory.column) for memory in persona.memories)


def with_pets():
    pets = {"name": "pets allowed", "options": ["yes", "no"]}
    door = {"name": "door", "depends_on": "pets allowed", "options_for": {"yes": ["flap"], "no": ["solid"]}}
    milestones = [*TINY["milestones"], {"title": "Pets", "settles": ["pets allowed", "door"]}]
    return write(
        "tiny.yaml", TINY | {"attributes": [*TINY["attributes"], pets, door], "milestones": milestones}
    )


def test_a_plan_with_a_bare_yes_or_no_generates_without_it(run_cli):
    assert (
        run_cli("generate", "--projects", with_pets(), "--sessions", 12, "--plan-only", "--out", "p").code
        == 0
    )
    assert "'yes'" in Path("p/plan.yaml").read_text()
    made = valid_dataset(plan="p/plan.yaml")
    assert made.manifest.counts["queries"]
    assert not re.search(r"pets allowed|\bflap\b", dialogue(made) + Path("data/queries.jsonl").read_text())


def with_costs(limit, rows):
    """A scenario whose worksheet has costs from $300 to $900, which answer to a budget."""
    rule, low, high = limit
    budget = {"name": "coats", "numbers": {"low": low, "high": high, "step": 50, "format": "${n}"}}
    cost = {
        "name": "cost",
        "numbers": {"low": 300, "high": 900, "step": 25, "format": "${n}"},
        "report": "bill",
    }
    sheet = SHEET | {"size": 4, "columns": [cost | {rule: "coats"}], "rows": rows}
    return write("tiny.yaml", edited(TINY, ["attributes", 1], budget) | {"worksheets": [sheet]})


@pytest.mark.parametrize(
    "limit",
    [
        ("at_most", 6000, 9000),
        pytest.param(("at_most", 1100, 1400), marks=pytest.mark.slow),
        pytest.param(("equals", 3500, 4000), marks=pytest.mark.slow),
    ],
)
def test_figures_stay_within_their_ranges(limit):
    rows = [{"key": "sanding", "cells": {"cost": 500}}, "priming", "glazing", "felting", "wiring"]
    made = valid_dataset(projects=[with_costs(limit, rows)], sessions=40, difficulty="hard")
    [persona] = read_personas(made.folder)
    cells = [memory for memory in persona.memories if memory.column in ("cost", "bill")]
    assert any(cell.supersedes for cell in cells)
    assert all(300 <= amount_of(cell.value).number <= 900 for cell in cells)
    drafted = (cell for cell in cells if cell.column == "cost" and not cell.supersedes)
    assert {cell.value for cell in drafted if cell.row == "sanding"} == {"$500"}


@pytest.mark.parametrize(
    ("limit", "cause"),
    [(("equals", 4000, 5000), "more than $2,700"), (("at_most", 500, 800), "less than $900")],
)
def test_a_limit_that_the_ranges_cannot_meet_is_named(run_cli, limit, cause):
    path = with_costs(limit, SHEET["rows"])
    assert cause in run_cli("scenarios", "check", path).stdout
    assert cause in run_cli("generate", "--projects", path, "--sessions", 1).stderr


def test_a_models_figures_are_held_to_the_ranges(run_cli):
    path = with_costs(("at_most", 6000, 9000), SHEET["rows"])
    assert run_cli("generate", "--projects", path, "--plan-only", "--out", "p").code == 0
    project = read_plan(Path("p/plan.yaml")).blueprints[0].projects[0]
    [sheet], costs = project.worksheets, {"roof": 1425, "door": 50, "floor": 600}
    rows = [
        {"key": key, "refer": "", "why": "", "after": [], "cells": {"cost": n}} for key, n in costs.items()
    ]
    adopted = adopt_worksheet(worksheet_schema(sheet, translate=False)(rows=rows), sheet, ())
    assert [row.cells["cost"] for row in adopted.rows] == ["$900", "$300", "$600"]
    assert usable_values(["$12,000", "$7,000"], project.attributes[1], (), english=True) == ["$7,000"]
