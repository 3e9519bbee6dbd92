"""`generate --dry-run`: plays a run with the scripted cast, and counts the prompts that models would get."""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Awaitable, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import NoReturn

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
from memtrial.models.dry_run import Bill, DryRunModel, UnsentCall, rates
from memtrial.models.replies import JsonSchema
from memtrial.models.usage import estimate_tokens
from memtrial.records import Memory, Turn
from memtrial.tasks import run_to_end
from memtrial.text.wording import ENGLISH, Wording

_SESSIONS_SAMPLED = 500
_TYPICAL_PHRASE = "a few words of about this length"


@dataclass(frozen=True)
class Estimate:
    """For a whole run with no retried turn and no cache hit. Output includes the thinking that is assumed."""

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
    bill = _Bill(rates(job.paid_models, job.settings, job.settings.servers))
    personas, sessions, total_sessions = job.settings.personas, job.brief.sessions, job.total_sessions
    sample = min(personas, math.ceil(_SESSIONS_SAMPLED / sessions))
    # Without `tokens`, since the scripted cast's shorter turns would reach that length later than a model's.
    sampled = sessions if job.blueprints else min(sessions, _SESSIONS_SAMPLED)
    job = replace(job, brief=replace(job.brief, sessions=sampled, tokens=None))
    for index in range(sample if job.paid_models else 0):
        run_to_end(_bill_persona(job, index, bill, {"user": user_words, "assistant": assistant_words}))
    scale = personas / sample * sessions / sampled
    calls = [line for lines in bill.lines.values() for line in lines]
    return Estimate(
        models=tuple(dict.fromkeys(job.models.values())),
        sessions=total_sessions,
        calls=round(scale * len(calls)),
        input_tokens=round(scale * bill.input_tokens),
        output_tokens=round(scale * sum(call.output_tokens for call in calls)),
        cost=None if (cost := bill.cost) is None else scale * cost,
        user_words=user_words,
        assistant_words=assistant_words,
    )


def _estimate_for_logs(path: Path, settings: GenerationSettings, notify: Notify) -> Estimate:
    """The turns are there already, so no length is assumed for them."""
    models = reading_models(settings)
    with open_logs(path, settings.columns) as logs:
        logs.announce(notify)
        bill, sessions = bill_for(logs, chosen_people(logs, settings) if models else (), models, settings)
    lines = [line for lines in bill.lines.values() for line in lines]
    calls, written = sum(line.calls for line in lines), sum(line.output_tokens for line in lines)
    return Estimate(
        tuple(dict.fromkeys(models.values())), sessions, calls, bill.input_tokens, written, bill.cost, 0, 0
    )


async def _bill_persona(job: Job, index: int, bill: "_Bill", words: dict[str, int]) -> None:
    models = {role: DryRunModel(role, _stop) for role in bill.by_role}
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
            await bill.add_call(judge.objection_to(query, store), more_input=added)


class _Stopped(Exception):
    """Ends an agent's work at the call that it was about to make."""

    def __init__(self, call: UnsentCall) -> None:
        self.call = call


def _stop(call: UnsentCall) -> NoReturn:
    raise _Stopped(call)


class _Bill(Bill):
    async def add_call(self, agent: Awaitable[object], reply: object = None, more_input: int = 0) -> None:
        """Count the call that `agent` makes. With no `reply`, the smallest that fits its schema is taken."""
        try:
            await agent
        except _Stopped as stopped:
            call = stopped.call
            reply = _example(call.schema) if reply is None and call.schema else reply
            written = estimate_tokens(reply if isinstance(reply, str) else json.dumps(reply))
            self.add(call.request.stage, call.role, call.input_tokens + more_input, written)


@dataclass(frozen=True)
class _BillingDrafter:
    """Keeps the scenario's own words, and bills the drafts."""

    real: ModelDrafter
    bill: _Bill

    async def persona(self, persona_id: str, drawn: Persona, given: GivenPersona | None) -> Persona:
        await self.bill.add_call(self.real.persona(persona_id, drawn, given))
        return drawn

    async def project(self, persona: Persona, drawn: Project, earlier: Sequence[Project]) -> Project:
        await self.bill.add_call(self.real.project(persona, drawn, earlier))
        return drawn

    async def worksheet(self, persona: Persona, project: Project, place: int) -> Project:
        await self.bill.add_call(self.real.worksheet(persona, project, place))
        return project

    async def summaries(self, persona: Persona, project: Project, outlines: Sequence[str]) -> list[str]:
        await self.bill.add_call(self.real.summaries(persona, project, outlines), list(outlines))
        return list(outlines)


@dataclass(frozen=True)
class _BillingCast:
    """Returns what the scripted cast does, and bills what the model cast would with turns of full length."""

    scripted: Cast
    real: ModelCast
    bill: _Bill
    words: dict[str, int]

    async def speak_as_user(self, scene: UserInput, take: Attempt) -> str:
        text = await self.scripted.speak_as_user(scene, take)
        full = replace(scene, turns=_lengthened(scene.turns, self.words))
        await self.bill.add_call(self.real.speak_as_user(full, take), _stretched(text, self.words["user"]))
        return text

    async def speak_as_assistant(self, scene: AssistantInput, take: Attempt) -> str:
        text = await self.scripted.speak_as_assistant(scene, take)
        full = replace(scene, turns=_lengthened(scene.turns, self.words))
        await self.bill.add_call(
            self.real.speak_as_assistant(full, take), _stretched(text, self.words["assistant"])
        )
        return text

    async def extract(self, reading: ExtractionInput, take: Attempt) -> list[ExtractedPoint]:
        points = await self.scripted.extract(reading, take)
        full = replace(reading, turns=_lengthened(reading.turns, self.words))
        await self.bill.add_call(
            self.real.extract(full, take), [{"line": 1, **asdict(point.fact)} for point in points]
        )
        return points

    async def schedule(
        self, messages: tuple[str, ...], booked: tuple[Booking, ...], take: Attempt
    ) -> list[ScheduleOperation]:
        operations = await self.scripted.schedule(messages, booked, take)
        full = tuple(_stretched(message, self.words["user"]) for message in messages)
        await self.bill.add_call(self.real.schedule(full, booked, take), list(map(asdict, operations)))
        return operations

    async def dedup(self, point: ExtractedPoint, known: Memory, take: Attempt) -> Verdict:
        await self.bill.add_call(self.real.dedup(point, known, take))
        return await self.scripted.dedup(point, known, take)


def _stretched(text: str, words: int) -> str:
    return " ".join(islice(cycle(text.split()), words))


def _lengthened(turns: Sequence[Turn], words: dict[str, int]) -> tuple[Turn, ...]:
    return tuple(Turn(role=turn.role, text=_stretched(turn.text, words[turn.role])) for turn in turns)


def _size(turns: Sequence[Turn]) -> int:
    return estimate_tokens(*(turn.text for turn in turns))


def _example(schema: JsonSchema) -> object:
    if schema.get("type") == "object":
        return {name: _example(part) for name, part in schema["properties"].items()}
    if schema.get("type") == "array":
        return [_example(schema["items"])] * schema.get("minItems", 1)
    return _TYPICAL_PHRASE if schema.get("type") == "string" else True
