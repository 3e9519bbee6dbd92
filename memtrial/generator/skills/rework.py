"""The user brings a change that upsets a worksheet, and says which row is to take up the difference."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from memtrial.blueprints.fields import fill
from memtrial.blueprints.plan import PlannedColumn, PlannedWorksheet
from memtrial.blueprints.scenarios.format import Scenario
from memtrial.generator.beats.edits import may_drop
from memtrial.generator.beats.facts import Revise
from memtrial.generator.beats.values import reason_for
from memtrial.generator.beats.worksheets import is_new_to, limit_of, rounded
from memtrial.generator.shared.context import SessionContext, closing_of
from memtrial.generator.shared.direction import variant_for
from memtrial.generator.shared.points import Fact
from memtrial.generator.shared.script import Script, joined, paragraphs, table
from memtrial.generator.skills.lookup import lookups_after_a_change
from memtrial.generator.skills.query import QueryDirection, QueryScope, Skill, Streams
from memtrial.judges.proofs import phrasing
from memtrial.judges.proofs.solution import AskedQuery, Problem, Solution, Unsolvable, typed_blank
from memtrial.memory.claims import DROPPED, Claim
from memtrial.memory.sheets import Cell, Sheet
from memtrial.memory.store import Moment, Topic
from memtrial.records import STATUS, Blank, Memory, ReworkClaim
from memtrial.text.amounts import Amount, amount_of
from memtrial.text.search import terms
from memtrial.text.values import same_value
from memtrial.text.wording import Wording

_CONSIDERED = 16
_WAYS_TO_ASK = (
    "asks where that leaves the row that takes up the difference",
    "asks for that row's new figure, which they have to pass on to someone",
    "asks for the updated figures",
    "asks how it all comes out",
)
_LARGEST_RATE = 0.5


def solve(problem: Problem) -> Solution:
    if not (claim := problem.query_field("rework", ReworkClaim)):
        raise Unsolvable("it stores no rework")
    ask = f"After the change, what is the {claim.column} of the item that takes up the difference?"
    which = Blank(ask="Which item takes up the difference?", value=claim.target, type="name")
    return Solution((*([which] if claim.chosen_as != "named" else []), typed_blank(ask, claim.result)))


@dataclass(frozen=True)
class AskRework(QueryDirection):
    type = "dynamic_updating"
    skill = "rework"
    solve = solve
    needs_long_history = True
    checks_after_extraction = ("query_type", "rework")
    sheet: PlannedWorksheet
    claim: ReworkClaim
    change: Fact
    target: str
    """The row that takes up the difference, as the user describes it."""
    reason: str | None = None

    @property
    def facts(self) -> tuple[Fact, ...]:
        return (self.change,)

    @property
    def reply_must_give(self) -> tuple[Fact, ...]:
        return (Fact.in_cell(Cell(self.sheet.name, self.claim.target, self.claim.column), self.claim.result),)

    @property
    def may_say(self) -> tuple[str, ...]:
        return (self.target, self.reason or "")

    @property
    def record_fields(self) -> dict[str, object]:
        return {"rework": self.claim}

    def finalised(self, context: SessionContext) -> Self:
        return replace(
            self, reason=reason_for(context, self.change.attribute, self.gold[0].value, self.change.value)
        )

    @property
    def _kind(self) -> str:
        if self.claim.source:
            return "drop" if self.change.value == DROPPED else "cap"
        return "raised" if amount_of(self.change.value) > amount_of(self.gold[0].value) else "lowered"

    @property
    def _gaps(self) -> dict[str, str]:
        source = self.sheet.row_called(self.claim.source).key if self.claim.source else ""
        return {
            "sheet": self.sheet.name,
            "row": source,
            "value": self.change.value,
            "target": self.target,
            "column": self.claim.column,
        }

    @property
    def _rows(self) -> list[tuple[str, str, str]]:
        after = {self.claim.source: self.change.value, self.claim.target: self.claim.result}
        return [(cell.row, cell.value, after.get(cell.row, cell.value)) for cell in self.gold if cell.row]

    def user_task(self, wording: Wording) -> Iterator[str]:
        if self.claim.source:
            yield f"brings news of their own, because of which they want the {self.sheet.name} changed"
        else:
            yield from Revise(self.facts, self.reason).user_task(wording)
        tasks = {
            "cap": 'asks, in one sentence, to cut "{row}" to "{value}", giving all that frees to {target}',
            "drop": 'asks to "drop" "{row}", and for all that it had to go to {target}',
            "raised": "asks for {target}, in the {sheet}, to go up by as much as that has just risen",
            "lowered": "asks for {target}, in the {sheet}, to come down by as much as that has just fallen",
        }
        yield fill(tasks[self._kind], self._gaps)
        named = self.claim.chosen_as == "named"
        wish = (
            variant_for(self.claim.result, _WAYS_TO_ASK)
            if named
            else "asks which that is, and what it ends up with"
        )
        yield f"{wish}, and gives no other figure"

    def reply_task(self, wording: Wording) -> Iterator[str]:
        if not self.claim.source:
            old, new = self.gold[0].value, self.change.value
            yield f'say that the {self.change.attribute} goes from "{old}" to "{new}"'
        yield f"show the {self.claim.column} before and after in a table, of just these rows"
        yield from (
            f'have the row "{row}": before "{before}", after "{after}"' for row, before, after in self._rows
        )

    def user_script(self, script: Script) -> str:
        if self.claim.source:
            news = script.say_once(*script.worksheet(self.sheet.name).pressures)
        else:
            news = Revise(self.facts, self.reason).announced(script)
        wish = script.say("rework.show" if self.claim.chosen_as == "named" else "rework.which", **self._gaps)
        return joined(news, script.say(f"rework.{self._kind}", **self._gaps), wish)

    def reply_script(self, script: Script) -> str:
        old, name = self.gold[0].value, self.change.attribute
        difference = amount_of(self.claim.result) - next(
            amount_of(was) for row, was, _ in self._rows if row == self.claim.target
        )
        bank = "reply.rework.row" if self.claim.source else "reply.rework.limit"
        return paragraphs(
            script.say(bank, name=name, old=old, value=self.change.value, difference=str(difference)),
            table((self.sheet.row, "before", "after"), self._rows),
            script.say_once(*script.worksheet(self.sheet.name).checks),
        )

    @property
    def must_ask(self) -> tuple[str, ...]:
        return (self.target,)


def reworks(scope: QueryScope) -> Streams:
    """The candidates, starting with those whose gold needs a delta."""
    context = scope.context
    columns = [
        (planned, column)
        for planned in context.project.worksheets
        for column in planned.columns
        if column.adds_up and planned.name in context.sheets
    ]
    tries = (_rework(scope, *context.rng.choice(columns)) for _ in range(_CONSIDERED if columns else 0))
    found = [query for query in tries if query]
    return [
        [query for query in found if any(cell.delta for cell in query.gold)],
        found,
        *lookups_after_a_change(scope),
    ]


class _Change(NamedTuple):
    """The user's news, the point that it replaces, and what it adds to the target row."""

    replaced: Memory
    fact: Fact
    freed: Amount


