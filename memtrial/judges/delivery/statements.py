"""Cuts a retrieved text into statements, and each statement into clauses.

A table row and a JSON object are read alike: as labelled fields, under the titles or keys above them.
A clause has one value and the words that belong to it.
"""

import ast
import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pydantic_core import from_json

from memtrial.text.layout import parse_layout
from memtrial.text.spellings import MONTHS
from memtrial.text.tokens import DATE, YEAR, sentences, tokens
from memtrial.text.values import WEEKDAY_TOKENS
from memtrial.text.wording import LENGTHS

_KEY_WORD = re.compile(r"(?:[^\W_]++|[$€£¥₹%]|(?<=\d)[.,:](?=\d))+")
_DIGIT_SIGN = re.compile(r"[.,:]\d")
_ASCII_KEY = bytes(ord(sign.lower() if _KEY_WORD.match(sign) else " ") for sign in map(chr, range(128))) * 2
# These three look behind only after a literal, which a search can skip to.
_OPENS_JSON = re.compile(r'\{(?<![^\s}\]].)\s*"|\[(?<![^\s}\]].)\s*[{"]')
# Where items were joined by spaces: between two table rows, and before a date in brackets.
_LOST_LINE_BREAK = re.compile(r" (?:(?=\| ?\w)(?<=\| )|(?=\[[^\]]{0,25}20\d\d[^\]]{0,20}\] \S))")
_REFERS_BACK = re.compile(
    r"\W*(?:it|this|that|they)\b|.* (?=it\b|that\b)(?:(?<=\bfrom )|(?<=\b(?:of|to) ))", re.IGNORECASE
)
_LABELLED = re.compile(r"\W*[^\W\d][\w ]{0,30}:\s")
_LEADING_STAMP = re.compile(r"\W*(?:\w+:? )?[\[(]([^\])]*\d[^\])]*)[\])]")
_MONTH = re.compile(rf"\b(?:{'|'.join(MONTHS)})\b")
_LABEL = re.compile(r"\D*\d.*?(?::| [-–—])(?= |$)")
_CLOSING_STAMP = re.compile(r"[\[(]([^\[(]*20\d\d[^\[(]*)[\])]\W*$")
_TAG = re.compile(r'</?[A-Za-z][\w-]*(?:\s+[\w-]+="[^"<>]*")*\s*/?>')
_PYTHON_LITERAL = re.compile(r"(?m)^\[?\{'.*\}\]?$")
NUMERIC_DATE = re.compile(r"\b(\d\d?)[/.](\d\d?)[/.](20\d\d)\b")
_DIGIT = re.compile(r"\d")
_INNER_CAPITAL = re.compile(r"(?<=[a-z])(?=[A-Z])")
_LONGEST_STAMP, _MOST_WORDS_IN_A_NAME, _DEEPEST = 70, 8, 20
_MOST_WORDS_IN_A_HEADING = 5

Tokens = tuple[str, ...]
ARROW = "then"
"""The token that stands for "->"."""

_ARROW = re.compile(r"→|[-=]{1,3}>")
_SIGN = re.compile(r"(?<![\w>])([-+−])(?=[$€£¥₹]?\d)")
_DAY_ALONE = re.compile(rf"(?<=\bthe )\d\d?(?:st|nd|rd|th)\b(?! of | (?:{'|'.join(MONTHS)}))")
_LENGTHS = LENGTHS | {15: "quarter of an hour", 45: "three quarters of an hour"}
_MINUTES = {words: f"{minutes} minutes" for minutes, words in _LENGTHS.items()}
_LENGTH = re.compile(rf"\b(?:{'|'.join(sorted(_MINUTES, key=len, reverse=True))})\b", re.IGNORECASE)
# Brackets that open a statement or touch an arrow belong to a graph's notation.
_ASIDE = re.compile(r"(?<=[^\s>-] )[(\[]([^()\[\]]*)[)\]]")
# A comma before a year or a time is part of a date.
_BREAK = re.compile(r"[;|—•]|,(?= )(?! 20\d\d\b| \d\d?(?::\d\d|\W{0,3}\d{0,2} ?[apAP][mM]))| (?:while|but) ")
# Names can contain "and", so it splits clauses only between figures. If a name follows its figure, the split
# is at the last "and".
_UP_TO_AND = re.compile(
    r"\d\S{0,20} (?:\w+ )?(?:for|to|on) \D{0,100}(?= and \D{0,100}\d)|\d\D{0,100}?(?= and \D{0,100}\d)"
)
_FARTHEST, _LONGEST_NAME = 12, 6


