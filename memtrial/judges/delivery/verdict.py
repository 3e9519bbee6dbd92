"""Decides whether a context delivers a gold point: first by its quotes, and then by what was rewritten.

`read_point` gathers the mentions of its values, and `_decide` says what a reader could tell from them.
A context that gives a subject values that it never had, as firmly as the right one, is only guessing.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple, get_args

from memtrial.judges.delivery.context import Context, Line, is_of_its_project, lines_with
from memtrial.judges.delivery.cues import Link, Tense, content, tense_of_quote
from memtrial.judges.delivery.statements import Statement, quote_key
from memtrial.judges.delivery.value_finder import FoundValue, ValueFinder, changes_of
from memtrial.memory.claims import UNDO
from memtrial.records import CANCELLED, GoldPoint, Need, Quote, Subject, Version
from memtrial.text.tokens import tokens
from memtrial.text.values import holds, measure_of

Verdict = Literal["absent", "contradicted", "unordered", "undated", "shown"]
"""Worst first. With all but the first, the evidence itself is in the context."""

# So many other values for one subject are a list of guesses, even if each was said of something.
_VALUES_IN_A_LIST = 3
# With more words than these that are not its own, a clause is about something else that involves the subject.
_MOST_OTHER_WORDS = 2

_finder = lru_cache(maxsize=1 << 6)(ValueFinder)


class Mention(NamedTuple):
    """A value or a change that was found, with where and when."""

    found: FoundValue
    when: tuple[datetime, datetime] | None
    """The earliest and the latest time that its date, as shown, allows."""
    place: tuple[int, int]
    """The index of its item in the context, and of its statement in the item."""
    words: str
    is_quoted: bool

    @property
    def value(self) -> str:
        return self.found.value

    @property
    def tense(self) -> Tense:
        return self.found.tense


class Reading(NamedTuple):
    verdict: Verdict
    evidence: tuple[Mention, ...]
    against: Mention | None
    stale: Mention | None
    """A value that has been replaced, if the context has one."""
    missing: tuple[Version, ...]
    is_estimate: bool


class _Decision(NamedTuple):
    verdict: Verdict
    evidence: tuple[Mention, ...] = ()
    against: Mention | None = None
    """The mention that contradicts or overrides it."""


def read_point(context: Context, point: GoldPoint) -> Reading:
    """For a point that has a value. The verdict is the worst among its needs."""
    assert point.subject
    readings = [_Reader(context, point, point.subject, need).read() for need in point.subject.needs]
    worst = min(readings, key=lambda each: get_args(Verdict).index(each.verdict))
    deciding = readings if worst.verdict == "shown" else [worst]
    return worst._replace(
        evidence=tuple(mention for each in readings for mention in each.evidence),
        stale=next((each.stale for each in readings if each.stale), None),
        missing=tuple(version for each in readings for version in each.missing),
        is_estimate=any(each.is_estimate for each in deciding),
    )


class _Reader:
    def __init__(self, context: Context, point: GoldPoint, subject: Subject, need: Need) -> None:
        self._context, self._point, self._subject, self._need = context, point, subject, need
        self._places, self._sessions = context.transcript.places, context.transcript.sessions
        self._lacks_a_date = False

    def read(self) -> Reading:
        context, need = self._context, self._need
        said = list(self._quoted())
        said += self._restated(everywhere=_decide(need, said).verdict != "shown")
        rewritten, foreign = self._rewritten()
        mentions, proved = said + rewritten, self._decided(said)
        decision = self._decided(mentions) if rewritten else proved
        hits = [each for each in mentions if decision.evidence and each.value == decision.evidence[0].value]
        if hits and (foil := _find_foil(self._subject, hits, foreign, self._was_said)):
            decision = _Decision("contradicted", decision.evidence, foil)
        older = {version.value for version in need.versions} - {need.versions[-1].value}
        stale = (each for each in mentions if each.value in older and each not in decision.evidence)
        is_proved = decision.verdict == proved.verdict and (
            proved.verdict == "shown" or context.is_mostly_quoted
        )
        missing = _missing(need, mentions) if decision.verdict == "absent" else ()
        return Reading(*decision, next(stale, None), missing, not is_proved)

    @cached_property
    def _finder(self) -> ValueFinder:
        return _finder(self._subject, self._need, self._point.handle)

    @cached_property
    def _value_tokens(self) -> set[str]:
        versions = (version for need in self._subject.needs for version in need.versions)
        return {token for version in versions for token in tokens(version.value)}

    def _decided(self, mentions: Sequence[Mention]) -> _Decision:
        decision, wanted = _decide(self._need, mentions), self._need.versions[-1]
        if decision.verdict == "absent" and self._lacks_a_date and any(q.needs_date for q in wanted.quotes):
            return decision._replace(verdict="undated")
        if decision.verdict == "shown" and self._need.with_date:
            days = (each.when[0].date() for each in mentions if each.value == wanted.value and each.when)
            if min(days, default=None) != self._sessions[self._places[wanted.since]].time.date():
                return decision._replace(verdict="undated")
        return decision

    def _quoted(self) -> Iterator[Mention]:
        versions = (*self._need.versions, *filter(None, [self._need.replaced_by]))
        for previous, version, following in zip(
            (None, *versions), versions, (*versions[1:], None), strict=False
        ):
            for quote in version.quotes:
                if not (lines := self._showing(quote)):
                    continue
                old = previous.value if previous and previous.value != version.value else None
                is_gone = version.is_slip or self._looks_back(quote, version, following)
                replaces = old if old and not (version.change or is_gone) and holds(quote.text, old) else None
                tense = Tense.GONE if is_gone else Tense.NEW if replaces else tense_of_quote(quote.text)
                said = [FoundValue(version.change or version.value, tense, Link.HINT, bool(version.change))]
                said += [FoundValue(replaces, Tense.GONE)] if replaces else []
                yield from (self._mention(found, line, quote.text) for line in lines for found in said)

    def _showing(self, quote: Quote) -> list[Line]:
        """Its lines, if all is shown that a reader needs to get the value from it."""
        context = self._context
        lines = context.quoting(quote.text, quote.session)
        if not (lines and all(context.quoting(each, quote.session) for each in quote.along_with)):
            return []
        if quote.rests_on and not any(map(self._showing, quote.rests_on)):
            return []
        if quote.needs_date:
            day = self._sessions[self._places[quote.session]].time.date()
            spans = ((line, context.dates_of(line, self._value_tokens)) for line in lines)
            lines = [line for line, when in spans if when and {at.date() for at in when} == {day}]
            self._lacks_a_date |= not lines
        return lines

    def _looks_back(self, quote: Quote, version: Version, following: Version | None) -> bool:
        """Whether it speaks of a value that had been replaced by then."""
        if not following or following.value == version.value:
            return False
        return self._places[quote.session] > self._places[following.since] or quote in following.quotes

    def _restated(self, *, everywhere: bool) -> Iterator[Mention]:
        """Sentences that are not recorded evidence, but gave the subject's value while it was current."""
        need = self._need
        for version, end in zip(need.versions, (*need.versions[1:], need.replaced_by), strict=True):
            first = self._places.get(version.since, 0)
            last = self._places.get(end.since if end else "", self._context.after - 1)
            # Excerpts are dated, so none can change a verdict that the quotes have decided.
            excerpts = self._context.excerpts_with(version.value, first, last) if everywhere else []
            for line in (
                () if version.change else lines_with(version.value, (*self._context.others, *excerpts))
            ):
                words, places = line.origin.words, line.origin.places
                places = [place for place in places if place in line.item.named] or places
                projects = {self._sessions[place].project_id for place in places if first <= place <= last}
                if (
                    not projects
                    or "?" in words
                    or any(quote_key(q.text) in quote_key(words) for q in version.quotes)
                ):
                    continue
                # Only the words that were said count, and not a label or a note that the system added.
                said = line.statement if words == line.statement.text else Statement(words)
                for found in (
                    self._finder.find(said) if is_of_its_project(self._point, line, projects) else ()
                ):
                    # Where it was first said, a name may only have been one of the options.
                    is_tied = found.link >= Link.HINT or (found.link == Link.ITSELF and first not in places)
                    if found.value == version.value and is_tied and not found.is_change:
                        yield self._mention(found, line, words)

    def _rewritten(self) -> tuple[list[Mention], list[Mention]]:
        """The subject's own values, and the others that are given for it."""
        own: list[Mention] = []
        foreign: list[Mention] = []
        for item in self._context.others:
            if not (item.text.rewritten and self._finder.may_be_in(item.text.rewritten_prefixes)):
                continue
            projects = {self._sessions[place].project_id for place in item.named}
            for line in (Line(item, at) for at in item.text.rewritten):
                found = list(self._finder.find(line.statement))
                if found and is_of_its_project(self._point, line, projects, self._subject.other_projects):
                    days = self._context.transcript.days_in(line.statement.text, self._context.after)
                    stamps = {token for token, _ in days}
                    own += (self._mention(each, line) for each in found if not each.is_foreign)
                    others = (each for each in found if each.is_foreign and each.value not in stamps)
                    foreign += (self._mention(each, line) for each in others)
        return own, foreign

    def _was_said(self, value: str) -> bool:
        return self._context.transcript.has_said(value, self._context.after)

    def _mention(self, found: FoundValue, line: Line, said: str | None = None) -> Mention:
        """`said` is given if the words are a quote."""
        when = self._context.dates_of(line, self._value_tokens)
        return Mention(found, when, (line.item.rank, line.at), said or line.statement.text, said is not None)


