"""Finds questions in one person's logs.

The agents read each session for facts, and code admits only those that a line of the user's states. The
skills then work out what can be asked. No plan vouches for the answers, so a second reading, which is not
told them, answers each from every mention of its subject. A question is kept only if the two agree.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from itertools import groupby, islice, takewhile
from random import Random
from typing import Any, NamedTuple

from pydantic import BaseModel, create_model

from memtrial.blueprints.plan import Blueprint, Persona, Project
from memtrial.errors import RefusalError
from memtrial.generator.casts.model import ModelCast
from memtrial.generator.from_logs.history import KINDS, LogHistory, LogQuery
from memtrial.generator.from_logs.questions import LONGEST_VALUE_WORDS
from memtrial.generator.shared.cast import Attempt, Verdict
from memtrial.generator.shared.points import ExtractedPoint, Fact
from memtrial.generator.skills.table import SKILLS
from memtrial.judges.blanks import is_right
from memtrial.judges.proofs.history import AuditedHistory
from memtrial.judges.proofs.solution import Problem, Unsolvable, typed_blank
from memtrial.logs.lines import Line, WordIndex, lines_of
from memtrial.logs.reading import PROJECT
from memtrial.memory.blank_types import type_of
from memtrial.memory.calendar import date_in
from memtrial.memory.store import Moment, Topic
from memtrial.models.model import Model, Request
from memtrial.prompts import render
from memtrial.records import NO, UNKNOWN, YES, Blank, Evidence, Memory, Question, Session
from memtrial.tasks import map_bounded
from memtrial.text.values import holds, measure_of, ordered_measures, same_value, slots
from memtrial.text.wording import Wording

MOST_MENTIONED = 60_000
"""The most characters of mentions that one reading can check. A subject with more is not asked about."""
_EXCERPT_CHARACTERS = 6000
_NEIGHBOURS = 2
# The share of a subject's words that makes a line a mention of it. An assistant says more and decides less.
_MENTIONS = {"user": 1 / 3, "assistant": 3 / 4}
_ALIKE, _MOST_COMPARED = 1 / 2, 2
# More unanswerable queries would reward a system that knows nothing.
_FACTS_FOR_EACH_UNSAID = 8
_REFUSED, _AMBIGUOUS = "model_refused", "ambiguous"
_WORDING = Wording()
_OF_A_BOOKING = {
    "date": ("the date of my {title}", "What date is my {title} booked for?"),
    "time": ("the start time of my {title}", "What time is my {title} set to start?"),
}
_ASKS = {
    "now": "What is {subject} now?",
    "before": "What was {subject} before the last change?",
    "when": "On what date did I tell you about the last change to {subject}?",
    "mistaken": "If I remember rightly, {subject} is {given}. Can you put that in a short note for me?",
}


class _Found(BaseModel):
    line: int
    value: str
    subject: str
    question: str
    cues: list[str]


class Facts(BaseModel):
    facts: list[_Found]
    unsaid: list[_Found]


class _Answer(BaseModel):
    reason: str
    answer: str
    is_fair: bool


class _Point(NamedTuple):
    place: int
    """The index of its line. For something never said, the index of its excerpt's first line."""
    subject: str
    value: str
    question: str
    cues: Sequence[str] = ()


def excerpts(lines: Sequence[Line]) -> Iterator[list[int]]:
    """The lines for each call, by index: one session's user lines, each with any reply's line before it."""
    for _, places in groupby(range(len(lines)), key=lambda place: lines[place].session.id):
        excerpt: list[int] = []
        size = 0
        for place in (place for place in places if lines[place].role == "user"):
            if size > _EXCERPT_CHARACTERS:
                yield excerpt
                excerpt, size = [], 0
            before = lines[place - 1]
            is_reply = place and before.role == "assistant" and before.session is lines[place].session
            excerpt += [place - 1, place] if is_reply else [place]
            size += len(lines[place].text)
        yield from filter(None, [excerpt])


def facts_request(lines: Sequence[Line], place: str) -> Request:
    return Request("extraction", place, render("logs/facts", lines=lines), 2000, skippable=True)


def may_book(line: Line) -> bool:
    return line.role == "user" and bool(slots(line.text))


