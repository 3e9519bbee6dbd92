"""`show`: a benchmark, or one persona, session, query, memory or worksheet of it, as text to read."""

import textwrap
from collections.abc import Collection, Iterable, Iterator
from datetime import datetime
from pathlib import Path

from memtrial.errors import InputError
from memtrial.files.reading import quoted
from memtrial.output.benchmark import Benchmark, open_benchmark
from memtrial.output.exporters.common import Labels, asks_within_sessions, cases_by_session, person_name
from memtrial.output.exporters.text import (
    change_lines,
    rework_of,
    step_of,
    totals_lines,
    worksheet_lines,
    wrapped,
)
from memtrial.output.importers.common import Imported
from memtrial.output.worksheets import Worksheet, worksheets_as_of
from memtrial.records import Case, GoldPoint, Memory, Turn

_NARROWEST = 40
_INDENT = "    "


def show(data: str | Path, item: str | None = None, *, width: int = 100, worksheet: str | None = None) -> str:
    """The persona, session, query or memory whose id is `item`. Without one, a list of the personas.

    Imported sessions are named PERSONA/SESSION, or by their id alone where only one persona has it.
    With `worksheet`, it shows that as of `item`: a session, a query, or a persona's last session.
    Give a worksheet's name, a project's id for all of its worksheets, or PROJECT/NAME.
    """
    benchmark, width = open_benchmark(data), max(width, _NARROWEST)
    if worksheet is not None:
        return "\n".join(_find_worksheets(benchmark, (item or "").strip(), worksheet.strip(), width))
    return "\n".join(_overview(benchmark) if item is None else _find(benchmark, item.strip(), width))


def _overview(benchmark: Benchmark) -> Iterator[str]:
    yield f"{benchmark.name} ({benchmark.source} data)"
    for imported in benchmark.imported():
        yield f"  {_persona_line(imported)}"


def _persona_line(imported: Imported) -> str:
    timeline, name = imported.timeline, person_name(imported)
    parts = [timeline.id if name == timeline.id else f"{timeline.id} ({name})"]
    parts += [f"sessions: {len(timeline.sessions):,}", f"queries: {len(timeline.cases):,}"]
    if times := [session.time for session in timeline.sessions]:
        parts.append(f"{min(times):%Y-%m-%d} to {max(times):%Y-%m-%d}")
    return _one_line(parts)


def _find(benchmark: Benchmark, item: str, width: int) -> list[str]:
    by_short_name: dict[str, list[str]] = {}
    for imported in benchmark.imported():
        page = _Page(imported, width)
        if lines := page.about(item):
            return lines
        by_short_name |= {full_id: page.about(full_id) for full_id in page.full_ids(item)}
    if not by_short_name:
        raise InputError(
            f"{benchmark.path} has no persona, session, query or memory {quoted(item)}. "
            "Leave the id out to list the personas, and give a persona's to list its sessions and queries."
        )
    first, *others = by_short_name
    if others:
        raise InputError(
            f"{len(by_short_name)} personas have a {quoted(item)}: give its whole id, such as {quoted(first)}"
        )
    return by_short_name[first]


def _find_worksheets(benchmark: Benchmark, item: str, name: str, width: int) -> list[str]:
    if benchmark.source != "memtrial":
        raise InputError(f"{benchmark.path} is {benchmark.source} data, which has no worksheets")
    for imported in benchmark.imported():
        timeline = imported.timeline
        if item == timeline.id or item in (
            *(s.id for s in timeline.sessions),
            *(c.id for c in timeline.cases),
        ):
            return list(_Page(imported, width).worksheets(name, None if item == timeline.id else item))[1:]
    found = f": {benchmark.path} has no session, query or persona {quoted(item)}" if item else ""
    raise InputError(f"to show a worksheet, give the id of a session, query or persona{found}")


