"""How commands print. Results go to standard output, and everything else to standard error."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from shlex import quote
from sys import argv
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from pydantic import BaseModel


Row = Sequence[str]

_SECONDS_BETWEEN_LOG_LINES = 15


def printable(text: str) -> str:
    """Replaces terminal control codes, which names and messages from users' files and systems may hold."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def echo(line: str) -> None:
    """Prints one line as it is, so that a path or a command in it can be copied."""
    click.echo(printable(line))


def echo_lines(text: str) -> None:
    click.echo("\n".join(map(printable, text.splitlines())))


def notify(line: str) -> None:
    click.echo(printable(line), err=True)


def say(text: str) -> None:
    """Prints prose, wrapped to the width of the terminal."""
    click.echo(click.wrap_text(printable(text)))


def print_json(result: BaseModel | list[Any]) -> None:
    click.echo(json.dumps(result, indent=2, default=lambda each: each.model_dump(mode="json")))


def dollars(cost: float | None) -> str:
    if cost is None:
        return "unknown"
    return f"${cost:,.2f}" if cost >= 0.1 or not cost else f"${cost:.4f}"


def command_line(*arguments: object) -> str:
    """A command to try next, started the way that this one was."""
    program = f"python {quote(argv[0])}" if Path(argv[0]).name == "cli.py" else "memtrial"
    return printable(" ".join([program, *(quote(str(argument)) for argument in arguments)]))


def print_table(header: Row, rows: Iterable[Row], *, figures: bool = True) -> None:
    """Prints nothing if there are no rows. With `figures`, every column but the first is right-aligned."""
    # Imported here, since --json and --help need none of it.
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    shown = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 0, 0, 1))
    for place, title in enumerate(header):
        shown.add_column(
            Text(printable(title)), justify="right" if place and figures else "left", overflow="fold"
        )
    for row in rows:
        shown.add_row(*(Text(printable(cell)) for cell in row))
    if shown.row_count:
        Console().print("", shown)


@contextmanager
def progress_bar(unit: str) -> Iterator[Callable[[int, int], None]]:
    """Yields a function to call with the count done and the total. A log file gets an occasional line."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn, TimeRemainingColumn

    console = Console(stderr=True)
    columns = (BarColumn(), MofNCompleteColumn(), unit, TimeElapsedColumn(), TimeRemainingColumn())
    bar = Progress(*columns, console=console, transient=True)
    task = bar.add_task(unit)
    logged = time.monotonic()

    def advance(done: int, total: int) -> None:
        nonlocal logged
        if console.is_terminal:
            bar.update(task, completed=done, total=total)
            bar.start()
        elif time.monotonic() - logged > _SECONDS_BETWEEN_LOG_LINES:
            logged = time.monotonic()
            notify(f"{done} of {total} {unit}")

    try:
        yield advance
    finally:
        if console.is_terminal:
            bar.stop()


def gap_in_words(gap: float | None) -> str:
    if gap is None:
        return ""
    if gap >= 1:
        return "These queries are too few to detect any gap."
    return f"The smallest gap that these queries could detect is about {gap:.2f}."


def print_next(label: str, command: click.Command, options: Mapping[str, object], *arguments: object) -> None:
    """Prints the command to run next, with those `options` that are set and that `command` has."""
    from memtrial.files.secrets import HIDDEN

    words = [command.name, *arguments]
    for name, value in options.items():
        option = next((each for each in command.params if each.name == name), None)
        if option is None or value is None:
            continue
        if isinstance(value, bool):
            words += option.opts[:1] if value else option.secondary_opts[:1]
        else:
            words += [option.opts[0], _without_secrets(value)]
    click.echo(f"{label}: {command_line(*words)}")
    if any(HIDDEN in str(word) for word in words):
        notify(f"Before you run that command, replace {HIDDEN} with the real value.")


def _without_secrets(value: object) -> object:
    from memtrial.files.secrets import environment_secrets, url_secrets

    if isinstance(value, float) and value.is_integer():
        return int(value)
    return (environment_secrets() | url_secrets(value)).redact(value) if isinstance(value, str) else value
