"""The limits on numbers that users give. Each is far above real use, and catches typing mistakes."""

from memtrial.errors import InputError
from memtrial.options import GenerationOptions, ScoreOptions, declared

_SETTINGS = {name: each for name, (_, each) in (declared(GenerationOptions) | declared(ScoreOptions)).items()}
MINIMUMS = {name: each.minimum for name, each in _SETTINGS.items() if each.minimum is not None}
MAXIMUMS = {name: each.maximum for name, each in _SETTINGS.items() if each.maximum is not None} | {
    "sessions in all": 20_000_000,
    "system option": 100_000_000,
    "figure": 1_000_000_000_000,
    "days ahead": 300,
    "names in a list": 500,
    "year": 9000,
    "levels of nesting": 100,
    "characters of JSON": 100_000_000,
    "characters of YAML": 2_000_000,
    "characters of a plan": 100_000_000,
}


def out_of_range(name: str, value: object) -> str | None:
    """How `value` breaks the limit called `name`, if it is a number and does."""
    if not isinstance(value, int | float):
        return None
    if value > MAXIMUMS[name]:
        return f"may be at most {MAXIMUMS[name]:,}"
    return f"must be at least {MINIMUMS[name]:,}" if name in MINIMUMS and value < MINIMUMS[name] else None


def check_limit(name: str, value: object) -> None:
    """Raises `ValueError` if `value` breaks the limit. Pydantic adds the field's name to the message."""
    if problem := out_of_range(name, value):
        raise ValueError(problem)


def check_flags(**settings: object) -> None:
    """Raise `InputError` for the first setting that breaks its limit."""
    for name, value in settings.items():
        if name in MAXIMUMS and (problem := out_of_range(name, value)):
            raise InputError(f"--{name.replace('_', '-')} {problem}")
    personas, sessions = settings.get("personas"), settings.get("sessions")
    in_all = personas * sessions if isinstance(personas, int) and isinstance(sessions, int) else None
    if problem := out_of_range("sessions in all", in_all):
        raise InputError(f"--personas times --sessions {problem}")
