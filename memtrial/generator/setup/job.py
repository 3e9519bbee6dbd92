"""Resolves a run's settings: reads the files that they name, chooses the models, and drafts scenarios."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, get_args

from pydantic import BaseModel

from memtrial import __version__
from memtrial.blueprints.builder import Brief, persona_id_for
from memtrial.blueprints.fields import suggestion
from memtrial.blueprints.plan import Blueprint
from memtrial.blueprints.plan_file import PLAN_SETTINGS, read_plan
from memtrial.blueprints.planning.difficulty import DIFFICULTIES
from memtrial.blueprints.planning.personas import read_personas_file
from memtrial.blueprints.scenarios.advice import limits_out_of_reach
from memtrial.blueprints.scenarios.attribute import yes_or_no_advice
from memtrial.blueprints.scenarios.drafting import draft_into, scenario_name_from
from memtrial.blueprints.scenarios.library import built_in_names, is_description, load_scenarios
from memtrial.blueprints.yes_or_no import names_left_out
from memtrial.cluster import Share
from memtrial.errors import InputError, Notify, stay_quiet
from memtrial.files.reading import parse_record
from memtrial.generator.settings import GenerationSettings, Role, still_in_force
from memtrial.generator.setup.trial import sessions_for
from memtrial.generator.skills.table import SKILLS, unsupported_skills
from memtrial.limits import check_flags, out_of_range
from memtrial.models.keys import Provider
from memtrial.models.model import default_model, parse_model
from memtrial.models.pool import ModelPool
from memtrial.models.settings import OPERATIONAL, request_options
from memtrial.models.usage import UsageLedger
from memtrial.options import SCRIPTED
from memtrial.prompts import prompt_hashes
from memtrial.records import FORMAT_VERSION, Manifest
from memtrial.text.wording import Wording

_STAND_IN = "project-management"
# One for each thing that turns on `Wording.english`.
_ENGLISH_ONLY = (
    "No weekly appointments are drawn and none is cancelled. There are no errands, only the projects' own "
    'appointments, and no day is named as "tomorrow" or the like.',
    "No worksheet edit is undone, and no row is dropped, swapped or reordered, in a query or outside one.",
    "Every fact is stated outright, so no query has a hurdle.",
    "The assistant compares no options side by side, so the user picks none by its figure.",
    "Wording is not checked: that the user accepts a suggestion, that a query asks for its task or its row, "
    "that a delta goes the way it should, or that a reference gives its verdict or declines to guess.",
    "Values must be repeated word for word, since number words, months and inflection are read in English.",
)


@dataclass(frozen=True)
class Job:
    settings: GenerationSettings
    brief: Brief
    models: dict[str, str]
    """The model of each role. There is a judge only if a second opinion is wanted."""
    blueprints: tuple[Blueprint, ...] = ()
    """The blueprints of a plan file. Without one, they are built during the run."""
    choice: str | None = None
    """If no model was named, a notice of which was picked and why. `announce` gives it."""

    @property
    def total_sessions(self) -> int:
        return sum(len(b.queue) for b in self.blueprints) or self.settings.personas * self.brief.sessions

    @property
    def has_described_projects(self) -> bool:
        return any(map(is_description, self.settings.projects))

    @property
    def paid_models(self) -> dict[str, str]:
        return {role: name for role, name in self.models.items() if name != SCRIPTED}

    @property
    def share(self) -> Share:
        return Share(self.settings.concurrency, self.settings.limits)

    @property
    def limitations(self) -> tuple[str, ...]:
        if self.brief.wording.english:
            return ()
        skills = ", ".join(name for name, skill in SKILLS.items() if skill.english_only)
        return (
            *_ENGLISH_ONLY,
            f"No query tests these skills: {skills}. No false premise is about a whole project.",
        )

    def announce(self, notify: Notify) -> None:
        """Tell the user the model and any warnings. Call it once nothing can refuse the run."""
        if self.choice:
            notify(self.choice)
        for name in names_left_out(self.brief.scenarios.values(), self.brief.given, self.blueprints):
            notify(f"Warning: {yes_or_no_advice(name)}.")
        wanted = self.settings.skill_weights
        for name, scenario in self.brief.scenarios.items():
            for field, problem in dict.fromkeys(limits_out_of_reach(scenario)):
                notify(f"Warning: in the scenario {name}, {field}: {problem}.")
            for skill, reason in unsupported_skills(scenario, wanted).items():
                if name not in built_in_names() or self.settings.skill_mix:
                    notify(f"The scenario {name} gives no {skill} queries: {reason}.")
        if self.limitations:
            notify(
                f"In {self.settings.language}, the dataset has these limitations, "
                "because some checks work only in English:"
            )
        for limitation in self.limitations:
            notify(f"- {limitation}")

    def persona_id(self, index: int) -> str:
        return self.blueprints[index].persona_id if self.blueprints else persona_id_for(index)

    @property
    def moved_providers(self) -> set[Provider]:
        return self._pool(self.share, stay_quiet).moved_by_variables(self.paid_models)

    def checked_pool(self, share: Share, notify: Notify) -> ModelPool:
        pool = self._pool(share, notify)
        pool.check_roles(self.paid_models)
        return pool

    def _pool(self, share: Share, notify: Notify) -> ModelPool:
        return ModelPool.for_run(
            self.settings, self.settings.servers, notify, concurrency=share.concurrency, limits=share.limits
        )

    def manifest(self) -> Manifest:
        """The manifest of the unfinished run."""
        settings: dict[str, Any] = self.settings.model_dump(mode="json", exclude={*OPERATIONAL, "roles"})
        servers = self.settings.servers
        settings |= request_options(servers, self.paid_models)
        described = self._pool(self.share, stay_quiet).describe(self.paid_models)
        if self.settings.tokens:
            del settings["sessions"]
        sources: dict[str, BaseModel] = {f"scenario {name}": s for name, s in self.brief.scenarios.items()}
        sources |= {f"persona {given.name}": given for given in self.brief.given}
        sources |= {f"plan for {blueprint.persona_id}": blueprint for blueprint in self.blueprints}
        # Without defaults, so that a field that a later release adds changes no hash.
        settings["source_hashes"] = {
            name: hashlib.sha256(source.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:12]
            for name, source in sources.items()
        }
        return Manifest(
            format_version=FORMAT_VERSION,
            complete=False,
            memtrial_version=__version__,
            settings=settings,
            models=self.models,
            roles=described,
            prompt_hashes=prompt_hashes("generation") if self.paid_models else {},
            limitations=self.limitations,
        )


def prepare(settings: GenerationSettings, drafts: Mapping[str, Path] | None = None) -> Job:
    """The job for these settings. A built-in scenario stands in for a described project with no draft yet."""
    blueprints: tuple[Blueprint, ...] = ()
    if settings.tokens and (settings.plan or "sessions" in settings.model_fields_set):
        raise InputError(f"give --tokens or --{'plan' if settings.plan else 'sessions'}, not both")
    if settings.plan:
        settings, blueprints = _from_plan(settings)
    described = [] if settings.plan else list(filter(is_description, settings.projects))
    files: Mapping[str, str | Path] = drafts or dict.fromkeys(described, _STAND_IN)
    scenarios = load_scenarios([str(files.get(entry, entry)) for entry in settings.projects])
    for project in (project for blueprint in blueprints for project in blueprint.projects):
        if project.scenario not in scenarios:
            advice = suggestion(project.scenario, scenarios)
            cause = f"{project.scenario!r} is not among the plan's projects; {advice}"
            raise InputError(f"{settings.plan}: field scenario of {project.id}: {cause}")
    given = read_personas_file(settings.personas_file, scenarios.values()) if settings.personas_file else ()
    if given and "personas" not in settings.model_fields_set:
        settings = settings.model_copy(update={"personas": len(given)})
    if given and settings.personas > len(given):
        raise InputError(
            f"{settings.personas_file} has {len(given)} personas, and {settings.personas} are asked for"
        )
    check_flags(personas=settings.personas, sessions=settings.sessions)

    model, choice = (_normalised(settings.model), None) if settings.model else _default_model(settings)
    settings = settings.model_copy(update={"model": model})
    wording = Wording(settings.language)
    _check_mix(settings)
    brief = Brief(
        scenarios,
        settings.personas,
        settings.sessions,
        settings.seed,
        DIFFICULTIES[settings.difficulty],
        wording,
        given,
        settings.style,
    )
    models = _models_by_role(settings, model, wording)
    if described and models["planner"] == SCRIPTED:
        raise InputError(
            f"unknown project {described[0]!r}. With --model, its scenario would be drafted for you. Or make "
            f"one with `memtrial scenarios new`, or choose from {', '.join(built_in_names())}"
        )
    if settings.tokens:
        is_scripted = models["user"] == SCRIPTED
        sessions = sessions_for(settings.tokens, brief, settings.skill_weights, scripted=is_scripted)
        brief = replace(brief, sessions=sessions, tokens=settings.tokens)
        if problem := out_of_range("sessions in all", brief.sessions * brief.personas):
            raise InputError(f"the total number of sessions, from --personas and --tokens, {problem}")
    return Job(settings, brief, models, blueprints, choice)


def _check_mix(settings: GenerationSettings) -> None:
    if settings.skill_mix and settings.query_mix != GenerationSettings().query_mix:
        raise InputError("give --query-mix or --skill-mix, not both: the skills determine the query types")
    if left_out := [name for name in settings.skill_mix if name not in settings.skill_weights]:
        raise InputError(f"--skill-mix: {left_out[0]} queries can be made in English only")


def _from_plan(settings: GenerationSettings) -> tuple[GenerationSettings, tuple[Blueprint, ...]]:
    assert settings.plan
    plan = read_plan(settings.plan)
    fixed = {
        "projects": plan.projects,
        "personas": len(plan.blueprints),
        "sessions": max(len(blueprint.queue) for blueprint in plan.blueprints),
        "language": plan.language,
    }
    for name, value in fixed.items():
        if name in settings.model_fields_set and getattr(settings, name) != value:
            raise InputError(f"{name} cannot be changed here, because {settings.plan} already fixes it")
    stored = plan.model_dump(include=set(PLAN_SETTINGS - fixed.keys()), exclude_none=True)
    checked = parse_record(GenerationSettings, stored, str(settings.plan))
    usual = {name: getattr(checked, name) for name in still_in_force(stored, settings.model_fields_set)}
    return settings.model_copy(update=fixed | usual | {"personas_file": None}), plan.blueprints


def _normalised(model: str) -> str:
    return SCRIPTED if model.lower() == SCRIPTED else str(parse_model(model))


def _default_model(settings: GenerationSettings) -> tuple[str, str]:
    if settings.base_url:
        raise InputError("--base-url needs --model, such as --model openai/NAME")
    for role, own in settings.servers.items():
        if own.base_url and role not in settings.role_models:
            raise InputError(f"the {role} role has an address, so it needs a model, such as openai/NAME")
    if found := default_model("bulk"):
        return found[0], f"Using {found[0]}, because {found[1]} is set. Choose another with --model."
    return SCRIPTED, (
        "No API key found, so using the free scripted model. "
        "For a model, set OPENAI_API_KEY or GEMINI_API_KEY."
    )


def _models_by_role(settings: GenerationSettings, model: str, wording: Wording) -> dict[str, str]:
    models: dict[str, str] = {
        role: _normalised(settings.role_models.get(role, model)) for role in get_args(Role)
    }
    if not settings.second_opinion:
        if "judge" in settings.role_models or "judge" in settings.servers:
            raise InputError("a judge model is used only with --second-opinion")
        del models["judge"]
    if models.get("judge") == SCRIPTED:
        raise InputError("--second-opinion needs a model: give --model or --judge")
    if len({models[role] == SCRIPTED for role in ("user", "assistant", "memory")}) > 1:
        raise InputError(
            "the user, assistant and memory roles must all be models, or all scripted: give --model"
        )
    if not wording.english and SCRIPTED in models.values():
        raise InputError("--language needs a model, since the scripted one writes only English: give --model")
    return models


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
