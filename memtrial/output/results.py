"""Matches the results that a memory system produced elsewhere to a benchmark's cases."""

import glob
import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from memtrial.errors import InputError
from memtrial.files.reading import json_files, quoted
from memtrial.models.replies import without_thinking
from memtrial.output.benchmark import Benchmark
from memtrial.output.importers.common import Imported, SourceTurn
from memtrial.output.importers.extras import join_question
from memtrial.output.result_files import Entry, Prediction, ResultItem, UnknownFormat, read_entries

__all__ = ["Prediction", "ResultItem", "Results", "read_results"]

_NOT_ASKED = "results for queries that the benchmark does not have were left out"


@dataclass(frozen=True)
class Results:
    """Predictions by case id. A case that is not among them is missing."""

    predictions: dict[str, Prediction]
    warnings: list[str]


def read_results(path: str | Path, benchmark: Benchmark) -> Results:
    """Read one system's results: a file, a folder, or the files that a pattern with `*` matches."""
    entries: dict[Path, list[Entry]] = {}
    others: dict[str, UnknownFormat] = {}
    for file in _files(Path(path)):
        try:
            entries[file] = read_entries(file)
        except UnknownFormat as error:  # Harnesses keep their scores beside their answers.
            others[file.name] = error
    if not entries:
        raise next(iter(others.values()))
    matcher = _Matcher(benchmark)
    matcher.add(entries)
    passed_over = [f"files that hold no results were skipped: {_examples(list(others))}"] * bool(others)
    return Results(matcher.predictions, passed_over + matcher.warnings())


def _files(path: Path) -> list[Path]:
    """The results files at `path`.

    BEAM keeps every system's answers side by side, as SIZE/CHAT/SYSTEM.json.
    """
    pattern = str(path) if "*" in str(path) else glob.escape(str(path)) + "/[0-9]*[KM]/[0-9]*/*.json"
    found = sorted(glob.glob(pattern))  # noqa: PTH207 (a Path takes no absolute pattern)
    return [file for each in found or [str(path)] for file in json_files(each)]


@dataclass(frozen=True)
class _Target:
    case_id: str
    timeline_id: str
    texts: frozenset[str]
    type: str
    after: int


class _TimelineNames(NamedTuple):
    """The names that results files have for a timeline and its parts."""

    place: int
    chat: tuple[str, ...]
    sessions: dict[str, str]
    turns: Mapping[str, SourceTurn]


class _Fit(NamedTuple):
    """How well the answers that a harness filed together fit one timeline.

    A harness numbers the conversations of its own copy of the data, which may have more than the user's.
    So the questions count for more than the number.
    """

    questions: int
    is_named: bool


