"""Other assistants: a class, a program, `live:SYSTEM`, `files`, and the shipped mappings."""

import json
import re
import shutil
import sys
from pathlib import Path

import pytest

from memtrial import (
    InputError,
    MemtrialError,
    ScoreSettings,
    check_system,
    estimate_score,
    explain,
    list_systems,
    score,
)
from tests.support.assistants import Keeper
from tests.support.files import PACKAGE, put
from tests.support.model_server import ModelServer, ToolCall
from tests.support.plans import read_yaml
from tests.support.scoring import between, careful_model, fields_of, write_dataset

PROGRAM = """
import json, sys
from tests.support.assistants import Keeper
keeper = Keeper()
for line in sys.stdin:
    request = json.loads(line)
    assert request.pop("op") == "chat"
    if sys.argv[1:] and sys.argv[1] in line:
        sys.exit(3)
    print(json.dumps({"reply": keeper.chat(**request)}), flush=True)
"""


def only(run):
    [system] = run.summary.systems.values()
    return system


@pytest.fixture
def program(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[3]))
    Path("mine.py").write_text(PROGRAM, encoding="utf-8")
    return f"chat:cmd:{sys.executable} mine.py"


def test_a_class_or_a_program_needs_only_chat(data, program):
    run = score(data, [Keeper, f"tests.support.assistants:Keeper,{program}"])
    assert [system.metrics for system in run.summary.systems.values()] == [{"exact": 1}] * 3


def test_a_program_that_dies_has_lost_its_memory_so_the_rest_are_errors(data, program):
    system = only(score(data, f"{program} locker3"))
    assert system.errors == 2 and "exited with code 3" in system.warnings[0]


class WritesLater(Keeper):
    """What it hears can be recalled only once the session has ended."""

    def __init__(self):
        super().__init__()
        self.waiting = []

    async def chat(self, user, session, time, messages):
        if "holds" not in messages[-1]["content"]:
            return {"reply": super().chat(user, session, time, messages)}
        self.waiting.append(messages[-1]["content"])
        return {"reply": "Noted."}

    def end_session(self, user, session, time):
        self.heard[user] += self.waiting
        self.waiting = []


def test_a_class_is_told_when_a_session_ends(data):
    assert only(score(data, WritesLater)).metrics == {"exact": 1}


@pytest.mark.parametrize("durable", [True, False])
def test_a_class_goes_on_only_if_its_memory_is_durable(data, durable):
    class Stopping(Keeper):
        stops = True

        def chat(self, user, session, time, messages):
            if self.stops and "locker4" in messages[-1]["content"]:
                raise MemtrialError("stopped")
            return super().chat(user, session, time, messages)

    assistant = Stopping()
    assistant.durable = durable
    with pytest.raises(MemtrialError):
        score(data, assistant, out="run")
    assistant.stops = False
    system = only(score(data, assistant, out="run"))
    assert [len(said) for said in assistant.heard.values()] == ([9] if durable else [4, 10])
    assert system.metrics == {"exact": 1} and ("begun again" in " ".join(system.warnings)) != durable


def test_show_prints_a_session_as_it_took_place(data):
    shown = explain(score(data, Keeper), "p0-s6")
    assert "I have $100 for that." in shown and "Let me see." not in shown


def test_a_memory_system_is_scored_live_beside_its_replay(data):
    def respond(call):
        is_telling = not fields_of(call) and "holds" in call.user.partition("Last message")[2]
        return "A reply of its own." if is_telling else careful_model(call)

    with ModelServer(respond) as server:
        settings = ScoreSettings(model="openai/careful", judge="none", base_url=server.url())
        replayed, live = score(data, "bm25,live:bm25", settings, out="run").summary.systems.values()
        asked = [call.user for call in server.calls if "Last message: What is in locker2" in call.user]
        paid = len(server.calls)
        score(data, "bm25,live:bm25", settings, out="run")
        assert len(server.calls) == paid
    assert replayed.metrics["exact"] == live.metrics["exact"] == 1 and (replayed.live, live.live) == (
        None,
        "reader",
    )
    assert set(live.metrics) == {"exact"}
    remembered = "[Wednesday 10 May 2023, 09:30] user: As of yesterday locker2 holds $200.\nassistant: "
    assert all(
        any(remembered + reply in each for each in asked) for reply in ("Noted.", "A reply of its own.")
    )
    assert estimate_score(data, "live:bm25", settings).systems["live:bm25"].turns == 8


