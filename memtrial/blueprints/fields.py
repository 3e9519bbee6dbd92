"""Building blocks for the files that people write: scenarios, personas, plans and settings."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, StringConstraints, model_validator

GAP = re.compile(r"\{([^{}]*)\}")
"""A gap is a placeholder in a phrase, such as `{title}`."""
# Braces round a word are probably a misspelt gap. Any others, as in code or JSON, are the writer's text.
_LIKE_A_NAME = re.compile(r"[^\W\d][\w '-]*")


def _one_or_many(value: object) -> object:
    values = (value,) if isinstance(value, str | int | float) else value
    if isinstance(values, list | tuple):
        return [str(each).lower() if isinstance(each, bool) else each for each in values]
    return values


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Texts = Annotated[tuple[Text, ...], BeforeValidator(_one_or_many)]


class StrictRecord(BaseModel):
    """The base of records that people write. An unknown field is an error, since it is probably misspelt."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _leave_out_empty_fields(cls, data: object) -> object:
        """Deleting a list's last entry leaves a bare `tasks:`, which YAML reads as null."""
        if isinstance(data, dict) and None in data.values():
            return {
                key: value for key, value in data.items() if value is not None or key not in cls.model_fields
            }
        return data

    @model_validator(mode="before")
    @classmethod
    def _take_keys_in_any_case(cls, data: object) -> object:
        if not isinstance(data, dict) or data.keys() <= (fields := cls.model_fields).keys():
            return data
        tidied = {spelt_as(key, fields) if isinstance(key, str) else key: each for key, each in data.items()}
        return tidied if len(tidied) == len(data) else data


def folded(name: str) -> str:
    return " ".join(re.sub("[-_]", " ", name).casefold().split())


def spelt_as(name: str, known: Collection[str]) -> str:
    """The known name that differs from `name` only in case, spacing, hyphens or underscores, if any."""
    if name in known or name.strip() in known:
        return name
    wanted = folded(name)
    return next((each for each in known if folded(each) == wanted), name)


def suggestion(name: str, known: Collection[str]) -> str:
    """The end of an error message about an unknown name: the nearest known one, or else all of them."""
    nearest = get_close_matches(name.lower(), known, n=1, cutoff=0.6)
    return f"did you mean {nearest[0]!r}?" if nearest else f"choose from {', '.join(known)}"


def check_known(field: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise ValueError(f"{field} names {name!r}, which is not defined; {suggestion(name, known)}")


def check_distinct(field: str, names: Iterable[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise ValueError(f"{field} has {name!r} more than once")


def fill(phrase: str, values: Mapping[str, str]) -> str:
    """Fill the phrase's gaps from `values`. Unlike `str.format`, this evaluates nothing in a user's text."""
    return GAP.sub(lambda gap: values.get(gap[1], gap[0]), phrase)


def without_gaps(phrase: str) -> str:
    """The phrase with "it" in each gap, which leaves the words that are said whatever the values."""
    return GAP.sub(lambda gap: "it" if _LIKE_A_NAME.fullmatch(gap[1]) else gap[0], phrase)


def check_gaps(
    field: str, phrases: Iterable[str], *, needs: Iterable[str] = (), may: Iterable[str] = ()
) -> None:
    """Raise ValueError unless each phrase has every gap in `needs`, and no others but those in `may`."""
    needed = set(needs)
    allowed = needed.union(may)
    for phrase in phrases:
        found = set(GAP.findall(phrase))
        if unknown := sorted(filter(_LIKE_A_NAME.fullmatch, found - allowed)):
            choices = ", ".join(f"{{{name}}}" for name in sorted(allowed)) or "none"
            raise ValueError(f"{field} has the unknown gap {{{unknown[0]}}} (allowed: {choices}): {phrase!r}")
        if missing := sorted(needed - found):
            raise ValueError(f"{field} must contain {{{missing[0]}}}: {phrase!r}")
