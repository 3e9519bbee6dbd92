"""What code can tell from text alone: which values it holds, and LoCoMo's token F1."""

import re
import string
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

import Stemmer

from memtrial.judges.memory import DatedText
from memtrial.memory.claims import Claim, holds_chain
from memtrial.memory.layout import laid_out
from memtrial.memory.values import holds
from memtrial.records import GoldPoint

_NO_PUNCTUATION = str.maketrans("", "", string.punctuation)
_FILLER = re.compile(r"\b(?:a|an|the|and)\b")
_LOCOMO_DECLINES = ("no information available", "not mentioned")


class ValuesHeld(NamedTuple):
    """What some texts hold of one gold point. None means that the point has no such value."""

    current: bool | None
    stale: bool | None


def values_held(point: GoldPoint, memories: Sequence[DatedText]) -> ValuesHeld:
    """A cell is held by its current value, or by the whole chain that leads to it."""
    if not point.value:
        return ValuesHeld(None, None)

    def times_stated(claim: Claim) -> int:
        """Copies of one statement count once."""
        return len({(memory.date, found) for memory in memories for found in _stating(memory, claim, point)})

    def held(value: str, aliases: tuple[str, ...] = ()) -> bool:
        return any(any(_stating(memory, Claim(value, point.row, aliases), point)) for memory in memories)

    current = held(point.value, point.aliases) or holds_chain(
        (Claim(link.said, point.row) for link in point.chain), times_stated
    )
    return ValuesHeld(current, any(map(held, point.stale_values)) if point.stale_values else None)


def first_stating(
    claim: Claim, point: GoldPoint, memories: Sequence[DatedText]
) -> tuple[DatedText, str] | None:
    """The first memory that counts as making the claim about this point, and its words."""
    for memory in memories:
        for words in _stating(memory, claim, point):
            return memory, words if claim.row else claim.quote_from(words) or words
    return None


def _stating(memory: DatedText, claim: Claim, point: GoldPoint) -> Iterator[str]:
    """A project's fact counts only where the text is about that project, since projects share values.

    A statement is about the project that it names, or else that of the item's sessions, or else the one that
    the text named last. With none of these to go by, it counts unless another project has had the value too.
    """
    if not claim.is_in(memory.text):
        return
    if not (point.handle or point.row):
        yield memory.text
        return
    by_sessions = None
    if memory.projects and (len(memory.projects) == 1 or point.project_id not in memory.projects):
        by_sessions = point.project_id in memory.projects
    by_text = not point.rivals
    for statement in laid_out(memory.text):
        around = "\n".join((*statement.titles, statement.text))
        named = [handle for handle in (point.handle, *point.rivals) if handle and holds(around, handle)]
        if named:
            # "Second Lisbon trip" does not also name "Lisbon".
            by_text = named[0] == point.handle and not any(holds(rival, named[0]) for rival in named[1:])
        if (by_text if named or by_sessions is None else by_sessions) and claim.is_made_by(statement):
            yield statement.text


def locomo_f1(category: str, reference: str, answer: str) -> float:
    """LoCoMo's own measure (Maharana et al., 2024), with its rule for each category."""
    if category == "adversarial":
        return float(any(phrase in answer.lower() for phrase in _LOCOMO_DECLINES))
    if category == "multi_hop":
        parts = answer.split(",")
        return fmean(max(_token_f1(part, wanted) for part in parts) for wanted in reference.split(","))
    if category == "open_domain":
        # What follows the semicolon is the reasoning behind the answer.
        return _token_f1(answer, reference.partition(";")[0])
    return _token_f1(answer, reference)


def _token_f1(answer: str, reference: str) -> float:
    given, wanted = _stems(answer), _stems(reference)
    shared = (given & wanted).total()
    return 2 * shared / (given.total() + wanted.total()) if shared else 0.0


def _stems(text: str) -> Counter[str]:
    words = _FILLER.sub(" ", text.lower().translate(_NO_PUNCTUATION)).split()
    return Counter(Stemmer.Stemmer("porter").stemWords(words))
