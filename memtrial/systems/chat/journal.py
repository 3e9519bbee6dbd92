"""Records each message of a conversation and its outcome, so that a later run can resume it."""

from contextlib import ExitStack
from pathlib import Path
from typing import Self
from uuid import uuid4

from memtrial.errors import InputError
from memtrial.files.writing import remove_if_empty
from memtrial.models.journal import Entry, Journal
from memtrial.records import Record
from memtrial.systems.protocol import CHAT, DURABLE, Tokens

# The keys are this one, each step's number, and the name of each offer that the assistant has made.
_USER = "user"
_BEGUN, _NOT_SENT = Entry("discarded"), Entry("refused")


class Outcome(Record):
    """What came of one request."""

    reply: str | None = None
    fault: str | None = None
    arrived: bool = True
    """False if the assistant may never have received the request."""
    seconds: float = 0
    usage: Tokens | None = None
    warning: str | None = None
    offers: frozenset[str] = frozenset()
    """`CHAT` if the assistant replied at all, and `DURABLE` or `CAN_END_SESSION` if it declared them."""
    request: str = ""
    """A digest of what the user said."""


class ChatJournal:
    """Open inside a `with` block. Without a path it saves nothing."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._file: Journal | None = None
        self._stack = ExitStack()
        self.user = uuid4().hex[:16]
        self.offers: set[str] = set()
        """The offers in all outcomes so far. It is empty until the assistant has replied."""
        self.has_resumed = False
        self.has_restarted = False
        """Whether an earlier run's conversation was dropped, as the assistant's memory is not durable."""

    def __enter__(self) -> Self:
        if not self._path:
            return self
        with Journal(self._path) as earlier:
            users = earlier.entries(_USER)
            self.has_resumed = bool(earlier.entries(DURABLE))
            self.has_restarted = bool(earlier.entries(CHAT)) and not self.has_resumed
        if users and not self.has_resumed:
            self._path.unlink()
        self._file = self._stack.enter_context(Journal(self._path))
        if self.has_resumed:
            self.user = users[0].text
        else:
            self._append(_USER, Entry("kept", self.user))
        return self

    def __exit__(self, *exc_info: object) -> None:
        self._stack.close()
        if self._path and not self.offers and not self.has_resumed:
            # There is nothing to resume, and the file would tie the run's folder to a mistyped address.
            self._path.unlink(missing_ok=True)
            remove_if_empty(self._path.parents[:2])

    @property
    def can_resume(self) -> bool:
        """Whether a later run could go on from here."""
        return bool(self._path) and DURABLE in self.offers

    def earlier_outcome(self, step: int, digest: str) -> Outcome | None:
        """What came of this step in an earlier run, or None if it has yet to be sent."""
        entries = self._file.entries(str(step)) if self._file else []
        if not entries or entries[-1] == _NOT_SENT:
            return None
        if entries[-1] == _BEGUN:
            return Outcome(fault="the run was interrupted before the reply came", arrived=False)
        outcome = Outcome.model_validate_json(entries[-1].text)
        if outcome.request != digest:
            raise InputError(f"{self._path} holds another conversation: give --overwrite, or a new --out")
        self.offers |= outcome.offers
        return outcome

    def record_begun(self, step: int) -> None:
        self._append(str(step), _BEGUN)

    def record_not_sent(self, step: int) -> None:
        self._append(str(step), _NOT_SENT)

    def record_outcome(self, step: int, digest: str, outcome: Outcome) -> None:
        self._append(
            str(step), Entry("kept", outcome.model_copy(update={"request": digest}).model_dump_json())
        )
        for offer in outcome.offers - self.offers:
            self._append(offer, Entry("kept"))
        self.offers |= outcome.offers

    def _append(self, key: str, entry: Entry) -> None:
        if self._file:
            self._file.append(key, entry)
