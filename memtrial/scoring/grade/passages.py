"""Finds the words in a retrieval that decided each gold point, wherever they stand in a long item."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from memtrial.judges.exact import PointReader, Stated
from memtrial.memory.claims import Claim
from memtrial.records import Case, GoldPoint
from memtrial.scoring.answer.context import History
from memtrial.scoring.outcomes import Passage, PassageKind
from memtrial.systems.protocol import Item

_LONGEST = 300


@dataclass(frozen=True)
class PassageFinder:
    """For one query. Each reader has what the answering model gets of `items`."""

    history: History
    case: Case
    items: Sequence[Item]

    def for_gold(self, reader: PointReader) -> Iterator[Passage]:
        point = reader.point
        if not point.value:
            if naming := self._naming(point.sessions):
                yield self._passage("named", None, self.items[naming[0]].text, naming[0])
            return
        whole = Claim(point.value, point.row, point.aliases)
        if found := self.in_context("gold", whole, reader):
            yield found
        elif point.chain:
            for link in point.chain:
                step = Claim(link.said, point.row)
                yield self.in_context("gold", step, reader) or self._lost(step, point, link.sessions)
        else:
            yield self._lost(whole, point, point.sessions)
        steps = {link.said for link in point.chain}
        stale = (self.in_context("stale", Claim(each, point.row), reader) for each in point.stale_values)
        if found := next((each for each in stale if each and each.value not in steps), None):
            yield found

    def in_context(self, kind: PassageKind, claim: Claim, reader: PointReader) -> Passage | None:
        if not (found := reader.first(claim)):
            return None
        place = next(
            (at for at, item in enumerate(self.items) if item.text.startswith(found.memory.text)), None
        )
        return self._passage(kind, claim, _quoted(claim, found), place)

    def _lost(self, claim: Claim, point: GoldPoint, sessions: Sequence[str]) -> Passage:
        naming = self._naming(sessions)
        for place in naming:
            memories = list(self.history.memories(self.case, [self.items[place]]))
            if found := PointReader(point, memories).first(claim):
                return self._passage("cut", claim, _quoted(claim, found), place)
        if naming:
            return self._passage("lacking", claim, self.items[naming[0]].text, naming[0])
        return Passage(kind="absent", value=claim.value, sessions=tuple(sessions))

    def _naming(self, sessions: Sequence[str]) -> list[int]:
        wanted = set(sessions)
        return [place for place, item in enumerate(self.items) if not wanted.isdisjoint(item.sessions)]

    def _passage(self, kind: PassageKind, claim: Claim | None, text: str, place: int | None) -> Passage:
        value = claim.value if claim else None
        start = max(text.find(value or "") - _LONGEST // 2, 0) if len(text) > _LONGEST else 0
        words = "…" * bool(start) + text[start : start + _LONGEST] + "…" * (start + _LONGEST < len(text))
        return Passage(kind=kind, value=value, text=words, item=None if place is None else place + 1)


def _quoted(claim: Claim, found: Stated) -> str:
    return found.words if claim.row else claim.quote_from(found.words) or found.words
