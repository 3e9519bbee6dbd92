"""`score --dry-run`: the calls, tokens and dollars of a run, before anything is paid or written.

Our own systems and the grading are run, with models that only count what they are sent. No other
system is started: a package's calls come from what it declares, or else are unknown.
"""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from memtrial.errors import InputError, Notify, stay_quiet
from memtrial.models.dry_run import Bill, BillLine, Rate, rates
from memtrial.models.embeddings import Embedder, is_provider_model
from memtrial.models.model import THINKING_ASSUMED
from memtrial.models.usage import estimate_tokens
from memtrial.options import GRID
from memtrial.output.benchmark import open_benchmark
from memtrial.records import CHARACTERS_PER_TOKEN, Record, Timeline
from memtrial.scoring.answer import MEMORIES_SHOWN, SESSIONS_SHOWN
from memtrial.scoring.applicable import possible_metrics
from memtrial.scoring.engine import Engine
from memtrial.scoring.folder import Run, is_run, read_run
from memtrial.scoring.grade import Models
from memtrial.scoring.outcomes import Setup
from memtrial.scoring.preparation import System, check_sources, set_up_run
from memtrial.scoring.regrade import Regrading
from memtrial.scoring.retrieve import ResultsFile, Retriever, script_for
from memtrial.scoring.sample import choose_cases, chosen_timelines
from memtrial.scoring.settings import MODEL_FIELDS, NO_JUDGE, Grid, ScoreSettings
from memtrial.systems.chat.conversation import Conversation
from memtrial.systems.chat.script import Thread
from memtrial.systems.protocol import Item
from memtrial.systems.replay import Retrieval, replay
from memtrial.systems.spec import Stopwatch, SystemEnv, SystemSpec
from memtrial.systems.transports.in_process import in_process
from memtrial.tasks import run_to_end

_STAGES = ("chat", "ingestion", "search", "embedding", "answer", "blanks", "judge", "memory_judge")
_DIMENSIONS = 64
_ITS_OWN_CALLS = "memtrial cannot see its model calls"
_FILLS_THE_CAP = (
    "{} is not started in a dry run, so the estimate assumes that it fills its context at every query."
)
_REPLY_TOKENS = 200
_TALKS = (
    "{} would be sent {:,} turns, with {:,} tokens in all. Each request also repeats the session so far. "
    f"The estimate assumes {_REPLY_TOKENS} tokens a reply."
)

_Retrieved = dict[tuple[str, str], list[Retrieval]]
"""The retrievals of each system on each timeline."""


class Spending(Record):
    """Calls, tokens and dollars. None stands for unknown."""

    calls: int | None
    input_tokens: int | None
    output_tokens: int | None
    cost: float | None
    """Dollars."""


class StageEstimate(Spending):
    model: str | None = None
    why_unknown: str | None = None


class SystemEstimate(Spending):
    by_stage: dict[str, StageEstimate]
    turns: int | None = None
    """How many messages an assistant would be sent."""


class ScoreEstimate(Spending):
    """What `score --dry-run --json` prints. Calls and tokens are those that go through memtrial."""

    queries: int
    at_least: Spending
    """The sum of the parts that are known."""
    systems: dict[str, SystemEstimate]
    assumptions: tuple[str, ...]


