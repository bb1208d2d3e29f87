"""Comparing words, and changing the case of a letter."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

MARKS = "\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff"
"""Combining accents, which belong to the letter before them."""


def fold(word: str) -> str:
    """Normalize a word for comparison: lowercase, NFC and straight apostrophes."""
    return compose(word).lower()


def compose(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFC", text).replace("’", "'")


def recased(char: str) -> str:
    """Swap the case of a letter, unless the swap cannot be undone, as with `ß` and `SS`."""
    other = char.swapcase()
    return other if len(other) == 1 and other.swapcase() == char else char


def without_possessive(word: str) -> str:
    return word.removesuffix("'s")


@lru_cache(maxsize=20_000)
def singular(word: str) -> str:
    """Remove a possessive or a plural `s`: `Pods` and `Pod's` both give `Pod`.

    A phrase keeps an `s` that stands alone, as in `model s`, because that is a word.
    """
    if not word.endswith(" 's"):
        word = without_possessive(word)
    has_ending = len(word) > 3 and word[-2].isalnum() and not word.endswith("ss")
    return word.removesuffix("s") if has_ending else word


def is_acronym(word: str) -> bool:
    return word.removesuffix("s").isupper()


def folded(words: Iterable[str]) -> frozenset[str]:
    return frozenset(fold(word) for word in words)
