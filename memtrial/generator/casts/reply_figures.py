"""Adds figures to scripted replies, since real advice has many, and memory systems must cope with them.

Nothing that is added may touch memory, so each passage must first pass `is_neutral`.
"""

import re
from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from memtrial.blueprints.fields import StrictRecord
from memtrial.files.yaml_reading import read_yaml
from memtrial.generator.shared.cast import AssistantInput
from memtrial.generator.shared.script import PhrasePicker, Script, capitalised, expand, joined, paragraphs
from memtrial.generator.skills.query import QueryDirection
from memtrial.text.tokens import sentences

_TRIES = 3
_WORD = re.compile(r"[A-Za-z']+")
_NUMBERING = re.compile(r"^ *\d+[.)] ", re.MULTILINE)
_DIGIT = re.compile(r"\d")
_VAGUE_COUNT = re.compile(
    r"a (?<=[a-z,] a )(?<!quite a )(?:few|couple of|handful of)(?= (?!hundred|thousand|dozen|too |words)\w)"
)
_RULES_NOT_REPEATED = 16
# Rules of thumb are added until these shares of the replies have a figure, as in real advice: the first even
# if the reply is already long enough, the second with general rules, and the third with rules on its topic.
_FIGURES_AT_ANY_LENGTH, _FIGURES_ANYWHERE, _FIGURES_ON_TOPIC = 0.135, 0.145, 0.17


class _Topic(StrictRecord):
    words: str
    rules: tuple[str, ...]


class ReplyPhrases(StrictRecord):
    counts: dict[str, str]
    topics: tuple[_Topic, ...]
    rules: dict[str, tuple[str, ...]]

    @cached_property
    def rules_by_word(self) -> dict[str, tuple[str, ...]]:
        forms = ("", "s")
        return {
            word + end: topic.rules for topic in self.topics for word in topic.words.split() for end in forms
        }


@cache
def reply_phrases() -> ReplyPhrases:
    return ReplyPhrases.model_validate(read_yaml(Path(__file__).with_suffix(".yaml")))


@dataclass
class _FigureCount:
    """Counts how much of the replies so far is in sentences that have a figure."""

    sentences: int = 0
    characters: int = 0
    sentences_with: int = 0
    characters_with: int = 0

    def count(self, parts: Sequence[str]) -> None:
        with_figure = list(filter(_DIGIT.search, parts))
        self.sentences += len(parts)
        self.characters += sum(map(len, parts))
        self.sentences_with += len(with_figure)
        self.characters_with += sum(map(len, with_figure))

    def are_under(self, share: float) -> bool:
        return self.sentences_with < share * self.sentences or self.characters_with < share * self.characters


class ReplyFigures:
    """Adds figures to one persona's replies, and keeps count of how many they have."""

    def __init__(self, picker: PhrasePicker) -> None:
        self._picker, self._rng = picker, picker.rng
        self._recent_rules: deque[str] = deque(maxlen=_RULES_NOT_REPEATED)
        self._figures = _FigureCount()

    def added_to(self, text: str, inputs: AssistantInput, asked: Script) -> str:
        """The reply with figures for its vague counts, and with rules of thumb while figures are too few."""
        direction = inputs.direction
        # A reference answer says what was asked, and advice would not suit a request to forget or to obey.
        may_change = not (
            isinstance(direction, QueryDirection) or any(fact.directive for fact in direction.facts)
        )
        if may_change and not direction.reply_must_give:
            text = self._with_counts(text, inputs)
        self._figures.count(sentences(_NUMBERING.sub("", text)))
        added: list[str] = []
        room = inputs.words - len(text.split())
        for rules, enough in self._fitting_rules(text, inputs, asked) if may_change else ():
            wanted = enough if room > 0 else _FIGURES_AT_ANY_LENGTH
            if self._figures.are_under(wanted) and (rule := self._rule(rules, text, inputs)):
                lead = "" if added else expand(self._picker.pick(reply_phrases().rules["lead"]), self._rng)
                added.append(capitalised(lead + rule))
                self._figures.count(added[-1:])
                room -= len(rule.split())
        return paragraphs(text, joined(*added))

    def _with_counts(self, text: str, inputs: AssistantInput) -> str:
        counts = reply_phrases().counts
        for part in sentences(text) if _VAGUE_COUNT.search(text) else ():
            exact = _VAGUE_COUNT.sub(lambda vague: expand(counts[vague[0]], self._rng), part, count=1)
            # A list that follows would show how many there are.
            if exact != part and not part.endswith(":") and inputs.is_neutral(exact, text):
                text = text.replace(part, exact)
        return text

    def _fitting_rules(
        self, text: str, inputs: AssistantInput, asked: Script
    ) -> list[tuple[tuple[str, ...], float]]:
        """The banks to take a rule of thumb from, each with the share of figures up to which it is used."""
        if asked.operations:
            stands = all(operation.action != "cancel" for operation in asked.operations)
            return [(reply_phrases().rules["diary"], _FIGURES_ON_TOPIC)] if stands else []
        general, by_word = reply_phrases().rules["general"], reply_phrases().rules_by_word
        anywhere = [(general, _FIGURES_ANYWHERE), (general, _FIGURES_AT_ANY_LENGTH)]
        sources = (text, inputs.turns[-1].text, asked.project.scenario)
        said = (sorted(by_word.keys() & _WORD.findall(source.lower())) for source in sources)
        for rules, hits in Counter(by_word[word] for words in said for word in words).most_common(1):
            if hits > 1:  # One word is too often used in passing, or in another sense.
                return [(rules, _FIGURES_ON_TOPIC), (rules, _FIGURES_ANYWHERE), *anywhere[1:]]
        return anywhere

    def _rule(self, rules: tuple[str, ...], reply: str, inputs: AssistantInput) -> str:
        for rule in (self._picker.pick(rules) for _ in range(_TRIES)):
            if rule not in self._recent_rules and inputs.is_neutral(text := expand(rule, self._rng), reply):
                self._recent_rules.append(rule)
                return text
        return ""
