"""Checks that a persona's records fit together, and loads the valid ones into a history for the proofs."""

from collections.abc import Iterator
from itertools import pairwise

from memtrial.blueprints.plan import Blueprint
from memtrial.judges.proofs import phrasing
from memtrial.judges.proofs.history import AuditedHistory
from memtrial.judges.proofs.hurdles import faults_of_hurdle
from memtrial.judges.proofs.worksheets import broken_rules, faults_of_cell, wrong_pick
from memtrial.memory.claims import FORGET, Claim
from memtrial.memory.scaffolding import scaffolding_in
from memtrial.memory.store import Topic
from memtrial.output.dataset import PersonaData
from memtrial.records import STATUS, Finding, Memory, Query, Session
from memtrial.text.values import CANCELLED_SUFFIX, holds
from memtrial.text.wording import Wording


class CheckedPersona:
    """One persona's records, checked and loaded into `history`, with the `findings` about them.

    A memory that fails a check is left out of the history, so whatever depends on it fails too.
    """

    def __init__(self, data: PersonaData, blueprint: Blueprint, wording: Wording) -> None:
        self.history = AuditedHistory(blueprint)
        self.findings: list[Finding] = []
        self._wording = wording
        self._sessions = {session.id: session for session in data.sessions}
        self._asked_at: dict[tuple[str, int], Query] = {}
        self._faulty_memories: dict[str, str] = {}
        self._load_sessions(data.sessions)
        self._load_memories(data.memories)
        asked: dict[str, list[Query]] = {}
        for query in data.queries:
            asked.setdefault(query.session_id, []).append(query)
        for index, session in enumerate(data.sessions):
            self.history.audit(index, asked.get(session.id, ()))
            for reason in broken_rules(self.history, index):
                self._report(session.id, "worksheet_rule", reason)
        for point in self.history.store.points.values():
            for reason in wrong_pick(point, self.history.store):
                self._report(point.id, "evidence", reason)

    def faults_of_query(self, query: Query) -> Iterator[Finding]:
        """The broken links in a query's record. A query that has any cannot be proved at all."""
        for reason in self._bad_position(query):
            yield Finding(subject=query.id, check="query_record", reason=reason)
        for point_id in (*query.gold, *query.stale, *query.forgotten):
            if point_id not in self.history.store.points:
                cause = self._faulty_memories.get(point_id, "it is not among this persona's memories")
                yield Finding(
                    subject=query.id, check="gold_current", reason=f"{point_id} cannot be used: {cause}"
                )

    def _bad_position(self, query: Query) -> Iterator[str]:
        session = self._sessions.get(query.session_id)
        if not session:
            yield f"this persona has no session {query.session_id}"
        elif session.project_id not in self.history.projects:
            yield f"the blueprint has no project {session.project_id}"
        elif not 0 <= query.turn < len(session.turns) - 1 or session.turns[query.turn].role != "user":
            yield f"turn {query.turn} of {session.id} is not a user's turn with a reply"
        if self._asked_at.setdefault((query.session_id, query.turn), query) is not query:
            yield "another query is on the same turn"
        if len(set(query.gold)) < len(query.gold):
            yield "a gold point is listed twice"

    def _report(self, subject: str, check: str, reason: str) -> None:
        self.findings.append(Finding(subject=subject, check=check, reason=reason))

    def _load_sessions(self, sessions: tuple[Session, ...]) -> None:
        for earlier, later in pairwise(sessions):
            if later.time <= earlier.time:
                self._report(
                    later.id, "session_order", f"it is not dated after {earlier.id}, which it follows"
                )
        for session in sessions:
            if session.origin == "logs":
                self.history.store.add_session(session)
                continue
            self.history.add_session(session)
            if session.project_id not in self.history.projects:
                self._report(
                    session.id, "session_record", f"the blueprint has no project {session.project_id}"
                )
            roles = [turn.role for turn in session.turns]
            if not roles or roles != ["user", "assistant"] * (len(roles) // 2):
                self._report(session.id, "session_record", "its turns are not pairs of user and assistant")
            for index, turn in enumerate(session.turns):
                if not turn.text.strip():
                    self._report(session.id, "session_record", f"turn {index} is empty")
                elif shown := scaffolding_in(turn.text):
                    self._report(session.id, "scaffolding", f"turn {index} shows {shown!r}")

    def _load_memories(self, memories: tuple[Memory, ...]) -> None:
        store = self.history.store
        # A repeated id is reported for the dataset as a whole. Here, its first record is used.
        distinct = {point.id: point for point in reversed(memories)}.values()
        quoted = [p for p in reversed(distinct) if not self._rejects(p, "evidence", self._bad_evidence(p))]
        for point in sorted(
            map(self._with_project, quoted), key=lambda found: min(map(store.moment_of, found.evidence))
        ):
            if self._rejects(point, "supersedes", self._bad_links(point)):
                continue
            if self._rejects(point, "cell", faults_of_cell(point, store)):
                continue
            if self._rejects(point, "hurdle", faults_of_hurdle(point, self.history)):
                continue
            before = store.current(Topic.of(point), store.now)
            if point.is_fact and point.kind != "schedule" and before and before.id not in point.supersedes:
                self._report(point.id, "supersedes", f"it follows {before.id}, and does not supersede it")
            store.add(point)

    def _with_project(self, point: Memory) -> Memory:
        """The point with its project set. Only a project point has one, and the default is its session's."""
        project_id = point.project_id or self._sessions[point.evidence[0].session_id].project_id
        wanted = project_id if point.kind == "project" else None
        return point if wanted == point.project_id else point.model_copy(update={"project_id": wanted})

    def _rejects(self, point: Memory, check: str, reasons: Iterator[str]) -> bool:
        """Report each of `reasons`, and return whether the point is faulty."""
        for reason in reasons:
            self._report(point.id, check, reason)
            self._faulty_memories.setdefault(point.id, reason)
        return point.id in self._faulty_memories

    def _bad_evidence(self, point: Memory) -> Iterator[str]:
        if not point.evidence:
            yield "it has no evidence"
        if not holds(point.text, point.value):
            yield f"its text {point.text!r} does not hold the value {point.value!r}"
        if point.directive == "forget" and not (point.value == FORGET and point.supersedes):
            yield f"an order to forget must have the value {FORGET!r}, and supersede what is forgotten"
        for evidence in point.evidence:
            session = self._sessions.get(evidence.session_id)
            where = f"turn {evidence.turn} of {evidence.session_id}"
            claim = Claim.first_said(point) if evidence is point.evidence[0] else Claim.quoted_for(point)
            if not session or not 0 <= evidence.turn < len(session.turns):
                yield f"this persona has no {where}"
            elif evidence.quote not in session.turns[evidence.turn].text:
                yield f"{where} does not contain the quote {evidence.quote!r}"
            # A quote can be cut so that "13 nights" reads "3 nights".
            elif not all(map(claim.is_in, (evidence.quote, session.turns[evidence.turn].text))):
                beside = f" beside {claim.row!r}" if claim.row else ""
                yield f"the quote {evidence.quote!r} does not hold the value {claim.value!r}{beside}"
            elif self._is_of_another_project(point, session, evidence.turn):
                yield f"{where} is about another project"
            elif (
                evidence is point.evidence[0]
                and point.is_fact
                and not point.worksheet  # Worksheets are drafted by the assistant.
                and not self._is_said_or_accepted_by_user(session, evidence.turn)
            ):
                yield f"only the assistant says it, in {where}, and the user does not accept it"
        yield from self._bad_appointment(point)

    def _is_of_another_project(self, point: Memory, session: Session, turn: int) -> bool:
        if point.kind != "project" or point.project_id in (None, session.project_id):
            return False
        mentions, text = self.history.mentions, session.turns[turn].text
        # The project's handle counts even if it is also a word of the session's own project.
        named = mentions.projects_named(text, point.project_id or "")
        return point.project_id not in (*named, *mentions.projects_alluded_to(text, session.project_id))

    def _is_said_or_accepted_by_user(self, session: Session, turn: int) -> bool:
        """Whether the user said this turn, or accepted it in the next."""
        if session.turns[turn].role == "user":
            return True
        replies = session.turns[turn + 1 : turn + 2]
        return any(not self._wording.english or phrasing.accepts(reply.text) for reply in replies)

    def _bad_appointment(self, point: Memory) -> Iterator[str]:
        appointment = point.appointment
        if (point.kind == "schedule") != bool(appointment):
            yield "a schedule point needs an appointment, and no other point may have one"
        elif appointment and appointment.cancelled != point.value.endswith(CANCELLED_SUFFIX):
            yield f"its appointment and its value {point.value!r} disagree on whether it is cancelled"
        elif appointment and not appointment.cancelled:
            if not holds(point.value, self._wording.start(appointment)):
                yield f"its appointment starts {self._wording.start(appointment)}, not {point.value}"
            if point.said_as and not holds(point.evidence[0].quote, f"{appointment.start:%H:%M}"):
                yield f"its quote does not have it start at {self._wording.time(appointment.start.time())}"
            if not any(holds(evidence.quote, f"{appointment.end:%H:%M}") for evidence in point.evidence):
                yield f"no quote says that it ends at {self._wording.time(appointment.end.time())}"

    def _bad_links(self, point: Memory) -> Iterator[str]:
        for older_id in point.supersedes:
            older = self.history.store.points.get(older_id)
            if not older:
                yield f"it supersedes {older_id}, which is not a valid memory from before it"
            elif Topic.of(older) != Topic.of(point) and not _drops(point, older):
                yield f"it supersedes {older_id}, which is about something else"


def _drops(point: Memory, cell: Memory) -> bool:
    """Whether the point drops the row that the cell is in."""
    return point.column == STATUS and (point.project_id, point.row) == (cell.project_id, cell.row)
