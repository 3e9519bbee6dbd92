"""A folder for the Hugging Face Hub: a JSON Lines file for each table, and a card that declares them."""

import json
import re
import shlex
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from datetime import datetime
from importlib.resources import files
from pathlib import Path
from types import NoneType
from typing import Any, Literal, TextIO, get_args, get_origin

import jinja2
import yaml
from pydantic import BaseModel, NaiveDatetime

from memtrial import __version__
from memtrial.files.writing import atomic_write, has_signature, write_record
from memtrial.options import SCRIPTED
from memtrial.output.benchmark import PATH_SETTINGS, Benchmark, open_tables
from memtrial.output.dataset import MANIFEST, read_manifest
from memtrial.output.exporters.common import Tally, escaped, person_name
from memtrial.output.importers.common import Imported
from memtrial.output.importers.extras import SkillLabels
from memtrial.output.importers.huggingface import EXPORT, TABLES, CaseRow, Export, ImportedQueryRow, PointRow
from memtrial.records import Case, Manifest, Memory, Query, Record, Session

# The settings that name no file of the user's, since a card is made to be published.
_PUBLIC_SETTINGS = (
    *("seed", "personas", "sessions", "tokens", "difficulty", "style", "language"),
    *("query_mix", "skill_mix", "second_opinion"),
)
_YOUR_FILE = "FILE"
_LICENCES = {"realmem": "apache-2.0", "locomo": "cc-by-nc-4.0", "longmemeval": "mit"}
_SPLIT = "test"
# Arrow takes a column that holds nothing but these for times, before `datasets` applies the declared type.
_BARE_DATE = re.compile(r'"\d{4}-\d\d-\d\d"')
_DTYPES: dict[object, str] = {
    str: "string",
    int: "int64",
    bool: "bool",
    datetime: "timestamp[us]",
    NaiveDatetime: "timestamp[us]",
}


class _BlueprintRow(Record):
    persona_id: str
    name: str
    blueprint: str
    """The blueprint as JSON, since its keys differ from one scenario to the next."""


class _QueryRow(Query, CaseRow):
    pass


_Tables = Mapping[str, type[Record]]
_OUR_TABLES: _Tables = {
    "queries": _QueryRow,
    "sessions": Session,
    "memories": Memory,
    "blueprints": _BlueprintRow,
}
_IMPORTED_TABLES: _Tables = {"queries": ImportedQueryRow, "sessions": Session}

_CARD = "README.md"
_TABLE_FILES = {name: f"{TABLES}/{name}.jsonl" for name in _OUR_TABLES}
FILES = (_CARD, *_TABLE_FILES.values(), f"{TABLES}/{MANIFEST}", f"{TABLES}/{EXPORT}")
_CARD_SIGNATURE = re.compile(rb"give the system the first `earlier_sessions` sessions of its `persona_id`")


def write(benchmark: Benchmark, folder: Path, tally: Tally) -> None:
    if benchmark.source != "beam":  # Its rubrics are kept.
        tally.lose_unread(benchmark.source)
    if benchmark.source != "memtrial":
        tally.lose("the ids of turns and the other names by which the source's own results files are read")
    tables = _OUR_TABLES if benchmark.source == "memtrial" else _IMPORTED_TABLES
    types: Counter[str] = Counter()
    scenarios: Counter[str] = Counter()
    with ExitStack() as stack:
        opened = {name: stack.enter_context(atomic_write(folder / _TABLE_FILES[name])) for name in tables}
        for imported in benchmark.imported():
            for table, row in _rows(imported):
                _write_row(opened[table], row, tally)
                tally.counts[table] += 1
            types.update(case.type for case in imported.timeline.cases)
            scenarios.update(case.scenario for case in imported.timeline.cases)
    manifest = _public(read_manifest(benchmark.path)) if benchmark.source == "memtrial" else None
    if manifest:
        write_record(folder / TABLES / MANIFEST, manifest)
        tally.lose("the manifest's paths and server addresses")
    export = Export(
        source=benchmark.source,
        name=benchmark.name,
        private=benchmark.private,
        source_fingerprint=benchmark.fingerprint(),
        tables_fingerprint="",
        defects=() if manifest else benchmark.defects().findings,
    )
    written = open_tables(folder / TABLES, export).fingerprint()
    write_record(folder / TABLES / EXPORT, export.model_copy(update={"tables_fingerprint": written}))
    # `datasets` cannot open a table without rows.
    filled = {name: row for name, row in tables.items() if tally.counts[name]}
    with atomic_write(folder / _CARD) as card:
        card.write(f"---\n{yaml.safe_dump(_metadata(benchmark, filled), sort_keys=False)}---\n\n")
        rows = {name: tally.counts[name] for name in filled}
        card.write(_card(benchmark, export, manifest, rows, types, scenarios))


