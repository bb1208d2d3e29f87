"""A position in a source file."""

from pathlib import Path
from typing import NamedTuple

from headingcase.base.paths import shown


class Place(NamedTuple):
    """A character in a file. Lines and columns count from 1."""

    path: Path
    line: int
    column: int = 1

    def right(self, characters: int) -> "Place":
        return Place(self.path, self.line, self.column + characters)

    def __str__(self) -> str:
        return f"{shown(self.path)}:{self.line}"


class Splice(NamedTuple):
    """New text between two places of a file, for an editor to write."""

    start: Place
    end: Place
    text: str
