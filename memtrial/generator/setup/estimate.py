"""`generate --dry-run`: plays a run with the scripted cast, and counts the prompts that models would get."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from itertools import cycle, islice
from pathlib import Path
from random import Random

from memtrial.blueprints.builder import build_blueprint
from memtrial.blueprints.plan import Persona, Project
from memtrial.blueprints.planning.drafting import ModelDrafter
from memtrial.blueprints.planning.personas import GivenPersona
from memtrial.errors import InputError, Notify, stay_quiet
from memtrial.generator.casts.model import ModelCast
from memtrial.generator.casts.scripted import ScriptedCast
from memtrial.generator.casts.second_opinion import SecondOpinion
from memtrial.generator.from_logs.cost import bill_for, chosen_people, reading_models
from memtrial.generator.session.loop import PersonaLoop
from memtrial.generator.settings import GenerationSettings
from memtrial.generator.setup.job import Job, prepare
from memtrial.generator.shared.cast import AssistantInput, Attempt, Cast, ExtractionInput, UserInput, Verdict
from memtrial.generator.shared.points import ExtractedPoint, ScheduleOperation
from memtrial.generator.shared.shapes import WORDS_A_TURN
from memtrial.logs.reading import open_logs
from memtrial.memory.calendar import Booking
from memtrial.models.dry_run import Bill, rates
from memtrial.models.usage import estimate_tokens
from memtrial.records import Memory, Turn
from memtrial.tasks import run_to_end
from memtrial.text.wording import ENGLISH, Wording

_SESSIONS_SAMPLED = 500


@dataclass(frozen=True)
class Estimate:
    """What a whole run would use, with no retry or cache hit. Output includes the assumed thinking."""

    models: tuple[str, ...]
    sessions: int
    calls: int
    input_tokens: int
    output_tokens: int
    cost: float | None
    """Dollars, or None if a model's price is unknown."""
    user_words: int
    assistant_words: int


def estimate(
    settings: GenerationSettings | None = None,
    *,
    user_words: int | None = None,
    assistant_words: int | None = None,
    notify: Notify = stay_quiet,
) -> Estimate:
    """What `generate` would use. Needs no key, and calls and writes nothing.

    Turns are taken to be as long as the prompts ask for on average, unless other lengths are given.
    """
    settings = settings or GenerationSettings()
    settings.check_use_of_logs()
    if settings.logs:
        return _estimate_for_logs(settings.logs, settings, notify)
    asked = WORDS_A_TURN[settings.style]
    user_words = asked["user"] if user_words is None else user_words
    assistant_words = asked["assistant"] if assistant_words is None else assistant_words
    if min(user_words, assistant_words) < 1:
        raise InputError("a turn must have at least one word")
    job = prepare(settings)
    job.announce(notify)
    if job.has_described_projects:
        notify("Each described project is estimated as a built-in one. Drafting it adds about five calls.")
    bill = Bill(rates(job.paid_models, job.settings, job.settings.servers))
    personas, sessions, total_sessions = job.settings.personas, job.brief.sessions, job.total_sessions
    sample = min(personas, math.ceil(_SESSIONS_SAMPLED / sessions))
    # Without `tokens`, since the scripted cast's shorter turns would reach that length later than a model's.
    sampled = sessions if job.blueprints else min(sessions, _SESSIONS_SAMPLED)
    job = replace(job, brief=replace(job.brief, sessions=sampled, tokens=None))
    for index in range(sample if job.paid_models else 0):
        run_to_end(_bill_persona(job, index, bill, {"user": user_words, "assistant": assistant_words}))
    scale = personas / sample * sessions / sampled
    return Estimate(
        models=tuple(dict.fromkeys(job.models.values())),
        sessions=total_sessions,
        calls=round(scale * bill.calls),
        input_tokens=round(scale * bill.input_tokens),
        output_tokens=round(scale * bill.output_tokens),
        cost=None if (cost := bill.cost) is None else scale * cost,
        user_words=user_words,
        assistant_words=assistant_words,
    )


def _estimate_for_logs(path: Path, settings: GenerationSettings, notify: Notify) -> Estimate:
    """Estimate `generate --logs`. Its turns exist already, so no length is assumed for them."""
    models = reading_models(settings)
    with open_logs(path, settings.columns) as logs:
        logs.announce(notify)
        bill, sessions = bill_for(logs, chosen_people(logs, settings) if models else (), models, settings)
    return Estimate(
        models=tuple(dict.fromkeys(models.values())),
        sessions=sessions,
        calls=bill.calls,
        input_tokens=bill.input_tokens,
        output_tokens=bill.output_tokens,
        cost=bill.cost,
        user_words=0,
        assistant_words=0,
    )


