"""What our exports add to the public formats, under keys that the formats' own scripts ignore.

With these, scoring an export is the same as scoring its source. The standard fields take priority: if someone
has edited the gold or the question, the extras that describe the old one are dropped.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from memtrial.memory.claims import Claim
from memtrial.output.importers.common import NO_SCENARIO, Findings, Imported
from memtrial.records import (
    Blank,
    Case,
    GoldPoint,
    Quote,
    Record,
    RequiredValue,
    Session,
    Subject,
    Turn,
    Version,
)
from memtrial.text.tokens import sentences


class SkillLabels(Record):
    """The fields of a case that group it, and grade it with no judge."""

    skill: str | None = None
    hurdles: tuple[str, ...] = ()
    blanks: tuple[Blank, ...] = ()
    forgotten: tuple[GoldPoint, ...] = ()

    @classmethod
    def of(cls, case: Case) -> "SkillLabels":
        return cls(skill=case.skill, hurdles=case.hurdles, blanks=case.blanks, forgotten=case.forgotten)

    def restored_to(self, case: Case, exported_gold: tuple[GoldPoint, ...] | None) -> Case:
        """The case with these labels, unless its gold has been edited since it was exported."""
        return case.model_copy(update=dict(self)) if case.gold == (exported_gold or ()) else case


class InstanceExtras(Record):
    """What a LongMemEval instance has no field for. `session_ids` maps renamed ids to the originals."""

    id: str
    type: str
    scenario: str = NO_SCENARIO
    context: tuple[Turn, ...] = ()
    gold: tuple[GoldPoint, ...] | None = None
    labels: SkillLabels = SkillLabels()
    session_ids: dict[str, str] = {}
    projects: dict[str, str] = {}
    """Each session's project, by its original id. A value counts only in a text about its own project."""

    def session_id(self, name: str) -> str:
        return self.session_ids.get(name, name)


def gold_sessions(gold: Sequence[GoldPoint]) -> list[str]:
    """Gold as a plain list: every session that states any point."""
    return list(dict.fromkeys(session_id for point in gold for session_id in point.sessions))


def restored_gold(
    listed: tuple[GoldPoint, ...], exact: tuple[GoldPoint, ...] | None, case_id: str, findings: Findings
) -> tuple[GoldPoint, ...]:
    """The points that an export was made from, if they still name the sessions of its plain list."""
    if exact is None:
        return listed
    if set(gold_sessions(exact)) == set(gold_sessions(listed)):
        return exact
    reason = "its gold sessions are no longer those that were exported, so each counts as one point"
    findings.add(case_id, "edited_gold", reason)
    return listed


def join_question(context: Sequence[Turn], text: str) -> str:
    """A query and the session so far as one text, for a format whose questions stand alone."""
    if not context:
        return text
    said = "\n".join(f"{turn.role.title()}: {turn.text}" for turn in context)
    return f"Our conversation so far:\n{said}\n\nMy next message:\n{text}"


def split_question(question: str, context: tuple[Turn, ...]) -> tuple[tuple[Turn, ...], str]:
    """Undo `join_question`."""
    opening = join_question(context, "")
    return (context, question.removeprefix(opening)) if question.startswith(opening) else ((), question)


def with_subjects(imported: Imported) -> Imported:
    """Add a subject to each gold point that lacks one, as those exported by release 0.1.0 do.

    Its quotes are found again in the sessions that the point lists.
    """
    timeline = imported.timeline
    if not any(_lacks_subject(point) for case in timeline.cases for point in (*case.gold, *case.forgotten)):
        return imported
    sessions = {session.id: session for session in timeline.sessions}

    def completed(case: Case) -> Case:
        points = {"gold": case.gold, "forgotten": case.forgotten}
        return case.model_copy(
            update={
                name: tuple(_completed(each, case, sessions) for each in own) for name, own in points.items()
            }
        )

    return replace(
        imported, timeline=timeline.model_copy(update={"cases": tuple(map(completed, timeline.cases))})
    )


def _lacks_subject(point: GoldPoint) -> bool:
    return bool(point.value) and not point.subject


def _completed(point: GoldPoint, case: Case, sessions: Mapping[str, Session]) -> GoldPoint:
    if not (point.value and _lacks_subject(point)):
        return point

    def version(value: str, ids: Sequence[str], said: str, change: str | None = None) -> Version:
        claim = Claim(said, point.row, point.aliases if value == point.value else ())
        quotes = (
            Quote(session=each, text=sentences(quote)[0])
            for each in ids
            for turn in (sessions[each].turns if each in sessions else ())
            if (quote := claim.quote_from(turn.text))
        )
        since = ids[0] if ids else ""
        return Version(value=value, aliases=claim.aliases, change=change, since=since, quotes=tuple(quotes))

    steps = {link.said for link in point.chain}
    versions = [version(each, point.stale_sessions, each) for each in point.stale_values if each not in steps]
    for link in point.chain:
        value = point.value if link is point.chain[-1] else link.step
        versions.append(version(value, link.sessions, link.said, link.change))
    versions += [] if point.chain else [version(point.value, point.sessions, point.value)]
    name = point.row or point.text.partition(":")[0].rpartition(", ")[2]
    subject = Subject(
        name=name,
        needs=(RequiredValue(versions=tuple(versions)),),
        column=point.row and "value",
        other_names=tuple(each.row for each in case.gold if each.row and each.row != point.row),
        other_values=tuple(each.value for each in case.gold if each.value),
    )
    return point.model_copy(update={"subject": subject})