def _rework(scope: QueryScope, planned: PlannedWorksheet, column: PlannedColumn) -> AskRework | None:
    """Draw a rework of one column, or return None if the draw would break a rule or be ambiguous."""
    context, sheet = scope.context, scope.context.sheets[planned.name]
    cells = {
        row: own[column.name] for row, own in scope.askable_cells[sheet.name].items() if column.name in own
    }
    if len(cells) < 2 or not column.step_amount:
        return None
    first, second = context.rng.sample(list(cells), 2)
    source = None if _limit_may_change(scope, planned, column) and context.rng.random() < 0.4 else first
    is_whole = len(cells) == len(sheet.rows) and planned.name not in scope.edited
    is_cut = not source and context.rng.random() < 0.6
    # People take a cut from whatever is largest. To give to whatever is smallest would be a puzzle's rule.
    chosen_as: Literal["named", "largest"] = "named"
    if is_whole and is_cut and context.rng.random() < _LARGEST_RATE:
        chosen_as = "largest"
    target = second if chosen_as == "named" else sheet.extreme(column.name, chosen_as, without=source)
    if not target:
        return None
    before = amount_of(cells[target].value)
    if source:
        drawn = _cut_a_row(context, planned, column, source, target)
    else:
        drawn = _change_the_limit(scope, sheet, column, before, is_cut=is_cut)
    if not drawn:
        return None
    replaced, change, freed = drawn
    result = before + freed
    if result.number <= 0 or result == Amount.of(change.value):
        return None
    if not (planned.row_called(target).may_have(column, result) and is_new_to(context, target, result)):
        return None
    claim = ReworkClaim(
        worksheet=planned.name,
        column=column.name,
        source=source,
        target=target,
        chosen_as=chosen_as,
        result=str(result),
    )
    if chosen_as == "named":
        return AskRework((replaced, cells[target]), planned, claim, change, planned.row_called(target).key)
    described = f"whichever {planned.row} now has the largest {column.name}"
    return AskRework((replaced, *cells.values()), planned, claim, change, described)


