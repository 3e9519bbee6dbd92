"""Stands between Mem0 and its model, since Mem0 takes a reply that it cannot read for "no facts"."""

import json
from typing import Any

from mem0.memory.utils import extract_json, remove_code_blocks

from memtrial.systems.replies import excerpt

_TRIES = 3
_NO_FACTS = '{"memory": []}'


class UnreadableExtraction(Exception):
    pass


class CheckedModel:
    """Has the one method of a Mem0 model that `Memory.add` calls."""

    def __init__(self, model: Any, *, skip_unreadable: bool) -> None:
        self.skipped = 0
        """Extractions that were given up, and passed to Mem0 as "no facts"."""
        self._model = model
        self._skip_unreadable = skip_unreadable

    def generate_response(self, **request: Any) -> str:
        for _ in range(_TRIES):
            reply: str = self._model.generate_response(**request) or ""
            if _is_readable(reply):
                return reply
        if not self._skip_unreadable:
            raise UnreadableExtraction(
                f"no list of facts in {_TRIES} replies. Raise the option max_tokens if they are cut off, "
                f"or set skip_unreadable=true. The last ends {excerpt(reply[-60:])!r}"
            )
        self.skipped += 1
        return _NO_FACTS


def _is_readable(reply: str) -> bool:
    """Whether Mem0 would keep all that the reply holds."""
    match _parsed(remove_code_blocks(reply)):
        case {"memory": list(facts)}:
            return all(isinstance(fact, dict) and isinstance(fact.get("text"), str) for fact in facts)
    return False


def _parsed(text: str) -> object:
    """As leniently as Mem0 parses it."""
    for candidate in (text, extract_json(text)):
        try:
            return json.loads(candidate, strict=False)
        except json.JSONDecodeError:
            continue
    return None
