"""Makes a query's record from a retrieval, with all that code can measure. It calls no model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from memtrial.judges.blanks import is_right
from memtrial.judges.delivery.context import Context
from memtrial.judges.delivery.verdict import PointVerdict, ValueMention, check_delivery
from memtrial.judges.memory import DatedText
from memtrial.judges.retrieval import CUTOFFS, first_ranks, rank_sessions
from memtrial.records import CHARACTERS_PER_TOKEN, Case, GoldPoint, Version
from memtrial.scoring.answer import MEMORIES_SHOWN, History, capped
from memtrial.scoring.contexts import AnswerInput
from memtrial.scoring.groups import kind_of
from memtrial.scoring.metrics import SMALLER_CAPS
from memtrial.scoring.outcomes import (
    BlankOutcome,
    ForgottenOutcome,
    GoldOutcome,
    Passage,
    PassageKind,
    QueryRecord,
    StoredItem,
)
from memtrial.scoring.own_metrics import OwnMetric, Retrieved, measure_own
from memtrial.scoring.retrieve import Retriever
from memtrial.scoring.settings import ScoreSettings
from memtrial.systems.protocol import Item
from memtrial.systems.replay import Retrieval
from memtrial.text.values import holds

# Enough for a fact. A whole session can be looked up in the data by its id.
_STORED_CHARACTERS = 300
_DEEPEST_RANK = max(CUTOFFS)
_LONGEST_PASSAGE = 300


@dataclass(frozen=True)
class Measurer:
    """Measures one system's retrievals on one timeline."""

    retriever: Retriever
    timeline_id: str
    history: History
    settings: ScoreSettings
    own_metrics: Sequence[OwnMetric]

    def measure(self, retrieval: Retrieval) -> tuple[QueryRecord, AnswerInput]:
        """The record, still without metrics, and what the answering model is to be shown."""
        retrieval = _with_blanks_counted(retrieval)
        case, items = retrieval.case, retrieval.items
        shown = self.history.shown(case, items, self.settings, uncapped=self.retriever.traits.uncapped)
        return self._record(retrieval, shown), AnswerInput(case, shown, retrieval.answer, items)

    def _record(self, retrieval: Retrieval, shown: Sequence[DatedText]) -> QueryRecord:
        case = retrieval.case
        gold = () if case.unanswerable else case.gold
        ranking = rank_sessions([item.sessions for item in retrieval.items])
        delivery = Delivery(self.history, case, retrieval.items, shown)
        unknown = self.history.not_earlier(ranking, case)
        stored = retrieval.stored or [None] * len(gold)
        distance = self.history.distance(case)
        texts = tuple(memory.text for memory in shown)
        retrieved = Retrieved(retrieval.items, texts, retrieval.answer, retrieval.seconds)
        is_capped = any(point.value for point in gold) and not self.retriever.traits.uncapped
        caps = [cap for cap in SMALLER_CAPS if is_capped and cap < self.settings.max_context_tokens]
        return QueryRecord(
            system=self.retriever.name,
            query_id=case.id,
            timeline_id=self.timeline_id,
            type=kind_of(case),
            skill=case.skill,
            hurdles=case.hurdles,
            scenario=case.scenario,
            project=self.history.project(case),
            time=case.time,
            earlier_sessions=case.after,
            distance=distance,
            history_tokens=self.history.tokens_back(case, case.after),
            distance_tokens=None if distance is None else self.history.tokens_back(case, distance),
            query=case.text,
            reference=case.reference,
            alternatives=case.alternatives,
            gold=tuple(map(delivery.outcome, gold, first_ranks(gold, ranking), stored)),
            items=()
            if self.retriever.traits.is_whole_history
            else tuple(map(_stored, retrieval.items[:MEMORIES_SHOWN])),
            items_returned=len(retrieval.items),
            ranking=() if self.retriever.traits.ranks_sessions is False else tuple(ranking[:_DEEPEST_RANK]),
            unknown_ids=len(unknown),
            first_unknown_id=unknown[0][:_STORED_CHARACTERS] if unknown else None,
            memories_shown=len(shown),
            context_tokens=sum(len(memory.text) for memory in shown) // CHARACTERS_PER_TOKEN,
            delivered_within={cap: delivery.is_within(cap) for cap in caps},
            search_seconds=retrieval.seconds,
            error=retrieval.error,
            metrics={},
            own_metrics=measure_own(self.own_metrics, case, retrieved),
            own_answer=retrieval.answer is not None,
            blanks=marked_blanks(case, retrieval.blanks),
            own_blanks=bool(case.blanks) and retrieval.blanks is not None,
            forgotten=tuple(delivery.forgotten([retrieval.answer or "", *(retrieval.blanks or ())])),
            exchanges=retrieval.exchanges,
            evidence_in_doubt=retrieval.evidence_in_doubt,
        )


def _with_blanks_counted(retrieval: Retrieval) -> Retrieval:
    """Blanks are known by their order alone, so a reply with too many or too few cannot be read."""
    given, wanted = retrieval.blanks, retrieval.case.blanks
    if given is None or not wanted or len(given) == len(wanted):
        return retrieval
    error = f"wrong number of blanks: it gave {len(given)}, and the query has {len(wanted)}"
    return replace(retrieval, items=(), answer=None, blanks=("",) * len(wanted), error=error)


def marked_blanks(case: Case, fillings: Sequence[str] | None) -> tuple[BlankOutcome, ...]:
    """The case's blanks, each marked right or wrong if there are answers to them."""
    if fillings is None or not case.blanks:
        return tuple(BlankOutcome(**dict(blank)) for blank in case.blanks)
    return tuple(
        BlankOutcome(**dict(blank), filled=filled[:_STORED_CHARACTERS], right=is_right(blank, filled))
        for blank, filled in zip(case.blanks, fillings, strict=True)
    )


