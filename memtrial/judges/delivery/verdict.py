"""Decides whether a context delivers a gold point: first from its quotes, and then from rewritten text.

`check_delivery` gathers the mentions of the point's values, and `_decide` says what a reader could tell from
them. A context that states a false value for the subject as firmly as the right one is only guessing.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple, get_args

from memtrial.judges.delivery.context import Context, Line, is_of_its_project, lines_with
from memtrial.judges.delivery.cues import LinkStrength, Tense, content_words, tense_of_quote
from memtrial.judges.delivery.statements import ContextStatement, quote_key
from memtrial.judges.delivery.value_finder import FoundValue, ValueFinder, changes_of
from memtrial.memory.claims import UNDO
from memtrial.records import CANCELLED, GoldPoint, Quote, RequiredValue, Subject, Version
from memtrial.text.tokens import tokens
from memtrial.text.values import holds, measure_of

Verdict = Literal["absent", "contradicted", "unordered", "undated", "shown"]
"""What a reader could tell from the context, worst first.

- absent: the evidence is missing.
- contradicted: the evidence is there, but so is a false value.
- unordered: the evidence is there, but nothing shows that it is newer than another value.
- undated: the evidence is there, without a date that the answer needs.
- shown: the point is delivered.
"""

# This many other values for one subject are a list of guesses, even if each was said about something.
_VALUES_IN_A_LIST = 3
# A clause with more unrelated words than this is about something else that involves the subject.
_MOST_OTHER_WORDS = 2

_finder = lru_cache(maxsize=1 << 6)(ValueFinder)


class ValueMention(NamedTuple):
    """A value or a change that was found in the context, with its position and date."""

    found: FoundValue
    when: tuple[datetime, datetime] | None
    """The earliest and the latest time that its date, as shown, allows."""
    position: tuple[int, int]
    """The index of its item in the context, and of its statement in the item."""
    words: str
    is_quoted: bool

    @property
    def value(self) -> str:
        return self.found.value

    @property
    def tense(self) -> Tense:
        return self.found.tense


class PointVerdict(NamedTuple):
    """The verdict on one gold point, with the mentions that led to it."""

    verdict: Verdict
    evidence: tuple[ValueMention, ...]
    against: ValueMention | None
    """The mention that contradicts or overrides the evidence."""
    stale: ValueMention | None
    """A value that has been replaced, if the context has one."""
    missing: tuple[Version, ...]
    """The versions that the context lacks, if the verdict is "absent"."""
    is_estimate: bool
    """True if the verdict depends on rewritten text."""


class _Decision(NamedTuple):
    verdict: Verdict
    evidence: tuple[ValueMention, ...] = ()
    against: ValueMention | None = None
    """The mention that contradicts or overrides it."""


def check_delivery(context: Context, point: GoldPoint) -> PointVerdict:
    """Check a gold point that has a value. The verdict is the worst among its required values."""
    assert point.subject
    results = [_ValueCheck(context, point, point.subject, required).run() for required in point.subject.needs]
    worst = min(results, key=lambda each: get_args(Verdict).index(each.verdict))
    deciding = results if worst.verdict == "shown" else [worst]
    return worst._replace(
        evidence=tuple(mention for each in results for mention in each.evidence),
        stale=next((each.stale for each in results if each.stale), None),
        missing=tuple(version for each in results for version in each.missing),
        is_estimate=any(each.is_estimate for each in deciding),
    )


class _ValueCheck:
    """Checks one required value of a gold point against a context."""

    def __init__(self, context: Context, point: GoldPoint, subject: Subject, required: RequiredValue) -> None:
        self._context, self._point, self._subject, self._required = context, point, subject, required
        self._sessions = context.transcript.sessions
        self._session_indexes = context.transcript.session_indexes
        self._lacks_a_date = False

    def run(self) -> PointVerdict:
        context, required = self._context, self._required
        verbatim = list(self._quoted())
        verbatim += self._restated(everywhere=_decide(required, verbatim).verdict != "shown")
        rewritten, false_values = self._rewritten()
        mentions, by_quotes = verbatim + rewritten, self._decide_with_dates(verbatim)
        decision = self._decide_with_dates(mentions) if rewritten else by_quotes
        right = [each for each in mentions if decision.evidence and each.value == decision.evidence[0].value]
        if right and (false_value := _find_false_value(self._subject, right, false_values, self._was_said)):
            decision = _Decision("contradicted", decision.evidence, false_value)
        older = {version.value for version in required.versions} - {required.versions[-1].value}
        stale = (each for each in mentions if each.value in older and each not in decision.evidence)
        is_exact = decision.verdict == by_quotes.verdict and (
            by_quotes.verdict == "shown" or context.is_mostly_quoted
        )
        missing = _missing(required, mentions) if decision.verdict == "absent" else ()
        return PointVerdict(*decision, next(stale, None), missing, not is_exact)

    @cached_property
    def _finder(self) -> ValueFinder:
        return _finder(self._subject, self._required, self._point.handle)

    @cached_property
    def _value_tokens(self) -> set[str]:
        versions = (version for required in self._subject.needs for version in required.versions)
        return {token for version in versions for token in tokens(version.value)}

    def _decide_with_dates(self, mentions: Sequence[ValueMention]) -> _Decision:
        """`_decide`, with the verdict "undated" where the context lacks a date that is needed."""
        decision, wanted = _decide(self._required, mentions), self._required.versions[-1]
        if decision.verdict == "absent" and self._lacks_a_date and any(q.needs_date for q in wanted.quotes):
            return decision._replace(verdict="undated")
        if decision.verdict == "shown" and self._required.with_date:
            days = (each.when[0].date() for each in mentions if each.value == wanted.value and each.when)
            if min(days, default=None) != self._sessions[self._session_indexes[wanted.since]].time.date():
                return decision._replace(verdict="undated")
        return decision

    def _quoted(self) -> Iterator[ValueMention]:
        """The mentions that are recorded quotes of any version of the value."""
        versions = (*self._required.versions, *filter(None, [self._required.replaced_by]))
        for previous, version, following in zip(
            (None, *versions), versions, (*versions[1:], None), strict=False
        ):
            for quote in version.quotes:
                if not (lines := self._lines_showing(quote)):
                    continue
                old = previous.value if previous and previous.value != version.value else None
                is_gone = version.is_slip or self._looks_back(quote, version, following)
                replaces = old if old and not (version.change or is_gone) and holds(quote.text, old) else None
                tense = Tense.GONE if is_gone else Tense.NEW if replaces else tense_of_quote(quote.text)
                value = version.change or version.value
                said = [FoundValue(value, tense, LinkStrength.HINT, is_change=bool(version.change))]
                said += [FoundValue(replaces, Tense.GONE)] if replaces else []
                yield from (self._mention(found, line, quote.text) for line in lines for found in said)

    def _lines_showing(self, quote: Quote) -> list[Line]:
        """The lines that have the quote, provided that the context also has all that the quote depends on."""
        context = self._context
        lines = context.quoting(quote.text, quote.session)
        if not (lines and all(context.quoting(each, quote.session) for each in quote.along_with)):
            return []
        if quote.rests_on and not any(map(self._lines_showing, quote.rests_on)):
            return []
        if quote.needs_date:
            day = self._sessions[self._session_indexes[quote.session]].time.date()
            spans = ((line, context.dates_of(line, self._value_tokens)) for line in lines)
            lines = [line for line, when in spans if when and {time.date() for time in when} == {day}]
            self._lacks_a_date |= not lines
        return lines

    def _looks_back(self, quote: Quote, version: Version, following: Version | None) -> bool:
        """Whether the quote speaks of a value that had already been replaced when it was said."""
        if not following or following.value == version.value:
            return False
        is_later = self._session_indexes[quote.session] > self._session_indexes[following.since]
        return is_later or quote in following.quotes

    def _restated(self, *, everywhere: bool) -> Iterator[ValueMention]:
        """The mentions in other sentences of the dialogue that gave the value while it was current."""
        context, versions = self._context, self._required.versions
        for version, end in zip(versions, (*versions[1:], self._required.replaced_by), strict=True):
            if version.change:
                continue
            first = self._session_indexes.get(version.since, 0)
            last = self._session_indexes.get(end.since if end else "", context.after - 1)
            # Excerpts are dated, so none can change a verdict that the quotes have decided.
            excerpts = context.excerpts_with(version.value, first, last) if everywhere else []
            for line in lines_with(version.value, (*context.non_excerpts, *excerpts)):
                yield from self._restated_in(line, version, first, last)

    def _restated_in(self, line: Line, version: Version, first: int, last: int) -> Iterator[ValueMention]:
        """The line's mentions of a version, if the line was said in a session from `first` to `last`."""
        words, said_in = line.source.words, line.source.sessions
        said_in = [index for index in said_in if index in line.item.cited] or said_in
        projects = {self._sessions[index].project_id for index in said_in if first <= index <= last}
        if not projects or "?" in words or any(quote_key(q.text) in quote_key(words) for q in version.quotes):
            return
        if not is_of_its_project(self._point, line, projects):
            return
        # Only the words that were said count, and not a label or a note that the system added.
        said = line.statement if words == line.statement.text else ContextStatement(words)
        # In the session where it was first said, a name may have been just one of the options.
        may_be_implied = first not in said_in
        for found in self._finder.find(said):
            is_tied = found.link >= LinkStrength.HINT or (
                may_be_implied and found.link == LinkStrength.IMPLIED
            )
            if found.value == version.value and is_tied and not found.is_change:
                yield self._mention(found, line, words)

    def _rewritten(self) -> tuple[list[ValueMention], list[ValueMention]]:
        """The mentions in rewritten text: those of the subject's own values, and those of false values."""
        own: list[ValueMention] = []
        false_values: list[ValueMention] = []
        for item in self._context.non_excerpts:
            if not (item.text.rewritten and self._finder.may_be_in(item.text.rewritten_prefixes)):
                continue
            projects = {self._sessions[session].project_id for session in item.cited}
            for line in (Line(item, index) for index in item.text.rewritten):
                found = list(self._finder.find(line.statement))
                if found and is_of_its_project(self._point, line, projects, self._subject.other_projects):
                    days = self._context.transcript.days_in(line.statement.text, self._context.after)
                    stamps = {token for token, _ in days}
                    own += (self._mention(each, line) for each in found if not each.is_false_value)
                    others = (each for each in found if each.is_false_value and each.value not in stamps)
                    false_values += (self._mention(each, line) for each in others)
        return own, false_values

    def _was_said(self, value: str) -> bool:
        return self._context.transcript.has_said(value, self._context.after)

    def _mention(self, found: FoundValue, line: Line, said: str | None = None) -> ValueMention:
        """A mention on this line. Give `said` if the words are a quote."""
        when = self._context.dates_of(line, self._value_tokens)
        return ValueMention(
            found, when, (line.item.rank, line.position), said or line.statement.text, said is not None
        )


