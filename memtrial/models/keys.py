"""Keys and server addresses: where they are read from, and which key may go to which address.

The environment and `.env` are two sources. A provider's key is sent only to the address set in the same
source, or else to the provider's official one. Any other address needs its key variable named explicitly.
"""

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from typing import Any, Literal
from urllib.parse import urlsplit

from memtrial.errors import InputError
from memtrial.files.secrets import (
    Secrets,
    dotenv_text,
    environment_secrets,
    hide_in_path,
    is_secret_name,
    marked,
    read_dotenv,
    url_secrets,
)

Provider = Literal["openai", "gemini"]
PROVIDERS: tuple[Provider, ...] = ("openai", "gemini")

JUDGE_KEY_VARIABLE = "JUDGE_API_KEY"
API_VERSION = re.compile(r"v\d+(alpha|beta)?\d*")

_KEY_VARIABLES = {"openai": ("OPENAI_API_KEY",), "gemini": ("GOOGLE_API_KEY", "GEMINI_API_KEY")}
URL_VARIABLES = {"openai": "OPENAI_BASE_URL", "gemini": "GOOGLE_GEMINI_BASE_URL"}
_OFFICIAL_URLS = {
    "openai": "https://api.openai.com/v1",
    "gemini": "https://generativelanguage.googleapis.com",
}
# The SDKs insist on a key, and would take one from the environment. Local servers ignore it.
_NO_KEY = "no-key"

_ADDRESS_WORDS = "(API|BASE|URL|URI|HOST|ENDPOINT|ADDRESS|SERVER|PATH)+"
_NAMES_AN_ADDRESS = {
    "openai": re.compile(f"OPENAI{_ADDRESS_WORDS}"),
    "gemini": re.compile(f"(GOOGLE(GEMINI|GENAI|GENERATIVEAI|AI)?|GEMINI){_ADDRESS_WORDS}"),
}
_STARTS_LIKE = {"openai": "OPENAI", "gemini": "(GOOGLE)?GEMINI|GOOGLE(GENAI|GENERATIVEAI|AI)"}
# A proxy passes calls on to the provider, and says nothing of whose key it is.
_PROXY = re.compile("(HTTPS?)?PROXY")
_ADDRESS_ON_THE_NEXT_LINE = re.compile(r"""(?<=[=:])[\s"'\\]*\n[\s"']*(?=https?://)""", re.IGNORECASE)
_COMMENT = re.compile(r"(^|\s)#.*")
# An assignment in any shell or in YAML, which is more than `.env` allows.
_ASSIGNMENT = re.compile(
    r"""\W*(?:(?:export|setx?|setenv)\s+(?:-\w+\s+)?|env:)?\W*([\w .-]+?)[\s"']*(?:[=:]|\s(?=\W*http))(.*)""",
    re.IGNORECASE,
)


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
    how_to_give_a_key: str
    options: Mapping[str, Any] = field(default_factory=dict, compare=False)

    @property
    def official(self) -> bool:
        return is_official(self.provider, self.url)

    @property
    def sent_key(self) -> str:
        return self.key.value if self.key else _NO_KEY

    @property
    def key_advice(self) -> str:
        return f"check {self.key.variable}" if self.key else self.how_to_give_a_key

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


