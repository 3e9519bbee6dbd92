"""`SessionContext`: one session's plan, and memory as it stands before that session."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache, cached_property
from itertools import islice, pairwise
from random import Random
from typing import NamedTuple

from memtrial.blueprints.fields import fill
from memtrial.blueprints.plan import Persona, PlannedAttribute, PlannedSession, Project
from memtrial.blueprints.planning.difficulty import Difficulty, Style
from memtrial.blueprints.scenarios.attribute import NOTHING_LEFT, overlaps_any
from memtrial.blueprints.scenarios.format import Scenario
from memtrial.blueprints.scenarios.library import has_personal_life, people
from memtrial.judges.proofs.history import AuditedHistory
from memtrial.judges.proofs.solution import Problem
from memtrial.memory.calendar import Calendar
from memtrial.memory.sheets import Sheet
from memtrial.memory.store import MemoryStore, Moment, Topic
from memtrial.records import NEXT_STEP, Memory
from memtrial.text.values import holds, same_value
from memtrial.text.wording import Wording

# A date that was set more sessions ago than this has passed, however far ahead its scenario put it.
_RECENT_SESSIONS = 300
_LATEST_SESSIONS = 60
_PROJECTS_CONSIDERED = 7
_SHORTEST_PAUSE = 25
_DESCRIBED_RATE = 0.3


class ProjectDate(NamedTuple):
    """A date in a project, and the number of days from it for which the persona is out of town."""

    project_id: str
    day: date
    away_days: int

    @property
    def away(self) -> set[date]:
        return {self.day + timedelta(offset) for offset in range(self.away_days)}


def closing_of(store: MemoryStore, project_id: str, moment: Moment) -> Memory | None:
    """The point in which the user said that the project is over, if they had by `moment`."""
    step = store.current(Topic("project", project_id, NEXT_STEP), moment)
    return step if step and step.value == NOTHING_LEFT else None


@dataclass(frozen=True)
class SessionContext:
    """All that beats and skills may read while they fill in one session."""

    persona_id: str
    persona: Persona
    planned: PlannedSession
    scenarios: Mapping[str, Scenario]
    history: AuditedHistory
    start: Moment
    """The moment at which the session begins. Memory is read as of then."""
    difficulty: Difficulty
    wording: Wording
    style: Style
    rng: Random
    reserved_days: Collection[date]
    """Days that earlier queries asked about. Nothing is booked on them, so that the answers stay true."""
    used: set[tuple[str, ...]]
    """Marks on what this persona has already brought up, shared by all sessions. See `pick_unused`."""

    @property
    def store(self) -> MemoryStore:
        return self.history.store

    @property
    def today(self) -> date:
        return self.planned.time.date()

    @property
    def scenario(self) -> Scenario:
        return self.scenarios[self.project.scenario]

    @cached_property
    def project(self) -> Project:
        return self._as_now_called(self.planned.project_id)

    def _as_now_called(self, project_id: str) -> Project:
        project, title = self.history.projects[project_id], self.history.title_of(project_id, self.start)
        return project if title == project.title else project.model_copy(update={"title": title})

    @cached_property
    def reach(self) -> int:
        """How many sessions back a query's gold should lie. After a pause, it should lie before the pause."""
        places = (*self.history.session_indexes_of(self.project.id), self.start.session)
        pauses = [self.start.session - a for a, b in pairwise(places) if b - a > _SHORTEST_PAUSE]
        return self.difficulty.reach and max(self.difficulty.reach, *pauses[-1:], 0)

    @property
    def has_hurdles(self) -> bool:
        """Whether facts may arrive by a hurdle. The proofs recognise hurdles only in English."""
        return bool(self.difficulty.hurdle_rate) and self.wording.english

    def draws_hurdle(self) -> bool:
        return self.has_hurdles and self.rng.random() < self.difficulty.hurdle_rate

    def day_in_words(self, day: date) -> str:
        return self.wording.day_seen_from(day, self.today)

    @cached_property
    def has_personal_life(self) -> bool:
        """Whether hobbies, errands and small talk may come up. They need a built-in scenario in the run."""
        return has_personal_life(self.scenarios.values())

    @cached_property
    def errands(self) -> Sequence[str]:
        """The titles that can be booked besides the project's own appointments."""
        if not self.wording.english:
            return ()
        if self.has_personal_life:
            return people().errands
        own = [weekly.title for weekly in self.persona.commitments]
        own += (title for scenario in self.scenarios.values() for title in scenario.appointments)
        plain = people().project_appointments
        return [title for title in plain if not overlaps_any(title, own)]

    @cached_property
    def calendar(self) -> Calendar:
        return Calendar(self.store, self.start)

    @cached_property
    def facts(self) -> list[Memory]:
        """The current facts about this project and the persona."""
        return self.store.facts_for(self.project.id, self.start)

    @cached_property
    def sheets(self) -> dict[str, Sheet]:
        return self.store.sheets(self.project.id, self.start)

    @cached_property
    def cells(self) -> list[Memory]:
        """Every point of the project's worksheets, current or not."""
        return self.store.cells(self.project.id, self.start)

    @cached_property
    def said_of_row(self) -> Callable[[str], set[str]]:
        """Looks up the values that a row has had, and the quotes that name it. Results are cached."""
        cells = self.cells
        quotes = {found.quote for cell in cells for found in cell.evidence}
        return cache(
            lambda row: {c.value for c in cells if c.row == row} | {q for q in quotes if holds(q, row)}
        )

    @cached_property
    def dates(self) -> list[ProjectDate]:
        """The current values of the date attributes of every recent project."""
        store, found = self.store, []
        for project_id in dict.fromkeys(session.project_id for session in store.sessions[-_RECENT_SESSIONS:]):
            for attribute in self.scenarios[self.history.projects[project_id].scenario].attributes:
                point = attribute.date and store.current(
                    Topic("project", project_id, attribute.name), self.start
                )
                if attribute.date and point and (day := self.calendar.date_of(point)):
                    found.append(ProjectDate(project_id, day, attribute.date.away_days))
        return found

    @cached_property
    def days_away(self) -> set[date]:
        """The days on which a project takes the persona out of town. Nothing at home is booked on them."""
        return {day for dated in self.dates for day in dated.away}

    @cached_property
    def attributes(self) -> dict[str, PlannedAttribute]:
        """The project's attributes and the persona's constraints. The project's win on a shared name."""
        return {found.name: found for found in (*self.persona.constraints, *self.project.attributes)}

    @cached_property
    def _constraints(self) -> set[str]:
        own = {attribute.name for attribute in self.project.attributes}
        return {constraint.name for constraint in self.persona.constraints} - own

    @cached_property
    def untold_constraints(self) -> list[PlannedAttribute]:
        """The persona's constraints that the user has not mentioned yet."""
        latest = self.store.latest
        return [c for c in self.persona.constraints if not latest(Topic("persona", None, c.name), self.start)]

    def topic(self, attribute: str) -> Topic:
        if attribute in self._constraints:
            return Topic("persona", None, attribute)
        return Topic("project", self.project.id, attribute)

    def known(self, attribute: str) -> Memory | None:
        """The current point for an attribute of the project, or for a constraint of the persona."""
        return self.store.current(self.topic(attribute), self.start)

    def known_of_persona(self, attribute: str) -> Memory | None:
        return self.store.current(Topic("persona", None, attribute), self.start)

    def is_forgotten(self, attribute: str) -> bool:
        point = self.store.latest(self.topic(attribute), self.start)
        return bool(point and point.directive == "forget")

    def problem(self, fields: Mapping[str, object], gold: tuple[Memory, ...] = ()) -> Problem:
        return Problem(self.history, self.project, self.start, self.today, self.wording, gold, fields)

    @cached_property
    def other_projects(self) -> list[Project]:
        """The other projects that have had a session lately, whether or not they are over."""
        lately = dict.fromkeys(session.project_id for session in self.store.sessions[-_LATEST_SESSIONS:])
        return [self._as_now_called(other) for other in lately if other != self.project.id]

    def some_projects(self, *, is_over: bool | None = None, scenario: str | None = None) -> list[Project]:
        """A random few of the other projects that have begun, filtered by the arguments that are given."""
        projects, begun = self.history.projects, self.history.projects_begun(self.start)
        others = [each for each in begun if projects[each].scenario == scenario] if scenario else begun
        drawn = self.rng.sample(others, min(len(others), 4 * _PROJECTS_CONSIDERED))
        fitting = (
            each
            for each in drawn
            if each != self.project.id and is_over in (None, bool(closing_of(self.store, each, self.start)))
        )
        return [self._as_now_called(each) for each in islice(fitting, _PROJECTS_CONSIDERED)]

    def aliases_of(self, value: str) -> tuple[str, ...]:
        """The other names of a value. A constraint's may come from any of the persona's scenarios."""
        for scenario in (self.scenario, *self.scenarios.values()):
            for option, aliases in scenario.aliases.items():
                if same_value(option, value) and (scenario is self.scenario or scenario.constrains(option)):
                    return aliases
        return ()

    def is_certain(self, point: Memory) -> bool:
        """Whether nothing that was said since could have changed the point without being recorded."""
        return not self.history.doubt_about(point, self.start)

    def for_project(self, phrase: str) -> str:
        """The phrase with the project's `{title}` and `{handle}` filled in."""
        return fill(phrase, self.project.gaps)

    def refer_to(self, attribute: str) -> str:
        """Words for the user to speak of an attribute without giving its value."""
        described = self.scenario.attribute(attribute)
        if described and described.refer and self.difficulty.indirect and self.rng.random() < _DESCRIBED_RATE:
            return self.for_project(self.rng.choice(described.refer))
        return f"my {attribute}"

    def pick_unused(self, texts: Iterable[str], *scope: str) -> str | None:
        """Pick at random a text that is not yet marked as used under `scope`, and mark it."""
        if not (left := [text for text in texts if (*scope, text) not in self.used]):
            return None
        self.used.add((*scope, chosen := self.rng.choice(left)))
        return chosen
