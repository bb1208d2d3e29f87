"""Splits a heading into words, and marks where each stands and whether any style may read it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from operator import attrgetter
from typing import NamedTuple

from headingcase.english import classes
from headingcase.english.letters import MARKS, fold, recased
from headingcase.model.heading import HIDDEN

Span = tuple[int, int]

_NEVER_READ = classes.LATIN_ABBREVIATIONS | classes.NAME_PARTICLES | classes.UNITS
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
_ELEMENT = re.compile(r"[^/\-‐‑]+")
_CODE_LEAD = re.compile(r"[-./@$#_\\~%:*<{&+=]")  # .env, @name
_CODE_TRAIL = re.compile(r"[-_(\[/\\+#=*<>}]")  # pre-, call(), C#
_SECTION_NUMBER = re.compile(r"\(?\d+(?:\.\d+)*[.)]+")  # 2.1.  (3)
_LIST_MARK = re.compile(r"\(?(?:[a-zA-Z]|[ivx]+|[IVX]+)[.)]")  # a)  IV.
_NUMBER = re.compile(r"[vV]?\d[\w.+-]*")  # 3, v2.0, 3D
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
    OPAQUE = auto()
    UNREAD = auto()


class Opens(Enum):
    """What a word is the first of."""

    NOTHING = auto()
    HEADING = auto()
    SUBTITLE = auto()
    """The part after a colon."""
    PART = auto()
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
    is_name: bool = False
    """A listed name covers it, or a part of it."""
    elements: list[Element] = field(default_factory=list)

    @property
    def end(self) -> int:
        return self.start + len(self.text)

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
        if word.trail.startswith("."):  # Perhaps an abbreviation.
            word.elements = [part._replace(readable=False) for part in word.elements]
    _mark_labels(words)
    for start, end in [*links, *(match.span() for match in _QUOTATION.finditer(text))]:
        inside = words_in(words, start, end)
        for word in inside if len(inside) < len(words) else ():
            word.cited = True
    return words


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
            word.part = words[-1].part + words[-1].ends_part if words else 0
            words.append(word)
            opens, separated = _after(word, is_first=len(words) == 1), ";" in word.trail
        elif words and (chunk.lastgroup or token == "-" or token[0] in "?!.…"):
            opens = Opens.PART
        elif words and token == ":":
            opens = Opens.SUBTITLE
        elif words:
            separated = separated or bool(_SEPARATOR.fullmatch(token))
        if words and opens in (Opens.PART, Opens.SUBTITLE):
            words[-1].ends_part = True
    return words


def _after(word: Word, *, is_first: bool) -> Opens:
    """What the next word opens."""
    trail = word.trail
    if ":" in trail:
        return Opens.SUBTITLE
    if trail and any(mark in trail for mark in "?!.…"):
        return Opens.PART
    if is_first and (_NUMBER.fullmatch(word.text) or _LIST_MARK.fullmatch(word.text + trail)):
        return Opens.AFTER_NUMBER
    return Opens.NOTHING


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


def is_article_a(words: Sequence[Word], index: int) -> bool:
    """Whether a lone `a` or `A` is the article, and not a letter that labels something."""
    word = words[index]
    if word.text not in ("a", "A") or not word.elements or word.trail or word is words[-1]:
        return False
    following = words[index + 1]
    if following.key in classes.LOWER or following.text in ("&", "vs"):
        return False
    if word.text == "a":
        return True
    return following.text[0].isupper() and not _labels_what_precedes(
        words[max(index - 2, 0) : index]
    )


def _labels_what_precedes(before: Sequence[Word]) -> bool:
    """`Option A`, `DNS A Records`, `Q and A`."""
    if not before or before[-1].trail:
        return False
    if before[-1].key in ("&", "and", "or"):
        return len(before[0].text) == 1
    return before[-1].key in classes.LABEL_NOUNS or (
        before[-1].text.isupper() and before[-1].key != "i"
    )


def words_in(words: list[Word], start: int, end: int) -> list[Word]:
    """The words that overlap a stretch of the heading."""
    first = bisect_right(words, start, key=attrgetter("end"))
    return words[first : bisect_left(words, end, first, key=attrgetter("start"))]
