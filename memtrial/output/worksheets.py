"""A persona's worksheets as a session left them or a query found them, with their totals and dates."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping
from datetime import date, timedelta
from decimal import Decimal
from typing import Literal

from memtrial.errors import InputError
from memtrial.files.reading import quoted
from memtrial.memory.calendar import date_in
from memtrial.memory.sheets import Sheet
from memtrial.output.dataset import PersonaData
from memtrial.output.stored_plan import StoredProject, StoredWorksheet
from memtrial.records import ORDER, STATUS, Memory, Query, Record, Session
from memtrial.text.amounts import Amount, days_in
from memtrial.text.values import same_value

ChangeKind = Literal["added", "set", "delta", "confirmed", "dropped", "moved", "rule"]


class Change(Record):
    """What one memory did to a worksheet.

    `confirmed` states a delta's result outright, and `rule` is a new limit or start.
    """

    kind: ChangeKind
    memory: Memory
    before: str | None = None


class Row(Record):
    key: str
    cells: dict[str, Memory]
    starts: date | None = None


class Total(Record):
    """A column's total.

    `limit` is the fact that it must stay within or meet, and `left` is the difference.
    """

    total: str
    limit: Memory | None = None
    left: str | None = None


class Worksheet(Record):
    """A worksheet at the end of a session, or at a query in it. `changes` are that session's until then."""

    project_id: str
    project: str
    name: str
    session_id: str
    row_name: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    dropped: tuple[Row, ...]
    totals: dict[str, Total]
    changes: tuple[Change, ...]


def worksheets_as_of(persona: PersonaData, session_id: str | None = None) -> list[Worksheet]:
    """Each worksheet begun by the end of a session, or of the last one, in the order they were begun.

    A query's id in place of a session's gives them as of the turn before the query.
    `persona` comes from `read_personas`.
    """
    indexes = persona.session_indexes
    query = None if session_id in indexes else persona.queries_by_id.get(session_id or "")
    session_id = query.session_id if query else session_id
    if session_id is None:
        session_id = next(reversed(indexes), None)
    elif session_id not in indexes:
        raise InputError(f"persona {quoted(persona.persona_id)} has no session {quoted(session_id)}")
    latest: dict[tuple[str, str], Worksheet] = {}
    for at_query, sheet in states(persona, [query] if query else []):
        if indexes[sheet.session_id] > indexes[session_id or ""]:
            break
        if sheet.session_id != session_id or at_query is query:
            latest[sheet.project_id, sheet.name] = sheet
    unchanged = {"session_id": session_id, "changes": ()}
    return [
        each if each.session_id == session_id else each.model_copy(update=unchanged)
        for each in latest.values()
    ]


def revisions(persona: PersonaData) -> Iterator[Worksheet]:
    """A worksheet for each session that changed it, in the order of the sessions."""
    return (sheet for _, sheet in states(persona, ()))


def states(persona: PersonaData, queries: Iterable[Query]) -> Iterator[tuple[Query | None, Worksheet]]:
    """Each worksheet that a session changes: as each of `queries` found it, and then as the session left it.

    Each comes with its query, or with None for the end of the session.
    """
    if not any(memory.worksheet for memory in persona.memories):
        return
    asked: defaultdict[str, list[Query]] = defaultdict(list)
    for each in sorted(queries, key=lambda each: each.turn):
        asked[each.session_id].append(each)
    projects: dict[str, _Replay] = {}
    for session, said in _first_said(persona):
        changes: dict[str, defaultdict[str, list[Change]]] = {}
        for query in (*asked[session.id], None):
            while said and (query is None or said[0][0] < query.turn):
                _, point = said.popleft()
                project_id = point.project_id or ""
                if project_id not in projects:
                    projects[project_id] = _Replay(persona.project(project_id))
                by_sheet = changes.setdefault(project_id, defaultdict(list))
                for name, change in projects[project_id].apply(session, point):
                    by_sheet[name].append(change)
            for project_id, by_sheet in changes.items():
                for name, own in by_sheet.items():
                    yield query, projects[project_id].worksheet(name, session, own)


def _first_said(persona: PersonaData) -> Iterator[tuple[Session, deque[tuple[int, Memory]]]]:
    """Each session, with the facts about projects that it was the first to state, and their turns."""
    indexes = persona.session_indexes
    said: defaultdict[int, list[tuple[int, Memory]]] = defaultdict(list)
    for memory in persona.memories:
        if not (memory.is_fact and memory.kind == "project"):
            continue
        if not memory.evidence or any(each.session_id not in indexes for each in memory.evidence):
            raise InputError(
                f"memory {quoted(memory.id)}: field evidence: it names no session of its persona"
            )
        index, turn = min((indexes[each.session_id], each.turn) for each in memory.evidence)
        said[index].append((turn, memory))
    for index in sorted(said):
        yield persona.sessions[index], deque(sorted(said[index], key=lambda each: each[0]))


