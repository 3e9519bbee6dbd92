"""Histories to train on, made in memory, and rewards that are worked out as `score` works them out."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

from memtrial.blueprints.scenarios.library import built_in_names
from memtrial.errors import InputError, stay_quiet
from memtrial.files.reading import parse_record
from memtrial.generator.persona_run import play_scripted
from memtrial.generator.settings import settings_from
from memtrial.generator.setup.job import Job, prepare
from memtrial.generator.setup.trial import require_queries
from memtrial.judges.blanks import is_right
from memtrial.options import SCRIPTED
from memtrial.output.benchmark import open_benchmark
from memtrial.output.dataset import with_complete_blanks
from memtrial.output.importers.native import timeline_of
from memtrial.records import Blank, Case, Query, Session, Timeline
from memtrial.scoring.answer import History
from memtrial.scoring.measure import Delivery
from memtrial.scoring.settings import ScoreSettings
from memtrial.systems.protocol import CallFailed, Item
from memtrial.systems.replies import read_fillings, read_reply
from memtrial.tasks import run_to_end

HELD_OUT = ("career", "fitness", "project-management")
"""The scenarios of the split `test`."""
_SETTINGS = ("projects", "sessions", "tokens", "difficulty", "style", "query_mix", "skill_mix")
# With one seed, the two splits would have the same people, and so the same facts about them.
_TEST_SEEDS = 2**64


@dataclass(frozen=True, eq=False)
class Episode:
    """One person's history. A query may see `sessions[: query.after]` and its own `context`, and no more."""

    timeline: Timeline

    def __repr__(self) -> str:
        return f"<Episode {self.timeline.id}: {len(self.sessions)} sessions, {len(self.queries)} queries>"

    @property
    def sessions(self) -> tuple[Session, ...]:
        return self.timeline.sessions

    @property
    def queries(self) -> tuple[Case, ...]:
        """The queries, in the order in which they are asked."""
        return self.timeline.cases


def episodes(
    seed: int = 0, *, count: int | None = None, split: Literal["train", "test"] | None = None, **settings: Any
) -> Iterator[Episode]:
    """Scripted histories, each of a new person, without end or up to `count`. Nothing is written.

    The two values of `split` share no scenario. `settings` are those of `generate` that shape a history:
    `projects` (by default all), `sessions` or `tokens`, `difficulty`, `style`, `query_mix` and `skill_mix`.
    """
    if unknown := [name for name in settings if name not in _SETTINGS]:
        raise InputError(f"episodes has no setting {unknown[0]!r}. It has {', '.join(_SETTINGS)}.")
    if count is not None and count < 0:
        raise InputError(f"count must be 0 or more, not {count}")
    if split not in (None, "train", "test"):
        raise InputError(f"split must be 'train' or 'test', not {split!r}")
    if split and "projects" in settings:
        raise InputError("give split or projects, not both: a split is a choice of the built-in projects")
    projects = [name for name in built_in_names() if not split or (name in HELD_OUT) == (split == "test")]
    chosen = settings_from({"projects": projects, "seed": seed, "model": SCRIPTED} | settings)
    # With as many personas as projects, each person starts on another.
    changes = {"personas": len(chosen.projects), "seed": chosen.seed + _TEST_SEEDS * (split == "test")}
    job = prepare(chosen.model_copy(update=changes))
    require_queries(job.brief.scenarios, stay_quiet)
    return (_episode(job, index) for index in itertools.islice(itertools.count(), count))


def _episode(job: Job, index: int) -> Episode:
    persona = run_to_end(play_scripted(job, index))
    return Episode(timeline_of(with_complete_blanks(persona, english=True)))


def read_episodes(data: str | Path) -> Iterator[Episode]:
    """The histories of a suite or a dataset, such as one that a model wrote."""
    return map(Episode, open_benchmark(data).timelines())


def grade(query: Case | Query | Mapping[str, Any], fillings: str | Sequence[str]) -> int:
    """1 if every blank is filled rightly, and else 0: the metric `exact`.

    `fillings` has a string for each blank, in order, and anything else earns 0. `query` may also be a line
    of queries.jsonl.
    """
    if isinstance(query, Mapping):
        blanks = tuple(parse_record(Blank, each, "a query's blank") for each in query.get("blanks") or ())
    else:
        blanks = query.blanks
    if not blanks:
        raise InputError("the query has no blanks, so only a judge can grade its answer")
    try:
        filled = read_fillings([fillings] if isinstance(fillings, str) else fillings, len(blanks)).blanks
    except CallFailed:
        return 0
    return int(all(map(is_right, blanks, filled or ())))


def grade_context(
    episode: Episode,
    query: Case,
    items: str | Sequence[str | Item | Mapping[str, Any]],
    *,
    max_tokens: int = ScoreSettings.max_context_tokens,
) -> int | None:
    """1 if the first `max_tokens` of `items` establish the answer, and else 0: the metric `delivered`.

    An item is a text, or is as a system's search returns it. It is None for a query with nothing to find.
    """
    if query not in episode.queries:
        raise InputError("the query is not one of this episode's")
    listed = [items] if isinstance(items, str) else items
    try:
        found = read_reply([Item(each) if isinstance(each, str) else each for each in listed]).items
    except CallFailed as failure:
        raise InputError(str(failure)) from None
    if query.unanswerable or not any(point.value for point in query.gold):
        return None
    history, settings = _history(episode), _budget(max_tokens)
    shown = history.shown(query, found[: settings.items_asked()], settings, uncapped=False)
    return int(Delivery(history, query, found, shown).is_within(max_tokens))


@lru_cache(maxsize=32)
def _history(episode: Episode) -> History:
    """The episode's history, which caches what it parses. It is not a field, so an episode can be pickled."""
    return History(episode.timeline)


@lru_cache
def _budget(tokens: int) -> ScoreSettings:
    return ScoreSettings(max_context_tokens=tokens)
