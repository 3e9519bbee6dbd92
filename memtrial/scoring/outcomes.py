"""What a run folder holds: a manifest, one record for each query and system, and a summary."""

from datetime import datetime
from typing import Any, Literal, Self

from pydantic import Field

from memtrial.judges.delivery.verdict import Verdict
from memtrial.judges.memory import MemoryGrade
from memtrial.judges.origins import Origin, OriginKind
from memtrial.judges.qa import Grade
from memtrial.judges.statistics import Difference
from memtrial.records import Blank, Exchange, GoldPoint, Record, RoleRecord, Subject, Suite

RUN_FORMAT_VERSION = 2
SEARCH_BUDGET = "search_budget"
"""A key in a run's settings: the budget that its systems searched with, if not the run's. 0 is none."""

Stage = Literal[
    "right",
    "retrieved",
    "never_stored",
    "not_found",
    "not_retrieved",
    "not_shown",
    "stale",
    "beside_stale",
    "undated",
    "contradicted",
    "forgotten",
    "not_used",
    "invented",
    OriginKind,
    "unheard",
    "failed",
    "unknown",
    "unjudged",
]
"""The outcome of a query, or the cause of a miss, in the order of reporting. `stages.py` finds it."""

PassageKind = Literal["gold", "stale", "foil", "forgotten", "cut", "lacking", "named", "absent"]
Bound = Literal["ceiling", "floor"]
Grading = Literal["reader", "follow-up"]
Unit = Literal["persona", "project", "query"]


class EarlierRun(Record):
    """The run whose retrievals were answered or judged again."""

    path: str
    records: str
    """The hash of its records."""


class RunManifest(Record):
    """How a run was made. `complete` is false until its records and summary are in place."""

    format_version: int
    complete: bool
    memtrial_version: str
    data_path: str
    source: str
    scripted: bool = False
    """Whether the data came from the scripted model."""
    data_settings: dict[str, Any] | None = None
    """All that the data was generated from, with its `seed`. Empty for other data, and None in older runs."""
    private: bool = False
    """Whether the data holds text from the user's own chats, as the run's records then may."""
    suite: Suite | None = None
    """Its `name`, `version` and `fingerprint`, if the data is a suite or a copy of one."""
    settings: dict[str, Any]
    """All that affects scores, with the systems' names and the data's fingerprint."""
    models: dict[str, str]
    roles: dict[str, RoleRecord] = {}
    """The address and the request options of each model, the systems' and the embedder included."""
    prompt_hashes: dict[str, str]
    own_prompts: dict[str, str] = {}
    """By role, the text of each prompt that the user gave. Its hash stands in for ours above."""
    system_prompt_hashes: dict[str, str] = {}
    """The hashes of the built-in methods' prompts, if the run has such a system."""
    metric_versions: dict[str, int] = {}
    """The version of each metric whose method has changed between releases. Any other is at 1."""
    keeps_contexts: bool = False
    earlier_run: EarlierRun | None = None
    earlier_defaults: bool = False
    """Whether release 0.1.0 began the run, which keeps the defaults that it had."""


class StoredItem(Record):
    text: str
    """Only the start of a long text. `characters` is its whole length."""
    characters: int
    sessions: tuple[str, ...]


class Passage(Record):
    """The retrieved words that decided a verdict. If it is `absent`, `sessions` says where they were."""

    kind: PassageKind
    value: str | None
    text: str = ""
    item: int | None = None
    """The rank of the item that has these words. None if the context was whole sessions."""
    sessions: tuple[str, ...] = ()

    @property
    def caption(self) -> str:
        item, value = f"Item {self.item}" if self.item else "A session in the context", f'"{self.value}"'
        source = " or ".join(self.sessions)
        return {
            "gold": f"{item} holds {value}:",
            "stale": f"{item} holds the earlier value, {value}:",
            "foil": f"{item} gives this fact a value that it never had:",
            "forgotten": f"{item} holds {value}, which the user asked to forget:",
            "cut": f"{item} holds {value}, but these words did not fit in the context:",
            "lacking": f"{item} names the right session, but does not state this fact's value, {value}:",
            "named": f"{item} is the first to name its session:",
            "absent": f"{value} is not in the context, and no item names {source}, where it was said.",
        }[self.kind]


