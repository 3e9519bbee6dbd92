"""The `score` command. `summary` and `details` print its results."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from memtrial.cli.flags import DATA, PATH, call_flags, given_flags, setting_flags
from memtrial.cli.printing import (
    command_line,
    dollars,
    echo_lines,
    notify,
    print_json,
    print_table,
    say,
)
from memtrial.limits import check_flags
from memtrial.options import GRID, ScoreOptions

if TYPE_CHECKING:
    from memtrial.scoring.estimate import ScoreEstimate, Spending
    from memtrial.scoring.folder import Run


@click.command("score")
@click.argument("data", type=DATA)
@click.option(
    "--system",
    "systems",
    multiple=True,
    metavar="A,B",
    help="The systems to score. Each is a name from `memtrial systems`, module:Class, file.py:Class, a URL, "
    "cmd:COMMAND or mcp:FILE. An assistant is chat:URL, chat:FILE or live:SYSTEM. Options follow a name, as "
    'in "bm25[k=5]". Repeatable.',
)
@click.option("--results", type=PATH, help="Score a file of predictions that were made elsewhere.")
@setting_flags(ScoreOptions, "retrieval_only", "model", "judge", "memory_judge", "system_model", "context")
@setting_flags(ScoreOptions, "max_context_tokens", "k", "limit", "skip_types", "only", "seed", "embedder")
@setting_flags(ScoreOptions, "answer_prompt", "judge_prompt")
@call_flags(ScoreOptions)
@setting_flags(ScoreOptions, "system_concurrency", "system_timeout", "metrics", "fail_under")
@click.option("--config", type=PATH, help="Settings as YAML. Flags override them.")
@click.option("--out", type=PATH, help="The run folder. [default: under runs/]")
@click.option("--overwrite", is_flag=True, help="Replace the run in that folder. Model replies are kept.")
@click.option("--details", is_flag=True, help="Also print every metric, breakdown and pair of systems.")
@click.option("--json", "as_json", is_flag=True, help="Print the summary as JSON.")
def score_command(
    data: Path,
    systems: tuple[str, ...],
    results: Path | None,
    config: Path | None,
    out: Path | None,
    overwrite: bool,
    details: bool,
    as_json: bool,
    dry_run: bool,
    **options: Any,
) -> int:
    """Score memory systems or assistants on a benchmark.

    DATA is a dataset folder, a suite, or the files of RealMem, LoCoMo, LongMemEval or BEAM. The suites are
    suite:quick and suite:standard, and each is generated on first use.

    DATA may also be a finished run, and then no system is started. With no options its results are printed.
    With --judge its answers are graded again, and with --model they are written again. Another --context
    or --max-context-tokens scores its retrievals again.

    With several models, contexts or token budgets, each system is run only once, and --out gets a run for
    each combination.

    The same command resumes an interrupted run. It exits with 1, after printing the results, if a system
    failed on any query, the judge gave no verdict on one, or a score is worse than --fail-under.
    """
    check_flags(**options)  # Before the imports, which take a second.
    from memtrial.models.settings import over_config
    from memtrial.scoring.config_file import ScoreConfig, read_score_config
    from memtrial.scoring.estimate import estimate_score
    from memtrial.scoring.folder import is_run, read_run
    from memtrial.scoring.grid import score_grid

    configured = read_score_config(config) if config else ScoreConfig()
    flags = over_config(given_flags(options), configured.settings.base_url)
    is_only_read = is_run(data) and not (systems or results or config or out or overwrite or flags)
    grid = {**configured.grid, **{name: flags.pop(name) for name in GRID if name in flags}}
    if not systems and results is None and not is_run(data):
        systems, results = configured.systems, configured.results
    settings, out = replace(configured.settings, **flags), out or configured.out
    if dry_run:
        estimate = estimate_score(data, systems, settings, grid=grid, results=results, notify=notify)
        (print_json if as_json else _print_estimate)(estimate)
        return 0
    runs = (
        [read_run(data)]
        if is_only_read
        else score_grid(
            data, systems, settings, grid=grid, results=results, out=out, overwrite=overwrite, notify=notify
        )
    )
    _show(runs, details=details, as_json=as_json, with_report=not is_only_read)
    return 0 if all(run.summary.ok for run in runs) else 1


def _show(runs: list[Run], *, details: bool, as_json: bool, with_report: bool) -> None:
    from memtrial.cli.summary import print_summary, print_warnings
    from memtrial.report.write import report_path, write_report

    first, *others = runs
    if as_json:
        print_json([run.summary for run in runs] if others else first.summary)
    elif others and not details and first.summary.headline:
        from memtrial.report.table import table

        echo_lines(table(runs, scores_only=True).text())
        click.echo(f"\nWith tokens, cost and latency: {command_line('table', first.folder.parent)}")
    else:
        for run in runs:
            print_summary(run.summary, details=details)
    try:
        for run in runs if with_report else ():
            notify(f"Report: {write_report(run.folder, report_path(run.folder), notify=notify)}")
    finally:
        print_warnings(*(run.summary for run in runs))


def _print_estimate(estimate: ScoreEstimate) -> None:
    say(
        f"Dry run: nothing was called or written. For {estimate.queries:,} queries, the run would take about:"
    )
    rows, reasons = [], []
    for name, system in estimate.systems.items():
        rows.append([name, *_spending(system)])
        for stage, spent in system.by_stage.items():
            rows.append([f"  {stage}", *_spending(spent)])
            if spent.why_unknown:
                subject = "" if spent.calls is not None else f"{name}, {stage}: "
                reasons.append(f"Unknown: {subject}{spent.why_unknown}.")
    rows += [[], ["all", *_spending(estimate)]]
    if estimate.cost is None:
        rows.append(["all that is known", *_spending(estimate.at_least)])
    print_table(["system and stage", "calls", "tokens in", "tokens out", "cost"], rows)
    click.echo()
    for line in (*dict.fromkeys(reasons), *estimate.assumptions):
        say(line)
    say("Retries cost extra, and --max-cost sets a limit.")


def _spending(spent: Spending) -> list[str]:
    counts = (spent.calls, spent.input_tokens, spent.output_tokens)
    return [*("unknown" if count is None else f"{count:,}" for count in counts), dollars(spent.cost)]
