"""Gathers from a persona's memory what a context must show for each gold point, and in which words."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple, TypeVar

from memtrial.memory.calendar import occurrence_on
from memtrial.memory.claims import Claim, required_claim
from memtrial.memory.sheets import predecessor_of
from memtrial.memory.store import Topic
from memtrial.output.dataset import PersonaData
from memtrial.output.stored_plan import StoredAttribute, StoredProject
from memtrial.records import (
    CANCELLED,
    NEXT_STEP,
    Evidence,
    Memory,
    Query,
    Quote,
    RequiredValue,
    Subject,
    Version,
)
from memtrial.text.spellings import WEEKDAYS
from memtrial.text.tokens import sentences
from memtrial.text.values import holds, measure_of
from memtrial.text.wording import Wording

_Entry = TypeVar("_Entry")
_Part = Literal["value", "day", "start", "end"]
_WORD = re.compile(r"[^\W\d_]{3,}")
# What a column is called beside the report of what really happened.
_PLANNED = ("planned", "budgeted")
_PICK = re.compile(r"\b(?:first|second|third|last) (?:one|option)\b", re.IGNORECASE)
# A word that occurs with more subjects than this identifies none of them.
_MOST_SUBJECTS_FOR_A_HINT = 3
_MOST_QUOTES_FOR_HINTS = 3
_RECENT_SESSIONS = 50


class _SameName(NamedTuple):
    """What the memories that share a name hold. Each entry is paired with the index of its first session."""

    values: list[tuple[int, str]]
    projects: list[tuple[int, str | None]]
    with_column: list[tuple[int, Memory]]
    rejected: dict[Topic, list[tuple[int, Memory]]]


class Subjects:
    def __init__(self, persona: PersonaData) -> None:
        self._sessions, self._session_indexes = persona.sessions, persona.session_indexes
        self._memories, self._projects = persona.memories_by_id, persona.projects
        self._by_owner: defaultdict[tuple[str, str | None], list[Memory]] = defaultdict(list)
        self._by_name: defaultdict[str, list[Memory]] = defaultdict(list)
        for memory in persona.memories:
            self._by_owner[memory.kind, memory.project_id].append(memory)
            self._by_name[memory.name].append(memory)
        self._quotes: dict[tuple[str, _Part], tuple[Quote, ...]] = {}
        # The memories of one name grow with the history, so no query goes through them all.
        self._same_name: dict[str, _SameName] = {}
        self._rivals: dict[tuple[object, ...], tuple[str, ...]] = {}

    def of(self, point: Memory, query: Query, successor: Memory | None) -> Subject:
        """The subject of one gold point.

        Give `successor` if the query asks for a value that has been replaced.
        """
        index, name = self._session_indexes[query.session_id], point.name
        history = self._history(point)
        project = self._projects.get(point.project_id)
        same_name, own = self._with_name(name), {each.id for each in history}
        rejected = _said_by(index, same_name.rejected.get(Topic.of(point), ()))
        cells = _said_by(index, same_name.with_column if point.row else ())
        planned = project.attribute(name) if project else None
        # A limit's name may share a word with the column of the cells that are asked for beside it.
        beside = (self._memories[each] for each in (*query.gold, *query.stale) if not point.row)
        asked = (*(blank.value for blank in query.blanks), *(each.value for each in beside if each.row))
        others = dict.fromkeys([*_said_by(index, same_name.values), *asked])
        sheets = project.worksheets if project and point.column else ()
        is_report = any(column.report == point.column for sheet in sheets for column in sheet.columns)
        return Subject(
            name=name,
            needs=tuple(self._required_values(history, query, successor)),
            worksheet=point.worksheet,
            column=point.column,
            is_instruction=point.directive == "always",
            hints=tuple(dict.fromkeys([*self._hints(history, project), *(planned.cues if planned else ())])),
            other_names=_distinct(self._rival_names(point, project), but=name),
            other_columns=_distinct(
                (*(each.column for each in cells if each.id not in own), *_PLANNED * is_report),
                but=point.column,
            ),
            other_projects=self._other_handles(project, _said_by(index, same_name.projects), index),
            other_values=_distinct(others),
            rejected=_distinct((each.value for each in rejected if each.id not in own), but=point.value),
            foils=_distinct(each for each in _planned_values(project, planned, name) if each not in others),
        )

    def _history(self, point: Memory) -> list[Memory]:
        """The point after those that it replaced, oldest first.

        It goes back no further than a request to forget.
        """
        history = [point]
        while older := predecessor_of(history[0], self._memories):
            if older in history or older.directive == "forget":
                break
            history.insert(0, older)
        return history

    def _required_values(
        self, history: list[Memory], query: Query, successor: Memory | None
    ) -> Iterator[RequiredValue]:
        """What a context must show: a value, or an appointment's day and those of its times that matter."""
        point, index = history[-1], self._session_indexes[query.session_id]

        def required_value(
            points: Sequence[Memory], part: _Part, then: Memory | None = None
        ) -> RequiredValue:
            return RequiredValue(
                versions=tuple(
                    self._version(one, part, index) for each in points for one in self._with_retracted(each)
                ),
                replaced_by=then and self._version(then, part, index),
                is_end=part == "end",
                with_date=bool(query.question and query.question.needs_dates),
            )

        if not (booked := point.appointment):
            yield required_value(history, "value", successor)
            return
        yield required_value(history, "day")
        if not booked.cancelled and required_claim(point, query).value == point.value:
            yield required_value(history, "start")
        proposed = query.calendar.proposed if query.calendar else None
        # A proposal that starts later clashes only if the appointment is still going on.
        then = occurrence_on(booked, proposed.start.date()) if proposed and not booked.cancelled else None
        turns_on_the_end = bool(then and proposed and then.start < proposed.start < then.end)
        asks_for_the_end = any(holds(blank.value, _part_of(point, "end")) for blank in query.blanks)
        if (turns_on_the_end or (asks_for_the_end and not booked.cancelled)) and self._quotes_of(
            point, "end"
        ):
            yield required_value([point], "end")
        # To say what was booked in a slot that is now free, a reader needs the booking that has gone.
        for older in reversed(history[:-1]) if proposed and not then else ():
            assert older.appointment and proposed
            was = occurrence_on(older.appointment, proposed.start.date())
            if was and was.overlaps(proposed) and not older.appointment.cancelled:
                yield required_value([older], "day", history[history.index(older) + 1])
                return

    def _with_retracted(self, point: Memory) -> list[Memory]:
        """The point, after any wrong value that the user gave and corrected in the same session."""
        alike = self._by_name[point.attribute] if point.hurdle == "correction" else ()
        said_in = [each.session_id for each in point.evidence[:1]]
        retracted = (each for each in alike if each.status == "retracted")
        return [*(one for one in retracted if [each.session_id for each in one.evidence] == said_in), point]

    def _version(self, point: Memory, part: _Part, index: int) -> Version:
        return Version(
            value=_part_of(point, part),
            aliases=_aliases_of(point, part),
            change=point.change,
            since=point.evidence[0].session_id if point.evidence else "",
            is_slip=point.status == "retracted",
            quotes=tuple(
                quote
                for quote in self._quotes_of(point, part)
                if self._session_indexes[quote.session] < index
            ),
        )

    def _quotes_of(self, point: Memory, part: _Part) -> tuple[Quote, ...]:
        if (point.id, part) not in self._quotes:
            known = (each for each in point.evidence if each.session_id in self._session_indexes)
            self._quotes[point.id, part] = tuple(filter(None, (self._quote(point, part, e) for e in known)))
        return self._quotes[point.id, part]

    def _quote(self, point: Memory, part: _Part, evidence: Evidence) -> Quote | None:
        """The evidence's one sentence that matters, so that a system which keeps sentences loses nothing."""
        turns = self._sessions[self._session_indexes[evidence.session_id]].turns[evidence.turn :]
        is_timed = point.appointment and not point.appointment.cancelled
        said = _part_of(point, part) if is_timed else Claim.quoted_for(point).value
        is_first = evidence == point.evidence[0]
        is_by_reference = bool(point.said_as) and is_first and part in ("value", "day")
        said = point.said_as if point.said_as and is_by_reference else said
        name, last_line = point.name, evidence.quote.rpartition("\n")[2]
        parts = sentences(evidence.quote)
        if part == "end" and turns and is_first and not holds(evidence.quote, said):
            parts = sentences(turns[0].text)
        text = max(
            parts,
            key=lambda each: (holds(each, said, point.aliases), holds(each, name), each in last_line),
            default=None,
        )
        if text is None or (is_timed and not holds(text, said)):
            return None
        along = [] if holds(text, name) else [each for each in parts if holds(each, name)][:1]
        along = along if point.row or point.appointment else []
        if point.hurdle == "correction" and is_first:  # "No, sorry, $450" does not say of what.
            along = [each for each in parts[:1] if each != text]
        is_offer = point.status == "accepted" and is_first and turns[1:]
        if is_offer and (rivals := self._offered_beside(point)):
            # "The second one" means nothing without the options that come before it.
            before = turns[0].text.partition(text)[0]
            along += [sentences(each)[0] for each in rivals if each in before]
            along.append(_choice_in(turns[1].text, point))
        anchor = self._memories.get(point.anchor or "") if is_by_reference else None
        return Quote(
            session=evidence.session_id,
            text=text,
            along_with=tuple(along),
            needs_date=is_by_reference and part == "day" and not anchor,
            rests_on=self._quotes_of(anchor, part) if anchor and not anchor.anchor else (),
        )

    def _offered_beside(self, point: Memory) -> list[str]:
        """The quotes of the options that were offered in the same turn, and not taken."""
        first = point.evidence[0]
        return [
            evidence.quote
            for other in self._by_name[point.attribute]
            if other.status == "rejected"
            for evidence in other.evidence[:1]
            if (evidence.session_id, evidence.turn) == (first.session_id, first.turn)
            and evidence.quote.strip()
        ]

    def _hints(self, history: Sequence[Memory], project: StoredProject | None) -> Iterator[str]:
        """The words of the point's quotes and description that occur with few other subjects."""
        point = history[-1]
        rows = (row for sheet in project.worksheets for row in sheet.rows) if project and point.row else ()
        described = [_words_of(row.refer or "", point) for row in rows if row.key.endswith(point.row or "")]
        quoted = [_words_of(each.quote, one) for one in history for each in _evidence_for_hints(one)]
        for words in () if point.appointment else (*described, *quoted):
            rare = [word for word in words if self._subjects_with[word] <= _MOST_SUBJECTS_FOR_A_HINT]
            yield from rare or words * (not point.row)

    @cached_property
    def _subjects_with(self) -> Counter[str]:
        pairs = {
            (word, point.name)
            for point in self._memories.values()
            for each in point.evidence
            for word in _words_of(each.quote, point)
        }
        return Counter(word for word, _ in pairs)

    def _rival_names(self, point: Memory, project: StoredProject | None) -> tuple[str, ...]:
        key = point.kind, point.project_id, bool(point.row), bool(point.appointment), _unit(point.value)
        if key not in self._rivals:
            self._rivals[key] = _distinct(self._names_beside(point, project))
        return self._rivals[key]

    def _names_beside(self, point: Memory, project: StoredProject | None) -> Iterator[str]:
        """Names that could have such a value. A cell is often called a budget, so it competes with rows."""
        unit = _unit(point.value)
        for other in self._by_owner[point.kind, point.project_id]:
            is_alike = other.row if point.row else point.appointment or _unit(other.value) == unit
            if is_alike and not (other.worksheet or "").endswith(" options"):
                yield other.name
        for planned in project.attributes if project and not point.row else ():
            if any(_unit(value) == unit for value in planned.values[:1]):
                yield planned.name

    def _other_handles(
        self, own: StoredProject | None, same_name: Iterable[str | None], index: int
    ) -> tuple[str, ...]:
        """The handles of projects that have a fact of the same name, or that came up recently."""
        if not own:
            return ()
        ids = list(same_name)
        ids += (each.project_id for each in self._sessions[max(index - _RECENT_SESSIONS, 0) : index])
        return _distinct(
            (self._projects[each].handle for each in dict.fromkeys(ids) if each in self._projects),
            but=own.handle,
        )

    def _with_name(self, name: str) -> _SameName:
        if name not in self._same_name:
            dated = [
                (self._session_indexes.get(first.session_id, 0), memory)
                for memory in self._by_name[name]
                for first in memory.evidence[:1]
            ]
            rejected: dict[Topic, list[tuple[int, Memory]]] = {}
            for index, memory in dated:
                if memory.status == "rejected":
                    rejected.setdefault(Topic.of(memory), []).append((index, memory))
            self._same_name[name] = _SameName(
                _earliest((index, value) for index, memory in dated for value in values_of(memory)),
                _earliest((index, memory.project_id) for index, memory in dated),
                [each for each in dated if each[1].column],
                rejected,
            )
        return self._same_name[name]


