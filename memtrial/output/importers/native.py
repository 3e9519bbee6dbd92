"""Loads memtrial's own datasets as timelines. Their labels are proved, so a broken link is an error."""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from pathlib import Path

from memtrial.errors import InputError
from memtrial.files.reading import quoted
from memtrial.memory.claims import Claim, required_claim
from memtrial.memory.sheets import chain_of, last_links
from memtrial.output.dataset import MEMORIES, QUERIES, SESSIONS, PersonaData, read_personas
from memtrial.output.importers.common import Imported
from memtrial.output.importers.subjects import Subjects
from memtrial.records import Case, GoldPoint, Link, Memory, Query, Session, Timeline
from memtrial.text.tokens import tokens


def read(folder: Path) -> Iterator[Imported]:
    query_ids: set[str] = set()
    for persona in read_personas(folder):
        _require_unique(folder / SESSIONS, persona.sessions, set())
        _require_unique(folder / MEMORIES, persona.memories, set())
        _require_unique(folder / QUERIES, persona.queries, query_ids)
        yield Imported(timeline_of(persona), persona=persona)


def timeline_of(persona: PersonaData) -> Timeline:
    builder = _CaseBuilder(persona)
    cases = sorted(map(builder.case, persona.queries), key=lambda case: (case.after, len(case.context)))
    # A query about logs is asked outside the sessions, as in a public benchmark.
    sessions = tuple(session for session in persona.sessions if session.origin != "question")
    is_all_logs = sessions and all(each.origin for each in sessions)
    return Timeline(
        id=persona.persona_id,
        source="logs" if is_all_logs else "memtrial",
        sessions=sessions,
        cases=tuple(cases),
        memories=persona.memories,
    )


def _require_unique(path: Path, records: Iterable[Session | Memory | Query], seen: set[str]) -> None:
    for record in records:
        if record.id in seen:
            raise InputError(f"{path}: the id {quoted(record.id)} is used twice")
        seen.add(record.id)