@pytest.mark.parametrize(("system", "cause"), [("live:oracle", "needs labels"), ("chat:bm25", "live:SYSTEM")])
def test_what_cannot_be_an_assistant_is_refused(data, system, cause):
    with pytest.raises(InputError, match=cause):
        score(data, system)


def step(reply="", *calls):
    return json.dumps(
        {"calls": [dict(zip(("tool", "path", "text"), each, strict=True)) for each in calls], "reply": reply}
    )


def score_files(data, respond):
    with ModelServer(respond) as server:
        settings = ScoreSettings(system_model="openai/m", base_url=server.url(), retrieval_only=True)
        return score(data, "files", settings), server.calls


def test_files_finds_one_fact_in_its_notes_and_another_in_a_transcript(data):
    def respond(call):
        *_, said = re.findall(r"<user>\n(.*?)\n</user>", call.user, re.DOTALL)
        if "holds" in said:
            return step("Noted.", *[("write", "notes/index.md", said)] * ("locker1" in said))
        locker = re.findall(r"in (locker\d)", call.user)[-1]
        found = re.search(
            rf"{locker} holds (\$\d+)", between("index", call.user) + between("result", call.user)
        )
        return step(f"1. {found[1]}") if found else step("A guess.", ("search", "", locker))

    run, calls = score_files(data, respond)
    assert only(run).metrics == {"exact": 1} and len(calls) == 12
    [notes] = run.folder.rglob("index.md")
    assert notes.read_text(encoding="utf-8") == "As of yesterday locker1 holds $100.\n"


def test_the_tools_of_files_reach_only_its_folder(data, tmp_path):
    secret = tmp_path / "mine.md"
    secret.write_text("Private.", encoding="utf-8")
    paths = [str(secret), "notes/" + "../" * 6 + "mine.md", "sessions/2023-05-08-0930-1.md"]
    tries = [(tool, path, "Spoilt.") for tool in ("read", "write", "append") for path in paths]
    run, calls = score_files(data, lambda call: step("1. No.", *tries * ("<result>" not in call.user)))
    assert secret.read_text(encoding="utf-8") == "Private." and not any(
        "Private." in call.user for call in calls
    )
    assert not [path for path in run.folder.rglob("*.md") if "Spoilt" in path.read_text(encoding="utf-8")]
    assert "locker1 holds $55" in calls[-1].user


def test_files_that_never_replies_is_counted(data):
    run, calls = score_files(data, lambda call: step("", ("search", "", "locker")))
    assert only(run).errors == 2 and len(calls) == 8 * 8


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
@pytest.mark.parametrize("system", [each.name for each in list_systems() if each.name.startswith("chat:")])
def test_a_shipped_mapping_is_valid_and_has_a_home_of_its_own(system, monkeypatch):
    name = system.removeprefix("chat:")
    put(f"programs/{name}", "#!/bin/sh\nexit 1\n").chmod(0o755)
    monkeypatch.setenv("PATH", str(Path("programs").resolve()))
    with ModelServer() as server:
        settings = ScoreSettings(system_model="openai/m", base_url=server.url(), retrieval_only=True)
        estimated = estimate_score(write_dataset(Path("lockers"), blanks=True), system, settings)
    assert list(estimated.systems) == [system]
    mapping = read_yaml(PACKAGE / f"systems/chat/{name}.yaml")
    assert mapping["env"]["HOME"] == "$storage" and mapping["url"].startswith("http://127.0.0.1:")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "tools"),
    [
        ("hermes", {"memory", "session_search"}),
        ("openclaw", {"memory_get", "memory_search", "read", "write", "edit"}),
    ],
)
def test_a_shipped_mapping_runs_the_real_program(name, tools):
    if not shutil.which(name):
        pytest.skip(f"needs {name} on PATH")

    def respond(call):
        messages = call.body["messages"]
        told = re.findall(r"my boat is called \w+", json.dumps(messages[1:]))
        if told and not any(each["role"] == "tool" for each in messages):
            if name == "hermes":
                return ToolCall("memory", {"action": "add", "target": "memory", "content": told[0]})
            return ToolCall("write", {"path": "MEMORY.md", "content": told[0]})
        return "1. " + " ".join(re.findall(r"boat is called (\w+)", json.dumps(messages[0])) or ["unknown"])

    with ModelServer(respond) as server:
        assert check_system(f"chat:{name}", ScoreSettings(model="openai/m", base_url=server.url())).ok
    assert {tool["function"]["name"] for call in server.calls for tool in call.body["tools"]} == tools
