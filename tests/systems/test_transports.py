"""Classes, programs and servers, run for real."""

import asyncio
import json
import shlex
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from memtrial import Tokens
from memtrial.records import Blank
from memtrial.systems.registry import resolve_system
from memtrial.systems.transports import child_process
from tests.support.replaying import case, collect, ranking, run, timeline

EXAMPLES = Path(__file__).parents[2] / "examples"
TEXTS = ["The hotel is in Lisbon", "My knee hurts", "The budget is 900 euros"]
TRIP = timeline(TEXTS, case("Which hotel?", 2), case("What budget?", 3))

UNRULY = """
import os, sqlite3, sys
from pathlib import Path
print("importing")

class Unruly:
    def __init__(self):
        self.db = sqlite3.connect(":memory:")

    def reset(self, who):
        self.db.execute("create table held (id)")

    def add(self, who, session):
        print('{"items": []}')
        os.write(1, b"as if from C\\n")
        return self.db.execute("insert into held values (?)", [session["id"]])

    def search(self, who, query, *rest):
        while query == "loop":
            pass
        if query == "exit":
            sys.exit(3)
        if query == "raise":
            raise KeyError("lost")
        if query == "set":
            return [{"text": "x", "sessions": {1}}]
        return [{"text": "x", "sessions": list(row)} for row in self.db.execute("select id from held")]

    def close(self):
        Path(__file__).with_name("closed").touch()
"""

ASYNC = """
import asyncio
from memtrial.systems.protocol import Item, Reply, Tokens

class Memory:
    def __init__(self):
        self.loop = asyncio.get_running_loop()

    async def reset(self, user):
        self.items = []

    async def add(self, user, session):
        self.items.append(Item(session["turns"][0]["text"], (session["id"],)))
        return {"usage": Tokens(10, 1)}

    async def search(self, *, k, query, user, time, context):
        assert asyncio.get_running_loop() is self.loop
        return Reply(self.items, answer=query)
"""

PROGRAM = """
import json, sys
print("Loading...")
for line in sys.stdin:
    query = json.loads(line).get("query")
    if query == "crash":
        sys.exit(7)
    if query == "log":
        print('{"level": "info"}')
    if query == "flood":
        print("x" * 65 * 2**20)
    if query == "noise":
        sys.stdout.buffer.write(b"\\xff\\xfe bytes\\r\\n42\\n\\n")
    reply = json.dumps({"items": [], "answer": query}) + "\\n"
    sys.stdout.write(reply * 2 if query == "twice" else reply)
"""


def command(path):
    return "cmd:" + shlex.join([sys.executable, str(path)])


def written(folder, source, name="system.py"):
    (folder / name).write_text(source, encoding="utf-8")
    return folder / name


def asking(*queries):
    return timeline(TEXTS, *(case(query, 2) for query in queries))


@pytest.fixture
def example_server():
    arguments = [sys.executable, EXAMPLES / "word_memory_http.py", "0"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, encoding="utf-8") as server:
        yield server.stdout.readline().strip()
        server.kill()


def test_the_three_forms_of_the_example_agree(example_server):
    forms = [
        f"{EXAMPLES}/word_memory.py:WordMemory",
        command(EXAMPLES / "word_memory_cmd.py"),
        example_server,
    ]
    for form in forms:
        assert [ranking(each) for each in run(form, TRIP)] == [[0, 1], [2, 1, 0]], form


@pytest.mark.slow
def test_an_unruly_class_loses_only_the_cases_that_it_fails(tmp_path, capfd):
    system = f"{written(tmp_path, UNRULY)}:Unruly"
    raised, odd, exited, looped, fine = run(system, asking("raise", "set", "exit", "loop", "ok"), timeout=1)
    assert "KeyError: 'lost'" in raised.error
    assert "holds a set" in odd.error
    assert "exited with code 3" in exited.error
    assert "no reply in 1 s" in looped.error
    assert ranking(fine) == [0, 1]
    assert (tmp_path / "closed").exists()
    printed = capfd.readouterr()
    assert printed.out == "" and "as if from C" in printed.err


def test_an_async_class_in_the_current_folder_serves_timelines_side_by_side(tmp_path, monkeypatch):
    written(tmp_path, ASYNC, "mine.py")
    monkeypatch.chdir(tmp_path)
    spec = resolve_system("mine:Memory")

    async def both():
        lines = [timeline([text], case("é?", 1), name=text) for text in ("ñandú", "東京")]
        return await asyncio.gather(*(collect(spec, line) for line in lines))

    [one], [two] = asyncio.run(both())
    assert [item.text for item in one.items + two.items] == ["ñandú", "東京"]
    assert (one.answer, one.ingestion.usage) == ("é?", Tokens(10, 1))


def test_noise_from_a_program_is_counted_and_never_taken_for_a_reply(tmp_path):
    found = run(command(written(tmp_path, PROGRAM)), asking("first", "noise", "twice", "last"))
    assert [each.answer for each in found] == ["first", "noise", "twice", "last"]
    assert [each.noise for each in found] == [1, 2, 1, 0]


