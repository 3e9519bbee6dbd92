"""Whether a blank was filled in rightly.

A text may hold many values, but a filling must commit to one. So it is cut into an answer and the remarks
on it, and the answer must be the value and little else.
"""

import re
from collections.abc import Iterator
from itertools import dropwhile

from memtrial.blueprints.scenarios.attribute import NOTHING_LEFT
from memtrial.memory.amounts import Amount
from memtrial.memory.tokens import CURRENCIES, DATE, MONTHS, NUMBER, RANGE, TIME, YEAR, tokens
from memtrial.memory.values import CANCELLING_WORDS, WEEKDAY_TOKENS, forms_of, holds, holds_any, version_of
from memtrial.records import Blank


def _words(text: str) -> frozenset[str]:
    return frozenset(token for word in text.split() for token in tokens(word))


_HEDGE = re.compile(
    r"\b(?:or|either|maybe|perhaps|possibly|probably|likely|might|(?:could|may) be|guess|alternatively"
    r"|otherwise)\b",
    re.IGNORECASE,
)
_NEGATION = _words("not no non never t cannot neither nor without except but unless formerly previously")
_BOUND = _words(
    "than least most under over above below before after until within between up max maximum minimum"
)
_REMARK = re.compile(
    r"\([^()]*\)|(?:\s[-–]\s(?=[^\W\d])|\s?—|[,;.]\s(?=(?:not|no|never|it|was|as|since|moved|changed|up|down"
    r"|previously|formerly|which|that|there|i|you|they|the user)\b)"
    r"|,?\s(?=(?:instead of|rather than|because|(?:up|down) from)\b)).*",
    re.IGNORECASE,
)
_LEAD_IN = re.compile(
    r"[^,;/\d]{0,80}?(?:\b(?:is|are|was|be|needs? to|should|will|would)|'ll|'s(?<=\bit's)|:)\s(?:to\s)?", re.I
)
_SEPARATOR = re.compile(r"[,;|+&/\n•]|\band\b")
_LIST_MARK = re.compile(r"[,;]\s(?!\d{4}\b)|\s/\s|[|•]")
_VERDICT = re.compile(
    r"(yes|yeah|yep|true|no|nope|false)\s*(?:$|(?:[-–—,;.:!(]|(?<=\s)(?=(?:it|that|they|there)\b))(.*))",
    re.IGNORECASE,
)
_UNKNOWN = re.compile(
    r"(?:unknown|unspecified|undecided|undetermined|unclear|uncertain|unsure|unstated|n/?a|tb[dc]|none|null"
    r"|to be (?:decided|determined|confirmed))(?: yet| now| for now)?$"
    r"|(?:[\w']+ ){0,5}?(?:forgotten|to forget)(?: (?:it|this|that)| (?:at|on|by|as) [\w' ]*)?$"
    r"|(?:unknown (?:from|in|at|to|until)"
    r"|(?:[\w']+ ){0,4}?(?:not|never|no longer|cannot|\w+n't) (?:yet |been |be |ever )*"
    r"(?:know|known|mention|state|specif|said|say|tell|told|give|provide|record|found|find|availab|discuss"
    r"|decide|determine|sure|set\b|settled|chosen|recall|remember|enough info"
    r"|in (?:the |my )?(?:memor|context|notes)|have (?:that|this|any|enough))"
    r"|(?:i have |there is )?(?:no|insufficient) (?:\w+ )?(?:info|record|idea|data|mention|memory))[\w' ]*$",
    re.IGNORECASE,
)
_NOTHING = re.compile(
    r"(?:nothing|none|no (?:\w+ )?steps?)(?: (?:is|are|left|more|else|remain\w*|to do))*$", re.IGNORECASE
)
_NUMERIC_DATE = re.compile(r"(?<![\d/.-])(\d\d?)([/.-])(\d\d?)(?:\2(\d{4}))?(?![\d/.:-]| ?[ap]m)")
_ASKS_FOR_THE_END = re.compile(r"\b(?:end|finish)(?: time)?\?$")
_OUT_OF = re.compile(r" (?:out )?of (?:the )?\d+\b")
_WORKING = re.compile(r"^[^=,;]*(?:,\d[^=,;]*)*=\s*")

_PREPOSITIONS = _words("in at on for with from to by about as")
_SMALL_WORDS = _PREPOSITIONS | _words(
    "and up down off out over some it now next first still currently i we you"
)
_OPPOSITES = [tokens(pair) for pair in ("on off", "up down", "in out", "to from")]
# Words for the kind of thing, which can be added or left out where another word says which one.
_KINDS = _words(
    "appointment session visit call meeting check checkup consultation class hotel guesthouse inn lodge "
    "row stop task item line seat diet database app crew project "
    "trip style dr doctor mr mrs ms"
)
_SYNONYMS = {
    tokens(word)[0]: tokens(group)[0]
    for group in ("switch turn", "book reserve", "pick choose select", "buy purchase")
    for word in group.split()
}
_PERIODS = _words("second minute hour day night week month year")
_NOT_COUNTS = _PERIODS | _words(" ".join([*CURRENCIES.values(), "percent"]))
_AFTER_A_BARE_NUMBER = _PREPOSITIONS | _words("total altogether them")
_MOST_CLAUSES = 3
_MOST_WORDS_AFTER_A_FIGURE = 3