@dataclass
class QuestionFinder:
    own: LogHistory
    sessions: Sequence[Session]
    models: Mapping[str, Model]
    """The model for each role: "memory" finds the facts, and "judge" gives the second reading."""
    tally: defaultdict[str, Counter[str]]
    at_once: int
    has_dates: bool
    _points: defaultdict[str, list[_Point]] = field(default_factory=lambda: defaultdict(list))
    """The admitted points, by the name that memory has for their subject."""

    def __post_init__(self) -> None:
        self._lines = [line for session in self.sessions for line in lines_of(session)]
        self._index = WordIndex(line.text for line in self._lines)
        self._cast = ModelCast(self.models, _WORDING, "full")
        # The skills read memory through a plan. Logs have none, so this one is empty.
        empty: dict[str, Any] = {"projects": (), "queue": ()}
        self._project = Project.model_construct(**empty, id=PROJECT)
        self._history = AuditedHistory(
            Blueprint.model_construct(**empty, persona=Persona.model_construct(**empty))
        )
        self._store = self._history.store
        self.own.memories = self._store.points
        for session in self.sessions:
            self._store.add_session(session)

    async def find(self, on_session: Callable[[], None]) -> None:
        """Add memories and queries to `own`. The calls of a stage are independent, so many run at once."""
        begun: set[str] = set()

        async def read(excerpt: list[int]) -> tuple[list[_Point], list[_Point]]:
            found = await self._extract(excerpt)
            if (session := self._lines[excerpt[0]].session.id) not in begun:
                begun.add(session)
                on_session()
            return found

        found = await map_bounded(read, excerpts(self._lines), self.at_once)
        points = sorted((point for facts, _ in found for point in facts), key=lambda point: point.place)
        links = await map_bounded(lambda pair: self._link(*pair), self._with_alike(points), self.at_once)
        self._record(points, links)
        asked = [(self._queries(subject), said) for subject, said in self._points.items()]
        unsaid = list({point.subject: point for _, points in found for point in points}.values())
        wanted = math.ceil(len(asked) / _FACTS_FOR_EACH_UNSAID)
        for point in Random(0).sample(unsaid, min(wanted, len(unsaid))):
            asked.append(([_never_said(point)], [point._replace(value="")]))
        for kept in await map_bounded(lambda job: self._read_again(*job), asked, self.at_once):
            self.own.queries += kept

    async def _extract(self, excerpt: list[int]) -> tuple[list[_Point], list[_Point]]:
        """The admitted facts of an excerpt, and any subject that seems never to be stated."""
        request = facts_request([self._lines[place] for place in excerpt], f"facts/{excerpt[0]}")
        try:
            reply = await self.models["memory"].parsed(request, Facts)
            timed = [place for place in excerpt if may_book(self._lines[place])]
            points = [point for place in timed for point in await self._bookings(place)]
        except RefusalError:
            self.tally["refused_points"][_REFUSED] += 1
            return [], []
        points += (
            _point(each, excerpt[each.line - 1] if 0 < each.line <= len(excerpt) else -1)
            for each in reply.facts
        )
        faults = list(map(self._fault_of, points))
        self.tally["refused_points"].update(filter(None, faults))
        admitted = [point for point, fault in zip(points, faults, strict=True) if not fault]
        unsaid = (_point(each, excerpt[0]) for each in reply.unsaid[:1])
        return admitted, [point for point in unsaid if point.subject and point.question]

    async def _bookings(self, place: int) -> list[_Point]:
        """A line's appointments, each as two facts, its day and its start. People seldom give an end."""
        line, points = self._lines[place], []
        for booked in await self._cast.schedule((line.text,), (), Attempt(f"schedule/{place}")):
            title = re.sub(r"(?i)^(?:my|the|an?) ", "", " ".join(booked.title.split()))
            day = None if booked.recurrence else date_in(booked.day, line.session.time.date())
            for part, value in (("date", _WORDING.day(day) if day else ""), ("time", booked.start)):
                if title and type_of(value) == part:
                    subject, question = (text.format(title=title) for text in _OF_A_BOOKING[part])
                    points.append(_Point(place, subject, value, question, [title]))
        return points

    def _fault_of(self, point: _Point) -> str | None:
        if point.place < 0 or not holds(self._lines[point.place].text, point.value):
            return "value_not_in_quote"
        if self._lines[point.place].role != "user":
            return "said_only_by_assistant"
        if len(point.value.split()) > LONGEST_VALUE_WORDS or point.value.lower() in (YES, NO, UNKNOWN):
            return "wrong_type_of_value"
        return None if point.subject and point.question else "no_subject"

    def _with_alike(self, points: Sequence[_Point]) -> Iterator[tuple[_Point, list[_Point]]]:
        """Each point, and the latest of each earlier subject that may be the same in other words."""
        index, latest, names = WordIndex(), dict[str, _Point](), list[str]()
        for point in points:
            name, words = point.subject.casefold(), " ".join([point.subject, *point.cues])
            if name in latest:
                yield point, [latest[name]]
            else:
                shares = {at: (share, at) for at, share in index.shares(words).items() if share >= _ALIKE}
                alike = (latest[names[at]] for at in sorted(shares, key=shares.__getitem__, reverse=True))
                fitting = (each for each in alike if type_of(each.value) == type_of(point.value))
                yield point, list(islice(fitting, _MOST_COMPARED))
                index.add(words)
                names.append(name)
            latest[name] = point

    async def _link(self, point: _Point, alike: Sequence[_Point]) -> tuple[_Point, Verdict] | None:
        """The earlier point that is about the same thing, if any."""
        for earlier in alike:
            if earlier.subject.casefold() == point.subject.casefold():
                return earlier, "supersedes"
            found = ExtractedPoint(Fact(point.subject, point.value), self._lines[point.place].text)
            known = self.own.memory(earlier.subject, earlier.value, [self._evidence(earlier)])
            try:
                verdict = await self._cast.dedup(
                    found, known, Attempt(f"dedup/{point.place}/{earlier.place}")
                )
            except RefusalError:
                continue  # If they are one thing after all, the second reading sees both.
            if verdict != "new":
                return earlier, verdict
        return None

    def _record(self, points: Sequence[_Point], links: Sequence[tuple[_Point, Verdict] | None]) -> None:
        store, names = self._store, dict[str, str]()
        for point, link in zip(points, links, strict=True):
            name = names[link[0].subject.casefold()] if link else point.subject
            names[point.subject.casefold()] = name
            self._points[name].append(point)
            known, evidence = store.current(Topic("persona", None, name), store.now), self._evidence(point)
            if known and same_value(known.value, point.value):
                store.restate(known.id, evidence)
            elif known and link == (self._points[name][-2], "same") and not measure_of(point.value):
                store.restate(known.id, evidence, point.value)
            else:
                memory = self.own.memory(name, point.value, [evidence])
                store.add(memory.model_copy(update={"supersedes": (known.id,) if known else ()}))

    def _evidence(self, point: _Point) -> Evidence:
        line = self._lines[point.place]
        return Evidence(session_id=line.session.id, turn=line.turn, quote=line.text)

    def _queries(self, subject: str) -> list[LogQuery]:
        store = self._store
        current = store.current(Topic("persona", None, subject), store.now)
        assert current
        kinds: dict[str, str | None] = {"now": None}
        for older in store.predecessors(current)[:1]:
            was, since = store.began(older), store.began(current)
            # A value that was changed within its turn never held.
            kinds |= {"before": None, "mistaken": older.value} if was < since else {}
            # If both were said on one day, either would give the date.
            if self.has_dates and self._day(was) < self._day(since):
                kinds["when"] = None
        made = [
            self._query(Question(kind=kind, about=(subject,), given=kinds[kind]), current) for kind in kinds
        ]
        self.tally["dropped_queries"].update(each for each in made if isinstance(each, str))
        return [each for each in made if isinstance(each, LogQuery)]

    def _query(self, question: Question, current: Memory) -> LogQuery | str:
        """The query for a question, or the reason why there is none."""
        store, subject, given = self._store, current.attribute, question.given
        # The skill asks for a second fact, since a true premise can be echoed. These premises are all false.
        fields = {"question": question.model_copy(update={"about": question.about * (2 if given else 1)})}
        today = self.sessions[-1].time.date()
        problem = Problem(self._history, self._project, store.now, today, _WORDING, (current,), fields)
        try:
            solution = SKILLS[KINDS[question.kind][1]].solve(problem)
        except Unsolvable:
            return "changed_back"
        # The agent's own question is more natural, but after a change "What did I plan?" has two answers.
        text = _ASKS[question.kind].format(subject=subject, given=given)
        text = text if current.supersedes else self._points[subject][-1].question
        blank, gold = solution.blanks[0 if given else -1], solution.gold or (current,)
        if holds(text, blank.value, blank.aliases):
            return "gold_given_away"
        # If the user said "about $400", so may the answer.
        hedged = rf"(?i)\b(?:about|around|roughly|approximately) {re.escape(blank.value)}"
        own_words = (each for point in gold for each in re.findall(hedged, point.evidence[0].quote))
        ask = _ASKS["now"].format(subject=subject) if given else text
        blank = blank.model_copy(update={"ask": ask, "aliases": (*blank.aliases, *dict.fromkeys(own_words))})
        return LogQuery(text, blank, question, gold, store.stale_among(gold))

    def _day(self, moment: Moment) -> date:
        return self.sessions[moment.session].time.date()

    async def _read_again(self, queries: list[LogQuery], points: Sequence[_Point]) -> list[LogQuery]:
        """The queries about one subject, if a reader of its every mention answers them as memory does."""
        lines, dropped = self._mentions(points), self.tally["dropped_queries"]
        if not queries or sum(len(line.text) for line in lines) > MOST_MENTIONED:
            dropped.update("too_many_mentions" for _ in queries)
            return []
        # Only the blanks are asked, since a false premise could sway the reader.
        asks = [query.blank.ask for query in queries]
        prompt = render("logs/second_reading", lines=lines, questions=asks, wording=_WORDING)
        request = Request(
            "second_reading", f"again/{points[0].place}", prompt, 250 * len(asks), skippable=True
        )
        try:
            reply = await self.models["judge"].parsed(request, _answers(len(asks)))
        except RefusalError:
            dropped.update(_REFUSED for _ in queries)
            return []
        faults = [_objection(query.blank, read) for query, (_, read) in zip(queries, reply, strict=True)]
        if not any(faults):
            return queries
        # They all rest on one account of the subject, so a doubt about one is a doubt about each.
        dropped.update(fault or _AMBIGUOUS for fault in faults)
        return []

    def _mentions(self, points: Sequence[_Point]) -> list[Line]:
        """The lines that mention a subject, with the user's lines nearby.

        The start of the user's next turn is included too, since it may say "make it $900".
        """
        lines, hits = self._lines, {point.place for point in points}
        for subject in {point.subject for point in points}:
            hits.update(
                at for at, share in self._index.shares(subject).items() if share >= _MENTIONS[lines[at].role]
            )
        for phrase in {phrase for point in points for phrase in (point.value, *point.cues)}:
            hits.update(at for at in self._index.having(phrase) if lines[at].role == "user")
        return [lines[at] for at in sorted(hits.union(*map(self._around, hits)))]

    def _around(self, place: int) -> Iterator[int]:
        lines, (session, turn, role, _) = self._lines, self._lines[place]
        near = range(max(place - _NEIGHBOURS, 0), min(place + _NEIGHBOURS + 1, len(lines)))
        yield from (at for at in near if role == "user" and lines[at][:2] == (session, turn))
        rest = takewhile(lambda at: lines[at].session is session, range(place, len(lines)))
        yield from islice(
            (at for at in rest if lines[at].role == "user" and lines[at].turn > turn), _NEIGHBOURS
        )


def _point(found: _Found, place: int) -> _Point:
    subject, value, question = (
        " ".join(text.split()) for text in (found.subject, found.value, found.question)
    )
    return _Point(place, subject, value, question, found.cues)


def _objection(blank: Blank, read: _Answer) -> str | None:
    # A reader keeps the "about" of "about $400".
    is_same_amount = blank.type == "amount" and (
        ordered_measures(read.answer) == ordered_measures(blank.value) != ()
    )
    if not (is_same_amount or is_right(blank, read.answer)):
        return "second_reading_differs"
    return None if read.is_fair else _AMBIGUOUS


def _never_said(point: _Point) -> LogQuery:
    """A query whose answer is "unknown". Its blank has the type that a real answer would have had."""
    blank = typed_blank(point.question, point.value).model_copy(update={"value": UNKNOWN})
    return LogQuery(point.question, blank, Question(kind="unsaid", about=(point.subject,)))


@cache
def _answers(count: int) -> type[BaseModel]:
    """A schema with a field for each question, so that a reply which skips one is malformed."""
    fields: dict[str, Any] = {f"question_{number}": _Answer for number in range(1, count + 1)}
    return create_model("Answers", **fields)
