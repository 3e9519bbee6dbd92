"""How much of what one persona's sessions say has been said before."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from statistics import fmean

from memtrial.memory.tokens import sentences, tokens
from memtrial.records import Timeline
from memtrial.stats.figures import Distinct, Repetition
from memtrial.stats.masking import Mask

_ByPersona = dict[str, float]


class RepetitionTally:
    def __init__(self) -> None:
        self._verbatim: defaultdict[str, _ByPersona] = defaultdict(dict)
        self._masked: defaultdict[str, _ByPersona] = defaultdict(dict)

    def add(self, timeline: Timeline, mask: Mask) -> None:
        turns = [turn.text for session in timeline.sessions for turn in session.turns if turn.text.strip()]
        units = {
            "queries": [case.text for case in timeline.cases],
            "turns": turns,
            # The rule under a table's header has no words, and is no sentence.
            "sentences": [sentence for turn in turns for sentence in sentences(turn) if tokens(sentence)],
        }
        for unit, texts in units.items():
            if texts:
                self._verbatim[unit][timeline.id] = _distinct_share(texts)
                self._masked[unit][timeline.id] = _distinct_share([mask.frame(text) for text in texts])

    def summary(self) -> dict[str, Repetition]:
        return {
            unit: Repetition(verbatim=_over_personas(shares), masked=_over_personas(self._masked[unit]))
            for unit, shares in self._verbatim.items()
        }


def _distinct_share(texts: Sequence[Hashable]) -> float:
    return len(set(texts)) / len(texts)


def _over_personas(shares: _ByPersona) -> Distinct:
    worst = min(shares, key=lambda persona: shares[persona])
    return Distinct(mean=fmean(shares.values()), worst=shares[worst], worst_persona=worst)
