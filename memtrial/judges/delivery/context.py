"""The items that a model is shown, indexed so that quotes can be found in them and dated.

Each statement of an item is compared with the `Transcript`, and is either quoted from it or rewritten.
"""

import re
import weakref
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from datetime import datetime
from functools import cached_property, lru_cache, partial
from itertools import accumulate
from typing import NamedTuple

from memtrial.judges.delivery.cues import denies, prefixes
from memtrial.judges.delivery.statements import NUMERIC_DATE, ContextStatement, quote_key, read_statements
from memtrial.judges.memory import DatedText
from memtrial.records import GoldPoint, Session
from memtrial.text.tokens import DATE, TIME, YEAR, sentences, tokens
from memtrial.text.values import holds, values_in

_END_OF_LABEL = re.compile(r"[\])] |: | [-–—|] ")
_ROLE = re.compile(r"\b(?:user|assistant)\W*$", re.IGNORECASE)
# The token budget can cut a text off just after the speaker's name.
_SPEAKER = re.compile(r"^(?:user|assistant):(?: |\Z)", re.IGNORECASE | re.MULTILINE)
_CLOSING_NOTE = re.compile(r"\s*[\[(][^\[(]{0,60}[\])]\W*$")
_LONGEST_LABEL = 100
# A shorter quote after a label may be a value that was given a new subject: "Hotel: $900".
_FEWEST_QUOTED_WORDS = 4

_FARTHEST_BACK = 50


class QuoteSource(NamedTuple):
    """The part of a statement that was really said, and the indexes of the sessions that say it."""

    words: str
    sessions: Sequence[int]
    is_denied: bool = False
    """True if the label or note that the system added contradicts the quote."""


_REWRITTEN = QuoteSource("", ())


class ParsedText:
    """One retrieved text, parsed once however many queries it is returned for."""

    def __init__(
        self, statements: list[ContextStatement], keys: list[str], sources: list[QuoteSource]
    ) -> None:
        self.statements, self.sources = statements, sources
        self.keys = f" {' '.join(keys)} "
        """The `quote_key` of every statement, joined so that one search covers them all."""
        self.starts = list(accumulate((len(key) + 1 for key in keys), initial=0))
        """Where each statement begins in `keys`."""
        self.rewritten = [i for i, key in enumerate(keys) if key and not sources[i].sessions]
        """The indexes of the statements that are not quotes."""
        self.rewritten_characters = sum(len(keys[i]) for i in self.rewritten)
        self.all_said_by = max((source.sessions[0] for source in sources if source.sessions), default=-1)
        """The index of the session by which all of its quotes had been said."""

    @cached_property
    def rewritten_prefixes(self) -> frozenset[str]:
        parts = (
            part
            for statement in map(self.statements.__getitem__, self.rewritten)
            for part in (statement.text, *statement.scope, *(field.label for field in statement.fields))
        )
        return prefixes(token for part in parts for token in tokens(part))


