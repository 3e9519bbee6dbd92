"""Prints what `compare` found, for a terminal or as Markdown."""

from collections.abc import Iterator

import click

from memtrial.cli.terminal import Row, notify, printable, say, table
from memtrial.output.exporters.markdown import escaped
from memtrial.scoring.metrics import headlines
from memtrial.scoring.regression import MetricChange, RunComparison, SystemChange

_COLUMNS = ("baseline", "candidate", "change (95% interval)", "verdict")


def print_comparison(comparison: RunComparison) -> None:
    click.echo(printable(f"Baseline:  {comparison.baseline}"))
    click.echo(printable(f"Candidate: {comparison.candidate}"))
    for line in _objections(comparison):
        say(line)
    for system in comparison.systems:
        if system.metrics:
            click.echo(f"\n{printable(_title(system))}")
            for header, rows in _tables(system, comparison):
                table(header, rows)
            if system.resampling:
                click.echo()
                say(system.resampling.in_words)
    for line in _outcome(comparison):
        click.echo()
        say(line)
    for warning in comparison.warnings:
        notify(f"Warning: {warning}")


def print_markdown(comparison: RunComparison) -> None:
    blocks = [f"## {_text(comparison.candidate)} against {_text(comparison.baseline)}"]
    blocks += (f"**{_text(line)}**" for line in (*_objections(comparison), *_outcome(comparison)))
    for system in comparison.systems:
        if system.metrics:
            blocks.append(f"### {_text(_title(system))}")
            for header, rows in _tables(system, comparison):
                lines = (header, (":--", "--:", "--:", "--:", ":--"), *rows)
                blocks.append("\n".join(f"| {' | '.join(map(_text, line))} |" for line in lines))
            if system.resampling:
                blocks.append(system.resampling.in_words)
    blocks += (f"Warning: {_text(warning)}" for warning in comparison.warnings)
    click.echo("\n\n".join(blocks))


def print_problems(comparison: RunComparison) -> None:
    """For a CI log, which would otherwise not say why it failed when the result goes to a file."""
    if not comparison.ok:
        for line in (*_objections(comparison), *_outcome(comparison)):
            notify(line)


def _text(text: str) -> str:
    return escaped(printable(text))


def _title(system: SystemChange) -> str:
    against = "" if system.baseline == system.candidate else f" against {system.baseline}"
    return (
        f"{system.candidate}{against}, on {system.queries:,} {'query' if system.queries == 1 else 'queries'}"
    )


def _tables(system: SystemChange, comparison: RunComparison) -> Iterator[tuple[Row, list[Row]]]:
    # The other cutoffs are in the JSON.
    names = [n for n in system.metrics if "@" not in n or n.endswith("@10") or n in comparison.max_drop]
    yield ("metric", *_COLUMNS), [_row(name, system.metrics[name]) for name in names]
    for name in headlines(system.metrics):
        if rows := [_row(skill, each[name]) for skill, each in system.by_skill.items() if name in each]:
            yield (f"{name} by skill", *_COLUMNS), rows


def _row(label: str, change: MetricChange) -> Row:
    low, high = change.interval
    gap = f"{change.difference:+z.3f} ({low:+z.2f}, {high:+z.2f})"
    return [label, f"{change.baseline:.3f}", f"{change.candidate:.3f}", gap, change.verdict]


def _objections(comparison: RunComparison) -> Iterator[str]:
    if comparison.not_comparable:
        yield f"Not comparable: {'; '.join(comparison.not_comparable)}."


def _outcome(comparison: RunComparison) -> Iterator[str]:
    yield from (f"Failed: {failure}." for failure in comparison.failures)
    if not comparison.ok and not comparison.failures:
        yield "Failed: the runs are not comparable. If the differences are meant, give --allow-different."
    if comparison.ok and comparison.max_drop:
        limits = ", ".join(f"{metric}={limit:g}" for metric, limit in comparison.max_drop.items())
        yield f"Passed: no regression beyond {limits}."
