"""Checks a turn for values that memory does not account for, since extraction can miss a change.

Each finding is a `Doubt`. A fact that is in doubt is kept out of queries until a new value is stated. The
audit is suspicious on purpose: a false alarm costs one possible query, but a miss costs a wrong label.

Unless a recorded point explains the words, a turn raises a doubt about:

- an attribute, if it has a value that the attribute has had or was planned to have; if it has another amount
  in the attribute's unit, either beside its name or a cue, or in a user's turn about its project; or if the
  user names the attribute while announcing a change;
- an appointment, if it has the appointment's name with another time, or with words for moving or cancelling;
- a day, if the user gives a time on that day.

An assistant that gives the right value may go on to break it down or compare it without raising a doubt.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from memtrial.judges.proofs import phrasing
from memtrial.judges.proofs.mentions import MentionFinder, TopicMention
from memtrial.memory.claims import Claim
from memtrial.memory.store import MemoryStore, Moment, Topic
from memtrial.records import Memory
from memtrial.text.tokens import DATE, TIME, sentences, tokens
from memtrial.text.values import (
    CANCELLING_WORDS,
    WEEKDAY_TOKENS,
    Measure,
    holds,
    holds_any,
    measure_of,
    measures,
    ordered_measures,
    slots,
)


class Doubt(NamedTuple):
    """A sentence that may have changed a topic's value, although memory recorded no such change."""

    topic: Topic
    moment: Moment
    sentence: str
    uses_stale_value: bool = False
    """True if the sentence gives a value that had already been replaced."""


def day_topic(day_token: str) -> Topic:
    """The topic for doubts about a date or weekday, on which extraction may have missed an appointment."""
    return Topic("day", None, day_token)


