"""Reads text as typed tokens, so that two spellings of one value come out the same.

"$4,200" and "4200 dollars" are both `#4200 dollar`. "3 May" is `@05-03`, "6 pm" is `~18:00`, and a word is
its stem. "10-12 nights" is `#10 - #12 night`, so that neither end is taken for the amount. Number words,
months, weekdays and units are read in English; digits, ISO dates and 24-hour times in any language.
"""

import re
import threading
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from functools import lru_cache, reduce
from itertools import pairwise
from operator import add, iadd

import Stemmer

from memtrial.text import spellings

NUMBER, DATE, TIME, YEAR, RANGE = "#", "@", "~", "^", "-"
CURRENCIES = {"$": "dollar", "€": "euro", "£": "pound", "¥": "yen", "₹": "rupee"}
_PHRASES = {
    "once": ("#1", "time"),
    "twice": ("#2", "time"),
    "thrice": ("#3", "time"),
    "noon": ("~12:00",),
    "midday": ("~12:00",),
    "rps": ("request", "second"),
    "bpm": ("beat", "minut"),
    "wpm": ("word", "minut"),
    "$": (),
    "£": (),
    "×": (),
}
# "Book my flights" is "book the flights", and "3 runs a week" is "3 runs per week".
_FILLER = frozenset(
    {"a", "an", "the", "my", "your", "our", "their", "his", "her", "its", "per", "each", "every", "of", "s"}
)

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|may(?![ ](?:be|not|have|seem|feel|work|need|take)\b))\b"
)
_DAY = r"(?:3[01]|[12]\d|0?[1-9])"
_CLOCK = r"(?:1[0-2]|0?[1-9])(?:[:.][0-5]\d)?"
_AMOUNT = r"(?:\d+,\d\d?(?![\d,])|(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?)"
_SCALES = {"k": 10**3, "thousand": 10**3, "million": 10**6, "billion": 10**9, "m": 10**6, "bn": 10**9}
_SCALE = r"\ (?:thousand|million|billion)\b"
# The vowel signs of Indic scripts are marks, which \w leaves out.
_MARKS = r"\u0900-\u0963\u0971-\u0dff"
_LATIN_ACCENT = re.compile(r"(?<=[A-Za-z])[\u0300-\u036f]+")
# "10k" means 10,000 only before one of these. Elsewhere it may be a race.
_COUNTED_IN_THOUSANDS = "dollars|euros|pounds|usd|eur|gbp|steps|words|users|people|req|rps|rows|tokens"
_NUMBERING = re.compile(
    r"(?<!\ba )(?<!per )\b(?:day|week|month|chapter|part|step|phase|stage|module|unit|sprint|option|row) $"
)
_OF_A_CHANGE = re.compile(
    r"\b(?:from|up|rais|increas|chang|bump|extend|mov|set|tak|took|bring|add|grow|stretch|push)"
    r"(?:e|es|s|ed|ing)?\b[^.,;:]*$"
)
_DECADE = re.compile(r"(?:19|20)?\d0")
_DASHES = ("-", "–", " – ")
_NUMBER_WORD = "|".join(sorted(spellings.NUMBER_WORDS, key=len, reverse=True))
_UNSPACED = r"\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_TOKEN = re.compile(
    rf"""
      (?=\d)(?:
        (?P<iso_year>\d{{4}})[-/](?P<iso_month>\d\d)[-/](?P<iso_day>\d\d)(?:t(?=\d))?
      | (?P<day>{_DAY})(?:st|nd|rd|th)?(?:\ of\ |[-\ ])?(?P<month>{_MONTH})
        (?:,?\ (?P<year>20\d\d)\b)?
      | (?:(?P<since>{_CLOCK})\ ?(?:-|–|to|until|and)\ ?)?(?P<clock>{_CLOCK})\ ?(?P<half>[ap])\.?m\b
      | (?P<hour>[01]?\d|2[0-3]):(?P<minute>[0-5]\d)(?::[0-5]\d)?(?!\d)
      | (?P<number>{_AMOUNT})(?P<scale>k(?=\ (?:{_COUNTED_IN_THOUSANDS}))|{_SCALE})?)
    | (?P<currency>[$€£¥₹])\ ?(?P<price>{_AMOUNT})(?P<price_scale>(?:k|m|bn)\b|{_SCALE})?
    | (?P<us_month>{_MONTH})\.?\ (?:the\ )?(?P<us_day>{_DAY})(?:st|nd|rd|th)?
      \b(?![:.,]\d|\ ?[ap]\.?m\b)(?:,?\ (?P<us_year>20\d\d)\b)?
    | (?P<spelled>(?:{_NUMBER_WORD})(?:\ (?:hundred|thousand)\b(?:(?:\ and)?\ (?:{_NUMBER_WORD})\b)?
        |(?<=ty)[-\ ](?:{_NUMBER_WORD})\b)*)\b
    | (?P<word>[{_UNSPACED}]|(?:[^\W\d_{_UNSPACED}]+|[{_MARKS}])+(?:\d+(?!\.?\d)|\+\+|\#)?|[%€&$£×])
    """,
    re.VERBOSE,
)
# Nothing is read across a full stop, except in "Mar. 5".
_FULL_STOP = re.compile(r"\.\s+(?!\s|(?:the\s+)?\d)")
# A text is cut into pieces that are tokenised alone: first before each paragraph, list item and table row,
# and then before each sentence. Not before a month or "The 5th", where the stop may be in "Mon." or "Mar.".
_NEW_BLOCK = re.compile(r"\n(?:\n+|(?=[-*+•] |\|))")
_NEW_SENTENCE = re.compile(rf"([.!?])\s+(?=[A-Z])(?!{spellings.SHORT_MONTH}|(?i:the)\W+\d)")
_SENTENCE_END = re.compile(
    r"""[.!?。！？\n]
    (?: (?<![.!?]) | (?<!\b(?:Dr|St|Mr|Ms|Mt|vs)\.)(?<!\bMrs\.)(?<!\bProf\.)(?<!\be\.g\.)(?=\s(?![a-z])) )""",
    re.VERBOSE,
)
_NEEDS_CONTEXT = ("",)  # No token is empty.
_PUNCTUATION = ".,;:!?()'\""
_ITEM_OR_ROW = re.compile(r"\s*(?:[-*+•]\s|\d{1,2}[.)]\s|\|)")
# A system may return any session of a long history for any query, and each is worth reading only once.
_CACHED_TEXT, _CACHED_WORDS, _COST_OF_AN_ENTRY = 1 << 26, 1 << 24, 200  # In characters.

