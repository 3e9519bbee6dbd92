"""Checks worksheet points by working them out again: each delta, each rule and each choice of an option."""

from collections.abc import Iterator

from memtrial.blueprints.plan import PlannedWorksheet
from memtrial.judges.proofs import phrasing
from memtrial.judges.proofs.history import AuditedHistory
from memtrial.memory.claims import UNDO
from memtrial.memory.sheets import Cell, Sheet, result_of
from memtrial.memory.store import MemoryStore, Moment, Topic
from memtrial.records import STATUS, Memory
from memtrial.text.amounts import Amount
from memtrial.text.values import holds, same_value


def faults_of_cell(point: Memory, store: MemoryStore) -> Iterator[str]:
    """Yield each reason why a cell's point is wrong. The store must hold only the points before it."""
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
    """Whether the assistant changed a cell although the user had asked for no change.

    An assistant's "you could make it 5 nights" changes nothing. A new comparison may have new figures.
    """
    said = min(map(store.moment_of, point.evidence))
    if store.sessions[said.session].turns[said.turn].role == "user" or _is_in_a_comparison(point):
        return False
    asked = Moment(said.session, said.turn - 1)
    return not all(same_value(old.value, point.value) for old in replaced) and not any(
        found.supersedes and store.began(found) == asked for found in store.quoted_at(asked)
    )


def _is_in_a_comparison(point: Memory) -> bool:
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


def broken_rules(history: AuditedHistory, session_index: int) -> Iterator[str]:
    """Yield each rule of order or total that the project's worksheets break at the end of a session."""
    store, end = history.store, Moment(session_index + 1)
    project = history.projects.get(store.sessions[session_index].project_id)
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
    positions = {row.key: list(sheet.rows).index(row.name) for row in planned.rows if row.name in sheet.rows}
    for row in planned.rows if planned.ordered else ():
        for earlier in row.after:
            if row.key in positions and positions.get(earlier, -1) > positions[row.key]:
                yield f"{row.key} comes before {earlier}, which it must follow"


def wrong_pick(point: Memory, store: MemoryStore) -> Iterator[str]:
    """Yield a reason if the point is a compared option that the user's reply did not pick.

    The user picks by position ("the second one"), or else takes the option with the lowest figure.
    """
    began = store.began(point)
    turns = store.sessions[began.session].turns
    figures = [cell for cell in store.quoted_at(began) if cell.worksheet == options_for(point.attribute)]
    if not point.is_fact or not figures or began.turn + 1 >= len(turns):
        return
    figures.sort(key=lambda cell: turns[began.turn].text.find(quote := cell.evidence[0].quote) + len(quote))
    picked = phrasing.option_picked(turns[began.turn + 1].text)
    if picked is None:
        figures.sort(key=lambda cell: found.number if (found := Amount.of(cell.value)) else 0)
    if not any(holds(point.value, cell.row or "") for cell in figures[picked or 0 :][:1]):
        yield f"the user's reply does not pick {point.value!r}"


def options_for(attribute: str) -> str:
    """The name of the worksheet in which a comparison's figures are kept."""
    return f"{attribute} options"
