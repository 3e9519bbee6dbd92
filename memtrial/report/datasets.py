"""Writes a dataset into the report, one persona at a time.

Sessions and memories are referred to by their indexes in the persona's lists.
"""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta

from memtrial.errors import InputError
from memtrial.files.reading import quoted
from memtrial.memory.calendar import occurrence_on
from memtrial.memory.sheets import chain_of, last_links
from memtrial.output.benchmark import Benchmark
from memtrial.output.dataset import PersonaData, read_personas
from memtrial.output.exporters.text import change_of, ending_of, rework_of, step_of
from memtrial.output.worksheets import Row, Total, Worksheet, states
from memtrial.records import Appointment, Case, GoldPoint, Memory, Query, Session, Slot, Timeline
from memtrial.report.document import Document, Json
from memtrial.report.inputs import Dataset

# About the most that still opens promptly, and can be sent to someone.
MOST_BYTES = 20_000_000
_DAYS_AHEAD = 35


def write_dataset(document: Document, dataset: Dataset) -> Json:
    """Write personas until `MOST_BYTES` is passed, and return the dataset's entry in the index."""
    benchmark = dataset.benchmark
    personas: list[Json] = []
    size, cut_short = 0, False
    for view in persona_views(benchmark):
        if size > MOST_BYTES:
            cut_short = True
            break
        block = f"persona-{dataset.number}-{len(personas)}"
        size += document.add(block, view)
        counts = {part: len(view[part]) for part in ("sessions", "queries")}
        personas.append({"id": view["id"], "name": view["name"], "block": block} | counts)
    return {
        "name": benchmark.name,
        "source": benchmark.source,
        "models": benchmark.models,
        "scripted": benchmark.scripted,
        "private": benchmark.private,
        "ownQueries": benchmark.has_own_queries,
        "personas": personas,
        "cutShort": cut_short,
    }


def persona_views(benchmark: Benchmark) -> Iterator[Json]:
    if benchmark.source == "memtrial":
        return (_NativeView(persona).view() for persona in read_personas(benchmark.path))
    return map(_imported_view, benchmark.timelines())


def _sessions(sessions: Sequence[Session], titles: Mapping[str, str]) -> list[Json]:
    return [
        {
            "id": session.id,
            "project": titles.get(session.project_id) or session.project_id,
            "time": session.time.isoformat(timespec="minutes"),
            "turns": [(turn.role, turn.text) for turn in session.turns],
        }
        for session in sessions
    ]


class _NativeView:
    """A persona of a memtrial dataset, with quotes, the history of each fact, worksheets and a calendar."""

    def __init__(self, persona: PersonaData) -> None:
        self._persona = persona
        self._where = f"{persona.folder}, persona {quoted(persona.persona_id)}"
        self._titles = {project.id: project.title or "" for project in persona.plan.projects}
        self._indexes = {
            "session": persona.session_indexes,
            "memory": {memory.id: index for index, memory in enumerate(persona.memories)},
        }
        self._memories = persona.memories_by_id
        self._worksheets = worksheet_views(persona)
        self._sheet_indexes = {key: index for index, key in enumerate(self._worksheets)}

    def view(self) -> Json:
        persona = self._persona
        return {
            "id": persona.persona_id,
            "name": persona.plan.persona.name or persona.persona_id,
            "occupation": persona.plan.persona.occupation or "",
            "sessions": _sessions(persona.sessions, self._titles),
            "memories": [self._memory(memory) for memory in persona.memories],
            "queries": [self._query(query) for query in persona.queries],
            "bookings": bookings(persona),
            "worksheets": list(self._worksheets.values()),
        }

    def _memory(self, memory: Memory) -> Json:
        return memory.model_dump(include={"kind", "attribute", "text", "value", "subject", "status"}) | {
            "project": self._titles.get(memory.project_id or "") or memory.project_id,
            "supersedes": [self._index("memory", each) for each in memory.supersedes],
            "evidence": [
                {"session": self._index("session", each.session_id), "turn": each.turn, "quote": each.quote}
                for each in memory.evidence
            ],
            **self._cell(memory),
            **({"ending": ending} if (ending := ending_of(memory)) else {}),
            **({"saidAs": memory.said_as} if memory.said_as else {}),
        }

    def _cell(self, memory: Memory) -> Json:
        sheet = self._sheet_indexes.get((memory.project_id, memory.worksheet))
        if sheet is None:
            return {}
        cell: Json = {"sheet": sheet, "row": memory.row, "step": step_of(memory)}
        if memory.delta:
            chain = [self._index("memory", link.id) for link in chain_of(memory, self._memories)]
            cell |= {"change": memory.change, "chain": chain}
        return cell

    def _query(self, query: Query) -> Json:
        index = self._index("session", query.session_id)
        turns = self._persona.sessions[index].turns
        if not 0 <= query.turn < len(turns):
            raise self._broken(f"session {quoted(query.session_id)} has no turn {query.turn}")
        gold = [self._index("memory", each) for each in dict.fromkeys(query.gold)]
        points = last_links([self._persona.memories[each] for each in gold])
        return {
            "id": query.id,
            "type": query.type,
            "skill": query.skill,
            "hurdles": query.hurdles,
            "text": turns[query.turn].text,
            "reference": query.reference,
            "after": index,
            "turn": query.turn,
            "gold": [self._index("memory", point.id) for point in points],
            "anchors": [self._index("memory", each.anchor) for each in points if each.anchor in query.gold],
            "proposed": query.calendar
            and query.calendar.proposed
            and query.calendar.proposed.model_dump(mode="json"),
            "rework": query.rework and rework_of(query.rework),
            "stale": [self._index("memory", each) for each in dict.fromkeys(query.stale)],
        }

    def _index(self, kind: str, wanted: str) -> int:
        if wanted not in self._indexes[kind]:
            raise self._broken(f"there is no {kind} {quoted(wanted)}")
        return self._indexes[kind][wanted]

    def _broken(self, cause: str) -> InputError:
        return InputError(f"{self._where}: {cause}; `memtrial validate` lists every such fault")