_stemmer = Stemmer.Stemmer("english", 0)  # Its own cache is slower than ours.
_stemmer_lock = threading.Lock()  # A stemmer has internal state.


@lru_cache(maxsize=1 << 10)
def sentences(text: str) -> tuple[str, ...]:
    """The sentences of a text, each a verbatim part of it."""
    cuts = [0, *map(re.Match.end, _SENTENCE_END.finditer(text)), len(text)]
    return tuple([part for start, end in pairwise(cuts) if (part := text[start:end].strip())])


@lru_cache(maxsize=1 << 8)
def statements(text: str) -> tuple[str, ...]:
    """The sentences of a text, except that a list item or a table row stays in one piece."""
    lines = text.split("\n")
    return tuple(_joined((line.strip(),) if _ITEM_OR_ROW.match(line) else sentences(line) for line in lines))


class _TokenCache(dict[str, tuple[str, ...]]):
    """A cache bounded by characters, since a text may be a word or a whole context.

    A lookup in it is also quicker than a call through `lru_cache`.
    """

    def __init__(self, tokenise: Callable[[str], tuple[str, ...]], most_characters: int) -> None:
        self._tokenise, self._most_characters = tokenise, most_characters
        self._characters = 0

    def __missing__(self, text: str) -> tuple[str, ...]:
        if self._characters > self._most_characters:
            self.clear()
            self._characters = 0
        self._characters += len(text) + _COST_OF_AN_ENTRY
        found = self[text] = self._tokenise(text)
        return found


@lru_cache(maxsize=1 << 8)
def token_set(text: str) -> frozenset[str]:
    return frozenset(tokens(text))


@lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    with _stemmer_lock:
        return str(_stemmer.stemWord(word))


def number_token(number: Decimal) -> str:
    return f"{NUMBER}{number.normalize():f}"


def _tokenise(text: str) -> tuple[str, ...]:
    """Tokenise a text sentence by sentence, so that all texts with a sentence share its tokens."""
    if "\n" not in text or len(pieces := _NEW_BLOCK.split(text)) == 1:
        pieces = _NEW_SENTENCE.split(text)  # Each sentence is followed by the mark that ends it.
        if len(pieces) == 1:
            return _tokenise_piece(text)
        pieces = list(map(add, pieces[::2], [*pieces[1::2], ""]))
    # "Daily" looks back for a number, and a quotation may close after one, even in another sentence.
    if "aily" in text or spellings.may_have_feet_or_inches(text):
        return _tokenise_piece(text)
    return tuple(_joined(map(tokens, pieces)))


