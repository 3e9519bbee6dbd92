"""The proofs that every query must pass, whatever its skill. Each yields its reasons for failing."""

import re
from collections.abc import Iterable, Iterator

from memtrial.judges.proofs.hurdles import hurdles_of, unsettled_anchors
from memtrial.judges.proofs.solution import AskedQuery, Proof, Solution, describe
from memtrial.memory.claims import Claim, required_claim, states_whole_chain
from memtrial.memory.scaffolding import scaffolding_in
from memtrial.memory.store import Topic
from memtrial.records import CANCELLED, NO, STATUS, UNKNOWN, YES, Memory
from memtrial.text.layout import parse_layout
from memtrial.text.values import holds, holds_any

# A blank's question may list these among the possible answers.
_MAY_BE_NAMED = (YES, NO, UNKNOWN, CANCELLED)
_VERDICT = re.compile(rf"\W*({YES}|{NO})\b", re.IGNORECASE)


def _gold_is_current(asked: AskedQuery) -> Iterator[str]:
    """Each gold point is a fact from an earlier session that still holds, and the stale points are right."""
    store = asked.history.store
    for point in asked.gold:
        if store.began(point).session >= asked.moment.session:
            yield f"{describe(point)} is not quoted in an earlier session"
        elif not point.is_fact:
            yield f"{describe(point)} is no fact: its status is {point.status}"
        elif asked.skill_supplies_gold:
            continue
        elif later := store.successor(point, asked.moment):
            yield f"{describe(point)} was superseded by {later.id} before the query"
        elif point.kind != "schedule" and store.current(Topic.of(point), asked.moment) != point:
            yield f"{describe(point)} is not the latest value of its attribute"
        elif store.successor(point, asked.reply) and not asked.query.rework:
            yield f"{describe(point)} is changed by the query itself"
        for link in store.needed_for(point, asked.moment):
            if link.id not in asked.query.gold:
                yield f"{describe(point)} follows from {link.id}, which is not in the gold"
    expected = sorted({point.id for point in asked.stale})
    if sorted(asked.query.stale) != expected:
        yield f"the stale points should be {expected}, not {sorted(asked.query.stale)}"


def _no_unaccounted_change(asked: AskedQuery) -> Iterator[str]:
    """No turn since a gold point was stated may have changed it without memory recording that."""
    yield from unsettled_anchors(asked.gold, asked.history, asked.moment)
    for point in asked.gold:
        if doubt := asked.history.doubt_about(point, asked.moment):
            session = asked.history.store.sessions[doubt.moment.session]
            yield (
                f"{describe(point)} may have changed in {session.id}, turn {doubt.moment.turn}, "
                f"and memory does not account for it: {doubt.sentence!r}"
            )
        if said := asked.history.background.possible_change_to(point, asked.history.store, asked.moment):
            yield f"{describe(point)} may have changed in the logs: {said!r}"


def _gold_is_not_given_away(asked: AskedQuery) -> Iterator[str]:
    """The answer cannot be read from the query's own session, or from the user's logs."""
    if not asked.gold and asked.query.type != "abstention":
        yield "no gold point remains"
    for point in asked.gold:
        for turn, text in enumerate(asked.said_so_far):
            if Claim.of(point).is_in(text):
                where = "the query" if turn == asked.query.turn else f"turn {turn} of the query's session"
                yield f"{describe(point)} is given away in {where}"
        if point.delta and _chain_is_given(asked, point):
            yield f"{describe(point)} can be worked out from the query's session alone"
    for point in (*asked.gold, *map(asked.history.store.points.__getitem__, asked.query.forgotten)):
        if said := asked.history.background.giveaway_of(point, asked.moment):
            yield f"{describe(point)} is given away in the logs: {said!r}"
    subjects = [name for point in asked.gold for name in (point.name, point.column) if name]
    for blank in asked.query.blanks:
        is_figure = blank.type in ("amount", "date") and blank.value != UNKNOWN
        if is_figure and (said := asked.history.background.statement_of(blank.value, subjects, asked.moment)):
            yield f"the answer {blank.value!r} is given away in the logs: {said!r}"


