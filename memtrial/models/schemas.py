"""Turns the pydantic class of a reply into the JSON Schema that is sent to a model.

Schemas are cut down to the subset that OpenAI, Gemini and local servers all accept. What is dropped, such as
patterns and string lengths, is still enforced when the reply is validated.
"""

import json
from functools import lru_cache
from typing import Any

from pydantic import BaseModel

JsonSchema = dict[str, Any]

_KEPT = ("type", "description", "enum", "minItems", "maxItems", "minimum", "maximum")
_KEPT_FORMATS = ("date", "time", "date-time")
_LONGEST_ARRAY_LIMIT = 5
_TYPE_NAMES = {str: "string", int: "integer", float: "number", bool: "boolean", type(None): "null"}


@lru_cache(maxsize=128)
def portable_schema(model: type[BaseModel]) -> JsonSchema:
    """The schema to send.

    Raises `TypeError` for what strict mode cannot express: free dicts and recursion.
    """
    root = model.model_json_schema()
    definitions = root.get("$defs", {})
    # Class docstrings are written for programmers. Only the descriptions of fields are sent.
    for definition in (root, *definitions.values()):
        definition.pop("description", None)
    schema = _convert(root, definitions)
    if schema.get("type") != "object":
        raise TypeError(f"{model.__name__}: the top level of a reply must be an object")
    return schema


def schema_text(schema: JsonSchema | None) -> str:
    """The schema as providers put it before the prompt, for counting its tokens."""
    return json.dumps(schema, separators=(",", ":"), ensure_ascii=False) if schema else ""


def without_long_limits(schema: JsonSchema) -> JsonSchema:
    """The schema with any large limit on an array's length moved into the description.

    Gemini unrolls an array up to its limit, and refuses a schema that then grows too large.
    """
    plain = dict(schema)
    for keyword, words in (("minItems", "At least"), ("maxItems", "At most")):
        if plain.get(keyword, 0) > _LONGEST_ARRAY_LIMIT:
            plain["description"] = (
                f"{plain.get('description', '')} {words} {plain.pop(keyword)} items.".strip()
            )
    if "items" in plain:
        plain["items"] = without_long_limits(plain["items"])
    if "anyOf" in plain:
        plain["anyOf"] = list(map(without_long_limits, plain["anyOf"]))
    if "properties" in plain:
        plain["properties"] = {name: without_long_limits(part) for name, part in plain["properties"].items()}
    return plain


def json_instruction(schema: JsonSchema | None) -> str:
    """An instruction to put in the prompt when the server will not enforce the schema."""
    demand = "Reply with one JSON object and nothing else."
    return f"{demand} It must fit this JSON Schema:\n{schema_text(schema)}" if schema else demand


def _convert(node: JsonSchema, definitions: dict[str, JsonSchema]) -> JsonSchema:
    if "$ref" in node:
        return _inline(node, definitions)
    schema = {keyword: node[keyword] for keyword in _KEPT if keyword in node}
    if node.get("format") in _KEPT_FORMATS:
        schema["format"] = node["format"]
    if "const" in node:
        schema["enum"] = [node["const"]]
    if "enum" in schema:
        return _typed_enum(schema)
    if options := node.get("anyOf") or node.get("oneOf"):
        schema["anyOf"] = [_convert(option, definitions) for option in options]
    elif node.get("type") == "array":
        items = [_convert(item, definitions) for item in node.get("prefixItems") or [node.get("items", {})]]
        schema["items"] = _any_of(items)
    elif node.get("type") == "object" and "properties" in node:
        schema["properties"] = {
            name: _convert(field, definitions) for name, field in node["properties"].items()
        }
        schema["required"] = list(node["properties"])
        schema["additionalProperties"] = False
    elif node.get("type") in ("object", None):
        raise TypeError("a reply's schema cannot hold a free dictionary or an untyped value")
    return schema


def _inline(node: JsonSchema, definitions: dict[str, JsonSchema]) -> JsonSchema:
    beside, others = dict(node), dict(definitions)
    name = beside.pop("$ref").rpartition("/")[2]
    if name not in others:
        raise TypeError(f"{name}: a reply's schema cannot be recursive")
    return _convert(others.pop(name) | beside, others)


def _typed_enum(schema: JsonSchema) -> JsonSchema:
    """Split an enum by type.

    Strict mode wants one type for each, and Gemini takes only strings and numbers.
    """
    by_type: dict[str, list[object]] = {}
    for value in schema["enum"]:
        by_type.setdefault(_TYPE_NAMES[type(value)], []).append(value)
    options: list[JsonSchema] = [
        {"type": name} if name in ("boolean", "null") else {"type": name, "enum": values}
        for name, values in by_type.items()
    ]
    return _any_of(options) | {key: value for key, value in schema.items() if key == "description"}


def _any_of(options: list[JsonSchema]) -> JsonSchema:
    return options[0] if all(option == options[0] for option in options) else {"anyOf": options}
