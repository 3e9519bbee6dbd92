import json
from pathlib import Path

import pytest

from memtrial import GenerationSettings, InputError, check_scenario, generate, grade

KITCHEN = (Path(__file__).parents[2] / "examples" / "kitchen.yaml").read_text(encoding="utf-8")


def with_aliases(aliases):
    Path("mine.yaml").write_text(f"{KITCHEN}\naliases: {json.dumps(aliases)}\n", encoding="utf-8")
    return "mine.yaml"


@pytest.mark.slow
def test_aliases_reach_the_memories_and_the_blanks():
    aliases = {"granite": "igneous slab", "quartz": "engineered stone", "terrazzo": "chip composite"}
    settings = GenerationSettings(model="scripted", projects=[with_aliases(aliases)], sessions=20)
    folder = generate("data", settings).folder
    memories, queries = (
        [json.loads(line) for line in (folder / name).read_text(encoding="utf-8").splitlines()]
        for name in ("memories.jsonl", "queries.jsonl")
    )
    blanks = [blank for query in queries for blank in query["blanks"] if blank["value"] in aliases]
    assert {m["aliases"] == [aliases[m["value"]]] for m in memories if m["value"] in aliases} == {True}
    assert {grade({"blanks": [blank]}, aliases[blank["value"]]) for blank in blanks} == {1}


@pytest.mark.parametrize(
    ("aliases", "cause"),
    [
        ({"granit": "stone"}, "did you mean 'granite'"),
        ({"granite": "stone", "quartz": "engineered stone"}, "cannot be told from 'quartz'"),
        ({"granite": "the"}, "no word or number"),
    ],
)
def test_a_bad_alias_is_named(aliases, cause):
    with pytest.raises(InputError, match=cause):
        check_scenario(with_aliases(aliases))
