"""Names the slips that people make in YAML, where the parser would speak of tokens and block mappings."""

import re
from typing import Any

import yaml

# They come with text copied from a web page, a chat or a word processor.
_ODD_SPACE = "[\u00a0\u1680\u2000-\u200b\u202f\u205f\u2060\u3000\ufeff]"
_ODD_SPACE_AS_SYNTAX = re.compile(rf"^[ -]*(?:[a-z][\w -]*:)?({_ODD_SPACE})")
_ODD_SPACE_ADVICE = "it has a no-break or other special space (U+{:04X}); replace it with an ordinary one"
_FENCE = re.compile(r"(?:```|~~~)[\w ]*$")
_LINE_SLIPS = (
    (re.compile(r"^[ -]*\t"), "it is indented with a tab; use spaces"),
    (re.compile(r"^[ -]*[a-z][\w -]*："), "it has a full-width colon; use ':' and a space"),
    (re.compile(r"^[ -]*[a-z][\w -]*:[^\s/:][^:]*$"), "it needs a space after the colon"),
    (re.compile(r"^ *[•–—*] "), "a list item starts with '- ', and not with a bullet or a dash"),
)
_IN_QUOTES = "put the text in quotes"
_PARSERS_WORDS = {
    "tab character": "it has a tab; use spaces",
    "mapping values are not allowed": f"it is indented too far, or its text holds ': '; if so, {_IN_QUOTES}",
    "cannot start any token": f"a text starts with a character such as @, ` or %; {_IN_QUOTES}",
    "escape": "a backslash in double quotes starts an escape; use single quotes, or / in a path",
    "quoted scalar": "a quotation mark is never closed",
    "while scanning an a": f"a text starts with * or &; {_IN_QUOTES}",
    "flow sequence": f"a [ is never closed, or an item holds a bracket, brace or ?; if so, {_IN_QUOTES}",
    "flow mapping": f"a {{ is never closed, or a value holds a bracket, brace or ?; if so, {_IN_QUOTES}",
    "single document": "a line of --- starts a second document; keep one",
    "simple key": "it should be 'key: value' or '- item'",
    "while parsing a block": (
        "its indentation fits no line above, or its text goes on after a closing quote or brace; "
        f"if so, {_IN_QUOTES}"
    ),
}


def explain(error: yaml.MarkedYAMLError, text: str) -> tuple[int, str]:
    """The line, from 1, and the cause. A slip often trips the parser only on the next line."""
    lines = text.split("\n")
    marks = [mark.line for mark in (error.context_mark, error.problem_mark) if mark] or [0]
    if fence := fence_in(text):
        return fence
    said = ", ".join(part for part in (error.context, error.problem) if part)
    for place in (marks[-1], _previous(lines, marks[-1]), marks[0]):
        if place < len(lines) and (slip := _slip_in(lines[place])):
            return place + 1, slip
    cause = next((advice for words, advice in _PARSERS_WORDS.items() if words in said), said)
    starts_earlier = any(words in said for words in ("quoted scalar", "flow ", "simple key"))
    return marks[0 if starts_earlier else -1] + 1, cause


def fence_in(text: str) -> tuple[int, str] | None:
    for number, line in enumerate(text.split("\n"), 1):
        if _FENCE.match(line):
            return number, "it is a Markdown code fence; keep only the lines between the fences"
    return None


def misread_space(event: Any, *, is_key: bool, follows_key: bool) -> str | None:
    """YAML reads on past a special space, and takes a key with its value for one text.

    Only in a value that follows its key can such a space be meant, as French has it beside a colon.
    """
    found = None if event.style or follows_key else _ODD_SPACE_AS_SYNTAX.match(event.value)
    # At the start of a text it is trimmed, and does no harm.
    return _ODD_SPACE_ADVICE.format(ord(found[1])) if found and (is_key or found.start(1)) else None


def _previous(lines: list[str], place: int) -> int:
    filled = (each for each in range(min(place, len(lines)) - 1, -1, -1) if lines[each].split("#")[0].strip())
    return next(filled, place)


def _slip_in(line: str) -> str | None:
    if found := _ODD_SPACE_AS_SYNTAX.match(line):
        return _ODD_SPACE_ADVICE.format(ord(found[1]))
    return next((advice for pattern, advice in _LINE_SLIPS if pattern.match(line)), None)
