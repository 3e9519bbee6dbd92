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
    """The facts about the session's project and persona whose attributes are not in the plan."""
    facts = store.facts_for(context.planned.project_id, moment)
    return [fact for fact in facts if not (_is_planned(context, fact.attribute) or fact.hurdle)]


def _is_planned(context: SessionContext, attribute: str) -> bool:
    return attribute in (*context.attributes, NEXT_STEP, GOAL)


class Recorder:
    """Writes the points of a store's last session into that store."""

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
        """Record a cell. Its row and column settle what it replaces, so the dedup agent is not needed."""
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
        """Record a reference answer as evidence of its gold, since later queries can be answered from it."""
        text = self._session.turns[turn].text
        for point in gold:
            if not point.worksheet and (quote := Claim.of(point).quote_from(text)):
                self._store.restate(point.id, self._evidence(turn, quote))

    def record_restatements(self) -> None:
        """Record each repeat of a known value, so that a system which retrieves one is not marked wrong.

        Code finds them, since the agent may skip one.
        """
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
        """Record repeats of cells. Stating a delta's result makes a new point, which ends the chain."""
        store, project = self._store, self._context.project
        named = self._context.history.mentions.rows_in(statement, project.id)
        sheets = store.sheets(project.id, store.now) if named else {}
        cells = [c for row, name in named if name in sheets for c in sheets[name].rows.get(row, {}).values()]
        if not cells:
            return
        moment = store.moment(self._session.id, turn)
        edited = {point.row for point in store.quoted_at(moment) if store.began(point) == moment}
        # Beside another figure in the same unit, a value may be the row's old one, or only a proposal.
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
        """The known point that a fact matches, and how.

        The dedup agent is asked only where code cannot tell.
        """
        fact = found.fact
        context, after = self._context, self._store.moment(self._session.id, turn + 1)
        known = self._store.current(context.topic(fact.attribute), after)
        if known and same_value(known.value, fact.value):
            return known, "same"
        if known and not self._may_be_paraphrase(fact, known):
            return known, "supersedes"
        known = known or self._similarly_named(fact, after)
        if not known:
            return None, "new"
        verdict = await self._cast.dedup(
            found, known, Attempt(f"{self._session.id}/dedup/{turn}/{fact.attribute}")
        )
        if known.attribute == fact.attribute and verdict == "new":
            return known, "supersedes"  # An attribute has one value at a time.
        differs_in_amount = measure_of(fact.value) != measure_of(known.value)
        return known, "supersedes" if verdict == "same" and differs_in_amount else verdict

    def _may_be_paraphrase(self, fact: Fact, known: Memory) -> bool:
        if fact.attribute in (*self._context.attributes, NEXT_STEP) or measure_of(fact.value):
            return False
        return bool(set(terms(fact.value)) & set(terms(known.value)))

    def _similarly_named(self, fact: Fact, moment: Moment) -> Memory | None:
        """An unplanned fact whose name shares a word with this one's.

        The agent may name one thing two ways.
        """
        if _is_planned(self._context, fact.attribute):
            return None
        words = set(terms(fact.attribute))
        facts = unplanned_facts(self._context, self._store, moment)
        return next((other for other in facts if words & set(terms(other.attribute))), None)

    def _describe(self, fact: Fact, topic: Topic) -> str:
        if fact.status == "aside":
            return f"Not the user's own {fact.attribute}: {fact.value}"
        owner = self._context.project.title if topic.project_id else "The user"
        remark = _REMARKS.get(fact.status, "")
        if fact.directive == "forget":
            told = "told the assistant to forget the"
            return f"{owner}{': the user' if topic.project_id else ''} has {told} {fact.attribute}"
        return f"{owner}, {fact.attribute}: {fact.value}{remark}"

    def _add(self, **fields: Any) -> None:
        persona_id = self._session.persona_id
        self._store.add(
            Memory(id=f"{persona_id}-m{self._store.size + 1:04}", persona_id=persona_id, **fields)
        )

    def _evidence(self, turn: int, quote: str) -> Evidence:
        return Evidence(session_id=self._session.id, turn=turn, quote=quote)
