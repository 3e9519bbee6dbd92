"""`score --dry-run`: the calls, tokens and dollars of a run, before anything is paid or written.

Our own systems and the grading are run, with models that only count what they are sent. No other
system is started: a package's calls come from what it declares, or else are unknown.
"""

import json
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np

from memtrial.errors import InputError, Notify, stay_quiet
from memtrial.models.dry_run import Bill, BillLine, DryRunModel, UnsentCall, rates
from memtrial.models.embeddings import Embedder, is_provider_model
from memtrial.models.model import THINKING_ASSUMED
from memtrial.models.replies import JsonSchema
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
_SHARE_OF_ROOM_USED = 1 / 3
_WORDS_IN_A_FIELD, _ENTRIES_IN_A_LIST, _DIMENSIONS = 20, 3, 64
_ITS_OWN_CALLS = "memtrial cannot see its model calls"
_FILLS_THE_CAP = (
    "{} is not started in a dry run, so the estimate assumes that it fills its context at every query."
)
_REPLY_TOKENS = 200
_TALKS = (
    "{} would be sent {:,} turns, of {:,} tokens. Each request also holds its session so far, and a reply is "
    f"taken to have {_REPLY_TOKENS} tokens."
)

_Retrieved = dict[tuple[str, str], list[Retrieval]]
"""By system and timeline."""


class Spending(Record):
    """None stands for unknown."""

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
    every: list[Mapping[str, _Bill]] = []
    chosen = choose_cases(benchmark, first.limit, first.skip_types, first.seed, first.only)
    retrieved: _Retrieved = {}
    for cell in cells:
        varied = {name: getattr(cell, name) for name in (*GRID, "memory_judge") if name != "model"}
        settings = replace(first, **varied, model=first.model and (cell.model or first.model), metrics=())
        bills = _bills(settings)
        retrievers: list[Retriever] = [ResultsFile.read(results, benchmark, settings)] if results else []
        retrievers += (
            _DryRunSystem(spec, settings, bills[spec.name], retrieved if cells[1:] else None, bool(every))
            for spec in setup.specs
        )
        models = {each.name: bills[each.name].models() for each in retrievers}
        possible = possible_metrics({each.name: each.traits for each in retrievers}, benchmark, settings)
        engine = Engine(retrievers, possible, models, settings, stay_quiet)
        records = run_to_end(engine.run(chosen_timelines(benchmark, chosen))).records
        if not any(records.values()):
            raise InputError(f"{benchmark.path} has no queries to score")
        every.append(bills)
    unstarted = [spec.name for spec in setup.specs if not (_is_started(spec) or spec.chats) and first.model]
    notes = [_TALKS.format(name, bill.turns, bill.said) for name, bill in every[0].items() if bill.turns]
    return _summed(records, every, [*map(_FILLS_THE_CAP.format, unstarted), *notes])


def _estimate_again(run: Run, cells: Sequence[ScoreSettings], grid: Grid, notify: Notify) -> ScoreEstimate:
    every, judge = [], None
    for cell in cells:
        # Only the first model may be the judge by default.
        regrading = Regrading(
            run, cell if cell.model == cells[0].model else replace(cell, judge=judge), notify, grid
        )
        judge, bills = regrading.settings.judge or NO_JUDGE, _bills(regrading.calling)
        models = {each.name: bills[each.name].models() for each in regrading.retrievers}
        records = run_to_end(regrading.grade(models)).records
        every.append(bills)
    return _summed(records, every, [])


