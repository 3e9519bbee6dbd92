"""Reads YAML as plain data, with limits on its aliases and nesting.

Common mistakes are named in plain words, where the parser would speak of tokens and block mappings. A number
such as $1,200, which YAML splits at its comma inside [ ] and { }, is joined again.
"""

import re
from dataclasses import dataclass
from itertools import chain, pairwise
from pathlib import Path
from typing import Any, cast

import yaml

from memtrial.errors import InputError
from memtrial.files.reading import MAX_DEPTH, MAX_YAML_CHARS, TOO_DEEP, quoted, read_text, too_long

_SafeLoader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

# These spaces come with text copied from a web page, a chat or a word processor.
_ODD_SPACE = "[\u00a0\u1680\u2000-\u200b\u202f\u205f\u2060\u3000\ufeff]"
_ODD_SPACE_AS_SYNTAX = re.compile(rf"^[ -]*(?:[a-z][\w -]*:)?({_ODD_SPACE})")
_ODD_SPACE_ADVICE = "it has a no-break or other special space (U+{:04X}); replace it with an ordinary one"
_FENCE = re.compile(r"(?:```|~~~)[\w ]*$")
_LINE_MISTAKES = (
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
        "its indentation matches no line above, or its text continues after a closing quote or brace; "
        f"if so, {_IN_QUOTES}"
    ),
}

# The digits before a comma, unless they end a time, a date, a version or a size such as 2x4.
_BEFORE_A_COMMA = re.compile(r"(?<![\d:/])(?<!\d\.)(?<!\d[a-z])(?:[1-9]\d{0,2}(?:\.\d{3})+|\d+(?:,\d+)*)\Z")
_AFTER_A_COMMA = re.compile(r"\d+(?![\d:/]|[a-z]\d)")
_DECIMAL_COMMA = re.compile(r"\D*(?:\d+(?:[.' \u00a0\u202f]\d{3})*,\d\d?(?!\d)\D*)+")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3}")
_CURRENCY = re.compile("[$€£¥₹]")


class _WrittenFloat(float):
    """A float that keeps its spelling, so that 3.10 stays "3.10" in a text field."""

    text: str

    def __str__(self) -> str:
        return self.text


class _YamlLoader(_SafeLoader):  # type: ignore[misc]
    """YAML 1.1 reads `no` as false, `12:30` as 750 and `007` as 7. Here only plain forms are converted."""

    yaml_implicit_resolvers: dict[str, Any] = {}

    def construct_document(self, node: Any) -> Any:
        _rejoin_numbers_and_check_keys(node, set())
        return super().construct_document(node)

    def construct_float(self, node: yaml.ScalarNode) -> float:
        if str(float(node.value)) == node.value:
            return float(node.value)
        number = _WrittenFloat(node.value)
        number.text = node.value
        return number


_YamlLoader.add_constructor("tag:yaml.org,2002:float", _YamlLoader.construct_float)

for _tag, _pattern in {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"-?(0|[1-9][0-9]{0,17})",
    "float": r"-?(0|[1-9][0-9]{0,17})\.[0-9]+",
    "merge": r"<<",
}.items():
    _YamlLoader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(rf"(?:{_pattern})\Z"), None)


def read_yaml(path: str | Path, *, max_chars: int = MAX_YAML_CHARS) -> object:
    """A YAML file as plain data. `no`, `12:30`, `$1,200` and dates stay text, and 3.10 keeps its spelling."""
    text = read_text(path, max_chars=max_chars)
    try:
        _check_yaml(text, max_chars)
        data = yaml.load(text, Loader=_YamlLoader)
    except _Refused as error:
        raise InputError(f"{path}, line {error.line}: not valid YAML: {error}") from error
    except yaml.MarkedYAMLError as error:
        line, cause = _explain(error, text)
        raise InputError(f"{path}, line {line}: not valid YAML: {cause}") from error
    except yaml.reader.ReaderError as error:
        code = int(error.character)
        line = text.count("\n", 0, max(0, text.find(chr(code)))) + 1
        cause = f"it has a control character (U+{code:04X}); delete it"
        raise InputError(f"{path}, line {line}: not valid YAML: {cause}") from error
    if data is None:
        raise InputError(f"{path}: the file is empty, or has only comments")
    if isinstance(data, str) and (fence := _fence_in(text)):
        raise InputError(f"{path}, line {fence[0]}: not valid YAML: {fence[1]}")
    return data


