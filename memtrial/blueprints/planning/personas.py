"""Draws personas, or completes the ones that a user's file describes."""

import re
from collections.abc import Iterable, Sequence
from datetime import date, datetime, time, timedelta
from itertools import permutations
from pathlib import Path
from random import Random
from typing import Annotated, NamedTuple, Self, get_args

from pydantic import BeforeValidator, Field, field_validator, model_validator

from memtrial.blueprints.fields import StrictRecord, Text, Texts, spelt_as, suggestion
from memtrial.blueprints.plan import Commitment, Persona, PlannedAttribute, Weekday
from memtrial.blueprints.planning.projects import sample_attribute
from memtrial.blueprints.scenarios.attribute import Attribute, check_options
from memtrial.blueprints.scenarios.format import Scenario
from memtrial.blueprints.scenarios.library import people
from memtrial.errors import InputError
from memtrial.files.reading import parse_record, quoted
from memtrial.files.yaml_reading import read_yaml
from memtrial.text.tokens import TIME, tokens
from memtrial.text.wording import Wording


class _Times(NamedTuple):
    weekdays: Sequence[Weekday]
    hours: Sequence[int]


_AT_LEISURE = _Times(get_args(Weekday)[:6], (17, 18, 19))
# A scenario's commitments may be work or pastimes.
_AROUND_WORK = _Times(get_args(Weekday)[:5], (8, 17))


def _as_people_write_it(commitment: object) -> object:
    """Accept "tuesday" and "6:30 pm". Refuse a bare 18, which would be read as seconds after midnight."""
    if not isinstance(commitment, dict):
        return commitment
    tidied = dict(commitment)
    if isinstance(weekday := commitment.get("weekday"), str):
        tidied["weekday"] = weekday.strip().capitalize()
    if (start := commitment.get("start")) is not None:
        read = tokens(re.sub(r"(?<=:\d\d):00$", "", str(start)))
        if len(read) != 1 or read[0][0] != TIME:
            raise ValueError(f"start should be a time such as 18:30 or 6:30 pm (found {quoted(start)})")
        tidied["start"] = read[0].removeprefix(TIME)
    return tidied


class GivenPersona(StrictRecord):
    """An entry of `--personas-file`. What it leaves out is drawn from the seed."""

    name: Text
    age: int | None = Field(default=None, gt=0, lt=130)
    occupation: Text | None = None
    voice: Text | None = None
    """`brisk`, `chatty`, `careful`, `dry`, or for a model your own description."""
    background: Text | None = None
    constraints: dict[Text, Texts] = {}
    """Each constraint's value, or a list of the values that its revisions go through."""
    commitments: tuple[Annotated[Commitment, BeforeValidator(_as_people_write_it)], ...] | None = None
    """Weekly appointments that do not overlap: `title`, `weekday`, `start` and `minutes`."""

    @field_validator("voice")
    @classmethod
    def _built_in_voice_in_any_case(cls, voice: str | None) -> str | None:
        return voice.lower() if voice and voice.lower() in people().voices else voice

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        for name, values in self.constraints.items():
            if not values:
                raise ValueError(f"constraints: {name!r} has no value")
            # A value may come back after a revision.
            check_options(f"constraints: {name!r}", list(dict.fromkeys(values)))
        check_options("commitments", [commitment.title for commitment in self.commitments or ()])
        for first, second in permutations(self.commitments or (), 2):
            gap = datetime.combine(date.min, second.start) - datetime.combine(date.min, first.start)
            if first.weekday == second.weekday and timedelta(0) <= gap < timedelta(minutes=first.minutes):
                raise ValueError(f"commitments: {first.title!r} and {second.title!r} overlap")
        return self


class _PersonasFile(StrictRecord):
    personas: tuple[GivenPersona, ...] = Field(min_length=1)


def read_personas_file(path: Path, scenarios: Iterable[Scenario]) -> tuple[GivenPersona, ...]:
    data = read_yaml(path)
    given = parse_record(_PersonasFile, {"personas": data} if isinstance(data, list) else data, str(path))
    known = list(_constraints(scenarios) | {shared.name: shared for shared in people().constraints})
    personas = []
    for place, persona in enumerate(given.personas):
        where = f"{path}: field personas[{place}].constraints"
        constraints = {spelt_as(name, known): values for name, values in persona.constraints.items()}
        if len(constraints) < len(persona.constraints):
            raise InputError(f"{where}: one is given twice, in two spellings")
        for name in constraints:
            if name not in known:
                raise InputError(
                    f"{where}: no chosen project has the constraint {name!r}; {suggestion(name, known)}"
                )
        personas.append(persona.model_copy(update={"constraints": constraints}))
    return tuple(personas)


def draw_persona(
    index: int,
    seed: int,
    scenarios: Sequence[Scenario],
    wording: Wording,
    given: GivenPersona | None = None,
    *,
    has_personal_life: bool,
) -> Persona:
    """Draw a persona from the first scenario that describes its people, or else from the shared pool."""
    pool = people()
    rng = Random(f"{seed}/persona/{index}")
    own = next((scenario.people for scenario in scenarios if scenario.people), None)
    occupations = own.occupations if own else pool.occupations if has_personal_life else ()
    if own and own.commitments:
        commitments = _draw_commitments(own.commitments, _AROUND_WORK, rng)
    else:
        commitments = _draw_commitments(pool.commitments if has_personal_life else (), _AT_LEISURE, rng)
    # A background was written for the scenario's occupations, and may not suit another.
    backgrounds = own.backgrounds if own and not (given and given.occupation) else ()
    drawn = Persona(
        name=f"{_pick(pool.first_names, index, seed)} {_pick(pool.last_names, index, seed)}",
        age=rng.randint(24, 63),
        occupation=_pick(occupations, index, seed),
        background=_pick(backgrounds, index, seed),
        voice=_pick(tuple(pool.voices), index, seed),
        constraints=tuple(
            _planned_constraint(constraint, given, rng, wording)
            for constraint in _constraints(scenarios).values()
        ),
        # A weekday cannot be written in a form that the proofs read in every language.
        commitments=commitments if wording.english else (),
    )
    if not given:
        return drawn
    return drawn.model_copy(update={k: v for k, v in given if v is not None and k != "constraints"})


def _constraints(scenarios: Iterable[Scenario]) -> dict[str, Attribute]:
    return {constraint.name: constraint for scenario in scenarios for constraint in scenario.constraints}


def _pick(pool: Sequence[str], index: int, seed: int) -> str:
    """The entry for a persona, from a shuffled pool. No two personas share one until the pool runs out."""
    if not pool:
        return ""
    cycle, place = divmod(index, len(pool))
    return Random(f"{seed}/{pool[0]}/{cycle}").sample(pool, len(pool))[place]


def _planned_constraint(
    constraint: Attribute, given: GivenPersona | None, rng: Random, wording: Wording
) -> PlannedAttribute:
    if given and constraint.name in given.constraints:
        return PlannedAttribute(
            name=constraint.name, cues=constraint.cues, values=given.constraints[constraint.name]
        )
    return sample_attribute(constraint, rng, wording=wording)


def _draw_commitments(titles: Sequence[str], times: _Times, rng: Random) -> tuple[Commitment, ...]:
    count = min(len(titles), rng.choice((2, 3)))
    weekdays = rng.sample(times.weekdays, count)
    return tuple(
        Commitment(
            title=title,
            weekday=weekday,
            start=time(rng.choice(times.hours), rng.choice((0, 30))),
            minutes=rng.choice((60, 90, 120)),
        )
        for title, weekday in zip(rng.sample(titles, count), weekdays, strict=True)
    )
