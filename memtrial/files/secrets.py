"""Reads `.env`, and keeps credentials out of what memtrial prints and writes.

Redact a text before truncating it, since a partial key is not recognised.
"""

import base64
import hashlib
import html
import io
import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any
from urllib.parse import quote, quote_plus, unquote, unquote_plus

from memtrial.errors import InputError
from memtrial.files.reading import open_text

HIDDEN = "[hidden]"

# Anything shorter may be a placeholder such as "none" or "lm-studio", which is also ordinary text.
_SHORTEST_REAL_KEY = 12
# Anything shorter is a setting such as "1" or "true", unless a URL gives it as a credential.
_SHORTEST_GUESS = 6
_SHORTEST_IN_A_PATH = 8
_SHORTEST_PIN = 4

_SECRET_NAME = re.compile(
    r"(keys?|token|secret|passw(or)?d|passphrase|(?<![a-z])(pass|pat|auth|jwt|sig|signature|credentials?))"
    r"(?![a-z])(?!.*_(file|path|dir|sock|url|uri)$)|[_-]pwd$",
    re.IGNORECASE,
)
# People leave / ? and # unescaped in a password. Digits before / or ? are taken for a port.
_USER_AND_PASSWORD = re.compile(
    r'(?<=://)(?:[^\s/?#"\\:@\[]*:(?!\d+[/?])(?:(?!://)[^\s"\\])+|[^\s/?#"\\]+)(?=@)'
)
_PARAMETER = re.compile(r"""(?:(?<=[?&;#])|(?<=\\u0026))([\w.-]{1,60})=[^\s?&#"'<>\\,)\[\]]+""")
_LOOKS_LIKE_A_KEY = re.compile(
    r"(?<![\w-])[\w-]+\*{4,}[\w-]*"  # Servers mask only the middle of a key.
    r"|(?<![\w-])(?:sk-|AIza)[\w-]{20,}"
    r"|(?<=[Bb]earer )(?=[\w.~+/=-]*\d)[\w.~+/=-]{12,}"
)
_RANDOM = re.compile(
    r"(?<![a-z\d])(?=[a-z]*\d+[a-z]+\d)[a-z\d]{16}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}", re.IGNORECASE
)
_URL_PATH = re.compile(r"""(?P<start>://[^\s/?#"'<>]*)(?P<path>/[^\s?#"'<>\[\]]*)""")
_PLAIN_WORD = r"([a-z]{1,13}\d?|[a-z\d]{1,3}|v\d(alpha|beta)\d?)"
_PLAIN_SEGMENT = re.compile(rf"(?=.{{1,24}}$){_PLAIN_WORD}([_.-]{_PLAIN_WORD})*")
# A value runs to its closing quote, or else to the next space.
_VALUE = r"""(?P<quote>["']?)(?P<value>(?<=")[^"]+|(?<=')[^']+|[^\s"']+)"""
_NAMED_VALUES = [
    re.compile(rf"""(?<![^\s"'])--?(?!no-)(?P<name>[a-z][\w.-]*)\s+(?!--|-\w\b){_VALUE}""", re.IGNORECASE),
    re.compile(rf"""(?<![\w.?&#;-])(?P<name>[\w.-]+)={_VALUE}"""),
    re.compile(  # A header, or a field of JSON.
        r"""(?<![\w./-])(?=[\w-]+(\\?["']:|:[\s"'])|x-|authorization|api.?key)"""
        r"""(?P<name>[\w-]+)\\?["']?:\s*\\?["']?((bearer|basic|token)\s+)?"""
        r"""(?!//)(?P<value>[^\s"'\\,{}]+)""",
        re.IGNORECASE,
    ),
]
_LOGIN = re.compile(r"""(?<!\S)(?:-u|--user)[\s=]+["']?[^\s:"'\d][^\s:"']*:([^\s"']+)""")
_WORD = re.compile(r"""(?<![^\s"'=])[\w+-]{16,}=*(?![^\s"'])""")
_NAMES_A_COUNT = re.compile(r"(?<![a-z])(max|min|num|top|n|per)(?![a-z])", re.IGNORECASE)
_SETTING = re.compile(r"true|false|none|null|yes|no|on|off|\d{1,7}|\d*\.\d+", re.IGNORECASE)


