"""`memtrial show`."""

import shutil
from pathlib import Path

import click

_WIDEST = 110


@click.command("show")
@click.argument("data", type=click.Path(path_type=Path))
@click.argument("item", metavar="[ID]", required=False)
@click.option("--worksheet", metavar="NAME", help="Print this worksheet as of ID, a session or a persona.")
def command(data: Path, item: str | None, worksheet: str | None) -> None:
    """Print a session, a worksheet, or a query with the quotes behind its gold.

    ID names a session, a query or a memory. A persona's id lists its sessions, queries and worksheets,
    and no id lists the personas.
    """
    from memtrial.cli.terminal import command_line, notify, printable
    from memtrial.output.exporters.readable import show

    text = show(data, item, width=min(shutil.get_terminal_size().columns, _WIDEST), worksheet=worksheet)
    click.echo("\n".join(map(printable, text.split("\n"))))
    if item is None:
        notify(f"For a persona's sessions and queries: {command_line('show', data, 'ID')}")
