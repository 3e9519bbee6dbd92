"""The answering model's two calls: its natural reply and, apart from that, the blanks."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from pydantic import BaseModel, create_model

from memtrial.judges.memory import DatedText
from memtrial.models.model import Model, Request
from memtrial.prompts import answer_template, render
from memtrial.records import Case
from memtrial.scoring.answer.context import spoken_time

_ANSWER_TOKENS, _FULL_ANSWER_TOKENS = 600, 1500
_TOKENS_FOR_WORKING = 800
_TOKENS_FOR_EACH_BLANK = 40


async def write_answer(model: Model, source: str, case: Case, shown: Sequence[DatedText], place: str) -> str:
    template, room = answer_template(source), _FULL_ANSWER_TOKENS if source == "beam" else _ANSWER_TOKENS
    prompt = render(template, source=source, memories=shown, **_moment(case))
    return await model.text(Request(stage="answer", place=place, prompt=prompt, max_tokens=room))


async def fill_blanks(
    model: Model, case: Case, shown: Sequence[DatedText], own_answer: str | None, place: str
) -> list[str]:
    """From the memories shown, or from the system's own answer alone if it gave one."""
    asks = [blank.ask for blank in case.blanks]
    request = Request(
        stage="blanks",
        place=place,
        prompt=render("scoring/blanks", memories=shown, answer=own_answer, asks=asks, **_moment(case)),
        max_tokens=_TOKENS_FOR_WORKING + _TOKENS_FOR_EACH_BLANK * len(asks),
    )
    filled = await model.parsed(request, _form(len(asks)))
    return list(filled.model_dump(exclude={"working"}).values())


def _moment(case: Case) -> dict[str, object]:
    return {"now": spoken_time(case.time), "context": case.context, "query": case.text}


@cache
def _form(blanks: int) -> type[BaseModel]:
    """A field for each blank, not a list, so that a reply which skips one is malformed."""
    fields: dict[str, Any] = {"working": str} | {f"blank_{number + 1}": str for number in range(blanks)}
    return create_model("FilledBlanks", **fields)