def estimate_score(
    data: str | Path,
    systems: System | Sequence[System] = (),
    settings: ScoreSettings | None = None,
    *,
    grid: Grid | None = None,
    results: str | Path | None = None,
    notify: Notify = stay_quiet,
) -> ScoreEstimate:
    """What `score` or `score_grid` would use, with no retry or cache hit. It needs no key or folder."""
    check_sources(data, systems, results)
    grid = grid or {}
    cells = (settings or ScoreSettings()).combinations(grid)
    # The contexts are judged once, however many models answer from them.
    cells = [
        replace(each, memory_judge=False) if at and each.shows == cells[at - 1].shows else each
        for at, each in enumerate(cells)
    ]
    if is_run(data):
        return _estimate_again(read_run(data), cells, grid, notify)
    benchmark = open_benchmark(data)
    benchmark.require_whole()
    setup = set_up_run(systems, cells[0], notify, needs_keys=False, private=benchmark.private)
    first = setup.settings
    costs: defaultdict[str, _SystemCosts] = defaultdict(_SystemCosts)
    chosen = choose_cases(benchmark, first.limit, first.skip_types, first.seed, first.only)
    retrieved: _Retrieved = {}
    for number, cell in enumerate(cells):
        varied = {name: getattr(cell, name) for name in (*GRID, "memory_judge") if name != "model"}
        settings = replace(first, **varied, model=first.model and (cell.model or first.model), metrics=())
        cell_rates = _rates(settings)
        retrievers: list[Retriever] = [ResultsFile.read(results, benchmark, settings)] if results else []
        retrievers += (
            _DryRunSystem(
                spec,
                settings,
                costs[spec.name],
                cell_rates,
                retrieved if cells[1:] else None,
                is_filled=number > 0,
            )
            for spec in setup.specs
        )
        models = {each.name: costs[each.name].grading_models(cell_rates) for each in retrievers}
        possible = possible_metrics({each.name: each.traits for each in retrievers}, benchmark, settings)
        engine = Engine(retrievers, possible, models, settings, stay_quiet)
        records = run_to_end(engine.run(chosen_timelines(benchmark, chosen)))
        if not any(records.values()):
            raise InputError(f"{benchmark.path} has no queries to score")
    unstarted = [spec.name for spec in setup.specs if not (_is_started(spec) or spec.chats) and first.model]
    notes = [_TALKS.format(name, own.turns, own.turn_tokens) for name, own in costs.items() if own.turns]
    return _summed(records, costs, [*map(_FILLS_THE_CAP.format, unstarted), *notes])


def _estimate_again(run: Run, cells: Sequence[ScoreSettings], grid: Grid, notify: Notify) -> ScoreEstimate:
    costs: defaultdict[str, _SystemCosts] = defaultdict(_SystemCosts)
    judge = None
    for cell in cells:
        # Only the first model may be the judge by default.
        regrading = Regrading(
            run, cell if cell.model == cells[0].model else replace(cell, judge=judge), notify, grid
        )
        judge, cell_rates = regrading.settings.judge or NO_JUDGE, _rates(regrading.calling)
        models = {each.name: costs[each.name].grading_models(cell_rates) for each in regrading.retrievers}
        records = run_to_end(regrading.grade(models))
    return _summed(records, costs, [])


def _rates(settings: ScoreSettings) -> dict[str, Rate]:
    named = {role: getattr(settings, name) for role, name in MODEL_FIELDS.items()}
    models = {
        role: name for role, name in named.items() if name and (role != "embedder" or is_provider_model(name))
    }
    return rates(models, settings, settings.servers)


@dataclass
class _SystemCosts:
    """What one system would cost, over every cell of a grid."""

    lines: list[BillLine] = field(default_factory=list)
    unknown: dict[str, StageEstimate] = field(default_factory=dict)
    """The stages that cannot be billed."""
    turns: int = 0
    """How many messages an assistant would be sent."""
    turn_tokens: int = 0

    def grading_models(self, rates: Mapping[str, Rate]) -> Models:
        bill = Bill(rates, self.lines)
        return Models(*(bill.replying_model(role) if role in rates else None for role in ("answer", "judge")))

    def cannot_know(self, stage: str, why: str, model: str | None = None) -> None:
        self.unknown[stage] = StageEstimate(
            **dict.fromkeys(Spending.model_fields), model=model, why_unknown=why
        )

    def by_stage(self) -> dict[str, StageEstimate]:
        bills = {stage: Bill({}, [line for line in self.lines if line.stage == stage]) for stage in _STAGES}
        return {
            stage: self.unknown.get(stage) or _priced(bill)
            for stage, bill in bills.items()
            if stage in self.unknown or bill.lines
        }


