"""The `table` command."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from memtrial.cli.flags import PATH
from memtrial.cli.printing import (
    echo_lines,
    notify,
)
from memtrial.options import split_values


@click.command("table")
@click.argument("runs", nargs=-1, required=True, type=PATH, metavar="RUN...")
@click.option(
    "--by",
    type=click.Choice(["type", "skill", "hurdle", "scenario"]),
    help="Add a column for each such group.",
)
@click.option(
    "--metric",
    "metrics",
    multiple=True,
    metavar="A,B",
    help="The scores to show. [default: the one that ranks the systems]",
)
@click.option("--scores-only", is_flag=True, help="Leave out tokens, cost and latency.")
@click.option(
    "--format",
    "format_",
    type=click.Choice(["markdown", "latex", "csv"]),
    default="markdown",
    help="The table's format.",
)
def table_command(runs: tuple[Path, ...], metrics: tuple[str, ...], format_: str, **options: Any) -> None:
    """Print a table of scores to publish.

    It has a row for each system, and columns by answering model and context. A RUN may be a folder of runs.
    Runs that differ only in their data's seed are pooled, and any that are not comparable are refused.
    """
    from memtrial.report.table import table

    made = table(runs, metrics=list(map(str, split_values(metrics))), **options)
    echo_lines(made.text(format_))
    for note in made.notes if format_ == "csv" else ():
        notify(note)
