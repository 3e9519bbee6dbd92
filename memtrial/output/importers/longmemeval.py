"""LongMemEval: one question per instance, each with a history of its own. Files are read as a stream."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Self

from pydantic import model_validator

from memtrial.files.json_stream import read_json_items
from memtrial.files.reading import parse_record, quoted
from memtrial.output.importers.common import (
    NO_SCENARIO,
    Answers,
    AnyCase,
    Findings,
    Imported,
    SourceRecord,
    Time,
    UniqueIds,
)
from memtrial.output.importers.extras import InstanceExtras, restored_gold, split_question
from memtrial.records import Case, GoldPoint, Role, Session, Timeline, Turn

_SIZE = re.compile(r"longmemeval_(s|m|oracle)(_cleaned)?")


class _Turn(SourceRecord):
    role: Annotated[Role, AnyCase]
    content: str | None
    has_answer: bool | None = None


class _Instance(SourceRecord):
    question_id: str
    question_type: str
    question: str
    question_date: Time
    answer: Answers
    haystack_session_ids: list[str]
    haystack_dates: list[Time]
    haystack_sessions: list[list[_Turn]]
    answer_session_ids: list[str]
    memtrial: InstanceExtras | None = None

    @model_validator(mode="after")
    def _lists_are_parallel(self) -> Self:
        for name in ("haystack_session_ids", "haystack_dates"):
            length = len(getattr(self, name))
            if length != len(self.haystack_sessions):
                raise ValueError(
                    f"{name} has {length} entries, but haystack_sessions has {len(self.haystack_sessions)}"
                )
        return self


def read(paths: Sequence[Path]) -> Iterator[Imported]:
    """Read each instance. The published sizes reuse their ids, so these get a prefix if there are several."""
    timeline_ids = UniqueIds()
    sizes = [path for path in paths if _SIZE.fullmatch(path.stem)]
    for path in paths:
        prefix = f"{path.stem}/" if len(sizes) > 1 and path in sizes else ""
        for number, item in enumerate(read_json_items(path), 1):
            yield _imported(parse_record(_Instance, item, f"{path}, item {number}"), prefix, timeline_ids)


def _imported(instance: _Instance, prefix: str, timeline_ids: UniqueIds) -> Imported:
    findings = Findings()
    extras = instance.memtrial or InstanceExtras(id=instance.question_id, type=instance.question_type)
    case_id = timeline_ids.claim(prefix + extras.id, findings)
    for check, reason in _defects(instance):
        findings.add(case_id, check, reason)
    sessions = _sessions(instance, extras, case_id)
    context, text = split_question(instance.question, extras.context)
    unanswerable = instance.question_id.endswith("_abs")
    case = Case(
        id=case_id,
        type=extras.type,
        scenario=extras.scenario,
        text=text,
        time=instance.question_date,
        after=len(sessions),
        context=context,
        gold=() if unanswerable else restored_gold(_gold(instance, extras), extras.gold, case_id, findings),
        reference=instance.answer[0],
        alternatives=instance.answer[1:],
        unanswerable=unanswerable,
    )
    case = extras.labels.restored_to(case, extras.gold)
    return Imported(
        timeline=Timeline(id=case_id, source="longmemeval", sessions=sessions, cases=(case,)),
        findings=tuple(findings),
        query_names={case_id: instance.question_id},
        session_names={session_id: name for name, session_id in extras.session_ids.items()},
    )


def _sessions(instance: _Instance, extras: InstanceExtras, persona_id: str) -> tuple[Session, ...]:
    """The sessions by date, since in the file's order an update could come before the value it replaces.

    Our own exports are in the order of replay already.
    """
    sessions = (
        Session(
            id=extras.session_id(session_id),
            persona_id=persona_id,
            project_id=extras.projects.get(extras.session_id(session_id), NO_SCENARIO),
            time=time,
            turns=tuple(Turn(role=turn.role, text=turn.content or "") for turn in turns),
        )
        for session_id, time, turns in zip(
            instance.haystack_session_ids, instance.haystack_dates, instance.haystack_sessions, strict=True
        )
    )
    return tuple(sessions if instance.memtrial else sorted(sessions, key=lambda session: session.time))


def _gold(instance: _Instance, extras: InstanceExtras) -> tuple[GoldPoint, ...]:
    haystack = dict(zip(instance.haystack_session_ids, instance.haystack_sessions, strict=True))
    return tuple(
        GoldPoint(text=_evidence(haystack[session_id]), sessions=(extras.session_id(session_id),))
        for session_id in dict.fromkeys(instance.answer_session_ids)
        if session_id in haystack
    )


def _evidence(turns: list[_Turn]) -> str:
    """The turns marked as holding the answer, or the user's turns where none is marked."""
    marked = [turn for turn in turns if turn.has_answer] or [turn for turn in turns if turn.role == "user"]
    return "\n".join(turn.content or "" for turn in marked)


def _defects(instance: _Instance) -> Iterator[tuple[str, str]]:
    for session_id in dict.fromkeys(instance.answer_session_ids):
        if session_id not in instance.haystack_session_ids:
            yield "dangling_evidence", f"there is no gold session {quoted(session_id)}"
    if steps := sum(later < earlier for earlier, later in pairwise(instance.haystack_dates)):
        order = "as listed" if instance.memtrial else "by date"
        yield "date_runs_backwards", f"haystack_dates steps back in {steps} of its entries; replayed {order}"
    if late := sum(time > instance.question_date for time in instance.haystack_dates):
        yield "session_after_question", f"the question is dated before {late} of its sessions"
