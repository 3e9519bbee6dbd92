"""Opens chat logs, and gives each person's sessions in order of time.

Conversations come unsorted and may not fit in memory, so they pass through a temporary database, which
has no name in any folder and goes when it is closed.
"""

import hashlib
import heapq
import json
import re
import sqlite3
import zipfile
import zlib
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from datetime import datetime, timedelta
from itertools import accumulate, count, groupby, islice
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from memtrial.errors import InputError, Notify
from memtrial.files.json_stream import first_json_keys
from memtrial.files.reading import quoted
from memtrial.logs.formats import Conversation, File, FileReader, Message, format_of, is_json, read_columns
from memtrial.output.benchmark import IDENTIFYING_KEYS, open_benchmark
from memtrial.output.dataset import FILES, MANIFEST, SESSIONS
from memtrial.output.importers import beam, huggingface, locomo
from memtrial.records import Role, Session, Turn

PROJECT = "logs"
"""The project of every session that comes from logs."""
# A conversation goes on in a new session after so long a pause, or so many messages.
_PAUSE, _MOST_MESSAGES = timedelta(hours=2), 1000
_UNDATED_START, _UNDATED_STEP = datetime(2020, 1, 1, 9), timedelta(days=1)
_UNPROMPTED = "messages to a user who says nothing"
_REPEATED = "messages that an earlier record had"
# The user of conversations with no id, when others have one. A question is about them only if it says so.
_NO_ID = "(no id)"
_UNCLEAR = "(unclear)"
_ENDINGS = (".json", ".jsonl", ".ndjson", ".csv", ".tsv", ".zip")
# An export has other files too, and a large one comes in parts.
_EXPORTED = re.compile(r"conversations([-_ ].*)?\.(json|zip)", re.IGNORECASE)
_MOST_NESTED_ZIPS = 2


class Person(NamedTuple):
    id: str
    """The user's id, which is empty if the logs name no user."""
    messages: int
    first: datetime
    last: datetime


class _RowOrder:
    """Detects a table that runs backwards, which matters only where a message and its reply share a time.

    Falling times are not enough: a list of exchanges may have the newest first, and yet each message above
    its reply.
    """

    def __init__(self) -> None:
        self._time: datetime | None = None
        self._opener: Role | None = None
        self._steps_back = self._replies_first = 0

    def add(self, role: Role, time: datetime) -> None:
        if time != self._time:
            if self._time:
                self._steps_back += 1 if time < self._time else -1
            self._time, self._opener = time, role
        elif self._opener not in (None, role):
            self._replies_first += 1 if role == "user" else -1
            self._opener = None

    @property
    def is_newest_first(self) -> bool:
        return self._steps_back > 0 and self._replies_first > 0


