"""One word to write differently, and why."""

from collections.abc import Iterable
from typing import NamedTuple

from headingcase.english import builtin, dictionary
from headingcase.english.letters import recased
from headingcase.styles.words import Element


class Correction(NamedTuple):
    start: int
    word: str
    expected: str
    reason: str

    @property
    def lowers_initial(self) -> bool:
        return self.expected == self.word[0].lower() + self.word[1:]


def capitalize(element: Element, reason: str) -> list[Correction]:
    """Give the element a capital if it lacks one, or the spelling of the name that it is."""
    text = element.text
    if element.is_capital:
        return []
    listed = builtin.names().by_fold.get(element.key)
    if listed and text.isascii() and not dictionary.is_ordinary(element.key):
        expected = listed
    else:
        expected = recased(text[0]) + text[1:]
    return [Correction(element.start, text, expected, reason)] if expected != text else []


def lowercase(element: Element, reason: str) -> list[Correction]:
    text = element.text
    if not element.is_capital:
        return []
    return [Correction(element.start, text, recased(text[0]) + text[1:], reason)]


def corrected(text: str, corrections: Iterable[Correction]) -> str:
    letters = list(text)
    for start, word, expected, _ in corrections:
        letters[start : start + len(word)] = expected
    return "".join(letters)
