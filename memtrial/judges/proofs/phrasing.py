"""Tells from a turn's wording what it does: agree, ask, confirm a time, announce a change.

The rules are word lists. Apart from the question marks, they cover English only.
"""

import re
from itertools import pairwise
from typing import Literal

from memtrial.text.tokens import sentences, token_set, tokens
from memtrial.text.values import Measure, holds_any, values_in


def _any_of(*alternatives: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(alternatives)})\b", re.IGNORECASE)


_NOT = r"(?:not|\w+n['’]t|cannot)"
_CLASH = r"(?:clash|conflict|overlap|collid)\w*"
_LINKING = "a|an|any|be|see|have|to|that|cause|scheduling|calendar"
_DENIED_CLASH = _any_of(rf"(?:no|{_NOT}|without|nothing|avoids?)(?: (?:{_LINKING}))* {_CLASH}")
_SAYS_CLASH = _any_of(
    _CLASH, rf"{_NOT} (?:be )?(?:free|available|work|fit)", "runs into", "too busy", r"^\W*no(?=[,.])"
)
_SAYS_FREE = _any_of("yes", "free", "works", "fine", "clear", "open", "available", "fits")
_DECLINES = _any_of(
    rf"(?:{_NOT}|never|no|nothing)(?: \S+){{0,4}} "
    r"(?:told|tell|mention\w*|said|record\w*|notes?|discuss\w*|know|shared?|settled|information|given)"
)
_ASSENT = _any_of(
    "yes|yeah|ok|okay|sure|agreed?|good|great|perfect|fine|sounds?|sense|works|like|love|sold|convinced|deal",
    "go with|go for|take (?:it|the)|let['’]s|settle[sd]|decided|fixed|done|put",
)
_REFUSAL = _any_of(
    r"^\W*no(?! problem)|no thanks|instead|rather|pass on",
    rf"{_NOT} (?:sure|like|want|think|suit|agree|work|for me)",
)
_FLAT_REFUSAL = _any_of("no thanks|pass on")
# "Draft a note" is a request, and "that draft looks great" is not.
_REQUEST = _any_of(
    "please|can you|could you|give me|tell me|remind me|help me",
    r"(?:^|(?<=[.!,;:] )|(?<=now )|(?<=and ))(?:write|draft|rework|redo)",
)
_WISH = _any_of("need|help|plan|make|write|draft|rework|redo|show|list|like to|want")
_ROW_EDIT = _any_of(
    r"drop(?:ped)?|removed?|scrap(?:ped)?|undo|swap(?:ped)?|doubled?|halved?|no longer|take \w+ (?:out|off)",
    r"(?:move|shift|borrow|give|add) (?:an?|one|another|half)(?: \S+){1,4} (?:from|off|to)",
)
_POLITE_REQUEST = _any_of("(?:can|could|shall) (?:we|you)")
_BEFORE_A_CHANGE = token_set("by another extra add move shift borrow spare knock")
_AFTER_A_CHANGE = token_set("more less fewer off added taken moved shifted")
_BEFORE_A_VALUE = token_set("to as be say at allow want")
_AFTER_A_ROW = {"+": ("up by", "gains", "have another"), "-": ("down by", "loses", "can spare")}
_TAKES = token_set("from off out cut trim reduce lower shorten shrink")
_GIVES = token_set("to into onto towards give raise increase extend")
_OUT_OF, _INTO = token_set("from off out"), token_set("to into onto towards")
_LESSENS = _TAKES - _OUT_OF | token_set("down decrease drop less fewer lose")
_ADDS = _GIVES - _INTO - {"give"} | token_set("up add more extra gain")
_EXTREMES = {
    "largest": _any_of("largest|biggest|longest|highest|most|dearest|priciest|heaviest|greatest"),
    "smallest": _any_of("smallest|shortest|lowest|least|fewest|cheapest|lightest"),
}
_ORDINAL = re.compile(r"\b(first|second|third) (?:one|option)\b", re.IGNORECASE)
ORDINALS = ("first", "second", "third")
# A replacement implies a new value even beside the old one. "Now" may only repeat the current one.
_REPLACEMENT = _any_of(
    "instead|no longer|scratch that|make (?:it|that)|changed|switch(?:ed|ing)|replaced|a different",
    r"(?<!I )(?<!t )(?<!always )forget (?:what|my|the|about|everything)",
    "went from|raised|lowered|increased|reduced|dropped|cancell?ed",
)
_HINT_OF_CHANGE = _any_of("now|actually|change|switch")
_IS_NOW = _any_of("(?:is|are) now")
_RESCHEDULING = _any_of("mov(?:ed|ing)|pushed|postponed|brought forward|rescheduled|quit|stopped|given up")
_CORRECTION = _any_of("sorry|I meant?|my mistake|misread|typo|wrong|correction")
_RULE = _any_of(
    r"avoid\w*|never again|must(?: not|n['’]t)|rule[sd]?|from now on|(?:steer|stay|keep) (?:clear|away)"
)
_QUESTION_MARKS = frozenset("?？؟")


def is_question(text: str) -> bool:
    return not _QUESTION_MARKS.isdisjoint(text)


def clearly_asks(text: str) -> bool:
    return is_question(text) or bool(_REQUEST.search(text))


def may_ask(text: str) -> bool:
    return clearly_asks(text) or bool(_WISH.search(text))


def says_clash(text: str) -> bool:
    return bool(_SAYS_CLASH.search(_DENIED_CLASH.sub("fine", text)))


