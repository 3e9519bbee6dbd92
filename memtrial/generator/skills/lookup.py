"""The user asks for work that depends on settled facts, perhaps just after changing another."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from memtrial.blueprints.scenarios.format import Task
from memtrial.generator.beats.facts import Revise, revision
from memtrial.generator.shared.context import SessionContext
from memtrial.generator.shared.direction import Fault
from memtrial.generator.shared.points import Fact
from memtrial.generator.shared.script import Script, joined, listed
from memtrial.generator.skills.chain import plain_cells
from memtrial.generator.skills.query import QueryDirection, QueryScope, Skill, Streams, facts_in_words
from memtrial.records import QueryType, Turn
from memtrial.text.values import holds, measure_of
from memtrial.text.wording import Wording

_UNPLANNED_RATE = 0.2


@dataclass(frozen=True)
class AskTask(QueryDirection):
    """The user makes a `request` from a scenario's task or, if it is None, asks for `subjects` outright."""

    needs_long_history = True
    needs_all_gold = False
    change_hints_at_gold = True
    type: ClassVar[QueryType] = "static_retrieval"
    skill = "lookup"
    request: str | None
    subjects: tuple[str, ...]
    task: Task | None = None
    change: Revise | None = None

    @property
    def facts(self) -> tuple[Fact, ...]:
        return self.change.facts if self.change else ()

    @property
    def may_say(self) -> tuple[str, ...]:
        return (self.request or "", *self.subjects, *(self.change.may_say if self.change else ()))

    @property
    def source(self) -> Task | None:
        return self.task

    def user_task(self, wording: Wording) -> Iterator[str]:
        lines = list(self.change.user_task(wording)) if self.change else []
        if self.request:
            lines.append(f"asks this of the assistant, in nearly these words: {self.request}")
        if subjects := '" and "'.join(self.subjects):
            outright = "restate the plan, including" if self.change else "remind them of"
            verb = "go by" if self.request else outright
            lines.append(f'asks the assistant to {verb} "{subjects}"')
        yield from lines[:-1]
        yield f"{lines[-1]}\nThe assistant remembers the details, so the person leaves them out."

    def reply_task(self, wording: Wording) -> Iterator[str]:
        yield "do what the user asks"
        yield from (f'use their new {fact.attribute}, "{fact.value}"' for fact in self.facts)
        yield from (f'use their {point.attribute}, "{point.value}"' for point in self.gold)

    def user_script(self, script: Script) -> str:
        lead = (
            self.change.announced(script)
            if self.change
            else script.say_once(*self.task.context if self.task else ())
        )
        subjects = listed(self.subjects)
        if not self.request:
            return joined(lead, script.say("rework" if self.change else "recap", subjects=subjects))
        return joined(lead, self.request, script.say("task.subjects", subjects=subjects) if subjects else "")

    def reply_script(self, script: Script) -> str:
        values = {point.attribute: point.value for point in self.gold}
        changed = {fact.attribute: fact.value for fact in self.facts}
        if self.task and self.task.answer and all(name in values for name in self.task.uses):
            return script.filled(self.task.answer, **values | changed)
        for name, value in changed.items():
            return script.say("reply.rework", name=name, value=value, facts=facts_in_words(self.gold))
        return script.say("reply.recap", facts=facts_in_words(self.gold))

    @property
    def must_ask(self) -> tuple[str, ...]:
        return (self.request or "", *self.subjects)

    def reply_faults(self, context: SessionContext, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
        for fact in self.facts:
            if not holds(text, fact.value):
                yield Fault("reference", f'It must contain "{fact.value}".')


class AskAfterChange(AskTask):
    type = "dynamic_updating"
    checks_after_extraction = ("query_type",)


def lookups(scope: QueryScope) -> Streams:
    unplanned = _recaps(scope, unplanned=True) if scope.context.rng.random() < _UNPLANNED_RATE else ()
    tasks, cells = _task_streams(scope, False, _recaps(scope, unplanned=False)), plain_cells(scope)
    return [unplanned, *tasks, cells] if scope.context.scenario.tasks else [unplanned, cells, *tasks]


def lookups_after_a_change(scope: QueryScope) -> Streams:
    """The dynamic queries of a project that has no worksheet to rework."""
    if any(column.adds_up for sheet in scope.context.project.worksheets for column in sheet.columns):
        return []
    return _task_streams(scope, True, _recaps_after_a_change(scope))


def unasked_tasks(scope: QueryScope) -> Iterator[AskTask]:
    return _tasks(scope, scope.unasked_tasks)


def _task_streams(scope: QueryScope, changed: bool, plain: Iterable[AskTask]) -> list[Iterable[AskTask]]:
    """The tasks that are new to this project, and then those that have been asked once before.

    The `plain` queries are less natural, and are used only while memory allows no task.
    """
    tasks = [task for task in scope.context.scenario.tasks if bool(task.after_change_to) == changed]
    scope.context.rng.shuffle(tasks)
    times_asked = {task: scope.asked_sources[scope.context.project.id, task] for task in tasks}
    new, repeated = (list(_tasks(scope, [t for t in tasks if times_asked[t] == times])) for times in (0, 1))
    return [new, repeated] if new or repeated else [plain]


def _tasks(scope: QueryScope, tasks: Sequence[Task]) -> Iterator[AskTask]:
    context = scope.context
    for task in tasks:
        change = _change_to(scope, task.after_change_to) if task.after_change_to else None
        if all(name in scope.askable for name in task.uses) and bool(change) == bool(task.after_change_to):
            yield (AskAfterChange if change else AskTask)(
                gold=tuple(scope.askable[name] for name in task.uses),
                request=context.for_project(context.rng.choice(task.ask)),
                subjects=() if context.difficulty.indirect else tuple(map(context.refer_to, task.uses)),
                task=task,
                change=change,
            )


def _change_to(scope: QueryScope, name: str) -> Revise | None:
    attribute = scope.context.attributes.get(name)
    if not attribute or name not in scope.askable or attribute.depends_on in scope.touched:
        return None
    change = revision(scope.context, name, {})
    return change if change and len(change.changes) == 1 else None


def _recaps(scope: QueryScope, *, unplanned: bool) -> Iterator[AskTask]:
    points = scope.shuffled_facts()
    planned = [point for point in points if point.attribute in scope.context.attributes]
    # Of what came up unplanned, only amounts and names are definite enough to ask for.
    extra = [p for p in points if p not in planned and (measure_of(p.value) or p.value.istitle())]
    for point in extra if unplanned else planned:
        if point.kind == "project":
            yield AskTask((point,), None, (scope.context.refer_to(point.attribute),))


def _recaps_after_a_change(scope: QueryScope) -> Iterator[AskTask]:
    points = scope.shuffled_attributes()
    parents = {attribute.depends_on for attribute in scope.context.project.attributes}
    for point in points:
        gold = tuple(other for other in points if other != point)[:2]
        if gold and point.attribute not in parents and (change := _change_to(scope, point.attribute)):
            subjects = tuple(scope.context.refer_to(other.attribute) for other in gold)
            yield AskAfterChange(gold, None, subjects, change=change)


SKILL = Skill(AskTask, share=2.5, candidates=lookups, priority=unasked_tasks)
