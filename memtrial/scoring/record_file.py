"""Reads a run's records.jsonl."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from pydantic import ValidationError

from memtrial.errors import InputError
from memtrial.files.reading import open_text, parse_record, quoted, read_json_lines
from memtrial.scoring.outcomes import QueryRecord, RunManifest, Summary
from memtrial.scoring.upgrade import upgraded_record


def read_records(path: Path, manifest: RunManifest, summary: Summary) -> Iterator[QueryRecord]:
    """The records as a stream, in the present format whichever release wrote them."""
    for record in _stored_records(path):
        system = summary.systems.get(record.system)
        yield upgraded_record(record, manifest, system) if system else record


def _stored_records(path: Path) -> Iterator[QueryRecord]:
    """Lines as `score` wrote them take a fast path. From the first that differs, the usual reader is used."""
    with open_text(path) as file:
        for read, line in enumerate(file):
            try:
                yield QueryRecord.model_validate_json(line)
            except ValidationError:
                for number, data in islice(read_json_lines(path), read, None):
                    yield parse_record(QueryRecord, data, f"{path}, line {number}")
                return


def counted_records(records: Iterable[QueryRecord], summary: Summary, where: Path) -> Iterator[QueryRecord]:
    """Refuses missing or extra records, which would make results disagree with the summary."""
    counts: Counter[str] = Counter()
    for record in records:
        if record.system not in summary.systems:
            raise InputError(f"{where}: the system {quoted(record.system)} is not in summary.json")
        counts[record.system] += 1
        yield record
    for name, system in summary.systems.items():
        if counts[name] != system.queries:
            raise InputError(
                f"{where}: {quoted(name)} has {counts[name]} records, and {system.queries} in summary.json: "
                "repeat its score command"
            )
