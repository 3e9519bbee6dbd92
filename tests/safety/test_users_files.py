"""Only what memtrial wrote is replaced or deleted."""

import csv
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from memtrial import InputError, ModelError, export, read_manifest, read_run, score
from tests.support.files import RELEASED, contents, put
from tests.support.model_server import Fault, ModelServer
from tests.support.scoring import Notebook

DATA = RELEASED / "dataset"
GENERATE = ("generate", "--model", "scripted", "--sessions", 6, "--out", "u")
SCORE = ("score", DATA, "--system", "bm25", "--out", "u")
LOOKALIKE = '{"format_version": 1, "complete": true, "settings": {}, "mine": 1}\n'

with_and_without_overwrite = pytest.mark.parametrize("overwrite", [(), ("--overwrite",)])


@with_and_without_overwrite
@pytest.mark.parametrize(
    ("command", "names"),
    [
        (SCORE, ["run.json", "checkpoints/model.pt"]),
        *((SCORE, [name]) for name in ("run.json", "records.jsonl", "summary.json", "manifest.json")),
        *((SCORE, [name]) for name in ("checkpoints/model.pt", "journal.sqlite", ".lock")),
        *((GENERATE, [name]) for name in ("manifest.json", "sessions.jsonl", "queries.jsonl", ".lock")),
        ((*GENERATE, "--plan-only"), ["plan.yaml"]),
        *(
            (("export", DATA, "--format", format, "--out", "u/mine"), ["mine"])
            for format in ("csv", "messages", "longmemeval")
        ),
        (("export", DATA, "--format", "huggingface", "--out", "u"), ["README.md", "data/queries.jsonl"]),
        (("export", DATA, "--format", "realmem", "--out", "u"), ["Ann_dialogues_256k.json"]),
    ],
)
def test_a_file_of_the_users_in_the_way_is_refused(run_cli, command, names, overwrite):
    for name in names:
        put(f"u/{name}", LOOKALIKE)
    before = contents("u")
    code, _, error = run_cli(*command, *overwrite)
    assert code != 0 and any(name.partition("/")[0] in error for name in names)
    assert contents("u") == before


@pytest.mark.parametrize(
    ("command", "name"),
    [
        (("scenarios", "new", "keeping bees", "--out", "u/bees.yaml", "--overwrite"), "bees.yaml"),
        (("check-judge", DATA, "--out", "u", "--judge", "openai/any"), "judge-check.jsonl"),
    ],
)
def test_it_is_refused_before_any_call(run_cli, command, name):
    mine = put(f"u/{name}", "name: mine\n")
    model = ("--model", "openai/any") if command[0] == "scenarios" else ()
    with ModelServer(lambda call: Fault.quota()) as server:
        code, _, error = run_cli(*command, *model, "--base-url", server.url())
    assert (code, server.calls, mine.read_text("utf-8")) == (2, [], "name: mine\n") and name in error


def test_a_users_database_is_not_taken_for_a_journal(run_cli):
    Path("u").mkdir()
    with closing(sqlite3.connect("u/journal.sqlite")) as database:
        database.execute("CREATE TABLE entries (day)")
    before = contents("u")
    assert run_cli(*SCORE, "--overwrite")[0] == 2
    assert contents("u") == before


@with_and_without_overwrite
@pytest.mark.parametrize("command", [GENERATE, SCORE])
def test_the_report_steps_aside_for_a_page_of_the_users(run_cli, command, overwrite):
    mine = put("u/report.html", "<p>Mine")
    for _ in range(2):
        code, output, error = run_cli(*command, *overwrite)
        assert code == 0 and "report-2.html" in output + error
    assert sorted(path.name for path in Path("u").glob("*.html")) == ["report-2.html", "report.html"]
    assert run_cli("report", "u", "--out", mine)[0] == 2
    assert run_cli("report", "u", "--out", "u/report-2.html")[0] == 0
    assert mine.read_text("utf-8") == "<p>Mine"


@pytest.mark.parametrize("command", [GENERATE, SCORE])
def test_what_the_user_adds_to_our_folder_stays(run_cli, command):
    assert run_cli(*command)[0] == 0
    names = ["notes.txt", "checkpoints/model.pt", "checkpoints/net-0123abcd/epoch-0123abcd.json"]
    names += [".parts/mine.sessions.jsonl", "journal/monday.txt", "systems/mine.py", ".cluster"]
    mine = [put(f"u/{name}", LOOKALIKE) for name in names]
    assert run_cli(*command, "--overwrite", "--seed", 1)[0] == 0
    assert all(path.read_text("utf-8") == LOOKALIKE for path in mine)


