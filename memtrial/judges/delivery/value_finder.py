"""Estimates what a statement says about one subject: its values, their changes, and whether each holds."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from memtrial.judges.delivery.cues import (
    NEGATION,
    OTHER_PEOPLE,
    PRONOUNS,
    VALUE_MARK,
    LinkStrength,
    SubjectMatcher,
    Tense,
    content_words,
    prefixes,
    tense_of,
)
from memtrial.judges.delivery.spans import WEEKDAY, Span, SpanFinder, kind_of
from memtrial.judges.delivery.statements import ARROW, Clause, ContextStatement, Tokens, clauses_of
from memtrial.judges.proofs.phrasing import direction_of, role_from_neighbours
from memtrial.memory.claims import UNDO
from memtrial.records import CANCELLED, RequiredValue, Subject
from memtrial.text.amounts import Amount, is_money
from memtrial.text.tokens import DATE, NUMBER, TIME, token_set, tokens
from memtrial.text.values import CANCELLING_WORDS, holds_any

_UNDONE = token_set("undo undid undone reverse revert cancel")
_OFF = (*CANCELLING_WORDS, "no longer")
_OFF_WORDS = token_set(" ".join(_OFF))
_LENGTHS = token_set("minutes hours days weeks")
_ENDING = token_set("until end")


class FoundValue(NamedTuple):
    """A value, or a change to one, that a statement gives for the subject."""

    value: str
    """The value as its `Version` spells it. A change has its sign."""
    tense: Tense = Tense.PLAIN
    link: LinkStrength = LinkStrength.NAME
    is_change: bool = False
    is_false_value: bool = False
    """True if the subject never had this value, and it is not one that may rightly stand beside it."""
    wording: frozenset[str] = frozenset()
    """The words of its clause that are not about the subject. The entries of a list have the same ones."""
    lacks_unit: bool = False
    is_field: bool = False
    """True if it is a cell of a table or a field of a JSON object."""


class ValueFinder:
    """Finds one required value of one subject, with its earlier versions and any false values."""

    def __init__(self, subject: Subject, required: RequiredValue, handle: str | None) -> None:
        wanted = required.versions[-1]
        self._subject, self._is_end = subject, required.is_end
        self._matcher = matcher = SubjectMatcher(subject, handle, has_figures=bool(kind_of(wanted.value)))
        self._span_finder = SpanFinder(subject, required, matcher.name)
        self._changes = set(filter(None, changes_of(required)))
        self._harmless = {token for value in subject.other_values for token in tokens(value)}
        # A unit such as "workouts" says what is counted, where money and time do not.
        is_counted = bool(Amount.of(wanted.value)) and not is_money(wanted.value)
        is_a_length = not _LENGTHS.isdisjoint(tokens(wanted.value))
        self._has_own_unit = is_counted and not subject.column and not (matcher.other_names and is_a_length)
        said = token_set(" ".join((subject.name, *(quote.text for quote in wanted.quotes[:1]))))
        self._may_negate, self._other_people = NEGATION.isdisjoint(said), OTHER_PEOPLE - said
        self._cues = matcher.name | matcher.hints | self._span_finder.name_prefixes
        self._cues |= self._span_finder.unit_prefixes if self._has_own_unit else set()

    def may_be_in(self, keys: frozenset[str]) -> bool:
        """A quick test of whether a text with these word prefixes is worth searching."""
        return not self._cues.isdisjoint(keys)

    def find(self, statement: ContextStatement) -> Iterator[FoundValue]:
        clauses, scope = clauses_of(statement), tuple(map(tokens, statement.scope))
        whole = tuple(token for clause in clauses for token in (*clause.label, *clause.words))
        if not self.may_be_in(prefixes(whole).union(*map(prefixes, scope))):
            return
        values: list[tuple[FoundValue, Tokens]] = []
        lead: Tokens = ()  # The words since the last value.
        for clause in clauses:
            spans, i = self._span_finder.spans(clause), 0
            for span, following in zip(spans, [*spans[1:], None], strict=False):
                before = clause.words[i : span.start]
                after = clause.words[span.end : following.start if following else None]
                own_after = () if following and content_words(before) else after
                near = (*clause.label, *before, VALUE_MARK, *own_after)
                if change := self._change(clause, span, scope):
                    yield change
                elif value := self._value(clause, span, near, after, scope):
                    values.append((value, (*lead, *before)))
                    lead = ()
                i = span.end
            lead += clause.words[i:]
        yield from _with_replacements(values)
        yield from self._undo(whole) if self._subject.column else self._cancellation(clauses, scope)

    def _value(
        self, clause: Clause, span: Span, near: Tokens, after: Tokens, scope: Sequence[Tokens]
    ) -> FoundValue | None:
        lead = near[: near.index(VALUE_MARK)]
        is_harmless = span.is_false_value and not span.is_name and clause.words[span.start] in self._harmless
        is_an_end = self._span_finder.kind == TIME and not self._is_end and not _ENDING.isdisjoint(lead)
        is_reversed = span.value.endswith(" before") and "after" in after[:2]
        if is_harmless or is_an_end or is_reversed or not self._other_people.isdisjoint(lead):
            return None
        link = self._matcher.link(near, clause, scope)
        if link is None or (span.is_name and not link):
            link = self._implied_link(span, lead, clause)
        if not link and not (span.is_name and span.is_false_value):
            return None
        # In "(trip, previous date, 3 May)" the clause before is the value's label.
        if not any(map(str.isalpha, lead)) and clause.earlier and all(map(str.isalpha, clause.earlier[0])):
            lead = (*clause.earlier[0], *lead)
        lead = self._matcher.without_name(lead)
        tense = tense_of(clause, lead, after, is_name=span.is_name, may_negate=self._may_negate)
        wording = prefixes(content_words(near)) - self._matcher.own_words
        return FoundValue(
            span.value, tense, link, False, span.is_false_value, wording, span.lacks_unit, bool(clause.label)
        )

    def _implied_link(self, span: Span, lead: Tokens, clause: Clause) -> LinkStrength:
        """IMPLIED if the value shows what it is for, and no other subject is named beside it."""
        if span.is_name:
            stands_alone = span.value[0].isupper() or len(content_words(tokens(span.value))) > 1
        else:
            stands_alone = self._has_own_unit and not span.lacks_unit
        is_claimed = any(map(self._matcher.names_another, (lead, *clause.around)))
        return (
            LinkStrength.IMPLIED
            if stands_alone and not (is_claimed or self._subject.is_instruction)
            else LinkStrength.NONE
        )

    def _change(self, clause: Clause, span: Span, scope: Sequence[Tokens]) -> FoundValue | None:
        """The span as an amount that is added to the subject or taken from it, if it is one."""
        number, word_before = clause.words[span.start], ("", *clause.words)[span.start]
        if number[0] != NUMBER or span.is_name:
            return None
        known = {each for each in self._changes if tokens(each)[:1] == (number,)}
        role = role_from_neighbours(word_before, clause.words[span.end : span.end + 4])
        if known:
            is_change = role == "change" or (role is None and span.is_false_value)
        else:
            is_change = role == "change" and number not in self._harmless and span.is_false_value
        if not is_change:
            return None
        words, i = (*clause.label, *clause.words), len(clause.label) + span.start
        indexes = self._matcher.name_indexes(words)
        is_named = bool(indexes)
        if not indexes and self._was_last_named((*clause.earlier, *clause.around, *scope)):
            # "$5 was taken from it", or with the subject left out: "and later gave $7 to the servers".
            pronouns = [index for index, token in enumerate(words) if token in PRONOUNS]
            indexes = pronouns[:1] or ([-1] if known else [])
        if not indexes or not (sign := direction_of(words, indexes[0], indexes[-1], i)):
            return None
        change = next((each for each in known if each[0] == sign), None)
        if not change and not (role and is_named):
            return None
        link = LinkStrength.NAME if self._matcher.name <= prefixes(words) else LinkStrength.HINT
        others = frozenset().union(*self._matcher.other_names)
        expected = self._matcher.own_words | others | self._span_finder.unit_prefixes
        wording = prefixes(content_words(words)) - expected
        return FoundValue(change or span.value, Tense.PLAIN, link, True, not change, wording, span.lacks_unit)

    def _was_last_named(self, nearest_first: Sequence[Tokens]) -> bool:
        """Whether ours is the subject that was named last.

        Clauses with a pronoun are skipped: one that moves an amount is still about the row named before it.
        """
        links = (
            self._matcher.named_in((*words, VALUE_MARK))
            for words in nearest_first
            if PRONOUNS.isdisjoint(words)
        )
        return next((link for link in links if link is not None), None) == LinkStrength.NAME

    def _undo(self, whole: Tokens) -> Iterator[FoundValue]:
        is_undone = not _UNDONE.isdisjoint(whole) and NEGATION.isdisjoint(whole)
        if UNDO in self._changes and is_undone and self._matcher.name_indexes(whole):
            yield FoundValue(UNDO, is_change=True)

    def _cancellation(self, clauses: Sequence[Clause], scope: Sequence[Tokens]) -> Iterator[FoundValue]:
        for clause in clauses if self._span_finder.kind in (DATE, TIME, WEEKDAY) else ():
            if holds_any(" ".join(clause.words), _OFF) or clause.words == ("off",):
                rest = tuple(token for token in clause.words if token not in _OFF_WORDS)
                link = self._matcher.link((*clause.label, *rest, VALUE_MARK), clause, scope)
                is_about_it = link == LinkStrength.NAME or (link and PRONOUNS.intersection(rest))
                if is_about_it and NEGATION.isdisjoint(rest):
                    yield FoundValue(CANCELLED, Tense.NEW)


def changes_of(required: RequiredValue) -> list[str | None]:
    """The change that led to each version, or None.

    A system may store a new amount as a change even if it was said outright, so those are worked out too.
    """
    changes = [required.versions[0].change]
    for old, new in pairwise(required.versions):
        before, after = Amount.of(old.value), Amount.of(new.value)
        is_step = before and after and before.unit == after.unit and before != after
        changes.append(new.change or ((after - before).signed if before and after and is_step else None))
    return changes


def _with_replacements(values: list[tuple[FoundValue, Tokens]]) -> Iterator[FoundValue]:
    """The values, with A marked GONE and B marked NEW in "from A to B" and "A -> B".

    Each of `values` comes with the words that lead up to it.
    """
    yield from (value for value, _ in values if value.is_false_value)
    known = [(value, lead) for value, lead in values if not value.is_false_value]
    tenses = [value.tense for value, _ in known]
    for i, ((first, lead), (second, between)) in enumerate(pairwise(known)):
        is_replaced = ARROW in between or ("to" in between and ("from" in lead or first.tense == Tense.NEW))
        if is_replaced and first.value != second.value and second.tense != Tense.GONE:
            tenses[i], tenses[i + 1] = Tense.GONE, Tense.NEW
    yield from (value._replace(tense=tense) for (value, _), tense in zip(known, tenses, strict=True))
