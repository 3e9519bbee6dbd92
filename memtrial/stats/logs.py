"""Describes chat logs beside a sample of our own sessions. It holds one session at a time."""

from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from memtrial.generator.run import generate
from memtrial.generator.settings import settings_from
from memtrial.logs.reading import open_logs
from memtrial.options import SCRIPTED
from memtrial.output.dataset import stored_personas
from memtrial.records import Session
from memtrial.stats.figures import Histories
from memtrial.stats.turns import HistoryTally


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
