"""Judges, answers or scores a finished run again, from what it kept. No system is started."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, cast

from memtrial import __version__
from memtrial.errors import InputError, MemtrialError, Notify, stay_quiet
from memtrial.files.writing import file_hash
from memtrial.judges.origins import Origins
from memtrial.models.settings import RoleSettings, request_options
from memtrial.output.benchmark import Benchmark
from memtrial.prompts.own import OwnPrompt
from memtrial.records import Case, Timeline
from memtrial.scoring.applicable import Applicable
from memtrial.scoring.contexts import CONTEXTS, AnswerInput, InputsBySystem, SavePacked, read_contexts
from memtrial.scoring.engine import Batch, Engine, Graded, TimelineSource
from memtrial.scoring.folder import RECORDS, Run, counted_records
from memtrial.scoring.grade import ModelGrader, Models
from memtrial.scoring.metrics import METRIC_VERSIONS
from memtrial.scoring.outcomes import (
    RUN_FORMAT_VERSION,
    SEARCH_BUDGET,
    BlankOutcome,
    EarlierRun,
    QueryRecord,
    RunManifest,
    Setup,
    SystemSummary,
)
from memtrial.scoring.own_metrics import load_metrics
from memtrial.scoring.preparation import data_of, described_prompts, refuse_unused_prompts
from memtrial.scoring.retrieve import Retriever, with_totals
from memtrial.scoring.sample import chosen_timelines
from memtrial.scoring.settings import NAMED_ONLY, NO_JUDGE, PROMPT_FIELDS, ScoreSettings
from memtrial.scoring.upgrade import input_without_context
from memtrial.systems.protocol import Tokens
from memtrial.systems.registry import LIVE
from memtrial.systems.replay import Retrieval
from memtrial.systems.selection import read_selection
from memtrial.systems.spec import Kind, Traits

_SHOWN = ("context", "max_context_tokens")
_FIXED = ("k", "limit", "skip_types", "only", "seed", "system_model", "embedder")
_CALLS_OF = {"answer": ("answer", "blanks"), "judge": ("judge", "memory_judge")}
_NO_CONTEXTS = "was made by an earlier release, which kept only the start of each item"


def without_fixed(settings: ScoreSettings) -> ScoreSettings:
    """The settings, with the defaults for those that regrading cannot change."""
    return replace(settings, **{name: getattr(ScoreSettings(), name) for name in _FIXED})


def refuse_live(systems: Iterable[str]) -> None:
    for name in systems:
        if name.startswith(LIVE):
            raise InputError(
                f"{name} answers from its context as it talks, so each context needs its own run"
            )


def _usual_k(settings: ScoreSettings) -> int:
    return replace(settings, k=None).items_asked()


class SavedSystem(Retriever):
    """A system of a finished run, which returns its saved items. Its time and tokens are carried over."""

    def __init__(
        self, name: str, summary: SystemSummary, records: list[QueryRecord], redone: set[str]
    ) -> None:
        assert summary.replay
        self._replay = summary.replay
        super().__init__(
            name=name,
            k=summary.options.get("k", ScoreSettings(context="memory").items_asked()),
            setup=Setup(**{field: getattr(summary, field) for field in Setup.model_fields}),
            traits=Traits(
                kind=cast(Kind, summary.kind),
                chats=bool(summary.live),
                uncapped=self._replay.uncapped,
                ranks_sessions=self._replay.ranks_sessions,
            ),
        )
        self.records = {record.query_id: record for record in records}
        self.inputs: dict[str, AnswerInput] = {}
        """What it returned for each query of the timelines that are about to be retrieved."""
        self._summary, self._redone = summary, redone
        self._most: int | None = None

    def lower_k(self, earlier: ScoreSettings, settings: ScoreSettings) -> None:
        """Returns no more items than a run of its own with the new settings would ask for."""
        k, has_own_k = settings.items_asked(), "k" in read_selection(self.name)[1]
        if k < min(self.k, earlier.items_asked()) and not has_own_k:
            self.k, self._most = k, None if self.traits.uncapped else k
            self.setup = self.setup.model_copy(update={"options": self.setup.options | {"k": k}})

    async def retrieve(self, timeline: Timeline) -> list[Retrieval]:
        return list(map(self._retrieval, timeline.cases))

    def _retrieval(self, case: Case) -> Retrieval:
        record, saved = self.records[case.id], self.inputs.pop(case.id)
        return Retrieval(
            case,
            tuple(saved.items or ())[: self._most],
            saved.own_answer,
            seconds=record.search_seconds,
            usage=Tokens(),
            error=record.error,
            blanks=[blank.filled or "" for blank in record.blanks] if record.own_blanks else None,
            stored=tuple(point.stored for point in record.gold),
            exchanges=record.exchanges,
            evidence_in_doubt=record.evidence_in_doubt,
        )

    def warnings(self) -> Iterator[str]:
        return iter(self._replay.warnings)

    def latency(self) -> dict[str, float]:
        return self._summary.latency

    def usage(self) -> dict[str, Any]:
        old, new = self._summary.usage, super().usage()
        kept = {stage: spent for stage, spent in old["by_stage"].items() if stage not in self._redone}
        unreported = {*new["unreported"], *(set(old["unreported"]) - self._redone)}
        totals = with_totals(
            kept | new["by_stage"], unreported, old["model_versions"] | new["model_versions"]
        )
        return totals | {"earlier_stages": sorted(kept.keys() - new["by_stage"])}


class Regrading:
    """Decides what to redo in a finished run, and redoes it.

    `settings` are those of the new run, with both models resolved. `calling` is the same, without the
    answering model if every answer is kept.
    """

    def __init__(
        self, run: Run, settings: ScoreSettings, notify: Notify, given: Collection[str] = ()
    ) -> None:
        """`given` names the settings that count even where they are at their defaults."""
        self._run, stored = run, run.manifest.settings
        self._earlier = ScoreSettings(**{name: stored[name] for name in (*_FIXED, *_SHOWN) if name in stored})
        self._records: dict[str, list[QueryRecord]] = {name: [] for name in run.summary.systems}
        for record in counted_records(run.records(), run.summary, run.folder / RECORDS):
            self._records[record.system].append(record)
        self._has_contexts = run.manifest.keeps_contexts
        settings = self._shown_as(settings, given)
        self.shows_again = settings.shows != self._earlier.shows or bool(settings.metrics)
        """Whether the contexts are built again from the items, and everything is graded anew."""
        is_answered = "answer" in run.manifest.models
        self._answers_again = (
            self.shows_again or bool(settings.model or settings.answer_prompt) or not is_answered
        )
        self._judges_again = self.shows_again or bool(settings.judge)
        self.settings = self._with_models(settings, notify)
        refuse_unused_prompts(self.settings)
        self._redone = {*(_CALLS_OF["answer"] if self._answers_again else ()), "judge"}
        self._redone |= {"memory_judge"} if self._judges_again else set()
        self.retrievers = [
            SavedSystem(name, system, self._records[name], self._redone)
            for name, system in run.summary.systems.items()
        ]
        self.applicable = {
            each.name: Applicable.to_records(
                each.traits, self._records[each.name], run.manifest.source, self.settings
            )
            for each in self.retrievers
        }
        needs_answerer = self.shows_again or self._needs_answerer()
        self.calling = self.settings if needs_answerer else replace(self.settings, model=None)
        if self.shows_again:
            self._prepare_to_show()
        if self.calling.model and not self._has_contexts:
            raise InputError(
                f"{run.folder} {_NO_CONTEXTS}, so it cannot be answered again. To judge its existing "
                "answers again, give only --judge. Or repeat its score command: finished calls are not "
                "paid for again."
            )

    def _prepare_to_show(self) -> None:
        run = self._run
        if self.settings.shows != self._earlier.shows:
            refuse_live(run.summary.systems)
        if any(each.items is None for own in next(self._contexts(), {}).values() for each in own):
            raise InputError(
                f"{run.folder} {_NO_CONTEXTS}, so it cannot be scored under another context or with another "
                "metric. Repeat its score command first: finished calls are not paid for again."
            )
        self._data = data_of(run)
        for system in self.retrievers:
            system.lower_k(self._earlier, self.settings)

    @property
    def _search_budget(self) -> int | None:
        """The token budget that the systems were given when they searched."""
        return self._run.manifest.settings.get(SEARCH_BUDGET, self._earlier.budget) or None

    @property
    def warnings(self) -> list[str]:
        return [*self._search_warnings(), *self._memory_warnings()]

    def _search_warnings(self) -> Iterator[str]:
        settings, budget = self.settings, self._search_budget
        if budget != settings.budget and any(
            each.traits.kind != "reference point" for each in self.retrievers
        ):
            told = f"a budget of {budget:,} tokens" if budget else "no budget"
            yield (
                f"The systems searched with {told}. A system that uses the budget might return other items "
                "in a new run."
            )
        if budget != settings.budget and settings.items_asked() < _usual_k(settings):
            yield (
                f"The systems were asked for {settings.items_asked():,} items, and a new run with this "
                f"budget would by default ask for {_usual_k(settings):,}."
            )
        asked = {each.name for each in load_metrics(settings.metrics)}
        if self.shows_again and (left_out := sorted(self._run.summary.own_metrics.keys() - asked)):
            yield f"To keep {', '.join(left_out)}, give --metric again."

    def _memory_warnings(self) -> list[str]:
        had_memory_grades = any("mem_recall" in each.metrics for each in self._run.summary.systems.values())
        if self._has_contexts or not had_memory_grades:
            return []
        return [f"{self._run.folder} {_NO_CONTEXTS}, so mem_recall and mem_helpful are left out."]

    def manifest(self, called: Mapping[str, Any]) -> RunManifest:
        """The new run's manifest. `called` describes the models that it calls, by role."""
        old, settings = self._run.manifest, self.settings
        digest = file_hash(self._run.folder / RECORDS)
        dropped = ("judge",) if settings.model else ("answer", "judge")
        roles = {role: record for role, record in old.roles.items() if role not in dropped} | dict(called)
        changing = {"request_options", SEARCH_BUDGET, *PROMPT_FIELDS.values()}
        identity = {name: value for name, value in old.settings.items() if name not in changing}
        changing |= {"model", "judge", "retrieval_only", "k", *_SHOWN}
        identity |= {name: value for name, value in settings.affecting_scores().items() if name in changing}
        if self._search_budget != settings.budget:
            identity[SEARCH_BUDGET] = self._search_budget or 0
        identity |= {"earlier_records": digest, "answered_again": self._answers_again}
        identity |= request_options(roles, roles)
        prompts = described_prompts(settings, old.source)
        if settings.model and not self.calling.model:
            kept = {name: each for name, each in old.prompt_hashes.items() if "judge" not in name}
            prompts["prompt_hashes"] |= kept
        models = {"answer": settings.model, "judge": settings.judge}
        regraded = {"exact": METRIC_VERSIONS["exact"]} if self._answers_again else {}
        return old.model_copy(
            update={
                "complete": False,
                "memtrial_version": __version__,
                "settings": identity,
                "models": {role: name for role, name in models.items() if name},
                "roles": roles,
                **prompts,
                "format_version": RUN_FORMAT_VERSION,
                "metric_versions": METRIC_VERSIONS if self.shows_again else old.metric_versions | regraded,
                "earlier_run": EarlierRun(path=str(self._run.folder.resolve()), records=digest),
            }
        )

    async def grade(
        self,
        models: Mapping[str, Models],
        notify: Notify = stay_quiet,
        save_contexts: SavePacked | None = None,
    ) -> Graded:
        save = save_contexts if self._has_contexts else None
        engine = Engine(self.retrievers, self.applicable, models, self.settings, notify, save)
        if self.shows_again:
            return await engine.run(self._timelines_to_show())
        graded = await engine.grade(self._saved_timelines())
        if lacking := sum(len(own) - len(graded[name]) for name, own in self._records.items()):
            raise InputError(f"{self._run.folder / CONTEXTS} lacks {lacking} of the run's queries")
        return graded

    def _scored_timelines(self, data: Benchmark) -> Iterator[Timeline]:
        """These are in the order of the saved contexts, so both can be read as streams."""
        return chosen_timelines(data, set(self.retrievers[0].records))

    def _timelines_to_show(self) -> Iterator[Timeline]:
        saved = self._contexts()
        for timeline in self._scored_timelines(self._data):
            contexts = next(saved, {})
            for system in self.retrievers:
                system.inputs |= {each.case.id: each for each in contexts.get(system.name, ())}
                if any(case.id not in system.inputs for case in timeline.cases):
                    raise InputError(f"{self._run.folder / CONTEXTS} lacks some of the run's queries")
            yield timeline

    def _saved_timelines(self) -> Iterator[TimelineSource]:
        """The run's own records and contexts, without the answers and verdicts that are to be redone."""
        left = {system.name: dict(system.records) for system in self.retrievers}

        async def batch(contexts: InputsBySystem, timeline: Timeline | None, system: Retriever) -> Batch:
            queries = [
                (self._cleared(record), each)
                for each in contexts.get(system.name, ())
                if (record := left[system.name].pop(each.case.id, None))
            ]
            exchanges = [exchange for record, _ in queries for exchange in record.exchanges]
            origins = Origins(timeline, exchanges) if timeline else None
            return Batch(queries, self.applicable[system.name].outputs, origins)

        timelines = self._timelines_to_trace()
        return (partial(batch, contexts, next(timelines, None)) for contexts in self._contexts())

    def _timelines_to_trace(self) -> Iterator[Timeline]:
        """Only the data can say where a new wrong answer came from. If it has gone, that is not said."""
        if self._answers_again and any(each.has_blanks for each in self.applicable.values()):
            try:
                data = data_of(self._run)
            except MemtrialError:
                return
            yield from self._scored_timelines(data)

    def _shown_as(self, settings: ScoreSettings, given: Collection[str]) -> ScoreSettings:
        """Fills in the finished run's fixed settings, and its context and budget unless others are given."""
        usual, earlier = ScoreSettings(), self._earlier
        for name in _FIXED:
            if getattr(settings, name) not in (getattr(usual, name), getattr(earlier, name)):
                raise InputError(
                    f"{name} cannot be changed when regrading: it was set when {self._run.folder} was scored"
                )
        same = [
            name for name in _SHOWN if name not in given and getattr(settings, name) == getattr(usual, name)
        ]
        kept = replace(settings, **{name: getattr(earlier, name) for name in (*_FIXED, *same)})
        if earlier.k != _usual_k(earlier):
            return kept
        # A run of its own would ask for no more than this.
        return replace(kept, k=min(earlier.items_asked(), _usual_k(kept)))

    def _with_models(self, given: ScoreSettings, notify: Notify) -> ScoreSettings:
        run, earlier = self._run, self._run.manifest.models
        names_a_model = bool(given.model) or given.judge not in (None, NO_JUDGE)
        if not self.shows_again and (given.retrieval_only or not (names_a_model or given.prompts)):
            raise InputError(
                f"{run.folder} is a finished run: give --judge to judge it again, --model to answer again, "
                "or another --context or --max-context-tokens"
            )
        if given.cluster:
            raise InputError("a finished run cannot be regraded on a cluster: leave out --cluster")
        if given.retrieval_only or not (names_a_model or earlier):
            is_unanswered = given.retrieval_only or bool(run.manifest.settings.get("retrieval_only"))
            return replace(given, model=None, judge=None, retrieval_only=is_unanswered)
        if run.manifest.private and not names_a_model:
            raise InputError(f"{run.folder}: {NAMED_ONLY}: give --model, or --retrieval-only")
        # Only a model's name, options and prompt carry over. A run's files must not say where a key is sent.
        roles = dict[Any, RoleSettings](given.roles)
        for role, named in (("answer", given.model), ("judge", given.judge)):
            if not named and role in run.manifest.roles and not roles.get(role, RoleSettings()).options:
                options = run.manifest.roles[role].options
                roles[role] = RoleSettings(**dict(roles.get(role, RoleSettings())) | {"options": options})
        model = given.model or earlier.get("answer")
        judge = given.judge or earlier.get("judge") or (NO_JUDGE if earlier else None)
        if not given.judge and "judge" in earlier:
            notify(f"{judge} judges, as in {run.folder}.")
        prompts: dict[str, Any] = {
            name: OwnPrompt(role, run.manifest.own_prompts[role])
            for role, name in PROMPT_FIELDS.items()
            if role in run.manifest.own_prompts and role not in given.prompts
            if role == "answer" or judge != NO_JUDGE
        }
        return replace(given, model=model, judge=judge, roles=roles, **prompts).with_models(notify)

    def _needs_answerer(self) -> bool:
        """Without a judge, a run asks for blanks alone. Its answering model must then write the replies."""
        return any(
            ModelGrader(applicable, applicable.outputs).needs_answerer(self._cleared(record))
            for name, applicable in self.applicable.items()
            for record in self._records[name]
        )

    def _cleared(self, record: QueryRecord) -> QueryRecord:
        errors = {call: cause for call, cause in record.model_errors.items() if call not in self._redone}
        changes: dict[str, Any] = {"grade": None, "model_errors": errors}
        if self._judges_again:
            changes["memory_grade"] = None
        if self._answers_again:
            changes["answer"] = None
            if not record.own_blanks:
                changes["blanks"] = tuple(_unfilled(blank) for blank in record.blanks)
        return record.model_copy(update=changes)

    def _contexts(self) -> Iterator[InputsBySystem]:
        if not self._has_contexts:
            yield {name: list(map(input_without_context, records)) for name, records in self._records.items()}
            return
        if not (path := self._run.folder / CONTEXTS).is_file():
            raise InputError(f"{path} is missing: repeat the run's score command, which costs nothing")
        yield from read_contexts(path)


def _unfilled(blank: BlankOutcome) -> BlankOutcome:
    return blank.model_copy(update={"filled": None, "right": None, "origin": None})
