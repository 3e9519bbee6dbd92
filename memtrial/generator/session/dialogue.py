"""Plays one session's exchanges. A turn is tried until it passes its checks, or its exchange is left out."""

import re
from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from memtrial.blueprints.fields import fill
from memtrial.blueprints.untold import presumed
from memtrial.errors import RefusalError
from memtrial.generator.shared.cast import AssistantInput, Attempt, Cast, UserInput
from memtrial.generator.shared.context import SessionContext
from memtrial.generator.shared.direction import Direction, Exchange, Fault, turns_of
from memtrial.generator.shared.points import Fact
from memtrial.generator.shared.shapes import draw_reply_words, draw_shape
from memtrial.generator.skills.query import QueryDirection
from memtrial.generator.skills.table import prove
from memtrial.judges.proofs.hurdles import hurdles_of
from memtrial.memory.claims import Claim
from memtrial.memory.scaffolding import scaffolding_in
from memtrial.records import Query, Session, Turn
from memtrial.text.search import best_matches, terms
from memtrial.text.tokens import DATE, TIME, statements
from memtrial.text.values import holds, holds_any, measure_of, measures

_VAGUE_WORDS = frozenset(terms("date day time limit target"))
TRIES = 3
_RECALLED = 6
_SCHEDULE_SHOWN = 5


@dataclass
class Dialogue:
    context: SessionContext
    cast: Cast
    previous_summary: str | None
    shapes: Random
    """Draws each turn's length and manner, and nothing else."""
    exchanges: list[Exchange] = field(default_factory=list)
    left_out: list[tuple[Direction, str]] = field(default_factory=list)
    """Each exchange that was given up, with the check that it last failed."""
    retried: Counter[str] = field(default_factory=Counter)
    query: Query | None = None
    """A session has at most one, which takes the session's number."""

    async def play(self, directions: Sequence[Direction]) -> None:
        gold = {point.id for d in directions if isinstance(d, QueryDirection) for point in d.gold}
        forgotten = (self.context.known(f.attribute) for d in directions for f in d.facts if f.directive)
        retrieved = self._retrieve(gold | {point.id for point in forgotten if point})
        for place, planned in enumerate(directions):
            direction = planned.after([exchange.direction for exchange in self.exchanges])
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
        """For the exchange that comes next. Each try at the reference answer is put into a copy."""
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
        self, direction: Direction, place: int, retrieved: AssistantInput, coming: QueryDirection | None
    ) -> Exchange | str:
        """`coming` is a query later in the session."""
        context, turns = self.context, turns_of(self.exchanges)
        shape = draw_shape(self.shapes, context.style, keeps_layout=direction.keeps_layout)
        words = draw_reply_words(self.shapes, context.style)
        scene = UserInput(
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
            f"{context.planned.id}/{place}/user",
            lambda attempt: self.cast.speak_as_user(
                replace(scene, shape=shape.simplified()) if attempt.number else scene, attempt
            ),
            lambda text: _user_faults(context, turns, direction, text),
            lambda text: _harm_to_query(context, turns, direction, text, coming),
        )
        if isinstance(user, Fault):
            return user.check
        so_far = (*turns, Turn(role="user", text=user))
        asked = direction.without_given_gold(so_far) if isinstance(direction, QueryDirection) else None
        query, final = asked and self._query_for(asked), asked or direction
        assistant = await self._take_turn(
            f"{context.planned.id}/{place}/assistant",
            lambda attempt: self.cast.speak_as_assistant(
                replace(retrieved, turns=so_far, direction=final, words=words), attempt
            ),
            lambda text: [
                *_assistant_faults(context, so_far, direction, text),
                *(self._failed_proofs(query, Exchange(final, user, text)) if query else ()),
            ],
            lambda text: _harm_to_query(context, so_far, direction, text, coming),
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
        """A turn that only harms the coming query is kept if no try does better: its facts matter more."""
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
        """What the assistant has from memory, which stays the same for the whole session."""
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
            context.planned.time,
            (),
            tuple(facts[at] for at in best),
            tuple(schedule[:_SCHEDULE_SHOWN]),
            rows,
            Direction(),
            0,
            self._is_neutral,
        )

    def _failed_proofs(self, query: Query, exchange: Exchange) -> list[Fault]:
        """A first proof, while another try can still help. The one that counts follows extraction."""
        query = query.model_copy(update={"reference": exchange.assistant})
        history = self.context.history.with_session(self.session([*self.exchanges, exchange]))
        findings = prove(query, history, self.context.wording)
        assert isinstance(exchange.direction, QueryDirection)
        too_early = exchange.direction.checks_after_extraction
        return [Fault(found.check, found.reason) for found in findings if found.check not in too_early]


def _user_faults(
    context: SessionContext, turns: Sequence[Turn], direction: Direction, text: str
) -> Iterator[Fault]:
    """What any user's turn must pass. Its direction adds checks of its own."""
    yield from _form_faults(context, turns, text)
    if not turns and context.project.id not in context.history.mentions.projects_named(
        text, context.project.id
    ):
        yield Fault("project_identified", f'It must contain "{context.project.handle}".')
    is_renamed = context.project.title != context.history.projects[context.project.id].title
    if not turns and is_renamed and not holds(text, context.project.title):
        yield Fault("project_identified", f'It must contain "{context.project.title}".')
    for value in direction.missing_from(text, context):
        yield Fault("value_missing", f"It must contain {value}, in these words.")
    for fact in direction.stated if context.style == "short" else ():
        if not _says_what_it_is(context, fact, text):
            yield Fault("attribute_missing", f'It must say that "{fact.value}" is the {fact.attribute}.')
    if _speaks_to_the_persona(context, direction, text):
        yield Fault("wrong_voice", "It must be written by this person, not to them or about them.")
    if _invented_amounts(context, turns, direction, text):
        yield Fault("invented_value", "It must have no amount, date or time that the task does not give.")
    yield from direction.user_faults(context, turns, text)