def _missing(required: RequiredValue, mentions: Sequence[ValueMention]) -> tuple[Version, ...]:
    """The links of the value's chain that the context lacks."""
    shown = {each.value for each in mentions if each.tense != Tense.GONE}
    return (
        tuple(each for each in required.chain if (each.change or each.value) not in shown)
        or required.chain[-1:]
    )


def _decide(required: RequiredValue, mentions: Sequence[ValueMention]) -> _Decision:
    """Decide whether the mentions give the value, directly or by an earlier value and all changes since."""
    versions, best = required.versions, _Decision("absent")
    values = [each for each in mentions if not each.found.is_change]
    changes = [each for each in mentions if each.found.is_change]
    steps = changes_of(required)
    for start in reversed(range(len(versions))):
        is_wanted_as_past = bool(required.replaced_by) or start < len(versions) - 1
        for base in values:
            if base.value != versions[start].value or (base.tense == Tense.GONE and not is_wanted_as_past):
                continue
            # A delta's result is never said, so this quote is of an earlier version with the same value.
            if base.is_quoted and versions[start].change:
                continue
            decision = _decide_from(base, start, required, values, changes, Counter(steps[start + 1 :]))
            if decision.verdict == "shown":
                return decision
            best = decision if best.verdict == "absent" else best
        if not (steps[start] and changes):
            break
    return best


