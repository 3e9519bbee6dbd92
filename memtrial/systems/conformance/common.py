"""What the checks of memory systems and of assistants share."""

from collections.abc import Iterable
from typing import Literal

from memtrial.records import Record

# No query holds one of these, so only memory can supply it.
CODE_WORDS = {
    "first": ("zephyrine", "quillmoss", "tarragonix"),
    "second": ("brimvelvet", "ostrakite", "jubilanth"),
}


class Check(Record):
    name: str
    outcome: Literal["passed", "failed", "skipped"]
    detail: str
    """What held, what went wrong, or why it does not apply."""


def failed_to_reply(failure: Exception, other_checks: Iterable[str]) -> list[Check]:
    detail = "the system failed before this could be checked"
    skipped = (Check(name=name, outcome="skipped", detail=detail) for name in other_checks)
    return [Check(name="replies", outcome="failed", detail=str(failure)), *skipped]