class Transcript:
    """What was really said in one timeline's sessions, which are referred to by index."""

    def __init__(self, sessions: Sequence[Session]) -> None:
        self.sessions = sessions
        self.session_indexes: dict[str, int] = {}
        self._days: defaultdict[str, list[int]] = defaultdict(list)
        for index, session in enumerate(sessions):
            self.session_indexes.setdefault(session.id, index)
            self._days[f"{DATE}{session.time:%m-%d}"].append(index)
        weak = weakref.proxy(self)  # Bound methods would make a cycle, which keeps the sessions in memory.
        self._parse_once = lru_cache(maxsize=1 << 15)(partial(Transcript._parse, weak))
        self.is_excerpt = lru_cache(maxsize=1 << 16)(partial(Transcript._is_excerpt, weak))
        self._text_of = lru_cache(maxsize=1 << 11)(partial(Transcript._session_text, weak))
        self._first_said: dict[str, int] = {}

    def parse(self, text: str, cited: tuple[int, ...], before: int) -> ParsedText:
        """Parse an item that cites the sessions `cited`.

        Only the first `before` sessions can be its source.
        """
        parsed = self._parse_once(text, cited[0] if len(cited) == 1 else None)
        if parsed.all_said_by < before:
            return parsed
        sources = [
            each._replace(sessions=[p for p in each.sessions if p < before]) for each in parsed.sources
        ]
        return ParsedText(parsed.statements, [quote_key(each.text) for each in parsed.statements], sources)

    def _is_excerpt(self, text: str, index: int) -> bool:
        """Whether each line of a text occurs in that session. If so, the text need not be parsed."""
        said = self._text_of(index)
        lines = _SPEAKER.sub("", text)
        return said.startswith(lines) or all(line in said for line in lines.split("\n"))

    def has_said(self, value: str, before: int) -> bool:
        """Whether the value occurs anywhere in the first `before` sessions, about any subject."""
        if value not in self._first_said:
            phrase = f" {value if value[0] in (DATE, TIME) else ' '.join(tokens(value))} "
            found = (index for index, said in enumerate(self._tokens) if phrase in said)
            self._first_said[value] = next(found, len(self.sessions))
        return self._first_said[value] < before

    def days_in(self, text: str, before: int) -> Iterator[tuple[str, datetime]]:
        """The token and time of each date in the text that is the day of a session before index `before`."""
        words = tokens(NUMERIC_DATE.sub(_both_ways, text))
        for token, following in zip(words, (*words[1:], " "), strict=False):
            times = [self.sessions[index].time for index in self._days.get(token, ()) if index < before]
            if times := [time for time in times if following[0] != YEAR or following[1:] == str(time.year)]:
                exact = (time for time in times if f"{TIME}{time:%H:%M}" in words)
                yield token, next(exact, times[-1].replace(hour=0, minute=0, second=0, microsecond=0))

    @cached_property
    def _tokens(self) -> list[str]:
        return [
            f" {' '.join(token for turn in session.turns for token in tokens(turn.text))} "
            for session in self.sessions
        ]

    @cached_property
    def _sentences(self) -> dict[str, list[int]]:
        """The indexes of the sessions that have each sentence, by its `quote_key`."""
        said: dict[str, list[int]] = {}
        for index, session in enumerate(self.sessions):
            for key in {quote_key(each) for turn in session.turns for each in sentences(turn.text)}:
                said.setdefault(key, []).append(index)
        return said

    def _session_text(self, index: int) -> str:
        return "\n".join(turn.text for turn in self.sessions[index].turns)

    def _parse(self, text: str, cited: int | None) -> ParsedText:
        statements = read_statements(text)
        keys = [quote_key(statement.text) for statement in statements]
        if cited is not None and self.is_excerpt(text, cited):
            return ParsedText(statements, keys, [QuoteSource(each.text, (cited,)) for each in statements])
        sources = [self._source_of(statement, key) for statement, key in zip(statements, keys, strict=True)]
        # A system that cuts by length splits the sentences at each end of an excerpt.
        for i in (0, -1) if len(statements) > 1 else ():
            if cited is not None and not sources[i].sessions and self.is_excerpt(statements[i].text, cited):
                sources[i] = QuoteSource(statements[i].text, (cited,))
        return ParsedText(statements, keys, sources)

    def _source_of(self, statement: ContextStatement, key: str) -> QuoteSource:
        """Find the quote in a statement.

        Systems put a date, a speaker or a topic before the words that they keep, or a note after them.
        """
        text = statement.text
        if not key or key in self._sentences:
            return QuoteSource(text, self._sentences.get(key, ()))
        cuts = [found.end() for found in _END_OF_LABEL.finditer(text, 0, _LONGEST_LABEL)]
        parts = [(text[:cut], text[cut:]) for cut in cuts] + list(statement.fields)
        parts += [(label, _CLOSING_NOTE.sub("", rest)) for label, rest in (("", text), *parts)]
        for label, rest in parts:
            key = quote_key(rest)
            if key in self._sentences and (key.count(" ") + 1 >= _FEWEST_QUOTED_WORDS or _ROLE.search(label)):
                return QuoteSource(rest, self._sentences[key], denies(text.replace(rest, " ")))
        return _REWRITTEN


def _both_ways(date: re.Match[str]) -> str:
    """A numeric date in both its readings. "11/05/2026" is ambiguous, but seldom are both a session's day."""
    first, second, year = map(int, date.groups())
    return f" {year}-{first:02}-{second:02} {year}-{second:02}-{first:02} "


class ContextItem(NamedTuple):
    rank: int
    text: ParsedText
    cited: tuple[int, ...]
    """The indexes of the sessions that the item says it came from."""


class Line(NamedTuple):
    """One statement of an item."""

    item: ContextItem
    position: int

    @property
    def statement(self) -> ContextStatement:
        return self.item.text.statements[self.position]

    @property
    def source(self) -> QuoteSource:
        return self.item.text.sources[self.position]


