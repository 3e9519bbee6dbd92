"""Keeps credentials out of what memtrial prints and writes.

Hide them before a text is shortened, since part of a key is no longer recognised.
"""

import base64
import html
import json
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from urllib.parse import quote, quote_plus, unquote, unquote_plus

from memtrial.envfile import read_dotenv
from memtrial.errors import InputError

HIDDEN = "[hidden]"

# Anything shorter may be a placeholder such as "none" or "lm-studio", which is also ordinary text.
_SHORTEST_REAL_KEY = 12
# Anything shorter is a setting such as "1" or "true", unless a URL gives it as a credential.
_SHORTEST_GUESS = 6

_SECRET_NAME = re.compile(
    r"(keys?|token|secret|passw(or)?d|passphrase|(?<![a-z])(pass|pat|auth|jwt|sig|signature|credentials?))"
    r"(?![a-z])(?!.*_(file|path|dir|sock|url|uri)$)|[_-]pwd$",
    re.IGNORECASE,
)
_USER_AND_PASSWORD = re.compile(r'(?<=://)[^\s/?#"\\]+(?=@)')
_PARAMETER = re.compile(r"""(?:(?<=[?&;#])|(?<=\\u0026))([\w.-]{1,60})=[^\s?&#"'<>\\,)\[\]]+""")
_LOOKS_LIKE_A_KEY = re.compile(
    r"(?<![\w-])[\w-]+\*{4,}[\w-]*"  # Servers mask only the middle of a key.
    r"|(?<![\w-])(?:sk-|AIza)[\w-]{20,}"
    r"|(?<=[Bb]earer )(?=[\w.~+/=-]*\d)[\w.~+/=-]{12,}"
)


@dataclass(frozen=True, repr=False)
class Secrets:
    keys: frozenset[str] = frozenset()
    """Values that were given as credentials."""
    suspects: frozenset[str] = frozenset()
    """Values that may be credentials, or may be ordinary words."""

    def __or__(self, other: "Secrets") -> "Secrets":
        if not (self.keys or self.suspects):
            return other  # Which has its spellings cached.
        return Secrets(self.keys | other.keys, self.suspects | other.suspects)

    def hide_keys(self, text: str) -> str:
        """Remove whatever is certainly a credential. Safe for text that is scored."""
        for key in self._long_keys:
            text = text.replace(key, HIDDEN)
        return text

    def redact(self, message: str) -> str:
        """Remove whatever may be a credential, or part of one, from an error or a log."""
        for secret in self._all:
            if len(secret) >= _SHORTEST_REAL_KEY:
                message = message.replace(secret, HIDDEN)
            elif secret in message:
                message = re.sub(rf"(?<!\w){re.escape(secret)}(?!\w)", HIDDEN, message)
        return _LOOKS_LIKE_A_KEY.sub(HIDDEN, _hide_in_urls(message))

    @cached_property
    def _long_keys(self) -> list[str]:
        return _spellings(key for key in self.keys if len(key) >= _SHORTEST_REAL_KEY)

    @cached_property
    def _all(self) -> list[str]:
        return _spellings(self.keys | self.suspects)


def redact(message: str) -> str:
    return environment_secrets().redact(message)


def public_name(name: str) -> str:
    """Hides less than `redact`, since names that differ in an ordinary word must stay apart."""
    return _hide_in_urls(environment_secrets().hide_keys(name))


def url_secrets(url: str) -> Secrets:
    """A query may carry a key under any name, so all of it is suspect."""
    keys, suspects = set(), set()
    if login := _USER_AND_PASSWORD.search(url):
        user, _, password = login[0].partition(":")
        basic = base64.b64encode(f"{unquote(user)}:{unquote(password)}".encode(errors="replace")).decode()
        token = password or user
        keys |= {token, unquote(token), basic}
        suspects.add(unquote(user))
    for parameter in re.split("[&#]", url.partition("?")[2]):
        name, _, value = parameter.partition("=")
        values = {value, unquote(value), unquote_plus(value)}
        if _is_secret_parameter(name):
            keys |= values
        else:
            suspects |= {each for each in (parameter, *values) if len(each) >= _SHORTEST_GUESS}
    return Secrets(frozenset(keys), frozenset(suspects))


def environment_secrets() -> Secrets:
    """Those of the environment and of `.env`, which the systems that we start can read too."""
    variables: list[tuple[str, str | None]] = [*os.environ.items()]
    with suppress(InputError):  # Then no system can read it either.
        variables += read_dotenv().items()
    return _secrets_among(tuple(variables))


@lru_cache(maxsize=1)
def _secrets_among(variables: tuple[tuple[str, str | None], ...]) -> Secrets:
    keys: set[str] = set()
    for name, value in variables:
        if value and _SECRET_NAME.search(name):
            keys |= {part.strip() for part in (value, *re.split(r"[,\n]", value))}
        if value and "://" in value:
            keys |= url_secrets(value.strip()).keys
    return Secrets(frozenset(key for key in keys if len(key) >= _SHORTEST_GUESS))


def _is_secret_parameter(name: str) -> bool:
    # As a variable, PWD is the current folder.
    return name.lower() == "pwd" or bool(_SECRET_NAME.search(name))


def _hide_in_urls(text: str) -> str:
    text = _USER_AND_PASSWORD.sub(HIDDEN, text)
    return _PARAMETER.sub(lambda m: f"{m[1]}={HIDDEN}" if _is_secret_parameter(m[1]) else m[0], text)


def _spellings(secrets: Iterable[str]) -> list[str]:
    """As a URL, JSON, HTML or Python would quote them. The longest come first, as one may hold another."""
    forms = set()
    for secret in filter(None, secrets):
        raw, in_json = secret.encode(errors="replace"), json.dumps(secret)[1:-1]
        forms |= {secret, quote(raw), quote_plus(raw), html.escape(secret), repr(secret)[1:-1]}
        forms |= {in_json, in_json.replace("/", r"\/")}
    return sorted(forms, key=lambda form: (-len(form), form))
