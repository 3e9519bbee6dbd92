"""Takes personas from blueprint to files, each with a journal of its own."""

from collections import Counter, defaultdict
from collections.abc import Callable, Coroutine, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from pydantic import BaseModel

from memtrial.blueprints.builder import Brief, build_blueprint
from memtrial.blueprints.plan import Blueprint
from memtrial.blueprints.planning.drafting import ModelDrafter
from memtrial.cluster import Share
from memtrial.errors import MemtrialError, Notify
from memtrial.generator.casts.model import ModelCast
from memtrial.generator.casts.scripted import ScriptedCast
from memtrial.generator.casts.second_opinion import SecondOpinion
from memtrial.generator.from_logs.background import with_background
from memtrial.generator.session.loop import PersonaLoop, Tally
from memtrial.generator.setup.job import Job
from memtrial.generator.setup.unused import parts_used
from memtrial.logs.reading import Logs
from memtrial.models.journal import Journal, spent_in
from memtrial.models.model import Model
from memtrial.models.pool import ModelPool
from memtrial.models.usage import UsageLedger
from memtrial.output.dataset import BLUEPRINTS, MEMORIES, QUERIES, SESSIONS, PersonaData
from memtrial.output.writer import write_persona
from memtrial.records import CHARACTERS_PER_TOKEN
from memtrial.tasks import map_bounded

JOURNALS = "journal"
HEADINGS = (
    "dropped_queries", "dropped_exchanges", "dropped_sessions",
    "retried_turns", "refused_points", "missed_facts", "blueprint_fallbacks",
)  # fmt: skip
_NEAR_ENOUGH = 0.9

_Result = TypeVar("_Result")


@dataclass
class Totals:
    """The counts and the model usage of some personas."""

    usage: UsageLedger = field(default_factory=UsageLedger)
    tally: Tally = field(default_factory=lambda: defaultdict(Counter))

    def merge(self, other: "Totals") -> None:
        self.usage.merge(other.usage)
        for heading, counts in other.tally.items():
            self.tally[heading].update(counts)


@dataclass(frozen=True)
class Personas:
    """All of a job's personas, or the shard of them that one worker of a cluster takes."""

    job: Job
    folder: Path
    indices: range
    background: Logs | None = None

    @property
    def journals(self) -> list[Path]:
        return [journal_path(self.folder, self.job.persona_id(index)) for index in self.indices]

    def split(self, parts: int) -> list["Personas"]:
        return [Personas(self.job, self.folder.resolve(), self.indices[part::parts]) for part in range(parts)]

    async def run(self, share: Share, advance: Callable[[], None], notify: Notify) -> Totals:
        """Generate the personas. `advance` is called after each session."""
        _, totals = await self._each(lambda runner, index: runner.generate(index, advance), share, notify)
        return totals

    async def plan(self, notify: Notify) -> tuple[list[Blueprint], Totals]:
        return await self._each(_Runner.plan, self.job.share, notify)

    async def _each(
        self, work: Callable[["_Runner", int], Coroutine[Any, Any, _Result]], share: Share, notify: Notify
    ) -> tuple[list[_Result], Totals]:
        """Do `work` for each persona. One has one call in flight at a time, so several run at once."""
        totals = Totals()
        async with self.job.checked_pool(share, notify) as pool:
            if share.limits.max_cost:
                pool.count_earlier(spent_in(self.journals).dollars)
            runner = _Runner(self.job, self.folder, pool, totals.usage, totals.tally, self.background)
            at_once = share.concurrency if self.job.paid_models else 1
            return await map_bounded(lambda index: work(runner, index), self.indices, at_once), totals


async def play_scripted(job: Job, index: int) -> PersonaData:
    """One persona as the scripted cast would write it to a dataset, but in memory."""
    brief = job.brief
    blueprint = await build_blueprint(index, brief)
    cast = _scripted_cast(brief, blueprint)
    loop = PersonaLoop(blueprint, brief, job.settings.skill_weights, cast, defaultdict(Counter))
    await loop.run(lambda: None)
    store = loop.history.store
    return PersonaData(
        persona_id=blueprint.persona_id,
        blueprint=loop.blueprint.model_dump(mode="json"),
        sessions=tuple(store.sessions),
        memories=tuple(store.points.values()),
        queries=tuple(loop.queries),
    )


