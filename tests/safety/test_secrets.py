"""No secret that a system or a server quotes is printed or written."""

import json
import re
import shlex
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote, unquote

import pytest

from memtrial import InputError, ModelError, ScoreSettings, score
from memtrial.cli import main
from memtrial.files.secrets import public_name, secrets_in
from memtrial.scoring.preparation import resolve_systems
from tests.support import model_server
from tests.support.actor import Actor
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
def printed_by(capfd, monkeypatch):
    """Runs a command, and fails if any part of the secret is in its output, its children's, or its files."""
    write_dataset(Path("data"))
    monkeypatch.setattr("memtrial.files.secrets._given", set())  # As in a new process.

    def run(*arguments):
        with pytest.raises(SystemExit):
            main([str(argument) for argument in arguments])
        printed = "".join(capfd.readouterr())
        files = contents("run") | contents("runs")
        for place, content in (files | {"the terminal": f"{printed} {list(files)}".encode()}).items():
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
    "url",
    [
        "{host}/{style}/{key}",
        "{host}/{style}?key={key}",
        "{host}/{style}?c={key}",
        "ann:{key}@{host}/{style}",
    ],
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


QUOTING = """
import json, sys
print(sys.argv, file=sys.stderr)
for line in sys.stdin:
    print(json.dumps({"error": str(sys.argv)}))
"""


@pytest.mark.parametrize("words", ["--api-key {}", "-H 'Authorization: Bearer {}'"])
def test_a_key_that_only_a_command_holds_is_hidden_when_the_system_quotes_it(printed_by, words):
    system = f"cmd:{shlex.join([sys.executable, str(put('mine.py', QUOTING))])} {words.format(SECRET)}"
    assert "[hidden]" in printed_by("score", "data", "--system", system, "--retrieval-only")
    assert contents("runs")
    assert "[hidden]" in printed_by("score", "data", "--system", system.replace("cmd:", "cmd:'"))


@pytest.mark.parametrize(
    "written",
    [
        "cmd:m --api-key {} --k 5",
        "cmd:m --api_key={}",
        'cmd:m --accessToken "{} and more"',
        'cmd:sh -c "m --password {} && n"',
        "cmd:env ACME_SECRET={} m",
        "cmd:docker run --env=TOKEN={} m",
        "cmd:m -H 'X-Api-Key: {}'",
        "cmd:m -u ann:{}",
        """cmd:m --config '{{"api_key":"{}"}}'""",
        "cmd:m --store redis://ann:{}@h/0",
        "cmd:m 9f8e7d6c5b4a3928{}",
        "http://h/key/{}/v1",
        "http://h/bot12:{}/v1",
    ],
)
def test_the_places_where_a_name_holds_a_secret(written):
    assert "abc" not in public_name(written.format("abc"))


@pytest.mark.parametrize(
    "name",
    [
        "cmd:m --max-tokens 100 --token-budget 100000 --key-file a.txt --auth-mode basic --no-auth x.py",
        "cmd:m --model Meta-Llama-3-8B-Instruct --api-key-env ACME --tokenizer bpe",
        "cmd:m --max-token 4096 --auth 1 --from http://h:8000/@scope/x",
        "token_store:Memory",
        "http://auth:8000/openai/deployments/gpt-4o-mini/v1beta",
    ],
)
def test_an_ordinary_name_stays_as_it_is(name):
    assert public_name(name) == name


@pytest.mark.parametrize(
    ("written", "secret"),
    [
        *(("--token {}", "1234567"), ("--api-key={}", "4821")),
        *(("--db redis://:{}@h", f"p{mark}ss9word") for mark in "#/?@"),
        ("--db postgres://ann:{}@h:5432/db", "12#a/b"),
    ],
)
def test_a_secret_of_digits_or_with_punctuation_is_hidden(written, secret):
    command = f"cmd:m {written.format(secret)}"
    assert re.fullmatch(r"cmd:m --[\w-]+[ =](\w+://)?\[hidden\](@h\S*)?", public_name(command))
    assert secrets_in(command).redact(f"refused {secret}") == "refused [hidden]"


@pytest.mark.parametrize(
    "written",
    ["cmd:{python} --token {}", "cmd:{python}[password={}]", "http://{echo}/key/{}", "http://{echo}?v={}"],
)
def test_systems_that_differ_only_in_a_hidden_part_stay_two(echo, written):
    given = [written.format(each, python=shlex.quote(sys.executable), echo=echo) for each in ("one1", "two2")]
    names = [spec.name for spec in resolve_systems([*given, given[0]], ScoreSettings())]
    assert len(names) == 2 and "one1" not in names[0] and "two2" not in names[1]


@pytest.mark.parametrize("command", ["score data --system bm25", "generate --sessions 1"])
def test_a_key_in_the_path_of_a_roles_address(printed_by, monkeypatch, command):
    monkeypatch.setattr("tests.support.model_server._read_call", anywhere)
    role, respond = ("answer", careful_model) if "score" in command else ("user", Actor())
    with ModelServer(respond) as server:
        address = server.url().replace("/v1", f"/{quote(SECRET, safe='')}/v1")
        put("c.yaml", f"model: openai/m\nbase_url: {address}\nroles: {{{role}: {{base_url: '{address}'}}}}")
        words = (*command.split(), "--config", "c.yaml", "--out")
        printed_by(*words, "run")
        assert any(b"/[hidden]/v1#" in content for content in contents("run").values())
        server.respond = lambda call: Fault("error", f"no route to {address}, or {SECRET}", 404)
        assert "no route" in printed_by(*words, "run/failed")


def anywhere(path, headers, body, read=model_server._read_call):
    return read(path[path.index("/v1/") :], headers, body)


@pytest.mark.parametrize("line", ["systems: [['cmd:m --token {}']]", "key_variable: {}"])
def test_a_mistake_in_a_config_is_quoted_without_its_key(printed_by, line):
    assert "c.yaml" in printed_by("score", "data", "--config", put("c.yaml", line.format(SECRET)))


def test_a_url_that_cannot_be_read_is_not_quoted(scored):
    assert "cannot be read" in scored(f"http://ann:{SECRET}@127.0.0.1")


@needs_dask
def test_a_key_in_a_command_is_not_sent_to_a_scheduler(monkeypatch):
    monkeypatch.setenv("ACME_TOKEN", SECRET)
    with pytest.raises(InputError, match="will not send"):
        score(write_dataset(Path("data")), f"cmd:mine {SECRET}", ScoreSettings(cluster="local"))
