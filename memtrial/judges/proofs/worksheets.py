"""Works out again what is claimed of worksheets: each delta, each rule, each pick and each rework."""

from collections.abc import Iterator

from memtrial.blueprints.plan import PlannedWorksheet
from memtrial.judges.proofs import phrasing
from memtrial.judges.proofs.asked import Asked
from memtrial.judges.proofs.history import History
from memtrial.memory.amounts import Amount
from memtrial.memory.claims import Claim
from memtrial.memory.sheets import Cell, Sheet, result_of
from memtrial.memory.store import MemoryStore, Moment, Topic
from memtrial.memory.values import holds
from memtrial.records import Memory, ReworkClaim


def faults_of_cell(point: Memory, store: MemoryStore) -> Iterator[str]:
    """What the point supersedes must be in the store."""
    place = (point.worksheet, point.row, point.column)
    if (any(place) or point.delta) and not all(place):
        yield "a cell needs a worksheet, a row and a column"
    elif point.delta != bool(point.change):
        yield "a delta needs a change, and no other point may have one"
    elif point.change:
        before = store.chain(store.points[point.supersedes[0]]) if point.supersedes else []
        result = result_of(point.change, before) if before else None
        if not result:
            yield f"there is no earlier value that the change {point.change!r} applies to"
        elif result != Amount.of(point.value):
            yield f"the change {point.change!r} leaves {result}, not {point.value}"
        if phrasing.contradicts(point.evidence[0].quote, point.row or "", point.change):
            yield f"the quote {point.evidence[0].quote!r} does not go the way of {point.change!r}"


def broken_rules(history: History, place: int) -> Iterator[str]:
    """Of the worksheets of a session's project, as the session leaves them."""
    store, end = history.store, Moment(place + 1)
    project = history.projects.get(store.sessions[place].project_id)
    if not project:
        return
    for name, sheet in store.sheets(project.id, end).items():
        if not (planned := project.worksheet(name)):
            continue
        yield from _out_of_order(planned, sheet)
        for column in planned.columns:
            point = store.current(Topic("project", project.id, column.limit or ""), end)
            limit, total = point and Amount.of(point.value), sheet.total(column.name)
            if (
                limit
                and total
                and limit.unit == total.unit
                and (total > limit or (column.exact and total < limit))
            ):
                yield f"the {name} comes to {total}, and the {column.limit} is {limit}"


def _out_of_order(planned: PlannedWorksheet, sheet: Sheet) -> Iterator[str]:
    places = {row.key: list(sheet.rows).index(row.name) for row in planned.rows if row.name in sheet.rows}
    for row in planned.rows if planned.ordered else ():
        for earlier in row.after:
            if row.key in places and places.get(earlier, -1) > places[row.key]:
                yield f"{row.key} comes before {earlier}, which it must follow"


def wrong_pick(point: Memory, store: MemoryStore) -> Iterator[str]:
    """An option that was taken as "the second one", or else as the one with the lowest figure."""
    began = store.began(point)
    turns = store.sessions[began.session].turns
    figures = [cell for cell in store.quoted_at(began) if cell.worksheet == options_for(point.attribute)]
    if point.status != "accepted" or not figures or began.turn + 1 >= len(turns):
        return
    figures.sort(key=lambda cell: turns[began.turn].text.find(cell.evidence[0].quote))
    place = phrasing.option_picked(turns[began.turn + 1].text)
    if place is None:
        figures.sort(key=lambda cell: found.number if (found := Amount.of(cell.value)) else 0)
    if not any(holds(point.value, cell.row or "") for cell in figures[place or 0 :][:1]):
        yield f"the user's reply does not pick {point.value!r}"


def options_for(attribute: str) -> str:
    """The name of the worksheet in which a comparison's figures are kept."""
    return f"{attribute} options"


def rework_agrees(asked: Asked) -> Iterator[str]:
    claim, store, project_id = asked.query.rework, asked.history.store, asked.session.project_id
    if not claim:
        return
    sheet = store.sheets(project_id, asked.moment).get(claim.worksheet, Sheet(claim.worksheet))
    cells = sheet.column(claim.column)
    freed = _freed(asked, claim)
    if asked.query.type != "dynamic_updating" or not freed or claim.target not in sheet.amounts(claim.column):
        yield "the query frees no amount for a row of the worksheet to take up"
        return
    replaced, amount = freed
    result = sheet.amounts(claim.column)[claim.target] + amount
    if result != Amount.of(claim.result):
        yield f"{claim.target} comes to {result}, not {claim.result}"
    if not Claim(claim.result, claim.target).is_in(asked.query.reference):
        yield f"the reference does not give {claim.target} {claim.result}"
    needed = [replaced, cells[claim.target]]
    if claim.chosen_as != "named":
        needed += cells.values()
        yield from _wrong_choice(asked, claim, sheet)
    if {point.id for point in needed} != {point.id for point in asked.gold}:
        yield f"the gold should be {sorted({point.id for point in needed})}, with their chains"


def _freed(asked: Asked, claim: ReworkClaim) -> tuple[Memory, Amount] | None:
    """The point that the query replaces, and what that leaves for the target."""
    store = asked.history.store
    for change in asked.changes:
        replaced = [store.points[older] for older in change.supersedes]
        for older in (p for p in replaced if p.row == claim.source and p.column in (None, claim.column)):
            if before := Amount.of(older.value):
                difference = (Amount.of(change.value) or before - before) - before
                return older, -difference if claim.source else difference
    return None


def _wrong_choice(asked: Asked, claim: ReworkClaim, sheet: Sheet) -> Iterator[str]:
    if sheet.extreme(claim.column, claim.chosen_as, without=claim.source) != claim.target:
        yield f"{claim.target} is not plainly the {claim.chosen_as} row"
    project = asked.history.projects[asked.session.project_id]
    planned = project.worksheet(claim.worksheet)
    for row in planned.rows if planned else ():
        topic = Topic("project", project.id, Cell(claim.worksheet, row.name, claim.column).attribute)
        is_known = row.name in sheet.rows or row.name in sheet.dropped
        if not is_known and (doubt := asked.history.doubt_about_topic(topic, Moment(0), asked.moment)):
            yield f"the worksheet may be missing a row: {doubt.sentence!r}"
