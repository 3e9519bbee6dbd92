"""Runs the extraction agent, and admits only the points that the transcript bears out.

The plan is used as a cross-check. Where it and the agent disagree, the point is refused and neither is
believed: the words stay unaccounted for, and the proofs then keep that attribute out of queries.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from memtrial.blueprints.scenarios.attribute import GOAL, NEXT_STEP
from memtrial.generator.beats.facts import Accept, AskSuggestion, Reject
from memtrial.generator.casts.cast import Cast, Reading, Take
from memtrial.generator.keeping.points import ExtractedPoint, Fact
from memtrial.generator.skills.query import QueryDirection
from memtrial.generator.stage import Stage
from memtrial.generator.transcript import Exchange, find_quote, turns_of
from memtrial.memory.tokens import DATE, sentences
from memtrial.memory.values import holds, holds_any, measure_of, measures

_LONGEST_VALUE_WORDS = 6


@dataclass(frozen=True)
class Admitted:
    turn: int
    point: ExtractedPoint


async def extract(stage: Stage, cast: Cast, exchanges: Sequence[Exchange]) -> list[ExtractedPoint]:
    """Read the session, and then once more any exchange in which something planned was not found."""
    place = f"{stage.planned.id}/extraction"
    about_work = [e for e in exchanges if e.direction.holds_facts]
    if not about_work:
        return []
    points = await cast.extract(_reading(stage, about_work, _attributes_in(stage, about_work)), Take(place))
    if missed := [(at, name) for at, name in missed_facts(stage, exchanges, points) if name != GOAL]:
        places = {
            at + n for at, _ in missed for n in range(1 + isinstance(exchanges[at].direction, AskSuggestion))
        }
        reading = _reading(stage, [exchanges[at] for at in sorted(places)], [name for _, name in missed])
        points += await cast.extract(replace(reading, open_ended=False), Take(place, attempt=1))
    return points


def screen(
    stage: Stage, exchanges: Sequence[Exchange], points: Sequence[ExtractedPoint]
) -> tuple[list[Admitted], list[str]]:
    """The admitted points in the order they were said, and the reason for each of the others."""
    admitted: dict[tuple[int, str], Admitted] = {}
    refusals: list[str] = []
    turns = turns_of(exchanges)
    for point in points:
        outcomes = [
            _judge(stage, exchanges, passage.turn, replace(point, quote=passage.text))
            for passage in find_quote(point.quote, turns)
        ]
        found = next((outcome for outcome in outcomes if isinstance(outcome, Admitted)), None)
        if found:
            admitted.setdefault((found.turn, found.point.attribute), found)
        else:
            refusals.append(str(outcomes[0]) if outcomes else "quote_not_verbatim")
    return sorted(admitted.values(), key=lambda entry: entry.turn), refusals


def missed_facts(
    stage: Stage, exchanges: Sequence[Exchange], points: Sequence[ExtractedPoint]
) -> Iterator[tuple[int, str]]:
    """The exchange and attribute of each planned fact that was said, but is not among the points."""
    found = {(entry.turn // 2, entry.point.attribute) for entry in screen(stage, exchanges, points)[0]}
    for at, exchange in enumerate(exchanges):
        direction = exchange.direction
        expected = [fact.attribute for fact in direction.facts if holds(exchange.user, fact.value)]
        if isinstance(direction, AskSuggestion) and _verdict_on(exchanges, at) == "accepted":
            expected.append(direction.attribute)
        yield from ((at, name) for name in expected if (at, name) not in found)


def _attributes_in(stage: Stage, exchanges: Sequence[Exchange]) -> list[str]:
    """Those that came up. Given every attribute, a small model finds a value for each."""
    names = [name for exchange in exchanges for name in exchange.direction.touches]
    for sentence in (sentence for exchange in exchanges for sentence in sentences(exchange.user)):
        for topic, mention in stage.history.mentions.in_sentence(sentence, [stage.project.id]).items():
            if topic.attribute in stage.attributes and (mention.values or measures(sentence)):
                names.append(topic.attribute)
    return names or [GOAL]


def _reading(stage: Stage, exchanges: Sequence[Exchange], names: Sequence[str]) -> Reading:
    """The assistant's words can become memory only where it was asked to suggest, so the rest is not sent."""
    turns = [
        turn
        for exchange in exchanges
        for turn in turns_of([exchange])[: 1 + isinstance(exchange.direction, AskSuggestion)]
    ]
    return Reading(stage.project, tuple(turns), _kinds(stage, names))


