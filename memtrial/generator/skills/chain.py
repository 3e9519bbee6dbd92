"""The user needs some cells of a worksheet as they now stand, which deltas may have moved."""

from collections.abc import Iterator
from dataclasses import dataclass

from memtrial.blueprints.plan import PlannedWorksheet
from memtrial.blueprints.scenarios.format import Scenario
from memtrial.generator.shared.script import Script, capitalised, joined, listed, paragraphs
from memtrial.generator.skills.query import QueryDirection, QueryScope, Skill, Streams, blanks_for_gold
from memtrial.judges.proofs.solution import Problem, Solution, Unsolvable
from memtrial.text.wording import Wording

_CONSIDERED = 10


def solve(problem: Problem) -> Solution:
    if not any(cell.delta for cell in problem.gold):
        raise Unsolvable("no delta has moved any of its cells")
    return blanks_for_gold(problem)


@dataclass(frozen=True)
class AskCells(QueryDirection):
    type = "static_retrieval"
    skill = "lookup"
    needs_long_history = True
    sheet: PlannedWorksheet
    subjects: tuple[str, ...]

    @property
    def may_say(self) -> tuple[str, ...]:
        return self.subjects

    def user_task(self, wording: Wording) -> Iterator[str]:
        yield f"explains what they are about to do that needs figures from the {self.sheet.name}"
        yield f"asks what it now has as {listed(self.subjects)}, in nearly these words, guessing at none"

    def reply_task(self, wording: Wording) -> Iterator[str]:
        for cell in self.gold:
            yield f'give the {cell.column} for "{cell.row}" as "{cell.value}", in one sentence or list item'

    def user_script(self, script: Script) -> str:
        occasion = script.say_once(*script.worksheet(self.sheet.name).occasions)
        return joined(occasion, script.say("cells", sheet=self.sheet.name, subjects=listed(self.subjects)))

    def reply_script(self, script: Script) -> str:
        return paragraphs(
            script.say("reply.cells", sheet=self.sheet.name),
            "\n".join(f"- {capitalised(cell.row or '')}, {cell.column}: {cell.value}" for cell in self.gold),
            script.say_once(*script.worksheet(self.sheet.name).checks),
        )

    @property
    def must_ask(self) -> tuple[str, ...]:
        return self.subjects


class AskChain(AskCells):
    skill = "chain"
    solve = solve


def chains(scope: QueryScope) -> Streams:
    return [(AskChain(q.gold, q.sheet, q.subjects) for q in _lookups(scope) if any(c.delta for c in q.gold))]


def plain_cells(scope: QueryScope) -> Iterator[AskCells]:
    """Queries about cells that no delta has moved. They count as the skill `lookup`."""
    return (query for query in _lookups(scope) if not any(cell.delta for cell in query.gold))


def _lookups(scope: QueryScope) -> Iterator[AskCells]:
    context = scope.context
    for planned in context.rng.sample(context.project.worksheets, len(context.project.worksheets)):
        rows = scope.askable_cells.get(planned.name, {})
        for _ in range(_CONSIDERED if len(rows) > 1 else 0):
            chosen = context.rng.sample(list(rows), min(len(rows), context.rng.choice((2, 2, 3))))
            names = [planned.row_called(row).key for row in chosen]
            column = context.rng.choice([planned.columns[0], *planned.columns])
            if column.report and {column.name, column.report} <= rows[chosen[0]].keys():
                gold = (rows[chosen[0]][column.name], rows[chosen[0]][column.report])
                yield AskCells(
                    gold, planned, (f"the planned {column.name} and the {column.report} for {names[0]}",)
                )
            elif all(column.name in rows[row] for row in chosen):
                subjects = (f"the {column.name} for {names[0]}", *(f"for {name}" for name in names[1:]))
                yield AskCells(tuple(rows[row][column.name] for row in chosen), planned, subjects)


def lacks(scenario: Scenario) -> str | None:
    has_numbers = any(column.numbers for sheet in scenario.worksheets for column in sheet.columns)
    return None if has_numbers else "it needs a worksheet with a column of numbers"


SKILL = Skill(AskChain, share=2.5, candidates=chains, lacks=lacks)