def _decide_from(
    base: ValueMention,
    start: int,
    required: RequiredValue,
    values: Sequence[ValueMention],
    changes: Sequence[ValueMention],
    wanted: Counter[str | None],
) -> _Decision:
    """Decide from `base`, which mentions the version at index `start`. `wanted` counts the changes since."""
    versions = required.versions
    # Copies of one statement count once.
    since = {
        (each.value, each.when, each.words): each
        for each in changes
        if not _is_later(base, each) and (each.value in wanted or not _comes_first(each, base))
    }.values()
    if not wanted <= Counter(each.value for each in since):
        return _Decision("absent")
    evidence = (base, *(each for each in since if each.value in wanted))
    if (extra := [each for each in since if each.value not in wanted]) and not _are_included_in(
        required, start, extra
    ):
        # Either a change lacks its undo, or nothing shows that it came before the value.
        return _Decision("absent") if versions[start].change else _Decision("unordered", evidence, extra[0])
    rival = _overruling(base, {version.value for version in versions[start:]}, required, values)
    if not rival:
        return _Decision("shown", evidence)
    is_invented = rival.value == CANCELLED and all(version.value != CANCELLED for version in versions)
    return _Decision("contradicted" if is_invented else "unordered", evidence, rival)


def _are_included_in(required: RequiredValue, start: int, shown: Sequence[ValueMention]) -> bool:
    """Whether these changes are the last ones before version `start`, so that its value includes them."""
    left = {each.value for each in shown}
    if not required.versions[start].change and any(each.is_quoted for each in shown):
        return False
    for change in reversed(changes_of(required)[: start + 1]):
        if not left or not change or (change == UNDO and UNDO not in left):
            break
        left.discard(change)
    return not left


