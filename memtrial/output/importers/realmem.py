"""RealMem: one file per persona, with the queries inside the dialogue.

Sessions are replayed in the file's order, even where their dates step backwards. The types are our reading of
`category_name`.
"""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime, time
from pathlib import Path
from typing import Annotated

from pydantic import Field

from memtrial.files.reading import parse_record, quoted, read_json
from memtrial.output.importers.common import (
    AnyCase,
    Findings,
    Imported,
    LooseText,
    SourceRecord,
    Time,
    UniqueIds,
    folded,
)
from memtrial.output.importers.extras import SkillLabels, restored_gold
from memtrial.records import Case, GoldPoint, Role, Session, Timeline, Turn

CATEGORIES = {
    "static_retrieval": "Dynamic Incremental",
    "dynamic_updating": "Dynamic Updating",
    "temporal_reasoning": "Temporal-reasoning",
    "proactive_alignment": "Implicit Preference",
    "abstention": "Abstention",
}
_QUERY_TYPES = {folded(category): query_type for query_type, category in CATEGORIES.items()}
# The start of its session, memory and schedule ids: Fitness_1:S4_02, Fitness_1-SM-S4_02-01.
_ID_SHAPE = re.compile(r"\w+_\d+(:|-[SD]M-)S\d+_\d+")


class _Memory(SourceRecord):
    session_uuid: str | None = None
    content: LooseText = ""


class _Turn(SourceRecord):
    speaker: Annotated[Role, AnyCase]
    content: str | None
    is_query: bool | None = None
    query_id: str | None = None
    topic: str | None = None
    category_name: str | None = None
    memory_used: list[_Memory] | None = None
    memory_session_uuids: list[str] | None = None
    memtrial_gold: tuple[GoldPoint, ...] | None = None
    memtrial_labels: SkillLabels = SkillLabels()


class _Dialogue(SourceRecord):
    session_identifier: str
    session_uuid: str
    current_time: Time
    dialogue_turns: list[_Turn]
    memtrial_time_of_day: time | None = None

    def start(self) -> datetime:
        if self.memtrial_time_of_day is None:
            return self.current_time
        return datetime.combine(self.current_time, self.memtrial_time_of_day, tzinfo=None)


class _Metadata(SourceRecord):
    person_name: str | None = None


class _File(SourceRecord):
    metadata: _Metadata = Field(default=_Metadata(), alias="_metadata")
    dialogues: list[_Dialogue] = Field(min_length=1)


def read(paths: Sequence[Path]) -> Iterator[Imported]:
    timeline_ids = UniqueIds()
    for path in paths:
        file = parse_record(_File, read_json(path), str(path))
        findings = Findings()
        persona_id = timeline_ids.claim(file.metadata.person_name or path.stem, findings)
        yield _Persona(persona_id, file.dialogues, findings).imported()


class _Persona:
    def __init__(self, persona_id: str, dialogues: list[_Dialogue], findings: Findings) -> None:
        self._id = persona_id
        self._dialogues = dialogues
        self._findings = findings
        self._sessions = tuple(_session(dialogue, persona_id) for dialogue in dialogues)
        self._places: dict[str, int] = {}
        for place, session in enumerate(self._sessions):
            self._places.setdefault(session.id, place)
        self._case_ids = UniqueIds()
        self._query_names: dict[str, str] = {}

    def imported(self) -> Imported:
        cases = tuple(
            self._case(place, number)
            for place, dialogue in enumerate(self._dialogues)
            for number, turn in enumerate(dialogue.dialogue_turns)
            if turn.is_query
        )
        return Imported(
            timeline=Timeline(id=self._id, source="realmem", sessions=self._sessions, cases=cases),
            findings=tuple(self._findings),
            query_names=self._query_names,
            session_names={each.session_uuid: each.session_identifier for each in self._dialogues},
            id_shape=_ID_SHAPE,
        )

    def _case(self, place: int, number: int) -> Case:
        session = self._sessions[place]
        query, *later = self._dialogues[place].dialogue_turns[number : number + 2]
        reply = later[0] if later and later[0].speaker == "assistant" else None
        name = query.query_id or f"{session.id}-{number}"
        case_id = self._case_ids.claim(f"{self._id}/{name}", self._findings)
        self._query_names[case_id] = name
        category = query.category_name or "uncategorised"
        query_type = _QUERY_TYPES.get(folded(category), category)
        case = Case(
            id=case_id,
            type=query_type,
            scenario=query.topic or re.sub(r"_\d+$", "", session.project_id),
            text=session.turns[number].text,
            time=session.time,
            after=place,
            context=session.turns[:number],
            gold=self._gold(case_id, place, reply) if reply else (),
            reference=(reply.content or "") if reply else "",
            unanswerable=query_type == "abstention",
        )
        return reply.memtrial_labels.restored_to(case, reply.memtrial_gold) if reply else case

    def _gold(self, case_id: str, place: int, reply: _Turn) -> tuple[GoldPoint, ...]:
        listed = tuple(self._listed_gold(case_id, place, reply))
        return restored_gold(listed, reply.memtrial_gold, case_id, self._findings)

    def _listed_gold(self, case_id: str, place: int, reply: _Turn) -> Iterator[GoldPoint]:
        """The gold that the reply cites.

        Any that no system could have been given is reported and left out.
        """
        memories = reply.memory_used or []
        cited = reply.memory_session_uuids or [each.session_uuid for each in memories if each.session_uuid]
        for uuid in dict.fromkeys(cited):
            if uuid not in self._places:
                self._findings.add(case_id, "dangling_evidence", f"there is no gold session {quoted(uuid)}")
            elif self._places[uuid] == place:
                self._findings.add(
                    case_id, "gold_in_own_session", f"gold session {quoted(uuid)} is the query's own"
                )
            elif self._places[uuid] > place:
                self._findings.add(
                    case_id, "gold_in_later_session", f"gold session {quoted(uuid)} comes later"
                )
            else:
                texts = dict.fromkeys(each.content for each in memories if each.session_uuid == uuid)
                yield GoldPoint(text="\n".join(texts), sessions=(uuid,))


def _session(dialogue: _Dialogue, persona_id: str) -> Session:
    return Session(
        id=dialogue.session_uuid,
        persona_id=persona_id,
        project_id=dialogue.session_identifier.partition(":")[0],
        time=dialogue.start(),
        turns=tuple(Turn(role=turn.speaker, text=turn.content or "") for turn in dialogue.dialogue_turns),
    )
