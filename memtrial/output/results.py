"""Reading what a memory system produced elsewhere, and matching it to a benchmark's cases."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Self, TypeVar

from pydantic import ConfigDict, RootModel, model_validator

from memtrial.errors import InputError
from memtrial.output.benchmark import Benchmark
from memtrial.output.importers.common import AnyCase, Imported, LooseText, SourceRecord
from memtrial.textfiles import (
    first_character,
    json_files,
    parse_record,
    quoted,
    read_json,
    read_json_items,
    read_json_lines,
)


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
class Results:
    """Predictions by case id. A case that is not among them is missing."""

    predictions: dict[str, Prediction]
    warnings: list[str]


def read_results(path: str | Path, benchmark: Benchmark) -> Results:
    """Read our JSON Lines, or RealMem's or LongMemEval's results: one file, or a folder of them."""
    entries = {file: list(_read_entries(file)) for file in json_files(path)}
    matcher = _Matcher(benchmark)
    for file, file_entries in entries.items():
        persona = matcher.timeline_named_in(file.stem) or matcher.timeline_named_in(file.parent.name)
        for entry in file_entries:
            matcher.add(entry, persona)
    return Results(matcher.predictions, matcher.warnings())


@dataclass(frozen=True)
class _Entry:
    """One prediction as its file gives it. `question` is the query's text, in the format that repeats it."""

    where: str
    key: str
    prediction: Prediction
    question: str | None = None
    unread_keys: tuple[str, ...] = ()
    has_corpus_ids: bool = False
    """Its items name LongMemEval's documents, which are sessions or turns."""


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

    def entry(self, where: str) -> _Entry:
        items = self.items or ()
        prediction = Prediction(tuple(each.item() for each in items), self.answer, self.blanks)
        unread = tuple({key: None for part in (self, *items) for key in part.model_extra or ()})
        return _Entry(where, self.query_id, prediction, unread_keys=unread)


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

    def entry(self, where: str) -> _Entry:
        documents = self.retrieval_results.ranked_items if self.retrieval_results else ()
        items = tuple(ResultItem(each.text, (each.corpus_id,)) for each in documents)
        return _Entry(where, self.question_id, Prediction(items, self.hypothesis), has_corpus_ids=True)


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


def _read_entries(file: Path) -> Iterator[_Entry]:
    first = next(read_json_items(file), None)
    if isinstance(first, dict):
        if first.keys() & {"query_id", "items"}:
            return _line_entries(file, _OurLine)
        if first.keys() & {"question_id", "hypothesis", "retrieval_results"}:
            return _line_entries(file, _LongMemEvalLine)
        if any(isinstance(value, dict) for value in first.values()):
            return _realmem_entries(file)
    raise InputError(
        f"{file}: not a known results file: it has no field query_id (memtrial), "
        "ranked_items (RealMem), or hypothesis or retrieval_results (LongMemEval)"
    )


def _line_entries(file: Path, model: type[_Line]) -> Iterator[_Entry]:
    values: Iterator[tuple[int, object]]
    if first_character(file) == "[":
        unit, values = "item", enumerate(read_json_items(file), 1)
    else:
        unit, values = "line", read_json_lines(file)
    for number, value in values:
        where = f"{file}, {unit} {number}"
        yield parse_record(model, value, where).entry(where)


def _realmem_entries(file: Path) -> Iterator[_Entry]:
    for key, value in parse_record(RootModel[dict[str, object]], read_json(file), str(file)).root.items():
        where = f"{file}, key {quoted(key)}"
        result = parse_record(_RealMemResult, value, where)
        items = tuple(each.item() for each in result.ranked_items or ())
        yield _Entry(where, key, Prediction(items, result.generated_answer), result.question)


@dataclass(frozen=True)
class _Target:
    case_id: str
    timeline_id: str
    text: str


