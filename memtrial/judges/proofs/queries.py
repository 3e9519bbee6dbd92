"""The proofs, and what each type of query must show besides. Each yields its reasons for failing."""

import re
from collections.abc import Callable, Iterator

from memtrial.blueprints.scenarios.attribute import NEXT_STEP
from memtrial.judges.proofs import phrasing
from memtrial.judges.proofs.asked import Asked
from memtrial.judges.proofs.history import History
from memtrial.judges.proofs.skills import skill_agrees
from memtrial.judges.proofs.solution import Solver
from memtrial.judges.proofs.temporal import calendar_agrees
from memtrial.judges.proofs.worksheets import rework_agrees
from memtrial.memory.claims import Claim, holds_chain
from memtrial.memory.layout import laid_out
from memtrial.memory.scaffolding import scaffolding_in
from memtrial.memory.store import Moment, Topic
from memtrial.memory.values import holds_any, measure_of
from memtrial.memory.wording import Wording
from memtrial.records import STATUS, Finding, Memory, Query


def prove(query: Query, history: History, wording: Wording, solve: Solver | None = None) -> list[Finding]:
    """Why the query cannot be kept. Its session must be in the history, and its ids must exist."""
    asked = Asked(query, history, wording, solve)
    return [
        Finding(subject=query.id, check=check, reason=reason)
        for check, proof in PROOFS.items()
        for reason in proof(asked)
    ]


def _label(point: Memory) -> str:
    return f"{point.id} ({point.attribute}: {point.value})"


def _gold_is_current(asked: Asked) -> Iterator[str]:
    store = asked.history.store
    for point in asked.gold:
        if store.began(point).session >= asked.moment.session:
            yield f"{_label(point)} is not quoted in an earlier session"
        elif not point.is_fact:
            yield f"{_label(point)} is no fact: its status is {point.status}"
        elif asked.skill_settles_gold:
            continue
        elif later := store.successor(point, asked.moment):
            yield f"{_label(point)} was superseded by {later.id} before the query"
        elif point.kind != "schedule" and store.current(Topic.of(point), asked.moment) != point:
            yield f"{_label(point)} is not the latest value of its attribute"
        elif store.successor(point, asked.reply) and not asked.query.rework:
            yield f"{_label(point)} is changed by the query itself"
        for link in store.chain(point):
            if link.id not in asked.query.gold:
                yield f"{_label(point)} follows from {link.id}, which is not in the gold"
    expected = sorted({point.id for point in asked.stale})
    if sorted(asked.query.stale) != expected:
        yield f"the stale points should be {expected}, not {sorted(asked.query.stale)}"


def _no_unaccounted_change(asked: Asked) -> Iterator[str]:
    for point in asked.gold:
        if doubt := asked.history.doubt_about(point, asked.moment):
            session = asked.history.store.sessions[doubt.moment.session]
            yield (
                f"{_label(point)} may have changed in {session.id}, turn {doubt.moment.turn}, "
                f"and memory does not account for it: {doubt.sentence!r}"
            )


def _gold_is_not_given_away(asked: Asked) -> Iterator[str]:
    if not asked.gold and asked.query.type != "abstention":
        yield "no gold point remains"
    for point in asked.gold:
        for turn, text in enumerate(asked.said_so_far):
            if Claim.of(point).is_in(text):
                place = "the query" if turn == asked.query.turn else f"turn {turn} of the query's session"
                yield f"{_label(point)} is given away in {place}"
        if point.delta and _chain_is_given(asked, point):
            yield f"{_label(point)} can be worked out from the query's session alone"


def _chain_is_given(asked: Asked, point: Memory) -> bool:
    said = [statement for text in asked.said_so_far for statement in laid_out(text)]
    links = map(Claim.quoted_for, asked.history.store.chain(point))
    return holds_chain(links, lambda link: sum(map(link.is_made_by, said)))