def _kinds(stage: Stage, names: Sequence[str]) -> dict[str, str]:
    """A hint at each attribute's type, which tells the agent nothing of the planned values."""

    def kind(name: str) -> str:
        planned = stage.attributes.get(name)
        measure = measure_of(planned.values[0]) if planned and planned.values else None
        return "" if not measure else "a date" if measure[0] == DATE else "an amount"

    return {name: kind(name) for name in names}


def _judge(stage: Stage, exchanges: Sequence[Exchange], turn: int, point: ExtractedPoint) -> Admitted | str:
    if not holds(point.quote, point.value):
        return "value_not_in_quote"
    named = stage.history.mentions.projects_named(point.quote)
    if named and stage.project.id not in named:
        return "about_another_project"
    at, by_assistant = divmod(turn, 2)
    outcome = (
        _judge_suggestion(stage, exchanges, at, point)
        if by_assistant
        else _judge_statement(stage, exchanges[at], point)
    )
    return outcome if isinstance(outcome, str) else Admitted(turn, outcome)


def _verdict_on(exchanges: Sequence[Exchange], at: int) -> str | None:
    reply = exchanges[at + 1].direction if at + 1 < len(exchanges) else None
    return "accepted" if isinstance(reply, Accept) else "rejected" if isinstance(reply, Reject) else None


def _judge_suggestion(
    stage: Stage, exchanges: Sequence[Exchange], at: int, point: ExtractedPoint
) -> ExtractedPoint | str:
    """What the assistant says is a fact only once the user has accepted it."""
    direction, verdict = exchanges[at].direction, _verdict_on(exchanges, at)
    if not (isinstance(direction, AskSuggestion) and direction.attribute == point.attribute and verdict):
        return "said_only_by_assistant"
    if (point.status in ("stated", "accepted")) != (verdict == "accepted"):
        return "disagrees_with_plan"
    if holds_any(point.quote, (f"{point.value} or", f"or {point.value}")):
        return "one_of_several"
    is_echo = any(holds(exchange.user, point.value) for exchange in exchanges[: at + 1])
    if is_echo or not _has_right_type(stage, point) or len(point.value.split()) > _LONGEST_VALUE_WORDS:
        return "wrong_type_of_value"
    return replace(point, status="accepted" if verdict == "accepted" else "rejected")


def _judge_statement(stage: Stage, exchange: Exchange, point: ExtractedPoint) -> ExtractedPoint | str:
    direction = exchange.direction
    if planned := next((fact for fact in direction.facts if _is_same_remark(point, fact)), None):
        is_fact = point.status in ("stated", "accepted")
        if point.attribute != planned.attribute or is_fact != (planned.status == "stated"):
            return "disagrees_with_plan"
        return replace(point, value=planned.value, status=planned.status)
    if point.attribute == GOAL and GOAL in direction.touches:
        return replace(point, status="stated")
    if (
        point.attribute in (GOAL, NEXT_STEP, *direction.touches)
        or direction.is_digression
        or isinstance(direction, QueryDirection)
    ):
        return "disagrees_with_plan"
    if point.quote.endswith("?") or point.status != "stated" or holds(stage.project.title, point.value):
        return "not_a_statement"
    attribute = stage.attributes.get(point.attribute)
    if attribute and not (
        _has_right_type(stage, point)
        and (measure_of(point.value) or holds_any(point.value, attribute.known_values))
    ):
        return "wrong_type_of_value"
    return point if len(point.value.split()) <= _LONGEST_VALUE_WORDS else "wrong_type_of_value"


def _is_same_remark(point: ExtractedPoint, fact: Fact) -> bool:
    overlap = holds(point.value, fact.value) or holds(fact.value, point.value)
    return overlap and holds(point.quote, fact.value)


def _has_right_type(stage: Stage, point: ExtractedPoint) -> bool:
    expected = measure_of(stage.attributes[point.attribute].known_values[0])
    given = measure_of(point.value)
    is_single = not given or len(measures(point.value)) == 1
    return is_single and (expected and expected[0]) == (given and given[0])