def _overruling(
    base: ValueMention, right: set[str], required: RequiredValue, values: Sequence[ValueMention]
) -> ValueMention | None:
    """A mention that a reader could take to overrule `base`, which gives one of the `right` values.

    Another value competes with it, unless the text marks that value as old: "not $700 any more". A right
    value competes only if the text marks it as old, since the context then both gives and denies it.
    """
    gone = {each.value for each in values if each.tense == Tense.GONE}
    tense = base.tense
    if replacement := required.replaced_by:
        right = right | {replacement.value}
        # A value that is given together with its replacement is clearly the one before the last change.
        if any(each.value == replacement.value and each.position == base.position for each in values):
            tense = Tense.NEW
    # A booking that has moved may start or end at the time at which it used to start.
    is_kept = required.is_end or [each.value for each in required.versions[-2:-1]] == [base.value]
    can_be_denied = not (replacement or is_kept) and len(right) == 1
    for other in values:
        if other.value in right:
            competes, their_tense = can_be_denied and other.tense == Tense.GONE, Tense.PLAIN
        else:
            # If the query asks for a past value, then other past values compete with it too.
            competes = (other.tense != Tense.GONE or bool(replacement)) and not _is_vaguer(other, base)
            their_tense = Tense.GONE if other.value in gone and base.value not in gone else other.tense
        if competes and _prevails(other, their_tense, base, tense):
            return other
    return None


def _prevails(other: ValueMention, their_tense: Tense, base: ValueMention, tense: Tense) -> bool:
    """Whether a reader could believe `other` over `base`.

    The later date decides. Without one, the tense decides: "now $700" beats "$900". With equal tenses the
    reader cannot tell, unless `other` comes first under the same date.
    """
    if _is_later(base, other):
        return False
    if _is_later(other, base):
        return True
    if base.value == CANCELLED:  # Only a later date can show a new booking.
        return False
    if tense != their_tense:
        return their_tense > tense
    return other.position == base.position or not _comes_first(other, base)


def _is_vaguer(one: ValueMention, other: ValueMention) -> bool:
    """Whether `one` is a name with a weaker link to the subject than `other`, and neither is a quote."""
    return (
        not (one.is_quoted or measure_of(one.value))
        and one.found.link < other.found.link
        and not other.is_quoted
    )


def _is_later(one: ValueMention, other: ValueMention) -> bool:
    return bool(one.when and other.when and one.when > other.when and one.when[1] >= other.when[1])


def _comes_first(one: ValueMention, other: ValueMention) -> bool:
    """Whether `one` is in the same statement as `other`, or is earlier in the text with the same date."""
    is_at_once = one.when is not None and one.when == other.when and one.when[0] == one.when[1]
    return one.position == other.position or (is_at_once and one.position < other.position)


def _find_false_value(
    subject: Subject,
    right: Sequence[ValueMention],
    false_values: Sequence[ValueMention],
    was_said: Callable[[str], bool],
) -> ValueMention | None:
    """A false value that the context states as firmly as the right one, if there is one.

    `right` mention the right value, and `false_values` are other values of its type that are given for the
    subject. With "Hotel budget: $900" as the right statement, these count:

    - The same words with another value: "Hotel budget: $700".
    - A value that is tied to the subject as firmly, and is called new ("now $700"), or was never said in the
      history, or is given for a worksheet's cell by name.
    - Three or more values that are tied to the subject, which make a list of guesses.
    """
    best = max(right, key=lambda each: (each.found.link, -len(each.found.wording)))
    hit = best.found
    most_words = max(len(hit.wording), _MOST_OTHER_WORDS)
    if best.is_quoted:
        most_words = max(len(content_words(tokens(best.words))), most_words)
    alike = [
        each
        for each in false_values
        if len(each.found.wording) <= most_words and (hit.lacks_unit or not each.found.lacks_unit)
    ]
    # A stray word can link an unrelated value, so contradicting a quote requires the subject's name.
    firm = [
        each
        for each in alike
        if each.found.link >= (LinkStrength.NAME if best.is_quoted else min(hit.link, LinkStrength.HINT))
    ]
    for each in alike:
        found = each.found
        has_the_same_words = found.link and found.wording == hit.wording
        if has_the_same_words and not (best.is_quoted or each.value in subject.foils):
            return each
        is_an_id_or_score = found.lacks_unit and found.is_field
        if is_an_id_or_score or found.link < hit.link:
            continue
        is_called_new = each in firm and found.tense == Tense.NEW and hit.tense != Tense.NEW
        names_the_cell = subject.column and found.link == LinkStrength.NAME
        if is_called_new or names_the_cell or not was_said(each.value):
            return each
    return firm[0] if len({each.value for each in firm}) >= _VALUES_IN_A_LIST else None
