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
    """The style decides the word's case, unless the evidence shows a name or an identifier."""
    ARTICLE_A = auto()
    ORDINARY = auto()
    """Listed in the `words` setting. The style decides its case, and no evidence is weighed."""
    DECLARED_NAME = auto()
    """Listed in the `names` setting, which gives its spelling."""
    FIXED = auto()
    """Exempt from the case rules because of its shape: an acronym, a letter, an abbreviation."""


class Form(Enum):
    PLAIN = auto()
    """Letters, perhaps with apostrophes and hyphens."""
    PAIR = auto()
    """Plain words joined by slashes."""
    VERSION = auto()
    """A version such as `V2`. Title-case styles do not check it."""
    AFTER_A_SYMBOL = auto()
    """A compound that starts with a number or a single letter: `14-Day`, `Y-Axis`.

    Sentence case checks its later parts. So do some title-case styles, after a number.
    """
    OPAQUE = auto()
    """Markup that hides its text, such as inline code."""
    CODE = auto()
    """Part of a command, a signature or a message."""
    OTHER = auto()
    """A number, a path, an option or a symbol."""


class Opens(Enum):
    """The unit of text that a word starts, if any."""

    NOTHING = auto()
    HEADING = auto()
    SUBTITLE = auto()
    """The clause after a colon."""
    SENTENCE = auto()
    """A second sentence."""
    CLAUSE = auto()
    """The text after a dash, or after punctuation that may not end a sentence, as in `etc.`."""
    AFTER_NUMBER = auto()
    """The text after a leading number: a step (`3 Install`) or a quantity (`3 ways`)."""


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
    def is_checked(self) -> bool:
        return self.role is Role.WORD or self.role is Role.ORDINARY


@dataclass(slots=True, eq=False)
class Word:
    text: str
    start: int
    key: str
    form: Form
    parts: list[Part]
    """Empty if the word's case is never checked, as for code or a path."""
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
    """The word follows an arrow, a bar or a leading label, so it may have a capital."""
    after_dash: bool = False
    """A dash with no spaces joins it to the word before."""
    cited: bool = False
    """The word is in link text or in quotes, so it may be somebody else's wording."""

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