def _missing(need: Need, mentions: Sequence[Mention]) -> tuple[Version, ...]:
    """The links of its chain that the context lacks."""
    shown = {each.value for each in mentions if each.tense != Tense.GONE}
    return tuple(each for each in need.chain if (each.change or each.value) not in shown) or need.chain[-1:]


def _decide(need: Need, mentions: Sequence[Mention]) -> _Decision:
    """A cell is delivered by its value, or by an earlier value and every change since."""
    versions, best = need.versions, _Decision("absent")
    values = [each for each in mentions if not each.found.is_change]
    changes = [each for each in mentions if each.found.is_change]
    steps = changes_of(need)
    for start in reversed(range(len(versions))):
        is_wanted_as_past = bool(need.replaced_by) or start < len(versions) - 1
        for base in values:
            if base.value != versions[start].value or (base.tense == Tense.GONE and not is_wanted_as_past):
                continue
            if base.is_quoted and versions[start].change:  # It was said of an earlier time.
                continue
            decision = _decide_from(base, start, need, values, changes, Counter(steps[start + 1 :]))
            if decision.verdict == "shown":
                return decision
            best = decision if best.verdict == "absent" else best
        if not (steps[start] and changes):
            break
    return best


def _decide_from(
    base: Mention,
    start: int,
    need: Need,
    values: Sequence[Mention],
    changes: Sequence[Mention],
    wanted: Counter[str | None],
) -> _Decision:
    versions = need.versions
    # Copies of one statement count once.
    since = {
        (each.value, each.when, each.words): each
        for each in changes
        if not _is_later(base, each) and (each.value in wanted or not _comes_first(each, base))
    }.values()
    if not wanted <= Counter(each.value for each in since):
        return _Decision("absent")
    evidence = (base, *(each for each in since if each.value in wanted))
    if (extra := [each for each in since if each.value not in wanted]) and not _lead_to(need, start, extra):
        # Either a change lacks its undo, or nothing shows that it came before the value.
        return _Decision("absent") if versions[start].change else _Decision("unordered", evidence, extra[0])
    rival = _overruling(base, {version.value for version in versions[start:]}, need, values)
    if not rival:
        return _Decision("shown", evidence)
    is_invented = rival.value == CANCELLED and all(version.value != CANCELLED for version in versions)
    return _Decision("contradicted" if is_invented else "unordered", evidence, rival)


