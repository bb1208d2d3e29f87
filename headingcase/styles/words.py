"""Splits a heading into words, and marks where each stands and whether any style may read it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from operator import attrgetter
from typing import NamedTuple

from headingcase.english import classes, dictionary
from headingcase.english.letters import MARKS, fold, recased
from headingcase.model.heading import HIDDEN

Span = tuple[int, int]

_NEVER_READ = classes.LATIN_ABBREVIATIONS | classes.NAME_PARTICLES | classes.UNITS
_JOINING_WORDS = classes.CONJUNCTIONS | classes.PREPOSITIONS | classes.words("in on to")
_INITIALS = re.compile(r"(?:[A-Z]\.)+[A-Z]")  # U.S
_LETTER = rf"(?:[^\W\d_]|[{MARKS}])"
_ORNAMENT = re.compile(
    r"""(?<![\w:]) : [a-z0-9_+-]* [a-z] [a-z0-9_+-]*+ : (?!\w)   # :rocket:
      | \w [\ufe0f\u20e3]+                                       # a digit as an emoji key
    """,
    re.VERBOSE,
)
_CHUNK = re.compile(
    r"""(?P<dash> [—–] | (?<=\S)--++ | --++(?!\S) )   # a dash, also typed as hyphens
      | (?P<br> \n )
      | -*+ (?: [^\s—–-] | -(?!-) )++                 # --dry-run, (read-only)
      | -
    """,
    re.VERBOSE,
)
# A chunk without the punctuation around it.
_CORE = re.compile(rf"(?:[^\W_]|{HIDDEN})(?:.*(?:[^\W_]|[{HIDDEN}{MARKS}]))?")
_PLAIN = re.compile(rf"{_LETTER}++(?:['’/\-‐‑]{_LETTER}++)*+")  # user's, and/or, read-only
_VERSION = re.compile(r"V\d{1,2}(?:\.\d+)*")
_ELEMENT = re.compile(r"[^/\-‐‑]+")
_CODE_LEAD = re.compile(r"[-./@$#_\\~%:*<{&+=]")  # .env, @name
_CODE_TRAIL = re.compile(r"[-_(\[/\\+#=*<>}]")  # pre-, call(), C#
_SECTION_NUMBER = re.compile(r"\(?\d+(?:\.\d+)*[.)]+")  # 2.1.  (3)
_LIST_MARK = re.compile(r"\(?(?:[a-zA-Z]|[ivx]+|[IVX]+)[.)]")  # a)  IV.
_NUMBER = re.compile(
    r"""(?! \d+ (?: D | FA | st | nd | rd | th | -[a-zA-Z]+ ) $ )   # 3D, 2nd and 64-bit are words
        [vV]? \d [\w.+-]*                                       # 3, 1a, v2.0
    """,
    re.VERBOSE,
)
_LABEL_VALUE = re.compile(r"\d[\d.]*[a-z]?|[A-Z]|[IVX]+")  # 2, 2a, B, IV
_SEPARATOR = re.compile(r"[|/>»›·•→←↔⇒]+|[-=<]+>|::|;")  # |  >  ->
_QUOTATION = re.compile(
    r"""(?<!\w)
        (?: "[^"]+" | “[^“”]+” | «[^«»]+»
          | ['‘] (?=\w) (?: [^'‘’] | (?<=\w)['’](?=\w) )++ ['’] (?!\w)   # 'it's here' is one
        )
    """,
    re.VERBOSE,
)


class Form(Enum):
    PLAIN = auto()
    """Letters, perhaps with apostrophes and hyphens."""
    PAIR = auto()
    """Plain words joined by slashes."""
    VERSION = auto()
    """`V2`, whose capital only sentence case reads."""
    OPAQUE = auto()
    UNREAD = auto()


class Opens(Enum):
    """What a word is the first of."""

    NOTHING = auto()
    HEADING = auto()
    SUBTITLE = auto()
    """The part after a colon."""
    SENTENCE = auto()
    """A second sentence."""
    PART = auto()
    """What follows a dash, or a stop that may be an abbreviation's."""
    AFTER_NUMBER = auto()
    """What follows a leading number that may be a step or a quantity."""


class Element(NamedTuple):
    """A word, or one part of a compound or a slash pair."""

    text: str
    start: int
    key: str
    readable: bool

    @property
    def is_capital(self) -> bool:
        return self.text[0].isupper()

    @property
    def stem(self) -> str:
        return self.key.removesuffix("'s")


@dataclass(slots=True)
class Word:
    text: str
    start: int
    lead: str
    trail: str
    form: Form
    key: str
    opens: Opens = Opens.NOTHING
    part: int = 0
    """How many colons, dashes and stops come before it."""
    ends_part: bool = False
    after_separator: bool = False
    """It follows an arrow, a bar or a leading label, where a capital may start afresh."""
    cited: bool = False
    after_dash: bool = False
    """A dash with no spaces joins it to the word before."""
    is_code: bool = False
    """It stands in a command, a signature or a message."""
    is_name: bool = False
    """A listed name covers it, or a part of it."""
    elements: list[Element] = field(default_factory=list)

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def stem(self) -> str:
        """Its key without a plural's or a possessive's ending."""
        return (
            self.key.removesuffix("'s").removesuffix("s")
            if not self.key.endswith("ss")
            else self.key
        )

    def hide(self) -> None:
        """Take the word out of every style's hands."""
        self.elements = [part._replace(readable=False) for part in self.elements]

    @property
    def is_number(self) -> bool:
        return self.text[0].isdigit()

    @property
    def is_label_value(self) -> bool:
        return bool(_LABEL_VALUE.fullmatch(self.text))


