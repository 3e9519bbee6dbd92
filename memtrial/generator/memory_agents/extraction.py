"""Runs the extraction agent, and admits only the points that the transcript bears out.

The plan is used as a cross-check. Where it and the agent disagree, the point is refused and neither is
believed: the words stay unaccounted for, and the proofs then keep that attribute out of queries.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from memtrial.blueprints.plan import PlannedAttribute
from memtrial.blueprints.scenarios.attribute import GOAL, overlaps_any
from memtrial.generator.memory_agents.quotes import Passage, find_quote
from memtrial.generator.shared.cast import Attempt, Cast, ExtractionInput, unless_refused
from memtrial.generator.shared.context import SessionContext
from memtrial.generator.shared.direction import Exchange, planned_facts, turns_of
from memtrial.generator.shared.points import ExtractedPoint, Fact
from memtrial.generator.skills.query import QueryDirection
from memtrial.records import NEXT_STEP, Turn
from memtrial.text.tokens import DATE, sentences
from memtrial.text.values import holds, holds_any, measure_of, measures, same_value

_LONGEST_VALUE_WORDS = 6


@dataclass(frozen=True)
class Admitted:
    """A point that passed the checks, with the number of its turn."""

    turn: int
    point: ExtractedPoint


class Extracted(NamedTuple):
    found: Sequence[ExtractedPoint]
    """Every point that the agent reported."""
    admitted: list[Admitted]
    """The points that passed the checks, in the order in which they were said."""
    refusals: list[str]
    """The reason why each of the others was refused."""


async def extract(
    context: SessionContext, cast: Cast, exchanges: Sequence[Exchange], refused: set[str]
) -> Extracted:
    """Read the session, and then once more any exchange in which something planned was not found."""
    place = f"{context.planned.id}/extraction"
    about_work = [at for at, exchange in enumerate(exchanges) if exchange.direction.has_facts]
    if not about_work:
        return Extracted([], [], [])
    whole = _extraction_input(context, exchanges, about_work)
    points = await unless_refused(cast.extract(whole, Attempt(place)), place, refused)
    extracted = screen(context, exchanges, points)
    if missed := [
        turn for turn, fact in missed_facts(exchanges, extracted.admitted) if fact.attribute != GOAL
    ]:
        # What becomes of a suggestion is in the exchange after it.
        again = {at for turn in missed for at in (turn // 2, (turn + 1) // 2) if at in about_work}
        inputs = replace(_extraction_input(context, exchanges, sorted(again)), open_ended=False)
        points += await unless_refused(cast.extract(inputs, Attempt(place, number=1)), place, refused)
        return screen(context, exchanges, points)
    return extracted


def screen(
    context: SessionContext, exchanges: Sequence[Exchange], points: Sequence[ExtractedPoint]
) -> Extracted:
    """Check the agent's points against the transcript and the plan."""
    admitted: dict[tuple[int, Fact], Admitted] = {}
    refusals: list[str] = []
    turns = turns_of(exchanges)
    for point in points:
        outcomes = [_judge(context, exchanges, passage, point.fact) for passage in _passages(point, turns)]
        found = next((outcome for outcome in outcomes if isinstance(outcome, Admitted)), None)
        if found:
            admitted.setdefault((found.turn, found.point.fact), found)
        elif not (_is_known_cell(context, point.fact) or _is_distractor(exchanges, point.fact)):
            refusals.append(str(outcomes[0]) if outcomes else "quote_not_verbatim")
    kept: dict[tuple[int, object], Admitted] = {}
    for turn in range(len(turns)):
        kept |= {(turn, each.point.fact): each for each in _distractors(exchanges, turn)}
        planned = planned_facts(exchanges, turn)
        admitted |= {
            (turn, each.point.fact): each for each in _unchosen_options(planned, turn, admitted.values())
        }
        # Half of a move would leave a worksheet that never was.
        if any(fact.cell for fact in planned) and not all((turn, fact) in admitted for fact in planned):
            refusals += ["rest_of_edit_missed" for at, _ in admitted if at == turn]
            continue
        for fact in (*planned, *(fact for at, fact in admitted if at == turn)):
            if found := admitted.get((turn, fact)):
                kept.setdefault((turn, fact if fact.status == "rejected" else fact.attribute), found)
    return Extracted(points, list(kept.values()), refusals)


