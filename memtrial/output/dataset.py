"""Reads a dataset folder, one persona at a time."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice, pairwise
from pathlib import Path
from typing import Any, TypeVar, cast

from pydantic import BaseModel

from memtrial.errors import InputError, MemtrialError, Notify, stay_quiet
from memtrial.files.folders import finish_replacing
from memtrial.files.reading import (
    Bookmark,
    bookmark_json_lines,
    json_object,
    parse_record,
    quoted,
    read_json,
    read_json_lines,
    reread_records,
)
from memtrial.output.blank_completion import BlankCompleter
from memtrial.output.stored_plan import StoredPlan, StoredProject
from memtrial.output.suites import cached_suite, suite_named
from memtrial.records import FORMAT_VERSION, Manifest, Memory, Query, Session
from memtrial.text.wording import ENGLISH, Wording

MANIFEST = "manifest.json"
BLUEPRINTS = "blueprints.jsonl"
SESSIONS = "sessions.jsonl"
MEMORIES = "memories.jsonl"
QUERIES = "queries.jsonl"
DATA_FILES = (BLUEPRINTS, SESSIONS, MEMORIES, QUERIES)
FILES = (*DATA_FILES, MANIFEST)

_Line = TypeVar("_Line", Session, Memory, Query)


@dataclass(frozen=True)
class PersonaData:
    """Everything that a dataset holds about one persona, in file order. `blueprint` is the raw line."""

    persona_id: str
    blueprint: dict[str, Any]
    sessions: tuple[Session, ...]
    memories: tuple[Memory, ...]
    queries: tuple[Query, ...]
    folder: Path = field(default=Path(), compare=False, repr=False)
    """The dataset's folder, for error messages."""

    @property
    def counts(self) -> dict[str, int]:
        """This persona's share of the manifest's counts."""
        records = {"sessions": self.sessions, "memories": self.memories, "queries": self.queries}
        return {"personas": 1} | {name: len(each) for name, each in records.items()}

    @cached_property
    def plan(self) -> StoredPlan:
        """The blueprint, parsed."""
        where = f"{self.folder / BLUEPRINTS}, persona {quoted(self.persona_id)}"
        return parse_record(StoredPlan, self.blueprint, where)

    @cached_property
    def projects(self) -> dict[str | None, StoredProject]:
        """The planned projects, by id."""
        return {project.id: project for project in self.plan.projects}

    def project(self, project_id: str) -> StoredProject:
        """The planned project with this id. If the blueprint lacks it, the result has only the id."""
        return self.projects.get(project_id) or StoredProject(id=project_id)

    @cached_property
    def session_indexes(self) -> dict[str, int]:
        """Each session's index in `sessions`, by id."""
        return {session.id: index for index, session in enumerate(self.sessions)}

    @cached_property
    def sessions_by_id(self) -> dict[str, Session]:
        return {session.id: session for session in self.sessions}

    @cached_property
    def memories_by_id(self) -> dict[str, Memory]:
        return {memory.id: memory for memory in self.memories}

    @cached_property
    def queries_by_id(self) -> dict[str, Query]:
        return {query.id: query for query in self.queries}


class _Versioned(BaseModel):
    format_version: int


class _PersonaLine(BaseModel):
    persona_id: str


@dataclass
class _Span:
    """Neighbouring lines that belong to one persona."""

    start: Bookmark
    length: int = 0


def locate(data: str | Path, notify: Notify = stay_quiet) -> Path:
    """The path of some data, which may be given as a suite's name."""
    suite = suite_named(data)
    return cached_suite(suite, FILES, notify) if suite else Path(data)


def read_manifest(folder: str | Path) -> Manifest:
    """A dataset's manifest, whether or not the dataset is finished."""
    folder = locate(folder)
    finish_replacing(folder, FILES)
    path = folder / MANIFEST
    if not path.exists():
        cause = f"it has no {MANIFEST}" if folder.is_dir() else "there is no such folder"
        raise InputError(f"{folder}: not a memtrial dataset: {cause}")
    data = read_json(path)
    # The version comes first, since a newer format may have changed any other field.
    version = parse_record(_Versioned, data, str(path)).format_version
    if version > FORMAT_VERSION:
        raise InputError(
            f"{path}: the dataset has format {version}, and this memtrial reads formats up to "
            f"{FORMAT_VERSION}; upgrade memtrial"
        )
    if version < 1:
        raise InputError(f"{path}: field format_version: there is no format {version}")
    return parse_record(Manifest, data, str(path))


def require_finished(folder: str | Path) -> None:
    """Refuse a dataset whose generation did not reach its end."""
    if not read_manifest(folder).complete:
        raise MemtrialError(f"{folder}: the dataset is unfinished; run the same generate command again")


