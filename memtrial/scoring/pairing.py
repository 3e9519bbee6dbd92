"""Compares systems on the queries that they share, and ranks them."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from memtrial.judges.statistics import Difference, detectable_gap, paired_difference
from memtrial.scoring.groups import hurdles_of, skills_of
from memtrial.scoring.metrics import CONTEXT_TOKENS, info_of, is_estimate, query_figures
from memtrial.scoring.outcomes import (
    Bound,
    Comparison,
    QueryRecord,
    Resampling,
    Standing,
    Summary,
    SystemSummary,
    Unit,
)
from memtrial.systems.requests import opaque_id

# With fewer, Student's t makes an interval too wide to say anything: 12.7 standard errors for two.
_FEWEST_PERSONAS = 5
_FEWEST_PROJECTS = 3
_BOUNDS: dict[str, Bound] = {"oracle": "ceiling", "none": "floor"}


class ProjectKey(NamedTuple):
    persona: str
    project: str


class Clusters(NamedTuple):
    resampling: Resampling
    numbers: list[int]
    """The cluster of each query."""


def project_of(record: QueryRecord) -> ProjectKey:
    """Public benchmarks and older runs name no project, so the scenario stands for it."""
    return ProjectKey(record.timeline_id, record.project or record.scenario)


def find_clusters(projects: Sequence[ProjectKey]) -> Clusters:
    """Clusters the queries by persona, by project or singly: the largest unit of which there are enough."""
    by_persona = _numbered("persona", (project.persona for project in projects))
    if by_persona.resampling.clusters >= _FEWEST_PERSONAS:
        return by_persona
    by_project = _numbered("project", projects)
    if by_project.resampling.clusters >= _FEWEST_PROJECTS:
        return by_project
    return _numbered("query", range(len(projects)))


def _numbered(unit: Unit, labels: Iterable[Hashable]) -> Clusters:
    known: dict[Hashable, int] = {}
    numbers = [known.setdefault(label, len(known)) for label in labels]
    return Clusters(Resampling(unit=unit, clusters=len(known)), numbers)


class QueryScores(NamedTuple):
    """A record's scores, without its texts."""

    key: tuple[str, str]
    """Two datasets can use the same ids, so a query is known by a hash of its time and words too."""
    type: str
    skills: tuple[str, ...]
    hurdles: tuple[str, ...]
    project: ProjectKey
    figures: dict[str, float]

    @classmethod
    def of(cls, record: QueryRecord) -> "QueryScores":
        key = record.query_id, opaque_id(record.time, record.query, record.reference)
        groups = record.type, skills_of(record), hurdles_of(record)
        return cls(key, *groups, project_of(record), query_figures(record))


class Side(NamedTuple):
    """A system in its run."""

    run: Summary
    name: str


class Column(NamedTuple):
    """One metric, over the queries that have it on both sides. `unscored` have it on the first alone."""

    ids: list[str]
    firsts: list[float]
    seconds: list[float]
    clusters: list[int]
    unscored: int


class Pairing:
    """The queries that two systems share, whether in one run or in two."""

    def __init__(self, first: Iterable[QueryScores], second: Iterable[QueryScores]) -> None:
        others = {each.key: each for each in second}
        self.pairs = [(each, others[each.key]) for each in first if each.key in others]
        self.resampling, self._clusters = find_clusters([other.project for _, other in self.pairs])

    def column(self, metric: str, group: str = "") -> Column:
        """One metric for both systems, over all the shared queries or those of one type, skill or hurdle."""
        wanted = [
            (one, other, cluster)
            for (one, other), cluster in zip(self.pairs, self._clusters, strict=True)
            if metric in one.figures and group in ("", other.type, *other.skills, *other.hurdles)
        ]
        both = [row for row in wanted if metric in row[1].figures]
        return Column(
            ids=[one.key[0] for one, _, _ in both],
            firsts=[one.figures[metric] for one, _, _ in both],
            seconds=[other.figures[metric] for _, other, _ in both],
            clusters=[cluster for _, _, cluster in both],
            unscored=len(wanted) - len(both),
        )

    def differences(self, first: Side, second: Side, seed: int = 0) -> dict[str, Difference]:
        """The first minus the second, in each metric that they share."""
        names = dict.fromkeys(name for one, _ in self.pairs for name in one.figures if name != CONTEXT_TOKENS)
        return {
            name: difference(each.firsts, each.seconds, each.clusters, name, (first, second), seed)
            for name in names
            if (each := self.column(name)).ids
        }

    def detectable_gap(self, metric: str) -> float | None:
        each = self.column(metric)
        return detectable_gap([each.firsts, each.seconds], each.clusters) if each.ids else None


def difference(
    first: Sequence[float],
    second: Sequence[float],
    clusters: Sequence[int],
    metric: str,
    sides: Sequence[Side],
    seed: int = 0,
) -> Difference:
    gap = paired_difference(first, second, clusters, info_of(metric, *(each.run for each in sides)).top, seed)
    if is_estimate(metric, *(each.run.systems[each.name] for each in sides)):
        return gap.model_copy(update={"distinguishable": False, "estimated": True})
    return gap


def bound_of(name: str, system: SystemSummary) -> Bound | None:
    """`oracle` is told the labels and `none` returns nothing, so neither competes."""
    return _BOUNDS.get(name.partition("[")[0]) if system.kind == "reference point" else None


def standings(
    means: Mapping[str, float],
    bounds: Mapping[str, Bound | None],
    comparisons: Iterable[Comparison],
    metric: str,
    *,
    lower_is_better: bool,
    estimated: Collection[str],
) -> tuple[Standing, ...]:
    """The ranking, with upper bounds first and lower bounds last. Only a significant lead ranks higher."""
    gaps: dict[frozenset[str], Difference | None] = {
        frozenset((pair.first, pair.second)): pair.metrics.get(metric) for pair in comparisons
    }

    def is_real(one: str, other: str) -> bool:
        gap = gaps.get(frozenset((one, other)))
        return bool(gap and gap.distinguishable)

    def is_estimated(one: str, other: str) -> bool:
        gap = gaps.get(frozenset((one, other)))
        return bool(gap and gap.estimated)

    def place(at: int) -> int | None:
        """An estimate neither outranks another system nor is outranked."""
        if order[at] in estimated and len(order) > 1:
            return None
        return 1 + sum(is_real(order[at], other) for other in order[:at])

    order = sorted(
        (name for name in means if not bounds[name]), key=means.__getitem__, reverse=not lower_is_better
    )
    ranked = [
        Standing(
            system=name,
            place=place(at),
            next=following,
            lead=abs(means[name] - means[following]) if following else None,
            lead_is_real=is_real(name, following) if following else None,
            lead_is_estimated=bool(following and is_estimated(name, following)),
        )
        for at, (name, following) in enumerate(zip(order, [*order[1:], None], strict=False))
    ]
    ceilings, floors = (
        [Standing(system=name, bound=bounds[name]) for name in means if bounds[name] == bound]
        for bound in ("ceiling", "floor")
    )
    return (*ceilings, *ranked, *floors)