@dataclass
class _Bill(Bill):
    """One system's calls."""

    unknown: dict[str, StageEstimate] = field(default_factory=dict)
    turns: int = 0
    said: int = 0
    """For an assistant: the messages that it is sent, and their tokens."""

    def models(self) -> Models:
        return Models(*(self.model(role) if role in self.by_role else None for role in ("answer", "judge")))

    def model(self, role: str, stopwatch: Stopwatch | None = None) -> DryRunModel:
        """A model that counts each call, and replies with words from the prompt so that the run continues."""

        def respond(call: UnsentCall) -> str:
            request = call.request
            if call.schema:
                reply = json.dumps(_filled(call.schema, _phrases(request.prompt.user)))
            else:
                reply = "word" * round(request.max_tokens * _SHARE_OF_ROOM_USED)
            written = min(estimate_tokens(reply), request.max_tokens)
            self.add(stopwatch.stage if stopwatch else request.stage, role, call.input_tokens, written)
            return reply

        return DryRunModel(role, respond)

    def cannot_know(self, stage: str, why: str, model: str | None = None) -> None:
        self.unknown[stage] = StageEstimate(
            **dict.fromkeys(Spending.model_fields), model=model, why_unknown=why
        )

    def by_stage(self) -> dict[str, StageEstimate]:
        known = {stage: _priced(self.total(stage)) for stage in self.lines}
        return {stage: found for stage in _STAGES if (found := (known | self.unknown).get(stage))}


def _priced(line: BillLine) -> StageEstimate:
    cost = line.cost
    return StageEstimate(
        calls=line.calls,
        input_tokens=line.input_tokens,
        output_tokens=line.output_tokens,
        cost=None if cost is None else float(cost),
        model=str(line.rate.model),
        why_unknown=f"{line.rate.model} has no known price" if cost is None else None,
    )


def _bills(settings: ScoreSettings) -> defaultdict[str, _Bill]:
    """By system."""
    named = {role: getattr(settings, name) for role, name in MODEL_FIELDS.items()}
    models = {
        role: name for role, name in named.items() if name and (role != "embedder" or is_provider_model(name))
    }
    by_role = rates(models, settings, settings.servers)
    return defaultdict(lambda: _Bill(by_role))


def _phrases(text: str) -> Iterator[str]:
    words = text[-4000:].split() or ["none"]
    for start in count(0, _WORDS_IN_A_FIELD):
        yield " ".join(words[(start + place) % len(words)] for place in range(_WORDS_IN_A_FIELD))


def _filled(part: JsonSchema, phrases: Iterator[str]) -> object:
    """A portable schema has no references, and a constant in it is an enum."""
    if "anyOf" in part:
        return _filled(part["anyOf"][0], phrases)
    if "enum" in part:
        return part["enum"][0]
    if part["type"] == "object":
        return {name: _filled(inner, phrases) for name, inner in part["properties"].items()}
    if part["type"] == "array":
        entries = min(part.get("maxItems", _ENTRIES_IN_A_LIST), _ENTRIES_IN_A_LIST)
        return [_filled(part["items"], phrases) for _ in range(entries)]
    return next(phrases) if part["type"] == "string" else True if part["type"] == "boolean" else 1


@dataclass(frozen=True, kw_only=True)
class _DryRunEnv(SystemEnv):
    bill: _Bill

    def open_embedder(self) -> Embedder:
        return Embedder(None, self._hashed)

    async def _hashed(self, texts: Sequence[str]) -> list[list[float]]:
        """Texts that share words are near, which is enough to tell how much a system returns."""
        if is_provider_model(self.embedding_model):
            self.bill.add("embedding", "embedder", estimate_tokens(*texts), 0)
        places = (
            [zlib.crc32(word.encode(errors="replace")) % _DIMENSIONS for word in t.split()] for t in texts
        )
        return [np.bincount(each or [0], minlength=_DIMENSIONS).tolist() for each in places]


def _is_started(spec: SystemSpec) -> bool:
    return spec.kind in ("reference point", "re-implementation") and not spec.unforeseeable


