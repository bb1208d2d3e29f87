"""One word to write differently, and why."""

from collections.abc import Iterable
from typing import NamedTuple

from headingcase.english import builtin, dictionary
from headingcase.english.letters import recased
from headingcase.words.word import Part


class Correction(NamedTuple):
    start: int
    word: str
    expected: str
    reason: str


def recase(part: Part, reason: str) -> Correction:
    """With its initial in the other case. A well-known name gets its whole spelling."""
    text, listed = part.text, builtin.names().by_fold.get(part.key)
    if listed and not part.is_capital and text.isascii() and not dictionary.is_ordinary(part.key):
        return Correction(part.start, text, listed, reason)
    return Correction(part.start, text, recased(text[0]) + text[1:], reason)


def corrected(text: str, corrections: Iterable[Correction]) -> str:
    letters = list(text)
    for start, word, expected, _ in corrections:
        letters[start : start + len(word)] = expected
    return "".join(letters)