tokens: Callable[[str], tuple[str, ...]] = _TokenCache(_tokenise, _CACHED_TEXT).__getitem__
"""The tokens of a text."""


def _tokenise_plain_word(word: str) -> tuple[str, ...]:
    """The tokens of a word as it is written, or `_NEEDS_CONTEXT` if its neighbours may change them."""
    return _NEEDS_CONTEXT if spellings.may_be_rewritten(word) else _tokenise_word(word.casefold())


_plain_word_tokens = _TokenCache(_tokenise_plain_word, _CACHED_WORDS).__getitem__


def _tokenise_piece(text: str) -> tuple[str, ...]:
    if not text.isascii():
        text = unicodedata.normalize("NFKD", spellings.with_fractions_apart(text))
        text = unicodedata.normalize("NFKC", _LATIN_ACCENT.sub("", text))
    text = text.replace("*", "")
    # Most texts have no figure and no phrase to rewrite, so each of their words can be read alone.
    if all(found := _joined(map(_plain_word_tokens, text.split()))):
        return tuple(found)
    text = spellings.in_usual_form(text).casefold()
    # "Daily" looks back for a number, even past a full stop.
    parts = [text] if "daily" in text else _FULL_STOP.split(text.removesuffix("."))
    found = _joined(map(_tokenise_sentence, parts))
    return tuple(_with_hours_as_minutes(found) if "minut" in found and "hour" in found else found)


def _tokenise_sentence(sentence: str) -> list[str]:
    """Tokenise word by word, and run the slow pattern only over the stretch that has figures."""
    words = sentence.split()
    by_word = list(map(_tokenise_word, words))
    if all(found := _joined(by_word)):
        return found
    # A figure may begin two words before its first digit, as "May the 5th" does. It may depend on three
    # words after its last, as in "3 of may be".
    first = max(by_word.index(_NEEDS_CONTEXT) - 2, 0)
    end = len(by_word) - by_word[::-1].index(_NEEDS_CONTEXT) + 3
    scanned = _scan(" ".join(words[:end]), len(" ".join(words[:first])))
    return _joined([*by_word[:first], scanned, *by_word[end:]])


@lru_cache(maxsize=1 << 16)
def _tokenise_word(word: str) -> tuple[str, ...]:
    """The tokens of one word, or `_NEEDS_CONTEXT` if they depend on its neighbours."""
    if (letters := word.strip(_PUNCTUATION)).isalpha() and letters.isascii():
        return _NEEDS_CONTEXT if letters in spellings.NUMBER_WORDS or letters == "daily" else _word(letters)
    if word[:1].isdecimal():
        return _NEEDS_CONTEXT
    found: list[str] = []
    for match in _TOKEN.finditer(word):
        if match["word"] in (None, "daily"):
            return _NEEDS_CONTEXT
        found += _word(match[0])
    return tuple(found)


def _joined(parts: Iterable[Iterable[str]]) -> list[str]:
    """Concatenate the parts. For many short parts this is quicker than `chain`."""
    return reduce(iadd, parts, [])


def _scan(text: str, start: int) -> list[str]:
    """The tokens from `start` on, by the full pattern."""
    found: list[str] = []
    figure: re.Match[str] | None = None  # The last match, if it was a number or a price.
    for match in _TOKEN.finditer(text, start):
        if word := match["word"]:
            if figure and word in ("to", "or", "and"):
                found.append(word)
                continue
            if figure and not figure["price"] and match.start() - figure.end() < 2:
                word = "seconds" if _is_seconds(figure, match) else spellings.AFTER_A_NUMBER.get(word, word)
            elif word == "daily" and len(found) > 1 and found[-2][0] == NUMBER:
                word = "day"
            found.extend(_word(word))
            figure = None
            continue
        typed = list(_typed(match))
        is_figure = typed[0][0] == NUMBER
        if not (figure and is_figure and _join_range(found, typed, figure, match)):
            found.extend(typed)
        figure = match if is_figure else None
    return found


def _is_seconds(figure: re.Match[str], word: re.Match[str]) -> bool:
    """Whether a word is the unit in "215 s" or "2.5s", and not the "s" of "week 2's" or "the 1990s"."""
    if word[0] != "s" or not figure["number"]:
        return False
    between = word.string[figure.end() : word.start()]
    return between == " " or not (between or _DECADE.fullmatch(figure["number"]))