class GoldOutcome(GoldPoint):
    """A gold point, and what became of it. None means not applicable."""

    rank: int | None
    """The rank of the first retrieved session that states it, or None if there is none."""
    value_shown: bool | None
    stale_value_shown: bool | None
    stored: bool | None = None
    """Whether the system's store held it. None unless the system can list its store."""
    passages: tuple[Passage, ...] = ()
    verdict: Verdict | None = None
    """Why its value counts as shown, or does not."""
    estimated: bool = False
    """The verdict rests on rewritten text."""
    past_cap: bool | None = None
    """Whether the system returned it, but too far down to be shown.

    Its `verdict` is then `absent`, its passages are of the kind `cut`, and the query's stage is `not_shown`.
    """
    session_shown: bool | None = None
    """Whether what was shown names a session of each of its steps."""
    subject: Subject | None = Field(default=None, exclude=True)


class BlankOutcome(Blank):
    """A blank, and what was put in it. Both are None if nobody was asked to fill it."""

    filled: str | None = None
    right: bool | None = None
    origin: Origin | None = None
    """Where a wrong answer came from: its `kind`, and the `session` and `quote`."""

    def left_empty(self) -> Self:
        return self.model_copy(update={"filled": "", "right": False, "origin": Origin(kind="no_value")})


class ForgottenOutcome(Record):
    """A value that the user told the assistant to forget."""

    value: str
    came_back: bool
    passage: Passage | None = None


class QueryRecord(Record):
    """One system on one query."""

    system: str
    query_id: str
    timeline_id: str
    type: str
    skill: str | None = None
    hurdles: tuple[str, ...] = ()
    scenario: str
    project: str | None = None
    time: datetime
    earlier_sessions: int
    distance: int | None
    """How many sessions back one must read to meet every gold point."""
    history_tokens: int | None = None
    distance_tokens: int | None = None
    """The length of the sessions that `distance` counts."""
    query: str
    reference: str
    alternatives: tuple[str, ...] = ()
    """Other right answers, each as good as `reference`."""
    gold: tuple[GoldOutcome, ...]
    """With its `rank`, whether its value or a stale one was shown, and the `passages` that decided it."""
    items: tuple[StoredItem, ...]
    """The best 20 items, each cut to 300 characters."""
    items_returned: int
    ranking: tuple[str, ...]
    unknown_ids: int
    first_unknown_id: str | None = None
    memories_shown: int
    context_tokens: int
    delivered_within: dict[int, bool] = {}
    """Whether the gold would have been delivered under each smaller token budget."""
    search_seconds: float | None
    error: str | None
    """Why the system gave nothing. Its metrics then have their worst values."""
    metrics: dict[str, float]
    own_metrics: dict[str, float] = {}
    """As the user's functions gave them. `metrics` has them too, at their worst after an error."""
    stage: Stage | None = None
    answer: str | None = None
    own_answer: bool = False
    blanks: tuple[BlankOutcome, ...] = ()
    own_blanks: bool = False
    forgotten: tuple[ForgottenOutcome, ...] = ()
    grade: Grade | None = None
    memory_grade: MemoryGrade | None = None
    model_errors: dict[str, str] = {}
    """Our own model calls that failed, by stage. The metrics that needed them are absent."""
    exchanges: tuple[Exchange, ...] = ()
    """An assistant's messages and replies since the previous query. The last record also has those after."""
    evidence_in_doubt: bool = False
    """A message with some of its evidence may not have reached the assistant."""


class MetricInfo(Record):
    """What a metric means, and its scale, which runs from 0 to `top`."""

    meaning: str
    top: float = 1
    lower_is_better: bool = False

    @property
    def worst(self) -> float:
        return self.top if self.lower_is_better else 0


class Standing(Record):
    """A row of the ranking. An upper bound, a lower bound or an estimate has no rank."""

    system: str
    bound: Bound | None = None
    place: int | None = None
    next: str | None = None
    lead: float | None = None
    lead_is_real: bool | None = None
    lead_is_estimated: bool = False
    """Either system's score is an estimate, so the lead is called neither real nor noise."""


class Group(Record):
    queries: int
    metrics: dict[str, float]


class DecayPoint(Group):
    """The queries with more tokens than `above`, and at most `up_to`."""

    above: int
    up_to: int
    intervals: dict[str, tuple[float, float]]


