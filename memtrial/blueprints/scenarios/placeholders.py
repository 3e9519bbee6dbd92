"""The `{name}` gaps in phrase banks. They are looked up and nothing more, so a user's file stays data."""

import re
from collections.abc import Iterable, Mapping

_GAP = re.compile(r"\{([^{}]*)\}")
# Braces round a word are probably a misspelt gap. Any others, as in code or JSON, are the writer's text.
_LIKE_A_NAME = re.compile(r"[^\W\d][\w '-]*")


def fill(phrase: str, values: Mapping[str, str]) -> str:
    return _GAP.sub(lambda gap: values.get(gap[1], gap[0]), phrase)


def without_gaps(phrase: str) -> str:
    """The phrase with "it" in each gap, which leaves what is said whatever the values."""
    return _GAP.sub(lambda gap: "it" if _LIKE_A_NAME.fullmatch(gap[1]) else gap[0], phrase)


def check_gaps(
    field: str, phrases: Iterable[str], *, needs: Iterable[str] = (), may: Iterable[str] = ()
) -> None:
    """Raise ValueError unless each phrase has every gap in `needs`, and no others but those in `may`."""
    needed = set(needs)
    allowed = needed.union(may)
    for phrase in phrases:
        found = set(_GAP.findall(phrase))
        if unknown := sorted(filter(_LIKE_A_NAME.fullmatch, found - allowed)):
            choices = ", ".join(f"{{{name}}}" for name in sorted(allowed)) or "none"
            raise ValueError(f"{field} has the unknown gap {{{unknown[0]}}} (allowed: {choices}): {phrase!r}")
        if missing := sorted(needed - found):
            raise ValueError(f"{field} must contain {{{missing[0]}}}: {phrase!r}")
