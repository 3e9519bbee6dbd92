"""Turns a session's beats into directions."""

from collections.abc import Callable, Iterable, Sequence

from memtrial.blueprints.plan import Beat, BeatKind
from memtrial.generator.beats import asides, calendar, edits, facts, progress, worksheets
from memtrial.generator.beats.direction import Direction
from memtrial.generator.session.stage import Stage

_BINDERS: dict[BeatKind, Callable[[Stage, Beat, Sequence[Direction]], Iterable[Direction]]] = {
    "begin": progress.begin,
    "step": progress.take_step,
    "talk": progress.talk,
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
    "aside": asides.digress,
    "book": calendar.arrange,
    "move": calendar.arrange,
    "cancel": calendar.arrange,
}


def direct(stage: Stage) -> list[Direction]:
    """The directions for every beat but the skills' own. One that memory has no room for has none."""
    directions: list[Direction] = []
    for beat in stage.planned.beats:
        if beat.kind in _BINDERS:
            directions.extend(_BINDERS[beat.kind](stage, beat, tuple(directions)))
    return directions or [progress.Talk(stage.planned.summary)]
