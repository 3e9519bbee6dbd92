"""Turns what a model sent into text or data that a caller may use."""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from memtrial.files.reading import repair_surrogates
from memtrial.models.failures import BadReply, CutOff, Failure, Malformed
from memtrial.models.model import Parsed
from memtrial.models.schemas import JsonSchema, portable_schema
from memtrial.models.usage import Tokens

_THINKING_TAGS = {
    **{f"<{tag}>": f"</{tag}>" for tag in ("think", "thinking", "thought", "reasoning", "seed:think")},
    "[THINK]": "[/THINK]",
    "◁think▷": "◁/think▷",
    "<|channel>thought": "<channel|>",
    "<|channel|>analysis<|message|>": "<|channel|>final<|message|>",
}
# Chat templates write the first of these into the prompt, so that the reply holds only the second.
_OPENED_BY_TEMPLATES = ("<think>", "<seed:think>", "[THINK]", "◁think▷", "<|channel|>analysis<|message|>")
_FENCED = re.compile(r"^[ \t]*```[\w-]*\s(.*?)```[ \t]*$", re.DOTALL | re.MULTILINE)
_OBJECT_START = re.compile(r'\{\s*["}]')
# Without constrained decoding, models put raw line breaks in strings.
_DECODER = json.JSONDecoder(strict=False)
_CHARACTERS_QUOTED = 60


@dataclass(frozen=True)
class Completion:
    """What came back from one try. It was paid for, whether or not it can be used."""

    text: str
    tokens: Tokens | None
    version: str | None
    flaw: Failure | None = None
    effort: str | None = None
    """The reasoning effort that was sent."""
    tier: str | None = None
    """The service tier, if the server says which it used."""


def visible_text(reply: str) -> str:
    """The reply without the thinking that compatible servers put before it. Raises `BadReply`."""
    text = without_thinking(reply)
    if text is None:
        raise CutOff
    if not text:
        raise BadReply("the reply was empty")
    if repair_surrogates(text) != text:
        raise BadReply("the reply was not valid Unicode")
    return text


def without_thinking(reply: str) -> str | None:
    """The reply without its opening blocks of thinking, or None if one is never closed."""
    text = reply.strip()
    while end := _end_of_thinking(text):
        text = text[end:].lstrip()
    return None if end is None else text


def has_thinking(reply: str) -> bool:
    """Whether the reply holds any thinking. A model whose thinking is off still writes an empty block."""
    thought = reply.strip().removesuffix(without_thinking(reply) or "")
    for opening, closing in _THINKING_TAGS.items():
        thought = thought.replace(opening, "").replace(closing, "")
    return bool(thought.strip())


def _end_of_thinking(text: str) -> int | None:
    """Where an opening block of thinking ends: 0 if there is none, and None if it is never closed."""
    for opening, closing in _THINKING_TAGS.items():
        if text.startswith(opening):
            return text.index(closing) + len(closing) if closing in text else None
    for opening in _OPENED_BY_TEMPLATES:
        before, closing, _ = text.partition(_THINKING_TAGS[opening])
        if closing and opening not in before and not _is_quoted(text, len(before)):
            return len(before + closing)
    return 0


def _is_quoted(text: str, place: int) -> bool:
    """Whether the tag at `place` is only quoted, as a verdict or a chat about code may do."""
    return text[place - 1 : place] == "`" or any(start < place < end for start, end, _ in _objects_in(text))


def _objects_in(text: str) -> Iterator[tuple[int, int, dict[str, Any]]]:
    """Each JSON object with its span, up to any broken one, whose inner objects are not the reply."""
    end = 0
    while start := _OBJECT_START.search(text, end):
        try:
            found, end = _DECODER.raw_decode(text, start.start())
        except (ValueError, RecursionError):
            return
        yield start.start(), end, found


def is_json_object(text: str) -> bool:
    return any((start, end) == (0, len(text)) for start, end, _ in _objects_in(text))


def json_objects(text: str) -> list[dict[str, Any]]:
    """The different objects in a reply's code fences or, if there are none, among its words."""
    fenced = [each for block in _FENCED.findall(text) for *_, each in _objects_in(block)]
    found = fenced if fenced and not is_json_object(text) else [each for *_, each in _objects_in(text)]
    return list({json.dumps(each, sort_keys=True): each for each in found}.values())


def holds_fields(reply: str, fields: Collection[str]) -> bool:
    return any(each.keys() >= set(fields) for each in json_objects(without_thinking(reply) or ""))


def parse(text: str, schema: type[Parsed]) -> Parsed:
    """Validate the one JSON object of a reply, whatever is round it. Raises `Malformed`."""
    objects = [_with_schema_spellings(each, portable_schema(schema)) for each in json_objects(text)]
    fields = {field.alias or name for name, field in schema.model_fields.items()}
    candidates = [each for each in objects if each.keys() & fields] or objects
    if not candidates:
        raise Malformed(f"the reply was not valid JSON (it began {_beginning(text)!r})")
    # A judge may have quoted a verdict that the answer planted, so none is picked.
    if len(candidates) > 1:
        raise Malformed("the reply held more than one JSON object")
    try:
        return schema.model_validate_json(json.dumps(candidates[0]))
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "top level"
        raise Malformed(f"the reply did not fit its schema ({where}: {first['msg']})") from None


def _with_schema_spellings(value: Any, schema: JsonSchema) -> Any:
    """The value with its keys and enums spelt as in the schema.

    An unconstrained model may write "CORRECT".
    """
    if isinstance(value, dict) and (fields := schema.get("properties")):
        # Two spellings of one key may disagree, and neither is picked.
        names = {_spelling_among(key, fields): key for key in value}
        if len(names) < len(value):
            return value
        return {name: _with_schema_spellings(value[key], fields.get(name, {})) for name, key in names.items()}
    if isinstance(value, list) and "items" in schema:
        return [_with_schema_spellings(each, schema["items"]) for each in value]
    if isinstance(value, str) and "enum" in schema:
        return _spelling_among(value, schema["enum"])
    for option in schema.get("anyOf", ()):
        value = _with_schema_spellings(value, option)
    return value


def _spelling_among(written: str, choices: Iterable[object]) -> object:
    def plain(text: object) -> str:
        words = str(text).casefold().lstrip(" \n*`'\"").rstrip(" \n*`'\".!")
        return re.sub(r"(?<=[^\W\d])[\s_-]+(?=\w)", " ", words)

    alike = [choice for choice in choices if plain(choice) == plain(written)]
    return alike[0] if len(alike) == 1 else written


def _beginning(text: str) -> str:
    """The first whole words. Part of a secret would not be recognised and hidden."""
    return text if len(text) <= _CHARACTERS_QUOTED else text[:_CHARACTERS_QUOTED].rpartition(" ")[0] + "..."
