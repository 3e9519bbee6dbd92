"""The named suites, and scoring one skill or hurdle alone."""

import builtins
import json
import os
import shutil
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from typing import get_args

import pytest

import memtrial
from memtrial.output import suites
from memtrial.records import Hurdle
from tests.support.datasets import contents

ROOT = Path(__file__).parents[2]
TINY = {"projects": "travel", "sessions": 8}


def pin(monkeypatch, settings, *fingerprints):
    Path("pins.json").write_text(json.dumps({"tiny": {"settings": settings, "fingerprints": fingerprints}}))
    monkeypatch.setattr(suites, "PINS", Path("pins.json").resolve())


@pytest.fixture
def tiny(monkeypatch, tmp_path):
    """Pins suite:tiny, which is not yet in the cache, and returns its fingerprint."""
    monkeypatch.setenv("MEMTRIAL_CACHE", str(tmp_path / "cache"))
    made = memtrial.generate("copy", memtrial.GenerationSettings(**TINY, model="scripted"))
    fingerprint = memtrial.open_benchmark(made.folder).fingerprint()
    pin(monkeypatch, TINY, fingerprint)
    return fingerprint


def test_the_generator_still_gives_the_quick_suite(quick, skills):
    pinned = json.loads(suites.PINS.read_bytes())["quick"]["fingerprints"][-1]
    assert memtrial.open_benchmark(quick).fingerprint() == pinned
    counts = memtrial.read_manifest("suite:quick").counts
    assert counts["queries"] >= 200
    assert all(counts["queries_by_skill"][name] for name in skills)


def test_the_manual_has_the_table_of_the_newest_version():
    fingerprint = suites.suite_named("suite:standard").fingerprint
    page = (ROOT / "docs/suites.md").read_text(encoding="utf-8")
    assert fingerprint[:12] in page, "run: python benchmarks/suites.py"


def test_the_generator_adds_no_floats_with_sum(monkeypatch):
    """Its rounding changed in Python 3.12, so a seed would give other bytes there. `fsum` is exact."""
    kinds, usual = set(), sum

    def watched(*arguments):
        kinds.add(type(total := usual(*arguments)))
        return total

    monkeypatch.setattr(builtins, "sum", watched)
    next(memtrial.episodes())
    assert int in kinds and float not in kinds


@pytest.mark.slow
def test_the_standard_suite_is_as_large_as_the_manual_says(monkeypatch, tmp_path, skills):
    monkeypatch.setenv("MEMTRIAL_CACHE", str(tmp_path / "cache"))
    lengths, queries = [], Counter()
    for persona in memtrial.read_personas("suite:standard"):
        lengths.append(sum(len(turn.text) for session in persona.sessions for turn in session.turns) // 4)
        queries.update(name for query in persona.queries for name in (query.skill, *query.hurdles))
    assert len(lengths) == 10 and min(lengths) >= 500_000
    assert min(queries[name] for name in (*skills, *get_args(Hurdle))) >= 50


def test_a_suite_is_generated_once_with_no_model_and_each_run_records_it(tiny, run_cli, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "not-to-be-used")
    command = ("score", "suite:tiny", "--system", "recent", "--retrieval-only", "--out", "run")
    first, second = run_cli(*command), run_cli(*command, "--json")
    assert (first.code, second.code) == (0, 0)
    assert "Generating suite:tiny@1" in first.stderr and "Generating" not in second.stderr
    assert "queries of suite:tiny@1" in first.stdout
    recorded = {"name": "suite:tiny", "version": 1, "fingerprint": tiny}
    assert json.loads(Path("run/run.json").read_bytes())["suite"] == recorded
    assert json.loads(second.stdout)["suite"] == recorded
    assert "queries of suite:tiny@1" in run_cli("table", "run").stdout


@pytest.mark.parametrize(
    "command",
    [
        "validate DATA",
        "stats DATA",
        "show DATA p1-s001",
        "export DATA --format messages --out out.jsonl",
        "report DATA",
        "score DATA --system recent --model openai/gpt-6-luna --dry-run",
    ],
    ids=lambda command: command.split()[0],
)
def test_a_suite_goes_wherever_data_does(tiny, run_cli, command):
    outcome = run_cli(*command.replace("DATA", "suite:tiny").split())
    assert outcome.code == 0, outcome.stderr


def test_its_name_gives_generate_its_settings(tiny, run_cli):
    assert run_cli("generate", "--config", "suite:tiny", "--model", "scripted", "--out", "again").code == 0
    assert contents(Path("again")) == contents(Path("copy"))
    priced = run_cli("generate", "--config", "suite:tiny", "--model", "openai/gpt-6-luna", "--dry-run")
    assert "Sessions  8" in priced.stdout and "$" in priced.stdout


@pytest.mark.parametrize("name", ["queries.jsonl", "manifest.json"])
@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_bytes(path.read_bytes()[:-50])])
def test_a_damaged_cache_is_generated_again(tiny, name, spoil):
    spoil(memtrial.open_benchmark("suite:tiny").path / name)
    assert memtrial.open_benchmark("suite:tiny").fingerprint() == tiny


