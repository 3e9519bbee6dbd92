"""Keys and server addresses: where they are read from, and how they are kept out of every output."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal
from urllib.parse import urlsplit

from memtrial.envfile import read_dotenv
from memtrial.errors import InputError
from memtrial.redaction import Secrets, environment_secrets, url_secrets

Provider = Literal["openai", "gemini"]
PROVIDERS: tuple[Provider, ...] = ("openai", "gemini")

JUDGE_KEY_VARIABLE, NO_VARIABLE = "JUDGE_API_KEY", ""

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
    """Where some calls go, and the key and the request options that they carry."""

    provider: Provider
    url: str = field(repr=False)
    key: Setting | None
    key_variable: str | None = None
    """Where its key is looked for, if not in the provider's own variable."""
    options: Mapping[str, Any] = field(default_factory=dict, compare=False)

    @property
    def official(self) -> bool:
        host = urlsplit(self.url).hostname or ""
        return f".{host}".endswith(f".{urlsplit(_OFFICIAL_URLS[self.provider]).hostname}")

    @property
    def key_advice(self) -> str:
        if self.key:
            return f"check {self.key.variable}"
        if self.key_variable == NO_VARIABLE:
            return "name its variable in the role's key_variable"
        return f"set {self.key_variable or _KEY_VARIABLES[self.provider][0]}"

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


def find_address(provider: Provider, base_url: str | None) -> str:
    """`base_url` wins over the provider's URL variable."""
    address = Setting("--base-url", base_url.strip()) if base_url else _find(_URL_VARIABLES[provider])
    if address and not is_web_address(address.value):
        raise InputError(f"{address.variable} must be an address such as http://localhost:8080/v1")
    return address.value if address else _OFFICIAL_URLS[provider]


def find_endpoint(provider: Provider, base_url: str | None) -> Endpoint:
    """The checked address and key for the roles that have neither of their own."""
    endpoint = Endpoint(provider, find_address(provider, base_url), find_key(provider))
    if endpoint.key is None and (provider == "gemini" or endpoint.official):
        variables = " or ".join(_KEY_VARIABLES[provider])
        other_way = ", or give --base-url for a local server" if provider == "openai" else ""
        raise InputError(
            f"{provider}/ models need a key: set {variables} in the environment or .env{other_way}"
        )
    return _with_checked_key(endpoint)


def default_key_variable(role: str) -> str | None:
    """Only the judge has one, if it is set. MEMORY_API_KEY, say, could be the key of something else."""
    return JUDGE_KEY_VARIABLE if role == "judge" and _find(JUDGE_KEY_VARIABLE) else None


def find_own_endpoint(provider: Provider, url: str, role: str, key_variable: str | None) -> Endpoint:
    """It gets only the key that is named for it. The provider's key goes to the provider alone."""
    variable = key_variable or (JUDGE_KEY_VARIABLE if role == "judge" else NO_VARIABLE)
    endpoint = Endpoint(provider, url, _find(variable), variable)
    if endpoint.key is None and endpoint.official and not key_variable:
        endpoint = replace(endpoint, key=find_key(provider), key_variable=None)
    if endpoint.key is None and (key_variable or provider == "gemini" or endpoint.official):
        raise InputError(f"the {role} role needs a key for {public_url(url)}: {endpoint.key_advice}")
    return _with_checked_key(endpoint)


def _with_checked_key(endpoint: Endpoint) -> Endpoint:
    if (key := endpoint.key) and not re.fullmatch(r"[ -~]+", key.value):
        raise InputError(
            f"{key.variable} holds a character that no key has, such as a curly quote or line break"
        )
    return endpoint


def public_url(url: str) -> str:
    """The address without the parts that can hold credentials: user, password, query and fragment."""
    if not is_web_address(url.strip()):
        return "[invalid address]"
    parts = urlsplit(url.strip())
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


def is_web_address(url: str) -> bool:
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
