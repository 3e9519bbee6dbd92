"""BEAM's grading: a mark for each point of a rubric, or the rank correlation of a list of events."""

import json
import math
from collections.abc import Sequence
from functools import cache
from itertools import combinations
from statistics import fmean
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, Field, create_model

from memtrial.models.model import Model, Request
from memtrial.prompts import Prompt, render
from memtrial.records import Case

_MARKS = {"met": 1.0, "partly": 0.5, "missed": 0.0}
_TOKENS_FOR_REASON, _TOKENS_FOR_EACH_POINT = 300, 50
_LONGEST_LIST = 200


class Marked(NamedTuple):
    score: float
    reason: str
    marks: tuple[float, ...]


async def mark_answer(judge: Model, case: Case, answer: str, place: str, own: Prompt | None = None) -> Marked:
    """Grade an answer by its rubric. The judge rules on each point, and code does the arithmetic."""
    points, is_ordering = case.rubric or (_sole_point(case),), case.type == "event_ordering"
    prompt = own or render(
        "scoring/rubric_judge", query=case.text, points=points, answer=answer, ordering=is_ordering
    )
    room = _TOKENS_FOR_REASON + _TOKENS_FOR_EACH_POINT * len(points)
    request = Request(stage="judge", place=place, prompt=prompt, max_tokens=room)
    verdict = (await judge.parsed(request, _verdict_schema(len(points), is_ordering))).model_dump()
    rulings = [verdict[f"point_{number + 1}"] for number in range(len(points))]
    if is_ordering:
        found = tuple(float(position > 0) for position in rulings)
        return Marked(order_score(rulings, verdict["listed"]), verdict["reason"], found)
    marks = tuple(_MARKS[ruling] for ruling in rulings)
    return Marked(fmean(marks), verdict["reason"], marks)


def _sole_point(case: Case) -> str:
    """The one-point rubric for a case that has only reference answers."""
    if not case.alternatives:
        return case.reference
    answers = (json.dumps(each, ensure_ascii=False) for each in (case.reference, *case.alternatives))
    return f"Gives any one of these answers: {' or '.join(answers)}"


def order_score(positions: Sequence[int], listed: int) -> float:
    """Kendall's tau-b between the true order of events and the answer's, scaled to run from 0 to 1.

    `positions` has each true event's position among the `listed` events of the answer, from 1, or 0 if it is
    absent. An event that only one list has is ranked last in the other.
    """
    extras = [position for position in range(1, listed + 1) if position not in positions]
    ranks = [(true, given or math.inf) for true, given in enumerate(positions)]
    ranks += [(len(positions), given) for given in extras]
    signs = [(_sign(a[0], b[0]), _sign(a[1], b[1])) for a, b in combinations(ranks, 2)]
    untied = sum(abs(true) for true, _ in signs) * sum(abs(given) for _, given in signs)
    if not untied:
        return float(len(positions) == 1 and positions[0] > 0)
    return (sum(true * given for true, given in signs) / math.sqrt(untied) + 1) / 2


def _sign(first: float, second: float) -> int:
    return (first > second) - (first < second)


@cache
def _verdict_schema(points: int, is_ordering: bool) -> type[BaseModel]:
    """A schema with a field for each point. Unlike a list, it makes a reply that skips a point malformed."""
    position = (int, Field(ge=0, le=_LONGEST_LIST))
    fields: dict[str, Any] = {"reason": str, **({"listed": position} if is_ordering else {})}
    ruling = position if is_ordering else Literal["met", "partly", "missed"]
    fields |= {f"point_{number + 1}": ruling for number in range(points)}
    return create_model("RubricMarks", **fields)