def _earliest(dated: Iterable[tuple[int, _Entry]]) -> list[tuple[int, _Entry]]:
    """The entries in the same order, without a repeat unless it is from an earlier session."""
    first: dict[_Entry, int] = {}
    kept = []
    for index, said in dated:
        if index < first.get(said, index + 1):
            first[said] = index
            kept.append((index, said))
    return kept


def _said_by(index: int, dated: Iterable[tuple[int, _Entry]]) -> list[_Entry]:
    return [said for first, said in dated if first <= index]


def _part_of(point: Memory, part: _Part) -> str:
    booked, wording = point.appointment, Wording()
    if not booked or part == "value":
        return point.value
    if booked.cancelled:
        return CANCELLED
    if part == "day":
        return (
            WEEKDAYS[booked.start.weekday()] if booked.recurrence == "weekly" else wording.day(booked.start)
        )
    return wording.time((booked.start if part == "start" else booked.end).time())


def _aliases_of(point: Memory, part: _Part) -> tuple[str, ...]:
    if part == "end" and (booked := point.appointment):
        return (f"{(booked.end - booked.start).seconds // 60} minutes",)
    return point.aliases if part == "value" else ()


def values_of(point: Memory) -> list[str]:
    if point.appointment:
        return [_part_of(point, "day"), _part_of(point, "start"), _part_of(point, "end")]
    return [point.value, Claim.quoted_for(point).value]


def _planned_values(project: StoredProject | None, planned: StoredAttribute | None, name: str) -> list[str]:
    if project and name == NEXT_STEP:
        return project.steps
    return [each for each in (*planned.values, *planned.decoys) if not measure_of(each)] if planned else []


def _unit(value: str) -> str | None:
    return measure[0] if (measure := measure_of(value)) else None


def _evidence_for_hints(point: Memory) -> list[Evidence]:
    """The evidence whose words are about this point alone.

    That leaves out a row of compared options, which says why to take one, and an edit, which names two rows.
    """
    if point.row:
        return [each for each in point.evidence[:1] if each.quote.startswith("|")]
    return [each for each in point.evidence[:_MOST_QUOTES_FOR_HINTS] if not each.quote.startswith("|")]


def _words_of(text: str, point: Memory) -> list[str]:
    value = point.value.lower()
    return [word for word in _WORD.findall(text.lower()) if word not in value]


def _choice_in(reply: str, point: Memory) -> str:
    said = sentences(reply) or [""]
    return next((each for each in said if holds(each, point.value) or _PICK.search(each)), said[0])


def _distinct(values: Iterable[str | None], but: str | None = None) -> tuple[str, ...]:
    return tuple([each for each in dict.fromkeys(values) if each and each != but])