def _join_range(found: list[str], typed: list[str], low: re.Match[str], high: re.Match[str]) -> bool:
    """If two figures form a range, add the second to `found` as its far end, and return True.

    "From 10 to 12 nights" is a change, and not a range.
    """
    between = low.string[low.end() : high.start()]
    if between not in (*_DASHES, " to ", " or ", " and ") or (high["price"] and not low["price"]):
        return False
    i = len(found) - 1 - bool(low["price"]) - (between not in _DASHES)
    before = low.string[max(low.start() - 40, 0) : low.start()]
    if between == " and ":
        is_range = before.endswith("between ")
    elif between == " or ":
        is_range = not low["price"]
    else:
        is_range = between != " to " or not _OF_A_CHANGE.search(before)
    # "Week 2 to 30 km" numbers a row, where "a week, 20 to 30 km" does not.
    is_numbered = not low["price"] and _NUMBERING.search(before)
    if (
        not is_range
        or is_numbered
        or found[i - 1 : i] == [RANGE]
        or found[i][0] != NUMBER  # The currency after "$5-6", which is a range already.
        or Decimal(found[i][1:]) >= Decimal(typed[0][1:])
    ):
        return False
    found[i + 1 :] = [RANGE, typed[0], *(typed[1:] or found[i + 1 : i + 1 + bool(low["price"])])]
    return True


def _with_hours_as_minutes(found: list[str]) -> list[str]:
    """Merge "1 hour 30 minutes" into one length, so that it holds neither "1 hour" nor "30 minutes"."""
    for i in reversed(range(len(found) - 3)):
        if found[i][0] == NUMBER and found[i + 1] == "hour":
            end = i + 4 + (found[i + 2] == "and")
            if found[end - 1 : end] == ["minut"] and found[end - 2][0] == NUMBER:
                hours, minutes = Decimal(found[i][1:]), Decimal(found[end - 2][1:])
                if hours < 24 and minutes < 60:
                    found[i : end - 1] = [number_token(hours * 60 + minutes)]
    return found


@lru_cache(maxsize=1 << 16)
def _word(word: str) -> tuple[str, ...]:
    if not word or word in _FILLER:
        return ()
    return _PHRASES[word] if word in _PHRASES else (stem(spellings.usual_word(word)),)


def _typed(match: re.Match[str]) -> Iterator[str]:
    """The tokens of a number, price, time or date."""
    if match["number"]:
        yield _number(match["number"], match["scale"])
    elif match["price"]:
        yield _number(match["price"], match["price_scale"])
        yield stem(CURRENCIES[match["currency"]])
    elif match["spelled"]:
        yield f"{NUMBER}{_spelled_number(match['spelled'])}"
    elif match["clock"]:
        yield from _twelve_hour_times(match["since"], match["clock"], match["half"])
    elif match["hour"]:
        yield f"{TIME}{int(match['hour']):02}:{match['minute']}"
    else:
        month = match["iso_month"] or _month_number(match["month"] or match["us_month"])
        yield f"{DATE}{int(month):02}-{int(match['iso_day'] or match['day'] or match['us_day']):02}"
        if year := match["iso_year"] or match["year"] or match["us_year"]:
            yield f"{YEAR}{year}"


@lru_cache(maxsize=1 << 12)
def _number(digits: str, scale: str | None) -> str:
    # A comma before one or two digits is a decimal comma.
    plain = re.sub(r",(?=\d\d?$)", ".", digits).replace(",", "")
    return number_token(Decimal(plain) * _SCALES.get((scale or "").strip(), 1))


def _spelled_number(words: str) -> int:
    total = group = 0
    for word in re.split("[- ]", words):
        if word == "hundred":
            group *= 100
        elif word == "thousand":
            total, group = total + group * 1000, 0
        elif word != "and":
            group += spellings.NUMBER_WORDS[word]
    return total + group


def _month_number(name: str) -> int:
    return [month[:3].lower() for month in spellings.MONTHS].index(name[:3]) + 1


def _twelve_hour_times(since: str | None, clock: str, half: str) -> Iterator[str]:
    """The tokens of a time or a range of times. In "6-7 pm" both are pm, but in "11 to 1 pm" 11 is am."""

    def minutes(text: str) -> int:
        hour, _, minute = text.replace(".", ":").partition(":")
        return (int(hour) % 12 + (12 if half == "p" else 0)) * 60 + int(minute or 0)

    times = [minutes(clock)]
    if since:
        times.insert(0, minutes(since) if minutes(since) <= times[0] else (minutes(since) - 720) % 1440)
    for time in times:
        yield f"{TIME}{time // 60:02}:{time % 60:02}"
