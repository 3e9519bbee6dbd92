"""Has a model draft a scenario file in five short calls, which a small local model can manage.

The model writes all the text about the project. Code keeps the usable parts and assembles them. If too few
are left after retrying, drafting fails. Only the worksheet is optional.
"""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, create_model

from memtrial.blueprints.drafts import Complaints, Drafted, ask_for_draft, list_of
from memtrial.blueprints.fields import fill
from memtrial.blueprints.scenarios import draft_parts as parts
from memtrial.blueprints.scenarios.advice import ENOUGH_ATTRIBUTES
from memtrial.blueprints.scenarios.attribute import Attribute
from memtrial.blueprints.scenarios.format import Milestone, Scenario, ScenarioPeople, Task, Variant
from memtrial.blueprints.scenarios.library import built_in_names, is_file_entry, parse_scenario
from memtrial.blueprints.scenarios.worksheet import Worksheet
from memtrial.errors import InputError, ModelError, Notify, stay_quiet
from memtrial.files.writing import check_editable, write_editable
from memtrial.models.journal import Journal
from memtrial.models.model import Model, Request, default_model
from memtrial.models.pool import ModelPool
from memtrial.models.usage import UsageLedger
from memtrial.options import SCRIPTED, CallOptions
from memtrial.prompts import render
from memtrial.tasks import run_to_end

_TRIES = 3
_REPLY_TOKENS, _WORKSHEET_TOKENS = 700, 1400
_ROWS = 8
LONGEST_DESCRIPTION, _LONGEST_NAME = 1000, 40
_LEAST_STEPS = 4
_TASKS, _TASKS_AFTER_A_CHANGE = 6, 3
_HEADER = (
    "# A model's draft: read it and edit it. docs/reference.md explains these fields and the optional ones.\n"
    "# Then run: memtrial scenarios check THIS_FILE\n"
)
_SIGNATURE = re.compile(rb"# A model's draft: read it and edit it")
_NO_MODEL = (
    "drafting needs a model: set OPENAI_API_KEY or GEMINI_API_KEY, or give --model openai/NAME with "
    "--base-url for a local server. To write a scenario yourself, copy examples/kitchen.yaml or the "
    "output of `memtrial scenarios show travel`."
)


@dataclass(frozen=True)
class DraftedScenario:
    path: Path
    scenario: Scenario
    usage: dict[str, Any]


def draft_scenario(
    description: str,
    out: str | Path | None = None,
    *,
    model: str | None = None,
    base_url: str | None = None,
    key_variable: str | None = None,
    timeout: float = CallOptions.timeout,
    overwrite: bool = False,
    notify: Notify = stay_quiet,
) -> DraftedScenario:
    """Write a scenario about `description` to `out`. Replies are journalled beside it, and paid for once."""
    description = " ".join(description.split())
    if not (any(map(str.isalpha, description)) and description.isprintable()):
        raise InputError('describe the project in a few words, such as "renovating a kitchen"')
    path = checked_path(Path(out or f"{scenario_name_from(description)}.yaml"), overwrite)
    model = _chosen_model(model, base_url, notify)
    pool = ModelPool(base_url=base_url, key_variable=key_variable, timeout=timeout, notify=notify)
    pool.check(model)
    usage = UsageLedger()
    return DraftedScenario(path, draft_into(path, description, pool, model, usage, notify), usage.summary())


def draft_into(
    path: Path, description: str, pool: ModelPool, model: str, usage: UsageLedger, notify: Notify
) -> Scenario:
    if len(description) > LONGEST_DESCRIPTION:
        raise InputError(f"the description is longer than {LONGEST_DESCRIPTION:,} characters")

    async def draft() -> Scenario:
        with journal_beside(path) as journal:
            async with pool:
                drafter = _Drafter(pool.model(model, journal, usage, "planner"), description, notify)
                return await drafter.scenario(scenario_name_from(path.stem))

    data = run_to_end(draft()).model_dump(mode="json", exclude_defaults=True)
    scenario = parse_scenario(data, str(path))
    write_editable(path, _HEADER, data, notify)
    return scenario


