"""The loop that takes one persona through its sessions: play, extract, update memory, and prove."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from memtrial.blueprints.builder import Brief
from memtrial.blueprints.plan import Beat, BeatKind, Blueprint, PlannedSession
from memtrial.blueprints.untold import without_personal_reasons
from memtrial.blueprints.yes_or_no import without_yes_or_no
from memtrial.errors import RefusalError
from memtrial.generator.beats import calendar, edits, facts, hurdles, progress, worksheets
from memtrial.generator.casts.second_opinion import SecondOpinion
from memtrial.generator.memory_agents.extraction import Extracted, extract, missed_facts, screen
from memtrial.generator.memory_agents.recorder import Recorder, unplanned_facts
from memtrial.generator.memory_agents.schedule import (
    CalendarChange,
    missed_changes,
    read_schedule,
    screen_operations,
)
from memtrial.generator.session.dialogue import Dialogue
from memtrial.generator.session.selection import QuerySelector, with_query
from memtrial.generator.shared.cast import Cast
from memtrial.generator.shared.context import SessionContext
from memtrial.generator.shared.direction import Direction
from memtrial.generator.shared.points import ScheduleOperation
from memtrial.generator.skills.query import QueryDirection
from memtrial.generator.skills.table import prove
from memtrial.judges.proofs.history import AuditedHistory
from memtrial.memory.sheets import last_links
from memtrial.records import CHARACTERS_PER_TOKEN, Query
from memtrial.tasks import together

_REFUSED = "model_refused"

Tally = defaultdict[str, Counter[str]]
"""Counts by reason, under headings such as "dropped_queries"."""
_BEATS: dict[BeatKind, Callable[[SessionContext, Beat, Sequence[Direction]], Iterable[Direction]]] = {
    "begin": progress.begin,
    "step": progress.take_step,
    "talk": progress.talk,
    "pause": progress.pause,
    "resume": progress.resume,
    "finish": progress.finish,
    "tell": facts.settle,
    "accept": facts.settle,
    "reject": facts.settle,
    "revise": facts.settle,
    "compare": facts.settle,
    "advice": facts.advise,
    "draft": worksheets.draft,
    "consult": worksheets.consult,
    "report": worksheets.report,
    "edit": edits.edit,
    "aside": facts.digress,
    "book": calendar.arrange,
    "move": calendar.arrange,
    "cancel": calendar.arrange,
}


@dataclass
class PersonaLoop:
    blueprint: Blueprint
    brief: Brief
    mix: Mapping[str, float]
    """The weight of each skill."""
    cast: Cast
    tally: Tally
    second_opinion: SecondOpinion | None = None
    queries: list[Query] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.blueprint = without_personal_reasons(without_yes_or_no(self.blueprint))
        self.history = AuditedHistory(self.blueprint)
        self._characters = 0
        self._selector = QuerySelector(self.mix)
        self._used: set[tuple[str, ...]] = set()
        self._last_summaries: dict[str, str] = {}
        self._refused: set[str] = set()
        """The calls in this session that a model refused while it played a memory agent."""
        self._unsure: set[str] = set()
        """Unplanned facts that a session with such a refusal may have changed without the proofs noticing."""

    async def run(self, on_session: Callable[[], None]) -> None:
        """Play the queue. Given a length in tokens, stop at the nearest session and cut the plan there."""
        for played, planned in enumerate(self.blueprint.queue, 1):
            await self._play(planned)
            on_session()
            await asyncio.sleep(0)  # The scripted cast never waits, so Ctrl-C would not be noticed.
            if self.brief.tokens and self.tokens * (1 + 0.5 / played) >= self.brief.tokens:
                self.blueprint = self.blueprint.cut_after(played)
                return

    @property
    def tokens(self) -> int:
        return self._characters // CHARACTERS_PER_TOKEN

    @property
    def asked_sources(self) -> set[Hashable]:
        return self._selector.kept_sources

    async def _play(self, planned: PlannedSession) -> None:
        context = self._context(planned)
        directions, kinds = direct(context), {beat.kind for beat in planned.beats}
        if "groundwork" in kinds:
            directions = self._selector.with_groundwork(context, directions)
        query = self._selector.select(context, directions) if "query" in kinds else None
        shape_rng = Random(f"{self.brief.seed}/{planned.id}/shapes")
        dialogue = Dialogue(context, self.cast, self._last_summaries.get(planned.project_id), shape_rng)
        await dialogue.play(with_query(context, directions, query) if query else directions)

        extracted, operations = await together(
            extract(context, self.cast, dialogue.exchanges, self._refused),
            read_schedule(context, self.cast, dialogue.exchanges, self._refused),
        )
        await self._commit(dialogue, extracted, operations)

        self._count_left_out(dialogue)
        self.tally["refused_points"].update(_REFUSED for _ in self._refused)
        self._refused.clear()
        if query:
            self._selector.record(context, query, kept=bool(dialogue.query))
        if dialogue.exchanges:
            self._last_summaries[planned.project_id] = planned.summary
            self._characters += sum(len(turn.text) for turn in self.history.store.sessions[-1].turns)

    def _context(self, planned: PlannedSession) -> SessionContext:
        return SessionContext(
            persona_id=self.blueprint.persona_id,
            persona=self.blueprint.persona,
            planned=planned,
            scenarios=self.brief.scenarios,
            history=self.history,
            start=self.history.store.now,
            difficulty=self.brief.difficulty,
            wording=self.brief.wording,
            style=self.brief.style,
            used=self._used,
            rng=Random(f"{self.brief.seed}/{planned.id}"),
            reserved_days=self._selector.reserved_days,
        )

    async def _commit(
        self, dialogue: Dialogue, extracted: Extracted, operations: Sequence[ScheduleOperation]
    ) -> None:
        """Add the session to the history. If its query fails its proofs, add the session without it."""
        context, exchanges = dialogue.context, dialogue.exchanges
        changes, refusals = screen_operations(context, exchanges, operations)
        self.tally["refused_points"].update([*extracted.refusals, *refusals])
        self.tally["missed_facts"].update(
            "not_extracted" for _ in missed_facts(exchanges, extracted.admitted)
        )
        self.tally["missed_facts"].update("not_scheduled" for _ in missed_changes(exchanges, changes))
        draft = await self._recorded(dialogue, extracted, changes)
        if self._refused:
            unplanned = unplanned_facts(context, draft.store, draft.store.now)
            self._unsure |= {point.id for point in unplanned}
        if query := dialogue.query:
            if failed := await self._failed_check(query, draft, context):
                dialogue.leave_out_query(failed)
                extracted = screen(context, dialogue.exchanges, extracted.found)
                changes, _ = screen_operations(context, dialogue.exchanges, operations)
                draft = await self._recorded(dialogue, extracted, changes)
            else:
                self.queries.append(query)
        self.history.keep(draft)

    async def _recorded(
        self, dialogue: Dialogue, extracted: Extracted, changes: Sequence[CalendarChange]
    ) -> AuditedHistory:
        """A draft of the history that has the session, and what the memory agents found in it."""
        if not dialogue.exchanges:
            return self.history
        draft, query = self.history.with_session(dialogue.session(dialogue.exchanges)), dialogue.query
        recorder = Recorder(dialogue.context, self.cast, draft.store)
        for admitted in extracted.admitted:
            try:
                await recorder.record_point(admitted)
            except RefusalError:
                # Without the dedup agent's verdict it is left unrecorded, as if extraction had missed it.
                self._refused.add(f"{admitted.turn}/{admitted.point.fact.attribute}")
        for change in changes:
            recorder.record_calendar_change(change)
        if query:
            recorder.record_gold(
                last_links([draft.store.points[each] for each in query.gold]), query.turn + 1
            )
        recorder.record_restatements()
        draft.audit(dialogue.context.start.session, [query] if query else [])
        return draft

    async def _failed_check(self, query: Query, draft: AuditedHistory, context: SessionContext) -> str | None:
        """The reason to drop the query, or None to keep it."""
        if findings := prove(query, draft, context.wording):
            return findings[0].check
        if self._unsure.intersection(query.gold):
            return _REFUSED
        if not (self.second_opinion and query.gold):
            return None
        try:
            objection = await self.second_opinion.objection_to(query, draft.store)
        except RefusalError:
            objection = _REFUSED
        self.tally["second_opinion"][objection or "kept"] += 1
        return objection

    def _count_left_out(self, dialogue: Dialogue) -> None:
        for direction, check in dialogue.left_out:
            heading = "dropped_queries" if isinstance(direction, QueryDirection) else "dropped_exchanges"
            self.tally[heading][check] += 1
        if not dialogue.exchanges:
            self.tally["dropped_sessions"]["no_exchange_passed"] += 1
        self.tally["retried_turns"].update(dialogue.retried)


def direct(context: SessionContext) -> list[Direction]:
    """The directions for a session's beats, except its query and groundwork, which the skills supply.

    A beat that memory does not allow, such as a change to a forgotten fact, gives no direction.
    """
    directions: list[Direction] = []
    for beat in context.planned.beats:
        if beat.kind in _BEATS:
            plain = list(_BEATS[beat.kind](context, beat, tuple(directions)))
            directions += hurdles.with_hurdle(context, plain)
    return hurdles.with_corrections_delayed(directions) or [progress.Talk(context.planned.summary)]
