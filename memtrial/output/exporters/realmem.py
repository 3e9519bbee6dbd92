"""RealMem's files: one per persona, with every field that the released ones have.

`total_tokens` is an estimate. RealMem's scripts key results by a query's text, so queries with the same words
are counted as a loss. The other benchmarks cannot take this format: their questions come after the dialogue,
and inside it each answer would be history for the next question.
"""

import json
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from memtrial.errors import InputError
from memtrial.files.reading import quoted
from memtrial.files.writing import atomic_write, has_signature
from memtrial.output.benchmark import PRIVATE, Benchmark
from memtrial.output.dataset import PersonaData
from memtrial.output.exporters.common import Tally, asks_within_sessions, cases_by_session, person_name
from memtrial.output.importers.common import Imported
from memtrial.output.importers.extras import SkillLabels, gold_sessions
from memtrial.output.importers.realmem import CATEGORIES
from memtrial.records import CHARACTERS_PER_TOKEN, Case, Session

_FILE_ENDING = "_dialogues_256k.json"
FILES = (f"*{_FILE_ENDING}",)
# RealMem's own files have the same names, and lack this field.
_SIGNATURE = re.compile(rb'"memtrial_time_of_day": ')

_MEMORY_TYPES = {"persona": "Static", "project": "Dynamic", "schedule": "Schedule"}
_LONGEST_NAME = 50  # At four bytes a letter, the file's name still fits in 255.

_Json = dict[str, Any]


def write(benchmark: Benchmark, folder: Path, tally: Tally) -> None:
    if not asks_within_sessions(benchmark.source) or benchmark.has_own_queries:
        raise InputError(
            f"{benchmark.path} asks its questions after the dialogue. RealMem's format has them inside it, "
            "where each answer would be history for the next question: try --format longmemeval"
        )
    tally.lose_unread(benchmark.source)
    names, mark = _FileNames(), {PRIVATE: True} if benchmark.private else {}
    for imported in benchmark.imported():
        name = names.claim(person_name(imported))
        with atomic_write(folder / f"{name}{_FILE_ENDING}") as file:
            # ASCII, because RealMem's scripts open files in the system's encoding.
            file.write(json.dumps(mark | _persona(imported, name), indent=2) + "\n")
        _count(imported, tally)


def wrote(folder: Path, file: Path) -> bool:
    return has_signature(file, _SIGNATURE)


class _FileNames:
    """Turns "Liam O'Connor" into Liam_O_Connor. Names stay apart on file systems that ignore case too."""

    def __init__(self) -> None:
        self._uses: Counter[str] = Counter()

    def claim(self, name: str) -> str:
        wanted = re.sub(r"[\W_]+", "_", unicodedata.normalize("NFKC", name))[:_LONGEST_NAME].strip("_")
        given = wanted = wanted or "Persona"
        while self._uses[given.casefold()]:
            self._uses[wanted.casefold()] += 1
            given = f"{wanted}_{self._uses[wanted.casefold()]}"
        self._uses[given.casefold()] = 1
        return given


def _persona(imported: Imported, name: str) -> _Json:
    sessions = imported.timeline.sessions
    cases = cases_by_session(imported.timeline)
    memories = _extracted(imported.persona) if imported.persona else {}
    characters = sum(len(turn.text) for session in sessions for turn in session.turns)
    return {
        "_metadata": {
            "person_name": name,
            "total_sessions": len(sessions),
            "total_tokens": characters // CHARACTERS_PER_TOKEN,
        },
        "dialogues": [
            {
                "session_identifier": imported.session_names.get(session.id)
                or f"{session.project_id}:S{place + 1}_01",
                "session_uuid": session.id,
                "current_time": f"{session.time:%Y-%m-%d (%A)}",
                "memtrial_time_of_day": session.time.time().isoformat(),
                "dialogue_turns": _turns(session, cases[place], imported),
                "extracted_memory": memories.get(session.id, []),
            }
            for place, session in enumerate(sessions)
        ],
    }


def _turns(session: Session, cases: Sequence[Case], imported: Imported) -> list[_Json]:
    turns: list[_Json] = [
        {"speaker": turn.role.title(), "is_query": False, "content": turn.text, "query_id": None}
        for turn in session.turns
    ]
    for case in cases:
        query, *later = turns[len(case.context) : len(case.context) + 2]
        if query["is_query"]:
            raise InputError(f"query {quoted(case.id)} shares its turn with {quoted(query['query_id'])}")
        query |= _query_labels(case, imported.query_names.get(case.id, case.id))
        if later and later[0]["speaker"] == "Assistant":
            later[0] |= _reply_labels(case)
        elif case.gold or case.reference:
            raise InputError(f"query {quoted(case.id)} has no reply after it, where RealMem keeps the gold")
    return turns


def _query_labels(case: Case, query_id: str) -> _Json:
    return {
        "is_query": True,
        "query_id": query_id,
        "topic": case.scenario,
        "category_name": CATEGORIES.get(case.type, case.type),
        "session_type": "multi_session" if len(gold_sessions(case.gold)) > 1 else "single_session",
    }


def _reply_labels(case: Case) -> _Json:
    return {
        "content": case.reference,
        "memory_used": [
            {"session_uuid": session_id, "content": point.text}
            for point in case.gold
            for session_id in point.sessions
        ],
        "memory_session_uuids": gold_sessions(case.gold),
        "memtrial_gold": [point.model_dump(exclude_defaults=True) for point in case.gold],
        "memtrial_labels": SkillLabels.of(case).model_dump(exclude_defaults=True),
    }


def _extracted(persona: PersonaData) -> dict[str, list[_Json]]:
    """Each fact under the session that first states it."""
    turns = {(each.id, number): turn for each in persona.sessions for number, turn in enumerate(each.turns)}
    by_session: defaultdict[str, list[_Json]] = defaultdict(list)
    for memory in filter(lambda memory: memory.is_fact, persona.memories):
        first = next(iter(memory.evidence), None)
        if first is None or (turn := turns.get((first.session_id, first.turn))) is None:
            raise InputError(f"memory {quoted(memory.id)}: field evidence: it names no turn of its persona")
        by_session[first.session_id].append(
            {
                "index": memory.id,
                "type": _MEMORY_TYPES[memory.kind],
                "content": memory.text,
                "source_turn": first.turn + 1,
                "source_content_snapshot": turn.text,
                "source_role_snapshot": turn.role.title(),
                "session_uuid": first.session_id,
                **({"memtrial_said_as": memory.said_as} if memory.said_as else {}),
            }
        )
    return by_session


def _count(imported: Imported, tally: Tally) -> None:
    timeline = imported.timeline
    tally.counts.update(personas=1, sessions=len(timeline.sessions), queries=len(timeline.cases))
    if imported.persona:
        tally.lose(
            "the blueprints, the calendar, the worksheets, the quotes, and which memory replaced which"
        )
        asides = sum(not memory.is_fact for memory in imported.persona.memories)
        tally.lose_some("memories that are asides, rejected proposals or retracted slips: {}", asides)
    for case in timeline.cases:
        tally.lose_choice_of_sessions(case)
        tally.lose_some(
            "queries that have no gold, which RealMem's retrieval script skips: {}", not case.gold
        )
    tally.lose_some(
        "queries that repeat another's words, which RealMem's scripts cannot tell apart: {}",
        len(timeline.cases) - len({case.text.strip() for case in timeline.cases}),
    )
