"""The `compare` command, and how it prints a comparison as text or Markdown."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from memtrial.cli.flags import PATH
from memtrial.cli.printing import (
    Row,
    echo,
    gap_in_words,
    notify,
    print_json,
    print_table,
    printable,
    say,
)

if TYPE_CHECKING:
    from memtrial.scoring.agreement import TwoJudges
    from memtrial.scoring.compare import MetricChange, RunComparison, SystemChange


_COLUMNS = ("baseline", "candidate", "change (95% interval)", "verdict")


def _parse_drops(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, float]:
    limits: dict[str, float] = {}
    for text in given:
        metric, _, amount = (part.strip() for part in text.partition("="))
        if metric in limits:
            raise click.BadParameter(f"{metric!r} is given twice")
        try:
            limits[metric] = float(amount)
        except ValueError:
            raise click.BadParameter(f"{text!r} is not METRIC=AMOUNT, such as recall@10=0.02") from None
    return limits


@click.command("compare")
@click.argument("baseline", type=PATH)
@click.argument("candidate", type=PATH)
@click.option("--baseline-system", metavar="NAME", help="Compare only this system of the baseline.")
@click.option("--candidate-system", metavar="NAME", help="Compare only this system of the candidate.")
@click.option(
    "--max-drop",
    multiple=True,
    callback=_parse_drops,
    metavar="METRIC=AMOUNT",
    help="Fail if the metric gets worse by more than AMOUNT, as in delivered=0.02 or chain:exact=0.1. "
    "Repeatable.",
)
@click.option("--allow-noise", is_flag=True, help="Let a drop beyond --max-drop pass if it is within noise.")
@click.option("--allow-different", is_flag=True, help="Accept runs whose data or settings differ.")
@click.option("--markdown", is_flag=True, help="Print Markdown, as for a pull request.")
@click.option("--json", "as_json", is_flag=True, help="Print every metric as JSON.")
def compare_command(baseline: Path, candidate: Path, markdown: bool, as_json: bool, **options: Any) -> int:
    """Compare two runs query by query.

    Each change is CANDIDATE minus BASELINE. BASELINE may be a file from `export RUN --format baseline`.
    The command exits with 1 if the runs are not comparable, or a metric drops by more than --max-drop.
    """
    from memtrial.scoring.compare import compare

    if markdown and as_json:
        raise click.UsageError("give either --markdown or --json")
    comparison = compare(baseline, candidate, **options)
    if markdown or as_json:
        (_print_markdown if markdown else print_json)(comparison)
        _print_problems(comparison)
    else:
        _print_text(comparison)
    return 0 if comparison.ok else 1


def _print_text(comparison: RunComparison) -> None:
    echo(f"Baseline:  {comparison.baseline}")
    echo(f"Candidate: {comparison.candidate}")
    for line in _objections(comparison):
        say(line)
    for system in comparison.systems:
        if system.metrics:
            click.echo(f"\n{printable(_title(system))}")
            for header, rows in _tables(system, comparison):
                print_table(header, rows)
            if system.resampling:
                click.echo()
                say(_precision(system))
    if judges := comparison.judges:
        print_table(*_ranking_table(judges))
        click.echo()
        say(_agreement(judges))
    for line in _outcome(comparison):
        click.echo()
        say(line)
    for warning in comparison.warnings:
        notify(f"Warning: {warning}")


def _print_markdown(comparison: RunComparison) -> None:
    blocks = [f"## {_escaped(comparison.candidate)} against {_escaped(comparison.baseline)}"]
    blocks += (f"**{_escaped(line)}**" for line in (*_objections(comparison), *_outcome(comparison)))
    for system in comparison.systems:
        if system.metrics:
            blocks.append(f"### {_escaped(_title(system))}")
            for header, rows in _tables(system, comparison):
                blocks.append(_markdown_table(header, rows))
            if system.resampling:
                blocks.append(_precision(system))
    if judges := comparison.judges:
        blocks += (
            "### The two judges",
            _markdown_table(*_ranking_table(judges)),
            _escaped(_agreement(judges)),
        )
    blocks += (f"Warning: {_escaped(warning)}" for warning in comparison.warnings)
    click.echo("\n\n".join(blocks))


def _print_problems(comparison: RunComparison) -> None:
    """Says on standard error why it failed, so that a CI log shows it when the result goes to a file."""
    if not comparison.ok:
        for line in (*_objections(comparison), *_outcome(comparison)):
            notify(line)


def _escaped(text: str) -> str:
    from memtrial.output.exporters.common import escaped

    return escaped(printable(text))


def _markdown_table(header: Row, rows: list[Row]) -> str:
    alignment = (":--", "--:", "--:", "--:", ":--")[: len(header)]
    return "\n".join(f"| {' | '.join(map(_escaped, line))} |" for line in (header, alignment, *rows))


def _ranking_table(judges: TwoJudges) -> tuple[Row, list[Row]]:
    rankings = judges.baseline_ranking, judges.candidate_ranking

    def placed(name: str, means: dict[str, float]) -> str:
        return f"{means[name]:.3f} ({1 + sum(mean > means[name] for mean in means.values())})"

    rows: list[Row] = [[name, *(placed(name, means) for means in rankings)] for name in rankings[0]]
    return ("mean grade (place)", judges.baseline, judges.candidate), rows


def _agreement(judges: TwoJudges) -> str:
    kappa = "undefined" if judges.kappa is None else f"{judges.kappa:z.2f}"
    swaps = (
        "; ".join(f"{second} passes {first}" for first, second in judges.swapped)
        or "a tie appears or is broken"
    )
    return (
        f"The judges give the same grade to {judges.exact:.0%} of {judges.compared:,} answers "
        f"(Cohen's kappa {kappa}), and the candidate's mean is {judges.candidate_minus_baseline:+z.2f} from "
        f"the baseline's. The ranking {f'changes: {swaps}' if judges.ranking_changes else 'is the same'}."
    )


def _precision(system: SystemChange) -> str:
    notes = [system.resampling.in_words if system.resampling else "", gap_in_words(system.detectable_gap)]
    if any(change.estimated for change in system.metrics.values()):
        notes.append(
            "Some figures are estimates, because the retrieved text is paraphrased. To have a model check "
            "it, score both runs with --model."
        )
    groups = (system.metrics, *system.by_skill.values(), *system.by_hurdle.values())
    noise = (change for group in groups for change in group.values() if change.verdict == "within noise")
    if any(low > 0 or high < 0 for low, high in (change.interval for change in noise)):
        notes.append(
            "A change whose interval excludes 0 is still within noise if too few queries differ to pass a "
            "sign-flip test, which takes at least 6."
        )
    return " ".join(filter(None, notes))


def _title(system: SystemChange) -> str:
    against = "" if system.baseline == system.candidate else f" against {system.baseline}"
    return (
        f"{system.candidate}{against}, on {system.queries:,} {'query' if system.queries == 1 else 'queries'}"
    )


def _tables(system: SystemChange, comparison: RunComparison) -> Iterator[tuple[Row, list[Row]]]:
    from memtrial.scoring.metrics import headlines, is_listed

    # The other cutoffs are in the JSON.
    names = [n for n in system.metrics if is_listed(n) or n in comparison.max_drop]
    yield ("metric", *_COLUMNS), [_row(name, system.metrics[name]) for name in names]
    for name in headlines(system.metrics):
        for title, groups in (("skill", system.by_skill), ("hurdle", system.by_hurdle)):
            if rows := [_row(label, each[name]) for label, each in groups.items() if name in each]:
                yield (f"{name} by {title}", *_COLUMNS), rows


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
        yield "Failed: the runs are not comparable. If the differences are intended, give --allow-different."
    if comparison.ok and comparison.max_drop:
        limits = ", ".join(f"{metric}={limit:g}" for metric, limit in comparison.max_drop.items())
        yield f"Passed: no regression beyond {limits}."
