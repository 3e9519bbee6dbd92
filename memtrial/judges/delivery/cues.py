"""What the words around a value say about it: whether it still holds, and which subject it belongs to.

Tense is told from a few English words. A value belongs to the subject that is named nearest to it.
"""

import re
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import chain, pairwise, takewhile

from memtrial.judges.delivery.statements import ARROW, Clause, Tokens
from memtrial.records import Subject
from memtrial.text.tokens import stem, token_set, tokens

NEGATION = token_set("not no never t")
OTHER_PEOPLE = token_set("friend sister brother cousin colleague neighbour")
PRONOUNS = token_set("it them that")
_OLD = token_set("previous previously prior old earlier former formerly history before instead")
_DENIED = token_set("cancel reject decline turned considered dropped superseded outdated expired withdrawn")
_DONE = token_set("done completed")
_PAST = token_set("was were had initial initially original originally")
_CHANGED = token_set("updated changed moved rescheduled switched")
_NEW = _CHANGED | token_set("now current currently latest chose chosen picked settled decided")
_AWAY = _CHANGED | token_set("up down")
_DENYING = NEGATION - {"t"} | OTHER_PEOPLE | token_set("false wrong")
_USED_TO = (stem("used"), "to")
_LIMIT, _RATHER = token_set("than exceed"), token_set("over than")
_SMALL = token_set(
    f"user assistant i is are be has have and or to from at on in for with by as this until {ARROW}"
)
STOP_WORDS = _OLD | _PAST | _NEW | _AWAY | PRONOUNS | _SMALL
"""Words that name no subject."""

VALUE_MARK = ""
"""The token that marks the value's position among the words around it."""

_KINDS = token_set("date day time amount")
# Stems such as "depart" and "departur" agree this far.
_PREFIX_LENGTH = 6
# A hint counts for less than half of another subject's name.
_SHARE_OF_A_HINT = 0.4
_PROPER_NAME = re.compile(r"(?<= )[A-Z]\w+")


class Tense(IntEnum):
    """How current a statement makes a value sound. Between undated statements, the higher tense wins."""

    GONE = 0
    """The value is said to be replaced, rejected or cancelled."""
    PAST = 1
    PLAIN = 2
    NEW = 3


def content_words(words: Tokens) -> frozenset[str]:
    """The words that may name a subject: those that are neither figures nor stop words."""
    return frozenset(token for token in words if token[:1].isalpha()) - STOP_WORDS


def tense_of(clause: Clause, lead: Tokens, after: Tokens, *, is_name: bool, may_negate: bool) -> Tense:
    """The tense of a value, from the words before it (`lead`) and `after` it.

    `may_negate` is false if the fact is itself negative, as "never on Sundays" is.
    """
    lead = _since("and", lead) if is_name else lead
    leading, ending = set(lead), set(after[: after.index("and")] if "and" in after[:3] else after[:3])
    notes = {token for each in clause.around if len(each) <= 2 for token in each}
    # "A was suggested, but they turned it down."
    if any(
        _is_denial_of_it(rest)
        for rest in (clause.following, after[after.index("and") :] if "and" in after else ())
    ):
        return Tense.GONE
    is_negated = may_negate and leading & NEGATION and not leading & _LIMIT
    if (
        is_negated
        or (leading | notes | ending) & (_DENIED | _DONE if is_name else _DENIED)
        or "longer" in ending
    ):
        return Tense.GONE
    if is_name and _RATHER.intersection(lead[-1:]):
        return Tense.GONE
    if _USED_TO in pairwise(lead):
        return Tense.GONE
    if lead[-1:] == ("to",):  # "It was raised to $500."
        return Tense.NEW if leading & _NEW else Tense.PLAIN
    if (leading | notes) & _OLD or any(a in _AWAY and b == "from" for a, b in pairwise(_since("to", lead))):
        return Tense.GONE
    last = next((token for token in reversed(lead) if token in _PAST or token in _NEW), None)
    if last in _NEW or (notes | ending) & _NEW:
        return Tense.NEW
    return Tense.PAST if last else Tense.PLAIN


def denies(label: str) -> bool:
    """Whether the label that a system put beside a quote takes it back, or attributes it to someone else."""
    return not _DENYING.isdisjoint(tokens(label))


def tense_of_quote(text: str) -> Tense:
    return Tense.PLAIN if _NEW.isdisjoint(tokens(text)) else Tense.NEW


def _is_denial_of_it(words: Tokens) -> bool:
    is_denial = (
        not _DENIED.isdisjoint(words)
        or "against" in words
        or (NEGATION.intersection(words) and _CHANGED.isdisjoint(words))
    )
    return bool(is_denial and PRONOUNS.intersection(words[-3:]))


def _since(word: str, words: Tokens) -> Tokens:
    """The tokens after the last `word`, or all of them if it is not there."""
    return words[len(words) - words[::-1].index(word) :] if word in words else words


class LinkStrength(IntEnum):
    """How strongly a value is linked to the subject."""

    NONE = 0
    IMPLIED = 1
    """The value shows what it is for, as "Hotel Aurora" and "3 workouts" do."""
    LOOSE = 2
    """The subject is named in an earlier clause, or beside another."""
    HINT = 3
    """The words include one that was used for the subject in the dialogue."""
    NAME = 4
    """The words include the subject's name, or part of it."""


