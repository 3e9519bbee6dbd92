"""`generate --logs`: a dataset of the user's own chats, with their questions or ones that a model finds."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from memtrial import __version__
from memtrial.errors import Notify
from memtrial.files.writing import file_hash
from memtrial.generator.from_logs.cost import bill_for, chosen_people, reading_models
from memtrial.generator.from_logs.finding import QuestionFinder
from memtrial.generator.from_logs.history import LogHistory
from memtrial.generator.from_logs.questions import read_questions
from memtrial.generator.persona_run import HEADINGS, Totals, journal_path
from memtrial.generator.settings import GenerationSettings
from memtrial.generator.setup.folder import DatasetFolder, Generated, prompts_for
from memtrial.logs.privacy import sending_notice
from memtrial.logs.reading import Logs, open_logs
from memtrial.models.journal import Journal, spent_in
from memtrial.models.pool import ModelPool
from memtrial.models.settings import request_options
from memtrial.models.usage import UsageLedger
from memtrial.output.writer import write_persona
from memtrial.records import CHARACTERS_PER_TOKEN, FORMAT_VERSION, Manifest, Session
from memtrial.tasks import map_bounded, run_to_end


def generate_from_logs(
    folder: Path,
    settings: GenerationSettings,
    overwrite: bool,
    on_progress: Callable[[int, int], None],
    notify: Notify,
) -> Generated:
    assert settings.logs
    models = reading_models(settings)
    pool = ModelPool.for_run(settings, settings.servers, notify)
    pool.check_roles(models)
    with open_logs(settings.logs, settings.columns) as logs:
        logs.announce(notify)
        run = _Run(settings, logs, models, pool, folder)
        histories = run.histories(notify)
        ids = [history.persona_id for history in histories]
        journals = [journal_path(folder, persona_id) for persona_id in ids]

        def write_personas() -> tuple[dict[str, Any], UsageLedger]:
            if models:
                pool.count_earlier(spent_in(journals).dollars)
                run_to_end(run.find_questions(histories, on_progress, notify))
            for history in histories:
                run.write(history)
            return run.counts(), run.totals.usage

        with DatasetFolder.claim(folder, overwrite, notify) as dataset:
            return dataset.generate(run.manifest(), ids, journals, write_personas)


@dataclass
class _Run:
    settings: GenerationSettings
    logs: Logs
    models: dict[str, str]
    pool: ModelPool
    folder: Path
    totals: Totals = field(default_factory=Totals)

    def histories(self, notify: Notify) -> list[LogHistory]:
        settings, logs = self.settings, self.logs
        if settings.questions:
            histories, struck = read_questions(settings.questions, logs, settings.given("sessions"), notify)
            self.totals.tally["dropped_queries"].update(["struck"] * struck)
            why = "because no question is about them"
        else:
            histories = [LogHistory(each, f"p{n}") for n, each in enumerate(chosen_people(logs, settings), 1)]
            why = "because of --personas"
        if others := len(logs.people) - len(histories):
            notify(f"Users left out {why}: {others:,}.")
        return histories

    def manifest(self) -> Manifest:
        """The manifest of the unfinished run."""
        settings, hashes = self.settings, {"the logs": self.logs.fingerprint}
        if settings.questions:
            hashes["the questions"] = file_hash(settings.questions)[:12]
        stored = settings.model_dump(mode="json", include={"logs", "questions", "columns"})
        stored |= {name: settings.given(name) for name in ("personas", "sessions")}
        stored |= {"models": self.models, "source_hashes": hashes} | request_options(
            settings.servers, self.models
        )
        return Manifest(
            format_version=FORMAT_VERSION,
            complete=False,
            memtrial_version=__version__,
            settings=stored,
            models=self.models,
            roles=self.pool.describe(self.models),
            prompt_hashes=prompts_for(settings.logs) if self.models else {},
            private=True,
        )

    async def find_questions(
        self, histories: Sequence[LogHistory], on_progress: Callable[[int, int], None], notify: Notify
    ) -> None:
        settings, logs, done = self.settings, self.logs, count(1)
        bill, total = bill_for(logs, (history.person for history in histories), self.models, settings)
        notify(sending_notice(logs.path, self.pool.describe(self.models), bill.input_tokens, bill.cost))
        on_progress(0, total)

        async def find(history: LogHistory) -> None:
            sessions = list(history.sessions(logs, settings.given("sessions")))
            with Journal(journal_path(self.folder, history.persona_id)) as journal:
                usage = self.totals.usage
                models = {
                    role: self.pool.model(name, journal, usage, role) for role, name in self.models.items()
                }
                finder = QuestionFinder(
                    history, sessions, models, self.totals.tally, settings.concurrency, not logs.undated
                )
                await finder.find(lambda: on_progress(next(done), total))

        async with self.pool:
            await map_bounded(find, histories, settings.concurrency)

    def write(self, history: LogHistory) -> None:
        tally = self.totals.tally

        def counted() -> Iterator[Session]:
            for session in history.sessions(self.logs, self.settings.given("sessions")):
                tally["totals"]["sessions"] += 1
                tally["totals"]["tokens"] += (
                    sum(len(turn.text) for turn in session.turns) // CHARACTERS_PER_TOKEN
                )
                yield session

        records, queries = history.records(counted())
        write_persona(self.folder, history.persona_id, records)
        tally["totals"].update(
            personas=1, sessions=len(queries), memories=len(history.memories), queries=len(queries)
        )
        tally["queries_by_type"].update(query.type for query in queries)
        tally["queries_by_skill"].update(query.skill for query in queries if query.skill)

    def counts(self) -> dict[str, Any]:
        tally = self.totals.tally
        counts: dict[str, Any] = dict(tally["totals"])
        counts["attempted_queries"] = counts["queries"] + tally["dropped_queries"].total()
        counts["sessions_from_logs"] = counts["sessions"] - counts["queries"]
        counts["left_out_of_logs"] = dict(self.logs.left_out)
        headings = ("queries_by_type", "queries_by_skill", *HEADINGS)
        return counts | {heading: dict(sorted(tally[heading].items())) for heading in headings}
