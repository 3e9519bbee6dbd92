"""Proves that a fact was stated in the indirect way that its hurdle says, and finds a query's hurdles."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import get_args

from memtrial.blueprints.plan import Project
from memtrial.judges.proofs import phrasing
from memtrial.judges.proofs.history import AuditedHistory
from memtrial.memory.claims import Claim
from memtrial.memory.store import MemoryStore, Moment, Topic
from memtrial.records import Hurdle, Memory
from memtrial.text.relative_dates import from_appointment, from_today
from memtrial.text.tokens import statements
from memtrial.text.values import holds, same_value

AS_LAST_TIME = "the same as last time"
_FEWEST_PASTED_LINES, _FEWEST_OTHER_FIGURES = 5, 2


def hurdles_of(gold: Iterable[Memory], store: MemoryStore, moment: Moment) -> tuple[Hurdle, ...]:
    """The hurdles of a query with this gold.

    A fact loses its hurdle once it has been restated plainly, but another person's fact always stays theirs.
    """
    found = {
        link.hurdle
        for point in gold
        for link in store.needed_for(point, moment)
        if link.hurdle and (link.hurdle == "third_party" or len(store.mentions(link, moment)) == 1)
    }
    return tuple(hurdle for hurdle in get_args(Hurdle) if hurdle in found) if found else ()


def unsettled_anchors(gold: Sequence[Memory], history: AuditedHistory, moment: Moment) -> Iterator[str]:
    """Yield a reason for each anchor of the gold that is asked for itself, or that may have changed.

    If the scan has moved, nobody can say whether "a week after my scan" moved with it.
    """
    store = history.store
    for anchor in (store.points[point.anchor] for point in gold if point.anchor):
        if anchor in gold:
            yield f"{anchor.id} is asked for beside a point that is given by it"
        elif store.successor(anchor, moment) or history.doubt_about(anchor, moment):
            yield f"{anchor.id}, by which a gold point is given, may have changed since"


def same_value_phrases(history: AuditedHistory, other: Project, own: Project, moment: Moment) -> list[str]:
    """The unambiguous phrases by which project `own` can refer to a value of project `other`."""
    alike = {
        each for each in history.projects_begun(moment) if history.projects[each].scenario == own.scenario
    }
    # While a project's first session is being written, the history does not yet know that it has begun.
    title = (
        f"first {other.title}" if own.title == f"second {other.title}" else history.title_of(other.id, moment)
    )
    named = f"the same as for my {title}"
    return [AS_LAST_TIME, named] if alike - {own.id} == {other.id} else [named]


def is_pasted(text: str, quote: str) -> bool:
    """Whether the quote is one line of a longer pasted text that has other figures too."""
    others = [line for line in text.split("\n") if line.strip() and quote not in line]
    figures = sum(bool(re.search(r"\d", line)) for line in others)
    return "\n" not in quote and len(others) >= _FEWEST_PASTED_LINES - 1 and figures >= _FEWEST_OTHER_FIGURES


def refers_only_to(row: str, quote: str, history: AuditedHistory, project_id: str) -> bool:
    """Whether "that one", in the quote's last sentence, can only be this row."""
    *before, last = statements(quote)
    named = [[name for name, _ in history.mentions.rows_in(part, project_id)] for part in (*before, last)]
    return named[:1] == [[row]] and len(named) > 1 and not any(named[1:])


def is_implicit(attribute: str, text: str) -> bool:
    """Whether a text leaves a constraint implicit: it neither names the attribute nor states a rule."""
    return not (holds(text, attribute) or phrasing.states_a_rule(text))


def faults_of_hurdle(point: Memory, history: AuditedHistory) -> Iterator[str]:
    """Yield each reason why a point does not have the hurdle that it is labelled with.

    The history must hold all earlier points, and the point's quotes must already have been checked.
    """
    if point.anchor and not (
        (anchor := history.store.points.get(point.anchor))
        and history.store.is_current(anchor, history.store.moment_of(point.evidence[0]))
        and not anchor.anchor
    ):
        yield f"it is given by {point.anchor}, which is not a fact that was stated and held at the time"
    elif (point.said_as or point.anchor) and point.hurdle not in ("relative_date", "reference"):
        yield "only a relative date or a reference is said in other words"
    elif point.hurdle and not _CHECKS[point.hurdle](point, history):
        yield f"the quote {point.evidence[0].quote!r} does not give {point.value!r} by that hurdle"


def _is_relative_date(point: Memory, history: AuditedHistory) -> bool:
    store = history.store
    if not point.appointment or point.appointment.recurrence:
        return False
    day = point.appointment.start.date()
    if not point.anchor:
        said_in = store.sessions[store.moment_of(point.evidence[0]).session]
        return point.said_as in from_today(day, said_in.time.date())
    anchor = store.points[point.anchor]
    booked = anchor.appointment
    if not (booked and point.said_as) or booked.cancelled or booked.recurrence:
        return False
    return point.said_as == from_appointment(day, anchor.attribute, booked.start.date())


def _is_correction(point: Memory, history: AuditedHistory) -> bool:
    store, said = history.store, history.store.moment_of(point.evidence[0])
    earlier = (
        each for turn in range(0, said.turn + 1, 2) for each in store.quoted_at(Moment(said.session, turn))
    )
    return phrasing.corrects(point.evidence[0].quote) and any(
        each.status == "retracted"
        and Topic.of(each) == Topic.of(point)
        and not same_value(each.value, point.value)
        for each in earlier
    )


def _is_reference(point: Memory, history: AuditedHistory) -> bool:
    first, project_id = point.evidence[0], point.project_id or ""
    if point.row:
        return holds(point.said_as or "", point.value) and refers_only_to(
            point.row, first.quote, history, project_id
        )
    anchor = history.store.points.get(point.anchor or "")
    if not (anchor and {anchor.project_id, project_id} <= history.projects.keys()):
        return False
    if (anchor.attribute, anchor.value) != (point.attribute, point.value):
        return False
    other, own = history.projects[anchor.project_id or ""], history.projects[project_id]
    return point.said_as in same_value_phrases(history, other, own, history.store.moment_of(first))


def _turn_of(point: Memory, history: AuditedHistory) -> str:
    moment = history.store.moment_of(point.evidence[0])
    return history.store.sessions[moment.session].turns[moment.turn].text


_CHECKS: dict[Hurdle, Callable[[Memory, AuditedHistory], bool]] = {
    "relative_date": _is_relative_date,
    "correction": _is_correction,
    "pasted": lambda point, history: is_pasted(_turn_of(point, history), point.evidence[0].quote),
    "reference": _is_reference,
    "third_party": lambda point, _: (
        point.subject != "user" and Claim.of(point).is_in(point.evidence[0].quote)
    ),
    "implicit": lambda point, history: is_implicit(point.attribute, _turn_of(point, history)),
}
