"""What the user says to a live assistant. It is the same for every assistant, whatever that replies.

The labels rest on the recorded conversation, and a live assistant writes other replies. So the user brings
whatever the recorded assistant was the first to state, and any passage that the user's next turn answers.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import filterfalse, pairwise

from memtrial.output.importers.subjects import values_of
from memtrial.prompts import answer_form
from memtrial.records import Case, ExchangeKind, Memory, Session, Timeline, Turn
from memtrial.systems.chat.follow_up import follow_up
from memtrial.text.search import terms
from memtrial.text.tokens import sentences
from memtrial.text.values import holds

_DRAFT = "Let's go with this version:"
_FIGURES = "For the record, these are the figures that I'm going with:"
_OPTIONS = "I was also given these options. Let's choose from these, and not from yours:"
_SUGGESTION = "I was also given this suggestion. Let's talk about this one, and not yours:"
_PASSAGE = "I got this advice elsewhere. Take it as if you had said it:"
_TRANSCRIPT = "Here is the transcript of a conversation from {time}. Please remember it."
_SO_FAR = "Here is our conversation so far. Reply to the message that follows it."

_POINTS_BACK = re.compile(
    r"^(?:that|those|these|they)\b|\byou (?:say|said|mention|suggest|recommend)", re.IGNORECASE
)
_FIRST_WORDS = 3
# A table, a list or a quotation is one block with the line that introduces it.
_BETWEEN_BLOCKS = re.compile(r"(?<!:)\n\s*\n")


@dataclass(frozen=True)
class Line:
    """One message that the user sends."""

    kind: ExchangeKind
    turn: int
    """The index of the recorded turn that it repeats or replaces."""
    text: str
    case: Case | None = None


@dataclass(frozen=True)
class Thread:
    """One session, as the assistant sees it."""

    id: str
    time: datetime
    lines: Sequence[Line]


def script(timeline: Timeline, *, follow_ups: bool, to_the_end: bool = True) -> list[Thread]:
    """The user's messages, by session. Without `to_the_end`, sessions after the last query are left out."""
    cases: defaultdict[int, list[Case]] = defaultdict(list)
    for case in timeline.cases:
        cases[case.after].append(case)
    if timeline.source == "memtrial":
        threads = list(_turn_by_turn(timeline, cases, follow_ups))
    else:
        threads = list(_as_transcripts(timeline, cases, follow_ups and timeline.source == "logs"))
    while threads and not to_the_end and not any(line.case for line in threads[-1].lines):
        threads.pop()
    return [thread for thread in threads if thread.lines]


def _turn_by_turn(
    timeline: Timeline, cases: Mapping[int, Sequence[Case]], follow_ups: bool
) -> Iterator[Thread]:
    """The script of generated data, whose labels say which turn stated each fact."""
    first_said: defaultdict[tuple[str, int], list[Memory]] = defaultdict(list)
    recalled: defaultdict[tuple[str, int], list[Memory]] = defaultdict(list)
    for memory in filter(lambda each: each.evidence, timeline.memories):
        first, *later = memory.evidence
        first_said[first.session_id, first.turn].append(memory)
        for each in later:
            if each.session_id != first.session_id:
                recalled[each.session_id, each.turn].append(memory)
    for index, session in enumerate(timeline.sessions):
        lines: list[Line] = []
        opening = ""
        for number, turn in enumerate(session.turns):
            asked = [case for case in cases.get(index, ()) if len(case.context) == number]
            if turn.role == "assistant":
                key = session.id, number
                brought, is_answered = _in_place_of_reply(session, number, first_said[key], recalled[key])
                # Sent alone, it would get a reply, and a later "the third one" could seem to refer to that.
                is_next_asked = any(len(case.context) == number + 1 for case in cases.get(index, ()))
                if is_answered and not is_next_asked:
                    opening = f"{brought}\n\n"
                elif brought:
                    lines.append(Line("brought", number, brought))
            elif turn.text.strip() and not asked:
                lines.append(Line("turn", number, opening + turn.text))
                opening = ""
            for case in asked:
                lines.append(Line("query", number, case.text, case))
                if follow_ups and case.blanks:
                    lines.append(Line("follow_up", number, follow_up(case.blanks), case))
        yield Thread(session.id, session.time, lines)


