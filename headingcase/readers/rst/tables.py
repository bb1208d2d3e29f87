"""Cuts a reStructuredText table into cells, each of which is a small document."""

import re
from collections.abc import Iterator
from itertools import pairwise, repeat

from headingcase.readers.excerpt import Excerpt

_GRID_RULE = re.compile(r"\+[-=]+\+")
_SIMPLE_RULE = re.compile(r"[-= ]*[-=] *")


def cells_of(table: Excerpt) -> Iterator[Excerpt]:
    border = table.lines[0]
    return _grid_cells(table) if border.rstrip().endswith("+") else _simple_cells(table)


def _grid_cells(table: Excerpt) -> Iterator[Excerpt]:
    rules = [row for row, line in enumerate(table.lines) if _GRID_RULE.search(line)]
    for above, below in pairwise(rules):
        band = table[above + 1 : below]
        corners = (corner.start() for corner in re.finditer(r"\+", table.lines[above]))
        walls = [at for at in corners if all(line[at : at + 1] == "|" for line in band.lines)]
        yield from (_column(band, left + 1, right) for left, right in pairwise(walls))


def _simple_cells(table: Excerpt) -> Iterator[Excerpt]:
    """A row starts wherever the first column has text. The last column has no right edge."""
    edges = [column.start() for column in re.finditer("=+", table.lines[0])]
    starts = [row for row, line in enumerate(table.lines) if line[edges[0] : edges[1]].strip()]
    for start, end in pairwise(starts):
        if not _SIMPLE_RULE.fullmatch(table.lines[start]):
            for left, right in zip(edges, [*edges[1:], None], strict=True):
                yield _column(table[start:end], left, right)


def _column(band: Excerpt, left: int, right: int | None) -> Excerpt:
    lines = [line[:right].rstrip() for line in band.lines]
    return Excerpt(lines, band.origins).without_margin(repeat(left)).dedented()
