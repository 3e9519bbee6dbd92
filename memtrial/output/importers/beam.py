"""BEAM: long chats, each with questions by ability that come after it.

Its repository has a folder for each chat, and its Hugging Face dataset has a row for each.
"""

import ast
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator, PlainValidator, RootModel, model_validator

from memtrial.errors import InputError
from memtrial.files.json_stream import read_json_items
from memtrial.files.reading import loads, parse_record, quoted, read_json
from memtrial.output.importers.common import (
    NO_SCENARIO,
    PARQUET,
    Answers,
    AnyCase,
    Findings,
    Imported,
    LooseText,
    SourceRecord,
    SourceTurn,
    UniqueIds,
    gold_from_turns,
)
from memtrial.records import Case, Session, Timeline, Turn

CHAT, QUESTIONS = "chat.json", Path("probing_questions/probing_questions.json")

# BEAM cut chats that ran past their size, wrote its questions from what was left, and evaluates on that.
_CHATS = ("chat_trunecated.json", CHAT)
_SIZE = re.compile(r"[0-9]+[KM]", re.IGNORECASE)
_SHARD = re.compile(r"-[0-9]+-of-[0-9]+$")
# Left on a user's message by BEAM's generator, as in "->-> 1,1".
_MARKER = re.compile(r"\s*->->[^\n]{0,30}\s*\Z")
_REFERENCES = ("answer", "ideal_answer", "ideal_response", "ideal_summary", "expected_compliance")
# A batch has one date, and no times. Systems tell the later of two facts by their times.
_BETWEEN_SESSIONS = timedelta(minutes=1)


def _parse_day(value: object) -> datetime | None:
    if not value:
        return None
    try:
        return datetime.strptime(" ".join(re.findall(r"\w+", str(value))), "%B %d %Y")
    except ValueError:
        raise ValueError(f"{quoted(value)} is not a date such as March-15-2024") from None


def _flattened(ids: object) -> list[object]:
    if isinstance(ids, dict | list):
        return [
            each for part in (ids.values() if isinstance(ids, dict) else ids) for each in _flattened(part)
        ]
    return [] if ids is None else [ids]


_Day = Annotated[datetime | None, PlainValidator(_parse_day)]


class _Message(SourceRecord):
    role: Annotated[Literal["user", "assistant"], AnyCase]
    id: str
    content: LooseText
    time_anchor: _Day = None
    question_type: LooseText = ""

    @property
    def turn(self) -> Turn:
        return Turn(
            role=self.role, text=_MARKER.sub("", self.content) if self.role == "user" else self.content
        )


class _Batch(SourceRecord):
    turns: list[list[_Message]]
    time_anchor: _Day = None

    @property
    def day(self) -> datetime | None:
        anchors = (message.time_anchor for group in self.turns for message in group)
        return self.time_anchor or next(filter(None, anchors), None)


