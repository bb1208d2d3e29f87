"""What the site and its settings tell a style about words."""

from dataclasses import dataclass, field

from headingcase.english.spellings import Spellings
from headingcase.names.lexicon import Lexicon


@dataclass(frozen=True, eq=False)
class Vocabulary:
    lexicon: Lexicon = field(default_factory=Lexicon)
    names: Spellings = field(default_factory=Spellings)
    words: frozenset[str] = frozenset()
    minor_words: frozenset[str] = frozenset()
    after_colon: str = "either"
    reports_all_caps: bool = False
    reads_identifiers: bool = False
    """Whether a lone lowercase word is prose. In a site it mostly heads a reference entry."""
