import os
from pathlib import Path

import pytest

from memtrial.errors import InputError
from memtrial.models.names import ModelName, default_model, parse_model
from memtrial.models.pool import ModelPool
from memtrial.models.providers.keys import find_endpoint, find_key, public_url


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
    with pytest.raises(InputError, match="GEMINI_API_KEY"):
        local.check("gemini/x")
    local.check("openai/x")
    for pool in (ModelPool(), ModelPool(base_url="https://api.openai.com/v1")):
        with pytest.raises(InputError, match="OPENAI_API_KEY"):
            pool.check("openai/x")


def test_a_mispasted_key_is_named_but_not_shown(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "“sk-secret”")
    with pytest.raises(InputError, match="OPENAI_API_KEY holds") as raised:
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
    endpoint = find_endpoint("openai", url)
    assert public_url(url) == "https://host:8443/v1"
    said = "sk-0123456789 sk-01****6789 p@ss abc123 YW5uOnBAc3M= cannot"
    assert endpoint.redact(said) == "[hidden] " * 5 + "cannot"
    assert "abc123" not in repr(endpoint) and "0123" not in repr(endpoint)
