"""`stats`: describes a dataset, or chat logs beside a sample of our own sessions.

It holds one persona or one logged session at a time, and keeps only a few numbers for each.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import repeat
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import get_args

from memtrial.generator.run import generate
from memtrial.generator.settings import settings_from
from memtrial.logs.reading import open_logs
from memtrial.options import SCRIPTED
from memtrial.output.benchmark import Benchmark, open_benchmark
from memtrial.output.dataset import stored_personas
from memtrial.output.worksheets import revisions
from memtrial.records import Hurdle, Session
from memtrial.stats.figures import Histories, Hurdles, Stats, WorksheetStats
from memtrial.stats.queries import (
    Measured,
    Reached,
    measure_queries,
    measure_reach,
    reach_by_skill,
    summarise_queries,
    summarise_reach,
)
from memtrial.stats.repetition import Mask, RepetitionTally, dataset_masks
from memtrial.stats.turns import HistoryTally
from memtrial.tasks import run_to_end


def dataset_stats(data: str | Path) -> Stats:
    """Describe a dataset folder, or a public benchmark. No model is called."""
    benchmark = open_benchmark(data)
    benchmark.require_whole()
    return run_to_end(_describe(benchmark))


async def _describe(benchmark: Benchmark) -> Stats:
    queries: list[Measured] = []
    reached: list[Reached] = []
    hurdles: list[tuple[str, ...]] = []
    repetition, sizes = RepetitionTally(), HistoryTally()
    masks = dataset_masks(benchmark.path) if benchmark.source == "memtrial" else repeat(Mask())
    worksheets: set[tuple[str, str, str]] = set()
    changes: Counter[str] = Counter()
    for imported, mask in zip(benchmark.imported(), masks, strict=False):
        timeline = imported.timeline
        for sheet in revisions(imported.persona) if imported.persona else ():
            worksheets.add((timeline.id, sheet.project_id, sheet.name))
            changes.update(change.kind for change in sheet.changes)
        queries += await measure_queries(timeline)
        reached += measure_reach(timeline)
        hurdles += (case.hurdles for case in timeline.cases)
        repetition.add(timeline, mask)
        sizes.add(timeline.sessions)
    by_type: defaultdict[str, list[Measured]] = defaultdict(list)
    for query in queries:
        by_type[query.type].append(query)
    histories = sizes.summary()
    return Stats(
        **dict(histories),
        name=benchmark.name,
        source=benchmark.source,
        worksheets=_worksheet_stats(len(worksheets), changes) if worksheets else None,
        queries_per_session=len(queries) / histories.sessions if histories.sessions else None,
        queries=summarise_queries(queries, len(queries)) if queries else None,
        by_type={name: summarise_queries(by_type[name], len(queries)) for name in sorted(by_type)},
        reach=summarise_reach(reached) if reached else None,
        reach_by_skill=reach_by_skill(reached),
        hurdles=_hurdle_shares(hurdles, benchmark.source),
        distinct=repetition.summary(),
    )


def _hurdle_shares(queries: Sequence[tuple[str, ...]], source: str) -> Hurdles | None:
    if not (queries if source == "memtrial" else any(queries)):
        return None
    each = {name: fmean(name in own for own in queries) for name in get_args(Hurdle)}
    return Hurdles(any=fmean(map(bool, queries)), each=each)


def _worksheet_stats(count: int, changes: Counter[str]) -> WorksheetStats:
    edits = sum(changes[kind] for kind in ("set", "delta", "dropped", "moved"))
    delta_share = changes["delta"] / edits if edits else None
    return WorksheetStats(count=count, cells=changes["added"], edits=edits, delta_share=delta_share)


class LogStats(Histories):
    name: str
    formats: tuple[str, ...]
    messages: int
    """The number of messages. Several in a row from one speaker make one turn."""
    left_out: dict[str, int]
    """The number of messages that were left out, by reason."""
    undated: int
    """The number of conversations that have no time."""
    notes: tuple[str, ...]
    ours: Histories
    """The same figures for what `generate --model scripted` makes."""


def log_stats(logs: str | Path, columns: str | None = None) -> LogStats:
    """Describe chat logs. `columns` is as for `generate`. No model is called, and nothing is kept."""
    with open_logs(logs, columns) as read:
        theirs = _measured(read.sessions(person, "") for person in read.people)
    with TemporaryDirectory() as folder:
        generate(folder, settings_from({"model": SCRIPTED}))
        ours = _measured(persona.sessions for persona in stored_personas(folder))
    return LogStats(
        **dict(theirs) | ({"history_days": None} if read.undated else {}),
        name=read.path.resolve().name,
        formats=tuple(sorted(read.formats)),
        messages=sum(person.messages for person in read.people),
        left_out=dict(read.left_out.most_common()),
        undated=read.undated,
        notes=tuple(read.notes),
        ours=ours,
    )


def _measured(histories: Iterable[Iterable[Session]]) -> Histories:
    tally = HistoryTally()
    for sessions in histories:
        tally.add(sessions)
    return tally.summary()
