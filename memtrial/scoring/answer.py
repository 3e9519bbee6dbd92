"""Builds the answering model's context and prompt from a system's items, the same way for every system."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from itertools import accumulate
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidatorFunctionWrapHandler, WrapValidator, create_model

from memtrial.judges.delivery.context import Transcript
from memtrial.judges.memory import DatedText
from memtrial.judges.origins import NO_SINGLE_VALUE
from memtrial.judges.retrieval import rank_sessions
from memtrial.models.model import Model, Request
from memtrial.prompts import answer_template, render
from memtrial.prompts.own import OwnPrompt, ShownMemory
from memtrial.records import (
    CANCELLED,
    CHARACTERS_PER_TOKEN,
    NO,
    UNKNOWN,
    YES,
    BlankType,
    Case,
    Session,
    Timeline,
)
from memtrial.scoring.settings import ScoreSettings
from memtrial.systems.protocol import Item
from memtrial.text.spellings import MONTHS

MEMORIES_SHOWN = 20
SESSIONS_SHOWN = 5
_ANSWER_TOKENS, _FULL_ANSWER_TOKENS = 600, 1500
_TOKENS_FOR_WORKING = 800
_TOKENS_FOR_EACH_BLANK = 40


class Sessions:
    """Sessions by id. A case can reach only those that came before it."""

    def __init__(self, sessions: Iterable[Session] = ()) -> None:
        self._sessions: list[Session] = []
        self._places: dict[str, int] = {}
        for session in sessions:
            self.add(session)

    def __len__(self) -> int:
        return len(self._sessions)

    def add(self, session: Session) -> None:
        self._places.setdefault(session.id, len(self))
        self._sessions.append(session)

    def not_earlier(self, session_ids: Iterable[str], case: Case) -> list[str]:
        """The ids that are unknown, or of sessions that the case cannot see."""
        place, after = self._places.get, case.after
        return [each for each in session_ids if place(each, after) >= after]

    def shown(
        self, case: Case, items: Sequence[Item], settings: ScoreSettings, *, uncapped: bool
    ) -> list[DatedText]:
        if uncapped:
            return list(self.memories(case, items))
        if settings.context == "session":
            best = rank_sessions(item.sessions for item in items)[:SESSIONS_SHOWN]
            memories = self.memories(case, [Item("", best)])
        else:
            memories = self.memories(case, items[:MEMORIES_SHOWN] if settings.context == "memory" else items)
        return capped(memories, settings.max_context_tokens)

    def memories(self, case: Case, items: Iterable[Item]) -> Iterator[DatedText]:
        for item in items:
            named = dict.fromkeys(self._places.get(each, case.after) for each in item.sessions)
            places = tuple(place for place in named if place < case.after)
            if text := item.text.strip():
                yield DatedText(self._dates(places), text, places)
            else:
                # Results files often give ids alone. Such an item stands for the sessions that it names.
                yield from map(self._whole_session, places)

    def _dates(self, places: Sequence[int]) -> str | None:
        times = sorted({self._sessions[place].time for place in places})
        if len(times) > 1:
            return f"{spoken_time(times[0])} to {spoken_time(times[-1])}"
        return spoken_time(times[0]) if times else None

    def _whole_session(self, place: int) -> DatedText:
        session = self._sessions[place]
        text = "\n".join(f"{turn.role}: {turn.text}" for turn in session.turns)
        return DatedText(spoken_time(session.time), text, (place,))


class History(Sessions):
    """A timeline's sessions."""

    def __init__(self, timeline: Timeline) -> None:
        super().__init__(timeline.sessions)
        self.source = timeline.source
        self.transcript = Transcript(timeline.sessions)
        lengths = (sum(len(turn.text) for turn in session.turns) for session in timeline.sessions)
        self._characters_before = [0, *accumulate(lengths)]
        self.tokens = self._characters_before[-1] // CHARACTERS_PER_TOKEN

    def project(self, case: Case) -> str | None:
        """The project of the query's own session. None for a query that is asked apart from the history."""
        own = self._sessions[case.after : case.after + 1] if self.source == "memtrial" else ()
        return next((session.project_id for session in own if session.time == case.time), None)

    def tokens_back(self, case: Case, sessions: int) -> int:
        """The length of the last so many sessions before a case."""
        before = self._characters_before
        return (before[case.after] - before[max(case.after - sessions, 0)]) // CHARACTERS_PER_TOKEN

    def distance(self, case: Case) -> int | None:
        """How many sessions back one must read to have met every gold point."""
        latest = [
            max(self._places[each] for each in part.sessions)
            for point in case.gold
            for part in point.parts
            if part.sessions
        ]
        return case.after - min(latest) if latest else None


@lru_cache(maxsize=1 << 15)
def spoken_time(time: datetime) -> str:
    return f"{time:%A} {time.day} {time:%B %Y, %H:%M}"


