"""The reference point `passages`: keyword search over sentences, with no model and no extra."""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from inspect import getdoc
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from memtrial.records import CHARACTERS_PER_TOKEN
from memtrial.systems.builtin.baselines import SessionStore, reference_point, words_of
from memtrial.systems.builtin.indexes import KeywordIndex, Scores, best_first, relative_to_best
from memtrial.systems.protocol import Item, SessionData, TurnData
from memtrial.text.search import terms

_LINE = re.compile(r"\S(?:.*\S)?")
_TABLE_RULE = re.compile(r"[|: ]*+-[-|: ]*")
_LIST_ITEM = re.compile(r"(?:[-*+•]|\d{1,3}[.)])\s")
# A full stop after a short capitalised word, as in "Dr. Lee" or "Oct. 3", is taken for an abbreviation's.
_SENTENCE_END = re.compile(
    r"(?<!\b[A-Z])(?<!\b[A-Z][a-z])(?<!\b[A-Z][a-z]{2})\.[\"'”’)*]*\s+(?![a-z])|[!?।؟][\"'”’)*]*\s+|[。！？]+[」』”）]*"
)
# In characters. A sentence as short as "Undo that." cannot be read alone, and a long one crowds others out.
_SHORT, _LONG = 30, 400


class Span(NamedTuple):
    turn: int
    start: int
    end: int

    def text(self, turns: Sequence[TurnData]) -> str:
        return turns[self.turn]["text"][self.start : self.end]


class Passage(NamedTuple):
    span: Span
    leads: tuple[Span, ...]
    """The earlier text that it needs: a table's header, a list's title, or what it replies to."""


def _split_passages(turns: Sequence[TurnData]) -> Iterator[Passage]:
    endings: tuple[Span, ...] = ()
    for number, turn in enumerate(turns):
        # A turn may open with a reply to the other's last words, or to the speaker's own.
        before, span = endings[-2:], None
        for span, heading in _pieces(number, turn["text"]):
            is_short = span.end - span.start < _SHORT
            yield Passage(span, (heading,) if heading else before if is_short else ())
            before = (*before[-2:], span) if is_short else (span,)
        endings = (*endings[-1:], span) if span else endings


def _pieces(turn: int, text: str) -> Iterator[tuple[Span, Span | None]]:
    """The sentences, list items and table rows of a turn, each with its table's header or list's title."""
    last = title = header = None
    for line in _LINE.finditer(text):
        whole, said = Span(turn, *line.span()), line.group()
        if _TABLE_RULE.fullmatch(said):
            header = last._replace(end=whole.end) if last and "|" in said else None
            continue
        header = header if "|" in said else None
        is_entry = bool(header or said.startswith("|") or _LIST_ITEM.match(said))
        for last in _bounded(text, [whole] if is_entry else _sentences(said, whole)):
            yield last, (header or title) if is_entry else None
        title = title if is_entry else last


def _sentences(line: str, whole: Span) -> Iterator[Span]:
    start = 0
    for end in (*(found.end() for found in _SENTENCE_END.finditer(line)), len(line)):
        if sentence := line[start:end].rstrip():
            yield Span(whole.turn, whole.start + start, whole.start + start + len(sentence))
        start = end