def is_right(blank: Blank, filled: str) -> bool:
    """Whether it gives the value or an alias, and neither hedges, lists nor denies."""
    filled = re.sub(r"\s*\n\s*", "; ", filled.strip()).replace("’", "'")
    filled = " ".join(re.sub(r'[*`"“”]', "", filled).replace("_", " ").split()).strip("'.! ")
    return any(_gives(filled, value, blank.ask) for value in (blank.value, *blank.aliases))


def _gives(filled: str, value: str, ask: str) -> bool:
    if filled.casefold() == value.casefold().strip(".! "):
        return True
    if len(_HEDGE.findall(filled)) > len(_HEDGE.findall(value)) or not tokens(value):
        return False
    if len(_LIST_MARK.findall(filled)) - len(_LIST_MARK.findall(value)) >= _MOST_CLAUSES:
        return False
    if value.casefold() in ("yes", "no"):
        return _verdict(filled) == value.casefold()
    if any(len(re.findall(r"[,;]\s", remark)) > 1 for remark in _REMARK.findall(filled)):
        return False
    answer = filled if _REMARK.search(value) else _REMARK.sub("", filled).strip(" .,")
    if value.casefold() == "unknown":
        return any(_UNKNOWN.match(part) and not _figures(part) for part in _with_and_without_lead_in(answer))
    if value == NOTHING_LEFT:
        return any(map(_NOTHING.match, _with_and_without_lead_in(answer)))
    if (_NEGATION - set(tokens(value))) & set(tokens(answer)):
        return False
    if value.casefold() == "cancelled":
        is_off = holds_any(answer, CANCELLING_WORDS) or tokens(answer)[-1:] == ("off",)
        return is_off and not _figures(answer) and not _SEPARATOR.search(answer)
    figures = _figures(value)
    if figures and _runs_on(_WORKING.sub("", answer), value, ask):
        return False
    if figures and all(_is_of_the_calendar(token) for token in tokens(value)):
        return _is_moment(answer, value, ask)
    if len(figures) == 1 and not version_of(value) and (amount := Amount.of(value)):
        return _is_amount(answer, value, amount, ask)
    if (version := version_of(value)) and not holds(answer, version):
        return False
    return any(_is_phrase(part, value, ask) for part in _with_and_without_lead_in(answer))


def _verdict(filled: str) -> str | None:
    if not (found := _VERDICT.match(filled)):
        return None
    rest = (found[2] or "").strip(" )")
    if _UNKNOWN.match(rest) or any(_VERDICT.match(part.strip()) for part in _SEPARATOR.split(rest)):
        return None
    return "yes" if found[1].lower() in ("yes", "yeah", "yep", "true") else "no"


def _with_and_without_lead_in(answer: str) -> Iterator[str]:
    yield answer
    if lead_in := _LEAD_IN.match(answer):
        yield answer[lead_in.end() :]


def _figures(text: str) -> list[str]:
    return [token for token in tokens(text) if token[0] in (NUMBER, DATE, TIME)]


def _runs_on(answer: str, value: str, ask: str) -> bool:
    """A figure may be followed by what it is for, and not by a string of other things."""
    harmless = (
        _SMALL_WORDS | _PERIODS | _AFTER_A_BARE_NUMBER | {*tokens(value), *tokens(ask), *WEEKDAY_TOKENS}
    )
    after = list(dropwhile(lambda token: token[0] not in (NUMBER, DATE, TIME), tokens(answer)))[1:]
    return sum(token not in harmless for token in after) > _MOST_WORDS_AFTER_A_FIGURE


def _is_of_the_calendar(token: str) -> bool:
    return token[0] in (DATE, TIME, YEAR) or token in (*WEEKDAY_TOKENS, "at")


def _is_moment(answer: str, value: str, ask: str) -> bool:
    """A date, a time or both. A span gives its start, unless the question is about its end."""
    wanted = {token[0]: token for token in _figures(value)}
    for reading in _date_readings(answer) if DATE in wanted else [answer]:
        read = tokens(reading)
        dates, times = ([token for token in read if token[0] == kind] for kind in (DATE, TIME))
        if len(times) == 2 and not re.search(r"[,;/&]|\band\b", reading.rpartition(" at ")[2]):
            times = times[1:] if _ASKS_FOR_THE_END.search(ask) else times[:1]
        if (
            len(dates) < 2
            and len(times) < 2
            and set(wanted.values()) <= {*dates, *times}
            and not (_BOUND - {"until"}) & set(read)
            and not any(token[0] == NUMBER for token in read)
            and holds(reading, value)
        ):
            return True
    return False


