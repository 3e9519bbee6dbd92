"""A run's records for people to read: as text for `show RUN QUERY`, and as a spreadsheet."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from memtrial.errors import InputError
from memtrial.files.reading import quoted
from memtrial.output.exporters.common import Tally
from memtrial.output.exporters.spreadsheet import (
    CHAIN_COLUMNS,
    RUN_COLUMNS,
    Row,
    gold_cells,
    numbered,
    write_rows,
)
from memtrial.records import Exchange
from memtrial.scoring.folder import Run, read_run
from memtrial.scoring.outcomes import Passage, QueryRecord
from memtrial.scoring.stages import CAUSES, StageFinder, caption_of

_NARROWEST, _MISSES_LISTED = 40, 20
# These are no part of the signature, since older sheets lack them.
_ADDED_COLUMNS = (*CHAIN_COLUMNS, "skill", "hurdles", "blanks", "filled", "stage", "cause", "passages")


def explain(
    run: str | Path | Run, query: str | None = None, *, system: str | None = None, width: int = 100
) -> str:
    """A query with its gold, and each system's cause with the passages that decided it.

    Without a query, it lists each system's first misses. Given a session's id, it prints that session as it
    took place with each live assistant.
    """
    run, width = run if isinstance(run, Run) else read_run(run), max(width, _NARROWEST)
    if system is not None and system not in run.summary.systems:
        raise InputError(
            f"{run.folder} has no system {quoted(system)}. It has {', '.join(run.summary.systems)}."
        )
    records = (record for record in run.records() if system in (None, record.system))
    if query is None:
        return "\n".join(_misses(run, records, width))
    own, said = [], []
    for record in records:
        own += [record] if record.query_id == query.strip() else []
        said += [(record.system, each) for each in record.exchanges if each.session_id == query.strip()]
    if said and not own:
        return "\n".join(_wrapped(depth, text, width) for depth, text in _conversation(said))
    if not own:
        raise InputError(
            f"{run.folder} has no query {quoted(query)}. Leave the id out to list its misses. "
            f"Sessions are in its data, {run.manifest.data_path}."
        )
    lines = [*_question(own[0]), *(line for record in own for line in _outcome(run, record))]
    return "\n".join(_wrapped(depth, text, width) for depth, text in lines)


def _misses(run: Run, records: Iterator[QueryRecord], width: int) -> Iterator[str]:
    missed: dict[str, list[str]] = {}
    for record in records:
        lines = missed.setdefault(record.system, [])
        if record.stage and CAUSES[record.stage].fix:
            line = f"{record.query_id}: {CAUSES[record.stage].label}: {record.query}"
            lines.append(f"  {textwrap.shorten(line, width - 2, placeholder=' …')}")
    for name, lines in missed.items():
        yield f"{name} missed {len(lines):,} of {run.summary.systems[name].queries:,}"
        yield from lines[:_MISSES_LISTED]
        if rest := len(lines[_MISSES_LISTED:]):
            yield f"  and {rest:,} more, which the report lists"


def _conversation(said: Sequence[tuple[str, Exchange]]) -> Iterator[tuple[int, str]]:
    for system, own in groupby(said, lambda each: each[0]):
        yield 0, f"{said[0][1].session_id}, {said[0][1].time:%A %d %B %Y, %H:%M}, with {system}"
        for _, exchange in own:
            for role, text in (
                ("user", exchange.user),
                ("assistant", exchange.reply or f"({exchange.fault})"),
            ):
                yield 1, f"{role}:"
                yield from ((2, line) for line in text.splitlines() if line.strip())
        yield 0, ""


def _question(record: QueryRecord) -> Iterator[tuple[int, str]]:
    yield 0, f"{record.query_id}: {', '.join(filter(None, (record.type, record.skill, record.scenario)))}"
    if record.hurdles:
        yield 0, f"Hurdles: {', '.join(record.hurdles)}"
    yield 1, record.query
    yield 0, ""
    yield 0, "A right answer needs:" if record.gold else "This query has no gold."
    for number, point in enumerate(record.gold, 1):
        earlier = f" Earlier: {', '.join(point.stale_values)}." if point.stale_values else ""
        yield 1, f"{number}. {textwrap.shorten(point.text, 400, placeholder=' …')}{earlier}"


def _outcome(run: Run, record: QueryRecord) -> Iterator[tuple[int, str]]:
    assert record.stage
    cause = CAUSES[record.stage]
    yield 0, ""
    yield 0, f"{record.system}: {cause.label}"
    if record.stage in ("right", "retrieved"):
        return
    yield 1, record.error or cause.means
    yield from ((1, f"The {call} call failed: {error}") for call, error in record.model_errors.items())
    statuses = (
        ()
        if record.error or record.exchanges
        else StageFinder.for_run(run.manifest, run.summary.systems[record.system]).points(record)
    )
    for number, (point, found) in enumerate(zip(record.gold, statuses, strict=False), 1):
        yield 1, f"{number}. {found.label}"
        if found.status == "shown" and any(other.status != "shown" for other in statuses):
            continue
        for passage in point.passages:
            yield from _passage(passage)
        if found.basis != "value" or not point.passages:
            yield 2, found.reason
    for value in record.forgotten:
        yield from _passage(value.passage) if value.passage else ()
    for blank in record.blanks:
        if blank.filled is not None:
            verdict = "right" if blank.right else f"should be {blank.value}"
            yield 1, f"{blank.ask} {blank.filled or '(empty)'} ({verdict})"
        if blank.origin:
            yield 2, caption_of(blank.origin)
            yield from [(3, f"> {blank.origin.quote}")] if blank.origin.quote else ()
    if record.answer:
        yield 1, f"Answer: {record.answer}"
    if record.grade:
        yield 1, f"Graded {record.grade.score:.3g}: {record.grade.reason}"
    if cause.fix:
        yield 1, f"Try: {cause.fix}"


def _passage(passage: Passage) -> Iterator[tuple[int, str]]:
    yield 2, passage.caption
    if passage.text:
        yield 3, f"> {passage.text}"


def _wrapped(depth: int, text: str, width: int) -> str:
    """What people and systems said is indented, so it cannot pass for a heading."""
    indent = "  " * depth
    return textwrap.fill(
        " ".join(text.split()), width, initial_indent=indent, subsequent_indent=indent + "  " * (depth != 1)
    )


def write_run_sheet(run: Run, path: Path, tally: Tally) -> None:
    tally.lose("the summary with its intervals and costs, and the memory judge's reasons")
    metrics = dict.fromkeys(name for system in run.summary.systems.values() for name in system.metrics)
    rows = ({**_row(each), "cause": each.stage and CAUSES[each.stage].label} for each in run.records())
    write_rows(path, (*RUN_COLUMNS, *_ADDED_COLUMNS, *metrics), rows, tally, private=run.manifest.private)


def _row(record: QueryRecord) -> Row:
    return {
        **record.metrics,
        **gold_cells(record.gold),
        "query_id": record.query_id,
        "system": record.system,
        "type": record.type,
        "stage": record.stage,
        "passages": numbered(
            " ".join(f"{p.caption} {p.text}" for p in point.passages) for point in record.gold
        ),
        "skill": record.skill,
        "hurdles": ", ".join(record.hurdles),
        "blanks": numbered(f"{blank.ask} {blank.value}" for blank in record.blanks),
        "filled": numbered(blank.filled for blank in record.blanks if blank.filled is not None),
        "query": record.query,
        "reference": record.reference,
        "answer": record.answer,
        "persona_id": record.timeline_id,
        "scenario": record.scenario,
        "time": record.time,
        "distance": record.distance,
        "gold_ranks": numbered(str(point.rank or "not ranked") for point in record.gold),
        "ranking": ", ".join(record.ranking),
        "items": numbered(item.text for item in record.items),
        "context_tokens": record.context_tokens,
        "search_seconds": record.search_seconds,
        "error": record.error,
        "model_errors": "\n".join(f"{stage}: {error}" for stage, error in record.model_errors.items()),
        "judge_grade": record.grade.score if record.grade else None,
        "judge_reason": record.grade.reason if record.grade else None,
    }
