"""A persona's worksheets as any session left them, with what it changed and the cells that nobody says."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from decimal import Decimal
from typing import Literal

from dateutil.relativedelta import relativedelta
from pydantic import BaseModel

from memtrial.errors import InputError
from memtrial.memory.amounts import Amount, days_in
from memtrial.memory.sheets import Sheet
from memtrial.memory.tokens import DATE, YEAR, tokens
from memtrial.memory.values import same_value
from memtrial.output.dataset import BLUEPRINTS, PersonaData
from memtrial.records import ORDER, STATUS, Memory, Record, Session
from memtrial.textfiles import parse_record, quoted

ChangeKind = Literal["added", "set", "delta", "confirmed", "dropped", "moved", "rule"]


class Change(Record):
    """What one memory did. `confirmed` says a delta's result aloud, and `rule` is a new limit or start."""

    kind: ChangeKind
    memory: Memory
    before: str | None = None


class Row(Record):
    key: str
    cells: dict[str, Memory]
    starts: date | None = None


class Total(Record):
    """`limit` is the fact that the column stays within, or meets."""

    total: str
    limit: Memory | None = None
    left: str | None = None


class Worksheet(Record):
    """As `session_id` left it. `changes` are that session's, in the order said."""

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


class _Column(BaseModel):
    name: str
    adds_up: bool = False
    limit: str | None = None
    report: str | None = None


class _Rules(BaseModel):
    """The options of a comparison are a worksheet too, and have no rules."""

    name: str
    row: str = "item"
    starts: str | None = None
    columns: tuple[_Column, ...] = ()


class _Project(BaseModel):
    id: str
    title: str = ""
    worksheets: tuple[_Rules, ...] = ()


class _Blueprint(BaseModel):
    projects: tuple[_Project, ...] = ()


def worksheets_as_of(persona: PersonaData, session_id: str | None = None) -> list[Worksheet]:
    """Each worksheet begun by the end of a session, or of the last one, in the order they were begun.

    `persona` comes from `read_personas`.
    """
    places = {session.id: place for place, session in enumerate(persona.sessions)}
    if session_id is None:
        session_id = next(reversed(places), None)
    elif session_id not in places:
        raise InputError(f"persona {quoted(persona.persona_id)} has no session {quoted(session_id)}")
    latest: dict[tuple[str, str], Worksheet] = {}
    for sheet in revisions(persona):
        if places[sheet.session_id] > places[session_id or ""]:
            break
        latest[sheet.project_id, sheet.name] = sheet
    unchanged = {"session_id": session_id, "changes": ()}
    return [
        each if each.session_id == session_id else each.model_copy(update=unchanged)
        for each in latest.values()
    ]


def revisions(persona: PersonaData) -> Iterator[Worksheet]:
    """A worksheet for each session that changed it, in the order of the sessions."""
    if not any(memory.worksheet for memory in persona.memories):
        return
    where = f"{BLUEPRINTS}, persona {quoted(persona.persona_id)}"
    planned = {each.id: each for each in parse_record(_Blueprint, persona.blueprint, where).projects}
    projects: dict[str, _Replay] = {}
    for session, points in _first_said(persona):
        for project_id in dict.fromkeys(point.project_id or "" for point in points):
            if project_id not in projects:
                projects[project_id] = _Replay(planned.get(project_id) or _Project(id=project_id))
            yield from projects[project_id].play(session, [p for p in points if p.project_id == project_id])


def _first_said(persona: PersonaData) -> Iterator[tuple[Session, list[Memory]]]:
    """Each session, with the facts about projects that it was the first to state."""
    places = {session.id: place for place, session in enumerate(persona.sessions)}
    said: defaultdict[int, list[tuple[int, Memory]]] = defaultdict(list)
    for memory in persona.memories:
        if not (memory.is_fact and memory.kind == "project"):
            continue
        if not memory.evidence or any(each.session_id not in places for each in memory.evidence):
            raise InputError(
                f"memory {quoted(memory.id)}: field evidence: it names no session of its persona"
            )
        place, turn = min((places[each.session_id], each.turn) for each in memory.evidence)
        said[place].append((turn, memory))
    for place in sorted(said):
        yield persona.sessions[place], [memory for _, memory in sorted(said[place], key=lambda each: each[0])]


class _Replay:
    """One project's worksheets, and the facts that their rules refer to."""

    def __init__(self, project: _Project) -> None:
        self._project = project
        self._rules = {rules.name: rules for rules in project.worksheets}
        self._sheets: dict[str, Sheet] = {}
        self._facts: dict[str, Memory] = {}
        self._said_on: dict[str, date] = {}

    def play(self, session: Session, points: list[Memory]) -> Iterator[Worksheet]:
        changes: defaultdict[str, list[Change]] = defaultdict(list)
        for point in points:
            if point.worksheet:
                sheet = self._sheets.setdefault(point.worksheet, Sheet(point.worksheet))
                changes[sheet.name].append(_change(sheet, point))
                sheet.apply(point)
                continue
            older = self._facts.get(point.attribute)
            for name in self._governed_by(point.attribute):
                changes[name].append(Change(kind="rule", memory=point, before=older.value if older else None))
            self._facts[point.attribute], self._said_on[point.attribute] = point, session.time.date()
        return (self._worksheet(self._sheets[name], session, own) for name, own in changes.items())

    def _governed_by(self, attribute: str) -> Iterator[str]:
        for name, rules in self._rules.items():
            if name in self._sheets and attribute in (rules.starts, *(each.limit for each in rules.columns)):
                yield name

    def _worksheet(self, sheet: Sheet, session: Session, changes: list[Change]) -> Worksheet:
        rules = self._rules.get(sheet.name) or _Rules(name=sheet.name)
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

    def _starts(self, sheet: Sheet, rules: _Rules) -> Iterator[tuple[str, date]]:
        """Each row follows the one before, for as long as their lengths are known."""
        start = self._facts.get(rules.starts or "")
        if not (start and rules.columns and (first := _day(start.value, self._said_on[start.attribute]))):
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


def _totals(sheet: Sheet, rules: _Rules, facts: Mapping[str, Memory]) -> Iterator[tuple[str, Total]]:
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


def _day(value: str, said_on: date) -> date | None:
    """People leave the year out, so it is the one that puts the day nearest ahead, or just behind."""
    read = {token[0]: token[1:] for token in tokens(value)}
    if DATE not in read:
        return None
    month, day = map(int, read[DATE].split("-"))
    if not 1 <= month <= 12:
        return None
    earliest = said_on - relativedelta(months=3)
    year = int(read.get(YEAR, earliest.year + ((month, day) < (earliest.month, earliest.day))))
    return earliest + relativedelta(year=year, month=month, day=day)