@dataclass(frozen=True)
class _Source:
    """The environment, or `.env`."""

    name: str
    values: Mapping[str, str | None] = field(repr=False)
    lines: Iterable[str] = field(repr=False)
    """The lines as they were written, including those that could not be parsed."""

    def find(self, *variables: str) -> Setting | None:
        """The first of these variables that is set and not blank."""
        for variable in variables:
            if value := (self.values.get(variable) or "").strip():
                return Setting(variable, value)
        return None

    def sets_address(self, provider: Provider, url: str) -> bool:
        address = self.find(URL_VARIABLES[provider])
        return address is not None and is_same_server(address.value, url)

    def is_for(self, provider: Provider, url: str) -> bool:
        """Whether what it holds for this provider was set for `url`."""
        address = self.find(URL_VARIABLES[provider])
        if is_official(provider, url) and (address is None or is_official(provider, address.value)):
            return urlsplit(url).scheme == "https" or self.sets_address(provider, url)
        return self.sets_address(provider, url)

    def refuse_mistyped_address(self, provider: Provider) -> None:
        """Refuse a line that seems meant to set the provider's address, but does not.

        If it were ignored, another server's key and the data would be sent to the provider.
        """
        variable = URL_VARIABLES[provider]
        if self.find(variable):
            return
        for line in self.lines:
            if (name := _meant_as_address(provider, line)) == variable:
                raise InputError(
                    f"the line that sets {variable} in {self.name} gives no address: write it as "
                    f"{variable}=URL on a line of its own, and close any quote on it or above it"
                )
            if name:
                raise InputError(
                    f"{self.name} sets {name}, which memtrial does not read: name it {variable}. "
                    f"If it is for another program, also set {variable}={_OFFICIAL_URLS[provider]} there"
                )


def _environment() -> _Source:
    # A value may quote a whole command, which is no line of this source.
    lines = (f"{name}={value.partition('=')[0]}" for name, value in os.environ.items())
    return _Source("the environment", os.environ, lines)


def _sources() -> list[_Source]:
    text = "\n".join(_COMMENT.sub("", line) for line in dotenv_text().splitlines())
    lines = _ADDRESS_ON_THE_NEXT_LINE.sub("", text).splitlines()
    return [_environment(), _Source(".env", read_dotenv(), lines)]


def _first(sources: Iterable[_Source], *variables: str) -> Setting | None:
    return next(filter(None, (source.find(*variables) for source in sources)), None)


def _meant_as_address(provider: Provider, line: str) -> str | None:
    """The name under which a line seems to give this provider another address."""
    variable, line = URL_VARIABLES[provider], _COMMENT.sub("", line).strip()
    written = _ASSIGNMENT.match(line)
    value = written[2].strip("\"' \t") if written else ""
    if not written or not value or is_official(provider, value):
        return None
    if f"{variable}=" in value:  # It was appended to a file that did not end in a line break.
        return variable
    letters = re.sub("[^A-Z]", "", written[1].upper())
    is_misspelt = get_close_matches(letters, [variable.replace("_", "")], cutoff=0.9)
    start = re.match(_STARTS_LIKE[provider], letters)
    holds_one = start and is_web_address(value) and not _PROXY.fullmatch(letters[start.end() :])
    return written[1] if is_misspelt or holds_one or _NAMES_AN_ADDRESS[provider].fullmatch(letters) else None


def find_key(provider: Provider) -> Setting | None:
    """The provider's key, whatever address it was set for. `find_endpoint` gives the one that may be sent."""
    return _first(_sources(), *_KEY_VARIABLES[provider])


def find_address(provider: Provider, base_url: str | None) -> str:
    """The provider's address: `base_url`, or else its URL variable, or else its official one."""
    variable = URL_VARIABLES[provider]
    address = Setting("--base-url", base_url.strip()) if base_url else _first(_sources(), variable)
    if address is None:
        for source in _sources():
            source.refuse_mistyped_address(provider)
        return _OFFICIAL_URLS[provider]
    if not is_web_address(address.value):
        raise InputError(f"{address.variable} must be an address such as http://localhost:8080/v1")
    return address.value


def is_moved(provider: Provider) -> bool:
    """Whether the provider's URL variable names another server."""
    return not is_official(provider, find_address(provider, None))


