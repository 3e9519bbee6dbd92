"""A direction says what one exchange has to do. An exchange is the two turns that were written for it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import ClassVar, NamedTuple

from memtrial.generator.shared.context import SessionContext
from memtrial.generator.shared.points import Fact
from memtrial.generator.shared.script import Script
from memtrial.memory.claims import Claim
from memtrial.records import Turn
from memtrial.text.wording import Wording


class Fault(NamedTuple):
    """Why a turn is refused. The reason is fed to the next try."""

    check: str
    reason: str


def manner_for(subject: str, manners: Sequence[str]) -> str:
    """Given one wording for a beat, a model repeats it each time, and a system could search for it."""
    return Random(subject).choice(manners)


@dataclass(frozen=True)
class Direction:
    """A beat of the plan, filled in from what memory holds when its session runs."""

    holds_facts: ClassVar[bool] = True
    """Extraction reads it."""
    may_book: ClassVar[bool] = True
    """The schedule agent reads it, if it speaks of times. To ask whether a time is free books nothing."""
    is_digression: ClassVar[bool] = False
    """It leaves the project's work, so it comes last in a session."""
    keeps_layout: ClassVar[bool] = False
    """The user's text has a pasted block or a correction, so it is never cut, reflowed or made careless."""

    @property
    def facts(self) -> tuple[Fact, ...]:
        return ()

    @property
    def offers(self) -> tuple[Fact, ...]:
        """What the assistant's reply is refused without."""
        return ()

    def reply_facts(self, following: "Direction | None") -> tuple[Fact, ...]:
        """What memory should take from the reply, given what the user does next."""
        return self.offers

    @property
    def stated(self) -> tuple[Fact, ...]:
        """What the user's turn gives as so, rightly or by a slip."""
        return self.facts

    def distractors(self, later: Sequence["Direction"]) -> tuple[Fact, ...]:
        """Values in the user's turn that are no facts. Code put them there, and records them as such."""
        return ()

    @property
    def must_say(self) -> tuple[Claim, ...]:
        """The user's turn is refused unless it makes each of these."""
        return tuple(fact.claim for fact in self.stated)

    @property
    def may_say(self) -> tuple[str, ...]:
        """Other text given to the user agent, whose amounts are therefore not its own invention."""
        return ()

    @property
    def touches(self) -> tuple[str, ...]:
        """The attributes, cells and appointments that come up, and so cannot be this session's gold."""
        return tuple(fact.attribute for fact in (*self.stated, *self.offers))

    def after(self, earlier: Sequence["Direction"]) -> "Direction | None":
        """What it becomes, given the exchanges before it. Any that were planned may have been left out."""
        return self

    @property
    def is_response(self) -> bool:
        """Whether it depends on an earlier exchange, and so could not open a session as it is."""
        return self.after(()) != self

    def user_task(self, wording: Wording) -> Iterable[str]:
        """Lines of the user agent's prompt, each to follow "in which the person"."""
        raise NotImplementedError

    def reply_task(self, wording: Wording) -> Iterable[str]:
        """Lines of the assistant's prompt, each to follow "It must"."""
        return ()

    def user_script(self, script: Script) -> str:
        raise NotImplementedError

    def reply_script(self, script: Script) -> str:
        raise NotImplementedError

    def missing_from(self, text: str, context: SessionContext) -> Iterable[str]:
        return (str(claim) for claim in self.must_say if not claim.is_in(text))

    def user_faults(self, context: SessionContext, turns: Sequence[Turn], text: str) -> Iterable[Fault]:
        """Beyond those that any turn can have."""
        return ()

    def reply_faults(self, context: SessionContext, turns: Sequence[Turn], text: str) -> Iterable[Fault]:
        return ()


@dataclass(frozen=True)
class OneFact(Direction):
    """An exchange in which the user gives a single fact."""

    fact: Fact

    @property
    def facts(self) -> tuple[Fact, ...]:
        return (self.fact,)


@dataclass(frozen=True)
class Exchange:
    direction: Direction
    user: str
    assistant: str


def turns_of(exchanges: Sequence[Exchange]) -> tuple[Turn, ...]:
    return tuple(turn for exchange in exchanges for turn in _turns(exchange.user, exchange.assistant))


@lru_cache(maxsize=1 << 9)
def _turns(user: str, assistant: str) -> tuple[Turn, Turn]:
    return Turn(role="user", text=user), Turn(role="assistant", text=assistant)


def planned_facts(exchanges: Sequence[Exchange], turn: int) -> tuple[Fact, ...]:
    """What memory should take from a turn."""
    at, by_assistant = divmod(turn, 2)
    following = exchanges[at + 1].direction if at + 1 < len(exchanges) else None
    return exchanges[at].direction.reply_facts(following) if by_assistant else exchanges[at].direction.facts