def _distractors(exchanges: Sequence[Exchange], turn: int) -> Iterator[Admitted]:
    at, by_assistant = divmod(turn, 2)
    later = [exchange.direction for exchange in exchanges[at + 1 :]]
    for fact in () if by_assistant else exchanges[at].direction.distractors(later):
        if quote := fact.quote_from(exchanges[at].user):
            yield Admitted(turn, ExtractedPoint(fact, quote))


def _is_distractor(exchanges: Sequence[Exchange], found: Fact) -> bool:
    """Whether the agent reported a planted value as no fact of the user's, which is not a mistake."""
    planted = (
        each.point.fact for turn in range(0, 2 * len(exchanges), 2) for each in _distractors(exchanges, turn)
    )
    return found.status != "stated" and any(same_value(fact.value, found.value) for fact in planted)


def _unchosen_options(planned: Sequence[Fact], turn: int, admitted: Iterable[Admitted]) -> list[Admitted]:
    """The rejected options of a comparison.

    An agent that reports each one's figure need not list them too.
    """
    points = [each.point for each in admitted if each.turn == turn]
    quotes = {point.fact.cell.row: point.quote for point in points if point.fact.cell}
    unreported = (fact for fact in planned if all(point.fact != fact for point in points))
    return [
        Admitted(turn, ExtractedPoint(fact, quotes[fact.value]))
        for fact in unreported
        if fact.status == "rejected" and fact.value in quotes
    ]


def missed_facts(exchanges: Sequence[Exchange], admitted: Sequence[Admitted]) -> Iterator[tuple[int, Fact]]:
    """Each planned fact that was said but not admitted, as its turn's number and the fact."""
    found = {
        (entry.turn, entry.point.fact.attribute)
        for entry in admitted
        if entry.point.fact.status != "rejected"
    }
    for turn, spoken in enumerate(turns_of(exchanges)):
        for fact in planned_facts(exchanges, turn):
            if (
                fact.status != "rejected"
                and (turn, fact.attribute) not in found
                and fact.claim.is_in(spoken.text)
            ):
                yield turn, fact


def _passages(point: ExtractedPoint, turns: Sequence[Turn]) -> Iterator[Passage]:
    """The passages that may state a point. An agent may cite the reply's table for the user's own figure."""
    for passage in find_quote(point.quote, turns):
        yield passage
        turn, _ = passage
        # A row may need its table's header, or an item its title.
        if point.fact.cell and passage.text in (quote := point.fact.claim.quote_from(turns[turn].text) or ""):
            yield Passage(turn, quote)
        if point.fact.cell and turn % 2 and (said := point.fact.claim.quote_from(turns[turn - 1].text)):
            yield Passage(turn - 1, said)


def _extraction_input(
    context: SessionContext, exchanges: Sequence[Exchange], places: Sequence[int]
) -> ExtractionInput:
    """What the agent is shown of the exchanges at `places`.

    A reply is sent only if it was asked to give facts, since no other becomes memory. Only the attributes
    that came up are listed: given all of them, a small model finds a value for each.
    """
    turns = turns_of(exchanges)
    sent = [
        turn
        for at in places
        for turn in (2 * at, 2 * at + 1)
        if turn % 2 == 0 or planned_facts(exchanges, turn)
    ]
    facts = [fact for turn in sent for fact in planned_facts(exchanges, turn)]
    names = [fact.attribute for fact in facts if not fact.cell]
    for sentence in (sentence for at in places for sentence in sentences(exchanges[at].user)):
        for topic, mention in context.history.mentions.in_sentence(sentence, [context.project.id]).items():
            if topic.attribute in context.attributes and (mention.values or measures(sentence)):
                names.append(topic.attribute)
    cells = tuple(fact.cell for fact in facts if fact.cell)
    return ExtractionInput(
        context.project, tuple(turns[turn] for turn in sent), _kinds(context, names or [GOAL]), cells
    )


def _kinds(context: SessionContext, names: Sequence[str]) -> dict[str, str]:
    """A hint at each attribute's type, which tells the agent nothing of the planned values."""

    def kind(name: str) -> str:
        planned = context.attributes.get(name)
        measure = measure_of(planned.values[0]) if planned and planned.values else None
        return "" if not measure else "a date" if measure[0] == DATE else "an amount"

    return {name: kind(name) for name in names}