@dataclass(frozen=True, repr=False)
class Secrets:
    keys: frozenset[str] = frozenset()
    """Values that were given as credentials."""
    suspects: frozenset[str] = frozenset()
    """Values that may be credentials, or may be ordinary words."""

    def __or__(self, other: "Secrets") -> "Secrets":
        if not (self.keys or self.suspects):
            return other  # `_spellings` is cached.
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


_given: set[Secrets] = set()


def keep_secret(secrets: Secrets) -> None:
    """Hide these secrets from now on, since whatever was given one may quote it anywhere."""
    _given.add(secrets)


def redact(message: str) -> str:
    """The message without anything that may be a credential."""
    # A message may quote a command that was never started, as when a config file has it in the wrong place.
    return (secrets_in(message.partition("cmd:")[2]) | environment_secrets()).redact(message)


def public_name(name: str) -> str:
    """A command, an address or an option as the user wrote it, with its secrets hidden."""
    pieces, shown_from = [], 0
    for start, end in sorted(_secret_spans(name)):
        if start >= shown_from:
            pieces += [name[shown_from:start], HIDDEN]
        shown_from = max(shown_from, end)
    name = environment_secrets().hide_keys("".join([*pieces, name[shown_from:]]))
    name = _USER_AND_PASSWORD.sub(HIDDEN, name)  # Before part of a password is taken for a path.
    return _hide_in_urls(_URL_PATH.sub(lambda url: url["start"] + hide_in_path(url["path"]), name))


def public_value(value: Any, name: str = "") -> Any:
    """Like `public_name`, for the value of an option called `name`, which may be any JSON."""
    if isinstance(value, dict):
        return {
            key: public_value(inner, name if is_secret_name(name) else key) for key, inner in value.items()
        }
    if isinstance(value, list):
        names = [name, *(each if str(each).startswith("-") else name for each in value)]
        return [public_value(inner, before) for inner, before in zip(value, names, strict=False)]
    if _is_credential(name, str(value)):
        keep_secret(Secrets(frozenset({str(value), str(value).rpartition(" ")[2]})))
        return HIDDEN
    if isinstance(value, str):
        keep_secret(secrets_in(value))
        return public_name(value)
    return value


def secrets_in(command: str) -> Secrets:
    """The secrets that `public_name` finds by their position or shape."""
    found = Secrets(frozenset(command[start:end] for start, end in _secret_spans(command)))
    for url in re.findall(r"""\w+://[^\s"']+""", command):
        found |= url_secrets(url)
    return found


def marked(public: str, whole: str) -> str:
    """`public` with a short hash of `whole`, to tell apart two names that differ only in a hidden secret."""
    return f"{public}#{_mark(whole)}"


@lru_cache
def _mark(text: str) -> str:
    """A slow, short hash, so that it is of little use for guessing the key."""
    return hashlib.pbkdf2_hmac("sha256", text.encode(errors="replace"), b"memtrial", 200_000, 3).hex()


def hide_in_path(path: str) -> str:
    return _without(path, set(_secret_segments(path)).__contains__)


def _without(path: str, is_secret: Callable[[str], object]) -> str:
    return "/".join(HIDDEN if is_secret(segment) else segment for segment in path.split("/"))


def _secret_spans(command: str) -> Iterator[tuple[int, int]]:
    for pattern in _NAMED_VALUES:
        position = 0
        while found := pattern.search(command, position):
            if _is_credential(found["name"], found["value"]):
                yield found.span("value")
            position = found.end("name")  # The value may hold another, as in --env=TOKEN=X.
    yield from (found.span(1) for found in _LOGIN.finditer(command))
    yield from (found.span() for found in _LOOKS_LIKE_A_KEY.finditer(command))
    yield from (found.span() for found in _WORD.finditer(command) if _RANDOM.search(found[0]))


def _is_credential(name: str, value: str) -> bool:
    if not (value and is_secret_name(name)):
        return False
    if not is_secret_name(re.split("[_.-]", name)[-1]):  # As in --auth-mode basic.
        return not (_SETTING.fullmatch(value) or _PLAIN_SEGMENT.fullmatch(value))
    if value.isdecimal() and (
        "pass" in name.lower() or (len(value) >= _SHORTEST_PIN and not _NAMES_A_COUNT.search(name))
    ):
        return True
    return not _SETTING.fullmatch(value)


