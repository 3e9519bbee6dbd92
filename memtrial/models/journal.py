"""The record of paid replies, which lets an interrupted run go on without paying for them again."""

import asyncio
import hashlib
import json
import os
import sqlite3
import uuid
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal, Self
from weakref import WeakValueDictionary

from pydantic import TypeAdapter

from memtrial.errors import InputError, MemtrialError, Notify, stay_quiet
from memtrial.models.keys import is_web_address, server_of
from memtrial.models.model import Request, parse_model
from memtrial.models.schemas import JsonSchema
from memtrial.models.usage import Charge

FORMAT_VERSION = 1

_APPLICATION_ID = int.from_bytes(b"mtrl")
_CREATE = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS entries (key TEXT NOT NULL, entry BLOB NOT NULL, checksum INTEGER NOT NULL);
CREATE INDEX IF NOT EXISTS entries_by_key ON entries (key);
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""
_SELECT = "SELECT CAST(entry AS BLOB), checksum FROM entries"


@dataclass(frozen=True)
class Entry:
    """A reply with its charge, the charge alone of a discarded one, or the message of a lasting refusal."""

    outcome: Literal["kept", "discarded", "refused"]
    text: str = ""
    charge: Charge | None = None
    borrowed: bool = False
    """It was copied from the journal of another run, which paid for it."""


@dataclass(frozen=True)
class Spent:
    replies: int
    dollars: Decimal
    """The cost of the replies that have a price."""


@dataclass(frozen=True)
class OtherRun:
    """Another run's journal, whose replies may be reused, with the `roles` of that run's manifest."""

    path: Path
    roles: Mapping[str, Mapping[str, Any]]

    def entries(self, key: str) -> list[Entry]:
        rows = _read_other_journal(self.path, f"{_SELECT} WHERE key = ? ORDER BY rowid", key)
        return [
            _entry_adapter().validate_json(entry) for entry, checksum in rows if _is_whole(entry, checksum)
        ]

    def is_first_server(self, role: str, model: str, address: str) -> bool:
        """Like `Journal.is_first_server`. If the journal names no server, the manifest's is taken."""
        key, server = _server_entry(role, model, address)
        if named := self.entries(key):
            return named[0].text == server
        return (key, server) in (_server_entry(*each) for each in _servers_in(self.roles))


@cache
def _entry_adapter() -> TypeAdapter[Entry]:
    return TypeAdapter(Entry)


def call_key(model: str, request: Request, schema: JsonSchema | None) -> str:
    """A hash of all that determines a reply. Timeouts, concurrency and API keys do not."""
    return _digest([model, request.prompt, schema, request.max_tokens, request.place, request.attempt])


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()


def _server_entry(role: str, model: str, address: str) -> tuple[str, str]:
    """The key and the text of the entry that names a role's first server."""
    return f"server of {role} {model}", _digest(server_of(address.partition("?")[0]))


def _servers_in(roles: Mapping[str, Mapping[str, Any]]) -> Iterator[tuple[str, str, str]]:
    for role, record in roles.items():
        if is_web_address(record["address"]):
            yield role, str(parse_model(record["model"])), record["address"]


