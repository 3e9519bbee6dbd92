"""The blueprints of a run as a YAML file, for a person to edit before any dialogue is paid for."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from pydantic import Field, model_validator

from memtrial.blueprints.fields import StrictRecord, Text, Texts, check_distinct
from memtrial.blueprints.plan import Blueprint
from memtrial.blueprints.planning.difficulty import DifficultyName, Style
from memtrial.blueprints.scenarios.library import is_file_entry
from memtrial.errors import Notify
from memtrial.files.reading import parse_record
from memtrial.files.writing import write_editable
from memtrial.files.yaml_reading import read_yaml
from memtrial.limits import MAXIMUMS
from memtrial.records import FORMAT_VERSION

PLAN_FILE = "plan.yaml"
_HEADER = "# Edit freely, then run: memtrial generate --plan THIS_FILE\n"
PLAN_SIGNATURE = re.compile(rb"memtrial generate --plan THIS_FILE")


class Plan(StrictRecord):
    """The blueprints, with the settings that say what is generated. The command line chooses the models."""

    format_version: int = Field(default=FORMAT_VERSION, ge=1, le=FORMAT_VERSION)
    projects: Texts = Field(min_length=1)
    seed: int = Field(ge=-MAXIMUMS["seed"], le=MAXIMUMS["seed"])
    difficulty: DifficultyName
    language: Text
    style: Style | None = None
    query_mix: dict[str, float] | Text | None = None
    skill_mix: dict[str, float] | Text | None = None
    second_opinion: bool | None = None
    blueprints: tuple[Blueprint, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _ids_are_unique(self) -> Self:
        check_distinct("persona_id", [blueprint.persona_id.casefold() for blueprint in self.blueprints])
        check_distinct(
            "the queues", [planned.id for blueprint in self.blueprints for planned in blueprint.queue]
        )
        return self


PLAN_SETTINGS = frozenset(Plan.model_fields) - {"format_version", "blueprints"}


def write_plan(path: Path, plan: Plan, notify: Notify) -> None:
    projects = [
        Path(os.path.relpath(entry, path.parent)).as_posix() if is_file_entry(entry) else entry
        for entry in plan.projects
    ]
    data = {"format_version": plan.format_version} | plan.model_dump(mode="json", exclude_defaults=True)
    write_editable(path, _HEADER, data | {"projects": projects}, notify)


def read_plan(path: Path) -> Plan:
    """Read a plan file. The paths of scenario files in it are relative to it."""
    plan = parse_record(Plan, read_yaml(path, max_chars=MAXIMUMS["characters of a plan"]), str(path))
    projects: Sequence[str] = [
        os.path.normpath(path.parent / entry) if is_file_entry(entry) else entry for entry in plan.projects
    ]
    return plan.model_copy(update={"projects": tuple(projects)})
