"""The file that says how to reach a chat endpoint, and perhaps how to start it."""

import re
from pathlib import PurePath
from typing import Literal, Self

from pydantic import Field, JsonValue, field_validator, model_validator

from memtrial.systems.mappings import Command, JsonFields, MappingPart, TextFields, check_names, names_in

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
    headers: TextFields = {}
    body: JsonFields = {}
    keeps_thread: bool = False
    time_in: Literal["system", "user"] = "system"
    reset: HttpCall | None = None
    end_session: HttpCall | None = None
    wait: float = Field(0, ge=0, le=3600)
    command: Command = None
    env: TextFields = {}
    files: JsonFields = {}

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
            raise ValueError("env and files can be used only with a command")
        if any(call and not call.url for call in (self.reset, self.end_session)):
            raise ValueError("reset and end_session each need a url")
        if "messages" in self.body:
            raise ValueError("field body: leave out messages, since memtrial writes them")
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
            raise ValueError("with keeps_thread, the server must be told $session, in a header or the body")
        return self

    @property
    def names(self) -> set[str]:
        """Every placeholder and variable that it uses."""
        used = names_in(self.model_dump(exclude={"description", "install"}))
        return used | {self.key_variable} if self.key_variable else used

    @property
    def has_one_store(self) -> bool:
        """Whether all users share one memory, as they must if the reset names none of them."""
        return bool(
            self.reset
            and not self.command
            and "user" not in names_in(self.model_dump(include={"reset", "headers"}))
        )
