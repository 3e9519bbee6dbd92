"""Checks the user's own chat logs, woven between generated sessions, for anything that spoils a query."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from memtrial.blueprints.plan import Project
from memtrial.judges.proofs.audit import Doubt, TurnAudit
from memtrial.judges.proofs.cell_audit import doubts_about_cells
from memtrial.judges.proofs.mentions import MentionFinder
from memtrial.memory.claims import Claim
from memtrial.memory.store import MemoryStore, Moment
from memtrial.records import NEXT_STEP, Memory
from memtrial.text.tokens import sentences, statements, tokens
from memtrial.text.values import forms_of, holds, holds_any, measure_of, measures

# An instruction's name ends with what it applies to: "length of a focus block", "code for expense claims".
_OCCASION = re.compile(r"(?:.* (?:on|of(?: a)?)|.*? for) (.+)")


class Background:
    """The sessions that came from logs. Memory has no points from them, so they can only rule queries out."""

    def __init__(self, mentions: MentionFinder, projects: Mapping[str, Project]) -> None:
        self._mentions, self._projects = mentions, projects
        self._statements: defaultdict[str, list[tuple[Moment, str]]] = defaultdict(list)

    def doubts(self, store: MemoryStore, session_index: int, begun: Sequence[str]) -> Iterator[Doubt]:
        """Index a session from the logs, and yield its doubts. `begun` has the projects started before it.

        Once the session names a project, it is audited as if it belonged to that project, since a memory
        system might treat it so. For other projects, a doubt counts only if the user names the attribute or
        row.
        """
        session, named = store.sessions[session_index], dict[str, None]()
        for number, turn in enumerate(session.turns):
            moment = Moment(session_index, number)
            for statement in statements(turn.text):
                for token in set(tokens(statement)):
                    self._statements[token].append((moment, statement))
            yield from TurnAudit(store, self._mentions, moment).doubts()
            named |= dict.fromkeys(self._mentions.projects_named(turn.text, session.project_id))
            for project_id in named:
                yield from self._doubts_as_project(project_id, store, moment)
            if turn.role == "user":
                yield from self._about_instructions(turn.text, store, moment)
                for project_id in self._projects_touched(turn.text, begun):
                    doubts = self._doubts_as_project(project_id, store, moment)
                    yield from (each for each in doubts if self._names_topic(each, turn.text, project_id))

    def giveaway_of(self, point: Memory, before: Moment) -> str | None:
        """A statement in the logs that gives the point's value away, if there is one.

        The value must be beside its subject, unless it is distinctive enough alone, as a proper name is.
        """
        project = self._projects.get(point.project_id or "")
        planned = (each for each in (project.attributes if project else ()) if each.name == point.attribute)
        names = [
            point.attribute,
            *(cue for each in planned for cue in each.cues),
            *([project.handle] if project else []),
            *filter(None, [_everyday_name(point)]),
        ]
        is_step = point.attribute == NEXT_STEP
        stands_alone = point.row or is_step or (point.value[0].isupper() and not point.appointment)
        for _, statement in self._candidates(point.value, before):
            if Claim.of(point).is_in(statement) and (stands_alone or holds_any(statement, names)):
                return statement
        return None

    def statement_of(self, value: str, subjects: Sequence[str], before: Moment) -> str | None:
        """A statement in the logs that has the value with one of `subjects`, if there is one.

        This is for an answer that is calculated, and so is not the value of any point.
        """
        return next(
            (said for _, said in self._statements_with(value, before) if holds_any(said, subjects)), None
        )

    def possible_change_to(self, point: Memory, store: MemoryStore, before: Moment) -> str | None:
        """A later statement by the user in the logs that may change the point, if there is one.

        It covers standing instructions, by what they apply to, and other people's figures.
        """
        measure = None if point.directive else measure_of(point.value)
        if not ((name := _everyday_name(point)) and (point.directive or measure)):
            return None
        for moment, said in self._statements_with(name, before):
            is_users = store.sessions[moment.session].turns[moment.turn].role == "user"
            is_alike = not measure or any(unit == measure[0] for unit, _ in measures(said) - {measure})
            if is_users and is_alike and moment > store.began(point) and not holds(said, point.value):
                return said
        return None

    def _statements_with(self, words: str, before: Moment) -> Iterator[tuple[Moment, str]]:
        """The statements before a moment that hold these words."""
        return (each for each in self._candidates(words, before) if holds(each[1], words))

    def _candidates(self, words: str, before: Moment) -> Iterator[tuple[Moment, str]]:
        """The statements before a moment that have the rarest token of these words, in any spelling."""
        for form in forms_of(words) if self._statements else ():
            rarest = min((self._statements.get(token, []) for token in form), key=len)
            yield from ((moment, said) for moment, said in rarest if moment < before)

    def _about_instructions(self, text: str, store: MemoryStore, moment: Moment) -> Iterator[Doubt]:
        """Doubts about the standing instructions that a text names.

        Generated sessions need no such check, since there an instruction changes only when the plan says so.
        """
        for sentence in sentences(text):
            for topic in self._mentions.in_sentence(sentence, ()):
                current = store.current(topic, moment)
                if current and current.directive and holds(sentence, topic.attribute):
                    yield Doubt(topic, moment, sentence)

    def _names_topic(self, doubt: Doubt, turn: str, project_id: str) -> bool:
        """Whether a doubt's sentence names its topic.

        It may do so by a row's key, by the whole name, or by a cue in a turn about that kind of project.
        """
        attribute, sentence = doubt.topic.attribute, doubt.sentence
        rows = self._mentions.rows_in(sentence, project_id)
        if holds(sentence, attribute) or any(attribute.endswith(row) for row, _ in rows):
            return True
        mention = self._mentions.in_sentence(sentence, [project_id]).get(doubt.topic)
        return bool(mention and mention.named and holds_any(turn, self._projects[project_id].nouns))

    def _projects_touched(self, text: str, project_ids: Sequence[str]) -> list[str]:
        """The projects, among those given, whose attributes or rows the text names."""
        found = (self._mentions.in_sentence(sentence, project_ids) for sentence in sentences(text))
        named = {topic.project_id for each in found for topic, mention in each.items() if mention.named}
        return [each for each in project_ids if each in named or self._mentions.rows_in(text, each)]

    def _doubts_as_project(self, project_id: str, store: MemoryStore, moment: Moment) -> list[Doubt]:
        """The doubts that a turn would raise if its session belonged to this project."""
        session = store.sessions[moment.session]
        store.sessions[moment.session] = session.model_copy(update={"project_id": project_id})
        doubts = [
            *TurnAudit(store, self._mentions, moment).doubts(),
            *doubts_about_cells(store, self._mentions, self._projects, moment),
        ]
        store.sessions[moment.session] = session
        return doubts


def _everyday_name(point: Memory) -> str | None:
    """The everyday name for an instruction or another person's fact. None for any other point.

    People speak of "FAQ pages", and seldom use our name for the rule, "contact for FAQ pages".
    """
    if point.directive == "always" and (occasion := _OCCASION.fullmatch(point.attribute)):
        return occasion[1]
    return point.subject if point.hurdle == "third_party" else None
