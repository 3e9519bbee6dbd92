"""Finds the attributes, rows and projects that a text mentions, by their names, cues and known values."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from memtrial.blueprints.plan import Blueprint, PlannedAttribute, Project
from memtrial.blueprints.scenarios.attribute import NOTHING_LEFT
from memtrial.memory.store import Topic
from memtrial.records import NEXT_STEP, Memory
from memtrial.text.tokens import token_set, tokens
from memtrial.text.values import holds

_Meaning = TypeVar("_Meaning")
# Both are counted in sessions. "The trip" does not mean a trip that is further off than `_FAR_APART`, in
# either direction. Distances are measured in blocks of `_PERIOD`.
_FAR_APART, _PERIOD = 200, 20


@dataclass
class TopicMention:
    """How a sentence mentions one topic."""

    named: bool = False
    """True if the sentence has the attribute's name or one of its cues."""
    values: list[str] = field(default_factory=list)
    """The values in the sentence that the attribute has had, or might be given."""


class _Phrases(Generic[_Meaning]):
    """Phrases indexed by first token, so that reading a sentence costs the same however many there are."""

    def __init__(self) -> None:
        self._by_token: defaultdict[str, dict[tuple[str, _Meaning], None]] = defaultdict(dict)
        self._firsts: set[str] = set()  # Set operations loop over the smaller side. Dict keys do not.

    def add(self, phrases: Iterable[str], meaning: _Meaning) -> None:
        for phrase in phrases:
            if words := tokens(phrase):
                self._by_token[words[0]][phrase, meaning] = None
                self._firsts.add(words[0])

    def find(self, sentence: str) -> list[tuple[str, _Meaning]]:
        """Each phrase that the sentence holds, with its meaning."""
        if not (firsts := self._firsts & token_set(sentence)):
            return []
        return [
            entry for token in sorted(firsts) for entry in self._by_token[token] if holds(sentence, entry[0])
        ]


