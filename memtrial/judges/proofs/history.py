"""Everything that the proofs know about one persona: the plan's vocabulary, memory, and the doubts."""

from bisect import bisect_right
from collections.abc import Collection, Iterator
from datetime import date, timedelta
from math import inf
from typing import Self

from memtrial.blueprints.plan import Blueprint
from memtrial.judges.proofs.audit import Doubt, TurnAudit, day_topic
from memtrial.judges.proofs.background import Background
from memtrial.judges.proofs.cell_audit import doubts_about_cells
from memtrial.judges.proofs.mentions import MentionFinder
from memtrial.memory.store import Draftable, Index, MemoryStore, Moment, Topic, append_to
from memtrial.records import Memory, Query, Session
from memtrial.text.tokens import tokens
from memtrial.text.values import WEEKDAY_TOKENS, holds_any

# If the user gives a time on a day and no booking is recorded, queries avoid that day for this long.
_DAY_STAYS_IN_DOUBT = timedelta(days=90)


class AuditedHistory(Draftable):
    """A persona's memory, with the doubts that auditing its sessions has raised."""

    def __init__(self, blueprint: Blueprint) -> None:
        self.projects = {project.id: project for project in blueprint.projects}
        self.store = MemoryStore()
        self.mentions = MentionFinder(blueprint)
        self.background = Background(self.mentions, self.projects)
        self._doubts: Index[Topic, Doubt] = {}
        self._doubts_at: Index[Moment, Doubt] = {}
        self._sessions_by_project: Index[str, int] = {}
        self._begun: Index[None, str] = {}
        """The projects in the order begun, under the one key None. A draft can add only to a dict."""
        self._first_sessions: dict[str, int] = {}
        """The index of each project's first session, by the project's title."""

    def with_session(self, session: Session) -> Self:
        """A draft of the history with one more session.

        The draft shares `mentions`, since words learnt from a discarded draft can only add doubts.
        """
        draft = self.draft()
        draft.store = self.store.draft()
        draft.add_session(session)
        return draft

    def add_session(self, session: Session) -> None:
        session_index = len(self.store.sessions)
        self.store.add_session(session)
        if session.project_id not in self._sessions_by_project:
            append_to(self._begun, None, session.project_id)
        append_to(self._sessions_by_project, session.project_id, session_index)
        if project := self.projects.get(session.project_id):
            self._first_sessions.setdefault(project.title, session_index)

    def keep(self, draft: Self) -> None:
        super().keep(draft)
        self.store.keep(draft.store)

    def audit(self, session_index: int, queries: Collection[Query] = ()) -> None:
        """Record the doubts that a session raises.

        Call it for sessions in order, once their points are stored.
        """
        session = self.store.sessions[session_index]
        if session.origin == "logs":
            for doubt in self.background.doubts(
                self.store, session_index, self.projects_begun(Moment(session_index))
            ):
                append_to(self._doubts, doubt.topic, doubt)
            return
        found: list[Doubt] = []
        asked = {query.turn: query for query in queries}
        for turn in range(len(session.turns)):
            moment = Moment(session_index, turn)
            for point in self.store.quoted_at(moment):
                self.mentions.learn(point)
            query = asked.get(turn - turn % 2)
            about_time = bool(query and query.calendar and query.turn == turn)
            found.extend(
                doubt
                for doubt in TurnAudit(self.store, self.mentions, moment, about_time).doubts()
                if not (query and self._is_hypothetical(doubt, query))
            )
            found.extend(doubts_about_cells(self.store, self.mentions, self.projects, moment))
        for doubt in found:
            append_to(self._doubts, doubt.topic, doubt)
            append_to(self._doubts_at, doubt.moment, doubt)

    def _is_hypothetical(self, doubt: Doubt, query: Query) -> bool:
        """Whether a doubt comes from a value that the query only proposes, or that is another project's."""
        if not (query.question and query.question.given):
            return False
        project_id = self.store.sessions[doubt.moment.session].project_id
        gold = filter(None, map(self.store.points.get, query.gold))
        elsewhere = (point.value for point in gold if point.project_id not in (None, project_id))
        return holds_any(doubt.sentence, (query.question.given, *elsewhere))

    def projects_begun(self, moment: Moment) -> tuple[str, ...]:
        """The ids of the projects that have had a session by then, in order."""
        begun = self._begun.get(None, ())
        return begun[
            : bisect_right(begun, moment.session, key=lambda each: self._sessions_by_project[each][0])
        ]

    def title_of(self, project_id: str, moment: Moment) -> str:
        """A project's title at a moment. Once there is a "second Lisbon trip", the earlier is the "first"."""
        title = self.projects[project_id].title
        return (
            f"first {title}" if self._first_sessions.get(f"second {title}", inf) <= moment.session else title
        )

    def session_indexes_of(self, project_id: str) -> tuple[int, ...]:
        """The indexes of a project's sessions."""
        return self._sessions_by_project.get(project_id, ())

    def doubts_at(self, moment: Moment) -> list[Doubt]:
        return list(self._doubts_at.get(moment, ()))

    def doubts_about_topic(self, topic: Topic, since: Moment, until: Moment) -> Iterator[Doubt]:
        return (doubt for doubt in self._doubts.get(topic, ()) if since <= doubt.moment <= until)

    def doubt_about_topic(self, topic: Topic, since: Moment, until: Moment) -> Doubt | None:
        return next(self.doubts_about_topic(topic, since, until), None)

    def doubt_about(self, point: Memory, until: Moment) -> Doubt | None:
        """The first doubt about a point since its value was stated, up to `until`.

        Only a new value ends a doubt. Repeating the old one does not, since it can come up without being
        current.
        """
        return self.doubt_about_topic(Topic.of(point), self.store.began(self.store.chain(point)[0]), until)

    def doubt_about_day(self, day: date, today: date, until: Moment) -> Doubt | None:
        """A recent sign that the day may have an appointment which memory missed, if there is one."""
        for token in (tokens(day.isoformat())[0], WEEKDAY_TOKENS[day.weekday()]):
            for doubt in self._doubts.get(day_topic(token), ()):
                age = today - self.store.sessions[doubt.moment.session].time.date()
                if doubt.moment <= until and age <= _DAY_STAYS_IN_DOUBT:
                    return doubt
        return None
