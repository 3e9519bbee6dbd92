"""`memtrial compare`."""

from pathlib import Path
from typing import Any

import click


def _limits(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, float]:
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
@click.argument("baseline", type=click.Path(path_type=Path))
@click.argument("candidate", type=click.Path(path_type=Path))
@click.option("--baseline-system", metavar="NAME", help="Compare only this system of the baseline.")
@click.option("--candidate-system", metavar="NAME", help="Compare only this system of the candidate.")
@click.option(
    "--max-drop",
    multiple=True,
    callback=_limits,
    metavar="METRIC=AMOUNT",
    help="Fail if the metric gets worse by more, as in delivered=0.02 or chain:exact=0.1. May be repeated.",
)
@click.option("--allow-noise", is_flag=True, help="Let a larger drop pass if it is within noise.")
@click.option("--allow-different", is_flag=True, help="Accept runs whose data or settings differ.")
@click.option("--markdown", is_flag=True, help="Print Markdown, as for a pull request.")
@click.option("--json", "as_json", is_flag=True, help="Print every metric as JSON.")
def command(baseline: Path, candidate: Path, markdown: bool, as_json: bool, **options: Any) -> int:
    """Compare two runs query by query: CANDIDATE minus BASELINE.

    It exits with 1 if the runs are not comparable, or a metric drops by more than --max-drop.
    """
    from memtrial.cli.compare_output import print_comparison, print_markdown, print_problems
    from memtrial.cli.terminal import print_json
    from memtrial.scoring.compare.runs import compare

    if markdown and as_json:
        raise click.UsageError("give either --markdown or --json")
    comparison = compare(baseline, candidate, **options)
    if markdown or as_json:
        (print_markdown if markdown else print_json)(comparison)
        print_problems(comparison)
    else:
        print_comparison(comparison)
    return 0 if comparison.ok else 1
