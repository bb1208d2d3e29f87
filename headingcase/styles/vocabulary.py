"""What the site and its settings tell a style about words."""

from dataclasses import dataclass, field

from headingcase.english.classes import PREFIXES
from headingcase.english.spellings import Spellings
from headingcase.names.lexicon import Lexicon, Standing
from headingcase.styles.words import Word


@dataclass(frozen=True, eq=False)
class Vocabulary:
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