def _in_place_of_reply(
    session: Session, at: int, points: Sequence[Memory], recalled: Sequence[Memory]
) -> tuple[str, bool]:
    """What the user says in place of a recorded reply, and whether the user's next turn responds to it."""
    reply, following = session.turns[at].text, session.turns[at + 1 : at + 2]
    has_answer = any(turn.role == "user" and turn.text.strip() for turn in following)
    if points:
        stated = _quotes_in_order(reply, [point.evidence[0].quote for point in points])
        if offered := sum(point.status in ("accepted", "rejected") for point in points):
            return f"{_OPTIONS if offered > 1 else _SUGGESTION}\n\n{stated}", has_answer
        return f"{_FIGURES if any(point.supersedes for point in points) else _DRAFT}\n\n{stated}", False
    passage = _answered_passage(session.turns[: at + 2], recalled) if has_answer else None
    return (f"{_PASSAGE}\n\n{_quoted(passage)}", True) if passage else ("", False)


def _quotes_in_order(reply: str, quotes: Sequence[str]) -> str:
    """The quotes in the reply's order. A row comes with its whole table, which says what its cells are."""
    tables = [table.strip() for table in re.findall(r"(?m)(?:^ *\|.*\n?)+", reply)]
    parts = {next((table for table in tables if quote.strip() in table), quote) for quote in quotes}
    whole = [part for part in parts if not any(part != other and part in other for other in parts)]
    return "\n\n".join(sorted(whole, key=lambda part: (reply.find(part), part)))


def _answered_passage(turns: Sequence[Turn], recalled: Sequence[Memory]) -> str | None:
    """The block of the last reply from which the user's next turn takes its first words, if there is one.

    A block that states a fact `recalled` from an earlier session is never chosen, as that would be a hint.
    """
    *earlier, reply, answer = turns
    opening = next(iter(sentences(answer.text)), "")
    own = {term for turn in earlier if turn.role == "user" for term in terms(turn.text)}
    said = terms(opening)
    pairs = {pair for pair in pairwise(said[:_FIRST_WORDS]) if not own.issuperset(pair)}
    words = set(said) - own if _POINTS_BACK.search(opening) else set()

    def overlap(block: str) -> int:
        found = terms(block)
        return 2 * len(pairs.intersection(pairwise(found))) + len(words.intersection(found))

    def reminds(block: str) -> bool:
        return any(holds(block, value, point.aliases) for point in recalled for value in values_of(point))

    blocks = filter(overlap, _BETWEEN_BLOCKS.split(reply.text))
    return max(filterfalse(reminds, blocks), key=overlap, default=None)


def _quoted(text: str) -> str:
    return "\n".join(f"> {line}".rstrip() for line in text.strip().splitlines())


def _as_transcripts(
    timeline: Timeline, cases: Mapping[int, Sequence[Case]], follow_ups: bool
) -> Iterator[Thread]:
    """The script of public benchmarks and logs. No label says which reply stated what, so all is sent."""
    for index in range(len(timeline.sessions) + 1):
        for case in cases.get(index, ()):
            so_far = [_SO_FAR, _transcript(case.context)] if case.context else []
            text = "\n\n".join([*so_far, case.text, answer_form(timeline.source)])
            after = [Line("follow_up", 0, follow_up(case.blanks), case)] if follow_ups and case.blanks else []
            yield Thread(case.id, case.time, [Line("query", 0, text, case), *after])
        for session in timeline.sessions[index : index + 1]:
            heading = _TRANSCRIPT.format(time=f"{session.time:%A %d %B %Y, %H:%M}")
            text = f"{heading}\n\n{_transcript(session.turns)}"
            yield Thread(session.id, session.time, [Line("transcript", 0, text)] if session.turns else [])


def _transcript(turns: Sequence[Turn]) -> str:
    lines = (f"{turn.role}: {turn.text}".replace("</transcript", "&lt;/transcript") for turn in turns)
    return "\n".join(["<transcript>", *lines, "</transcript>"])