class Journal:
    """A SQLite file, open inside a `with` block. An entry is committed by the time `append` returns."""

    _database: sqlite3.Connection

    def __init__(
        self,
        path: str | os.PathLike[str],
        *,
        frozen: bool = False,
        other_runs: Sequence[OtherRun] = (),
        notify: Notify = stay_quiet,
    ) -> None:
        """A `frozen` journal is read without locks, so nobody may write it meanwhile.

        Replies may be copied from `other_runs`, and `notify` is told when they are.
        """
        self.path = Path(path)
        self._frozen = frozen
        self._other_runs = other_runs
        self._notify = notify
        self._announced: set[Path] = set()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def __enter__(self) -> Self:
        with self._explaining_failure():
            if self._frozen:
                self._database = sqlite3.connect(f"{self.path.resolve().as_uri()}?immutable=1", uri=True)
                return self
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._database = sqlite3.connect(self.path, isolation_level=None)
            try:
                self._prepare()
            except BaseException:
                self._database.close()
                raise
        return self

    def __exit__(self, *exc_info: object) -> None:
        self._database.close()

    def entries(self, key: str) -> list[Entry]:
        """All that was recorded for one call, oldest first."""
        return list(self._select("WHERE key = ? ORDER BY rowid", key))

    def charges(self) -> Iterator[Charge]:
        """The charge for each reply that this run paid for."""
        return (entry.charge for entry in self._select("") if entry.charge and not entry.borrowed)

    def lock(self, key: str) -> asyncio.Lock:
        """The lock for one key, by which equal concurrent requests share a reply, as they would on replay."""
        return self._locks.setdefault(key, asyncio.Lock())

    def copy_from_other_runs(self, key: str, server: tuple[str, str, str] | None = None) -> list[Entry]:
        """Copy in and return another run's entries for a finished call, so that this journal stands alone.

        If the key names no server, give `server`: a role, model and address that came first in both journals.
        """
        for other in self._other_runs_by_key.get(key, ()):
            if server and not (other.is_first_server(*server) and self.is_first_server(*server)):
                continue
            if (found := other.entries(key)) and found[-1].outcome != "discarded":
                self._announce(other.path.parent)
                found = [replace(entry, borrowed=True) for entry in found]
                for entry in found:
                    self.append(key, entry)
                return found
        return []

    def _announce(self, folder: Path) -> None:
        if folder not in self._announced:
            self._announced.add(folder)
            self._notify(
                f"Reusing replies to identical requests from {folder}. For new replies, give a new --out."
            )

    @cached_property
    def _other_runs_by_key(self) -> dict[str, list[OtherRun]]:
        found = defaultdict(list)
        for other in self._other_runs:
            for (key,) in _read_other_journal(other.path, "SELECT DISTINCT key FROM entries"):
                found[key].append(other)
        return found

    def is_first_server(self, role: str, model: str, address: str) -> bool:
        """Whether this is the first server that was named for the role's model.

        Release 0.1.0 kept replies without their server. They are taken to be the first one's alone.
        """
        key, server = _server_entry(role, model, address)
        if not (named := self.entries(key)):
            self.append(key, Entry("discarded", server))
        return not named or named[0].text == server

    def append(self, key: str, entry: Entry) -> None:
        content = _entry_adapter().dump_json(entry)
        with self._explaining_failure():
            self._database.execute(
                "INSERT INTO entries VALUES (?, ?, ?)", (key, content, zlib.crc32(content))
            )

    def merge(self, other: "Journal") -> None:
        """Add all of another journal's entries, unless one of that name has been merged before."""
        receipt = f"absorbed {other.path.name}"
        if self.entries(receipt):
            return
        with self._explaining_failure(), self._database:
            self._database.execute("BEGIN IMMEDIATE")
            rows = other._database.execute("SELECT * FROM entries ORDER BY rowid")
            self._database.executemany("INSERT INTO entries VALUES (?, ?, ?)", rows)
            self.append(receipt, Entry("discarded"))

    def _select(self, condition: str, *values: str) -> Iterator[Entry]:
        with self._explaining_failure():
            for entry, checksum in self._database.execute(f"{_SELECT} {condition}", values):
                if not _is_whole(entry, checksum):
                    raise self._damaged("a reply does not match its checksum")
                yield _entry_adapter().validate_json(entry)

    def _prepare(self) -> None:
        empty = self._value("SELECT count(*) FROM sqlite_master") == 0
        if not empty:
            self._check()
        # With a write-ahead log, NORMAL loses nothing if the process dies, and saves an fsync a reply.
        self._database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")
        if empty:
            self._database.executescript(_CREATE)

    def _check(self) -> None:
        if self._value("PRAGMA application_id") != _APPLICATION_ID:
            raise InputError(f"{self.path} is not a memtrial journal")
        if (version := self._value("PRAGMA user_version")) != FORMAT_VERSION:
            raise InputError(
                f"the journal {self.path} has format {version}, and this version reads {FORMAT_VERSION}: "
                "upgrade memtrial"
            )
        if self._value("PRAGMA integrity_check(1)") != "ok":
            raise self._damaged("it fails SQLite's integrity check")

    def _value(self, query: str) -> object:
        return self._database.execute(query).fetchone()[0]

    def _damaged(self, cause: object) -> MemtrialError:
        return MemtrialError(
            f"the journal {self.path} is damaged ({cause}): restore it, or delete it to make its calls again"
        )

    @contextmanager
    def _explaining_failure(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.ProgrammingError:
            raise
        except (sqlite3.OperationalError, OSError) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_ERROR:
                raise self._damaged(error) from None
            raise MemtrialError(
                f"cannot use the journal {self.path} ({error}): check the free space and permissions"
            ) from None
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            raise self._damaged(error) from None


def _is_whole(entry: bytes | None, checksum: int) -> bool:
    return entry is not None and zlib.crc32(entry) == checksum


def _read_other_journal(path: Path, query: str, *values: str) -> list[Any]:
    """The rows that a query finds, or none if that journal is damaged or has been deleted meanwhile."""
    address = f"{path.resolve().as_uri()}?mode=rw"  # A reader that cannot write leaves SQLite's log behind.
    with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(address, uri=True)) as database:
        if database.execute("PRAGMA user_version").fetchone()[0] == FORMAT_VERSION:
            return database.execute(query, values).fetchall()
    return []