def _public(manifest: Manifest) -> Manifest:
    """The manifest without addresses, paths, or projects that are the user's own files or descriptions."""
    settings = manifest.settings | {name: _YOUR_FILE for name in PATH_SETTINGS if manifest.settings.get(name)}
    if projects := manifest.settings.get("projects"):
        settings["projects"] = [
            each if re.fullmatch(r"[\w-]+", str(each)) else _YOUR_FILE for each in projects
        ]
    hidden = {"address": "", "key_variable": None}
    roles = {role: each.model_copy(update=hidden) for role, each in manifest.roles.items()}
    return manifest.model_copy(update={"settings": settings, "roles": roles})


def _command(manifest: Manifest) -> str | None:
    """The command that generates the dataset, with every setting so that it relies on no default."""
    settings = dict(manifest.settings)
    if settings.get("logs"):
        settings["model"] = next(iter(manifest.models.values()), None)
    elif not (settings.get("model") and "seed" in settings):
        return None
    settings.pop("sessions" if settings.get("tokens") else "tokens", None)
    settings.pop("query_mix" if settings.get("skill_mix") else "skill_mix", None)
    roles = {
        "judge" if role == "judge" else f"{role}_model": model
        for role, model in settings.get("role_models", {}).items()
    }
    names: tuple[str, ...] = (*PATH_SETTINGS, *_PUBLIC_SETTINGS, "columns", "model")
    if settings.get("plan"):
        names = ("plan", "model", "second_opinion")
    words = ["memtrial", "generate"]
    for name, value in ({name: settings.get(name) for name in names} | roles).items():
        words += _flag_words(f"--{name.replace('_', '-')}", value)
    return shlex.join(words)


def _flag_words(flag: str, value: object) -> list[str]:
    """The words that give a setting this value, each on one line. One that is not set needs none."""
    if isinstance(value, dict):
        value = [f"{key}={weight:.15g}" for key, weight in value.items()]
    if value is None or value is False or value == []:
        return []
    if value is True:
        return [flag]
    text = ",".join(value) if isinstance(value, list) else str(value)
    return [flag, " ".join(text.split())]


def wrote(folder: Path, file: Path) -> bool:
    """Whether an export wrote this file, which the dataset card beside it shows."""
    return has_signature(folder / _CARD, _CARD_SIGNATURE)


def _write_row(file: TextIO, row: Record, tally: Tally) -> None:
    line = row.model_dump_json()
    file.write(f"{line}\n")
    dates = len(_BARE_DATE.findall(line))
    tally.lose_some("texts that are only an ISO date, to which `datasets` may add 00:00:00: {}", dates)


def _rows(imported: Imported) -> Iterator[tuple[str, Record]]:
    timeline, persona = imported.timeline, imported.persona
    yield from (("sessions", session) for session in (persona or timeline).sessions)
    if persona is None:
        for case in timeline.cases:
            yield (
                "queries",
                ImportedQueryRow(**_case_fields(case, timeline.id), **_imported_fields(case)),
            )
        return
    queries = persona.queries_by_id
    for case in timeline.cases:
        yield "queries", _QueryRow(**_case_fields(case, timeline.id) | dict(queries[case.id]))
    yield from (("memories", memory) for memory in persona.memories)
    blueprint = json.dumps(persona.blueprint, ensure_ascii=False)
    yield "blueprints", _BlueprintRow(persona_id=timeline.id, name=person_name(imported), blueprint=blueprint)