def test_an_unfinished_manifest_vouches_for_no_other_file(run_cli):
    class Outage(Notebook):
        def reset(self, user):
            raise ModelError("an outage")

    with pytest.raises(ModelError):
        score(DATA, Outage(), out="u")
    mine = put("u/summary.json", LOOKALIKE)
    assert run_cli(*SCORE, "--overwrite")[0] == 2

    unfinished = read_manifest(DATA).model_copy(update={"complete": False, "prompt_hashes": {}})
    put("d/manifest.json", unfinished.model_dump_json())
    also_mine = put("d/queries.jsonl", LOOKALIKE)
    assert run_cli(*GENERATE[:-1], "d", "--overwrite")[0] == 2
    assert mine.read_text("utf-8") == also_mine.read_text("utf-8") == LOOKALIKE


def test_a_sheet_is_the_users_once_it_has_a_grade():
    run = read_run(RELEASED / "run")
    for _ in range(2):
        sheet = export(run, "csv", "sheet.csv", overwrite=True).path
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    rows[-1][header.index("grade")] = "3"
    with sheet.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    with pytest.raises(InputError, match="holds your grades"):
        export(run, "csv", sheet, overwrite=True)


@pytest.mark.parametrize(("command", "kind"), [(GENERATE, "dataset"), (SCORE, "run")])
def test_an_earlier_releases_folder_and_report_are_ours(run_cli, command, kind):
    shutil.copytree(RELEASED / kind, "u")
    index = '<script type="application/json" data-block="index">{"version":"0.1.0"}</script>\n'
    put("u/report.html", index)
    before = contents("u")
    assert run_cli(*command, "--overwrite")[0] == 0
    after = contents("u")
    assert all(after[name] != before[name] for name in before)
    assert not Path("u/report-2.html").exists()
    if kind == "dataset":  # It has no checksums to show that it is unedited.
        assert contents("u/backup-1") == contents(DATA)


def append(path, text):
    with Path(path).open("a", encoding="utf-8") as file:
        file.write(text)
    return Path(path).read_bytes()


def test_each_edited_plan_is_backed_up_and_no_other(run_cli):
    command = (*GENERATE, "--plan-only", "--overwrite")
    for seed in (0, 1):
        assert run_cli(*command, "--seed", seed)[0] == 0
    edits = {}
    for name in ("plan.backup-1.yaml", "plan.backup-2.yaml"):
        edits[name] = append("u/plan.yaml", f"# A note for {name}\n")
        code, _, error = run_cli(*command)
        assert code == 0 and str(Path("u", name)) in error
    assert {path.name: path.read_bytes() for path in Path("u").glob("*backup*")} == edits


def test_an_edited_dataset_is_backed_up_whole_and_no_other(run_cli):
    for seed in (0, 1):
        assert run_cli(*GENERATE, "--overwrite", "--seed", seed)[0] == 0
    assert not list(Path("u").glob("backup*"))
    sessions = Path("u/sessions.jsonl")
    sessions.write_bytes(sessions.read_bytes().replace(b" the ", b" our ", 1))
    edited = {name: content for name, content in contents("u").items() if name != "report.html"}
    code, _, error = run_cli(*GENERATE, "--overwrite", "--seed", 1)
    assert code == 0 and str(Path("u/backup-1")) in error
    assert contents("u/backup-1") == edited and sessions.read_bytes() != edited["sessions.jsonl"]


@pytest.mark.parametrize(
    ("data", "format", "out", "edited", "backup"),
    [
        (RELEASED / "run", "csv", "sheet.csv", "", "sheet.backup-1.csv"),
        (DATA, "messages", "chats.jsonl", "", "chats.backup-1.jsonl"),
        (DATA, "huggingface", "hub", "README.md", "hub.backup-1"),
    ],
)
def test_an_edited_export_is_backed_up(run_cli, data, format, out, edited, backup):
    command = ("export", data, "--format", format, "--out", out, "--overwrite")
    assert run_cli(*command)[0] == 0
    mine = append(Path(out, edited), "A note of mine\n")
    code, _, error = run_cli(*command)
    assert code == 0 and backup in error
    assert Path(backup, edited).read_bytes() == mine != Path(out, edited).read_bytes()
