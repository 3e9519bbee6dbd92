"""No secret that a system or a server quotes is printed or written."""

import json
import shlex
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote, unquote

import pytest

from memtrial import InputError, ModelError, score
from memtrial.cli import main
from memtrial.scoring.settings import ScoreSettings
from tests.support.faults import needs_dask
from tests.support.files import contents, put
from tests.support.model_server import Fault, ModelServer
from tests.support.scoring import Notebook, careful_model, write_dataset

SECRET = "Zq7xW9kP/vR2+mT5yB8nL4cJ6hD3"

CLASS = """
import os, sys, time
SECRET = bytes.fromhex({secret!r}).decode()

class Memory:
    def __init__(self, **options): pass
    def reset(self, user): pass
    def add(self, user, session): pass
    def search(self, user, query, time_, context, k):
        {search}
"""


@pytest.fixture
def printed_by(capfd):
    """Runs a command, and fails if any part of the secret is in its output, its children's, or its files."""
    write_dataset(Path("data"))

    def run(*arguments):
        with pytest.raises(SystemExit):
            main([str(argument) for argument in arguments])
        printed = "".join(capfd.readouterr())
        for place, content in (contents("run") | {"the terminal": printed.encode()}).items():
            pieces = (SECRET[start : start + 6] for start in range(len(SECRET) - 5))
            assert not any(piece.encode() in content for piece in pieces), place
        return printed

    return run


@pytest.fixture
def scored(printed_by):
    return lambda system: printed_by("score", "data", "--system", system, "--out", "run", "--retrieval-only")


def system_that(search):
    return f"{put('mine.py', CLASS.format(secret=SECRET.encode().hex(), search=search))}:Memory"


def records():
    return Path("run/records.jsonl").read_text("utf-8")


@pytest.mark.parametrize(
    "search",
    [
        "raise ValueError(f'bad key {SECRET}')",
        "raise ValueError('x' * 270 + SECRET)",
        "return {'error': {'key': SECRET}}",
        "return {'items': [], 'warning': f'retried with {SECRET}'}",
        "return [{'text': SECRET, 'sessions': [SECRET]}]",
        "return {'items': f'{SECRET} is not a key that we know'}",
        "from urllib.parse import quote_plus; raise ValueError(quote_plus(SECRET))",
    ],
)
def test_however_a_system_quotes_a_key(scored, monkeypatch, search):
    monkeypatch.setenv("GEMINI_API_KEY", SECRET)
    assert "[hidden]" in scored(system_that(search)) + records()


def test_a_key_in_an_answer_reaches_neither_the_records_nor_the_judge(printed_by, monkeypatch):
    monkeypatch.setenv("GEMINI_API_KEY", SECRET)
    system = system_that("return {'items': [], 'answer': f'Error: {SECRET}'}")
    with ModelServer(careful_model) as server:
        model = ("--model", "openai/any", "--base-url", server.url())
        printed_by("score", "data", "--system", system, "--out", "run", *model)
    assert "Error: [hidden]" in records()
    assert server.calls and not any(SECRET in call.user for call in server.calls)


def test_a_log_is_passed_on_with_its_last_words_and_without_a_key_sent_in_pieces(scored, monkeypatch):
    monkeypatch.setenv("GEMINI_API_KEY", SECRET)
    dying = "os.write(2, SECRET[:9].encode()); time.sleep(0.1); sys.stderr.write(SECRET[9:] + ' café'); "
    printed = scored(system_that(dying + "sys.stderr.flush(); os._exit(3)"))
    assert "[hidden] café" in printed and "exited with code 3" in records()


@pytest.mark.parametrize(
    "line",
    [
        f"GEMINI_API_KEY={SECRET}",
        f"PGPASSWORD='{SECRET}'",
        f"ACME_KEYS=first-of-two-keys,{SECRET}",
        f"DATABASE_URL=postgres://ann:{quote(SECRET, safe='')}@db/main",
    ],
)
def test_whichever_variable_of_dotenv_holds_it(printed_by, monkeypatch, line):
    class Failing(Notebook):
        def search(self, **request):
            raise ValueError(f"refused {SECRET}")

        def close(self):
            raise ValueError(SECRET)

    put(".env", line)
    monkeypatch.setenv(line.partition("=")[0], "another-value-that-wins")
    with pytest.warns(UserWarning, match=r"close\(\) failed: ValueError: \[hidden\]"):
        score("data", Failing, ScoreSettings(retrieval_only=True), out="run")
    printed_by("report", "run", "--out", "run/report.html")
    assert "refused [hidden]" in records()