def confirms_time(text: str) -> bool:
    """Whether a reply says that a time is free.

    The first paragraph with a verdict decides, since later ones may speak of other clashes.
    """
    for part in paragraphs(text):
        if says_clash(part):
            return False
        if _SAYS_FREE.search(part) or _DENIED_CLASH.search(part):
            return True
    return False


def paragraphs(text: str) -> list[str]:
    return re.split(r"\n\s*\n", text)


def declines_to_guess(text: str) -> bool:
    return bool(_DECLINES.search(text))


def accepts(text: str) -> bool:
    """Whether a reply accepts a suggestion.

    The first sentence that takes a side decides, since people go on to say what they would "rather" not do.
    """
    verdict = next((part for part in sentences(text) if _ASSENT.search(part) or _REFUSAL.search(part)), "")
    return bool(verdict) and not _REFUSAL.search(verdict) and not _FLAT_REFUSAL.search(text)


def option_picked(text: str) -> int | None:
    """The index, from 0, of the option that words such as "the second one" pick."""
    found = _ORDINAL.search(text)
    return ORDINALS.index(found[1].lower()) if found else None


def edits_a_row(statement: str) -> bool:
    only_asks = is_question(statement) and not _POLITE_REQUEST.search(statement)
    return not only_asks and bool(_ROW_EDIT.search(statement))


def amount_role(statement: str, measure: Measure) -> Literal["change", "value"] | None:
    """Whether the words around an amount make it a change ("by $40") or a value ("to $40"), if either."""
    words, (unit, number) = ("", *tokens(statement)), measure
    indexes = (i for i in range(1, len(words)) if words[i : i + 2] == (number, unit))
    found = {role_from_neighbours(words[i - 1], words[i + 2 : i + 6]) for i in indexes}
    return found.pop() if len(found) == 1 else None


def role_from_neighbours(lead: str, rest: tuple[str, ...]) -> Literal["change", "value"] | None:
    """Whether an amount is a change or a value. `lead` is the token before it, and `rest` follow its unit."""
    if lead in _BEFORE_A_CHANGE or not _AFTER_A_CHANGE.isdisjoint(rest[:1]):
        return "change"
    # An amount "from Kyoto" is a change, but one "from now on" or "from 3 May" is not.
    if lead != "to" and any(a == "from" and b.isalpha() and b != "now" for a, b in pairwise(rest)):
        return "change"
    return "value" if lead in _BEFORE_A_VALUE else None


def puts_before_first(table: str) -> bool:
    """Whether a table's header has a "before" column ahead of an "after" column."""
    return bool(re.match(r".*\bbefore\b.*\bafter\b", table, re.IGNORECASE))


def chooses(text: str, which: str) -> bool:
    """Whether the text has a word that means `which`, which is "largest" or "smallest"."""
    return bool(_EXTREMES[which].search(text))


def contradicts(statement: str, row: str, change: str) -> bool:
    """Whether the words around the row's key point the other way, as "from Wanaka" does for "+1 night"."""
    words, key = tokens(statement), tokens(row)
    leads = {words[i - 1] for i in range(1, len(words)) if words[i : i + len(key)] == key}
    signs = {sign for sign, cues in (("+", _GIVES), ("-", _TAKES)) if leads & cues}
    for sign, endings in _AFTER_A_ROW.items():
        # A new phrase is slow to prepare, so one is made only for an ending that the statement has.
        if holds_any(statement, (f"{row} {each}" for each in values_in(statement, endings))):
            signs.add(sign)
    is_lent = "for" in leads and holds_any(statement, ("spare", "borrow"))
    if is_lent or ("from" in words and holds_any(statement, [f"let {row} have"])):
        signs.add("+")
    return change[0] in "+-" and bool(signs) and change[0] not in signs


def direction_of(words: tuple[str, ...], first: int, last: int, amount: int) -> str | None:
    """Whether an amount is added to a row ("+") or taken from it ("-"), if the words tell.

    `first` and `last` are the indexes in `words` of the row's name, and `amount` is the index of the amount.
    """
    for token in reversed(words[max(first - 3, 0) : max(first, 0)]):
        if token == "for":
            break
        if token in _TAKES or token in _GIVES:
            return "-" if token in _TAKES else "+"
    for token in (*words[last + 1 :], *reversed(words[: max(first, 0)])):
        if token in _LESSENS or token in _ADDS:
            return "-" if token in _LESSENS else "+"
    # An amount that comes from somewhere else is added to this row.
    way = next((token for token in words[amount:] if token in _OUT_OF or token in _INTO), None)
    return way and ("+" if way in _OUT_OF else "-")


def after_is_now(sentence: str) -> str:
    return _IS_NOW.split(sentence, maxsplit=1)[-1]


def says_is_now(sentence: str) -> bool:
    return bool(_IS_NOW.search(sentence))


def replaces(sentence: str) -> bool:
    return not is_question(sentence) and bool(_REPLACEMENT.search(sentence))


def hints_at_change(sentence: str) -> bool:
    return says_is_now(sentence) or (not is_question(sentence) and bool(_HINT_OF_CHANGE.search(sentence)))


def reschedules(sentence: str) -> bool:
    return not is_question(sentence) and bool(_RESCHEDULING.search(sentence))


def corrects(text: str) -> bool:
    return bool(_CORRECTION.search(text))


def states_a_rule(text: str) -> bool:
    return bool(_RULE.search(text))