def _priced(bill: Bill) -> StageEstimate:
    models = dict.fromkeys(str(line.rate.model) for line in bill.lines)
    unpriced = dict.fromkeys(line.rate.model for line in bill.lines if line.cost is None)
    return StageEstimate(
        calls=bill.calls,
        input_tokens=bill.input_tokens,
        output_tokens=bill.output_tokens,
        cost=bill.cost,
        model=", ".join(models),
        why_unknown=", ".join(f"{model} has no known price" for model in unpriced) or None,
    )


@dataclass(frozen=True, kw_only=True)
class _DryRunEnv(SystemEnv):
    bill: Bill

    def open_embedder(self) -> Embedder:
        return Embedder(None, self._hashed)

    async def _hashed(self, texts: Sequence[str]) -> list[list[float]]:
        """Vectors of hashed words, which are good enough to tell how much a system returns."""
        if is_provider_model(self.embedding_model):
            self.bill.add("embedding", "embedder", estimate_tokens(*texts), 0)
        places = (
            [zlib.crc32(word.encode(errors="replace")) % _DIMENSIONS for word in t.split()] for t in texts
        )
        return [np.bincount(each or [0], minlength=_DIMENSIONS).tolist() for each in places]


def _is_started(spec: SystemSpec) -> bool:
    """Whether a dry run runs this system: it is one of ours, and its calls can be foreseen."""
    return spec.kind in ("reference point", "re-implementation") and not spec.unforeseeable


@dataclass
class _DryRunAssistant:
    """Counts the requests that an assistant would be sent. What it spends to answer them is unknown."""

    name: str
    costs: _SystemCosts

    def chat(self, user: str, session: str, time: str, messages: list[dict[str, str]]) -> str:
        before = self.costs.unknown.get("chat")
        calls, read = (before.calls or 0, before.input_tokens or 0) if before else (0, 0)
        self.costs.unknown["chat"] = StageEstimate(
            calls=calls + 1,
            input_tokens=read + estimate_tokens(*(each["content"] for each in messages)),
            output_tokens=(calls + 1) * _REPLY_TOKENS,
            cost=None,
            model=self.name,
            why_unknown=f"what {self.name} spends on a request, with its own prompts, memories and tools",
        )
        return "word" * _REPLY_TOKENS