def _cut_a_row(
    context: SessionContext, planned: PlannedWorksheet, column: PlannedColumn, source: str, target: str
) -> _Change | None:
    assert column.step_amount
    sheet, row = context.sheets[planned.name], planned.row_called(source)
    cell = sheet.rows[source][column.name]
    was = amount_of(cell.value)
    if context.wording.english and may_drop(planned, sheet, row) and context.rng.random() < 0.3:
        return _Change(cell, Fact.in_cell(Cell(planned.name, source, STATUS), DROPPED), was)
    freed = rounded(was, context.rng.uniform(0.2, 0.5), column.step_amount)
    left = was - freed
    is_clear = freed < was and all(is_new_to(context, name, left) for name in (source, target))
    if not (is_clear and row.may_have(column, left)):
        return None
    return _Change(cell, Fact.in_cell(Cell(planned.name, source, column.name), left), freed)


def _change_the_limit(
    scope: QueryScope, sheet: Sheet, column: PlannedColumn, target_has: Amount, *, is_cut: bool
) -> _Change | None:
    assert column.step_amount
    context, replaced = scope.context, scope.askable[column.limit or ""]
    size = rounded(target_has, context.rng.uniform(0.2, 0.5), column.step_amount)
    freed = -size if is_cut else size
    limit, allowed = amount_of(replaced.value) + freed, context.attributes[replaced.attribute].range
    # Nobody cuts a row while the worksheet still fits.
    is_needless = is_cut and (sheet.total(column.name) or limit) <= limit
    if is_needless or (allowed and not allowed.has(limit)):
        return None
    return _Change(replaced, Fact(replaced.attribute, str(limit)), freed)


def _limit_may_change(scope: QueryScope, planned: PlannedWorksheet, column: PlannedColumn) -> bool:
    """Whether the query can change the column's limit. An edit in this session relied on the old one."""
    context = scope.context
    is_open = column.limit in scope.askable and len(context.attributes[column.limit or ""].values) > 1
    return is_open and bool(limit_of(context, column)) and planned.name not in scope.edited


def lacks(scenario: Scenario) -> str | None:
    adds_up = any(column.is_shared for sheet in scenario.worksheets for column in sheet.columns)
    return None if adds_up else "it needs a worksheet with a column that adds up"


