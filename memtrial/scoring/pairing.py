"""Compares systems: their shared queries, their ranking, and how their runs differ."""

import json
import re
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from memtrial.judges.statistics import Difference, detectable_gap, paired_difference
from memtrial.scoring.folder import Run
from memtrial.scoring.groups import hurdles_of, skills_of
from memtrial.scoring.metrics import CONTEXT_TOKENS, info_of, is_estimate, query_figures
from memtrial.scoring.outcomes import (
    SEARCH_BUDGET,
    Bound,
    Comparison,
    QueryRecord,
    Resampling,
    RunManifest,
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
_SETTINGS = {
    "data": "data",
    "limit": "sample sizes",
    "skip_types": "types left out",
    "only": "choices of skills and hurdles",
    "k": "values of k",
    "context": "contexts",
    "max_context_tokens": "token caps",
}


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
    """The largest unit of which there are enough. Subsets of these queries, such as a skill, use the same."""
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


class Scored(NamedTuple):
    """A record's scores, without its texts."""

    key: tuple[str, str]
    """Two datasets can use the same ids, so a query is known by a hash of its time and words too."""
    type: str
    skills: tuple[str, ...]
    hurdles: tuple[str, ...]
    origin: Origin
    figures: dict[str, float]

    @classmethod
    def of(cls, record: QueryRecord) -> "Scored":
        key = record.query_id, opaque_id(record.time, record.query, record.reference)
        groups = record.type, skills_of(record), hurdles_of(record)
        return cls(key, *groups, origin_of(record), query_figures(record))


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

    def __init__(self, first: Iterable[Scored], second: Iterable[Scored]) -> None:
        others = {each.key: each for each in second}
        self.pairs = [(each, others[each.key]) for each in first if each.key in others]
        self.resampling, self._clusters = find_clusters([other.origin for _, other in self.pairs])

    def column(self, metric: str, group: str = "") -> Column:
        """`group` is a type, a skill or a hurdle."""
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
    """Upper bounds come first, and lower bounds last. Only a significantly better system ranks higher."""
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


def why_not_comparable(one: Run, other: Run, ignoring: Collection[str] = ()) -> list[str]:
    """Each difference between two runs, other than their systems, that could move a score.

    `ignoring` names settings and roles.
    """
    first, second = one.manifest, other.manifest
    settings = _SETTINGS | ({"seed": "sample seeds"} if first.settings.get("limit") else {})
    aspects = {what: (first.settings.get(key), second.settings.get(key)) for key, what in settings.items()}
    if first.suite and second.suite:
        aspects["data"] = first.suite, second.suite
    if any(first.settings.get(key) != second.settings.get(key) for key in ("context", "max_context_tokens")):
        del aspects[_SETTINGS["k"]]  # Its default follows from those.
    for key in settings.keys() & ignoring:
        aspects.pop(settings[key], None)
    # A model or a prompt that only one run has affects no score that both have.
    for role in sorted((first.models.keys() & second.models.keys()).difference(ignoring)):
        aspects[f"{role} models"] = first.models[role], second.models[role]
    for name in sorted(first.prompt_hashes.keys() & second.prompt_hashes.keys()):
        aspects[f"{name} prompts"] = first.prompt_hashes[name], second.prompt_hashes[name]
    if all("live_grading" in each.settings for each in (first, second)):
        aspects["ways to grade an assistant"] = (
            first.settings["live_grading"],
            second.settings["live_grading"],
        )
    if changed := changed_metrics(one, other):
        return [
            *_differing(aspects),
            f"different methods for {', '.join(changed)}: score the older run again",
        ]
    return _differing(aspects)


def changed_metrics(first: Run, second: Run) -> list[str]:
    """Those that both runs have, and that were computed in different ways."""
    one, other = first.manifest.metric_versions, second.manifest.metric_versions
    return [
        name
        for name in one | other
        if one.get(name) != other.get(name)
        if all(any(name in each.metrics for each in run.summary.systems.values()) for run in (first, second))
    ]


def server_differences(first: RunManifest, second: RunManifest) -> list[str]:
    """A model may be the same at another address, so these are reported, and are no fault."""
    aspects: dict[str, tuple[object, object]] = {}
    for role in sorted(first.roles.keys() & second.roles.keys()):
        one, other = first.roles[role], second.roles[role]
        aspects[f"{role} addresses"] = one.address, other.address
        aspects[f"{role} key variables"] = one.key_variable or "the usual", other.key_variable or "the usual"
        aspects[f"{role} request options"] = json.dumps(one.options), json.dumps(other.options)
    return _differing(aspects)


def setup_differences(
    first: Run, first_name: str, second: Run, second_name: str, *, of_the_search: bool = True
) -> list[str]:
    """How two systems were set up differently. That may be the point of comparing them, so it is no fault.

    Without `of_the_search`, it leaves out k and the budget, which follow from the context.
    """
    one, other = _setup(first, first_name, of_the_search), _setup(second, second_name, of_the_search)
    # One system's options mean nothing to another, but an option set on one side alone is a difference.
    same_system = first_name.partition("[")[0] == second_name.partition("[")[0]
    shared = [what for what in one | other if same_system or (what in one and what in other)]
    return _differing({what: (one.get(what, "not set"), other.get(what, "not set")) for what in shared})


def _setup(run: Run, name: str, of_the_search: bool) -> dict[str, object]:
    system = run.summary.systems[name]
    options = {key: value for key, value in system.options.items() if of_the_search or key != "k"}
    setup: dict[str, object] = {f"values of the option {key}": value for key, value in options.items()}
    if of_the_search and SEARCH_BUDGET in run.manifest.settings and system.kind != "reference point":
        setup["budgets at the search, where not the run's own"] = run.manifest.settings[SEARCH_BUDGET]
    if system.model:
        setup["system models"] = system.model
        setup |= {f"{key} prompts": value for key, value in run.manifest.system_prompt_hashes.items()}
    if system.embedder:
        setup["embedders"] = system.embedder
    return setup | {f"versions of {key}": value for key, value in system.packages.items()}


def _differing(aspects: Mapping[str, tuple[object, object]]) -> list[str]:
    return [f"different {what}: {one} and {other}" for what, (one, other) in aspects.items() if one != other]


def with_short_hashes(reason: str) -> str:
    return re.sub(r"\b([0-9a-f]{12})[0-9a-f]{52}\b", r"\1", reason)
