"""Finds the parts of a user's scenario that no persona's history has used, and the likely reason."""

from collections.abc import Collection, Hashable, Iterable, Iterator

from memtrial.blueprints.builder import Brief
from memtrial.blueprints.plan import Project
from memtrial.blueprints.scenarios.attribute import has_yes_or_no
from memtrial.blueprints.scenarios.format import Scenario, Task
from memtrial.blueprints.scenarios.library import is_built_in
from memtrial.generator.setup.job import Job
from memtrial.generator.skills.table import SKILLS
from memtrial.judges.proofs.history import AuditedHistory
from memtrial.records import NEXT_STEP, Memory
from memtrial.text.values import holds

_MORE = "give more --sessions"
_CAUSES = {
    "variants": f"each project uses only one variant: {_MORE} or --personas",
    "attributes": f"no project got as far as settling it: {_MORE}",
    "constraints": f"the user mentions constraints one at a time: {_MORE}",
    "worksheets": f"no project got that far, or its total could not be met: {_MORE}, or widen its ranges",
    "steps": f"no project got that far: {_MORE}",
    "appointments": f"few are booked in a session: {_MORE}",
    "tasks": f"no session had room for it, or it failed its checks: {_MORE}",
}


def parts_used(brief: Brief, history: AuditedHistory, asked: Collection[Hashable]) -> Iterator[str]:
    """The keys of the parts that one persona used, for `unused_parts`. `asked` has its queries' sources."""
    for scenario in _own(brief):
        projects = {name: each for name, each in history.projects.items() if each.scenario == scenario.name}
        used = {("tasks", str(place)) for place, task in enumerate(scenario.tasks) if task in asked}
        for point in history.store.points.values():
            if not point.is_fact:
                continue
            if point.kind == "schedule":
                used.add(("appointments", point.attribute))
            elif point.kind == "persona":
                used.add(("constraints", point.attribute))
            elif project := projects.get(point.project_id or ""):
                used.update(_in_project(scenario, project, point))
        yield from (_key(scenario, field, name) for field, name in used)


def unused_parts(job: Job, used: Collection[str]) -> list[dict[str, object]]:
    """The parts whose keys are not in `used`, grouped by scenario, field and cause."""
    found: dict[tuple[str, str, str], list[str]] = {}
    for scenario in _own(job.brief):
        for field, names in _parts(scenario, english=job.brief.wording.english).items():
            for name in names:
                if _key(scenario, field, name) in used:
                    continue
                cause = _yes_or_no(scenario, [name]) or _CAUSES[field]
                if field == "tasks":
                    task = scenario.tasks[int(name)]
                    name, cause = task.ask[0], _why_not_asked(job, scenario, task, used) or _CAUSES[field]
                found.setdefault((scenario.name, field, cause), []).append(name)
    return [
        {"scenario": scenario, "field": field, "names": names, "cause": cause}
        for (scenario, field, cause), names in found.items()
    ]


def _own(brief: Brief) -> list[Scenario]:
    return [scenario for scenario in brief.scenarios.values() if not is_built_in(scenario)]


def _key(scenario: Scenario, field: str, name: str) -> str:
    return f"{scenario.name}/{field}/{name}"


def _parts(scenario: Scenario, *, english: bool) -> dict[str, Iterable[str]]:
    return {
        "variants": (variant.title for variant in scenario.variants),
        "attributes": (attribute.name for attribute in scenario.attributes),
        "constraints": (constraint.name for constraint in scenario.constraints),
        "worksheets": (sheet.name for sheet in scenario.worksheets),
        "steps": _steps(scenario),
        # In another language, the planner writes its own.
        "appointments": scenario.appointments if english else (),
        "tasks": map(str, range(len(scenario.tasks))),
    }


def _steps(scenario: Scenario) -> list[str]:
    return [step.do for milestone in scenario.milestones for step in milestone.steps]


def _in_project(scenario: Scenario, project: Project, point: Memory) -> Iterator[tuple[str, str]]:
    yield "variants", project.variant or project.title
    if point.worksheet:
        yield "worksheets", point.worksheet
    elif point.attribute != NEXT_STEP:
        yield "attributes", point.attribute
    else:
        # A model rewords the steps and keeps their order. An edited plan may have more or fewer.
        planned, written = [step.do for step in project.steps], _steps(scenario)
        for step, own in zip(planned, written if len(written) == len(planned) else planned, strict=True):
            if holds(point.value, step):
                yield "steps", own


def _yes_or_no(scenario: Scenario, names: Iterable[str]) -> str | None:
    for attribute in filter(None, map(scenario.attribute, names)):
        if has_yes_or_no(scenario.options_of(attribute)):
            return f"the {attribute.name} is a bare yes or no: have its options say what is so"
    return None


def _why_not_asked(job: Job, scenario: Scenario, task: Task, used: Collection[str]) -> str | None:
    skills = job.settings.skill_weights
    has_type = not task.after_change_to or any(SKILLS[name].type == "dynamic_updating" for name in skills)
    if "lookup" not in skills or not has_type:
        return "--skill-mix or --query-mix leaves out its kind of query"
    needed = [*task.uses, *filter(None, [task.after_change_to])]
    for name in needed:
        if not any(_key(scenario, field, name) in used for field in ("attributes", "constraints")):
            return _yes_or_no(scenario, needed) or f"the {name} was never settled: {_MORE}"
    return None
