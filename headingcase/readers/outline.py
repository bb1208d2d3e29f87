"""Gives each section its depth. Included files and directives continue their page's outline."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

_UNDERLINE = re.compile(r"([^\w\s])\1\1++\s*")  # -----


class Outline:
    def __init__(self) -> None:
        self._adornments: list[str] = []
        self._open_levels: list[int] = []
        self._level_offset = 0
        self._depth = 0

    def rst_depth(self, adornment: str) -> int:
        """A title's depth is the order in which its adornment style first appeared."""
        if adornment not in self._adornments:
            self._adornments.append(adornment)
        self._depth = self._adornments.index(adornment) + 1
        return self._depth

    def myst_depth(self, level: int) -> int:
        """MyST closes up skipped levels: `###` directly under `#` has depth 2."""
        level += self._level_offset
        self._open_levels = [*(above for above in self._open_levels if above < level), level]
        self._depth = len(self._open_levels)
        return self._depth

    @contextmanager
    def in_directive(self, lines: Iterable[str]) -> Iterator[None]:
        """Sphinx nests a directive's sections in place, and forgets their adornments afterwards."""
        outer, depth = self._adornments, self._depth
        first = next((line[0] for line in lines if _UNDERLINE.fullmatch(line)), None)
        known = [index for index, adornment in enumerate(outer) if adornment[:1] == first]
        self._adornments = [""] * (known[0] if known else depth)
        yield
        self._adornments, self._depth = outer, depth

    @contextmanager
    def in_include(self, level_offset: int, *, own_parser: bool) -> Iterator[None]:
        """Markdown that gets a parser of its own starts below the current section."""
        self._level_offset += level_offset
        if own_parser:
            self._open_levels = [0] * self._depth
        yield
        self._level_offset -= level_offset
