"""A run's settings, whether they come from arguments, flags or a config file."""

import re
from collections.abc import Collection, Mapping
from decimal import Decimal
from math import fsum
from pathlib import Path
from typing import Any, get_args

from pydantic import ValidationError, ValidationInfo, field_validator

from memtrial.blueprints.fields import StrictRecord, suggestion
from memtrial.blueprints.scenarios.library import built_in_names, is_file_entry, project_names
from memtrial.errors import InputError
from memtrial.files.reading import parse_record, quoted
from memtrial.generator.skills.table import SKILLS
from memtrial.limits import MAXIMUMS, check_limit
from memtrial.models.settings import (
    OPERATIONAL,
    CallSettings,
    RoleSettings,
    flag_error,
    read_fields,
    take_role_models,
)
from memtrial.options import SCRIPTED, GenerationOptions, GenerationRole
from memtrial.output.suites import suite_named, suite_settings
from memtrial.records import QueryType
from memtrial.text.wording import Wording

Role = GenerationRole
QUERY_TYPES: tuple[QueryType, ...] = get_args(QueryType)
_ALTERNATIVES = ({"sessions", "tokens"}, {"query_mix", "skill_mix"})
_PATHS = ("out", "personas_file", "plan", "background", "logs", "questions")
_FOR_LOGS = {"logs", "questions", "columns", "sessions", "personas", "model", "role_models", "roles"}
_LENGTH = re.compile(r"(\d{1,3}(?:[,_]\d{3}){1,9}|\d{1,30}(?:\.\d{1,9})?)\s?([km]?)", re.IGNORECASE)
_MULTIPLES = {"": 1, "k": 10**3, "m": 10**6}


class GenerationSettings(StrictRecord, CallSettings, GenerationOptions):
    """What to generate. Each field is also a flag of `generate`, and a key of its config file."""

    roles: dict[Role, RoleSettings] = {}

    @field_validator("*")
    @classmethod
    def _within_its_limits(cls, value: object, info: ValidationInfo) -> object:
        if info.field_name in MAXIMUMS:
            for number in value.values() if isinstance(value, dict) else [value]:
                check_limit(info.field_name, number)
        return value

    @field_validator("projects", mode="before")
    @classmethod
    def _tidy_projects(cls, projects: object) -> object:
        try:
            return (
                project_names(projects, described=True)
                if isinstance(projects, str | list | tuple)
                else projects
            )
        except InputError as error:
            raise ValueError(str(error)) from None

    @field_validator("tokens", mode="before")
    @classmethod
    def _read_length(cls, length: object) -> object:
        if not isinstance(length, str):
            return length
        written = _LENGTH.fullmatch(length.strip())
        if not written:
            raise ValueError(f"give a length such as 250k or 10M, not {quoted(length)}")
        return round(Decimal(re.sub("[,_]", "", written[1])) * _MULTIPLES[written[2].lower()])

    @field_validator("difficulty", "style", mode="before")
    @classmethod
    def _any_case(cls, name: object) -> object:
        return name.strip().lower() if isinstance(name, str) else name

    @field_validator("query_mix", "skill_mix", mode="before")
    @classmethod
    def _read_mix(cls, mix: object, info: ValidationInfo) -> object:
        """Takes "static=2,temporal=1" as well as a mapping. A type may be cut short to its first word."""
        if isinstance(mix, str):
            pairs = [re.split("[=:]", entry, maxsplit=1) for entry in mix.split(",") if entry.strip()]
            entries = [(pair[0], pair[1] if len(pair) > 1 else 1) for pair in pairs]
        elif isinstance(mix, Mapping):
            entries = list(mix.items())
        else:
            return mix
        is_types = info.field_name == "query_mix"
        weights = {(_query_type if is_types else _skill)(str(name)): weight for name, weight in entries}
        if len(weights) < len(entries):
            raise ValueError(f"a {'query type' if is_types else 'skill'} is given twice")
        return weights

    @field_validator("query_mix", "skill_mix")
    @classmethod
    def _weigh_something(cls, mix: dict[str, float], info: ValidationInfo) -> dict[str, float]:
        if not mix and info.field_name == "skill_mix":
            return mix
        if not (all(0 <= weight < float("inf") for weight in mix.values()) and any(mix.values())):
            raise ValueError("the weights must be 0 or more, and at least one above 0")
        return {name: mix[name] for name in (*QUERY_TYPES, *SKILLS) if mix.get(name)}

    def given(self, name: str) -> int | None:
        """The value of `personas` or `sessions`, or None if it was not set. Logs ignore the defaults."""
        return getattr(self, name) if name in self.model_fields_set else None

    def check_use_of_logs(self) -> None:
        if self.cluster and (self.logs or self.background):
            raise InputError("logs are private, and are not sent to a cluster: leave out --cluster")
        if self.questions and not self.logs:
            raise InputError("--questions needs --logs, with the chats that they are about")
        if self.columns and not (self.logs or self.background):
            raise InputError("--columns needs --logs or --background")
        usual = GenerationSettings()
        for name in sorted(self.model_fields_set - _FOR_LOGS - OPERATIONAL) if self.logs else ():
            if getattr(self, name) != getattr(usual, name):
                raise InputError(
                    f"--{name.replace('_', '-')} is for generated sessions, and --logs makes none"
                )
        if self.questions and self.given("personas"):
            raise InputError("with --questions, the users are those whom it asks about: leave out --personas")

    @property
    def servers(self) -> dict[str, RoleSettings]:
        return self._with_judge_address(self.roles)

    @property
    def skill_weights(self) -> dict[str, float]:
        """Each skill's weight.

        A type's weight is shared among those of its skills that the language allows.
        """
        is_english = Wording(self.language).english
        skills = [skill for skill in SKILLS.values() if is_english or not skill.english_only]
        if self.skill_mix:
            return {
                skill.name: self.skill_mix[skill.name] for skill in skills if skill.name in self.skill_mix
            }
        return {
            skill.name: weight
            * skill.share
            / fsum(other.share for other in skills if other.type == skill.type)
            for skill in skills
            if (weight := self.query_mix.get(skill.type))
        }

    def default_folder(self) -> Path:
        """A folder named after the projects, and after any main setting that is not the default."""
        names = [Path(entry).stem if is_file_entry(entry) else entry[:40] for entry in self.projects]
        usual = GenerationSettings()
        if self.logs:
            names = [self.logs.resolve().stem, *([self.questions.stem] if self.questions else [])]
        if self.background:
            names += ["with", self.background.resolve().stem]
        length = f"{self.tokens / 1000:g}k-tokens" if self.tokens else self.sessions
        parts = [
            "all" if sorted(names) == built_in_names() else "-".join(names),
            ""
            if (self.personas, length) == (usual.personas, usual.sessions)
            else f"{self.personas}x{length}",
            "" if self.difficulty == usual.difficulty else self.difficulty,
            "" if self.style == usual.style else self.style,
            "" if self.seed == usual.seed else f"seed{self.seed}",
            "" if self.model in (None, SCRIPTED) else str(self.model).rpartition("/")[2],
        ]
        return Path("data") / re.sub(r"[^\w.-]+", "-", "-".join(filter(None, parts)))


