"""Small timelines, and a way to replay them from a plain test."""

import asyncio
from datetime import datetime, timedelta

from memtrial import Case, Session, Turn
from memtrial.records import GoldPoint, Timeline
from memtrial.systems.registry import resolve_system
from memtrial.systems.replay import replay
from memtrial.systems.spec import SystemEnv

START = datetime(2023, 5, 8, 9, 30)


def case(text, after, gold=(), **fields):
    """Each gold point is a `GoldPoint`, or the numbers of the sessions that state it."""
    points = [
        point
        if isinstance(point, GoldPoint)
        else GoldPoint(text=f"secret point {place}", sessions=[f"answer_{number}" for number in point])
        for place, point in enumerate(gold)
    ]
    labels = {"id": f"secret-{text}", "type": "secret-type", "scenario": "secret", "reference": "secret"}
    return Case(text=text, after=after, time=START + timedelta(days=after), gold=points, **labels, **fields)


def timeline(texts, *cases, name="secret-persona"):
    """One session a day for each text, with the ids answer_0, answer_1 and so on."""
    sessions = [
        Session(
            id=f"answer_{number}",
            persona_id=name,
            project_id="secret-project",
            time=START + timedelta(days=number),
            turns=[Turn(role="user", text=text)],
        )
        for number, text in enumerate(texts)
    ]
    return Timeline(id=name, source="memtrial", sessions=sessions, cases=cases)


async def collect(system, line, *, k=10, **env):
    spec = resolve_system(system) if isinstance(system, str) else system
    return [retrieval async for retrieval in replay(spec, line, line.cases, k=k, env=SystemEnv(**env))]


def run(system, line, **options):
    return asyncio.run(collect(system, line, **options))


def ranking(retrieval):
    """The numbers of the sessions retrieved, best first."""
    assert retrieval.error is None, retrieval.error
    return [int(session.removeprefix("answer_")) for item in retrieval.items for session in item.sessions]
