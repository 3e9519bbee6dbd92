"""What `stats` reports. A figure that nothing can be measured for is None, never 0."""

from memtrial.records import Record


class Distance(Record):
    """How many sessions back one must read to have met the latest mention of every gold point."""

    median: float
    mean: float
    p90: float
    max: int


class QueryStats(Record):
    """The queries of a dataset, or those of one type. From `distance` on, only those with gold count."""

    count: int
    share: float
    with_gold: int
    distance: Distance | None
    spread_share: float | None
    """No single earlier session states all the gold."""
    stale_share: float | None
    """A gold point replaced an earlier value. Only memtrial's own datasets label that."""
    chain_share: float | None
    """A gold value was never said, and follows from deltas. Only our own datasets label that, too."""
    shortcuts: dict[str, float]
    """Each shortcut's recall_all@10."""


class Distinct(Record):
    """The share of a persona's texts that are distinct: the mean over personas, and the lowest."""

    mean: float
    worst: float
    worst_persona: str


class Repetition(Record):
    verbatim: Distinct
    masked: Distinct


class WorksheetStats(Record):
    """An edit gives a cell another value, or drops or moves a row."""

    count: int
    cells: int
    edits: int
    delta_share: float | None


class Stats(Record):
    name: str
    source: str
    personas: int
    sessions: int
    turns: int
    words: int
    worksheets: WorksheetStats | None
    queries_per_session: float | None
    queries: QueryStats | None
    by_type: dict[str, QueryStats]
    distinct: dict[str, Repetition]
    """For "queries", "turns" and "sentences"."""
