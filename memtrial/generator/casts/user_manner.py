"""Gives a scripted user's turn its drawn manner: rambling, careless, or on several lines.

Nothing that is added may touch memory, so each passage must first pass `is_neutral`.
"""

import re
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path

from memtrial.blueprints.fields import StrictRecord
from memtrial.files.yaml_reading import read_yaml
from memtrial.generator.shared.cast import UserInput
from memtrial.generator.shared.direction import Direction
from memtrial.generator.shared.script import PhrasePicker, Script, expand, joined, paragraphs
from memtrial.generator.skills.query import QueryDirection
from memtrial.judges.proofs import phrasing
from memtrial.text.tokens import sentences

_TRIES = 3
_TYPO_RATE = 0.6
_WORD = re.compile(r"[A-Za-z']+")
_WANDERINGS = ("habit", "hearsay", "feeling")


class MannerPhrases(StrictRecord):
    terse: dict[str, tuple[str, ...]]
    rambling: dict[str, tuple[str, ...]]
    lower_case: str
    typos: dict[str, str]

    @cached_property
    def may_lose_capital(self) -> frozenset[str]:
        return frozenset(self.lower_case.split())


@cache
def manner_phrases() -> MannerPhrases:
    return MannerPhrases.model_validate(read_yaml(Path(__file__).with_suffix(".yaml")))


class UserManner:
    """Applies manners to one persona's turns."""

    def __init__(self, picker: PhrasePicker) -> None:
        self._picker, self._rng = picker, picker.rng

    def applied_to(self, opener: str, body: str, inputs: UserInput, script: Script) -> str:
        shape, direction = inputs.shape, inputs.direction
        if shape.manner == "rambling":
            before, after = self._thoughts(body, inputs, script)
            # Where a scenario's text has no full stop, only a new line ends its sentence.
            join = paragraphs if shape.several_lines or body[-1] not in ".?!" else joined
            return join(joined(opener, *before), body, joined(*after))
        if direction.keeps_layout:
            return paragraphs(opener, body)
        text = joined(opener, body)
        if "\n" in text or not (shape.several_lines or shape.manner == "careless"):
            return text
        quotes = [operation.quote for operation in script.operations]
        quotes += direction.must_ask if isinstance(direction, QueryDirection) else ()
        kept = [
            words
            for words in (inputs.project.title, *script.gap_values, *direction.required_words, *quotes)
            if words and words in text
        ]
        parts = sentences(text)
        if shape.manner == "careless":
            typed = self._careless(parts, kept, inputs)
        else:
            cut = self._rng.randint(1, max(1, len(parts) - 1))
            typed = self._rng.choice(("\n", "\n\n")).join(
                filter(None, (joined(*parts[:cut]), joined(*parts[cut:])))
            )
        return typed if all(words in typed for words in kept) else text

    def _thoughts(self, body: str, inputs: UserInput, script: Script) -> tuple[list[str], list[str]]:
        """The rambling before and after the body. A response must open its turn, and a query must end it."""
        direction, missing = inputs.direction, inputs.shape.words - len(body.split())

        def say(bank: str) -> str:
            nonlocal missing
            phrases = manner_phrases().rambling[bank]
            picked = (expand(self._picker.pick(phrases), self._rng) for _ in range(_TRIES))
            said = next((passage for passage in picked if inputs.is_neutral(passage, body)), "")
            missing -= len(said.split())
            return said

        def thought(bank: str) -> str:
            return (said := say(bank)) and joined(said, say(f"{bank}.then"))

        responds = direction.is_response
        occasion = None if responds or direction.keeps_layout else _occasion(body, direction, script)
        before = ["" if inputs.turns else thought("surroundings"), lead := say(occasion) if occasion else ""]
        wandering: list[str] = []
        for bank in self._rng.sample(_WANDERINGS, len(_WANDERINGS)):
            if missing > 0 and (said := thought(bank)):
                wandering.append(joined(say("link") if wandering else "", said))
        if responds:
            cut = 0
        elif isinstance(direction, QueryDirection):
            cut = len(wandering)
        else:
            cut = self._rng.randint(0, len(wandering))
        before += [*wandering[:cut], say("back") if cut else lead and say(f"{occasion}.then")]
        return before, [*wandering[cut:], say("end") if wandering[cut:] else ""]

    def _careless(self, parts: Sequence[str], kept: Sequence[str], inputs: UserInput) -> str:
        """Type the sentences hastily. A query, or a sentence with a value, loses only capitals and a stop."""
        several_lines, typed = inputs.shape.several_lines, []
        for place, part in enumerate(parts):
            held = [words for words in kept if words in part]
            # Within a line, a sentence that lost its capital would be read as part of the one before.
            hasty = _in_lower_case(part, at_start=several_lines or not place)
            if not held and not isinstance(inputs.direction, QueryDirection):
                hasty = _WORD.sub(self._typo, hasty)
            if (several_lines or place == len(parts) - 1) and not hasty.endswith(".."):
                hasty = hasty.removesuffix(".")
            typed.append(hasty if all(words in hasty for words in held) else part)
        return ("\n" if several_lines else " ").join(typed)

    def _typo(self, word: re.Match[str]) -> str:
        typo = manner_phrases().typos.get(word[0])
        return expand(typo, self._rng) if typo and self._rng.random() < _TYPO_RATE else word[0]


def _occasion(body: str, direction: Direction, script: Script) -> str | None:
    """The name of the rambling bank that can lead up to this body, if any."""
    if script.operations:
        return "diary"
    if direction.facts:
        return None if any(fact.directive for fact in direction.facts) else "telling"
    return "asking" if phrasing.clearly_asks(body) else None


def _in_lower_case(sentence: str, *, at_start: bool) -> str:
    """Drop the capitals of words that cannot be part of a name, so not in "Henry I" or "The Hague"."""
    words = sentence.split(" ")
    is_plain = [word[:1].islower() for word in words]
    for place, word in enumerate(words):
        if place:
            loses_capital = word.partition("'")[0] == "I" and (is_plain[place - 1] or "'" in word)
        else:
            is_common = word.partition("'")[0].rstrip(",.").lower() in manner_phrases().may_lose_capital
            loses_capital = at_start and is_common and (word != "The" or all(is_plain[1:2]))
        if loses_capital:
            words[place] = word.lower()
    return " ".join(words)