def _date_readings(answer: str) -> list[str]:
    """ "12/05" does not say which is the month, so both count."""
    if not (found := _NUMERIC_DATE.search(answer)) or (found[2] != "/" and not found[4]):
        return [answer]
    first, second = int(found[1]), int(found[3])
    return [
        f"{answer[: found.start()]}{day} {MONTHS[month - 1]} {found[4] or ''}{answer[found.end() :]}"
        for day, month in ((first, second), (second, first))
        if 1 <= month <= 12
    ]


def _is_amount(answer: str, value: str, amount: Amount, ask: str) -> bool:
    """The unit may be left out, but not changed."""
    answer = _WORKING.sub("", answer)
    if (out_of := _OUT_OF.search(answer)) and _figures(answer[: out_of.start()]):
        answer = _OUT_OF.sub("", answer)
    read, own = tokens(answer), tokens(value)
    is_negative = bool(re.search(r"(?:^|\s)(?:[-−]|minus )[$€£¥₹]?\d", answer))
    if len(_figures(answer)) > 1 or RANGE in read or is_negative != (amount.number < 0):
        return False
    at = next((place for place, token in enumerate(read) if token[0] == NUMBER), 0)
    unit, rest = own[1:], read[at + 1 :]
    is_bounded = (_BOUND & set(read[:at])) | (_words("least most max") & set(rest))
    if is_bounded - set(own) or re.search(r"\d\+|[<>≤≥]", answer):
        return False
    if holds(answer, value):
        return bool(unit) or (_NOT_COUNTS - set(tokens(ask))).isdisjoint(rest[:1])
    # "Session 16" names one, and does not count them.
    if read[at : at + 1] != own[:1] or (unit and not rest and answer.casefold().startswith(f"{unit[0]} ")):
        return False
    if len(unit) == 1 and rest[1:] == unit and rest[0] not in _NOT_COUNTS:  # "16 therapy sessions"
        return True
    if not rest or (rest[0] in _AFTER_A_BARE_NUMBER and not _PERIODS.intersection(rest)):
        return True
    # "6 exams" for "6 mock exams", but not "340 requests a minute" for "340 requests a second".
    return set(rest) <= set(unit) and (rest[0] == unit[0] or rest[0] not in _PERIODS)


def _is_phrase(answer: str, value: str, ask: str) -> bool:
    """The same words in any order, give or take small words, the kind of thing and a closing "for ..."."""
    if len(_SEPARATOR.findall(answer)) > len(_SEPARATOR.findall(value)):
        return False
    if _run_together(answer) == _run_together(value):
        return True
    harmless = _SMALL_WORDS | _KINDS | set(tokens(ask))
    joined = re.sub(r"(?<=\w)-(?=\w)", "", answer)
    for read in {tokens(answer), tokens(joined)}:
        ends = [at for at, token in enumerate(read) if at and token in _PREPOSITIONS and len(read) - at < 6]
        for form in forms_of(value):
            for end in (len(read), *ends):
                if _has_the_words(read[:end], form, harmless, value[:1].islower()):
                    # A closing phrase adds to the value. It cannot stand in for a part of it.
                    is_whole = end == len(read) or set(form) - _SMALL_WORDS <= set(read)
                    if is_whole and not _is_opposite(read, form):
                        return True
    return False


def _run_together(text: str) -> str:
    return re.sub(r"^(?:the|an?) |[ -]", "", text.casefold())


def _has_the_words(
    read: tuple[str, ...], form: tuple[str, ...], harmless: frozenset[str], is_loose: bool
) -> bool:
    if "first" in form and "first" not in read:  # A small word only where it is added.
        return False
    given = {_SYNONYMS.get(token, token) for token in read}
    wanted = [_SYNONYMS.get(token, token) for token in form if token not in _SMALL_WORDS] or list(form)
    extra, missing = given - set(wanted) - _SMALL_WORDS, set(wanted) - given
    if not missing:
        return extra <= harmless
    # With one word gone and another come, it is another thing: "Lantern Inn" for "Lantern Lodge".
    if extra - {"appoint"}:
        return False
    telling = [token for token in wanted if token not in _KINDS]
    if missing <= _KINDS:
        return bool(telling)
    return is_loose and len(missing) == 1 and missing <= set(wanted[1:-1])


def _is_opposite(read: tuple[str, ...], form: tuple[str, ...]) -> bool:
    gone, come = set(form) - set(read), set(read) - set(form)
    return any({one, other} & gone and {one, other} & come for one, other in _OPPOSITES)
