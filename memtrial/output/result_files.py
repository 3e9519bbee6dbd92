"""The formats of results files: ours, the public benchmarks' own, and those of other harnesses."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self, TypeVar

from pydantic import ConfigDict, RootModel, model_validator

from memtrial.errors import InputError
from memtrial.files.json_stream import read_json_items
from memtrial.files.reading import (
    MAX_RECORD_CHARS,
    open_text,
    parse_record,
    quoted,
    read_json,
    read_json_lines,
)
from memtrial.output.importers.beam import numbered_chat
from memtrial.output.importers.common import AnyCase, LooseText, SourceRecord, as_text
from memtrial.output.importers.locomo import CATEGORIES

# Where harnesses keep a system's answer. In most of their files, `answer` is the reference.
_ANSWER_FIELD = re.compile(r"(llm_)?response|(predicted|generated)_answer|hypothesis|(.+_)?prediction")
_HISTORY_FIELDS = ("sample_id", "item_id", "conversation_idx")
_REALMEM_FIELDS = {"ranked_items", "generated_answer"}
_LOCOMO_TYPES = {str(number): name for number, name in CATEGORIES.items()}
# BEAM's script and Hindsight's write these in place of an answer.
_FAILURE = re.compile(r"Error in \w+ question type and |ERROR: Failed to generate answer")


class UnknownFormat(InputError):
    """The file is valid JSON, but holds no results in a format that we know."""


@dataclass(frozen=True)
class ResultItem:
    """One thing retrieved. `sessions` are ids in the case's timeline, or unknown ids as they were given."""

    text: str
    sessions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Prediction:
    """What a system retrieved for one case, best first, and its own answer and blanks if it gave any."""

    items: tuple[ResultItem, ...] = ()
    answer: str | None = None
    blanks: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Entry:
    """One prediction as its file gives it, with all that the file says of which query it is for."""

    where: str
    key: str
    """An id, or the query's text."""
    prediction: Prediction | None
    """None where the harness failed to get one."""
    question: str | None = None
    unread_keys: tuple[str, ...] = ()
    has_corpus_ids: bool = False
    """Whether its items name LongMemEval's documents, which are sessions or turns."""
    history: str | None = None
    """For a harness that keys by question text: the conversation's id, its index from 0, or ""."""
    chat: tuple[str, ...] = ()
    """The size and number of a BEAM chat, as far as the file's folders give them."""
    type: str | None = None


def read_entries(file: Path) -> list[Entry]:
    _, first = next(_values(file), ("", None))
    fields = first if isinstance(first, dict) else {}
    if fields.keys() & {"query_id", "items"}:
        return list(_line_entries(file, _OurLine))
    if "question_id" in fields and fields.keys() & {"hypothesis", "retrieval_results"}:
        return list(_line_entries(file, _LongMemEvalLine))
    if any(isinstance(each, dict) and each.keys() & _REALMEM_FIELDS for each in fields.values()):
        return list(_realmem_entries(file))
    if entries := _harness_entries(file):
        return entries
    if fields.keys() & {"question_id", "hypothesis", "retrieval_results"}:
        return list(_line_entries(file, _LongMemEvalLine))
    raise UnknownFormat(
        f"{file}: not a known results file: it has no field query_id (memtrial), ranked_items or "
        "generated_answer (RealMem), or hypothesis or retrieval_results (LongMemEval), and no question "
        "with a response, llm_response, prediction or predicted_answer"
    )


class _OurItem(SourceRecord):
    model_config = ConfigDict(extra="allow")

    text: str | None = None
    sessions: tuple[str, ...] | None = None

    def item(self) -> ResultItem:
        return ResultItem(self.text or "", self.sessions or ())


class _OurLine(SourceRecord):
    model_config = ConfigDict(extra="allow")

    query_id: str
    items: tuple[_OurItem, ...] | None = None
    answer: str | None = None
    blanks: tuple[str, ...] | None = None

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if self.items is None and self.answer is None and self.blanks is None:
            raise ValueError("field items: is missing, and there is no answer either, nor blanks")
        return self

    def entry(self, where: str) -> Entry:
        items = self.items or ()
        prediction = Prediction(tuple(each.item() for each in items), self.answer, self.blanks)
        unread = tuple({key: None for part in (self, *items) for key in part.model_extra or ()})
        return Entry(where, self.query_id, prediction, unread_keys=unread)


class _Document(SourceRecord):
    corpus_id: str
    text: LooseText = ""


class _Ranking(SourceRecord):
    ranked_items: tuple[_Document, ...]


class _LongMemEvalLine(SourceRecord):
    """A hypothesis, a line of the retrieval log, or both. The log's `answer` is the reference."""

    question_id: str
    hypothesis: str | None = None
    retrieval_results: _Ranking | None = None

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if "hypothesis" not in self.model_fields_set and self.retrieval_results is None:
            raise ValueError("field hypothesis: is missing, and there are no retrieval_results either")
        return self

    def entry(self, where: str) -> Entry:
        documents = self.retrieval_results.ranked_items if self.retrieval_results else ()
        items = tuple(ResultItem(each.text, (each.corpus_id,)) for each in documents)
        return Entry(where, self.question_id, Prediction(items, self.hypothesis), has_corpus_ids=True)


