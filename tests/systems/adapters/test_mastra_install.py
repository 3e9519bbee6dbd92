"""`memtrial install mastra` and the checks before a run, with shell scripts in place of Node and npm."""

import json
import re
import sys
from pathlib import Path

import pytest

from memtrial import install_mastra, list_systems
from tests.support.scoring import write_dataset

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")

NODE = """
[ "$1" = --version ] && echo v{version} && exit
[ -d "$MEMTRIAL_MASTRA_PACKAGES/node_modules" ] && exit
printf "loader:1\\nError: Cannot find module 'zod'\\n    at load\\n" >&2; exit 1
"""
NPM = 'echo "$@" >> "$0.log"; mkdir node_modules'
FAILING_NPM = "mkdir node_modules; printf 'npm warn old\\nnpm error code ENOSPC\\n' >&2; exit 1"


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """Writes the stand-ins, and returns the file in which npm notes its arguments."""
    folder = tmp_path / "my programs"
    folder.mkdir()
    monkeypatch.setenv("MEMTRIAL_NODE", str(folder / "node"))
    monkeypatch.setenv("MEMTRIAL_CACHE", "cache")

    def write(version="22.13.0", npm=NPM):
        for name, script in (("node", NODE.format(version=version)), ("npm", npm)):
            (folder / name).write_text(f"#!/bin/sh\n{script}\n", encoding="utf-8")
            (folder / name).chmod(0o755)
        return folder / "npm.log"

    return write


def fixes():
    """What `memtrial systems` says to run before Mastra can be used, apart from installing an embedder."""
    [system] = [each for each in list_systems() if each.name == "mastra-recall"]
    return [fix for fix in system.fixes if not fix.startswith("pip ")]


def test_every_package_has_an_exact_version(programs):
    programs()
    versions = json.loads((install_mastra() / "package.json").read_text(encoding="utf-8"))["dependencies"]
    assert "@mastra/memory" in versions
    assert all(re.fullmatch(r"\d+\.\d+\.\d+", version) for version in versions.values())


def test_installs_once_into_the_cache_with_scripts_off(programs, run_cli, tmp_path):
    log = programs()
    assert fixes() == ["memtrial install mastra"]
    for _ in range(2):
        code, out, _ = run_cli("install", "mastra")
        [folder] = tmp_path.glob("cache/mastra/*/")
        assert (code, out) == (0, f"Mastra is installed in {folder}\n")
    (arguments,) = log.read_text(encoding="utf-8").splitlines()
    assert "--ignore-scripts" in arguments.split()
    assert fixes() == []


def test_a_damaged_installation_is_replaced(programs, run_cli):
    programs()
    folder = install_mastra()
    (folder / "node_modules").rmdir()
    assert run_cli("install", "mastra")[0] == 0
    assert (folder / "node_modules").is_dir()


@pytest.mark.parametrize(
    ("npm", "cause"), [(FAILING_NPM, ": code ENOSPC"), ("true", "do not load: Cannot find module 'zod'")]
)
def test_a_failed_installation_is_named_and_never_used(programs, run_cli, npm, cause):
    programs(npm=npm)
    code, _, err = run_cli("install", "mastra")
    assert code == 1 and err.splitlines()[-1].endswith(cause)
    assert fixes() == ["memtrial install mastra"]
    programs()
    assert run_cli("install", "mastra")[0] == 0


@pytest.mark.parametrize(
    ("version", "cause"), [("22.9.0", "is 22.9"), ("", "is not Node"), (None, "not found")]
)
def test_an_unfit_node_is_refused_with_the_fix(programs, run_cli, version, cause):
    if version is not None:
        programs(version)
    code, _, err = run_cli("install", "mastra")
    assert code == 2 and cause in err and "nodejs=22" in err
    assert not Path("cache/mastra").exists()


def test_score_names_the_install_command_before_it_starts(programs, run_cli, tmp_path):
    programs()
    data = write_dataset(tmp_path / "data")
    code, _, err = run_cli(
        "score", data, "--system", "bm25,mastra-recall", "--retrieval-only", "--out", "run"
    )
    assert code == 2 and "memtrial install mastra" in err
    assert not (tmp_path / "run").exists()
