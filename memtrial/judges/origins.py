"""Where a wrong filling came from. Code knows every value in a history, so the answer alone can tell.

Two things may have had the same value. One that the query is about is then named before any other.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from functools import cached_property
from typing import Generic, Literal, NamedTuple, TypeVar

from memtrial.judges.blanks import is_right
from memtrial.memory.blank_types import CALLED_OFF
from memtrial.output.importers.subjects import values_of
from memtrial.records import (
    NO,
    UNKNOWN,
    YES,
    Blank,
    Case,
    Exchange,
    GoldPoint,
    Memory,
    Record,
    Timeline,
    Version,
)
from memtrial.text.tokens import DATE, NUMBER, TIME, sentences, token_set, tokens
from memtrial.text.values import forms_of, holds

OriginKind = Literal[
    "forgotten",
    "superseded",
    "other_project",
    "other_person",
    "rejected_option",
    "own_reply",
    "other_fact",
    "never_said",
    "abstained",
    "no_value",
    "wrong_conclusion",
]
"""Of a query's wrong blanks, the one that comes first here gives its cause."""

WAVERS = "other"
"""What the reader of a reply fills in where that gives no single value."""

_LONGEST_QUOTE, _MOST_TOKENS_IN_A_VALUE = 300, 12
_Entry = TypeVar("_Entry")


class Origin(Record):
    kind: OriginKind
    session: str | None = None
    quote: str = ""


class _Said(NamedTuple):
    session: str
    turn: int
    text: str
    is_own: bool
    """A live assistant said it."""


class _Index(Generic[_Entry]):
    """By token, so that the time to trace a filling does not grow with the history."""

    def __init__(self, entries: Iterable[_Entry], tokens_of: Callable[[_Entry], Set[str]]) -> None:
        self._by_token: defaultdict[str, list[_Entry]] = defaultdict(list)
        for entry in entries:
            for token in tokens_of(entry):
                self._by_token[token].append(entry)

    def near(self, filled: str) -> list[_Entry]:
        """Those with its first figure, or else with its rarest word."""
        figures = [token for token in tokens(filled) if token[0] in (NUMBER, DATE, TIME)]
        return min(filter(None, map(self._by_token.get, figures[:1] or tokens(filled))), key=len, default=[])