class Field(NamedTuple):
    label: str
    text: str


class ContextStatement(NamedTuple):
    """A sentence, a table row or a JSON object."""

    text: str
    scope: tuple[str, ...] = ()
    """The headings and lines that it is under, nearest first."""
    fields: tuple[Field, ...] = ()
    stamp: str = ""
    """The words before it that give a date, like the timestamp in a log."""
    month: str = ""
    """The month that was named last, which completes a date such as "on the 22nd"."""


@lru_cache(maxsize=1 << 13)
def quote_key(text: str) -> str:
    """The text's words without case, spacing or punctuation. Quotes are compared in this form."""
    if text.isascii() and not _DIGIT_SIGN.search(text):  # Splitting is much quicker than a pattern.
        return " ".join(text.encode().translate(_ASCII_KEY).decode().split())
    return " ".join(_KEY_WORD.findall(text.casefold()))


def read_statements(text: str) -> list[ContextStatement]:
    """The statements of a text, which may mix prose, tables, XML tags and JSON."""
    found: list[ContextStatement] = []
    text = _TAG.sub(_tag_as_stamp, _PYTHON_LITERAL.sub(_as_json, text))
    start, decoder = 0, json.JSONDecoder(strict=False)
    while opening := _OPENS_JSON.search(text, start):
        try:
            value, end = decoder.raw_decode(text, opening.start())
        except (ValueError, RecursionError):
            value, end = _cut_json(text[opening.start() :]), len(text)
            if not value:
                break
        before = list(_prose(text[start : opening.start()]))
        found += (*before, *_json(value, "", (), before[-1].stamp if before else "", 0))
        start = end
    found += _prose(text[start:])
    # A date in brackets at the very end is that of the whole item.
    if closing := _CLOSING_STAMP.search(text, max(len(text) - _LONGEST_STAMP, 0)):
        return [each._replace(stamp=each.stamp or closing[1]) for each in found]
    return found


def _tag_as_stamp(tag: re.Match[str]) -> str:
    """Replace an XML tag with a line break, and with the date among its attributes if it has one."""
    dated = next((value for value in re.findall(r'"([^"]*)"', tag[0]) if _has_a_date(value)), None)
    return f"\n[{dated}] " if dated else "\n"


def _as_json(literal: re.Match[str]) -> str:
    """Turn a Python literal into JSON, since many systems return `str()` of a dict. Other text is kept."""
    try:
        return json.dumps(ast.literal_eval(literal[0]), default=str)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return literal[0]


def _cut_json(text: str) -> object:
    """Parse JSON that the token budget has cut short. None if the text is not JSON at all."""
    try:
        return from_json(text, allow_partial=True)
    except ValueError:
        return None


def _prose(text: str, scope: tuple[str, ...] = (), stamp: str = "") -> Iterator[ContextStatement]:
    month = ""
    heading: tuple[str, ...] = ()
    record: tuple[str, ...] = ()  # The lines just above that say what the next is about.
    for statement in parse_layout(_LOST_LINE_BREAK.sub("\n", text)):
        if statement.is_one_cell:
            continue
        if statement.text.startswith("#"):
            heading = (statement.text,)
        fields = tuple(Field(name.strip(), cell.strip()) for name, cell in statement.cells)
        for sentence in sentences(statement.text):
            stamp = stamp if fields else _stamp_of(sentence) or stamp
            month = named[0] if (named := _MONTH.search(sentence)) else month
            is_labelled = bool(_LABELLED.match(sentence))
            continues = record if is_labelled or _REFERS_BACK.match(sentence) else ()
            yield ContextStatement(
                sentence, (*continues, *statement.titles[::-1], *heading, *scope), fields, stamp, month
            )
            record = continues if is_labelled and continues and _DIGIT.search(sentence) else (sentence,)
            fields = ()


@lru_cache(maxsize=1 << 13)
def _stamp_of(sentence: str) -> str:
    """The words that date a sentence: its opening label, or all of a short heading. Otherwise empty.

    A date anywhere else is part of what the sentence says.
    """
    opening = sentence[:_LONGEST_STAMP]
    if not _DIGIT.search(opening):
        return ""
    if bracketed := _LEADING_STAMP.match(opening):
        return bracketed[1] if _has_a_date(bracketed[1]) else ""
    found = _LABEL.match(opening)
    label = found[0] if found else opening
    words = [token for token in tokens(label) if token not in WEEKDAY_TOKENS]
    kinds = [token[0] for token in words]
    if NUMERIC_DATE.match(label) or (DATE in kinds[:2] and YEAR in kinds[:3]) or (found and kinds == [DATE]):
        return label
    is_a_heading = (found or opening == sentence) and sum(map(str.isalpha, words)) <= _MOST_WORDS_IN_A_HEADING
    return label if is_a_heading and (YEAR in kinds or NUMERIC_DATE.search(label) or kinds == [DATE]) else ""


