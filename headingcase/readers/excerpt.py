"""Lines of text that keep their file positions through slicing, indenting and splicing."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate, count, repeat
from pathlib import Path

from headingcase.model.place import Place

Origin = tuple[Path, int, int]
"""The path, line and column of a line's first character.

Every line of the site has one, so it is a plain tuple, which is cheaper to create than a `Place`.
"""


class Excerpt:
    __slots__ = ("_starts", "_text", "lines", "origins")

    def __init__(self, lines: list[str] | None = None, origins: list[Origin] | None = None) -> None:
        self.lines = lines or []
        self.origins = origins or []
        self._text: str | None = None
        self._starts: list[int] | None = None

    @classmethod
    def of(cls, path: Path, text: str) -> "Excerpt":
        lines = text.split("\n")
        excerpt = cls(lines, list(zip(repeat(path, len(lines)), count(1), repeat(1))))
        excerpt._text = text
        return excerpt

    @property
    def text(self) -> str:
        if self._text is None:
            self._text = "\n".join(self.lines)
        return self._text

    def __len__(self) -> int:
        return len(self.lines)

    def __getitem__(self, rows: slice) -> "Excerpt":
        return Excerpt(self.lines[rows], self.origins[rows])

    def __add__(self, other: "Excerpt") -> "Excerpt":
        return Excerpt(self.lines + other.lines, self.origins + other.origins)

    def part(self, row: int, start: int, end: int | None = None) -> "Excerpt":
        return Excerpt([self.lines[row][start:end]], [self.place(row, start)])

    def place(self, row: int, offset: int = 0) -> Place:
        path, line, column = self.origins[row]
        return Place(path, line, column + offset)

    def add(self, line: str, origin: Origin, shift: int = 0) -> None:
        """Append a line whose first character stands `shift` columns right of `origin`."""
        self._text = self._starts = None
        self.lines.append(line)
        self.origins.append((origin[0], origin[1], origin[2] + shift) if shift else origin)

    def extend(self, other: "Excerpt", indent: str = "") -> None:
        self._text = self._starts = None
        self.lines += [indent + line for line in other.lines]
        self.origins += [(path, row, column - len(indent)) for path, row, column in other.origins]

    def without_margin(self, widths: Iterable[int]) -> "Excerpt":
        """The excerpt with `widths[i]` characters removed from the start of line `i`."""
        result = Excerpt()
        for line, (path, row, column), width in zip(self.lines, self.origins, widths, strict=False):
            result.lines.append(line[width:])
            result.origins.append((path, row, column + width))
        return result

    def dedented(self) -> "Excerpt":
        margins = [len(line) - len(text) for line in self.lines if (text := line.lstrip())]
        return self.without_margin(repeat(min(margins, default=0)))

    def between(self, start: int, end: int | None = None) -> "Excerpt":
        """The excerpt for `text[start:end]`. It may begin and end in mid-line."""
        if not self.lines:
            return Excerpt()
        row, offset = self.position(start)
        lines = self.text[start:end].split("\n")
        return Excerpt(lines, [self.place(row, offset), *self.origins[row + 1 : row + len(lines)]])

    def position(self, index: int) -> tuple[int, int]:
        """The row of a character of `text`, and its offset in that row."""
        if self._starts is None:
            self._starts = [0, *accumulate(len(line) + 1 for line in self.lines[:-1])]
        row = bisect_right(self._starts, index) - 1
        return row, index - self._starts[row]

    def place_of(self, index: int) -> Place:
        return self.place(*self.position(index))

    def after(self, marker: str) -> "Excerpt | None":
        index = self.text.find(marker)
        return self.between(index + len(marker)) if index >= 0 else None

    def before(self, marker: str) -> "Excerpt | None":
        index = self.text.find(marker)
        return self.between(0, index) if index >= 0 else None

    def spliced(self, replacements: Iterable[tuple[int, int, "Excerpt"]]) -> "Excerpt":
        """Replace each span of `text` by other lines, indented to the column of the span."""
        result, done = Excerpt(), 0
        for start, end, lines in replacements:
            head = self.between(done, start)
            indent = " " * len(head.lines[-1].expandtabs(4))
            result.extend(head if head.lines[-1].strip() else head[:-1])
            result.extend(lines, indent)
            done = end + self.text.startswith("\n", end)
        if not done:
            return self
        result.extend(self.between(done))
        return result


def unescaped(text: str) -> str:
    """Decode backslash escapes, as in the quoted marker of an include."""
    return text.encode("latin-1", "backslashreplace").decode("unicode_escape", "replace")
