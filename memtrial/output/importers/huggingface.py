"""Our own export for the Hugging Face Hub.

The tables of a memtrial dataset are a dataset again, with its manifest beside them. Those of a public
benchmark are read here.
"""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from itertools import groupby
from pathlib import Path

from pydantic import Field

from memtrial.errors import InputError
from memtrial.files.reading import Model, json_object, parse_record, quoted, read_json, read_json_lines
from memtrial.output.dataset import MANIFEST, QUERIES, SESSIONS
from memtrial.output.importers.common import Imported
from memtrial.records import Case, Finding, GoldPoint, Record, Session, Source, Timeline, Turn

TABLES = "data"
EXPORT = "export.json"


class Export(Record):
    """What the tables were made from."""

    source: Source
    name: str
    private: bool = False
    source_fingerprint: str
    tables_fingerprint: str
    """While the tables still have it, runs on them are comparable with runs on the source."""
    defects: tuple[Finding, ...] = ()
    """Those of a public benchmark, some of which show only in its own files."""


class PointRow(GoldPoint):
    subject: None = Field(default=None, exclude=True)  # The memories have all of it.


class CaseRow(Record):
    """A query with all that scoring it takes, so that no table has to be joined to another."""

    id: str
    persona_id: str
    scenario: str
    time: datetime
    earlier_sessions: int
    context: tuple[Turn, ...]
    text: str
    reference: str
    unanswerable: bool
    gold_points: tuple[PointRow, ...]


class ImportedQueryRow(CaseRow):
    type: str
    alternatives: tuple[str, ...]
    rubric: tuple[str, ...]
    labels: str | None
    """As JSON, the exact gold and the blanks that memtrial's exports to the public formats carry."""


def export_at(path: Path) -> tuple[Path, Export] | None:
    """The folder of the tables and what they were made from, if `path` is an export or that folder."""
    for folder in (path / TABLES, path):
        if (folder / EXPORT).is_file() and (folder / QUERIES).is_file():
            return folder, parse_record(Export, read_json(folder / EXPORT), str(folder / EXPORT))
    tables = path / TABLES
    if (path / "README.md").is_file() and (tables / QUERIES).is_file() and not (tables / MANIFEST).exists():
        raise InputError(
            f"{path}: this Hugging Face export has no {TABLES}/{EXPORT}. Download all of its files or, if "
            "release 0.1.0 made it, export its source again"
        )
    return None


def read(folder: Path, source: Source) -> Iterator[Imported]:
    """Read the timelines of an exported public benchmark. Only the sessions, its bulk, are streamed."""
    cases: defaultdict[str, list[Case]] = defaultdict(list)
    ids = set()
    for row in _rows(folder / QUERIES, ImportedQueryRow):
        if row.id in ids:
            raise InputError(f"{folder / QUERIES}: the id {quoted(row.id)} is used twice")
        ids.add(row.id)
        cases[row.persona_id].append(_case(row, folder / QUERIES))

    def imported(persona_id: str, sessions: tuple[Session, ...]) -> Imported:
        own = sorted(cases.pop(persona_id, ()), key=lambda case: case.after)
        for case in (case for case in own if not 0 <= case.after <= len(sessions)):
            raise InputError(
                f"{folder / SESSIONS}: query {quoted(case.id)} follows {case.after} sessions, but its "
                f"persona has {len(sessions)} in a row"
            )
        return Imported(Timeline(id=persona_id, source=source, sessions=sessions, cases=tuple(own)))

    for persona_id, sessions in groupby(_rows(folder / SESSIONS, Session), lambda each: each.persona_id):
        yield imported(persona_id, tuple(sessions))
    for persona_id in list(cases):
        yield imported(persona_id, ())


def _rows(path: Path, model: type[Model]) -> Iterator[Model]:
    return (parse_record(model, line, f"{path}, line {number}") for number, line in read_json_lines(path))


def _case(row: ImportedQueryRow, path: Path) -> Case:
    where = f"{path}, query {quoted(row.id)}"
    fields = row.model_dump()
    fields |= {"after": row.earlier_sessions, "gold": fields["gold_points"]}
    return parse_record(Case, fields | json_object(row.labels or "{}", f"{where}: field labels"), where)