def journal_beside(path: Path) -> Journal:
    return Journal(path.with_suffix(".journal.sqlite"))


def scenario_name_from(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    name = "-".join(re.findall("[a-z0-9]+", plain[:_LONGEST_NAME])) or "scenario"
    return f"my-{name}" if name in built_in_names() else name


def checked_path(path: Path, overwrite: bool) -> Path:
    if path.is_dir() or not is_file_entry(path.name):
        raise InputError(f"{path}: --out must name a file that ends in .yaml")
    check_editable(path, _SIGNATURE, "a draft", overwrite=overwrite)
    return path


def _chosen_model(model: str | None, base_url: str | None, notify: Notify) -> str:
    if model and model.strip().lower() != SCRIPTED:
        return model
    if base_url and not model:
        raise InputError("--base-url needs --model, such as --model openai/NAME")
    if model or not (found := default_model("bulk")):
        raise InputError(_NO_MODEL)
    notify(f"Using {found[0]}, because {found[1]} is set. Choose another with --model.")
    return found[0]


class _Unusable(Exception):
    """Too little of a reply can be used. The message tells the model what to do better."""


class _OutOfTries(ModelError):
    """The model answered each time, and no reply could be used."""


@dataclass(frozen=True)
class _Drafter:
    model: Model
    description: str
    notify: Notify

    async def scenario(self, name: str) -> Scenario:
        variants, appointments, people = await self._outline()
        spoken = [*appointments, *(people.commitments if people else ())]
        spoken += [text for variant in variants for text in (variant.title, variant.goal)]
        attributes = await self._facts(spoken)
        values = [option for attribute in attributes for option in attribute.options]
        spoken += [text for attribute in attributes for text in (attribute.name, *attribute.refer)]
        milestones = await self._milestones([attribute.name for attribute in attributes], values, spoken)
        steps = [step.do for milestone in milestones for step in milestone.steps]
        tasks = await self._tasks(attributes, [*values, *steps])
        handles = [variant.handle for variant in variants]
        return Scenario(
            name=name,
            brief=self.description,
            people=people,
            variants=tuple(variants),
            attributes=tuple(attributes),
            milestones=tuple(milestones),
            tasks=tuple(tasks),
            appointments=tuple(appointments),
            worksheets=await self._worksheets(attributes, [*values, *steps, *handles]),
        )

    async def _outline(self) -> tuple[list[Variant], list[str], ScenarioPeople | None]:
        def adopt(reply: Any) -> tuple[list[Variant], list[str], ScenarioPeople | None]:
            if not (variants := parts.variants_from(reply.projects)):
                raise _Unusable("each project needs a short title and a goal of one sentence")
            appointments = parts.appointments_from(reply.appointments)
            return variants, appointments, parts.people_from(reply.occupations, reply.weekly, appointments)

        schema = create_model(
            "Outline",
            projects=list_of(3, parts.DraftProject),
            appointments=list_of(6),
            occupations=list_of(3),
            weekly=list_of(2),
        )
        return await self._ask("outline", schema, adopt)

    async def _facts(self, spoken: Sequence[str]) -> list[Attribute]:
        def adopt(reply: Any) -> list[Attribute]:
            alternating = chain.from_iterable(zip_longest(reply.amounts, reply.choices))
            attributes = parts.attributes_from(filter(None, alternating), spoken)
            if len(attributes) < ENOUGH_ATTRIBUTES:
                raise _Unusable(
                    "names must all differ, amounts need a unit and a wide range, "
                    "and options must all differ and hold no numbers"
                )
            return attributes

        schema = create_model(
            "Facts", amounts=list_of(3, parts.DraftAmount), choices=list_of(3, parts.DraftChoice)
        )
        return await self._ask("facts", schema, adopt)

    async def _milestones(
        self, names: Sequence[str], values: Sequence[str], spoken: Sequence[str]
    ) -> list[Milestone]:
        def adopt(reply: Any) -> list[Milestone]:
            milestones = parts.milestones_from(reply.milestones, names, values, spoken)
            if sum(len(milestone.steps) for milestone in milestones) < _LEAST_STEPS:
                raise _Unusable("steps must be short, all differ, and hold no numbers or product names")
            return milestones

        one_of_the_names: Any = Literal[tuple(names)]
        step = create_model("Step", do=str, needs=one_of_the_names)
        stage = create_model("Stage", title=str, steps=list_of(2, step))
        schema = create_model("Milestones", milestones=list_of(3, stage))
        return await self._ask("milestones", schema, adopt, names=names)

    async def _tasks(self, attributes: Sequence[Attribute], values: Sequence[str]) -> list[Task]:
        """Each task uses two neighbouring attributes. The last few follow a change to the next one along."""
        ring = [*attributes] * 2
        pairs = [ring[place % len(attributes) :][:2] for place in range(_TASKS)]
        changes = [None] * (_TASKS - _TASKS_AFTER_A_CHANGE)
        changed = [*changes, *(ring[place + 2].name for place in range(len(changes), _TASKS))]

        def adopt(reply: Any) -> list[Task]:
            if len(reply.requests) != _TASKS:  # Only its place says which facts a request is for.
                raise _Unusable(f"there must be exactly {_TASKS} requests")
            drafts = zip(reply.requests, pairs, changed, strict=True)
            if not (tasks := [task for draft in drafts if (task := parts.task_from(*draft, values))]):
                raise _Unusable("each request must be one sentence, with no numbers or product names")
            return tasks

        schema = create_model("Tasks", requests=list_of(_TASKS, str))
        return await self._ask(
            "tasks", schema, adopt, pairs=[[found.name for found in pair] for pair in pairs]
        )

    async def _worksheets(
        self, attributes: Sequence[Attribute], reserved: Sequence[str]
    ) -> tuple[Worksheet, ...]:
        def adopt(reply: Any) -> Worksheet:
            if not (sheet := parts.worksheet_from(reply, attributes, reserved)):
                raise _Unusable(
                    "the name and the keys must be short, all differ, and hold no number, amount's name or "
                    "reserved word, the unit must be one word, and each low must be above 0"
                )
            return sheet

        amounts = {
            found.name: fill(numbers.format, {"n": f"{numbers.low:.15g} to {numbers.high:.15g}"})
            for found in attributes
            if (numbers := found.numbers)
        }
        one_of_the_amounts: Any = Literal[(*amounts, "none")]
        schema = create_model(
            "Worksheet",
            name=str,
            row=str,
            column=str,
            limit=one_of_the_amounts,
            unit=str,
            report=str,
            rows=list_of(_ROWS, parts.DraftRow),
        )
        try:
            sheet = await self._ask(
                "worksheet", schema, adopt, _WORKSHEET_TOKENS, amounts=amounts, reserved=reserved
            )
        except _OutOfTries:
            self.notify(f"No worksheet could be used in {_TRIES} tries, so the draft has none. Add your own.")
            return ()
        return (sheet,)

    async def _ask(
        self,
        part: str,
        schema: type[BaseModel],
        adopt: Callable[[Any], Drafted],
        most_tokens: int = _REPLY_TOKENS,
        **variables: object,
    ) -> Drafted:
        def request(attempt: int, complaints: Complaints) -> Request:
            complaint = complaints.get(part, "")
            self.notify(f"Drafting the {part}" + (f" again: {complaint}" if complaint else ""))
            prompt = render(
                f"scenarios/{part}", description=self.description, complaint=complaint, **variables
            )
            return Request("scenario", part, prompt, most_tokens, attempt)

        def adopt_whole(reply: Any, complaints: Complaints) -> Drafted | None:
            try:
                return adopt(reply)
            except _Unusable as fault:
                complaints[part] = str(fault)
                return None

        *_, (drafted, complaints) = await ask_for_draft(
            self.model, schema, request, adopt_whole, tries=_TRIES
        )
        if drafted is not None:
            return drafted
        raise _OutOfTries(
            f"the model's {part} could not be used in {_TRIES} tries ({complaints[part]}), so nothing was "
            "written. Try another --model, or describe the project in other words."
        )
