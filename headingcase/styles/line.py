"""A heading as styles see it: bare text, with no files and no markup."""

from collections.abc import Sequence
from typing import NamedTuple

from headingcase.model.heading import Kind, Piece, shape_of
from headingcase.styles.words import Span


class Line(NamedTuple):
    text: str
    links: tuple[Span, ...] = ()
    continues_parent: bool = False
    """It and its siblings all go on from their parent heading: `with pip`, `with Docker`."""
    among_title_case: bool = False
    """Most of its page's headings are plainly in title case."""


def line_of(pieces: Sequence[Piece]) -> Line:
    if len(pieces) == 1 and pieces[0].kind is Kind.TEXT:
        return Line(pieces[0].text)
    links: list[tuple[int, int]] = []
    offset = 0
    for piece in pieces:
        end = offset + len(piece.text)
        if piece.kind is Kind.CITED:
            # Emphasis or code inside a link splits it into pieces.
            links.append((links.pop()[0] if links and links[-1][1] == offset else offset, end))
        elif piece.kind is Kind.OPAQUE and links and links[-1][1] == offset:
            links.append((links.pop()[0], end))
        offset = end
    return Line(shape_of(pieces), tuple(links))
