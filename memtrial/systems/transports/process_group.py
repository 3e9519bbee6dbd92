"""Ends a child process together with all that it started, even if memtrial itself is killed outright.

The child must be started with `start_new_session=True`, which makes it the leader of a process group.
"""

import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

# Its input ends only when memtrial dies. The group then gets 2 s to exit by itself, as a program that reads
# our requests will, and 5 s more after SIGTERM, in which a server can finish writing its memory.
_WATCHDOG = """
import os, sys, time
sys.stdin.read()
import signal
for seconds, stop in (2, signal.SIGTERM), (5, signal.SIGKILL):
    time.sleep(seconds)
    os.killpg(int(sys.argv[1]), stop)
"""


@contextmanager
def watchdog(group: int) -> Iterator[None]:
    """While the block runs, a small process stands by to end the group if we die. Windows has no groups."""
    if sys.platform == "win32":
        yield
        return
    with subprocess.Popen(
        [sys.executable, "-I", "-S", "-c", _WATCHDOG, str(group)],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,  # A signal to our own group must not reach it.
    ) as process:
        try:
            yield
        finally:
            process.kill()


def kill_group(group: int, kill_leader: Callable[[], None]) -> None:
    """`kill_leader` is for Windows, where only the child itself can be ended."""
    with suppress(ProcessLookupError, PermissionError):
        if sys.platform == "win32":
            kill_leader()
        else:
            os.killpg(group, signal.SIGKILL)
