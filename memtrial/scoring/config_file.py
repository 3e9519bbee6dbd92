"""The config file of `score`: its systems, with their options, and its settings."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, get_type_hints

from pydantic import BaseModel, BeforeValidator, ConfigDict, create_model

from memtrial.errors import InputError
from memtrial.files.reading import parse_record, quoted
from memtrial.models.settings import read_fields, take_role_models
from memtrial.options import GRID, split_values
from memtrial.scoring.settings import MODEL_FIELDS, PROMPT_FIELDS, REPEATABLE, Grid, ScoreSettings
from memtrial.systems.adapters.mcp.system import PREFIX as MCP_PREFIX
from memtrial.systems.adapters.mcp.system import SHIPPED
from memtrial.systems.registry import split_systems
from memtrial.systems.selection import read_selection, write_selection

# A repeatable flag is in the singular, and may be used as the key of its list.
_PLURALS = {"system": "systems", "models": "model", "contexts": "context"} | {
    flag.removeprefix("--").replace("-", "_"): name
    for name, each in REPEATABLE.items()
    for flag in each.flags
}


@dataclass(frozen=True)
class ScoreConfig:
    """The arguments of `score` that a file gives."""

    systems: tuple[str, ...] = ()
    settings: ScoreSettings = ScoreSettings()  # noqa: RUF009 - it is frozen
    results: Path | None = None
    out: Path | None = None
    grid: Grid = field(default_factory=dict)
    """For `score_grid`: each model, context and cap that the file gives. `settings` has the first of each."""


def read_score_config(path: str | Path) -> ScoreConfig:
    """Read a YAML file whose keys are the flags of `score`. Paths in it are relative to the file."""
    paths = ("out", "results", *PROMPT_FIELDS.values())
    data = read_fields(path, paths=paths, example="systems: [bm25, hybrid]")
    data = {_PLURALS.get(key, key): value for key, value in data.items()}
    data |= {MODEL_FIELDS.get(role, role): model for role, model in take_role_models(data).items()}
    grid = {name: split_values(_listed(data[name])) for name in GRID if name in data}
    data |= {name: values[0] for name, values in grid.items() if values}
    given = dict(parse_record(_file_model(), data, str(path)))
    written, results, out = (given.pop(name) for name in ("systems", "results", "out"))
    try:
        systems = [_from_folder(each, Path(path).parent) for entry in written for each in _selections(entry)]
        given["metrics"] = [_from_folder(each, Path(path).parent) for each in given["metrics"]]
        settings = ScoreSettings(**given)
        settings.combinations(grid)
        return ScoreConfig(tuple(systems), settings, results, out, grid)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _file_model() -> type[BaseModel]:
    types, usual = get_type_hints(ScoreSettings, include_extras=True), ScoreSettings()
    keys: dict[str, Any] = {name: (types[name], default) for name, default in vars(usual).items()}
    keys |= dict.fromkeys(REPEATABLE, (Annotated[tuple[str, ...], BeforeValidator(_listed)], ()))
    keys |= {
        "systems": (Annotated[tuple[Any, ...], BeforeValidator(_listed)], ()),
        "fail_under": (Annotated[tuple[str, ...], BeforeValidator(_thresholds)], ()),
        "results": (Path | None, None),
        "out": (Path | None, None),
    }
    return create_model("ScoreFile", __config__=ConfigDict(extra="forbid"), **keys)


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _thresholds(value: object) -> object:
    return [f"{name}={least}" for name, least in value.items()] if isinstance(value, dict) else _listed(value)


def _selections(entry: object) -> list[str]:
    """An entry is written as on the command line, or maps names to their options."""
    if isinstance(entry, str):
        return split_systems(entry)
    if isinstance(entry, dict) and all(isinstance(options, dict | None) for options in entry.values()):
        return [
            write_selection(str(name), {str(option): value for option, value in (options or {}).items()})
            for name, options in entry.items()
        ]
    raise InputError(
        f"field systems: expected a name, or one with options such as 'bm25: {{k: 5}}', not {quoted(entry)}"
    )


def _from_folder(selection: str, folder: Path) -> str:
    system, options = read_selection(selection)
    if system.startswith(MCP_PREFIX) and system not in SHIPPED:
        mapping = folder / Path(system.removeprefix(MCP_PREFIX)).expanduser()
        return write_selection(f"{MCP_PREFIX}{mapping}", options)
    source, _, class_name = system.rpartition(":")
    if not source.endswith(".py") or system.startswith("cmd:"):
        return selection
    return write_selection(f"{folder / Path(source).expanduser()}:{class_name}", options)