@dataclass
class _Listener:
    """Stands in for an assistant."""

    name: str
    bill: _Bill

    def chat(self, user: str, session: str, time: str, messages: list[dict[str, str]]) -> str:
        before = self.bill.unknown.get("chat")
        calls, read = (before.calls or 0, before.input_tokens or 0) if before else (0, 0)
        self.bill.unknown["chat"] = StageEstimate(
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
        bill: _Bill,
        retrieved: _Retrieved | None,
        is_filled: bool,
    ) -> None:
        """A grid's first cell puts its retrievals in `retrieved`. Later ones find the system filled."""
        k = spec.k or settings.items_asked(spec.most_k)
        super().__init__(name=spec.name, k=k, setup=Setup(), traits=spec)
        self._spec, self._settings, self._bill = spec, settings, bill
        self._retrieved, self._is_filled = retrieved, is_filled
        if is_filled:
            return
        model = settings.system_model if spec.uses_model else None
        for stage, why in spec.unforeseeable.items():
            bill.cannot_know(stage, why, model)
        for stage in ("ingestion", "search") if spec.kind == "external" and not spec.chats else ():
            bill.cannot_know(stage, _ITS_OWN_CALLS)
        if spec.embeds and is_provider_model(settings.embedder) and not _is_started(spec):
            bill.cannot_know("embedding", "it embeds what its model writes", settings.embedder)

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
            system_model=self._bill.model("system", stopwatch),
            stopwatch=stopwatch,
        )
        if self._spec.chats:
            return await Conversation(self._spec, env).hold(self._script(timeline))
        async with aclosing(replay(self._spec, timeline, timeline.cases, k=self.k, env=env)) as replayed:
            return [retrieval async for retrieval in replayed]

    def _script(self, timeline: Timeline) -> list[Thread]:
        threads = script_for(timeline, self._settings)
        texts = [line.text for thread in threads for line in thread.lines]
        self._bill.turns += len(texts)
        self._bill.said += estimate_tokens(*texts)
        return threads

    async def _talked_to(self, timeline: Timeline) -> list[Retrieval]:
        """Its requests are counted. What it spends to answer them is its own affair."""
        stand_in = in_process(self.name, lambda: _Listener(self.name, self._bill))
        return await Conversation(stand_in, SystemEnv()).hold(self._script(timeline))

    def _assumed(self, timeline: Timeline) -> list[Retrieval]:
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
    records: Mapping[str, Sequence[object]], cells: Sequence[Mapping[str, _Bill]], notes: list[str]
) -> ScoreEstimate:
    stages = {name: _merged([bills[name].by_stage() for bills in cells]) for name in records}
    every = [stage for own in stages.values() for stage in own.values()]
    all_bills = [bill for bills in cells for bill in bills.values()]
    if any(bill.total(stage).rate.thinking for bill in all_bills for stage in bill.lines):
        notes = [*notes, f"Tokens out include {THINKING_ASSUMED}."]
    return ScoreEstimate(
        **_total(every),
        queries=len(next(iter(records.values()))),
        at_least=Spending(
            **{name: sum(getattr(s, name) or 0 for s in every) for name in Spending.model_fields}
        ),
        systems={
            name: SystemEstimate(**_total(own.values()), by_stage=own, turns=cells[0][name].turns or None)
            for name, own in stages.items()
        },
        assumptions=tuple(notes),
    )


def _merged(cells: Sequence[Mapping[str, StageEstimate]]) -> dict[str, StageEstimate]:
    def joined(texts: Iterable[str | None]) -> str | None:
        return ", ".join(dict.fromkeys(filter(None, texts))) or None

    parts = {stage: [each[stage] for each in cells if stage in each] for stage in _STAGES}
    return {
        stage: StageEstimate(
            **_total(own),
            model=joined(each.model for each in own),
            why_unknown=joined(each.why_unknown for each in own),
        )
        if own[1:]
        else own[0]
        for stage, own in parts.items()
        if own
    }


def _total(stages: Iterable[StageEstimate]) -> dict[str, Any]:
    """A stage with no model of ours adds no calls or tokens to ours, but may cost something."""
    every = list(stages)
    ours = [stage for stage in every if stage.model]
    totals = {}
    for name in Spending.model_fields:
        figures = [getattr(stage, name) for stage in (every if name == "cost" else ours)]
        totals[name] = None if None in figures else sum(figures)
    return totals
