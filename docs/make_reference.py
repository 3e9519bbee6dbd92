"""Writes docs/reference.md from the commands, the records and the tables of metrics, stages and limits.

    python docs/make_reference.py

A field's text is its docstring or its description. A test fails while the page is out of date.
"""

import ast
import inspect
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Literal, get_args, get_origin

import click
from pydantic import BaseModel

from memtrial import records
from memtrial.blueprints import plan
from memtrial.blueprints.planning.personas import GivenPersona
from memtrial.blueprints.scenarios import attribute, worksheet
from memtrial.blueprints.scenarios import format as scenario
from memtrial.cli import cli
from memtrial.limits import MAXIMUMS, MINIMUMS
from memtrial.scoring import outcomes
from memtrial.scoring.metrics import METRICS, RESOURCES
from memtrial.scoring.stages import CAUSES

PAGE = Path(__file__).with_name("reference.md")
Models = dict[str, type[BaseModel]]
WRITTEN: Models = {
    "A scenario": scenario.Scenario,
    "`people`": scenario.ScenarioPeople,
    "`variants`": scenario.Variant,
    "`attributes`": attribute.Attribute,
    "`numbers`": attribute.Numbers,
    "`date`": attribute.FutureDate,
    "`compare`": attribute.Comparison,
    "`milestones`": scenario.Milestone,
    "`steps`": scenario.Step,
    "`talk`": scenario.Talk,
    "`tasks`": scenario.Task,
    "`worksheets`": worksheet.Worksheet,
    "`columns`": worksheet.Column,
    "`report`": worksheet.Report,
    "`rows`": worksheet.Row,
    "A persona": GivenPersona,
}
STORED: Models = {
    "`manifest.json`": records.Manifest,
    "`blueprints.jsonl` and `plan.yaml`": plan.Blueprint,
    "A blueprint's `projects`": plan.Project,
    "A blueprint's `queue`": plan.PlannedSession,
    "A planned session's `beats`": plan.Beat,
    "`sessions.jsonl`": records.Session,
    "`memories.jsonl`": records.Memory,
    "`queries.jsonl`": records.Query,
    "A query's `question`": records.Question,
    "A query's `calendar`": records.CalendarClaim,
    "A query's `rework`": records.ReworkClaim,
    "`run.json`": outcomes.RunManifest,
    "`records.jsonl`": outcomes.QueryRecord,
    "Each of its `exchanges`": records.Exchange,
    "`summary.json`": outcomes.Summary,
    "Each of its `systems`": outcomes.SystemSummary,
}


def one_line(text: str | None) -> str:
    return " ".join((text or "").split())


def usage_of(option: click.Option) -> str:
    choices = "|".join(option.type.choices) if isinstance(option.type, click.Choice) else None
    return " ".join(filter(None, [", ".join(option.opts), option.metavar or choices]))


def commands(command: click.Command, parent: click.Context, seen: dict[object, str]) -> Iterator[str]:
    """An option that reads as it did under an earlier command is only named."""
    context = click.Context(command, parent, command.name)
    usage = [part for part in command.collect_usage_pieces(context) if "OPTIONS" not in part]
    yield f"\n### `{' '.join([context.command_path, *usage])}`\n\n{one_line(command.help)}\n"
    repeated: dict[str, list[str]] = {}
    for option in (each for each in command.params if isinstance(each, click.Option)):
        flags, text = usage_of(option), one_line(option.help)
        if isinstance(option.default, int | float | str) and not option.is_flag:
            text += f" [default: {option.default}]"
        if (first := seen.setdefault((flags, text), context.command_path)) == context.command_path:
            yield f"- `{flags}` {text}"
        else:
            repeated.setdefault(first, []).append(f"`{option.opts[0]}`")
    yield from (f"- As in `{first}`: {', '.join(flags)}" for first, flags in repeated.items())
    yield from subcommands(command, context, seen)


def subcommands(command: click.Command, context: click.Context, seen: dict[object, str]) -> Iterator[str]:
    if isinstance(command, click.Group):
        for name in command.list_commands(context):
            if found := command.get_command(context, name):
                found.name = name
                yield from commands(found, context, seen)


def docstrings(model: type[BaseModel]) -> dict[str, str]:
    """Pydantic could read these itself, but would do so at every start."""
    own = [each for each in reversed(model.__mro__) if each.__module__.startswith("memtrial")]
    return {
        ast.unparse(field.target): ast.literal_eval(after.value)
        for each in own
        for node in ast.parse(inspect.getsource(each)).body
        for field, after in pairwise(ast.iter_child_nodes(node))
        if isinstance(field, ast.AnnAssign) and isinstance(after, ast.Expr)
    }


def fields(models: Models, *, marks_required: bool) -> Iterator[str]:
    for title, model in models.items():
        yield f"\n### {title}\n" + (f"\n{one_line(model.__doc__)}\n" if model.__doc__ else "")
        texts, plain, explained = docstrings(model), [], []
        for name, field in model.model_fields.items():
            is_required = field.is_required() and "By default" not in texts.get(name, "")
            label = f"**`{name}`**" if marks_required and is_required else f"`{name}`"
            if marks_required and not field.is_required() and field.default:
                label += f" ({field.default})"
            choices = get_args(field.annotation) if get_origin(field.annotation) is Literal else ()
            if text := one_line(texts.get(name) or field.description) or ", ".join(f"`{c}`" for c in choices):
                explained.append(f"- {label}: {text}")
            else:
                plain.append(label)
        if plain:
            yield f"- {', '.join(plain)}"
        yield from explained


def tables() -> Iterator[str]:
    yield "\n## Metrics\n\nEach metric with `@10` also exists with `@5` and `@20`.\n"
    for name, info in ({name: each.info for name, each in METRICS.items()} | RESOURCES).items():
        if not name.endswith(("@5", "@20")):
            is_inverse = info.lower_is_better and name in METRICS
            yield f"- `{name}`: {info.meaning}.{' Lower is better.' * is_inverse}"
    yield "\n## Stages\n"
    yield from (f"- `{stage}`: {cause.means} {cause.fix or ''}".rstrip() for stage, cause in CAUSES.items())
    yield "\n## Limits on input\n\nA larger value is refused before any work.\n"
    for most in sorted(set(MAXIMUMS.values())):
        names = (f"`{name}`" for name in MAXIMUMS if MAXIMUMS[name] == most)
        figure = "2^128" if most == 2**128 else f"{most:,}"
        yield f"- {figure}: {', '.join(names)}"
    yield (
        "\nThe minimums are "
        + ", ".join(f"{n:,} for `{name}`" for name, n in MINIMUMS.items() if n > 0)
        + "."
    )


def reference() -> str:
    lines = [
        "# Reference\n\n`python docs/make_reference.py` writes this page from the code.\n\n## Commands\n",
        "Results go to standard output, and progress to standard error. Exit 0 means complete, 1 failed or",
        "incomplete, and 2 bad usage.",
        *subcommands(cli, click.Context(cli, info_name="memtrial"), {}),
        *tables(),
        "\n## Scenario and persona fields\n",
        "Fields in bold are required, and a default is in brackets. A list of texts may be one text.",
        *fields(WRITTEN, marks_required=True),
        "\n## Datasets and runs",
        *fields(STORED, marks_required=False),
    ]
    return "\n".join(lines).replace("\n\n\n", "\n\n") + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