def read_personas(folder: str | Path) -> Iterator[PersonaData]:
    """The personas of a finished dataset, in the order of their blueprints. Every blank has a type."""
    folder = locate(folder)
    english = Wording(str(read_manifest(folder).settings.get("language", ENGLISH))).english
    for persona in stored_personas(folder):
        yield with_complete_blanks(persona, english=english)


def with_complete_blanks(persona: PersonaData, *, english: bool) -> PersonaData:
    blanks = BlankCompleter(persona.sessions_by_id, persona.memories, persona.project, english=english)
    return replace(persona, queries=tuple(map(blanks.completed, persona.queries)))


def stored_personas(folder: str | Path) -> Iterator[PersonaData]:
    """As `read_personas`, with nothing added to what the files hold.

    The files are indexed first, so a persona's lines need not be next to each other.
    """
    folder = Path(folder)
    require_finished(folder)
    personas = _persona_ids(folder / BLUEPRINTS)
    sessions, memories, queries = (_index(folder / name, personas) for name in (SESSIONS, MEMORIES, QUERIES))
    for number, line in read_json_lines(folder / BLUEPRINTS):
        blueprint = cast(dict[str, Any], line)
        persona_id = blueprint["persona_id"]
        if isinstance(text := blueprint.get("blueprint"), str):  # As in the export for Hugging Face.
            blueprint = json_object(text, f"{folder / BLUEPRINTS}, line {number}: field blueprint")
        yield PersonaData(
            persona_id=persona_id,
            blueprint=blueprint,
            sessions=tuple(_read(folder / SESSIONS, sessions[persona_id], Session)),
            memories=tuple(_read(folder / MEMORIES, memories[persona_id], Memory)),
            queries=tuple(_read(folder / QUERIES, queries[persona_id], Query)),
            folder=folder,
        )


def without_added_aliases(persona: PersonaData) -> PersonaData:
    """The persona without the aliases that `read_personas` adds.

    An export stores those, and they cannot be proved from memory, since they come from the transcript.
    """
    blanks = BlankCompleter(persona.sessions_by_id, persona.memories, persona.project, english=True)
    return replace(persona, queries=tuple(map(blanks.without_own_words, persona.queries)))


def require_whole(folder: str | Path) -> None:
    """Refuse a dataset that has been cut short, added to or shuffled, since it would give wrong figures."""
    for _ in personas_if_whole(folder):
        pass


def personas_if_whole(folder: str | Path) -> Iterator[PersonaData]:
    """`stored_personas` with the checks of `require_whole`. A wrong count raises after the last persona."""
    found: Counter[str] = Counter()
    for persona in stored_personas(folder):
        found.update(persona.counts)
        for earlier, later in pairwise(persona.sessions):
            if later.time < earlier.time:
                raise InputError(
                    f"{Path(folder) / SESSIONS}: session {quoted(later.id)} is dated before "
                    f"{quoted(earlier.id)}, which it follows. Sessions are replayed in the file's order"
                )
        yield persona
    counts = read_manifest(folder).counts
    for name, number in found.items():
        if counts.get(name, number) != number:
            raise InputError(
                f"{folder}: the files hold {number:,} {name}, and {MANIFEST} counts {counts[name]}. Copy or "
                "generate the dataset again or, if you changed it on purpose, correct the manifest's counts"
            )


def _persona_ids(path: Path) -> set[str]:
    ids: set[str] = set()
    for number, line in read_json_lines(path):
        persona_id = parse_record(_PersonaLine, line, f"{path}, line {number}").persona_id
        if persona_id in ids:
            raise InputError(f"{path}, line {number}: a second blueprint for persona {quoted(persona_id)}")
        ids.add(persona_id)
    if not ids:
        raise InputError(f"{path}: the file is empty")
    return ids


def _index(path: Path, personas: Collection[str]) -> dict[str, list[_Span]]:
    """Where each persona's lines are in a file."""
    spans: dict[str, list[_Span]] = {persona_id: [] for persona_id in personas}
    previous = None
    for bookmark, line in bookmark_json_lines(path):
        persona_id = line.get("persona_id") if isinstance(line, dict) else None
        if not isinstance(persona_id, str) or persona_id not in spans:
            where = f"{path}, line {bookmark.line}"
            unknown = parse_record(_PersonaLine, line, where).persona_id
            raise InputError(f"{where}: field persona_id: {quoted(unknown)} has no line in {BLUEPRINTS}")
        if persona_id != previous:
            spans[persona_id].append(_Span(bookmark))
        spans[persona_id][-1].length += 1
        previous = persona_id
    return spans


def _read(path: Path, spans: list[_Span], model: type[_Line]) -> Iterator[_Line]:
    for span in spans:
        yield from islice(reread_records(path, span.start, model), span.length)
