"""`live:SYSTEM`: a memory system as an assistant, with our answering model in front of it.

It answers as in a replay, from the same context and prompt. But it answers every turn, and what the system
stores are those replies, so the gap between the two scores is what a replay hides.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import datetime

from memtrial.errors import InputError
from memtrial.models.failures import TooLargeError
from memtrial.prompts import answer_form
from memtrial.records import Case, Session, Turn
from memtrial.scoring.answer import Sessions, write_answer
from memtrial.scoring.settings import ScoreSettings
from memtrial.systems.protocol import CAN_END_SESSION, CHAT, END_SESSION, CallFailed, Message, offers
from memtrial.systems.registry import LIVE
from memtrial.systems.replies import excerpt, read_acknowledgement, read_reply
from memtrial.systems.requests import opaque_id, optional_arguments
from memtrial.systems.spec import Connection, SystemEnv, SystemSpec


def as_assistant(memory: SystemSpec, settings: ScoreSettings) -> SystemSpec:
    if memory.chats or memory.sees_gold:
        why = "is an assistant already" if memory.chats else "needs labels, which only queries have"
        raise InputError(f"{LIVE} goes before a memory system, and {memory.name!r} {why}")

    @asynccontextmanager
    async def start(env: SystemEnv) -> AsyncIterator[Connection]:
        async with memory.open(env) as connection:
            yield _Assistant(memory, connection, env, settings)

    talking = replace(memory, name=LIVE + memory.name, open=start, chats=True, uses_model=True, answers=True)
    return replace(talking, durable=False, uncapped=False, ranks_sessions=False)


class _Assistant:
    noise = 0

    def __init__(self, spec: SystemSpec, memory: Connection, env: SystemEnv, settings: ScoreSettings) -> None:
        self._spec, self._memory, self._env, self._settings = spec, memory, env, settings
        self._sessions = Sessions()
        self._turns: list[Turn] = []
        self._offered: frozenset[str] = frozenset()

    async def call(self, request: Message) -> object:
        if request["op"] == CHAT:
            return await self._chat(request)
        if request["op"] == END_SESSION:
            return await self._store(request)
        reply = await self._memory.call(request)
        self._offered = offers(reply)
        return reply

    async def _chat(self, request: Message) -> Message:
        *context, said = (Turn(role=each["role"], text=each["content"]) for each in request["messages"])
        spec, settings = self._spec, self._settings
        k = spec.k or settings.items_asked(spec.most_k)
        search = {"op": "search", "user": request["user"], "query": said.text, "time": request["time"]}
        search |= {"context": [turn.model_dump() for turn in context], "k": k}
        search |= optional_arguments(self._offered, answer_form("memtrial"), settings.budget)
        found = read_reply(await self._memory.call(search))
        case = Case(
            id="",
            type="",
            scenario="",
            text=said.text,
            time=datetime.fromisoformat(request["time"]),
            after=len(self._sessions),
            context=tuple(context),
            gold=(),
            reference="",
        )
        if (reply := found.answer) is None:
            items = found.items if spec.uncapped else found.items[:k]
            shown = self._sessions.shown(case, items, settings, uncapped=spec.uncapped)
            try:
                with self._env.stopwatch.paused():
                    reply = await write_answer(
                        self._env.model,
                        "memtrial",
                        case,
                        shown,
                        request["time"],
                        settings.prompts.get("answer"),
                    )
            except TooLargeError as error:
                raise CallFailed(excerpt(str(error))) from error
        self._turns += (said, Turn(role="assistant", text=reply))
        return {"reply": reply, "usage": found.usage, "warning": found.warning, CAN_END_SESSION: True}

    async def _store(self, request: Message) -> object:
        """Under an id that is the same in every run, so that the journal has the system's model calls."""
        turns, self._turns = tuple(self._turns), []
        name, time = opaque_id(len(self._sessions), request["time"]), datetime.fromisoformat(request["time"])
        self._sessions.add(Session(id=name, persona_id="", project_id="", time=time, turns=turns))
        session = {"id": name, "time": request["time"], "turns": [turn.model_dump() for turn in turns]}
        return read_acknowledgement(
            await self._memory.call({"op": "add", "user": request["user"], "session": session})
        )
