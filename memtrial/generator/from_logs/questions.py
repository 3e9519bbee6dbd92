"""Reads the user's own questions, and finds their quotes in the logs."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, time
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, get_args

from memtrial.blueprints.fields import suggestion
from memtrial.errors import InputError, Notify
from memtrial.files.reading import quoted
from memtrial.files.tables import column_name, columns_among, read_table, unguarded
from memtrial.files.yaml_reading import read_yaml
from memtrial.generator.from_logs.history import KINDS, LogHistory, LogQuery
from memtrial.judges.blanks import is_right
from memtrial.judges.proofs.solution import typed_blank
from memtrial.logs.formats import USER_COLUMNS
from memtrial.logs.reading import Logs, Person
from memtrial.logs.times import TimeReader, has_clock
from memtrial.records import NO, UNKNOWN, YES, Blank, BlankType, Evidence, Memory, Question, Session
from memtrial.text.tokens import CURRENCIES, sentences
from memtrial.text.values import holds, same_value
from memtrial.text.wording import Wording

LONGEST_VALUE_WORDS = 6
_COLUMNS = {
    "question": ("question", "query", "q"),
    "answer": ("answer", "expected_answer", "expected", "reference", "ground_truth", "a"),
    "quote": ("quote", "evidence", "evidence_quote", "quotes"),
    "time": ("time", "timestamp", "asked_at", "question_date", "datetime", "date"),
    "user": USER_COLUMNS,
    **{name: (name,) for name in ("strike", "also_right", "kind", "subject", "other_value", "other_quote")},
    **{name: (name,) for name in ("quoted_value", "ask", "answer_type")},
}
_NOT_STRUCK = ("", "no", "n", "false", "0")
# A quote is copied from a page, which shows neither Markdown's marks nor the very same spaces and signs.
_GAP, _MARKS = r"[\s*_`]+", "[*_`]*"
_ALIKE = {sign: f"[{signs}]" for signs in ("'‘’", '"“”', "-–—‑") for sign in signs}
_ENDS = re.compile(r"""^[\s"“”…*_`]*(?:\.\.\.)?|(?:\.\.\.|\.)?[\s"“”…*_`]*$""")
_ASKING = re.compile(
    r"\?|\b(?:what|which|who|when|where|how(?: much| many)?|is|are|was|were|do|does|did|have|has|i|me|my"
    r"|we|our|you|the|an?|say|tell|remind)(?:['’]\w+)?\b",
    re.IGNORECASE,
)
_SPREADSHEET_DATE = re.compile(r"\d\d?/\d\d?/\d{4}|\d\d?-[A-Z][a-z]{2}-\d\d(\d\d)?")
_NUMBER = r"\d(?:[\d,.]*\d)?"
_SIGN = f"[{''.join(CURRENCIES)}%]"
_AMOUNT = re.compile(rf"({_SIGN})?(?P<number>{_NUMBER})(?(1)|(?: ?{_SIGN}| ?[^\W\d]+)?)")
_MOST_ROWS_NAMED, _MOST_FAULTS = 5, 20
_Result = TypeVar("_Result")


class _Quote:
    """The words that a row quotes, and the places where each user's logs have them."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.found: defaultdict[Person, list[tuple[datetime, Evidence]]] = defaultdict(list)
        words = re.split(_GAP, _ENDS.sub("", text).strip() or text)
        pattern = _GAP.join(
            _MARKS.join(_ALIKE.get(sign) or re.escape(sign) for sign in word) for word in words
        )
        # "3 nights" is not in "13 nights", nor "$40" in "$40,000". Other scripts have no spaces to go by.
        self._pattern = re.compile(rf"(?<![a-z0-9]){pattern}(?![a-z0-9]|(?<=\d)[.,]\d)", re.IGNORECASE)
        self._longest_word = max(re.findall("[a-z0-9]+", text.lower()), key=len, default="")

    def look_in(self, person: Person, session: Session, turn: int, lower_case: str) -> None:
        if self._longest_word in lower_case and (match := self._pattern.search(session.turns[turn].text)):
            evidence = Evidence(session_id=session.id, turn=turn, quote=match[0])
            self.found[person].append((session.time, evidence))


@dataclass
class _Row:
    where: str
    place: str
    """Its place in the file, such as "row 3"."""
    cells: Mapping[str, str]
    time: datetime | None
    people: Sequence[Person]
    """The users whom it may be about."""
    quotes: list[_Quote] = field(default_factory=list)
    other_quotes: list[_Quote] = field(default_factory=list)


def read_questions(
    path: Path, logs: Logs, latest: int | None, notify: Notify
) -> tuple[list[LogHistory], int]:
    """The history of each user who is asked about, and the number of rows that were struck."""
    listed = list(_listed(path))
    times = TimeReader(
        lambda: (cells[name] for _, cells in listed for name in ("time", "answer")),
        None,
        "write it as in 2025-03-14",
    )
    people = {person.id: person for person in logs.people}
    rows = _for_all(
        partial(_row, f"{path}, {place}", place, cells, times, people)
        for place, cells in listed
        if cells["strike"].lower() in _NOT_STRUCK
    )
    if not rows:
        raise InputError(f"{path}: it has no questions{', since all are struck' * bool(listed)}")
    histories = {person: LogHistory(person, f"p{number}") for number, person in enumerate(logs.people, 1)}
    if nameless := [row for row in rows if len(row.people) > 1]:
        for history in histories.values():
            _look_up(nameless, history, logs, latest)
        found = _for_all(partial(_quoted_person, row) for row in nameless)
        for row, person in zip(nameless, found, strict=True):
            row.people = [person]
    by_person = defaultdict(list)
    for row in rows:
        by_person[row.people[0]].append(row)
    for person, theirs in by_person.items():
        histories[person].cuts = sorted({row.time for row in theirs if row.time})
        _look_up(theirs, histories[person], logs, latest)
    doubts: defaultdict[str, list[str]] = defaultdict(list)
    rows.sort(key=lambda row: row.time or datetime.max)
    queries = _for_all(partial(_query, row, histories[row.people[0]]) for row in rows)
    for row, own in zip(rows, queries, strict=True):
        histories[row.people[0]].queries.append(own)
        for doubt in _doubts(own):
            doubts[doubt].append(row.place)
    for doubt, places in doubts.items():
        more = f" and {len(places) - _MOST_ROWS_NAMED:,} more" if places[_MOST_ROWS_NAMED:] else ""
        notify(f"Warning: {doubt} ({path.name}, {', '.join(places[:_MOST_ROWS_NAMED])}{more}).")
    return [history for history in histories.values() if history.queries], len(listed) - len(rows)


def _for_all(steps: Iterable[Callable[[], _Result]]) -> list[_Result]:
    """Run each row's step. Raises one error for all faulty rows, so that a file can be mended in one go."""
    results, faults = [], []
    for step in steps:
        try:
            results.append(step())
        except InputError as error:
            faults.append(str(error))
    if faults:
        more = [f"and {len(faults) - _MOST_FAULTS:,} more"] if faults[_MOST_FAULTS:] else []
        raise InputError("\n".join([*faults[:_MOST_FAULTS], *more]))
    return results


def _listed(path: Path) -> Iterator[tuple[str, dict[str, str]]]:
    """Each question's place in the file, and all of its fields as text."""
    blank = dict.fromkeys(_COLUMNS, "")
    if path.suffix.lower() not in (".yaml", ".yml", ".json"):
        for row in read_table(path, partial(_columns_in, str(path)), "question and answer"):
            row.checked_place(path)
            yield f"row {row.number}", blank | {name: unguarded(cell) for name, cell in row.cells.items()}
        return
    data = read_yaml(path)
    if isinstance(data, dict) and len(data) == 1:
        [data] = data.values()
    if not isinstance(data, list):
        raise InputError(f"{path}: it should be a list, in which each entry has a question and an answer")
    for number, entry in enumerate(data, 1):
        if not isinstance(entry, dict):
            raise InputError(f"{path}, entry {number}: it should have a question and an answer")
        given = {column_name(str(key)): value for key, value in entry.items()}
        columns = _columns_in(f"{path}, entry {number}", list(given)) or columns_among(given, _COLUMNS)
        cells = {name: _text(given[key]) for name, key in columns.items()}
        if isinstance(given.get("answer"), list):
            cells["answer"], _, cells["also_right"] = cells["answer"].partition("\n")
        yield f"entry {number}", blank | cells


def _columns_in(where: str, header: Sequence[str]) -> dict[str, str] | None:
    """The column for each field. Others are the user's notes, unless one looks like a misspelt field."""
    columns = columns_among(header, _COLUMNS)
    if not {"question", "answer"} <= columns.keys():
        return None
    for name in (name for name in ("quote", "time", "user") if name not in columns):
        for near in get_close_matches(name, header, n=1, cutoff=0.75):
            raise InputError(f"{where}: there is no field {quoted(near)}; did you mean {name!r}?")
    return columns


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "\n".join(map(_text, value))
    if isinstance(value, bool):
        return YES if value else NO
    return "" if value is None else str(value).strip()


def _row(
    where: str, place: str, cells: dict[str, str], times: TimeReader, people: Mapping[str, Person]
) -> _Row:
    for name in ("question", "answer"):
        if not cells[name]:
            raise InputError(f"{where}: it has no {name}")
    if cells["kind"].lower() not in KINDS and not cells["other_quote"]:
        cells["kind"] = ""  # The user has a column of their own with this name.
    for name, known in (("kind", KINDS), ("answer_type", get_args(BlankType)[:-1])):
        cells[name] = cells[name].lower()
        if cells[name] and cells[name] not in known:
            raise InputError(
                f"{where}: there is no {name} {quoted(cells[name])}; {suggestion(cells[name], known)}"
            )
    if _SPREADSHEET_DATE.fullmatch(cells["answer"]) and (day := times.read(cells["answer"], where)):
        cells["also_right"] += f"\n{cells['answer']}"
        cells["answer"] = f"{Wording().day(day)} {day.year}"
    user, asked = cells["user"], times.read(cells["time"], where)
    if user and user not in people and list(people) != [""]:
        raise InputError(
            f"{where}: the logs have no user {quoted(user)}; their ids are like {quoted(next(iter(people)))}"
        )
    if asked and not has_clock(cells["time"]):
        asked = datetime.combine(asked, time(23, 59, 59))
    row = _Row(where, place, cells, asked, [people[user]] if user in people else list(people.values()))
    row.quotes, row.other_quotes = (
        list(map(_Quote, _lines(cells[name]))) for name in ("quote", "other_quote")
    )
    return row


def _lines(cell: str) -> list[str]:
    return [line.strip() for line in cell.split("\n") if any(map(str.isalnum, line))]


def _look_up(rows: Sequence[_Row], history: LogHistory, logs: Logs, latest: int | None) -> None:
    quotes = [quote for row in rows for quote in (*row.quotes, *row.other_quotes)]
    for quote in quotes:
        quote.found.pop(history.person, None)
    for session in history.sessions(logs, latest):
        history.begins = min(history.begins, session.time)
        for number, turn in enumerate(session.turns):
            lower_case = turn.text.lower()
            for quote in quotes:
                quote.look_in(history.person, session, number, lower_case)


def _quoted_person(row: _Row) -> Person:
    """The user whom a row is about, going by its quotes, when it names none."""
    if missing := [quote for quote in row.quotes if not quote.found]:
        raise InputError(f"{row.where}: the quote {quoted(missing[0].text)} is not in the logs")
    people = [person for person in row.people if all(person in quote.found for quote in row.quotes)]
    if len(people) != 1:
        raise InputError(
            f"{row.where}: the logs have {len(row.people):,} users, so it needs a user, such as "
            f"{quoted((people or row.people)[0].id)}, or a quote that only one of them has"
        )
    return people[0]


def _query(row: _Row, history: LogHistory) -> LogQuery:
    cells = row.cells
    if row.time and row.time < history.begins:
        raise InputError(
            f"{row.where}: its time is before the first session, of {history.begins:%Y-%m-%d %H:%M}"
        )
    blank, subject = _blank(cells), cells["subject"] or _subject_of(cells["question"])
    kind = "unsaid" if blank.value == UNKNOWN else cells["kind"].replace("unsaid", "now")
    own = LogQuery(cells["question"], blank, Question(kind=kind, about=(subject,)), time=row.time)
    if kind == "unsaid":
        return own
    gold = _points(row, row.quotes, cells["quoted_value"] or blank.value, subject, history)
    others = _points(row, row.other_quotes, cells["other_value"], subject, history)
    if not (gold and others) or same_value(gold[0].value, others[0].value):
        return own._replace(gold=gold)
    older, newer = (gold[0], others[0]) if kind == "before" else (others[0], gold[0])
    history.memories[newer.id] = newer.model_copy(update={"supersedes": (older.id,)})
    return own._replace(gold=[newer, *gold]) if kind == "before" else own._replace(gold=gold, stale=[older])


def _subject_of(question: str) -> str:
    """The question's own words. They show that a paraphrase such as "Rent: $900" is about it."""
    return " ".join(_ASKING.sub(" ", question).split() or question.split())


def _blank(cells: Mapping[str, str]) -> Blank:
    aliases = dict.fromkeys((*_lines(cells["also_right"]), *_with_units(cells["answer"], cells["quote"])))
    blank = typed_blank(cells["ask"] or cells["question"], cells["answer"], tuple(aliases))
    for word, type_ in ((YES, "yes_no"), (NO, "yes_no"), (UNKNOWN, cells["answer_type"] or "name")):
        # With a quote, "none" is something that was said.
        is_said = word == UNKNOWN and cells["quote"] and blank.value.lower() != UNKNOWN
        if is_right(Blank(ask="", value=word), blank.value) and not is_said:
            return blank.model_copy(update={"value": word, "type": type_})
    return blank


def _with_units(answer: str, quote: str) -> Iterator[str]:
    """Aliases with the quote's unit. A sheet often has 1600 for "$1,600", which `exact` would refuse."""
    if re.fullmatch(_NUMBER, answer):
        for found in _AMOUNT.finditer(quote):
            if found[0] != found["number"] and same_value(found["number"], answer):
                yield found[0]


def _points(
    row: _Row, quotes: Sequence[_Quote], value: str, subject: str, history: LogHistory
) -> list[Memory]:
    """The points that a row's quotes give: one for a quote that states the value, or else one a sentence."""
    points: list[Memory] = []
    for quote in quotes:
        found = quote.found.get(history.person, [])
        evidence = [each for said, each in found if not row.time or said <= row.time]
        if not evidence:
            whose = f" of {quoted(history.person.id)}" if history.person.id else ""
            cause = f"is first said on {found[0][0]:%Y-%m-%d %H:%M}, after its time" if found else ""
            raise InputError(
                f"{row.where}: the quote {quoted(quote.text)} {cause or f'is not in the logs{whose}'}"
            )
        if value not in (YES, NO) and holds(evidence[0].quote, value):
            points.insert(0, _remembered(history, subject, value, evidence))
            continue
        for sentence in (each for each in sentences(evidence[0].quote) if any(map(str.isalnum, each))):
            same = [
                each.model_copy(update={"quote": sentence}) for each in evidence if sentence in each.quote
            ]
            points.append(_remembered(history, subject, sentence, same))
    return points


def _remembered(history: LogHistory, subject: str, value: str, evidence: Sequence[Evidence]) -> Memory:
    """Add a point to the history, or reuse an equal one, so that rows about one fact share it."""
    new = history.memory(subject, value, evidence)
    same = (old for old in history.memories.values() if (old.text, old.evidence) == (new.text, new.evidence))
    return next(same, None) or history.memories.setdefault(new.id, new)


def _doubts(own: LogQuery) -> Iterator[str]:
    value = own.blank.value
    if len(value.split()) > LONGEST_VALUE_WORDS:
        yield "the metric exact needs an answer's very words, so only a judge can grade a long one fairly"
    if re.fullmatch(_NUMBER, value) and not (own.gold or own.blank.aliases):
        yield "the metric exact tells $1,600 from 1600, so give a number's unit if it has one"
    if value not in (YES, NO, UNKNOWN) and holds(own.text, value):
        yield "a question that holds its own answer can be answered without memory"
    if own.gold and own.question.kind != "when" and all(point.value != value for point in own.gold):
        yield "where a quote does not state the answer, the metric delivered looks for all of the quote"
