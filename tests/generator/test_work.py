"""What a full-size scripted life must be like: its work, its skills, its wording and its length."""

import re
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from typing import get_args

import pytest

from memtrial import (
    GenerationSettings,
    ScoreSettings,
    estimate,
    generate,
    read_personas,
    score,
    show,
    validate,
)
from memtrial.records import BlankType
from memtrial.text.values import holds
from tests.support.actor import Actor
from tests.support.datasets import Files
from tests.support.model_server import ModelServer

KITCHEN = Path(__file__).parents[2] / "examples/kitchen.yaml"
FORMAT_1_KITCHEN = Path(__file__).parents[1] / "formats/1/kitchen.yaml"


@pytest.fixture(scope="module")
def life(full_dataset):
    return Files(full_dataset)


def scripted(**settings):
    return Files(generate("out", GenerationSettings(model="scripted", **settings)).folder)


def texts(data, role):
    return [turn["text"] for session in data.sessions for turn in session["turns"] if turn["role"] == role]


def tokens(data):
    return sum(map(len, texts(data, "user") + texts(data, "assistant"))) / 4


@pytest.mark.slow
def test_it_is_valid_and_no_query_is_lost(life):
    assert validate(life.folder).ok
    assert not life.manifest["counts"]["dropped_queries"]


@pytest.mark.slow
def test_turns_are_as_long_as_in_real_work(life):
    replies = texts(life, "assistant")
    assert fmean(len(text.split()) for text in texts(life, "user")) >= 30
    assert fmean(len(text.split()) for text in replies) >= 80
    assert fmean(bool(re.search(r"^(?:[-*] |\d+\. |\|)", text, re.MULTILINE)) for text in replies) >= 0.25
    assert tokens(life) / len(life.blueprints) >= 120_000


@pytest.mark.slow
def test_queries_need_deltas_and_what_only_the_assistant_said(life):
    golds = [life.gold(query) for query in life.queries]
    assert fmean(any(point["delta"] for point in gold) for gold in golds) >= 0.15
    assert (
        fmean(any(all(e["turn"] % 2 for e in point["evidence"]) for point in gold) for gold in golds) >= 0.3
    )


@pytest.mark.slow
@pytest.mark.soak
def test_matching_words_is_not_enough(life):
    run = score(life.folder, "bm25,recent,oracle", ScoreSettings(retrieval_only=True))
    found = {name: system.metrics["value_recall"] for name, system in run.summary.systems.items()}
    assert found.pop("oracle") == 1
    assert max(found.values()) <= 0.6


@pytest.mark.slow
def test_every_skill_is_asked_with_blanks_and_the_types_stay_balanced(life, skills):
    asked, types = (Counter(query[field] for query in life.queries) for field in ("skill", "type"))
    assert set(asked) == skills - {"unsaid"}
    assert not {name for name, count in asked.items() if count / len(life.queries) < 0.025}, "raise its share"
    assert min(types.values()) / len(life.queries) >= 0.2
    assert all(query["blanks"] for query in life.queries)


@pytest.mark.slow
def test_blanks_are_typed_and_choices_do_not_depend_on_the_value(life):
    blanks = [(query, blank) for query in life.queries for blank in query["blanks"]]
    assert {blank["type"] for _, blank in blanks} == set(get_args(BlankType))
    asked_in = {
        session.id: project
        for persona in read_personas(life.folder)
        for project in persona.blueprint["projects"]
        for session in persona.sessions
        if session.project_id == project["id"]
    }
    for query, blank in blanks:
        assert (len(blank["choices"]) >= 8 and blank["value"] in blank["choices"]) == (
            blank["type"] == "choice"
        )
        if query["skill"] == "next_step":
            milestones = asked_in[query["session_id"]]["milestones"]
            steps = [step["do"] for milestone in milestones for step in milestone["steps"]]
            assert sorted(blank["choices"]) == sorted(steps) and blank["choices"] != steps


@pytest.mark.slow
def test_a_query_calls_a_row_by_its_name(life):
    asked = [query for query in life.queries if query["skill"] == "chain"]
    assert asked
    assert all(holds(life.turn(query)["text"], point["row"]) for query in asked for point in life.gold(query))


@pytest.mark.slow
@pytest.mark.parametrize(("projects", "seed"), [("all", 3), ("all", 4), ("travel,fitness", 2)])
def test_every_skill_is_asked_in_100_sessions(projects, seed, skills):
    data = scripted(projects=projects, sessions=100, seed=seed)
    assert {query["skill"] for query in data.queries} == skills - {"unsaid"}


@pytest.mark.slow
def test_always_objecting_is_right_about_half_the_time(life):
    kinds = Counter((q["calendar"] or q["question"] or {}).get("kind") for q in life.queries)
    for no, yes in (("clash", "free"), ("mistaken", "right"), ("barred", "fits")):
        assert 0.3 <= kinds[no] / (kinds[no] + kinds[yes]) <= 0.7


@pytest.mark.slow
def test_every_dynamic_query_reworks_a_worksheet(life):
    dynamic = [query for query in life.queries if query["type"] == "dynamic_updating"]
    assert dynamic
    assert all(query["rework"] for query in dynamic)


