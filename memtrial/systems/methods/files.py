"""An assistant with a folder: it keeps notes there, and searches the transcripts of its past sessions."""

import re
from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from memtrial.models.model import Request
from memtrial.prompts import render
from memtrial.systems.builtin.indexes import KeywordIndex, best_first
from memtrial.systems.definition import Options
from memtrial.systems.methods.common import MethodDefinition
from memtrial.systems.spec import SystemEnv
from memtrial.systems.transports.in_process import open_here
from memtrial.text.search import terms

_MAIN_NOTE = "notes/index.md"
# A model's words become a path only through these, so no tool can reach outside the folder.
_NOTE = re.compile(r"notes/[a-z\d][a-z\d_-]{0,60}\.md")
_READABLE = re.compile(rf"{_NOTE.pattern}|sessions/[\d-]+\.md")
_HITS, _HIT_CHARACTERS = 10, 800
_PAGE_CHARACTERS = 8000
_REPLY_TOKENS = 3000
_MOST_CALLS_A_STEP = 10


class FilesOptions(Options):
    steps: int = Field(8, ge=1, le=100)
    """The most model calls for one reply."""


class ToolCall(BaseModel):
    tool: Literal["search", "read", "write", "append"]
    path: str
    text: str


class Step(BaseModel):
    calls: list[ToolCall]
    reply: str


class Files:
    def __init__(self, env: SystemEnv, options: FilesOptions) -> None:
        assert env.storage
        self._model, self._folder, self._steps = env.model, env.storage, options.steps
        self._index = KeywordIndex()
        self._passages: list[str] = []
        self._unsaved: list[dict[str, str]] = []
        self._sessions = 0
        for name in ("notes", "sessions"):
            (self._folder / name).mkdir(parents=True, exist_ok=True)

    async def chat(self, user: str, session: str, time: str, messages: list[dict[str, str]]) -> str:
        done: list[tuple[ToolCall, str]] = []
        for left in reversed(range(self._steps)):
            prompt = render(
                "chat/files",
                now=f"{datetime.fromisoformat(time):%A %d %B %Y, %H:%M}",
                notes=self._notes(),
                index=self._read(_MAIN_NOTE, "") if _MAIN_NOTE in self._notes() else "",
                messages=messages,
                done=done,
                is_last=not left,
            )
            step = await self._model.parsed(Request("files", time, prompt, _REPLY_TOKENS), Step)
            calls = step.calls[:_MOST_CALLS_A_STEP]
            results = list(map(self._run, calls))
            done += zip(calls, (result or "Saved." for result in results), strict=True)
            # A reply that was written before a search came back, or beside a failed write, does not count.
            if step.reply.strip() and not any(results):
                break
        self._unsaved += (messages[-1], {"role": "assistant", "content": step.reply})
        return step.reply

    async def end_session(self, user: str, session: str, time: str) -> None:
        self._sessions += 1
        path = f"sessions/{datetime.fromisoformat(time):%Y-%m-%d-%H%M}-{self._sessions}.md"
        turns, self._unsaved = [f"{each['role']}: {each['content']}" for each in self._unsaved], []
        (self._folder / path).write_text("\n\n".join(turns), encoding="utf-8")
        for turn in turns:
            for passage in _passages(turn):
                self._index.add(terms(passage))
                self._passages.append(f"[{path}] {passage}")

    def _run(self, call: ToolCall) -> str | None:
        """Runs a tool, and returns the result that the model must read. A successful write has none."""
        if call.tool == "search":
            return self._search(call.text)
        if call.tool == "read":
            return self._read(call.path, call.text)
        if not _NOTE.fullmatch(call.path):
            return "Only notes/NAME.md can be written, with a NAME of small letters, digits and dashes."
        with (self._folder / call.path).open("a" if call.tool == "append" else "w", encoding="utf-8") as file:
            file.write(f"{call.text.rstrip()}\n")
        return None

    def _notes(self) -> list[str]:
        return sorted(f"notes/{path.name}" for path in (self._folder / "notes").iterdir())

    def _read(self, path: str, page: str) -> str:
        if not (_READABLE.fullmatch(path) and (self._folder / path).is_file()):
            return "There is no such file."
        number = int(page) if re.fullmatch(r"[1-9]\d{0,5}", page) else 1
        rest = (self._folder / path).read_text(encoding="utf-8")[(number - 1) * _PAGE_CHARACTERS :]
        more = f"\n(It goes on: read page {number + 1} of {path}.)" * (len(rest) > _PAGE_CHARACTERS)
        return rest[:_PAGE_CHARACTERS] + more or "(empty)"

    def _search(self, query: str) -> str:
        wanted, scores = set(terms(query)), self._index.scores(terms(query))
        noted = [
            (len(wanted.intersection(terms(line))), f"[{path}] {line[:_HIT_CHARACTERS]}")
            for path in self._notes()
            for line in (self._folder / path).read_text(encoding="utf-8").splitlines()
        ]
        hits = [line for shared, line in sorted(noted, key=lambda each: -each[0])[:_HITS] if shared]
        hits += (self._passages[at] for at in sorted(best_first(scores, _HITS)) if scores[at])
        return "\n".join(hits) or "Nothing matches."


def _passages(turn: str) -> list[str]:
    """Cuts a turn into passages between lines, so that a table's rows stay whole and mostly together."""
    passages = [""]
    for line in filter(str.strip, turn.splitlines()):
        if passages[-1] and len(passages[-1]) + len(line) > _HIT_CHARACTERS:
            passages.append("")
        passages[-1] += f"{line}\n"
    return [passage.strip() for passage in passages]


_NOTES = """
An assistant, so it is scored by talking to it. The model has four tools, which reach one folder and nothing
else: search, read, write and append. It is always shown notes/index.md and the names of its other notes.
Each session's transcript is saved when it ends, and can be searched by keyword and read, but not changed.

The folder stays in the run, under systems/. State the model with its score, which depends on it greatly.
"""

SYSTEM = MethodDefinition(
    description="A model that keeps notes in a folder, and searches its past transcripts",
    notes=_NOTES,
    options=FilesOptions,
    open=open_here(Files),
    embeds=False,
    chats=True,
    ranks_sessions=False,
    answers=True,
    unforeseeable=dict.fromkeys(("ingestion", "search"), "its model chooses how many steps to take"),
)
