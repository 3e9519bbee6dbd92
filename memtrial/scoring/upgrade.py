"""Brings what an earlier release stored of a run to the present format, as it is read."""

import re
from collections.abc import Mapping
from typing import Any

from memtrial.records import Case
from memtrial.scoring.contexts import AnswerInput
from memtrial.scoring.outcomes import (
    GoldOutcome,
    QueryRecord,
    ReplayInfo,
    RunManifest,
    Summary,
    SystemSummary,
)
from memtrial.scoring.stages import StageFinder

# How the warnings began that are made from the records. Earlier releases stored them among the replay's.
_MADE_FROM_RECORDS = re.compile(
    r"\d+ (of \d+|more) queries get the worst scores|\d+ of \d+ messages |\d+ \w+ calls failed, "
    r"|In \d+ queries its? |Its items name no sessions"
    r"|It (answers for itself|writes its own answers|fills the blanks itself), but"
)


def upgraded_summary(summary: Summary) -> Summary:
    systems = {name: _with_replay(system) for name, system in summary.systems.items()}
    return summary.model_copy(update={"systems": systems})


def _with_replay(system: SystemSummary) -> SystemSummary:
    if system.replay:
        return system
    is_external = system.kind == "external"
    replay = ReplayInfo(
        # An external system was marked uncapped only for writing its own answers.
        uncapped=system.uncapped and not (is_external or system.live),
        ranks_sessions=None if is_external else "recall@10" in system.metrics,
        warnings=tuple(each for each in system.warnings if not _MADE_FROM_RECORDS.match(each)),
    )
    return system.model_copy(update={"replay": replay})


def upgraded_record(record: QueryRecord, manifest: RunManifest, system: SystemSummary) -> QueryRecord:
    """Format 1 lacks each point's verdict and whether its sessions were shown, and may lack the stage."""
    if record.stage and all(point.session_shown is not None for point in record.gold):
        return record
    sessions = _sessions_shown(record, manifest.settings.get("context") == "session")

    def upgraded(point: GoldOutcome) -> GoldOutcome:
        verdict = None if point.value_shown is None else "shown" if point.value_shown else "absent"
        is_shown = all(sessions.intersection(part.sessions) for part in point.parts)
        return point.model_copy(update={"verdict": verdict, "session_shown": is_shown})

    record = record.model_copy(update={"gold": tuple(map(upgraded, record.gold))})
    stage = record.stage or StageFinder.for_run(manifest, system).stage(record)
    return record.model_copy(update={"stage": stage})


def _sessions_shown(record: QueryRecord, by_session: bool) -> set[str]:
    """The sessions named by the items that fitted in the context."""
    if by_session:
        return set(record.ranking[: record.memories_shown])
    memories: list[tuple[str, ...]] = []
    for item in record.items:
        memories += [item.sessions] if item.text.strip() else [(each,) for each in item.sessions]
    return {session for memory in memories[: record.memories_shown] for session in memory}


def input_without_context(record: QueryRecord) -> AnswerInput:
    """Format 1 saved no contexts, but its records hold all that the judge of answers is shown."""
    case = Case(
        id=record.query_id,
        type=record.type,
        skill=record.skill,
        scenario=record.scenario,
        text=record.query,
        time=record.time,
        after=record.earlier_sessions,
        gold=record.gold,
        reference=record.reference,
        unanswerable=record.type in ("abstention", "adversarial"),
    )
    return AnswerInput(case, None, record.answer if record.own_answer else None)


def keeps_earlier_defaults(manifest: Mapping[str, Any]) -> bool:
    """Whether release 0.1.0 left this run unfinished. It is then resumed with that release's defaults."""
    is_unfinished_format_1 = manifest["format_version"] == 1 and not manifest["complete"]
    return is_unfinished_format_1 or bool(manifest.get("earlier_defaults"))
