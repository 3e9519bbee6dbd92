"""Every number that a user can set has a limit, which the manual states."""

import re
from pathlib import Path

import click
import pytest

from memtrial import GenerationSettings, InputError, ScoreSettings, check_scenario, generate, plan
from memtrial.cli import cli
from tests.support.scoring import write_dataset

ROOT = Path(__file__).parents[1]
HUGE = 10**40
MAXIMUMS = {
    "--system-concurrency": 1_000,
    "--concurrency": 10_000,
    "--personas": 100_000,
    "--sessions": 200_000,
    **dict.fromkeys(["--max-cost", "--k"], 10**6),
    **dict.fromkeys(["--timeout", "--system-timeout"], 10**7),
    **dict.fromkeys(["--tokens", "--max-context-tokens", "--limit"], 10**8),
    "--requests-per-minute": 10**9,
    "--tokens-per-minute": 10**12,
    "--seed": 2**128,
}
NEEDED = {
    "generate": (),
    "score": ("data", "--system", "bm25"),
    "check-judge": ("data", "--judge", "openai/judge", "--base-url", "http://127.0.0.1:9/v1"),
    "systems check": ("bm25",),
    "scenarios new": ("a shed", "--model", "openai/writer", "--base-url", "http://127.0.0.1:9/v1"),
}


def numeric_flags(command=cli, words=()):
    for option in command.params:
        if option.type in (click.INT, click.FLOAT):
            yield " ".join(words), option.opts[0]
    for name in command.list_commands(None) if isinstance(command, click.Group) else ():
        yield from numeric_flags(command.get_command(None, name), (*words, name))


@pytest.mark.parametrize(("command", "flag"), list(numeric_flags()))
def test_every_numeric_flag_is_refused_above_its_limit(run_cli, command, flag):
    write_dataset(Path("data"))
    code, _, error = run_cli(*command.split(), *NEEDED[command], flag, HUGE)
    assert code == 2 and f"{flag} may be at most {MAXIMUMS[flag]:,}" in error
    assert [path.name for path in Path().iterdir()] == ["data"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("generate", "--personas", 10_000, "--sessions", 10_000), "times --sessions may be at most"),
        (("generate", "--query-mix", "static=1e308,dynamic=1e308"), "--query-mix: may be at most"),
        (("generate", "--requests-per-minute", 1e-9), "must be at least 0.1"),
        (("generate", "--config", "big.yaml"), "big.yaml: field concurrency: may be at most"),
        (
            ("score", "data", "--system", "bm25", "--config", "big.yaml"),
            "big.yaml: --concurrency may be at most",
        ),
        (("score", "data", "--system", f"bm25[k={HUGE}]"), "k may be at most"),
        (("score", "data", "--system", f"summary[context_tokens={HUGE}]"), "context_tokens: may be at most"),
    ],
)
def test_so_are_numbers_in_files_options_and_products(run_cli, arguments, cause):
    write_dataset(Path("data"))
    Path("big.yaml").write_text(f"concurrency: {HUGE}", encoding="utf-8")
    code, _, error = run_cli(*arguments)
    assert code == 2 and cause in error


@pytest.mark.parametrize(
    ("usual", "huge"),
    [("[4000, 7000]", "[4000, 99999999999999]"), ("granite", ", ".join(f"stone{n}" for n in range(600)))],
    ids=["a cell", "options"],
)
def test_so_are_a_scenarios(usual, huge):
    text = (ROOT / "examples/kitchen.yaml").read_text(encoding="utf-8")
    Path("mine.yaml").write_text(text.replace(usual, huge), encoding="utf-8")
    with pytest.raises(InputError, match="may be at most"):
        check_scenario("mine.yaml")


@pytest.mark.parametrize(
    ("usual", "huge"), [(r"size: \d+", "size: 99999999999"), ("time: '20..", "time: '9999")]
)
def test_so_are_a_plans(usual, huge):
    path = plan("out", GenerationSettings(model="scripted", projects="travel", sessions=8))
    path.write_text(re.sub(usual, huge, path.read_text(encoding="utf-8")), encoding="utf-8")
    with pytest.raises(InputError, match="should be less than"):
        generate("out", GenerationSettings(model="scripted", plan=path))


def test_the_python_api_has_the_same_limits_and_room_for_long_histories():
    assert GenerationSettings(sessions=150_000).sessions == 150_000
    with pytest.raises(ValueError, match="may be at most"):
        GenerationSettings(sessions=HUGE)
    with pytest.raises(InputError, match="may be at most"):
        ScoreSettings(k=HUGE)
