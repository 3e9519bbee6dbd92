"""How much of what one persona's sessions say has been said before.

Values are masked, so one template filled with different values counts as one text. Imported data has no
memory values or titles to mask, so its figures look better than a generated dataset's.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from pathlib import Path
from statistics import fmean

from memtrial.output.dataset import read_personas
from memtrial.records import Timeline
from memtrial.stats.figures import Distinct, Repetition
from memtrial.text.tokens import DATE, NUMBER, TIME, YEAR, sentences, tokens
from memtrial.text.values import WEEKDAY_TOKENS

_BLANK = "_"
_ByPersona = dict[str, float]


class Mask:
    """Blanks the given phrases in any spelling, and every number, date, weekday and time."""

    def __init__(self, phrases: Iterable[str] = ()) -> None:
        self._phrases = {read for phrase in phrases if (read := tokens(phrase))}
        self._lengths_by_first_token: defaultdict[str, set[int]] = defaultdict(set)
        for phrase in self._phrases:
            self._lengths_by_first_token[phrase[0]].add(len(phrase))

    def frame(self, text: str) -> tuple[str, ...]:
        """The text's tokens with values blanked.

        Adjacent blanks merge, so "Tuesday 3 May" equals "4 June".
        """
        read = tokens(text)
        frame: list[str] = []
        blank_until = 0
        for place, token in enumerate(read):
            blank_until = max(blank_until, place + self._length_of_value(read, place))
            if place >= blank_until:
                frame.append(token)
            elif frame[-1:] != [_BLANK]:
                frame.append(_BLANK)
        return tuple(frame)

    def _length_of_value(self, read: tuple[str, ...], place: int) -> int:
        token = read[place]
        lengths = self._lengths_by_first_token.get(token, ())
        longest = max((size for size in lengths if read[place : place + size] in self._phrases), default=0)
        return longest or int(token[0] in (NUMBER, DATE, TIME, YEAR) or token in WEEKDAY_TOKENS)


def dataset_masks(folder: Path) -> Iterator[Mask]:
    """A mask for each persona in order, of its values, row keys, and titles of projects and appointments."""
    for persona in read_personas(folder):
        phrases = [name or "" for each in persona.plan.projects for name in (each.title, each.handle)]
        for memory in persona.memories:
            phrases += [memory.value, *memory.aliases, memory.row or ""]
            if memory.kind == "schedule":
                phrases.append(memory.attribute)
        yield Mask(phrases)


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
