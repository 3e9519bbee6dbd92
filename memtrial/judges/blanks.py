"""Whether a blank was filled in rightly."""

from memtrial.memory.values import measure_of, same_value
from memtrial.records import Blank


def is_right(blank: Blank, filled: str) -> bool:
    """The filling must be the value and no more. An amount may leave its unit out."""
    wanted, given = measure_of(blank.value), measure_of(filled)
    if wanted and given == ("", wanted[1]):
        return True
    return any(same_value(filled, value) for value in (blank.value, *blank.aliases))
