"""Every skill. A new one is a file in this folder, its scripted lines in phrases.yaml, and an entry here."""

from collections.abc import Iterable

from memtrial.blueprints.scenarios.format import Scenario
from memtrial.generator.skills import (
    action,
    calendar,
    chain,
    constraint,
    cross_project,
    false_premise,
    forgetting,
    history,
    instruction,
    knock_on,
    look_back,
    lookup,
    next_step,
    rework,
    someone_else,
    total,
    unsaid,
)
from memtrial.judges.proofs.history import AuditedHistory
from memtrial.judges.proofs.queries import with_general_proofs
from memtrial.judges.proofs.solution import AskedQuery
from memtrial.records import Finding, Query
from memtrial.text.wording import Wording

_FILES = (
    lookup, chain, total, knock_on, forgetting, action, someone_else, rework, calendar, history, look_back,
    next_step, instruction, false_premise, cross_project, constraint, unsaid,
)  # fmt: skip
SKILLS = {file.SKILL.name: file.SKILL for file in _FILES}
_PROOFS = with_general_proofs(entry for skill in SKILLS.values() for entry in skill.proofs.items())


def unsupported_skills(scenario: Scenario, among: Iterable[str] = SKILLS) -> dict[str, str]:
    """Each skill that the scenario can give no query for, with the reason."""
    return {name: reason for name in among if (reason := SKILLS[name].lacks(scenario))}


def prove(query: Query, history: AuditedHistory, wording: Wording) -> list[Finding]:
    """The reasons why a query cannot be kept. Its session must be in the history, and its ids must exist."""
    skill = SKILLS.get(query.skill or "")
    asked = AskedQuery(query, history, wording, skill.solve if skill else None)
    return [
        Finding(subject=query.id, check=check, reason=reason)
        for check, proof in _PROOFS
        for reason in proof(asked)
    ]