def _is_known_cell(context: SessionContext, fact: Fact) -> bool:
    """Whether it is a cell's current value.

    A table of changes shows old values, and reporting one is fine.
    """
    sheet = context.sheets.get(fact.cell.worksheet) if fact.cell else None
    known = sheet.column(fact.cell.column).get(fact.cell.row) if sheet and fact.cell else None
    return bool(known and not fact.change and same_value(known.value, fact.value))


def _judge(
    context: SessionContext, exchanges: Sequence[Exchange], passage: Passage, found: Fact
) -> Admitted | str:
    """The admitted point, or the reason to refuse it."""
    turn, quote = passage
    for fact in planned_facts(exchanges, turn):
        if (
            fact.hurdle
            and _sees_past_hurdle(found, fact)
            and (whole := fact.quote_from(exchanges[turn // 2].user))
        ):
            return Admitted(turn, ExtractedPoint(fact, whole))
    if not found.claim.is_in(quote):
        return "value_not_in_quote"
    named = context.history.mentions.projects_named(quote, context.project.id)
    if named and context.project.id not in named:
        return "about_another_project"
    outcome: Fact | str
    alike = [fact for fact in planned_facts(exchanges, turn) if _is_same_remark(found, fact, quote)]
    if alike:
        outcome = next(
            (fact for fact in alike if _agrees(found, fact) and not fact.hurdle), "disagrees_with_plan"
        )
    elif found.cell or any(
        holds(found.value, each.point.fact.value) for each in _distractors(exchanges, turn)
    ):
        outcome = "disagrees_with_plan"
    else:
        outcome = (
            "said_only_by_assistant"
            if turn % 2
            else _judge_unplanned(context, exchanges[turn // 2], found, quote)
        )
    return outcome if isinstance(outcome, str) else Admitted(turn, ExtractedPoint(outcome, quote))


def _sees_past_hurdle(found: Fact, planned: Fact) -> bool:
    """Whether the agent found the right value despite the hurdle, or the words that stand for it."""
    is_whose = found.status == "stated" or (found.status == "aside" and planned.subject != "user")
    is_alike = overlaps_any(found.value, [planned.claim.value])
    return found.attribute == planned.attribute and not found.change and is_whose and is_alike


def _is_same_remark(found: Fact, planned: Fact, quote: str) -> bool:
    return overlaps_any(found.claim.value, [planned.claim.value]) and planned.claim.is_in(quote)


def _agrees(found: Fact, planned: Fact) -> bool:
    def gist(fact: Fact) -> tuple[str, bool, str]:
        return fact.attribute, fact.status in ("stated", "accepted"), (fact.change or "")[:1]

    return gist(found) == gist(planned)


def _judge_unplanned(context: SessionContext, exchange: Exchange, found: Fact, quote: str) -> Fact | str:
    """The fact to admit although the plan does not have it, or the reason to refuse it."""
    direction = exchange.direction
    if found.attribute == GOAL and GOAL in direction.touches:
        return replace(found, status="stated")
    # A limit that changed unplanned could break its worksheet's rule.
    limits = [name for sheet in context.project.worksheets for name in sheet.needs]
    is_guarded = found.attribute in (GOAL, NEXT_STEP, *direction.touches, *limits)
    if is_guarded or direction.is_digression or isinstance(direction, QueryDirection):
        return "disagrees_with_plan"
    if quote.endswith("?") or found.status != "stated" or holds(context.project.title, found.value):
        return "not_a_statement"
    if context.history.mentions.rows_in(quote, context.project.id) and measures(found.value):
        return "disagrees_with_plan"
    attribute = context.attributes.get(found.attribute)
    if attribute and not (
        _has_right_type(attribute, found.value)
        and (measure_of(found.value) or holds_any(found.value, attribute.known_values))
    ):
        return "wrong_type_of_value"
    return found if len(found.value.split()) <= _LONGEST_VALUE_WORDS else "wrong_type_of_value"


def _has_right_type(attribute: PlannedAttribute, value: str) -> bool:
    expected, given = measure_of(attribute.known_values[0]), measure_of(value)
    is_single = not given or len(measures(value)) == 1
    return is_single and (expected and expected[0]) == (given and given[0])
