"""LongMemEval's file: one instance per query, each with its own copy of the earlier sessions.

So twice the sessions make a file about four times the size. As in the released files, gold sessions' ids
begin with `answer_` and their turns have `has_answer`, which must be kept from a system under test.
"""

import json
import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from memtrial.errors import InputError
from memtrial.files.writing import atomic_write
from memtrial.output.benchmark import PRIVATE, Benchmark
from memtrial.output.exporters.common import Labels, Tally
from memtrial.output.importers.common import NO_SCENARIO, Imported, UniqueIds
from memtrial.output.importers.extras import InstanceExtras, SkillLabels, gold_sessions, join_question
from memtrial.records import Case, Session

SIGNATURE = re.compile(rb'\A\[\n\{"question_id": .*, "memtrial": \{"id": ')

# LongMemEval's judge stops at any type but these.
_ITS_TYPES = (
    "single-session-user",
    "single-session-assistant",
    "single-session-preference",
    "multi-session",
    "knowledge-update",
    "temporal-reasoning",
)
_NEAREST_TYPES = {
    **{name: name for name in _ITS_TYPES},
    "dynamic_updating": "knowledge-update",
    "temporal_reasoning": "temporal-reasoning",
    "temporal": "temporal-reasoning",
    "proactive_alignment": "single-session-preference",
}

_TurnPlaces = set[tuple[str, int]]


def write(benchmark: Benchmark, path: Path, tally: Tally) -> None:
    tally.lose_unread(benchmark.source)
    if benchmark.source == "memtrial":
        tally.lose(
            "the blueprints, the calendar, the worksheets, the quotes, and the memories that are not gold"
        )
    if benchmark.source != "longmemeval":
        tally.lose("the query types: LongMemEval's scripts see the nearest of their six")
    question_ids, mark = UniqueIds(), {PRIVATE: True} if benchmark.private else {}
    with atomic_write(path) as file:
        for imported in benchmark.imported():
            for instance in _instances(imported, question_ids, tally):
                marked = {"question_id": instance["question_id"]} | mark | instance
                # ASCII, because LongMemEval's scripts open files in the system's encoding.
                file.write((",\n" if tally.counts["queries"] else "[\n") + json.dumps(marked))
                tally.counts["queries"] += 1
        if not tally.counts["queries"]:
            raise InputError(f"{benchmark.path} has no queries, and this format holds nothing else")
        file.write("\n]\n")


def _instances(imported: Imported, question_ids: UniqueIds, tally: Tally) -> Iterator[dict[str, Any]]:
    timeline = imported.timeline
    labels = Labels(imported)
    for case in timeline.cases:
        haystack = timeline.sessions[: case.after]
        if imported.persona:
            links = (link for chain in labels.chains(case) for link in chain)
            marked = {(each.session_id, each.turn) for link in links for each in link.evidence}
        else:
            marked = _turns_with_gold(case, haystack, tally)
        tally.lose_choice_of_sessions(case)
        tally.lose_some(
            "queries with no gold session, which `validate` reports as missing_evidence: {}",
            not case.gold and not case.unanswerable,
        )
        yield _instance(case, _question_id(case, question_ids), haystack, marked)
    unseen = len(timeline.sessions) - max((case.after for case in timeline.cases), default=0)
    tally.lose_some("sessions that no query comes after, and so are in no haystack: {}", unseen)


def _turns_with_gold(case: Case, haystack: Sequence[Session], tally: Tally) -> _TurnPlaces:
    """The turns to mark in imported data. A gold text is a whole turn, except in RealMem's."""
    marked: _TurnPlaces = set()
    sessions = {session.id: session for session in haystack}
    for point in case.gold:
        for session_id in point.sessions:
            turns = list(enumerate(sessions[session_id].turns))
            found = [
                number for number, turn in turns if turn.text and f"\n{turn.text}\n" in f"\n{point.text}\n"
            ]
            tally.lose_some(
                "gold sessions with no known gold turn, so all user turns are marked: {}", not found
            )
            numbers = found or [number for number, turn in turns if turn.role == "user"]
            marked.update((session_id, number) for number in numbers)
    return marked


def _instance(
    case: Case, question_id: str, haystack: Sequence[Session], marked: _TurnPlaces
) -> dict[str, Any]:
    gold = gold_sessions(case.gold)
    names = _session_names(haystack, set(gold))
    extras = InstanceExtras(
        id=case.id,
        type=case.type,
        scenario=case.scenario,
        context=case.context,
        gold=case.gold,
        labels=SkillLabels.of(case),
        session_ids={name: session_id for session_id, name in names.items() if name != session_id},
        projects={each.id: each.project_id for each in haystack if each.project_id != NO_SCENARIO},
    )
    return {
        "question_id": question_id,
        "question_type": _question_type(case),
        "question": join_question(case.context, case.text),
        "answer": [case.reference, *case.alternatives] if case.alternatives else case.reference,
        "question_date": _date(case.time),
        "answer_session_ids": [names[session_id] for session_id in gold],
        "haystack_session_ids": [names[session.id] for session in haystack],
        "haystack_dates": [_date(session.time) for session in haystack],
        "haystack_sessions": [
            _turns(session, marked if session.id in gold else None) for session in haystack
        ],
        "memtrial": extras.model_dump(mode="json", exclude_defaults=True),
    }


def _question_id(case: Case, taken: UniqueIds) -> str:
    """An id that has "_abs" only if the case is unanswerable, which is how LongMemEval's scripts tell."""
    name = taken.claim(case.id.removesuffix("_abs").replace("_abs", "-abs") + "_abs" * case.unanswerable)
    return f"{name}_abs" if case.unanswerable and not name.endswith("_abs") else name


def _question_type(case: Case) -> str:
    parts = sum(len(point.parts) for point in case.gold)
    return _NEAREST_TYPES.get(case.type) or ("multi-session" if parts > 1 else "single-session-user")


def _session_names(haystack: Sequence[Session], gold: set[str]) -> dict[str, str]:
    """Ids that have "answer" only for gold sessions, which is how LongMemEval's retrieval script tells."""
    taken = UniqueIds()
    names = {}
    for session_id in dict.fromkeys(session.id for session in haystack):
        if session_id in gold:
            names[session_id] = taken.claim(f"answer_{session_id.removeprefix('answer_')}")
        else:
            names[session_id] = taken.claim(session_id.replace("answer", "noans"))
    return names


def _turns(session: Session, marked: _TurnPlaces | None) -> list[dict[str, Any]]:
    """The session's turns. As in the released files, only those of a gold session have `has_answer`."""
    turns: list[dict[str, Any]] = [{"role": turn.role, "content": turn.text} for turn in session.turns]
    if marked is not None:
        for number, turn in enumerate(turns):
            turn["has_answer"] = (session.id, number) in marked
    return turns


def _date(time: datetime) -> str:
    return f"{time:%Y/%m/%d (%a) %H:%M}"
