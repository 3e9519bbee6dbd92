"""Respells the names in a user's scenario as their definitions do, so that case and spacing do not matter."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from typing import Any

from memtrial.blueprints.fields import GAP, folded, spelt_as
from memtrial.blueprints.scenarios.attribute import PROJECT_GAPS, Attribute

_Part = dict[Any, Any]


def respelt(data: object, shared: Iterable[Attribute]) -> object:
    """A copy of a scenario's data with each name spelt as where it is defined: `WORKTOP` becomes `worktop`.

    The data has not been checked yet, and whatever is not recognised here is left to the checks. `shared` are
    the constraints that every scenario may name.
    """
    if not isinstance(data, dict):
        return data
    scenario, shared = deepcopy(data), list(shared)
    attributes = [*_parts(scenario, "attributes"), *_parts(scenario, "constraints")]
    names = [*_texts(attributes, "name"), *(each.name for each in shared)]
    variants, sheets = _parts(scenario, "variants"), _parts(scenario, "worksheets")
    options = [*_texts(attributes, "options"), *(option for each in shared for option in each.options)]
    for holder, field in (*((v, "options") for v in variants), *((a, "options_for") for a in attributes)):
        if isinstance(lists := _get(holder, field), dict):
            options += (text for each in lists.values() for text in _listed(each) if isinstance(text, str))

    _respell([scenario], ["preparation"], _texts([scenario], "appointments"))
    _respell(variants, ["options"], names)
    _respell(variants, ["rows"], _texts(sheets, "name"))
    _respell(attributes, ["depends_on"], names)
    _respell(attributes, ["permanent", "options_for"], options)
    for milestone in _parts(scenario, "milestones"):
        _respell([milestone, *_parts(milestone, "steps")], ["settles", "uses"], names)
    for task in _parts(scenario, "tasks"):
        _respell([task], ["uses", "after_change_to"], names)
        _change(task, "answer", lambda text: _with_gaps_as(text, [*names, *PROJECT_GAPS]))
    for sheet in sheets:
        columns = _parts(sheet, "columns")
        _respell([sheet, *columns], ["starts", "at_most", "equals"], names)
        name = str(_get(sheet, "name"))
        for holder, field in ((sheet, "rows"), *((_get(variant, "rows"), name) for variant in variants)):
            rows = _parts(holder, field)
            _respell(rows, ["after"], [*_texts(rows, "key"), *_texts([holder], field)])
            _respell(rows, ["not_with"], options)
            _respell(rows, ["cells"], _texts(columns, "name"))
            for cells in (cells for row in rows for cells in _parts(row, "cells")):
                _respell([cells], list(map(str, cells)), _texts(columns, "options"))
    return scenario


def _key(part: object, field: str) -> object:
    """The key under which a part has this field, in whatever case it was written."""
    if not isinstance(part, dict) or field in part:
        return field
    return next((key for key in part if folded(str(key)) == folded(field)), field)


def _get(part: object, field: str) -> Any:
    return part.get(_key(part, field)) if isinstance(part, dict) else None


def _listed(value: object) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def _parts(part: object, field: str) -> list[_Part]:
    return [each for each in _listed(_get(part, field)) if isinstance(each, dict)]


def _texts(parts: Iterable[object], field: str) -> list[str]:
    return [each.strip() for part in parts for each in _listed(_get(part, field)) if isinstance(each, str)]


def _respell(parts: Iterable[_Part], fields: list[str], known: list[str]) -> None:
    for part in parts:
        for field in fields:
            _change(part, field, lambda name: spelt_as(name, known))


def _change(part: _Part, field: str, change: Callable[[str], str]) -> None:
    """Apply `change` to a field's text, its list's texts, or its mapping's keys unless two would merge."""
    key, value = _key(part, field), _get(part, field)
    if isinstance(value, str):
        part[key] = change(value)
    elif isinstance(value, list):
        part[key] = [change(each) if isinstance(each, str) else each for each in value]
    elif isinstance(value, dict):
        changed = {change(name) if isinstance(name, str) else name: each for name, each in value.items()}
        part[key] = changed if len(changed) == len(value) else value


def _with_gaps_as(phrase: str, names: list[str]) -> str:
    return GAP.sub(lambda gap: f"{{{spelt_as(gap[1], names)}}}", phrase)