def _imported_view(timeline: Timeline) -> Json:
    """The view of a public benchmark's timeline. It has no memories, so each gold point stands in for one."""
    points = dict.fromkeys(point for case in timeline.cases for point in case.gold)
    numbers = {point: number for number, point in enumerate(points)}
    return {
        "id": timeline.id,
        "name": timeline.id,
        "sessions": _sessions(timeline.sessions, {}),
        "memories": [{"text": point.text, "evidence": _evidence(point, timeline)} for point in points],
        "queries": [
            {
                "id": case.id,
                "type": case.type,
                "skill": case.skill,
                "hurdles": case.hurdles,
                "text": case.text,
                "reference": case.reference,
                "after": case.after,
                "turn": _turn_of(case, timeline),
                "gold": [numbers[point] for point in case.gold],
                "stale": [],
            }
            for case in timeline.cases
        ],
    }


def _turn_of(case: Case, timeline: Timeline) -> int | None:
    """The query's turn in its session. None if it follows the last session, as in LoCoMo and LongMemEval."""
    return len(case.context) if case.after < len(timeline.sessions) else None


def _evidence(point: GoldPoint, timeline: Timeline) -> list[Json]:
    """The turns that the point's text is made of. RealMem paraphrases, so there only the session is known."""
    lines = f"\n{point.text}\n"
    found: list[Json] = []
    for index, session in enumerate(timeline.sessions):
        if session.id in point.sessions:
            quotes: list[Json] = [
                {"session": index, "turn": number, "quote": turn.text}
                for number, turn in enumerate(session.turns)
                if turn.text and f"\n{turn.text}\n" in lines
            ]
            found += quotes or [{"session": index, "turn": None, "quote": None}]
    return found


def worksheet_views(persona: PersonaData) -> dict[tuple[str | None, str | None], Json]:
    """The revisions of each worksheet, by (project id, name), with each project's worksheets together."""
    memories = {memory.id: index for index, memory in enumerate(persona.memories)}
    views: dict[tuple[str | None, str | None], Json] = {}
    for query, sheet in states(persona, persona.queries):
        names = {"name": sheet.name, "project": sheet.project, "rowName": sheet.row_name}
        view = views.setdefault((sheet.project_id, sheet.name), {**names, "revisions": [], "atQueries": []})
        revision = {"session": persona.session_indexes[sheet.session_id]} | _revision(sheet, memories)
        if query:
            view["atQueries"].append(revision | {"query": query.id})
        else:
            view["revisions"].append(revision)
    projects = [project for project, _ in views]
    return {key: views[key] for key in sorted(views, key=lambda key: projects.index(key[0]))}


def _revision(sheet: Worksheet, indexes: Mapping[str, int]) -> Json:
    def row(each: Row) -> Json:
        cells = [indexes[each.cells[name].id] if name in each.cells else None for name in sheet.columns]
        return {"key": each.key, "cells": cells} | (
            {"starts": each.starts.isoformat()} if each.starts else {}
        )

    def total(each: Total) -> Json:
        return {"total": each.total, "limit": each.limit and indexes[each.limit.id], "left": each.left}

    return {
        "columns": sheet.columns,
        "rows": list(map(row, sheet.rows)),
        "dropped": list(map(row, sheet.dropped)),
        "totals": [total(sheet.totals[name]) if name in sheet.totals else None for name in sheet.columns],
        "changes": [
            {
                "kind": each.kind,
                "memory": indexes[each.memory.id],
                "before": each.before,
                "text": change_of(each),
            }
            for each in sheet.changes
        ],
    }


def bookings(persona: PersonaData) -> list[Json]:
    """Each occurrence of each appointment, soonest first. `memory` is an index in the persona's memories."""
    days = {session.id: session.time.date() for session in persona.sessions}
    last_day = max(days.values(), default=date.min)
    facts = {
        index: memory for index, memory in enumerate(persona.memories) if memory.is_fact and memory.evidence
    }
    successors = {older: memory for memory in facts.values() for older in memory.supersedes}
    found = []
    for index, memory in facts.items():
        if not memory.appointment or memory.appointment.cancelled:
            continue
        successor = successors.get(memory.id)
        if memory.appointment.recurrence:
            # A repeating appointment simply ends when it is changed: the earlier ones took place.
            first = days[memory.evidence[0].session_id]
            last = days[successor.evidence[0].session_id] if successor else last_day
            slots = _repeats(memory.appointment, first, (last - first).days + _DAYS_AHEAD)
            found += [
                _booking(index, slot)
                | {"repeats": True, "change": _change(successor) if slot.start.date() >= last else None}
                for slot in slots
            ]
        else:
            found.append(_booking(index, memory.appointment) | {"change": _change(successor)})
    return sorted(found, key=lambda booking: booking["start"])


def _repeats(appointment: Appointment, first: date, days: int) -> Iterator[Slot]:
    for offset in range(days):
        if slot := occurrence_on(appointment, first + timedelta(offset)):
            yield slot


def _change(successor: Memory | None) -> str | None:
    if successor is None:
        return None
    if not successor.appointment or successor.appointment.cancelled:
        return "cancelled"
    start = successor.appointment.start
    return f"moved to {start:%a} {start.day} {start:%b, %H:%M}"


def _booking(memory: int, slot: Slot) -> Json:
    start, end = (time.isoformat(timespec="minutes") for time in (slot.start, slot.end))
    return {"memory": memory, "start": start, "end": end}
