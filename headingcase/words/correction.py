"""A proposed change to one word, with its reason and how certain it is."""

from collections.abc import Iterable
from typing import NamedTuple

from headingcase.english.acronyms import known_spelling
from headingcase.english.letters import recased
from headingcase.words.evidence.model import Judgement, Score
from headingcase.words.word import Part


class Correction(NamedTuple):
    start: int
    word: str
    expected: str
    reason: str
    judgement: Judgement = Judgement.WRONG
    score: Score | None = None
    """The evidence behind the judgement, if any was weighed."""

    @property
    def both_sides(self) -> str:
        """The reason for a doubt: the two things that the word may be."""
        other = "part of a name" if self.word[0].isupper() else "meant as written"
        return f"either {self.reason}, or {other}"


def recase(part: Part, reason: str) -> Correction:
    """Swap the case of the first letter.

    A well-known name gets its listed spelling instead, so `github` becomes `GitHub`.
    """
    text = part.text
    if not part.is_capital and text.isascii() and (listed := known_spelling(part.key)):
        return Correction(part.start, text, listed, reason)
    return Correction(part.start, text, recased(text[0]) + text[1:], reason)


def corrected(text: str, corrections: Iterable[Correction]) -> str:
    letters = list(text)
    for start, word, expected, *_ in corrections:
        letters[start : start + len(word)] = expected
    return "".join(letters)
