"""A query in its place in the history, with its ids looked up."""

from dataclasses import dataclass
from functools import cached_property

from memtrial.judges.proofs.history import History
from memtrial.judges.proofs.solution import Posed, Solution, Solver, Unsolvable
from memtrial.memory.claims import Claim, needed_of
from memtrial.memory.sheets import last_links
from memtrial.memory.store import Moment
from memtrial.memory.wording import Wording
from memtrial.records import Memory, Query, Session


@dataclass(frozen=True)
class Asked:
    query: Query
    history: History
    wording: Wording
    solve: Solver | None = None
    """That of its skill. A query of format 1 has none."""

    @cached_property
    def solution(self) -> Solution | str | None:
        """Or the reason why there is none."""
        query, history, session = self.query, self.history, self.session
        posed = Posed(
            history,
            history.projects[session.project_id],
            self.moment,
            session.time.date(),
            self.wording,
            tuple(self.gold),
            query.question,
            query.calendar,
            query.rework,
            query.unsaid,
        )
        try:
            return self.solve(posed) if self.solve else None
        except Unsolvable as reason:
            return str(reason)

    @property
    def skill_settles_gold(self) -> bool:
        return isinstance(self.solution, Solution) and self.solution.gold is not None

    @cached_property
    def moment(self) -> Moment:
        return self.history.store.moment(self.query.session_id, self.query.turn)

    @property
    def reply(self) -> Moment:
        return Moment(self.moment.session, self.moment.turn + 1)

    @property
    def session(self) -> Session:
        return self.history.store.sessions[self.moment.session]

    @property
    def text(self) -> str:
        return self.session.turns[self.query.turn].text

    @property
    def said_so_far(self) -> list[str]:
        """The session's turns up to and including the query."""
        return [turn.text for turn in self.session.turns[: self.query.turn + 1]]

    @cached_property
    def listed(self) -> list[Memory]:
        return [self.history.store.points[point_id] for point_id in self.query.gold]

    @cached_property
    def gold(self) -> list[Memory]:
        return last_links(self.listed)

    def needed_of(self, point: Memory) -> Claim:
        return needed_of(point, self.query)

    @cached_property
    def changes(self) -> list[Memory]:
        """The new values that the query itself brings."""
        store = self.history.store
        return [p for p in store.quoted_at(self.moment) if p.supersedes and store.began(p) == self.moment]

    @cached_property
    def stale(self) -> list[Memory]:
        """Recomputed from the gold, whatever the query itself lists."""
        return self.history.store.stale_among(self.gold)
