"""A heading, as pieces of text that know their place in a file."""

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, auto
from pathlib import Path
from typing import Literal, NamedTuple

from headingcase.base.paths import relative
from headingcase.model.place import Place
from headingcase.model.unread import Reason

Scope = Literal["title", "section", "navigation", "caption"]

HIDDEN = "\x1a"
"""Stands for text that is never read, such as code, in a heading's shape and in prose.

The character is ASCII, since one wider character doubles a string's size and slows searches.
"""


class Kind(Enum):
    TEXT = auto()
    ITALIC = auto()
    CITED = auto()
    """Link text or a badge: words, but perhaps somebody else's."""
    OPAQUE = auto()
    """Code, math or a role: counts as a word, but is never judged."""
    BREAK = auto()


class Piece(NamedTuple):
    """A run of a heading's text that lies within one line of its file."""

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
    skip: Reason | None = None
    """Why the heading is not judged. A skipped heading is still part of the outline."""
    has_own_anchor: bool = False
    target: Path | None = None
    """The page or folder that a navigation label links to. A toctree's target has no suffix."""
    entries: tuple[Path, ...] = ()
    """The targets below the label of a navigation section, or below a toctree's caption."""
    sibling_keys: tuple[str, ...] = ()
    """If the label is one of several keys of a mapping: all the keys of that mapping."""
    is_raw: bool = False
    """Whether the heading is written in raw HTML."""
    cell: int | None = None
    """In a notebook, counted from 1."""

    @property
    def text(self) -> str:
        return "".join([piece.text for piece in self.pieces])

    def text_after(self, edits: Mapping[Place, str]) -> str:
        return "".join([piece.text for piece in edited(self.pieces, edits)])


def shape_of(pieces: Iterable[Piece]) -> str:
    """The text as styles see it, character for character: opaque text hidden, `<br>` a newline."""
    return "".join([_shape(piece) for piece in pieces])


def _shape(piece: Piece) -> str:
    if piece.kind is Kind.OPAQUE:
        return HIDDEN * len(piece.text)
    return "\n" if piece.kind is Kind.BREAK else piece.text.replace("\n", " ")


def with_title(headings: list[Heading]) -> list[Heading]:
    """Mark the outline's first heading as the title, if all the others are deeper."""
    outline = [heading for heading in headings if heading.depth]
    if any(heading.depth == 1 and not heading.is_raw for heading in outline):
        outline = [heading for heading in outline if not heading.is_raw]
    if not outline or any(other.depth <= outline[0].depth for other in outline[1:]):
        return headings
    if outline[0].depth > 1 and any(each.scope == "title" for each in headings):
        return headings  # The front matter has the title, and this is the only section.
    return [each._replace(scope="title") if each is outline[0] else each for each in headings]


def parents_of(headings: Iterable[Heading]) -> Iterator[tuple[Place, tuple[str, ...]]]:
    """Each heading's place with its parent headings or, for a label, its target."""
    open_sections: list[tuple[int, str]] = []
    for heading in headings:
        while heading.depth and open_sections and open_sections[-1][0] >= heading.depth:
            open_sections.pop()
        if heading.target:
            yield heading.place, (relative(heading.target, heading.place.path.parent),)
        else:
            yield heading.place, tuple([text for _, text in open_sections])
        if heading.depth:
            open_sections.append((heading.depth, heading.text))


def edited(pieces: Iterable[Piece], edits: Mapping[Place, str]) -> Iterator[Piece]:
    """The pieces with a new letter at each of these places."""
    for piece in pieces:
        letters = (edits.get(piece.place.right(i), char) for i, char in enumerate(piece.text))
        yield piece._replace(text="".join(letters)) if piece.verbatim else piece
