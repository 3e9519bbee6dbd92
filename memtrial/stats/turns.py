"""How long histories and the user's turns are, and how much of the assistant's text gives figures."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from memtrial.records import CHARACTERS_PER_TOKEN, Session
from memtrial.stats.figures import Histories, Span, TurnStats, Words, percentile
from memtrial.text.tokens import sentences

# Also in a heading, a quote or bold type, as in "### 2. Pack" and "**2.** Pack".
_LIST_NUMBER = re.compile(r"^[ \t>#*_-]*\d{1,3}[.)][*_]*(?=\s)", re.MULTILINE)
_DIGIT = re.compile(r"\d")


class TurnTally:
    def __init__(self) -> None:
        self._user_words: list[int] = []
        self._multiline = self._assistant_characters = self._with_figures = 0

    def add(self, sessions: Iterable[Session]) -> None:
        for turn in (turn for session in sessions for turn in session.turns):
            text = turn.text.strip()
            if turn.role == "assistant":
                self._assistant_characters += len(text)
                self._with_figures += sum(
                    map(len, filter(_DIGIT.search, sentences(_LIST_NUMBER.sub("", text))))
                )
            elif text:
                self._user_words.append(len(text.split()))
                self._multiline += len(text.splitlines()) > 1

    def summary(self) -> TurnStats:
        words, characters = self._user_words, self._assistant_characters
        return TurnStats(
            user_words=Words(p5=percentile(words, 5), median=percentile(words, 50), p95=percentile(words, 95))
            if words
            else None,
            multiline_share=self._multiline / len(words) if words else None,
            figure_share=self._with_figures / characters if characters else None,
        )


class HistoryTally:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._tokens: list[int] = []
        self._days: list[int] = []
        self._text = TurnTally()

    def add(self, sessions: Iterable[Session]) -> None:
        """Add one persona's sessions. They are read once, so they may come as a stream."""
        characters, dates = 0, set()
        for session in sessions:
            texts = [turn.text for turn in session.turns]
            self._counts.update(sessions=1, turns=len(texts), words=sum(len(text.split()) for text in texts))
            self._text.add([session])
            characters += sum(map(len, texts))
            dates.add(session.time.date())
        self._counts["personas"] += 1
        if dates:
            self._tokens.append(characters // CHARACTERS_PER_TOKEN)
            self._days.append((max(dates) - min(dates)).days)

    def summary(self) -> Histories:
        return Histories(
            **{name: self._counts[name] for name in ("personas", "sessions", "turns", "words")},
            history_tokens=_span(self._tokens),
            history_days=_span(self._days),
            text=self._text.summary(),
        )


def _span(figures: Sequence[int]) -> Span | None:
    return Span(min=min(figures), median=percentile(figures, 50), max=max(figures)) if figures else None