class MentionFinder:
    """The vocabulary of one persona: first from its plan, and then from each point that it `learn`s."""

    def __init__(self, blueprint: Blueprint) -> None:
        # By project id, or None for the persona and the calendar. The flag is False for a value, and True for
        # a name or a cue.
        self._attributes: defaultdict[str | None, _Phrases[tuple[Topic, bool]]] = defaultdict(_Phrases)
        self._rows: defaultdict[str | None, _Phrases[str]] = defaultdict(_Phrases)
        self._handles = _Phrases[str]()
        self._kinds = _Phrases[str]()
        self._scenario_of = {project.id: project.scenario for project in blueprint.projects}
        self._contemporaries = _contemporaries(blueprint)
        self._add_planned("persona", None, blueprint.persona.constraints)
        for project in blueprint.projects:
            self._add_planned("project", project.id, project.attributes)
            steps = [*(step.do for step in project.steps), NOTHING_LEFT]
            self._add(Topic("project", project.id, NEXT_STEP), (), steps)
            for sheet in project.worksheets:
                self._rows[project.id].add((row.name for row in sheet.rows), sheet.name)
            self._handles.add([project.handle], project.id)
            self._kinds.add([project.scenario, *project.nouns], project.scenario)
        self._namesakes = {project.id: self._namesakes_of(project) for project in blueprint.projects}

    def learn(self, point: Memory) -> None:
        """Take in a point's attribute and value, which the plan may not have foreseen."""
        if not point.is_fact:
            return
        if point.worksheet and point.row:
            self._rows[point.project_id].add([point.row], point.worksheet)
            return
        values = [point.value, *point.aliases] if point.kind != "schedule" and not point.directive else []
        self._add(Topic.of(point), [point.attribute], values)

    def rows_in(self, statement: str, project_id: str) -> list[tuple[str, str]]:
        """The (row, worksheet) of each of the project's rows whose key is in the statement."""
        return self._rows[project_id].find(statement)

    def projects_named(self, text: str, here: str) -> list[str]:
        """The projects whose handle is in a text. `here` is the project of the text's session.

        "Second Lisbon trip" does not also name "Lisbon". Nor does "Lisbon" in a trip that has it as a stop.
        """
        found = self._handles.find(text)
        return [
            project_id
            for handle, project_id in found
            if project_id not in self._namesakes.get(here, ())
            and not any(holds(longer, handle) and not holds(handle, longer) for longer, _ in found)
        ]

    def projects_alluded_to(self, text: str, project_id: str) -> list[str]:
        """The projects that a turn names, and those of other kinds that it names by kind ("the trip")."""
        kinds = {kind for _, kind in self._kinds.find(text)} - {self._scenario_of.get(project_id)}
        others = self._contemporaries.get(project_id, ()) if kinds else ()
        of_a_kind = (other.id for other in others if other.scenario in kinds)
        return [*self.projects_named(text, project_id), *of_a_kind]

    def in_sentence(self, sentence: str, project_ids: Iterable[str]) -> dict[Topic, TopicMention]:
        """The topics that a sentence mentions, of these projects, the persona and the calendar."""
        found: dict[Topic, TopicMention] = {}
        for project_id in dict.fromkeys((None, *project_ids)):
            if entries := self._attributes[project_id].find(sentence):
                # Doubts are reported in this order: the persona before the calendar, and names before values.
                entries.sort(key=lambda entry: (entry[1][0].kind, not entry[1][1]))
            for phrase, (topic, is_name) in entries:
                mention = found.setdefault(topic, TopicMention())
                if is_name:
                    mention.named = True
                else:
                    mention.values.append(phrase)
        return found

    def is_neutral(self, passage: str, turn: str, project_id: str) -> bool:
        """Whether a passage can be added to a turn without mentioning any attribute, row or project."""
        projects = (None, project_id, *self.projects_alluded_to(turn, project_id))
        has_attribute = any(self._attributes[each].find(passage) for each in projects)
        if has_attribute or self.rows_in(passage, project_id) or self._handles.find(passage):
            return False
        return all(kind == self._scenario_of.get(project_id) for _, kind in self._kinds.find(passage))

    def _namesakes_of(self, project: Project) -> set[str]:
        """The other projects whose handle is among this one's own words."""
        own_words = [
            project.title,
            project.goal,
            *(step.do for step in project.steps),
            *(word for found in project.attributes for word in (found.name, *found.known_values)),
        ]
        for sheet in project.worksheets:
            own_words += [option for column in sheet.columns for option in column.options]
            own_words += [words for row in sheet.rows for words in (row.name, row.refer, row.why) if words]
        return {other for words in own_words for _, other in self._handles.find(words)} - {project.id}

    def _add_planned(self, kind: str, project_id: str | None, attributes: Iterable[PlannedAttribute]) -> None:
        for each in attributes:
            self._add(Topic(kind, project_id, each.name), [each.name, *each.cues], each.known_values)

    def _add(self, topic: Topic, names: Iterable[str], values: Iterable[str]) -> None:
        self._attributes[topic.project_id].add(names, (topic, True))
        self._attributes[topic.project_id].add(values, (topic, False))


def _contemporaries(blueprint: Blueprint) -> dict[str, list[Project]]:
    """For each project, the projects near it in time. A project with no planned session is near to all."""
    periods: defaultdict[str, set[int]] = defaultdict(set)
    for index, session in enumerate(blueprint.queue):
        periods[session.project_id].add(index // _PERIOD)
    reach = range(-_FAR_APART // _PERIOD, _FAR_APART // _PERIOD + 1)

    def near(project: Project) -> list[Project]:
        around = {period + offset for period in periods[project.id] for offset in reach}
        return [b for b in blueprint.projects if not (around and periods[b.id]) or around & periods[b.id]]

    return {project.id: near(project) for project in blueprint.projects}
