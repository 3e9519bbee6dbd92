"""The `stats` command."""

from __future__ import annotations

import math
from pathlib import Path
from typing import TYPE_CHECKING

import click

from memtrial.cli.flags import DATA, setting_flags
from memtrial.cli.printing import command_line, echo, print_json, print_table, say
from memtrial.options import GenerationOptions

if TYPE_CHECKING:
    from memtrial.stats.figures import Histories, Hurdles, QueryStats, Reach, Span, Stats, TurnStats
    from memtrial.stats.run import LogStats

_ABSENT = "-"
_LONGEST_BAR = 40


@click.command("stats")
@click.argument("data", type=DATA)
@setting_flags(GenerationOptions, "columns")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def stats_command(data: Path, columns: str | None, as_json: bool) -> None:
    """Show a dataset's size, difficulty, reach and repetition.

    DATA is a dataset folder, a public benchmark, or your own chat logs. No model is called.
    """
    from memtrial.logs.reading import is_benchmark
    from memtrial.output.dataset import locate
    from memtrial.stats.run import dataset_stats, log_stats

    if columns or not is_benchmark(locate(data)):
        described = log_stats(data, columns)
        if as_json:
            print_json(described)
        else:
            _print_logs(described, data, columns)
        return
    stats = dataset_stats(data)
    if as_json:
        print_json(stats)
        return
    _print_size(stats)
    if stats.queries:
        groups = [*stats.by_type.items(), ("all", stats.queries)]
        _print_queries(groups)
        _print_shortcuts(groups, list(stats.queries.shortcuts))
    if stats.reach:
        _print_reach(stats.reach, stats.reach_by_skill)
    if stats.hurdles:
        _print_hurdles(stats.hurdles)
    print_table(["Turns", ""], _turn_rows(stats.text))
    _print_repetition(stats)


def _print_logs(stats: LogStats, path: Path, columns: str | None) -> None:
    echo(f"{stats.name} (logs: {', '.join(stats.formats)})")
    both = zip(_history_rows(stats), _history_rows(stats.ours), strict=True)
    print_table(["", "Your logs", "Ours, scripted"], ([*theirs, ours] for theirs, (_, ours) in both))
    click.echo()
    for note in stats.notes:
        say(note)
    named = ["--columns", columns] if columns else []
    click.echo(f"Next: {command_line('generate', '--background', path, *named)}")


def _history_rows(stats: Histories) -> list[list[str]]:
    tokens, days = stats.history_tokens, stats.history_days
    return [
        ["users", f"{stats.personas:,}"],
        ["sessions", f"{stats.sessions:,}"],
        ["turns a session", f"{stats.turns / stats.sessions:,.1f}"],
        ["words a turn", f"{stats.words / stats.turns:,.0f}"],
        ["a user's history", _range(tokens, "token") if tokens else _ABSENT],
        ["from first session to last", _range(days, "day") if days else _ABSENT],
        *_turn_rows(stats.text),
    ]


def _print_size(stats: Stats) -> None:
    echo(f"{stats.name} ({stats.source} data)")
    click.echo(f"  Personas  {stats.personas:,}")
    click.echo(f"  Sessions  {stats.sessions:,}, with {stats.turns:,} turns and {stats.words:,} words")
    if stats.history_tokens and stats.history_days:
        length = f"{_range(stats.history_tokens, 'token')} over {_range(stats.history_days, 'day')}"
        click.echo(f"  History   {length}{', for each persona' * (stats.personas > 1)}")
    rate = f", or {stats.queries_per_session:.2f} a session" if stats.queries_per_session else ""
    click.echo(f"  Queries   {stats.queries.count if stats.queries else 0:,}{rate}")
    if sheets := stats.worksheets:
        deltas = f" ({sheets.delta_share:.0%} deltas)" if sheets.edits else ""
        edits = f"{sheets.edits:,} edits{deltas}"
        click.echo(f"  Cells     {sheets.cells:,}, in {sheets.count:,} worksheets, with {edits}")


def _print_queries(groups: list[tuple[str, QueryStats]]) -> None:
    rows = []
    for name, group in groups:
        far = group.distance
        distances = [f"{each:g}" for each in (far.median, far.p90, far.max)] if far else [_ABSENT] * 3
        shares = map(_percent, (group.spread_share, group.stale_share, group.chain_share))
        rows.append([name, f"{group.count:,}", _percent(group.share), *distances, *shares])
    print_table(["Type", "Queries", "Share", "Median", "P90", "Max", "Spread", "Stale", "Chain"], rows)
    say(
        "Median, P90 and Max: how many sessions ago the gold was said. Spread: no single session holds all "
        "the gold. Stale: the gold replaced an earlier value. Chain: the gold was never stated, and must "
        "be worked out from a series of changes."
    )


def _print_shortcuts(groups: list[tuple[str, QueryStats]], names: list[str]) -> None:
    from memtrial.stats.queries import METRIC

    rows = [
        [label, *(f"{group.shortcuts[name]:.3f}" for name in names)]
        for label, group in groups
        if group.shortcuts
    ]
    print_table([METRIC, *names], rows)


def _range(span: Span, unit: str) -> str:
    figures = " to ".join(f"{each:,}" for each in dict.fromkeys((span.min, span.max)))
    return f"{figures} {unit}{'s' * (figures != '1')}"


def _print_reach(reach: Reach, by_skill: dict[str, Reach]) -> None:
    rows = [
        [
            name,
            *(f"{figure:,}" for figure in (each.queries, each.median, each.p90, each.max, each.late_queries)),
            *map(_percent, (each.late_over_128k, each.late_over_half)),
        ]
        for name, each in (*by_skill.items(), ("all", reach))
    ]
    print_table(["Reach", "Queries", "Median", "P90", "Max", "Late", ">128k", ">Half"], rows)
    say(
        "Reach: how many tokens ago the oldest gold was last said. Late: the queries in the second half of "
        "their history. Of those, >128k reach back more than 128,000 tokens, and >Half more than half of the "
        "whole history."
    )
    click.echo()
    for band in reach.histogram:
        label = f"up to {band.up_to:,}" if band.up_to else f"over {band.above:,}"
        share = band.queries / reach.queries
        bar = "#" * math.ceil(share * _LONGEST_BAR)
        click.echo(f"{label:>15} tokens {band.queries:>7,} {_percent(share):>6}  {bar}".rstrip())


def _print_hurdles(hurdles: Hurdles) -> None:
    if not hurdles.any:
        click.echo("\nNo query has a hurdle.")
        return
    shares = (*hurdles.each.items(), ("any", hurdles.any))
    print_table(["Hurdle", "Share of queries"], ([name, _percent(share)] for name, share in shares))


def _turn_rows(text: TurnStats) -> list[list[str]]:
    words = text.user_words
    lengths = f"{words.p5:,}, {words.median:,}, {words.p95:,}" if words else _ABSENT
    return [
        ["words in a user turn: P5, median, P95", lengths],
        ["user turns with several lines", _percent(text.multiline_share)],
        ["assistant's text in sentences with a figure", _percent(text.figure_share)],
    ]


def _print_repetition(stats: Stats) -> None:
    rows = [
        [unit + suffix, _percent(distinct.mean), _percent(distinct.worst), distinct.worst_persona]
        for unit, repetition in stats.distinct.items()
        for suffix, distinct in (("", repetition.verbatim), (", values masked", repetition.masked))
    ]
    print_table(["Distinct within a persona", "Mean", "Worst", "Worst persona"], rows)


def _percent(share: float | None) -> str:
    return _ABSENT if share is None else f"{share:.1%}"
