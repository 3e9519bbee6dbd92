"""Writes a session's admitted points into memory: as new, as superseding, or as further evidence."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from memtrial.blueprints.scenarios.attribute import GOAL
from memtrial.generator.memory_agents.extraction import Admitted
from memtrial.generator.memory_agents.schedule import CalendarChange
from memtrial.generator.shared.cast import Attempt, Cast, Verdict
from memtrial.generator.shared.context import SessionContext
from memtrial.generator.shared.points import ExtractedPoint, Fact
from memtrial.memory.claims import UNDO, Claim
from memtrial.memory.sheets import Cell, Sheet
from memtrial.memory.store import MemoryStore, Moment, Topic
from memtrial.records import NEXT_STEP, STATUS, Evidence, Memory
from memtrial.text.search import terms
from memtrial.text.tokens import sentences, statements
from memtrial.text.values import holds, measure_of, measures, same_value

_REMARKS = {"rejected": " (suggested, and turned down)", "retracted": " (said by mistake, and corrected)"}


def unplanned_facts(context: SessionContext, store: MemoryStore, moment: Moment) -> list[Memory]:
    """Those of the session's project and persona that have no name in the plan."""
    facts = store.facts_for(context.planned.project_id, moment)
    return [fact for fact in facts if not (_is_planned(context, fact.attribute) or fact.hurdle)]


def _is_planned(context: SessionContext, attribute: str) -> bool:
    return attribute in (*context.attributes, NEXT_STEP, GOAL)