@pytest.mark.slow
def test_no_stock_opening_gives_away_revisions_or_next_steps(life):
    facts = [memory for memory in life.memories if not memory["worksheet"] and memory["kind"] == "project"]
    steps = [memory for memory in facts if memory["attribute"] == "next step"]
    for marked in (steps, [memory for memory in facts if memory["supersedes"] and memory not in steps]):
        openings = Counter(tuple(memory["evidence"][0]["quote"].split()[:3]) for memory in marked)
        assert sum(count for _, count in openings.most_common(7)) / len(marked) < 0.6


@pytest.mark.slow
def test_projects_overlap_a_few_at_a_time_and_end(life):
    for blueprint in life.blueprints:
        places = defaultdict(list)
        for place, planned in enumerate(blueprint["queue"]):
            places[planned["project_id"]].append(place)
        at_once = [
            sum(any(at <= each < at + 10 for each in own) for own in places.values()) for at in range(200)
        ]
        assert 2 <= max(at_once) <= 6
        assert sum(beat["kind"] == "finish" for s in blueprint["queue"] for beat in s["beats"]) >= 2


@pytest.mark.slow
def test_one_scenario_alone_interleaves():
    data = scripted(projects=str(KITCHEN), sessions=40)
    assert sum(a["project_id"] != b["project_id"] for a, b in pairwise(data.sessions)) >= 10


@pytest.mark.slow
def test_show_gives_a_querys_skill_and_blanks(life):
    query = next(query for query in life.queries if query["forgotten"])
    shown = " ".join(show(life.folder, query["id"]).split())
    for expected in ("forgetting", "Must not come back", *(blank["ask"] for blank in query["blanks"])):
        assert expected in shown


@pytest.mark.slow
def test_a_mix_of_skills_asks_only_those():
    data = scripted(sessions=40, skill_mix="chain=2,Knock-on")
    assert {query["skill"] for query in data.queries} == {"chain", "knock_on"}


@pytest.mark.slow
def test_a_scenario_is_told_which_skills_it_cannot_support(run_cli):
    for command in (("scenarios", "check"), ("generate", "--sessions", "5", "--projects")):
        code, _, err = run_cli(*command, FORMAT_1_KITCHEN)
        assert code == 0
        assert "no chain queries: it needs a worksheet with a column of numbers" in err


class TestLengthInTokens:
    @pytest.mark.parametrize(
        ("written", "meant"), [("250k", 250_000), ("1.5M", 1_500_000), (" 50 K", 50_000), ("60,000", 60_000)]
    )
    def test_it_is_read_as_people_write_it(self, written, meant):
        assert GenerationSettings(tokens=written).tokens == meant

    @pytest.mark.parametrize("settings", [{}, {"projects": str(FORMAT_1_KITCHEN), "style": "short"}])
    @pytest.mark.slow
    def test_a_history_ends_at_that_length(self, settings):
        data = scripted(tokens="20k", **settings)
        assert tokens(data) == pytest.approx(20_000, rel=0.05)
        assert [s["id"] for s in data.blueprints[0]["queue"]] == [s["id"] for s in data.sessions]
        assert validate(data.folder).ok

    @pytest.mark.parametrize(("words", "is_short"), [(150, False), (0, True)])
    @pytest.mark.slow
    def test_a_model_that_writes_less_gets_more_sessions_up_to_a_point(self, run_cli, words, is_short):
        with ModelServer(Actor(words // 4, words)) as server:
            model = ("--model", "openai/m", "--base-url", server.url("openai"))
            code, out, _ = run_cli("generate", "--tokens", "20k", *model, "--out", "out")
        assert code == 0
        assert ("ran out of sessions" in out) == is_short
        assert (tokens(Files(Path("out"))) == pytest.approx(20_000, rel=0.1)) != is_short

    @pytest.mark.slow
    def test_a_dry_run_expects_a_model_to_write_about_that_much(self):
        expected = estimate(GenerationSettings(tokens="50k", model="openai/m"))
        assert 50_000 < expected.output_tokens < 100_000

    @pytest.mark.parametrize(
        ("arguments", "message"),
        [
            (["lots"], "such as 250k or 10M"),
            (["500"], "at least 20,000"),
            (["5000M"], "at most 100,000,000"),
            (["50k", "--sessions", "40"], "not both"),
            (["50k", "--plan-only"], "--sessions instead of --tokens"),
        ],
    )
    def test_mistakes_are_named(self, run_cli, arguments, message):
        code, _, err = run_cli("generate", "--tokens", *arguments)
        assert code == 2
        assert message in err


@pytest.mark.slow
@pytest.mark.soak
def test_turns_do_not_shrink_in_a_long_life():
    made = generate("long", GenerationSettings(model="scripted", projects="all", sessions=1200))
    lengths = [
        len(turn.text) for session in next(read_personas(made.folder)).sessions for turn in session.turns
    ]
    assert fmean(lengths[-2000:]) > 0.9 * fmean(lengths[:2000])
