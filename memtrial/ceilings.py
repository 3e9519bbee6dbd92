"""The most that each number of a user's may be. Each is far above real use, and stops a slip of the keys."""

from memtrial.errors import InputError

CEILINGS = {
    "personas": 100_000,
    "sessions": 200_000,
    "sessions in all": 20_000_000,
    "tokens": 100_000_000,
    "seed": 2**128,
    "query_mix": 1_000_000_000,
    "skill_mix": 1_000_000_000,
    "k": 1_000_000,
    "limit": 100_000_000,
    "max_context_tokens": 100_000_000,
    "concurrency": 10_000,
    "system_concurrency": 1_000,
    "timeout": 10_000_000,
    "system_timeout": 10_000_000,
    "max_cost": 1_000_000,
    "requests_per_minute": 1_000_000_000,
    "tokens_per_minute": 1_000_000_000_000,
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
"""A name with no space is a setting, and a flag."""

FLOORS = {
    # A slower pace would wait for hours before a call, and say nothing.
    "requests_per_minute": 0.1,
    "tokens_per_minute": 100,
    # A history ends with a whole session, which could be too large a part of a shorter one.
    "tokens": 20_000,
    "seed": -CEILINGS["seed"],
}


def excess(name: str, value: object) -> str | None:
    """How `value` breaks the limit called `name`, if it is a number and does."""
    if not isinstance(value, int | float):
        return None
    if value > CEILINGS[name]:
        return f"may be at most {CEILINGS[name]:,}"
    return f"must be at least {FLOORS[name]:,}" if name in FLOORS and value < FLOORS[name] else None


def check_ceiling(name: str, value: object) -> None:
    """For a record's validator, whose error is given the field's name."""
    if problem := excess(name, value):
        raise ValueError(problem)


def check_flags(**settings: object) -> None:
    """Raise `InputError` for the first setting that breaks its limit."""
    for name, value in settings.items():
        if name in CEILINGS and (problem := excess(name, value)):
            raise InputError(f"--{name.replace('_', '-')} {problem}")
    personas, sessions = settings.get("personas"), settings.get("sessions")
    in_all = personas * sessions if isinstance(personas, int) and isinstance(sessions, int) else None
    if problem := excess("sessions in all", in_all):
        raise InputError(f"--personas times --sessions {problem}")
