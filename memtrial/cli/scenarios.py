"""The `scenarios` command, which lists, checks and drafts kinds of project."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from memtrial.cli.flags import PATH, given_flags, setting_flags
from memtrial.cli.generate import generate_command
from memtrial.cli.printing import (
    command_line,
    dollars,
    echo,
    notify,
    print_next,
    print_table,
)
from memtrial.options import CallOptions, GenerationOptions

if TYPE_CHECKING:
    from memtrial.blueprints.scenarios.advice import Weakness


@click.group("scenarios", invoke_without_command=True)
@click.option("--json", "as_json", is_flag=True, help="Print the list as JSON.")
@click.pass_context
def scenarios_command(context: click.Context, as_json: bool) -> None:
    """List the built-in kinds of project, or write your own."""
    if context.invoked_subcommand:
        return
    from memtrial.blueprints.scenarios.library import list_scenarios

    scenarios = list_scenarios()
    if as_json:
        entries = [
            {
                "name": scenario.name,
                "brief": scenario.brief,
                "variants": [variant.title for variant in scenario.variants],
                "attributes": [attribute.name for attribute in scenario.attributes],
                "constraints": [constraint.name for constraint in scenario.constraints],
                "worksheets": [sheet.name for sheet in scenario.worksheets],
                "milestones": [milestone.title for milestone in scenario.milestones],
            }
            for scenario in scenarios
        ]
        click.echo(json.dumps({"scenarios": entries}, indent=2))
        return
    rows = [(each.name, each.brief, ", ".join(sheet.name for sheet in each.worksheets)) for each in scenarios]
    print_table(["Name", "About", "Worksheets"], rows, figures=False)
    click.echo(f"\nUse them: {command_line('generate', '--projects', 'travel,finance')}")
    click.echo(f"Your own: {command_line('scenarios', 'new', 'renovating a kitchen')}")


@scenarios_command.command()
@click.argument("name")
def show(name: str) -> None:
    """Print a built-in scenario's YAML, to copy and edit."""
    from memtrial.blueprints.scenarios.library import scenario_text

    # As bytes, so that a redirect gives UTF-8 whatever the console's code page.
    click.echo(scenario_text(name).encode("utf-8"), nl=False)


@scenarios_command.command()
@click.argument("file", type=PATH)
def check(file: Path) -> None:
    """Load a scenario file, and warn of what would weaken it.

    Warnings leave the exit code at 0. A file that cannot be used gives 2.
    """
    from memtrial.blueprints.scenarios.advice import find_weaknesses
    from memtrial.blueprints.scenarios.library import read_scenario
    from memtrial.generator.setup.trial import require_queries
    from memtrial.generator.skills.table import unsupported_skills

    scenario = read_scenario(file)
    weaknesses = find_weaknesses(scenario)
    _warn(weaknesses)
    require_queries({scenario.name: scenario}, notify)
    for skill, reason in unsupported_skills(scenario).items():
        notify(f"It gives no {skill} queries: {reason}.")
    echo(f"{file} can be used. Warnings: {len(weaknesses) or 'none'}.")


@scenarios_command.command()
@click.argument("description", required=False)
@click.option("--logs", type=PATH, metavar="LOGS", help="Draft it from your own chats. Needs --model.")
@setting_flags(GenerationOptions, "columns")
@click.option("--model", metavar="M", help="openai/NAME or gemini/NAME. [default: chosen by API key]")
@setting_flags(CallOptions, "base_url", "key_variable", "timeout")
@click.option("--out", type=PATH, help="The YAML file to write. [default: named after the description]")
@click.option("--overwrite", is_flag=True, help="Replace an earlier draft. It is backed up if you edited it.")
def new(
    description: str | None, logs: Path | None, columns: str | None, out: Path | None, **options: Any
) -> None:
    """Have a model draft a scenario file for you to edit.

    DESCRIPTION is a kind of project, such as "renovating a kitchen". With --logs it is optional, and says
    which part of the work in those chats to use.
    """
    from memtrial.blueprints.scenarios.advice import find_weaknesses
    from memtrial.blueprints.scenarios.drafting import draft_scenario
    from memtrial.logs.scenario import draft_scenario_from_logs

    given = given_flags(options)
    if logs:
        drafted = draft_scenario_from_logs(
            logs, out, about=description, columns=columns, notify=notify, **given
        )
    elif description is None or columns:
        raise click.UsageError("--columns needs --logs" if columns else "give a DESCRIPTION, or --logs")
    else:
        drafted = draft_scenario(description, out, notify=notify, **given)
    usage = drafted.usage
    echo(f"Wrote {drafted.path}")
    click.echo(
        f"Calls: {usage['calls']} ({usage['replayed_calls']} replayed). Cost: {dollars(usage['cost'])}"
    )
    _warn(find_weaknesses(drafted.scenario))
    click.echo(f"Edit it, then: {command_line('scenarios', 'check', drafted.path)}")
    print_next("Then", generate_command, given | {"overwrite": None}, "--projects", drafted.path)


def _warn(weaknesses: list[Weakness]) -> None:
    for field, problem in weaknesses:
        echo(f"Warning: {field}: {problem}")