def _chain_is_given(asked: AskedQuery, point: Memory) -> bool:
    said = [statement for text in asked.said_so_far for statement in parse_layout(text)]
    links = map(Claim.quoted_for, asked.history.store.chain(point))
    return states_whole_chain(links, lambda link: sum(map(link.is_made_by, said)))


def _reference_is_right(asked: AskedQuery) -> Iterator[str]:
    """The reference states each gold value, and uses no stale or competing one."""
    reference = asked.query.reference
    for point in () if asked.skill_supplies_gold else asked.gold:
        if not required_claim(point, asked.query).is_in(reference):
            stale = [
                old.value for old in asked.history.store.stale_for(point) if Claim.of(old).is_in(reference)
            ]
            instead = f", and has the stale {stale[0]!r} instead" if stale else ""
            yield f"the reference lacks {describe(point)}{instead}"
    for change in asked.changes:
        if change.column != STATUS and not Claim.of(change).is_in(reference):
            yield f"the reference ignores the change to {describe(change)}"
    at_stake = {Topic.of(point) for point in (*asked.gold, *asked.changes)}
    for doubt in asked.history.doubts_at(asked.reply):
        if doubt.uses_stale_value and doubt.topic not in at_stake:
            yield f"the reference uses a stale {doubt.topic.attribute}: {doubt.sentence!r}"
        elif doubt.topic in at_stake and not doubt.uses_stale_value:
            yield f"the reference gives another {doubt.topic.attribute}: {doubt.sentence!r}"


def _project_is_identified(asked: AskedQuery) -> Iterator[str]:
    """The session so far makes clear which project the query is about."""
    history = asked.history
    if isinstance(asked.solution, Solution) and asked.solution.scope is not None:
        yield from (
            f"the query does not say {each!r}" for each in asked.solution.scope if not holds(asked.text, each)
        )
        return
    project = history.projects[asked.session.project_id]
    for point in asked.gold:
        if point.project_id not in (None, project.id) and not asked.skill_supplies_gold:
            yield f"{describe(point)} belongs to another project than its session"
    begun = history.projects_begun(asked.moment)
    mentioned = (history.mentions.projects_named(text, project.id) for text in asked.said_so_far)
    named = [found for each in mentioned if (found := [other for other in each if other in begun])]
    if named:
        if project.id not in named[-1]:
            yield f"the session last named {history.projects[named[-1][0]].title!r}, not {project.title!r}"
        return
    others = [history.projects[other] for other in begun if other != project.id]
    own_nouns = [noun for noun in project.nouns if not any(noun in other.nouns for other in others)]
    if not any(holds_any(text, own_nouns) for text in asked.said_so_far):
        yield f"the session so far does not identify the project {project.title!r}"


def _text_is_clean(asked: AskedQuery) -> Iterator[str]:
    """No internal id or prompt text has leaked into the query or the reference."""
    known = (
        asked.query.id,
        asked.session.id,
        asked.session.project_id,
        *asked.query.gold,
        *asked.query.stale,
    )
    # An edited plan may number its sessions 1, 2, 3, and a plain number or word gives nothing away.
    ids = [id_ for id_ in known if re.search(r"\d", id_) and re.search("[A-Za-z]", id_)]
    for where, text in (("query", asked.text), ("reference", asked.query.reference)):
        shown = scaffolding_in(text) or next(
            (i for i in ids if i in text and re.search(rf"\b{re.escape(i)}\b", text)), None
        )
        if shown:
            yield f"the {where} shows {shown!r}"


def _fits_its_type(asked: AskedQuery) -> Iterator[str]:
    """The query changes a fact if, and only if, its type is `dynamic_updating`."""
    if asked.query.type == "dynamic_updating":
        if not asked.changes:
            yield "the query brings no change that memory records"
    elif asked.changes:
        yield f"the query changes {describe(asked.changes[0])}, so it is a dynamic update"


