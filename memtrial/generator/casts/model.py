"""The model cast. Each agent renders a prompt, calls a model and parses the reply."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

from pydantic import BaseModel, Field, create_model

from memtrial.blueprints.planning.difficulty import Style
from memtrial.blueprints.scenarios.attribute import OPTIONS_COMPARED
from memtrial.blueprints.scenarios.library import people
from memtrial.generator.shared.cast import AssistantInput, Attempt, ExtractionInput, UserInput, Verdict
from memtrial.generator.shared.points import ExtractedPoint, Fact, ScheduleOperation
from memtrial.generator.shared.shapes import with_room_for
from memtrial.memory.calendar import Booking
from memtrial.memory.claims import BEFORE, DROPPED, UNDO, Claim
from memtrial.memory.sheets import Cell
from memtrial.models.model import Model, Request
from memtrial.prompts import render
from memtrial.records import ORDER, STATUS, Memory, Turn
from memtrial.text.tokens import statements
from memtrial.text.wording import Wording

_MOST_TOKENS_A_WORD = 6
_MOST_OTHER_FACTS = 2
_Status = Literal["stated", "accepted", "rejected", "aside"]
_Effect = Literal["is", "more", "less", "undone", "dropped", "before"]


class _OtherFact(BaseModel):
    line: int
    name: str
    value: str


class _Operation(BaseModel):
    message: int
    action: Literal["add", "move", "cancel"]
    title: str
    day: str
    start: str
    end: str
    repeats: Literal["no", "daily", "weekly", "fortnightly", "monthly"]


class _Operations(BaseModel):
    operations: list[_Operation] = Field(max_length=4)


class _Dedup(BaseModel):
    verdict: Verdict


@dataclass(frozen=True)
class ModelCast:
    models: Mapping[str, Model]
    """The model for each role: "user", "assistant" and "memory"."""
    wording: Wording
    style: Style

    async def speak_as_user(self, inputs: UserInput, attempt: Attempt) -> str:
        persona = inputs.persona
        naming = () if inputs.turns else (f"mentions their {inputs.project.title}",)
        words = self._words("user", inputs.shape.words, (*naming, *inputs.direction.user_task(self.wording)))
        request = self._request(
            "user",
            attempt,
            max_tokens=max(600, _MOST_TOKENS_A_WORD * words),
            words=words,
            shape=inputs.shape,
            now=self.wording.moment(inputs.time),
            name=persona.name,
            age=persona.age,
            occupation=persona.occupation,
            background=persona.background,
            voice=people().voices.get(persona.voice, persona.voice),
            title=inputs.project.title,
            previous_summary=inputs.previous_summary,
            turns=inputs.turns,
            direction=inputs.direction,
        )
        reply = await self.models["user"].text(request)
        return _bare_message(reply, request, "Person", "User", persona.name, persona.name.split()[0])

    async def speak_as_assistant(self, inputs: AssistantInput, attempt: Attempt) -> str:
        words = self._words("assistant", inputs.words, inputs.direction.reply_task(self.wording))
        most = max(1600, _MOST_TOKENS_A_WORD * words)
        request = self._request("assistant", attempt, max_tokens=most, words=words, scene=inputs)
        reply = await self.models["assistant"].text(request)
        # A small model may first repeat the message that it is answering.
        reply = re.sub(rf"^\s*(?:User:\s*)?{re.escape(inputs.turns[-1].text)}", "", reply)
        return _bare_message(reply, request, "Assistant")

    async def extract(self, inputs: ExtractionInput, attempt: Attempt) -> list[ExtractedPoint]:
        """The agent quotes by line number, which is cheaper than copying and cannot invent words."""
        lines = [Turn(role=turn.role, text=text) for turn in inputs.turns for text in statements(turn.text)]
        sheet_of = {cell.row: cell.worksheet for cell in inputs.cells}
        columns = tuple(dict.fromkeys(c.column for c in inputs.cells if c.column not in (STATUS, ORDER)))
        request = self._request(
            "extraction",
            attempt,
            max_tokens=900 + 60 * len(inputs.cells),
            title=inputs.project.title,
            lines=lines,
            attributes=inputs.attributes,
            rows=list(sheet_of),
            columns=columns,
            open_ended=inputs.open_ended,
        )
        schema = _extraction_schema(tuple(inputs.attributes), tuple(sheet_of), columns, inputs.open_ended)
        reply: Any = await self.models["memory"].parsed(request, schema)
        found = [(Fact(f.attribute, f.value.strip(), f.status), f.line) for f in reply.facts]
        found += [(_cell_fact(c, sheet_of[c.row]), c.line) for c in (reply.cells if sheet_of else ())]
        for other in reply.other_facts if inputs.open_ended else ():
            name = " ".join(other.name.casefold().replace("_", " ").split())
            found.append((Fact(name, other.value.strip()), other.line))
        texts = [line.text for line in lines]
        return [
            ExtractedPoint(fact, _numbered(texts, line, holding=fact.claim))
            for fact, line in found
            if fact.attribute
        ]

    async def schedule(
        self, messages: tuple[str, ...], booked: tuple[Booking, ...], attempt: Attempt
    ) -> list[ScheduleOperation]:
        request = self._request("schedule", attempt, max_tokens=400, messages=messages, booked=booked)
        reply = await self.models["memory"].parsed(request, _Operations)
        return [
            ScheduleOperation(
                op.action,
                op.title,
                _numbered(messages, op.message, holding=Claim(op.start or op.title)),
                op.day,
                op.start,
                op.end,
                None if op.repeats == "no" else op.repeats,
            )
            for op in reply.operations
        ]

    async def dedup(self, point: ExtractedPoint, known: Memory, attempt: Attempt) -> Verdict:
        request = self._request("dedup", attempt, max_tokens=60, point=point, known=known)
        return (await self.models["memory"].parsed(request, _Dedup)).verdict

    def _words(self, role: str, drawn: int, task: Iterable[str]) -> int:
        """The length to ask for. The short style has it in the system prompt, so there it never varies."""
        return drawn if self.style == "short" else with_room_for(task, role, drawn)

    def _request(self, stage: str, attempt: Attempt, *, max_tokens: int, **variables: object) -> Request:
        prompt = render(
            f"generation/{stage}",
            wording=self.wording,
            short=self.style == "short",
            faults=attempt.faults,
            **variables,
        )
        return Request(stage, attempt.place, prompt, max_tokens, attempt.number, skippable=True)


@lru_cache(maxsize=256)
def _extraction_schema(
    attributes: tuple[str, ...], rows: tuple[str, ...], columns: tuple[str, ...], open_ended: bool
) -> type[BaseModel]:
    """The reply's schema. It lists the allowed names, which keeps a small model to them."""
    names: Any = Literal[attributes]
    fact: Any = create_model("Fact", line=int, attribute=names, value=str, status=_Status)
    # An attribute comes up more than once where options are compared, or a suggestion is turned down.
    fields: dict[str, Any] = {"facts": (list[fact], Field(max_length=OPTIONS_COMPARED * len(attributes)))}
    if rows:
        row: Any = Literal[rows]
        column: Any = Literal[(*columns, "none")]
        cell: Any = create_model("Cell", line=int, row=row, column=column, effect=_Effect, value=str)
        fields["cells"] = (list[cell], Field(max_length=len(rows) * (2 * len(columns) + 1)))
    if open_ended:
        fields["other_facts"] = (list[_OtherFact], Field(max_length=_MOST_OTHER_FACTS))
    return create_model("Extraction", **fields)


