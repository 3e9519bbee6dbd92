"""Defects that any imported benchmark can have. None of them stops scoring."""

import re
from collections.abc import Iterator
from itertools import pairwise

from memtrial.files.reading import quoted
from memtrial.output.importers.common import Imported
from memtrial.records import Case, Finding, Session, Timeline

_WORD = re.compile(r"\w+(?:[-:]\w+)*")


def find_defects(imported: Imported) -> Iterator[Finding]:
    """What the importer met while reading, and then what shows in the timeline."""
    timeline = imported.timeline
    yield from imported.findings
    yield from _backward_dates(timeline)
    yield from _repeated_sessions(timeline)
    ids = _IdFinder(imported)
    for session in timeline.sessions:
        yield from _turn_defects(session, ids)
    yield from _case_defects(timeline.cases, ids)


def _about(session: Session, check: str, reason: str) -> Finding:
    # A public session id is unique only within its timeline.
    return Finding(subject=f"{session.persona_id}/{session.id}", check=check, reason=reason)


def _backward_dates(timeline: Timeline) -> Iterator[Finding]:
    for earlier, later in pairwise(timeline.sessions):
        if later.time < earlier.time:
            reason = (
                f"it is dated {later.time:%Y-%m-%d %H:%M} and follows one of {earlier.time:%Y-%m-%d %H:%M}"
            )
            yield _about(later, "date_runs_backwards", reason)


def _repeated_sessions(timeline: Timeline) -> Iterator[Finding]:
    ids: set[str] = set()
    first_with_turns: dict[object, str] = {}
    for session in timeline.sessions:
        original = first_with_turns.setdefault(session.turns, session.id)
        if session.id in ids:
            yield _about(session, "duplicate_id", f"{quoted(session.id)} is used again")
        elif original != session.id and session.turns:
            yield _about(session, "duplicate_session", f"it repeats session {quoted(original)} word for word")
        ids.add(session.id)


class _IdFinder:
    """Finds a timeline's ids in text, except those such as "12" or "intro" that ordinary talk could hold."""

    def __init__(self, imported: Imported) -> None:
        ids = {session.id for session in imported.timeline.sessions} | set(imported.query_names.values())
        self._ids = {each for each in ids if len(each) >= 4 and re.search(r"\d", each) and not each.isdigit()}
        self._shape = imported.id_shape

    def shown_in(self, text: str) -> str:
        words = set(_WORD.findall(text))
        shaped = filter(self._shape.match, words) if self._shape else ()
        return ", ".join(sorted({*shaped, *(words & self._ids)}))


def _turn_defects(session: Session, ids: _IdFinder) -> Iterator[Finding]:
    if not session.turns:
        yield _about(session, "empty_turn", "the session has no turns")
    for number, turn in enumerate(session.turns):
        if not turn.text.strip():
            yield _about(session, "empty_turn", f"turn {number} has no text")
        if shown := ids.shown_in(turn.text):
            yield _about(session, "id_in_text", f"turn {number} shows {shown}")


def _case_defects(cases: tuple[Case, ...], ids: _IdFinder) -> Iterator[Finding]:
    first_asked: dict[tuple[str, int], str] = {}
    for case in cases:
        original = first_asked.setdefault((case.text, case.after), case.id)
        if original != case.id:
            yield Finding(subject=case.id, check="duplicate_query", reason=f"it repeats {quoted(original)}")
        if not case.gold and not case.unanswerable:
            yield Finding(subject=case.id, check="missing_evidence", reason="it has no usable gold session")
        if not case.reference.strip():
            yield Finding(subject=case.id, check="missing_answer", reason="it has no reference answer")
        if shown := ids.shown_in(case.text):
            yield Finding(subject=case.id, check="id_in_text", reason=f"the question shows {shown}")
