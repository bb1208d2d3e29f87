"""Lines of text that remember where they stand, through slicing, indenting and splicing."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count, repeat
from pathlib import Path

from headingcase.model.place import Place

Origin = tuple[Path, int, int]
"""The fields of a `Place`. A plain tuple, since every line of the site has one."""


@dataclass(slots=True)
class Excerpt:
    lines: list[str] = field(default_factory=list)
    origins: list[Origin] = field(default_factory=list)
    _text: str | None = None

    @classmethod
    def of(cls, path: Path, text: str) -> "Excerpt":
        lines = text.split("\n")
        return cls(lines, list(zip(repeat(path, len(lines)), count(1), repeat(1))), text)

    @property
    def text(self) -> str:
        if self._text is None:
            self._text = "\n".join(self.lines)
        return self._text

    def __len__(self) -> int:
        return len(self.lines)

    def __getitem__(self, rows: slice) -> "Excerpt":
        return Excerpt(self.lines[rows], self.origins[rows])

    def place(self, row: int, offset: int = 0) -> Place:
        path, line, column = self.origins[row]
        return Place(path, line, column + offset)

    def add(self, line: str, origin: Origin, shift: int = 0) -> None:
        """Append a line whose first character stands `shift` columns right of `origin`."""
        self._text = None
        self.lines.append(line)
        self.origins.append((origin[0], origin[1], origin[2] + shift) if shift else origin)

    def extend(self, other: "Excerpt", indent: str = "") -> None:
        for line, origin in zip(other.lines, other.origins, strict=True):
            self.add(indent + line, origin, -len(indent))

    def without_margin(self, widths: Iterable[int]) -> "Excerpt":
        """Each line with that many characters cut from its start."""
        result = Excerpt()
        for line, origin, width in zip(self.lines, self.origins, widths, strict=False):
            result.add(line[width:], origin, width)
        return result

    def dedented(self) -> "Excerpt":
        margins = (len(line) - len(line.lstrip()) for line in self.lines if line.strip())
        return self.without_margin(repeat(min(margins, default=0)))

    def after(self, marker: str) -> "Excerpt | None":
        """What follows the first `marker`, which may stand in mid-line."""
        head, found, _ = self.text.partition(marker)
        if not found:
            return None
        passed = (head + marker).split("\n")
        rest = self[len(passed) - 1 :]
        return rest.without_margin([len(passed[-1]), *repeat(0, len(rest))])

    def before(self, marker: str) -> "Excerpt | None":
        head, found, _ = self.text.partition(marker)
        lines = head.split("\n")
        return Excerpt(lines, self.origins[: len(lines)]) if found else None
