"""Every skill. A new one is a file in this folder, its scripted lines in phrases.yaml, and an entry here."""

from collections.abc import Iterable

from memtrial.blueprints.scenarios.format import Scenario
from memtrial.generator.skills import (
    action,
    calendar,
    chain,
    cross_project,
    false_premise,
    forgetting,
    history,
    instruction,
    knock_on,
    lookup,
    next_step,
    rework,
    total,
    unsaid,
)

_FILES = (
    lookup, chain, total, knock_on, forgetting, action, rework, calendar, history,
    next_step, instruction, false_premise, cross_project, unsaid,
)  # fmt: skip
SKILLS = {file.SKILL.name: file.SKILL for file in _FILES}


def unsupported_skills(scenario: Scenario, among: Iterable[str] = SKILLS) -> dict[str, str]:
    """Each skill that the scenario can give no query for, with the reason."""
    return {name: reason for name in among if (reason := SKILLS[name].lacks(scenario))}
