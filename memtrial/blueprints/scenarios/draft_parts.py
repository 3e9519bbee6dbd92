"""Turns a model's loose replies into the parts of a scenario, without any text that proofs cannot match."""

import re
from collections.abc import Iterable, Sequence
from math import ceil
from typing import Any

from pydantic import BaseModel, Field

from memtrial.blueprints.drafts import asking_for
from memtrial.blueprints.scenarios.attribute import (
    RESERVED_NAMES,
    Attribute,
    Numbers,
    is_yes_or_no,
    overlaps_any,
)
from memtrial.blueprints.scenarios.format import Milestone, ScenarioPeople, Step, Task, Variant
from memtrial.blueprints.scenarios.library import people
from memtrial.blueprints.scenarios.worksheet import LEAST_ROWS, Column, Report, Row, Worksheet, least_total
from memtrial.memory.scaffolding import scaffolding_in
from memtrial.records import ORDER, STATUS
from memtrial.text.amounts import Amount
from memtrial.text.tokens import sentences, tokens
from memtrial.text.values import holds, holds_any, measures

_NAME_WORDS, _PHRASE_WORDS, _SENTENCE_WORDS = 5, 9, 30
_LEAST_OPTIONS = 3
_SPARE_ROWS = 2
_LARGEST_AMOUNT = 10**9
_DETERMINER = re.compile(r"^(?:the|my|an?) ", re.IGNORECASE)
_LEAD_IN = re.compile(r"^(?:next )?(?:i (?:want|need) )?to ", re.IGNORECASE)


class DraftProject(BaseModel):
    title: str
    goal: str


class DraftAmount(BaseModel):
    name: str
    refer: str
    unit: str
    low: float = Field(allow_inf_nan=False)
    high: float = Field(allow_inf_nan=False)


class DraftChoice(BaseModel):
    name: str
    refer: str
    options: list[str] = asking_for(4)


class DraftRow(BaseModel):
    key: str
    refer: str
    why: str
    low: float = Field(allow_inf_nan=False)
    high: float = Field(allow_inf_nan=False)


class _Vocabulary:
    """The phrases of one kind taken so far. None may contain another, or the matcher would mix them up."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self.taken = list(taken)

    def try_add(self, text: str, most_words: int = _NAME_WORDS) -> bool:
        if not _is_plain(text, most_words) or overlaps_any(text, self.taken):
            return False
        self.taken.append(text)
        return True


def variants_from(drafts: Iterable[DraftProject]) -> list[Variant]:
    titles = _Vocabulary()
    tidied = ((_noun(draft.title), _verb_phrase(draft.goal)) for draft in drafts)
    return [
        Variant(title=title, handle=title, goal=goal)
        for title, goal in tidied
        if _is_plain(goal, _SENTENCE_WORDS) and titles.try_add(title, _PHRASE_WORDS)
    ]


def people_from(
    occupations: Iterable[str], weekly: Iterable[str], appointments: Iterable[str]
) -> ScenarioPeople | None:
    usable = tuple(dict.fromkeys(each for each in map(_noun, occupations) if _is_plain(each, _PHRASE_WORDS)))
    commitments = tuple(appointments_from(weekly, appointments))
    return ScenarioPeople(occupations=usable, commitments=commitments) if usable else None


def appointments_from(drafts: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    titles = _Vocabulary([*people().errands, *people().commitments, *taken])
    return [title for title in map(_noun, drafts) if not measures(title) and titles.try_add(title)]


def attributes_from(drafts: Iterable[DraftAmount | DraftChoice], spoken: Sequence[str]) -> list[Attribute]:
    """The usable attributes. No option may occur in `spoken`, which is the scenario's other text."""
    names, values, clauses = _Vocabulary(), _Vocabulary(), _Vocabulary()
    named = [
        (name, draft) for draft in drafts if _is_usable_name(name := _name(draft)) and names.try_add(name)
    ]
    attributes = []
    for name, draft in named:
        numbers = _numbers(draft) if isinstance(draft, DraftAmount) else None
        options = _options(draft, [*spoken, *names.taken], values) if isinstance(draft, DraftChoice) else ()
        if numbers or options:
            attributes.append((Attribute(name=name, numbers=numbers, options=options), draft.refer))
    return [_with_refer(attribute, refer, values.taken, clauses) for attribute, refer in attributes]


