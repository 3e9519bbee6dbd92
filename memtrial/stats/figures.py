"""What `stats` reports. A figure that nothing can be measured for is None, never 0."""

from collections.abc import Sequence

import numpy as np

from memtrial.records import Record


def percentile(values: Sequence[int], percent: int) -> int:
    """The percentile without interpolation, so that it is one of the values."""
    return int(np.percentile(values, percent, method="inverted_cdf"))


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
    """The share for which no single earlier session states all the gold."""
    stale_share: float | None
    """The share with a gold point that replaced an earlier value. Only memtrial's own datasets label this."""
    chain_share: float | None
    """The share with a gold value that only follows from deltas. Only memtrial's own datasets label this."""
    shortcuts: dict[str, float]
    """Each shortcut's recall_all@10."""


class Band(Record):
    """The queries that reach back more tokens than `above`, and at most `up_to`, if that is set."""

    above: int
    up_to: int | None
    queries: int


class Reach(Record):
    """Tokens from a query's session back to the start of the oldest one that it needs.

    Each gold point, and each link of a chain, counts where it was last stated. Only queries with gold in an
    earlier session count.
    """

    queries: int
    median: int
    p90: int
    max: int
    histogram: tuple[Band, ...]
    late_queries: int
    """The queries in the second half of their history, by tokens. The two shares below are of these."""
    late_over_128k: float | None
    late_over_half: float | None
    """The share that reach back more than half of their whole history."""


class Hurdles(Record):
    """Shares of all queries. A query can have several hurdles."""

    any: float
    each: dict[str, float]


class Words(Record):
    p5: int
    median: int
    p95: int


class TurnStats(Record):
    user_words: Words | None
    multiline_share: float | None
    """The share of the user's turns with several lines. Empty turns do not count, here or in `user_words`."""
    figure_share: float | None
    """The share of the assistant's characters that are in a sentence with a digit, list numbering aside."""


class Span(Record):
    """The least, the median and the most of a figure, over the personas' histories."""

    min: int
    median: int
    max: int


class Distinct(Record):
    """The share of a persona's texts that are distinct: the mean over personas, and the lowest."""

    mean: float
    worst: float
    worst_persona: str


class Repetition(Record):
    verbatim: Distinct
    masked: Distinct


class WorksheetStats(Record):
    """Counts over all worksheets. An edit gives a cell another value, or drops or moves a row."""

    count: int
    cells: int
    edits: int
    delta_share: float | None


class Histories(Record):
    personas: int
    sessions: int
    turns: int
    words: int
    history_tokens: Span | None
    history_days: Span | None
    """The days from the earliest session to the latest."""
    text: TurnStats


class Stats(Histories):
    name: str
    source: str
    worksheets: WorksheetStats | None
    queries_per_session: float | None
    queries: QueryStats | None
    by_type: dict[str, QueryStats]
    reach: Reach | None
    reach_by_skill: dict[str, Reach]
    hurdles: Hurdles | None
    """Only memtrial's own datasets, and their exports, label hurdles."""
    distinct: dict[str, Repetition]
    """The repetition among "queries", "turns" and "sentences"."""
