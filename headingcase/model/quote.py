"""Text that repeats a heading, and so changes with it: a link, a label, a marker or a key."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from headingcase.model.finding import Edits, FindingWithEdits
from headingcase.model.heading import Piece
from headingcase.model.place import Place

QuoteKind = Literal["link", "anchor", "navigation label", "translation", "include marker"]
Letters = list[tuple[str, Place | None]]
"""Letters and digits with their places. One that the file spells differently has no place."""


class Quote(NamedTuple):
    kind: QuoteKind
    at: Place
    copies: tuple[tuple[Place, Place], ...]
    """For each letter that changes: its place in the original, and its place here."""


class Link(NamedTuple):
    kind: Literal["url", "doc", "ref", "name"]
    """What `target` is: an address, a Sphinx document, a site's label, or a name in the page."""
    target: str
    text: tuple[Piece, ...]
    anchor: tuple[Piece, ...] = ()
    """The part of an address after its `#`."""

    @property
    def file(self) -> Path | None:
        return next((piece.place.path for piece in (*self.text, *self.anchor)), None)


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


def quote_of(kind: QuoteKind, original: Letters, copy: Letters, edits: Edits) -> Quote | None:
    """None unless the copy has the same letters, and a place for each one that changes."""
    if [char for char, _ in original] != [char for char, _ in copy]:
        return None
    pairs = zip(original, copy, strict=True)
    changing = [(source, at) for (_, source), (_, at) in pairs if source and source in edits]
    copies = tuple((source, at) for source, at in changing if at)
    return Quote(kind, copies[0][1], copies) if copies and len(copies) == len(changing) else None


def with_quotes(
    findings: Sequence[FindingWithEdits], quotes: Iterable[Quote]
) -> list[FindingWithEdits]:
    """Repeats each finding's edits in whatever quotes them, and in what quotes that."""
    copies: dict[Place, list[Place]] = defaultdict(list)
    for quote in quotes:
        for original, copy in quote.copies:
            copies[original].append(copy)

    def spread(edits: Edits) -> Iterator[tuple[Place, str]]:
        waiting, seen = list(edits.items()), set(edits)
        for place, letter in waiting:
            yield place, letter
            waiting += [(copy, letter) for copy in copies.get(place, ()) if copy not in seen]
            seen.update(copies.get(place, ()))

    if not copies:
        return list(findings)
    return [found._replace(edits=dict(spread(found.edits))) for found in findings]
