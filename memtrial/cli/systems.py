"""The commands about memory systems: `systems` and `install`."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from memtrial.cli.flags import PATH, given_flags, setting_flags
from memtrial.cli.printing import dollars, echo, notify, print_json, print_table, printable, say
from memtrial.options import ScoreOptions

if TYPE_CHECKING:
    from memtrial.scoring.system_check import SystemCheck
    from memtrial.systems.listing import SystemInfo


_HEADINGS = {
    "reference point": "Reference points",
    "re-implementation": "Our re-implementations of published methods",
    "real package": "Real packages",
    "external": "From installed packages",
}


@click.group("systems", invoke_without_command=True, subcommand_metavar="[COMMAND]")
@click.option("--options", "with_options", is_flag=True, help="Also list each system's options.")
@click.option("--json", "as_json", is_flag=True, help="Print the list as JSON.")
@click.pass_context
def systems_command(context: click.Context, with_options: bool, as_json: bool) -> None:
    """List, describe or check memory systems.

    With no COMMAND, it lists the systems that can be scored by name.
    """
    if context.invoked_subcommand:
        return
    from memtrial.systems.listing import list_systems

    if as_json:
        click.echo(json.dumps({"systems": [asdict(each) for each in list_systems()]}, indent=2, default=str))
    else:
        _print_systems(list_systems(), with_options=with_options)


@systems_command.command()
@click.argument("name")
def show(name: str) -> None:
    """Describe a system and its options.

    The description includes what to state beside a published score.
    """
    from memtrial.systems.listing import describe_system

    _print_system(describe_system(name))


@systems_command.command()
@click.argument("system")
@click.option(
    "--system-model", "--model", metavar="M", help="Its model, if it calls one. [default: chosen by API key]"
)
@setting_flags(ScoreOptions, "base_url", "key_variable", "embedder", "timeout", "system_timeout")
@click.option("--out", type=PATH, help="The folder for model replies. [default: under runs/]")
@click.option("--json", "as_json", is_flag=True, help="Print the checks as JSON.")
def check(system: str, out: Path | None, as_json: bool, **options: Any) -> int:
    """Check that a system follows the protocol.

    SYSTEM is anything that `score --system` takes. A memory system must keep users apart, respect order and
    simulated time, return at most k items and name only sessions that it was given. An assistant must
    remember, and keep users apart. The command exits with 1 if a check fails.
    """
    from memtrial.scoring.settings import ScoreSettings
    from memtrial.scoring.system_check import check_system

    settings = ScoreSettings(**given_flags(options))
    checked = check_system(system, settings, out=out, notify=notify)
    (print_json if as_json else _print_check)(checked)
    return 0 if checked.ok else 1


def _print_systems(systems: Sequence[SystemInfo], *, with_options: bool) -> None:
    width = max(len(system.name) for system in systems) + 4
    for kind, members in groupby(systems, lambda system: system.kind):
        click.echo(_HEADINGS[kind])
        for system in members:
            _print_entry(system, width, with_options)
        click.echo()
    say("Your own: package.module:Class, path/file.py:Class, cmd:COMMAND or an http(s) URL.")
    say("An assistant: chat:URL or chat:FILE.yaml. live:SYSTEM turns any memory system into one.")
    say('Options follow the name, as in "bm25[k=5]". `systems show NAME` explains one.')


def _print_system(system: SystemInfo) -> None:
    _print_entry(system, len(system.name) + 4, with_options=True)
    if system.notes:
        click.echo(f"\n{system.notes}")


def _print_check(checked: SystemCheck) -> None:
    failed = [check.name for check in checked.checks if check.outcome == "failed"]
    rows = ([check.name, check.outcome, check.detail] for check in checked.checks)
    print_table(["check", "outcome", "detail"], rows, figures=False)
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


@click.group("install")
def install_command() -> None:
    """Install what a memory system needs and pip cannot provide."""


@install_command.command()
def mastra() -> None:
    """Install the npm packages of the mastra-* systems.

    They go in the user's cache folder, or in MEMTRIAL_CACHE. This needs Node 22.13 or later, on PATH or
    in MEMTRIAL_NODE.
    """
    from memtrial.systems.adapters.mastra import install_mastra

    echo(f"Mastra is installed in {install_mastra(notify)}")
