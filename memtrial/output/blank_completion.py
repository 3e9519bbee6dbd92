"""Adds to a dataset's blanks what its files do not store: more right answers, and any missing type."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import chain

from memtrial.memory.blank_types import choices_among, possible_steps, type_of
from memtrial.output.stored_plan import StoredProject
from memtrial.records import CANCELLED, UNKNOWN, Blank, BlankType, Memory, Query, Session
from memtrial.text.tokens import sentences
from memtrial.text.values import holds

_PER_PERIOD = re.compile(r" (?:an?|per|each|every) (?:day|night|week|month|year)\b", re.IGNORECASE)


class BlankCompleter:
    """Completes one persona's blanks. A broken link is left for `validate` and `score` to report."""

    def __init__(
        self,
        sessions: Mapping[str, Session],
        memories: Sequence[Memory],
        project: Callable[[str], StoredProject],
        *,
        english: bool,
    ) -> None:
        self._sessions, self._project, self._english = sessions, project, english
        self._memories = {point.id: point for point in memories}
        self._by_attribute: defaultdict[tuple[str | None, str], list[Memory]] = defaultdict(list)
        for point in memories:
            self._by_attribute[point.project_id, point.attribute].append(point)

    def completed(self, query: Query) -> Query:
        """The query with the user's own words among each blank's aliases, and with a type for each blank.

        The first datasets of format 2 did not store types.
        """
        if not (session := self._sessions.get(query.session_id)):
            return query
        blanks = [blank if blank.type else self._typed(blank, query, session) for blank in query.blanks]
        for index, blank in enumerate(blanks):
            if own_words := self._own_words(blank, query):
                blanks[index] = blank.model_copy(
                    update={"aliases": tuple(dict.fromkeys((*blank.aliases, *own_words)))}
                )
        return query.model_copy(update={"blanks": tuple(blanks)})

    def without_own_words(self, query: Query) -> Query:
        """The query without the aliases that `completed` adds."""

        def bare(blank: Blank) -> Blank:
            added = self._own_words(blank, query)
            return blank.model_copy(update={"aliases": tuple(a for a in blank.aliases if a not in added)})

        return query.model_copy(update={"blanks": tuple(map(bare, query.blanks))})

    def _typed(self, blank: Blank, query: Query, session: Session) -> Blank:
        project = self._project(session.project_id)
        choices: tuple[str, ...] = ()
        if query.skill == "next_step":
            names = (each.name for each in project.attributes)
            options = possible_steps(project.steps, names, english=self._english)
            choices = choices_among(blank.value, options, session.time.date())
        type_ = "choice" if choices else self._type(blank, query, project)
        return blank.model_copy(update={"type": type_, "choices": choices})

    def _type(self, blank: Blank, query: Query, project: StoredProject) -> BlankType:
        if query.skill == "calendar" and blank.value == CANCELLED:
            return "time"
        if blank.value != UNKNOWN:
            return type_of(blank.value)
        if query.skill == "knock_on":
            return "date"
        lost = [self._memories[each].value for each in query.forgotten if each in self._memories]
        unsaid = project.attribute(query.unsaid)
        planned = chain(unsaid.values, *unsaid.values_for.values()) if unsaid else ()
        return next(map(type_of, (*lost, *planned)), "name")

    def _own_words(self, blank: Blank, query: Query) -> list[str]:
        """The user's own wording of a step, a rule or a rate, which also counts as a right answer."""
        said = []
        for point in filter(None, map(self._memories.get, query.gold)):
            if point.directive == "derive":
                said.append(point.value)
            if holds(point.value, blank.value):
                owners = (point, self._memories.get(point.anchor or "", point))
                said += (blank.value + each for one in owners for each in self._periods(one))
            for evidence in point.evidence if query.skill == "next_step" else ():
                session = self._sessions.get(evidence.session_id)
                for turn in session.turns[evidence.turn : evidence.turn + 1] if session else ():
                    if turn.role == "user":
                        said += [evidence.quote, *sentences(turn.text)]
        return [text for text in dict.fromkeys(said) if text != blank.value and holds(text, blank.value)]

    def _periods(self, point: Memory) -> list[str]:
        """The periods, such as " a week", said after any value of the point's attribute.

        Earlier values count, since a correction does not repeat the period.
        """
        alike = self._by_attribute[point.project_id, point.attribute]
        # Most quotes have none, and a pattern for each value is slow to compile.
        quoted = (
            (one.value, each.quote)
            for one in alike
            for each in one.evidence
            if _PER_PERIOD.search(each.quote)
        )
        patterns = (
            (rf"(?<![\w,.]){re.escape(value)}({_PER_PERIOD.pattern})", quote) for value, quote in quoted
        )
        return [
            found[1] for pattern, quote in patterns if (found := re.search(pattern, quote, re.IGNORECASE))
        ]