class Recorder:
    """Records the last session of a store."""

    def __init__(self, context: SessionContext, cast: Cast, store: MemoryStore) -> None:
        self._context, self._cast, self._store = context, cast, store
        self._session = store.sessions[-1]

    async def record_point(self, admitted: Admitted) -> None:
        fact = admitted.point.fact
        evidence = self._evidence(admitted.turn, admitted.point.quote)
        if fact.cell:
            self._record_cell(fact, fact.cell, evidence)
        elif fact.directive:
            # A directive is always planned, so its name settles what it replaces.
            self._record_fact(fact, evidence, self._store.current(self._topic(fact), self._store.now))
        elif fact.is_personal or fact.subject != "user" or fact.status not in ("stated", "accepted"):
            # These replace nothing: each is told only once, or is not a fact at all.
            self._record_fact(fact, evidence, None)
        else:
            known, verdict = await self._dedup(admitted.point, admitted.turn)
            if not known or verdict == "new":
                self._record_fact(fact, evidence, None)
            elif verdict == "supersedes":
                self._record_fact(replace(fact, attribute=known.attribute), evidence, known)
            elif not fact.said_as:  # Words that only refer to a value are no further evidence of it.
                alias = None if holds(evidence.quote, known.value, known.aliases) else fact.value
                self._store.restate(known.id, evidence, alias)

    def _topic(self, fact: Fact) -> Topic:
        if fact.is_personal:
            return Topic("persona", None, fact.attribute)
        return self._context.topic(fact.attribute)

    def _record_fact(self, fact: Fact, evidence: Evidence, replaced: Memory | None) -> None:
        topic = self._topic(fact)
        self._add(
            kind=topic.kind,
            attribute=fact.attribute,
            text=self._describe(fact, topic),
            value=fact.value,
            aliases=self._context.aliases_of(fact.value),
            evidence=(evidence,),
            supersedes=(replaced.id,) if replaced else (),
            project_id=topic.project_id,
            subject="other" if fact.status == "aside" else fact.subject,
            status=fact.status,
            directive=fact.directive,
            hurdle=fact.hurdle,
            said_as=fact.said_as,
            anchor=fact.anchor,
        )

    def _record_cell(self, fact: Fact, cell: Cell, evidence: Evidence) -> None:
        """Its row and column settle what it replaces, so it needs no agent."""
        project, store = self._context.project, self._store
        sheet = store.sheets(project.id, store.now).get(cell.worksheet, Sheet(cell.worksheet))
        current = store.current(self._context.topic(cell.attribute), store.now)
        replaced = sheet.rows.get(cell.row, {}).values() if cell.column == STATUS else filter(None, [current])
        planned = project.worksheet(cell.worksheet)
        refer = planned and planned.row_called(cell.row).refer
        what = f"{cell.attribute} ({refer})" if refer else cell.attribute
        how = {None: "", UNDO: ", since the last move was undone"}.get(
            fact.change, f", after a change of {fact.change}"
        )
        self._add(
            kind="project",
            attribute=cell.attribute,
            text=f"{project.title}, {cell.worksheet}, {what}: {fact.value}{how}",
            value=fact.value,
            evidence=(evidence,),
            supersedes=tuple(older.id for older in replaced),
            project_id=project.id,
            delta=bool(fact.change),
            change=fact.change,
            hurdle=fact.hurdle,
            said_as=fact.said_as,
            **cell._asdict(),
        )

    def record_calendar_change(self, change: CalendarChange) -> None:
        wording, older = self._context.wording, change.replaces
        text = f"{change.title}: {wording.span(change.appointment)}"
        if change.appointment.cancelled:
            text = f"{change.value} (it was {wording.span(change.appointment)})"
        elif older and older.appointment:
            text += f" (moved from {wording.span(older.appointment)})"
        self._add(
            kind="schedule",
            attribute=change.title,
            text=text,
            value=change.value,
            evidence=(self._evidence(*change.passage),),
            supersedes=(older.id,) if older else (),
            appointment=change.appointment,
            hurdle="relative_date" if change.said_as else None,
            said_as=change.said_as,
            anchor=change.anchor,
        )

    def record_gold(self, gold: Sequence[Memory], turn: int) -> None:
        """A reference answer restates its gold, so later queries can be answered from it."""
        text = self._session.turns[turn].text
        for point in gold:
            if not point.worksheet and (quote := Claim.of(point).quote_from(text)):
                self._store.restate(point.id, self._evidence(turn, quote))

    def record_restatements(self) -> None:
        """Found by code, so that a system which retrieves one is not marked wrong when the agent skips it."""
        for turn, spoken in enumerate(self._session.turns):
            for statement in statements(spoken.text):
                self._restate_cells(statement, turn)
            for sentence in sentences(spoken.text):
                for point in self._restated(sentence, turn):
                    self._store.restate(point.id, self._evidence(turn, sentence))

    def _restated(self, sentence: str, turn: int) -> Iterator[Memory]:
        moment = self._store.moment(self._session.id, turn)
        mentions = self._context.history.mentions.in_sentence(sentence, [self._session.project_id])
        recorded = self._store.quoted_at(moment) if mentions else []
        for topic, mention in mentions.items():
            point = self._store.current(topic, Moment(moment.session, turn + 1))
            if not point or point.evidence[-1].session_id == self._session.id:
                continue
            # The same figure can turn up by chance, and the same name in an aside.
            is_about_it = mention.named or not (measure_of(point.value) or point.hurdle == "implicit")
            explained = any(holds(other.value, point.value) for other in recorded)
            if is_about_it and not explained and Claim.of(point).is_in(sentence):
                yield point

    def _restate_cells(self, statement: str, turn: int) -> None:
        """To state what a delta left is news: it ends the chain, and a later query needs only this."""
        store, project = self._store, self._context.project
        named = self._context.history.mentions.rows_in(statement, project.id)
        sheets = store.sheets(project.id, store.now) if named else {}
        cells = [c for row, name in named if name in sheets for c in sheets[name].rows.get(row, {}).values()]
        if not cells:
            return
        moment = store.moment(self._session.id, turn)
        edited = {point.row for point in store.quoted_at(moment) if store.began(point) == moment}
        # Beside another figure in its unit, it may be what the row was, or might be.
        units = {unit for unit, _ in measures(statement) - {measure_of(cell.value) for cell in cells}}
        for cell in cells:
            is_plain = (measure_of(cell.value) or (None,))[0] not in units and cell.row not in edited
            if is_plain and store.began(cell) < moment and Claim.of(cell).is_in(statement):
                evidence = self._evidence(turn, statement)
                place = Cell(cell.worksheet or "", cell.row or "", cell.column or "")
                if cell.delta:
                    self._record_cell(Fact.in_cell(place, cell.value), place, evidence)
                else:
                    store.restate(cell.id, evidence)

    async def _dedup(self, found: ExtractedPoint, turn: int) -> tuple[Memory | None, Verdict]:
        """By attribute and value where they settle it, and by the dedup agent for the doubtful few."""
        point = found.fact
        context, after = self._context, self._store.moment(self._session.id, turn + 1)
        known = self._store.current(context.topic(point.attribute), after)
        if known and same_value(known.value, point.value):
            return known, "same"
        if known and not self._may_be_paraphrase(point, known):
            return known, "supersedes"
        known = known or self._similarly_named(point, after)
        if not known:
            return None, "new"
        verdict = await self._cast.dedup(
            found, known, Attempt(f"{self._session.id}/dedup/{turn}/{point.attribute}")
        )
        if known.attribute == point.attribute and verdict == "new":
            return known, "supersedes"  # An attribute has one value at a time.
        differs_in_amount = measure_of(point.value) != measure_of(known.value)
        return known, "supersedes" if verdict == "same" and differs_in_amount else verdict

    def _may_be_paraphrase(self, point: Fact, known: Memory) -> bool:
        if point.attribute in (*self._context.attributes, NEXT_STEP) or measure_of(point.value):
            return False
        return bool(set(terms(point.value)) & set(terms(known.value)))

    def _similarly_named(self, point: Fact, moment: Moment) -> Memory | None:
        """The agent names what came up unplanned, and may name one thing in two ways."""
        if _is_planned(self._context, point.attribute):
            return None
        words = set(terms(point.attribute))
        facts = unplanned_facts(self._context, self._store, moment)
        return next((fact for fact in facts if words & set(terms(fact.attribute))), None)

    def _describe(self, point: Fact, topic: Topic) -> str:
        if point.status == "aside":
            return f"Not the user's own {point.attribute}: {point.value}"
        owner = self._context.project.title if topic.project_id else "The user"
        remark = _REMARKS.get(point.status, "")
        if point.directive == "forget":
            told = "told the assistant to forget the"
            return f"{owner}{': the user' if topic.project_id else ''} has {told} {point.attribute}"
        return f"{owner}, {point.attribute}: {point.value}{remark}"

    def _add(self, **fields: Any) -> None:
        persona_id = self._session.persona_id
        self._store.add(
            Memory(id=f"{persona_id}-m{self._store.size + 1:04}", persona_id=persona_id, **fields)
        )

    def _evidence(self, turn: int, quote: str) -> Evidence:
        return Evidence(session_id=self._session.id, turn=turn, quote=quote)
