"""What a style is given, and what it gives back."""

from dataclasses import dataclass, field
from typing import NamedTuple

from headingcase.english import builtin, dictionary
from headingcase.english.classes import PREFIXES
from headingcase.english.letters import recased
from headingcase.english.spellings import Spellings
from headingcase.names.lexicon import Lexicon, Standing
from headingcase.styles.words import Element, Span, Word


class Line(NamedTuple):
    """A heading as styles see it: no files and no markup."""

    text: str
    links: tuple[Span, ...] = ()
    continues_parent: bool = False
    """It and its siblings all go on from their parent heading: `with pip`, `with Docker`."""
    among_title_case: bool = False
    """Most of its page's headings are plainly in title case."""


class Correction(NamedTuple):
    start: int
    word: str
    expected: str
    reason: str


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """What the site and the settings say about words."""

    lexicon: Lexicon = field(default_factory=Lexicon)
    names: Spellings = field(default_factory=Spellings)
    words: frozenset[str] = frozenset()
    minor_words: frozenset[str] = frozenset()
    after_colon: str = "either"
    reads_identifiers: bool = False

    def keeps_lowercase(self, word: Word) -> bool:
        """Whether the word is, or holds, a name that is written in lowercase."""
        lowercase = [part.stem for part in word.elements if part.text.islower()]
        if len(word.elements) > 1 and word.text.islower():
            if self._is_identifier(word):
                return True
            lowercase.append(word.key)
        return any(
            self.lexicon.is_lowercase_name(key)
            for key in lowercase
            if key not in self.words and key not in PREFIXES
        )

    def _is_identifier(self, compound: Word) -> bool:
        """`read-only` is English when the prose uses it; `sphinx-autobuild` never is."""
        in_code, in_prose = (
            self.lexicon.in_code(compound.key),
            self.lexicon.counts(compound.key).lowercase,
        )
        first = compound.elements[0].key
        if first in PREFIXES or self.lexicon.word(first).standing < Standing.UNKNOWN:
            return in_code and not in_prose
        return in_code or bool(in_prose)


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
