"""Keeps the assistant from presuming a constraint, such as an allergy, before the user has told it."""

import re
from collections.abc import Collection, Iterable

from memtrial.blueprints.plan import Blueprint, PlannedAttribute, PlannedRow, PlannedWorksheet
from memtrial.text.tokens import statements
from memtrial.text.values import holds, values_in

# What follows is said to be the person's: "your sesame allergy", "her right shoulder", "as you're vegan".
_THEIRS = re.compile(r"(?i)\b(?:your|her|his)\b(?=((?: [\w$'’-]+){1,6}))")
_THEY_ARE = re.compile(r"(?i)(?<!if )(?<!when )(?<!whether )\byou(?:['’]re| are) (?:an? )?(?=([\w -]+))")


def presumed(text: str, constraints: Iterable[PlannedAttribute], known: Collection[str] = ()) -> list[str]:
    """The names of the constraints that the text takes the person to have.

    A word that also occurs in a `known` text does not count, since the assistant may have it from there.
    """
    found = []
    for constraint in constraints:
        names, values = (constraint.name, *constraint.cues), constraint.values[:1]
        held = values_in(text, (*names, *values))
        fresh = [phrase for phrase in held if not any(holds(each, phrase) for each in known)]
        is_stated = not set(values).isdisjoint(fresh) and any(
            values_in(part, values) and values_in(part, names) for part in statements(text)
        )
        if is_stated or any(_is_called_theirs(text, phrase) for phrase in fresh):
            found.append(constraint.name)
    return found


def _is_called_theirs(text: str, phrase: str) -> bool:
    length = len(phrase.split())
    owned = (" ".join(words.split()[: length + 1]) for words in _THEIRS.findall(text))
    said = (" ".join(words.split()[:length]) for words in _THEY_ARE.findall(text))
    return any(holds(words, phrase) for words in owned) or phrase.casefold() in map(str.casefold, said)


def without_personal_reasons(blueprint: Blueprint) -> Blueprint:
    """Remove each row's reason that presumes a constraint, since a draft may come before that is told."""
    constraints = blueprint.persona.constraints

    def row_without(row: PlannedRow) -> PlannedRow:
        return row.model_copy(update={"why": None}) if row.why and presumed(row.why, constraints) else row

    def sheet_without(sheet: PlannedWorksheet) -> PlannedWorksheet:
        return sheet.model_copy(update={"rows": tuple(map(row_without, sheet.rows))})

    projects = tuple(
        project.model_copy(update={"worksheets": tuple(map(sheet_without, project.worksheets))})
        for project in blueprint.projects
    )
    return blueprint.model_copy(update={"projects": projects})
