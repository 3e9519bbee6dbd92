"""Turns a session's beats into directions."""

from collections.abc import Callable, Iterable, Sequence

from memtrial.blueprints.plan import Beat, BeatKind
from memtrial.generator.beats import calendar, edits, facts, hurdles, progress, worksheets
from memtrial.generator.shared.context import SessionContext
from memtrial.generator.shared.direction import Direction

_BEATS: dict[BeatKind, Callable[[SessionContext, Beat, Sequence[Direction]], Iterable[Direction]]] = {
    "begin": progress.begin,
    "step": progress.take_step,
    "talk": progress.talk,
    "pause": progress.pause,
    "resume": progress.resume,
    "finish": progress.finish,
    "tell": facts.settle,
    "accept": facts.settle,
    "reject": facts.settle,
    "revise": facts.settle,
    "compare": facts.settle,
    "advice": facts.advise,
    "draft": worksheets.draft,
    "consult": worksheets.consult,
    "report": worksheets.report,
    "edit": edits.edit,
    "aside": facts.digress,
    "book": calendar.arrange,
    "move": calendar.arrange,
    "cancel": calendar.arrange,
}


def direct(context: SessionContext) -> list[Direction]:
    """The directions for a session's beats, except its query and groundwork, which the skills supply.

    A beat that memory does not allow, such as a change to a forgotten fact, gives no direction.
    """
    directions: list[Direction] = []
    for beat in context.planned.beats:
        if beat.kind in _BEATS:
            plain = list(_BEATS[beat.kind](context, beat, tuple(directions)))
            directions += hurdles.with_hurdle(context, plain)
    return hurdles.with_corrections_delayed(directions) or [progress.Talk(context.planned.summary)]