def _proof(asked: AskedQuery) -> Iterator[str]:
    """Work the rework out again. If a query stores no rework, its reference must not change any row."""
    claim, store, project_id = asked.query.rework, asked.history.store, asked.session.project_id
    if not claim:
        for point in store.quoted_at(asked.reply):
            changed = any(not same_value(store.points[old].value, point.value) for old in point.supersedes)
            if point.row and changed and store.began(point) == asked.reply:
                yield f"the reference changes {point.row}, and the query stores no rework"
        return
    sheet = store.sheets(project_id, asked.moment).get(claim.worksheet, Sheet(claim.worksheet))
    cells = sheet.column(claim.column)
    freed = _freed(asked, claim)
    if (
        asked.query.type != "dynamic_updating"
        or not freed
        or claim.target not in sheet.amounts(claim.column).keys() - {claim.source}
    ):
        yield "the query frees no amount for a row of the worksheet to take up"
        return
    replaced, amount = freed
    result = sheet.amounts(claim.column)[claim.target] + amount
    if result.number < 0:
        yield f"{claim.target} has less than the {amount} that it is to give up"
    elif result != Amount.of(claim.result):
        yield f"{claim.target} comes to {result}, not {claim.result}"
    kept = store.current(Topic.of(cells[claim.target]), Moment(asked.reply.session, asked.reply.turn + 1))
    if not (kept and same_value(kept.value, claim.result)):
        yield f"memory does not record that {claim.target} now has {claim.result}"
    if closing := closing_of(store, project_id, Moment(asked.moment.session)):
        yield f"the project was closed in {closing.evidence[0].session_id}"
    if not Claim(claim.result, claim.target).is_in(asked.query.reference):
        yield f"the reference does not give {claim.target} {claim.result}"
    needed = [replaced, cells[claim.target]]
    if claim.chosen_as != "named":
        needed += cells.values()
        yield from _wrong_choice(asked, claim, sheet)
    elif not _names_target(asked, claim):
        yield f"the query does not name {claim.target}"
    if {point.id for point in needed} != {point.id for point in asked.gold}:
        yield f"the gold should be {sorted({point.id for point in needed})}, with their chains"


def _freed(asked: AskedQuery, claim: ReworkClaim) -> tuple[Memory, Amount] | None:
    """The point that the query replaces, and the amount that this frees for the target row."""
    store = asked.history.store
    planned = asked.history.projects[asked.session.project_id].worksheet(claim.worksheet)
    limits = [column.limit for column in (planned.columns if planned else ()) if column.name == claim.column]
    sources = [Cell(claim.worksheet, claim.source, claim.column).attribute] if claim.source else limits
    for change in asked.changes:
        replaced = [store.points[older] for older in change.supersedes]
        for older in (point for point in replaced if point.attribute in sources):
            if before := Amount.of(older.value):
                difference = (Amount.of(change.value) or before - before) - before
                return older, -difference if claim.source else difference
    return None


def _names_target(asked: AskedQuery, claim: ReworkClaim) -> bool:
    """Whether the query has some words of the row's key or description. A model may reword either."""
    planned = asked.history.projects[asked.session.project_id].worksheet(claim.worksheet)
    described = (row.refer or "" for row in (planned.rows if planned else ()) if row.name == claim.target)
    said = set(terms(asked.text))
    words = [set(terms(phrase)) for phrase in (claim.target, *described) if phrase]
    return not asked.wording.english or any(len(own & said) >= len(own) / 3 for own in words)


def _wrong_choice(asked: AskedQuery, claim: ReworkClaim, sheet: Sheet) -> Iterator[str]:
    if asked.wording.english and not phrasing.chooses(asked.text, claim.chosen_as):
        yield f"the query does not ask for the {claim.chosen_as} row"
    if sheet.extreme(claim.column, claim.chosen_as, without=claim.source) != claim.target:
        yield f"{claim.target} is not plainly the {claim.chosen_as} row"
    project = asked.history.projects[asked.session.project_id]
    planned = project.worksheet(claim.worksheet)
    for row in planned.rows if planned else ():
        topic = Topic("project", project.id, Cell(claim.worksheet, row.name, claim.column).attribute)
        is_known = row.name in sheet.rows or row.name in sheet.dropped
        if not is_known and (doubt := asked.history.doubt_about_topic(topic, Moment(0), asked.moment)):
            yield f"the worksheet may be missing a row: {doubt.sentence!r}"


SKILL = Skill(AskRework, share=1, candidates=reworks, lacks=lacks, proofs={"rework": _proof})
