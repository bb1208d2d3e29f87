"""What the readers produce, and what the checker reports."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Literal, NamedTuple

from headingcase.paths import shown

Scope = Literal["title", "section", "navigation"]

HIDDEN = "\ufffc"
"""Stands for text that is never read, such as code, in a heading's shape and in prose."""

CITE_OPEN, CITE_CLOSE = "\x01", "\x02"
"""In prose, these wrap the text of a link to another site."""

STRESS_OPEN, STRESS_CLOSE = "\x03", "\x04"
"""In prose, these wrap emphasis."""


class Place(NamedTuple):
    """A character in a file. Lines and columns count from 1."""

    path: Path
    line: int
    column: int = 1

    def right(self, characters: int) -> "Place":
        return Place(self.path, self.line, self.column + characters)

    def __str__(self) -> str:
        return f"{shown(self.path)}:{self.line}"


class Kind(Enum):
    TEXT = auto()
    CITED = auto()
    """Link text or a badge: words, but perhaps somebody else's."""
    OPAQUE = auto()
    """Code, math, a role: it holds a word's place and is never read."""
    BREAK = auto()


class Piece(NamedTuple):
    """A stretch of a heading, within one line of its file."""

    kind: Kind
    text: str
    place: Place
    verbatim: bool = True
    """False when the file spells the text differently, as with `&eacute;`."""


class Heading(NamedTuple):
    scope: Scope
    depth: int
    """1 is the top; 0 for text outside the outline, such as a label or front matter."""
    pieces: tuple[Piece, ...]
    place: Place
    source: str
    """The text with its markup, as a host or a translation catalog knows it."""
    keep: bool = False
    has_own_anchor: bool = False
    target: Path | None = None
    """The page that a navigation label leads to."""

    @property
    def text(self) -> str:
        return "".join([piece.text for piece in self.pieces])


class Passage(NamedTuple):
    """A paragraph of prose, or a glossary term. Its newlines are those of the file."""

    path: Path
    line: int
    text: str


class PageOptions(NamedTuple):
    """The unchecked content of one directive or front matter entry."""

    values: object
    place: Place
    places: Mapping[str, Place]
    as_text: bool = False
    """A directive spells lists and mappings as comma-separated text."""


@dataclass(frozen=True, slots=True)
class Page:
    path: Path
    """As the host lists it."""
    file: Path
    """With links followed."""
    headings: tuple[Heading, ...] = ()
    prose: tuple[Passage, ...] = ()
    code: str = ""
    terms: tuple[Passage, ...] = ()
    options: tuple[PageOptions, ...] = ()
    language: str | None = None
    includes: frozenset[Path] = frozenset()
    generated: bool = False
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class WrongWord:
    line: int
    column: int
    word: str
    expected: str
    reason: str


@dataclass(frozen=True, slots=True)
class Finding:
    """One heading that breaks its style."""

    path: Path
    line: int
    scope: Scope
    style: str
    text: str
    expected: str
    fixable: bool
    words: tuple[WrongWord, ...]
    severity: str = "warning"

    @property
    def message(self) -> str:
        """The right form, each wrong word with its reason, and the style."""
        from headingcase.reports.message import describe

        return describe(self)
