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
        """Read the content of a directive that may hold sections, such as `only`.

        If the first adornment in `lines` is already in use on the page, its sections get that
        adornment's depth. Otherwise they nest under the current section. As in Sphinx, the
        directive's adornments do not affect the rest of the page.
        """
        outer, depth = self._adornments, self._depth
        first = next((line[0] for line in lines if _UNDERLINE.fullmatch(line)), None)
        known = [index for index, adornment in enumerate(outer) if adornment[:1] == first]
        self._adornments = [""] * (known[0] if known else depth)
        yield
        self._adornments, self._depth = outer, depth

    @contextmanager
    def in_include(self, level_offset: int, *, own_parser: bool) -> Iterator[None]:
        """Read an included file, whose heading levels are shifted by `level_offset`.

        `own_parser` is true for Markdown that is included with `:parser:`. Its headings nest under
        the current section.
        """
        self._level_offset += level_offset
        if own_parser:
            self._open_levels = [0] * self._depth
        yield
        self._level_offset -= level_offset
