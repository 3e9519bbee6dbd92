"""Chooses the queries to score: all of them, those of some types or skills, or a stratified sample."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from memtrial.errors import InputError
from memtrial.files.reading import quoted
from memtrial.output.benchmark import Benchmark
from memtrial.records import Timeline
from memtrial.scoring.groups import hurdles_of, kind_of, reported, skills_of


def choose_cases(
    benchmark: Benchmark, limit: int | None, skip_types: Sequence[str], seed: int, only: Sequence[str]
) -> set[str] | None:
    """The ids of the cases to score, or None for all of them, which saves a pass over the data."""
    if limit is None and not skip_types and not only:
        return None
    by_type: defaultdict[str, list[str]] = defaultdict(list)
    groups: set[str] = set()
    for timeline in benchmark.timelines():
        for case in timeline.cases:
            own = {kind_of(case), *skills_of(case), *hurdles_of(case)}
            groups |= own
            by_type[kind_of(case)] += [case.id] if not only or own.intersection(only) else []
    if unknown := [name for name in only if name not in groups]:
        known = ", ".join(sorted(groups))
        raise InputError(f"no query has the skill, hurdle or type {quoted(unknown[0])}. There are {known}.")
    if unknown := [name for name in skip_types if name not in by_type]:
        raise InputError(f"no query has the type {unknown[0]!r}. The types are {', '.join(sorted(by_type))}.")
    kept = {name: ids for name, ids in by_type.items() if ids and name not in skip_types}
    if by_type and not kept:
        raise InputError("--skip-type leaves no query to score")
    return stratified_sample(kept, limit or sum(map(len, kept.values())), seed)


def stratified_sample(by_type: Mapping[str, Sequence[str]], size: int, seed: int) -> set[str]:
    """One of each type, while there is room, and the rest in proportion."""
    taken = dict.fromkeys(sorted(by_type), 0)
    for _ in range(min(size, sum(map(len, by_type.values())))):
        # The Sainte-Laguë method of apportionment. A full type's quotient is below 1, and any other's above.
        neediest = max(taken, key=lambda name: (not taken[name], len(by_type[name]) / (taken[name] + 0.5)))
        taken[neediest] += 1
    return {each for name, count in taken.items() for each in shuffled(by_type[name], seed)[:count]}


def shuffled(ids: Iterable[str], seed: int) -> list[str]:
    """Ordered by a hash, so that the order holds across Python versions and orders of files."""
    return sorted(ids, key=lambda each: hashlib.sha256(f"{seed}/{each}".encode()).digest())


def chosen_timelines(benchmark: Benchmark, chosen: set[str] | None) -> Iterator[Timeline]:
    for timeline in benchmark.timelines():
        if cases := tuple(case for case in timeline.cases if chosen is None or case.id in chosen):
            yield timeline.model_copy(update={"cases": cases})


def groups_in(benchmark: Benchmark, chosen: set[str] | None) -> set[str]:
    """The types, skills and hurdles of the chosen cases."""
    groups: set[str] = set()
    hurdles: set[str] = set()
    for case in (case for timeline in chosen_timelines(benchmark, chosen) for case in timeline.cases):
        groups.update((kind_of(case), *skills_of(case)))
        hurdles.update(hurdles_of(case))
    return groups.union(reported(hurdles))