def _case_fields(case: Case, persona_id: str) -> dict[str, Any]:
    same = {name: value for name, value in case if name in CaseRow.model_fields}
    points = [PointRow(**dict(point) | {"subject": None}) for point in case.gold]
    return same | {"persona_id": persona_id, "earlier_sessions": case.after, "gold_points": points}


def _imported_fields(case: Case) -> dict[str, Any]:
    has_labels = SkillLabels.of(case) != SkillLabels() or any(point.subject for point in case.gold)
    labels = case.model_dump_json(include={"gold", *SkillLabels.model_fields}) if has_labels else None
    return {"type": case.type, "alternatives": case.alternatives, "rubric": case.rubric, "labels": labels}


def _metadata(benchmark: Benchmark, tables: _Tables) -> dict[str, Any]:
    """The card's header. It declares the columns, since `datasets` would guess them from the first rows."""
    configs: list[dict[str, Any]] = [
        {"config_name": name, "data_files": [{"split": _SPLIT, "path": _TABLE_FILES[name]}]}
        for name in tables
    ]
    if configs:
        configs[0]["default"] = True
    tags = ["private"] if benchmark.private else ["synthetic"] if benchmark.source == "memtrial" else []
    return {
        "pretty_name": benchmark.name,
        **({"license": _LICENCES[benchmark.source]} if benchmark.source in _LICENCES else {}),
        "task_categories": ["question-answering", "text-retrieval"],
        "tags": ["long-term-memory", "memtrial", *tags],
        "configs": configs,
        "dataset_info": [
            {"config_name": name, "features": _features_of(row)} for name, row in tables.items()
        ],
    }


def _card(
    benchmark: Benchmark,
    export: Export,
    manifest: Manifest | None,
    rows: Mapping[str, int],
    types: Counter[str],
    scenarios: Counter[str],
) -> str:
    settings = manifest.settings if manifest else {}
    environment = jinja2.Environment(
        undefined=jinja2.StrictUndefined, trim_blocks=True, keep_trailing_newline=True, finalize=_shown
    )
    template = files(__package__).joinpath("huggingface_card.jinja").read_text(encoding="utf-8")
    return environment.from_string(template).render(
        name=benchmark.name,
        source=benchmark.source,
        manifest=manifest,
        private=benchmark.private,
        settings={name: settings[name] for name in _PUBLIC_SETTINGS if settings.get(name) is not None},
        rows=rows,
        types=dict(types.most_common()),
        scenarios=dict(scenarios.most_common()),
        split=_SPLIT,
        fingerprint=export.source_fingerprint,
        command=_Code(_command(manifest) or "") if manifest else "",
        needs_files=_YOUR_FILE in [*map(settings.get, PATH_SETTINGS), *settings.get("projects", ())],
        repeatable=bool(manifest and set(manifest.models.values()) <= {SCRIPTED}),
        title=_Code(re.sub(r"[\W_]+", " ", benchmark.name).strip()),
        version=__version__,
    )


class _Code(str):
    """One line of a fenced block, where nothing is escaped."""


def _shown(value: object) -> str:
    if isinstance(value, _Code):
        return value
    if isinstance(value, dict):
        return escaped(", ".join(f"{name}: {each}" for name, each in value.items()) or "none")
    return escaped(value)


def _features_of(record: type[BaseModel]) -> list[dict[str, Any]]:
    """A record's fields as the `features` of a dataset card."""
    fields = record.model_fields.items()
    return [{"name": name, **_feature(field.annotation)} for name, field in fields if not field.exclude]


def _feature(annotation: object) -> dict[str, Any]:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        return _feature(type(arguments[0]))
    if origin is tuple:
        [item] = _feature(arguments[0]).values()
        return {"list": item}
    if NoneType in arguments:
        # Every column may hold nulls.
        return _feature(arguments[0])
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return {"struct": _features_of(annotation)}
    return {"dtype": _DTYPES[annotation]}