class Logs:
    """Chat logs that have been read into the temporary database. `open_logs` makes one."""

    def __init__(self, path: Path, database: sqlite3.Connection) -> None:
        self.path, self._database = path, database
        self.formats: set[str] = set()
        self.left_out: Counter[str] = Counter()
        self.undated = 0
        """How many conversations had no time, and were dated a day after the one before them in the file."""
        self.people: list[Person] = []
        """The users, starting with those who have the most messages."""
        self._readings = count()
        self._digest = hashlib.sha256()
        self._latest: dict[str, tuple[str, datetime]] = {}
        self._last: tuple[str, datetime] | None = None
        self._rows = 0
        database.executescript(
            """CREATE TABLE messages (user, conversation, time, role, text);
            CREATE TABLE records (digest PRIMARY KEY, conversation) WITHOUT ROWID;
            CREATE TABLE spans (reading, time, first, rows);
            CREATE INDEX in_order ON spans (reading, time, first);"""
        )

    @property
    def fingerprint(self) -> str:
        """A short hash of what was said, which does not depend on the format that it was saved in."""
        return self._digest.hexdigest()[:12]

    def sessions(
        self, person: Person, persona_id: str, *, latest: int | None = None, cuts: Sequence[datetime] = ()
    ) -> Iterator[Session]:
        """A person's sessions, or only the `latest` few.

        Each time in `cuts`, which is sorted, ends a session.
        """
        database, reading = self._database, next(self._readings)
        since = heapq.nlargest(latest, self._spans(person, ()))[-1] if latest else ()
        spans = (span for span in self._spans(person, cuts) if span[:2] >= since[:2])
        database.executemany(f"INSERT INTO spans VALUES ({reading}, ?, ?, ?)", spans)
        in_order = database.execute(
            "SELECT time, rows FROM spans WHERE reading = ? ORDER BY 1, first", [reading]
        )
        for number, (time, rows) in enumerate(in_order, 1):
            said = database.execute(
                "SELECT role, text FROM json_each(?) CROSS JOIN messages ON messages.rowid = value", [rows]
            )
            # Several messages in a row from one speaker make one turn.
            runs = groupby(said, key=lambda message: message[0])
            yield Session(
                id=f"{persona_id}-l{number:03}",
                persona_id=persona_id,
                project_id=PROJECT,
                time=datetime.fromisoformat(time),
                turns=tuple(Turn(role=role, text="\n\n".join(text for _, text in run)) for role, run in runs),
                origin="logs",
            )

    def announce(self, notify: Notify) -> None:
        messages, people = sum(person.messages for person in self.people), len(self.people)
        notify(f"Read {messages:,} messages of {people:,} user{'s' * (people > 1)} from {self.path}.")
        for note in self.notes:
            notify(note)

    @property
    def notes(self) -> list[str]:
        notes = [f"Left out: {_listed(self.left_out)}."] if self.left_out else []
        if any("unknown role" in reason for reason in self.left_out):
            notes.append("To keep such a role, give --columns user_role=NAME or assistant_role=NAME.")
        spellings = Counter(normalize("NFKC", person.id).casefold().rstrip(".") for person in self.people)
        for alike in islice((name for name, times in spellings.items() if times > 1), 1):
            notes.append(
                f"The user id {quoted(alike)} has several spellings, and each is taken for another user."
            )
        if any(person.id == _NO_ID for person in self.people):
            notes.append(f"Conversations with no user id are taken for those of one more user, {_NO_ID!r}.")
        if self.undated:
            notes.append(
                f"Conversations with no time: {self.undated:,}. Each is dated a day after the one before it "
                "in the file. If the times are in a field that was not recognised, give --columns time=NAME."
            )
        return notes

    def _spans(self, person: Person, cuts: Sequence[datetime]) -> Iterator[tuple[str, int, str]]:
        """Each session's time, the row of its first message, and all of its rows as JSON."""
        found = self._database.execute(
            "SELECT conversation, time, rowid, role FROM messages WHERE user = ? ORDER BY 1, 2, 3",
            [person.id],
        )
        for _, messages in groupby(found, key=lambda message: message[0]):
            start, last = "", datetime.min
            rows: list[int] = []
            for _, written, row, role in messages:
                time = datetime.fromisoformat(written)
                is_cut = bisect_left(cuts, time) > bisect_left(cuts, last)
                is_over = role == "user" and (time - last > _PAUSE or len(rows) >= _MOST_MESSAGES)
                if rows and (is_cut or is_over):
                    yield start, rows[0], json.dumps(rows)
                    rows = []
                start, last = start if rows else written, time
                rows.append(row)
            yield start, rows[0], json.dumps(rows)

    def _add_file(self, conversations: Iterable[Conversation]) -> None:
        first, order = self._rows + 1, _RowOrder()
        for conversation in conversations:
            user, id_, messages, record_id = conversation
            if record_id is not None and messages:
                id_, messages = self._new_part(conversation, id_ or f"#{self._rows:012}")
            for role, text, time in messages:
                if time and record_id is None:
                    order.add(role, time)
                time = time or self._next_time(user, id_, role)
                self._latest[user] = self._last = id_, time
                row = user, id_, time.isoformat(timespec="microseconds"), role, text
                self._database.execute("INSERT INTO messages VALUES (?, ?, ?, ?, ?)", row)
                self._digest.update("\0".join((user, *row[2:], "")).encode())
                self._rows += 1
        if order.is_newest_first:  # Rows' numbers settle ties in time. Two steps keep them unique.
            self._database.execute(
                "UPDATE messages SET rowid = rowid - ?1 - ?2 WHERE rowid >= ?1", [first, self._rows]
            )
            self._database.execute("UPDATE messages SET rowid = -rowid WHERE rowid < 0")

    def _find_owners(self) -> None:
        """Give each message its user.

        A reply may have no user id or the bot's, and only a first row may have one.
        """
        users = self._database.execute(
            "SELECT user, max(role), min(role) FROM messages GROUP BY 1"
        ).fetchall()
        # If some replies have their user's id, then no id is the bot's.
        replies_have_ids = any(user and one != other for user, one, other in users)
        ids = {user for user, role, _ in users if user and (role == "user" or replies_have_ids)}
        if len(users) in (1, len(ids)):
            return
        found = self._database.execute("SELECT conversation, rowid, user, role FROM messages ORDER BY 1, 2")
        self._database.execute("CREATE TABLE owners (row INTEGER PRIMARY KEY, user)")
        for conversation, rows in groupby(found, key=lambda row: row[0]):
            owners = _owners((row[1:] for row in rows), ids, is_one_chat=bool(conversation))
            self._database.executemany("INSERT INTO owners VALUES (?, ?)", owners)
        self._database.execute(
            """UPDATE messages SET user = (SELECT user FROM owners WHERE row = messages.rowid)
            WHERE rowid IN (SELECT row FROM owners)"""
        )
        if ids:
            self._database.execute("UPDATE messages SET user = ? WHERE user = ''", [_NO_ID])

    def load(self, files: Iterable[Iterable[Conversation]]) -> None:
        for conversations in files:
            self._add_file(conversations)
        self._database.execute("CREATE INDEX by_user ON messages (user, conversation, time, role)")
        self._find_owners()
        people = self._database.execute(
            """SELECT user, count(*), min(time), max(time), sum(role = 'user') FROM messages
            GROUP BY user ORDER BY 2 DESC, 1"""
        )
        for user, number, first, last, own in people:
            if own:
                self.people.append(Person(user, number, *map(datetime.fromisoformat, (first, last))))
            else:
                reason = "replies that may be to any of several users" if user == _UNCLEAR else _UNPROMPTED
                self.left_out[reason] += number
        self.left_out = +self.left_out
        if not self.people:
            raise InputError(" ".join([f"{self.path}: no message from a user was found.", *self.notes]))

    def _next_time(self, user: str, conversation: str, role: Role) -> datetime:
        """A time for a message that has none."""
        if self._last and self._last[0] == conversation and (role == "assistant" or not user):
            return self._last[1]  # The message's row may not name its user.
        before, time = self._latest.get(user, (None, _UNDATED_START - _UNDATED_STEP))
        self.undated += before != conversation
        step = _UNDATED_STEP if time.year < 3000 else timedelta(minutes=1)  # Or the calendar would run out.
        return time if before == conversation else time + step

    def _new_part(self, conversation: Conversation, id_: str) -> tuple[str, list[Message]]:
        """A conversation's id, and those of its messages that no earlier record had.

        A log of requests repeats the whole conversation in each, and two exports may overlap.
        """
        messages = conversation.messages
        digests = list(
            accumulate(
                (f"{role}\0{text}".encode() for role, text, _ in messages),
                lambda before, text: hashlib.sha256(before + text).digest(),
                initial=f"{conversation.user}\0{conversation.id}\0".encode(),
            )
        )
        # The same words at another time, or in a record with another id, were said again.
        whole = hashlib.sha256(
            digests[-1] + f"{conversation.record_id}\0{messages[-1].time}".encode()
        ).digest()
        known = 0
        for length, digest in reversed([*enumerate(digests[:-1]), (len(messages), whole)][1:]):
            earlier = self._database.execute("SELECT conversation FROM records WHERE digest = ?", [digest])
            if found := earlier.fetchone():
                id_, known = found[0], length
                break
        for digest in (digests[-1], whole):
            self._database.execute("INSERT OR REPLACE INTO records VALUES (?, ?)", (digest, id_))
        self.left_out[_REPEATED] += known
        return id_, messages[known:]


