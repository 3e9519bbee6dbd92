"""x"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from memtrial.blueprints.plan import Project
from memtrial.judges.proofs.audit import Doubt, TurnAudit
from memtrial.judges.proofs.cell_audit import doubts_about_cells
from memtrial.judges.proofs.mentions import Mentions
from memtrial.memory.claims import Claim
from memtrial.memory.store import MemoryStore, Moment
from memtrial.records import NEXT_STEP, Memory
from memtrial.text.tokens import sentences, statements, tokens
from memtrial.text.values import forms_of, holds, holds_any, measure_of, measures

# What an instruction is for ends its name: "length of a focus block", "code for expense claims".
_OCCASION = re.compile(r"(?:.* (?:on|of(?: a)?)|.*? for) (.+)")


class Background:
    """Reads the sessions that came from logs. Memory has nothing of them, so they can only raise doubts."""

    def __init__(self, mentions: Mentions, projects: Mapping[str, Project]) -> None:
        self._mentions, self._projects = mentions, projects
        self._statements: defaultdict[str, list[tuple[Moment, str]]] = defaultdict(list)

    def doubts(self, store: MemoryStore, place: int, begun: Sequence[str]) -> Iterator[Doubt]:
        """A session is read as one of each project that it has named, as a system might take it to be.

        For any other project, only what the user says of one of its attributes or rows by name counts.
        """
        session, named = store.sessions[place], dict[str, None]()
        for number, turn in enumerate(session.turns):
            moment = Moment(place, number)
            for statement in statements(turn.text):
                for token in set(tokens(statement)):
                    self._statements[token].append((moment, statement))
            yield from TurnAudit(store, self._mentions, moment).doubts()
            named |= dict.fromkeys(self._mentions.projects_named(turn.text, session.project_id))
            for project_id in named:
                yield from self._as_one_of(project_id, store, moment)
            if turn.role == "user":
                yield from self._about_instructions(turn.text, store, moment)
                for project_id in self._touched(turn.text, begun):
                    doubts = self._as_one_of(project_id, store, moment)
                    yield from (each for each in doubts if self._names_it(each, turn.text, project_id))

    def giving_away(self, point: Memory, before: Moment) -> str | None:
        """A statement that has the value beside its subject, or a value that is a name of its own."""
        project = self._projects.get(point.project_id or "")
        planned = (each for each in (project.attributes if project else ()) if each.name == point.attribute)
        names = [
            point.attribute,
            *(cue for each in planned for cue in each.cues),
            *([project.handle] if project else []),
            *filter(None, [_known_by(point)]),
        ]
        is_step = point.attribute == NEXT_STEP
        stands_alone = point.row or is_step or (point.value[0].isupper() and not point.appointment)
        for _, statement in self._having(point.value, before):
            if Claim.of(point).is_in(statement) and (stands_alone or holds_any(statement, names)):
                return statement
        return None

    def stating(self, value: str, subjects: Sequence[str], before: Moment) -> str | None:
        """For an answer that is worked out, and so is the value of no point."""
        return next((said for _, said in self._having(value, before) if holds_any(said, subjects)), None)

    def reopening(self, point: Memory, store: MemoryStore, before: Moment) -> str | None:
        """What the user has said since, of what an instruction is for, or of someone else's figure."""
        measure = None if point.directive else measure_of(point.value)
        if not ((name := _known_by(point)) and (point.directive or measure)):
            return None
        for moment, said in self._having(name, before):
            is_users = store.sessions[moment.session].turns[moment.turn].role == "user"
            is_alike = not measure or any(unit == measure[0] for unit, _ in measures(said) - {measure})
            if is_users and is_alike and moment > store.began(point) and not holds(said, point.value):
                return said
        return None

    def _having(self, words: str, before: Moment) -> Iterator[tuple[Moment, str]]:
        for form in forms_of(words) if self._statements else ():
            rarest = min((self._statements.get(token, []) for token in form), key=len)
            yield from ((moment, said) for moment, said in rarest if moment < before and holds(said, words))

    def _about_instructions(self, text: str, store: MemoryStore, moment: Moment) -> Iterator[Doubt]:
        """In our own sessions, a standing instruction changes only by plan."""
        for sentence in sentences(text):
            for topic in self._mentions.in_sentence(sentence, ()):
                current = store.current(topic, moment)
                if current and current.directive and holds(sentence, topic.attribute):
                    yield Doubt(topic, moment, sentence)

    def _names_it(self, doubt: Doubt, turn: str, project_id: str) -> bool:
        """By its row's key or its whole name, or by a cue in a turn about that kind of project."""
        attribute, sentence = doubt.topic.attribute, doubt.sentence
        rows = self._mentions.rows_in(sentence, project_id)
        if holds(sentence, attribute) or any(attribute.endswith(row) for row, _ in rows):
            return True
        mention = self._mentions.in_sentence(sentence, [project_id]).get(doubt.topic)
        return bool(mention and mention.named and holds_any(turn, self._projects[project_id].nouns))

    def _touched(self, text: str, project_ids: Sequence[str]) -> list[str]:
        found = (self._mentions.in_sentence(sentence, project_ids) for sentence in sentences(text))
        named = {topic.project_id for each in found for topic, mention in each.items() if mention.named}
        return [each for each in project_ids if each in named or self._mentions.rows_in(text, each)]

    def _as_one_of(self, project_id: str, store: MemoryStore, moment: Moment) -> list[Doubt]:
        session = store.sessions[moment.session]
        store.sessions[moment.session] = session.model_copy(update={"project_id": project_id})
        doubts = [
            *TurnAudit(store, self._mentions, moment).doubts(),
            *doubts_about_cells(store, self._mentions, self._projects, moment),
        ]
        store.sessions[moment.session] = session
        return doubts


def _known_by(point: Memory) -> str | None:
    """People speak of FAQ pages, and seldom by our name for the rule, "contact for FAQ pages"."""
    if point.directive == "always" and (occasion := _OCCASION.fullmatch(point.attribute)):
        return occasion[1]
    return point.subject if point.hurdle == "third_party" else None
