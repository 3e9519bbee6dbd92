"""Lists the queries that memory allows in one session."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import date

from memtrial.blueprints.scenarios.attribute import GOAL, NEXT_STEP
from memtrial.blueprints.scenarios.format import Task
from memtrial.generator.directions import (
    Aside,
    AskTask,
    AskUnsaid,
    Direction,
    NextStep,
    QueryDirection,
    React,
    Revise,
    Schedule,
)
from memtrial.generator.director import revision
from memtrial.generator.stage import Stage
from memtrial.generator.temporal_queries import TemporalQueries
from memtrial.memory.store import Moment
from memtrial.memory.values import holds, holds_any, measure_of, same_value
from memtrial.records import Memory, QueryType

_UNPLANNED_RATE = 0.2


class Candidates:
    """Each type has streams of possible queries, the preferred stream first."""

    def __init__(
        self,
        stage: Stage,
        others: Sequence[Direction],
        reserved_days: Collection[date],
        asked_tasks: Mapping[tuple[str, Task], int],
    ) -> None:
        self._stage, self._others, self._asked_tasks = stage, others, asked_tasks
        # An aside gives no value of the user's own away.
        self._touched = {name for d in others if not isinstance(d, Aside) for name in d.touches}
        self._avoided_days = {
            *reserved_days,
            *(d.appointment.start.date() for d in others if isinstance(d, Schedule)),
        }
        said = [stage.project.title, *(text for d in others for text in (*d.must_say, *d.may_say))]
        self._askable = {
            point.attribute: point
            for point in stage.facts
            if point.attribute not in (GOAL, *self._touched) and point == stage.known(point.attribute)
            if stage.is_certain(point) and not any(holds(text, point.value) for text in said)
        }

    def streams(self, query_type: QueryType) -> Sequence[Iterable[QueryDirection]]:
        match query_type:
            case "static_retrieval":
                unplanned = self._recaps(unplanned=True) if self._stage.rng.random() < _UNPLANNED_RATE else ()
                return [unplanned, *self._task_streams(False, self._recaps(unplanned=False))]
            case "dynamic_updating":
                return self._task_streams(True, self._plain_reworks())
            case "temporal_reasoning":
                return TemporalQueries(self._stage, self._touched, self._avoided_days).streams()
            case "proactive_alignment":
                return [self._reactions()]
            case "abstention":
                return [self._unsaid()]

    def _task_streams(self, changed: bool, plain: Iterable[AskTask]) -> list[Iterable[AskTask]]:
        """Tasks that are new to this project, then those asked once before whose gold has changed since.

        The `plain` queries are less natural, and are used only while memory allows no task.
        """
        tasks = [task for task in self._stage.scenario.tasks if bool(task.after_change_to) == changed]
        self._stage.rng.shuffle(tasks)
        times_asked = {task: self._asked_tasks.get((self._stage.project.id, task), 0) for task in tasks}
        new, repeated = (list(self._tasks([t for t in tasks if times_asked[t] == times])) for times in (0, 1))
        return [new, repeated] if new or repeated else [plain]

    def _tasks(self, tasks: Sequence[Task]) -> Iterator[AskTask]:
        stage = self._stage
        for task in tasks:
            change = self._change_to(task.after_change_to) if task.after_change_to else None
            if all(name in self._askable for name in task.uses) and bool(change) == bool(
                task.after_change_to
            ):
                yield AskTask(
                    gold=tuple(self._askable[name] for name in task.uses),
                    request=stage.for_project(stage.rng.choice(task.ask)),
                    subjects=() if stage.difficulty.indirect else tuple(map(stage.refer_to, task.uses)),
                    task=task,
                    change=change,
                )

    def _change_to(self, name: str) -> Revise | None:
        attribute = self._stage.attributes.get(name)
        if not attribute or name not in self._askable or attribute.depends_on in self._touched:
            return None
        change = revision(self._stage, name, {})
        return change if change and len(change.changes) == 1 else None

    def _settled(self) -> list[Memory]:
        points = [point for name, point in self._askable.items() if name != NEXT_STEP]
        return self._stage.rng.sample(points, len(points))

    def _recaps(self, *, unplanned: bool) -> Iterator[AskTask]:
        points = self._settled()
        planned = [point for point in points if point.attribute in self._stage.attributes]
        # Of what came up unplanned, only amounts and names are definite enough to ask for.
        extra = [p for p in points if p not in planned and (measure_of(p.value) or p.value.istitle())]
        for first in extra if unplanned else planned:
            gold = (first, *[other for other in planned if other != first and other.kind == "project"][:1])
            if any(point.kind == "project" for point in gold):
                yield AskTask(gold, None, tuple(self._stage.refer_to(point.attribute) for point in gold))

    def _plain_reworks(self) -> Iterator[AskTask]:
        points = [p for p in self._settled() if p.kind == "project" and p.attribute in self._stage.attributes]
        parents = {attribute.depends_on for attribute in self._stage.project.attributes}
        for point in points:
            gold = tuple(other for other in points if other != point)[:2]
            if gold and point.attribute not in parents and (change := self._change_to(point.attribute)):
                subjects = tuple(self._stage.refer_to(other.attribute) for other in gold)
                yield AskTask(gold, None, subjects, change=change)

    def _reactions(self) -> Iterator[React]:
        """Only after an exchange about the project, since there must be something to react to."""
        point = self._askable.get(NEXT_STEP)
        if point and self._others and not isinstance(self._others[0], Schedule | Aside | NextStep):
            yield React((point, *(self._needs_of(point) if self._stage.difficulty.indirect else ())))

    def _needs_of(self, next_step: Memory) -> Iterator[Memory]:
        """The facts that the user, in naming the step, really said it depends on."""
        stage, store = self._stage, self._stage.history.store
        began: Moment = store.began(next_step)
        said = store.sessions[began.session].turns[began.turn].text
        for step in stage.project.steps:
            for name in step.uses if same_value(step.do, next_step.value) else ():
                described = stage.scenario.attribute(name)
                ways = [name, *map(stage.for_project, described.refer if described else ())]
                if name in self._askable and holds_any(said, ways):
                    yield self._askable[name]

    def _unsaid(self) -> Iterator[AskUnsaid]:
        stage = self._stage
        for attribute in stage.rng.sample(stage.project.attributes, len(stage.project.attributes)):
            name = attribute.name
            maybe_said = stage.history.doubt_about_topic(stage.topic(name), Moment(0), stage.start)
            if not (stage.known(name) or maybe_said or any(name in d.touches for d in self._others)):
                yield AskUnsaid((), name, stage.refer_to(name))
