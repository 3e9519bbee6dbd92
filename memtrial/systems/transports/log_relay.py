"""Copies a child process's standard error to ours, without secrets."""

import codecs
import sys
from contextlib import suppress

from memtrial.files.secrets import environment_secrets

SECONDS_TO_DRAIN_LOG = 1.0
_LONGEST_LINE = 1_000_000


class LogRelay:
    """Writes whole lines, since a secret may arrive in two pieces."""

    def __init__(self) -> None:
        self._secrets = environment_secrets()
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._held = ""

    def feed(self, data: bytes) -> None:
        self._held += self._decoder.decode(data)
        # A progress bar ends its lines with a carriage return.
        end = max(self._held.rfind("\n"), self._held.rfind("\r")) + 1
        if len(self._held) - end > _LONGEST_LINE:
            end = self._held.rfind(" ", end) + 1 or len(self._held)
        self._write(end)

    def flush(self) -> None:
        self._write(len(self._held))

    def _write(self, end: int) -> None:
        text, self._held = self._held[:end], self._held[end:]
        if text and sys.stderr:
            with suppress(OSError):  # A log that nobody reads must not fail the system.
                sys.stderr.write(self._secrets.redact(text))
                sys.stderr.flush()
