"""Everything that directing one session reads: the plan for it, and memory as it stands before it."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from random import Random

from memtrial.blueprints.plan import Persona, PlannedAttribute, PlannedSession, Project
from memtrial.blueprints.planning.difficulty import Difficulty
from memtrial.blueprints.scenarios.format import Scenario
from memtrial.blueprints.scenarios.placeholders import fill
from memtrial.judges.proofs.history import History
from memtrial.memory.calendar import Calendar
from memtrial.memory.store import Moment, Topic
from memtrial.memory.wording import Wording
from memtrial.records import Memory


@dataclass(frozen=True)
class Stage:
    persona_id: str
    persona: Persona
    planned: PlannedSession
    scenario: Scenario
    history: History
    start: Moment
    difficulty: Difficulty
    wording: Wording
    rng: Random
    reserved_days: Collection[date]
    """They were asked about in queries, and stay as the answers described them."""

    @property
    def project(self) -> Project:
        return self.history.projects[self.planned.project_id]

    @cached_property
    def calendar(self) -> Calendar:
        return Calendar(self.history.store, self.start)

    @cached_property
    def facts(self) -> list[Memory]:
        """What memory holds about this project and the persona."""
        return self.history.store.facts_for(self.project.id, self.start)

    @cached_property
    def attributes(self) -> dict[str, PlannedAttribute]:
        """The project's attributes and the persona's constraints. The project's win on a shared name."""
        return {found.name: found for found in (*self.persona.constraints, *self.project.attributes)}

    @cached_property
    def _constraints(self) -> set[str]:
        own = {attribute.name for attribute in self.project.attributes}
        return {constraint.name for constraint in self.persona.constraints} - own

    def topic(self, attribute: str) -> Topic:
        if attribute in self._constraints:
            return Topic("persona", None, attribute)
        return Topic("project", self.project.id, attribute)

    def known(self, attribute: str) -> Memory | None:
        return self.history.store.current(self.topic(attribute), self.start)

    def is_certain(self, point: Memory) -> bool:
        return not self.history.doubt_about(point, self.start)

    def for_project(self, phrase: str) -> str:
        return fill(phrase, {"title": self.project.title, "handle": self.project.handle})

    def refer_to(self, attribute: str) -> str:
        """How the user speaks of an attribute without giving its value."""
        described = self.scenario.attribute(attribute)
        if described and described.refer and self.difficulty.indirect:
            return self.for_project(self.rng.choice(described.refer))
        return f"my {attribute}"