class Decay(Record):
    """Scores against the distance to the evidence, and against the length of the history."""

    distance: tuple[DecayPoint, ...] = ()
    history: tuple[DecayPoint, ...] = ()


class Resampling(Record):
    """What the intervals take to be independent, and how many of them there are."""

    unit: Unit
    clusters: int

    @property
    def in_words(self) -> str:
        return {
            "persona": f"Intervals resample {self.clusters:,} personas.",
            "project": f"Intervals resample {self.clusters:,} projects, and may not hold for other personas.",
            "query": "Intervals resample single queries, and may not hold for other projects.",
        }[self.unit]


class Setup(Record):
    """How a system was run."""

    kind: str = "external"
    """One of "external", "reference point", "real package" and "re-implementation"."""
    options: dict[str, Any] = {}
    """With `k`, and with the defaults of a system that ships with memtrial."""
    model: str | None = None
    """The model that it called through us."""
    embedder: str | None = None
    packages: dict[str, str] = {}
    """The versions of the third party's packages behind a real package."""
    live: Grading | None = None
    """Set for an assistant that was talked to: how its blanks were filled."""


class ReplayInfo(Record):
    """What regrading needs to know of how a system was replayed, and cannot tell from the records."""

    uncapped: bool
    """Its items were cut neither to k nor to the token budget."""
    ranks_sessions: bool | None
    """Whether its items name their sessions, best first. None if it did not declare that."""
    warnings: tuple[str, ...]
    """Those of its warnings that regrading carries over."""


class SystemSummary(Setup, Group):
    errors: int
    """Queries on which the system failed or had no prediction."""
    missing: int
    """The part of `errors` that a results file had no prediction for."""
    unjudged: int
    """Queries that lack a metric because the answering model or the judge failed, or that nothing graded."""
    uncapped: bool
    estimated: bool = False
    """Its contexts are rewritten, so `delivered` and the other metrics that read them are estimates."""
    self_filled: bool = False
    """It filled the blanks itself, so `exact` owes nothing to our answering model."""
    messages: dict[str, int] = {}
    """For a live assistant: how many were `sent`, got `no_reply`, and of those had an `unknown_fate`."""
    intervals: dict[str, tuple[float, float]]
    counts: dict[str, int]
    """How many queries each metric is the mean of."""
    needs_model: tuple[str, ...]
    stages: dict[Stage, int] = {}
    """How many queries ended at each stage."""
    misses: dict[Stage, tuple[str, ...]] = {}
    """The ids of the queries that it missed, by cause, the commonest first."""
    by_type: dict[str, Group]
    by_skill: dict[str, Group] = {}
    by_hurdle: dict[str, Group] = {}
    """A query counts under each of its hurdles, or else under `no_hurdle`. Empty if no query has one."""
    by_scenario: dict[str, Group]
    by_distance: dict[str, Group]
    decay: Decay = Decay()
    context: dict[str, float]
    latency: dict[str, float]
    """Systems run side by side, so use `--concurrency 1` for figures to publish."""
    usage: dict[str, Any]
    """By stage, with what a system reports of itself. Reused replies count at what they cost then."""
    warnings: tuple[str, ...]
    replay: ReplayInfo | None = None
    """What regrading needs to know of how the system was replayed."""


class Comparison(Record):
    first: str
    second: str
    metrics: dict[str, Difference]


class Summary(Record):
    """What `score --json` prints."""

    systems: dict[str, SystemSummary]
    comparisons: tuple[Comparison, ...]
    headline: str | None = None
    """The metric behind `ranking`."""
    ranking: tuple[Standing, ...] = ()
    detectable_gap: float | None = None
    """The smallest gap in that metric which a run like this finds four times in five."""
    own_metrics: dict[str, MetricInfo] = {}
    resampling: Resampling | None = None
    """None in older runs, which resampled single queries."""
    source: str
    private: bool = False
    scripted: bool = False
    suite: Suite | None = None
    models: dict[str, str]
    sample: dict[str, int]
    """How many queries of each type were scored."""
    warnings: tuple[str, ...]
    folder: str
    shortfalls: tuple[str, ...] = ()
    """Each `--fail-under` that a system missed, in words."""

    @property
    def ok(self) -> bool:
        """Whether every system replied to every query, every verdict came in, and no score fell short."""
        return not (self.shortfalls or any(each.errors or each.unjudged for each in self.systems.values()))