class SubjectMatcher:
    """Tells whether some words name a subject, and not one of the others that could have such a value."""

    def __init__(self, subject: Subject, handle: str | None, *, has_figures: bool) -> None:
        ignored = STOP_WORDS | token_set(handle or "") | (_KINDS if has_figures else set())
        self.name = prefixes_of(subject.name, ignored) or prefixes_of(subject.name, STOP_WORDS)
        self.hints = prefixes_of(" ".join(subject.hints), ignored)
        self.other_names = [keys for name in subject.other_names if (keys := prefixes_of(name, ignored))]
        self._proper = prefixes_of(" ".join(_PROPER_NAME.findall(subject.name)), STOP_WORDS)
        # In "days before my flight", the word is part of the name, and does not mark an old value.
        self._not_tense = (_OLD | _DENIED) & token_set(subject.name)
        self._is_row = bool(subject.column)
        self._column = prefixes_of(subject.column or "", STOP_WORDS)
        self._other_columns = (
            prefixes_of(" ".join(subject.other_columns), STOP_WORDS) - self._column - self.name
        )
        self.own_words = self.name | self._column
        self._title = set(pairwise(tokens(subject.worksheet or "")))

    def link(self, near: Tokens, clause: Clause, scope: Sequence[Tokens]) -> LinkStrength | None:
        """How strongly a value is linked to the subject, or None if no subject is named at all.

        `near` has the words next to the value. The nearest words that name any subject decide.
        """
        if self._is_of_another_column(near, clause):
            return LinkStrength.NONE
        # A value with no words of its own continues the one before it: "$400, up from $300".
        continues = prefixes(content_words(near) - _KINDS) <= self._column
        # The parts of a record or a triple are read together, since one alone may resemble another name.
        leading = takewhile(lambda words: all(map(str.isalpha, words)), clause.earlier) if continues else ()
        record = chain(*(clause.around if continues or clause.label else ()), *reversed([*leading]))
        if (link := self.named_in((*record, *near))) is not None:
            return link
        for words in (clause.words, *clause.earlier):
            if (link := self.named_in((*words, VALUE_MARK))) is not None:
                return link if continues else min(link, LinkStrength.LOOSE)
        links = (self.named_in((*words, VALUE_MARK)) for words in (*clause.around, *scope))
        link = next((link for link in links if link is not None), None)
        return min(link, LinkStrength.LOOSE) if link and not (continues or clause.label) else link

    def named_in(self, words: Tokens) -> LinkStrength | None:
        """How strongly the words name the subject: NONE if they name another better, None if they name none.

        One value cannot belong to two rows, so the row that is named nearer to it wins.
        """
        keys = [prefix_of(token) for token in words]
        present = set(keys)
        own = self.name & present if self._proper <= present else frozenset()
        share, link = len(own) / max(len(self.name), 1), LinkStrength.NAME
        if not own:
            has_hint = not self.hints.isdisjoint(present)
            share, link = (_SHARE_OF_A_HINT, LinkStrength.HINT) if has_hint else (0, LinkStrength.NONE)

        def distance(names: frozenset[str]) -> int:
            return min(abs(i - keys.index(VALUE_MARK)) for i, key in enumerate(keys) if key in names)

        for other_name in self.other_names:
            theirs, ours = (other_name & present) - self.name, own - other_name
            their_share = len(other_name & present) / len(other_name)
            if theirs and their_share < 1 and theirs <= self._column:  # "Time logged" is not the error log.
                continue
            if not theirs:
                if their_share == 1 and share < 1 and not ours:  # "Target" is not "reserve on the target".
                    return LinkStrength.NONE
            elif their_share > max(share, _SHARE_OF_A_HINT) or (own and not ours and their_share >= share):
                return LinkStrength.NONE
            elif own and their_share == share:
                if self._is_row and distance(theirs) < distance(ours):
                    return LinkStrength.NONE
                link = LinkStrength.LOOSE
        return link or None

    def name_indexes(self, words: Tokens) -> list[int]:
        """The indexes of the words that name the subject, and no other subject that is named here."""
        present = prefixes(words)
        own = self.name.difference(*(other_name for other_name in self.other_names if other_name <= present))
        return [i for i, token in enumerate(words) if prefix_of(token) in own]

    def names_another(self, words: Iterable[str]) -> bool:
        present = prefixes(words)
        return any(other_name <= present for other_name in self.other_names)

    def without_name(self, words: Tokens) -> Tokens:
        return tuple(
            token for token in words if prefix_of(token) not in self.name and token not in self._not_tense
        )

    def _is_of_another_column(self, near: Tokens, clause: Clause) -> bool:
        own = len(self._column & prefixes(near))
        if any(len(self._column & prefixes(label)) > own for label in clause.other_labels if clause.label):
            return True
        around = prefixes(token for words in clause.around for token in words)
        # In "the spending plan", neither word names a column.
        in_title = {token for pair in pairwise(near) if pair in self._title for token in pair}
        others = self._other_columns & prefixes(set(near) - in_title)
        return not own and self._column.isdisjoint(around) and bool(others)


@lru_cache(maxsize=1 << 14)
def prefixes_of(text: str, ignored: frozenset[str]) -> frozenset[str]:
    return prefixes(token for token in tokens(text) if token not in ignored)


def prefixes(words: Iterable[str]) -> frozenset[str]:
    return frozenset(map(prefix_of, words))


def prefix_of(token: str) -> str:
    """The start of a token. Words are compared by this, so that related stems match."""
    return token[:_PREFIX_LENGTH]