def test_other_bytes_never_pass_for_the_suite(tiny, run_cli, monkeypatch):
    pin(monkeypatch, TINY | {"seed": 1}, tiny)
    for _ in range(2):
        outcome = run_cli("validate", "suite:tiny")
        assert outcome.code == 1 and "lacks the fingerprint of suite:tiny@1" in outcome.stderr


def test_an_old_version_lives_on_as_its_files(tiny, run_cli, monkeypatch):
    cached = memtrial.open_benchmark("suite:tiny").path
    made = memtrial.generate("new", memtrial.GenerationSettings(**TINY, seed=1, model="scripted"))
    pin(monkeypatch, TINY | {"seed": 1}, tiny, memtrial.open_benchmark(made.folder).fingerprint())
    old, copy, new = (memtrial.score(data, "recent") for data in ("suite:tiny@1", "copy", "suite:tiny"))
    assert [run.manifest.suite.version for run in (old, copy, new)] == [1, 1, 2]
    assert memtrial.compare(old, copy).ok
    assert memtrial.compare(old, new).not_comparable == ("different data: suite:tiny@1 and suite:tiny@2",)
    shutil.rmtree(cached)
    outcome = run_cli("validate", "suite:tiny@1")
    assert outcome.code == 2 and "generates suite:tiny@2, and not suite:tiny@1" in outcome.stderr


def test_a_wrong_name_or_cache_is_explained(tiny, run_cli):
    outcome = run_cli("score", "suite:tinny", "--system", "recent")
    assert outcome.code == 2 and "has suite:tiny, suite:tiny@1" in outcome.stderr
    Path("cache").write_text("a file")
    outcome = run_cli("validate", "suite:tiny")
    assert outcome.code == 1 and "Set MEMTRIAL_CACHE" in outcome.stderr


@pytest.mark.slow
def test_commands_share_a_cache_though_one_is_killed_and_their_hash_seeds_differ(tmp_path):
    def start(hash_seed):
        variables = {"MEMTRIAL_CACHE": str(tmp_path), "PYTHONHASHSEED": hash_seed, "TZ": "Pacific/Auckland"}
        command = [sys.executable, "-m", "memtrial", "validate", "suite:quick"]
        return subprocess.Popen(command, env=os.environ | variables, stdout=subprocess.PIPE, text=True)

    killed = start("1")
    while not list(tmp_path.glob("suites/*.partial/.memtrial-parts/p1.*")):
        assert killed.poll() is None
        time.sleep(0.01)
    others = [start("2"), start("3")]
    killed.kill()
    killed.communicate()
    assert [each.communicate()[0].startswith("Valid") for each in others] == [True, True]
    assert len(list(tmp_path.glob("suites/*/"))) == 1


@pytest.mark.parametrize("flags", ["--skill rework", "--hurdle pasted", "--only chain,correction"])
def test_one_skill_or_hurdle_can_be_scored_alone(scripted_dataset, run_cli, flags):
    assert run_cli("score", scripted_dataset, "--system", "recent", "--out", "run", *flags.split()).code == 0
    names = set(flags.split()[1].split(","))
    (persona,) = memtrial.read_personas(scripted_dataset)
    wanted = {query.id for query in persona.queries if names & {query.skill, *query.hurdles}}
    assert {record.query_id for record in memtrial.read_run("run").records()} == wanted


def test_a_choice_of_queries_is_checked_and_is_part_of_the_run(scripted_dataset, run_cli):
    outcome = run_cli("score", scripted_dataset, "--system", "recent", "--skill", "rewrok")
    assert outcome.code == 2 and "'rewrok'" in outcome.stderr and "rework" in outcome.stderr
    whole, part = (
        memtrial.score(scripted_dataset, "none", memtrial.ScoreSettings(only=only, limit=3))
        for only in ((), "rework")
    )
    assert [record.skill for record in part.records()] == ["rework"] * 3
    assert "3 queries (only rework)" in memtrial.table(part).text("markdown")
    assert memtrial.compare(part, part.folder).ok
    assert "only" not in whole.manifest.settings
    assert "skills and hurdles" in memtrial.compare(whole, part).not_comparable[0]