@dataclass
class TurnAudit:
    """Finds the doubts that the turn at `moment` raises about attributes, appointments and days."""

    store: MemoryStore
    mentions: MentionFinder
    moment: Moment
    only_asks_about_time: bool = False
    """True for a temporal query, which proposes a time without booking it."""

    def __post_init__(self) -> None:
        session = self.store.sessions[self.moment.session]
        self._project_id = session.project_id
        self._text = session.turns[self.moment.turn].text
        self._by_user = session.turns[self.moment.turn].role == "user"
        self._after = Moment(self.moment.session, self.moment.turn + 1)
        self._recorded = self.store.quoted_at(self.moment)

    def doubts(self) -> Iterator[Doubt]:
        projects = [self._project_id, *self.mentions.projects_alluded_to(self._text, self._project_id)]
        if not (ordered_measures(self._text) or self.mentions.in_sentence(self._text, projects)):
            return  # Without figures, no sentence can mention anything that the whole turn does not.
        for sentence in sentences(self._text):
            for topic, mention in self.mentions.in_sentence(sentence, projects).items():
                if topic.kind == "schedule":
                    yield from self._about_appointment(topic, sentence)
                else:
                    yield from self._about_attribute(topic, mention, sentence)
            if self._by_user and not self.only_asks_about_time:
                yield from self._about_unnamed_amounts(sentence)
        if self._by_user and not self.only_asks_about_time:
            yield from self._about_missed_booking()

    @cached_property
    def _facts(self) -> list[Memory]:
        return self.store.facts_for(self._project_id, self._after)

    def _accounted(self, sentence: str) -> Iterator[str]:
        """The texts that explain a value in the sentence: what the turn recorded or moved, and current facts.

        The current facts come last, since they are slow to list and seldom needed.
        """
        for point in self._recorded:
            if point.worksheet and sentence in self._quote(point):
                yield Claim.quoted_for(point).value
            if not point.is_fact:
                # An aside explains only its own quote. If the user then adopts its value, that is a doubt.
                yield from [point.value] if sentence in self._quote(point) else ()
            elif not point.worksheet:
                moved = map(self.store.points.__getitem__, point.supersedes if point.appointment else ())
                yield from _values_of([point, *moved])
                yield from [self._quote(point)] if point.appointment else ()
        yield from _values_of(self._facts)

    def _quote(self, point: Memory) -> str:
        """The point's quote from this turn."""
        return next(found.quote for found in point.evidence if self.store.moment_of(found) == self.moment)

    def _unaccounted(self, sentence: str) -> set[Measure]:
        """The sentence's measures that memory does not account for."""
        found = measures(sentence)
        for text in self._accounted(sentence) if found else ():
            found.difference_update(ordered_measures(text))
            if not found:
                break
        return found

    def _has_competing_measure(self, found: set[Measure], current: Memory) -> bool:
        """Whether any measure in `found` has the point's unit.

        If the turn also states the point's value, the values that it replaced are ignored.
        """
        measure = measure_of(current.value)
        alike = {each for each in found if measure and each[0] == measure[0]}
        if alike and self._states(current):
            alike -= {measure_of(older.value) for older in self.store.predecessors(current)}
        return bool(alike)

    def _states(self, point: Memory) -> bool:
        """Whether this turn gives the point's value, outright or in the indirect words of `said_as`."""
        is_said_indirectly = bool(point.said_as) and self.store.began(point) == self.moment
        return is_said_indirectly or holds(self._text, point.value, point.aliases)

    def _about_attribute(self, topic: Topic, mention: TopicMention, sentence: str) -> Iterator[Doubt]:
        current = self.store.current(topic, self._after)
        unexplained = [
            v for v in mention.values if not any(holds(text, v) for text in self._accounted(sentence))
        ]
        if not current:
            if unexplained or self._announces_change(topic, mention, sentence, None):
                yield Doubt(topic, self.moment, sentence)
            return
        stated = self._states(current)
        if stated and not self._by_user and not phrasing.says_is_now(sentence):
            return  # An assistant that gives the right value may go on to break it down, or to compare.
        superseded = [older.value for older in self.store.predecessors(current)] if unexplained else []
        stale = [value for value in unexplained if holds_any(value, superseded)]
        is_about_it = self._by_user or mention.named
        measure = measure_of(current.value)
        if stale and not stated and (is_about_it or not measure):
            yield Doubt(topic, self.moment, sentence, uses_stale_value=True)
        elif (
            (is_about_it and len(unexplained) > len(stale))
            or (
                mention.named
                and measure
                and self._has_competing_measure(self._unaccounted(sentence), current)
            )
            or self._announces_change(topic, mention, sentence, current)
        ):
            yield Doubt(topic, self.moment, sentence)

    def _announces_change(
        self, topic: Topic, mention: TopicMention, sentence: str, current: Memory | None
    ) -> bool:
        """Whether the user announces a change that was not recorded, such as "I've switched the hotel".

        This catches new values that are on no list of known ones.
        """
        if not self._by_user or any(
            (Topic.of(point) == topic and self.store.began(point) == self.moment and point.is_fact)
            or (sentence in self._quote(point) and self.store.began(point) == self.moment)
            for point in self._recorded
        ):
            return False
        if phrasing.replaces(sentence):
            return mention.named or bool(current and holds(sentence, current.value))
        if not mention.named or (current and (current.directive or self._states(current))):
            return False
        forms = (f"{topic.attribute} is", f"{topic.attribute} will be")
        return phrasing.hints_at_change(sentence) or (
            not phrasing.is_question(sentence) and holds_any(sentence, forms)
        )

    def _about_unnamed_amounts(self, sentence: str) -> Iterator[Doubt]:
        """Doubts from an amount with no subject. "Make it $900" may change any of the project's sums."""
        found = self._unaccounted(sentence)
        for point in self._facts if found else ():
            if point.kind == "project" and self._has_competing_measure(found, point):
                yield Doubt(Topic.of(point), self.moment, sentence)

    def _about_appointment(self, topic: Topic, sentence: str) -> Iterator[Doubt]:
        current = self.store.current(topic, self._after)
        if not current or self._states(current) or self.only_asks_about_time:
            return
        if any(point.anchor == current.id and sentence in self._quote(point) for point in self._recorded):
            return  # The time belongs to another booking, which is dated relative to this one.
        units = {unit for unit, _ in measures(sentence)}
        on_its_day = current.appointment and holds(sentence, current.appointment.start.date().isoformat())
        gives_time = TIME in units or (DATE in units and not on_its_day)
        names_weekday = not (on_its_day or set(WEEKDAY_TOKENS).isdisjoint(tokens(sentence)))
        moves_it = phrasing.reschedules(sentence) or names_weekday
        if gives_time or holds_any(sentence, CANCELLING_WORDS) or (self._by_user and moves_it):
            yield Doubt(topic, self.moment, sentence)

    def _about_missed_booking(self) -> Iterator[Doubt]:
        """Doubts about each day for which the turn gives a time that no recorded appointment explains."""
        unrecorded = self._text
        for point in self._recorded:
            if point.appointment:
                unrecorded = unrecorded.replace(self._quote(point), "")
        for day in sorted({day for day, _ in slots(unrecorded)}):
            yield Doubt(day_topic(day), self.moment, unrecorded.strip())


def _values_of(points: Iterable[Memory]) -> Iterator[str]:
    return (value for point in points for value in (point.value, *point.aliases))
