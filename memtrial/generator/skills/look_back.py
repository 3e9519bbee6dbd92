"""The user goes back: to an earlier project, to a year's reports, or to a detail that they gave once."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice
from operator import add

from memtrial.blueprints.fields import fill
from memtrial.blueprints.plan import Project
from memtrial.generator.shared.context import SessionContext
from memtrial.generator.shared.direction import OneFact
from memtrial.generator.shared.points import Fact
from memtrial.generator.shared.script import Script, expand, general_banks, joined, listed, paragraphs
from memtrial.generator.skills.query import Ask, QueryScope, Skill, Streams, facts_in_words
from memtrial.generator.skills.total import figures_of, reports_in
from memtrial.judges.proofs.solution import Problem, Solution, Unsolvable, typed_blank
from memtrial.memory.claims import Claim
from memtrial.memory.store import Topic
from memtrial.records import Memory, Question
from memtrial.text.amounts import amount_of
from memtrial.text.wording import Wording

_PAIRS_CONSIDERED = 2
_MOST_REPORTS = 24
_DETAIL_RATE = 0.3


def solve(problem: Problem) -> Solution:
    question = problem.query_field("question", Question)
    return _SOLVERS.get(question.kind if question else "", _fact)(problem)


def _other(problem: Problem, question: Question) -> tuple[Project, str]:
    if question.other_project not in problem.history.projects.keys() - {problem.project.id}:
        raise Unsolvable("it must be about another of the persona's projects")
    other = problem.history.projects[question.other_project or ""]
    return other, problem.history.title_of(other.id, problem.moment)


def _fact(problem: Problem) -> Solution:
    """Solve for two facts at once, since a single one among a few likely values could be guessed."""
    question = problem.require_question("again", "fact", about=2)
    other, title = _other(problem, question)
    gold = tuple(problem.fact(name, other.id) for name in question.about)
    return Solution(tuple(map(problem.blank_for, gold)), gold, tuple(map(Claim.of, gold)), scope=(title,))


def _detail(problem: Problem) -> Solution:
    point = problem.fact(problem.require_question("detail", about=1).about[0])
    if point.kind != "persona":
        raise Unsolvable(f"the {point.attribute} is not about the user")
    return Solution((problem.blank_for(point),), (point,), (Claim.of(point),), scope=())


def _project_total(problem: Problem) -> Solution:
    question = problem.require_question("outturn", about=2)
    other, title = _other(problem, question)
    return _added_up(reports_in(problem, other, *question.about), f"for the {title}", (title,))


def _year(problem: Problem) -> Solution:
    """Add up a year's reports over every project that has such a worksheet."""
    question = problem.require_question("year", about=3)
    sheet, column, year = question.about
    history, store = problem.history, problem.store
    projects = (history.projects[each] for each in history.projects_begun(problem.moment))
    reports = [
        point
        for project in projects
        if project.worksheet(sheet)
        for point in reports_in(problem, project, sheet, column)
        if str(store.sessions[store.began(point).session].time.year) == year
    ]
    if (
        len({point.project_id for point in reports}) < 2
        or len({amount_of(p.value).unit for p in reports}) > 1
    ):
        raise Unsolvable("it needs reports in one unit from two projects")
    return _added_up(reports, f"during {year}, in all projects", (year, sheet))


def _added_up(reports: Sequence[Memory], when: str, scope: tuple[str, ...]) -> Solution:
    if not 1 < len(reports) <= _MOST_REPORTS:
        raise Unsolvable(f"it needs from 2 to {_MOST_REPORTS} reports")
    total = str(reduce(add, (amount_of(point.value) for point in reports)))
    blank = typed_blank(f"What does the {reports[0].column} that the user reported {when} add up to?", total)
    return Solution((blank,), tuple(reports), (Claim(total),), scope=scope)


_SOLVERS = {"detail": _detail, "outturn": _project_total, "year": _year}
_TASKS = {
    "again": 'asks, to compare, what they had as the "{name}" and the "{second}" for their "{other}"',
    "fact": 'asks, for some reason, what they had as the "{name}" and the "{second}" for their "{other}"',
    "detail": 'needs their "{name}" for a reason of their own, cannot find it, and asks for it',
    "outturn": 'asks, in everyday words, what the {second} against the "{name}" of their "{other}" came to',
    "year": 'asks for the total {second} that they reported during "{year}", in every project\'s "{name}"',
}


