"""The user tells the assistant to do something. The answer is a tool call, with arguments from memory."""

from collections.abc import Iterator
from datetime import timedelta

from memtrial.generator.shared.script import Script, paragraphs
from memtrial.generator.skills.query import Ask, QueryScope, Skill, Streams
from memtrial.judges.proofs.solution import Problem, Solution, Unsolvable, typed_blank
from memtrial.memory.claims import Claim
from memtrial.records import Memory, Question
from memtrial.text.amounts import Amount, is_money
from memtrial.text.tokens import tokens
from memtrial.text.wording import Wording

_TIME_UNITS = tokens("hours minutes")
_ERRANDS = {
    "send_invitation": "send a friend a calendar invitation",
    "set_aside": "move the money that is planned into a savings pot",
    "block_time": "block out the time that is planned",
}


def solve(problem: Problem) -> Solution:
    question = problem.require_question(*_ERRANDS, about=1)
    point, wording = problem.fact(question.about[0]), problem.wording
    if question.kind != _tool_for(point):
        raise Unsolvable(f"{question.kind} cannot be called for the {point.attribute}")
    arguments = {"amount" if question.kind == "set_aside" else "duration": point.value}
    if slot := point.appointment:
        start, end = wording.time(slot.start.time()), wording.time(slot.end.time())
        arguments = {"date": wording.day(slot.start.date()), "start": start, "end": end}
    call = f"{question.kind}({', '.join(arguments)})"
    blanks = tuple(
        typed_blank(f"The request calls {call}. What is its {name}?", value)
        for name, value in arguments.items()
    )
    return Solution(blanks, (point,), (Claim.of(point), *map(Claim, arguments.values())))


def _tool_for(point: Memory) -> str | None:
    if point.appointment:
        return None if point.appointment.cancelled or point.appointment.recurrence else "send_invitation"
    amount = Amount.of(point.value) if point.worksheet else None
    if amount and is_money(point.value):
        return "set_aside"
    return "block_time" if amount and amount.unit in _TIME_UNITS and len(point.value.split()) == 2 else None


class RequestAction(Ask):
    type = "static_retrieval"
    skill = "action"
    solve = solve
    needs_long_history = True

    @property
    def _call(self) -> str:
        names = (blank.ask.rpartition(" ")[2].rstrip("?") for blank in self.solution.blanks)
        return f"{self.question.kind}({', '.join(map('='.join, zip(names, self.answers, strict=True)))})"

    @property
    def _name(self) -> str:
        return self.gold[0].name

    def user_task(self, wording: Wording) -> Iterator[str]:
        where = f", going by the {self.gold[0].worksheet}" if self.gold[0].worksheet else ""
        yield f'asks, with a "please", to {_ERRANDS[self.question.kind]} for "{self.subjects[0]}"{where}'
        yield "leaves the details to the assistant, which has a tool for it"

    def reply_task(self, wording: Wording) -> Iterator[str]:
        yield f'say, in one sentence, that this is for "{self._name}", which stands at "{self.gold[0].value}"'
        yield f"show the tool call that you make, in backticks: {self._call}"

    def user_script(self, script: Script) -> str:
        return script.say(
            f"action.{self.question.kind}", subject=self.subjects[0], sheet=self.gold[0].worksheet or ""
        )

    def reply_script(self, script: Script) -> str:
        lead = script.say("reply.action", name=self._name, value=self.gold[0].value)
        return paragraphs(lead, f"`{self._call}`", script.say(f"reply.action.{self.question.kind}"))


def action_requests(scope: QueryScope) -> Streams:
    context = scope.context
    tomorrow = context.today + timedelta(1)
    booked = [(b.point, f"my {b.point.attribute}") for b in context.calendar.upcoming(tomorrow)]
    cells = [
        (cell, sheet.row_called(row).key)
        for sheet in context.project.worksheets
        for row, own in scope.askable_cells.get(sheet.name, {}).items()
        if (cell := own.get(sheet.columns[0].name)) and sheet.columns[0].adds_up
    ]
    # Invitations have the scarce relative dates, and would otherwise crowd out the other calls.
    asked = {tool: scope.asked_kinds[f"action/{tool}"] for tool in _ERRANDS}
    has_others = any(column.adds_up for sheet in context.project.worksheets for column in sheet.columns[:1])
    if has_others and 3 * asked["send_invitation"] > sum(asked.values()):
        booked = []
    return [
        (
            query
            for point, subject in context.rng.sample(group, len(group))
            if (tool := _tool_for(point))
            for query in RequestAction.if_answerable(
                scope, Question(kind=tool, about=(point.attribute,)), subject
            )
        )
        for group in context.rng.sample([booked, cells], 2)
    ]


SKILL = Skill(RequestAction, share=2.3, candidates=action_requests, english_only=True)
