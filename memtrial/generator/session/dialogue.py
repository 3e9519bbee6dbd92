"""Plays one session's exchanges. A turn is tried until it passes its checks, or its exchange is left out."""

from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from memtrial.errors import RefusalError
from memtrial.generator.session.turn_checks import (
    assistant_turn_faults,
    harm_to_query,
    user_turn_faults,
)
from memtrial.generator.shared.cast import AssistantInput, Attempt, Cast, UserInput
from memtrial.generator.shared.context import SessionContext
from memtrial.generator.shared.direction import Direction, Exchange, Fault, turns_of
from memtrial.generator.shared.shapes import draw_reply_words, draw_shape
from memtrial.generator.skills.query import QueryDirection
from memtrial.generator.skills.table import prove
from memtrial.judges.proofs.hurdles import hurdles_of
from memtrial.records import Query, Session, Turn
from memtrial.text.search import best_matches

TRIES = 3
_RECALLED = 6
_SCHEDULE_SHOWN = 5


@dataclass
class Dialogue:
    """One session as it is played."""

    context: SessionContext
    cast: Cast
    previous_summary: str | None
    shape_rng: Random
    """Draws the turns' shapes and nothing else, so that they do not disturb other draws."""
    exchanges: list[Exchange] = field(default_factory=list)
    left_out: list[tuple[Direction, str]] = field(default_factory=list)
    """Each exchange that was given up, with the check that it last failed."""
    retried: Counter[str] = field(default_factory=Counter)
    query: Query | None = None
    """The session's query, if it was played. There is at most one, and its id has the session's number."""

    async def play(self, directions: Sequence[Direction]) -> None:
        gold = {point.id for d in directions if isinstance(d, QueryDirection) for point in d.gold}
        # The assistant does not recall the gold, or a fact that a directive in this session withdraws.
        withdrawn = (self.context.known(f.attribute) for d in directions for f in d.facts if f.directive)
        retrieved = self._retrieve(withheld=gold | {point.id for point in withdrawn if point})
        for place, planned in enumerate(directions):
            direction = planned.adapted_to([exchange.direction for exchange in self.exchanges])
            coming = next((d for d in directions[place + 1 :] if isinstance(d, QueryDirection)), None)
            outcome = (
                await self._exchange(direction, place, retrieved, coming)
                if direction
                else "nothing_to_respond_to"
            )
            if isinstance(outcome, Exchange):
                self.exchanges.append(outcome)
            else:
                self.left_out.append((planned, outcome))

    def session(self, exchanges: Sequence[Exchange]) -> Session:
        planned = self.context.planned
        return Session(
            id=planned.id,
            persona_id=self.context.persona_id,
            project_id=planned.project_id,
            time=planned.time,
            turns=turns_of(exchanges),
            ended="exchanges_left_out" if self.left_out else "completed",
        )

    def leave_out_query(self, check: str) -> None:
        assert self.query
        self.left_out.append((self.exchanges.pop(self.query.turn // 2).direction, check))
        self.query = None

    def _query_for(self, direction: QueryDirection) -> Query:
        """The record of a query that is the next exchange. Its reference is filled in later."""
        context, store = self.context, self.context.store
        solution = direction.solved(context)
        return Query(
            id=f"{context.persona_id}-q{context.start.session + 1:03}",
            persona_id=context.persona_id,
            session_id=context.planned.id,
            turn=2 * len(self.exchanges),
            type=direction.type,
            gold=tuple(
                link.id for point in direction.gold for link in store.needed_for(point, context.start)
            ),
            stale=tuple(older.id for older in store.stale_among(direction.gold)),
            reference="",
            skill=direction.skill,
            blanks=solution.blanks,
            forgotten=tuple(point.id for point in solution.forgotten),
            hurdles=hurdles_of(direction.gold, store, context.start),
            **direction.record_fields,
        )

    async def _exchange(
        self, direction: Direction, index: int, retrieved: AssistantInput, coming: QueryDirection | None
    ) -> Exchange | str:
        """Play both turns, or return the name of the check that failed. `coming` is a later query, if any."""
        context, turns = self.context, turns_of(self.exchanges)
        shape = draw_shape(self.shape_rng, context.style, keeps_layout=direction.keeps_layout)
        words = draw_reply_words(self.shape_rng, context.style)
        inputs = UserInput(
            context.persona,
            context.project,
            context.planned.time,
            self.previous_summary,
            turns,
            direction,
            shape,
            self._is_neutral,
        )
        user = await self._take_turn(
            f"{context.planned.id}/{index}/user",
            lambda attempt: self.cast.speak_as_user(
                replace(inputs, shape=shape.simplified()) if attempt.number else inputs, attempt
            ),
            lambda text: user_turn_faults(context, turns, direction, text),
            lambda text: harm_to_query(context, turns, direction, text, coming),
        )
        if isinstance(user, Fault):
            return user.check
        so_far = (*turns, Turn(role="user", text=user))
        query, final = None, direction
        if isinstance(direction, QueryDirection):
            final = direction.without_given_gold(so_far)
            query = self._query_for(final)
        assistant = await self._take_turn(
            f"{context.planned.id}/{index}/assistant",
            lambda attempt: self.cast.speak_as_assistant(
                replace(retrieved, turns=so_far, direction=final, words=words), attempt
            ),
            lambda text: [
                *assistant_turn_faults(context, so_far, direction, text),
                *(self._failed_proofs(query, Exchange(final, user, text)) if query else ()),
            ],
            lambda text: harm_to_query(context, so_far, direction, text, coming),
        )
        if isinstance(assistant, Fault):
            return assistant.check
        if query:
            self.query = query.model_copy(update={"reference": assistant})
        return Exchange(final, user, assistant)

    async def _take_turn(
        self,
        place: str,
        speak: Callable[[Attempt], Awaitable[str]],
        check: Callable[[str], Iterable[Fault]],
        check_for_query: Callable[[str], Iterable[Fault]],
    ) -> str | Fault:
        """Try a turn until it passes both checks, and return its text or the last fault.

        If no try does better, a turn that fails only `check_for_query` is kept: its facts matter more than
        the query.
        """
        usable: str | None = None
        faults: list[Fault] = []
        for number in range(TRIES):
            self.retried.update(fault.check for fault in faults[:1])
            try:
                text = await speak(Attempt(place, number, tuple(fault.reason for fault in faults)))
            except RefusalError as error:
                return usable or Fault("model_refused", str(error))
            if not (faults := list(check(text))):
                usable = text
            if not (faults := [*faults, *check_for_query(text)]):
                return text
        return usable or faults[0]

    def _is_neutral(self, passage: str, turn: str) -> bool:
        return self.context.history.mentions.is_neutral(passage, turn, self.context.project.id)

    def _retrieve(self, withheld: Collection[str]) -> AssistantInput:
        """The assistant's input with only memory filled in, which stays the same for the whole session."""
        context = self.context
        facts = [point for point in context.facts if point.id not in withheld]
        best = best_matches(context.planned.summary, [point.text for point in facts], _RECALLED)
        upcoming = context.calendar.upcoming(context.today)
        schedule = [b for b in upcoming if b.point.id not in withheld and b.slot.end > context.planned.time]
        rows = {
            name: tuple(sheet.rows)
            for name, sheet in context.sheets.items()
            if context.project.worksheet(name)
        }
        return AssistantInput(
            time=context.planned.time,
            turns=(),
            recalled=tuple(facts[at] for at in best),
            schedule=tuple(schedule[:_SCHEDULE_SHOWN]),
            worksheets=rows,
            direction=Direction(),
            words=0,
            is_neutral=self._is_neutral,
        )

    def _failed_proofs(self, query: Query, exchange: Exchange) -> list[Fault]:
        """Prove the query early, while a retry can still help. The final proof follows extraction."""
        query = query.model_copy(update={"reference": exchange.assistant})
        history = self.context.history.with_session(self.session([*self.exchanges, exchange]))
        findings = prove(query, history, self.context.wording)
        assert isinstance(exchange.direction, QueryDirection)
        too_early = exchange.direction.checks_after_extraction
        return [Fault(found.check, found.reason) for found in findings if found.check not in too_early]
