"""A model grades an answer: 0 to 3 on our rubric, right or wrong on LoCoMo and LongMemEval, or by BEAM's.

The right-or-wrong rules follow LongMemEval's by type of question, but are stricter. Its script also passes an
answer that has every step towards the reference, says nothing of vague, hedged or generic ones, and asks only
that an updated answer contain the new value. It shows its judge why a question has no answer, and asks for a
bare yes or no at temperature 0. Ours asks for a reason first, and sends no temperature.
"""

from typing import Literal

from pydantic import BaseModel

from memtrial.judges.rubric import mark_answer
from memtrial.models.model import Model, Request
from memtrial.prompts import Prompt, render
from memtrial.prompts.own import OwnPrompt
from memtrial.records import Case, Record

_MAX_TOKENS = 300
_YES_NO_SOURCES = ("locomo", "longmemeval")
_LONGMEMEVAL_RULES = {
    "temporal-reasoning": "temporal",
    "knowledge-update": "update",
    "single-session-preference": "preference",
}


class Grade(Record):
    """`score` runs from 0 to `top_score` of the benchmark."""

    score: int | float
    reason: str
    marks: tuple[float, ...] = ()
    """For BEAM, the mark for each point of the rubric: 0, 0.5 or 1."""


EMPTY_ANSWER = Grade(score=0, reason="The answer is empty.")


# In both schemas the reason comes first, so that the verdict is written in its light.
class RubricVerdict(BaseModel):
    reason: str
    score: Literal[0, 1, 2, 3]


class YesNoVerdict(BaseModel):
    reason: str
    verdict: Literal["correct", "incorrect"]


def is_yes_no(source: str) -> bool:
    return source in _YES_NO_SOURCES


def top_score(source: str) -> int:
    return 1 if is_yes_no(source) or source == "beam" else 3


async def judge_answer(
    judge: Model, source: str, case: Case, answer: str, place: str, own: OwnPrompt | None = None
) -> Grade:
    """Grade one answer. A judge that gives no well-formed verdict raises `ModelError`."""
    if not answer.strip():
        return EMPTY_ANSWER
    shown = {"query": case.text, "reference": case.reference, "answer": answer}
    prompt = own.render(**shown, **_labels(case)) if own else None
    if source == "beam":
        return Grade(**(await mark_answer(judge, case, answer, place, prompt))._asdict())
    # A user's own prompt describes one scale, so that scale is used for unanswerable queries too.
    if is_yes_no(source) or (case.unanswerable and not own):
        prompt = prompt or render(
            "scoring/yes_no_judge", rule=_rule(source, case), alternatives=case.alternatives, **shown
        )
        ruling = await judge.parsed(_request(prompt, place), YesNoVerdict)
        return Grade(score=top_score(source) if ruling.verdict == "correct" else 0, reason=ruling.reason)
    prompt = prompt or render("scoring/qa_judge", type=case.type, skill=case.skill, gold=case.gold, **shown)
    verdict = await judge.parsed(_request(prompt, place), RubricVerdict)
    return Grade(score=verdict.score, reason=verdict.reason)


def judge_template(source: str) -> str:
    return "rubric_judge" if source == "beam" else "yes_no_judge" if is_yes_no(source) else "qa_judge"


def _labels(case: Case) -> dict[str, object]:
    """The case's labels, as variables for a user's own prompt."""
    return case.model_dump(include={"alternatives", "rubric", "type", "unanswerable"}) | {
        "skill": case.skill or "",
        "gold": [point.text for point in case.gold if point.text],
    }


def _rule(source: str, case: Case) -> str:
    if case.unanswerable:
        return "abstention"
    return _LONGMEMEVAL_RULES.get(case.type, "plain") if source == "longmemeval" else "plain"


def _request(prompt: Prompt, place: str) -> Request:
    return Request(stage="judge", place=place, prompt=prompt, max_tokens=_MAX_TOKENS)
