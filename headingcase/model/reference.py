"""Text that repeats a heading, and so changes with it: a link, a label, a marker or a key."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

from headingcase.model.finding import Edits
from headingcase.model.heading import Piece
from headingcase.model.place import Place

ReferenceKind = Literal["link", "address", "navigation label", "translation", "include marker"]
Letters = list[tuple[str, Place | None]]
"""Letters and digits with their places. One that the file spells differently has no place."""


class Copy(NamedTuple):
    """A letter that changes because another one does."""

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
    """An edited letter of the heading or link that needs the entry."""


class Link(NamedTuple):
    kind: Literal["url", "doc", "ref", "name"]
    """What `target` is: an address, a Sphinx document, a site's label, or a name in the page."""
    target: str
    text: tuple[Piece, ...]
    anchor: tuple[Piece, ...] = ()
    """The part of an address after its `#`, or the id in a reference of mkdocs-autorefs."""
    slug: tuple[Piece, ...] = ()
    """The last part of an address' path, if it has a capital. It may be a blog post's title."""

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
    """The text, however it is wrapped."""
    return " ".join("".join(piece.text for piece in pieces).split())


def reference_to(
    original: Letters, copy: Letters, kind: ReferenceKind, edits: Edits
) -> Reference | None:
    """None unless the copy has the same letters, and a place for each one that changes."""
    if [char for char, _ in original] != [char for char, _ in copy]:
        return None
    pairs = zip(original, copy, strict=True)
    changing = [(source, at) for (_, source), (_, at) in pairs if source and source in edits]
    copies = tuple(Copy(source, at, edits[source]) for source, at in changing if at)
    return Reference(kind, copies) if copies and len(copies) == len(changing) else None


def with_copies(edits: Edits, references: Iterable[Reference]) -> Edits:
    """The edits, repeated in each reference."""
    return edits | {copy.at: copy.letter for each in references for copy in each.copies}