class LookBack(Ask):
    """It comes last in its session, or a later turn could be taken to be about the other project."""

    type = "temporal_reasoning"
    skill = "look_back"
    solve = solve
    comes_last = True

    @property
    def must_say(self) -> tuple[Claim, ...]:
        return tuple(map(Claim, self.solution.scope or ()))

    @property
    def _gaps(self) -> dict[str, str]:
        gaps = dict(zip(("name", "second", "year"), self.question.about, strict=False))
        other = "".join((self.solution.scope or ())[:1])
        return gaps | {"other": other, "value": self.answers[0], "facts": facts_in_words(self.gold)}

    def signature(self, context: SessionContext) -> tuple[str, ...]:
        about = self.question.about if self.question.kind == "year" else (self.gold[0].id,)
        return (f"{self.skill}/{self.question.kind}", *about)

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield fill(_TASKS[self.question.kind], self._gaps)

    def reply_task(self, wording: Wording) -> Iterator[str]:
        scope = listed([f'"{each}"' for each in self.solution.scope or ()])
        values = listed([f'"{each}"' for each in self.answers])
        yield f"answer {values}" + (f", in a sentence that also has {scope}" if scope else "")
        yield "give no other figure or choice from any of the user's projects"

    def user_script(self, script: Script) -> str:
        gaps = self._gaps
        figures = figures_of(script, gaps["name"], gaps["second"]) if self.gold[0].worksheet else ""
        return script.say(f"look_back.{self.question.kind}", figures=figures, **gaps)

    def reply_script(self, script: Script) -> str:
        kind = self.question.kind
        return paragraphs(
            script.say(f"reply.look_back.{kind}", **self._gaps), script.say(f"reply.look_back.{kind}.tip")
        )


class GiveDetail(OneFact):
    is_digression = True

    def user_task(self, wording: Wording) -> Iterator[str]:
        name, value = self.fact.attribute, self.fact.value
        yield f'mentions in passing, having just had to hunt for it, that their {name} is "{value}"'
        yield "asks how to keep such odds and ends in order"

    def reply_task(self, wording: Wording) -> Iterator[str]:
        yield "not repeat that detail"

    def user_script(self, script: Script) -> str:
        return joined(
            script.say("detail", name=self.fact.attribute, value=self.fact.value), script.say("detail.close")
        )

    def reply_script(self, script: Script) -> str:
        return script.say("reply.detail")


def _details() -> dict[str, str]:
    """The pattern of each personal detail's value, by its name."""
    return {name: value for name, _, value in (each.partition(": ") for each in general_banks()["details"])}


def give_details(scope: QueryScope) -> Iterator[GiveDetail]:
    context = scope.context
    is_due = context.has_personal_life and context.rng.random() < _DETAIL_RATE
    if is_due and (name := context.pick_unused(_details(), "detail")):
        yield GiveDetail(Fact(name, expand(_details()[name], context.rng), is_personal=True))


def questions(scope: QueryScope) -> Streams:
    """The candidates of each kind, starting with the kind that has been asked least."""
    context = scope.context
    over = context.some_projects(is_over=True)
    alike = context.some_projects(is_over=True, scenario=context.project.scenario)
    kinds = {
        "again": _facts(scope, "again", alike),
        "fact": _facts(scope, "fact", over),
        "outturn": _project_totals(scope, alike),
        "year": _years(scope),
        "detail": _personal(scope),
    }
    return [kinds[kind] for kind in sorted(kinds, key=lambda kind: scope.asked_kinds[f"look_back/{kind}"])]


def _facts(scope: QueryScope, kind: str, projects: Sequence[Project]) -> Iterator[LookBack]:
    context = scope.context
    for other in projects:
        points = (
            context.store.current(Topic("project", other.id, a.name), context.start) for a in other.attributes
        )
        # An old date is of no use to anyone, and has lost its year.
        names = [point.attribute for point in points if point and not context.calendar.date_of(point)]
        context.rng.shuffle(names)
        for pair in islice(zip(names[::2], names[1::2], strict=False), _PAIRS_CONSIDERED):
            yield from LookBack.if_answerable(
                scope, Question(kind=kind, about=pair, other_project=other.id), *pair
            )


def _reported(project: Project) -> list[tuple[str, str]]:
    return [
        (sheet.name, c.report)
        for sheet in project.worksheets
        for c in sheet.columns
        if c.report and c.adds_up
    ]


def _project_totals(scope: QueryScope, projects: Sequence[Project]) -> Iterator[LookBack]:
    for other in projects:
        for about in _reported(other):
            yield from LookBack.if_answerable(
                scope, Question(kind="outturn", about=about, other_project=other.id), about[0]
            )


def _years(scope: QueryScope) -> Iterator[LookBack]:
    """Ask about last year only, since this session may add to the present one. Each project tries once."""
    context, year = scope.context, str(scope.context.today.year - 1)
    for about in _reported(context.project):
        if context.pick_unused([context.project.id], "year", year, *about):
            yield from LookBack.if_answerable(scope, Question(kind="year", about=(*about, year)), about[0])


def _personal(scope: QueryScope) -> Iterator[LookBack]:
    for name in _details():
        if ("detail", name) in scope.context.used:
            yield from LookBack.if_answerable(scope, Question(kind="detail", about=(name,)), name)


SKILL = Skill(LookBack, share=2, candidates=questions, groundwork=give_details, english_only=True)
