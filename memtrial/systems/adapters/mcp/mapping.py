"""The file that says how to reach an MCP server, and which of its tools add, search and reset."""

from pathlib import Path
from typing import Literal, Self

import jmespath
from pydantic import Field, field_validator, model_validator

from memtrial.files.reading import parse_record, quoted
from memtrial.files.yaml_reading import read_yaml
from memtrial.systems.mappings import Command, JsonFields, MappingPart, TextFields, check_names, names_in

MODEL_NAMES = frozenset({"model"})
EMBEDDER_NAMES = frozenset({"embedding_model", "embedding_dimensions"})

_AT_START = ("user", "storage", "base_url", "api_key", "model", *sorted(EMBEDDER_NAMES))
_SERVER_FIELDS = ("command", "env", "url", "headers")


class ToolCall(MappingPart):
    tool: str
    arguments: JsonFields = {}
    error: str | None = None
    """The path to an error message, for a tool that reports errors as ordinary results."""

    @field_validator("error", "items", "text", "sessions", check_fields=False)
    @classmethod
    def _check_path(cls, path: str | None) -> str | None:
        try:
            if path is not None:
                jmespath.compile(path)
        except jmespath.exceptions.JMESPathError:
            raise ValueError(f"{quoted(path)} is not a JMESPath expression") from None
        return path

    @property
    def placeholders(self) -> tuple[str, ...]:
        return ()


class Add(ToolCall):
    each: Literal["session", "turn"] = "session"

    @property
    def placeholders(self) -> tuple[str, ...]:
        whole = ("session", "time", "date", "text", "lines", "turns", "messages")
        return (*whole, "role", "turn") if self.each == "turn" else whole


class Listing(ToolCall):
    items: str | None = None
    """The path to the list of items. By default each block of text in the result is an item."""
    text: str = "@"
    sessions: str | None = None
    """The path to an item's session ids. By default it names those that occur anywhere in it."""


class Search(Listing):
    each: Literal["query", "keyword"] = "query"
    most_k: int | None = Field(None, ge=1)
    """The largest $k that the tool takes, where its schema does not say."""

    @property
    def placeholders(self) -> tuple[str, ...]:
        return ("query", "k", "max_tokens", "time", "date", "context")


class ServerMapping(MappingPart):
    description: str = ""
    install: str = ""
    command: Command = None
    env: TextFields = {}
    url: str | None = None
    headers: TextFields = {}
    reset: ToolCall | None = None
    add: Add
    search: Search
    list_stored: Listing | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if (self.command is None) == (self.url is None):
            raise ValueError("give either command or url")
        if (self.url and self.env) or (self.command and self.headers):
            raise ValueError("env goes with a command, and headers go with a url")
        for field in _SERVER_FIELDS:
            check_names(field, getattr(self, field), _AT_START)
        for operation, call in self.calls.items():
            check_names(f"{operation}.arguments", call.arguments, (*call.placeholders, *_AT_START))
        if not names_in(self.add.arguments) & {"text", "lines", "turns", "messages"}:
            raise ValueError("field add.arguments: the conversation is not sent: use $text, or $messages")
        if "query" not in names_in(self.search.arguments):
            raise ValueError("field search.arguments: the query is not sent: use $query")
        if self.has_one_store and not self.reset:
            raise ValueError("nothing keeps personas apart: give a reset, or use $storage or $user")
        return self

    @property
    def calls(self) -> dict[str, ToolCall]:
        return {name: value for name, value in self if isinstance(value, ToolCall)}

    @property
    def names(self) -> set[str]:
        """Every placeholder and variable that it uses."""
        arguments = [call.arguments for call in self.calls.values()]
        return names_in([*(getattr(self, field) for field in _SERVER_FIELDS), *arguments])

    @property
    def has_one_store(self) -> bool:
        return not self.names & {"user", "storage"}


def read_mapping(path: Path) -> ServerMapping:
    return parse_record(ServerMapping, read_yaml(path), str(path))
