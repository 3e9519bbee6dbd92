"""Draws the values that an attribute will take from what its scenario allows."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta
from random import Random

from memtrial.blueprints.plan import PlannedAttribute
from memtrial.blueprints.scenarios.attribute import Attribute, Numbers
from memtrial.blueprints.scenarios.placeholders import fill
from memtrial.memory.amounts import Amount
from memtrial.memory.wording import Wording

_MOST_VALUES = 5
_CHANCE_OF_GOING_BACK = 0.2


def sample_attribute(
    attribute: Attribute,
    rng: Random,
    *,
    options: Sequence[str] = (),
    taken: Collection[str] = (),
    last_day: date,
    wording: Wording,
) -> PlannedAttribute:
    """`taken` holds other attributes' values. They are avoided, so that a value points at one attribute."""
    if attribute.depends_on:
        return PlannedAttribute(
            name=attribute.name,
            cues=attribute.cues,
            depends_on=attribute.depends_on,
            values_for={key: tuple(rng.sample(own, len(own))) for key, own in attribute.options_for.items()},
        )
    if options or attribute.options:
        pool = options or attribute.options
        drawn = rng.sample(pool, len(pool))
    elif attribute.date:
        offsets = _wander(attribute.date.latest - attribute.date.earliest, rng)
        drawn = [wording.day(last_day + timedelta(attribute.date.earliest + offset)) for offset in offsets]
    else:
        assert attribute.numbers, "a scenario is refused unless each attribute has a source of values"
        numbers = attribute.numbers
        drawn = [figure(numbers, numbers.low + steps * numbers.step) for steps in _wander(numbers.steps, rng)]
    unused = [value for value in drawn if value not in taken]
    values, decoys = split_off_decoy(unused if len(unused) > 1 else drawn)
    values = values[:1] + tuple(value for value in values[1:] if value not in attribute.permanent)
    if attribute.fixed or values[0] in attribute.permanent:
        values = values[:1]
    elif len(values) > 2 and rng.random() < _CHANCE_OF_GOING_BACK:
        values = (*values[:2], values[0], *values[2:])
    return PlannedAttribute(name=attribute.name, cues=attribute.cues, values=values, decoys=decoys)


def split_off_decoy(drawn: Sequence[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    if len(drawn) < 3:
        return tuple(drawn), ()
    return tuple(drawn[:-1][:_MOST_VALUES]), (drawn[-1],)


def _wander(last: int, rng: Random) -> list[int]:
    """Distinct numbers from 0 to `last`, each near the one before, as revisions of a figure are."""
    walk = [rng.randint(0, last)]
    reach = max(3, last // 5)
    while len(walk) <= _MOST_VALUES:
        lowest, highest = max(0, walk[-1] - reach), min(last, walk[-1] + reach)
        drawn = rng.sample(range(lowest, highest + 1), min(highest + 1 - lowest, len(walk) + 1))
        fresh = [number for number in drawn if number not in walk]
        if not fresh:
            break
        walk.append(fresh[0])
    return walk


def figure(numbers: Numbers, number: float) -> str:
    written = fill(numbers.format, {"n": f"{number:,.2f}".rstrip("0").rstrip(".")})
    return (
        str(Amount.of(written) or written) if number == 1 and numbers.format.startswith("{n} ") else written
    )