class _DryRunSystem(Retriever):
    def __init__(
        self,
        spec: SystemSpec,
        settings: ScoreSettings,
        costs: _SystemCosts,
        rates: Mapping[str, Rate],
        retrieved: _Retrieved | None,
        is_filled: bool,
    ) -> None:
        """A grid's first cell saves its retrievals in `retrieved`. Later ones, `is_filled`, read them."""
        k = spec.k or settings.items_asked(spec.most_k)
        super().__init__(name=spec.name, k=k, setup=Setup(), traits=spec)
        self._spec, self._settings = spec, settings
        self._costs, self._bill = costs, Bill(rates, costs.lines)
        self._retrieved, self._is_filled = retrieved, is_filled
        if is_filled:
            return
        model = settings.system_model if spec.uses_model else None
        for stage, why in spec.unforeseeable.items():
            costs.cannot_know(stage, why, model)
        for stage in ("ingestion", "search") if spec.kind == "external" and not spec.chats else ():
            costs.cannot_know(stage, _ITS_OWN_CALLS)
        if spec.embeds and is_provider_model(settings.embedder) and not _is_started(spec):
            costs.cannot_know("embedding", "it embeds what its model writes", settings.embedder)

    async def retrieve(self, timeline: Timeline) -> list[Retrieval]:
        if not (_is_started(self._spec) or self._spec.chats):
            return self._assumed(timeline)
        kept = {} if self._retrieved is None else self._retrieved
        if not self._is_filled:
            play = self._replayed if _is_started(self._spec) else self._talked_to
            kept[self.name, timeline.id] = await play(timeline)
        return kept[self.name, timeline.id]

    async def _replayed(self, timeline: Timeline) -> list[Retrieval]:
        settings, stopwatch = self._settings, Stopwatch()
        env = _DryRunEnv(
            bill=self._bill,
            max_tokens=settings.budget,
            embedding_model=settings.embedder,
            system_model=self._bill.replying_model("system", lambda: stopwatch.stage),
            stopwatch=stopwatch,
        )
        if self._spec.chats:
            return await Conversation(self._spec, env).hold(self._script(timeline))
        async with aclosing(replay(self._spec, timeline, timeline.cases, k=self.k, env=env)) as replayed:
            return [retrieval async for retrieval in replayed]

    def _script(self, timeline: Timeline) -> list[Thread]:
        threads = script_for(timeline, self._settings)
        texts = [line.text for thread in threads for line in thread.lines]
        self._costs.turns += len(texts)
        self._costs.turn_tokens += estimate_tokens(*texts)
        return threads

    async def _talked_to(self, timeline: Timeline) -> list[Retrieval]:
        stand_in = in_process(self.name, lambda: _DryRunAssistant(self.name, self._costs))
        return await Conversation(stand_in, SystemEnv()).hold(self._script(timeline))

    def _assumed(self, timeline: Timeline) -> list[Retrieval]:
        """Retrievals that fill the context, for a system that is not started. Its ingestion is billed."""
        spec, settings = self._spec, self._settings
        added = timeline.sessions[: max(case.after for case in timeline.cases)]
        sizes = [estimate_tokens(*(turn.text for turn in session.turns)) for session in added]
        if (ingestion := spec.ingestion_estimate) and settings.system_model and not self._is_filled:
            calls = ingestion.calls_for(sizes)
            read = calls * ingestion.prompt_tokens + sum(sizes)
            self._bill.add("ingestion", "system", read, calls * ingestion.reply_tokens, calls)
        room = settings.max_context_tokens
        if spec.uncapped and ingestion and ingestion.tokens_a_call:
            room = ingestion.tokens_a_call
        elif settings.context == "memory" and ingestion and not spec.uncapped:
            # Its model writes each item, in one reply at most.
            room = min(room, MEMORIES_SHOWN * ingestion.reply_tokens)
        filler = "word " * (room * CHARACTERS_PER_TOKEN // 5)
        answer = filler[: 200 * CHARACTERS_PER_TOKEN] if spec.answers else None
        ids = [session.id for session in added]
        return [
            Retrieval(
                case, (Item(filler, ids[: case.after][-SESSIONS_SHOWN:]),) if case.after else (), answer
            )
            for case in timeline.cases
        ]


def _summed(
    records: Mapping[str, Sequence[object]], costs: Mapping[str, _SystemCosts], notes: list[str]
) -> ScoreEstimate:
    stages = {name: costs[name].by_stage() for name in records}
    every = [stage for own in stages.values() for stage in own.values()]
    if any(line.rate.thinking for own in costs.values() for line in own.lines):
        notes = [*notes, f"Tokens out include {THINKING_ASSUMED}."]
    return ScoreEstimate(
        **_total(every),
        queries=len(next(iter(records.values()))),
        at_least=Spending(
            **{name: sum(getattr(s, name) or 0 for s in every) for name in Spending.model_fields}
        ),
        systems={
            name: SystemEstimate(**_total(own.values()), by_stage=own, turns=costs[name].turns or None)
            for name, own in stages.items()
        },
        assumptions=tuple(notes),
    )


def _total(stages: Iterable[StageEstimate]) -> dict[str, Any]:
    """The fields of a `Spending`. A stage whose calls bypass memtrial counts only towards the cost."""
    every = list(stages)
    ours = [stage for stage in every if stage.model]
    totals = {}
    for name in Spending.model_fields:
        figures = [getattr(stage, name) for stage in (every if name == "cost" else ours)]
        totals[name] = None if None in figures else sum(figures)
    return totals
