"""What the mappings of MCP servers and of chat endpoints share: fields with `$placeholders` in them."""

import hashlib
import os
from collections.abc import Iterable, Iterator, Mapping
from string import Template
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, JsonValue

from memtrial.errors import InputError
from memtrial.files.secrets import read_dotenv
from memtrial.systems.transports.child_process import split_command


class MappingPart(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    @property
    def digest(self) -> str:
        """A hash that a run records in place of the file, in which someone may have written a key."""
        decisive = self.model_dump_json(exclude={"description", "install"}, exclude_defaults=True)
        return hashlib.sha256(decisive.encode()).hexdigest()[:12]


def _split(command: object) -> object:
    return split_command(command) if isinstance(command, str) else command


def _blank_as_empty(values: object) -> object:
    return {} if values is None else values


def _booleans_as_text(values: object) -> object:
    """Variables and headers are text, but YAML reads `true` as a boolean."""
    if not isinstance(values, dict):
        return _blank_as_empty(values)
    return {name: str(each).lower() if isinstance(each, bool) else each for name, each in values.items()}


Command = Annotated[tuple[str, ...] | None, Field(min_length=1), BeforeValidator(_split)]
TextFields = Annotated[dict[str, str], BeforeValidator(_booleans_as_text)]
JsonFields = Annotated[dict[str, JsonValue], BeforeValidator(_blank_as_empty)]


def program_not_found(system: str, program: str, install: str) -> InputError:
    fix = f"Run: {install}" if install else "No shell is used."
    return InputError(f"system {system!r} needs the program {program!r}, which was not found. {fix}")


def read_variables(names: Iterable[str], where: object) -> dict[str, str]:
    """The values of the names that are in capitals, from the environment or `.env`."""
    known = {**read_dotenv(), **os.environ}
    variables = {name: (known.get(name) or "").strip() for name in sorted(names) if name.isupper()}
    if unset := [name for name, value in variables.items() if not value]:
        raise InputError(f"{where} uses ${unset[0]}, which is set neither in the environment nor in .env")
    return variables


def fill(template: Any, values: Mapping[str, object]) -> Any:
    """Replaces placeholders at any depth, but not inside the values. One that stands alone keeps its type."""
    if isinstance(template, dict):
        # A tool would refuse a null, and has a default for an argument that is left out.
        unset = {name for name, value in values.items() if value is None}
        return {key: fill(value, values) for key, value in template.items() if not _needs(value, unset)}
    if isinstance(template, list | tuple):
        return [fill(value, values) for value in template]
    if not isinstance(template, str):
        return template
    alone = Template.pattern.fullmatch(template)
    if alone and (name := alone["named"] or alone["braced"]):
        return values[name]
    return Template(template).substitute(values)


def _needs(template: object, names: set[str]) -> bool:
    return isinstance(template, str) and not names.isdisjoint(names_in(template))


def _texts_in(template: object) -> Iterator[str]:
    if isinstance(template, str):
        yield template
    elif isinstance(template, dict | list | tuple):
        for value in template.values() if isinstance(template, dict) else template:
            yield from _texts_in(value)


def names_in(template: object) -> set[str]:
    return {name for text in _texts_in(template) for name in Template(text).get_identifiers()}


def check_names(field: str, template: object, allowed: tuple[str, ...]) -> None:
    if not all(Template(text).is_valid() for text in _texts_in(template)):
        raise ValueError(f"field {field}: a $ must be followed by a variable name. Write $$ for a literal $")
    if unknown := sorted(name for name in names_in(template) if name not in allowed and not name.isupper()):
        offered = ", ".join(f"${name}" for name in allowed)
        raise ValueError(f"field {field}: there is no ${unknown[0]} here. There are {offered}")