@pytest.mark.parametrize(
    ("query", "named"), [("crash", "exited with code 7"), ("log", "log line"), ("flood", "larger than 64 MB")]
)
def test_a_program_is_restarted_after_a_fault(tmp_path, query, named):
    failed, after = run(command(written(tmp_path, PROGRAM)), asking(query, "next"))
    assert named in failed.error
    assert (after.answer, after.ingestion.sessions) == ("next", 2)


SAYS = """
import json, sys, time
for line in sys.stdin:
    for step in json.loads(json.loads(line).get("query", '["{}\\\\n"]')):
        time.sleep(step) if isinstance(step, float) else sys.stdout.buffer.write(step.encode("latin-1"))
"""
BARE_BLANKS = """
import json, sys
replies = {"reset": {"can_fill_blanks": True}, "search": {"items": []}, "fill_blanks": ["Lisbon"]}
for line in sys.stdin:
    print(json.dumps(replies.get(json.loads(line)["op"], {})))
"""
IMPORTS = """
import sys
class Imports:
    def reset(self, user): pass
    def add(self, user, session): pass
    def search(self, *request):
        return {"answer": " ".join(name.partition(".")[0] for name in sys.modules)}
"""
GOOD = '{"answer": "ok"}\n'


@pytest.fixture
def saying(tmp_path, monkeypatch):
    """For each query, the program writes these texts, and sleeps for these seconds."""
    monkeypatch.setattr(child_process, "_SECONDS_OF_SILENCE", 0.05)
    return lambda *steps: run(command(written(tmp_path, SAYS)), asking(*map(json.dumps, steps)), timeout=20)


@pytest.mark.parametrize(
    "reply",
    [
        "{'items': [{'text': 'user: hello'}]}\n",
        '{"items": [{"text": "cut\n',
        '{\n  "items": []\n}\n',
        '{"items": [{"text": "café"}]}\n',
        'Searching...{"items": []}\n',
        "[{'text': 'hello'}]\n",
        "null\n",
        '{"items": []}',
    ],
)
def test_a_reply_that_cannot_be_read_fails_without_waiting_for_the_timeout(saying, reply):
    failed, after = saying([reply], [GOOD])
    assert failed.error.startswith("search failed: the reply ")
    assert after.answer == "ok"


@pytest.mark.parametrize("reply", ["[]\n", '[{"text": "hello"}]\n'])
def test_a_bare_list_is_an_error_that_says_what_to_send(saying, reply):
    failed, after = saying([reply], [reply + GOOD])
    assert "a bare list" in failed.error and '{"items": [...]}' in failed.error
    assert (after.answer, after.noise) == ("ok", 1)


def test_a_bare_list_of_blanks_is_an_error_that_says_what_to_send(tmp_path, monkeypatch):
    monkeypatch.setattr(child_process, "_SECONDS_OF_SILENCE", 0.05)
    system = command(written(tmp_path, BARE_BLANKS))
    [failed] = run(system, timeline(TEXTS, case("Which hotel?", 2, blanks=[Blank(ask="Where?", value="x")])))
    assert failed.error.startswith("fill_blanks failed") and '{"blanks": [...]}' in failed.error


def test_the_host_of_a_class_imports_only_the_standard_library(tmp_path):
    [found] = run(f"{written(tmp_path, IMPORTS)}:Imports", asking("any"))
    ours = {"memtrial", "system", "__main__", "sitecustomize"}
    packages = {name for name in found.answer.split() if not name.startswith("_")}
    assert packages - ours <= sys.stdlib_module_names


def test_a_slow_program_may_print_its_request_a_log_or_what_it_has_printed_before(saying):
    printed = ["{'op': 'search', 'user': 'u'}\n[INFO] thinking\n", 0.15, GOOD]
    found = saying(printed, ["{'hits': 1}\n" + GOOD], ["{'hits': 2}\n", 0.15, GOOD])
    assert [each.answer for each in found] == ["ok"] * 3


def test_a_program_that_never_starts_fails_every_case(tmp_path):
    found = run(command(written(tmp_path, "raise SystemExit(4)")), TRIP)
    assert len(found) == 2 and all("reset failed: the process exited with code 4" in e.error for e in found)


class Faulty(BaseHTTPRequestHandler):
    def do_POST(self):
        request = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.paths.append(self.path)
        if b'"drop"' in request:
            return
        replies = {b'"500"': (500, b"oops"), b'"html"': (200, b"<html>"), b'"ok"': (200, b'{"answer": "ok"}')}
        status, body = next((reply for word, reply in replies.items() if word in request), (204, b""))
        self.send_response(status)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args):
        pass


def test_a_faulty_server_is_named_and_refilled_only_if_it_may_have_restarted():
    with ThreadingHTTPServer(("127.0.0.1", 0), Faulty) as server:
        server.paths = []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/memory/?key=1"
        refused, html, dropped, fine = run(url, asking("500", "html", "drop", "ok"))
        server.shutdown()
    assert refused.error == "search failed: HTTP 500 oops"
    assert "not JSON: <html>" in html.error
    assert "no reply from the server" in dropped.error
    assert fine.answer == "ok"
    assert server.paths.count("/memory/reset?key=1") == 2


def test_a_server_that_is_down_fails_every_case():
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        found = run(f"http://127.0.0.1:{not_listening.getsockname()[1]}", TRIP)
    assert len(found) == 2 and all("reset failed" in each.error for each in found)