def _hurdles_agree(asked: AskedQuery) -> Iterator[str]:
    if asked.query.hurdles != (right := hurdles_of(asked.gold, asked.history.store, asked.moment)):
        yield f"the hurdles should be {list(right)}, not {list(asked.query.hurdles)}"


def _solution_agrees(asked: AskedQuery) -> Iterator[str]:
    """The gold, the blanks and the reference agree with what the query's skill works out from memory."""
    query, solution = asked.query, asked.solution
    if isinstance(solution, str):
        yield solution
    elif solution:
        yield from _labels_agree(asked, solution)
        yield from _dialogue_agrees(asked, solution)
    elif query.blanks or query.question or query.forgotten:
        yield "it has no skill, so nothing proves its blanks"


def _labels_agree(asked: AskedQuery, solution: Solution) -> Iterator[str]:
    query, store = asked.query, asked.history.store
    stored, right = ([blank.value for blank in blanks] for blanks in (query.blanks, solution.blanks))
    if stored != right:
        yield f"the blanks should be {right}, not {stored}"
    for blank, worked_out in zip(query.blanks, solution.blanks, strict=False):
        if not set(blank.aliases) <= set(worked_out.aliases):
            yield f"the blank {blank.value!r} has an alias that memory lacks"
        # Older datasets store no type or choices. Reading the dataset adds them.
        if blank.type or blank.choices:
            if blank.type != worked_out.type:
                yield f"the blank {blank.value!r} should have the type {worked_out.type}, not {blank.type}"
            if blank.choices != worked_out.choices:
                yield f"the blank {blank.value!r} should have the choices {list(worked_out.choices)}"
    for value in (value for value in stored if value not in _MAY_BE_NAMED):
        if any(holds(blank.ask, value) for blank in query.blanks):
            yield f"a blank's question gives away {value!r}"
    if solution.gold is not None:
        needed = sorted(
            {link.id for point in solution.gold for link in store.needed_for(point, asked.moment)}
        )
        if sorted(query.gold) != needed:
            yield f"the gold should be {needed}"
    if sorted(query.forgotten) != (forgotten := sorted(point.id for point in solution.forgotten)):
        yield f"what was to be forgotten should be {forgotten}"


def _dialogue_agrees(asked: AskedQuery, solution: Solution) -> Iterator[str]:
    question, reference = asked.query.question, asked.query.reference
    if question and question.given and not holds(asked.text, question.given):
        yield f"the query does not say {question.given!r}"
    for claim in (claim for claim in solution.says if not claim.is_in(reference)):
        yield f"the reference lacks {claim}"
    opening = _VERDICT.match(reference)
    if (
        solution.verdict
        and asked.wording.english
        and not (opening and opening[1].lower() == solution.verdict)
    ):
        yield f"the reference does not open with {solution.verdict!r}"
    for point in solution.forgotten:
        if any(Claim.of(point).is_in(text) for text in (*asked.said_so_far, reference)):
            yield f"the session brings back {point.value!r}, which was to be forgotten"


def with_general_proofs(own: Iterable[tuple[str, Proof]]) -> list[tuple[str, Proof]]:
    """The general proofs and the skills' `own` proofs, each with the name of its check, in running order.

    The order matters, since a dropped query is counted under the first check that it fails.
    """
    first = {
        "gold_current": _gold_is_current,
        "unaccounted_change": _no_unaccounted_change,
        "gold_given_away": _gold_is_not_given_away,
        "reference": _reference_is_right,
    }
    last = {
        "skill": _solution_agrees,
        "hurdle": _hurdles_agree,
        "project_identified": _project_is_identified,
        "scaffolding": _text_is_clean,
        "query_type": _fits_its_type,
    }
    proofs = [*first.items(), *last.items(), *own]
    # The skills' own checks run between the first and the last, in order of name.
    checks = [*first, *sorted({check for check, _ in proofs} - {*first, *last}), *last]
    return sorted(proofs, key=lambda entry: checks.index(entry[0]))
