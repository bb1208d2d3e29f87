"""A word of a heading: its parts, its role, and where in the heading it stands."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from enum import Enum, auto
from operator import attrgetter

Span = tuple[int, int]

_LABEL_VALUE = re.compile(r"\d[\d.]*[a-z]?|[A-Z]|[IVX]+")  # 2, 2a, B, IV


class Role(Enum):
    WORD = auto()
    """A style decides its case, unless the evidence shows a name or an identifier."""
    ARTICLE_A = auto()
    ORDINARY = auto()
    """The `words` setting has it, so no evidence is asked."""
    DECLARED_NAME = auto()
    """The `names` setting has it, and gives its spelling."""
    FIXED = auto()
    """Its shape says that no style may touch it: an acronym, a letter, an abbreviation."""


class Form(Enum):
    PLAIN = auto()
    """Letters, perhaps with apostrophes and hyphens."""
    PAIR = auto()
    """Plain words joined by slashes."""
    VERSION = auto()
    """`V2`, whose capital only sentence case reads."""
    AFTER_A_SYMBOL = auto()
    """`14-Day` or `Y-Axis`, whose later capital only sentence case reads."""
    OPAQUE = auto()
    """Markup that hides its text, such as inline code."""
    CODE = auto()
    """Part of a command, a signature or a message."""
    OTHER = auto()
    """A number, a path, an option or a symbol."""


class Opens(Enum):
    """What a word is the first of."""

    NOTHING = auto()
    HEADING = auto()
    SUBTITLE = auto()
    """The clause after a colon."""
    SENTENCE = auto()
    """A second sentence."""
    CLAUSE = auto()
    """What follows a dash, or a stop that may be an abbreviation's."""
    AFTER_NUMBER = auto()
    """What follows a leading number that may be a step or a quantity."""


@dataclass(slots=True, eq=False)
class Part:
    """A plain word, or one part of a compound or a slash pair."""

    text: str
    start: int
    key: str
    """In lowercase, for look-ups."""
    stem: str
    """The key without a possessive ending."""
    is_capital: bool
    role: Role

    @property
    def is_read(self) -> bool:
        return self.role is Role.WORD or self.role is Role.ORDINARY


@dataclass(slots=True, eq=False)
class Word:
    text: str
    start: int
    key: str
    form: Form
    parts: list[Part]
    """Empty if no style reads the word."""
    lead: str = ""
    """The punctuation before it."""
    trail: str = ""
    """The punctuation after it."""
    index: int = 0
    opens: Opens = Opens.NOTHING
    clause: int = 0
    """How many colons, dashes and stops come before it."""
    ends_clause: bool = False
    after_separator: bool = False
    """It follows an arrow, a bar or a leading label, where a capital may start afresh."""
    after_dash: bool = False
    """A dash with no spaces joins it to the word before."""
    cited: bool = False
    """It stands in link text or in quotes, so it may be somebody else's wording."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_number(self) -> bool:
        return self.text[0].isdigit()

    @property
    def is_label_value(self) -> bool:
        return bool(_LABEL_VALUE.fullmatch(self.text))


def words_in(words: list[Word], start: int, end: int) -> list[Word]:
    """The words that overlap a stretch of the heading."""
    first = bisect_right(words, start, key=attrgetter("end"))
    return words[first : bisect_left(words, end, first, key=attrgetter("start"))]


def parts_in(words: list[Word], start: int, end: int) -> list[Part]:
    parts = (part for word in words_in(words, start, end) for part in word.parts)
    return [part for part in parts if start - len(part.text) < part.start < end]
