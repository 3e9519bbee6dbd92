"""Builds the requests that a system is sent, so that none gives away a label."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Set

from memtrial.records import Blank, Case, GoldPoint, Timeline, Turn
from memtrial.systems.protocol import (
    FILL_BLANKS,
    BlankData,
    GoldData,
    Item,
    Message,
    TurnData,
)

UNKNOWN_PREFIX = "unknown:"


def opaque_id(*parts: object) -> str:
    """A short digest, the same in every run, so that a system that breaks ties by id scores the same."""
    return hashlib.sha256(json.dumps(parts, default=str).encode("ascii")).hexdigest()[:16]


def optional_arguments(offered: Set[str], instructions: str, max_tokens: int | None) -> Message:
    """Only the arguments that the system asked for, since it may pass a request straight to a function."""
    arguments = {"instructions": instructions, "max_tokens": max_tokens}
    return {name: value for name, value in arguments.items() if name in offered}


def blanks_request(user: str, query: str, time: str, blanks: Iterable[Blank]) -> Message:
    """Send this only after the query's search, since a blank's question can give away what to look for."""
    asked = [BlankData(ask=blank.ask, type=blank.type, choices=list(blank.choices)) for blank in blanks]
    return {"op": FILL_BLANKS, "user": user, "query": query, "time": time, "blanks": asked}


class RequestBuilder:
    """One timeline's requests, under session ids that give away neither labels nor order."""

    def __init__(self, timeline: Timeline) -> None:
        self._sessions = timeline.sessions
        self._ids = [opaque_id(timeline.id, index, s.id) for index, s in enumerate(timeline.sessions)]
        self._indexes = {opaque: index for index, opaque in enumerate(self._ids)}
        self._opaque = {s.id: opaque for s, opaque in zip(self._sessions, self._ids, strict=True)}
        # Each returned item, with real ids, and the index of the latest session that it names.
        self._returned: dict[tuple[str, tuple[str, ...]], tuple[Item, int]] = {}

    def add_request(self, user: str, index: int) -> Message:
        session = self._sessions[index]
        data = {"id": self._ids[index], "time": session.time.isoformat(), "turns": _turns(session.turns)}
        return {"op": "add", "user": user, "session": data}

    def search_request(self, user: str, case: Case, k: int) -> Message:
        return {
            "op": "search",
            "user": user,
            "query": case.text,
            "time": case.time.isoformat(),
            "context": _turns(case.context),
            "k": k,
        }

    def gold(self, case: Case) -> list[GoldData]:
        """The case's gold under opaque ids, which only the oracle is sent."""
        earlier = {self._sessions[index].id: self._ids[index] for index in range(case.after)}
        return [
            {
                "text": f"{point.text} (superseded)" if point.is_past else point.text,
                "value": point.value,
                "sessions": [earlier[session] for session in point.sessions if session in earlier],
                "quotes": [(earlier[each], words) for each, words in proof_quotes(whole) if each in earlier],
            }
            for whole in case.gold
            for point in whole.parts
        ]

    def gold_sessions(self, case: Case) -> list[str]:
        """The opaque ids of the gold's sessions. Only a reference point is sent them, after its search."""
        return [self._opaque[each] for point in case.gold for each in point.sessions if each in self._opaque]

    def with_real_ids(self, items: Iterable[Item], after: int) -> tuple[Item, ...]:
        """Gives the items the timeline's own session ids. An unknown id keeps its rank, and matches no gold.

        An item that is returned again is shared, to save memory: a timeline's retrievals are all held until
        they are graded, and each may have a thousand whole sessions.
        """

        def real_id(opaque: str) -> str:
            index = self._indexes.get(opaque, after)
            return self._sessions[index].id if index < after else UNKNOWN_PREFIX + opaque

        mapped = []
        for item in items:
            key = item.text, tuple(item.sessions)
            real, latest = self._returned.get(key, (item, after))
            if latest >= after:
                real = Item(item.text, tuple(map(real_id, item.sessions)))
                latest = max((self._indexes.get(each, -1) for each in item.sessions), default=-1)
                if latest < after:
                    self._returned[key] = real, latest
            mapped.append(real)
        return tuple(mapped)


def proof_quotes(point: GoldPoint) -> Iterator[tuple[str, str]]:
    """Yields a session's id and the words, for the first quote of each step that the point rests on."""
    for required in point.subject.needs if point.subject else ():
        for version in required.chain:
            for quote in (each for first in version.quotes[:1] for each in (first, *first.rests_on[:1])):
                yield from ((quote.session, words) for words in (quote.text, *quote.along_with))


def _turns(turns: Iterable[Turn]) -> list[TurnData]:
    return [{"role": turn.role, "text": turn.text} for turn in turns]