def _owners(
    rows: Iterable[tuple[int, str, Role]], ids: set[str], *, is_one_chat: bool
) -> Iterator[tuple[int, str]]:
    """The user of each row that names none of the `ids`: whoever spoke last, or else speaks first.

    While several users wait for a reply, the owner of each reply is unclear until all have had one.
    """
    owner: str | None = None
    greetings: list[int] = []
    waiting: set[str] = set()
    replies = 0
    for row, user, role in rows:
        if role == "user":
            owner = user or (owner if is_one_chat else "") or ""
            yield from ((each, owner) for each in (*greetings, *[row] * (owner != user)))
            greetings.clear()
            waiting.add(owner)
        elif user in ids:
            waiting.discard(user)
        elif owner is None:
            greetings.append(row)
        else:
            yield row, _UNCLEAR if len(waiting) > 1 else owner
            if (replies := replies + 1) >= len(waiting):
                waiting, replies = set(), 0


@contextmanager
def open_logs(path: str | Path, columns: str | None = None) -> Iterator[Logs]:
    """Read a file, a zip or a folder of logs. A public benchmark will do too, and its labels are ignored."""
    path, named = Path(path), read_columns(columns)
    # In a notebook, a run goes on in a thread of its own.
    with closing(sqlite3.connect("", check_same_thread=False)) as database:
        logs = Logs(path, database)
        try:
            logs.load(_conversations(logs, named))
        except (zipfile.BadZipFile, zlib.error, NotImplementedError) as error:
            raise InputError(f"{path}: the zip file cannot be read: {error}") from error
        except sqlite3.OperationalError as error:
            raise InputError(f"{path}: cannot be sorted in the temporary folder: {error}") from error
        yield logs


