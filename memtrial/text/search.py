"""Keyword search over a small set of texts."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from memtrial.text.tokens import stem

_ASCII_WORDS = {code: re.sub(r"\W", " ", chr(code).lower()) for code in range(128)}
# Scripts in which one character can be a word: Han, and Hangul, whose words run into their particles.
_WORD_SIGNS = "\u3005-\u3007\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff\uac00-\ud7a3"
# With Thai, Lao, Myanmar, Khmer and kana, these are the scripts in which spaces do not set words apart.
_UNSPACED = _WORD_SIGNS + "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff"
# Marks that are optional in writing a word: soft hyphens, the dot that İ leaves in lower case, Hebrew and
# Arabic vowel points, the Arabic tatweel, joiners and variation selectors.
_OPTIONAL = re.compile(
    "[\u00ad\u0307\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0640\u064b-\u0652\u0670\u200c\u200d\ufe00-\ufe0f]"
)
_STOP_WORDS = frozenset(
    re.findall(
        r"\w+",
        """an and are as at be but by for if in into is it no not of on or such that the their then there
        these they this to was will with""",
    )
)


def terms(text: str) -> list[str]:
    """The text's words as stems, without stop words. A script without spaces gives pairs of letters."""
    if text.isascii():  # Splitting is much quicker than a pattern.
        words = [word for word in text.translate(_ASCII_WORDS).split() if len(word) > 1]
    else:
        words = list(_words_in_any_script(text))
    return [stem(word) for word in words if word not in _STOP_WORDS]


def _words_in_any_script(text: str) -> Iterator[str]:
    word, letter, word_sign = _patterns()
    for unspaced, spaced in word.findall(_OPTIONAL.sub("", unicodedata.normalize("NFKC", text).lower())):
        if spaced:
            yield spaced
        else:
            letters = letter.findall(unspaced)
            yield from map("".join, pairwise(letters))
            yield from word_sign.findall(unspaced)


@cache
def _patterns() -> tuple[re.Pattern[str], ...]:
    """The patterns for a word, a letter, and a letter that is a word. They are slow to compile.

    `\\w` alone misses combining marks, such as Hindi's vowels.
    """
    marks = "".join(sign for sign in map(chr, range(0x10000)) if unicodedata.category(sign).startswith("M"))
    unspaced, spaced = rf"(?=\w)[{_UNSPACED}][{marks}]*", rf"[^\W{_UNSPACED}]"
    word = f"((?:{unspaced})+)|({spaced}(?:{spaced}|[{marks}])+)"
    return re.compile(word), re.compile(unspaced), re.compile(f"[{_WORD_SIGNS}]")


def best_matches(query: str, texts: Sequence[str], limit: int) -> list[int]:
    """The indexes of the texts that share the most rare terms with the query. Best first, later on a tie."""
    wanted = set(terms(query))
    shared = [wanted.intersection(terms(text)) for text in texts]
    frequency = Counter(term for found in shared for term in found)
    scores = [math.fsum(math.log(1 + len(texts) / frequency[term]) for term in found) for found in shared]
    return sorted(range(len(texts)), key=lambda index: (scores[index], index), reverse=True)[:limit]
