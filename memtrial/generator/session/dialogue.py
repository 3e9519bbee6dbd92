"""Plays one session's exchanges. A turn is tried until it passes its checks, or its exchange is left out."""

from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace

from memtrial.errors import RefusalError
from memtrial.generator.beats.direction import Direction, Fault
from memtrial.generator.casts.cast import AssistantScene, Cast, Take, UserScene
from memtrial.generator.session.stage import Stage
from memtrial.generator.session.transcript import Exchange, turns_of
from memtrial.generator.session.turn_checks import assistant_faults, user_faults
from memtrial.generator.skills.query import Ask, QueryDirection
from memtrial.generator.skills.table import SKILLS
from memtrial.judges.proofs.queries import prove
from memtrial.memory.search import best_matches
from memtrial.records import Query, Session, Turn

TRIES = 3
_RECALLED = 6
_SCHEDULE_SHOWN = 5


@dataclass
class Dialogue:
    stage: Stage
    cast: Cast
    previous_summary: str | None
    exchanges: list[Exchange] = field(default_factory=list)
    left_out: list[tuple[Direction, str]] = field(default_factory=list)
    """Each exchange that was given up, with the check that it last failed."""
    retried: Counter[str] = field(default_factory=Counter)
    query: Query | None = None
    """A session has at most one, which takes the session's number."""

    async def play(self, directions: Sequence[Direction]) -> None:
        gold = {point.id for d in directions if isinstance(d, QueryDirection) for point in d.gold}
        forgotten = (self.stage.known(f.attribute) for d in directions for f in d.facts if f.directive)
        retrieved = self._retrieve(gold | {point.id for point in forgotten if point})
        for place, planned in enumerate(directions):
            direction = planned.after(self.exchanges[-1].direction if self.exchanges else None)
            outcome = (
                await self._exchange(direction, place, retrieved) if direction else "nothing_to_respond_to"
            )
            if isinstance(outcome, Exchange):
                self.exchanges.append(outcome)
            else:
                self.left_out.append((planned, outcome))

    def session(self, exchanges: Sequence[Exchange]) -> Session:
        planned = self.stage.planned
        return Session(
            id=planned.id,
            persona_id=self.stage.persona_id,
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
        """For the exchange that comes next. Each try at the reference answer is put into a copy."""
        stage, store = self.stage, self.stage.history.store
        posed = replace(stage.posed, gold=direction.gold, **direction.claims)
        solution = direction.solution if isinstance(direction, Ask) else SKILLS[direction.skill].solve(posed)
        return Query(
            id=f"{stage.persona_id}-q{stage.start.session + 1:03}",
            persona_id=stage.persona_id,
            session_id=stage.planned.id,
            turn=2 * len(self.exchanges),
            type=direction.type,
            gold=tuple(link.id for point in direction.gold for link in store.chain(point)),
            stale=tuple(older.id for older in store.stale_among(direction.gold)),
            reference="",
            skill=direction.skill,
            blanks=solution.blanks,
            forgotten=tuple(point.id for point in solution.forgotten),
            **direction.claims,
        )

    async def _exchange(self, direction: Direction, place: int, retrieved: AssistantScene) -> Exchange | str:
        stage, turns = self.stage, turns_of(self.exchanges)
        scene = UserScene(
            stage.persona, stage.project, stage.planned.time, self.previous_summary, turns, direction
        )
        user = await self._take_turn(
            f"{stage.planned.id}/{place}/user",
            lambda take: self.cast.speak_as_user(scene, take),
            lambda text: user_faults(stage, turns, direction, text),
        )
        if isinstance(user, Fault):
            return user.check
        so_far = (*turns, Turn(role="user", text=user))
        asked = direction.without_given_gold(so_far) if isinstance(direction, QueryDirection) else None
        query, final = asked and self._query_for(asked), asked or direction
        assistant = await self._take_turn(
            f"{stage.planned.id}/{place}/assistant",
            lambda take: self.cast.speak_as_assistant(
                replace(retrieved, turns=so_far, direction=final), take
            ),
            lambda text: [
                *assistant_faults(stage, so_far, direction, text),
                *(self._failed_proofs(query, Exchange(final, user, text)) if query else ()),
            ],
        )
        if isinstance(assistant, Fault):
            return assistant.check
        if query:
            self.query = query.model_copy(update={"reference": assistant})
        return Exchange(final, user, assistant)

    async def _take_turn(
        self, place: str, speak: Callable[[Take], Awaitable[str]], check: Callable[[str], Iterable[Fault]]
    ) -> str | Fault:
        faults: list[Fault] = []
        for attempt in range(TRIES):
            self.retried.update(fault.check for fault in faults[:1])
            try:
                text = await speak(Take(place, attempt, tuple(fault.reason for fault in faults)))
            except RefusalError as error:
                return Fault("model_refused", str(error))
            if not (faults := list(check(text))):
                return text
        return faults[0]

    def _retrieve(self, withheld: Collection[str]) -> AssistantScene:
        """What the assistant has from memory, which stays the same for the whole session."""
        stage = self.stage
        facts = [point for point in stage.facts if point.id not in withheld]
        best = best_matches(stage.planned.summary, [point.text for point in facts], _RECALLED)
        upcoming = stage.calendar.upcoming(stage.planned.time.date())
        schedule = [b for b in upcoming if b.point.id not in withheld and b.slot.end > stage.planned.time]
        rows = {
            name: tuple(sheet.rows) for name, sheet in stage.sheets.items() if stage.project.worksheet(name)
        }
        return AssistantScene(
            stage.planned.time,
            (),
            tuple(facts[at] for at in best),
            tuple(schedule[:_SCHEDULE_SHOWN]),
            rows,
            Direction(),
        )

    def _failed_proofs(self, query: Query, exchange: Exchange) -> list[Fault]:
        """A first proof, while another try can still help. The one that counts follows extraction."""
        query = query.model_copy(update={"reference": exchange.assistant})
        history = self.stage.history.with_session(self.session([*self.exchanges, exchange]))
        findings = prove(query, history, self.stage.wording, SKILLS[query.skill or ""].solve)
        # That a dynamic query brings a change can only be seen once extraction has recorded it.
        awaits_extraction = ("query_type", "rework") if query.type == "dynamic_updating" else ()
        return [
            Fault(found.check, found.reason) for found in findings if found.check not in awaits_extraction
        ]
