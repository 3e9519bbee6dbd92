"""Chat JSON Lines for fine-tuning: one session per line.

A system message gives the date and the gold facts of the session's queries, without which the reference
answers would teach a model to invent.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import jsonlines

from memtrial.files.writing import atomic_write
from memtrial.output.benchmark import Benchmark
from memtrial.output.exporters.common import Tally, asks_within_sessions, cases_by_session
from memtrial.records import Case, Session

SIGNATURE = re.compile(
    rb'\A\{"messages": \[\{"role": "system", "content": "It is \w+ \d+ \w+ \d+\.("|\\nYou remember from)'
)

_Message = dict[str, str]


def write(benchmark: Benchmark, path: Path, tally: Tally) -> None:
    tally.lose("all ids and labels, and whose sessions they are, so the file cannot be scored")
    with atomic_write(path) as file, jsonlines.Writer(file) as lines:
        for timeline in benchmark.timelines():
            cases = cases_by_session(timeline) if timeline.source != "logs" else defaultdict(list)
            for place, session in enumerate(timeline.sessions):
                if exchanges := _exchanges(session, tally):
                    lines.write({"messages": [_system_message(session, cases[place]), *exchanges]})
                tally.counts["conversations"] += bool(exchanges)
                tally.lose_some("sessions in which no user turn gets a reply: {}", not exchanges)
            if not asks_within_sessions(timeline.source):
                tally.lose_some("questions, which are asked outside the dialogue: {}", len(timeline.cases))


def _system_message(session: Session, cases: Sequence[Case]) -> _Message:
    """The date, and the facts from earlier sessions that the reference answers draw on."""
    lines = [f"It is {session.time:%A} {session.time.day} {session.time:%B %Y}."]
    if facts := dict.fromkeys(point.text for case in cases for point in case.gold if point.text):
        lines += ["You remember from earlier conversations:", *(f"- {fact}" for fact in facts)]
    return {"role": "system", "content": "\n".join(lines)}


def _exchanges(session: Session, tally: Tally) -> list[_Message]:
    """The session's messages as trainers want them: alternating from user to assistant, and none empty."""
    spoken = (turn for turn in session.turns if turn.text.strip())
    runs = [list(turns) for _, turns in groupby(spoken, key=lambda turn: turn.role)]
    if runs and runs[0][0].role == "assistant":
        del runs[0]
    if runs and runs[-1][0].role == "user":
        del runs[-1]
    left_out = len(session.turns) - sum(map(len, runs))
    tally.lose_some("turns that are empty, come before the user's first or get no reply: {}", left_out)
    return [{"role": run[0].role, "content": "\n\n".join(turn.text for turn in run)} for run in runs]
