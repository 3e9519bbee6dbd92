"""Builds one persona's blueprint. Code sets the order and the dates, and a drafter writes the text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil
from random import Random
from typing import Protocol

from memtrial.blueprints.fields import fill
from memtrial.blueprints.plan import Blueprint, Event, Persona, PlannedSession, Project
from memtrial.blueprints.planning.beats import BeatPlanner
from memtrial.blueprints.planning.difficulty import Difficulty, Style
from memtrial.blueprints.planning.events import plan_events
from memtrial.blueprints.planning.personas import GivenPersona, draw_persona
from memtrial.blueprints.planning.projects import draw_project
from memtrial.blueprints.planning.sessions import ScheduledProject, date_sessions, interleave
from memtrial.blueprints.scenarios.format import Scenario
from memtrial.blueprints.scenarios.library import has_personal_life
from memtrial.text.wording import Wording

# Roughly how long an event takes to come round, for projects that are still under way when the queue ends.
_DAYS_AN_EVENT = 3


class Drafter(Protocol):
    """Rewrites the persona, projects and summaries that were drawn, so that they suit each other."""

    async def persona(self, persona_id: str, drawn: Persona, given: GivenPersona | None) -> Persona: ...

    async def project(self, persona: Persona, drawn: Project, earlier: Sequence[Project]) -> Project: ...

    async def worksheet(self, persona: Persona, project: Project, place: int) -> Project: ...

    async def summaries(self, persona: Persona, project: Project, outlines: Sequence[str]) -> list[str]: ...


@dataclass(frozen=True)
class Brief:
    """The settings and scenarios that every persona of a run is planned from."""

    scenarios: Mapping[str, Scenario]
    personas: int
    sessions: int
    seed: int
    difficulty: Difficulty
    wording: Wording
    given: Sequence[GivenPersona] = ()
    style: Style = "full"
    tokens: int | None = None
    """The length of each history. With it, `sessions` is an estimate, and twice as many are planned."""


def persona_id_for(index: int) -> str:
    return f"p{index + 1}"


async def build_blueprint(index: int, brief: Brief, drafter: Drafter | None = None) -> Blueprint:
    """Plan the persona with this index. Without a drafter, the blueprint keeps the scenarios' own words."""
    persona_id = persona_id_for(index)
    rng = Random(f"{brief.seed}/{persona_id}/queue")
    schedule = _schedule(index, brief, rng)
    owners = dict(
        sorted((place, number) for number, scheduled in enumerate(schedule) for place in scheduled.places)
    )
    times = date_sessions([str(owner) for owner in owners.values()], brief.sessions, rng)

    given = brief.given[index] if brief.given else None
    scenarios = [
        brief.scenarios[name] for name in dict.fromkeys(scheduled.scenario for scheduled in schedule)
    ]
    has_life = has_personal_life(brief.scenarios.values())
    persona = draw_persona(index, brief.seed, scenarios, brief.wording, given, has_personal_life=has_life)
    if drafter:
        persona = await drafter.persona(persona_id, persona, given)

    projects: list[Project] = []
    entries: dict[int, tuple[Project, Event, str]] = {}
    for scheduled in schedule:
        project = _draw_scheduled(scheduled, brief, persona_id, persona, projects, times)
        if drafter:
            project = await drafter.project(persona, project, projects)
            for place in range(len(project.worksheets)):
                project = await drafter.worksheet(persona, project, place)
        reached = project.events[: len(scheduled.places)]
        summaries = [outline(project, event) for event in reached]
        if drafter:
            summaries = await drafter.summaries(persona, project, summaries)
        for place, event, summary in zip(scheduled.places, reached, summaries, strict=True):
            entries[place] = (project, event, summary)
        projects.append(project)

    planner = BeatPlanner(persona, brief.scenarios, brief.difficulty, rng, brief.sessions)
    paused = {place for scheduled in schedule for place in scheduled.paused_after}
    queue = tuple(
        PlannedSession(
            id=f"{persona_id}-s{place + 1:03}",
            project_id=project.id,
            time=times[place],
            event=event.id,
            summary=summary,
            beats=planner.beats_for(project, event, is_paused=place in paused),
        )
        for place, (project, event, summary) in sorted(entries.items())
    )
    return Blueprint(persona_id=persona_id, persona=persona, projects=tuple(projects), queue=queue)


def outline(project: Project, event: Event) -> str:
    """A session's summary. It has no value in it, since the user agent reads it."""
    about = " and the ".join(event.about)
    match event.kind:
        case "begin":
            return f"Starts on the {project.title}" + (f", and settles the {about}." if about else ".")
        case "settle":
            return f"Settles the {about} for the {project.title}."
        case "step":
            return f"Reports progress on the {project.title}, and says what comes next."
        case "rethink":
            return f"Changes the {about} of the {project.title}."
        case "talk":
            return f"Asks for advice: {fill(about, project.gaps)}"
        case "finish":
            return f"{'Gives up on' if event.about else 'Wraps up'} the {project.title}."
        case "draft":
            return f"Has the assistant draft the {about} for the {project.title}."
        case "edit":
            return f"Adjusts the {about} for the {project.title}."


def _schedule(index: int, brief: Brief, rng: Random) -> list[ScheduledProject]:
    """Place a persona's projects. Each persona starts on another scenario, so together they cover all."""
    names = Random(f"{brief.seed}/scenarios").sample(list(brief.scenarios), len(brief.scenarios))
    share = ceil(len(names) / brief.personas)
    first = index * share % len(names)
    return interleave(
        names[first:] + names[:first],
        lambda name, room: plan_events(brief.scenarios[name], brief.difficulty, rng, room),
        sessions=brief.sessions,
        reserve=brief.sessions if brief.tokens else 0,
        must_start=max(share, min(2, len(names))),
        rng=rng,
    )


def _draw_scheduled(
    scheduled: ScheduledProject,
    brief: Brief,
    persona_id: str,
    persona: Persona,
    earlier: Sequence[Project],
    times: Sequence[datetime],
) -> Project:
    end = (
        times[-1] + timedelta(scheduled.events_left * _DAYS_AN_EVENT)
        if scheduled.events_left
        else times[scheduled.places[-1]]
    )
    return draw_project(
        brief.scenarios[scheduled.scenario],
        scheduled.events,
        persona_id=persona_id,
        persona=persona,
        earlier=earlier,
        first_day=times[scheduled.places[0]].date(),
        last_day=end.date(),
        wording=brief.wording,
        seed=brief.seed,
    )
