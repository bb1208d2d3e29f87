"""A heading, stored as pieces of text that each record their position in a file."""

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, auto
from pathlib import Path
from typing import Literal, NamedTuple

from headingcase.base.paths import relative
from headingcase.model.place import Place
from headingcase.model.unread import Reason

Scope = Literal["title", "section", "navigation", "caption"]

HIDDEN = "\x1a"
"""The placeholder for text that is never checked, such as code, in `shape_of` and in prose.

It is an ASCII character for speed. Python stores a string at the width of its widest character, so
one wide character would double the string's size and slow down searches.
"""
ICON = "\ufffc"
"""Opens the placeholder of an icon in `shape_of`, to tell it from that of a word."""


class Kind(Enum):
    TEXT = auto()
    ITALIC = auto()
    CITED = auto()
    """Link text, or text in a tag such as `<small>`. It may be another work's title or a badge."""
    OPAQUE = auto()
    """Code, math or a role: counts as a word, but is never judged."""
    ICON = auto()
    """Markup that shows a picture. It is never judged, and does not count as a word."""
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
    """The level in the page's outline, from 1. It is 0 for a label, a caption or front matter."""
    pieces: tuple[Piece, ...]
    place: Place
    source: str
    """The text with its markup, which is how Sphinx, MkDocs and translation catalogs identify it.
    """
    skip: Reason | None = None
    """Why the heading is not judged. A skipped heading is still part of the outline."""
    has_own_anchor: bool = False
    """The anchor does not come from the text: the heading has an `{#id}`, or is raw HTML."""
    target: Path | None = None
    """The page or folder that a navigation label links to. A toctree's target has no suffix."""
    entries: tuple[Path, ...] = ()
    """For a navigation section's label or a toctree's caption: the targets listed under it."""
    sibling_keys: tuple[str, ...] = ()
    """All the keys of the mapping in which this label is a key, if it has more than one.

    A fix must not make two of them equal, or one entry would drop out of the navigation.
    """
    is_raw: bool = False
    """Whether the heading is written in raw HTML."""
    cell: int | None = None
    """The number of the heading's notebook cell, counted from 1."""

    @property
    def text(self) -> str:
        return "".join([piece.text for piece in self.pieces])

    def text_after(self, edits: Mapping[Place, str]) -> str:
        return "".join([piece.text for piece in edited(self.pieces, edits)])


def shape_of(pieces: Iterable[Piece]) -> str:
    """The text that styles check. It has the same length as the pieces, so offsets carry over.

    Each character of an opaque piece, such as code, becomes `HIDDEN`. A `<br>` becomes a newline.
    """
    return "".join([_shape(piece) for piece in pieces])


def _shape(piece: Piece) -> str:
    if piece.kind is Kind.OPAQUE:
        return HIDDEN * len(piece.text)
    if piece.kind is Kind.ICON:
        return (ICON + HIDDEN * len(piece.text))[: len(piece.text)]
    return "\n" if piece.kind is Kind.BREAK else piece.text.replace("\n", " ")


def with_title(headings: list[Heading]) -> list[Heading]:
    """Mark the outline's first heading as the title, if all the others are deeper.

    Headings in raw HTML do not count if the page has a level-1 heading that is not raw HTML.
    """
    outline = [heading for heading in headings if heading.depth]
    if any(heading.depth == 1 and not heading.is_raw for heading in outline):
        outline = [heading for heading in outline if not heading.is_raw]
    if not outline or any(other.depth <= outline[0].depth for other in outline[1:]):
        return headings
    if outline[0].depth > 1 and any(each.scope == "title" for each in headings):
        return headings  # The front matter has the title, and this is the only section.
    return [each._replace(scope="title") if each is outline[0] else each for each in headings]


def parents_of(headings: Iterable[Heading]) -> Iterator[tuple[Place, tuple[str, ...]]]:
    """Yield each heading's place, and the texts of the headings above it in the outline.

    A label that links to a page gets the relative path of that page instead.
    """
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
    """The pieces with the edits applied. A piece that is not `verbatim` is left unchanged."""
    for piece in pieces:
        letters = (edits.get(piece.place.right(i), char) for i, char in enumerate(piece.text))
        yield piece._replace(text="".join(letters)) if piece.verbatim else piece