class _Replay:
    """One project's worksheets, and the facts that their rules refer to."""

    def __init__(self, project: StoredProject) -> None:
        self._project = project
        self._rules = {rules.name: rules for rules in project.worksheets}
        self._sheets: dict[str, Sheet] = {}
        self._facts: dict[str, Memory] = {}
        self._said_on: dict[str, date] = {}

    def apply(self, session: Session, point: Memory) -> list[tuple[str, Change]]:
        """Apply a point, and return its change to each worksheet that it affects, by the worksheet's name."""
        if point.worksheet:
            sheet = self._sheets.setdefault(point.worksheet, Sheet(point.worksheet))
            change = _change(sheet, point)
            sheet.apply(point)
            return [(sheet.name, change)]
        older = self._facts.get(point.attribute)
        self._facts[point.attribute], self._said_on[point.attribute] = point, session.time.date()
        change = Change(kind="rule", memory=point, before=older.value if older else None)
        return [(name, change) for name in self._governed_by(point.attribute)]

    def _governed_by(self, attribute: str) -> Iterator[str]:
        for name, rules in self._rules.items():
            if name in self._sheets and attribute in (rules.starts, *(each.limit for each in rules.columns)):
                yield name

    def worksheet(self, sheet_name: str, session: Session, changes: list[Change]) -> Worksheet:
        sheet = self._sheets[sheet_name]
        # The options of a comparison are a worksheet too, and have no rules.
        rules = self._rules.get(sheet.name) or StoredWorksheet(name=sheet.name)
        dropped = {key: cells for key, cells in sheet.dropped.items() if key not in sheet.rows}
        said = dict.fromkeys(name for cells in (*sheet.rows.values(), *dropped.values()) for name in cells)
        planned = (name for column in rules.columns for name in (column.name, column.report or ""))
        starts = dict(self._starts(sheet, rules))
        return Worksheet(
            project_id=self._project.id,
            project=self._project.title or self._project.id,
            name=sheet.name,
            session_id=session.id,
            row_name=rules.row,
            columns=tuple(name for name in dict.fromkeys((*planned, *said)) if name in said),
            rows=tuple(
                Row(key=key, cells=cells, starts=starts.get(key)) for key, cells in sheet.rows.items()
            ),
            dropped=tuple(Row(key=key, cells=cells) for key, cells in dropped.items()),
            totals=dict(_totals(sheet, rules, self._facts)),
            changes=tuple(changes),
        )

    def _starts(self, sheet: Sheet, rules: StoredWorksheet) -> Iterator[tuple[str, date]]:
        """The day on which each row starts.

        Rows follow one another for as long as their lengths are known.
        """
        start = self._facts.get(rules.starts or "")
        if not (start and rules.columns and (first := date_in(start.value, self._said_on[start.attribute]))):
            return
        lengths, days = sheet.amounts(rules.columns[0].name), Decimal(0)
        for key in sheet.rows:
            yield key, first + timedelta(days=int(days))
            if key not in lengths or not (days_each := days_in(lengths[key].unit)):
                return
            days += lengths[key].number * days_each
            if days > (date.max - first).days:
                return


def _change(sheet: Sheet, point: Memory) -> Change:
    if point.column in (STATUS, ORDER):
        return Change(kind="dropped" if point.column == STATUS else "moved", memory=point)
    older = sheet.rows.get(point.row or "", {}).get(point.column or "")
    if older is None:
        return Change(kind="added", memory=point)
    kind: ChangeKind = (
        "delta" if point.delta else "confirmed" if same_value(older.value, point.value) else "set"
    )
    return Change(kind=kind, memory=point, before=older.value)


def _totals(sheet: Sheet, rules: StoredWorksheet, facts: Mapping[str, Memory]) -> Iterator[tuple[str, Total]]:
    for column in (column for column in rules.columns if column.adds_up):
        for name, limit in ((column.name, facts.get(column.limit or "")), (column.report or "", None)):
            if not (total := sheet.total(name)):
                continue
            most = Amount.of(limit.value) if limit else None
            if most and most.unit == total.unit:
                left = most - total
                shown = left.signed if left.number < 0 else str(left)
                yield name, Total(total=str(total), limit=limit, left=shown)
            else:
                yield name, Total(total=str(total))
