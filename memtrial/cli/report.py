"""`memtrial report`."""

from pathlib import Path

import click


@click.command("report")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--out", metavar="FILE.html", default="report.html", type=click.Path(path_type=Path), help="The page."
)
def command(paths: tuple[Path, ...], out: Path) -> None:
    """Write one HTML page about datasets and runs, with the cause of each miss.

    A PATH is a run's folder, a dataset's folder, or a public benchmark. The page works
    offline. A run brings its data along, if that is still where it was scored.
    """
    from memtrial.cli.terminal import notify, printable
    from memtrial.report.write import write_report

    click.echo(printable(f"Report: {write_report(paths, out, notify=notify)}"))
