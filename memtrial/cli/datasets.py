"""The short commands that read a dataset or a run: `validate`, `show`, `export` and `report`."""

from __future__ import annotations

import json
import shutil
from collections import Counter
from pathlib import Path

import click

from memtrial.cli.flags import DATA, PATH
from memtrial.cli.printing import command_line, echo, notify, print_json, printable

_WIDEST = 110


@click.command("validate")
@click.argument("data", type=DATA)
@click.option("--json", "as_json", is_flag=True, help="Print the findings as JSON.")
def validate_command(data: Path, as_json: bool) -> int:
    """Check a dataset's labels against its sessions.

    Every label is proved again from the files. For a public benchmark, its defects are listed. The command
    exits with 1 if it finds any fault.
    """
    from memtrial.generator.validation import validate

    result = validate(data)
    size = f"{result.queries:,} queries in {result.sessions:,} sessions"
    if as_json:
        click.echo(json.dumps({"ok": result.ok} | result.model_dump(mode="json"), indent=2))
    elif result.ok:
        click.echo(f"Valid: {size} pass every check.")
    else:
        for finding in result.findings:
            echo(f"{finding.subject} [{finding.check}] {finding.reason}")
        checks = Counter(finding.check for finding in result.findings)
        click.echo(
            f"Not valid: {', '.join(f'{count} {check}' for check, count in checks.most_common())}; {size}."
        )
    return 0 if result.ok else 1


@click.command("show")
@click.argument("data", type=DATA)
@click.argument("item", metavar="[ID]", required=False)
@click.option("--worksheet", metavar="NAME", help="Print this worksheet as it stood at ID.")
@click.option("--system", metavar="NAME", help="In a run, explain only this system.")
def show_command(data: Path, item: str | None, worksheet: str | None, system: str | None) -> None:
    """Print part of a dataset, or explain a run's misses.

    ID names a session, a query or a memory. A query comes with the quotes that prove its answer. A persona's
    id lists its sessions, queries and worksheets, and with no ID the personas are listed.

    DATA may be a run. ID then names a query, and each system's miss is explained. With no ID the misses
    are listed.
    """
    from memtrial.output.exporters.readable import show
    from memtrial.scoring.explain import explain
    from memtrial.scoring.folder import is_run

    width = min(shutil.get_terminal_size().columns, _WIDEST)
    if is_run(data):
        if worksheet:
            raise click.UsageError(f"--worksheet is for a dataset, and {data} is a run")
        text, hint = explain(data, item, system=system, width=width), "To see why a query was missed"
    elif system:
        raise click.UsageError(f"--system is for a run, and {data} is not one")
    else:
        text = show(data, item, width=width, worksheet=worksheet)
        hint = "For a persona's sessions and queries"
    click.echo("\n".join(map(printable, text.split("\n"))))
    if item is None:
        notify(f"{hint}: {command_line('show', data, 'ID')}")


@click.command("export")
@click.argument("data", type=DATA)
@click.option("--format", required=True, help="realmem, longmemeval, huggingface, messages, csv or baseline.")
@click.option(
    "--out",
    required=True,
    type=PATH,
    help="A folder for realmem and huggingface, and a file for the rest.",
)
@click.option("--overwrite", is_flag=True, help="Replace an earlier export. It is backed up if it differs.")
@click.option("--json", "as_json", is_flag=True, help="Print what was written and lost as JSON.")
def export_command(data: Path, format: str, out: Path, overwrite: bool, as_json: bool) -> None:
    """Write a benchmark in another tool's format.

    The command lists whatever that format could not hold. With --format csv, DATA may also be a run folder.
    With --format baseline, DATA must be a run folder, and its scores are written as a small file for
    `compare`.
    """
    from memtrial.exporting import export
    from memtrial.files.writing import backup_notice
    from memtrial.scoring.folder import MANIFEST, read_run

    exported = export(
        read_run(data) if (data / MANIFEST).is_file() else data, format, out, overwrite=overwrite
    )
    if exported.backup:
        notify(backup_notice(out, exported.backup))
    if as_json:
        print_json(exported)
        return
    counts = ", ".join(f"{name}: {count:,}" for name, count in exported.counts.items())
    echo(f"Wrote {exported.path} ({counts})")
    if exported.private:
        click.echo("It holds private text from your own chats. Share it only as you would share them.")
    if exported.losses:
        click.echo("Lost or changed in this format:")
    for loss in exported.losses:
        click.echo(click.wrap_text(loss, initial_indent="  - ", subsequent_indent="    "))


@click.command("report")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=DATA)
@click.option("--out", metavar="FILE.html", default="report.html", type=PATH, help="The file to write.")
def report_command(paths: tuple[Path, ...], out: Path) -> None:
    """Write one HTML page about datasets and runs.

    A PATH is a run's folder, a dataset's folder, or a public benchmark. The page shows the cause of each
    miss, and works offline. A run's dataset is included, unless it has moved.
    """
    from memtrial.report.write import write_report

    echo(f"Report: {write_report(paths, out, notify=notify)}")