async def _bill_persona(job: Job, index: int, bill: Bill, words: dict[str, int]) -> None:
    models = {role: bill.stopping_model(role) for role in bill.rates}
    # The prompts ask for the run's language, but the scripted cast speaks only English.
    wording, brief = job.brief.wording, replace(job.brief, wording=Wording(ENGLISH))
    if job.blueprints:
        blueprint = job.blueprints[index]
    else:
        drafter = None
        if planner := models.get("planner"):
            drafter = _BillingDrafter(ModelDrafter(planner, brief.scenarios, wording, Counter()), bill)
        blueprint = await build_blueprint(index, brief, drafter)
    cast: Cast = ScriptedCast(brief.scenarios, brief.style, Random(index))
    if "user" in models:
        cast = _BillingCast(cast, ModelCast(models, wording, brief.style), bill, words)
    loop = PersonaLoop(blueprint, brief, job.settings.skill_weights, cast, defaultdict(Counter))
    await loop.run(lambda: None)
    if "judge" in models:
        store, judge = loop.history.store, SecondOpinion(models["judge"], wording)
        for query in (query for query in loop.queries if query.gold):
            turns = store.sessions[store.moment(query.session_id, 0).session].turns[: query.turn + 1]
            added = _size(_lengthened(turns, words)) - _size(turns)
            await bill.add_first_call(judge.objection_to(query, store), more_input=added)


@dataclass(frozen=True)
class _BillingDrafter:
    """Returns the scenario's own words, and bills the calls that a model's drafts would take."""

    real: ModelDrafter
    bill: Bill

    async def persona(self, persona_id: str, drawn: Persona, given: GivenPersona | None) -> Persona:
        await self.bill.add_first_call(self.real.persona(persona_id, drawn, given))
        return drawn

    async def project(self, persona: Persona, drawn: Project, earlier: Sequence[Project]) -> Project:
        await self.bill.add_first_call(self.real.project(persona, drawn, earlier))
        return drawn

    async def worksheet(self, persona: Persona, project: Project, place: int) -> Project:
        await self.bill.add_first_call(self.real.worksheet(persona, project, place))
        return project

    async def summaries(self, persona: Persona, project: Project, outlines: Sequence[str]) -> list[str]:
        await self.bill.add_first_call(self.real.summaries(persona, project, outlines), list(outlines))
        return list(outlines)


@dataclass(frozen=True)
class _BillingCast:
    """Returns what the scripted cast does, and bills what the model cast would with turns of full length."""

    scripted: Cast
    real: ModelCast
    bill: Bill
    words: dict[str, int]

    async def speak_as_user(self, given: UserInput, attempt: Attempt) -> str:
        text = await self.scripted.speak_as_user(given, attempt)
        full = replace(given, turns=_lengthened(given.turns, self.words))
        await self.bill.add_first_call(
            self.real.speak_as_user(full, attempt), _stretched(text, self.words["user"])
        )
        return text

    async def speak_as_assistant(self, given: AssistantInput, attempt: Attempt) -> str:
        text = await self.scripted.speak_as_assistant(given, attempt)
        full = replace(given, turns=_lengthened(given.turns, self.words))
        await self.bill.add_first_call(
            self.real.speak_as_assistant(full, attempt), _stretched(text, self.words["assistant"])
        )
        return text

    async def extract(self, given: ExtractionInput, attempt: Attempt) -> list[ExtractedPoint]:
        points = await self.scripted.extract(given, attempt)
        full = replace(given, turns=_lengthened(given.turns, self.words))
        await self.bill.add_first_call(
            self.real.extract(full, attempt), [{"line": 1, **asdict(point.fact)} for point in points]
        )
        return points

    async def schedule(
        self, messages: tuple[str, ...], booked: tuple[Booking, ...], attempt: Attempt
    ) -> list[ScheduleOperation]:
        operations = await self.scripted.schedule(messages, booked, attempt)
        full = tuple(_stretched(message, self.words["user"]) for message in messages)
        await self.bill.add_first_call(
            self.real.schedule(full, booked, attempt), list(map(asdict, operations))
        )
        return operations

    async def dedup(self, point: ExtractedPoint, known: Memory, attempt: Attempt) -> Verdict:
        await self.bill.add_first_call(self.real.dedup(point, known, attempt))
        return await self.scripted.dedup(point, known, attempt)


def _stretched(text: str, words: int) -> str:
    return " ".join(islice(cycle(text.split()), words))


def _lengthened(turns: Sequence[Turn], words: dict[str, int]) -> tuple[Turn, ...]:
    return tuple(Turn(role=turn.role, text=_stretched(turn.text, words[turn.role])) for turn in turns)


def _size(turns: Sequence[Turn]) -> int:
    return estimate_tokens(*(turn.text for turn in turns))
