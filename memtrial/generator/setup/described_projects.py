"""Drafts a scenario for each project that the user describes in words, and saves it with the dataset."""

from collections.abc import Iterator
from pathlib import Path

from memtrial.blueprints.scenarios.drafting import draft_into, scenario_name_from
from memtrial.blueprints.scenarios.library import is_description
from memtrial.errors import Notify
from memtrial.generator.setup.job import Job
from memtrial.models.usage import UsageLedger


def drafted_scenarios(job: Job, folder: Path, notify: Notify) -> dict[str, Path]:
    """The scenario file for each description. One that exists is used as it is, so it can be edited."""
    paths = dict(_paths(job, folder))
    for description, path in paths.items():
        if path.exists():
            notify(f'For "{description}", the scenario in {path} is used.')
            continue
        usage = UsageLedger()
        draft_into(
            path, description, job.checked_pool(job.share, notify), job.models["planner"], usage, notify
        )
        spent = usage.summary()
        cost = "" if spent["cost"] is None else f", for ${spent['cost']:.4f}"
        notify(f"Drafted {path} in {spent['calls']} calls{cost}. To use it again, name it in --projects.")
    return paths


def _paths(job: Job, folder: Path) -> Iterator[tuple[str, Path]]:
    taken = {"plan"}
    for description in filter(is_description, job.settings.projects):
        name = scenario_name_from(description)
        while name in taken:
            name += "-2"
        taken.add(name)
        yield description, folder / f"{name}.yaml"
