"""A direction is a beat bound to what memory holds when its session runs: what one exchange has to do."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar, NamedTuple

from memtrial.generator.casts.script import Script
from memtrial.generator.keeping.points import Fact
from memtrial.generator.session.stage import Stage
from memtrial.memory.claims import Claim
from memtrial.memory.wording import Wording
from memtrial.records import Turn


class Fault(NamedTuple):
    """Why a turn is refused. The reason is fed to the next try."""

    check: str
    reason: str


def manner_for(subject: str, manners: Sequence[str]) -> str:
    """Given one line for a beat, a model borrows its words each time, and they become a signpost."""
    return Random(subject).choice(manners)


@dataclass(frozen=True)
class Direction:
    holds_facts: ClassVar[bool] = True
    """Extraction reads it."""
    is_digression: ClassVar[bool] = False
    """It leaves the project's work, so it comes last in a session."""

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
    def must_say(self) -> tuple[Claim, ...]:
        """The user's turn is refused unless it makes each of these."""
        return tuple(fact.claim for fact in self.facts)

    @property
    def may_say(self) -> tuple[str, ...]:
        """Other text given to the user agent, whose amounts are therefore not its own invention."""
        return ()

    @property
    def touches(self) -> tuple[str, ...]:
        """The attributes, cells and appointments that come up, and so cannot be this session's gold."""
        return tuple(fact.attribute for fact in (*self.facts, *self.offers))

    def after(self, previous: "Direction | None") -> "Direction | None":
        """What it becomes, given the exchange before it. The one that was planned may have been left out."""
        return self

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

    def missing_from(self, text: str, stage: Stage) -> Iterable[str]:
        return (str(claim) for claim in self.must_say if not claim.is_in(text))

    def user_faults(self, stage: Stage, turns: Sequence[Turn], text: str) -> Iterable[Fault]:
        """Beyond those that any turn can have."""
        return ()

    def reply_faults(self, stage: Stage, turns: Sequence[Turn], text: str) -> Iterable[Fault]:
        return ()
