"""References: text that repeats a heading, and must change when the heading is fixed.

Examples are a link's text, a navigation label, an include marker and a translation's key.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

from headingcase.model.finding import Edits
from headingcase.model.heading import Piece
from headingcase.model.place import Place

ReferenceKind = Literal["link", "address", "navigation label", "translation", "include marker"]
Letters = list[tuple[str, Place | None]]
"""Letters and digits with their places. The place is None for an escape such as `&eacute;`."""


class Copy(NamedTuple):
    """One letter's edit in a reference: `letter` is written at `at` because `source` is edited."""

    source: Place
    at: Place
    letter: str


class Reference(NamedTuple):
    kind: ReferenceKind
    copies: tuple[Copy, ...]

    @property
    def at(self) -> Place:
        return self.copies[0].at


class Insertion(NamedTuple):
    """A new entry for a translation catalog. It is the only text that a fix ever adds."""

    at: Place
    text: str
    cause: Place
    """The place of an edit in the heading or link that needs the entry. It ties it to that fix."""


class Link(NamedTuple):
    kind: Literal["url", "doc", "ref", "name"]
    """What `target` is: a URL, a Sphinx document, a site-wide label, or a name within the page."""
    target: str
    text: tuple[Piece, ...]
    anchor: tuple[Piece, ...] = ()
    """The part of an address after its `#`, or the id in a reference of mkdocs-autorefs."""
    slug: tuple[Piece, ...] = ()
    """The URL's last path segment, unless it is lowercase. It may repeat a blog post's title."""

    @property
    def file(self) -> Path | None:
        return next((piece.place.path for piece in (*self.text, *self.anchor, *self.slug)), None)


def letters_of(pieces: Iterable[Piece]) -> Letters:
    return [
        (char, piece.place.right(index) if piece.verbatim else None)
        for piece in pieces
        for index, char in enumerate(piece.text)
        if char.isalnum()
    ]


def words_of(pieces: Iterable[Piece]) -> str:
    """The pieces' text, with each run of whitespace collapsed to one space."""
    return " ".join("".join(piece.text for piece in pieces).split())


def reference_to(
    original: Letters, copy: Letters, kind: ReferenceKind, edits: Edits
) -> Reference | None:
    """The reference that repeats in `copy` the edits that are made to `original`.

    Returns None if the two have different letters, if no letter changes, or if a letter that
    changes cannot be edited in `copy`.
    """
    if [char for char, _ in original] != [char for char, _ in copy]:
        return None
    pairs = zip(original, copy, strict=True)
    changing = [(source, at) for (_, source), (_, at) in pairs if source and source in edits]
    copies = tuple(Copy(source, at, edits[source]) for source, at in changing if at)
    return Reference(kind, copies) if copies and len(copies) == len(changing) else None


def with_copies(edits: Edits, references: Iterable[Reference]) -> Edits:
    """The edits, together with the matching edits in each reference."""
    return edits | {copy.at: copy.letter for each in references for copy in each.copies}