class _Matcher:
    """Matches each entry to the one case that it can mean, and counts those that match none."""

    def __init__(self, benchmark: Benchmark) -> None:
        self.predictions: dict[str, Prediction] = {}
        self._by_id: dict[str, list[_Target]] = defaultdict(list)
        self._by_text: dict[str, list[_Target]] = defaultdict(list)
        self._timelines: dict[str, _TimelineNames] = {}
        self._assigned: dict[str, tuple[Path, Entry]] = {}
        self._shared: Counter[tuple[str, str]] = Counter()
        self._problems: dict[str, list[str]] = defaultdict(list)
        for imported in benchmark.imported():
            self._index(imported)

    def _index(self, imported: Imported) -> None:
        timeline = imported.timeline
        for case in timeline.cases:
            texts = frozenset(map(_one_spaced, (case.text, join_question(case.context, case.text))))
            target = _Target(case.id, timeline.id, texts, case.type, case.after)
            for name in {case.id, imported.query_names.get(case.id, case.id)}:
                self._by_id[name].append(target)
            for text in texts:
                self._by_text[text].append(target)
        uses = Counter(imported.session_names.values())
        sessions = {
            name: session_id for session_id, name in imported.session_names.items() if uses[name] == 1
        }
        sessions |= {name: turn.session_id for name, turn in imported.turns.items()}
        sessions |= {session.id: session.id for session in timeline.sessions}
        self._timelines[timeline.id] = _TimelineNames(
            len(self._timelines), imported.chat, sessions, imported.turns
        )

    def add(self, files: Mapping[Path, list[Entry]]) -> None:
        asked = {(each.history, each.question) for own in files.values() for each in own if each.history}
        for history, question in asked:
            targets = self._by_text.get(_one_spaced(question or ""), ())
            self._shared.update({(history, target.timeline_id) for target in targets})
        found = []
        for file, entries in files.items():
            persona = self._timeline_named_in(file.stem) or self._timeline_named_in(file.parent.name)
            for entry in entries:
                if entry.unread_keys:
                    self._problems["keys that are not part of the format were ignored"] += entry.unread_keys
                if targets := self._targets(entry, persona):
                    found.append((self._fit(entry, targets[0]), file, entry, targets))
        for _, file, entry, targets in sorted(found, key=lambda each: each[0], reverse=True):
            self._assign(file, entry, targets)

    def _timeline_named_in(self, name: str) -> str | None:
        """The one timeline that a file's name mentions. RealMem's query ids start afresh in each file."""
        named = [each for each in self._timelines if f" {_words(each)} " in f" {_words(name)} "]
        return named[0] if len(named) == 1 else None

    def _fit(self, entry: Entry, target: _Target) -> _Fit:
        if not entry.history:
            return _Fit(0, False)
        place = str(self._timelines[target.timeline_id].place)
        is_id = entry.history in self._timelines
        is_named = entry.history == target.timeline_id if is_id else entry.history.split("_")[-1] == place
        return _Fit(self._shared[entry.history, target.timeline_id], is_named)

    def _targets(self, entry: Entry, persona: str | None) -> list[_Target]:
        """The case that an entry is for, or several if they are one question at one moment, as in LoCoMo."""
        is_harness = entry.history is not None
        text = entry.question or entry.key if is_harness else entry.key
        targets = self._by_id.get(entry.key) or self._by_text.get(_one_spaced(text), [])
        targets = [
            each for each in targets if _may_be_same_chat(entry.chat, self._timelines[each.timeline_id].chat)
        ]
        problem = _NOT_ASKED
        if targets and entry.question:
            targets = [target for target in targets if _one_spaced(entry.question) in target.texts]
            problem = "results whose question does not match their query were left out"
        if len(targets) > 1:
            best = max(self._fit(entry, each) for each in targets)
            targets = [each for each in targets if self._fit(entry, each) == best]
            targets = [each for each in targets if each.timeline_id == persona] or targets
            targets = [each for each in targets if each.type == entry.type] or targets
            problem = "ambiguous keys fit more than one query, and those queries count as missing"
        if len({(each.timeline_id, each.after if is_harness else each.case_id) for each in targets}) == 1:
            return targets
        self._problems[problem].append(entry.key)
        return []

    def _assign(self, file: Path, entry: Entry, targets: list[_Target]) -> None:
        target = next((each for each in targets if each.case_id not in self._assigned), targets[0])
        first_file, first = self._assigned.setdefault(target.case_id, (file, entry))
        if first is entry and entry.prediction:
            prediction = self._in_our_ids(entry, entry.prediction, self._timelines[target.timeline_id])
            self.predictions[target.case_id] = self._visible(prediction, target.case_id)
        elif first is entry:
            self._problems["queries that the harness failed on count as missing"].append(target.case_id)
        elif file == first_file and self._fit(entry, target) < self._fit(first, target):
            self._problems[_NOT_ASKED].append(entry.key)  # Another conversation asks the same.
        else:
            raise InputError(
                f"{entry.where}: a second result for query {quoted(target.case_id)}; "
                f"the first is at {first.where}"
            )

    def _in_our_ids(self, entry: Entry, prediction: Prediction, history: _TimelineNames) -> Prediction:
        known = history.sessions
        if entry.has_corpus_ids:
            known = _sessions_of_documents([item.sessions[0] for item in prediction.items], known)
        # An unknown id keeps its place, or the ranks after it would improve. Scoring warns of it.
        items = tuple(
            ResultItem(
                # With no text, an item that names a turn would stand for its whole session.
                item.text
                or "\n".join(history.turns[each].text for each in item.sessions if each in history.turns),
                tuple(known.get(name, name) for name in item.sessions),
            )
            for item in prediction.items
        )
        return replace(prediction, items=items)

    def _visible(self, prediction: Prediction, case_id: str) -> Prediction:
        """The prediction without a model's thinking, which is no part of its answer."""

        def visible(text: str) -> str:
            if (said := without_thinking(text)) is None:
                self._problems["answers with an unclosed thinking block count as empty"].append(case_id)
            return said or ""

        answer, blanks = prediction.answer, prediction.blanks
        return replace(
            prediction, answer=answer and visible(answer), blanks=blanks and tuple(map(visible, blanks))
        )

    def warnings(self) -> list[str]:
        return [f"{problem}: {_examples(names)}" for problem, names in self._problems.items()]


def _may_be_same_chat(chat: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """Whether two names may mean one BEAM chat. Either may lack its size, or its number too."""
    return all(mine == theirs for mine, theirs in zip(reversed(chat), reversed(other), strict=False))


def _sessions_of_documents(corpus_ids: list[str], known: dict[str, str]) -> dict[str, str]:
    """The session that each of LongMemEval's document ids names.

    A turn's id is its session's with a number added, but sessions' ids end in numbers too, so the reading
    that fits more of the list wins. In either, LongMemEval's script writes "noans" for "answer" where the
    user's words hold no evidence.
    """
    known = {name.replace("answer", "noans"): session for name, session in known.items()} | known
    sessions = {each: known[each] for each in corpus_ids if each in known}
    turns = {each: known[name] for each in corpus_ids if (name := re.sub(r"_\d+$", "", each)) in known}
    return sessions | turns if len(turns) > len(sessions) else turns | sessions


def _one_spaced(text: str) -> str:
    return " ".join(text.split())


def _words(name: str) -> str:
    return re.sub(r"[\W_]+", " ", name).strip().casefold()


def _examples(names: list[str]) -> str:
    distinct = list(dict.fromkeys(names))
    shown = ", ".join(map(quoted, distinct[:3]))
    return f"{shown} and {len(distinct) - 3} more" if len(distinct) > 3 else shown
