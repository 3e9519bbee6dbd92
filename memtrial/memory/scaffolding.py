"""Finds scaffolding, meaning internal ids and prompt text, in what should be plain dialogue."""

import re
from typing import get_args

from memtrial.records import QueryType

_WORDS = (
    r"p\d+-(?:[smq]\d+|[a-z][a-z0-9-]*-\d+)\b",
    *(rf"{name}\b" for name in get_args(QueryType) if "_" in name),
    r"(?:memory|session|query|persona|project)_id\b",
    r"gold (?:points?|values?|memor(?:y|ies)|answer)\b",
    r"Their (?:style|project):|An earlier try was refused",
)
_SCAFFOLDING = re.compile(
    "|".join(
        [
            rf"\b(?:{'|'.join(_WORDS)})",
            r"\{(?:\{|%|(?:value|title|handle)\})",
            r"<(?:/?(?:think|conversation|message|notes|task)>|\|\w+\|>)",
            r"^\W{0,3}(?:user|person|assistant|system)\W{0,2}:",
        ]
    ),
    re.IGNORECASE | re.MULTILINE,
)
# Every match of the pattern has one of these cues, which are far quicker to look for.
_CUES = ("_", "{", "<", "gold ", "refused")
_CUES_WITH_A_COLON = (*_CUES, "user", "person", "assistant", "system", "style:", "project:")
_ID_CUE = re.compile(r"p\d")


def scaffolding_in(text: str) -> str | None:
    folded = text.casefold()
    cues = _CUES_WITH_A_COLON if ":" in folded else _CUES
    found = (any(map(folded.__contains__, cues)) or _ID_CUE.search(folded)) and _SCAFFOLDING.search(text)
    return found[0].strip() if found else None
