"""Tells a prompt or a model that always fails from one that was unlucky, since each try is paid for."""

from collections import Counter

from memtrial.models.failures import BadReply, CutOff, Failure, Malformed, Refused

FEWEST_TRIES = 4
_NEGLIGIBLE_CHANCE = 1e-7
_KINDS = (CutOff, Refused, Malformed)

# While a stage has had no usable reply: a call's own bad replies, if the stage has had plenty, or else.
_OWN_AMONG_PLENTY, _PLENTY, _OWN_MALFORMED = 3, 9, 8
# Each try after a cut-off has more room, and the seventh has the most.
_OWN_WHILE_ROOM_GROWS = 7
_LOST_CALLS_TO_CLOSE = 3

Flaws = Counter[type[Failure]]


class FlawRates:
    """How often one model's replies were flawed by chance, which is to say in calls that then succeeded."""

    def __init__(self) -> None:
        self._replies = 0
        self._flaws: Flaws = Counter()

    def count_success(self, failures: Flaws) -> None:
        flaws = {kind: failures[kind] for kind in _KINDS}
        self._replies += 1 + sum(flaws.values())
        self._flaws.update(flaws)

    def rules_out_chance(self, failures: Flaws) -> bool:
        return any(
            failures[kind] >= FEWEST_TRIES and self._rate(kind) ** failures[kind] < _NEGLIGIBLE_CHANCE
            for kind in _KINDS
        )

    def _rate(self, kind: type[Failure]) -> float:
        """Laplace's rule: it starts at one half, so that a few good replies prove little."""
        return (self._flaws[kind] + 1) / (self._replies + 2)


class StageRecord:
    """Whether one model can do one kind of work at all, such as judging. One good reply settles it."""

    def __init__(self) -> None:
        self.proven = False
        self.bad_replies = 0
        self._lost: list[str] = []

    def count(self, failure: Failure) -> None:
        self.bad_replies += _is_unusable(type(failure))

    def count_lost_call(self, cause: str) -> None:
        self._lost.append(cause)

    def rules_out(self, failures: Flaws) -> bool:
        if self.proven:
            return False
        own = sum(count for kind, count in failures.items() if _is_unusable(kind))
        enough = _OWN_WHILE_ROOM_GROWS if failures[CutOff] else _OWN_AMONG_PLENTY
        others_fail_too = self.bad_replies >= max(_PLENTY, own + 1)
        return failures[Malformed] >= _OWN_MALFORMED or (own >= enough and others_fail_too)

    @property
    def closed_by(self) -> str | None:
        """The cause for which no more of its calls are paid for."""
        return self._lost[0] if not self.proven and len(self._lost) >= _LOST_CALLS_TO_CLOSE else None


def _is_unusable(kind: type[Failure]) -> bool:
    """A refusal is about the prompt, and says nothing of the model."""
    return issubclass(kind, BadReply) and kind is not Refused
