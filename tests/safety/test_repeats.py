"""A repeat that fails leaves the finished work whole, and an upgrade neither wastes nor replaces any."""

import errno
import json
import os
from itertools import count
from pathlib import Path

import pytest

from memtrial import (
    GenerationSettings,
    MemtrialError,
    ScoreSettings,
    generate,
    read_manifest,
    read_run,
    score,
    validate,
)
from memtrial.generator.setup import job
from memtrial.records import FORMAT_VERSION
from tests.support.actor import Actor
from tests.support.faults import failing_after
from tests.support.files import RELEASED, contents
from tests.support.model_server import Fault, ModelServer
from tests.support.scoring import Notebook, careful_model, write_dataset


def make_dataset(seed):
    generate("u", GenerationSettings(model="scripted", sessions=3, seed=seed), overwrite=True)


def dataset_state():
    manifest = read_manifest("u")
    assert manifest.complete and validate("u").ok
    return manifest.settings["seed"], Path("u/sessions.jsonl").read_bytes()


def make_run(seed):
    score(RELEASED / "dataset", ("bm25", "recent")[seed], out="u", overwrite=True)


def run_state():
    run = read_run("u")
    return run.manifest.settings["systems"], list(run.summary.systems), {r.system for r in run.records()}


@pytest.mark.parametrize(("make", "state"), [(make_dataset, dataset_state), (make_run, run_state)])
@pytest.mark.parametrize("fault", [OSError(errno.ENOSPC, "No space left"), KeyboardInterrupt()])
@pytest.mark.slow
def test_a_failure_at_any_write_leaves_all_of_the_old_or_all_of_the_new(make, state, fault, monkeypatch):
    """After the full disk no file is moved any more, as after `kill -9`."""
    make(1)
    new = state()
    make(0)
    old = state()
    real_replace, outcomes = Path.replace, []
    for failing_step in count():
        steps = count()

        def replace(path, target, steps=steps, failing_step=failing_step):
            step = next(steps)
            if step == failing_step or (step > failing_step and not isinstance(fault, KeyboardInterrupt)):
                raise fault
            return real_replace(path, target)

        with monkeypatch.context() as patch:
            patch.setattr(Path, "replace", replace)
            try:
                make(1)
            except (MemtrialError, type(fault)):
                pass
            else:
                break
        outcomes.append(state())
        make(0)
    assert old in outcomes and new in outcomes and all(each in (old, new) for each in outcomes)
    assert state() == new and not list(Path("u").glob(".memtrial-*"))


def test_a_full_disk_under_the_same_command_leaves_the_run_as_it_was(run_cli, monkeypatch):
    command = ("score", RELEASED / "dataset", "--system", "bm25", "--out", "u")
    assert run_cli(*command)[0] == 0
    before = contents("u")

    def no_space(descriptor):
        raise OSError(errno.ENOSPC, "No space left")

    monkeypatch.setattr(os, "fsync", no_space)
    code, _, error = run_cli(*command)
    assert code == 1 and "No space left" in error and contents("u") == before


def test_an_interrupted_overwrite_goes_on_and_lends_the_old_run_no_checkpoint():
    class Interrupted(Notebook):
        resets = 0

        def reset(self, user):
            self.resets += 1
            if self.resets == stop_at:
                raise KeyboardInterrupt
            super().reset(user)

    data, other = write_dataset(Path("data"), personas=2), ScoreSettings(k=5)
    for settings, timelines_replayed in ((None, 2), (other, 1)):
        stop_at = None
        score(data, Interrupted(), out="u", overwrite=True)
        stop_at = 2
        with pytest.raises(KeyboardInterrupt):
            score(data, Interrupted(), other, out="u", overwrite=True)
        assert read_run("u").manifest.settings["k"] == 1000
        stop_at, system = None, Interrupted()
        assert score(data, system, settings, out="u").summary.ok
        assert system.resets == timelines_replayed


def change_manifest(**fields):
    path = Path("u/manifest.json")
    path.write_text(json.dumps(json.loads(path.read_bytes()) | fields), encoding="utf-8")


@pytest.fixture
def server():
    with ModelServer(Actor()) as running:
        yield running


@pytest.fixture
def paid(server):
    return ("generate", "--out", "u", "--sessions", 2, "--model", "openai/any", "--base-url", server.url())


@pytest.fixture(params=["prompts", "format"])
def upgrade(request, monkeypatch):
    if request.param == "format":
        return lambda: monkeypatch.setattr(job, "FORMAT_VERSION", FORMAT_VERSION + 1)
    return lambda: change_manifest(prompt_hashes={"user": "0123456789ab"})


def leave_unfinished(run_cli, server, paid):
    server.respond = failing_after(4, Fault.quota(), Actor())
    assert run_cli(*paid)[0] == 1
    server.respond = Actor()
    server.calls.clear()


@pytest.mark.parametrize("extra", [(), ("--plan-only",)])
def test_an_unfinished_run_is_refused_after_an_upgrade(run_cli, server, paid, upgrade, extra):
    leave_unfinished(run_cli, server, paid)
    upgrade()
    before = contents("u")
    code, _, error = run_cli(*paid, *extra)
    assert (code, server.calls, contents("u")) == (2, [], before)
    assert all(words in error for words in ("cannot be reused", "journal is kept", "--overwrite"))
    assert "cannot be reused" in run_cli(*paid, *extra, "--overwrite")[2]
    assert contents("u").keys() >= before.keys()


def test_a_release_with_the_same_prompts_and_format_goes_on(run_cli, server, paid):
    leave_unfinished(run_cli, server, paid)
    change_manifest(memtrial_version="0.0.1")
    assert run_cli(*paid)[0] == 0 and read_manifest("u").usage["replayed_calls"] == 4


def test_a_finished_dataset_is_never_replaced_in_silence_after_an_upgrade(run_cli, server, paid, upgrade):
    assert run_cli(*paid)[0] == 0
    upgrade()
    server.calls.clear()
    before = contents("u")
    assert "left as it is" in run_cli(*paid)[2]
    assert (server.calls, contents("u")) == ([], before)
    assert "will be replaced" in run_cli(*paid, "--overwrite")[2]


@pytest.mark.parametrize("command", ["generate", "score"])
def test_an_overwrite_that_pays_nothing_leaves_the_unfinished_run_to_resume(run_cli, server, paid, command):
    respond, name = Actor(), "u/manifest.json"
    if command == "score":
        paid = ("score", RELEASED / "dataset", "--system", "bm25", "--out", "u", *paid[-4:])
        respond, name = careful_model, "u/run.json"
    server.respond = failing_after(2, Fault.quota(), respond)
    assert run_cli(*paid)[0] == 1
    before = Path(name).read_bytes()
    server.respond = lambda call: Fault.wrong_key()
    code, _, error = run_cli(
        *("openai/typo" if word == "openai/any" else word for word in paid), "--overwrite"
    )
    assert code == 1 and "key was not accepted" in error
    assert Path(name).read_bytes() == before
    server.respond = respond
    assert run_cli(*paid)[0] == 0
