"""Turns a style's corrections into a finding and edits, at their places in the file."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from headingcase.base.paths import relative
from headingcase.model.finding import Finding, FindingWithEdits, WrongWord
from headingcase.model.heading import Heading, Piece
from headingcase.model.place import Place
from headingcase.words.correction import Correction, corrected


def finding_of(
    heading: Heading, corrections: Sequence[Correction], style: str, severity: str, fixable: bool
) -> FindingWithEdits:
    pieces, text = heading.pieces, heading.text
    starts = [0, *accumulate(len(piece.text) for piece in pieces)]

    def locate(offset: int) -> tuple[Piece, Place]:
        index = bisect_right(starts, offset) - 1
        piece = pieces[index]
        return piece, piece.place.right(offset - starts[index] if piece.verbatim else 0)

    words, edits = [], {}
    for start, word, expected, reason, *_ in corrections:
        _, place = locate(start)
        words.append(WrongWord(place.line, place.column, word, expected, reason))
        for offset, (old, new) in enumerate(zip(word, expected, strict=True), start):
            if old != new:
                piece, place = locate(offset)
                edits[place] = new
                fixable = fixable and piece.verbatim
        splits = (each for each in starts if start < each < start + len(word))
        fixable = fixable and not any(text[each - 1 : each + 1].isalpha() for each in splits)
    finding = Finding(
        heading.place.path,
        heading.place.line,
        heading.scope,
        style,
        text,
        corrected(text, corrections),
        fixable,
        tuple(words),
        severity,
        heading.cell,
    )
    return FindingWithEdits(finding, heading, edits if fixable else {})


def parents_of(headings: Sequence[Heading]) -> Iterator[tuple[Place, tuple[str, ...]]]:
    """Each heading's place with its parent headings or, for a label, its target."""
    open_sections: list[Heading] = []
    for heading in headings:
        while heading.depth and open_sections and open_sections[-1].depth >= heading.depth:
            open_sections.pop()
        if heading.target:
            yield heading.place, (relative(heading.target, heading.place.path.parent),)
        else:
            yield heading.place, tuple(each.text for each in open_sections)
        if heading.depth:
            open_sections.append(heading)


def edited(heading: Heading, edits: Mapping[Place, str]) -> Heading:
    """The heading as it would be read after the edits."""
    return heading._replace(pieces=tuple(edited_pieces(heading.pieces, edits)))


def edited_pieces(pieces: Sequence[Piece], edits: Mapping[Place, str]) -> Iterator[Piece]:
    for piece in pieces:
        letters = (edits.get(piece.place.right(i), char) for i, char in enumerate(piece.text))
        yield piece._replace(text="".join(letters)) if piece.verbatim else piece
