"""What the exporters share: a tally of what was written and lost, and look-ups in a timeline."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from memtrial.memory.sheets import chain_of, last_links
from memtrial.output.importers.common import Imported
from memtrial.records import Case, Memory, ReworkClaim, Timeline

_NOT_READ = {
    "beam": "BEAM's rubrics, message ids and batches: the export is judged against the reference instead",
    "realmem": "RealMem's extracted_memory, which memtrial does not read",
    "locomo": "LoCoMo's turn ids, image links, summaries and observations, which memtrial does not read",
}
# An underscore between two letters, as in qa_score, is never emphasis.
_MARKUP = re.compile(r"[\\`*\[\]<>|~&$#]|(?<![^\W_])_|_(?![^\W_])")


@dataclass
class Tally:
    """What an export holds, and what it could not hold."""

    counts: Counter[str] = field(default_factory=Counter)
    _losses: dict[str, int | None] = field(default_factory=dict)

    def lose(self, what: str) -> None:
        """Record a loss that the format always has."""
        self._losses[what] = None

    def lose_some(self, what: str, number: int = 1) -> None:
        """Record a loss with a count. `what` has "{}" where the total goes."""
        if number:
            self._losses[what] = (self._losses.get(what) or 0) + number

    def lose_unread(self, source: str) -> None:
        if source in _NOT_READ:
            self.lose(_NOT_READ[source])

    def lose_choice_of_sessions(self, case: Case) -> None:
        """Record the loss for a format whose gold is a plain list of sessions."""
        self.lose_some(
            "queries with a fact that was stated in several sessions: {}. Any one is enough, but the export "
            "lists all as gold, so other scripts' recall and NDCG are stricter. `memtrial score` is "
            "unaffected",
            any(len(part.sessions) > 1 for point in case.gold for part in point.parts),
        )

    def losses(self) -> tuple[str, ...]:
        return tuple(
            what if number is None else what.format(f"{number:,}") for what, number in self._losses.items()
        )


def person_name(imported: Imported) -> str:
    """The name in the blueprint, or else the timeline's id."""
    name = imported.persona.plan.persona.name if imported.persona else None
    return name if name and name.strip() else imported.timeline.id


def asks_within_sessions(source: str) -> bool:
    """Whether the source's queries are turns of its sessions. LoCoMo's and LongMemEval's come after them."""
    return source in ("memtrial", "realmem")


def cases_by_session(timeline: Timeline) -> defaultdict[int, list[Case]]:
    """The cases by the index of the session that asks them. Those after the dialogue come after the last."""
    cases: defaultdict[int, list[Case]] = defaultdict(list)
    for case in timeline.cases:
        cases[case.after].append(case)
    return cases


class Labels:
    """What one of our datasets knows of a case beyond its gold points. Imported data has none of it."""

    def __init__(self, imported: Imported) -> None:
        persona = imported.persona
        self._memories = persona.memories_by_id if persona else {}
        self._queries = persona.queries_by_id if persona else {}

    def chains(self, case: Case) -> list[list[Memory]]:
        """The memories behind each point of `case.gold`. A value that was said outright is a chain of one."""
        query = self._queries.get(case.id)
        listed = [self._memories[memory_id] for memory_id in dict.fromkeys(query.gold if query else ())]
        return [self.chain_of(memory) for memory in last_links(listed)]

    def chain_of(self, memory: Memory) -> list[Memory]:
        return chain_of(memory, self._memories)

    def rework(self, case: Case) -> ReworkClaim | None:
        query = self._queries.get(case.id)
        return query.rework if query else None


def escaped(value: object) -> str:
    """Users' text for Markdown: on one line, and safe in a table's cell."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(str(value).split()))
