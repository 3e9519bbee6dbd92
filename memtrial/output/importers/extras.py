"""What our exports add to the public formats, under keys that the formats' own scripts pass over.

With these, scoring an export is the same as scoring its source. The standard fields still rule: where someone
has edited the gold or the question, the extras that describe the old one are dropped.
"""

from collections.abc import Sequence

from memtrial.output.importers.common import NO_SCENARIO
from memtrial.records import Blank, Case, Finding, GoldPoint, Record, Turn


class SkillLabels(Record):
    """The fields of a case that grade it with no judge."""

    skill: str | None = None
    blanks: tuple[Blank, ...] = ()
    forgotten: tuple[GoldPoint, ...] = ()

    @classmethod
    def of(cls, case: Case) -> "SkillLabels":
        return cls(skill=case.skill, blanks=case.blanks, forgotten=case.forgotten)

    def restored_to(self, case: Case, exported_gold: tuple[GoldPoint, ...] | None) -> Case:
        return case.model_copy(update=dict(self)) if case.gold == (exported_gold or ()) else case


class InstanceExtras(Record):
    """What a LongMemEval instance has no field for. `session_ids` leads from changed ids to the originals."""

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
    listed: tuple[GoldPoint, ...], exact: tuple[GoldPoint, ...] | None, case_id: str, findings: list[Finding]
) -> tuple[GoldPoint, ...]:
    """The points that an export was made from, if they still name the sessions of its plain list."""
    if exact is None:
        return listed
    if set(gold_sessions(exact)) == set(gold_sessions(listed)):
        return exact
    reason = "its gold sessions are no longer those that were exported, so each counts as one point"
    findings.append(Finding(subject=case_id, check="edited_gold", reason=reason))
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
