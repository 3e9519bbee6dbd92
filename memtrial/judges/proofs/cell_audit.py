"""Reads a turn for what it says of a worksheet's rows that memory does not account for."""

from collections.abc import Iterator, Mapping, Sequence

from memtrial.blueprints.plan import PlannedColumn, Project
from memtrial.judges.proofs import phrasing
from memtrial.judges.proofs.audit import Doubt
from memtrial.judges.proofs.mentions import Mentions
from memtrial.memory.claims import Claim
from memtrial.memory.sheets import Cell
from memtrial.memory.store import MemoryStore, Moment, Topic
from memtrial.memory.tokens import statements
from memtrial.memory.values import holds, measures
from memtrial.records import Memory


def doubts_about_cells(
    store: MemoryStore, mentions: Mentions, projects: Mapping[str, Project], moment: Moment
) -> Iterator[Doubt]:
    session = store.sessions[moment.session]
    turn, after = session.turns[moment.turn], Moment(moment.session, moment.turn + 1)
    project = projects.get(session.project_id)
    if not (project and project.worksheets):
        return
    recorded = store.quoted_at(moment)
    edited = {point.row for point in recorded if store.began(point) == moment}
    for statement in statements(turn.text):
        named = mentions.rows_in(statement, project.id)
        if not named:
            continue
        sheets = store.sheets(project.id, after)
        cells = [c for row, name in named if name in sheets for c in sheets[name].rows.get(row, {}).values()]
        # The reply to an edit may repeat its amount, and a reworked row may show what it was.
        earlier = [p for p in store.quoted_at(Moment(moment.session, moment.turn - 1)) if p.row]
        accounted = [Claim.quoted_for(point).value for point in (*recorded, *earlier)]
        accounted += [store.points[older].value for point in earlier for older in point.supersedes]
        accounted += [cell.value for cell in cells]
        for row, name in named:
            planned = project.worksheet(name)
            for column in planned.columns if planned else ():
                topic = Topic("project", project.id, Cell(name, row, column.name).attribute)
                current = store.current(topic, after)
                is_stated = bool(current and Claim.of(current).is_in(turn.text))
                if turn.role == "assistant" and is_stated and not phrasing.says_is_now(statement):
                    continue  # With the right value given, it may go on to break it down, or to compare.
                older = store.predecessors(current) if current and is_stated else []
                if _has_another_value(statement, column, [*accounted, *_values(older)]) or (
                    turn.role == "user" and row not in edited and phrasing.edits_a_row(statement)
                ):
                    yield Doubt(topic, moment, statement)


def _values(points: Sequence[Memory]) -> list[str]:
    return [value for point in points for value in (point.value, Claim.quoted_for(point).value)]


def _has_another_value(statement: str, column: PlannedColumn, accounted: Sequence[str]) -> bool:
    if not column.grain:
        return any(holds(statement, option) for option in column.options if option not in accounted)
    known = {measure for value in accounted for measure in measures(value)}
    return any(unit == column.grain.unit for unit, _ in measures(statement) - known)