def split_words(text: str, links: Sequence[Span] = ()) -> list[Word]:
    if ":" in text or not text.isascii():
        text = _ORNAMENT.sub(lambda match: " " * len(match[0]), text)
    words = _placed(text)
    for word in words[:-1]:
        if word.trail.startswith(".") and _may_be_abbreviated(word):
            word.hide()
    _mark_labels(words)
    for start, end in [*links, *quotations(text)]:
        inside = words_in(words, start, end)
        for word in inside if len(inside) < len(words) else ():
            word.cited = True
    return words


def quotations(text: str) -> list[Span]:
    return [match.span() for match in _QUOTATION.finditer(text)]


def _placed(text: str) -> list[Word]:
    words: list[Word] = []
    opens, separated = Opens.HEADING, False
    for chunk in _CHUNK.finditer(text):
        token = chunk[0]
        if not words and _SECTION_NUMBER.fullmatch(token):
            continue
        word = None if chunk.lastgroup else _word(token, chunk.start())
        if word:
            word.opens, word.after_separator = opens, separated
            if words:
                word.part = words[-1].part + words[-1].ends_part
                word.after_dash = text[words[-1].end : word.start] in ("–", "—", "--")
            words.append(word)
            opens, separated = _after(word, is_first=len(words) == 1), ";" in word.trail
        elif words and (chunk.lastgroup or token == "-" or token[0] in "?!.…"):
            opens = Opens.PART
        elif words and token == ":":
            opens = Opens.SUBTITLE
        elif words:
            separated = separated or bool(_SEPARATOR.fullmatch(token))
        if words and opens in (Opens.PART, Opens.SUBTITLE, Opens.SENTENCE):
            words[-1].ends_part = True
    return words


def _after(word: Word, *, is_first: bool) -> Opens:
    """What the next word opens."""
    trail = word.trail
    if ":" in trail:
        return Opens.SUBTITLE
    if trail.startswith(".") and word.key in classes.CONTINUING_ABBREVIATIONS and not is_first:
        return Opens.NOTHING
    if trail == "?" or (trail in (".", "!") and not _may_be_abbreviated(word)):
        return Opens.SENTENCE if word.elements and not is_first else Opens.PART
    if trail and any(mark in trail for mark in "?!.…"):
        return Opens.PART
    is_label = _NUMBER.fullmatch(word.text) or _LIST_MARK.fullmatch(word.text + trail)
    return Opens.AFTER_NUMBER if is_first and is_label else Opens.NOTHING


def _may_be_abbreviated(word: Word) -> bool:
    if word.key in classes.ABBREVIATIONS or not word.elements:
        return True
    last = word.elements[-1].stem
    return len(last) < 2 or not dictionary.is_ordinary(last)


def _mark_labels(words: list[Word]) -> None:
    """After `Step 2` or `[Beta]`, the heading proper may begin."""
    if len(words) > 2 and words[1].is_label_value and words[0].key in classes.LABEL_NOUNS:
        words[2].after_separator = True
    if words and words[0].lead[-1:] in ("(", "["):
        closed = (index for index, word in enumerate(words[:-1], 1) if set(word.trail) & set(")]"))
        if after := next(closed, 0):
            words[after].after_separator = True


def _word(token: str, start: int) -> Word | None:
    if token.isalpha():
        element = _element(token, start)
        return Word(token, start, "", "", Form.PLAIN, element.key, elements=[element])
    core = _CORE.search(token)
    if not core:
        # An operator that is talked about holds a place; emoji and separators do not.
        is_symbol = token.isascii() and bool(token.strip("-:.?!,()[]\"'"))
        if is_symbol and not _SEPARATOR.fullmatch(token):
            return Word(token, start, "", "", Form.UNREAD, token)
        return None
    text, lead, trail = core[0], token[: core.start()], token[core.end() :]
    word = Word(text, start + core.start(), lead, trail, Form.UNREAD, fold(text))
    if HIDDEN in text:
        word.form = Form.OPAQUE
    elif _VERSION.fullmatch(text) and not lead:
        word.form, word.elements = Form.VERSION, [_element(text, word.start)]
    elif _PLAIN.fullmatch(text) and not _CODE_LEAD.search(lead) and not _CODE_TRAIL.match(trail):
        parts = [_element(part[0], word.start + part.start()) for part in _ELEMENT.finditer(text)]
        if len(parts) == 1 or all(len(part.key) > 1 for part in parts):
            word.form, word.elements = Form.PAIR if "/" in text else Form.PLAIN, parts
    return word


def _element(text: str, start: int) -> Element:
    key = fold(text)
    readable = (
        len(key) > 1
        and text[1:] == text[1:].lower()
        and recased(text[0]) != text[0]
        and key not in _NEVER_READ
    )
    return Element(text, start, key, readable)


def words_in(words: list[Word], start: int, end: int) -> list[Word]:
    """The words that overlap a stretch of the heading."""
    first = bisect_right(words, start, key=attrgetter("end"))
    return words[first : bisect_left(words, end, first, key=attrgetter("start"))]


def follows_abbreviation(words: Sequence[Word], index: int) -> bool:
    """Whether a minor word goes on after `etc.` or `U.S.`, where no new sentence is likely."""
    before = words[index - 1]
    is_abbreviation = before.key == "etc" or bool(_INITIALS.fullmatch(before.text))
    return before.trail == "." and is_abbreviation and words[index].key in _JOINING_WORDS
