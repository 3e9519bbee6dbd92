"""The proofs for a dataset whose queries are about the user's own chat logs, and which has no plan."""

from collections.abc import Iterator

from memtrial.memory.claims import Claim
from memtrial.output.dataset import PersonaData
from memtrial.records import UNKNOWN, Finding, Memory, Query


def findings_without_a_plan(persona: PersonaData) -> Iterator[Finding]:
    """Check what code can prove without a plan: that each quote exists, and comes before its query."""
    for memory in persona.memories:
        for reason in _bad_evidence(memory, persona):
            yield Finding(subject=memory.id, check="evidence", reason=reason)
    for query in persona.queries:
        for check, reason in _faults(query, persona):
            yield Finding(subject=query.id, check=check, reason=reason)


def _bad_evidence(memory: Memory, persona: PersonaData) -> Iterator[str]:
    if not memory.evidence:
        yield "it has no evidence"
    for evidence in memory.evidence:
        session = persona.sessions_by_id.get(evidence.session_id)
        where = f"turn {evidence.turn} of {evidence.session_id}"
        if not (session and session.origin == "logs" and 0 <= evidence.turn < len(session.turns)):
            yield f"this persona's logs have no {where}"
        elif evidence.quote not in session.turns[evidence.turn].text:
            yield f"{where} does not contain the quote {evidence.quote!r}"
        elif evidence.quote != memory.value and not Claim.of(memory).is_in(evidence.quote):
            yield f"the quote {evidence.quote!r} does not hold the value {memory.value!r}"


def _faults(query: Query, persona: PersonaData) -> Iterator[tuple[str, str]]:
    session = persona.sessions_by_id.get(query.session_id)
    if not (session and session.origin == "question" and query.turn == 0 and len(session.turns) == 2):
        yield "query_record", f"{query.session_id} is not a session that holds only this query and its answer"
        return
    if session.turns[1].text != query.reference:
        yield "reference", "it is not the reply in the transcript"
    if [blank.value for blank in query.blanks] != [
        UNKNOWN if query.type == "abstention" else query.reference
    ]:
        yield "reference", "it is not the value of the query's one blank"
    for memory_id in (*query.gold, *query.stale):
        memory, query_index = persona.memories_by_id.get(memory_id), persona.session_indexes[session.id]
        if not (
            memory
            and any(
                persona.session_indexes.get(each.session_id, query_index) < query_index
                for each in memory.evidence
            )
        ):
            yield "gold_current", f"{memory_id} is not quoted in an earlier session"