def _assistant_faults(
    context: SessionContext, turns: Sequence[Turn], direction: Direction, text: str
) -> Iterator[Fault]:
    """A reference answer must pass the proofs as well."""
    yield from _form_faults(context, turns, text)
    for claim in (fact.claim for fact in direction.offers if not fact.claim.is_in(text)):
        yield Fault("value_missing", f"It must contain {claim}, in these words.")
    if _presumes_a_constraint(context, turns, direction, text):
        yield Fault("untold_constraint", "It must assume nothing about the user that they have not said.")
    yield from direction.reply_faults(context, turns, text)


def _presumes_a_constraint(
    context: SessionContext, turns: Sequence[Turn], direction: Direction, text: str
) -> bool:
    if not presumed(text, context.untold):
        return False
    # Another fact may share a word with it, as a drug allergy does with a food allergy.
    known = [*direction.touches, *(turn.text for turn in turns if turn.role == "user")]
    known += [*(point.text for point in context.facts), *(each.name for each in context.project.attributes)]
    return bool(presumed(text, context.untold, known))


def _harm_to_query(
    context: SessionContext,
    turns: Sequence[Turn],
    direction: Direction,
    text: str,
    coming: QueryDirection | None,
) -> Iterator[Fault]:
    """Nothing that the exchange has to say counts, nor gold that the session has given already."""
    if not coming:
        return
    project, mentions = context.project, context.history.mentions
    claims = (*direction.must_say, *(fact.claim for fact in direction.offers))
    bound = [*(f"{claim.row or ''} {claim.value}" for claim in claims), *direction.may_say]
    for claim in (claim for claim in map(Claim.of, coming.gold) if claim.is_in(text)):
        if not any(map(claim.is_in, (project.title, *bound, *(turn.text for turn in turns)))):
            yield Fault("gold_given_away", f"It must not contain {claim}.")
    # The query would be taken to be about the project that was named last.
    named = mentions.projects_named(text, project.id)
    if named and project.id not in named and not any(mentions.projects_named(b, project.id) for b in bound):
        yield Fault(
            "project_identified", f'It must not speak of "{context.history.projects[named[0]].handle}".'
        )


def _form_faults(context: SessionContext, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
    if shown := scaffolding_in(text):
        yield Fault("scaffolding", f'It must not contain "{shown}".')
    if not text or any(text == turn.text for turn in turns):
        yield Fault("repeated_turn", "It must be a new message.")


def _says_what_it_is(context: SessionContext, fact: Fact, text: str) -> bool:
    """Told to give a departure date, a weak model may give the same date as the day the trip ends."""
    planned, described = context.attributes.get(fact.attribute), context.scenario.attribute(fact.attribute)
    telling = set(terms(fact.attribute)) - _VAGUE_WORDS or set(terms(fact.attribute))
    if not planned or telling & set(terms(text)) or holds_any(text, planned.cues):
        return True
    gaps = {"value": fact.value, "title": context.project.title, "handle": context.project.handle}
    return any(
        fill(phrase, gaps) in text for phrase in ((*described.tell, *described.asides) if described else ())
    )


def _speaks_to_the_persona(context: SessionContext, direction: Direction, text: str) -> bool:
    """A model that has swapped roles greets the user by name. The user would only introduce themselves."""
    name = context.persona.name.split()[0]
    given = (context.project.title, *_words(direction))
    if name not in text or any(name in source for source in given):
        return False
    return bool(
        re.search(rf"(?<!I'm )(?<!I’m )(?<!I am )(?<!is )(?<!'s )\b{re.escape(name)}\b(?! here)", text)
    )


def _invented_amounts(
    context: SessionContext, turns: Sequence[Turn], direction: Direction, text: str
) -> bool:
    """An amount that could be taken for an attribute's value would put that attribute in doubt.

    A small model is held to its task. In a full turn, the audit deals with figures that are said in passing.
    """
    parts = statements(text) if context.style == "short" else _crucial(direction, text)
    found = {figure for part in parts for figure in measures(part)}
    if not found:
        return False
    planned = [value for attribute in context.attributes.values() for value in attribute.values[:1]]
    if context.style == "full":
        planned = [claim.value for claim in direction.must_say]
    watched = {DATE, TIME, *(measure[0] for measure in map(measure_of, planned) if measure)}
    unexplained = {figure for figure in found if figure[0] in watched}
    for source in (*_words(direction), context.project.title, *(turn.text for turn in turns)):
        if not unexplained:
            break
        unexplained -= measures(source)
    return bool(unexplained)


def _crucial(direction: Direction, text: str) -> list[str]:
    """The statements in which a second figure would leave it unclear which one is meant."""
    figures = [claim for claim in direction.must_say if measure_of(claim.value)]
    return [part for part in statements(text) if any(claim.is_in(part) for claim in figures)]


def _words(direction: Direction) -> list[str]:
    return [
        *(words for claim in direction.must_say for words in (claim.value, claim.row or "")),
        *direction.may_say,
    ]
