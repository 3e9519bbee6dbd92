"""Keys and server addresses: where they are read from, and how they are kept out of every output."""

import os
import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal
from urllib.parse import urlsplit

from memtrial.envfile import read_dotenv
from memtrial.errors import InputError
from memtrial.redaction import Secrets, environment_secrets, url_secrets

Provider = Literal["openai", "gemini"]
PROVIDERS: tuple[Provider, ...] = ("openai", "gemini")

_KEY_VARIABLES = {"openai": ("OPENAI_API_KEY",), "gemini": ("GOOGLE_API_KEY", "GEMINI_API_KEY")}
_URL_VARIABLES = {"openai": "OPENAI_BASE_URL", "gemini": "GOOGLE_GEMINI_BASE_URL"}
_OFFICIAL_URLS = {
    "openai": "https://api.openai.com/v1",
    "gemini": "https://generativelanguage.googleapis.com",
}


@dataclass(frozen=True)
class Setting:
    variable: str
    value: str = field(repr=False)


@dataclass(frozen=True)
class Endpoint:
    """Where one provider's calls go, and the key that they carry."""

    provider: Provider
    url: str = field(repr=False)
    key: Setting | None

    @property
    def official(self) -> bool:
        host = urlsplit(self.url).hostname or ""
        return f".{host}".endswith(f".{urlsplit(_OFFICIAL_URLS[self.provider]).hostname}")

    @property
    def key_advice(self) -> str:
        return f"check {self.key.variable}" if self.key else f"set {_KEY_VARIABLES[self.provider][0]}"

    def hide_keys(self, text: str) -> str:
        """Remove whatever is certainly a credential. Safe for a model's reply."""
        return self._secrets.hide_keys(text)

    def redact(self, message: str) -> str:
        """Remove whatever may be a credential, or part of one, from a server's message."""
        return (self._secrets | environment_secrets()).redact(message)

    @cached_property
    def _secrets(self) -> Secrets:
        in_url = url_secrets(self.url)
        return Secrets(in_url.keys | in_url.suspects | {self.key.value if self.key else ""})


def find_key(provider: Provider) -> Setting | None:
    return _find(*_KEY_VARIABLES[provider])


def find_endpoint(provider: Provider, base_url: str | None) -> Endpoint:
    """The checked address and key for a provider. `base_url` wins over the provider's URL variable."""
    address = Setting("--base-url", base_url.strip()) if base_url else _find(_URL_VARIABLES[provider])
    if address and not _is_web_address(address.value):
        raise InputError(f"{address.variable} must be an address such as http://localhost:8080/v1")
    key = find_key(provider)
    endpoint = Endpoint(provider, address.value if address else _OFFICIAL_URLS[provider], key)
    if key is None and (provider == "gemini" or endpoint.official):
        variables = " or ".join(_KEY_VARIABLES[provider])
        other_way = ", or give --base-url for a local server" if provider == "openai" else ""
        raise InputError(
            f"{provider}/ models need a key: set {variables} in the environment or .env{other_way}"
        )
    if key and not re.fullmatch(r"[ -~]+", key.value):
        raise InputError(
            f"{key.variable} holds a character that no key has, such as a curly quote or line break"
        )
    return endpoint


def public_url(url: str) -> str:
    """The address without the parts that can hold credentials: user, password, query and fragment."""
    if not _is_web_address(url.strip()):
        return "[invalid address]"
    parts = urlsplit(url.strip())
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        host, port = (parts.hostname or "").encode("idna"), parts.port
    except ValueError:
        return False
    plain = url.isprintable() and " " not in url
    return plain and parts.scheme in ("http", "https") and bool(host) and port != 0


def _find(*variables: str) -> Setting | None:
    """The first variable that is not blank. `.env` is opened only if the environment has none."""
    for read in (os.environ.copy, read_dotenv):
        values = read()
        for variable in variables:
            if value := (values.get(variable) or "").strip():
                return Setting(variable, value)
    return None