def _cell_fact(found: Any, worksheet: str) -> Fact:
    value = found.value.strip().lstrip("+-")
    column, value, change = {
        "is": (found.column, value, None),
        "more": (found.column, value, f"+{value}"),
        "less": (found.column, value, f"-{value}"),
        "undone": (found.column, UNDO, UNDO),
        "dropped": (STATUS, DROPPED, None),
        "before": (ORDER, BEFORE + value.removeprefix(BEFORE), None),
    }[found.effect]
    return Fact.in_cell(Cell(worksheet, found.row, column), value, change)


def _numbered(texts: Sequence[str], number: int, *, holding: Claim) -> str:
    """The text with this number, or the nearest that holds the claim, since small models miscount."""
    nearest_first = sorted(range(len(texts)), key=lambda place: abs(place + 1 - number))
    return texts[next((place for place in nearest_first if holding.is_in(texts[place])), nearest_first[0])]


def _bare_message(text: str, request: Request, *speakers: str) -> str:
    """A model's message without a speaker's label, or quotation marks around it or copied from the task."""
    label = "|".join(map(re.escape, speakers))
    text = re.sub(rf"^(?:\**(?:{label})\**:\**\s*)+", "", text.strip(), flags=re.IGNORECASE)
    # A model may also carry on, and write the other side's answer.
    text = re.split(r"\n\s*\**(?:Assistant|User|Person)\**:", text)[0].strip()
    text = re.sub(r"\n\s*\([^()]*\)$", "", text).strip()  # Or add a remark about what it wrote.
    quoted_in_task = re.findall(r'"([^"\n]+)"', request.prompt.user.rpartition("</conversation>")[2])
    for words in quoted_in_task:
        text = re.sub(rf'["“]({re.escape(words)}[.,]?)["”]', r"\1", text, flags=re.IGNORECASE)
    wrapped = re.fullmatch(r'["“]([^"“”]*)["”]', text)
    return (wrapped[1] if wrapped else text).strip()
