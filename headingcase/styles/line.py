"""A heading as styles see it: bare text, with no files and no markup."""

from collections.abc import Sequence
from typing import NamedTuple

from headingcase.model.heading import Kind, Piece, shape_of
from headingcase.names.nearby import NOWHERE, Nearby
from headingcase.styles.words import Span


class Line(NamedTuple):
    text: str
    links: tuple[Span, ...] = ()
    italics: tuple[Span, ...] = ()
    nearby: Nearby = NOWHERE
    continues_parent: bool = False
    """It goes on from its parent heading: `with pip` below `Install`."""
    among_identifiers: bool = False
    """Half of its siblings start with an identifier."""
    names_its_file: bool = False
    """It is the page's file name, in lowercase: `trellis prune` in `trellis_prune.md`."""
    among_errors: bool = False
    """Its parent or its page is about error messages."""
    among_title_case: bool = False
    """Most of its page's headings are plainly in title case."""


def line_of(pieces: Sequence[Piece], nearby: Nearby = NOWHERE) -> Line:
    if len(pieces) == 1 and pieces[0].kind is Kind.TEXT:
        return Line(pieces[0].text, nearby=nearby)
    return Line(shape_of(pieces), _spans(pieces, Kind.CITED), _spans(pieces, Kind.ITALIC), nearby)


def _spans(pieces: Sequence[Piece], kind: Kind) -> tuple[Span, ...]:
    spans: list[Span] = []
    offset = 0
    for piece in pieces:
        end = offset + len(piece.text)
        # Code or an entity inside a link splits it into pieces.
        if spans and spans[-1][1] == offset and piece.kind in (kind, Kind.OPAQUE):
            spans[-1] = (spans[-1][0], end)
        elif piece.kind is kind:
            spans.append((offset, end))
        offset = end
    return tuple(spans)