class Origins:
    """For one system on one timeline. With `exchanges`, it heard those and not the recorded sessions."""

    def __init__(self, timeline: Timeline, exchanges: Sequence[Exchange] = ()) -> None:
        self._timeline, self._exchanges = timeline, exchanges

    def of(self, case: Case, blank: Blank, filled: str) -> Origin:
        """`filled` is known to be wrong."""

        def is_value(value: str, aliases: Sequence[str] = ()) -> bool:
            return is_right(Blank(ask=blank.ask, value=value, aliases=tuple(aliases)), filled)

        if is_value(UNKNOWN):
            return Origin(kind="abstained")
        if any(map(is_value, (YES, NO, CALLED_OFF))):
            return Origin(kind="wrong_conclusion")
        if not tokens(filled) or filled == WAVERS:
            return Origin(kind="no_value")
        asked = [point for point in case.gold if _settles(point, blank)] or case.gold
        for kind, version in _versions(case.forgotten, asked):
            if is_value(version.value, version.aliases):
                # The result of a change was never said, so its quote is that of the change.
                said = [(quote.session, quote.text) for quote in version.quotes] or [(version.since, "")]
                return _origin(kind, *said[0])
        points = [
            each
            for each in reversed(self._points.near(filled))
            if self._is_before(case, each.evidence[0].session_id, each.evidence[0].turn)
            and any(is_value(value, each.aliases) for value in values_of(each))
        ]
        names = [point.subject.name for point in asked if point.subject]
        alike = [each for each in points if each.name in names or holds(blank.ask, each.name)]
        if not alike and (own := self._in_own_reply(case, filled, names)):
            return own
        if points:
            return self._of_points(case, asked, alike or points)
        if holds(filled, blank.value) or len(tokens(filled)) > _MOST_TOKENS_IN_A_VALUE:
            return Origin(kind="no_value")
        return self._in_passing(case, filled) or Origin(kind="never_said")

    def _of_points(self, case: Case, asked: Sequence[GoldPoint], points: Sequence[Memory]) -> Origin:
        projects = {None, *(point.project_id for point in asked if point.project_id)}
        if len(projects) == 1 and self._timeline.source != "logs":
            projects.add(self._timeline.sessions[case.after].project_id)
        point = min(points, key=lambda each: each.project_id not in projects)
        successor = self._successors.get(point.id)
        if successor and not self._is_before(
            case, successor.evidence[0].session_id, successor.evidence[0].turn
        ):
            successor = None
        owners = {self._owners.get(each.subject.name, "user") for each in asked if each.subject} or {"user"}
        kind: OriginKind = "other_fact"
        if point.status == "aside" or point.subject not in owners:
            kind = "other_person"
        elif point.status == "rejected" or (point.project_id, point.row) in self._rejected:
            kind = "rejected_option"
        elif successor and successor.directive == "forget":
            kind = "forgotten"
        elif point.project_id not in projects:
            kind = "other_project"
        return _origin(kind, point.evidence[0].session_id, point.evidence[0].quote)

    def _in_own_reply(self, case: Case, filled: str, names: Sequence[str]) -> Origin | None:
        """As in a draft of its own, which gave the same row another figure."""
        for said, words in self._saying(case, filled) if self._exchanges else ():
            if said.is_own and any(holds(words, name) for name in names):
                return _origin("own_reply", said.session, words)
        return None

    def _in_passing(self, case: Case, filled: str) -> Origin | None:
        for said, words in self._saying(case, filled):
            return _origin("own_reply" if said.is_own else "other_fact", said.session, words)
        return None

    def _saying(self, case: Case, filled: str) -> Iterator[tuple[_Said, str]]:
        """Each earlier sentence or row that holds the value, oldest first."""
        for said in self._texts.near(filled):
            if self._is_before(case, said.session, said.turn + said.is_own):
                yield from ((said, words) for words in sentences(said.text) if holds(words, filled))

    def _is_before(self, case: Case, session: str, turn: int) -> bool:
        """Before the answer, so the query's own words count."""
        own_turn = -1 if self._timeline.source == "logs" else len(case.context)  # There it has no session.
        return (self._places.get(session, case.after + 1), turn) <= (case.after, own_turn)

    @cached_property
    def _places(self) -> dict[str, int]:
        return {session.id: place for place, session in enumerate(self._timeline.sessions)}

    @cached_property
    def _points(self) -> _Index[Memory]:
        said = (each for each in self._timeline.memories if each.evidence and each.directive != "forget")
        return _Index(said, _spellings)

    @cached_property
    def _successors(self) -> dict[str, Memory]:
        return {older: each for each in self._timeline.memories if each.evidence for older in each.supersedes}

    @cached_property
    def _owners(self) -> dict[str, str]:
        return {each.name: each.subject for each in self._timeline.memories if each.is_fact}

    @cached_property
    def _rejected(self) -> set[tuple[str | None, str | None]]:
        return {
            (each.project_id, each.value) for each in self._timeline.memories if each.status == "rejected"
        }

    @cached_property
    def _texts(self) -> _Index[_Said]:
        return _Index(self._heard(), lambda said: token_set(said.text))

    def _heard(self) -> Iterator[_Said]:
        for each in self._exchanges:
            if each.kind != "follow_up":
                yield _Said(each.session_id, each.turn, each.user, is_own=False)
            yield _Said(each.session_id, each.turn, each.reply or "", is_own=True)
        for session in () if self._exchanges else self._timeline.sessions:
            yield from (
                _Said(session.id, at, turn.text, is_own=False) for at, turn in enumerate(session.turns)
            )


def _settles(point: GoldPoint, blank: Blank) -> bool:
    return bool(point.subject and holds(blank.ask, point.subject.name))


def _versions(
    forgotten: Iterable[GoldPoint], asked: Iterable[GoldPoint]
) -> Iterator[tuple[OriginKind, Version]]:
    for point in forgotten:
        for need in point.subject.needs if point.subject else ():
            yield from (("forgotten", version) for version in reversed(need.versions))
    for point in asked:
        for need in point.subject.needs if point.subject else ():
            *earlier, now = need.versions
            yield from (("superseded", each) for each in reversed(earlier) if each.value != now.value)


def _spellings(point: Memory) -> set[str]:
    """With the figure in other units, since "90 minutes" may be a stale "1.5 hours"."""
    return {
        token for value in (*values_of(point), *point.aliases) for form in forms_of(value) for token in form
    }


def _origin(kind: OriginKind, session: str, quote: str) -> Origin:
    return Origin(kind=kind, session=session, quote=quote[:_LONGEST_QUOTE])
