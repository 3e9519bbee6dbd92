"""The groups of queries that results are broken down by, and that a gate can name."""

from collections.abc import Iterable

from memtrial.records import Case
from memtrial.scoring.outcomes import Group, QueryRecord, SystemSummary

NO_HURDLE = "no_hurdle"


def kind_of(case: Case) -> str:
    """The type that a case is sampled and reported under. LongMemEval hides abstention among its types."""
    return "abstention" if case.unanswerable and case.type != "adversarial" else case.type


def skills_of(query: Case | QueryRecord) -> tuple[str, ...]:
    return (query.skill,) if query.skill else ()


def hurdles_of(query: Case | QueryRecord) -> tuple[str, ...]:
    return tuple(dict.fromkeys(query.hurdles)) or (NO_HURDLE,)


def reported(labels: Iterable[str]) -> list[str]:
    """Of one breakdown, in order. The queries with no hurdle are a group only beside some that have one."""
    found = set(labels)
    named = sorted(found - {NO_HURDLE})
    return [*named, NO_HURDLE] if named and NO_HURDLE in found else named


def gated_groups(system: SystemSummary) -> dict[str, Group]:
    return system.by_type | system.by_skill | system.by_hurdle
