"""The settings that `generate` and `score` share: where model calls go, and how a config file is read."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    JsonValue,
    ValidationError,
    field_validator,
    model_validator,
)

from memtrial.errors import InputError
from memtrial.files.reading import quoted
from memtrial.models.keys import is_same_server, is_web_address
from memtrial.models.limits import Limits
from memtrial.options import CallOptions, Text
from memtrial.records import RoleRecord

_COMMON_OPTIONS = ("temperature", "reasoning_effort")
_OURS_TO_SET = frozenset(
    {"model", "messages", "input", "stream", "n", "tools", "response_format", "encoding_format"}
    | {"max_tokens", "max_completion_tokens"}
)
_CREDENTIALS = re.compile(
    r"key|token|authorization|(extra_)?headers|.*(api.?key|secret|password|(access|auth|api).?token)", re.I
)


def _checked_address(url: str) -> str:
    if not is_web_address(url):
        raise ValueError("must be an address such as http://localhost:8080/v1")
    return url


def _checked_variable(name: str) -> str:
    if not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):
        raise ValueError("must be a variable's name in capitals, such as JUDGE_API_KEY, and not the key")
    return name


_Address = Annotated[Text, AfterValidator(_checked_address)]
_Variable = Annotated[Text, AfterValidator(_checked_variable)]


def checked_key_variable(name: str | None) -> str | None:
    try:
        return name and _checked_variable(name)
    except ValueError as error:
        raise InputError(f"--key-variable: {error}") from None


def _field_names(value: JsonValue) -> Iterator[str]:
    if isinstance(value, dict):
        yield from value
        for inner in value.values():
            yield from _field_names(inner)


class RoleSettings(BaseModel):
    """Where one role's calls go, and what is sent with them."""

    # An address, or a key pasted in the wrong place, must not be repeated in an error.
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True, allow_inf_nan=False)

    base_url: _Address | None = None
    key_variable: _Variable | None = None
    """The name of the environment variable that holds its key."""
    options: dict[str, JsonValue] = {}
    """Fields of each request, such as temperature and reasoning_effort."""

    @model_validator(mode="before")
    @classmethod
    def _read_as_written(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        tidied = {
            str(key).lower().replace("-", "_"): value for key, value in data.items() if value is not None
        }
        common = {name: tidied.pop(name) for name in _COMMON_OPTIONS if name in tidied}
        options = tidied.get("options", {})
        return tidied | {"options": options | common} if isinstance(options, dict) else tidied

    @field_validator("options")
    @classmethod
    def _can_be_sent(cls, options: dict[str, JsonValue]) -> dict[str, JsonValue]:
        for name in filter(_CREDENTIALS.fullmatch, _field_names(options)):
            raise ValueError(
                f"{name} would be saved with the run: "
                "put the key in an environment variable, and name that in key_variable"
            )
        for name in options:
            if name in _OURS_TO_SET:
                raise ValueError(f"{name} is set by memtrial, for each call")
        temperature = options.get("temperature", 0)
        if isinstance(temperature, bool) or not (isinstance(temperature, int | float) and temperature >= 0):
            raise ValueError(f"temperature must be a number from 0 up, not {quoted(temperature)}")
        return dict(sorted(options.items()))


@dataclass(frozen=True, kw_only=True)
class CallSettings(CallOptions):
    """`CallOptions`, with types that check the addresses and the key's variable."""

    base_url: _Address | None = None
    key_variable: _Variable | None = None
    judge_base_url: _Address | None = None

    @property
    def limits(self) -> Limits:
        return Limits(self.max_cost, self.requests_per_minute, self.tokens_per_minute)

    def _with_judge_address(self, roles: Mapping[Any, RoleSettings]) -> dict[str, RoleSettings]:
        if not self.judge_base_url:
            return dict(roles)
        judge = roles.get("judge", RoleSettings())
        # A key that was set for another address is never sent to this one.
        key_variable = None if judge.base_url else judge.key_variable
        moved = judge.model_copy(update={"base_url": self.judge_base_url, "key_variable": key_variable})
        return {**roles, "judge": moved}


OPERATIONAL = frozenset(field.name for field in fields(CallSettings))


def read_fields(path: str | Path, *, paths: Iterable[str], example: str) -> dict[str, Any]:
    """A config file's keys that have a value, spelt as fields. `paths` are relative to its folder."""
    from memtrial.files.yaml_reading import read_yaml  # Most runs have no config file.

    data = read_yaml(path)
    if not isinstance(data, dict):
        raise InputError(f"{path}: expected settings such as {example!r}, one on each line")
    fields: dict[str, Any] = {}
    for key, value in data.items():
        if (name := str(key).strip().lower().replace("-", "_")) in fields:
            raise InputError(f"{path}: field {name}: it is given twice, in two spellings")
        if value is not None:
            fields[name] = value
    for name in paths:
        if name in fields:
            if not isinstance(fields[name], str):
                raise InputError(f"{path}: field {name}: should be a path")
            fields[name] = Path(path).parent / Path(fields[name]).expanduser()
    return fields


def take_role_models(fields: dict[str, Any]) -> dict[str, Any]:
    """Remove and return the `model` of each entry of `roles`, where people write it beside the address."""
    roles = fields.get("roles")
    if not isinstance(roles, dict):
        return {}
    fields["roles"] = {
        str(role).lower(): dict(given) if isinstance(given, dict) else given
        for role, given in roles.items()
        if given is not None
    }
    return {
        role: given.pop("model")
        for role, given in fields["roles"].items()
        if isinstance(given, dict) and "model" in given
    }


def over_config(flags: Mapping[str, Any], configured_url: str | None) -> dict[str, Any]:
    """The flags that override a config file. If they move its address, they also unset its key variable."""
    is_moved = configured_url and not is_same_server(configured_url, flags.get("base_url") or configured_url)
    return {"key_variable": None, **flags} if is_moved else dict(flags)


def request_options(roles: Mapping[str, RoleSettings | RoleRecord], used: Collection[str]) -> dict[str, Any]:
    """The options of the roles in use, as a manifest's setting, since they change the replies."""
    options = {role: given.options for role, given in roles.items() if given.options and role in used}
    return {"request_options": options} if options else {}


def flag_error(error: ValidationError, name: str = "") -> InputError:
    """An error for the first mistake, named by its flag. Give `name` if one setting was validated alone."""
    problem = error.errors()[0]
    setting, *within = (str(part) for part in (name, *problem["loc"]) if part != "")
    flag = ".".join([setting, *within]) if setting == "roles" else f"--{setting.replace('_', '-')}"
    if problem["type"] == "value_error":
        cause = str(problem["ctx"]["error"])
        return InputError(f"{flag} {cause}" if cause.startswith("must be an ") else f"{flag}: {cause}")
    if problem["type"] == "extra_forbidden":
        return InputError(f"{flag}: unknown setting")
    cause = problem["msg"].removeprefix("Input ").removeprefix("String ")
    return InputError(f"{flag} {cause}, not {quoted(problem['input'])}")