class _Refused(Exception):
    """YAML that the parser would read, but not as its writer meant or not safely."""

    def __init__(self, event: Any, problem: str) -> None:
        super().__init__(problem)
        self.line = event.start_mark.line + 1


def _rejoin_numbers_and_check_keys(node: Any, seen: set[int]) -> None:
    if isinstance(node, yaml.ScalarNode) or id(node) in seen:
        return
    seen.add(id(node))
    is_mapping = isinstance(node, yaml.MappingNode)
    if node.flow_style:
        node.value = _rejoin_mapping(node.value) if is_mapping else _rejoin_list(node.value)
    if is_mapping:
        _check_keys([key for key, _ in node.value if isinstance(key, yaml.ScalarNode)])
    for child in chain.from_iterable(node.value) if is_mapping else node.value:
        _rejoin_numbers_and_check_keys(child, seen)


def _check_keys(keys: list[yaml.ScalarNode]) -> None:
    known = set()
    for key in keys:
        if key.value in known:
            raise _Refused(key, f"the key {quoted(key.value)} appears twice")
        known.add(key.value)
        if key.tag.endswith(":float"):  # As numbers, 3.1 and 3.10 would be one key.
            key.tag = "tag:yaml.org,2002:str"


@dataclass
class _YamlNode:
    """What a node would amount to with its aliases written out."""

    anchor: str | None
    size: int = 1
    height: int = 0
    children: int = 0
    is_mapping: bool = False


def _check_yaml(text: str, max_chars: int) -> None:
    """Check the events before anything is built, since the C loader overflows its stack on deep nesting."""
    open_nodes = [_YamlNode(None)]
    anchored: dict[str, _YamlNode] = {}
    last_line = -1
    for event in yaml.parse(text, Loader=_YamlLoader):
        if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
            raise _Refused(event, "tags other than !!str are not allowed; put the text in quotes")
        if isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append(_YamlNode(event.anchor, is_mapping=isinstance(event, yaml.MappingStartEvent)))
        elif isinstance(event, yaml.CollectionEndEvent):
            node = open_nodes.pop()
            _add_yaml_child(open_nodes[-1], node, anchored)
        elif isinstance(event, yaml.ScalarEvent):
            line = cast(Any, event.start_mark).line
            if not event.value.isascii():
                _check_spaces(event, open_nodes[-1], continues_line=line == last_line)
            last_line = line
            _add_yaml_child(open_nodes[-1], _YamlNode(event.anchor, len(event.value) or 1), anchored)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchored:
                raise _Refused(
                    event,
                    f"the alias *{event.anchor} has no anchor before it; if it is text, put it in quotes",
                )
            _add_yaml_child(open_nodes[-1], anchored[event.anchor], anchored)
        if open_nodes[-1].size > max_chars:
            raise _Refused(event, f"with its aliases expanded, it is {too_long(max_chars)}")
        if len(open_nodes) - 1 + max(open_nodes[-1].height - 1, 0) > MAX_DEPTH:
            raise _Refused(event, TOO_DEEP)


def _check_spaces(event: yaml.ScalarEvent, parent: _YamlNode, *, continues_line: bool) -> None:
    """Refuse a special space that makes YAML take a key and its value for one text.

    Only in a value that follows its key can such a space be meant, as French has it beside a colon.
    """
    is_key = parent.is_mapping and parent.children % 2 == 0
    if event.style or (parent.is_mapping and not is_key and continues_line):
        return
    # At the start of a text it is trimmed, and does no harm.
    if (found := _ODD_SPACE_AS_SYNTAX.match(event.value)) and (is_key or found.start(1)):
        raise _Refused(event, _ODD_SPACE_ADVICE.format(ord(found[1])))


def _add_yaml_child(parent: _YamlNode, child: _YamlNode, anchored: dict[str, _YamlNode]) -> None:
    if child.anchor:
        anchored[child.anchor] = child
    parent.children += 1
    parent.height = max(parent.height, child.height + 1)
    parent.size += child.size


def _explain(error: yaml.MarkedYAMLError, text: str) -> tuple[int, str]:
    """The error's line number and cause. A mistake often trips the parser only on the next line."""
    lines = text.split("\n")
    marks = [mark.line for mark in (error.context_mark, error.problem_mark) if mark] or [0]
    if fence := _fence_in(text):
        return fence
    said = ", ".join(part for part in (error.context, error.problem) if part)
    for place in (marks[-1], _previous_filled_line(lines, marks[-1]), marks[0]):
        if place < len(lines) and (mistake := _mistake_in(lines[place])):
            return place + 1, mistake
    cause = next((advice for words, advice in _PARSERS_WORDS.items() if words in said), said)
    starts_earlier = any(words in said for words in ("quoted scalar", "flow ", "simple key"))
    return marks[0 if starts_earlier else -1] + 1, cause