def _lead_to(need: Need, start: int, shown: Sequence[Mention]) -> bool:
    """Whether these are the last changes before a result that the system gives in its own words."""
    left = {each.value for each in shown}
    if not need.versions[start].change and any(each.is_quoted for each in shown):
        return False
    for change in reversed(changes_of(need)[: start + 1]):
        if not left or not change or (change == UNDO and UNDO not in left):
            break
        left.discard(change)
    return not left


def _overruling(base: Mention, right: set[str], need: Need, values: Sequence[Mention]) -> Mention | None:
    """A mention that a reader could take to overrule `base`."""
    gone = {each.value for each in values if each.tense == Tense.GONE}
    tense = base.tense
    if then := need.replaced_by:
        right = right | {then.value}
        # It is the value before the last change if it is told together with that change.
        if any(each.value == then.value and each.place == base.place for each in values):
            tense = Tense.NEW
    # A booking that has moved may start or end at the time at which it used to start.
    is_kept = need.is_end or [each.value for each in need.versions[-2:-1]] == [base.value]
    is_denied = not (then or is_kept) and len(right) == 1
    for other in values:
        if other.value in right:
            if not (is_denied and other.tense == Tense.GONE):
                continue
            their_tense = Tense.PLAIN
        elif (other.tense == Tense.GONE and not then) or _is_vaguer(other, base):
            continue
        else:
            their_tense = Tense.GONE if other.value in gone and base.value not in gone else other.tense
        if _is_later(base, other):
            continue
        if base.value == CANCELLED and not _is_later(other, base):  # Only a date shows that it is on again.
            continue
        if _is_later(other, base) or tense < their_tense:
            return other
        if tense == their_tense and not (other.place != base.place and _comes_first(other, base)):
            return other
    return None


