"""Has a judge model say whether a query needs its gold, and can be answered from it."""

from dataclasses import dataclass

from pydantic import BaseModel

from memtrial.memory.store import MemoryStore
from memtrial.models.model import Model, Request
from memtrial.prompts import render
from memtrial.records import Query
from memtrial.text.wording import Wording


class _Opinion(BaseModel):
    reason: str
    facts_are_enough: bool
    facts_are_needed: bool


@dataclass(frozen=True)
class SecondOpinion:
    judge: Model
    wording: Wording

    async def objection_to(self, query: Query, store: MemoryStore) -> str | None:
        """The reason to drop a query that has gold, or None to keep it."""
        session = store.sessions[store.moment(query.session_id, 0).session]
        prompt = render(
            "generation/second_opinion",
            now=self.wording.moment(session.time),
            turns=session.turns[: query.turn + 1],
            gold=[store.points[point_id] for point_id in query.gold],
            proactive=query.type == "proactive_alignment",
        )
        opinion = await self.judge.parsed(
            Request("second_opinion", query.id, prompt, max_tokens=300, skippable=True), _Opinion
        )
        if not opinion.facts_are_enough:
            return "not_answerable_from_gold"
        return None if opinion.facts_are_needed else "answerable_without_gold"
