"""`Direction`, which says what one exchange has to do, and `Exchange`, the two turns written for it."""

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
    """Why a turn is refused. `check` is counted in the manifest, and `reason` is given to the next try."""

    check: str
    reason: str


def variant_for(subject: str, wordings: Sequence[str]) -> str:
    """Pick one of several wordings of a task, always the same for one subject.

    Given a single wording, a model would repeat it each time, and a system could search for it.
    """
    return Random(subject).choice(wordings)


@dataclass(frozen=True)
class Direction:
    """What one exchange has to do: a beat of the plan, filled in from memory as its session begins.

    A subclass gives the prompt lines for a model (`user_task`, `reply_task`), the scripted turns
    (`user_script`, `reply_script`), the facts that memory should gain, and any checks of its own.
    """

    has_facts: ClassVar[bool] = True
    """Whether the extraction agent reads the exchange."""
    may_book: ClassVar[bool] = True
    """Whether the schedule agent reads it when it mentions times. Asking if a time is free books nothing."""
    is_digression: ClassVar[bool] = False
    """Whether it strays from the project's work, and so goes at the end of the session."""
    keeps_layout: ClassVar[bool] = False
    """Whether the user's text must not be reflowed or made careless, as with a paste or a correction."""

    @property
    def facts(self) -> tuple[Fact, ...]:
        """The facts that memory should take from the user's turn."""
        return ()

    @property
    def reply_must_give(self) -> tuple[Fact, ...]:
        """The facts that the assistant's reply is refused without."""
        return ()

    def facts_from_reply(self, following: "Direction | None") -> tuple[Fact, ...]:
        """The facts that memory should take from the reply, given the direction that follows."""
        return self.reply_must_give

    @property
    def stated(self) -> tuple[Fact, ...]:
        """The facts that the user's turn asserts, including any that are wrong and corrected later."""
        return self.facts

    def distractors(self, later: Sequence["Direction"]) -> tuple[Fact, ...]:
        """Values planted in the user's turn that are not facts. Code records them, and needs no agent."""
        return ()

    @property
    def must_say(self) -> tuple[Claim, ...]:
        """The claims that the user's turn is refused without."""
        return tuple(fact.claim for fact in self.stated)

    @property
    def required_claims(self) -> tuple[Claim, ...]:
        """The claims that either turn is refused without."""
        return (*self.must_say, *(fact.claim for fact in self.reply_must_give))

    @property
    def required_words(self) -> list[str]:
        """The values and row names of `must_say`."""
        return [words for claim in self.must_say for words in (claim.value, claim.row or "")]

    @property
    def may_say(self) -> tuple[str, ...]:
        """Other text in the user agent's task. An amount in it does not count as invented."""
        return ()

    @property
    def touches(self) -> tuple[str, ...]:
        """The attributes, cells and appointments that come up, and so cannot be this session's gold."""
        return tuple(fact.attribute for fact in (*self.stated, *self.reply_must_give))

    def adapted_to(self, earlier: Sequence["Direction"]) -> "Direction | None":
        """The direction to play after the `earlier` ones, or None to skip it.

        An earlier exchange may have been left out, so that a "yes" has no suggestion to accept.
        """
        return self

    @property
    def is_response(self) -> bool:
        """Whether it depends on an earlier exchange, and so could not open a session as it is."""
        return self.adapted_to(()) != self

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
        """The required words that the user's text lacks."""
        return (str(claim) for claim in self.must_say if not claim.is_in(text))

    def user_faults(self, context: SessionContext, turns: Sequence[Turn], text: str) -> Iterable[Fault]:
        """This direction's own checks on the user's turn. `session.turn_checks` has the general ones."""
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
    """The facts that memory should take from the turn with this number."""
    at, by_assistant = divmod(turn, 2)
    following = exchanges[at + 1].direction if at + 1 < len(exchanges) else None
    return (
        exchanges[at].direction.facts_from_reply(following) if by_assistant else exchanges[at].direction.facts
    )
