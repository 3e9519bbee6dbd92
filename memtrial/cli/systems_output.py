"""Prints what `systems` and `systems check` found."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import groupby
from typing import TYPE_CHECKING

import click

from memtrial.cli.terminal import dollars, printable, say, table
from memtrial.systems.listing import SystemInfo

if TYPE_CHECKING:
    from memtrial.scoring.checks.system import SystemCheck

_HEADINGS = {
    "reference point": "Reference points",
    "re-implementation": "Our re-implementations of published methods",
    "real package": "Real packages",
    "external": "From installed packages",
}


def print_systems_as_json(systems: Sequence[SystemInfo]) -> None:
    click.echo(json.dumps({"systems": [asdict(system) for system in systems]}, indent=2, default=str))


def print_systems(systems: Sequence[SystemInfo], *, with_options: bool) -> None:
    width = max(len(system.name) for system in systems) + 4
    for kind, members in groupby(systems, lambda system: system.kind):
        click.echo(_HEADINGS[kind])
        for system in members:
            _print_entry(system, width, with_options)
        click.echo()
    say("Your own: package.module:Class, path/file.py:Class, cmd:COMMAND or an http(s) URL.")
    say('Options follow the name, as in "bm25[k=5]". `systems show NAME` explains one.')


def print_system(system: SystemInfo) -> None:
    _print_entry(system, len(system.name) + 4, with_options=True)
    if system.notes:
        click.echo(f"\n{system.notes}")


def print_check(checked: "SystemCheck") -> None:
    failed = [check.name for check in checked.checks if check.outcome == "failed"]
    rows = ([check.name, check.outcome, check.detail] for check in checked.checks)
    table(["check", "outcome", "detail"], rows, figures=False)
    click.echo()
    if calls := checked.usage["calls"]:
        say(f"Model calls: {calls}. Cost: {dollars(checked.usage['cost'])}.")
    say(f"{checked.system} fails: {', '.join(failed)}." if failed else f"{checked.system} conforms.")


def _print_entry(system: SystemInfo, width: int, with_options: bool) -> None:
    _print_beside(f"  {system.name}".ljust(width), system.description)
    for line in _details(system, with_options):
        _print_beside(" " * width, line)
    for fix in system.fixes:  # Not wrapped, so that it can be copied.
        click.echo(f"{'':{width}}Not ready. Run: {fix}")


def _details(system: SystemInfo, with_options: bool) -> Iterator[str]:
    if system.needs:
        yield f"Needs {', '.join(system.needs)}."
    if with_options:
        for name, option in system.options.items():
            yield f"[{name}={json.dumps(option.default, default=str)}] {option.description}"


def _print_beside(margin: str, text: str) -> None:
    click.echo(click.wrap_text(printable(text), initial_indent=margin, subsequent_indent=" " * len(margin)))
