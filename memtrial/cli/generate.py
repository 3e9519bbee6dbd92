"""The `generate` command."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from memtrial.cli.flags import PATH, call_flags, given_flags, setting_flags
from memtrial.cli.printing import (
    command_line,
    dollars,
    echo,
    notify,
    print_next,
    progress_bar,
)
from memtrial.cli.score import score_command
from memtrial.errors import MemtrialError
from memtrial.limits import check_flags
from memtrial.options import SCRIPTED, CallOptions, GenerationOptions, declared

if TYPE_CHECKING:
    from memtrial.generator.settings import GenerationSettings
    from memtrial.generator.setup.estimate import Estimate
    from memtrial.generator.setup.folder import Generated


# With fewer sessions than this, having no query is only a warning: the run may end before any can be asked.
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
@click.option(
    "--plan-only", is_flag=True, help="Only plan the sessions, and write plan.yaml for you to edit."
)
@setting_flags(GenerationOptions, "plan", "second_opinion")
@click.option(
    "--judge",
    metavar="M",
    help="Checks queries, for --second-opinion or when they are found in --logs. [default: --model]",
)
@click.option("--planner-model", metavar="M", help="Drafts the people and their projects. [default: --model]")
@click.option("--user-model", metavar="M", help="Writes the user's turns. [default: --model]")
@click.option("--assistant-model", metavar="M", help="Writes the assistant's turns. [default: --model]")
@click.option("--memory-model", metavar="M", help="Extracts memories and appointments. [default: --model]")
@call_flags(GenerationOptions)
def generate_command(
    out: Path | None, config: Path | None, overwrite: bool, plan_only: bool, dry_run: bool, **options: Any
) -> None:
    """Generate a benchmark.

    It has dialogues, memories, and queries with proven labels. The same command resumes an interrupted run,
    and does not pay again for finished calls.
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
    echo(f"Wrote {path}")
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
        _line("Model", "scripted (stock phrases)" if models == SCRIPTED else models or "none"),
        _line(
            "Sessions", f"{sessions:,}, for {counts['personas']:,} persona{'s' * (counts['personas'] > 1)}"
        ),
        *([_line("Private", f"{own:,} sessions are from your own chats, word for word")] if own else []),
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
        echo(line)
    if settings.logs and models:
        sheet = generated.folder.with_name(f"{generated.folder.name}.csv")
        export = command_line("export", generated.folder, "--format", "csv", "--out", sheet)
        click.echo(f"To strike or correct questions: {export}")
        same = {"logs": settings.logs, "columns": settings.columns, "sessions": settings.given("sessions")}
        print_next("And read them back", generate_command, same | {"questions": sheet})
    carried = _options_for_scoring(settings, manifest.models)
    print_next("Then", score_command, carried, generated.folder, "--system", "passages,recent,oracle")


def _options_for_scoring(settings: GenerationSettings, models: Mapping[str, str]) -> dict[str, object]:
    """The flags that give `score` the same servers and limits, and a model that such a server has."""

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
        free = "The scripted model makes no calls and costs nothing. To estimate a real one, give --model."
        click.echo(free if estimate.models else "With your own questions, no model is called.")
        return
    turns = f"user turns of {estimate.user_words} words, replies of {estimate.assistant_words}"
    lines = [
        "Dry run: nothing was called or written. The whole run would take about:",
        _line("Model", ", ".join(estimate.models)),
        _line("Sessions", f"{estimate.sessions:,}"),
        _line("Calls", f"{estimate.calls:,}"),
        _line("Tokens", f"{estimate.input_tokens:,} in, {estimate.output_tokens:,} out"),
        _line("Cost", dollars(estimate.cost) if estimate.cost is not None else "unknown (no price)"),
        _line(
            "Assumed",
            turns if estimate.user_words else "your logs are as dense in facts as those in docs/quality.md",
        ),
        _line("", THINKING_ASSUMED),
        "Retried turns cost extra, and --max-cost sets a limit.",
    ]
    for line in lines:
        echo(line)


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
    """Lists a few of the scenario's unused names, shortened. The manifest has them all."""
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
