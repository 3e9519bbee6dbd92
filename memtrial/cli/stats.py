"""`memtrial stats`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from memtrial.stats.figures import QueryStats, Stats

_ABSENT = "-"


@click.command("stats")
@click.argument("data", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def command(data: Path, as_json: bool) -> None:
    """Show a dataset's size, difficulty and repetition.

    DATA is a dataset folder, or a public benchmark. No model is called.
    """
    from memtrial.cli.terminal import print_json
    from memtrial.stats.run import dataset_stats

    stats = dataset_stats(data)
    if as_json:
        print_json(stats)
        return
    _print_size(stats)
    if stats.queries:
        groups = [*stats.by_type.items(), ("all", stats.queries)]
        _print_queries(groups)
        _print_shortcuts(groups, list(stats.queries.shortcuts))
    _print_repetition(stats)


def _print_size(stats: "Stats") -> None:
    from memtrial.cli.terminal import printable

    click.echo(printable(f"{stats.name} ({stats.source} data)"))
    click.echo(f"  Personas  {stats.personas:,}")
    click.echo(f"  Sessions  {stats.sessions:,}, with {stats.turns:,} turns and {stats.words:,} words")
    rate = f", or {stats.queries_per_session:.2f} a session" if stats.queries_per_session else ""
    click.echo(f"  Queries   {stats.queries.count if stats.queries else 0:,}{rate}")
    if sheets := stats.worksheets:
        deltas = f" ({sheets.delta_share:.0%} deltas)" if sheets.edits else ""
        edits = f"{sheets.edits:,} edits{deltas}"
        click.echo(f"  Cells     {sheets.cells:,}, in {sheets.count:,} worksheets, with {edits}")


def _print_queries(groups: list[tuple[str, "QueryStats"]]) -> None:
    from memtrial.cli.terminal import say, table

    rows = []
    for name, group in groups:
        far = group.distance
        distances = [f"{each:g}" for each in (far.median, far.p90, far.max)] if far else [_ABSENT] * 3
        shares = map(_percent, (group.spread_share, group.stale_share, group.chain_share))
        rows.append([name, f"{group.count:,}", _percent(group.share), *distances, *shares])
    table(["Type", "Queries", "Share", "Median", "P90", "Max", "Spread", "Stale", "Chain"], rows)
    say(
        "Median, P90 and Max: sessions back to the gold. Spread: no single session holds it all. "
        "Stale: it replaced an earlier value. Chain: nobody said it, and it follows from changes."
    )


def _print_shortcuts(groups: list[tuple[str, "QueryStats"]], names: list[str]) -> None:
    from memtrial.cli.terminal import table
    from memtrial.stats.shortcuts import METRIC

    rows = [
        [label, *(f"{group.shortcuts[name]:.3f}" for name in names)]
        for label, group in groups
        if group.shortcuts
    ]
    table([METRIC, *names], rows)


def _print_repetition(stats: "Stats") -> None:
    from memtrial.cli.terminal import table

    rows = [
        [unit + suffix, _percent(distinct.mean), _percent(distinct.worst), distinct.worst_persona]
        for unit, repetition in stats.distinct.items()
        for suffix, distinct in (("", repetition.verbatim), (", values masked", repetition.masked))
    ]
    table(["Distinct within a persona", "Mean", "Worst", "Worst persona"], rows)


def _percent(share: float | None) -> str:
    return _ABSENT if share is None else f"{share:.1%}"
