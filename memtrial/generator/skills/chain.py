"""The user needs some cells of a worksheet as they now stand, which deltas may have moved."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from memtrial.blueprints.plan import PlannedWorksheet
from memtrial.blueprints.scenarios.format import Scenario
from memtrial.generator.beats.direction import Fault
from memtrial.generator.casts.script import Script, capitalised, joined, listed, paragraphs
from memtrial.generator.session.stage import Stage
from memtrial.generator.skills.query import Openings, QueryDirection, Skill, Streams, asks_for
from memtrial.judges.proofs.solution import Posed, Solution, Unsolvable
from memtrial.memory.wording import Wording
from memtrial.records import Memory, Turn

_CONSIDERED = 10


@dataclass(frozen=True)
class AskCells(QueryDirection):
    type = "static_retrieval"
    skill = "lookup"
    waits_for_a_past = True
    sheet: PlannedWorksheet
    subjects: tuple[str, ...]

    @property
    def essential(self) -> tuple[Memory, ...]:
        return self.gold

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
        occasion = script.fresh(*script.worksheet(self.sheet.name).occasions)
        return joined(occasion, script.say("cells", sheet=self.sheet.name, subjects=listed(self.subjects)))

    def reply_script(self, script: Script) -> str:
        return paragraphs(
            script.say("reply.cells", sheet=self.sheet.name),
            "\n".join(f"- {capitalised(cell.row or '')}, {cell.column}: {cell.value}" for cell in self.gold),
            script.fresh(*script.worksheet(self.sheet.name).checks),
        )

    def user_faults(self, stage: Stage, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
        yield from asks_for(self.subjects, stage, text)
        yield from super().user_faults(stage, turns, text)


@dataclass(frozen=True)
class AskChain(AskCells):
    skill = "chain"


def chains(openings: Openings) -> Streams:
    return [
        (AskChain(q.gold, q.sheet, q.subjects) for q in _lookups(openings) if any(c.delta for c in q.gold))
    ]


def plain_cells(openings: Openings) -> Iterator[AskCells]:
    return (query for query in _lookups(openings) if not any(cell.delta for cell in query.gold))


def _lookups(openings: Openings) -> Iterator[AskCells]:
    stage = openings.stage
    for planned in stage.rng.sample(stage.project.worksheets, len(stage.project.worksheets)):
        rows = openings.cells(stage.sheets[planned.name]) if planned.name in stage.sheets else {}
        for _ in range(_CONSIDERED if len(rows) > 1 else 0):
            chosen = stage.rng.sample(list(rows), min(len(rows), stage.rng.choice((2, 2, 3))))
            names = [stage.refer_to_row(planned.row_called(row)) for row in chosen]
            column = stage.rng.choice([planned.columns[0], *planned.columns])
            if column.report and {column.name, column.report} <= rows[chosen[0]].keys():
                gold = (rows[chosen[0]][column.name], rows[chosen[0]][column.report])
                yield AskCells(
                    gold, planned, (f"the planned {column.name} and the {column.report} for {names[0]}",)
                )
            elif all(column.name in rows[row] for row in chosen):
                subjects = (f"the {column.name} for {names[0]}", *(f"for {name}" for name in names[1:]))
                yield AskCells(tuple(rows[row][column.name] for row in chosen), planned, subjects)


def solve(posed: Posed) -> Solution:
    if not any(cell.delta for cell in posed.gold):
        raise Unsolvable("no delta has moved any of its cells")
    return Solution(tuple(map(posed.blank_for, posed.gold)))


def lacks(scenario: Scenario) -> str | None:
    has_numbers = any(column.numbers for sheet in scenario.worksheets for column in sheet.columns)
    return None if has_numbers else "it needs a worksheet with a column of numbers"


SKILL = Skill("chain", "static_retrieval", 2.5, chains, solve, lacks=lacks)