def is_benchmark(path: Path) -> bool:
    """Whether the path holds a benchmark rather than logs, as far as its first record shows."""
    folder = path.parent if path.name in FILES else path
    if (folder / SESSIONS).exists() and (folder / MANIFEST).exists():
        return True
    if huggingface.export_at(path) or beam.files_at(path) or locomo.refined_files(path):
        return True
    first = log_files(path)[0]
    if first.name.lower().endswith(".zip") or not is_json(first):
        return False
    keys = []
    for key in first_json_keys(first):
        keys.append(key)
        if format_of(keys, {}):
            return False
        if key in IDENTIFYING_KEYS and key != "conversation":  # LoCoMo's, but also a name for a chat's id.
            return True
    return False


def _conversations(logs: Logs, named: Mapping[str, str]) -> Iterator[Iterator[Conversation]]:
    """The conversations of each file in turn."""
    if not is_benchmark(logs.path):
        for file in unzipped(log_files(logs.path)):
            yield FileReader(file, named, logs.formats, logs.left_out).conversations()
    else:
        yield _in_benchmark(logs)


def _in_benchmark(logs: Logs) -> Iterator[Conversation]:
    benchmark = open_benchmark(logs.path)
    logs.formats.add(benchmark.source)
    for timeline in benchmark.timelines():
        for place, session in enumerate(timeline.sessions):
            said = [
                Message(turn.role, turn.text, session.time) for turn in session.turns if turn.text.strip()
            ]
            yield Conversation(timeline.id, f"{place:09}", said)


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{reason} ({number:,})" for reason, number in counts.most_common())


def log_files(place: File) -> list[File]:
    """The file itself, or the logs in a folder: an export's conversations, or else all that could be logs."""
    try:
        if not place.exists() and isinstance(place, Path):
            raise InputError(f"{place}: there is no such file or folder")
        if not (place.is_dir() or place.is_file()):
            raise InputError(f"{place}: a pipe or device cannot be read twice; save it to a file first")
        if not place.is_dir():
            return [place]
        files = [file for file in _walk(place) if file.name.lower().endswith(_ENDINGS)]
    except OSError as error:
        raise InputError(f"{place}: cannot be read: {error.strerror}") from error
    if not files:
        raise InputError(f"{place}: it holds no {', '.join(_ENDINGS)} file")
    return [file for file in files if _EXPORTED.fullmatch(file.name)] or files


def _walk(folder: File) -> Iterator[File]:
    inside: list[File] = [each for each in folder.iterdir() if not each.name.startswith((".", "__MACOSX"))]
    for each in sorted(inside, key=lambda each: each.name):
        yield from _walk(each) if each.is_dir() else [each]


def unzipped(files: Iterable[File], depth: int = 0) -> Iterator[File]:
    for file in files:
        if not file.name.lower().endswith(".zip"):
            yield file
            continue
        if depth == _MOST_NESTED_ZIPS:
            raise InputError(f"{file}: it lies too deep within other zip files; unzip it first")
        with file.open("rb") as raw, zipfile.ZipFile(raw) as archive:
            if any(member.flag_bits & 1 for member in archive.infolist()):
                raise InputError(f"{file}: it has a password; unzip it first")
            archive.filename = str(file)
            yield from unzipped(log_files(zipfile.Path(archive)), depth + 1)
