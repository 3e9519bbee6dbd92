"""Makes SIGTERM and SIGHUP act as Ctrl-C does, so that child processes are stopped and files closed."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

_STOPPING = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
_cancellers: list[Callable[[], object]] = []


@contextmanager
def stopping_as_on_ctrl_c(*, then_die: bool) -> Iterator[None]:
    """Treat SIGTERM and SIGHUP as Ctrl-C, unless they are already handled or ignored, as under nohup.

    With `then_die` the signal takes its usual course after the block, as a library's caller expects.
    """
    on_main_thread = threading.current_thread() is threading.main_thread()
    taken = [each for each in _STOPPING if on_main_thread and signal.getsignal(each) is signal.SIG_DFL]
    received: list[int] = []

    def interrupt(number: int, frame: FrameType | None) -> None:
        received.append(number)
        # A closing terminal sends SIGHUP twice, and the second must not break off the cleaning up.
        if len(received) == 1:
            _act_as_on_ctrl_c(frame)

    for each in taken:
        signal.signal(each, interrupt)
    try:
        yield
    finally:
        for each in taken:
            signal.signal(each, signal.SIG_DFL)
        if received and then_die:
            signal.raise_signal(received[0])


@contextmanager
def cancelling_with(cancel: Callable[[], object]) -> Iterator[None]:
    """Have those signals call `cancel` where Ctrl-C is ignored, as it is in a shell's background job.

    There asyncio sets no handler that cancels its work.
    """
    _cancellers.append(cancel)
    try:
        yield
    finally:
        _cancellers.remove(cancel)


def _act_as_on_ctrl_c(frame: FrameType | None) -> None:
    if callable(on_ctrl_c := signal.getsignal(signal.SIGINT)):
        on_ctrl_c(signal.SIGINT, frame)
    elif _cancellers:
        _cancellers[0]()
    else:
        raise KeyboardInterrupt