def url_secrets(url: str) -> Secrets:
    """The secrets in a URL. Its query may carry a key under any name, so all of that is suspect."""
    keys, suspects = set(), set()
    if login := _USER_AND_PASSWORD.search(url):
        user, _, password = login[0].partition(":")
        basic = base64.b64encode(f"{unquote(user)}:{unquote(password)}".encode(errors="replace")).decode()
        token = password or user
        keys |= {token, unquote(token), basic}
        suspects.add(unquote(user))
    if found := _URL_PATH.search(url):
        for segment in _secret_segments(found["path"]):
            (keys if _RANDOM.search(segment) else suspects).update((segment, unquote(segment)))
    for parameter in re.split("[&#]", url.partition("?")[2]):
        name, _, value = parameter.partition("=")
        values = {value, unquote(value), unquote_plus(value)}
        if is_secret_name(name):
            keys |= values
        else:
            suspects |= {each for each in (parameter, *values) if len(each) >= _SHORTEST_GUESS}
    return Secrets(frozenset(keys), frozenset(suspects))


def environment_secrets() -> Secrets:
    """The secrets in the environment and `.env`, which systems can read too, and those from `keep_secret`."""
    variables: list[tuple[str, str | None]] = [*os.environ.items()]
    with suppress(InputError):  # Then no system can read it either.
        variables += read_dotenv().items()
    return _secrets_among(tuple(variables), frozenset(_given))


@lru_cache(maxsize=1)
def _secrets_among(variables: tuple[tuple[str, str | None], ...], given: frozenset[Secrets]) -> Secrets:
    keys = {key for each in given for key in each.keys}
    suspects = {suspect for each in given for suspect in each.suspects}
    for name, value in variables:
        if value and _SECRET_NAME.search(name):
            keys |= {part.strip() for part in (value, *re.split(r"[,\n]", value))}
        if value and "://" in value:
            keys |= url_secrets(value.strip()).keys
    return Secrets(
        frozenset(key for key in keys if len(key) >= _SHORTEST_GUESS),
        frozenset(suspect for suspect in suspects if len(suspect) >= _SHORTEST_GUESS),
    )


def is_secret_name(name: str) -> bool:
    """Whether a parameter, flag, header or option with this name holds a secret.

    It is not for variables, among which PWD is the current folder.
    """
    name = re.sub(r"(?<=[a-z])(?=[A-Z])|[-.]", "_", name).lower().strip("_")
    if name.endswith(("_variable", "_var", "_env", "_name")):
        return False
    return name in ("pwd", "pw", "authorization", "bearer", "cookie") or bool(_SECRET_NAME.search(name))


def _secret_segments(path: str) -> Iterator[str]:
    """The segments of a path that may be keys. They have no names, so any but a plain word may be one."""
    for before, segment in pairwise(path.split("/")):
        is_plain = _PLAIN_SEGMENT.fullmatch(segment) and not is_secret_name(segment)
        is_announced = is_secret_name(before) and before.isalpha() and not re.fullmatch(r"v\d\w*", segment)
        if segment and (is_announced or (len(segment) >= _SHORTEST_IN_A_PATH and not is_plain)):
            yield segment


def _hide_in_urls(text: str) -> str:
    text = _USER_AND_PASSWORD.sub(HIDDEN, text)
    text = _URL_PATH.sub(lambda url: url["start"] + _without(url["path"], _RANDOM.search), text)
    return _PARAMETER.sub(lambda m: f"{m[1]}={HIDDEN}" if is_secret_name(m[1]) else m[0], text)


def _spellings(secrets: Iterable[str]) -> list[str]:
    """Each secret as a URL, JSON, HTML or Python would quote it. Longest first: one may contain another."""
    forms = set()
    for secret in filter(None, secrets):
        raw, in_json = secret.encode(errors="replace"), json.dumps(secret)[1:-1]
        forms |= {secret, quote(raw), quote_plus(raw), html.escape(secret), repr(secret)[1:-1]}
        forms |= {in_json, in_json.replace("/", r"\/")}
    return sorted(forms, key=lambda form: (-len(form), form))


def read_dotenv() -> Mapping[str, str | None]:
    text = dotenv_text()
    return _parse_dotenv(text) if text else {}


def dotenv_text() -> str:
    path = Path(".env")
    # A folder of this name is usually a virtual environment.
    if not path.is_file():
        return ""
    # Keys are ASCII, so a comment in some other encoding does no harm.
    with open_text(path, errors="replace") as file:
        return file.read()


@lru_cache(maxsize=1)  # The parser logs each line that it cannot read, and once is enough.
def _parse_dotenv(text: str) -> Mapping[str, str | None]:
    from dotenv import dotenv_values

    return dotenv_values(stream=io.StringIO(text))
