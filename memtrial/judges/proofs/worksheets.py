"""Works out again what is claimed of worksheets: each delta, each rule, each pick and each rework."""

from collections.abc import Iterator

from memtrial.blueprints.plan import PlannedWorksheet
from memtrial.blueprints.scenarios.attribute import NEXT_STEP, NOTHING_LEFT
from memtrial.judges.proofs import phrasing
from memtrial.judges.proofs.asked import Asked
from memtrial.judges.proofs.history import History
from memtrial.memory.amounts import Amount
from memtrial.memory.claims import UNDO, Claim
from memtrial.memory.search import terms
from memtrial.memory.sheets import Cell, Sheet, result_of
from memtrial.memory.store import MemoryStore, Moment, Topic
from memtrial.memory.values import holds, same_value
from memtrial.records import STATUS, Memory, ReworkClaim


def faults_of_cell(point: Memory, store: MemoryStore) -> Iterator[str]:
    """The store must have what came before the point, and not yet the point itself."""
    if not (point.worksheet and point.row and point.column):
        if point.worksheet or point.row or point.column or point.delta or point.change:
            yield "a cell needs a worksheet, a row and a column"
        return
    attribute = Cell(point.worksheet, point.row, point.column).attribute
    replaced = [store.points[older] for older in point.supersedes]
    if (point.kind, point.attribute) != ("project", attribute):
        yield f"its row and column make it the project's {attribute!r}"
    elif point.delta != bool(point.change):
        yield "a delta needs a change, and no other point may have one"
    elif any(old.worksheet != point.worksheet or not store.is_current(old, store.now) for old in replaced):
        yield "it supersedes what is no longer in its worksheet"
    elif _is_unasked(point, replaced, store):
        yield "only the assistant changes it, and the user has asked for no change"
    elif point.change:
        yield from _faults_of_delta(point, point.change, store.chain(replaced[0]) if replaced else [], store)
    elif point.column == STATUS:
        sheet = store.sheets(point.project_id or "", store.now).get(point.worksheet, Sheet(point.worksheet))
        if left := [cell.id for cell in sheet.rows.get(point.row, {}).values() if cell not in replaced]:
            yield f"it drops the row, and does not supersede {', '.join(left)}"


def _is_unasked(point: Memory, replaced: list[Memory], store: MemoryStore) -> bool:
    """An assistant's "you could make it 5 nights" changes nothing. A fresh comparison has its own figures."""
    said = min(map(store.moment_of, point.evidence))
    if store.sessions[said.session].turns[said.turn].role == "user" or _compares(point):
        return False
    asked = Moment(said.session, said.turn - 1)
    return not all(same_value(old.value, point.value) for old in replaced) and not any(
        found.supersedes and store.began(found) == asked for found in store.quoted_at(asked)
    )


def _compares(point: Memory) -> bool:
    return (point.worksheet or "").endswith(options_for(""))


def _faults_of_delta(point: Memory, change: str, before: list[Memory], store: MemoryStore) -> Iterator[str]:
    result = result_of(change, before) if before else None
    if change != UNDO and change[0] not in "+-":
        yield f"the change {change!r} needs a sign"
    elif not result:
        yield f"there is no earlier value that the change {change!r} applies to"
    elif result.number < 0:
        yield f"the change {change!r} takes more than there is"
    elif result != Amount.of(point.value):
        yield f"the change {change!r} leaves {result}, not {point.value}"
    elif change == UNDO:
        others = store.quoted_at(min(map(store.moment_of, point.evidence)))
        undone = [before[-1], *(store.points[p.supersedes[0]] for p in others if p.change == UNDO)]
        if len(set(map(store.began, undone))) > 1:
            yield "the rows that are undone together were not last moved together"
    if phrasing.contradicts(point.evidence[0].quote, point.row or "", change):
        yield f"the quote {point.evidence[0].quote!r} does not go the way of {change!r}"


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
    if not point.is_fact or not figures or began.turn + 1 >= len(turns):
        return
    figures.sort(key=lambda cell: turns[began.turn].text.find(quote := cell.evidence[0].quote) + len(quote))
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
    step = store.current(Topic("project", project_id, NEXT_STEP), Moment(asked.moment.session))
    if step and step.value == NOTHING_LEFT:
        yield f"the project was closed in {step.evidence[0].session_id}"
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


def _freed(asked: Asked, claim: ReworkClaim) -> tuple[Memory, Amount] | None:
    """The point that the query replaces, and what that leaves for the target."""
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


def _names_target(asked: Asked, claim: ReworkClaim) -> bool:
    """By its key, or by some of the words that the plan has for it. A model may put those its own way."""
    planned = asked.history.projects[asked.session.project_id].worksheet(claim.worksheet)
    described = (row.refer or "" for row in (planned.rows if planned else ()) if row.name == claim.target)
    said = set(terms(asked.text))
    words = [set(terms(phrase)) for phrase in (claim.target, *described) if phrase]
    return not asked.wording.english or any(len(own & said) >= len(own) / 3 for own in words)


def _wrong_choice(asked: Asked, claim: ReworkClaim, sheet: Sheet) -> Iterator[str]:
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