def name_first_servers(paths: Iterable[Path], roles: Mapping[str, Mapping[str, Any]]) -> None:
    """Record in each journal the servers of its manifest's `roles`, before that manifest is replaced."""
    for path in filter(Path.exists, paths):
        with Journal(path) as journal:
            for server in _servers_in(roles):
                journal.is_first_server(*server)


def spent_in(paths: Iterable[Path]) -> Spent:
    """What these journals paid for. One that has not been started paid nothing."""
    replies, dollars = 0, Decimal(0)
    for path in filter(Path.exists, paths):
        with Journal(path) as journal:
            for charge in journal.charges():
                replies += 1
                dollars += charge.cost or 0
    return Spent(replies, dollars)


def watch_payments(paths: Sequence[Path]) -> Callable[[], bool]:
    """A function that tells whether these journals have paid for a reply since now."""
    before = spent_in(paths).replies
    return lambda: spent_in(paths).replies > before


class Branch(Journal):
    """A worker's part of a journal, since SQLite cannot be written from two machines.

    It replays from the trunk too, which must exist, and must not be written meanwhile.
    """

    def __init__(
        self, path: Path, trunk: Path, other_runs: Sequence[OtherRun] = (), notify: Notify = stay_quiet
    ) -> None:
        super().__init__(path, other_runs=other_runs, notify=notify)
        self._trunk = Journal(trunk, frozen=True)

    def __enter__(self) -> Self:
        self._trunk.__enter__()
        return super().__enter__()

    def __exit__(self, *exc_info: object) -> None:
        super().__exit__()
        self._trunk.__exit__()

    def entries(self, key: str) -> list[Entry]:
        return self._trunk.entries(key) + super().entries(key)


def new_branch_path(trunk: Path) -> Path:
    return trunk.with_suffix(f".{uuid.uuid4().hex}.branch")


def merge_branches(trunk: Path) -> None:
    """Move every branch into the trunk. This can be interrupted, and done again."""
    for path in sorted(trunk.parent.glob(f"{trunk.stem}.{'[0-9a-f]' * 32}.branch")):
        with Journal(trunk) as journal, Journal(path) as branch:
            journal.merge(branch)
        path.unlink()
