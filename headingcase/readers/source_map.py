"""Maps decoded text, such as the content of a JSON string, back to its place in the file.

The readers assume that each character takes one column of the file, but an escape such as `\\"`
takes more. So decoded lines are given virtual columns, one for each character. After parsing,
`SourceMap` translates those back to the real columns.
"""

import json
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from operator import itemgetter
from pathlib import Path

from headingcase.base.patterns import lazy_pattern
from headingcase.model.heading import Kind, Piece
from headingcase.model.place import Place
from headingcase.readers.excerpt import Excerpt

_JSON_STRETCH = lazy_pattern(
    r"""[^\\]+                                         # plain text
      | \\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w       # \ud83c\udf89, which is one character
      | \\u\w{4} | \\.                                 # \u00e9, \n
    """,
    re.VERBOSE,
)


def json_string_pieces(body: str, start: Place) -> Iterator[Piece]:
    """Split the text between a valid JSON string's quotes into plain runs and decoded escapes."""
    for match in _JSON_STRETCH.finditer(body):
        is_plain = not match[0].startswith("\\")
        text = match[0] if is_plain else json.loads(f'"{match[0]}"')
        text = "\ufffd" if "\ud800" <= text <= "\udfff" and not is_plain else text
        yield Piece(Kind.TEXT, text, start.right(match.start()), is_plain)


class SourceMap:
    def __init__(self) -> None:
        self._rows: dict[tuple[Path, int], list[tuple[int, Piece]]] = defaultdict(list)
        """For each line of a file: the pieces read from it, each with its virtual column."""

    def excerpt(self, pieces: Iterable[Piece]) -> Excerpt:
        """The pieces' text as lines. A newline must be a piece of its own."""
        result = Excerpt()
        line: list[Piece] = []
        for piece in pieces:
            line.append(piece)
            if piece.text == "\n":
                self._add_line(result, line)
                line = []
        if line:
            self._add_line(result, line)
        return result

    def place(self, place: Place) -> Place:
        return self._find(place)[0].place if (place.path, place.line) in self._rows else place

    def pieces(self, pieces: tuple[Piece, ...]) -> tuple[Piece, ...]:
        """The pieces with their real columns, split at each escape in the file."""
        return tuple(part for piece in pieces for part in self._split(piece))

    def _add_line(self, excerpt: Excerpt, pieces: list[Piece]) -> None:
        path, number, _ = pieces[0].place
        row = self._rows[path, number]
        column = row[-1][0] + len(row[-1][1].text) if row else 1
        text = "".join(piece.text for piece in pieces)
        excerpt.add(text.rstrip("\r\n").replace("\r", " "), (path, number, column))
        for piece in pieces:
            row.append((column, piece))
            column += len(piece.text)

    def _split(self, piece: Piece) -> Iterator[Piece]:
        if not piece.verbatim or (piece.place.path, piece.place.line) not in self._rows:
            yield piece._replace(place=self.place(piece.place))
            return
        done = 0
        while done < len(piece.text):
            stretch, length = self._find(piece.place.right(done))
            text = piece.text[done : done + length]
            yield Piece(piece.kind, text, stretch.place, stretch.verbatim)
            done += length

    def _find(self, place: Place) -> tuple[Piece, int]:
        """Look up a virtual place.

        Returns the piece that contains it, with `place` set to the real position, and the number of
        characters from there to the end of the piece.
        """
        row = self._rows[place.path, place.line]
        column, piece = row[max(bisect_right(row, place.column, key=itemgetter(0)) - 1, 0)]
        skipped = place.column - column
        return piece._replace(place=piece.place.right(skipped)), max(len(piece.text) - skipped, 1)