def find_endpoint(provider: Provider, url: str, key_variable: str | None = None, role: str = "") -> Endpoint:
    """An address with the key that was set for it, checked. Give `role` if the address is that role's own."""
    sources, official = _sources(), is_official(provider, url)
    # A program that loads `.env` copies its address into the environment, beside the shell's own key.
    if not official and sources[1].sets_address(provider, url):
        sources.reverse()
    key = _first(sources, key_variable) if key_variable else _providers_key(provider, url, sources)
    variables = " or ".join(_KEY_VARIABLES[provider])
    if key_variable:
        advice = f"set {key_variable} in the environment or .env"
    elif official and not find_key(provider):
        other_way = ", or give --base-url for a local server" if provider == "openai" and not role else ""
        advice = f"set {variables} in the environment or .env{other_way}"
    else:
        advice = "name the variable that holds this server's key "
        advice += f"in the {role} role's key_variable" if role else "with --key-variable"
        if role == "judge":
            advice = f"set {JUDGE_KEY_VARIABLE}, or {advice}"
        if withheld := find_key(provider):
            advice += f". {withheld.variable} was set for another address, so it is not sent here"
    if key is None and (key_variable or official):
        who = f"the {role} role needs" if role else f"{provider}/ models need"
        raise InputError(f"{who} a key for {public_url(url)}: {advice}")
    if key and not re.fullmatch(r"[ -~]+", key.value):
        raise InputError(
            f"{key.variable} contains a character that is not valid in a key, "
            "such as a curly quote or line break"
        )
    return Endpoint(provider, url, key, advice)


def _providers_key(provider: Provider, url: str, sources: Iterable[_Source]) -> Setting | None:
    for source in sources:
        if (key := source.find(*_KEY_VARIABLES[provider])) and source.is_for(provider, url):
            source.refuse_mistyped_address(provider)
            return key
    return None


def default_key_variable(role: str) -> str | None:
    """The key variable of a role that names none. Only the judge has one, and only if it is set.

    A variable such as MEMORY_API_KEY could be the key of something else.
    """
    return JUDGE_KEY_VARIABLE if role == "judge" and _first(_sources(), JUDGE_KEY_VARIABLE) else None


def withheld_headers(endpoint: Endpoint) -> dict[str, str]:
    """The headers that OpenAI's SDK adds from the environment, and that must not go to this address."""
    if endpoint.provider == "openai" and _environment().is_for("openai", endpoint.url):
        return {}
    lines = (line.partition(":") for line in os.environ.get("OPENAI_CUSTOM_HEADERS", "").split("\n"))
    account = {"openai-organization": "OPENAI_ORG_ID", "openai-project": "OPENAI_PROJECT_ID"}
    headers = {name: os.environ[variable] for name, variable in account.items() if variable in os.environ}
    return headers | {name.strip().lower(): value.strip() for name, colon, value in lines if colon}


def is_official(provider: Provider, url: str) -> bool:
    host = urlsplit(url).hostname if is_web_address(url) else ""
    return f".{host}".endswith(f".{urlsplit(_OFFICIAL_URLS[provider]).hostname}")


def is_same_server(first: str, second: str) -> bool:
    return is_web_address(first) and is_web_address(second) and server_of(first) == server_of(second)


def server_of(url: str) -> str:
    """The server's address, normalised. Its path may hold a secret, so it is never recorded."""
    parts = urlsplit(url)
    host = "localhost" if parts.hostname in ("127.0.0.1", "::1") else parts.hostname
    port = parts.port or {"http": 80, "https": 443}[parts.scheme]
    root, _, last = (path := parts.path.rstrip("/")).rpartition("/")
    query = sorted(each for each in parts.query.split("&") if not is_secret_name(each.partition("=")[0]))
    return f"{parts.scheme}://{host}:{port}{root if API_VERSION.fullmatch(last) else path}?{'&'.join(query)}"


def public_url(url: str) -> str:
    """The address without what can hold credentials: user, password, query, fragment, and part of a path."""
    if not is_web_address(url.strip()):
        return "[invalid address]"
    parts = urlsplit(url.strip())
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{hide_in_path(parts.path)}"


def recorded_address(url: str) -> str:
    """`public_url`, with a short hash added if what that leaves out could tell two servers apart."""
    public = public_url(url).rstrip("/")
    return public if is_same_server(public, url) else marked(public, server_of(url))


def is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        host, port = (parts.hostname or "").encode("idna"), parts.port
    except ValueError:
        return False
    plain = url.isprintable() and " " not in url
    return plain and parts.scheme in ("http", "https") and bool(host) and port != 0
