"""The `check-judge` command."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from memtrial.cli.flags import DATA, PATH, given_flags, setting_flags
from memtrial.cli.printing import (
    echo,
    notify,
    print_json,
    print_table,
    say,
)
from memtrial.options import CallOptions, ScoreOptions

if TYPE_CHECKING:
    from memtrial.scoring.agreement import Agreement
    from memtrial.scoring.judge_check import JudgeCheck


@click.command("check-judge")
@click.argument("data", type=DATA)
@click.option(
    "--judge", "--model", help="The judge: openai/NAME or gemini/NAME. [default: chosen by API key]"
)
@setting_flags(CallOptions, "base_url", "key_variable")
@setting_flags(ScoreOptions, "judge_prompt")
@click.option("--limit", default=20, help="How many answers of each kind to test.")
@click.option("--seed", default=0, help="The seed for sampling queries.")
@setting_flags(CallOptions, "concurrency", "timeout")
@click.option("--out", type=PATH, help="The folder for the verdicts. [default: under runs/]")
@click.option(
    "--grades",
    type=PATH,
    help="Your own grades, as a CSV of query_id, system and grade. DATA is then a run folder.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def check_judge_command(data: Path, grades: Path | None, as_json: bool, **options: Any) -> int:
    """Measure how accurately a judge model grades answers.

    The judge is given answers whose right grade is known, built from the labels of DATA. With --grades, its
    grades in a finished run are compared with your own.
    """
    from memtrial.scoring.agreement import judge_agreement
    from memtrial.scoring.judge_check import check_judge

    if grades:
        (print_json if as_json else _print_agreement)(judge_agreement(data, grades))
        return 0
    check = check_judge(data, notify=notify, **given_flags(options))
    (print_json if as_json else _print_check)(check)
    return 0 if check.ok else 1


def _print_check(check: JudgeCheck) -> None:
    say(f"{check.judge}, grading from 0 to {check.top_grade}")
    rows = [
        [
            name,
            " or ".join(map(str, kind.right_grades)),
            f"{kind.right} of {kind.answers - kind.unjudged}",
            "-" if kind.share_right is None else f"{kind.share_right:.0%}",
            "-" if kind.mean_grade is None else f"{kind.mean_grade:.2f}",
            str(kind.unjudged),
        ]
        for name, kind in check.kinds.items()
    ]
    print_table(["answer", "right grade", "judged right", "share", "mean grade", "no verdict"], rows)
    click.echo()
    say("An empty answer is graded by code, with no call.")
    if check.not_built:
        say(f"This data lacks the labels to build: {', '.join(check.not_built)}.")
    echo(f"Every answer and verdict: {check.folder}")


def _print_agreement(agreement: Agreement) -> None:
    say(f"{agreement.judge} against your grades, on {agreement.compared} answers")
    figures = [
        ["same grade", f"{agreement.exact:.0%}"],
        ["within one", f"{agreement.within_one:.0%}"],
        ["Cohen's kappa", "undefined" if agreement.kappa is None else f"{agreement.kappa:z.2f}"],
        ["judge minus you, mean", f"{agreement.judge_minus_user:+z.2f}"],
        ["rows without your grade", str(agreement.ungraded)],
        ["rows without a verdict", str(agreement.unjudged)],
    ]
    print_table(["agreement", ""], figures)
    rows = [[f"you gave {grade}", *map(str, counts)] for grade, counts in enumerate(agreement.confusion)]
    print_table(["", *(f"judge {grade}" for grade in range(len(rows)))], rows)