class _Page:
    """Describes the parts of one timeline. What people said is indented, so it cannot pass for a heading."""

    def __init__(self, imported: Imported, width: int) -> None:
        self._imported = imported
        self._timeline = imported.timeline
        self._width = width
        self._cases = cases_by_session(self._timeline)
        self._sessions = {session.id: session for session in self._timeline.sessions}
        self._memories = imported.persona.memories if imported.persona else ()
        self._labels = Labels(imported)
        self._room = width - len(_INDENT)

    def about(self, item: str) -> list[str]:
        """The lines about the item with this id.

        Queries come first: LongMemEval gives a history the same id.
        """
        for case in self._timeline.cases:
            if case.id == item:
                return list(self._query(case))
        for place, session in enumerate(self._timeline.sessions):
            if self._full_id(session.id) == item:
                return list(self._session(place))
        for memory in self._memories:
            if memory.id == item:
                return list(self._memory(memory))
        return list(self._persona()) if item == self._timeline.id else []

    def full_ids(self, name: str) -> list[str]:
        """The ids of what the source's own files call `name`."""
        sessions = [each for each in self._sessions if name in (each, self._imported.session_names.get(each))]
        queries = [each for each, its_name in self._imported.query_names.items() if its_name == name]
        return [*map(self._full_id, sessions), *queries]

    def worksheets(self, name: str, as_of: str | None) -> Iterator[str]:
        sheets = self._worksheets(as_of)
        wanted = [
            sheet
            for sheet in sheets
            if name.casefold() in map(str.casefold, (sheet.name, sheet.project_id, _sheet_id(sheet)))
        ]
        if not wanted:
            known = ", ".join(dict.fromkeys(sheet.name for sheet in sheets))
            raise InputError(
                f"{as_of or self._timeline.id} has no worksheet {quoted(name)}. "
                + (f"By then there are: {known}." if known else "None had been drafted by then.")
            )
        for sheet in wanted:
            yield from ("", _one_line([f"Worksheet {_sheet_id(sheet)}", sheet.project]))
            query = "" if as_of in (None, sheet.session_id) else f"query {as_of}, in "
            yield from (f"As of {query}{self._dated(sheet.session_id)}", "")
            yield from _indented(worksheet_lines(sheet, self._room))
            if sheet.changes:
                title = f"Changed in this session{', before the query' if query else ''} (*)"
                yield from ("", title, *_indented(change_lines(sheet, self._room)))

    def _worksheets(self, as_of: str | None) -> list[Worksheet]:
        return worksheets_as_of(self._imported.persona, as_of) if self._imported.persona else []

    def _full_id(self, session_id: str) -> str:
        return session_id if self._imported.persona else f"{self._timeline.id}/{session_id}"

    def _persona(self) -> Iterator[str]:
        yield _persona_line(self._imported)
        for place, session in enumerate(self._timeline.sessions):
            yield _one_line([self._full_id(session.id), _when(session.time), session.project_id])
            yield from map(self._query_line, self._cases[place])
        yield from map(self._query_line, self._cases[len(self._timeline.sessions)])
        if sheets := self._worksheets(None):
            yield from ("", "Worksheets", *_indented(_one_line([_sheet_id(s), s.project]) for s in sheets))

    def _query_line(self, case: Case) -> str:
        start = f"{_INDENT}{_one_line([case.id, case.type, case.skill or '', ', '.join(case.hurdles)])}  "
        room = max(self._width - len(start), _NARROWEST)
        return start + textwrap.shorten(case.text, room, placeholder="...")

    def _session(self, place: int) -> Iterator[str]:
        session = self._timeline.sessions[place]
        yield _one_line([f"Session {self._full_id(session.id)}", _when(session.time), session.project_id])
        yield f"{place + 1} of {len(self._timeline.sessions)}, for {person_name(self._imported)}"
        asked = {len(case.context): case for case in self._cases[place]}
        for number, turn in enumerate(session.turns):
            case = asked.get(number)
            yield from self._turn(number, turn, f"query {case.id}, {case.type}" if case else "")
        for sheet in (sheet for sheet in self._worksheets(session.id) if sheet.changes):
            yield from ("", _one_line([f"Worksheet {_sheet_id(sheet)}", "changed in this session"]))
            yield from _indented([*change_lines(sheet, self._room), *totals_lines(sheet, self._room)])

    def _turn(self, number: int, turn: Turn, note: str = "") -> Iterator[str]:
        return self._section(_one_line([f"[{number}] {turn.role.title()}", note]), turn.text)

    def _query(self, case: Case) -> Iterator[str]:
        yield _one_line([f"Query {case.id}", case.type, case.skill or "", case.scenario])
        place = "after the dialogue"
        if asks_within_sessions(self._timeline.source):
            place = f"in session {self._full_id(self._timeline.sessions[case.after].id)}"
        yield f"Asked on {_when(case.time)}, {place}. Earlier sessions: {case.after:,}"
        if case.hurdles:
            yield _one_line([f"Hurdles: {', '.join(case.hurdles)}"])
        for number, turn in enumerate(case.context):
            yield from self._turn(number, turn)
        yield from self._section("Query", case.text)
        yield from self._section("Reference answer", case.reference)
        for alternative in case.alternatives:
            yield from self._section("Also right", alternative)
        for blank in case.blanks:
            yield from self._section("Blank", f"{blank.ask}\n{blank.value}")
            if blank.choices:
                yield from self._section("Choices", "; ".join(blank.choices))
        for point in case.forgotten:
            yield from self._section("Must not come back", point.text)
        if not case.gold:
            yield from (
                "",
                "No gold: the right response is to abstain." if case.unanswerable else "No usable gold.",
            )
        if rework := self._labels.rework(case):
            yield from self._section("Rework", rework_of(rework))
        chains = iter(self._labels.chains(case))
        for number, point in enumerate(case.gold, 1):
            yield from self._gold(f"Gold {number} of {len(case.gold)}", point, next(chains, []))

    def _gold(self, title: str, point: GoldPoint, chain: list[Memory]) -> Iterator[str]:
        yield from self._section(_one_line([title, f"memory {chain[-1].id}" if chain else ""]), point.text)
        if len(chain) > 1:
            yield from self._chain(chain, point.sessions)
        elif chain:
            yield from self._quotes(chain[0], point.sessions)
        elif point.chain:
            for link in point.chain:
                yield f"  {_one_line([link.step])}, said in {' or '.join(map(self._dated, link.sessions))}"
        else:
            yield from (f"  Said in {self._dated(session_id)}" for session_id in point.sessions)
        if point.stale_values:
            sources = ", ".join(point.stale_sessions)
            yield f"  Outdated, from {sources}:" if sources else "  Outdated:"
            yield from self._wrapped("; ".join(point.stale_values))

    def _memory(self, memory: Memory) -> Iterator[str]:
        yield _one_line([f"Memory {memory.id}", memory.kind, memory.status, memory.hurdle or ""])
        yield from self._wrapped(memory.text)
        chain = self._labels.chain_of(memory)
        yield from (
            self._chain(chain, self._sessions) if memory.delta else self._quotes(memory, self._sessions)
        )
        if memory.supersedes:
            yield f"  Replaces {', '.join(memory.supersedes)}"
        if later := [each.id for each in self._memories if memory.id in each.supersedes]:
            yield f"  Replaced by {', '.join(later)}"

    def _chain(self, chain: list[Memory], session_ids: Collection[str]) -> Iterator[str]:
        yield f"  Nobody said this value. It takes all {len(chain)} steps:"
        for number, link in enumerate(chain, 1):
            yield f"  {number}. {_one_line([step_of(link), f'memory {link.id}'])}"
            yield from self._quotes(link, session_ids, margin="   ")

    def _quotes(self, memory: Memory, session_ids: Iterable[str], margin: str = "") -> Iterator[str]:
        wanted = set(session_ids)
        if memory.said_as:
            lines = wrapped(f'First said as "{memory.said_as}"', self._room - len(margin))
            yield from (f"{margin}  {line}" for line in lines)
        yield from self._evidence(memory, wanted, margin)
        for anchor in (each for each in self._memories if each.id == memory.anchor):
            yield f"{margin}  {_one_line([f'It refers to memory {anchor.id}', anchor.value])}"
            yield from self._evidence(anchor, wanted, margin)

    def _evidence(self, memory: Memory, wanted: Collection[str], margin: str) -> Iterator[str]:
        for evidence in memory.evidence:
            if evidence.session_id in wanted:
                yield f"{margin}  Said in {self._dated(evidence.session_id)}, turn {evidence.turn}:"
                lines = wrapped(f'"{evidence.quote}"', self._room - len(margin))
                yield from _indented(margin + line for line in lines)

    def _dated(self, session_id: str) -> str:
        return f"{self._full_id(session_id)} on {_when(self._sessions[session_id].time)}"

    def _section(self, title: str, text: str) -> Iterator[str]:
        yield from ("", title, *self._wrapped(text))

    def _wrapped(self, text: str) -> Iterator[str]:
        return _indented(wrapped(text or "(empty)", self._room))


def _indented(lines: Iterable[str]) -> Iterator[str]:
    return (_INDENT + line if line else "" for line in lines)


def _sheet_id(sheet: Worksheet) -> str:
    return f"{sheet.project_id}/{sheet.name}"


def _one_line(parts: Iterable[str]) -> str:
    return "  ".join(" ".join(part.split()) for part in parts if part)


def _when(time: datetime) -> str:
    return f"{time:%a %Y-%m-%d %H:%M}"
