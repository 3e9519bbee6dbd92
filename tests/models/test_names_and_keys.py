import asyncio
import os
from pathlib import Path

import pytest

from memtrial import InputError, ModelError
from memtrial.models.calls import RelayedRequest
from memtrial.models.keys import find_address, find_endpoint, find_key, public_url
from memtrial.models.model import ModelName, default_model, parse_model
from memtrial.models.pool import ModelPool
from memtrial.models.usage import UsageLedger
from tests.support.model_server import Fault

OPENAI, THEIRS, OTHER = "https://api.openai.com/v1", "https://theirs.example/v1", "https://other.example/v1"


def test_a_name_keeps_its_slashes_and_case():
    model = parse_model(" OpenAI/Qwen/Qwen3-8B:q4 ")
    assert model == ModelName("openai", "Qwen/Qwen3-8B:q4")
    assert str(model) == "openai/Qwen/Qwen3-8B:q4"


@pytest.mark.parametrize("text", ["", "gpt-6", "openai/", "other/x", "gemini/a?b", "openai/a\nb", "scripted"])
def test_a_bad_name_is_told_the_accepted_forms(text):
    with pytest.raises(InputError, match=r"openai/NAME.*gemini/NAME"):
        parse_model(text)


def test_the_default_model_follows_the_key_that_is_set(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", " ")
    assert default_model("bulk") is None
    monkeypatch.setenv("GEMINI_API_KEY", "g")
    assert default_model("bulk") == ("gemini/gemini-3.5-flash-lite", "GEMINI_API_KEY")
    monkeypatch.setenv("OPENAI_API_KEY", "o")
    assert default_model("judge") == ("openai/gpt-6.1-terra", "OPENAI_API_KEY")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line", ["OPENAI_API_KEY=sk-1", 'export OPENAI_API_KEY = "sk-1" # mine'])
def test_dotenv_is_read_however_it_was_saved(encoding, line):
    Path(".env").write_bytes(f"{line}\r\n# clé\r\nGEMINI_API_KEY=\r\n".encode(encoding))
    assert find_key("openai").value == "sk-1"
    assert find_key("gemini") is None
    assert "OPENAI_API_KEY" not in os.environ


def test_the_environment_wins_over_dotenv_unless_blank(monkeypatch):
    Path(".env").write_text("GOOGLE_API_KEY=file\nOPENAI_API_KEY=file", encoding="utf-8")
    monkeypatch.setenv("GEMINI_API_KEY", "environment")
    monkeypatch.setenv("OPENAI_API_KEY", "")
    assert (find_key("gemini").value, find_key("openai").value) == ("environment", "file")


def test_a_virtual_environment_called_dotenv_is_ignored():
    Path(".env").mkdir()
    assert default_model("bulk") is None


def test_only_a_compatible_server_needs_no_key():
    local = ModelPool(base_url="http://localhost:8080/v1")
    local.check("openai/x")
    with pytest.raises(InputError, match="GEMINI_API_KEY"):
        local.check("gemini/x")
    for pool in (ModelPool(), ModelPool(base_url="https://api.openai.com/v1")):
        with pytest.raises(InputError, match="OPENAI_API_KEY"):
            pool.check("openai/x")


def test_a_mispasted_key_is_named_but_not_shown(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "“sk-secret”")
    with pytest.raises(InputError, match="OPENAI_API_KEY contains") as raised:
        ModelPool().check("openai/x")
    assert "secret" not in str(raised.value)


@pytest.mark.parametrize(
    "url",
    ["localhost:80", "ftp://h", "http://", "http://u:secret/@h", "http://[", "http://a b", "http://a..b"],
)
def test_a_bad_address_is_refused_but_not_shown(url):
    with pytest.raises(InputError, match="--base-url must be") as raised:
        ModelPool(base_url=url).check("openai/x")
    assert "secret" not in str(raised.value) + public_url(url)


@pytest.mark.parametrize("options", [{"concurrency": 0}, {"timeout": 0}, {"timeout": float("nan")}])
def test_bad_limits_are_refused(options):
    with pytest.raises(InputError, match=next(iter(options))):
        ModelPool(**options)


def test_credentials_are_hidden(monkeypatch):
    url = "https://ann:p%40ss@host:8443/v1?token=abc123#part"
    monkeypatch.setenv("OPENAI_API_KEY", "sk-0123456789")
    endpoint = find_endpoint("openai", url, "OPENAI_API_KEY")
    assert public_url(url) == "https://host:8443/v1"
    said = "sk-0123456789 sk-01****6789 p@ss abc123 YW5uOnBAc3M= cannot"
    assert endpoint.redact(said) == "[hidden] " * 5 + "cannot"
    assert "abc123" not in repr(endpoint) and "0123" not in repr(endpoint)


@pytest.mark.parametrize(
    ("shell_url", "file_url", "file_key", "flag", "expected"),
    [
        (None, None, None, None, (OPENAI, "shell")),
        (None, None, None, "https://eu.api.openai.com/v1", ("https://eu.api.openai.com/v1", "shell")),
        (None, None, "file", THEIRS, (THEIRS, None)),
        (THEIRS, None, "file", None, (THEIRS, "shell")),
        (THEIRS, None, "file", OPENAI, (OPENAI, "file")),
        (THEIRS, None, None, f"{THEIRS}/", (f"{THEIRS}/", "shell")),
        (THEIRS, OTHER, "file", OTHER, (OTHER, "file")),
        (None, THEIRS, "file", None, (THEIRS, "file")),
        (None, THEIRS, None, None, (THEIRS, None)),
        (None, THEIRS, "file", OTHER, (OTHER, None)),
        (THEIRS, THEIRS, "file", None, (THEIRS, "file")),
        (None, OPENAI, None, None, (OPENAI, "shell")),
    ],
)
def test_a_key_goes_to_the_address_set_beside_it(monkeypatch, shell_url, file_url, file_key, flag, expected):
    monkeypatch.setenv("OPENAI_API_KEY", "shell")
    monkeypatch.setenv("OPENAI_BASE_URL", shell_url or "")
    Path(".env").write_text(f"OPENAI_BASE_URL={file_url or ''}\nOPENAI_API_KEY={file_key or ''}")
    endpoint = find_endpoint("openai", find_address("openai", flag))
    assert (endpoint.url, endpoint.key and endpoint.key.value) == expected


@pytest.mark.parametrize(("set_for", "url"), [(THEIRS, OPENAI), ("", "http://api.openai.com/v1")])
def test_openai_gets_no_other_servers_key_and_none_in_the_clear(monkeypatch, set_for, url):
    monkeypatch.setenv("OPENAI_API_KEY", "shell")
    monkeypatch.setenv("OPENAI_BASE_URL", set_for)
    with pytest.raises(InputError, match="was set for another address"):
        ModelPool(base_url=url).check("openai/x")


@pytest.mark.parametrize(
    "line",
    [
        "OPENAI_API_BASE={}",
        "OPENAI_API_BSE={}",
        "OPENAI_COMPATIBLE_BASE_URL={}",
        "GEMINI_API_BSE={}",
        "OPENAI_BASE_URL=\n{}",
        "OPENAI_BASE_URL= # mine\r\n\r\n  '{}'",
        "openai_base_url={}",
        "export OPENAI_BASEURL = '{}'",
        "OPNEAI_BASE_URL={}",
        "OPENAI_ENDPOINT={}",
        "OPENAI-BASE-URL={}",
        'OPENAI_BASE_URL="{}',
        "OPENAI_BASE_URL: {}",
        "OPENAI_BASE_URL {}",
        "set OPENAI_BASE_URL={}",
        '$env:OPENAI_BASE_URL="{}"',
        "OPENAI_BASE_URL=${{NOT_SET}}",
        'NAME="unclosed\nOPENAI_BASE_URL="{}"',
        "DEBUG=1OPENAI_BASE_URL={}",
        "GEMINI_BASE_URL={}",
        "GOOGLE_GEMINI_BASE_URL='{}",
    ],
)
def test_a_mistyped_address_is_refused_and_not_shown(line):
    Path(".env").write_text(f"OPENAI_API_KEY=k\nGEMINI_API_KEY=k\n{line.format('http://ann:secret@h/v1')}\n")
    model = "gemini/x" if "GEMINI" in line else "openai/x"
    with pytest.raises(InputError, match=r"\.env.*_BASE_URL") as raised:
        ModelPool().check(model)
    assert "secret" not in str(raised.value)
    ModelPool(base_url=THEIRS).check(model)


def test_a_mistyped_address_in_the_environment_is_refused_too(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "k")
    monkeypatch.setenv("OPENAI_API_BASE", THEIRS)
    for pool in (ModelPool(), ModelPool(base_url=OPENAI)):
        with pytest.raises(InputError, match="the environment sets OPENAI_API_BASE"):
            pool.check("openai/x")
    monkeypatch.setenv("OPENAI_BASE_URL", OPENAI)
    ModelPool().check("openai/x")


def test_the_lines_of_other_programs_are_no_mistake():
    names = ("AZURE_OPENAI_ENDPOINT", "OPENROUTER_BASE_URL", "DATABASE_URL", "# OPENAI_BASE_URL", "BASE_URL")
    lines = [f"{name}={THEIRS}" for name in (*names, "OPENAI_PROXY")]
    lines += ['OPENAI_BASE_URL="" # or yours', f"OPENAI_API_BASE={OPENAI}", "OPENAI_API_VERSION=1", "set -a"]
    Path(".env").write_text("\n".join(lines))
    assert find_address("openai", None) == OPENAI


ACCOUNT = {
    "OPENAI_ORG_ID": "org-private",
    "OPENAI_PROJECT_ID": "proj-private",
    "OPENAI_ADMIN_KEY": "admin-private",
    "OPENAI_CUSTOM_HEADERS": "X-Team: team-private\nAuthorization: Bearer custom-private",
}


@pytest.mark.parametrize("variable", [None, "THEIR_KEY"])
def test_another_server_gets_nothing_of_the_providers_account(rig, monkeypatch, variable):
    keys = {"OPENAI_API_KEY": "key-private", "GEMINI_API_KEY": "key-private", "THEIR_KEY": "theirs"}
    for name, value in (ACCOUNT | keys).items():
        monkeypatch.setenv(name, value)
    relayed = rig.request(prompt=RelayedRequest.of({"messages": [{"role": "user", "content": "Hi"}]}))

    def call_in_every_way(model):
        embedding = rig.pool.embed(rig.name, ["Hi"], UsageLedger())
        return asyncio.gather(model.text(rig.request()), model.text(relayed), embedding)

    monkeypatch.setattr("memtrial.models.providers.openai_client._GEMINI_PATH", "/v1")
    rig.run(call_in_every_way, key_variable=variable)
    assert [call.key for call in rig.calls] == ["theirs" if variable else "no-key"] * 3
    assert "private" not in str([call.headers for call in rig.calls])


@pytest.mark.parametrize("rig", ["openai"], indirect=True)
def test_the_address_in_the_environment_gets_the_environments_headers(rig, monkeypatch):
    monkeypatch.setenv("OPENAI_ORG_ID", "org-mine")
    monkeypatch.setenv("OPENAI_BASE_URL", rig.server.url())
    rig.run(lambda model: model.text(rig.request()), base_url=None, key_variable=None)
    assert [(call.key, call.headers["openai-organization"]) for call in rig.calls] == [(rig.key, "org-mine")]


def test_a_401_points_to_the_flag(rig):
    rig.script(Fault.wrong_key())
    with pytest.raises(ModelError, match=r"--key-variable\. \w+_API_KEY was set for another address"):
        rig.run(lambda model: model.text(rig.request()), key_variable=None)