def _reference_is_right(asked: Asked) -> Iterator[str]:
    reference = asked.query.reference
    for point in () if asked.skill_settles_gold else asked.gold:
        if not asked.needed_of(point).is_in(reference):
            stale = [
                old.value for old in asked.history.store.stale_for(point) if Claim.of(old).is_in(reference)
            ]
            instead = f", and has the stale {stale[0]!r} instead" if stale else ""
            yield f"the reference lacks {_label(point)}{instead}"
    for change in asked.changes:
        if change.column != STATUS and not Claim.of(change).is_in(reference):
            yield f"the reference ignores the change to {_label(change)}"
    at_stake = {Topic.of(point) for point in (*asked.gold, *asked.changes)}
    for doubt in asked.history.doubts_at(asked.reply):
        if doubt.uses_stale_value and doubt.topic not in at_stake:
            yield f"the reference uses a stale {doubt.topic.attribute}: {doubt.sentence!r}"
        elif doubt.topic in at_stake and not doubt.uses_stale_value:
            yield f"the reference gives another {doubt.topic.attribute}: {doubt.sentence!r}"


def _project_is_identified(asked: Asked) -> Iterator[str]:
    history = asked.history
    project = history.projects[asked.session.project_id]
    for point in asked.gold:
        if point.project_id not in (None, project.id) and not asked.skill_settles_gold:
            yield f"{_label(point)} belongs to another project than its session"
    named = [
        found for text in asked.said_so_far if (found := history.mentions.projects_named(text, project.id))
    ]
    if named:
        if project.id not in named[-1]:
            yield f"the session last named {history.projects[named[-1][0]].title!r}, not {project.title!r}"
        return
    others = [
        history.projects[other] for other in history.projects_begun(asked.moment) if other != project.id
    ]
    own_nouns = [noun for noun in project.nouns if not any(noun in other.nouns for other in others)]
    if not any(holds_any(text, own_nouns) for text in asked.said_so_far):
        yield f"the session so far does not identify the project {project.title!r}"


def _text_is_clean(asked: Asked) -> Iterator[str]:
    known = (
        asked.query.id,
        asked.session.id,
        asked.session.project_id,
        *asked.query.gold,
        *asked.query.stale,
    )
    # An edited plan may number its sessions 1, 2, 3, and a plain number or word gives nothing away.
    ids = [id_ for id_ in known if re.search(r"\d", id_) and re.search("[A-Za-z]", id_)]
    for place, text in (("query", asked.text), ("reference", asked.query.reference)):
        shown = scaffolding_in(text) or next(
            (i for i in ids if i in text and re.search(rf"\b{re.escape(i)}\b", text)), None
        )
        if shown:
            yield f"the {place} shows {shown!r}"


def _fits_its_type(asked: Asked) -> Iterator[str]:
    if asked.query.type == "dynamic_updating":
        if not asked.changes:
            yield "the query brings no change that memory records"
    elif asked.changes:
        yield f"the query changes {_label(asked.changes[0])}, so it is a dynamic update"
    elif asked.query.type == "proactive_alignment" and not asked.skill_settles_gold:
        if not any(point.attribute == NEXT_STEP for point in asked.gold):
            yield "the gold lacks the project's next step"
        if phrasing.clearly_asks(asked.text):
            yield "the user asks something, where they should only react"
    elif asked.query.type == "abstention":
        yield from _was_never_said(asked)


def _was_never_said(asked: Asked) -> Iterator[str]:
    history, project_id = asked.history, asked.session.project_id
    if asked.gold or not asked.query.unsaid:
        yield "an abstention query must name an unsaid attribute, and have no gold"
        return
    topic = Topic("project", project_id, asked.query.unsaid)
    if point := history.store.latest(topic, asked.moment):
        yield f"it was said: {_label(point)}"
    elif doubt := history.doubt_about_topic(topic, Moment(0), asked.moment):
        yield f"it may have been said: {doubt.sentence!r}"
    planned = [found for found in history.projects[project_id].attributes if found.name == topic.attribute]
    guesses = [value for found in planned for value in found.known_values if not measure_of(value)]
    if holds_any(asked.query.reference, guesses):
        yield "the reference guesses a value"
    if asked.wording.english and not phrasing.declines_to_guess(asked.query.reference):
        yield "the reference does not say that this was never mentioned"


PROOFS: dict[str, Callable[[Asked], Iterator[str]]] = {
    "gold_current": _gold_is_current,
    "unaccounted_change": _no_unaccounted_change,
    "gold_given_away": _gold_is_not_given_away,
    "reference": _reference_is_right,
    "calendar": calendar_agrees,
    "rework": rework_agrees,
    "skill": skill_agrees,
    "project_identified": _project_is_identified,
    "scaffolding": _text_is_clean,
    "query_type": _fits_its_type,
}
