"""Writes a session's admitted points into memory: as new, as superseding, or as further evidence."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from memtrial.blueprints.scenarios.attribute import GOAL, NEXT_STEP
from memtrial.generator.casts.cast import Cast, Take, Verdict
from memtrial.generator.keeping.extraction import Admitted
from memtrial.generator.keeping.points import ExtractedPoint
from memtrial.generator.keeping.schedule import CalendarChange
from memtrial.generator.stage import Stage
from memtrial.memory.search import terms
from memtrial.memory.store import Moment, Topic
from memtrial.memory.tokens import sentences
from memtrial.memory.values import holds, measure_of, same_value
from memtrial.records import Evidence, Memory, Session


class Recorder:
    """Records one session, which must be the last in the store."""

    def __init__(self, stage: Stage, cast: Cast, session: Session) -> None:
        self._stage, self._cast, self._session = stage, cast, session
        self._store = stage.history.store

    async def record_point(self, admitted: Admitted) -> None:
        point, turn = admitted.point, admitted.turn
        evidence = Evidence(session_id=self._session.id, turn=turn, quote=point.quote)
        known, verdict = (
            await self._dedup(point, turn) if point.status in ("stated", "accepted") else (None, "new")
        )
        if known and verdict == "same":
            alias = None if holds(point.quote, known.value, known.aliases) else point.value
            self._store.restate(known.id, evidence, alias)
            return
        replaced = known if verdict == "supersedes" else None
        point = replace(point, attribute=replaced.attribute) if replaced else point
        topic = self._stage.topic(point.attribute)
        self._store.add(
            Memory(
                id=self._next_id(),
                persona_id=self._session.persona_id,
                kind="persona" if topic.kind == "persona" else "project",
                attribute=point.attribute,
                text=self._describe(point, topic),
                value=point.value,
                evidence=(evidence,),
                supersedes=(replaced.id,) if replaced else (),
                project_id=topic.project_id,
                subject="other" if point.status == "aside" else "user",
                status=point.status,
            )
        )

    def record_calendar_change(self, change: CalendarChange) -> None:
        wording, older = self._stage.wording, change.replaces
        text = f"{change.title}: {wording.span(change.appointment)}"
        if change.appointment.cancelled:
            text = f"{change.value} (it was {wording.span(change.appointment)})"
        elif older and older.appointment:
            text += f" (moved from {wording.span(older.appointment)})"
        self._store.add(
            Memory(
                id=self._next_id(),
                persona_id=self._session.persona_id,
                kind="schedule",
                attribute=change.title,
                text=text,
                value=change.value,
                evidence=(
                    Evidence(
                        session_id=self._session.id, turn=change.passage.turn, quote=change.passage.text
                    ),
                ),
                supersedes=(older.id,) if older else (),
                appointment=change.appointment,
            )
        )

    def record_gold(self, gold: Sequence[Memory], turn: int) -> None:
        """A reference answer restates its gold, so later queries can be answered from it."""
        text = self._session.turns[turn].text
        for point in gold:
            quote = next((s for s in (*sentences(text), text) if holds(s, point.value, point.aliases)), None)
            if quote:
                self._store.restate(point.id, Evidence(session_id=self._session.id, turn=turn, quote=quote))

    def record_restatements(self) -> None:
        """Found by code, so that a system which retrieves one is not marked wrong when the agent skips it."""
        for turn, spoken in enumerate(self._session.turns):
            for sentence in sentences(spoken.text):
                for point in self._restated(sentence, turn):
                    self._store.restate(
                        point.id, Evidence(session_id=self._session.id, turn=turn, quote=sentence)
                    )

    def _restated(self, sentence: str, turn: int) -> Iterator[Memory]:
        moment = self._store.moment(self._session.id, turn)
        recorded = self._store.quoted_at(moment)
        for topic, mention in self._stage.history.mentions.in_sentence(
            sentence, [self._session.project_id]
        ).items():
            point = self._store.current(topic, Moment(moment.session, turn + 1))
            if not point or point.evidence[-1].session_id == self._session.id:
                continue
            # The same figure can turn up by chance, and the same name in an aside.
            is_about_it = mention.named or not measure_of(point.value)
            explained = any(holds(other.value, point.value) for other in recorded)
            if is_about_it and not explained and holds(sentence, point.value, point.aliases):
                yield point

    async def _dedup(self, point: ExtractedPoint, turn: int) -> tuple[Memory | None, Verdict]:
        """By attribute and value where they settle it, and by the dedup agent for the doubtful few."""
        stage, after = self._stage, self._store.moment(self._session.id, turn + 1)
        known = self._store.current(stage.topic(point.attribute), after)
        if known and same_value(known.value, point.value):
            return known, "same"
        if known and not self._may_be_paraphrase(point, known):
            return known, "supersedes"
        known = known or self._similarly_named(point, after)
        if not known:
            return None, "new"
        verdict = await self._cast.dedup(
            point, known, Take(f"{self._session.id}/dedup/{turn}/{point.attribute}")
        )
        if known.attribute == point.attribute and verdict == "new":
            return known, "supersedes"  # An attribute has one value at a time.
        differs_in_amount = measure_of(point.value) != measure_of(known.value)
        return known, "supersedes" if verdict == "same" and differs_in_amount else verdict

    def _may_be_paraphrase(self, point: ExtractedPoint, known: Memory) -> bool:
        if point.attribute in (*self._stage.attributes, NEXT_STEP) or measure_of(point.value):
            return False
        return bool(set(terms(point.value)) & set(terms(known.value)))

    def _similarly_named(self, point: ExtractedPoint, moment: Moment) -> Memory | None:
        """The agent names what came up unplanned, and may name one thing in two ways."""
        planned = (*self._stage.attributes, NEXT_STEP, GOAL)
        if point.attribute in planned:
            return None
        words = set(terms(point.attribute))
        facts = self._store.facts_for(self._session.project_id, moment)
        return next(
            (f for f in facts if f.attribute not in planned and words & set(terms(f.attribute))), None
        )

    def _describe(self, point: ExtractedPoint, topic: Topic) -> str:
        if point.status == "aside":
            return f"Not the user's own {point.attribute}: {point.value}"
        owner = self._stage.project.title if topic.project_id else self._stage.persona.name
        turned_down = " (suggested, and turned down)" if point.status == "rejected" else ""
        return f"{owner}, {point.attribute}: {point.value}{turned_down}"

    def _next_id(self) -> str:
        return f"{self._session.persona_id}-m{len(self._store.points) + 1:04}"