def _bounded(text: str, spans: Iterable[Span]) -> Iterator[Span]:
    """The spans, with each long one cut into pieces at spaces."""
    for turn, start, end in spans:
        while end - start > _LONG:
            middle = max(text.rfind(" ", start + _LONG // 2, start + _LONG), 0) or start + _LONG
            yield Span(turn, start, middle)
            start = middle
        yield Span(turn, start, end)


def _quote(turns: Sequence[TurnData], passages: Iterable[Passage]) -> str:
    """The passages verbatim and in order, after each turn's role. A line break marks a gap."""
    pieces: list[str] = []
    last = Span(-1, 0, 0)
    for span in sorted({span for passage in passages for span in (*passage.leads, passage.span)}):
        turn = turns[span.turn]
        if span.turn != last.turn:
            pieces += [f"\n{turn['role']}: ", span.text(turns)]
        elif turn["text"][last.end : span.start].strip():
            pieces += ["\n", span.text(turns)]
        else:
            pieces.append(turn["text"][last.end : span.end])
        last = span
    return "".join(pieces).removeprefix("\n")


_EARLIER_TURNS_WEIGHT = 0.25
_FEEDBACK_WEIGHT, _FEEDBACK_PASSAGES = 1.5, 8
# So that a query which shares no word with the history still gets the latest facts.
_LEAST_RELEVANCE = 0.01
_TOPIC_BONUS = 2.0
_RECENCY_BONUS, _HALF_LIFE_IN_SESSIONS = 0.6, 20
_USER_FACTOR = 1.6
# Facts are in statements, and most have a figure or a name. A list's numbering is no figure.
_FACTORS = {
    re.compile(r"\d(?<!^\d)|^\d(?![.)]\s)"): 2.0,
    re.compile(r"[a-z,] [A-Z][a-z]"): 1.6,
    re.compile(r"[?？]$"): 0.6,
}
_LEAST_PASSAGES_RANKED = 1000
_FIRST_BATCH_TOKENS = 200


class Passages(SessionStore):
    """BM25 over sentences, table rows and list items, which are returned word for word.

    (passage + turn + 0.25 * earlier turns + topic + 1.5 * feedback) * (1 + 2 * topic) * recency * prior

    Topic is how well a passage's session matches the query and the session so far. Feedback is a second
    search, with the words of the 8 best passages, which finds changes to what the query only describes. The
    prior favours the user's words, figures and names, and not questions.

    A row comes with its table's header, a list item with its title, and a very short sentence with what it
    follows. Passages are taken best first, in batches that double in length. A batch has one item for each
    session, in which they stand in the order said. The weights were chosen on the scripted seeds 5, 9 and 77,
    two RealMem personas and one LoCoMo conversation.
    """

    async def reset(self, user: str) -> None:
        await super().reset(user)
        self._by_passage, self._by_turn, self._by_session = KeywordIndex(), KeywordIndex(), KeywordIndex()
        self._turns: list[list[TurnData]] = []
        """The turns of each session."""
        self._passages: list[Passage] = []
        self._priors, self._turn_of_passage, self._session_of_turn = array("d"), array("i"), array("i")

    async def add(self, user: str, session: SessionData) -> None:
        turns = session["turns"]
        said: list[list[str]] = [[] for _ in turns]
        for passage in _split_passages(turns):
            turn, text = passage.span.turn, passage.span.text(turns)
            own = terms(text)
            said[turn] += own
            self._by_passage.add(own + [word for lead in passage.leads for word in terms(lead.text(turns))])
            self._passages.append(passage)
            self._priors.append(_prior(turns[turn]["role"], text))
            self._turn_of_passage.append(len(self._session_of_turn) + turn)
        for words in said:
            self._by_turn.add(words)
            self._session_of_turn.append(len(self._turns))
        self._by_session.add([word for words in said for word in words])
        self._turns.append(turns)
        await super().add(user, session)

    async def search(self, user: str, query: str, time: str, context: list[TurnData], k: int) -> list[Item]:
        ranked = best_first(self._scores(query, context), max(k, _LEAST_PASSAGES_RANKED))
        return [self._item(indexes) for indexes in self._grouped(ranked)[:k]]

    def _item(self, indexes: list[int]) -> Item:
        session = self._session_of(indexes[0])
        text = _quote(self._turns[session], [self._passages[index] for index in indexes])
        return Item(text, self.sessions[session].sessions)

    def _scores(self, query: str, context: list[TurnData]) -> Scores:
        asked = terms(query)
        turns, sessions = np.array(self._turn_of_passage), np.array(self._session_of_turn)
        by_turn = relative_to_best(self._by_turn.scores(asked))
        by_turn += _EARLIER_TURNS_WEIGHT * _best_of_two_before(by_turn, sessions)
        match = relative_to_best(self._by_passage.scores(asked)) + by_turn[turns]

        topic = relative_to_best(self._by_session.scores(dict.fromkeys(asked + terms(words_of(context)))))
        recency = 1 + _RECENCY_BONUS * 0.5 ** (np.arange(len(topic), 0, -1) / _HALF_LIFE_IN_SESSIONS)
        weight = ((1 + _TOPIC_BONUS * topic) * recency)[sessions][turns] * np.array(self._priors)

        best = (index for index in best_first(match * weight, _FEEDBACK_PASSAGES) if match[index])
        learnt = [word for index in best for word in dict.fromkeys(self._terms(index)) if word not in asked]
        feedback = _FEEDBACK_WEIGHT * relative_to_best(self._by_passage.scores(learnt))
        scores: Scores = (_LEAST_RELEVANCE + match + topic[sessions][turns] + feedback) * weight
        return scores

    def _terms(self, index: int) -> list[str]:
        return terms(self._passages[index].span.text(self._turns[self._session_of(index)]))

    def _session_of(self, index: int) -> int:
        return self._session_of_turn[self._turn_of_passage[index]]

    def _grouped(self, ranked: Iterable[int]) -> list[list[int]]:
        """Group ranked passages into items, one for each session in each batch.

        One item can show the order of a session's statements, which their date cannot. Batches keep the best
        passages first.
        """
        groups: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        length = 0
        for index in ranked:
            _, start, end = self._passages[index].span
            batch = (length // (_FIRST_BATCH_TOKENS * CHARACTERS_PER_TOKEN)).bit_length()
            groups[batch, self._session_of(index)].append(index)
            length += end - start
        return list(groups.values())


def _prior(role: str, text: str) -> float:
    prior = _USER_FACTOR if role == "user" else 1.0
    for pattern, factor in _FACTORS.items():
        if pattern.search(text):
            prior *= factor
    return prior


def _best_of_two_before(scores: Scores, sessions: NDArray[np.int_]) -> Scores:
    """For each turn, the higher score of the two before it in its session.

    A reply such as "Take the second one" has none of the words of what it decides.
    """
    best = np.zeros(len(scores))
    for back in (1, 2):
        best[back:] = np.maximum(best[back:], scores[:-back] * (sessions[back:] == sessions[:-back]))
    return best


SYSTEM = reference_point(
    Passages, "Keyword search over sentences, with the session so far and recency", notes=getdoc(Passages)
)
