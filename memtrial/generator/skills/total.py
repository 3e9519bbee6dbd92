"""The user needs a sum, a count or a peak over what they have reported in many sessions.

A report is the actual figure that the user gives for a planned row, such as what the hotel really cost.
"""

from collections.abc import Iterator
from functools import reduce
from operator import add

from memtrial.blueprints.plan import Beat, Project
from memtrial.blueprints.scenarios.format import Scenario
from memtrial.generator.beats.hurdles import with_hurdle
from memtrial.generator.beats.worksheets import report
from memtrial.generator.shared.direction import Direction
from memtrial.generator.shared.script import Script, joined, listed, paragraphs
from memtrial.generator.skills.query import Ask, QueryScope, Skill, Streams
from memtrial.judges.proofs.solution import Problem, Solution, Unsolvable, typed_blank
from memtrial.memory.claims import Claim
from memtrial.memory.sheets import Cell, Sheet
from memtrial.memory.store import Moment, Topic
from memtrial.records import Blank, Memory, Question
from memtrial.text.wording import Wording

_LEAST_REPORTS = 3


def solve(problem: Problem) -> Solution:
    question = problem.require_question("sum", "highest", about=2)
    sheet_name, report_name = question.about
    reports = reports_in(problem, problem.project, sheet_name, report_name)
    if len(reports) < _LEAST_REPORTS:
        raise Unsolvable(f"it needs {_LEAST_REPORTS} reports")
    sheet = problem.store.sheets(problem.project.id, problem.moment)[sheet_name]
    amounts = sheet.amounts(report_name)
    if question.kind == "sum":
        total = str(reduce(add, amounts.values()))
        blanks = (
            typed_blank(f"What does the {report_name} that the user has reported add up to?", total),
            typed_blank(f"For how many items have they reported the {report_name}?", str(len(amounts))),
        )
        says = Claim(total)
    elif row := sheet.extreme(report_name, "largest", without=None):
        blanks = (
            Blank(
                ask=f"For which item did the user report the highest {report_name}?", value=row, type="name"
            ),
            typed_blank(f"What was that {report_name}?", str(amounts[row])),
        )
        says = Claim(str(amounts[row]), row)
    else:
        raise Unsolvable("two rows tie for the highest")
    return Solution(blanks, tuple(reports), (says,))


def reports_in(problem: Problem, project: Project, sheet_name: str, report_name: str) -> list[Memory]:
    """Every report on a worksheet's column. Raises `Unsolvable` if extraction may have missed one.

    A missed report shows as a figure in a user's turn that no point accounts for.
    """
    planned = project.worksheet(sheet_name)
    columns = [column for column in planned.columns if column.report == report_name] if planned else []
    if not (planned and columns):
        raise Unsolvable(f"the {sheet_name} has no reports called {report_name!r}")
    for row in planned.rows:
        topic = Topic("project", project.id, Cell(sheet_name, row.name, columns[0].name).attribute)
        for doubt in problem.history.doubts_about_topic(topic, Moment(0), problem.moment):
            if doubt.moment.is_users_turn:
                raise Unsolvable(f"a report may be missing: {doubt.sentence!r}")
    sheet = problem.store.sheets(project.id, problem.moment).get(sheet_name, Sheet(sheet_name))
    if any(report_name in cells for cells in sheet.dropped.values()):
        raise Unsolvable("a row that was reported on has been dropped")
    return list(sheet.column(report_name).values())


class AskTotal(Ask):
    type = "static_retrieval"
    skill = "total"
    solve = solve

    def user_task(self, wording: Wording) -> Iterator[str]:
        wanted = (
            "what it adds up to, and over how many items"
            if self.question.kind == "sum"
            else "which was the highest, and at what"
        )
        yield f"explains why they want to take stock of the {self.question.about[0]}"
        sheet, report_name = self.question.about
        topic = f'the {report_name} reported so far against the "{sheet}"'
        yield f"asks, in everyday words, about {topic}: {wanted}"

    def reply_task(self, wording: Wording) -> Iterator[str]:
        report_name = self.question.about[1]
        if self.question.kind == "sum":
            total, count = self.answers
            yield f'say that the {report_name} comes to "{total}", over {count} items'
        else:
            row, highest = self.answers
            yield f'say, in one sentence, that the highest {report_name} was "{highest}", for "{row}"'
        yield f"give no other figure for a row (the rows are {listed([c.row or '' for c in self.gold])})"

    def user_script(self, script: Script) -> str:
        sheet, report_name = self.question.about
        return joined(
            script.say("total.why", sheet=sheet),
            script.say(
                f"total.{self.question.kind}", figures=figures_of(script, sheet, report_name), sheet=sheet
            ),
        )

    def reply_script(self, script: Script) -> str:
        (sheet, report_name), (one, other) = self.question.about, self.answers
        rows = listed([cell.row or "" for cell in self.gold])
        return paragraphs(
            script.say(
                f"reply.total.{self.question.kind}", name=report_name, one=one, other=other, rows=rows
            ),
            script.say("reply.total.tip", sheet=sheet),
        )


def figures_of(script: Script, sheet: str, report_name: str) -> str:
    """The user's words for the reports. People use a column's name only if there are two to tell apart."""
    has_one = sum(bool(column.report) for column in script.worksheet(sheet).columns) == 1
    return "real figures" if has_one else f"{report_name} figures"


def totals(scope: QueryScope) -> Streams:
    context = scope.context
    # Memory does not yet have what this session reports. Edits to other columns leave the answer as it is.
    changed = {fact.cell.column for d in scope.others for fact in d.facts if fact.cell}
    return [
        AskTotal.if_answerable(scope, Question(kind=kind, about=(sheet.name, column.report)), sheet.name)
        for sheet in context.project.worksheets
        for column in sheet.columns
        if column.report and column.report not in changed
        for kind in (("sum", "highest") if column.adds_up else ("highest",))
    ]


def early_reports(scope: QueryScope) -> Iterator[Direction]:
    """Add reports early. The plan's own come late in a project, and a short history may not reach them."""
    context = scope.context
    for planned in context.project.worksheets:
        sheet = context.sheets.get(planned.name)
        counts = (
            [len(sheet.column(column.report)) for column in planned.columns if column.report] if sheet else []
        )
        if counts and counts[0] < _LEAST_REPORTS:
            yield from with_hurdle(
                context, list(report(context, Beat(kind="report", about=planned.name), scope.others))
            )
        if counts:
            return


def lacks(scenario: Scenario) -> str | None:
    has_reports = any(column.report for sheet in scenario.worksheets for column in sheet.columns)
    return None if has_reports else "it needs a worksheet with a column that has a report"


SKILL = Skill(AskTotal, share=2.8, candidates=totals, groundwork=early_reports, lacks=lacks)
