"""Says how two runs differ in their data, settings, models and prompts, and so whether they compare."""

import json
import re
from collections.abc import Collection, Mapping

from memtrial.scoring.folder import Run
from memtrial.scoring.outcomes import (
    SEARCH_BUDGET,
    RunManifest,
)

_SETTINGS = {
    "data": "data",
    "limit": "sample sizes",
    "skip_types": "types left out",
    "only": "choices of skills and hurdles",
    "k": "values of k",
    "context": "contexts",
    "max_context_tokens": "token caps",
}


def why_not_comparable(one: Run, other: Run, ignoring: Collection[str] = ()) -> list[str]:
    """Each difference between two runs, other than their systems, that could move a score.

    `ignoring` names settings and roles. With the role `judge`, the judges' prompts are ignored too.
    """
    first, second = one.manifest, other.manifest
    settings = _SETTINGS | ({"seed": "sample seeds"} if first.settings.get("limit") else {})
    aspects = {what: (first.settings.get(key), second.settings.get(key)) for key, what in settings.items()}
    if first.suite and second.suite:
        aspects["data"] = first.suite, second.suite
    if any(first.settings.get(key) != second.settings.get(key) for key in ("context", "max_context_tokens")):
        del aspects[_SETTINGS["k"]]  # Its default follows from those.
    for key in settings.keys() & ignoring:
        aspects.pop(settings[key], None)
    # A model or a prompt that only one run has affects no score that both have.
    for role in sorted((first.models.keys() & second.models.keys()).difference(ignoring)):
        aspects[f"{role} models"] = first.models[role], second.models[role]
    for name in sorted(first.prompt_hashes.keys() & second.prompt_hashes.keys()):
        if not ("judge" in ignoring and name.endswith("judge")):
            aspects[f"{name} prompts"] = first.prompt_hashes[name], second.prompt_hashes[name]
    if all("live_grading" in each.settings for each in (first, second)):
        aspects["ways to grade an assistant"] = (
            first.settings["live_grading"],
            second.settings["live_grading"],
        )
    if changed := changed_metrics(one, other):
        return [
            *_differing(aspects),
            f"different methods for {', '.join(changed)}: score the older run again",
        ]
    return _differing(aspects)


def changed_metrics(first: Run, second: Run) -> list[str]:
    """The metrics that both runs have, and that were computed in different ways."""
    one, other = first.manifest.metric_versions, second.manifest.metric_versions
    return [
        name
        for name in one | other
        if one.get(name) != other.get(name)
        if all(any(name in each.metrics for each in run.summary.systems.values()) for run in (first, second))
    ]


def server_differences(first: RunManifest, second: RunManifest) -> list[str]:
    """How the runs' servers differ. This is only reported, since the models may still be the same."""
    aspects: dict[str, tuple[object, object]] = {}
    for role in sorted(first.roles.keys() & second.roles.keys()):
        one, other = first.roles[role], second.roles[role]
        aspects[f"{role} addresses"] = one.address, other.address
        aspects[f"{role} key variables"] = one.key_variable or "the usual", other.key_variable or "the usual"
        aspects[f"{role} request options"] = json.dumps(one.options), json.dumps(other.options)
    return _differing(aspects)


def setup_differences(
    first: Run, first_name: str, second: Run, second_name: str, *, of_the_search: bool = True
) -> list[str]:
    """How two systems were set up differently. This is only reported, since it may be intended.

    Without `of_the_search`, it leaves out k and the budget, which follow from the context.
    """
    one, other = _setup(first, first_name, of_the_search), _setup(second, second_name, of_the_search)
    # One system's options mean nothing to another, but an option set on one side alone is a difference.
    same_system = first_name.partition("[")[0] == second_name.partition("[")[0]
    shared = [what for what in one | other if same_system or (what in one and what in other)]
    return _differing({what: (one.get(what, "not set"), other.get(what, "not set")) for what in shared})


def _setup(run: Run, name: str, of_the_search: bool) -> dict[str, object]:
    system = run.summary.systems[name]
    options = {key: value for key, value in system.options.items() if of_the_search or key != "k"}
    setup: dict[str, object] = {f"values of the option {key}": value for key, value in options.items()}
    if of_the_search and SEARCH_BUDGET in run.manifest.settings and system.kind != "reference point":
        setup["budgets at the search, where not the run's own"] = run.manifest.settings[SEARCH_BUDGET]
    if system.model:
        setup["system models"] = system.model
        setup |= {f"{key} prompts": value for key, value in run.manifest.system_prompt_hashes.items()}
    if system.embedder:
        setup["embedders"] = system.embedder
    return setup | {f"versions of {key}": value for key, value in system.packages.items()}


def _differing(aspects: Mapping[str, tuple[object, object]]) -> list[str]:
    return [f"different {what}: {one} and {other}" for what, (one, other) in aspects.items() if one != other]


def with_short_hashes(reason: str) -> str:
    return re.sub(r"\b([0-9a-f]{12})[0-9a-f]{52}\b", r"\1", reason)
