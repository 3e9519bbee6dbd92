"""The file that says how to reach a chat endpoint, and perhaps how to start it."""

import re
from pathlib import PurePath
from typing import Literal, Self

from pydantic import Field, JsonValue, field_validator, model_validator

from memtrial.systems.mappings import MappingPart, check_names, names_in, spelt_out
from memtrial.systems.transports.child_process import split_command

_AT_START = ("storage", "port", "base_url", "api_key", "model")
_IN_A_SESSION = ("user", "session", "time")


class HttpCall(MappingPart):
    url: str
    """One that starts with / is a path on the endpoint's server."""
    method: Literal["POST", "PUT", "PATCH", "DELETE", "GET"] = "POST"
    headers: dict[str, str] = {}
    body: JsonValue = None

    @field_validator("method", mode="before")
    @classmethod
    def _in_capitals(cls, method: object) -> object:
        return method.upper() if isinstance(method, str) else method


class ChatMapping(MappingPart):
    description: str = ""
    install: str = ""
    url: str
    model: str = "default"
    key_variable: str | None = None
    headers: dict[str, str] = {}
    body: dict[str, JsonValue] = {}
    keeps_thread: bool = False
    time_in: Literal["system", "user"] = "system"
    reset: HttpCall | None = None
    end_session: HttpCall | None = None
    wait: float = Field(0, ge=0, le=3600)
    command: tuple[str, ...] | None = Field(None, min_length=1)
    env: dict[str, str] = {}
    files: dict[str, JsonValue] = {}

    _spell = field_validator("env", "headers", mode="before")(spelt_out)

    @field_validator("body", "files", mode="before")
    @classmethod
    def _blank_is_empty(cls, values: object) -> object:
        return {} if values is None else values

    @field_validator("command", mode="before")
    @classmethod
    def _split(cls, command: object) -> object:
        return split_command(command) if isinstance(command, str) else command

    @field_validator("key_variable")
    @classmethod
    def _is_a_name(cls, name: str | None) -> str | None:
        if name is not None and not re.fullmatch(r"[A-Z_][A-Z\d_]*", name):
            raise ValueError(
                "give the name of a variable in capitals, such as MY_KEY, and not the key itself"
            )
        return name

    @model_validator(mode="after")
    def _check(self) -> Self:
        at_start = _AT_START if self.command else ()
        if not self.command and (self.env or self.files):
            raise ValueError("env and files go with a command")
        if any(call and not call.url for call in (self.reset, self.end_session)):
            raise ValueError("reset and end_session each need a url")
        if "messages" in self.body:
            raise ValueError("field body: memtrial writes the messages")
        for name in self.files:
            if PurePath(name).anchor or ".." in PurePath(name).parts:
                raise ValueError(f"field files: {name} would lie outside $storage")
        fields = self.model_dump()
        for field in ("command", "env", "files"):
            check_names(field, fields[field], at_start)
        for field in ("url", "model", "headers", "body", "reset", "end_session"):
            check_names(field, fields[field], (*at_start, *_IN_A_SESSION))
        if self.reset and names_in(fields["reset"]) & {"session", "time"}:
            raise ValueError("field reset: it comes before any session, so it has only $user")
        if self.keeps_thread and "session" not in names_in([self.url, self.model, self.headers, self.body]):
            raise ValueError("a server that keeps the thread must be told $session, in a header or the body")
        return self

    @property
    def names(self) -> set[str]:
        """Every placeholder and variable that it uses."""
        used = names_in(self.model_dump(exclude={"description", "install"}))
        return used | {self.key_variable} if self.key_variable else used

    @property
    def has_one_store(self) -> bool:
        """A reset that names no user wipes them all."""
        return bool(
            self.reset
            and not self.command
            and "user" not in names_in(self.model_dump(include={"reset", "headers"}))
        )