def _scripted_cast(brief: Brief, blueprint: Blueprint) -> ScriptedCast:
    return ScriptedCast(brief.scenarios, brief.style, Random(f"{brief.seed}/{blueprint.persona_id}/cast"))


def journal_path(folder: Path, persona_id: str) -> Path:
    return folder / JOURNALS / f"{persona_id}.sqlite"


@dataclass(frozen=True)
class _Runner:
    job: Job
    folder: Path
    pool: ModelPool
    usage: UsageLedger
    tally: Tally
    background: Logs | None

    async def plan(self, index: int) -> Blueprint:
        with self._models(index) as models:
            return await self._blueprint(index, models)

    async def generate(self, index: int, on_session: Callable[[], None]) -> None:
        brief = self.job.brief
        with self._models(index) as models:
            blueprint = await self._blueprint(index, models)
            loop = PersonaLoop(
                blueprint,
                brief,
                self.job.settings.skill_weights,
                ModelCast(models, brief.wording, brief.style)
                if "user" in models
                else _scripted_cast(brief, blueprint),
                self.tally,
                SecondOpinion(models["judge"], brief.wording) if "judge" in models else None,
            )
            await loop.run(on_session)
        store = loop.history.store
        if not store.sessions:
            raise MemtrialError(
                f"no turn that {self.job.models['user']} wrote for {blueprint.persona_id} passed its checks "
                f"({', '.join(self.tally['dropped_exchanges'])}); try another model"
            )
        made = PersonaData(
            blueprint.persona_id, {}, tuple(store.sessions), tuple(store.points.values()), tuple(loop.queries)
        )
        if logs := self.background:
            theirs = list(logs.sessions(logs.people[index % len(logs.people)], made.persona_id))
            made = with_background(made, loop.blueprint, theirs, brief.wording, self.tally["dropped_queries"])
            characters = sum(len(turn.text) for session in theirs for turn in session.turns)
            self.tally["totals"].update(
                sessions_from_logs=len(theirs), tokens=characters // CHARACTERS_PER_TOKEN
            )
        records: dict[str, Iterable[BaseModel]] = {
            BLUEPRINTS: [loop.blueprint],
            SESSIONS: made.sessions,
            MEMORIES: made.memories,
            QUERIES: made.queries,
        }
        write_persona(self.folder, blueprint.persona_id, records)
        self.tally["totals"].update(
            personas=1, sessions=len(made.sessions), memories=len(made.memories), queries=len(made.queries)
        )
        self.tally["totals"]["tokens"] += loop.tokens
        if brief.tokens and loop.tokens < _NEAR_ENOUGH * brief.tokens:
            self.tally["short_histories"][blueprint.persona_id] = loop.tokens
        self.tally["queries_by_type"].update(query.type for query in made.queries)
        self.tally["queries_by_skill"].update(query.skill or "" for query in made.queries)
        self.tally["parts_used"].update(parts_used(brief, loop.history, loop.asked_sources))
        self.tally["queries_by_hurdle"].update(each for query in made.queries for each in query.hurdles)

    async def _blueprint(self, index: int, models: dict[str, Model]) -> Blueprint:
        if self.job.blueprints:
            return self.job.blueprints[index]
        brief, drafter = self.job.brief, None
        if planner := models.get("planner"):
            drafter = ModelDrafter(planner, brief.scenarios, brief.wording, self.tally["blueprint_fallbacks"])
        return await build_blueprint(index, brief, drafter)

    @contextmanager
    def _models(self, index: int) -> Iterator[dict[str, Model]]:
        """The model for each role that has one. A wholly scripted run has none, and keeps no journal."""
        paid = self.job.paid_models
        if not paid:
            yield {}
            return
        with Journal(journal_path(self.folder, self.job.persona_id(index))) as journal:
            yield {role: self.pool.model(name, journal, self.usage, role) for role, name in paid.items()}
