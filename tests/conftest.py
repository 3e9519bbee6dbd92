from typing import NamedTuple

import pytest
from hypothesis import settings

from memtrial.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

PROVIDER_VARIABLES = (
    "OPENAI_API_KEY",
    "OPENAI_BASE_URL",
    "GOOGLE_API_KEY",
    "GEMINI_API_KEY",
    "GOOGLE_GEMINI_BASE_URL",
)


@pytest.fixture(autouse=True)
def no_real_keys(monkeypatch, tmp_path):
    """Keeps a developer's keys out of every test, both those in the environment and those in `.env`."""
    for name in PROVIDER_VARIABLES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)


class Outcome(NamedTuple):
    code: int
    stdout: str
    stderr: str


@pytest.fixture
def run_cli(capsys):
    """Runs a command in this process, and returns its exit code, standard output and standard error."""

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return Outcome(stopped.value.code, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def scripted_dataset(tmp_path_factory):
    """What the default command makes. Copy it before changing it."""
    from memtrial import GenerationSettings, generate

    return generate(tmp_path_factory.mktemp("scripted") / "data", GenerationSettings(model="scripted")).folder


@pytest.fixture(scope="session")
def full_dataset(tmp_path_factory):
    """The size at which the docs state their figures."""
    from memtrial import GenerationSettings, generate

    settings = GenerationSettings(model="scripted", projects="all", personas=2, sessions=200)
    return generate(tmp_path_factory.mktemp("full") / "data", settings).folder


@pytest.fixture(scope="session")
def skills(tmp_path_factory):
    """The name of every skill. A manifest counts each one that its query types allow, even at 0."""
    from memtrial import GenerationSettings, generate

    mix = "static,dynamic,temporal,proactive,abstention"
    settings = GenerationSettings(model="scripted", sessions=1, query_mix=mix)
    names = set(
        generate(tmp_path_factory.mktemp("skills") / "data", settings).manifest.counts["queries_by_skill"]
    )
    assert {"lookup", "unsaid"} <= names
    return names
