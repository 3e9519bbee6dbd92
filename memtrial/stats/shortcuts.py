"""How far a system gets with no real memory. They are replayed and measured exactly as `score` does it."""

from collections import defaultdict
from contextlib import aclosing

import numpy as np

from memtrial.errors import MemtrialError
from memtrial.judges.retrieval import rank_sessions, retrieval_metrics
from memtrial.memory.search import terms
from memtrial.records import Case, Timeline
from memtrial.systems.builtin.baselines import Bm25, words_of
from memtrial.systems.builtin.keyword_index import Scores, best_first
from memtrial.systems.protocol import Item, TurnData
from memtrial.systems.registry import resolve_system
from memtrial.systems.replay import replay
from memtrial.systems.spec import SystemEnv
from memtrial.systems.transports.in_process import in_process

_CUTOFF = 10
METRIC = f"recall_all@{_CUTOFF}"

# The formula is the best of 160 settings of context, its weight, the recency bonus and this half-life, on
# five RealMem personas (687 queries). There it has 0.709, the next ten 0.699 to 0.706, and bm25 0.643.
# Tuning it on generated data would defeat its purpose.
_HALF_LIFE_IN_SESSIONS = 20


class Bm25InContext(Bm25):
    """BM25 of the query and of the session so far, in equal parts, with up to double for a recent session."""

    async def search(self, user: str, query: str, time: str, context: list[TurnData], k: int) -> list[Item]:
        relevance = self._shares_of_best(query) + self._shares_of_best(words_of(context))
        ages = np.arange(len(self.sessions), 0, -1)
        recency = 1 + 0.5 ** (ages / _HALF_LIFE_IN_SESSIONS)
        return [self.sessions[place] for place in best_first(relevance * recency, k)]

    def _shares_of_best(self, text: str) -> Scores:
        scores = self._index.scores(terms(text))
        return scores / (scores.max(initial=0.0) or 1.0)


async def try_shortcuts(timeline: Timeline, cases: list[Case]) -> dict[str, dict[str, float]]:
    """`METRIC` by case id and then by shortcut. Every case must have gold."""
    env = SystemEnv()
    shortcuts = (
        resolve_system("bm25"),
        in_process("bm25+context+recency", lambda: Bm25InContext(env)),
        resolve_system("recent"),
        resolve_system("oracle"),
    )
    found: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for shortcut in shortcuts:
        async with aclosing(replay(shortcut, timeline, cases, k=_CUTOFF, env=env)) as retrievals:
            async for retrieval in retrievals:
                case = retrieval.case
                if retrieval.error:
                    raise MemtrialError(f"{shortcut.name} failed on query {case.id}: {retrieval.error}")
                ranking = rank_sessions(item.sessions for item in retrieval.items)
                found[case.id][shortcut.name] = retrieval_metrics(case.gold, ranking)[METRIC]
    return found