def _stored(item: Item) -> StoredItem:
    return StoredItem(
        text=item.text[:_STORED_CHARACTERS],
        characters=len(item.text),
        sessions=tuple(item.sessions[:_DEEPEST_RANK]),
    )


class Delivery:
    """Checks whether the memories shown for one query establish its gold, and finds the passages."""

    def __init__(
        self, history: History, case: Case, items: Sequence[Item], shown: Sequence[DatedText]
    ) -> None:
        self._history, self._case, self._items, self._shown = history, case, items, shown

    def outcome(self, point: GoldPoint, rank: int | None, stored: bool | None) -> GoldOutcome:
        places = self._history.transcript.session_indexes
        named = {p for memory in self._shown for p in memory.session_indexes}
        outcome = GoldOutcome(
            **dict(point),
            rank=rank,
            value_shown=None,
            stale_value_shown=None,
            stored=stored,
            session_shown=all(
                any(places.get(each) in named for each in part.sessions) for part in point.parts
            ),
        )
        if not point.value:
            naming = self._naming(point.sessions)[:1]
            passages = tuple(_passage("named", None, self._items[at].text, at) for at in naming)
            return outcome.model_copy(update={"passages": passages})
        result = check_delivery(self._context, point)
        beyond = self._beyond_the_cap(point, result)
        return outcome.model_copy(
            update={
                "value_shown": result.verdict == "shown",
                "stale_value_shown": bool(result.stale) if point.stale_values else None,
                "verdict": result.verdict,
                "estimated": result.is_estimate,
                "past_cap": bool(beyond),
                "passages": tuple(dict.fromkeys(self._passages(result, beyond))),
            }
        )

    def forgotten(self, own_words: Sequence[str]) -> Iterator[ForgottenOutcome]:
        """A value comes back in the memories shown, or in the system's own words."""
        for point in self._case.forgotten:
            if point.value:
                found = check_delivery(self._context, point).evidence[:1]
                yield ForgottenOutcome(
                    value=point.value,
                    came_back=bool(found)
                    or any(holds(each, point.value, point.aliases) for each in own_words),
                    passage=next(
                        (self._shown_passage("forgotten", each, self._shown) for each in found), None
                    ),
                )

    def is_within(self, tokens: int) -> bool:
        """Whether the query would have been delivered under a smaller cap."""
        context = self._arranged(capped(self._shown, tokens))
        return all(
            check_delivery(context, point).verdict == "shown" for point in self._case.gold if point.value
        ) and not any(
            check_delivery(context, point).evidence for point in self._case.forgotten if point.value
        )

    @cached_property
    def _context(self) -> Context:
        return self._arranged(self._shown)

    def _arranged(self, memories: Sequence[DatedText]) -> Context:
        return Context(self._history.transcript, memories, self._case.after)

    def _beyond_the_cap(self, point: GoldPoint, result: PointVerdict) -> list[Passage]:
        """The missing evidence, if all of it is in items that the token cap cut off."""
        if result.verdict != "absent":
            return []
        said_in = {*point.sessions, *(quote.session for each in result.missing for quote in each.quotes)}
        likely = (item for item in self._items if not item.sessions or not said_in.isdisjoint(item.sessions))
        shown = set(self._shown)
        cut = [each for each in self._history.memories(self._case, likely) if each not in shown]
        memories = [*self._shown, *cut]
        evidence = check_delivery(self._arranged(memories), point).evidence if cut else ()
        lacking = {each.change or each.value for each in result.missing}
        found = [each for each in evidence if each.position[0] >= len(self._shown)]
        return [
            self._shown_passage("cut", each, memories)
            for each in [each for each in found if each.value in lacking] or found
        ]

    def _passages(self, result: PointVerdict, beyond: Sequence[Passage]) -> Iterator[Passage]:
        yield from (self._shown_passage("gold", each, self._shown) for each in result.evidence)
        yield from beyond or map(self._lost, result.missing)
        if result.verdict == "contradicted" and result.against:
            yield self._shown_passage("foil", result.against, self._shown)
        elif stale := result.against or result.stale:
            yield self._shown_passage("stale", stale, self._shown)

    def _lost(self, version: Version) -> Passage:
        value = version.change or version.value
        sessions = tuple(dict.fromkeys(quote.session for quote in version.quotes)) or (version.since,)
        for at in self._naming(sessions)[:1]:
            return _passage("lacking", value, self._items[at].text, at)
        return Passage(kind="absent", value=value, sessions=sessions)

    def _shown_passage(
        self, kind: PassageKind, mention: ValueMention, memories: Sequence[DatedText]
    ) -> Passage:
        text = memories[mention.position[0]].text
        at = next((at for at, item in enumerate(self._items) if item.text.lstrip().startswith(text)), None)
        return _passage(kind, None if kind == "foil" else mention.value, mention.words, at)

    def _naming(self, sessions: Sequence[str]) -> list[int]:
        wanted = set(sessions)
        return [at for at, item in enumerate(self._items) if not wanted.isdisjoint(item.sessions)]


def _passage(kind: PassageKind, value: str | None, text: str, at: int | None) -> Passage:
    start = max(text.find(value or "") - _LONGEST_PASSAGE // 2, 0) if len(text) > _LONGEST_PASSAGE else 0
    words = (
        "…" * bool(start)
        + text[start : start + _LONGEST_PASSAGE]
        + "…" * (start + _LONGEST_PASSAGE < len(text))
    )
    return Passage(kind=kind, value=value, text=words, item=None if at is None else at + 1)