class _Question(SourceRecord):
    question: str
    answer: Answers = ("",)
    source_chat_ids: Annotated[list[str], BeforeValidator(_flattened)] = []
    rubric: Annotated[list[str], BeforeValidator(_flattened)] = []

    @model_validator(mode="before")
    @classmethod
    def _with_answer(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        return data | {"answer": next((data[key] for key in _REFERENCES if data.get(key) is not None), None)}


class _Questions(RootModel[dict[str, list[_Question]]]):
    pass


def _from_python(value: object) -> object:
    """Read the questions from the text of a Python dict, which is how the Hub holds them."""
    if not isinstance(value, str):
        return value
    try:
        return loads(json.dumps(ast.literal_eval(value.strip())))
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        raise ValueError(f"{quoted(value)} is not the text of a Python dict") from None


class _Row(SourceRecord):
    conversation_id: str
    chat: list[Any]
    probing_questions: Annotated[_Questions, BeforeValidator(_from_python)]


class _Messages(RootModel[list[_Message]]):
    pass


class _Plans(RootModel[dict[str, list[Any] | None]]):
    pass


class _Published(NamedTuple):
    """One chat, from either form. `size` is the name of its folder's parent, or of its file of rows."""

    size: str
    name: str
    where: str
    batches: Iterator[_Batch]
    questions: _Questions


def files_at(path: Path) -> list[Path]:
    """BEAM's files at `path`, if any.

    It may be a chat's file or folder, a folder of chats or of sizes, or the Hub's Parquet files.
    """
    if path.is_file():
        if path.name in _CHATS and (path.parent / QUESTIONS).is_file():
            return _files_of(path.parent)
        return [path] if path.suffix == PARQUET else []
    for depth in ("", "[!.]*/", "[!.]*/[!.]*/"):
        found = {chat.parent for name in _CHATS for chat in path.glob(depth + name)}
        folders = sorted(found, key=lambda folder: [(len(part), part) for part in folder.parts])
        if any((folder / QUESTIONS).is_file() for folder in folders):
            return [file for folder in folders for file in _files_of(folder)]
    if any(path.glob("*.json*")):
        return []
    return sorted(path.glob(f"[!.]*{PARQUET}")) or sorted(path.glob(f"data/[!.]*{PARQUET}"))


def _files_of(folder: Path) -> list[Path]:
    chat = next(folder / name for name in _CHATS if (folder / name).exists())
    if not (folder / QUESTIONS).is_file():
        raise no_questions(chat)
    return [chat, folder / QUESTIONS]


def no_questions(chat: Path) -> InputError:
    return InputError(f"{chat}: a BEAM chat must be named {CHAT}, and have {QUESTIONS} beside it")


def numbered_chat(size: str, name: str) -> tuple[str, ...]:
    """The size and number of a chat, such as ("100K", "7"), as far as two folders' names give them."""
    if not name.isdecimal():
        return ()
    return (size.upper(), name) if _SIZE.fullmatch(size) else (name,)


def read(paths: Sequence[Path]) -> Iterator[Imported]:
    """Read each chat. Each size numbers its chats from 1, so the ids name the size if there are several."""
    timeline_ids = UniqueIds()
    files = [path for path in paths if path.name != QUESTIONS.name]
    has_sizes = len(set(map(_size_of, files))) > 1
    for file in files:
        for each in [_in_folder(file)] if file.name in _CHATS else _in_rows(file):
            findings = Findings()
            chat_id = timeline_ids.claim(f"{each.size}/{each.name}" if has_sizes else each.name, findings)
            yield _imported(each, chat_id, findings)


def _size_of(file: Path) -> str:
    return file.resolve().parent.parent.name if file.name in _CHATS else _SHARD.sub("", file.stem)


def _in_folder(chat: Path) -> _Published:
    questions = parse_record(_Questions, read_json(chat.parent / QUESTIONS), str(chat.parent / QUESTIONS))
    batches = _batches(read_json_items(chat), f"{chat}, item")
    return _Published(_size_of(chat), chat.resolve().parent.name, str(chat), batches, questions)


def _in_rows(file: Path) -> Iterator[_Published]:
    rows = _read_parquet(file, list(_Row.model_fields)) if file.suffix == PARQUET else read_json_items(file)
    for number, data in enumerate(rows, 1):
        where = f"{file}, row {number}"
        row = parse_record(_Row, data, where)
        batches = _batches(row.chat, f"{where}, batch")
        yield _Published(_size_of(file), row.conversation_id, where, batches, row.probing_questions)


def _batches(items: Iterable[Any], where: str) -> Iterator[_Batch]:
    """Each batch of a chat. The longest chats wrap theirs in plans: [{"plan-1": [...]}, ...]."""
    for number, item in enumerate(items, 1):
        is_plan = isinstance(item, dict) and item and all(str(key).startswith("plan-") for key in item)
        plans = parse_record(_Plans, item, f"{where} {number}").root.values() if is_plan else [[item]]
        for batch in (each for plan in plans for each in plan or ()):
            if isinstance(batch, list):
                yield _grouped(parse_record(_Messages, batch, f"{where} {number}").root)
            else:
                yield parse_record(_Batch, batch, f"{where} {number}")


def _grouped(messages: list[_Message]) -> _Batch:
    """Group a batch from the Hub, which is a flat list, at each main question, as BEAM's script does."""
    groups: list[list[_Message]] = []
    for message in messages:
        if not groups or message.question_type == "main_question":
            groups.append([])
        groups[-1].append(message)
    return _Batch(turns=groups)


def _imported(published: _Published, chat_id: str, findings: Findings) -> Imported:
    chat = _Chat(chat_id, published, findings)
    cases = tuple(
        chat.case(f"{chat_id}/{ability}/{number}", ability, question)
        for ability, questions in published.questions.root.items()
        for number, question in enumerate(questions)
    )
    full_id = f"{published.size}/{published.name}"
    return Imported(
        timeline=Timeline(id=chat_id, source="beam", sessions=tuple(chat.sessions), cases=cases),
        findings=tuple(findings),
        query_names={case.id: full_id + case.id.removeprefix(chat_id) for case in cases},
        chat=numbered_chat(published.size, published.name),
    )


class _Chat:
    """A chat's sessions. Each is one group of messages, since a whole batch is 30,000 tokens or more."""

    def __init__(self, chat_id: str, published: _Published, findings: Findings) -> None:
        self.sessions: list[Session] = []
        self._findings = findings
        self._turns: dict[str, SourceTurn] = {}
        day = time = None
        for batch in published.batches:
            if batch.day and batch.day != day:
                day = time = batch.day
            if time is None:
                raise InputError(
                    f"{published.where}: the first batch has no time_anchor, and nor has any of its messages"
                )
            for group in batch.turns:
                self._add(chat_id, time, group)
                time += _BETWEEN_SESSIONS
        if not self.sessions:
            raise InputError(f"{published.where}: the chat has no messages")

    def _add(self, chat_id: str, time: datetime, group: list[_Message]) -> None:
        session_id, turns = f"session_{len(self.sessions) + 1}", tuple(message.turn for message in group)
        self.sessions.append(
            Session(id=session_id, persona_id=chat_id, project_id=NO_SCENARIO, time=time, turns=turns)
        )
        for message, turn in zip(group, turns, strict=True):
            if message.id in self._turns:
                self._findings.add(
                    f"{chat_id}/{session_id}", "duplicate_id", f"{quoted(message.id)} is used again"
                )
            self._turns.setdefault(message.id, SourceTurn(session_id, turn.text))

    def case(self, case_id: str, ability: str, question: _Question) -> Case:
        def report_missing(message_id: str) -> None:
            self._findings.add(case_id, "dangling_evidence", f"there is no message {quoted(message_id)}")

        answers, rubric = question.answer, tuple(question.rubric)
        if ability == "event_ordering" and len(answers) > 1:
            # Here a list is the events in their order, and all of them are needed.
            answers, rubric = ("\n".join(answers),), rubric or answers
        return Case(
            id=case_id,
            type=ability,
            scenario=NO_SCENARIO,
            text=question.question,
            time=self.sessions[-1].time + _BETWEEN_SESSIONS,
            after=len(self.sessions),
            gold=gold_from_turns(question.source_chat_ids, self._turns, report_missing),
            reference=answers[0] or "\n".join(rubric),
            alternatives=answers[1:],
            unanswerable=ability == "abstention",
            rubric=rubric,
        )


def _read_parquet(path: Path, columns: list[str]) -> Iterator[object]:
    """Stream the rows, since one can be a chat of ten million tokens. Missing columns are left out."""
    if not find_spec("pyarrow"):
        raise InputError(
            f'{path}: Parquet needs an extra. In your clone of memtrial, run: pip install ".[parquet]"'
        )
    import pyarrow.parquet

    try:
        with pyarrow.parquet.ParquetFile(path) as file:
            for batch in file.iter_batches(batch_size=1, columns=columns):
                yield from batch.to_pylist()
    except (pyarrow.ArrowException, OSError) as error:
        cause = " ".join(str(error).split())
        raise InputError(f"{path}: cannot be read as Parquet: {cause}") from error
