"""Finds and loads scenarios, built in or the user's own, and the pool that personas are drawn from."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from pathlib import Path

import yaml

from memtrial.blueprints.fields import StrictRecord, check_known, suggestion
from memtrial.blueprints.scenarios.attribute import Attribute
from memtrial.blueprints.scenarios.format import ALREADY_CHECKED, Scenario
from memtrial.blueprints.scenarios.spelling import (
    respelt,
)
from memtrial.errors import InputError
from memtrial.files.reading import parse_record, read_text
from memtrial.files.yaml_reading import read_yaml

_FOLDER = Path(__file__).parent
_FILE_ENDINGS = (".yaml", ".yml")
# "travle" is 0.83 like "travel", and "gardening" is 0.71 like "learning".
_NEAR_MISS = 0.75


class People(StrictRecord):
    first_names: tuple[str, ...]
    last_names: tuple[str, ...]
    occupations: tuple[str, ...]
    voices: dict[str, str]
    commitments: tuple[str, ...]
    errands: tuple[str, ...]
    project_appointments: tuple[str, ...]
    constraints: tuple[Attribute, ...]
    preparation: dict[str, str] = {}


@cache
def people() -> People:
    return People.model_validate(_read_built_in(_FOLDER.parent / "people.yaml"))


@cache
def built_in_names() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.yaml"))


def list_scenarios() -> list[Scenario]:
    """The built-in scenarios, by name."""
    return [_built_in(name) for name in built_in_names()]


def scenario_text(name: str) -> str:
    """A built-in scenario's YAML, to copy and edit."""
    if _hyphenated(name) not in built_in_names():
        raise InputError(f"unknown scenario {name!r}; {suggestion(_hyphenated(name), built_in_names())}")
    return read_text(_built_in_path(_hyphenated(name)))


def project_names(projects: str | Iterable[str], *, described: bool = False) -> tuple[str, ...]:
    """Tidy a list such as "Travel, FITNESS" into built-in names and paths, with `all` spelt out.

    With `described`, other words stand for a scenario to be drafted, unless they look like a typo.
    """
    names: list[str] = []
    for entry in projects.split(",") if isinstance(projects, str) else projects:
        entry = str(entry).strip()
        name = _hyphenated(entry)
        if name.endswith(_FILE_ENDINGS):
            names.append(entry)
        elif name == "all":
            names.extend(built_in_names())
        elif name in built_in_names():
            names.append(name)
        elif name and described and not _is_typo(name):
            names.append(" ".join(entry.split()))
        elif name:
            raise InputError(f"unknown project {entry!r}; {suggestion(name, built_in_names())}")
    if not names:
        raise InputError(f"no project was named; choose from {', '.join(built_in_names())}")
    return tuple(dict.fromkeys(names))


def load_scenarios(projects: str | Iterable[str]) -> dict[str, Scenario]:
    """The scenarios by name, each holding the shared constraints that it uses."""
    scenarios: dict[str, Scenario] = {}
    for entry in project_names(projects):
        scenario = read_scenario(Path(entry)) if is_file_entry(entry) else _built_in(entry)
        if scenario.name in scenarios:
            raise InputError(f"{entry}: field name: another chosen project is also called {scenario.name!r}")
        scenarios[scenario.name] = scenario
    return scenarios


def is_built_in(scenario: Scenario) -> bool:
    return scenario.name in built_in_names() and scenario == _built_in(scenario.name)


def has_personal_life(scenarios: Iterable[Scenario]) -> bool:
    """Whether the shared occupations, hobbies and errands apply. They do if any scenario is built in."""
    return any(map(is_built_in, scenarios))


def is_description(entry: str) -> bool:
    """Whether an entry from `project_names` describes a scenario that is still to be drafted."""
    return not is_file_entry(entry) and entry not in built_in_names()


def _is_typo(name: str) -> bool:
    """Whether it is a near miss of a name, one word of a name, names with no comma, or a file's path."""
    known = [*built_in_names(), "all"]
    words = {word for each in known for word in each.split("-")}
    is_path = re.search(r"\.\w{2,5}$|^[.~]?/|\\", name)
    is_names = set(re.findall(r"[^\W_]+", name)) - {"and"} <= words
    return bool(is_path or is_names or get_close_matches(name, known, cutoff=_NEAR_MISS)) or not (
        any(map(str.isalpha, name)) and name.isprintable()
    )


def is_file_entry(entry: str) -> bool:
    return entry.lower().endswith(_FILE_ENDINGS)


def read_scenario(path: Path) -> Scenario:
    return parse_scenario(respelt(read_yaml(path), people().constraints), str(path))


def parse_scenario(data: object, where: str) -> Scenario:
    scenario = parse_record(Scenario, data, where)
    named = (*scenario.attributes, *scenario.constraints, *people().constraints)
    known = list(dict.fromkeys(found.name for found in named))
    try:
        for place, task in enumerate(scenario.tasks):
            check_known(f"tasks[{place}]", filter(None, (*task.uses, task.after_change_to)), known)
        for place, milestone in enumerate(scenario.milestones):
            check_known(f"milestones[{place}].steps", (n for s in milestone.steps for n in s.uses), known)
    except ValueError as error:
        raise InputError(f"{where}: field {error}") from error
    # Checked again, since a task can misuse a shared constraint as well as one of the scenario's own.
    return parse_record(Scenario, dict(scenario) | {"constraints": _all_constraints(scenario)}, where)


def _all_constraints(scenario: Scenario) -> tuple[Attribute, ...]:
    """The scenario's own constraints, and the shared ones that it uses."""
    shared = {found.name: found for found in people().constraints if not scenario.attribute(found.name)}
    return (*scenario.constraints, *(shared[name] for name in scenario.used_names if name in shared))


def _hyphenated(name: str) -> str:
    return "-".join(name.lower().replace("_", " ").split())


def _built_in_path(name: str) -> Path:
    return _FOLDER / f"{name}.yaml"


@cache
def _built_in(name: str) -> Scenario:
    """Load a built-in scenario without the slow checks.

    A test holds it equal to what `read_scenario` gives.
    """
    scenario = Scenario.model_validate(_read_built_in(_built_in_path(name)), context=ALREADY_CHECKED)
    return scenario.model_copy(update={"constraints": _all_constraints(scenario)})


def _read_built_in(path: Path) -> object:
    """Read one of our own files quickly. Every value is read as text, which the fields then convert."""
    return yaml.load(read_text(path), Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