class _Matcher:
    """Gives each entry to the one case that it can mean, and keeps count of those it cannot place."""

    def __init__(self, benchmark: Benchmark) -> None:
        self.predictions: dict[str, Prediction] = {}
        self._by_id: dict[str, list[_Target]] = defaultdict(list)
        self._by_text: dict[str, list[_Target]] = defaultdict(list)
        self._session_ids: dict[str, dict[str, str]] = {}
        self._given_at: dict[str, str] = {}
        self._troubles: dict[str, list[str]] = defaultdict(list)
        for imported in benchmark.imported():
            self._index(imported)

    def _index(self, imported: Imported) -> None:
        timeline = imported.timeline
        for case in timeline.cases:
            target = _Target(case.id, timeline.id, _squeezed(case.text))
            for name in {case.id, imported.query_names.get(case.id, case.id)}:
                self._by_id[name].append(target)
            self._by_text[target.text].append(target)
        uses = Counter(imported.session_names.values())
        by_name = {name: session_id for session_id, name in imported.session_names.items() if uses[name] == 1}
        self._session_ids[timeline.id] = by_name | {session.id: session.id for session in timeline.sessions}

    def timeline_named_in(self, name: str) -> str | None:
        """RealMem's results come one file a persona, and its query ids start afresh in each."""
        named = [each for each in self._session_ids if f" {_words(each)} " in f" {_words(name)} "]
        return named[0] if len(named) == 1 else None

    def add(self, entry: _Entry, timeline_id: str | None) -> None:
        if entry.unread_keys:
            self._troubles["keys that are not part of the format were ignored"] += entry.unread_keys
        target = self._target(entry, timeline_id)
        if target is None:
            return
        if target.case_id in self._given_at:
            raise InputError(
                f"{entry.where}: a second result for query {quoted(target.case_id)}; "
                f"the first is at {self._given_at[target.case_id]}"
            )
        self._given_at[target.case_id] = entry.where
        known = self._session_ids[target.timeline_id]
        if entry.has_corpus_ids:
            known = _sessions_of_documents([item.sessions[0] for item in entry.prediction.items], known)
        # An unknown id keeps its place, or the ranks after it would improve. Scoring warns of it.
        items = tuple(
            ResultItem(item.text, tuple(known.get(name, name) for name in item.sessions))
            for item in entry.prediction.items
        )
        self.predictions[target.case_id] = replace(entry.prediction, items=items)

    def _target(self, entry: _Entry, timeline_id: str | None) -> _Target | None:
        targets = self._by_id.get(entry.key) or self._by_text.get(_squeezed(entry.key), [])
        trouble = "results for queries that the benchmark does not have were left out"
        if targets and entry.question:
            targets = [target for target in targets if target.text == _squeezed(entry.question)]
            trouble = "results whose question is not that of the query they name were left out"
        if len(targets) > 1:
            targets = [target for target in targets if target.timeline_id == timeline_id]
            trouble = "ambiguous keys fit more than one query, and those queries count as missing"
        if len(targets) == 1:
            return targets[0]
        self._troubles[trouble].append(entry.key)
        return None

    def warnings(self) -> list[str]:
        return [f"{trouble}: {_examples(names)}" for trouble, names in self._troubles.items()]


def _sessions_of_documents(corpus_ids: list[str], known: dict[str, str]) -> dict[str, str]:
    """A turn's id is its session's with a number added, and ids of sessions end in numbers too.

    So the reading that fits more of the list comes first. In either, LongMemEval's script writes "noans"
    for "answer" where the user's words hold no evidence.
    """
    known = {name.replace("answer", "noans"): session for name, session in known.items()} | known
    sessions = {each: known[each] for each in corpus_ids if each in known}
    turns = {each: known[name] for each in corpus_ids if (name := re.sub(r"_\d+$", "", each)) in known}
    return sessions | turns if len(turns) > len(sessions) else turns | sessions


def _squeezed(text: str) -> str:
    return " ".join(text.split())


def _words(name: str) -> str:
    return re.sub(r"[\W_]+", " ", name).strip().casefold()


def _examples(names: list[str]) -> str:
    distinct = list(dict.fromkeys(names))
    shown = ", ".join(map(quoted, distinct[:3]))
    return f"{shown} and {len(distinct) - 3} more" if len(distinct) > 3 else shown
