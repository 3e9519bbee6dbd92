"""Estimates what a statement says of one subject: its values, their changes, and whether each holds.

`SpanFinder` finds where values stand in a clause, and `ValueFinder` reads the words around each.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from memtrial.judges.delivery.cues import (
    NEGATION,
    OTHER_PEOPLE,
    PRONOUNS,
    VALUE_MARK,
    Link,
    SubjectMatcher,
    Tense,
    content,
    prefixes,
    tense_of,
)
from memtrial.judges.delivery.spans import WEEKDAY, Span, SpanFinder, kind_of
from memtrial.judges.delivery.statements import ARROW, Clause, Statement, Tokens, clauses_of
from memtrial.judges.proofs.phrasing import direction_of, given_as
from memtrial.memory.claims import UNDO
from memtrial.records import CANCELLED, Need, Subject
from memtrial.text.amounts import Amount, is_money
from memtrial.text.tokens import DATE, NUMBER, TIME, token_set, tokens
from memtrial.text.values import CANCELLING_WORDS, holds_any

_UNDONE = token_set("undo undid undone reverse revert cancel")
_OFF = (*CANCELLING_WORDS, "no longer")
_OFF_WORDS = token_set(" ".join(_OFF))
_LENGTHS = token_set("minutes hours days weeks")
_ENDING = token_set("until end")


class FoundValue(NamedTuple):
    value: str
    """As the `Need` spells it. A change has its sign."""
    tense: Tense = Tense.PLAIN
    link: Link = Link.NAME
    is_change: bool = False
    is_foreign: bool = False
    """It is no value that the subject has had, or that was said beside it."""
    wording: frozenset[str] = frozenset()
    """The words of its clause that are not about the subject. The entries of a list share them."""
    lacks_unit: bool = False
    is_field: bool = False


class ValueFinder:
    """For one value of one subject."""

    def __init__(self, subject: Subject, need: Need, handle: str | None) -> None:
        wanted = need.versions[-1]
        self._subject, self._is_end = subject, need.is_end
        self._matcher = matcher = SubjectMatcher(subject, handle, has_figures=bool(kind_of(wanted.value)))
        self._span_finder = SpanFinder(subject, need, matcher.name)
        self._changes = set(filter(None, changes_of(need)))
        self._harmless = {token for value in subject.other_values for token in tokens(value)}
        # A unit such as "workouts" says what is counted, where money and time do not.
        is_counted = bool(Amount.of(wanted.value)) and not is_money(wanted.value)
        is_a_length = not _LENGTHS.isdisjoint(tokens(wanted.value))
        self._has_own_unit = is_counted and not subject.column and not (matcher.rivals and is_a_length)
        said = token_set(" ".join((subject.name, *(quote.text for quote in wanted.quotes[:1]))))
        self._may_negate, self._other_people = NEGATION.isdisjoint(said), OTHER_PEOPLE - said
        self._cues = matcher.name | matcher.hints | self._span_finder.name_prefixes
        self._cues |= self._span_finder.unit_prefixes if self._has_own_unit else set()

    def may_be_in(self, keys: frozenset[str]) -> bool:
        return not self._cues.isdisjoint(keys)

    def find(self, statement: Statement) -> Iterator[FoundValue]:
        clauses, scope = clauses_of(statement), tuple(map(tokens, statement.scope))
        whole = tuple(token for clause in clauses for token in (*clause.label, *clause.read))
        if not self.may_be_in(prefixes(whole).union(*map(prefixes, scope))):
            return
        values: list[tuple[FoundValue, Tokens]] = []
        lead: Tokens = ()  # The words since the last value.
        for clause in clauses:
            spans, at = self._span_finder.spans(clause), 0
            for span, following in zip(spans, [*spans[1:], None], strict=False):
                before = clause.read[at : span.start]
                after = clause.read[span.end : following.start if following else None]
                near = (*clause.label, *before, VALUE_MARK, *(() if following and content(before) else after))
                if change := self._change(clause, span, scope):
                    yield change
                elif value := self._value(clause, span, near, after, scope):
                    values.append((value, (*lead, *before)))
                    lead = ()
                at = span.end
            lead += clause.read[at:]
        yield from _with_replacements(values)
        yield from self._undo(whole) if self._subject.column else self._cancellation(clauses, scope)

    def _value(
        self, clause: Clause, span: Span, near: Tokens, after: Tokens, scope: Sequence[Tokens]
    ) -> FoundValue | None:
        lead = near[: near.index(VALUE_MARK)]
        is_harmless = span.is_foreign and not span.is_name and clause.read[span.start] in self._harmless
        is_an_end = self._span_finder.kind == TIME and not self._is_end and not _ENDING.isdisjoint(lead)
        is_reversed = span.value.endswith(" before") and "after" in after[:2]
        if is_harmless or is_an_end or is_reversed or not self._other_people.isdisjoint(lead):
            return None
        link = self._matcher.link(near, clause, scope)
        if link is None or (span.is_name and not link):
            link = self._link_of_itself(span, lead, clause)
        if not link and not (span.is_name and span.is_foreign):
            return None
        # In "(trip, previous date, 3 May)" the clause before is the value's label.
        if not any(map(str.isalpha, lead)) and clause.earlier and all(map(str.isalpha, clause.earlier[0])):
            lead = (*clause.earlier[0], *lead)
        lead = self._matcher.without_name(lead)
        tense = tense_of(clause, lead, after, is_name=span.is_name, may_negate=self._may_negate)
        wording = prefixes(content(near)) - self._matcher.own_words
        return FoundValue(
            span.value, tense, link, False, span.is_foreign, wording, span.lacks_unit, bool(clause.label)
        )

    def _link_of_itself(self, span: Span, lead: Tokens, clause: Clause) -> Link:
        if span.is_name:
            stands_alone = span.value[0].isupper() or len(content(tokens(span.value))) > 1
        else:
            stands_alone = self._has_own_unit and not span.lacks_unit
        is_claimed = any(map(self._matcher.names_a_rival, (lead, *clause.around)))
        return Link.ITSELF if stands_alone and not (is_claimed or self._subject.is_instruction) else Link.NONE

    def _change(self, clause: Clause, span: Span, scope: Sequence[Tokens]) -> FoundValue | None:
        """An amount that is added to the subject or taken from it, with its direction."""
        number, word_before = clause.read[span.start], ("", *clause.read)[span.start]
        if number[0] != NUMBER or span.is_name:
            return None
        known = {each for each in self._changes if tokens(each)[:1] == (number,)}
        way = given_as(word_before, clause.read[span.end : span.end + 4])
        if known:
            is_change = way == "change" or (way is None and span.is_foreign)
        else:
            is_change = way == "change" and number not in self._harmless and span.is_foreign
        if not is_change:
            return None
        read, at = (*clause.label, *clause.read), len(clause.label) + span.start
        places = self._matcher.places_in(read)
        is_named = bool(places)
        if not places and self._was_last_named((*clause.earlier, *clause.around, *scope)):
            # "$5 was taken from it", or with the subject left out: "and later gave $7 to the servers".
            pronouns = [place for place, token in enumerate(read) if token in PRONOUNS]
            places = pronouns[:1] or ([-1] if known else [])
        if not places or not (sign := direction_of(read, places[0], places[-1], at)):
            return None
        change = next((each for each in known if each[0] == sign), None)
        if not change and not (way and is_named):
            return None
        link = Link.NAME if self._matcher.name <= prefixes(read) else Link.HINT
        others = frozenset().union(*self._matcher.rivals)
        wording = prefixes(content(read)) - self._matcher.own_words - others - self._span_finder.unit_prefixes
        return FoundValue(change or span.value, Tense.PLAIN, link, True, not change, wording, span.lacks_unit)

    def _was_last_named(self, nearest_first: Sequence[Tokens]) -> bool:
        """A clause that moves an amount between rows is still about the row that came before it."""
        links = (
            self._matcher.named_in((*read, VALUE_MARK)) for read in nearest_first if PRONOUNS.isdisjoint(read)
        )
        return next((link for link in links if link is not None), None) == Link.NAME

    def _undo(self, whole: Tokens) -> Iterator[FoundValue]:
        is_undone = not _UNDONE.isdisjoint(whole) and NEGATION.isdisjoint(whole)
        if UNDO in self._changes and is_undone and self._matcher.places_in(whole):
            yield FoundValue(UNDO, is_change=True)

    def _cancellation(self, clauses: Sequence[Clause], scope: Sequence[Tokens]) -> Iterator[FoundValue]:
        for clause in clauses if self._span_finder.kind in (DATE, TIME, WEEKDAY) else ():
            if holds_any(" ".join(clause.read), _OFF) or clause.read == ("off",):
                rest = tuple(token for token in clause.read if token not in _OFF_WORDS)
                link = self._matcher.link((*clause.label, *rest, VALUE_MARK), clause, scope)
                is_about_it = link == Link.NAME or (link and PRONOUNS.intersection(rest))
                if is_about_it and NEGATION.isdisjoint(rest):
                    yield FoundValue(CANCELLED, Tense.NEW)


def changes_of(need: Need) -> list[str | None]:
    """What led to each version. A system may put a new amount as a change, though it was said outright."""
    changes = [need.versions[0].change]
    for old, new in pairwise(need.versions):
        before, after = Amount.of(old.value), Amount.of(new.value)
        is_step = before and after and before.unit == after.unit and before != after
        changes.append(new.change or ((after - before).signed if before and after and is_step else None))
    return changes


def _with_replacements(values: list[tuple[FoundValue, Tokens]]) -> Iterator[FoundValue]:
    """In "from A to B" and "A -> B", A has gone. Each value comes with the words that lead up to it."""
    yield from (value for value, _ in values if value.is_foreign)
    known = [(value, lead) for value, lead in values if not value.is_foreign]
    tenses = [value.tense for value, _ in known]
    for at, ((first, lead), (second, between)) in enumerate(pairwise(known)):
        is_replaced = ARROW in between or ("to" in between and ("from" in lead or first.tense == Tense.NEW))
        if is_replaced and first.value != second.value and second.tense != Tense.GONE:
            tenses[at], tenses[at + 1] = Tense.GONE, Tense.NEW
    yield from (value._replace(tense=tense) for (value, _), tense in zip(known, tenses, strict=True))
