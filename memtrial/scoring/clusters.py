"""Which queries count as one draw, for intervals and paired tests."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from memtrial.scoring.outcomes import QueryRecord, Resampling, Unit

# With fewer, Student's t makes an interval too wide to say anything: 12.7 standard errors for two.
_FEWEST_PERSONAS = 5
_FEWEST_PROJECTS = 3


class Origin(NamedTuple):
    persona: str
    project: str


class Clusters(NamedTuple):
    resampling: Resampling
    numbers: list[int]
    """The cluster of each query."""


def origin_of(record: QueryRecord) -> Origin:
    """Public benchmarks and older runs name no project, so the scenario stands for it."""
    return Origin(record.timeline_id, record.project or record.scenario)


def find_clusters(origins: Sequence[Origin]) -> Clusters:
    """The largest unit of which there are enough. A part of these queries, such as a skill, keeps it."""
    personas = _numbered("persona", (origin.persona for origin in origins))
    if personas.resampling.clusters >= _FEWEST_PERSONAS:
        return personas
    projects = _numbered("project", origins)
    if projects.resampling.clusters >= _FEWEST_PROJECTS:
        return projects
    return _numbered("query", range(len(origins)))


def _numbered(unit: Unit, labels: Iterable[Hashable]) -> Clusters:
    known: dict[Hashable, int] = {}
    numbers = [known.setdefault(label, len(known)) for label in labels]
    return Clusters(Resampling(unit=unit, clusters=len(known)), numbers)