_Line = TypeVar("_Line", _OurLine, _LongMemEvalLine)


class _RealMemItem(SourceRecord):
    res_type: Annotated[str, AnyCase]
    chunk_id: str | None = None
    content: LooseText = ""

    @model_validator(mode="after")
    def _chunk_has_id(self) -> Self:
        if self.res_type == "chunk" and self.chunk_id is None:
            raise ValueError("a chunk needs a chunk_id")
        return self

    def item(self) -> ResultItem:
        if self.res_type == "chunk" and self.chunk_id is not None:
            return ResultItem(self.content, (self.chunk_id,))
        return ResultItem(self.content)


class _RealMemResult(SourceRecord):
    question: str | None = None
    ranked_items: tuple[_RealMemItem, ...] | None = None
    generated_answer: str | None = None

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if self.ranked_items is None and self.generated_answer is None:
            raise ValueError("it has neither ranked_items nor generated_answer")
        return self


def _values(file: Path) -> Iterator[tuple[str, object]]:
    """A list's items, the lines, or the one object. Python's parser takes the NaN that harnesses write."""
    with open_text(file) as text:
        lines = (line.strip() for line in iter(lambda: text.readline(MAX_RECORD_CHARS), ""))
        first = next(filter(None, lines), "")
    if first.startswith("["):
        return ((f"{file}, item {number}", each) for number, each in enumerate(read_json_items(file), 1))
    if first.endswith("}"):
        return ((f"{file}, line {number}", each) for number, each in read_json_lines(file))
    return iter([(str(file), read_json(file))])


def _line_entries(file: Path, model: type[_Line]) -> Iterator[Entry]:
    return (parse_record(model, value, where).entry(where) for where, value in _values(file))


def _realmem_entries(file: Path) -> Iterator[Entry]:
    for key, value in parse_record(RootModel[dict[str, object]], read_json(file), str(file)).root.items():
        where = f"{file}, key {quoted(key)}"
        result = parse_record(_RealMemResult, value, where)
        items = tuple(each.item() for each in result.ranked_items or ())
        yield Entry(where, key, Prediction(items, result.generated_answer), result.question)


class _Row(NamedTuple):
    """An object that holds a question, and the key that it was found under."""

    where: str
    fields: dict[str, Any]
    history: str
    key: str


class _Answered(SourceRecord):
    question: str | None = None
    qa_id: str | None = None
    question_id: str | None = None
    category: LooseText = ""
    retrieved: tuple[str, ...] | None = None
    """The ids of LoCoMo's turns or sessions."""


def _harness_entries(file: Path) -> list[Entry]:
    """Read another harness's file.

    They nest their answers in many ways, but have an object for each question.
    """
    rows = [row for where, value in _values(file) for row in _rows(value, f"{where}, at ", "", "")]
    names = list(dict.fromkeys(name for row in rows for name in row.fields if _ANSWER_FIELD.fullmatch(name)))
    if not names and any("golden_answer" in row.fields for row in rows):
        names = ["answer"]  # Zep's and MemOS's.
    if any(row.fields.get(name) != row.fields.get(names[0]) for row in rows for name in names):
        raise InputError(
            f"{file}: it has the answers of several systems, in {', '.join(map(quoted, names))}; "
            "save a copy with only one of those fields"
        )
    folder = file.resolve().parent
    chat = numbered_chat(folder.parent.name, folder.name) if "llm_response" in names else ()
    return [_harness_entry(row, names[0], chat) for row in rows] if names else []


def _rows(value: object, where: str, history: str, key: str) -> Iterator[_Row]:
    if isinstance(value, list):
        for place, each in enumerate(value):
            yield from _rows(each, f"{where}[{place}]", history, key)
    elif isinstance(value, dict):
        history = next((str(value[name]) for name in _HISTORY_FIELDS if name in value), history)
        if value.keys() & {"qa_id", "question_id"} or isinstance(value.get("question"), str):
            yield _Row(where.removesuffix(", at "), value, history, key)
            return
        for name, each in value.items():
            # Mem0's keys are "0", "1" and so on, and Zep's are such as "locomo_experiment_user_0".
            is_numbered = not history and name[-1:].isdecimal()
            yield from _rows(each, f"{where}[{quoted(name)}]", name if is_numbered else history, name)


def _harness_entry(row: _Row, field: str, chat: tuple[str, ...]) -> Entry:
    retrieved = row.fields.get(f"{field}_context") if field.endswith("_prediction") else None
    said = parse_record(_Answered, row.fields | {"retrieved": retrieved}, row.where)
    answer = as_text(row.fields.get(field))
    has_failed = row.fields.get(field) is None or _FAILURE.match(answer)
    items = tuple(ResultItem("", (name,)) for name in said.retrieved or ())
    return Entry(
        row.where,
        said.qa_id or said.question_id or said.question or "",
        None if has_failed else Prediction(items, answer),
        said.question,
        history=row.history,
        chat=chat,
        type=_LOCOMO_TYPES.get(said.category, said.category) or row.key,
    )