class Context:
    """The context for a query that follows the first `after` sessions."""

    def __init__(self, transcript: Transcript, memories: Sequence[DatedText], after: int) -> None:
        self.transcript, self.after = transcript, after
        self._memories = memories
        # An excerpt is a verbatim part of the one session that it cites. It matters only to facts from that
        # session, so it is parsed on demand. Every other item is parsed now.
        self._excerpts: defaultdict[int, list[int]] = defaultdict(list)
        self.non_excerpts: list[ContextItem] = []
        for rank, (_, text, cited) in enumerate(memories):
            if len(cited) == 1 and transcript.is_excerpt(text, cited[0]):
                self._excerpts[cited[0]].append(rank)
            else:
                self.non_excerpts.append(self._item(rank))

    @cached_property
    def is_mostly_quoted(self) -> bool:
        rewritten = sum(item.text.rewritten_characters for item in self.non_excerpts)
        quoted = sum(len(item.text.keys) for item in self.non_excerpts) - rewritten
        excerpts = (self._memories[rank].text for ranks in self._excerpts.values() for rank in ranks)
        return not rewritten or rewritten <= quoted + sum(map(len, excerpts))

    def excerpts_with(self, words: str, first: int, last: int) -> list[ContextItem]:
        """The excerpts with these words, from the sessions `first` to `last`."""
        indexes = (index for index in sorted(self._excerpts) if first <= index <= last)
        ranks = (rank for index in indexes for rank in self._excerpts[index])
        return [
            self._item(rank) for rank in ranks if words.casefold() in self._memories[rank].text.casefold()
        ]

    def _item(self, rank: int) -> ContextItem:
        _, text, cited = self._memories[rank]
        return ContextItem(rank, self.transcript.parse(text, cited, self.after), cited)

    def quoting(self, words: str, session: str) -> list[Line]:
        """The lines that quote these words, except in an item that cites another session which has them."""
        index = self.transcript.session_indexes.get(session, -1)
        items = (*map(self._item, self._excerpts.get(index, ())), *self.non_excerpts)
        return [
            line
            for line in lines_with(words, items)
            if index in line.item.cited or set(line.item.cited).isdisjoint(line.source.sessions)
        ]

    def dates_of(self, line: Line, values: Set[str]) -> tuple[datetime, datetime] | None:
        """The earliest and latest time at which a reader could take the line to have been said.

        A date in the text decides, unless it is one of `values`. Otherwise the item's sessions decide.
        """
        times = [self.transcript.sessions[index].time for index in line.item.cited]
        statement = line.statement
        is_plain = len(times) == 1 and line.source.sessions
        for text in () if is_plain else (statement.stamp, statement.text, *statement.scope):
            for token, day in self.transcript.days_in(text, self.after):
                if token not in values or text is statement.stamp:
                    same_day = [time for time in times if time.date() == day.date()]
                    exact = same_day[0] if same_day and day not in same_day else day
                    return exact, exact
        return (min(times), max(times)) if times else None


def lines_with(words: str, items: Iterable[ContextItem]) -> Iterator[Line]:
    """Each line that has these words, once, unless the system's own label or note denies it."""
    key = _padded_key(words)
    for item in items:
        i = item.text.keys.find(key)
        while i >= 0:
            line = Line(item, bisect_right(item.text.starts, i) - 1)
            if not line.source.is_denied:
                yield line
            i = item.text.keys.find(key, item.text.starts[line.position + 1])


def is_of_its_project(point: GoldPoint, line: Line, projects: Set[str], others: Sequence[str] = ()) -> bool:
    """Whether a line is about the gold point's project. Projects share values, so nothing else counts.

    A line is about the project that it names, or else that of its sessions (`projects`), or else the one that
    the text named last. With none of these, it counts unless another project has had the same value. `others`
    has more handles to look for in the line itself.
    """
    if not point.handle:
        return True
    sessions_tell = len(projects) == 1 or (projects and point.project_id not in projects)
    statements = line.item.text.statements
    earliest = line.position if sessions_tell else max(line.position - _FARTHEST_BACK + 1, 0)
    for i in range(line.position, earliest - 1, -1):
        handles = (point.handle, *point.rivals, *(others if i == line.position else ()))
        for text in (statements[i].text, *statements[i].scope):
            if named := values_in(text, handles):
                # "Second Lisbon trip" does not also name "Lisbon".
                return named[0] == point.handle and not any(holds(other, named[0]) for other in named[1:])
    return point.project_id in projects if sessions_tell else not point.rivals


@lru_cache(maxsize=1 << 12)
def _padded_key(text: str) -> str:
    return f" {quote_key(text) or chr(0)} "