def _is_prose(text: str) -> bool:
    return len(text.split()) > _MOST_WORDS_IN_A_NAME or (" " in text and text.endswith((".", "!", "?")))


def _has_a_date(text: str) -> bool:
    return bool(NUMERIC_DATE.search(text)) or any(token[0] == DATE for token in tokens(text))


def _json(
    value: object, key: str, scope: tuple[str, ...], stamp: str, depth: int
) -> Iterator[ContextStatement]:
    if depth > _DEEPEST:
        return
    inner = (key, *scope) if key else scope
    if isinstance(value, list):
        for each in value:
            yield from _json(each, key, scope, stamp, depth + 1)
    elif not isinstance(value, dict):
        yield from _json({key: value}, "", scope, stamp, depth + 1)
    else:
        fields, nested = [], []
        for name, each in value.items():
            label = _INNER_CAPITAL.sub(" ", name).replace("_", " ")
            if isinstance(each, dict | list) or _is_prose(str(each)):
                nested.append((label, each))
            elif each is True:
                fields.append(Field("", label))
            elif each is not None and each is not False:
                fields.append(Field(f"{key} {label}".strip(), str(each)))
        whole = "; ".join(f"{label.removeprefix(key).strip()}: {text}" for label, text in fields)
        if fields:
            yield ContextStatement(whole, inner, tuple(fields), stamp)
        names = "; ".join(text for _, text in fields)
        for label, each in nested:
            if isinstance(each, str):
                yield from _prose(each, (label, names, *inner), stamp or whole)
            else:
                yield from _json(each, label, (names, *inner), stamp, depth + 1)


class Clause(NamedTuple):
    """A part of a statement with at most one value, and the words around it that may say what that is for."""

    words: Tokens
    label: Tokens
    """The header of its column, or its JSON key."""
    earlier: tuple[Tokens, ...]
    """The clauses of its sentence that lead up to it, the nearest first."""
    following: Tokens
    around: tuple[Tokens, ...]
    """The fields that name its record, and any note of a word or two."""
    other_labels: tuple[Tokens, ...]


@lru_cache(maxsize=1 << 15)
def clauses_of(statement: ContextStatement) -> tuple[Clause, ...]:
    fields = statement.fields or (Field("", statement.text),)
    first = [(tokens(label), tokens(text)) for label, text in fields[:_FARTHEST]]
    clauses = []
    for i, (label, text) in enumerate(fields):
        others = first[:i] + first[i + 1 :]
        # A field with a figure is a value of its own, and a long one is a remark.
        around = tuple(words for _, words in others if 0 < len(words) <= _LONGEST_NAME and words[0].isalpha())
        labels = tuple(words for words, _ in others)
        parts = list(_parts(_in_words(text, statement.month)))
        outer = [tokens(_ASIDE.sub(" ", part)) for part in parts]
        for position, part in enumerate(parts):
            earlier = tuple(reversed(outer[max(position - _FARTHEST, 0) : position]))
            asides = [tokens(each) for aside in _ASIDE.findall(part) for each in aside.split("\0")]
            notes = tuple(each[:1] for each in asides if 0 < len(each) <= 3 and each[0].isalpha())
            following = outer[position + 1] if position + 1 < len(outer) else ()
            clauses.append(Clause(outer[position], tokens(label), earlier, following, notes + around, labels))
            clauses += (Clause(each, (), (outer[position], *earlier), (), around, labels) for each in asides)
    return tuple(clause for clause in clauses if clause.words)


def _in_words(text: str, month: str) -> str:
    """Spell out what tokens would lose: arrows, signs, lengths in words, and the month of a lone day."""
    text = _ARROW.sub(f" {ARROW}->", _DAY_ALONE.sub(rf"\g<0> {month}", text))
    text = _SIGN.sub(lambda sign: "up by " if sign[1] == "+" else "down by ", text)
    return _LENGTH.sub(lambda length: _MINUTES[length[0].lower()], text)


def _parts(text: str) -> Iterator[str]:
    """Split a text into clauses. A bracketed aside stays in its clause, with its own breaks marked by NUL."""
    for part in _BREAK.split(_ASIDE.sub(lambda aside: _BREAK.sub("\0", aside[0]), text)):
        yield from _UP_TO_AND.sub(lambda left: left[0] + "\n", part).split("\n")