@pytest.mark.parametrize(
    ("said", "shown"),
    [
        ("404 at http://h/v1?alt=sse&key=abc1&k=5", "404 at http://h/v1?alt=sse&key=[hidden]&k=5"),
        ("no route to redis://ann:abc1@h:6379/0", "no route to redis://[hidden]@h:6379/0"),
        ("sent Bearer 0123456789abcdef", "sent Bearer [hidden]"),
        (f"refused sk-{'a' * 30}", "refused [hidden]"),
        ("true: /home/ann at http://h?max_tokens=100000", "true: /home/ann at http://h?max_tokens=100000"),
    ],
)
def test_a_secret_that_we_were_never_given_is_known_by_its_shape(monkeypatch, said, shown):
    for name, value in {"USE_KEY": "true", "KEY_DIR": "/home/ann", "MAX_TOKENS": "100000"}.items():
        monkeypatch.setenv(name, value)
    system = Notebook()
    system.search = lambda **request: {"error": said}
    run = score(write_dataset(Path("data")), system)
    assert {record.error for record in run.records()} == {f"search failed: {shown}"}


class Echo(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        said = f"{self.path} {unquote(self.path)} {SECRET} {self.headers['Authorization']}"
        style = self.path.split("/")[1]
        body = json.dumps({"error": said}) if style == "error" else said
        self.send_response(404 if style == "missing" else 200)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def echo():
    with ThreadingHTTPServer(("127.0.0.1", 0), Echo) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize("style", ["missing", "error", "text"])
@pytest.mark.parametrize(
    "url", ["{host}/{style}?key={key}", "{host}/{style}?c={key}", "ann:{key}@{host}/{style}"]
)
def test_a_server_that_echoes_its_url(scored, printed_by, echo, url, style):
    system = "http://" + url.format(host=echo, style=style, key=quote(SECRET, safe=""))
    assert "[hidden]" in scored(system)
    assert "[hidden]" in printed_by("systems", "check", system)


def test_a_model_server_that_quotes_another_providers_key(printed_by, monkeypatch):
    monkeypatch.setenv("GEMINI_API_KEY", SECRET)
    with ModelServer(lambda call: Fault("error", f"upstream refused {SECRET}", 404)) as server:
        model = ("--model", "openai/any", "--base-url", server.url())
        with pytest.raises(ModelError, match=r"upstream refused \[hidden\]"):
            score("data", "bm25", ScoreSettings(model="openai/any", base_url=server.url()))
        assert "[hidden]" in printed_by("generate", "--out", "run", *model)


def test_a_key_in_a_systems_command_or_options_is_used_but_not_recorded(scored, monkeypatch):
    monkeypatch.setenv("ACME_TOKEN", SECRET)
    program = put(
        "mine.py", "import sys\nfor line in sys.stdin: print('{\"items\": []}' * (len(sys.argv[1]) > 20))"
    )
    command = shlex.join([sys.executable, str(program), SECRET])
    assert "[hidden]" in scored(f'cmd:{command}[key={SECRET},more={{"a":"{SECRET}"}}]')
    assert not json.loads(records().splitlines()[0])["error"]


def test_a_url_that_cannot_be_read_is_not_quoted(scored):
    assert "cannot be read" in scored(f"http://ann:{SECRET}@127.0.0.1")


@needs_dask
def test_a_key_in_a_command_is_not_sent_to_a_scheduler(monkeypatch):
    monkeypatch.setenv("ACME_TOKEN", SECRET)
    with pytest.raises(InputError, match="will not send"):
        score(write_dataset(Path("data")), f"cmd:mine {SECRET}", ScoreSettings(cluster="local"))