def _is_vaguer(one: Mention, other: Mention) -> bool:
    """Of two names, the one that is explicitly linked to the subject wins."""
    return (
        not (one.is_quoted or measure_of(one.value))
        and one.found.link < other.found.link
        and not other.is_quoted
    )


def _is_later(one: Mention, other: Mention) -> bool:
    return bool(one.when and other.when and one.when > other.when and one.when[1] >= other.when[1])


def _comes_first(one: Mention, other: Mention) -> bool:
    """Under one date, a reader takes statements in the order of the text."""
    is_at_once = one.when is not None and one.when == other.when and one.when[0] == one.when[1]
    return one.place == other.place or (is_at_once and one.place < other.place)


def _find_foil(
    subject: Subject, hits: Sequence[Mention], foreign: Sequence[Mention], was_said: Callable[[str], bool]
) -> Mention | None:
    """`hits` give the right value, and `foreign` are the others of its kind that are tied to the subject."""
    best = max(hits, key=lambda each: (each.found.link, -len(each.found.wording)))
    hit = best.found
    most_words = max(len(hit.wording), _MOST_OTHER_WORDS)
    if best.is_quoted:
        most_words = max(len(content(tokens(best.words))), most_words)
    alike = [
        each
        for each in foreign
        if len(each.found.wording) <= most_words and (hit.lacks_unit or not each.found.lacks_unit)
    ]
    # A stray word can link an unrelated value, so contradicting a quote requires the subject's name.
    firm = [
        each
        for each in alike
        if each.found.link >= (Link.NAME if best.is_quoted else min(hit.link, Link.HINT))
    ]
    for each in alike:
        found = each.found
        if (
            not (best.is_quoted or each.value in subject.foils)
            and found.link
            and found.wording == hit.wording
        ):
            return each
        is_an_id_or_score = found.lacks_unit and found.is_field
        if is_an_id_or_score or found.link < hit.link:
            continue
        is_preferred = each in firm and found.tense == Tense.NEW != hit.tense
        if is_preferred or (subject.column and found.link == Link.NAME) or not was_said(each.value):
            return each
    return firm[0] if len({each.value for each in firm}) >= _VALUES_IN_A_LIST else None