def settings_from(options: Mapping[str, Any]) -> GenerationSettings:
    """Settings from the command line's options. A mistake is an `InputError` that names the flag."""
    try:
        return GenerationSettings.model_validate(options)
    except ValidationError as error:
        raise flag_error(error) from None


def still_in_force(stored: Mapping[str, Any], given: Collection[str]) -> dict[str, Any]:
    """A file's settings, without those that `given` overrides, as --tokens overrides `sessions`."""
    replaced = set(given).union(*(names for names in _ALTERNATIVES if not names.isdisjoint(given)))
    return {name: value for name, value in stored.items() if name not in replaced}


def read_config(path: str | Path) -> tuple[dict[str, Any], Path | None]:
    """The settings in a config file, checked, and its `out`. Paths in it are relative to the file.

    A suite's name gives that suite's settings, so that a model can write it.
    """
    if suite := suite_named(path):
        return suite_settings(suite), None
    fields, folder = read_fields(path, paths=_PATHS, example="sessions: 200"), Path(path).parent
    out = fields.pop("out", None)
    if (models := take_role_models(fields)) and isinstance(fields.setdefault("role_models", {}), dict):
        fields["role_models"] |= models
    settings = parse_record(GenerationSettings, fields, str(path))
    if "projects" in fields:
        fields["projects"] = [
            str(folder / entry) if is_file_entry(entry) else entry for entry in settings.projects
        ]
    return fields, out


def _query_type(name: str) -> QueryType:
    wanted = re.sub("[ -]", "_", name.strip().lower())
    short = {query_type.partition("_")[0]: query_type for query_type in QUERY_TYPES}
    for first_word, query_type in short.items():
        if wanted in (first_word, query_type):
            return query_type
    raise ValueError(f"unknown query type {name.strip()!r}; {suggestion(wanted, short)}")


def _skill(name: str) -> str:
    if (wanted := re.sub("[ -]", "_", name.strip().lower())) not in SKILLS:
        raise ValueError(f"unknown skill {name.strip()!r}; {suggestion(wanted, SKILLS)}")
    return wanted
