"""Traces a wrong answer to where it came from. Code knows every value in a history, so no model is needed.

If two subjects have had the same value, the one that the query is about is preferred.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from functools import cached_property
from typing import Generic, Literal, NamedTuple, TypeVar

from memtrial.judges.blanks import is_right
from memtrial.output.importers.subjects import values_of
from memtrial.records import (
    CANCELLED,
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
"""If several of a query's blanks are wrong, the kind that comes first here is the query's cause."""

NO_SINGLE_VALUE = "other"
"""What the model that reads a system's reply fills in if the reply gives no single value."""

_LONGEST_QUOTE, _MOST_TOKENS_IN_A_VALUE = 300, 12
_Entry = TypeVar("_Entry")


class Origin(Record):
    """Where a wrong answer came from, with the quote if it was said."""

    kind: OriginKind
    session: str | None = None
    quote: str = ""


class _HeardTurn(NamedTuple):
    session: str
    turn: int
    text: str
    is_own: bool
    """True if the live assistant under test said it."""


class _TokenIndex(Generic[_Entry]):
    """Entries indexed by token, so that the time to trace an answer does not grow with the history."""

    def __init__(self, entries: Iterable[_Entry], tokens_of: Callable[[_Entry], Set[str]]) -> None:
        self._by_token: defaultdict[str, list[_Entry]] = defaultdict(list)
        for entry in entries:
            for token in tokens_of(entry):
                self._by_token[token].append(entry)

    def candidates(self, filled: str) -> list[_Entry]:
        """The entries that have the answer's first figure, or else its rarest word."""
        figures = [token for token in tokens(filled) if token[0] in (NUMBER, DATE, TIME)]
        return min(filter(None, map(self._by_token.get, figures[:1] or tokens(filled))), key=len, default=[])


class Origins:
    """Traces one system's wrong answers on one timeline.

    Give `exchanges` for a live assistant, which heard those in place of the recorded sessions.
    """

    def __init__(self, timeline: Timeline, exchanges: Sequence[Exchange] = ()) -> None:
        self._timeline, self._exchanges = timeline, exchanges

    def of(self, case: Case, blank: Blank, filled: str) -> Origin:
        """The origin of `filled`, which is known to be a wrong answer to the blank."""

        def is_value(value: str, aliases: Sequence[str] = ()) -> bool:
            return is_right(Blank(ask=blank.ask, value=value, aliases=tuple(aliases)), filled)

        if is_value(UNKNOWN):
            return Origin(kind="abstained")
        if any(map(is_value, (YES, NO, CANCELLED))):
            return Origin(kind="wrong_conclusion")
        if not tokens(filled) or filled == NO_SINGLE_VALUE:
            return Origin(kind="no_value")
        asked = [point for point in case.gold if _is_asked_about(point, blank)] or case.gold
        for kind, version in _versions(case.forgotten, asked):
            if is_value(version.value, version.aliases):
                # The result of a change was never said, so its quote is that of the change.
                said = [(quote.session, quote.text) for quote in version.quotes] or [(version.since, "")]
                return _origin(kind, *said[0])
        points = [
            each
            for each in reversed(self._points.candidates(filled))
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
        """The origin of an answer that is the value of these points."""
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
        """The assistant's own earlier words, such as a draft that gave the same row another figure."""
        for said, words in self._sentences_with(case, filled) if self._exchanges else ():
            if said.is_own and any(holds(words, name) for name in names):
                return _origin("own_reply", said.session, words)
        return None

    def _in_passing(self, case: Case, filled: str) -> Origin | None:
        """The first sentence with the value, for one that no point records."""
        for said, words in self._sentences_with(case, filled):
            return _origin("own_reply" if said.is_own else "other_fact", said.session, words)
        return None

    def _sentences_with(self, case: Case, filled: str) -> Iterator[tuple[_HeardTurn, str]]:
        """Each earlier sentence or row that holds the value, oldest first."""
        for said in self._texts.candidates(filled):
            if self._is_before(case, said.session, said.turn + said.is_own):
                yield from ((said, words) for words in sentences(said.text) if holds(words, filled))

    def _is_before(self, case: Case, session: str, turn: int) -> bool:
        """Whether a turn came before the answer. The query's own turn did."""
        # A query about logs has no session in the timeline.
        own_turn = -1 if self._timeline.source == "logs" else len(case.context)
        return (self._session_indexes.get(session, case.after + 1), turn) <= (case.after, own_turn)

    @cached_property
    def _session_indexes(self) -> dict[str, int]:
        return {session.id: index for index, session in enumerate(self._timeline.sessions)}

    @cached_property
    def _points(self) -> _TokenIndex[Memory]:
        said = (each for each in self._timeline.memories if each.evidence and each.directive != "forget")
        return _TokenIndex(said, _spellings)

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
    def _texts(self) -> _TokenIndex[_HeardTurn]:
        return _TokenIndex(self._heard(), lambda said: token_set(said.text))

    def _heard(self) -> Iterator[_HeardTurn]:
        for each in self._exchanges:
            if each.kind != "follow_up":
                yield _HeardTurn(each.session_id, each.turn, each.user, is_own=False)
            yield _HeardTurn(each.session_id, each.turn, each.reply or "", is_own=True)
        for session in () if self._exchanges else self._timeline.sessions:
            yield from (
                _HeardTurn(session.id, index, turn.text, is_own=False)
                for index, turn in enumerate(session.turns)
            )


def _is_asked_about(point: GoldPoint, blank: Blank) -> bool:
    """Whether the blank asks about this point."""
    return bool(point.subject and holds(blank.ask, point.subject.name))


def _versions(
    forgotten: Iterable[GoldPoint], asked: Iterable[GoldPoint]
) -> Iterator[tuple[OriginKind, Version]]:
    """The values that were to be forgotten, and then those that the asked points replaced, latest first."""
    for point in forgotten:
        for required in point.subject.needs if point.subject else ():
            yield from (("forgotten", version) for version in reversed(required.versions))
    for point in asked:
        for required in point.subject.needs if point.subject else ():
            *earlier, now = required.versions
            yield from (("superseded", each) for each in reversed(earlier) if each.value != now.value)


def _spellings(point: Memory) -> set[str]:
    """The tokens of the point's values in every unit, since "90 minutes" may be a stale "1.5 hours"."""
    return {
        token for value in (*values_of(point), *point.aliases) for form in forms_of(value) for token in form
    }


def _origin(kind: OriginKind, session: str, quote: str) -> Origin:
    return Origin(kind=kind, session=session, quote=quote[:_LONGEST_QUOTE])
