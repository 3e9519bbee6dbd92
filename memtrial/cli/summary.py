"""Prints the summary of a run, in 80 columns."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Mapping

import click

from memtrial.cli.details import print_details, with_interval
from memtrial.cli.printing import (
    Row,
    command_line,
    dollars,
    echo,
    gap_in_words,
    notify,
    printable,
    say,
)
from memtrial.scoring.groups import NO_HURDLE
from memtrial.scoring.metrics import SMALLER_CAPS, info_of
from memtrial.scoring.outcomes import Group, Standing, Summary, SystemSummary
from memtrial.scoring.pairing import bound_of
from memtrial.scoring.stages import CAUSES

_FEWEST_IN_A_GROUP = 3


def print_warnings(*summaries: Summary) -> None:
    """Prints each warning once. With several runs, a warning names its run unless they all have it."""
    each_has = [list(_warnings(summary)) for summary in summaries]
    lines = (
        line if all(line in own for own in each_has) else f"{line} ({summary.folder})"
        for summary, warnings in zip(summaries, each_has, strict=True)
        for line in warnings
    )
    for line in dict.fromkeys(lines):
        notify(line)


def _warnings(summary: Summary) -> Iterator[str]:
    yield from (f"Warning: {warning}" for warning in summary.warnings)
    for name, system in summary.systems.items():
        yield from (f"Warning: {name}: {warning}" for warning in system.warnings)
    yield from (f"Failed: {shortfall}" for shortfall in summary.shortfalls)


def print_summary(summary: Summary, *, details: bool = False) -> None:
    """Prints one screen: the ranking, why each system missed queries, and what to do next."""
    models = summary.models
    who = f" {models['answer']} answers, and {models.get('judge', 'nobody')} judges." if models else ""
    suite = f" of {summary.suite}" if summary.suite else ""
    say(f"{sum(summary.sample.values()):,} queries{suite}.{who}")
    if summary.scripted:
        say("The data is scripted, not written by a model, so these scores are only a first check.")
    if users := {name: system.model for name, system in summary.systems.items() if system.model}:
        say(f"{next(iter(users.values()))} is the model of {', '.join(users)}.")
    if details:
        print_details(summary)
    _print_ranking(summary)
    _print_misses(summary)
    click.echo()
    _print_next_step(summary)
    if any(
        system.needs_model and not (system.live and system.self_filled) for system in summary.systems.values()
    ):
        by_key = "" if summary.private else ", or set OPENAI_API_KEY or GEMINI_API_KEY"
        say(f"Grading answers needs a model: give --model{by_key}.")
    echo(f"{'' if details else '--details prints more. '}Each query's result is in {summary.folder}")


def _print_ranking(summary: Summary) -> None:
    metric, systems = summary.headline, summary.systems
    click.echo()
    if metric:
        say(f"{metric}: {info_of(metric).meaning.replace('The', 'the', 1)}.")
    curve = [f"{metric}@{cap}" for cap in SMALLER_CAPS]
    curve = [name for name in curve if any(name in system.metrics for system in systems.values())]
    rows = list(_ranking_rows(summary, curve))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    # The system's name comes last on its line, so that a long one need not be cut.
    for *figures, name in rows:
        echo("  ".join([*map(str.rjust, figures, widths), name]))
    for note in _ranking_notes(summary, has_curve=bool(curve)):
        say(note)


def _ranking_rows(summary: Summary, curve: list[str]) -> Iterator[Row]:
    """The header, and then a row for each system. `curve` names the main score at smaller budgets."""
    metric, systems = summary.headline, summary.systems
    ranked = {each.system: each for each in summary.ranking}
    columns = [name for name in (metric, *curve, *summary.own_metrics) if name]
    headers = [name.removeprefix(metric or "") if name in curve else name for name in columns]
    is_paid = any(system.usage["cost"] for system in systems.values())
    yield ["", *headers, "misses", "tokens", *["cost"] * is_paid, "lead on next", "system"]
    for name in dict.fromkeys([*ranked, *systems]):
        system, standing = systems[name], ranked.get(name, Standing(system=name))
        yield [
            str(standing.place or ""),
            *(with_interval(system, each) if each == metric else _mean(system, each) for each in columns),
            f"{sum(map(len, system.misses.values())):,}" if system.metrics else "-",
            "-" if system.live else f"{system.context['mean_tokens']:,.0f}",
            *[dollars(system.usage["cost"])] * is_paid,
            _lead(standing),
            name + _remarks(system),
        ]


def _lead(standing: Standing) -> str:
    if standing.lead is None:
        return standing.bound or ""
    verdict = "est." if standing.lead_is_estimated else "real" if standing.lead_is_real else "noise"
    return f"{standing.lead:.3f} {verdict}"


def _remarks(system: SystemSummary) -> str:
    marks = {
        f"{system.errors} failed": system.errors,
        f"{system.unjudged} unjudged": system.unjudged,
        "live": system.live,
        "follow-up": _had_follow_ups(system),
        "uncapped": system.uncapped and not system.live,
        "estimated": system.estimated,
        "self-filled": system.self_filled and not system.live,
    }
    remarks = ", ".join(mark for mark, applies in marks.items() if applies)
    return f" ({remarks})" if remarks else ""


def _had_follow_ups(system: SystemSummary) -> bool:
    return system.live == "follow-up" and system.self_filled


def _ranking_notes(summary: Summary, *, has_curve: bool) -> Iterator[str]:
    key = ["Tokens: mean context size."]
    if has_curve:
        key.append("@N: score in the first N tokens.")
    if any(each.lead is not None for each in summary.ranking):
        key.append("Real: significant.")
    if summary.resampling:
        key.append(summary.resampling.in_words.replace("Intervals", "95% intervals"))
    yield " ".join([*key, gap_in_words(summary.detectable_gap)]).rstrip()
    if any(map(_had_follow_ups, summary.systems.values())):
        yield (
            "The assistant was asked for each blank in a follow-up message, which gives it a hint. A new run "
            "with --model sends no follow-up."
        )
    if any(system.estimated for system in summary.systems.values()):
        advice = " Give --model to have a model read its contexts and decide its rank."
        yield (
            "A system marked as estimated paraphrases what was said, so code can only estimate what it "
            f"delivered.{advice if summary.headline == 'delivered' else ''}"
        )


def _print_misses(summary: Summary) -> None:
    if systems := _systems_with_misses(summary):
        click.echo("\nCommonest causes of misses")
    for name, system in systems.items():
        causes = [f"{len(ids)} {CAUSES[stage].label.lower()}" for stage, ids in system.misses.items()]
        line = f"{name}: {'; '.join(causes[:3])}"
        if weakest := _weakest(system.by_skill or system.by_type, summary.headline):
            line += f". Weakest on {', '.join(weakest[:2])}"
        if hardest := _weakest(system.by_hurdle, summary.headline):
            line += f". Hardest hurdle: {hardest[0]}"
        click.echo(
            textwrap.fill(
                printable(line), 80, initial_indent="  ", subsequent_indent="    ", break_long_words=False
            )
        )


def _weakest(groups: Mapping[str, Group], metric: str | None) -> list[str]:
    means = sorted(
        (group.metrics[metric], -group.queries, label)
        for label, group in groups.items()
        if metric and metric in group.metrics and group.queries >= _FEWEST_IN_A_GROUP and label != NO_HURDLE
    )
    return [f"{label} {mean:.2f}" for mean, _, label in means if mean < 1]


def _print_next_step(summary: Summary) -> None:
    """Suggests a fix for the commonest cause of misses, preferring the user's own system."""
    systems = _systems_with_misses(summary)
    if name := min(systems, key=lambda name: systems[name].kind != "external", default=None):
        stage, ids = next(iter(systems[name].misses.items()))
        say(f"To fix first in {name}: {CAUSES[stage].means} {CAUSES[stage].fix} To see an example:")
        click.echo(f"  {command_line('show', summary.folder, ids[0], '--system', name)}")


def _systems_with_misses(summary: Summary) -> dict[str, SystemSummary]:
    return {name: each for name, each in summary.systems.items() if each.misses and not bound_of(name, each)}


def _mean(system: SystemSummary, name: str) -> str:
    return f"{system.metrics[name]:.3f}" if name in system.metrics else "-"