def _fence_in(text: str) -> tuple[int, str] | None:
    for number, line in enumerate(text.split("\n"), 1):
        if _FENCE.match(line):
            return number, "it is a Markdown code fence; keep only the lines between the fences"
    return None


def _previous_filled_line(lines: list[str], place: int) -> int:
    filled = (each for each in range(min(place, len(lines)) - 1, -1, -1) if lines[each].split("#")[0].strip())
    return next(filled, place)


def _mistake_in(line: str) -> str | None:
    if found := _ODD_SPACE_AS_SYNTAX.match(line):
        return _ODD_SPACE_ADVICE.format(ord(found[1]))
    return next((advice for pattern, advice in _LINE_MISTAKES if pattern.match(line)), None)


def _rejoin_list(items: list[Any]) -> list[Any]:
    """Rejoin numbers that were split at a comma. With no space after any comma, [1,200] stays two numbers."""
    is_spaced = not all(_are_adjacent(first, second) for first, second in pairwise(items))
    runs: list[list[Any]] = []
    for item in items:
        if runs and _splits_digits(runs[-1][-1], item):
            runs[-1].append(item)
        else:
            runs.append([item])
    return [node for run in runs for node in ([_joined(run)] if _is_one_value(run, is_spaced) else run)]


def _rejoin_mapping(pairs: list[tuple[Any, Any]]) -> list[tuple[Any, Any]]:
    """Rejoin numbers that were split at a comma, whose second part became a key with no value."""
    whole = pairs[:1]
    for key, value in pairs[1:]:
        last_key, last_value = whole[-1]
        if _is_absent(last_value) and _splits_digits(last_key, key):
            whole[-1] = _joined([last_key, key]), value
        elif _is_absent(value) and _splits_digits(last_value, key):
            whole[-1] = last_key, _joined([last_value, key])
        else:
            whole.append((key, value))
    return whole


def _is_one_value(run: list[Any], is_spaced: bool) -> bool:
    if len(run) == 1:
        return False
    text = _joined(run).value
    numbers = re.findall(r"\d+(?:,\d+)+", text)
    groups = ",".join(numbers).split(",")
    is_bare = not re.search(r"[^\d,.-]", text)
    has_points = re.search(r"\d\.\d{3},", text)
    if _DECIMAL_COMMA.fullmatch(text) and (_CURRENCY.search(text) or (has_points and is_spaced)):
        return True
    if has_points:  # As in [0.5,1.125,2.250], which are three.
        return _refuse_if_ambiguous(is_spaced, text, run[0])
    if not all(map(_THOUSANDS.fullmatch, numbers)):
        return is_spaced and not is_bare  # A decimal comma, as in [1,5 kg, 2,5 kg].
    if _CURRENCY.search(text) or any(group.startswith("0") for group in groups):
        return True
    if any(len(group) < 3 for group in groups):
        return is_spaced or not is_bare
    return _refuse_if_ambiguous(is_spaced, text, run[0])


def _refuse_if_ambiguous(is_spaced: bool, text: str, node: Any) -> bool:
    if is_spaced:
        problem = f"{quoted(text)} may be one value or several: put it in quotes, or a space after each comma"
        raise yaml.constructor.ConstructorError(problem=problem, problem_mark=node.start_mark)
    return False


def _are_adjacent(first: Any, second: Any) -> bool:
    """Whether only the comma separates them."""
    return (first.end_mark.line, first.end_mark.column + 1) == (
        second.start_mark.line,
        second.start_mark.column,
    )


def _splits_digits(first: Any, second: Any) -> bool:
    are_plain = all(isinstance(node, yaml.ScalarNode) and not node.style for node in (first, second))
    return bool(
        are_plain
        and _are_adjacent(first, second)
        and _BEFORE_A_COMMA.search(first.value[-40:])
        and _AFTER_A_COMMA.match(second.value)
    )


def _is_absent(node: Any) -> bool:
    return isinstance(node, yaml.ScalarNode) and not (node.value or node.style)


def _joined(run: list[Any]) -> yaml.ScalarNode:
    text = ",".join(node.value for node in run)
    return yaml.ScalarNode("tag:yaml.org,2002:str", text, run[0].start_mark, run[-1].end_mark)
