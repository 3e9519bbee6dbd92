import errno
import os
import shutil
import signal
import sys

import pytest

from memtrial import read_manifest
from tests.support.actor import Actor, stage_of
from tests.support.faults import (
    FAULTS,
    KEY,
    PATIENCE,
    Gate,
    both_sdks,
    dataset,
    failing,
    failing_after,
    fill_disk_under_journals,
    kill_at_random,
    prompts,
    skip_hangs,
    start_command,
)
from tests.support.model_server import Fault


def no_space(*_):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def assert_unfinished(bench, run_cli):
    assert not read_manifest(bench.out).complete
    for reader in (("validate", bench.out), ("score", bench.out, "--system", "bm25", "--retrieval-only")):
        code, _, error = run_cli(*reader)
        assert code == 1 and "unfinished" in error


def assert_resumes(bench, run_cli, *extra):
    bench.server.respond = Actor()
    assert run_cli(*bench.command(*extra))[0] == 0
    assert dataset(bench.out) == bench.unbroken().dataset


@both_sdks
@pytest.mark.slow
def test_three_failures_in_ten_leave_the_dataset_alone(bench, run_cli, monkeypatch):
    bench.sessions = 8
    expected = bench.unbroken().dataset
    bench.server.respond = failing(Actor(), 0.3)
    skip_hangs(monkeypatch, bench.server)
    assert run_cli(*bench.command())[0] == 0
    assert dataset(bench.out) == expected
    assert set(FAULTS) <= {call.reply for call in bench.server.calls}


@pytest.mark.parametrize(
    ("provider", "kills", "sessions"),
    [("openai", 1, 2), ("openai", 5, 3), pytest.param("gemini", 20, 8, marks=pytest.mark.soak)],
)
@pytest.mark.slow
def test_kills_repeat_only_calls_in_flight(bench, run_cli, kills, sessions):
    bench.sessions = sessions
    needed = bench.unbroken().prompts
    lives = kill_at_random(bench.command(), bench.server, kills, needed.total(), seed=0)
    assert_unfinished(bench, run_cli)
    assert_resumes(bench, run_cli)
    assert any(lives) and bench.repeated_calls() <= bench.personas * sum(map(bool, lives))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
@pytest.mark.slow
def test_ctrl_c_resumes_and_a_second_process_is_refused(bench, run_cli):
    with Gate(bench.server, 10) as gate:
        process = start_command(*bench.command())
        assert gate.held.wait(PATIENCE)
        code, _, error = run_cli(*bench.command())
        os.kill(process.pid, signal.SIGINT)
        process.join(PATIENCE)
    assert code == 2 and "in use by another run" in error
    assert process.exitcode == 1
    assert_unfinished(bench, run_cli)
    assert_resumes(bench, run_cli)
    assert bench.repeated_calls() <= bench.personas


@both_sdks
@pytest.mark.parametrize(
    ("fault", "cause"),
    [(Fault.wrong_key(), "_API_KEY"), (Fault.unknown_model(), "unknown model"), (Fault.quota(), "quota")],
)
def test_a_hopeless_run_stops_at_its_first_calls_and_shows_no_key(bench, run_cli, fault, cause):
    bench.server.respond = lambda call: fault
    code, output, error = run_cli(*bench.command())
    assert (code, output, error.count("\n")) == (1, "", 1) and cause in error
    assert len(bench.server.calls) <= bench.personas
    files = [path.read_bytes() for path in bench.out.rglob("*") if path.is_file()]
    assert KEY not in error and not any(KEY.encode() in content for content in files)
    assert run_cli("generate", "--out", bench.out, "--model", "scripted", "--sessions", 1)[0] == 0


@both_sdks
@pytest.mark.slow
def test_an_outage_names_its_cause_and_resumes(bench, run_cli):
    bench.server.respond = failing_after(12, Fault.server_error(503), Actor())
    code, _, error = run_cli(*bench.command())
    assert code == 1 and "HTTP 503" in error
    assert_unfinished(bench, run_cli)
    assert_resumes(bench, run_cli)
    answered = [call for call in bench.server.calls if isinstance(call.reply, str)]
    assert prompts(answered) == bench.unbroken().prompts


@pytest.mark.slow
def test_a_disk_too_full_for_the_journal(bench, run_cli, monkeypatch):
    with monkeypatch.context() as patch:
        fill_disk_under_journals(patch)
        code, _, error = run_cli(*bench.command())
    assert code == 1 and "disk is full" in error
    assert_resumes(bench, run_cli)
    assert bench.repeated_calls() <= bench.personas


@pytest.mark.slow
def test_a_disk_too_full_for_the_dataset(bench, run_cli, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "copyfileobj", no_space)
        code, _, error = run_cli(*bench.command())
    assert code == 1 and os.strerror(errno.ENOSPC) in error
    assert_unfinished(bench, run_cli)
    (bench.out / f".{'0' * 32}.partial").write_text("left by a kill", encoding="utf-8")
    assert_resumes(bench, run_cli)
    assert not bench.repeated_calls()


@both_sdks
@pytest.mark.slow
def test_a_failed_extraction_leaves_no_session_done(bench, run_cli):
    bench.server.respond = lambda call: "Not JSON" if stage_of(call) == "extraction" else Actor()(call)
    code, _, error = run_cli(*bench.command())
    assert code == 1 and "not valid JSON" in error
    assert not list(bench.out.rglob("*.jsonl"))
    assert_resumes(bench, run_cli)


def test_changed_settings_are_refused_by_name_and_limits_are_not_settings(bench, run_cli):
    bench.server.respond = failing_after(5, Fault.quota(), Actor())
    assert run_cli(*bench.command())[0] == 1
    code, _, error = run_cli(*bench.command("--seed", 4, "--difficulty", "hard"))
    assert code == 2 and "seed was 0, now 4" in error and "difficulty was" in error
    pace = ("--requests-per-minute", 1e6, "--tokens-per-minute", 1e9, "--concurrency", 1)
    assert_resumes(bench, run_cli, "--max-cost", 5, "--timeout", 60, *pace)


@pytest.mark.slow
def test_overwrite_keeps_the_journal_and_the_old_dataset_until_the_new_is_whole(bench, run_cli):
    assert_resumes(bench, run_cli)
    for answered in (0, 3):
        bench.server.respond = failing_after(answered, Fault.quota(), Actor())
        assert run_cli(*bench.command("--overwrite", "--seed", 1))[0] == 1
        assert dataset(bench.out) == bench.unbroken().dataset
    bench.server.calls.clear()
    assert_resumes(bench, run_cli, "--overwrite")
    assert not bench.server.calls


@pytest.mark.slow
def test_an_overwrite_that_fails_at_once_leaves_an_unfinished_run_resumable(bench, run_cli):
    bench.server.respond = failing_after(8, Fault.quota(), Actor())
    assert run_cli(*bench.command())[0] == 1
    assert run_cli(*bench.command("--overwrite", "--user-model", "openai/mistyped"))[0] == 1
    assert_resumes(bench, run_cli)