def capped(memories: Iterable[DatedText], tokens: int) -> list[DatedText]:
    """Best first, until the token cap is reached. The memory that crosses the cap is truncated."""
    kept, room = [], tokens * CHARACTERS_PER_TOKEN
    for memory in memories:
        if len(memory.text) > room:
            start = memory.text[: room + 1]
            # End between words where there are any, or "5000" could be read as "500".
            end = max(start.rfind(" "), start.rfind("\n"))
            if text := start[: room if end < 0 and " " not in memory.text else max(end, 0)].rstrip():
                kept.append(memory._replace(text=text))
            break
        # A break between items counts as one space, so a system gains nothing by joining or splitting them.
        room = max(room - len(memory.text) - 1, 0)
        kept.append(memory)
    return kept


async def write_answer(
    model: Model,
    source: str,
    case: Case,
    shown: Sequence[DatedText],
    place: str,
    own: OwnPrompt | None = None,
) -> str:
    room = _FULL_ANSWER_TOKENS if own or source == "beam" else _ANSWER_TOKENS
    if own:
        prompt = own.render(
            query=case.text,
            memories=[ShownMemory(each.date or "undated", each.text) for each in shown],
            now=spoken_time(case.time),
            context=[f"{turn.role}: {turn.text}" for turn in case.context],
        )
    else:
        prompt = render(answer_template(source), source=source, memories=shown, **_moment(case))
    return await model.text(Request(stage="answer", place=place, prompt=prompt, max_tokens=room))


async def fill_blanks(
    model: Model, case: Case, shown: Sequence[DatedText], own_answer: str | None, place: str
) -> list[str]:
    """From the memories shown, or from the system's own answer alone if it gave one."""
    asks = [blank.model_dump(include={"ask", "type", "choices"}) for blank in case.blanks]
    request = Request(
        stage="blanks",
        place=place,
        prompt=render("scoring/blanks", memories=shown, answer=own_answer, asks=asks, **_moment(case)),
        max_tokens=_TOKENS_FOR_WORKING + _TOKENS_FOR_EACH_BLANK * len(asks),
    )
    types = tuple((blank.type, blank.choices) for blank in case.blanks)
    filled = await model.parsed(request, _form(types, reads_a_reply=own_answer is not None))
    return [str(value) for name, value in filled if name != "working"]


def _moment(case: Case) -> dict[str, object]:
    return {"now": spoken_time(case.time), "context": case.context, "query": case.text}


class _Amount(BaseModel):
    number: float
    unit: str

    def __str__(self) -> str:
        sign, unit = "-" if self.number < 0 else "", self.unit.strip()
        size = f"{Decimal(str(abs(self.number))).normalize():,f}"
        if unit and unicodedata.category(unit[0]) == "Sc":
            return f"{sign}{unit[0]}{size}{unit[1:]}"
        return f"{sign}{size}{'' if unit in ('', '%') else ' '}{unit}"


class _Date(BaseModel):
    day: int = Field(ge=1, le=31)
    month: int = Field(ge=1, le=12)

    def __str__(self) -> str:
        return f"{self.day} {MONTHS[self.month - 1]}"


class _Time(BaseModel):
    hour: int = Field(ge=0, le=23)
    minute: int = Field(ge=0, le=59)

    def __str__(self) -> str:
        return f"{self.hour:02}:{self.minute:02}"


_PARTS: dict[BlankType | None, type[BaseModel]] = {"amount": _Amount, "date": _Date, "time": _Time}
_WORDS: dict[BlankType | None, tuple[str, ...]] = {"time": (CANCELLED,), "yes_no": (YES, NO)}


@lru_cache(maxsize=1 << 8)
def _form(
    types: tuple[tuple[BlankType | None, tuple[str, ...]], ...], *, reads_a_reply: bool
) -> type[BaseModel]:
    """A field for each blank, not a list, so that a reply which skips one is malformed."""
    fields: dict[str, Any] = {"working": str}
    for number, (type_, choices) in enumerate(types, 1):
        # OpenAI's strict mode refuses a double quote or a line break in an enum.
        offered = (" ".join(choice.replace('"', "”").split()) for choice in choices)
        # A reply that hedges is wrong, whereas "unknown" could be right.
        words: Any = Literal[(*offered, *_WORDS.get(type_, ()), UNKNOWN, *[NO_SINGLE_VALUE] * reads_a_reply)]
        form = _PARTS[type_] | words if type_ in _PARTS else words
        fields[f"blank_{number}"] = (
            str if type_ in ("name", None) else Annotated[form, WrapValidator(_or_text)]
        )
    return create_model("FilledBlanks", **fields)


def _or_text(value: object, validate: ValidatorFunctionWrapHandler) -> object:
    """A server that does not enforce schemas may send any text, which is graded as it is."""
    return value if isinstance(value, str) else validate(value)