def milestones_from(
    drafts: Sequence[Any], names: Sequence[str], values: Sequence[str], spoken: Sequence[str]
) -> list[Milestone]:
    """The milestones. Each attribute is settled where a step first needs it, or else at the start."""
    claimed = _Vocabulary()

    def is_usable(do: str) -> bool:
        is_new = len(tokens(do)) > 1 and not any(holds(text, do) for text in spoken)
        return is_new and _gives_nothing_away(do, values) and claimed.try_add(do, _PHRASE_WORDS)

    stages = [
        [Step(do=do, uses=(step.needs,)) for step in draft.steps if is_usable(do := _verb_phrase(step.do))]
        for draft in drafts
    ]
    first_need = {step.uses[0]: place for place, steps in reversed(list(enumerate(stages))) for step in steps}
    return [
        Milestone(
            title=title if _is_plain(title := _tidy(draft.title), _PHRASE_WORDS) else f"Stage {place + 1}",
            settles=tuple(name for name in names if first_need.get(name, 0) == place),
            steps=tuple(steps),
        )
        for place, (draft, steps) in enumerate(zip(drafts, stages, strict=True))
    ]


def task_from(
    request: str, uses: Sequence[Attribute], changed: str | None, values: Sequence[str]
) -> Task | None:
    """A task, if the request is usable. Code appends the facts to use, which the request may not call for."""
    request = " ".join(request.split())
    if not (_is_plain(request, _SENTENCE_WORDS) and _gives_nothing_away(request, values)):
        return None
    wanted = " and ".join(found.refer[0] if found.refer else f"the {found.name}" for found in uses)
    ask = f"{request}{'' if request.endswith(('.', '?', '!')) else '.'} Go by {wanted}."
    return Task(ask=(ask,), uses=tuple(found.name for found in uses), after_change_to=changed)


def worksheet_from(draft: Any, attributes: Sequence[Attribute], reserved: Sequence[str]) -> Worksheet | None:
    """The worksheet, if it is usable.

    No text of it may contain a `reserved` phrase, which proofs look for.
    """
    labels = _Vocabulary([*reserved, *(attribute.name for attribute in attributes)])
    name = _noun(draft.name).lower()
    if not (_is_usable_name(name) and labels.try_add(name)):
        return None
    named = [
        (key, row)
        for row in draft.rows
        if 0 < row.low <= row.high <= _LARGEST_AMOUNT and not measures(key := _noun(row.key))
        if labels.try_add(key)
    ]
    if len(named) < LEAST_ROWS or not (
        column := _column(draft, [row for _, row in named], attributes, reserved)
    ):
        return None
    assert column.numbers
    step, keys, clauses = column.numbers.step, [key for key, _ in named], _Vocabulary()

    def is_harmless(text: str, others: Sequence[str]) -> bool:
        return (
            _is_plain(text, _SENTENCE_WORDS)
            and not measures(text)
            and not holds_any(text, [*reserved, *others])
        )

    rows = []
    for key, row in named:
        refer, why = _lower_first(_tidy(row.refer)), _tidy(row.why)
        figures = (f"{max(1, round(figure / step)) * step:.15g}" for figure in (row.low, row.high))
        rows.append(
            Row(
                key=key,
                refer=refer if is_harmless(refer, keys) and clauses.try_add(refer, _PHRASE_WORDS) else None,
                why=f"{why}." if is_harmless(why, [other for other in keys if other != key]) else None,
                cells={column.name: tuple(figures)},
            )
        )
    return Worksheet(
        name=name,
        row=_label(draft.row, reserved) or "item",
        size=max(LEAST_ROWS, len(rows) - _SPARE_ROWS),
        columns=(column,),
        rows=tuple(rows),
    )


