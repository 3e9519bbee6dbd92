"""The commands that make a dataset: `generate` and `scenarios`."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from memtrial.cli.common import (
    PATH,
    call_flags,
    command_line,
    dollars,
    given_flags,
    notify,
    print_next,
    printable,
    progress_bar,
    setting_flags,
    table,
)
from memtrial.cli.score import score_command
from memtrial.errors import MemtrialError
from memtrial.limits import check_flags
from memtrial.options import SCRIPTED, CallOptions, GenerationOptions, declared

if TYPE_CHECKING:
    from memtrial.blueprints.scenarios.advice import Weakness
    from memtrial.generator.settings import GenerationSettings
    from memtrial.generator.setup.estimate import Estimate
    from memtrial.generator.setup.folder import Generated


# A shorter run only tries the command out, and may end before anything can be asked.
_SESSIONS_FOR_A_QUERY = 10
# A report holds at least one whole history, and logs can be far longer than any that we generate.
_MOST_TOKENS_IN_A_REPORT = 10_000_000
_FIXED_BY_A_PLAN = {"projects", "personas", "personas_file", "sessions", "tokens", "language"}
_ROLE_FLAGS = {
    "planner_model": "planner",
    "user_model": "user",
    "assistant_model": "assistant",
    "memory_model": "memory",
    "judge": "judge",
}
_LOSSES = {
    "dropped_queries": "queries",
    "dropped_exchanges": "other exchanges",
    "dropped_sessions": "sessions",
    "refused_points": "extracted points",
    "missed_facts": "facts that extraction missed, so no query uses them",
    "blueprint_fallbacks": "failed parts of drafts, replaced by the scenario's own text",
}


@click.command("generate")
@setting_flags(GenerationOptions, "projects", "personas", "sessions", "tokens", "seed", "model")
@click.option("--out", type=PATH, help="The dataset's folder. [default: under data/]")
@click.option(
    "--overwrite", is_flag=True, help="Replace the dataset or plan. It is backed up if you edited it."
)
@setting_flags(
    GenerationOptions, "difficulty", "style", "query_mix", "skill_mix", "language", "personas_file"
)
@setting_flags(GenerationOptions, "background", "logs", "questions", "columns")
@click.option("--config", type=PATH, help="Settings as YAML, or a suite's name. Flags override them.")
@click.option("--plan-only", is_flag=True, help="Write the blueprints as plan.yaml to edit, and stop.")
@setting_flags(GenerationOptions, "plan", "second_opinion")
@click.option("--judge", metavar="M", help="Gives the second opinion. [default: --model]")
@click.option("--planner-model", metavar="M", help="Drafts the blueprints. [default: --model]")
@click.option("--user-model", metavar="M", help="Writes the user's turns. [default: --model]")
@click.option("--assistant-model", metavar="M", help="Writes the assistant's turns. [default: --model]")
@click.option("--memory-model", metavar="M", help="Extracts memories and appointments. [default: --model]")
@call_flags(GenerationOptions)
def generate_command(
    out: Path | None, config: Path | None, overwrite: bool, plan_only: bool, dry_run: bool, **options: Any
) -> None:
    """Generate a benchmark: dialogues, memories, and queries with proven labels.

    The same command resumes an interrupted run, and does not pay again for finished calls.
    """
    check_flags(**options)  # Before the imports, which take a second.
    from memtrial.blueprints.plan_file import PLAN_SETTINGS
    from memtrial.generator.run import generate, plan
    from memtrial.generator.settings import read_config, settings_from, still_in_force
    from memtrial.generator.setup.estimate import estimate
    from memtrial.models.settings import over_config
    from memtrial.report.write import report_path, write_report

    configured, configured_out = read_config(config) if config else ({}, None)
    flags = given_flags(options)
    if roles := {role: flags.pop(flag) for flag, role in _ROLE_FLAGS.items() if flag in flags}:
        flags["role_models"] = configured.get("role_models", {}) | roles
    flags = over_config(flags, configured.get("base_url"))
    in_force = still_in_force(configured, flags.keys() | (_FIXED_BY_A_PLAN if "plan" in flags else set()))
    settings, out = settings_from(in_force | flags), out or configured_out
    if dry_run:
        if plan_only:
            raise click.UsageError("--dry-run estimates a whole run, so leave out --plan-only")
        _print_estimate(estimate(settings, notify=notify))
        return
    if plan_only:
        path = plan(out, settings, overwrite=overwrite, notify=notify)
        # The config would override the plan, so a flag that overrode the config is given again.
        overriding = {name for name in flags if still_in_force(configured, [name]) != configured}
        planned = _FIXED_BY_A_PLAN | (PLAN_SETTINGS - overriding)
        _print_planned(
            path, {name: value for name, value in options.items() if name not in planned} | {"config": config}
        )
        return
    with progress_bar("sessions") as advance:
        generated = generate(out, settings, overwrite=overwrite, on_progress=advance, notify=notify)
    report: Path | None = report_path(generated.folder)
    if generated.manifest.private and generated.manifest.counts["tokens"] > _MOST_TOKENS_IN_A_REPORT:
        report = None
    if report and not (generated.already_complete and report.exists()):
        write_report(generated.folder, report, notify=notify)
    _print_generated(generated, report, settings)
    if not generated.manifest.counts["queries"]:
        news = "the dataset has no queries, so nothing can be scored on it"
        if settings.logs:
            raise MemtrialError(f"{news}: see what was dropped above, or give --questions")
        if generated.manifest.settings["sessions"] >= _SESSIONS_FOR_A_QUERY:
            raise MemtrialError(f"{news}: see what was dropped above, or widen --query-mix")
        notify(f"Warning: {news}. Ask for more --sessions.")


def _print_planned(path: Path, options: Mapping[str, object]) -> None:
    click.echo(printable(f"Wrote {path}"))
    given = {name: value for name, value in options.items() if name != "plan"}
    print_next(
        "Edit it, then", click.get_current_context().command, {"plan": path, "out": path.parent} | given
    )


def _print_generated(generated: Generated, report: Path | None, settings: GenerationSettings) -> None:

    manifest = generated.manifest
    counts = manifest.counts
    state = "Already complete (--overwrite regenerates it)" if generated.already_complete else "Generated"
    models = ", ".join(dict.fromkeys(manifest.models.values()))
    own = counts.get("sessions_from_logs")
    sessions = own if settings.logs else counts["sessions"]
    lines = [
        f"{state}: {generated.folder}",
        _line("Cast", "scripted (no model)" if models == SCRIPTED else models or "no model"),
        _line(
            "Sessions", f"{sessions:,}, for {counts['personas']:,} persona{'s' * (counts['personas'] > 1)}"
        ),
        *([_line("Private", f"{own:,} of them from your own chats, word for word")] if own else []),
        *_length(counts, manifest.settings.get("tokens")),
        _line("Memories", f"{counts['memories']:,}"),
        _line("Queries", f"{counts['queries']:,} kept of {counts['attempted_queries']:,} attempted"),
        *(_line("", f"{number:>5,} {name}") for name, number in counts["queries_by_type"].items()),
        *_listing("Skills", counts.get("queries_by_skill", {})),
        *_listing("Hurdles", counts.get("queries_by_hurdle", {})),
        *_losses(counts),
        *_unused(counts.get("unused", ())),
        *_usage(manifest.usage),
        _line(
            "Report",
            str(report or f"none, at this size. For one: {command_line('report', generated.folder)}"),
        ),
        f"Next: {command_line('validate', generated.folder)}",
    ]
    for line in lines:
        click.echo(printable(line))
    if settings.logs and models:
        sheet = generated.folder.with_name(f"{generated.folder.name}.csv")
        export = command_line("export", generated.folder, "--format", "csv", "--out", sheet)
        click.echo(f"To strike or correct questions: {export}")
        same = {"logs": settings.logs, "columns": settings.columns, "sessions": settings.given("sessions")}
        print_next("And read them back", generate_command, same | {"questions": sheet})
    carried = _options_for_scoring(settings, manifest.models)
    print_next("Then", score_command, carried, generated.folder, "--system", "passages,recent,oracle")


def _options_for_scoring(settings: GenerationSettings, models: Mapping[str, str]) -> dict[str, object]:
    """The same servers and limits. An address comes with a model, since it may not serve the default one."""

    options = settings.model_dump(include=set(declared(CallOptions)), exclude_unset=True)
    if settings.base_url:
        served = (
            model for role, model in models.items() if model != SCRIPTED and role not in settings.servers
        )
        if (model := next(served, None)) is None:
            return {"max_cost": settings.max_cost}
        options["model"] = model
    return options | {"judge": models.get("judge") if settings.judge_base_url else None}


def _print_estimate(estimate: Estimate) -> None:
    from memtrial.models.model import THINKING_ASSUMED

    if not estimate.calls:
        free = "The scripted cast makes no calls and costs nothing. To estimate a model, give --model."
        click.echo(free if estimate.models else "With your own questions, no model is called.")
        return
    turns = f"user turns of {estimate.user_words} words, replies of {estimate.assistant_words}"
    lines = [
        "Dry run: nothing was called or written. The whole run would take about:",
        _line("Cast", ", ".join(estimate.models)),
        _line("Sessions", f"{estimate.sessions:,}"),
        _line("Calls", f"{estimate.calls:,}"),
        _line("Tokens", f"{estimate.input_tokens:,} in, {estimate.output_tokens:,} out"),
        _line("Cost", dollars(estimate.cost) if estimate.cost is not None else "unknown (no price)"),
        _line(
            "Assumed", turns if estimate.user_words else "as many facts as in the chats of docs/quality.md"
        ),
        _line("", THINKING_ASSUMED),
        "Retried turns cost extra, and --max-cost sets a limit.",
    ]
    for line in lines:
        click.echo(printable(line))


def _line(label: str, text: str) -> str:
    return f"  {label:<9} {text}"


def _length(counts: Mapping[str, Any], wanted: int | None) -> Iterator[str]:
    if "tokens" in counts:
        yield _line("History", f"{counts['tokens'] // counts['personas']:,} tokens a persona")
    if short := counts.get("short_histories"):
        yield _line(
            "Short",
            f"{len(short)} of the histories ran out of sessions before {wanted:,} tokens, the shortest at "
            f"{min(short.values()):,}: the turns were under half as long as the prompts ask for",
        )


def _listing(label: str, queries: Mapping[str, int]) -> Iterator[str]:
    # With no-break spaces, a count stays beside its name.
    listing = ", ".join(f"{number:,}\u00a0{name}" for name, number in queries.items())
    for place, line in enumerate(textwrap.wrap(listing, 68)):
        yield _line("" if place else label, line.replace("\u00a0", " "))


def _losses(counts: Mapping[str, Any]) -> Iterator[str]:
    lost = [(label, counts[key]) for key, label in _LOSSES.items() if counts[key]]
    if not lost:
        yield _line("Dropped", "nothing")
    for place, (label, reasons) in enumerate(lost):
        why = ", ".join(f"{number} {reason}" for reason, number in reasons.items())
        yield _line("" if place else "Dropped", f"{label}: {why}")
    if opinion := counts.get("second_opinion"):
        yield _line("Judge", f"kept {opinion['kept']:,} of {opinion['reviewed']:,} queries")


def _unused(entries: Iterable[Mapping[str, Any]]) -> Iterator[str]:
    """The manifest has every name, in full."""
    for place, entry in enumerate(entries):
        names = [f'"{name[:40]}{"..." * (len(name) > 40)}"' for name in entry["names"]]
        listing = ", ".join(names[:3]) + (f" and {len(names) - 3} more" if names[3:] else "")
        yield _line("" if place else "Unused", f"{entry['scenario']}, {entry['field']}: {listing}")
        yield _line("", f"  ({entry['cause']})")


def _usage(usage: Mapping[str, Any]) -> Iterator[str]:
    calls = f"{usage['calls']:,} calls"
    if usage["replayed_calls"]:
        calls += f", {usage['replayed_calls']:,} of them replayed from the journal"
    if usage["discarded_replies"]:
        calls += f", and {usage['discarded_replies']:,} unusable replies"
    cached = (
        f" ({usage['cached_tokens'] / usage['input_tokens']:.0%} cached)" if usage["input_tokens"] else ""
    )
    yield _line("Tokens", f"{usage['input_tokens']:,} in{cached}, {usage['output_tokens']:,} out; {calls}")
    yield _line(
        "Cost", dollars(usage["cost"]) if usage["cost"] is not None else "unknown (no price or token count)"
    )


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
    table(["Name", "About", "Worksheets"], rows, figures=False)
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
    click.echo(printable(f"{file} can be used. Warnings: {len(weaknesses) or 'none'}."))


@scenarios_command.command()
@click.argument("description", required=False)
@click.option("--logs", type=PATH, metavar="LOGS", help="Draft it from your own chats. It needs --model.")
@setting_flags(GenerationOptions, "columns")
@click.option("--model", metavar="M", help="openai/NAME or gemini/NAME. [default: chosen by API key]")
@setting_flags(CallOptions, "base_url", "key_variable", "timeout")
@click.option("--out", type=PATH, help="The YAML file to write. [default: named after the description]")
@click.option("--overwrite", is_flag=True, help="Replace an earlier draft. It is backed up if you edited it.")
def new(
    description: str | None, logs: Path | None, columns: str | None, out: Path | None, **options: Any
) -> None:
    """Have a model draft a scenario file for you to edit.

    DESCRIPTION is a kind of project, such as "renovating a kitchen". With --logs it may be left out, or
    say which part of the work in them is wanted.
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
    click.echo(printable(f"Wrote {drafted.path}"))
    click.echo(
        f"Calls: {usage['calls']} ({usage['replayed_calls']} replayed). Cost: {dollars(usage['cost'])}"
    )
    _warn(find_weaknesses(drafted.scenario))
    click.echo(f"Edit it, then: {command_line('scenarios', 'check', drafted.path)}")
    print_next("Then", generate_command, given | {"overwrite": None}, "--projects", drafted.path)


def _warn(weaknesses: list[Weakness]) -> None:

    for field, problem in weaknesses:
        click.echo(printable(f"Warning: {field}: {problem}"))