class _CaseBuilder:
    def __init__(self, persona: PersonaData) -> None:
        self._persona, self._folder = persona, persona.folder
        self._sessions, self._session_indexes = persona.sessions, persona.session_indexes
        self._replayed_before = [0, *accumulate(each.origin != "question" for each in persona.sessions)]
        self._memories = persona.memories_by_id
        self._subjects = Subjects(persona)
        self._handles = {project_id: project.handle for project_id, project in persona.projects.items()}
        self._by_value: dict[tuple[str, tuple[str, ...]], list[Memory]] = {}
        for memory in persona.memories:
            key = memory.name, tokens(Claim.quoted_for(memory).value)
            self._by_value.setdefault(key, []).append(memory)
        self._first_sessions: dict[str, int] = {}

    def case(self, query: Query) -> Case:
        self._check_links(query)
        session_index = self._session_indexes[query.session_id]
        session = self._sessions[session_index]
        return Case(
            id=query.id,
            type=query.type,
            scenario=self._persona.project(session.project_id).scenario or session.project_id,
            text=session.turns[query.turn].text,
            time=session.time,
            after=self._replayed_before[session_index],
            context=session.turns[: query.turn],
            gold=tuple(self._points(query.gold, query, session_index)),
            reference=query.reference,
            unanswerable=query.type == "abstention",
            skill=query.skill,
            hurdles=query.hurdles,
            blanks=query.blanks,
            forgotten=tuple(self._points(query.forgotten, query, session_index)),
        )

    def _check_links(self, query: Query) -> None:
        where = f"{self._folder / QUERIES}, query {quoted(query.id)}"
        if query.session_id not in self._session_indexes:
            raise InputError(
                f"{where}: field session_id: its persona has no session {quoted(query.session_id)}"
            )
        turns = self._sessions[self._session_indexes[query.session_id]].turns
        if not 0 <= query.turn < len(turns) or turns[query.turn].role != "user":
            raise InputError(f"{where}: field turn: its session has no user turn {query.turn}")
        for field, memory_ids in (
            ("gold", query.gold),
            ("stale", query.stale),
            ("forgotten", query.forgotten),
        ):
            for memory_id in memory_ids:
                if memory_id not in self._memories:
                    raise InputError(f"{where}: field {field}: its persona has no memory {quoted(memory_id)}")

    def _points(self, ids: Iterable[str], query: Query, session_index: int) -> Iterator[GoldPoint]:
        """The gold points for these memory ids.

        A chain becomes one point, since an answer needs its result.
        """
        points = last_links([self._memories[each] for each in dict.fromkeys(ids)])
        for memory in points:
            successor = next((point for point in points if memory.id in point.supersedes), None)
            chain, replaced = chain_of(memory, self._memories), self._replaced_by(memory)
            stale = [self._memories[memory_id] for memory_id in query.stale if memory_id in replaced]
            needed = required_claim(memory, query)
            # A delta's result was never said, so no text can hold it as a stale value.
            old = [required_claim(point, query).value for point in (*stale, *chain[:-1]) if not point.delta]
            if memory.anchor and memory.anchor in query.gold:
                chain = [self._memories[memory.anchor], memory]
            links = [
                Link(
                    said=Claim.quoted_for(link).value,
                    sessions=self._stated_before([link], session_index),
                    change=link.change,
                )
                for link in chain
            ]
            # Only the session that settled a value shows when it was settled.
            needs_first_session = query.question and query.question.needs_dates
            yield GoldPoint(
                text=memory.text if needed.value == memory.value else f"{memory.attribute}: {needed.value}",
                sessions=self._stated_before(chain, session_index)[: 1 if needs_first_session else None],
                value=needed.value,
                aliases=needed.aliases,
                stale_values=tuple(value for value in dict.fromkeys(old) if value != needed.value),
                stale_sessions=self._stated_before(stale, session_index),
                row=memory.row,
                chain=tuple(links) if memory.delta or len(links) > 1 else (),
                project_id=memory.project_id,
                handle=self._handles.get(memory.project_id),
                rivals=self._rivals(
                    memory, [needed.value, *old, *(link.said for link in links)], session_index
                ),
                is_past=bool(successor),
                subject=self._subjects.of(memory, query, successor),
            )

    def _rivals(self, memory: Memory, values: Iterable[str], before: int) -> tuple[str, ...]:
        """The handles of other projects that had had one of these values under the same name by then."""
        projects = (
            other.project_id
            for value in dict.fromkeys(map(tokens, values))
            for other in self._by_value.get((memory.name, value), ())
            if other.project_id != memory.project_id and self._first_session(other) < before
        )
        handles = filter(None, map(self._handles.get, projects))
        return tuple(dict.fromkeys(handles)) if memory.project_id else ()

    def _first_session(self, memory: Memory) -> int:
        """The index of the session that first states a memory."""
        if memory.id not in self._first_sessions:
            stated = self._stated_before([memory], end := len(self._sessions))
            self._first_sessions[memory.id] = self._session_indexes[stated[0]] if stated else end
        return self._first_sessions[memory.id]

    def _replaced_by(self, memory: Memory) -> set[str]:
        """The ids of all that a memory supersedes, directly or not."""
        replaced: set[str] = set()
        waiting = list(memory.supersedes)
        while waiting:
            memory_id = waiting.pop()
            if memory_id not in replaced and memory_id in self._memories:
                replaced.add(memory_id)
                waiting += self._memories[memory_id].supersedes
        return replaced

    def _stated_before(self, memories: list[Memory], before: int) -> tuple[str, ...]:
        """The ids of the sessions before index `before` that state any of these memories, in order."""
        indexes = set()
        for memory in memories:
            for evidence in memory.evidence:
                if evidence.session_id not in self._session_indexes:
                    raise InputError(
                        f"{self._folder / MEMORIES}, memory {quoted(memory.id)}: field evidence: "
                        f"its persona has no session {quoted(evidence.session_id)}"
                    )
                indexes.add(self._session_indexes[evidence.session_id])
        return tuple(self._sessions[each].id for each in sorted(indexes) if each < before)
