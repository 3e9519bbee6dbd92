"""Weaves the sessions of someone's logs between a persona's, and proves the queries again over the whole."""

import heapq
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import groupby

from memtrial.blueprints.plan import Blueprint
from memtrial.generator.skills.table import prove
from memtrial.judges.proofs.integrity import CheckedPersona
from memtrial.output.dataset import PersonaData
from memtrial.records import Session
from memtrial.text.wording import Wording

_MINUTE = timedelta(minutes=1)
_TICK = timedelta(microseconds=1)


def with_background(
    ours: PersonaData,
    blueprint: Blueprint,
    theirs: Sequence[Session],
    wording: Wording,
    dropped: Counter[str],
) -> PersonaData:
    """The persona with the logs' sessions woven in, and without the queries that then fail their proofs.

    Those queries are counted in `dropped`. Their turns stay, and are not scored.
    """
    whole = replace(ours, sessions=tuple(_woven(ours.sessions, theirs)))
    while True:
        history = CheckedPersona(whole, blueprint, wording).history
        failed = {query.id: found for query in whole.queries if (found := prove(query, history, wording))}
        if not failed:
            return whole
        for findings in failed.values():
            is_given_away = any(each.check == "gold_given_away" for each in findings)
            dropped["given_away_by_logs" if is_given_away else "contradicted_by_logs"] += 1
        # What a query only supposed is read as said once it is no query, so the rest are proved again.
        whole = replace(whole, queries=tuple(query for query in whole.queries if query.id not in failed))


def _woven(ours: Sequence[Session], theirs: Sequence[Session]) -> Iterator[Session]:
    """Merge both in order of time. The logs' sessions are redated unless they fall within ours.

    Ours always keep their times, since they speak of dates.
    """
    if not ours[0].time <= theirs[0].time <= theirs[-1].time <= ours[-1].time:
        times = _spread(len(theirs), [session.time for session in ours])
        theirs = [each.model_copy(update={"time": time}) for each, time in zip(theirs, times, strict=True)]
    last = datetime.min
    for session in heapq.merge(ours, theirs, key=lambda each: each.time):
        last = max(session.time, last + _TICK)
        yield session if last == session.time else session.model_copy(update={"time": last})


def _spread(count: int, times: Sequence[datetime]) -> Iterator[datetime]:
    """`count` times, shared equally among the gaps between `times`, and evenly spaced within each."""
    ends = times if times[1:] else [times[0], times[0] + timedelta(days=1)]
    for gap, members in groupby((2 * place + 1) * (len(ends) - 1) // (2 * count) for place in range(count)):
        number = len(list(members))
        step = (ends[gap + 1] - ends[gap]) / (number + 1)
        yield from (ends[gap] + (step // _MINUTE * _MINUTE or step) * place for place in range(1, number + 1))
