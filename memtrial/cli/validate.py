"""`memtrial validate`."""

import json
from collections import Counter
from pathlib import Path

import click


@click.command("validate")
@click.argument("data", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print the findings as JSON.")
def command(data: Path, as_json: bool) -> int:
    """Re-prove a dataset's labels from its files, or list a public benchmark's defects.

    It exits with 1 if it finds anything.
    """
    from memtrial.cli.terminal import printable
    from memtrial.generator.validation import validate

    result = validate(data)
    size = f"{result.queries:,} queries in {result.sessions:,} sessions"
    if as_json:
        click.echo(json.dumps({"ok": result.ok} | result.model_dump(mode="json"), indent=2))
    elif result.ok:
        click.echo(f"Valid: {size} pass every check.")
    else:
        for finding in result.findings:
            click.echo(printable(f"{finding.subject} [{finding.check}] {finding.reason}"))
        checks = Counter(finding.check for finding in result.findings)
        click.echo(
            f"Not valid: {', '.join(f'{count} {check}' for check, count in checks.most_common())}; {size}."
        )
    return 0 if result.ok else 1