def _column(
    draft: Any, rows: Sequence[DraftRow], attributes: Sequence[Attribute], reserved: Sequence[str]
) -> Column | None:
    name, report, form = (
        _label(draft.column, reserved),
        _label(draft.report, reserved),
        _amount_format(draft.unit),
    )
    if not (name and form):
        return None
    least, most = min(row.low for row in rows), max(row.high for row in rows)
    # Fine enough that even the smallest row has something to give up.
    step = 10 ** max(0, len(str(int(least / 2))) - 1)
    low = ceil(least / step) * step
    numbers = Numbers(low=low, high=max(int(most), low + step), step=step, format=form)
    limits = (
        found.name
        for found in attributes
        if found.name == draft.limit and found.numbers and found.numbers.unit == numbers.unit
        if found.numbers.low >= least_total(ceil(row.low / step) * step for row in rows)
    )
    return Column(
        name=name,
        numbers=numbers,
        adds_up=True,
        at_most=next(limits, None),
        report=Report(name=report) if report and report != name else None,
    )


def _label(text: str, reserved: Sequence[str]) -> str | None:
    label = _noun(text).lower()
    is_clear = _is_plain(label, _NAME_WORDS) and not measures(label) and not holds_any(label, reserved)
    return label if is_clear and label not in (ORDER, STATUS) else None


def _name(draft: DraftAmount | DraftChoice) -> str:
    return _noun(draft.name.replace("_", " ")).lower()


def _is_usable_name(name: str) -> bool:
    kept_for_others = (*RESERVED_NAMES, *(shared.name for shared in people().constraints))
    return not measures(name) and all(tokens(name) != tokens(other) for other in kept_for_others)


def _with_refer(attribute: Attribute, refer: str, values: Sequence[str], clauses: _Vocabulary) -> Attribute:
    clause = _lower_first(_tidy(refer))
    if (
        len(clause.split()) > 2
        and _gives_nothing_away(clause, values)
        and clauses.try_add(clause, _PHRASE_WORDS)
    ):
        return attribute.model_copy(update={"refer": (clause,)})
    return attribute


def _amount_format(unit: str) -> str | None:
    unit = _tidy(unit)
    form = f"{unit}{{n}}" if unit in ("$", "€", "£") else "{n}%" if unit == "%" else f"{{n}} {unit}"
    example = form.replace("{n}", "7")
    amount = Amount.of(example)
    return form if amount and amount.unit and amount.number == 7 and _is_plain(example, _NAME_WORDS) else None


def _numbers(draft: DraftAmount) -> Numbers | None:
    form, (low, high) = _amount_format(draft.unit), sorted((draft.low, draft.high))
    if not form or low < 0 or high > _LARGEST_AMOUNT:
        return None
    # Round figures, from 2 up, so that nobody says "$8,137" or "1 weeks".
    step = 10 ** max(0, len(str(int(high - low))) - 2)
    low = ceil(max(low, 2) / step) * step
    return Numbers(low=low, high=int(high), step=step, format=form) if high - low >= 2 * step else None


def _options(draft: DraftChoice, spoken: Sequence[str], values: _Vocabulary) -> tuple[str, ...]:
    options = tuple(
        option
        for option in map(_tidy, draft.options)
        if not (measures(option) or is_yes_or_no(option)) and not any(holds(text, option) for text in spoken)
        if values.try_add(option)
    )
    return options if len(options) >= _LEAST_OPTIONS else ()


def _gives_nothing_away(text: str, values: Sequence[str]) -> bool:
    return not holds_any(text, values) and not re.search(r"\d", text)


def _is_plain(text: str, most_words: int) -> bool:
    is_short = bool(tokens(text)) and len(text.split()) <= most_words and len(sentences(text)) == 1
    return is_short and text.isprintable() and not set(text) & set("{}<>|") and not scaffolding_in(text)


def _tidy(text: str) -> str:
    return " ".join(text.split()).strip(' ."*')


def _noun(text: str) -> str:
    return _DETERMINER.sub("", _tidy(text))


def _verb_phrase(text: str) -> str:
    return _lower_first(_LEAD_IN.sub("", _tidy(text)))


def _lower_first(text: str) -> str:
    return text[:1].lower() + text[1:] if text[1:2].islower() else text
